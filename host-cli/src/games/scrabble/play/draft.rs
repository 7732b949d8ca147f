//! The move that a person is putting together. The referee rules on it when it is played.

use itertools::Itertools;
use parlor_core::scrabble::{IllegalMove, Move, Node, Placement, Tile};

#[derive(Default)]
pub struct Draft {
    /// The tiles that it takes from the rack, each with its node.
    pub tiles: Vec<(usize, Tile)>,
    /// A node for each letter of the text.
    pub walk: Vec<usize>,
    pub text: String,
}

impl Draft {
    pub fn of(play: &Move) -> Self {
        Self {
            tiles: play.placements().iter().map(|it| (it.node().index(), it.tile())).collect(),
            walk: play.walk().iter().map(|node| node.index()).collect(),
            text: play.word().to_string(),
        }
    }

    /// The new tile on `node`.
    pub fn tile(&self, node: usize) -> Option<Tile> {
        self.tiles.iter().find(|it| it.0 == node).map(|it| it.1)
    }

    /// Takes back the last letter with the tile that it brought, or else a tile off the walk.
    pub fn erase(&mut self) {
        self.text.pop();
        match self.walk.pop() {
            Some(last) => self.tiles.retain(|it| it.0 != last || self.walk.contains(&last)),
            None => _ = self.tiles.pop(),
        }
    }

    pub fn to_move(&self) -> Result<Move, IllegalMove> {
        let place = |&(node, tile)| Some(Placement::new(Node::from_index(node)?, tile));
        let placements = self.tiles.iter().filter_map(place).collect_vec();
        let walk = self.walk.iter().copied().filter_map(Node::from_index).collect_vec();
        Move::new(&placements, &walk, self.text.parse().map_err(|_| IllegalMove::NotAWord)?)
    }
}
