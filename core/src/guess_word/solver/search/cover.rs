//! Refutes a class without trying its guesses in every order.
//!
//! Let the master give each guess its commonest answer. A guess then removes a fixed
//! set of words, whenever it is made. All guesses but the last two must remove so many
//! that one more can tell the rest apart, and that is a question about sets, not orders.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};
use wide::u8x16;

use crate::guess_word::WordList;
use crate::guess_word::list::LANES;
use crate::guess_word::solver::class::Slot;
use crate::guess_word::solver::ranking::STRIDE;
use crate::guess_word::solver::tally::{MAX_ANSWERS, Tally};

/// The largest class that can be tested: one bit for each member.
pub const MAX_MEMBERS: u16 = 128;

/// Some members of the class.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Set([u64; 2]);

impl Set {
    fn first(members: usize) -> Self {
        let bits = |count: usize| u64::MAX.checked_shr(64 - count.min(64) as u32).unwrap_or(0);
        Self([bits(members), bits(members.saturating_sub(64))])
    }

    fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    fn contains(self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    const fn len(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones()
    }

    const fn and(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }

    const fn without(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }
}

/// The test after some picks.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Level {
    /// The members that no pick has removed.
    rest: Set,
    /// The guesses still to choose from are the first so many.
    guesses: u64,
}

/// A test in progress.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct CoverState {
    picked: u16,
    picks: u16,
    /// The most members that one guess tells apart.
    slack: u16,
    next_block: u16,
}

