//! The exercise's first edition, in which each line is a label, a colon and its values.
//!
//! The labels' wording varies from copy to copy, so only the order of the lines counts.

use parlor_core::battleship::{Armor, Player};

use super::{Case, cell, read_armor, read_board, read_corner, read_size, read_targets};
use crate::status::Result;
use crate::text::Reader;

/// Ends the search for a colon on an endless line.
const MAX_LABEL_WORDS: usize = 32;

impl Case {
    /// No line counts the ships: they go on for as long as a type comes next.
    pub(super) fn read_labelled(input: &mut Reader) -> Result<Self> {
        input.split_at_marks(b":");
        pass_label(input, "the board's width (1 to 26), or a label that ends with ':'")?;
        let board = read_board(input)?;
        next_label(input, "the first ship's type")?;
        let (mut ships, mut places) = (Vec::new(), Vec::new());
        let mut armor = read_armor(input)?;
        let first_missile = loop {
            if ships.len() == board.area() {
                return Err(input.error("the fleet has more ships than the board has cells"));
            }
            next_label(input, "the ship's width and height")?;
            let ship = read_size(input, armor)?;
            next_label(input, "the place of Player-1's ship")?;
            let (first, first_place) = read_corner(input, Player::One)?;
            next_label(input, "the place of Player-2's ship")?;
            let (second, second_place) = read_corner(input, Player::Two)?;
            ships.push((ship, [first, second]));
            places.push([first_place, second_place]);
            next_label(input, "a ship's type or Player-1's missiles")?;
            armor = match input.token_on_line()? {
                Some(token) if token.is("P") => Armor::P,
                Some(token) if token.is("Q") => Armor::Q,
                Some(token) if !token.is("-") => {
                    break Some(cell(token, "a ship's type, P or Q, or a target for Player-1")?);
                }
                _ => break None,
            };
        };
        let mut case = Self { board, ships, missiles: Default::default() };
        case.check_layout(input, &places)?;
        if let Some(first) = first_missile {
            case.missiles[0] = read_targets(input, Player::One, vec![first])?;
        }
        next_label(input, "Player-2's missiles")?;
        case.missiles[1] = read_targets(input, Player::Two, Vec::new())?;
        Ok(case)
    }
}

/// Ends this line, and passes the label of the next, which is to hold these `values`.
fn next_label(input: &mut Reader, values: &str) -> Result<()> {
    input.end_line()?;
    pass_label(input, &format!("a label that ends with ':', and then {values}"))
}

fn pass_label(input: &mut Reader, expected: &str) -> Result<()> {
    let first = input.token(expected)?;
    let (mut ended, no_label) = (first.is(":"), first.unexpected(expected));
    for _ in 0..MAX_LABEL_WORDS {
        if ended {
            return Ok(());
        }
        let Some(word) = input.token_on_line()? else { break };
        ended = word.is(":");
    }
    Err(no_label)
}
