//! The editorial's method: lay the rack's most valuable word on any free path.

use std::cmp::Reverse;

use parlor_core::Word;
use parlor_core::scrabble::{Board, Move, Node, Placement, Rack, Tile};

use super::games::Game;

/// The nodes tried from one start before it is given up.
const PATH_TRIES: u32 = 500;

/// Its moves in `game`.
pub fn play(game: &Game) -> Vec<Move> {
    let mut words = game.words.clone();
    words
        .sort_by_key(|word| Reverse(word.letters().map(|it| Tile::from(it).points()).sum::<u32>()));
    let mut words: Vec<_> =
        words.into_iter().map(|word| (letter_set(tiles_of(&word)), word)).collect();
    game.set_up(|board, _| {
        let mut paths = Paths::new(&board);
        let (mut bag, mut rack, mut moves) =
            (game.bag.iter().copied(), Rack::default(), Vec::new());
        let mut longest = Rack::SIZE;
        loop {
            rack.refill(&mut bag);
            let held = letter_set(rack.tiles().iter().copied());
            let blanks = rack.tiles().iter().filter(|&&tile| tile == Tile::BLANK).count() as u32;
            let makeable = words.iter().enumerate().find_map(|(index, (letters, word))| {
                let likely = (letters & !held).count_ones() <= blanks && word.len() <= longest;
                Some((index, *word, likely.then(|| spell(word, rack.clone()))??))
            });
            let Some((index, word, (tiles, left))) = makeable else { return moves };
            let Some(mut path) = paths.take(word.len()) else {
                longest = word.len() - 1;
                continue;
            };
            let score = |path: &mut dyn Iterator<Item = &Node>| -> u32 {
                path.zip(&tiles).map(|(&node, tile)| board.multiplier(node) * tile.points()).sum()
            };
            if score(&mut path.iter().rev()) > score(&mut path.iter()) {
                path.reverse();
            }
            let placements: Vec<_> = path.iter().copied().zip(tiles).map(Placement::from).collect();
            moves.push(Move::new(&placements, &path, word).expect("a word of the rack's tiles"));
            // A set that no rack covers takes the word out of the list.
            (words[index].0, rack) = (u32::MAX, left);
        }
    })
}

fn tiles_of(word: &Word) -> impl Iterator<Item = Tile> {
    word.letters().map(Tile::from)
}

fn letter_set(tiles: impl Iterator<Item = Tile>) -> u32 {
    tiles.fold(0, |set, tile| set | 1 << tile.index())
}

/// The tiles that spell `word`, with blanks for the letters that are missing, and the rest of the rack.
fn spell(word: &Word, mut rack: Rack) -> Option<(Vec<Tile>, Rack)> {
    let take = |tile| [tile, Tile::BLANK].into_iter().find(|&tile| rack.remove(tile));
    Some((tiles_of(word).map(take).collect::<Option<_>>()?, rack))
}

/// Finds simple paths of free nodes.
struct Paths<'b> {
    board: &'b Board<'b>,
    free: Vec<bool>,
    /// For each length, the first node at which such a path may still begin.
    first_start: [usize; Rack::SIZE + 1],
}

impl<'b> Paths<'b> {
    fn new(board: &'b Board<'b>) -> Self {
        let free = board.nodes().map(|node| board.tile(node).is_none()).collect();
        Self { board, free, first_start: [0; Rack::SIZE + 1] }
    }

    fn take(&mut self, len: usize) -> Option<Vec<Node>> {
        self.board.nodes().skip(self.first_start[len]).find_map(|start| {
            self.first_start[len] = start.index();
            let mut path = Vec::new();
            self.grow(&mut path, start, len, &mut 0).then_some(path)
        })
    }

    fn grow(&mut self, path: &mut Vec<Node>, node: Node, len: usize, tries: &mut u32) -> bool {
        if !self.free[node.index()] || *tries == PATH_TRIES {
            return false;
        }
        (self.free[node.index()], *tries) = (false, *tries + 1);
        path.push(node);
        let board = self.board;
        if path.len() == len || board.neighbours(node).any(|next| self.grow(path, next, len, tries))
        {
            return true;
        }
        self.free[node.index()] = true;
        path.pop();
        false
    }
}
