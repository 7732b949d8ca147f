//! Looks for the runs of tiles that gain most from one empty site.
//!
//! A beam search over pairs of a site and a stem, with one level for each new tile. Between
//! two new tiles, a walk may cross any filled sites, its own included.

use core::ops::Range;

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::beam::{BeamState, MOST_CANDIDATES, NO_PARENT, RunBeam, RunEnd};
use super::query::{Candidate, Query, exposure};
use super::room::Rooms;
use super::sides::Sides;
use crate::arena::carved;
use crate::hash;
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::index::{Entry, ROOTS};
use crate::scrabble::planner::trail::Trail;
use crate::scrabble::planner::{Dimensions, KINDS, Points, Site, SymbolSet};

/// Bounds one search, which on a clique has countless walks to follow.
const MOST_STEPS: usize = 100_000;
/// Runs that share this many first tiles are too alike to roll out both.
const FAMILY_TILES: usize = 6;
/// Outlooks assume the usual cost. A rank makes up the difference for this many tiles.
const RELIEVED_TILES: i32 = 3;
/// A bonus that keeps any state out of the beam.
const DEAD_END: Points = Points(-1_000_000);

/// The most trails that a search chooses its openings from.
const MOST_OPENINGS: usize = 8192;

/// A trail next to the site at which a search starts, ordered best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(C)]
struct Opening {
    minus_rank: Points,
    trail: Trail,
}

carved! {
    /// Working space for searches.
    pub(crate) struct Searcher<'m>(sizes: Dimensions) {
        beam: RunBeam<'m> = carve(),
        pub rooms: Rooms<'m> = carve(sizes),
        openings: &'m mut [Opening] = take(MOST_OPENINGS),
    }
}

impl<'m> Searcher<'m> {
    /// The best runs that begin at `site`, best first.
    pub(super) fn search(
        &mut self,
        draft: &mut Draft<'m>,
        site: Site,
        query: Query,
    ) -> ArrayVec<Candidate, MOST_CANDIDATES> {
        self.rooms.forget(query.longest_run - 1);
        self.beam.start(query.candidates, query.least_gain);
        let mut search = RunSearch {
            beam: &mut self.beam,
            rooms: &mut self.rooms,
            in_stock: draft.prices.in_stock(),
            draft,
            query,
            tiles: 0,
            sketched: SymbolSet::EMPTY,
            steps: 10,
        };
        search.open(site, self.openings);
        while !search.beam.level.is_empty() {
            search.advance();
        }
        search.draft.count_steps(search.steps);
        self.beam.candidates().collect()
    }
}

/// A filled site, as a place from which a run may go on.
#[derive(Clone, Copy)]
struct Foothold {
    site: Site,
    /// How many more tiles there is room for beyond it, less one.
    horizon: usize,
    /// What the room beyond it adds to a state's rank.
    bonus: Points,
}

struct RunSearch<'a, 'm> {
    beam: &'a mut RunBeam<'m>,
    rooms: &'a mut Rooms<'m>,
    draft: &'a mut Draft<'m>,
    query: Query,
    /// The tiles in the runs being gathered.
    tiles: usize,
    /// The letters of the run being extended, which its neighbours do not know of.
    sketched: SymbolSet,
    /// The letters that are still in stock after that run.
    in_stock: SymbolSet,
    steps: usize,
}

impl RunSearch<'_, '_> {
    /// Gathers the runs of one tile, from the most promising trails next to `site`.
    fn open(&mut self, site: Site, openings: &mut [Opening]) {
        let room = self.rooms.at(&self.draft.map, site);
        let horizon = usize::from(room.depth).min(self.query.longest_run - 1);
        let bonus = self.cost_relief(horizon + 1);
        let start = RunEnd { site, parent: NO_PARENT, ..RunEnd::zeroed() };
        self.next_level();
        for opening in self.best_openings(Foothold { site, horizon, bonus }, openings) {
            if -opening.minus_rank < self.opening_bar() {
                break;
            }
            self.extend(start, opening.trail, &Sides::NONE);
        }
        let roots =
            if self.query.from_scratch { self.draft.tuning.beam.directions as usize } else { 0 };
        for trail in ROOTS.into_iter().take(roots).map(Trail::start) {
            let entry = self.draft.index.entry(trail.stem);
            if self.may_win(trail.promise(entry, horizon, self.draft.tuning) + bonus) {
                self.extend(start, trail, &Sides::NONE);
            }
        }
    }

