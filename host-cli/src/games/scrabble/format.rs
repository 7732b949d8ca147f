//! The contest's text: a game's opening, its racks and its moves.

use std::fmt::{self, Display};

use parlor_core::Word;
use parlor_core::dictionary::Dictionary;
use parlor_core::scrabble::{Move, Node, Rack, Shape, Square, Tile};

use crate::status::Result;
use crate::text::{Reader, Token, capitals, spaced};

/// Ten for each node of the largest board.
pub const MAX_TILES: u32 = 20_000_000;

/// A game. In an interactive one, the bag is only the first rack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// As given: in any order, and perhaps with repeats.
    pub words: Vec<Word>,
    pub squares: Vec<Square>,
    pub edges: Vec<[Node; 2]>,
    pub bag: Vec<Tile>,
}

impl Case {
    /// Reads to the end of the line of tiles, and no further.
    pub fn read(input: &mut Reader) -> Result<Self> {
        let words = read_words(input)?;
        let nodes = input.number("the number of nodes", 1..=Shape::MAX_NODES as u32)?;
        let edge_count = input.number("the number of edges", 0..=Shape::MAX_EDGES as u32)?;
        input.end_line()?;
        let squares = read_squares(input, nodes as usize)?;
        let mut edges = Vec::new();
        for _ in 0..edge_count {
            edges.push([read_node(input, nodes)?, read_node(input, nodes)?]);
            input.end_line()?;
        }
        // A judge's empty line is an empty rack, and nothing follows it. A file's is only spacing.
        if input.at_line_end()? && input.more_is_at_hand() {
            input.skip_blank()?;
        }
        let bag = read_tiles(input, MAX_TILES as usize)?;
        Ok(Self { words, squares, edges, bag })
    }

    /// All that a solver is sent before its first rack.
    pub fn opening(&self) -> impl Display {
        fmt::from_fn(|out| {
            writeln!(out, "{}", self.words.len())?;
            self.words.iter().try_for_each(|word| writeln!(out, "{}", capitals(word)))?;
            writeln!(out, "{} {}", self.squares.len(), self.edges.len())?;
            writeln!(out, "{}", spaced(self.squares.iter().map(|square| square.multiplier())))?;
            for square in &self.squares {
                square.tile().map_or('.', |tile| tile.to_ascii().into()).fmt(out)?;
            }
            writeln!(out)?;
            self.edges.iter().try_for_each(|[from, to]| writeln!(out, "{from} {to}"))
        })
    }

    /// The bag's tiles and those that start on the board.
    pub fn tile_count(&self) -> usize {
        self.bag.len() + self.squares.iter().filter_map(|square| square.tile()).count()
    }
}

/// A case file.
impl Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.opening().fmt(out)?;
        self.bag.iter().try_for_each(|tile| tile.fmt(out))?;
        writeln!(out)
    }
}

fn read_words(input: &mut Reader) -> Result<Vec<Word>> {
    let count = input.number("the number of words", 0..=Dictionary::MAX_WORDS as u32)?;
    input.end_line()?;
    let mut words = Vec::new();
    for left in (0..count).rev() {
        words.push(input.word("a word", Word::MAX_LEN)?);
        // Words may share a line.
        if left == 0 || input.at_line_end()? {
            input.end_line()?;
        }
    }
    Ok(words)
}

fn read_squares(input: &mut Reader, nodes: usize) -> Result<Vec<Square>> {
    let multipliers = (0..nodes)
        .map(|_| Ok(input.number("a multiplier", 1..=Square::MAX_MULTIPLIER.into())? as u8))
        .collect::<Result<Vec<_>>>()?;
    input.end_line()?;
    input.skip_blank()?;
    let mut squares = Vec::with_capacity(nodes);
    for multiplier in multipliers {
        let Some(token) = input.character_on_line()? else {
            let number = squares.len() + 1;
            return Err(input.unexpected(&format!("a tile or '.' for node {number} of {nodes}")));
        };
        let tile = if token.is(".") { None } else { Some(tile(token)?) };
        squares.extend(Square::new(multiplier, tile));
    }
    input.end_line().map(|()| squares)
}

fn read_node(input: &mut Reader, nodes: u32) -> Result<Node> {
    let number = input.number("a node", 1..=nodes)?;
    Node::try_from(number - 1).map_err(|error| input.error(error))
}

/// Reads one line, which may be empty.
fn read_tiles(input: &mut Reader, most: usize) -> Result<Vec<Tile>> {
    let mut tiles = Vec::new();
    while let Some(token) = input.character_on_line()? {
        if tiles.len() == most {
            return Err(token.unexpected(format_args!("at most {most} tiles")));
        }
        tiles.push(tile(token)?);
    }
    input.end_line().map(|()| tiles)
}

pub fn tile(token: Token<'_>) -> Result<Tile> {
    let tile = token.byte().and_then(Tile::from_ascii);
    tile.ok_or_else(|| token.unexpected("a tile (a letter, or '_' for a blank)"))
}

/// The rack after a move. At the end of the input it is empty.
pub fn read_rack(input: &mut Reader) -> Result<Rack> {
    read_tiles(input, Rack::SIZE).map(Rack::new)
}

/// A move's lines.
pub fn move_text(play: &Move) -> impl Display {
    fmt::from_fn(|out| {
        writeln!(out, "{}", play.placements().len())?;
        for placement in play.placements() {
            writeln!(out, "{} {}", placement.node(), placement.tile())?;
        }
        let walk = play.walk();
        writeln!(out, "{}\n{}\n{}", walk.len(), spaced(walk.iter()), capitals(play.word()))
    })
}
