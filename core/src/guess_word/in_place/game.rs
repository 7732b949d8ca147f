//! A game on the words in a dictionary: two walks for each guess.
//!
//! The first walk counts the words that agree with the clues, and keeps a sample of them.
//! The second scores every word as a guess against that sample.

use oorandom::Rand32;

use super::rows::{LEAST_SAMPLE, MOST_SAMPLE, Rows};
use super::score::{Packed, limbs};
use crate::arena::{Arena, Footprint, carved};
use crate::dictionary::{Dictionary, Walk};
use crate::guess_word::{Answer, Contradiction, GameOver, Outlook, PlayError, Status, WordList};
use crate::log2::BIT;
use crate::{OutOfMemory, Progress, Search, Word};

/// Enough for 40 clues of the longest words.
pub(super) const LEAST_MEMORY: u64 = 1024;

/// The pairs of words to compare for one guess: a sample of 434 for a list of 2,300.
const DEFAULT_EFFORT: u64 = 1_000_000;
/// On a long list the default sample stays this large, or luck would choose the guess.
const LEAST_DEFAULT_SAMPLE: u64 = 256;

/// What the chance to win at once is worth, beside a guess's information.
const CANDIDATE_BONUS: u32 = 2 * BIT;

carved! {
    pub(super) struct Tables<'m>(cells: usize) {
        walk: &'m mut Walk = take_one(),
        clues: &'m mut u16 = take_one(),
        cells: &'m mut [u32] = take(cells),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum GuessStage {
    /// Not even the memory is set up.
    New,
    /// The clues have changed.
    Stale,
    Gathering,
    Gathered,
    Ranking,
    Chosen,
}

/// A word as a guess. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Standing {
    score: u32,
    pub is_ruled_out: bool,
    pub place: u32,
}

/// An [`InPlaceGame`] without its memory and its dictionary.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InPlaceState {
    letters: u8,
    allowance: u16,
    pub(super) effort: Option<u64>,
    pub(super) guesses_made: u16,
    pub(super) last_matches: u8,
    pub(super) stage: GuessStage,
    /// The words of this length, once a walk has counted them.
    words: u32,
    /// The candidates before the clue that is being heard, once a walk has counted them.
    candidates: Option<u32>,
    /// The clue that is being heard. It is taken back if no word agrees with it.
    hearing: Option<(Packed, u8)>,
    /// The words and the candidates that the walk has passed.
    passed: u32,
    pub(super) found: u32,
    pub(super) guess: Packed,
    pub(super) best: Option<Standing>,
    pub(super) plan: Option<super::plan::PlanState>,
}

impl InPlaceState {
    pub(crate) const fn new(letters: u8, allowance: u16, effort: Option<u64>) -> Self {
        Self {
            letters,
            allowance,
            effort,
            guesses_made: 0,
            last_matches: 0,
            stage: GuessStage::New,
            words: 0,
            candidates: None,
            hearing: None,
            passed: 0,
            found: 0,
            guess: Packed::NONE,
            best: None,
            plan: None,
        }
    }

    pub(crate) const fn guesses_left(&self) -> u16 {
        self.allowance.saturating_sub(self.guesses_made)
    }

    pub(crate) const fn status(&self) -> Status {
        let found = self.last_matches == self.letters && self.guesses_made <= self.allowance;
        Status::new(found, self.guesses_left())
    }

    pub(crate) const fn candidate_count(&self) -> Option<u32> {
        self.candidates
    }

    /// Each guess rules out a word, so it is enough to have one for each candidate.
    pub(crate) fn outlook(&self) -> Outlook {
        match self.candidates {
            Some(count) if count <= self.guesses_left().into() => Outlook::Winnable,
            Some(_) if self.guesses_left() <= 1 => Outlook::Unwinnable,
            _ => Outlook::Undecided,
        }
    }
}

/// A game for the length of one call.
pub(crate) struct InPlaceGame<'a> {
    pub(crate) state: &'a mut InPlaceState,
    pub(super) rows: Rows<'a>,
    dictionary: Dictionary<'a>,
    walk: &'a mut Walk,
    bytes: u64,
}

