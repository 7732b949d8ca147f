use core::ffi::c_char;
use core::mem::MaybeUninit;

use parlor_core::Word;
use parlor_core::scrabble::play::{Move, Scrabble, Settings};
use parlor_core::scrabble::{self, Node, Placement, Rack, Tile};

use crate::status::{Fault, ParlorStatus, Result, given, known};
use crate::table::{ParlorGame, ParlorRules, Translate, show};
use crate::values::{ParlorKind, ParlorMove, ParlorSettings, string, text};

pub const PARLOR_SCRABBLE_BYTES: usize = 7168;

#[unsafe(no_mangle)]
pub static PARLOR_SCRABBLE: ParlorRules = ParlorRules::of::<Scrabble, PARLOR_SCRABBLE_BYTES>();

/// A place for a tile.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ParlorNode {
    pub multiplier: u8,
    /// A capital letter, `_` for a blank, or zero if it is empty.
    pub tile: c_char,
    /// Bit `n` is set if it is joined to node `n`.
    pub neighbours: u64,
}

/// The board, the rack and the score.
#[repr(C)]
pub struct ParlorScrabbleView {
    pub score: u32,
    pub rack: [c_char; 21],
    /// The `count` nodes lie in rows of `width`.
    pub width: u8,
    pub count: u8,
    pub nodes: [ParlorNode; 36],
}

#[unsafe(no_mangle)]
pub extern "C" fn parlor_scrabble_view(
    game: Option<&mut ParlorGame>,
    view: Option<&mut MaybeUninit<ParlorScrabbleView>>,
) -> ParlorStatus {
    show::<Scrabble, _>(game, view, |table| {
        let seen = table.view(0)?;
        let (mut nodes, mut count) = ([ParlorNode::default(); _], 0);
        for (node, (.., square)) in nodes.iter_mut().zip(seen.grid.squares()) {
            node.multiplier = square.multiplier();
            node.tile = bytemuck::cast(square.tile().map_or(0, Tile::to_ascii));
            count += 1;
        }
        for [one, other] in seen.grid.edges().map(|edge| edge.map(Node::index)) {
            nodes[one].neighbours |= 1 << other;
            nodes[other].neighbours |= 1 << one;
        }
        let rack = string(seen.rack.tiles().iter().map(|tile| tile.to_ascii()));
        Ok(ParlorScrabbleView { score: seen.score, rack, width: seen.grid.width(), count, nodes })
    })
}

impl Translate for Scrabble {
    fn settings(settings: &ParlorSettings) -> Result<Settings> {
        Ok(Settings::deal(settings.seed))
    }

    fn import(made: &ParlorMove) -> Result<Move> {
        match known(made.kind)? {
            ParlorKind::Word => given(word_played(made, made.word()?)).map(Move::Play),
            ParlorKind::Finish => Ok(Move::Finish),
            _ => Err(Fault::other_game()),
        }
    }

    fn export(made: &Move) -> Option<ParlorMove> {
        let Move::Play(play) = made else { return Some(ParlorMove::new(ParlorKind::Finish)) };
        let mut made = ParlorMove::with_word(ParlorKind::Word, play.word());
        made.tiles = string(play.placements().iter().map(|placement| placement.tile().to_ascii()));
        let nodes = play.placements().iter().map(|placement| placement.node());
        let slots = made
            .nodes
            .iter_mut()
            .zip(nodes)
            .chain(made.walk.iter_mut().zip(play.walk().iter().copied()));
        slots.for_each(|(slot, node)| *slot = node.index() as u8);
        Some(made)
    }
}

fn word_played(made: &ParlorMove, word: Word) -> Option<scrabble::Move> {
    let node = |&index: &u8| Node::from_index(index.into());
    let placement = |(at, &tile)| Some(Placement::new(node(at)?, Tile::from_ascii(tile)?));
    let placements: Option<heapless::Vec<_, { Rack::SIZE }>> =
        made.nodes.iter().zip(text(&made.tiles)).map(placement).collect();
    let walk: Option<heapless::Vec<_, { Word::MAX_LEN }>> =
        made.walk[..word.len()].iter().map(node).collect();
    scrabble::Move::new(&placements?, &walk?, word).ok()
}
