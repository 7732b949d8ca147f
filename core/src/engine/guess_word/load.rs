//! Fills a list in memory, from an upload or from flash, a few words to a slice.

use crate::dictionary::{Dictionary, Header, Walk, spell};
use crate::engine::session::Outcome;
use crate::engine::{Fault, WordBatch};
use crate::guess_word::{ListError, ListState, WordList};
use crate::{Progress, Search, Word};

/// Where the next words come from.
pub(super) enum Load {
    /// A batch is taken whole or not at all, so the list's state before it is kept.
    Batch {
        batch: WordBatch,
        before: ListState,
        taken: usize,
    },
    Flash(Header, Walk),
}

impl Load {
    /// Ends with the reason if the list has rejected a batch.
    #[inline(never)]
    pub fn run(
        &mut self,
        list: &mut WordList<'_>,
        flash: &[u8],
        steps: &mut u32,
    ) -> Outcome<Option<ListError>> {
        match self {
            Self::Batch { batch, before, taken } => {
                let outcome = add_batch(list, batch, taken, steps);
                if let Err(_) | Ok(Search::Done(Some(_))) = outcome {
                    list.roll_back(*before);
                }
                outcome
            }
            Self::Flash(header, walk) => loop {
                match walk.next(&Dictionary::resume(flash, *header), steps) {
                    Search::Done(Some(letters)) => {
                        let word = spell(letters).ok_or(Fault::OutOfRange)?;
                        add(list, &word, steps).map_err(|_| Fault::OutOfRange)?;
                    }
                    Search::Done(None) if !list.is_full() => break Err(Fault::OutOfRange),
                    end => break Ok(end.map(|_| None)),
                }
            },
        }
    }
}

fn add_batch(
    list: &mut WordList<'_>,
    batch: &WordBatch,
    taken: &mut usize,
    steps: &mut u32,
) -> Outcome<Option<ListError>> {
    for word in batch.words().skip(*taken) {
        if *steps == 0 {
            return Ok(Search::Working(Progress::new(0, 0)));
        }
        match add(list, &word, steps) {
            Ok(()) => *taken += 1,
            Err(ListError::Full) => return Err(Fault::OutOfOrder),
            Err(error) => return Ok(Search::Done(Some(error))),
        }
    }
    Ok(Search::Done(None))
}

fn add(list: &mut WordList<'_>, word: &Word, steps: &mut u32) -> Result<(), ListError> {
    *steps = steps.saturating_sub(list.steps_to_find());
    list.push(word)
}
