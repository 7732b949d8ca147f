//! Refutes a class without trying its guesses in every order.
//!
//! Let the master give each guess its commonest answer. A guess then removes a fixed
//! set of words, whenever it is made. All guesses but the last two must remove so many
//! that one more can tell the rest apart, and that is a question about sets, not orders.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};
use wide::u8x16;

use super::class::Slot;
use super::meter::Meter;
use super::tally::{MAX_ANSWERS, STEPS_PER_MEMBER, Tally};
use crate::arena::carved;
use crate::bits::ones;
use crate::guess_word::block::LANES;
use crate::guess_word::list::WordList;

/// The largest class that can be tested: one bit for each member.
pub const MAX_COVER_MEMBERS: u16 = 128;
/// The longest list that has the test. A pass over its guesses cannot pause.
pub const MAX_COVER_WORDS: usize = 512;

/// Some members of the class.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed(8))]
struct Set(u128);

/// The test after some picks.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Level {
    /// The members that no pick has removed.
    rest: Set,
    /// The guesses still to choose from are the first so many.
    choices: u64,
}

/// How far a test has come.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Cursor {
    /// The blocks of guesses that are tallied, and those whose removals are known.
    tallied: u16,
    measured: u16,
    /// How far a pass over the members has come.
    next: u16,
    /// The most members that one guess tells apart.
    slack: u16,
    picked: u16,
    picks: u16,
    /// After the last pick, the blocks of guesses that have failed to tell the rest apart.
    blocks: u16,
}

pub enum Finding {
    /// Some secret is lost, whatever the plan.
    Refuted,
    /// A full search must decide.
    Plausible,
    /// The test ran out of levels, and a full search would run out of frames.
    TooDeep,
}

carved! {
    pub(super) struct Cover<'a>(words: usize, depth: usize) {
        at: &'a mut Cursor = take_one(),
        levels: &'a mut [Level] = take(depth),
        /// What each guess removes, and how much of that is still there.
        removals: &'a mut [Set] = take(words),
        gains: &'a mut [u8] = take(words),
    }
}

