//! Where two solvers differ, and whether chance could explain it.

use super::{Comparison, Round, share};
use crate::dice::Dice;
use crate::judge::fault::FaultKind;

/// A difference is more than noise if equal solvers would show it less often than this.
const SIGNIFICANCE: f64 = 0.05;
/// Enough to know a chance near `SIGNIFICANCE` to within about 0.002.
const SHUFFLES: u32 = 20_000;
const CASES_SHOWN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Measure {
    Score,
    /// For solvers that score the same on every case.
    Cpu,
}

pub(super) struct Difference<'c> {
    pub measure: Measure,
    /// The solver with the better mean relative to the best, unless they are level.
    pub ahead: Option<usize>,
    /// The cases on which each solver did better.
    pub wins: [usize; 2],
    /// How often equal solvers would differ by as much.
    pub p_value: f64,
    /// The cases that differ most, the widest gap first.
    pub widest: Vec<&'c Round<'c>>,
}

impl Difference<'_> {
    pub fn is_more_than_noise(&self) -> bool {
        self.p_value < SIGNIFICANCE
    }
}

impl Comparison<'_> {
    /// Whether a solver was run on every case and passed one, as a mistyped command never does.
    pub(super) fn has_competed(&self, solver: usize) -> bool {
        self.attempts(solver).any(|row| row.score().is_some())
            && !self.attempts(solver).any(|row| row.outcome.is(FaultKind::NotRun))
    }

    /// None unless there are exactly two solvers, and both have competed.
    pub(super) fn difference(&self) -> Option<Difference<'_>> {
        if self.names.len() != 2 || !self.has_competed(0) || !self.has_competed(1) {
            return None;
        }
        let by_score = self.gaps(|round| self.relative(round, 0) - self.relative(round, 1));
        let (measure, mut gaps) = if by_score.is_empty() {
            (Measure::Cpu, self.gaps(cpu_gap))
        } else {
            (Measure::Score, by_score)
        };
        gaps.sort_by(|(a, _), (b, _)| b.abs().total_cmp(&a.abs()));
        let (gaps, mut widest): (Vec<f64>, Vec<_>) = gaps.into_iter().unzip();
        widest.truncate(CASES_SHOWN);

        let (lead, first_wins) = (gaps.iter().sum::<f64>(), gaps.iter().filter(|&&it| it > 0.0));
        let first_wins = first_wins.count();
        Some(Difference {
            measure,
            ahead: (lead != 0.0).then_some(usize::from(lead < 0.0)),
            wins: [first_wins, gaps.len() - first_wins],
            p_value: p_value(&gaps),
            widest,
        })
    }

    /// The first solver's lead, on each case where it has one or trails.
    fn gaps(&self, gap: impl Fn(&Round<'_>) -> f64) -> Vec<(f64, &Round<'_>)> {
        self.ranked()
            .into_iter()
            .map(|round| (gap(round), round))
            .filter(|&(gap, _)| gap != 0.0)
            .collect()
    }
}

fn cpu_gap(round: &Round<'_>) -> f64 {
    if round.iter().any(|attempt| attempt.score().is_none()) {
        return 0.0;
    }
    let [first, second] = [0, 1].map(|solver| round[solver].outcome.ending.cpu.as_secs_f64());
    let least = first.min(second);
    share(least, first) - share(least, second)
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
    use crate::judge::Scoring;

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
    fn it_takes_six_wins_in_a_row_to_be_more_than_noise() {
        for wins in 1..=8 {
            let cases = vec![[(Some(1), 1), (Some(900), 1)]; wins];
            let comparison = Comparison::of(Scoring::Points, &cases);
            let difference = comparison.difference().unwrap();
            assert_eq!((difference.ahead, difference.wins), (Some(1), [0, wins]));
            assert_eq!(difference.is_more_than_noise(), wins >= 6);
        }
    }

    #[test]
    fn equal_scores_leave_the_cpu_time_of_the_accepted_cases() {
        let cases = [
            [(Some(1), 90), (Some(1), 100)],
            [(None, 900), (None, 1)],
            [(Some(1), 10), (Some(1), 50)],
        ];
        let comparison = Comparison::of(Scoring::Cases, &cases);
        let difference = comparison.difference().unwrap();
        assert_eq!((difference.measure, difference.wins), (Measure::Cpu, [2, 0]));
        let widest: Vec<_> = difference.widest.iter().map(|it| it[0].origin.to_string()).collect();
        assert_eq!(widest, ["seed 2 (tiny)", "seed 0 (tiny)"]);
    }
}
