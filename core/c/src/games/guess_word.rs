use core::ffi::c_char;
use core::mem::MaybeUninit;

use parlor_core::guess_word::Answer;
use parlor_core::guess_word::play::{GuessWord, Move, Seat, Settings};

use crate::status::{Fault, ParlorStatus, Result, known};
use crate::table::{ParlorGame, ParlorRules, Translate, show};
use crate::values::{ParlorKind, ParlorMove, ParlorSeats, ParlorSettings, chosen, spell};

pub const PARLOR_GUESS_WORD_BYTES: usize = 3072;

#[unsafe(no_mangle)]
pub static PARLOR_GUESS_WORD: ParlorRules = ParlorRules::of::<GuessWord, PARLOR_GUESS_WORD_BYTES>();

const USUAL_LETTERS: u8 = 5;

/// Guess the Word, with one of its guesses.
#[repr(C)]
pub struct ParlorGuessWordView {
    /// The guesses made, and what is left of the allowance.
    pub made: u8,
    pub left: u8,
    /// The guess that was asked for, if it has been made, and its letters in the right place.
    pub guess: [c_char; 33],
    pub matches: u8,
    /// The word, once the game is over.
    pub secret: [c_char; 33],
}

/// The game, and the guess at `index`, from 0.
#[unsafe(no_mangle)]
pub extern "C" fn parlor_guess_word_view(
    game: Option<&mut ParlorGame>,
    index: u8,
    view: Option<&mut MaybeUninit<ParlorGuessWordView>>,
) -> ParlorStatus {
    show::<GuessWord, _>(game, view, |table| {
        let seen = table.view(index)?;
        let turn = seen.guesses.first();
        Ok(ParlorGuessWordView {
            made: seen.made,
            left: seen.left,
            guess: spell(turn.map(|turn| &turn.guess)),
            matches: if let Some(Answer::Matches(count)) = turn.map(|turn| turn.answer) {
                count
            } else {
                0
            },
            secret: spell(seen.secret.as_ref()),
        })
    })
}

impl Translate for GuessWord {
    fn settings(wanted: &ParlorSettings) -> Result<Settings> {
        let (host, guesser) = match known(wanted.seats)? {
            ParlorSeats::Usual => (Seat::Machine, Seat::Person),
            ParlorSeats::MachineGuesses => (Seat::Person, Seat::Machine),
            ParlorSeats::TwoPeople => (Seat::Person, Seat::Person),
        };
        let mut settings =
            Settings::new(host, guesser, chosen(wanted.letters).unwrap_or(USUAL_LETTERS));
        settings.guesses = chosen(wanted.tries).unwrap_or(settings.guesses);
        Ok(settings)
    }

    fn import(made: &ParlorMove) -> Result<Move> {
        match known(made.kind)? {
            ParlorKind::Choose => made.word().map(Move::Choose),
            ParlorKind::Guess => made.word().map(Move::Guess),
            _ => Err(Fault::other_game()),
        }
    }

    fn export(made: &Move) -> Option<ParlorMove> {
        match made {
            Move::Choose(word) => Some(ParlorMove::with_word(ParlorKind::Choose, word)),
            Move::Guess(word) => Some(ParlorMove::with_word(ParlorKind::Guess, word)),
            _ => None,
        }
    }
}
