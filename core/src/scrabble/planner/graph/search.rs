//! Looks for the runs of tiles that gain most from one empty site.
//!
//! A beam search over pairs of a site and a stem, with one level for each new tile. Between
//! two new tiles, a walk may cross any filled sites, its own included.

use bytemuck::Zeroable;

use super::beam::{Beam, Link, Shortlist, Tip};
use super::brief::{Brief, Candidate, Exposure};
use super::room::Rooms;
use super::sides::Sides;
use super::trails::Trails;
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::scrabble::planner::Sizes;
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::index::{Entry, ROOTS};
use crate::scrabble::planner::letters::members;
use crate::scrabble::planner::trail::Trail;
use crate::scrabble::planner::tuning::weigh;

/// Bounds one search, which on a clique has countless walks to follow.
const MOST_STEPS: usize = 100_000;
/// Runs that share this many first tiles are too alike to play out both.
const FAMILY_TILES: usize = 6;
/// Outlooks assume the usual toll. A rank makes up the difference for this many tiles.
const TOLL_TILES: i32 = 3;
/// A bonus that keeps any tip out of the beam.
const DEAD_END: i32 = -1_000_000;

/// Working space for searches.
pub(super) struct Searcher<'m> {
    beam: Beam<'m>,
    pub rooms: Rooms<'m>,
}

impl<'m> Searcher<'m> {
    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        Rooms::footprint(Beam::footprint(before), sizes)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        Ok(Self { beam: Beam::carve(arena)?, rooms: Rooms::carve(arena, sizes)? })
    }

    /// Tells `found` of the best runs that begin at `site`, best first.
    pub(super) fn search(
        &mut self,
        draft: &mut Draft<'m>,
        trails: &Trails<'_>,
        site: u32,
        brief: Brief,
        mut found: impl FnMut(Candidate),
    ) {
        self.rooms.forget(brief.longest_run - 1);
        let mut search = Search {
            beam: &mut self.beam,
            rooms: &mut self.rooms,
            draft,
            brief,
            shortlist: Shortlist::new(brief.candidates, brief.least_gain),
            tiles: 0,
            sketched: 0,
            steps: 10,
        };
        search.open(trails, site);
        while !search.beam.is_empty() {
            search.advance();
        }
        for &(link, last_word) in search.shortlist.runs() {
            found(Candidate { run: search.beam.run(link), gain: link.gain, last_word });
        }
        search.draft.count_steps(search.steps);
    }
}

/// A filled site, as a place from which a run may go on.
#[derive(Clone, Copy)]
struct Spot {
    site: u32,
    horizon: usize,
    /// What the room beyond it adds to a tip's rank.
    bonus: i32,
}

struct Search<'a, 'm> {
    beam: &'a mut Beam<'m>,
    rooms: &'a mut Rooms<'m>,
    draft: &'a mut Draft<'m>,
    brief: Brief,
    shortlist: Shortlist,
    /// The tiles in the runs being gathered.
    tiles: usize,
    /// The letters of the run being extended, which its neighbours do not know of.
    sketched: u32,
    steps: usize,
}

