//! The core embedded: two solvers and a whole game, in turn in one 2 KiB and with no allocator.

use core::error::Error;

use parlor_core::Search;
use parlor_core::killer_word::{self, DictionarySize};
use parlor_core::play::{Owned, Turn};
use parlor_core::pseudominion::play::{Pseudominion, Settings};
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

    let mut deal = Owned::<Pseudominion, _>::new(&mut memory);
    let mut table = deal.table(None);
    table.start(&Settings::deal(1), 0)?;
    while table.turn() == Turn::Person {
        if let Search::Done(card) = table.hint(STEPS)? {
            table.play(&card)?;
        }
    }
    println!("{:?}, and saved in {} bytes", table.turn(), table.save()?.len());
    Ok(())
}
