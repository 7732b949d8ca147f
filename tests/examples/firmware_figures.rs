//! Prints the table of each game on each board, for `docs/figures.md`. It needs QEMU.

#![cfg_attr(not(unix), no_main)]
#![cfg(unix)]

use parlor_tests::device::board::{self, Elf, QEMU_BOARDS};
use parlor_tests::device::workloads;

const GAMES: [(&str, &str); 5] = [
    ("Killer Word", "killer_word"),
    ("Pseudominion", "pseudominion"),
    ("Guess the Word", "guess_word"),
    ("Battleship", "battleship"),
    ("Scrabble", "scrabble"),
];

fn main() {
    let image = workloads::flash_image(&workloads::flash_words());
    println!("| Board | Game | Flash | Memory | Stack | Instructions |");
    println!("|---|---|--:|--:|--:|--:|");
    for name in QEMU_BOARDS {
        let elf = Elf::build(name);
        for ((game, module), workload) in GAMES.into_iter().zip(workloads::small()) {
            // Afresh, since the peaks are those since it booted.
            let device = board::boot(name, &image);
            device.info("memory");
            let before = board::instructions(&device);
            workload.run(&["--port", device.port()]).success();
            let millions = (board::instructions(&device) - before) as f64 / 1e6;
            let (flash, memory) = (elf.flash_of(module), device.figure("peak memory"));
            let (stack, _) = board::stack(&device);
            println!("| `{name}` | {game} | {flash} | {memory} | {stack} | {millions:.1} M |");
        }
        let (flash, memory, stack) =
            (elf.flash(), elf.span("_games_start", "_games_end"), elf.stack());
        println!("| `{name}` | **The image has** | **{flash}** | **{memory}** | **{stack}** | |");
    }
}
