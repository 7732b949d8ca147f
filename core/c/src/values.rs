//! The settings and the moves of all five games.

#![allow(dead_code, reason = "it is C that constructs the variants")]

use core::ffi::c_char;

use bytemuck::CheckedBitPattern;
use parlor_core::Word;

use crate::status::{Result, given};

/// How to start a game. All zeros give the usual one.
#[repr(C)]
pub struct ParlorSettings {
    /// Decides all that is left to chance.
    pub seed: u64,
    /// A `ParlorSeats`.
    pub seats: u8,
    /// A `ParlorLevel`.
    pub level: u8,
    /// Hangman and Guess the Word: the length of the word.
    pub letters: u8,
    /// Hangman: the miss that loses. Guess the Word: the guesses allowed.
    pub tries: u8,
    /// Battleship: the P and Q rules on 8 by 8, in place of the classic ones.
    pub p_and_q: bool,
}

/// Who plays. Pseudominion and Scrabble are always for one person.
#[derive(Clone, Copy, PartialEq, Eq, CheckedBitPattern)]
#[repr(u8)]
pub enum ParlorSeats {
    /// A person guesses the machine's word, or fights its fleet.
    Usual,
    /// The machine guesses a person's word.
    MachineGuesses,
    TwoPeople,
}

/// How well the machine plays Battleship. As Hangman's host it is cruel when hard, and else fair.
#[derive(Clone, Copy, PartialEq, Eq, CheckedBitPattern)]
#[repr(u8)]
pub enum ParlorLevel {
    Easy,
    Medium,
    Hard,
}

/// What a move does, and so which of its fields count.
#[derive(Clone, Copy, CheckedBitPattern)]
#[repr(u8)]
pub enum ParlorKind {
    /// Battleship: places the next ship with its top left at `x` and `y`, and perhaps `turned`.
    Place,
    /// Battleship: lays out the whole fleet at random, from the seed `number`.
    Scatter,
    /// Battleship: fires at `x` and `y`, from 0 at the top left.
    Fire,
    /// Hangman and Guess the Word: the host gives the secret `word`.
    Choose,
    /// Hangman: the host tells only the word's length, `number`, and will answer each call.
    Length,
    /// Hangman: calls `letter`.
    Call,
    /// Hangman: bit `n` of `number` says that the called letter stands at place `n`, from 0.
    Answer,
    /// Guess the Word: tries `word`.
    Guess,
    /// Pseudominion: plays the card at index `number`.
    Card,
    /// Scrabble: lays `tiles` on `nodes`, and scores `word` along `walk`.
    Word,
    /// Scrabble: ends the game.
    Finish,
}

/// A turn of any game. Text ends with a zero, and may be in either case.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ParlorMove {
    /// A `ParlorKind`.
    pub kind: u8,
    pub x: u8,
    pub y: u8,
    pub turned: bool,
    pub number: u32,
    pub letter: c_char,
    pub word: [c_char; 33],
    /// A node for each letter of the word.
    pub walk: [u8; 32],
    /// Letters, or `_` for a blank.
    pub tiles: [c_char; 21],
    /// A node for each tile.
    pub nodes: [u8; 20],
}

impl ParlorMove {
    pub const fn new(kind: ParlorKind) -> Self {
        let (word, walk, tiles, nodes) = ([0; _], [0; _], [0; _], [0; _]);
        let kind = kind as u8;
        Self { kind, x: 0, y: 0, turned: false, number: 0, letter: 0, word, walk, tiles, nodes }
    }

    pub fn with_word(kind: ParlorKind, word: &Word) -> Self {
        Self { word: spell(Some(word)), ..Self::new(kind) }
    }

    pub fn word(&self) -> Result<Word> {
        given(Word::from_ascii(text(&self.word)).ok())
    }
}

/// A setting, unless it is left at zero.
pub fn chosen(setting: u8) -> Option<u8> {
    (setting != 0).then_some(setting)
}

/// The bytes before the first zero.
pub fn text(characters: &[c_char]) -> &[u8] {
    bytemuck::cast_slice(characters).split(|&byte| byte == 0).next().unwrap_or_default()
}

/// As many of the bytes as fit before a final zero.
pub fn string<const N: usize>(bytes: impl IntoIterator<Item = u8>) -> [c_char; N] {
    let mut string = [0; N];
    (0..N - 1).zip(bytes).for_each(|(at, byte)| string[at] = bytemuck::cast(byte));
    string
}

pub fn spell(word: Option<&Word>) -> [c_char; 33] {
    string(word.iter().flat_map(|word| word.as_bytes()).copied())
}
