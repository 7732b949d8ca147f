//! Pseudominion: ten deals an iteration, beside the contest analysis's search.

use divan::{Bencher, black_box};
use parlor_core::pseudominion::{Card, Goal};
use parlor_tests::dirty_memory;
use parlor_tests::reference::pseudominion::{Deal, Family, solve};

/// Deals that allow about half of their cards to be played, which leaves the most choice.
fn deals(cards: usize, draws: u16) -> Vec<Deal> {
    let family = Family { cards, hand: cards / 4, draws, score: 50, turns: 2, turn_cards: 10 };
    let deal = |seed| {
        let mut deal = family.deal(seed);
        deal.cards[0] = Card::new(0, 0, cards as u16 * 2 / 5);
        deal
    };
    (0..10).map(deal).collect()
}

fn bench_solver(bencher: Bencher<'_, '_>, deals: &[Deal], goal: Goal) {
    let mut memory = dirty_memory(16 << 20);
    bencher.bench_local(|| {
        for deal in deals {
            black_box(solve(&mut memory, &deal.game(), goal));
        }
    });
}

#[divan::bench(sample_count = 3)]
fn analysis_80_cards(bencher: Bencher<'_, '_>) {
    let deals = deals(80, 2);
    bencher.bench(|| deals.iter().map(Deal::best_by_analysis).sum::<u32>());
}

#[divan::bench(args = [80, 800], max_time = 1)]
fn score(bencher: Bencher<'_, '_>, cards: usize) {
    bench_solver(bencher, &deals(cards, 2), Goal::Score);
}

#[divan::bench(args = [80, 800], max_time = 1)]
fn line(bencher: Bencher<'_, '_>, cards: usize) {
    bench_solver(bencher, &deals(cards, 2), Goal::Line);
}

#[divan::bench(args = [3, 10, 80], max_time = 1)]
fn line_with_draws_up_to(bencher: Bencher<'_, '_>, draws: u16) {
    bench_solver(bencher, &deals(80, draws), Goal::Line);
}
