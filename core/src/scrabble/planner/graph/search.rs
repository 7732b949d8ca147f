//! Looks for the runs of tiles that gain most from one empty site.
//!
//! A beam search over pairs of a site and a stem, with one level for each new tile. Between
//! two new tiles, a walk may cross any filled sites, its own included.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::layer::{Placement, Run};
use super::room::Rooms;
use super::sides::Sides;
use super::trails::{Trail, Trails};
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::scrabble::planner::Sizes;
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::heap::{self, Keyed};
use crate::scrabble::planner::index::{BACKWARD, Entry, FORWARD};
use crate::scrabble::planner::letters::{LONGEST, members, points};

pub(super) const WIDEST: usize = 128;
/// The most trails that a search starts from.
const MOST_OPENINGS: usize = 1024;
pub(super) const MOST_CANDIDATES: usize = 24;
/// Bounds the visits of one search, which on a clique are countless.
const MOST_VISITS: usize = 200_000;

const NO_PARENT: u16 = u16::MAX;

/// What to look for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Brief {
    /// What each site costs, for the use that a later pass could make of it.
    pub toll: i32,
    /// Sites from here on belong to later windows.
    pub frontier: u32,
    pub width: usize,
    pub longest_run: usize,
    pub candidates: usize,
    /// Only runs that gain more are wanted.
    pub least_gain: i32,
    /// Whether a word may begin or end at the site, and not just pass it.
    pub from_scratch: bool,
}

impl Brief {
    pub(super) fn toll_at(&self, draft: &Draft<'_>, site: u32) -> i32 {
        let toll =
            if site < self.frontier { self.toll } else { self.toll.max(draft.tuning.outside_toll) };
        if draft.map.site(site).degree == 1 { (toll * draft.tuning.leaf_toll) >> 6 } else { toll }
    }
}

/// The last tile of a run.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Link {
    site: u32,
    /// The tip that it extends.
    parent: u16,
    letter: u16,
    /// A hash of the run's first few tiles.
    family: u32,
    gain: i32,
}

/// A run that may go on, and where its walk stands.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Tip {
    link: Link,
    trail: Trail,
    head: u32,
}

/// Working space for searches.
pub(super) struct Searcher<'m> {
    tips: &'m mut [Tip],
    heap: &'m mut [Keyed],
    level: &'m mut [Keyed],
    pub rooms: Rooms<'m>,
}

impl<'m> Searcher<'m> {
    const TIPS: usize = MOST_OPENINGS + LONGEST * WIDEST;

    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        Rooms::footprint(
            before.and::<Tip>(Self::TIPS).and::<Keyed>(MOST_OPENINGS).and::<Keyed>(MOST_OPENINGS),
            sizes,
        )
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        Ok(Self {
            tips: arena.take(Self::TIPS)?,
            heap: arena.take(MOST_OPENINGS)?,
            level: arena.take(MOST_OPENINGS)?,
            rooms: Rooms::carve(arena, sizes)?,
        })
    }

    /// Finds the best runs that begin at `site`, best first and no two of one family.
    pub(super) fn search(
        &mut self,
        draft: &mut Draft<'m>,
        trails: &Trails<'_>,
        site: u32,
        brief: Brief,
        mut found: impl FnMut(i32, Run),
    ) {
        self.rooms.forget();
        let mut beam = Beam {
            space: self,
            draft,
            brief,
            candidates: ArrayVec::new(),
            bar: brief.least_gain,
            cut: i32::MIN,
            first: 0,
            len: 0,
            width: 0,
            tiles: 0,
            sketched: 0,
            visits: 0,
        };
        beam.open(trails, site);
        while beam.len > 0 {
            beam.advance();
        }
        for &link in &beam.candidates {
            found(link.gain, beam.run(link));
        }
        let visits = beam.visits;
        draft.count_steps(visits + 10);
    }
}

/// One search.
struct Beam<'a, 'm> {
    space: &'a mut Searcher<'m>,
    draft: &'a mut Draft<'m>,
    brief: Brief,
    /// The best whole runs so far, best first.
    candidates: ArrayVec<Link, MOST_CANDIDATES>,
    /// What a run must gain to join them.
    bar: i32,
    /// The rank that a tip must pass to join the level being gathered.
    cut: i32,
    /// That level's first tip, its size and its greatest size.
    first: usize,
    len: usize,
    width: usize,
    /// The tiles in that level's runs.
    tiles: usize,
    /// The letters of the run being extended, which its neighbours do not know of.
    sketched: u32,
    visits: usize,
}

