//! A game on the words in a dictionary: two walks for each guess.
//!
//! The first walk counts the words that agree with the clues, and keeps a sample of them.
//! The second scores every word as a guess against that sample. A plan is a depth-first
//! search, with the clues as its stack.

use super::clues::{Clue, LEAST_SAMPLE, Table};
use super::score::{Packed, limbs};
use crate::arena::Arena;
use crate::dictionary::{Dictionary, Walk};
use crate::effort::StepsLeft;
use crate::guess_word::guesser::{Branch, Contradiction, Guesser, Outlook, PlayError};
use crate::guess_word::list::WordList;
use crate::guess_word::master::{Answer, GameOver, Scorecard, Turn};
use crate::log2::BIT;
use crate::{OutOfMemory, Progress, Search, Word};

/// Enough for 40 clues of the longest words.
pub(super) const LEAST_MEMORY: u64 = 1024;

/// The pairs of words to compare for one guess: a sample of 434 for a list of 2,300.
const DEFAULT_EFFORT: u32 = 1_000_000;
/// On a long list the default sample stays this large, or luck would choose the guess.
const LEAST_DEFAULT_SAMPLE: u32 = 256;

/// What the chance to win at once is worth, beside a guess's information.
const CANDIDATE_BONUS: u32 = 2 * BIT;

/// What the walk in progress is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    None,
    /// Samples the candidates that also agree with a clue that is being heard, if there is one.
    Gather(Option<Clue>),
    Rank,
    /// The ranking has ended.
    Chosen,
    /// Lists the candidates, and has passed none from this place on.
    List(u16),
}

/// A word as a guess. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    score: u32,
    is_ruled_out: bool,
    place: u32,
}

/// An [`InPlaceGame`] without its memory and its dictionary.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InPlaceState {
    letters: usize,
    effort: Option<u64>,
    pub(super) scorecard: Scorecard,
    clues: usize,
    /// Once a plan has guessed, the latest clue is its own. With none left it has ended.
    is_planning: bool,
    purpose: Purpose,
    /// The words that the walk has passed, and the candidates that the last gathering has found.
    passed: u32,
    found: u32,
    /// The words of this length and the candidates, once a walk has counted them.
    words: u32,
    candidates: u32,
    best: Option<(Rank, Packed)>,
}

impl InPlaceState {
    pub(crate) const fn new(letters: u8, allowance: u16, effort: Option<u64>) -> Self {
        Self {
            // A length beyond the limits has no words.
            letters: if letters <= WordList::MAX_LETTERS { letters as usize } else { 0 },
            effort,
            scorecard: Scorecard::new(allowance),
            clues: 0,
            is_planning: false,
            purpose: Purpose::None,
            passed: 0,
            found: 0,
            words: 0,
            candidates: 0,
            best: None,
        }
    }
}

/// A game for the length of one call.
pub(crate) struct InPlaceGame<'a> {
    state: &'a mut InPlaceState,
    table: Table<'a>,
    dictionary: Dictionary<'a>,
    walk: &'a mut Walk,
    bytes: u64,
}

