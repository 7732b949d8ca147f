//! Where two solvers differ, and whether chance could explain it.

use itertools::Itertools;

use super::ranking::{Standing, share};
use crate::dice::Dice;
use crate::judge::{FaultKind, Row};

/// A difference is more than noise if equal solvers would show it less often than this.
const SIGNIFICANCE: f64 = 0.05;
/// Enough to know a chance near `SIGNIFICANCE` to within about 0.002.
const SHUFFLES: u32 = 20_000;
const CASES_SHOWN: usize = 5;

pub struct Difference<'a> {
    /// In the order that they were given.
    pub pair: [&'a Standing<'a>; 2],
    /// Whether they score the same on every case, and so are compared by their times.
    pub is_of_cpu: bool,
    /// The solver with the better mean relative to the best, unless they are level.
    pub ahead: Option<usize>,
    /// The cases on which each solver did better.
    pub wins: [usize; 2],
    /// How often equal solvers would differ by as much.
    pub p_value: f64,
    /// The cases that differ most, the widest gap first.
    pub widest: Vec<[&'a Row; 2]>,
}

impl<'a> Difference<'a> {
    /// None unless there are exactly two solvers, and both have competed.
    pub fn of(ranking: &'a [Standing<'a>]) -> Option<Self> {
        let [best, other] = ranking else { return None };
        let pair @ [a, b] = if best.index == 0 { [best, other] } else { [other, best] };
        // A mistyped command passes no case.
        let was_skipped =
            |it: &Standing| it.rows.iter().any(|row| row.outcome.is(FaultKind::NotRun));
        if pair.iter().any(|it| it.all.accepted == 0 || was_skipped(it)) {
            return None;
        }
        let cases = (0..a.rows.len()).filter(|&case| a.rows[case].case.is_typical());
        let score_gap = |case: usize| a.shares[case] - b.shares[case];
        let is_of_cpu = cases.clone().all(|case| score_gap(case) == 0.0);
        let gaps = cases.map(|case| {
            let rows = [&a.rows[case], &b.rows[case]];
            (if is_of_cpu { cpu_gap(rows) } else { score_gap(case) }, rows)
        });
        let gaps = gaps.filter(|it| it.0 != 0.0).sorted_by(|a, b| b.0.abs().total_cmp(&a.0.abs()));
        let (gaps, mut widest): (Vec<f64>, Vec<_>) = gaps.unzip();
        widest.truncate(CASES_SHOWN);

        let (lead, a_wins) =
            (gaps.iter().sum::<f64>(), gaps.iter().filter(|&&it| it > 0.0).count());
        let ahead = (lead != 0.0).then_some(usize::from(lead < 0.0));
        let wins = [a_wins, gaps.len() - a_wins];
        Some(Self { pair, is_of_cpu, ahead, wins, p_value: p_value(&gaps), widest })
    }

    pub fn is_more_than_noise(&self) -> bool {
        self.p_value < SIGNIFICANCE
    }
}

/// The first solver's lead in speed, if both were accepted.
fn cpu_gap(rows: [&Row; 2]) -> f64 {
    let [a, b] = rows.map(|row| row.outcome.totals.cpu.as_secs_f64());
    let both_passed = rows.iter().all(|row| row.outcome.ruling.is_ok());
    if both_passed { share(a.min(b), a) - share(a.min(b), b) } else { 0.0 }
}

/// A paired permutation test: if the solvers were equal, each gap could as well have the other sign.
fn p_value(gaps: &[f64]) -> f64 {
    // A little less, so that rounding hides no equal sum.
    let observed = gaps.iter().sum::<f64>().abs() * (1.0 - 1e-9);
    let mut dice = Dice::new(0);
    let mut shuffled = || gaps.iter().map(|gap| dice.pick(&[-1.0, 1.0]) * gap).sum::<f64>();
    let as_wide = (0..SHUFFLES).filter(|_| shuffled().abs() >= observed).count();
    // The signs that were observed count as one of the shuffles.
    (as_wide + 1) as f64 / f64::from(SHUFFLES + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::comparison::ranking::tests::ranking_of;

    #[test]
    fn the_p_value_is_the_share_of_all_sign_patterns_that_are_as_far_from_zero() {
        let mut dice = Dice::new(1);
        for cases in 0..10 {
            let gaps = dice.list(cases..=cases, |dice| f64::from(dice.roll(0..=9)) - 3.0);
            let sum = |signs: u32| {
                let signed =
                    (0..).zip(&gaps).map(|(at, gap)| [*gap, -gap][signs as usize >> at & 1]);
                signed.sum::<f64>().abs()
            };
            let as_wide = (0..1 << cases).filter(|&signs| sum(signs) >= sum(0)).count();
            let exact = as_wide as f64 / f64::from(1 << cases);
            assert!((p_value(&gaps) - exact).abs() < 0.015, "{gaps:?}");
        }
    }

    #[test]
    fn equal_scores_leave_the_cpu_time_of_the_accepted_cases() {
        let ranking = ranking_of(&[
            [(Some(1), 90), (Some(1), 100)],
            [(None, 900), (None, 1)],
            [(Some(1), 10), (Some(1), 50)],
        ]);
        let Difference { is_of_cpu, wins, widest, .. } = Difference::of(&ranking).unwrap();
        assert!(is_of_cpu && wins == [2, 0]);
        assert!(widest.iter().map(|it| it[0].outcome.totals.cpu.as_millis()).eq([10, 90]));
    }
}
