//! Hangman in play. The machine can guess, or hold the word fairly or cruelly.
//!
//! Here a person thinks of "bet", and answers the machine's calls:
//!
//! ```
//! use parlor_core::killer_word::play::{Guesser, Hangman, Host, Move, Settings};
//! use parlor_core::play::{Game, Outcome, Owned, Turn};
//! use parlor_core::{Search, Word, dictionary::Dictionary};
//!
//! # let words: [Word; 3] = ["ant".parse()?, "bee".parse()?, "bet".parse()?];
//! # let mut scratch = vec![0; Dictionary::memory_to_build(&words) as usize];
//! # let flash = Dictionary::build(&mut scratch, &words)?.image();
//! let mut gallows = Owned::<Hangman, _>::new([0; Hangman::MEMORY_BYTES]);
//! let mut table = gallows.table(Some(Dictionary::new(flash)?));
//! table.start(&Settings::new(Host::Person, Guesser::Machine), 0)?;
//! table.play(&Move::Length(3))?;
//! while table.turn() == Turn::Machine {
//!     if let Search::Done(Move::Call(letter)) = table.think(500)? {
//!         let place = "bet".bytes().position(|it| it == letter.to_ascii());
//!         table.play(&Move::Answer(place.map_or(0, |place| 1 << place)))?;
//!     }
//! }
//! assert_eq!(table.turn(), Turn::Over(Outcome::Won));
//! assert_eq!(table.view(())?.misses_left, 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cruel;
mod values;

pub use values::{Guesser, Host, Illegal, Move, Settings, View};

use super::{Board, Survey};
use crate::dictionary::{Dictionary, Walk};
use crate::play::{Draw, Error, Game, Lent, Name, Outcome, Result, Turn, take};
use crate::{Letter, Search, Word};
use cruel::Census;

/// Shorter words are mostly luck to a guesser, and longer ones too easy.
const GOOD_LENGTHS: core::ops::RangeInclusive<usize> = 5..=8;
/// What the machine calls once no listed word fits: the letters, commonest first.
const LAST_RESORT: &[u8] = b"esiarntolcdupmghbyfvkwzxqj";

/// Hangman, for a [`Table`](crate::play::Table). A save is at most 256 bytes.
pub struct Hangman {
    settings: Settings,
    /// With the secret as soon as it is chosen.
    seen: View,
    thought: Thought,
}

// The secret stays out of logs.
crate::arena::debug_by!(Hangman, settings);

/// The search for the next move.
#[allow(clippy::large_enum_variant, reason = "there is no heap to put it on")]
enum Thought {
    None,
    Draw { draw: Draw, is_last: bool },
    Call(Walk, Survey),
    Answer(Census),
    Reveal(Walk),
}

impl Game for Hangman {
    type Settings = Settings;
    type Move = Move;
    type Illegal = Illegal;
    type Part = ();
    type View = View;

    const MEMORY_BYTES: usize = Self::SAVE_BYTES;
    const SAVE_BYTES: usize = 256;
    const NAME: Name = Name::Hangman;

    fn begin(settings: Settings, lent: Lent<'_>) -> Result<Self, Self> {
        let length = settings.length.map_or(1, usize::from);
        if !matches!((length, settings.misses.into()), (1..=Word::MAX_LEN, 1..=Letter::COUNT)) {
            return Err(Error::Settings);
        } else if length > lent.words.longest() {
            return Err(Error::NoWords);
        }
        let (misses_left, calls) = (settings.misses, heapless::Vec::new());
        let seen = View { board: None, asked: None, misses_left, secret: None, calls };
        Ok(Self { settings, seen, thought: Thought::None })
    }

    fn turn(&self) -> Turn {
        let (Settings { host, guesser, .. }, seen) = (&self.settings, &self.seen);
        let is_person = match &seen.board {
            Some(board) if board.is_complete() => return Turn::Over(Outcome::Won),
            // The cruel host must yet show a word that it could have held.
            _ if seen.misses_left == 0 && seen.secret.is_none() && *host == Host::Cruel => false,
            _ if seen.misses_left == 0 => return Turn::Over(Outcome::Lost),
            Some(_) if seen.asked.is_none() => *guesser == Guesser::Person,
            _ => *host == Host::Person,
        };
        if is_person { Turn::Person } else { Turn::Machine }
    }

