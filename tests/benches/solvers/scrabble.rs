//! Scrabble's players on a game of each of the contest's groups, with the built-in words.
//!
//! The result that matters is a score, so this prints a table of its own.

use std::time::Duration;

use parlor_core::scrabble::{Board, Move, Player};
use parlor_tests::reference::scrabble::editorial;
use parlor_tests::reference::scrabble::games::{Game, built_in_words};
use rustix::time::{ClockId, clock_gettime};

/// About what the contest's ten seconds allow.
const PLANNER_EFFORT: u64 = 400_000_000;
/// What an STM32F405 can spare.
const CHIP_MEMORY: u64 = 112 << 10;
/// Enough for the board of a large game and the frugal player, but not for the planner.
const FRUGAL_MEMORY: u64 = 4 << 20;

#[divan::bench(sample_count = 1, sample_size = 1)]
fn groups() {
    let words = built_in_words(1);
    println!("\n| Group | Nodes | Method | Score | CPU | Memory |\n|---|---|---|---|---|---|");
    for (group, nodes, frugal_memory) in [
        (1, 10_000, CHIP_MEMORY),
        (2, 10_000, CHIP_MEMORY),
        (3, 100_000, FRUGAL_MEMORY),
        (4, 80_000, FRUGAL_MEMORY),
    ] {
        let game = Game::of_group(group, nodes, words.clone(), 0);
        let row = |method: &str, play: &dyn Fn() -> (Vec<Move>, u64)| {
            let start = cpu_time();
            let (moves, bytes) = play();
            let seconds = cpu_time().saturating_sub(start).as_secs_f64();
            let (score, kib) = (game.score(&moves), bytes.div_ceil(1024));
            println!("| {group} | {nodes} | {method} | {score} | {seconds:.2} s | {kib} KiB |");
        };
        row("editorial", &|| {
            let mut moves = Vec::new();
            let heap = allocation_counter::measure(|| moves = editorial::play(&game));
            (moves, heap.bytes_max)
        });
        row("frugal", &|| play(&game, Some(frugal_memory), Player::DEFAULT_EFFORT));
        row("planner", &|| play(&game, None, PLANNER_EFFORT));
    }
}

/// The moves, and the bytes given to the board and the player: `limit`, or else all they want.
fn play(game: &Game, limit: Option<u64>, effort: u64) -> (Vec<Move>, u64) {
    game.set_up(|board, dictionary| {
        let for_board = Board::memory_needed(game.shape());
        let wanted = for_board + Player::memory_wanted(game.shape(), &dictionary, game.settings());
        let bytes = limit.unwrap_or(wanted);
        let (mut memory, mut moves) = (vec![0; (bytes - for_board) as usize], Vec::new());
        let mut player = Player::new(&mut memory, board, dictionary, game.settings()).unwrap();
        player.set_effort(effort);
        game.deal_to(&mut player, 100_000, |play| moves.push(play));
        (moves, bytes)
    })
}

fn cpu_time() -> Duration {
    clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap()
}
