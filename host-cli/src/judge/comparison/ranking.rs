//! Each solver's totals, in the order of merit.

use std::cmp::Ordering;
use std::time::Duration;

use crate::judge::outcome::{Row, Totals};

/// Two solvers' CPU times are a tie within this factor, plus this much for each case.
const CPU_NOISE: (f64, Duration) = (1.1, Duration::from_millis(1));

pub struct Standing<'a> {
    /// From 1. Solvers that tie share one.
    pub rank: usize,
    /// Its place on the command line.
    pub index: usize,
    pub name: &'a str,
    pub rows: &'a [Row],
    pub all: Totals,
    /// Of the cases that decide a rank.
    pub typical: Totals,
    /// On each case, its score as a share of the best: 1 for the best, and 0 for a failure.
    pub shares: Vec<f64>,
    /// The mean share on the cases that decide a rank.
    pub relative: f64,
}

/// The best first. Each solver has a name, and a sheet with a row for each case.
pub fn ranking<'a>(names: &'a [String], sheets: &'a [Vec<Row>]) -> Vec<Standing<'a>> {
    let standing = |(index, (name, rows)): (_, (&'a String, &'a Vec<Row>))| {
        let (all, counts) = (Totals::of(rows), |row: &Row| row.case.is_typical());
        let typical = Totals::of(rows.iter().filter(|row| counts(row)));
        let shares: Vec<_> = (0..rows.len()).map(|case| relative(sheets, index, case)).collect();
        let sum: f64 = rows.iter().zip(&shares).filter(|it| counts(it.0)).map(|it| it.1).sum();
        let relative = share(sum, typical.cases as f64);
        Standing { rank: 0, index, name, rows, all, typical, shares, relative }
    };
    let mut ranking: Vec<_> = names.iter().zip(sheets).enumerate().map(standing).collect();
    // To fail quickly is no merit.
    let cpu = |it: &Standing| if it.all.accepted > 0 { it.all.cpu } else { Duration::ZERO };
    ranking.sort_by(|a, b| by_results(a, b).then(cpu(a).cmp(&cpu(b))));

    let mut leader = 0;
    for place in 0..ranking.len() {
        let (ahead, own) = (&ranking[leader], &ranking[place]);
        let reach = cpu(ahead).mul_f64(CPU_NOISE.0) + CPU_NOISE.1 * own.all.cases as u32;
        if by_results(ahead, own).is_ne() || cpu(own) > reach {
            leader = place;
        }
        ranking[place].rank = leader + 1;
    }
    ranking
}

fn relative(sheets: &[Vec<Row>], solver: usize, case: usize) -> f64 {
    let outcome = &sheets[solver][case].outcome;
    let scores = sheets.iter().filter_map(|rows| rows[case].outcome.score());
    match outcome.score() {
        None => 0.0,
        Some(own) if outcome.totals.is_a_cost => share(scores.fold(own, f64::min), own),
        Some(own) => share(own, scores.fold(own, f64::max)),
    }
}

/// `part / whole`, where nothing is all of nothing.
pub fn share(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 1.0 }
}

/// Less if `a` did better.
fn by_results(a: &Standing, b: &Standing) -> Ordering {
    let passed = |it: &Standing| (it.all.accepted == it.all.cases, it.typical.accepted);
    let lower_first = a.typical.score().total_cmp(&b.typical.score());
    (passed(b).cmp(&passed(a)))
        .then(if a.all.is_a_cost { lower_first } else { lower_first.reverse() })
        .then(b.relative.total_cmp(&a.relative))
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::judge::cases::Case;
    use crate::judge::outcome::Outcome;
    use crate::judge::{Fault, FaultKind};

    /// For each case, each solver's points, if it was accepted, and its milliseconds of CPU.
    pub fn ranking_of<const N: usize>(cases: &[[(Option<u64>, u64); N]]) -> Vec<Standing<'static>> {
        let row = |(points, cpu): (Option<u64>, u64)| {
            let mut outcome =
                Outcome::new(points.ok_or(Fault::new(FaultKind::Crash, "")), 0, false);
            outcome.totals.cpu = Duration::from_millis(cpu);
            Row { case: Case::File("-".into(), None), outcome, par: None }
        };
        let sheets = (0..N).map(|solver| cases.iter().map(|case| row(case[solver])).collect());
        ranking(vec![String::new(); N].leak(), sheets.collect::<Vec<_>>().leak())
    }

    #[test]
    fn accepted_cases_count_first_then_the_score_then_the_relative_score_then_cpu() {
        let ranking = ranking_of(&[
            [(None, 1), (Some(1), 1), (Some(5), 1), (Some(10), 900), (Some(10), 500)],
            [(Some(200), 1), (Some(1), 1), (Some(105), 1), (Some(100), 900), (Some(100), 500)],
        ]);
        let figures = ranking.iter().map(|it| (it.index, it.rank, (1e4 * it.relative).round()));
        let expected = [(4, 1, 7500.), (3, 2, 7500.), (2, 3, 5125.), (1, 4, 525.), (0, 5, 5000.)];
        assert_eq!(figures.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn nearly_equal_times_share_a_rank_and_so_do_solvers_that_always_fail() {
        let case = [(None, 900), (Some(0), 1200), (Some(0), 1100), (Some(0), 1000), (None, 0)];
        let ranks: Vec<_> = ranking_of(&[case]).iter().map(|it| (it.index, it.rank)).collect();
        assert_eq!(ranks, [(3, 1), (2, 1), (1, 3), (0, 4), (4, 4)]);
    }
}