impl<'a> InPlaceGame<'a> {
    /// The same memory and dictionary give the game as it was left.
    pub(crate) fn resume(
        memory: &'a mut [u8],
        dictionary: Dictionary<'a>,
        state: &'a mut InPlaceState,
    ) -> Result<Self, OutOfMemory> {
        let (bytes, letters) = (memory.len() as u64, state.letters.clamp(1, WordList::MAX_LETTERS));
        let spare = bytes.saturating_sub(Tables::footprint(Footprint::EMPTY, 0).bytes()) / 8 * 2;
        let cells = spare.min(Rows::most_cells(letters.into()) as u64) as usize;
        let Tables { walk, clues, cells } =
            Tables::carve(&mut Arena::new(memory, LEAST_MEMORY)?, cells)?;
        if state.stage == GuessStage::New {
            (*clues, state.stage) = (0, GuessStage::Stale);
        }
        let rows = Rows { cells, letters: letters.into(), clues };
        Ok(Self { state, rows, dictionary, walk, bytes })
    }

    pub(crate) fn lists(&self, word: &Word) -> bool {
        word.len() == self.rows.letters && self.dictionary.contains(word)
    }

    pub(crate) fn admits(&mut self, word: &Word) -> bool {
        self.drop_hearing();
        self.lists(word) && self.rows.admits(&Packed::of(word))
    }

    pub(crate) fn choose(&mut self, steps: &mut u32) -> Result<Search<Word>, PlayError> {
        self.drop_hearing();
        if !(self.count(steps) && self.rank(steps)) {
            return Ok(Search::Working(self.progress()));
        }
        let guess = self.state.best.and_then(|_| self.state.guess.unpack(self.rows.letters));
        Ok(Search::Done(guess.ok_or(GameOver)?))
    }

    pub(crate) fn hear(
        &mut self,
        guess: &Word,
        answer: Answer,
        steps: &mut u32,
    ) -> Result<Search<()>, PlayError> {
        let matches = match (self.lists(guess), answer) {
            (false, Answer::NotListed) => {
                self.drop_hearing();
                self.state.stage = self.state.stage.min(GuessStage::Gathered);
                0
            }
            (true, Answer::Matches(matches)) => {
                if !self.try_clue(Packed::of(guess), matches, steps)? {
                    return Ok(Search::Working(self.progress()));
                }
                matches
            }
            _ => return Err(Contradiction.into()),
        };
        self.state.last_matches = matches;
        self.state.guesses_made = self.state.guesses_made.saturating_add(1);
        Ok(Search::Done(()))
    }

    /// True once the clue is taken in, and false when the steps run out.
    fn try_clue(&mut self, guess: Packed, matches: u8, steps: &mut u32) -> Result<bool, PlayError> {
        if self.state.hearing != Some((guess, matches)) {
            self.drop_hearing();
            self.push_clue(&guess, matches)?;
            self.state.hearing = Some((guess, matches));
        }
        if !self.gather(steps) {
            return Ok(false);
        } else if self.state.found == 0 {
            self.drop_hearing();
            return Err(Contradiction.into());
        } else if self.state.candidates == Some(self.state.found) {
            // It rules out nothing, and is not worth its room.
            self.drop_hearing();
        }
        (self.state.hearing, self.state.candidates) = (None, Some(self.state.found));
        Ok(true)
    }

    pub(super) fn push_clue(&mut self, guess: &Packed, matches: u8) -> Result<(), OutOfMemory> {
        self.rows.push_clue(guess, matches).ok_or(OutOfMemory::new(self.bytes + 1, self.bytes))?;
        self.state.stage = GuessStage::Stale;
        Ok(())
    }

    pub(super) fn drop_hearing(&mut self) {
        if self.state.hearing.take().is_some() {
            self.rows.pop_clue();
            self.state.stage = GuessStage::Stale;
        }
    }

    fn progress(&self) -> Progress {
        Progress::new(self.state.passed, self.state.words)
    }

    /// Starts a walk over the list. No other walk may be in progress.
    pub(crate) fn rewind(&mut self) {
        // A length beyond the limits has no words.
        let letters =
            if self.rows.letters == self.state.letters.into() { self.rows.letters } else { 0 };
        (*self.walk, self.state.passed) = (Walk::new(&self.dictionary, letters..=letters), 0);
    }

    /// The walk's next word, its place in the list, and whether it is a candidate.
    #[inline(never)]
    fn next_word(&mut self, steps: &mut u32) -> Search<Option<(Packed, u32, bool)>> {
        self.walk.next(&self.dictionary, steps).map(|letters| {
            let (word, place) = (Packed::new(letters?), self.state.passed);
            let cost = (3 + u32::from(*self.rows.clues)) * limbs(self.rows.letters) as u32;
            (self.state.passed, *steps) = (place + 1, steps.saturating_sub(1 + cost));
            Some((word, place, self.rows.admits(&word)))
        })
    }