impl Search<'_, '_> {
    /// Gathers the runs of one tile, from the most promising trails next to `site`.
    fn open(&mut self, trails: &Trails<'_>, site: u32) {
        let (tuning, map) = (&*self.draft.tuning, &self.draft.map);
        let room = self.rooms.at(map, site);
        let horizon = usize::from(room.depth).min(self.brief.longest_run - 1);
        let bonus = self.toll_relief(horizon + 1) + tuning.fork * i32::from(room.exits.min(3));
        let width = weigh(self.brief.width as i32 + 2, tuning.opening_width);
        self.beam.start(width as usize, self.opening_bar());
        let chunks = || map.neighbours(site).iter().flat_map(|&next| trails.at(next));
        chunks().flatten().for_each(|trail| self.draft.index.prefetch(trail.stem));
        for chunk in chunks() {
            self.steps += chunk.len();
            for &trail in chunk {
                let entry = self.draft.index.entry(trail.stem);
                // An outlook counts only on new tiles, but filled sites may complete the word.
                let rank = trail.promise(entry, horizon, tuning).max(tuning.opening_floor)
                    + bonus
                    + weigh(trail.score(), tuning.opening_score)
                    + weigh(entry.reach(), tuning.opening_reach);
                if rank > self.beam.cut() && entry.reach() > 0 {
                    self.beam.admit(rank, Tip { trail, ..Tip::zeroed() });
                    self.steps += 2;
                }
            }
        }

        let start = Link { site, parent: Link::NO_PARENT, ..Link::zeroed() };
        for nth in 0..self.close_level() {
            let (rank, _, opening) = self.beam.closed(nth);
            if rank < self.opening_bar() {
                break;
            }
            self.extend(start, opening.trail, &Sides::NONE);
        }
        let roots = if self.brief.from_scratch { self.draft.tuning.directions as usize } else { 0 };
        for trail in ROOTS.into_iter().take(roots).map(Trail::start) {
            let entry = self.draft.index.entry(trail.stem);
            if self.may_win(trail.promise(entry, horizon, self.draft.tuning) + bonus) {
                self.extend(start, trail, &Sides::NONE);
            }
        }
    }

    /// Extends each tip of the last level by one tile.
    fn advance(&mut self) {
        for nth in 0..self.close_level() {
            let (rank, parent, Tip { link, trail, head }) = self.beam.closed(nth);
            if !self.may_win(rank) {
                break;
            }
            self.sketched = 0;
            for placement in self.beam.tiles(link) {
                self.draft.map.sketch(placement.site, placement.tile);
                self.sketched |= 1 << placement.tile;
            }
            let sides = Sides::new(self.draft, self.rooms, &self.brief, head, trail);
            for next in 0..self.draft.map.neighbours(head).len() {
                let site = self.draft.map.neighbours(head)[next];
                if self.draft.map.site(site).is_empty() {
                    self.extend(Link { site, parent, ..link }, trail, &sides);
                }
            }
            self.beam.tiles(link).for_each(|placement| self.draft.map.erase(placement.site));
            self.steps += 2 + self.tiles / 2 + sides.steps();
        }
    }

    /// Returns the size of the level that it closes.
    fn close_level(&mut self) -> usize {
        self.tiles += 1;
        let len = self.beam.close(match self.tiles {
            tiles if tiles == self.brief.longest_run => 0,
            1 | 2 => weigh(self.brief.width as i32, self.draft.tuning.early_width) as usize,
            _ => self.brief.width,
        });
        let index = &self.draft.index;
        for nth in 0..len {
            index.prefetch_child(index.entry(self.beam.closed(nth).2.trail.stem), u32::MAX);
        }
        len
    }

    /// Tries each letter that can follow `trail` at `link`'s site.
    fn extend(&mut self, link: Link, trail: Trail, sides: &Sides) {
        let (here, spot) = (self.draft.map.site(link.site), self.spot(link.site));
        let around = self.draft.map.spelt_around(link.site);
        let exposure = Exposure::at(self.draft.tuning, here);
        let (beside, changes) = sides.beside(link.site);
        let base = link.gain + beside - self.brief.toll_at(self.draft, link.site);
        let (parent, sketched) = (self.draft.index.entry(trail.stem), self.sketched);
        self.steps += 2 + parent.next_letters().count_ones() as usize / 2;
        for (_, stem) in parent.children() {
            self.draft.index.prefetch_child(self.draft.index.entry(stem), around);
        }
        for (letter, stem) in parent.children() {
            if self.draft.prices.in_stock() >> letter & 1 == 0 {
                continue;
            }
            let gain = base + i32::from(changes[usize::from(letter)]) + exposure.of(letter)
                - self.draft.prices.letter(letter);
            let link = Link { letter: letter.into(), gain, ..link };
            let (trail, entry) =
                (trail.with_tile(stem, letter, here.multiplier), self.draft.index.entry(stem));
            let word = self.arrive(&link, 0, trail, entry, spot);
            if entry.next_letters() & around != 0 {
                self.draft.map.sketch(link.site, letter);
                self.sketched = sketched | 1 << letter;
                self.cross(&link, word, trail, entry, link.site);
            }
        }
        self.draft.map.erase(link.site);
        self.sketched = sketched;
    }

