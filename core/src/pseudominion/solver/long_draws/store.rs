//! The memory that grows: linked lists of routes, in the making or kept as bursts.

use bytemuck::{Pod, Zeroable};

use super::summary::{CostlyCard, Spot, SummarySize};
use crate::arena::carved;
use crate::pseudominion::MAX_CARDS_WITH_LONG_DRAWS;

/// A place in the store. Place 0 is never used, and ends a list.
pub(super) type Link = u32;
pub(super) const END: Link = 0;

/// The best known way to a spot.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Route {
    pub next: Link,
    /// The score of the chosen cards.
    pub score: u32,
    pub spot: Spot,
    /// A bit for each card of the deal.
    chosen: [u16; MAX_CARDS_WITH_LONG_DRAWS.div_ceil(16)],
}

impl Route {
    /// At `spot`, with no card chosen.
    pub fn at(spot: Spot) -> Self {
        Self { spot, ..Self::zeroed() }
    }

    /// With `card` played as well, which leads to `spot`.
    pub fn with(mut self, card: CostlyCard, spot: Spot) -> Self {
        self.chosen[usize::from(card.index / 16)] |= 1 << (card.index % 16);
        Self { score: self.score + u32::from(card.score), spot, ..self }
    }

    /// Followed by `sequel`.
    pub fn then(&self, sequel: &Self) -> Self {
        let chosen = core::array::from_fn(|word| self.chosen[word] | sequel.chosen[word]);
        Self { score: self.score + sequel.score, chosen, ..*sequel }
    }

    pub fn has_chosen(&self, index: u16) -> bool {
        self.chosen[usize::from(index / 16)] >> (index % 16) & 1 == 1
    }
}

/// A finished burst, in the place of a route.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Burst {
    /// Another burst from the same spot.
    next: Link,
    routes: Link,
    /// What the card draws that starts it.
    draws: u32,
    unused: [u32; 2],
}

/// What is known of one spot. All zeros is nothing.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Entry {
    bursts: Link,
    /// Its route in the list with this number.
    route: Link,
    list: u32,
}

/// All of a [`Store`] that is not in its memory.
#[derive(Default)]
pub(super) struct Fill {
    /// The last place that has been used.
    pub last: Link,
    /// The places that were given back.
    free: Link,
    /// The list that takes offers, and its number.
    pub open: Link,
    number: u32,
}

/// No place is left.
pub(super) struct Full;

carved! {
    pub(super) struct Store<'m>(size: SummarySize, places: usize; fill: &'m mut Fill) {
        size: SummarySize = init(size),
        pub fill: &'m mut Fill = init(fill),
        pub entries: &'m mut [Entry] = take(size.spots()),
        pub routes: &'m mut [Route] = take(places),
    }
}

impl Store<'_> {
    pub fn add(&mut self, route: Route) -> Result<Link, Full> {
        let at = if self.fill.free == END { self.fill.last + 1 } else { self.fill.free };
        let before = core::mem::replace(self.routes.get_mut(at as usize).ok_or(Full)?, route);
        match self.fill.free {
            END => self.fill.last = at,
            _ => self.fill.free = before.next,
        }
        Ok(at)
    }

    pub fn remove(&mut self, at: Link) {
        self.routes[at as usize].next = core::mem::replace(&mut self.fill.free, at);
    }

    /// Begins an empty list that takes offers.
    pub fn open_list(&mut self) {
        (self.fill.open, self.fill.number) = (END, self.fill.number + 1);
    }

    /// Puts a route in the open list, unless that scores as much with as many plays or one fewer.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "the search spends most of its time here")]
    pub fn offer(&mut self, route: Route) -> Result<(), Full> {
        let index = self.size.index(route.spot);
        let known = |entry: Entry| (entry.list == self.fill.number).then_some(entry.route as usize);
        let is_as_good = |at: usize| self.routes[at].score >= route.score;
        match known(self.entries[index]) {
            Some(at) if is_as_good(at) => {}
            _ if route.spot.plays > 0 && known(self.entries[index - 1]).is_some_and(is_as_good) => {
            }
            Some(at) => self.routes[at] = Route { next: self.routes[at].next, ..route },
            None => {
                self.fill.open = self.add(Route { next: self.fill.open, ..route })?;
                let entry = &mut self.entries[index];
                (entry.route, entry.list) = (self.fill.open, self.fill.number);
            }
        }
        Ok(())
    }

    /// The routes of the burst that a card with these draws starts at `spot`, if it is kept.
    #[inline]
    pub fn burst(&self, spot: Spot, draws: u8) -> Option<Link> {
        let read = |at: Link| (at != END).then(|| bytemuck::cast(self.routes[at as usize]));
        let newest = read(self.entries[self.size.index(spot)].bursts);
        let mut bursts = core::iter::successors(newest, |burst: &Burst| read(burst.next));
        bursts.find(|burst| burst.draws == draws.into()).map(|burst| burst.routes)
    }

    pub fn keep_burst(&mut self, spot: Spot, draws: u8, routes: Link) -> Result<(), Full> {
        let index = self.size.index(spot);
        let next = self.entries[index].bursts;
        let burst = Burst { next, routes, draws: draws.into(), unused: [0; 2] };
        self.entries[index].bursts = self.add(bytemuck::cast(burst))?;
        Ok(())
    }
}
