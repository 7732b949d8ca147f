//! Guess the Word in play. The list is the dictionary's words of one length.
//!
//! ```
//! use parlor_core::guess_word::Answer;
//! use parlor_core::guess_word::play::{GuessWord, Move, Seat, Settings};
//! use parlor_core::play::{Game, Owned};
//! use parlor_core::{Word, dictionary::Dictionary};
//!
//! # let words: [Word; 3] = ["cat".parse()?, "cot".parse()?, "dog".parse()?];
//! # let mut scratch = vec![0; Dictionary::memory_to_build(&words) as usize];
//! # let flash = Dictionary::build(&mut scratch, &words)?.image();
//! let mut game = Owned::<GuessWord, _>::new([0; GuessWord::MEMORY_BYTES]);
//! let mut table = game.table(Some(Dictionary::new(flash)?));
//! table.start(&Settings::new(Seat::Person, Seat::Person, 3), 0)?;
//! table.play(&Move::Choose("cot".parse()?))?;
//! table.play(&Move::Guess("cat".parse()?))?;
//! assert_eq!(table.view(0)?.guesses[0].answer, Answer::Matches(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use serde::{Deserialize, Serialize};

use super::{Answer, Guesser, InPlaceGame, InPlaceState, PlayError, WordList};
use crate::play::{Draw, Error, Game, Lent, Name, Outcome, Result, Turn, take};
use crate::{Search, Word};

/// The highest allowance.
pub const MAX_GUESSES: u8 = 20;
/// The guesses in one [`View`], which must fit in a message.
pub const PAGE: usize = 5;

// Saves hold the settings and the moves as they are declared here, so variants are only appended.

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Seat {
    /// A person.
    Person,
    /// The machine.
    Machine,
}

/// Who plays each side, and the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Settings {
    /// Who chooses the secret. The game answers the guesses.
    pub host: Seat,
    /// Who guesses.
    pub guesser: Seat,
    /// The length of the list's words, from 1 to 16.
    pub letters: u8,
    /// The allowance, from 1 to [`MAX_GUESSES`].
    pub guesses: u8,
}

impl Settings {
    /// A game of 10 guesses.
    pub const fn new(host: Seat, guesser: Seat, letters: u8) -> Self {
        Self { host, guesser, letters, guesses: 10 }
    }
}

/// A turn of Guess the Word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Move {
    /// The host opens with the secret.
    Choose(Word),
    /// The guesser tries a word.
    Guess(Word),
}

/// The rule that a [`Move`] breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Illegal {
    /// The word is unknown, or of another length.
    #[error("the word is not in the list")]
    NotListed,
    /// The word has been guessed before.
    #[error("the word has been tried already")]
    Repeated,
}

/// A game as its guesser sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct View {
    /// How many guesses were made.
    pub made: u8,
    /// What is left of the allowance.
    pub left: u8,
    /// The secret, once the game is over.
    pub secret: Option<Word>,
    /// Up to [`PAGE`] guesses and their answers, from the one that was asked for.
    pub guesses: heapless::Vec<super::Turn, PAGE, u8>,
}

/// Guess the Word, for a [`Table`](crate::play::Table). With more memory, up to about 6 KiB for
/// short words, the machine judges its guesses by a larger sample of the list.
pub struct GuessWord {
    settings: Settings,
    secret: Option<Word>,
    made: u8,
    is_found: bool,
    draw: Option<Draw>,
    solver: InPlaceState,
    /// How many of the guesses the solver has heard.
    heard: u8,
}

// The secret stays out of logs.
crate::arena::debug_by!(GuessWord, made);

impl Game for GuessWord {
    type Settings = Settings;
    type Move = Move;
    type Illegal = Illegal;
    /// The first guess to show, from 0.
    type Part = u8;
    type View = View;

