use core::ffi::c_char;
use core::mem::MaybeUninit;

use parlor_core::Letter;
use parlor_core::killer_word::Board;
use parlor_core::killer_word::play::{Guesser, Hangman, Host, Move, Settings};

use crate::status::{Fault, ParlorStatus, Result, given, known};
use crate::table::{ParlorGame, ParlorRules, Translate, show};
use crate::values::{
    ParlorKind, ParlorLevel, ParlorMove, ParlorSeats, ParlorSettings, chosen, spell, string,
};

pub const PARLOR_HANGMAN_BYTES: usize = 1536;

#[unsafe(no_mangle)]
pub static PARLOR_HANGMAN: ParlorRules = ParlorRules::of::<Hangman, PARLOR_HANGMAN_BYTES>();

/// Hangman, as its guesser sees it.
#[repr(C)]
pub struct ParlorHangmanView {
    /// The word so far, with `_` for a blank. It is empty until the host has opened.
    pub board: [c_char; 33],
    /// The letters called, first to last.
    pub calls: [c_char; 27],
    /// The letter that waits for a `PARLOR_KIND_ANSWER`, or zero.
    pub asked: c_char,
    pub misses_left: u8,
    /// The word, once the game is over.
    pub secret: [c_char; 33],
}

#[unsafe(no_mangle)]
pub extern "C" fn parlor_hangman_view(
    game: Option<&mut ParlorGame>,
    view: Option<&mut MaybeUninit<ParlorHangmanView>>,
) -> ParlorStatus {
    show::<Hangman, _>(game, view, |table| {
        let seen = table.view(())?;
        let cells = seen.board.iter().flat_map(Board::cells);
        Ok(ParlorHangmanView {
            board: string(cells.map(|cell| cell.map_or(b'_', Letter::to_ascii))),
            calls: string(seen.calls.iter().map(|letter| letter.to_ascii())),
            asked: bytemuck::cast(seen.asked.map_or(0, Letter::to_ascii)),
            misses_left: seen.misses_left,
            secret: spell(seen.secret.as_ref()),
        })
    })
}

impl Translate for Hangman {
    fn settings(wanted: &ParlorSettings) -> Result<Settings> {
        let mut settings = match (known(wanted.seats)?, known(wanted.level)?) {
            (ParlorSeats::Usual, ParlorLevel::Hard) => Settings::new(Host::Cruel, Guesser::Person),
            (ParlorSeats::Usual, _) => Settings::new(Host::Fair, Guesser::Person),
            (ParlorSeats::MachineGuesses, _) => Settings::new(Host::Person, Guesser::Machine),
            (ParlorSeats::TwoPeople, _) => Settings::new(Host::Person, Guesser::Person),
        };
        settings.length = chosen(wanted.letters);
        settings.misses = chosen(wanted.tries).unwrap_or(settings.misses);
        Ok(settings)
    }

    fn import(made: &ParlorMove) -> Result<Move> {
        Ok(match known(made.kind)? {
            ParlorKind::Choose => Move::Choose(made.word()?),
            ParlorKind::Length => Move::Length(given(made.number.try_into().ok())?),
            ParlorKind::Call => Move::Call(given(Letter::from_ascii(bytemuck::cast(made.letter)))?),
            ParlorKind::Answer => Move::Answer(made.number),
            _ => return Err(Fault::other_game()),
        })
    }

    fn export(made: &Move) -> Option<ParlorMove> {
        Some(match *made {
            Move::Choose(word) => ParlorMove::with_word(ParlorKind::Choose, &word),
            Move::Call(letter) => ParlorMove {
                letter: bytemuck::cast(letter.to_ascii()),
                ..ParlorMove::new(ParlorKind::Call)
            },
            Move::Answer(number) => ParlorMove { number, ..ParlorMove::new(ParlorKind::Answer) },
            _ => return None,
        })
    }
}