impl Guesser for InPlaceGame<'_> {
    fn lists(&self, word: &Word) -> bool {
        word.len() == self.state.letters && self.dictionary.contains(word)
    }

    fn standing(&self) -> (Scorecard, u16) {
        (self.state.scorecard, self.state.candidates as u16)
    }

    fn next_guess(&mut self, steps: &mut u32) -> Result<Search<(Word, Outlook)>, PlayError> {
        if !self.decide(steps) {
            return Ok(self.working());
        }
        let guess = self.state.best.and_then(|(_, guess)| guess.unpack(self.state.letters));
        // Each guess rules out a word, so it is enough to have one for each candidate.
        let outlook = match self.state.scorecard.guesses_left() {
            left if self.state.found <= left.into() => Outlook::Winnable,
            0 | 1 => Outlook::Unwinnable,
            _ => Outlook::Undecided,
        };
        Ok(Search::Done((guess.ok_or(GameOver)?, outlook)))
    }

    fn take_in(&mut self, turn: &Turn, steps: &mut u32) -> Result<Search<()>, PlayError> {
        let clue = match (self.lists(&turn.guess), turn.answer) {
            (true, Answer::Matches(matches)) => Some(Clue::new(Packed::of(&turn.guess), matches)),
            (false, Answer::NotListed) => None,
            _ => return Err(Contradiction.into()),
        };
        if !self.gather(clue, steps) {
            return Ok(self.working());
        } else if self.state.found == 0 {
            return Err(Contradiction.into());
        }
        // A clue that rules out nothing is not worth its room.
        if let Some(clue) = clue.filter(|_| self.state.candidates != self.state.found) {
            self.push(clue)?;
        }
        self.state.scorecard.record(turn);
        self.begin_ranking();
        Ok(Search::Done(()))
    }

    fn next_candidate(&mut self, from: u16, steps: &mut u32) -> Search<Option<u16>> {
        if !matches!(self.state.purpose, Purpose::List(reached) if reached <= from) {
            self.begin(Purpose::None);
        }
        self.state.purpose = Purpose::List(from);
        loop {
            match self.next_word(steps) {
                Search::Done(Some((_, place, true))) if place >= from.into() => {
                    self.state.purpose = Purpose::List(place as u16 + 1);
                    return Search::Done(Some(place as u16));
                }
                Search::Done(Some(_)) => {}
                end => return end.map(|_| None),
            }
        }
    }

    fn next_branch(&mut self, steps: &mut u32) -> Result<Search<Option<Branch>>, OutOfMemory> {
        while !self.state.is_planning || self.state.clues > 0 {
            if !self.decide(steps) {
                return Ok(self.working());
            }
            let Some((rank, guess)) = self.state.best else {
                self.next_answer();
                continue;
            };
            let latest = self.table.clues(self.state.clues).first();
            let branch = Branch {
                number: self.state.scorecard.guesses_made.saturating_add(1),
                after_matches: latest.map_or(0, |clue| clue.matches as u8),
                candidates: self.state.found as u16,
                guess: rank.place as u16,
                can_win: !rank.is_ruled_out,
            };
            if self.state.found > 1 {
                // No match is tried first, and that walk shows which other answers there are.
                self.push(Clue::new(guess, 0))?;
                self.state.scorecard.guesses_made = branch.number;
                (self.state.is_planning, self.state.purpose) = (true, Purpose::None);
            } else {
                self.next_answer();
            }
            return Ok(Search::Done(Some(branch)));
        }
        Ok(Search::Done(None))
    }
}

impl<'a> InPlaceGame<'a> {
    /// The same memory and dictionary give the game as it was left.
    pub(crate) fn resume(
        memory: &'a mut [u8],
        dictionary: Dictionary<'a>,
        state: &'a mut InPlaceState,
    ) -> Result<Self, OutOfMemory> {
        let (bytes, letters) = (memory.len() as u64, state.letters.max(1));
        let arena = &mut Arena::new(memory, LEAST_MEMORY)?;
        let walk = arena.take_one()?;
        let cells = arena.take(arena.room_for::<u32>().min(Table::most_cells(letters)))?;
        Ok(Self { state, table: Table { cells, letters }, dictionary, walk, bytes })
    }

    fn working<T>(&self) -> Search<T> {
        Search::Working(Progress::new(self.state.passed, self.state.words))
    }

    /// Adds a clue, unless that would leave too little for a sample.
    fn push(&mut self, clue: Clue) -> Result<(), OutOfMemory> {
        if self.table.room(self.state.clues + 1) < LEAST_SAMPLE {
            return Err(OutOfMemory::new(self.bytes + 1, self.bytes));
        }
        self.state.clues += 1;
        self.table.clues(self.state.clues)[0] = clue;
        Ok(())
    }

    /// Takes up the next answer to the plan's latest guess that has one left.
    fn next_answer(&mut self) {
        let state = &mut *self.state;
        (state.is_planning, state.purpose) = (true, Purpose::None);
        while let Some(clue) = self.table.clues(state.clues).first_mut() {
            if clue.later != 0 {
                clue.matches = clue.later.trailing_zeros() as u16;
                clue.later &= clue.later - 1;
                return;
            }
            (state.clues, state.scorecard.guesses_made) =
                (state.clues - 1, state.scorecard.guesses_made - 1);
        }
    }

    fn begin(&mut self, purpose: Purpose) {
        *self.walk = Walk::new(&self.dictionary, self.state.letters..=self.state.letters);
        (self.state.purpose, self.state.passed) = (purpose, 0);
    }

