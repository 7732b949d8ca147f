//! The move that a person is putting together. The referee rules on it when it is played.

use parlor_core::scrabble::{IllegalMove, Move, Node, Placement, Rack, Tile};
use parlor_core::{Letter, Word};

/// One key's worth of a move.
#[derive(Clone, Copy)]
pub struct Step {
    pub node: usize,
    /// The tile that it takes from the rack, if any.
    pub tile: Option<Tile>,
    /// What it adds to the word; none for a tile that is put off the walk.
    pub letter: Option<Letter>,
}

#[derive(Default)]
pub struct Draft {
    pub steps: Vec<Step>,
}

impl Draft {
    pub fn of(play: &Move) -> Self {
        let mut draft = Self::default();
        for placement in play.placements().iter().filter(|it| !play.walk().contains(&it.node())) {
            let node = placement.node().index();
            draft.steps.push(Step { node, tile: Some(placement.tile()), letter: None });
        }
        for (&node, letter) in play.walk().iter().zip(play.word().letters()) {
            let placement = play.placements().iter().find(|it| it.node() == node);
            let is_first_visit = draft.tile(node.index()).is_none();
            let tile = placement.filter(|_| is_first_visit).map(|it| it.tile());
            draft.steps.push(Step { node: node.index(), tile, letter: Some(letter) });
        }
        draft
    }

    /// The new tile on `node`.
    pub fn tile(&self, node: usize) -> Option<Tile> {
        self.steps.iter().filter(|step| step.node == node).find_map(|step| step.tile)
    }

    pub fn walk(&self) -> Vec<usize> {
        self.steps.iter().filter(|step| step.letter.is_some()).map(|step| step.node).collect()
    }

    pub fn text(&self) -> String {
        self.steps.iter().filter_map(|step| Some(char::from(step.letter?.to_ascii()))).collect()
    }

    /// The tiles of `rack` that it has not taken.
    pub fn rest_of(&self, mut rack: Rack) -> Rack {
        for tile in self.steps.iter().filter_map(|step| step.tile) {
            rack.remove(tile);
        }
        rack
    }

    pub fn to_move(&self) -> Result<Move, IllegalMove> {
        let word: Word = self.text().parse().map_err(|_| IllegalMove::NotAWord)?;
        let placement =
            |step: &Step| Some(Placement::new(Node::from_index(step.node)?, step.tile?));
        let placements: Vec<Placement> = self.steps.iter().filter_map(placement).collect();
        let walk: Vec<Node> = self.walk().into_iter().filter_map(Node::from_index).collect();
        Move::new(&placements, &walk, word)
    }
}
