//! Small games for the planner's unit tests.

use super::draft::Draft;
use super::placer::{NewTile, Run};
use super::{Dimensions, GraphKind, Row, Site, Symbol, TrieNode};
use crate::Word;
use crate::arena::Arena;
use crate::scrabble::{Board, Dictionary, Node, Square, Tile};

/// The edges that join `count` nodes in order.
pub(super) fn line(count: u32) -> Vec<[u32; 2]> {
    (1..count).map(|to| [to - 1, to]).collect()
}

/// Hands `test` a draft in dirty memory, and room for the part under test. `tiles` has a
/// character for each node, whose multipliers count up from 1. Words cost nothing.
pub(super) fn with_draft(
    words: &str,
    tiles: &str,
    edges: &[[u32; 2]],
    test: impl for<'m> FnOnce(&mut Draft<'m>, &mut Arena<'m>, Dimensions),
) {
    let mut words: Vec<Word> = words.split(' ').map(|word| word.parse().unwrap()).collect();
    words.sort();
    let mut image = vec![0; Dictionary::memory_to_build(&words) as usize];
    let dictionary = Dictionary::build(&mut image, &words).unwrap();
    let square = |(node, tile)| Square::new(1 + (node % 10) as u8, Tile::from_ascii(tile)).unwrap();
    let squares: Vec<_> = tiles.bytes().enumerate().map(square).collect();
    let edges: Vec<_> = edges.iter().map(|edge| edge.map(Node::at)).collect();
    let mut board_memory = vec![0; 1 << 16];
    let board = Board::new(&mut board_memory, &squares, &edges).unwrap();

    let sizes = Dimensions::new(GraphKind::of(&board), board.shape(), &dictionary);
    let (mut memory, mut steps) = (vec![0xA5; super::table_bytes(sizes) as usize], 0);
    let arena = &mut Arena::new(&mut memory, 0).unwrap();
    let mut draft = Draft::carve(arena, sizes, &mut steps).unwrap();
    draft.survey(&board, sizes.kind, false, 10_000);
    draft.read(words.iter().filter_map(Row::of));
    draft.prices.fade(0, 1, draft.tuning);
    draft.reappraise();
    test(&mut draft, arena, sizes);
}

/// The tile that a capital or `_` stands for.
pub(super) fn tile(text: u8) -> Symbol {
    Symbol::of(Tile::from_ascii(text).unwrap())
}

/// A run of tiles from the site `first` on.
pub(super) fn run(first: u32, tiles: &str) -> Run {
    let new = |(site, text)| NewTile { site: Site(site), tile: tile(text) };
    (first..).zip(tiles.bytes()).map(new).collect()
}

/// Letters in capitals.
pub(super) fn text(letters: Row) -> String {
    letters.iter().map(|letter| char::from(b'A' + letter.0)).collect()
}

/// The stem of a prefix, in capitals.
pub(super) fn prefix(draft: &Draft<'_>, text: &str) -> TrieNode {
    draft.index.find(&text.bytes().map(tile).collect::<Vec<_>>())
}

/// Plans a tile, and a word with its last letter's site, if one is given.
pub(super) fn plan(draft: &mut Draft<'_>, site: u32, text: u8, word: Option<(&str, u32)>) {
    let site = Site(site);
    draft.map.put(site, tile(text));
    draft.add_tile(site, tile(text));
    if let Some((word, end)) = word {
        draft.add_word(site, prefix(draft, word), Site(end));
    }
}

/// The planned words in order, each with its score: `CAT 8`.
pub(super) fn planned(draft: &Draft<'_>) -> Vec<String> {
    let words = draft.plan.order().iter().filter_map(|&site| draft.plan.word(site));
    words.map(|word| format!("{} {}", text(word.letters), word.score.0)).collect()
}
