//! Refutes a class without trying its guesses in every order.
//!
//! Let the master give each guess its commonest answer. A guess then removes a fixed
//! set of words, whenever it is made. All guesses but the last two must remove so many
//! that one more can tell the rest apart, and that is a question about sets, not orders.

use core::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};
use wide::u8x16;

use super::class::Slot;
use super::meter::Meter;
use super::tally::{MAX_ANSWERS, STEPS_PER_MEMBER, Tally};
use crate::guess_word::WordList;
use crate::guess_word::block::LANES;

/// The largest class that can be tested: one bit for each member.
pub const MAX_COVER_MEMBERS: u16 = 128;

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

/// The slice's own `swap` would bring `memmove` into the firmware, which is over a kilobyte.
#[inline]
const fn swap(sets: &mut [Set], one: usize, other: usize) {
    let (Set([a, b]), Set([c, d])) = (sets[one], sets[other]);
    (sets[one], sets[other]) = (Set([c, d]), Set([a, b]));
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

/// What is due. `next` is how far a pass over the members or the guesses has come.
#[derive(Clone, Copy, Debug)]
enum CoverStage {
    /// Finds the commonest answers to a block of guesses.
    Tally { block: u16 },
    /// Works out what each of them removes.
    Remove { block: u16 },
    /// Begins on the level that the last pick led to.
    Visit,
    /// Looks for a guess that gives each word left an answer of its own.
    TellApart { block: u16 },
    /// Counts what each guess would gain.
    Weigh,
    /// Adds up the greatest gains: `counted` of them, all above `gain`, come to `sum`.
    Sum { most: u8, gain: u8, counted: u16, sum: u32 },
    /// Moves to the front the guesses that gain `least` or more, and notes one that gains `most`.
    Keep { most: u8, least: u8, kept: u16, greatest: u16 },
    /// Drops the last pick for good, so that no set is met in two orders. With it go the
    /// guesses that remove only what it did, since they would fail as well.
    TakeBack { kept: u16 },
}

/// A test in progress.
#[derive(Clone, Copy, Debug)]
pub struct CoverState {
    stage: CoverStage,
    next: u16,
    picked: u16,
    picks: u16,
    /// The most members that one guess tells apart.
    slack: u16,
    /// How many more members the picks to come must remove.
    need: u32,
}

impl CoverState {
    /// A test of whether a class can be won with three or more guesses left.
    pub const fn new(guesses_left: u16) -> Self {
        let (stage, picks) = (CoverStage::Tally { block: 0 }, guesses_left - 2);
        Self { stage, next: 0, picked: 0, picks, slack: 0, need: 0 }
    }

    const fn picks_left(&self) -> u16 {
        self.picks - self.picked
    }
}

/// The next stage, or the end of the test.
type Next = ControlFlow<Finding, CoverStage>;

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
    /// Goes on until the test or the steps are at an end.
    #[inline(never)]
    pub fn advance(&mut self, meter: &mut Meter) -> Option<Finding> {
        let mut stage = self.state.stage;
        while meter.has_steps() {
            let next = match stage {
                CoverStage::Tally { block } => Continue(self.tally_block(block, meter)),
                CoverStage::Remove { block } => Continue(self.find_removals(block, meter)),
                CoverStage::Visit => self.visit(meter),
                CoverStage::TellApart { block } => self.tell_apart(block, meter),
                CoverStage::Weigh => Continue(self.weigh(meter)),
                CoverStage::Sum { most, gain, counted, sum } => {
                    self.sum(most, gain, counted, sum, meter)
                }
                CoverStage::Keep { most, least, kept, greatest } => {
                    self.keep_useful(most, least, kept.into(), greatest.into(), meter)
                }
                CoverStage::TakeBack { kept } => Continue(self.drop_dominated(kept.into(), meter)),
            };
            stage = match next {
                Continue(stage) => stage,
                Break(finding) => return Some(finding),
            };
        }
        self.state.stage = stage;
        None
    }

    fn level(&self) -> Level {
        self.levels[usize::from(self.state.picked)]
    }

    /// Whether the pass over so many items is at its end. The next one then starts from 0.
    fn ends_pass(&mut self, items: usize) -> bool {
        let is_at_end = usize::from(self.state.next) == items;
        if is_at_end {
            self.state.next = 0;
        }
        is_at_end
    }

    fn tally_block(&mut self, block: u16, meter: &mut Meter) -> CoverStage {
        let guesses = (self.list, block.into());
        let is_whole = self.tally.count(guesses, self.members, &mut self.state.next, meter);
        if is_whole { CoverStage::Remove { block } } else { CoverStage::Tally { block } }
    }

    fn find_removals(&mut self, block: u16, meter: &mut Meter) -> CoverStage {
        let (largest, mut commonest) = (self.tally.largest(), [0; LANES]);
        for lane in 0..LANES {
            let sizes = self.tally.sizes().iter().map(|sizes| sizes[lane]);
            commonest[lane] =
                sizes.clone().position(|size| size == largest[lane]).unwrap_or(0) as u8;
            self.state.slack = self.state.slack.max(sizes.filter(|&size| size > 0).count() as u16);
        }

        let first = usize::from(block) * LANES;
        let end = self.removals.len().min(first + LANES);
        let removals = &mut self.removals[first..end];
        if self.state.next == 0 {
            removals.fill(Set::zeroed());
        }
        for member in meter.afford(&mut self.state.next, self.members.len(), STEPS_PER_MEMBER) {
            let letters = self.list.spell(self.members[member].word);
            let matches = self.list.block_matches(block.into(), letters);
            let mut lanes = matches.simd_ne(u8x16::from_array(commonest)).to_bitmask();
            while let Some(removal) = removals.get_mut(lanes.trailing_zeros() as usize) {
                removal.insert(member);
                lanes &= lanes - 1;
            }
        }
        if !self.ends_pass(self.members.len()) {
            return CoverStage::Remove { block };
        }
        meter.spend(3 * STEPS_PER_MEMBER);
        self.levels[0] = Level { rest: Set::first(self.members.len()), guesses: end as u64 };
        if end < self.removals.len() {
            CoverStage::Tally { block: block + 1 }
        } else {
            CoverStage::Visit
        }
    }

    fn visit(&mut self, meter: &mut Meter) -> Next {
        meter.spend(16);
        self.state.need = self.level().rest.len().saturating_sub(self.state.slack.into());
        match (self.state.need, self.state.picks_left()) {
            (0, 0) => Continue(CoverStage::TellApart { block: 0 }),
            (0, _) => Break(Finding::Plausible),
            (_, 0) => self.take_back(),
            _ => Continue(CoverStage::Weigh),
        }
    }

    fn tell_apart(&mut self, mut block: u16, meter: &mut Meter) -> Next {
        let rest = self.level().rest;
        let members = self.members.iter().enumerate().filter(|&(member, _)| rest.contains(member));
        let members: ArrayVec<Slot, MAX_ANSWERS> = members.map(|(_, &slot)| slot).collect();
        while meter.has_steps()
            && self.tally.count((self.list, block.into()), &members, &mut self.state.next, meter)
        {
            block += 1;
            if self.tally.largest().iter().any(|&largest| largest <= 1) {
                return Break(Finding::Plausible);
            } else if usize::from(block) == self.list.block_count() {
                return self.take_back();
            }
        }
        Continue(CoverStage::TellApart { block })
    }

    fn weigh(&mut self, meter: &mut Meter) -> CoverStage {
        let Level { rest, guesses } = self.level();
        let stretch = meter.afford(&mut self.state.next, guesses as usize, 3);
        for (gain, removal) in self.gains[stretch.clone()].iter_mut().zip(&self.removals[stretch]) {
            *gain = removal.and(rest).len() as u8;
        }
        if !self.ends_pass(guesses as usize) {
            return CoverStage::Weigh;
        }
        let most = self.gains[..guesses as usize].iter().copied().fold(0, u8::max);
        CoverStage::Sum { most, gain: most, counted: 0, sum: 0 }
    }

    /// Finds the least that a guess must gain to be among picks that remove enough.
    fn sum(
        &mut self,
        most: u8,
        mut gain: u8,
        mut counted: u16,
        mut sum: u32,
        meter: &mut Meter,
    ) -> Next {
        let (gains, picks) =
            (&self.gains[..self.level().guesses as usize], self.state.picks_left());
        while gain > 0 {
            if !meter.has_steps() {
                return Continue(CoverStage::Sum { most, gain, counted, sum });
            }
            meter.spend(gains.len() as u32 / 8);
            let equals = gains.iter().map(|&other| u16::from(other == gain)).sum::<u16>();
            let taken = equals.min(picks - counted);
            (sum, counted) = (sum + u32::from(taken) * u32::from(gain), counted + taken);
            if counted == picks {
                break;
            }
            gain -= 1;
        }
        if sum < self.state.need {
            return self.take_back();
        }
        let least = self.state.need.saturating_sub(sum - u32::from(gain)).max(1) as u8;
        Continue(CoverStage::Keep { most, least, kept: 0, greatest: 0 })
    }

    /// Ends by picking the guess that removes most.
    fn keep_useful(
        &mut self,
        most: u8,
        least: u8,
        mut kept: usize,
        mut greatest: usize,
        meter: &mut Meter,
    ) -> Next {
        let (Level { rest, guesses }, picked) = (self.level(), usize::from(self.state.picked));
        for at in meter.afford(&mut self.state.next, guesses as usize, 1) {
            let gain = self.gains[at];
            swap(self.removals, kept, at);
            greatest = if gain == most { kept } else { greatest };
            kept += usize::from(gain >= least);
        }
        if !self.ends_pass(guesses as usize) {
            let (kept, greatest) = (kept as u16, greatest as u16);
            return Continue(CoverStage::Keep { most, least, kept, greatest });
        } else if picked + 1 == self.levels.len() {
            return Break(Finding::TooDeep);
        }
        let others = kept - 1;
        swap(self.removals, greatest, others);
        let (rest, guesses) = (rest.without(self.removals[others]), others as u64);
        self.levels[picked].guesses = guesses;
        self.levels[picked + 1] = Level { rest, guesses };
        self.state.picked += 1;
        Continue(CoverStage::Visit)
    }

    fn take_back(&mut self) -> Next {
        let Some(picked) = self.state.picked.checked_sub(1) else { return Break(Finding::Refuted) };
        self.state.picked = picked;
        Continue(CoverStage::TakeBack { kept: 0 })
    }

    fn drop_dominated(&mut self, mut kept: usize, meter: &mut Meter) -> CoverStage {
        let (picked, guesses) = (usize::from(self.state.picked), self.level().guesses as usize);
        let missed = self.levels[picked + 1].rest;
        for at in meter.afford(&mut self.state.next, guesses, 1) {
            let adds_something = self.removals[at].and(missed).0 != [0; 2];
            swap(self.removals, kept, at);
            kept += usize::from(adds_something);
        }
        if !self.ends_pass(guesses) {
            return CoverStage::TakeBack { kept: kept as u16 };
        }
        self.levels[picked].guesses = kept as u64;
        CoverStage::Visit
    }
}