impl CoverState {
    /// A test of whether a class can be won with three or more guesses left.
    pub const fn new(guesses_left: u16) -> Self {
        Self { picked: 0, picks: guesses_left - 2, slack: 0, next_block: 0 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    /// Some secret is lost, whatever the plan.
    Refuted,
    /// A full search must decide.
    Plausible,
    /// The test ran out of levels, and a full search would run out of frames.
    TooDeep,
}

pub struct Cover<'a, 'm> {
    pub list: &'a WordList<'a>,
    pub members: &'a [Slot],
    pub state: &'a mut CoverState,
    pub tally: &'a mut Tally<'m>,
    pub levels: &'a mut [Level],
    /// What each guess removes.
    pub removals: &'a mut [Set],
    /// How much of that is still there.
    pub gains: &'a mut [u8],
}

impl Cover<'_, '_> {
    /// Goes one stride further, and returns the steps taken.
    pub fn advance(&mut self) -> (u32, Option<Finding>) {
        let mut steps = 0;
        while steps < STRIDE {
            if usize::from(self.state.next_block) < self.list.block_count() {
                steps += self.add_block();
            } else if let Some(finding) = self.visit(&mut steps) {
                return (steps, Some(finding));
            }
        }
        (steps, None)
    }

    /// Works out what the next sixteen guesses remove.
    fn add_block(&mut self) -> u32 {
        let (block, tally) = (usize::from(self.state.next_block), &mut *self.tally);
        let steps = tally.count(self.list, block, self.members);
        let (largest, mut commonest) = (tally.largest(), [0; LANES]);
        for lane in 0..LANES {
            let sizes = tally.sizes().iter().map(|sizes| sizes[lane]);
            commonest[lane] =
                sizes.clone().position(|size| size == largest[lane]).unwrap_or(0) as u8;
            self.state.slack = self.state.slack.max(sizes.filter(|&size| size > 0).count() as u16);
        }

        let first = block * LANES;
        let end = self.removals.len().min(first + LANES);
        let removals = &mut self.removals[first..end];
        removals.fill(Set::zeroed());
        for (member, slot) in self.members.iter().enumerate() {
            let matches = self.list.block_matches(block, self.list.spell(slot.word));
            let mut lanes = matches.simd_ne(u8x16::from_array(commonest)).to_bitmask();
            while let Some(removal) = removals.get_mut(lanes.trailing_zeros() as usize) {
                removal.insert(member);
                lanes &= lanes - 1;
            }
        }
        self.levels[0] = Level { rest: Set::first(self.members.len()), guesses: end as u64 };
        self.state.next_block += 1;
        2 * steps
    }

    /// Picks the guess that removes most, or takes back the last pick if no choice will do.
    fn visit(&mut self, steps: &mut u32) -> Option<Finding> {
        let picked = usize::from(self.state.picked);
        let Level { rest, guesses } = self.levels[picked];
        let picks_left = u32::from(self.state.picks - self.state.picked);
        let need = rest.len().saturating_sub(self.state.slack.into());
        *steps += 4 * guesses as u32 + 16;

        if need == 0 && (picks_left > 0 || self.can_tell_apart(rest, steps)) {
            return Some(Finding::Plausible);
        }
        let useful = self.keep_useful(guesses as usize, rest, picks_left, need);
        let Some(others) = useful.checked_sub(1) else {
            return self.take_back();
        };
        if picked + 1 == self.levels.len() {
            return Some(Finding::TooDeep);
        }
        let guesses = others as u64;
        self.levels[picked].guesses = guesses;
        self.levels[picked + 1] = Level { rest: rest.without(self.removals[others]), guesses };
        self.state.picked += 1;
        None
    }

    /// Drops the last pick for good, so that no set is met in two orders. With it go the
    /// guesses that remove only what it did, since they would fail as well.
    fn take_back(&mut self) -> Option<Finding> {
        let Some(picked) = self.state.picked.checked_sub(1) else { return Some(Finding::Refuted) };
        let missed = self.levels[usize::from(picked) + 1].rest;
        let level = &mut self.levels[usize::from(picked)];
        let mut kept = 0;
        for at in 0..level.guesses as usize {
            let adds_something = self.removals[at].and(missed).0 != [0; 2];
            self.removals.swap(kept, at);
            kept += usize::from(adds_something);
        }
        (level.guesses, self.state.picked) = (kept as u64, picked);
        None
    }

    /// Moves to the front the guesses that can be among `picks` that remove `need` of `rest`.
    ///
    /// Returns their number. The last of them removes most.
    fn keep_useful(&mut self, guesses: usize, rest: Set, picks: u32, need: u32) -> usize {
        if picks == 0 {
            return 0;
        }
        let (removals, gains) = (&mut self.removals[..guesses], &mut self.gains[..guesses]);
        for (gain, removal) in gains.iter_mut().zip(&*removals) {
            *gain = removal.and(rest).len() as u8;
        }
        let most = gains.iter().copied().fold(0, u8::max);
        let (from_others, last_gain) = greatest_gains(gains, most, picks);
        if from_others + last_gain < need {
            return 0;
        }
        let least = need.saturating_sub(from_others).max(1) as u8;
        let (mut useful, mut greatest) = (0, 0);
        for (at, &gain) in gains.iter().enumerate() {
            removals.swap(useful, at);
            greatest = if gain == most { useful } else { greatest };
            useful += usize::from(gain >= least);
        }
        removals.swap(greatest, useful - 1);
        useful
    }

    /// Whether some guess gives each word of `rest` an answer of its own.
    fn can_tell_apart(&mut self, rest: Set, steps: &mut u32) -> bool {
        let members = self.members.iter().enumerate().filter(|&(member, _)| rest.contains(member));
        let members: ArrayVec<Slot, MAX_ANSWERS> = members.map(|(_, &slot)| slot).collect();
        (0..self.list.block_count()).any(|block| {
            *steps += self.tally.count(self.list, block, &members);
            self.tally.largest().iter().any(|&largest| largest <= 1)
        })
    }
}

/// Of the `count` greatest gains, the sum of all but the last, and the last.
fn greatest_gains(gains: &[u8], most: u8, count: u32) -> (u32, u32) {
    let (mut sum, mut counted) = (0, 0);
    for gain in (1..=most).rev() {
        let equals = gains.iter().map(|&other| u16::from(other == gain)).sum::<u16>();
        let taken = u32::from(equals).min(count - counted);
        (sum, counted) = (sum + taken * u32::from(gain), counted + taken);
        if counted == count {
            return (sum - u32::from(gain), gain.into());
        }
    }
    (sum, 0)
}
