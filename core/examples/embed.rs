//! The core embedded: two solvers, in turn in one 2 KiB and with no allocator.

use core::error::Error;

use parlor_core::Search;
use parlor_core::killer_word::{self, DictionarySize};
use parlor_core::pseudominion::{self, Card, Game, Goal};

/// The work between two frames of a badge's display.
const STEPS: u32 = 500;

fn main() -> Result<(), Box<dyn Error>> {
    let mut memory = [0; 2048];

    let mut hangman = killer_word::Solver::new(&mut memory, DictionarySize::new(3, 7)?)?;
    for word in ["banana", "caravan", "pajamas"] {
        hangman.add(&word.parse()?)?;
    }
    let order = "etaoinshrdlcumwfgypbvkjxqz".parse()?;
    let killer = loop {
        match hangman.find_killer(&order, STEPS) {
            Search::Working(_) => { /* draw a frame, feed the watchdog */ }
            Search::Done(killer) => break killer.ok_or("the dictionary is empty")?,
        }
    };
    println!("the killer word is {}", killer.word());

    let cards = [Card::new(1, 1, 1), Card::new(0, 6, 0), Card::new(0, 1, 3)];
    let game = Game::new(&cards, 2)?;
    let mut solver = pseudominion::Solver::new(&mut memory, &game, Goal::Score)?;
    loop {
        if let Search::Done(score) = solver.run(STEPS)? {
            println!("the best score is {score}");
            break;
        }
    }
    Ok(())
}
