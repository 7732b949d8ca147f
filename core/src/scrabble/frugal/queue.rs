//! The planned moves, oldest first, and the choice of one that the rack can play.

use arrayvec::ArrayVec;

use super::prices::Market;
use super::sketch::{LetterAt, NodeKind, NodePlan, Sketch};
use crate::arena::carved;
use crate::effort::StepsLeft;
use crate::scrabble::{Move, Node, Placement, Rack, Tile};
use crate::{Letter, Word};

/// A blank is played as soon as it can stand in for a filler that scores no more than this.
const BLANK_FOR_AT_MOST: u32 = 2;

carved! {
    /// A list of entries of varying length, closed up as they are played.
    ///
    /// A move is a head, then its walk. The head is a marked spot with the move's trigger as its
    /// node and the walk's length less one as its letter. A filler is one unmarked spot.
    pub(super) struct MoveQueue<'m>(capacity: usize) {
        spots: &'m mut [LetterAt] = take(capacity),
        pub len: &'m mut u32 = take_one(),
    }
}

/// How far the search for a playable move has come.
#[derive(Clone, Copy, Default)]
pub(crate) struct QueueCursor {
    place: u16,
    /// A blank is spent on a move only in a second pass, if no other move is possible.
    or_blank: bool,
}

/// The tiles of a move that is being put together.
struct Hand {
    rack: [u8; Tile::COUNT],
    placements: ArrayVec<Placement, { Rack::SIZE }>,
}

impl Hand {
    /// Takes the spot's letter from the rack, or else a blank if that is allowed.
    fn place(&mut self, spot: LetterAt, or_blank: bool) -> Option<()> {
        let blank = self.rack[spot.letter()] == 0 && or_blank;
        let tile = if blank { Tile::BLANK } else { Tile::from_index(spot.letter())? };
        self.rack[tile.index()] = self.rack[tile.index()].checked_sub(1)?;
        self.placements.try_push(Placement::new(spot.node(), tile)).ok()
    }

    fn fills(&self, node: Node) -> bool {
        self.placements.iter().any(|placement| placement.node() == node)
    }
}