    fn apply(&mut self, written: &mut &[u8], lent: Lent<'_>) -> Result<(), Self> {
        let illegal = |rule| Err(Error::Illegal(rule));
        let seen = &mut self.seen;
        match (take(written)?, &seen.board, seen.asked) {
            (Move::Choose(word), None, _) => {
                if self.settings.guesser != Guesser::Person && !lent.words.contains(&word) {
                    return illegal(Illegal::NotListed);
                }
                (seen.board, seen.secret) = (Board::new(word.len()).ok(), Some(word));
            }
            (Move::Length(length), None, _) => match Board::new(length.into()) {
                Ok(board) => seen.board = Some(board),
                Err(_) => return illegal(Illegal::Length),
            },
            (Move::Choose(word), Some(board), _)
                if seen.misses_left == 0 && board.admits(&word) =>
            {
                seen.secret = Some(word);
            }
            (Move::Call(letter), Some(board), None) if seen.misses_left > 0 => match seen.secret {
                _ if board.is_called(letter) => return illegal(Illegal::Repeated(letter)),
                Some(secret) => {
                    let show = |places, hidden| places << 1 | u32::from(hidden == letter);
                    self.answer(letter, secret.letters().rev().fold(0, show))?;
                }
                None => seen.asked = Some(letter),
            },
            (Move::Answer(places), _, Some(letter)) => self.answer(letter, places)?,
            _ => return Err(Error::OutOfTurn),
        }
        self.thought = Thought::None;
        Ok(())
    }

    fn search(&mut self, lent: Lent<'_>, steps: &mut u32) -> Result<Search<Move>, Self> {
        let found = match self.seen.board.clone() {
            None => self.open(&lent, steps),
            Some(board) => self.go_on(&board, lent.words, steps),
        };
        if let Search::Done(_) = found {
            self.thought = Thought::None;
        }
        found.ok_or(Error::NoWords)
    }

    fn view(&self, (): (), _: Lent<'_>) -> Result<View, Self> {
        let secret = self.seen.secret.filter(|_| matches!(self.turn(), Turn::Over(_)));
        Ok(View { secret, ..self.seen.clone() })
    }
}

impl Hangman {
    fn answer(&mut self, letter: Letter, places: u32) -> Result<(), Self> {
        let seen = &mut self.seen;
        let mut board = seen.board.clone().ok_or(Error::OutOfTurn)?;
        let shown = (0..Word::MAX_LEN).filter(|place| places >> place & 1 == 1);
        board.mark(letter, shown).map_err(|_| Error::Illegal(Illegal::NotBlank))?;
        if board.is_complete() {
            seen.secret = Word::from_letters(board.cells().iter().flatten().copied()).ok();
        } else if seen.calls.len() + 1 == Letter::COUNT {
            return Err(Error::Illegal(Illegal::NoLetterLeft));
        }
        seen.board = Some(board);
        seen.calls.push(letter).ok();
        (seen.asked, seen.misses_left) = (None, seen.misses_left - u8::from(places == 0));
        Ok(())
    }

    /// Draws a word, of which the cruel host keeps only the length.
    fn open(&mut self, lent: &Lent<'_>, steps: &mut u32) -> Search<Option<Move>> {
        loop {
            let (lengths, is_last) = match (&mut self.thought, self.settings.length) {
                (Thought::Draw { draw, is_last }, _) => match draw.run(lent.words, steps) {
                    Search::Done(None) if !*is_last => (1..=Word::MAX_LEN, true),
                    drawn if self.settings.host == Host::Cruel => {
                        return drawn.map(|word| Some(Move::Length(word?.len() as u8)));
                    }
                    drawn => return drawn.map(|word| word.map(Move::Choose)),
                },
                (_, Some(length)) => (length.into()..=length.into(), true),
                (_, None) => (GOOD_LENGTHS, false),
            };
            self.thought =
                Thought::Draw { draw: Draw::new(lent.words, lengths, lent.seed), is_last };
        }
    }

    fn go_on(
        &mut self,
        board: &Board,
        words: &Dictionary<'_>,
        steps: &mut u32,
    ) -> Search<Option<Move>> {
        let View { asked, misses_left, .. } = self.seen;
        loop {
            match (&mut self.thought, asked) {
                (Thought::Reveal(walk), _) => {
                    return board
                        .next_admitted(walk, words, steps)
                        .map(|word| word.map(Move::Choose));
                }
                (Thought::Answer(census), Some(call)) => {
                    let places = census.run((board, words), call, misses_left == 1, steps);
                    return places.map(|places| places.map(Move::Answer));
                }
                (Thought::Call(walk, survey), _) => match board.next_admitted(walk, words, steps) {
                    Search::Done(Some(word)) => survey.count(board, &word),
                    end => return end.map(|_| call(&self.settings.guesser, board, survey)),
                },
                (thought, _) if misses_left == 0 => *thought = Thought::Reveal(board.walk(words)),
                (thought, Some(_)) => *thought = Thought::Answer(Census::new(board, words)),
                (thought, None) => *thought = Thought::Call(board.walk(words), Survey::EMPTY),
            }
        }
    }
}

fn call(guesser: &Guesser, board: &Board, survey: &Survey) -> Option<Move> {
    let best = match guesser {
        Guesser::Sean(order) => survey.seans_call(order),
        Guesser::Person | Guesser::Machine => survey.safest_call().map(|(letter, _)| letter),
    };
    let mut rest = LAST_RESORT.iter().filter_map(|&byte| Letter::from_ascii(byte));
    best.or_else(|| rest.find(|&letter| !board.is_called(letter))).map(Move::Call)
}
