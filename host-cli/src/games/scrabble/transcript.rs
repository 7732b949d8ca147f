//! Reads a solver's moves.

use std::fmt::Display;

use parlor_core::Word;
use parlor_core::scrabble::{IllegalMove, Move, Node, Placement, Rack};

use super::format::tile;
use crate::judge::{Fault, FaultKind, Stop};
use crate::status::Result;
use crate::text::{Reader, Token};

/// The end of a move that breaks this rule on any board. The rest of it may be left unread.
fn impossible(rule: impl Display) -> Stop {
    Fault::new(FaultKind::IllegalMove, rule).into()
}

fn next_item<'r>(input: &'r mut Reader, expected: &str) -> Result<Token<'r>> {
    input.skip_blank()?;
    input.token(expected)
}

/// Reads items however they are spread over lines, and no byte past the last one's end.
/// `-1` is no move.
pub fn read_move(input: &mut Reader) -> Result<Option<Move>, Stop> {
    const COUNT: &str = "the number of tiles placed, or -1";
    let count = match next_item(input, COUNT)? {
        token if token.is("-1") => return Ok(None),
        token => token.number(COUNT, 0..=u32::MAX)? as usize,
    };
    match count {
        0 => return Err(impossible(IllegalMove::NoTiles)),
        1..=Rack::SIZE => {}
        _ => return Err(impossible(IllegalMove::TooManyTiles)),
    }
    let mut placements = Vec::with_capacity(count);
    for _ in 0..count {
        placements
            .push(Placement::new(read_named_node(input)?, tile(next_item(input, "a tile")?)?));
    }
    let len = next_item(input, "the walk's length")?.number("the walk's length", 0..=u32::MAX)?;
    if len as usize > Word::MAX_LEN {
        return Err(impossible(IllegalMove::WrongLength));
    }
    let walk = (0..len).map(|_| read_named_node(input)).collect::<Result<Vec<_>, _>>()?;
    let word = next_item(input, "a word")?.word("a word", Word::MAX_LEN)?;
    Move::new(&placements, &walk, word).map(Some).map_err(impossible)
}

fn read_named_node(input: &mut Reader) -> Result<Node, Stop> {
    let number = next_item(input, "a node")?.number("a node", 0..=u32::MAX)?;
    let node = Node::try_from(number.wrapping_sub(1));
    node.map_err(|_| impossible(format_args!("node {number} does not exist")))
}