impl MoveQueue<'_> {
    pub(super) fn room(&self) -> usize {
        self.spots.len() - self.held().len()
    }

    fn held(&self) -> &[LetterAt] {
        &self.spots[..*self.len as usize]
    }

    pub(super) fn add_filler(&mut self, filler: LetterAt) {
        self.push(LetterAt::new(filler.node(), filler.letter()));
    }

    pub(super) fn add_move(
        &mut self,
        trigger: Node,
        walk: impl ExactSizeIterator<Item = LetterAt>,
    ) {
        self.push(LetterAt::new(trigger, walk.len() - 1).marked());
        walk.for_each(|spot| self.push(spot));
    }

    fn push(&mut self, spot: LetterAt) {
        self.spots[*self.len as usize] = spot;
        *self.len += 1;
    }

    /// Each entry's place, and its first spot.
    fn entries(&self) -> impl Iterator<Item = (usize, LetterAt)> {
        let (spots, mut place) = (self.held(), 0);
        core::iter::from_fn(move || {
            let entry = (place, *spots.get(place)?);
            place += entry_len(entry.1);
            Some(entry)
        })
    }

    fn walk(&self, place: usize) -> &[LetterAt] {
        &self.spots[place + 1..place + entry_len(self.spots[place])]
    }

    /// Looks for the oldest move that the rack allows, and plays it with as many fillers as it has
    /// left. False if the steps ran out first.
    #[inline(never)]
    pub(super) fn play(
        &mut self,
        sketch: &mut Sketch<'_>,
        market: &mut Market,
        rack: &[u8; Tile::COUNT],
        cursor: &mut QueueCursor,
        play: &mut Option<Move>,
        steps: &mut u32,
    ) -> bool {
        let mut hand = Hand { rack: *rack, placements: ArrayVec::new() };
        loop {
            let (place, or_blank) = (usize::from(cursor.place), cursor.or_blank);
            if let Some(&head) = self.held().get(place) {
                if head.is_marked() && (or_blank || rack[sketch.cell(head.node()).index()] > 0) {
                    steps.spend(2 * entry_len(head));
                    if self.try_move(sketch, place, &mut hand, *rack, or_blank).is_some() {
                        steps.spend(market.backlog as usize + self.held().len() / 8);
                        *play = self.make_move(sketch, market, place, &mut hand);
                        return true;
                    }
                }
                cursor.place += entry_len(head) as u16;
            } else if !or_blank && rack[Tile::BLANK.index()] > 0 {
                *cursor = QueueCursor { place: 0, or_blank: true };
            } else {
                return true;
            }
            steps.spend(1);
            if *steps == 0 {
                return false;
            }
        }
    }

    /// Adds fillers to `hand`, which holds the tiles of the move at `place`, and places them all.
    fn make_move(
        &mut self,
        sketch: &mut Sketch<'_>,
        market: &mut Market,
        place: usize,
        hand: &mut Hand,
    ) -> Option<Move> {
        for (_, filler) in self.entries().filter(|(_, spot)| !spot.is_marked()) {
            let cheap = sketch.score(filler.node(), filler.letter()) <= BLANK_FOR_AT_MOST;
            if (cheap || hand.rack[filler.letter()] > 0) && !hand.fills(filler.node()) {
                hand.place(filler, cheap);
            }
        }
        let walk = self.walk(place);
        let word =
            Word::from_letters(walk.iter().filter_map(|spot| Letter::from_index(spot.letter())));
        let nodes: ArrayVec<_, { Word::MAX_LEN }> = walk.iter().map(|spot| spot.node()).collect();
        for placement in &hand.placements {
            let letter = sketch.cell(placement.node()).index();
            let kind =
                if placement.tile() == Tile::BLANK { NodeKind::Blank } else { NodeKind::Tile };
            sketch.set(placement.node(), NodePlan::new(kind, letter));
            market.settle(letter);
        }
        self.drop_placed(sketch);
        Move::new(&hand.placements, &nodes, word.ok()?).ok()
    }

    /// Puts in `hand` the tiles that the move at `place` lacks, unless it has to wait.
    fn try_move(
        &self,
        sketch: &Sketch<'_>,
        place: usize,
        hand: &mut Hand,
        rack: [u8; Tile::COUNT],
        or_blank: bool,
    ) -> Option<()> {
        let trigger = self.spots[place].node();
        let waits = |spot: &LetterAt| {
            sketch.cell(spot.node()).is(NodeKind::Trigger) && spot.node() != trigger
        };
        if self.walk(place).iter().any(waits) {
            return None;
        }
        hand.rack = rack;
        hand.placements.clear();
        for &spot in self.walk(place) {
            if !sketch.cell(spot.node()).is_at_most(NodeKind::Blank) && !hand.fills(spot.node()) {
                hand.place(spot, or_blank)?;
            }
        }
        Some(())
    }

    /// Removes the entries whose tile is on the board.
    fn drop_placed(&mut self, sketch: &Sketch<'_>) {
        let (mut place, mut run, mut kept) = (0, 0, 0);
        while let Some(&head) = self.held().get(place) {
            let next = place + entry_len(head);
            if sketch.cell(head.node()).is_at_most(NodeKind::Blank) {
                self.spots.copy_within(run..place, kept);
                (kept, run) = (kept + place - run, next);
            }
            place = next;
        }
        self.spots.copy_within(run..place, kept);
        *self.len = (kept + place - run) as u32;
    }

    /// Gives up all plans. Their words stay marked as played.
    pub(super) fn abandon(&mut self, sketch: &mut Sketch<'_>, market: &mut Market) {
        for (_, head) in self.entries() {
            market.settle(sketch.cell(head.node()).index());
            sketch.set(head.node(), NodePlan::FREE);
        }
        *self.len = 0;
    }
}

const fn entry_len(head: LetterAt) -> usize {
    if head.is_marked() { head.letter() + 2 } else { 1 }
}