    const MEMORY_BYTES: usize = Self::SAVE_BYTES + 1536;
    // The header and the settings, then the secret and each guess.
    const SAVE_BYTES: usize =
        32 + (1 + MAX_GUESSES as usize) * (2 + WordList::MAX_LETTERS as usize);
    const NAME: Name = Name::GuessWord;

    fn begin(settings: Settings, lent: Lent<'_>) -> Result<Self, Self> {
        let Settings { letters, guesses, .. } = settings;
        if !matches!((letters, guesses), (1..=WordList::MAX_LETTERS, 1..=MAX_GUESSES)) {
            return Err(Error::Settings);
        } else if usize::from(letters) > lent.words.longest() {
            return Err(Error::NoWords);
        }
        let solver = InPlaceState::new(letters, guesses.into(), None);
        Ok(Self { settings, secret: None, made: 0, is_found: false, draw: None, solver, heard: 0 })
    }

    fn turn(&self) -> Turn {
        match if self.secret.is_some() { self.settings.guesser } else { self.settings.host } {
            _ if self.is_found => Turn::Over(Outcome::Won),
            _ if self.made == self.settings.guesses => Turn::Over(Outcome::Lost),
            Seat::Person => Turn::Person,
            Seat::Machine => Turn::Machine,
        }
    }

    fn apply(&mut self, written: &mut &[u8], lent: Lent<'_>) -> Result<(), Self> {
        let ((Move::Choose(word), None) | (Move::Guess(word), Some(_))) =
            (take(written)?, self.secret)
        else {
            return Err(Error::OutOfTurn);
        };
        if word.len() != self.settings.letters.into() || !lent.words.contains(&word) {
            return Err(Error::Illegal(Illegal::NotListed));
        } else if self.guesses(lent.moves).any(|turn| turn.guess == word) {
            return Err(Error::Illegal(Illegal::Repeated));
        }
        match self.secret {
            None => self.secret = Some(word),
            Some(secret) => (self.made, self.is_found) = (self.made + 1, word == secret),
        }
        Ok(())
    }

    fn search(&mut self, lent: Lent<'_>, steps: &mut u32) -> Result<Search<Move>, Self> {
        if self.secret.is_none() {
            let length = self.settings.letters.into();
            let draw =
                self.draw.get_or_insert_with(|| Draw::new(lent.words, length..=length, lent.seed));
            return Ok(draw.run(lent.words, steps).ok_or(Error::NoWords)?.map(Move::Choose));
        }
        let fault = |error| match error {
            PlayError::OutOfMemory(lack) => lack.into(),
            _ => Error::NoWords,
        };
        let unheard = self.guesses(lent.moves).skip(self.heard.into());
        let mut solver = InPlaceGame::resume(lent.memory, *lent.words, &mut self.solver)?;
        for turn in unheard {
            match solver.take_in(&turn, steps).map_err(fault)? {
                Search::Working(progress) => return Ok(Search::Working(progress)),
                Search::Done(()) => self.heard += 1,
            }
        }
        Ok(solver.next_guess(steps).map_err(fault)?.map(|(guess, _)| Move::Guess(guess)))
    }

    fn view(&self, first: u8, lent: Lent<'_>) -> Result<View, Self> {
        Ok(View {
            made: self.made,
            left: self.settings.guesses - self.made,
            secret: self.secret.filter(|_| matches!(self.turn(), Turn::Over(_))),
            guesses: self.guesses(lent.moves).skip(first.into()).take(PAGE).collect(),
        })
    }
}

impl GuessWord {
    /// The guesses so far, with their answers.
    fn guesses<'a>(&self, mut moves: &'a [u8]) -> impl Iterator<Item = super::Turn> + use<'a> {
        let secret = self.secret;
        core::iter::from_fn(move || take::<_, Illegal>(&mut moves).ok()).filter_map(move |made| {
            let Move::Guess(guess) = made else { return None };
            Some(super::Turn { guess, answer: Answer::new(&guess, &secret?, true) })
        })
    }
}
