//! A list that the core holds, and the requests that play on it.

use parlor_core::Word;
use parlor_core::engine::WordBatch;
pub use parlor_core::engine::guess_word::Standing;
use parlor_core::engine::guess_word::{Breach, memory_needed, memory_wanted, request};
use parlor_core::guess_word::{Answer, InPlaceSolver, Outlook, Settings, Strategy, WordList};

use super::list::List;
use super::plan::Plan;
use crate::dictionary::{Image, not_in_flash};
use crate::interrupt;
use crate::link::{Link, unexpected};
use crate::status::Result;

pub struct Table<'a> {
    link: &'a mut Link,
    words: &'a [Word],
    memory: u64,
}

impl<'a> Table<'a> {
    /// Uploads a valid list, and fails at once if `strategy` does not fit beside it.
    pub fn upload(link: &'a mut Link, words: &'a [Word], strategy: Strategy) -> Result<Self> {
        let (table, (count, letters)) = (Self::begin(link, words)?, sizes(words));
        table.link.ask(request::Start { words: count, letters, strategy })?;
        let batches = WordBatch::split(words).map(request::Words);
        table.link.upload(batches, |reply| reply.map_err(unexpected))?;
        Ok(table)
    }

    /// Takes the words from flash if it holds them, and else uploads them.
    ///
    /// A local engine gets a flash only if they do not fit its memory.
    pub fn open(link: &'a mut Link, list: &'a List, strategy: Strategy) -> Result<Self> {
        let (List { words, source }, (count, letters)) = (list, sizes(&list.words));
        let (needed, is_local) = (memory_needed(count, letters, strategy), link.is_local());
        let memory = Table::begin(link, words)?.memory;
        let is_too_long = count > WordList::MAX_WORDS;
        let is_too_big = is_too_long || needed > memory.max(InPlaceSolver::memory_needed());
        if strategy != Strategy::Best {
            list.within_limits()?;
        }
        if !source.is_empty() && (is_too_big || !is_local) {
            if open_flash(link, list, strategy)? {
                return Ok(Self { link, words, memory });
            } else if is_too_big {
                return Err(not_in_flash(needed, memory));
            }
        }
        Self::upload(link, words, strategy)
    }

    fn begin(link: &'a mut Link, words: &'a [Word]) -> Result<Self> {
        let (count, letters) = sizes(words);
        let wanted = Strategy::ALL.iter().map(|&any| memory_wanted(count, letters, any)).max();
        Ok(Self { memory: link.begin(wanted.unwrap_or_default())?, link, words })
    }

    /// Whether this strategy fits beside the list in memory.
    pub fn has_memory_for(&self, strategy: Strategy) -> bool {
        let (count, letters) = sizes(self.words);
        count <= WordList::MAX_WORDS && memory_needed(count, letters, strategy) <= self.memory
    }

    /// Without a secret, the answers come by [`Self::hear`].
    pub fn new_game(&mut self, settings: Settings, secret: Option<Word>) -> Result<()> {
        self.link.ask(request::NewGame { settings, secret })?.map_err(unexpected)
    }

    /// What the solver would guess now.
    pub fn hint(&mut self) -> Result<(Word, Outlook)> {
        self.link.ask(request::Hint)?.map_err(unexpected)
    }

    /// Puts a word to the core's master, or the solver's guess for `None`.
    pub fn guess(&mut self, word: Option<Word>) -> Result<Standing> {
        self.link.ask(request::Guess(word))?.map_err(unexpected)
    }

    /// Passes on an outside master's answer. `None` if no word agrees with it.
    pub fn hear(&mut self, guess: Word, answer: Answer) -> Result<Option<Standing>> {
        match self.link.ask(request::Hear { guess, answer })? {
            Err(Breach::Contradiction) => Ok(None),
            reply => reply.map(Some).map_err(unexpected),
        }
    }

    /// The words still possible, in list order.
    pub fn candidates(&mut self) -> Result<Vec<Word>> {
        let (mut found, mut from) = (Vec::new(), 0);
        loop {
            let places = self.link.ask(request::Candidates { from })?;
            if places.is_empty() {
                return Ok(found);
            }
            for &place in &*places {
                let word = self.words.get(usize::from(place)).filter(|_| place >= from);
                found.push(*word.ok_or_else(|| unexpected(&places))?);
                from = place + 1;
            }
        }
    }

    /// The whole strategy from the start of a game.
    pub fn plan(&mut self, settings: Settings) -> Result<Plan<'a>> {
        self.new_game(settings, None)?;
        let (guard, mut meter) = (interrupt::Guard::new(), self.link.meter("planning"));
        let mut plan = Vec::new();
        loop {
            guard.check()?;
            let (branches, progress) = self.link.ask(request::Plan)?;
            plan.extend_from_slice(&branches);
            // No plan has more branches.
            let progress = progress.filter(|_| plan.len() <= 2 * self.words.len());
            let Some(progress) = progress else { return Plan::new(self.words, plan) };
            meter.show(progress.done().into(), progress.total().into());
        }
    }
}

/// A flash may hold the whole word list, or just the words of this length.
fn open_flash(link: &mut Link, list: &List, strategy: Strategy) -> Result<bool> {
    let (words, letters) = sizes(&list.words);
    for flashed in [&list.words, &list.source] {
        let digest = Image::build(flashed.clone())?.offer(link)?;
        Table::begin(link, &list.words)?;
        if link.ask(request::OpenFlash { digest, words, letters, strategy })?.is_ok() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn sizes(words: &[Word]) -> (u16, u8) {
    (words.len() as u16, words.first().map_or(0, Word::len) as u8)
}
