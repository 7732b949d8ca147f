//! How each game is drawn, and how its moves are typed. The rules are all in the core.

use parlor_core::Letter;
use parlor_core::battleship::play::{self as battleship, Battleship};
use parlor_core::battleship::{Cell, Player, Shot, Sight, Square};
use parlor_core::killer_word::play::{self as hangman, Hangman};
use parlor_core::play::{Game, Outcome, Result, Table, Turn};

use crate::chip::Console;

pub trait Screen: Game {
    /// Shows the game, and says what to type.
    fn draw(table: &mut Table<'_, Self>, out: &mut Console) -> Result<(), Self>;

    /// The move that a line stands for.
    fn read(table: &mut Table<'_, Self>, line: &[u8], seed: u64) -> Option<Self::Move>;
}

impl Screen for Battleship {
    fn draw(table: &mut Table<'_, Self>, out: &mut Console) -> Result<(), Self> {
        let mut has_fleet = false;
        for part in [(Player::One, Sight::Owner), (Player::Two, Sight::Enemy)] {
            let view = table.view(part)?;
            has_fleet |= !view.layout.is_empty();
            out.say(if part.0 == Player::One { b"\nYour sea" } else { b"\nMy sea" });
            out.say(b"\n  1 2 3 4 5 6 7 8 9 10");
            for (x, y, square) in view.squares() {
                if x == 0 {
                    out.say(&[b'\n', b'A' + y]);
                }
                out.say(match square {
                    Square::Blank => b" .",
                    Square::Miss => b" o",
                    Square::P | Square::Q => b" #",
                    Square::Hit | Square::Destroyed => b" X",
                });
            }
            if let Some((cell, shot)) = view.damage.last {
                out.say(&[b'\n', b'A' + cell.row().index() as u8]);
                out.count(cell.column() as u8);
                out.say(match shot {
                    Shot::Miss => b" misses.",
                    Shot::Hit => b" hits.",
                    Shot::Sunk(_) | Shot::Won => b" sinks a ship.",
                });
            }
            out.put(b'\n');
        }
        out.say(match table.turn() {
            Turn::Over(Outcome::Won) => b"Game over: you win.\n",
            Turn::Over(_) => b"Game over: I win.\n",
            _ if has_fleet => b"Type a cell, such as D4.\n",
            _ => b"Press Enter to lay out your fleet.\n",
        });
        Ok(())
    }

    fn read(_: &mut Table<'_, Self>, line: &[u8], seed: u64) -> Option<battleship::Move> {
        let [row, column @ ..] = line else { return Some(battleship::Move::Scatter(seed)) };
        Some(battleship::Move::Fire(Cell::new(Letter::from_ascii(*row)?, number(column)?.into())))
    }
}

impl Screen for Hangman {
    fn draw(table: &mut Table<'_, Self>, out: &mut Console) -> Result<(), Self> {
        let view = table.view(())?;
        let Some(board) = &view.board else {
            out.say(b"Think of a word. How many letters has it?\n");
            return Ok(());
        };
        board.cells().iter().for_each(|cell| out.put(cell.map_or(b'_', Letter::to_ascii)));
        out.say(b"  Misses left: ");
        out.count(view.misses_left);
        out.say(b"  Called: ");
        view.calls.iter().for_each(|letter| out.put(letter.to_ascii()));
        let parts: [&[u8]; 3] = match (table.turn(), &view.secret, view.asked) {
            (Turn::Over(_), Some(secret), _) => [b"\nGame over: it is ", secret.as_bytes(), b".\n"],
            (Turn::Over(_), ..) => [b"\nGame over: I give up.\n", b"", b""],
            (.., Some(letter)) => [
                b"\nWhere is ",
                &[letter.to_ascii()],
                b"? Type its places, such as 1 4, or nothing.\n",
            ],
            _ => [b"\nType a letter.\n", b"", b""],
        };
        for part in parts {
            out.say(part);
        }
        Ok(())
    }

    fn read(table: &mut Table<'_, Self>, line: &[u8], _: u64) -> Option<hangman::Move> {
        let view = table.view(()).ok()?;
        let bit = |place| 1_u32.checked_shl(number(place)?.checked_sub(1)?.into());
        let mut places = line.split(|&byte| byte == b' ').filter(|place| !place.is_empty());
        match (view.board, view.asked, line) {
            (None, ..) => number(line).map(hangman::Move::Length),
            (_, Some(_), _) => {
                places.try_fold(0, |all, place| Some(all | bit(place)?)).map(hangman::Move::Answer)
            }
            (_, None, &[letter]) => Letter::from_ascii(letter).map(hangman::Move::Call),
            _ => None,
        }
    }
}

fn number(digits: &[u8]) -> Option<u8> {
    match *digits {
        [ones @ b'0'..=b'9'] => Some(ones - b'0'),
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => Some(10 * (tens - b'0') + (ones - b'0')),
        _ => None,
    }
}
