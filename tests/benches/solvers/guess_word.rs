//! Whole plans for random lists of six-letter words, at contest size and ten times it.

use divan::Bencher;
use parlor_core::guess_word::{Settings, Strategy};
use parlor_tests::reference::guess_word::{Exhaustive, core_plan, plan, random_list};

const SIZES: [usize; 2] = [100, 1000];

/// The exhaustive baseline's time about doubles with each word more.
const FEW: usize = 16;

fn bench_core(bencher: Bencher<'_, '_>, count: usize, strategy: Strategy, allowance: u16) {
    let words = random_list(1, count, 6, 26);
    bencher.bench(|| core_plan(&words, Settings { strategy, ..Settings::new(allowance) }));
}

/// The official analysis's method: make the guess whose largest class is smallest.
#[divan::bench(args = SIZES, max_time = 3)]
fn baseline_minimax(bencher: Bencher<'_, '_>, count: usize) {
    let words = random_list(1, count, 6, 26);
    bencher.bench(|| plan(Strategy::Minimax, &words));
}

#[divan::bench(args = SIZES, max_time = 3)]
fn minimax(bencher: Bencher<'_, '_>, count: usize) {
    bench_core(bencher, count, Strategy::Minimax, 10);
}

#[divan::bench(args = SIZES, max_time = 3)]
fn entropy(bencher: Bencher<'_, '_>, count: usize) {
    bench_core(bencher, count, Strategy::Entropy, 10);
}

/// With LeetCode's largest allowance, since 1,000 random words need more than 10 guesses.
#[divan::bench(args = SIZES, max_time = 3)]
fn best(bencher: Bencher<'_, '_>, count: usize) {
    bench_core(bencher, count, Strategy::Best, 30);
}

/// Every guess in every position, with a memo.
#[divan::bench(args = [FEW], max_time = 3)]
fn baseline_optimal(bencher: Bencher<'_, '_>, count: usize) {
    let words = random_list(1, count, 6, 26);
    bencher.bench(|| Exhaustive::new(&words).least_worst_case());
}

#[divan::bench(args = [FEW, 100], max_time = 3)]
fn optimal(bencher: Bencher<'_, '_>, count: usize) {
    bench_core(bencher, count, Strategy::Optimal, 10);
}
