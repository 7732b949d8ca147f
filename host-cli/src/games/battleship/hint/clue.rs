//! A shot and its answer, as people write them.

use std::fmt::{self, Display};
use std::str::FromStr;

use parlor_core::battleship::{Cell, Ship};

#[derive(Clone, Copy)]
pub struct Clue {
    pub target: Cell,
    pub answer: Answer,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Miss,
    Hit,
    Sunk(Naming),
}

/// What a sinking tells of its ship. Ships are numbered from 1.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Nothing,
    Number(usize),
    Length(usize),
    NumberOrLength(usize),
}

impl Naming {
    /// Whether it may mean the ship with this index, from 0.
    pub fn fits(self, index: usize, ship: Ship) -> bool {
        let (number, length) = (index + 1, usize::from(ship.width().max(ship.height())));
        match self {
            Self::Nothing => true,
            Self::Number(told) => told == number,
            Self::Length(told) => told == length,
            Self::NumberOrLength(told) => told == number || told == length,
        }
    }
}

impl FromStr for Clue {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (target, answer) = text.split_once('=')?;
            let answer = answer.to_ascii_lowercase().replace([' ', '-'], "");
            let words = answer.trim_end_matches(|it: char| it.is_ascii_digit());
            let answer = match (words, &answer[words.len()..]) {
                ("miss" | "m", "") => Answer::Miss,
                ("hit" | "h", "") => Answer::Hit,
                ("sunk" | "s", "") => Answer::Sunk(Naming::Nothing),
                ("sunk", told) => Answer::Sunk(Naming::NumberOrLength(told.parse().ok()?)),
                ("sunkship", told) => Answer::Sunk(Naming::Number(told.parse().ok()?)),
                ("sunklength", told) => Answer::Sunk(Naming::Length(told.parse().ok()?)),
                _ => return None,
            };
            Some(Self { target: target.trim().parse().ok()?, answer })
        };
        parse().ok_or("a clue is like A1=miss, B2=hit, C2=sunk, C2=sunk-length2 or C2=sunk-ship5")
    }
}

impl Display for Clue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}=", self.target)?;
        match self.answer {
            Answer::Miss => write!(out, "miss"),
            Answer::Hit => write!(out, "hit"),
            Answer::Sunk(Naming::Nothing) => write!(out, "sunk"),
            Answer::Sunk(Naming::Number(told)) => write!(out, "sunk-ship{told}"),
            Answer::Sunk(Naming::Length(told)) => write!(out, "sunk-length{told}"),
            Answer::Sunk(Naming::NumberOrLength(told)) => write!(out, "sunk{told}"),
        }
    }
}
