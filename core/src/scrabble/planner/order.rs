//! The best order for a run of new tiles, given the words that pass through them.
//!
//! Whichever tile of a stretch goes last completes one word within the stretch, and
//! splits the rest into two stretches that no other word can join.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::index::Stem;
use super::letters::{LONGEST, members};

/// A word that can be spelt once some of the new tiles are down.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Find {
    pub word: Stem,
    /// The site of the stem's last letter.
    pub end: u32,
    /// Its score less its price.
    pub gain: i16,
    /// The set of new tiles on its walk.
    pub tiles: u16,
}

/// A new tile, and the find that it completes, both by their place in the caller's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    pub tile: u8,
    pub find: Option<u8>,
}

/// The best way to finish a stretch.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Finish {
    gain: i16,
    last: u8,
    find: u8,
}

const NO_FIND: u8 = u8::MAX;

/// Working space: a [`Finish`] for each stretch, by its start and its end.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Orderer([[Finish; LONGEST + 1]; LONGEST + 1]);

impl Orderer {
    /// The most that `count` tiles can gain from under 255 `finds`, which are of distinct
    /// words and sorted best first.
    pub(super) fn solve(&mut self, count: usize, finds: &[Find]) -> i32 {
        for start in (0..=count).rev() {
            self.0[start][start].gain = 0;
            for end in start + 1..=count {
                self.0[start][end] = self.finish(start, end, finds);
            }
        }
        self.0[0][count].gain.into()
    }

    fn finish(&self, start: usize, end: usize, finds: &[Find]) -> Finish {
        let rest = |last: u8| {
            self.0[start][usize::from(last)].gain + self.0[usize::from(last) + 1][end].gain
        };
        let stretch = (1_u32 << end) - (1 << start);
        // With no word across the stretch, a tile at one of its ends can go last.
        let idle =
            if rest(start as u8) > rest(end as u8 - 1) { start as u8 } else { end as u8 - 1 };
        let mut best = Finish { gain: rest(idle), last: idle, find: NO_FIND };
        let mut unmatched = stretch;
        for (find, place) in finds.iter().zip(0..) {
            let tiles = u32::from(find.tiles);
            if tiles & !stretch == 0 {
                for last in members(tiles & unmatched) {
                    let gain = rest(last) + find.gain;
                    if gain > best.gain {
                        best = Finish { gain, last, find: place };
                    }
                }
                unmatched &= !tiles;
            }
        }
        for last in members(unmatched) {
            if rest(last) > best.gain {
                best = Finish { gain: rest(last), last, find: NO_FIND };
            }
        }
        best
    }

    /// The order that the last [`Self::solve`] found.
    pub(super) fn turns(&self, count: usize) -> ArrayVec<Turn, LONGEST> {
        let mut turns = ArrayVec::new();
        let mut stretches = ArrayVec::<(u8, u8), { LONGEST + 1 }>::new();
        stretches.push((0, count as u8));
        while let Some((start, end)) = stretches.pop() {
            if start < end {
                let Finish { last, find, .. } = self.0[usize::from(start)][usize::from(end)];
                turns.push(Turn { tile: last, find: (find != NO_FIND).then_some(find) });
                stretches.extend([(start, last), (last + 1, end)]);
            }
        }
        turns.reverse();
        turns
    }
}
