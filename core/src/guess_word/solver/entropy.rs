//! The table behind "most information", in integers.
//!
//! A split tells most when the sum of `n log2 n` over its parts is least. Each
//! logarithm is the sum of those of its prime factors, so splits that tie in
//! real numbers (one part of 4 against four of 2) tie here too.

use crate::log2;

/// One bit, in the table's fixed point. 20,000 words come to less than 2^47.
pub(super) const BIT: u64 = 1 << 28;

/// `n log2 n`, given that for each smaller number in `weights`.
pub(super) fn weight(n: usize, weights: &[u64]) -> u64 {
    let factor = (2..n).take_while(|factor| factor * factor <= n).find(|&it| n.is_multiple_of(it));
    match factor {
        _ if n < 2 => 0,
        Some(factor) => {
            let other = n / factor;
            weights[factor] * other as u64 + weights[other] * factor as u64
        }
        None => n as u64 * log2::precise(n as u32, BIT.ilog2()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_are_n_log_n_and_keep_exact_ties() {
        let mut weights = Vec::new();
        (0..=20_000).for_each(|n| weights.push(weight(n, &weights)));
        for (n, &weight) in weights.iter().enumerate().skip(1) {
            let log = weight as f64 / BIT as f64 / n as f64;
            assert!((log - (n as f64).log2()).abs() < 1e-7, "{n}");
        }
        assert_eq!(weights[6], 2 * weights[3] + 3 * weights[2]);
    }
}