impl Beam<'_, '_> {
    /// Gathers the first level: the most promising trails nearby, each extended to `site`.
    fn open(&mut self, trails: &Trails<'_>, site: u32) {
        let tuning = *self.draft.tuning;
        let room = self.space.rooms.at(&self.draft.map, site);
        let depth = usize::from(room.depth).min(self.brief.longest_run - 1);
        let bonus = (tuning.usual_toll - self.brief.toll)
            * (depth as i32 + 1).min(tuning.toll_tiles)
            + tuning.fork * i32::from(room.exits.min(3));
        self.width =
            ((self.brief.width + 2) * tuning.opening_width as usize / 64).min(MOST_OPENINGS);
        self.cut = self.bar - tuning.opening_margin;
        for next in 0..self.draft.map.neighbours(site).len() {
            for chunk in trails.at(self.draft.map.neighbours(site)[next]) {
                self.visits += chunk.len();
                for &trail in chunk {
                    let entry = self.draft.index.entry(trail.stem);
                    let rank = self.promise(trail, entry, depth)
                        + bonus
                        + ((trail.score() * tuning.opening_score
                            + entry.reach() * tuning.opening_reach)
                            >> 6);
                    if rank > self.cut && entry.reach() > 0 {
                        self.admit(rank, Tip { trail, ..Tip::zeroed() });
                    }
                }
            }
        }
        let start = Link { site, parent: NO_PARENT, letter: 0, family: 0, gain: 0 };
        for at in 0..self.close_level() {
            let opening = self.space.level[at];
            if opening.key() + tuning.opening_margin < self.bar {
                break;
            }
            self.extend(start, self.space.tips[opening.value() as usize].trail, &Sides::NONE);
        }
        for trail in [FORWARD, BACKWARD].map(Trail::start) {
            let promise = self.promise(trail, self.draft.index.entry(trail.stem), depth);
            if self.brief.from_scratch && promise + bonus + tuning.margin > self.bar {
                self.extend(start, trail, &Sides::NONE);
            }
        }
    }

    /// Extends each tip of the last level by one tile.
    fn advance(&mut self) {
        for at in 0..self.close_level() {
            let ranked = self.space.level[at];
            if ranked.key() + self.draft.tuning.margin < self.bar {
                break;
            }
            let Tip { link, trail, head } = self.space.tips[ranked.value() as usize];
            self.sketch(link, true);
            let sides = Sides::new(self.draft, &mut self.space.rooms, &self.brief, head, trail);
            for next in 0..self.draft.map.neighbours(head).len() {
                let site = self.draft.map.neighbours(head)[next];
                if self.draft.map.site(site).is_empty() {
                    self.extend(
                        Link { site, parent: ranked.value() as u16, ..link },
                        trail,
                        &sides,
                    );
                }
            }
            self.sketch(link, false);
            self.visits += 2 + self.tiles / 2 + sides.steps();
        }
    }

    /// Moves the gathered tips to `level`, best first, and returns how many there are.
    fn close_level(&mut self) -> usize {
        let len = core::mem::take(&mut self.len);
        core::mem::swap(&mut self.space.heap, &mut self.space.level);
        heap::drain(&mut self.space.level[..len]);
        // Loading all the children now lets their cache misses overlap.
        let mut touched = 0;
        for ranked in &self.space.level[..len] {
            let entry = self.draft.index.entry(self.space.tips[ranked.value() as usize].trail.stem);
            touched += self.draft.index.entry(entry.child(0)).points();
        }
        core::hint::black_box(touched);
        self.first += len;
        self.tiles += 1;
        self.width = self.brief.width;
        self.cut = if self.tiles < self.brief.longest_run { i32::MIN } else { i32::MAX };
        len
    }

    /// Draws a run on the map, or rubs it out.
    fn sketch(&mut self, mut link: Link, draw: bool) {
        self.sketched = 0;
        loop {
            if draw {
                self.draft.map.sketch(link.site, link.letter as u8);
                self.sketched |= 1 << link.letter;
            } else {
                self.draft.map.erase(link.site);
            }
            let Some(tip) = self.space.tips.get(usize::from(link.parent)) else { return };
            link = tip.link;
        }
    }

    /// Tries each letter that can follow `trail` at `link`'s site.
    fn extend(&mut self, link: Link, trail: Trail, sides: &Sides) {
        let here = self.draft.map.site(link.site);
        let (base, bonus) = sides.beside(link.site);
        let base = base + link.gain - self.brief.toll_at(self.draft, link.site);
        // A valuable letter on a high multiplier also pays in the words that pass it later.
        let exposure = self.draft.tuning.exposure
            * (2 * i32::from(here.multiplier) - 11)
            * i32::from(here.exits.min(4));
        let sketched = self.sketched;
        for (letter, stem) in self.draft.index.entry(trail.stem).children() {
            let entry = self.draft.index.entry(stem);
            if !entry.is_live() || self.draft.prices.in_stock() >> letter & 1 == 0 {
                continue;
            }
            let gain = base + i32::from(bonus[usize::from(letter)])
                - self.draft.prices.letter(letter)
                + ((exposure * (points(letter) - 2)) >> 7);
            let family = if self.tiles as i32 <= self.draft.tuning.family {
                (link.family ^ link.site << 5 ^ u32::from(letter)).wrapping_mul(0x9E37_79B1)
            } else {
                link.family
            };
            self.draft.map.sketch(link.site, letter);
            self.sketched = sketched | 1 << letter;
            let link = Link { letter: letter.into(), gain, family, ..link };
            self.visit(&link, 0, trail.with_tile(stem, letter, here.multiplier), entry, link.site);
        }
        self.draft.map.erase(link.site);
        self.sketched = sketched;
    }