    /// The trails that promise most for a run from `first`.
    fn best_openings<'o>(&mut self, first: Foothold, room: &'o mut [Opening]) -> &'o [Opening] {
        let (Draft { index, map, trails, tuning, .. }, bar) = (&*self.draft, self.opening_bar());
        let (trails, mut len) = (|| trails.at(map.neighbours(first.site)), 0);
        trails().for_each(|trail| index.prefetch(trail.stem));
        trails().for_each(|&trail| {
            let entry = index.entry(trail.stem);
            // An outlook counts only on new tiles, but filled sites may complete the word.
            let promise =
                trail.promise(entry, first.horizon, tuning).max(tuning.opening.least_promise);
            let best_word =
                trail.score() * tuning.opening.score + entry.reach() * tuning.opening.reach;
            let rank = promise + best_word + first.bonus;
            if rank > bar && entry.goes_on() && len < room.len() {
                (room[len], len) = (Opening { minus_rank: -rank, trail }, len + 1);
            }
            self.steps += 1;
        });
        room[..len].sort_unstable();
        let best = &room[..len.min(tuning.opening.width.of(self.query.width as i32 + 2) as usize)];
        for opening in best {
            index.prefetch_child(index.entry(opening.trail.stem), SymbolSet::LETTERS);
        }
        self.steps += len;
        best
    }

    /// Extends each state of the last level by one tile.
    fn advance(&mut self) {
        for place in self.next_level() {
            let (BeamState { rank, end, trail, head }, parent) =
                (self.beam.states[place], place as u16);
            if !self.may_win(rank) {
                break;
            }
            (self.sketched, self.in_stock) = (SymbolSet::EMPTY, self.draft.prices.in_stock());
            let mut used = [0_u8; KINDS];
            for new in self.beam.tiles(end) {
                self.draft.map.sketch(new.site, new.tile);
                self.sketched |= SymbolSet::only(new.tile);
                used[new.tile] += 1;
                if i32::from(used[new.tile]) >= self.draft.prices.stock(new.tile) {
                    self.in_stock.remove(new.tile);
                }
            }
            let sides = Sides::new(self.draft, self.rooms, &self.query, head, trail);
            for next in 0..self.draft.map.neighbours(head).len() {
                let site = self.draft.map.neighbours(head)[next];
                if self.draft.map.site(site).is_empty() {
                    self.extend(RunEnd { site, parent, ..end }, trail, &sides);
                }
            }
            self.beam.tiles(end).for_each(|new| self.draft.map.erase(new.site));
            self.steps += 2 + self.tiles / 2 + sides.steps;
        }
    }

    /// Begins the level with one more tile, and returns the places of the last one's states.
    fn next_level(&mut self) -> Range<usize> {
        self.tiles += 1;
        let last = self.beam.next_level(match self.tiles {
            tiles if tiles == self.query.longest_run => 0,
            1 | 2 => self.draft.tuning.beam.early_width.of(self.query.width as i32) as usize,
            _ => self.query.width,
        });
        let index = &self.draft.index;
        for state in &self.beam.states[last.clone()] {
            index.prefetch_child(index.entry(state.trail.stem), SymbolSet::LETTERS);
        }
        last
    }

    /// Tries each letter that can follow `trail` at `end`'s site.
    fn extend(&mut self, end: RunEnd, trail: Trail, sides: &Sides) {
        let (here, foothold) = (self.draft.map.site(end.site), self.foothold(end.site));
        let around = self.draft.map.spelt_around(end.site);
        let (beside, changes) = sides.beside(end.site);
        let base = end.gain + beside - self.query.cost_at(self.draft, end.site);
        let (parent, sketched) = (self.draft.index.entry(trail.stem), self.sketched);
        self.steps += 2 + parent.next_letters().len() / 2 + usize::from(here.degree) / 16;
        for (_, stem) in parent.children() {
            self.draft.index.prefetch_child(self.draft.index.entry(stem), around);
        }
        for (letter, stem) in parent.children() {
            if !self.in_stock.has(letter) {
                continue;
            }
            let for_others =
                Points::of(changes[letter]) + exposure(self.draft.tuning, here, letter);
            let gain = base + for_others - self.draft.prices.letter(letter);
            let end = RunEnd { letter, gain, ..end };
            let trail = trail.with_tile(stem, letter, here.multiplier);
            let entry = self.draft.index.entry(stem);
            let word = self.arrive(&end, Points::ZERO, trail, entry, foothold);
            if entry.next_letters().meets(around) {
                self.draft.map.sketch(end.site, letter);
                self.sketched = sketched | SymbolSet::only(letter);
                self.cross(&end, word, trail, entry, end.site);
            }
        }
        self.draft.map.erase(end.site);
        self.sketched = sketched;
    }

    /// Goes on from `head` to its filled neighbours. Recurses once for each letter of a word.
    fn cross(&mut self, end: &RunEnd, word: Points, trail: Trail, entry: Entry, head: Site) {
        let most = trail.most_to_expect(entry);
        let is_beaten = !self.beam.is_open() && end.gain + most <= self.beam.bar;
        let is_poor = !entry.goes_on() || most < *self.draft.cutoff;
        if is_beaten || is_poor || self.steps > MOST_STEPS {
            return;
        }
        self.steps += 1 + usize::from(self.draft.map.site(head).degree) / 16;
        for next in 0..self.draft.map.neighbours(head).len() {
            let site = self.draft.map.neighbours(head)[next];
            let there = self.draft.map.site(site);
            let ways = trail.ways_onto(entry, there);
            if there.is_blank() {
                for child in ways.iter().map(|letter| self.draft.index.entry(entry.child(letter))) {
                    self.draft.index.prefetch_child(child, there.around | self.sketched);
                }
            }
            for letter in ways.iter() {
                let trail = trail.onto(entry, there, letter);
                let (entry, foothold) = (self.draft.index.entry(trail.stem), self.foothold(site));
                let word = self.arrive(end, word, trail, entry, foothold);
                if entry.next_letters().meets(there.around | self.sketched) {
                    self.cross(end, word, trail, entry, site);
                }
                self.steps += 2;
            }
        }
    }

    /// Takes note of a walk that has reached `foothold`. `word` is the gain of the best word
    /// that it has spelt since its last new tile, and so is the result.
    #[expect(clippy::inline_always, reason = "this is the innermost loop, and it has two callers")]
    #[inline(always)]
    fn arrive(
        &mut self,
        end: &RunEnd,
        word: Points,
        trail: Trail,
        entry: Entry,
        foothold: Foothold,
    ) -> Points {
        let gain = self.draft.gain_of(trail, entry);
        if end.gain + gain > self.beam.bar && gain > word {
            self.beam.finish(self.settled(end, gain), trail.stem);
        }
        let word = word.max(gain);
        let promise = trail.promise(entry, foothold.horizon, self.draft.tuning);
        let rank = end.gain + word + promise + foothold.bonus;
        if rank > self.beam.cut && self.may_win(rank) && entry.goes_on() {
            let (end, head) = (self.settled(end, word), foothold.site);
            self.beam.admit(BeamState { rank, end, trail, head });
            self.steps += 2;
        }
        word
    }

    /// `end` with its word's gain added, and its tile counted towards its family.
    fn settled(&self, end: &RunEnd, word: Points) -> RunEnd {
        let mut family = end.family;
        if self.tiles <= FAMILY_TILES {
            family = hash::mix(family, end.site.0 << 5 | u32::from(end.letter.0));
        }
        RunEnd { gain: end.gain + word, family, ..*end }
    }

    #[inline]
    fn foothold(&mut self, site: Site) -> Foothold {
        let dead_end = Foothold { site, horizon: 0, bonus: DEAD_END };
        if !self.beam.is_open() || self.draft.map.site(site).exits == 0 {
            return dead_end;
        }
        let (room, tuning) = (self.rooms.at(&self.draft.map, site), &*self.draft.tuning);
        let depth = usize::from(room.depth).min(self.query.longest_run - self.tiles);
        let next_forks = tuning.beam.next_fork * (i32::from(room.next_exits.min(6)) - 2);
        let bonus = self.cost_relief(depth) + next_forks;
        depth.checked_sub(1).map_or(dead_end, |horizon| Foothold { site, horizon, bonus })
    }

    /// What so many more tiles would save, because sites cost less than the outlooks assume.
    #[inline]
    fn cost_relief(&self, tiles: usize) -> Points {
        (self.draft.tuning.outlook.site_cost - self.query.cost) * RELIEVED_TILES.min(tiles as i32)
    }

    /// An opening that ranks below this is not followed.
    #[inline]
    fn opening_bar(&self) -> Points {
        self.beam.bar - self.draft.tuning.opening.margin - self.query.leniency
    }

    #[inline]
    fn may_win(&self, rank: Points) -> bool {
        rank + self.draft.tuning.beam.margin + self.query.leniency > self.beam.bar
    }
}