impl Cover<'_> {
    /// Begins to test whether a class can be won with three or more guesses left.
    pub fn start(&mut self, members: u16, guesses_left: u16) {
        *self.at = Cursor { picks: guesses_left - 2, ..Cursor::zeroed() };
        let all = Set(u128::MAX >> (MAX_COVER_MEMBERS - members));
        self.levels[0] = Level { rest: all, choices: self.removals.len() as u64 };
    }

    /// Goes on until the test or the steps are at an end.
    #[inline(never)]
    pub fn advance(
        &mut self,
        list: &WordList<'_>,
        members: &[Slot],
        tally: &mut Tally<'_>,
        meter: &mut Meter,
    ) -> Option<Finding> {
        while usize::from(self.at.measured) < list.block_count() && meter.has_steps() {
            let Cursor { tallied, measured, next, .. } = &mut *self.at;
            if tallied > measured {
                self.find_removals(list, members, tally, meter);
            } else {
                *tallied +=
                    u16::from(tally.count((list, (*measured).into()), members, next, meter));
            }
        }
        while meter.has_steps() {
            let Level { rest: Set(rest), choices } = self.levels[usize::from(self.at.picked)];
            // How many more members the picks to come must remove.
            let need = (rest.count_ones() as u16).saturating_sub(self.at.slack);
            let finding = match (need, self.at.picks - self.at.picked) {
                (0, 0) if usize::from(self.at.blocks) < list.block_count() => {
                    self.tell_apart(rest, list, members, tally, meter)
                }
                (_, 0) => self.take_back(),
                (0, _) => Some(Finding::Plausible),
                (_, picks) => self.pick(need, picks),
            };
            meter.spend(if self.at.next == 0 { 16 + 2 * choices as u32 } else { 0 });
            if finding.is_some() {
                return finding;
            }
        }
        None
    }

    /// Works out what each guess removes, of the block that was just tallied.
    fn find_removals(
        &mut self,
        list: &WordList<'_>,
        members: &[Slot],
        tally: &Tally<'_>,
        meter: &mut Meter,
    ) {
        let (largest, mut commonest) = (tally.largest(), [0; LANES]);
        for lane in 0..LANES {
            let sizes = tally.sizes.iter().map(|sizes| sizes[lane]);
            commonest[lane] =
                sizes.clone().position(|size| size == largest[lane]).unwrap_or(0) as u8;
            self.at.slack = self.at.slack.max(sizes.filter(|&size| size > 0).count() as u16);
        }
        let block = usize::from(self.at.measured);
        let removals = &mut self.removals[block * LANES..];
        if self.at.next == 0 {
            removals.iter_mut().take(LANES).for_each(|removal| *removal = Set(0));
        }
        for member in meter.afford(&mut self.at.next, members.len(), STEPS_PER_MEMBER) {
            let matches = list.block_matches(block, list.spell(members[member].word));
            for lane in ones(matches.simd_ne(u8x16::from_array(commonest)).to_bitmask()) {
                removals[lane].0 |= 1 << member;
            }
        }
        if usize::from(self.at.next) == members.len() {
            (self.at.measured, self.at.next) = (self.at.measured + 1, 0);
            meter.spend(3 * STEPS_PER_MEMBER);
        }
    }

    /// Looks in the next block for a guess that gives each of the `rest` an answer of its own.
    fn tell_apart(
        &mut self,
        mut rest: u128,
        list: &WordList<'_>,
        members: &[Slot],
        tally: &mut Tally<'_>,
        meter: &mut Meter,
    ) -> Option<Finding> {
        let mut left = ArrayVec::<Slot, MAX_ANSWERS>::new();
        while rest != 0 {
            left.push(members[rest.trailing_zeros() as usize]);
            rest &= rest - 1;
        }
        let is_whole = tally.count((list, self.at.blocks.into()), &left, &mut self.at.next, meter);
        self.at.blocks += u16::from(is_whole);
        (is_whole && tally.largest().iter().any(|&size| size <= 1)).then_some(Finding::Plausible)
    }

    /// Drops the guesses that cannot be among `picks` which remove enough, and picks the best.
    fn pick(&mut self, need: u16, picks: u16) -> Option<Finding> {
        let picked = usize::from(self.at.picked);
        let Level { rest: Set(rest), choices } = self.levels[picked];
        let (removals, gains) =
            (&mut self.removals[..choices as usize], &mut self.gains[..choices as usize]);
        for (gain, removal) in gains.iter_mut().zip(&*removals) {
            *gain = (removal.0 & rest).count_ones() as u8;
        }
        let most = gains.iter().copied().fold(0, u8::max);
        let (sum, cutoff) = sum_greatest(gains, most, picks);
        if sum < need {
            return self.take_back();
        } else if picked + 1 == self.levels.len() {
            return Some(Finding::TooDeep);
        }
        let least = need.saturating_sub(sum - cutoff).max(1) as u8;
        let greatest = gains.iter().position(|&gain| gain == most).unwrap_or(0);
        let Set(removed) = removals[greatest];
        gains[greatest] = 0;
        let others = keep(removals, |at, _| gains[at] >= least);
        let rest = Set(rest & !removed);
        self.levels[picked].choices = others as u64;
        self.levels[picked + 1] = Level { rest, choices: others as u64 };
        self.at.picked += 1;
        None
    }

    /// Drops the last pick for good, so that no set is met in two orders. With it go the
    /// guesses that remove only what it did, since they would fail as well.
    fn take_back(&mut self) -> Option<Finding> {
        let Some(picked) = self.at.picked.checked_sub(1) else { return Some(Finding::Refuted) };
        (self.at.picked, self.at.blocks) = (picked, 0);
        let Set(missed) = self.levels[usize::from(picked) + 1].rest;
        let level = &mut self.levels[usize::from(picked)];
        let removals = &mut self.removals[..level.choices as usize];
        level.choices = keep(removals, |_, Set(removal)| removal & missed != 0) as u64;
        None
    }
}

/// The sum of the `count` greatest gains, and the least of those. None is above `most`.
fn sum_greatest(gains: &[u8], most: u8, mut count: u16) -> (u16, u16) {
    let mut with_gain = [0_u16; MAX_COVER_MEMBERS as usize];
    for &gain in gains {
        with_gain[usize::from(gain) % with_gain.len()] += 1;
    }
    let (mut sum, mut gain) = (0, u16::from(most) + 1);
    while count > 0 && gain > 0 {
        gain -= 1;
        let taken = with_gain[usize::from(gain)].min(count);
        (sum, count) = (sum + taken * gain, count - taken);
    }
    (sum, gain)
}

/// Moves to the front the sets that pass a test, which is told their places, and counts them.
fn keep(sets: &mut [Set], test: impl Fn(usize, Set) -> bool) -> usize {
    let mut kept = 0;
    for at in 0..sets.len() {
        // The slice's own `swap` would bring `memmove` into the firmware, which is over a kilobyte.
        let (Set(one), Set(other)) = (sets[at], sets[kept]);
        (sets[at], sets[kept]) = (Set(other), Set(one));
        kept += usize::from(test(at, Set(one)));
    }
    kept
}
