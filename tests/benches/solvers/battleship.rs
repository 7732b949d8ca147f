//! Battleship: the gunner, beside random and hunt-and-target play.
//!
//! Each line times all its games, counts shots as items, and prints the mean shots a game.

use std::collections::HashSet;

use divan::Bencher;
use oorandom::Rand32;
use parlor_core::Search;
use parlor_core::battleship::{Armor, Cell, Gunner, Rules, Shot};
use parlor_tests::reference::battleship::{Game, HiddenFleet};

const GAMES: u64 = 5000;

#[derive(Clone, Copy, Debug)]
enum Input {
    Classic,
    /// The exercise's own sample.
    PqSample,
    /// As wide as the exercise allows, with ships of both types.
    PqNineByNine,
}

const INPUTS: [Input; 3] = [Input::Classic, Input::PqSample, Input::PqNineByNine];

impl Input {
    fn game(self) -> Game {
        match self {
            Self::Classic => Game::classic(),
            Self::PqSample => Game::of(Rules::Pq, 5, 5, "Q1x1 P2x1"),
            Self::PqNineByNine => Game::of(Rules::Pq, 9, 9, "Q2x2 P4x1 Q1x3 P1x3 P2x1"),
        }
    }
}

#[divan::bench(args = INPUTS, sample_count = 1)]
fn gunner(bencher: Bencher<'_, '_>, input: Input) {
    measure(bencher, input, |game, fleet, seed| {
        let mut memory = [0; 4096];
        let mut gunner =
            Gunner::new(&mut memory, game.rules, game.board, &game.ships, seed).unwrap();
        let mut shots = 0;
        while let Search::Done(target) = gunner.aim(u32::MAX).unwrap() {
            shots += 1;
            match fleet.answer(target) {
                Shot::Won => break,
                shot => gunner.record(target, shot).unwrap(),
            }
        }
        shots
    });
}

#[divan::bench(args = INPUTS, sample_count = 1)]
fn hunt_and_target(bencher: Bencher<'_, '_>, input: Input) {
    measure(bencher, input, |game, fleet, seed| fire_blindly(game, fleet, seed, true));
}

#[divan::bench(args = INPUTS, sample_count = 1)]
fn random(bencher: Bencher<'_, '_>, input: Input) {
    measure(bencher, input, |game, fleet, seed| fire_blindly(game, fleet, seed, false));
}

/// Fires at the cells in random order, and at a hit again if the fleet has a `Q` ship.
/// With `targets`, the neighbours of a hit come first.
fn fire_blindly(game: &Game, fleet: &mut HiddenFleet, seed: u64, targets: bool) -> u64 {
    let mut random = Rand32::new(seed);
    let mut pile: Vec<Cell> = game.board.cells().collect();
    pile.sort_by_cached_key(|_| random.rand_u32());
    let armored = game.ships.iter().any(|ship| ship.armor() == Armor::Q);
    let (mut tried, mut shots) = (HashSet::new(), 0);
    while let Some(target) = pile.pop() {
        if !tried.insert(target) {
            continue;
        }
        for _ in 0..=u8::from(armored) {
            shots += 1;
            match fleet.answer(target) {
                Shot::Won => return shots,
                Shot::Miss => break,
                _ if targets => pile.extend(game.board.cells().filter(|&c| adjoin(c, target))),
                _ => {}
            }
        }
    }
    shots
}

fn adjoin(a: Cell, b: Cell) -> bool {
    a.row().index().abs_diff(b.row().index()) + usize::from(a.column().abs_diff(b.column())) == 1
}

fn measure(bencher: Bencher<'_, '_>, input: Input, play: fn(&Game, &mut HiddenFleet, u64) -> u64) {
    let (game, random) = (input.game(), &mut Rand32::new(u64::MAX));
    let fleets: Vec<_> =
        (0..GAMES).filter_map(|_| game.hide(&game.random_layout(random))).collect();
    let play_all = |fleets: &mut Vec<HiddenFleet>| -> u64 {
        (0..).zip(fleets).map(|(seed, fleet)| play(&game, fleet, seed)).sum()
    };
    let shots = play_all(&mut fleets.clone());
    eprintln!("{input:?}: {:.2} shots a game", shots as f64 / GAMES as f64);
    bencher.counter(shots).with_inputs(|| fleets.clone()).bench_local_refs(play_all);
}
