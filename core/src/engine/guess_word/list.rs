//! A list between two requests: in the memory, or only in flash.

use super::{Breach, Reply, Request, memory_needed};
use crate::dictionary::{Walk, spell};
use crate::effort::StepsLeft;
use crate::engine::session::{Context, Outcome};
use crate::engine::words::Words;
use crate::engine::{Fault, WordBatch, WordSource};
use crate::guess_word::{InPlaceSolver, ListError, ListState, Strategy, WordList};
use crate::{Progress, Search};

pub(super) struct List {
    pub words: u16,
    pub letters: u8,
    /// The words at the front of the memory, unless they stay in flash.
    pub copy: Option<ListState>,
    pub flash: Words,
    load: Option<Load>,
}

/// Words that are being added, a few to a slice.
#[allow(clippy::large_enum_variant, reason = "there is no heap")]
enum Load {
    /// A batch is taken whole or not at all, so the list with part of it is kept apart.
    Batch(WordBatch, ListState),
    /// The image is checked, and then walked. It has shown so many words of the length.
    Flash(Option<Walk>, u32),
}

impl List {
    /// The list that a request opens, if it opens one.
    pub fn open(context: &Context<'_>, request: &Request) -> Result<Option<Self>, Fault> {
        let (words, letters, strategy, source) = match *request {
            Request::Start { words, letters, strategy } => (words, letters, strategy, None),
            Request::OpenFlash { digest, words, letters, strategy } => {
                (words, letters, strategy, Some(WordSource::Flash(digest)))
            }
            _ => return Ok(None),
        };
        let flash = source.map(|source| Words::new(source, context.flash));
        let copy = ListState::new(words, letters).ok_or(Fault::OutOfRange).and_then(|copy| {
            context.require(memory_needed(words, letters, strategy)).and(Ok(copy))
        });
        let can_stay =
            strategy == Strategy::Best && ListState::new(words.min(1), letters).is_some();
        // A copy is made if it fits, since the solver in memory is the stronger one.
        match (copy, &flash) {
            (Ok(_), _) => {}
            // Other words are answered by `NoDictionary`, whatever their size.
            (Err(_), Some(flash)) if flash.sizes().is_none() => {}
            (Err(_), Some(_)) if can_stay => context.require(InPlaceSolver::memory_needed())?,
            (Err(fault), _) => return Err(fault),
        }
        let load = flash.is_some().then_some(Load::Flash(None, 0));
        Ok(Some(Self { words, letters, copy: copy.ok(), flash: flash.unwrap_or_default(), load }))
    }

    pub fn memory_used(&self) -> u64 {
        self.copy.map_or(0, |_| WordList::memory_needed(self.words, self.letters))
    }

    pub const fn is_loading(&self) -> bool {
        self.load.is_some()
    }

    pub fn add(&mut self, context: Context<'_>, batch: &WordBatch) -> Outcome<Reply> {
        self.load = Some(Load::Batch(batch.clone(), self.copy.ok_or(Fault::OutOfOrder)?));
        self.load(context)
    }

    /// Goes on with the words that are being added.
    #[inline(never)]
    pub fn load(&mut self, mut context: Context<'_>) -> Outcome<Reply> {
        let outcome = if let Some(Load::Batch(batch, grown)) = &mut self.load {
            let (mut list, _) = WordList::resume(context.memory, *grown)?;
            let taken = list.len() - self.copy.map_or(0, |before| before.len);
            let outcome = add_batch(&mut list, batch, taken.into(), context.steps);
            *grown = list.state;
            if let Ok(Search::Done(Reply::Ready)) = outcome {
                self.copy = Some(list.state);
            }
            outcome
        } else {
            match self.flash.check(&mut context) {
                Search::Done(true) => self.walk_flash(&mut context),
                search => Ok(search.map(|_| Reply::NoDictionary)),
            }
        };
        if let Ok(Search::Done(Reply::NoDictionary)) = outcome {
            (self.copy, self.flash) = (None, Words::default());
        }
        self.load.take_if(|_| !matches!(outcome, Ok(Search::Working(_))));
        outcome
    }

    /// Counts the words of the length, and copies them if they fit.
    fn walk_flash(&mut self, context: &mut Context<'_>) -> Outcome<Reply> {
        let Some(Load::Flash(walk, found)) = &mut self.load else { return Err(Fault::OutOfOrder) };
        let (dictionary, memory) = self.flash.split(context.memory, context.flash)?;
        let letters = usize::from(self.letters);
        let walk = walk.get_or_insert_with(|| Walk::new(&dictionary, letters..=letters));
        loop {
            let word = match walk.next(&dictionary, context.steps) {
                Search::Done(Some(letters)) => spell(letters),
                end if *found == self.words.into() => return Ok(end.map(|_| Reply::Ready)),
                end => return Ok(end.map(|_| Reply::NoDictionary)),
            };
            *found += 1;
            context.steps.spend(8 + letters);
            if let Some(copy) = &mut self.copy {
                let (mut list, _) = WordList::resume(memory, *copy)?;
                context.steps.spend(list.steps_to_find());
                if word.is_none_or(|word| list.push(&word).is_err()) {
                    return Ok(Search::Done(Reply::NoDictionary));
                }
                *copy = list.state;
            }
        }
    }
}

/// Adds the words of a batch after the first `taken`.
fn add_batch(
    list: &mut WordList<'_>,
    batch: &WordBatch,
    taken: usize,
    steps: &mut u32,
) -> Outcome<Reply> {
    for word in batch.words().skip(taken) {
        if *steps == 0 {
            return Ok(Search::Working(Progress::new(0, 0)));
        }
        steps.spend(list.steps_to_find());
        match list.push(&word) {
            Ok(()) => {}
            Err(ListError::Full) => return Err(Fault::OutOfOrder),
            Err(error) => return Ok(Search::Done(Reply::Rejected(Breach::List(error)))),
        }
    }
    Ok(Search::Done(Reply::Ready))
}
