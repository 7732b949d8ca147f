//! Finds the words that a trial's new tiles would make with each other and with what is near.

use bytemuck::{Pod, Zeroable};

use super::sketch::{LetterAt, NodeKind, Sketch};
use crate::scrabble::Node;
use crate::scrabble::played::Spelling;

/// The steps tried from one start. Only a dense graph offers more.
const MAX_TRIES: u32 = 100;

/// One step of the walk that is being followed.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct WalkFrame {
    pub spot: LetterAt,
    pub spelling: Spelling,
    /// A bit for each of the trial's tiles that the walk has touched.
    pub tiles: u32,
    pub score: u32,
    trie_node: u32,
    /// The places of the neighbours that are still to be tried.
    untried: [u32; 2],
}

/// Shows `found` the walk of each unplayed word that begins on `start` and touches one of
/// `tiles`, which are in the sketch as trial cells. Returns its effort.
pub(super) fn find_subwords(
    sketch: &Sketch<'_>,
    tiles: &[LetterAt],
    start: Node,
    stack: &mut [WalkFrame],
    found: &mut dyn FnMut(&[WalkFrame], &WalkFrame),
) -> u32 {
    let empty = WalkFrame { trie_node: sketch.dictionary.root(), ..WalkFrame::default() };
    let mut steps = 0;
    let (mut depth, mut step) = (0, follow(sketch, tiles, &empty, start));
    while steps < MAX_TRIES {
        steps += 1;
        if let Some((frame, is_word)) = step.filter(|_| depth < stack.len()) {
            (stack[depth], depth) = (frame, depth + 1);
            if is_word && frame.tiles != 0 && !sketch.played.contains(frame.spelling) {
                found(&stack[..depth], &frame);
            }
        }
        while depth > 0 && stack[depth - 1].untried[0] == stack[depth - 1].untried[1] {
            depth -= 1;
        }
        let Some(top) = stack[..depth].last_mut() else { break };
        let node = sketch.board.neighbour_at(top.spot.node(), top.untried[0] as usize);
        top.untried[0] += 1;
        step = follow(sketch, tiles, top, node);
    }
    steps * 3
}

/// The walk one node longer, if it still begins a word, and whether it is one.
#[inline]
fn follow(
    sketch: &Sketch<'_>,
    tiles: &[LetterAt],
    from: &WalkFrame,
    node: Node,
) -> Option<(WalkFrame, bool)> {
    let cell = sketch.cell(node);
    let (letter, tile) = if cell.is(NodeKind::Trial) {
        (tiles[cell.index()].letter(), 1 << cell.index())
    } else {
        cell.is_at_most(sketch.firm).then_some((cell.index(), 0))?
    };
    let edge = sketch.dictionary.step(from.trie_node, letter)?;
    let trie_node = sketch.dictionary.target(edge);
    let places = if trie_node == 0 { 0..0 } else { sketch.neighbour_places(node) };
    let frame = WalkFrame {
        spot: LetterAt::new(node, letter),
        spelling: from.spelling.then(letter),
        tiles: from.tiles | tile,
        score: from.score + sketch.score(node, letter),
        trie_node,
        untried: [places.start as u32, places.end as u32],
    };
    Some((frame, edge.ends_word()))
}
