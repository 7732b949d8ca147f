//! Each solver on generated inputs, beside a plainly written baseline.

mod battleship;
mod guess_word;
mod killer_word;
mod pseudominion;
mod scrabble;

fn main() {
    divan::main();
}