    /// Takes note of a walk that has reached `head`, and follows it on through filled sites.
    /// `word` is the gain of the best word that it has spelt since its last new tile.
    #[inline(always)]
    fn visit(&mut self, link: &Link, mut word: i32, trail: Trail, entry: Entry, head: u32) {
        self.visits += 1;
        if entry.is_word() {
            let gain = trail.score() - self.draft.prices.word(entry);
            if gain > word {
                word = gain;
                if link.gain + word > self.bar {
                    self.propose(Link { gain: link.gain + word, ..*link });
                }
            }
        }
        if entry.reach() == 0 {
            return;
        }
        let here = self.draft.map.site(head);
        if here.exits > 0 && self.cut < i32::MAX {
            let room = self.space.rooms.at(&self.draft.map, head);
            if room.exits > 0 {
                let tuning = &*self.draft.tuning;
                let depth = usize::from(room.depth).min(self.brief.longest_run - self.tiles);
                let rank = link.gain
                    + word
                    + self.promise(trail, entry, depth - 1)
                    + tuning.fork * i32::from(room.exits.min(4) - 1)
                    + (tuning.usual_toll - self.brief.toll) * tuning.toll_tiles.min(depth as i32);
                if rank > self.cut && rank + tuning.margin > self.bar {
                    self.admit(
                        rank,
                        Tip { link: Link { gain: link.gain + word, ..*link }, trail, head },
                    );
                }
            }
        }
        if entry.next_letters() & (here.around | self.sketched) != 0 {
            self.cross(link, word, trail, entry, head);
        }
    }

    /// Goes on from `head` to its filled neighbours. Recurses once for each letter of a word.
    fn cross(&mut self, link: &Link, word: i32, trail: Trail, entry: Entry, head: u32) {
        let most = trail.score() + entry.reach() * 6;
        if self.visits > MOST_VISITS
            || most < self.draft.tuning.least_promise
            || (self.cut == i32::MAX && link.gain + most <= self.bar)
        {
            return;
        }
        for next in 0..self.draft.map.neighbours(head).len() {
            let site = self.draft.map.neighbours(head)[next];
            let there = self.draft.map.site(site);
            for letter in members(trail.ways_onto(entry, there)) {
                let trail = trail.onto(entry, there, letter);
                self.visits += 1;
                self.visit(link, word, trail, self.draft.index.entry(trail.stem), site);
            }
        }
    }

    /// The gain to expect from going on with a trail.
    #[inline]
    fn promise(&self, trail: Trail, entry: Entry, horizon: usize) -> i32 {
        let tuning = &*self.draft.tuning;
        let head_start = trail.score() - ((entry.points() * tuning.usual_multiplier) >> 6);
        (entry.outlook(horizon) * tuning.outlook + head_start * tuning.head_start) >> 6
    }

    /// Adds a tip to the level, in place of its worst if it is full.
    fn admit(&mut self, rank: i32, tip: Tip) {
        let slot;
        if self.len < self.width {
            slot = (self.first + self.len) as u32;
            self.len += 1;
            heap::push(&mut self.space.heap[..self.len], Keyed::new(rank, slot));
        } else {
            slot = self.space.heap[0].value();
            heap::replace_least(&mut self.space.heap[..self.len], Keyed::new(rank, slot));
        }
        self.space.tips[slot as usize] = tip;
        if self.len == self.width {
            self.cut = self.space.heap[0].key();
        }
        self.visits += 2;
    }

    /// Adds a whole run to the candidates, unless a better one of its family is there.
    fn propose(&mut self, link: Link) {
        match self.candidates.iter().position(|other| other.family == link.family) {
            Some(rival) if self.candidates[rival].gain >= link.gain => return,
            Some(rival) => drop(self.candidates.remove(rival)),
            None => self.candidates.truncate(self.brief.candidates - 1),
        }
        let place = self.candidates.partition_point(|other| other.gain >= link.gain);
        self.candidates.insert(place, link);
        let last =
            self.candidates.get(self.brief.candidates - 1).map_or(self.bar, |last| last.gain);
        self.bar = last.max(self.candidates[0].gain - self.draft.tuning.x0.max(1)).max(self.bar);
    }

    fn run(&self, last: Link) -> Run {
        let links = core::iter::successors(Some(last), |link| {
            Some(self.space.tips.get(usize::from(link.parent))?.link)
        });
        let mut run: Run =
            links.map(|link| Placement { site: link.site, tile: link.letter as u8 }).collect();
        run.reverse();
        run
    }
}
