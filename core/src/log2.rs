//! Binary logarithms in fixed point, of positive numbers below 2^24.

/// One bit, as [`quick`] counts.
pub(crate) const BIT: u32 = 1 << 8;

/// The logarithm with `digits` binary digits after the point.
///
/// Squaring a number doubles its logarithm, which brings the next digit into view.
pub(crate) const fn precise(n: u32, mut digits: u32) -> u64 {
    const POINT: u32 = 30;
    let mut log = n.ilog2() as u64;
    let mut mantissa = (n as u64) << (POINT - n.ilog2());
    while digits > 0 {
        mantissa = (mantissa * mantissa) >> POINT;
        let digit = mantissa >> (POINT + 1);
        (log, mantissa, digits) = (log << 1 | digit, mantissa >> digit, digits - 1);
    }
    log
}

/// The logarithm in 256ths, from a table.
#[inline]
pub(crate) const fn quick(n: u32) -> u32 {
    static FRACTIONS: [u8; BIT as usize] = {
        let (mut fractions, mut index) = ([0; _], 0);
        while index < BIT {
            fractions[index as usize] = precise(BIT + index, BIT.ilog2()) as u8;
            index += 1;
        }
        fractions
    };
    let whole = n.ilog2();
    whole * BIT + FRACTIONS[((n * BIT) >> whole) as u8 as usize] as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_logarithm_is_within_a_hundredth_of_a_bit() {
        for n in (1..5000).chain([2_000_000, (1 << 24) - 1]) {
            assert!(
                (f64::from(quick(n)) / f64::from(BIT) - f64::from(n).log2()).abs() < 0.01,
                "{n}"
            );
        }
    }
}
