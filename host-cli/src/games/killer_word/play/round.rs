//! A round as the screen shows it.

use parlor_core::Word;
use parlor_core::killer_word::play::{Hangman, View};
use parlor_core::killer_word::{Board, Survey};

use crate::link::unexpected;
use crate::play::table::Table;
use crate::status::Result;

pub struct Round {
    pub board: Board,
    pub view: View,
    /// Of the words that fit the board.
    pub survey: Survey,
}

impl Round {
    /// The round at `table`, whose host has opened it.
    pub fn at(table: &mut Table<'_, Hangman>, words: &[Word]) -> Result<Self> {
        let view = table.view(&())?;
        let board = view.board.clone().ok_or_else(|| unexpected(&view))?;
        Ok(Self { survey: Survey::new(&board, words.iter().copied()), board, view })
    }
}