    /// Goes on from `head` to its filled neighbours. Recurses once for each letter of a word.
    fn cross(&mut self, link: &Link, word: i32, trail: Trail, entry: Entry, head: u32) {
        let most = trail.most_to_expect(entry);
        let is_beaten = !self.beam.is_open() && link.gain + most <= self.shortlist.bar();
        if is_beaten
            || entry.reach() == 0
            || most < self.brief.least_promise
            || self.steps > MOST_STEPS
        {
            return;
        }
        self.steps += 1;
        for next in 0..self.draft.map.neighbours(head).len() {
            let site = self.draft.map.neighbours(head)[next];
            let there = self.draft.map.site(site);
            let ways = trail.ways_onto(entry, there);
            if there.is_blank() {
                for child in members(ways).map(|letter| self.draft.index.entry(entry.child(letter)))
                {
                    self.draft.index.prefetch_child(child, there.around | self.sketched);
                }
            }
            for letter in members(ways) {
                let trail = trail.onto(entry, there, letter);
                let (entry, spot) = (self.draft.index.entry(trail.stem), self.spot(site));
                let word = self.arrive(link, word, trail, entry, spot);
                if entry.next_letters() & (there.around | self.sketched) != 0 {
                    self.cross(link, word, trail, entry, site);
                }
                self.steps += 2;
            }
        }
    }

    /// Takes note of a walk that has reached `spot`. `word` is the gain of the best word
    /// that it has spelt since its last new tile, and so is the result.
    #[expect(clippy::inline_always, reason = "this is the innermost loop, and it has two callers")]
    #[inline(always)]
    fn arrive(&mut self, link: &Link, word: i32, trail: Trail, entry: Entry, spot: Spot) -> i32 {
        let gain = if entry.is_word() { trail.score() - self.draft.prices.word(entry) } else { 0 };
        if link.gain + gain > self.shortlist.bar() && gain > word {
            self.shortlist.propose(self.settled(link, gain), trail.stem);
        }
        let word = word.max(gain);
        let rank =
            link.gain + word + trail.promise(entry, spot.horizon, self.draft.tuning) + spot.bonus;
        if rank > self.beam.cut() && self.may_win(rank) && entry.reach() > 0 {
            self.beam.admit(rank, Tip { link: self.settled(link, word), trail, head: spot.site });
            self.steps += 2;
        }
        word
    }

    /// `link` with its word's gain added, and its tile counted towards its family.
    fn settled(&self, link: &Link, word: i32) -> Link {
        let mut family = link.family;
        if self.tiles <= FAMILY_TILES {
            family = (family ^ link.site << 5 ^ u32::from(link.letter)).wrapping_mul(0x9E37_79B1);
        }
        Link { gain: link.gain + word, family, ..*link }
    }

    #[inline]
    fn spot(&mut self, site: u32) -> Spot {
        let dead_end = Spot { site, horizon: 0, bonus: DEAD_END };
        if !self.beam.is_open() || self.draft.map.site(site).exits == 0 {
            return dead_end;
        }
        let (room, tuning) = (self.rooms.at(&self.draft.map, site), &*self.draft.tuning);
        let depth = usize::from(room.depth).min(self.brief.longest_run - self.tiles);
        let bonus = self.toll_relief(depth)
            + tuning.fork * (i32::from(room.exits.min(4)) - 1)
            + tuning.next_fork * (i32::from(room.next_exits.min(6)) - 2);
        depth.checked_sub(1).map_or(dead_end, |horizon| Spot { site, horizon, bonus })
    }

    #[inline]
    fn toll_relief(&self, tiles: usize) -> i32 {
        (self.draft.tuning.usual_toll - self.brief.toll) * TOLL_TILES.min(tiles as i32)
    }

    /// An opening that ranks below this is not followed.
    #[inline]
    fn opening_bar(&self) -> i32 {
        self.shortlist.bar() - self.draft.tuning.opening_margin - self.brief.leniency
    }

    #[inline]
    fn may_win(&self, rank: i32) -> bool {
        rank + self.draft.tuning.margin + self.brief.leniency > self.shortlist.bar()
    }
}