    /// The walk's next word, its place in the list, and whether it is a candidate.
    #[inline(never)]
    fn next_word(&mut self, steps: &mut u32) -> Search<Option<(Packed, u32, bool)>> {
        let InPlaceState { letters, clues, is_planning, passed: place, .. } = *self.state;
        self.walk.next(&self.dictionary, steps).map(|found| {
            let word = Packed::new(found?);
            self.state.passed += 1;
            steps.spend(1 + (3 + clues) * limbs(letters));
            let agrees = |clue: &Clue| clue.answer_for(&word, letters) == clue.matches;
            let Some((latest, earlier)) = self.table.clues(clues).split_first_mut() else {
                return Some((word, place, true));
            };
            if !earlier.iter().rev().all(agrees) {
                return Some((word, place, false));
            }
            let answer = latest.answer_for(&word, letters);
            if is_planning && (latest.matches + 1..letters as u16).contains(&answer) {
                latest.later |= 1 << answer;
            }
            Some((word, place, answer == latest.matches))
        })
    }

    /// Chooses the next guess, if there is a candidate. False when the steps run out.
    fn decide(&mut self, steps: &mut u32) -> bool {
        if !matches!(self.state.purpose, Purpose::Rank | Purpose::Chosen) {
            if !self.gather(None, steps) {
                return false;
            }
            self.begin_ranking();
        }
        self.rank(steps)
    }

    /// Counts and samples the candidates that agree with `clue` too. False when the steps run out.
    fn gather(&mut self, clue: Option<Clue>, steps: &mut u32) -> bool {
        if self.state.purpose != Purpose::Gather(clue) {
            self.begin(Purpose::Gather(clue));
            self.state.found = 0;
        }
        let (letters, room) = (self.table.letters, self.table.room(self.state.clues));
        let agrees = |word| clue.is_none_or(|clue| clue.answer_for(&word, letters) == clue.matches);
        loop {
            match self.next_word(steps) {
                Search::Done(Some((word, _, true))) if agrees(word) => {
                    self.table.shuffle_in(&word, self.state.found as usize, room);
                    self.state.found += 1;
                    steps.spend(6);
                }
                Search::Done(Some(_)) => {}
                end => return end == Search::Done(None),
            }
        }
    }

    /// Follows a gathering.
    fn begin_ranking(&mut self) {
        let state = &mut *self.state;
        (state.words, state.candidates, state.best) = (state.passed, state.found, None);
        self.begin(Purpose::Rank);
    }

    fn sample_len(&self) -> usize {
        let InPlaceState { effort, words, found, clues, .. } = *self.state;
        let wanted = match effort {
            Some(effort) => effort.try_into().unwrap_or(u32::MAX) / words.max(1),
            None => (DEFAULT_EFFORT / words.max(1)).max(LEAST_DEFAULT_SAMPLE),
        };
        (wanted as usize).max(LEAST_SAMPLE).min(self.table.room(clues)).min(found as usize)
    }

    /// Scores each word as a guess. False when the steps run out.
    fn rank(&mut self, steps: &mut u32) -> bool {
        let (len, letters) = (self.sample_len(), self.table.letters);
        let handicap = match self.state.scorecard.guesses_left() {
            // Only a candidate can win now, and only a candidate is worth a guess among two.
            1 => None,
            _ if self.state.found <= 2 => None,
            // A guess that tells all the words apart must come first, candidate or not.
            2 => Some(0),
            _ => Some(CANDIDATE_BONUS),
        };
        while self.state.purpose == Purpose::Rank {
            let Search::Done(next) = self.next_word(steps) else { return false };
            let Some((word, place, is_candidate)) = next else { break };
            let Some(handicap) = is_candidate.then_some(0).or(handicap) else { continue };
            let (score, largest) = word.score(self.table.sample(len), letters);
            steps.spend(4 + letters + len * (2 * limbs(letters) - 1) / 4);
            let rank = Rank { score: score + handicap, is_ruled_out: !is_candidate, place };
            let is_useful = is_candidate || largest < len;
            if is_useful && self.state.best.is_none_or(|(best, _)| rank < best) {
                self.state.best = Some((rank, word));
            }
            // Nothing beats a candidate that tells all.
            if is_candidate && score == 0 {
                break;
            }
        }
        self.state.purpose = Purpose::Chosen;
        true
    }
}
