//! Passes over the dictionary, wherever it is, that can pause between any two words.

use super::Position;
use crate::Search;
use crate::dictionary::{Dictionary, Walk};
use crate::killer_word::{Board, Solver, Survey};

/// The dictionary, for one request.
#[allow(clippy::large_enum_variant, reason = "there is no heap")]
pub(super) enum Words<'a> {
    Uploaded(Solver<'a>),
    /// With the memory, which only the search for a killer word needs.
    Flash(Dictionary<'a>, &'a mut [u8]),
}

/// The count of the words that agree with a board.
pub(super) struct Count {
    pub position: Position,
    pub survey: Survey,
    next: u32,
    walk: Option<Walk>,
}

impl Count {
    pub const fn new(board: Board) -> Self {
        let position = Position { board, words_left: 0, examples: heapless::Vec::new() };
        Self { position, survey: Survey::EMPTY, next: 0, walk: None }
    }

    #[inline(never)]
    pub fn run(&mut self, words: &Words<'_>, steps: &mut u32) -> Search<()> {
        let Position { board, words_left, examples } = &mut self.position;
        loop {
            let found = match words {
                Words::Uploaded(solver) => solver.next_admitted(board, &mut self.next, steps),
                Words::Flash(dictionary, _) => {
                    let walk = self.walk.get_or_insert_with(|| board.walk(dictionary));
                    board.next_admitted(walk, dictionary, steps)
                }
            };
            let Search::Done(Some(mut word)) = found else { return found.map(|_| ()) };
            self.survey.count(board, &word);
            *words_left += 1;
            if examples.is_full() && examples.last() < Some(&word) {
                continue;
            }
            for example in &mut *examples {
                if word < *example {
                    core::mem::swap(example, &mut word);
                }
            }
            // When the list is full, what falls off its end is not wanted.
            examples.push(word).ok();
        }
    }
}
