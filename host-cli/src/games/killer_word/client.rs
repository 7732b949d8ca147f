//! Gives the core a dictionary and asks for its killer words.

use parlor_core::Word;
use parlor_core::engine::WordBatch;
use parlor_core::engine::killer_word::request::{Load, OpenFlash, Solve, Words};
use parlor_core::killer_word::{DictionarySize, InPlaceSolver, Killer, LetterOrder, Solver};

use super::format::Case;
use crate::dictionary::{Image, not_in_flash};
use crate::link::Link;
use crate::status::{Failure, Result};

/// The killer word for each of the case's orders. Its dictionary stays loaded.
pub fn solve(link: &mut Link, case: &Case) -> Result<Vec<Killer>> {
    load(link, &case.words)?;
    killers(link, &case.orders)
}

/// The killer word of the loaded dictionary for each order.
pub fn killers(link: &mut Link, orders: &[LetterOrder]) -> Result<Vec<Killer>> {
    let (mut meter, mut killers) = (link.meter("solving"), Vec::with_capacity(orders.len()));
    for &order in orders {
        meter.show(killers.len() as u64, orders.len() as u64);
        killers.push(link.ask(Solve(order))?);
    }
    Ok(killers)
}

/// Makes an alphabetical list the dictionary: all of it in flash, or else the `part` that matters.
pub fn load_list(link: &mut Link, list: &[Word], part: &[Word]) -> Result<()> {
    let size = DictionarySize::of(part).map_err(Failure::bad_input)?;
    let (wanted, needed) = (Solver::memory_wanted(size), Solver::memory_needed(size));
    // A local engine is faster on words in memory, so it gets a flash only if `part` does not fit.
    if !link.is_local() || needed > link.begin(wanted)?.max(InPlaceSolver::memory_needed()) {
        let digest = Image::build(list.to_vec())?.offer(link)?;
        let available = link.begin(wanted)?;
        if link.ask(OpenFlash(digest))?.is_ok() {
            return Ok(());
        } else if needed > available && !link.is_local() {
            return Err(not_in_flash(needed, available));
        }
    }
    load(link, part)
}

/// Makes `words` the dictionary for the requests that follow.
pub fn load(link: &mut Link, words: &[Word]) -> Result<()> {
    let size = DictionarySize::of(words).map_err(Failure::bad_input)?;
    link.begin(Solver::memory_wanted(size))?;
    link.ask(Load(size))?;
    link.upload(WordBatch::split(words).map(Words), Ok)
}