    /// The place in the list of the walk's next candidate.
    pub(crate) fn next_candidate(&mut self, steps: &mut u32) -> Search<Option<u32>> {
        loop {
            match self.next_word(steps) {
                Search::Done(Some((_, _, false))) => {}
                end => return end.map(|word| Some(word?.1)),
            }
        }
    }

    /// Counts the candidates. False when the steps run out.
    pub(crate) fn count(&mut self, steps: &mut u32) -> bool {
        let is_counted = self.gather(steps);
        if is_counted {
            self.state.candidates = Some(self.state.found);
        }
        is_counted
    }

    /// Counts the words that agree with the clues, and keeps a fair sample of them.
    fn gather(&mut self, steps: &mut u32) -> bool {
        if self.state.stage == GuessStage::Stale {
            self.rewind();
            (self.state.stage, self.state.found) = (GuessStage::Gathering, 0);
        }
        let room = self.rows.room().min(MOST_SAMPLE);
        while self.state.stage == GuessStage::Gathering {
            match self.next_word(steps) {
                Search::Working(_) => return false,
                Search::Done(None) => {
                    (self.state.stage, self.state.words) =
                        (GuessStage::Gathered, self.state.passed);
                }
                Search::Done(Some((_, _, false))) => {}
                Search::Done(Some((word, _, true))) => {
                    self.shuffle_into_sample(&word, room);
                    *steps = steps.saturating_sub(6);
                }
            }
        }
        true
    }

    /// Keeps the first `room` words of a shuffle of the candidates, so any front of it is a sample.
    fn shuffle_into_sample(&mut self, word: &Packed, room: usize) {
        let found = self.state.found;
        let at = Rand32::new(found.into()).rand_range(0..found + 1) as usize;
        if (found as usize) < room {
            self.rows.copy_in_sample(at, found as usize);
        }
        if at < room {
            self.rows.put_in_sample(at, word);
        }
        self.state.found += 1;
    }

    fn sample_len(&self) -> usize {
        let share =
            |effort: u64| u64::from(effort.min(u32::MAX.into()) as u32 / self.state.words.max(1));
        let wanted =
            self.state.effort.map_or(share(DEFAULT_EFFORT).max(LEAST_DEFAULT_SAMPLE), share);
        let wanted = wanted.clamp(LEAST_SAMPLE as u64, MOST_SAMPLE as u64) as usize;
        wanted.min(self.rows.room()).min(self.state.found as usize)
    }

    /// Scores each word as a guess. False when the steps run out.
    pub(super) fn rank(&mut self, steps: &mut u32) -> bool {
        if self.state.stage == GuessStage::Gathered {
            self.rewind();
            (self.state.stage, self.state.best) = (GuessStage::Ranking, None);
        }
        let (len, letters) = (self.sample_len(), self.rows.letters);
        let cost = (4 + letters + len * (2 * limbs(letters) - 1) / 4) as u32;
        let handicap = match self.state.guesses_left() {
            // Only a candidate can win now, and only a candidate is worth a guess among two.
            1 => None,
            _ if self.state.found <= 2 => None,
            // A guess that tells all the words apart must come first, candidate or not.
            2 => Some(0),
            _ => Some(CANDIDATE_BONUS),
        };
        while self.state.stage == GuessStage::Ranking {
            let (word, place, is_candidate) = match self.next_word(steps) {
                Search::Working(_) => return false,
                Search::Done(None) => break,
                Search::Done(Some(found)) => found,
            };
            let Some(handicap) = is_candidate.then_some(0).or(handicap) else { continue };
            let (score, largest) = word.score(self.rows.sample(len), letters);
            *steps = steps.saturating_sub(cost);
            if is_candidate || largest < len {
                self.offer(
                    Standing { score: score + handicap, is_ruled_out: !is_candidate, place },
                    word,
                );
            }
            // Nothing beats a candidate that tells all.
            if is_candidate && score == 0 {
                break;
            }
        }
        self.state.stage = GuessStage::Chosen;
        true
    }

    fn offer(&mut self, rank: Standing, word: Packed) {
        if self.state.best.is_none_or(|best| rank < best) {
            (self.state.best, self.state.guess) = (Some(rank), word);
        }
    }
}
