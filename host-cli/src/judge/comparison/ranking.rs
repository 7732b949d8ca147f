//! Each solver's totals, in the order of merit.

use std::cmp::Ordering;
use std::time::Duration;

use super::Comparison;
use crate::judge::report::totals::Totals;

/// Two solvers' CPU times are a tie within this factor, plus this much for each case.
const CPU_NOISE: (f64, Duration) = (1.1, Duration::from_millis(1));

pub(super) struct Standing {
    /// From 1. Solvers that tie share one.
    pub rank: usize,
    /// Its place on the command line.
    pub solver: usize,
    /// Of all its cases, even those that decide no rank.
    pub all: Totals,
    /// Whether it passed every case, and how many of those that decide a rank.
    merit: (bool, usize),
    /// The mean of a cost, or else the sum.
    pub score: f64,
    /// The mean of its relative scores.
    pub relative: f64,
}

impl Comparison<'_> {
    /// The best first.
    pub(super) fn ranking(&self) -> Vec<Standing> {
        let mut ranking: Vec<_> = (0..self.names.len()).map(|it| self.standing(it)).collect();
        // To fail quickly is no merit.
        let cpu = |it: &Standing| if it.all.accepted > 0 { it.all.cpu } else { Duration::ZERO };
        ranking.sort_by(|a, b| self.by_results(a, b).then(cpu(a).cmp(&cpu(b))));

        let mut leader = 0;
        for place in 0..ranking.len() {
            let (ahead, own) = (&ranking[leader], &ranking[place]);
            let reach = cpu(ahead).mul_f64(CPU_NOISE.0) + CPU_NOISE.1 * self.rounds.len() as u32;
            if self.by_results(ahead, own).is_ne() || cpu(own) > reach {
                leader = place;
            }
            ranking[place].rank = leader + 1;
        }
        ranking
    }

    fn standing(&self, solver: usize) -> Standing {
        let (all, rounds) = (Totals::of(self.attempts(solver)), self.ranked());
        let ranked = Totals::of(rounds.iter().map(|round| round[solver]));
        let relative: f64 = rounds.iter().map(|round| self.relative(round, solver)).sum();
        Standing {
            rank: 0,
            solver,
            merit: (all.accepted == all.cases, ranked.accepted),
            score: ranked.score(self.scoring),
            relative: relative / ranked.cases as f64,
            all,
        }
    }

    /// Less if `a` did better.
    fn by_results(&self, a: &Standing, b: &Standing) -> Ordering {
        let lower_first = a.score.total_cmp(&b.score);
        (b.merit.cmp(&a.merit))
            .then(if self.scoring.is_a_cost() { lower_first } else { lower_first.reverse() })
            .then(b.relative.total_cmp(&a.relative))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Scoring;

    /// Each solver's place on the command line, and its rank.
    fn ranks(comparison: &Comparison<'_>) -> Vec<(usize, usize)> {
        comparison.ranking().iter().map(|it| (it.solver, it.rank)).collect()
    }

    #[test]
    fn accepted_cases_count_first_then_the_score_then_the_relative_score_then_cpu() {
        let cases = [
            [(None, 1), (Some(1), 1), (Some(5), 1), (Some(10), 900), (Some(10), 500)],
            [(Some(200), 1), (Some(1), 1), (Some(105), 1), (Some(100), 900), (Some(100), 500)],
        ];
        let comparison = Comparison::of(Scoring::Points, &cases);
        assert_eq!(ranks(&comparison), [(4, 1), (3, 2), (2, 3), (1, 4), (0, 5)]);
        let percents = comparison.ranking().into_iter().map(|it| (1e4 * it.relative).round() / 1e2);
        assert_eq!(percents.collect::<Vec<_>>(), [75.0, 75.0, 51.25, 5.25, 50.0]);
    }

    #[test]
    fn fewer_guesses_are_better() {
        let cases = [[(Some(8), 1), (Some(4), 1)], [(Some(5), 1), (Some(5), 1)]];
        let ranking = Comparison::of(Scoring::Guesses, &cases).ranking();
        let figures: Vec<_> = ranking.iter().map(|it| (it.solver, it.score, it.relative)).collect();
        assert_eq!(figures, [(1, 4.5, 1.0), (0, 6.5, 0.75)]);
    }

    #[test]
    fn nearly_equal_times_share_a_rank_and_so_do_solvers_that_always_fail() {
        let case = [(None, 900), (Some(0), 1200), (Some(0), 1100), (Some(0), 1000), (None, 0)];
        let comparison = Comparison::of(Scoring::Points, &[case]);
        assert_eq!(ranks(&comparison), [(3, 1), (2, 1), (1, 3), (0, 4), (4, 4)]);
    }
}
