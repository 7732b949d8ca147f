//! Finds the best walk for one word, over filled sites and at least one new tile.
//!
//! It spells the word a letter at a time, from everywhere at once. Of the walks that reach a site
//! it keeps two: the best that has laid no tile yet, and the best that has.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::bonuses::Bonuses;
use super::network::Network;
use crate::arena::carved;
use crate::scrabble::planner::heap::Keyed;
use crate::scrabble::planner::{
    Dimensions, KINDS, LONGEST, Points, Row, Site, Symbol, SymbolSet, Weight,
};

/// The most walks of each kind that go on from one letter.
pub(super) const WIDEST: usize = 1024;
/// The most of both kinds that are gathered to choose those from.
const GATHERED: usize = 8 * WIDEST;
/// The sites that are looked at for a first letter, for each walk of the width.
const STARTS_PER_WIDTH: usize = 32;

/// What a move may do, and what that is worth.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Terms {
    pub bonuses: Bonuses,
    /// How many walks of each kind go on from one letter.
    pub width: u32,
    /// A walk is dropped unless it would win with the rest of its word on this multiplier.
    pub hope: Weight,
    pub rack: [u8; KINDS],
    pub most_tiles: u8,
}

/// A walk's visit to a site.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Stop {
    pub site: Site,
    /// The place of the stop before it, or none that there is.
    parent: u32,
    /// The walk's score so far, with its new tiles' bonuses.
    pub gain: Points,
    /// The letter that it spells, and the tile that it lays or [`Symbol::NONE`].
    letter: Symbol,
    pub laid: Symbol,
    /// How many tiles the walk has laid, and what a visit to this site scores.
    tiles: u8,
    worth: u8,
}

impl Stop {
    fn kind(&self) -> usize {
        usize::from(self.tiles > 0)
    }

    fn rank(&self) -> Keyed {
        Keyed::new(self.gain.0, self.site.0)
    }
}

carved! {
    pub(super) struct Finder<'m>(sizes: Dimensions) {
        /// The walks that went on from earlier letters, then those being gathered.
        stops: &'m mut [Stop] = take(LONGEST * 2 * WIDEST + GATHERED),
        level: Range<usize> = init(0..0),
        /// For each site and kind of walk, the stop that was last there. It may be stale.
        latest: &'m mut [[u32; 2]] = take(sizes.nodes as usize),
        ranks: &'m mut [Keyed] = take(GATHERED),
        /// Where the look for first letters starts. It moves on, so that all sites get their turn.
        cursor: &'m mut u32 = take_one(),
        /// The letter being spelt, and what each kind of walk must gain there to be kept.
        letter: Symbol = init(Symbol::NONE),
        least: [Points; 2] = init([Points::ZERO; 2]),
        /// A walk is kept only next to one of these letters. If there are none, it always is.
        needed: [SymbolSet; 2] = init([SymbolSet::EMPTY; 2]),
        work: usize = init(0),
    }
}

impl Finder<'_> {
    pub(super) fn start(&mut self) {
        self.latest.fill([0; 2]);
        *self.cursor = 0;
    }

    /// The steps taken since the last call.
    pub(super) fn take_steps(&mut self) -> u64 {
        10 + core::mem::take(&mut self.work) as u64 / 4
    }

    /// Looks for a word's best walk that gains more than `bar`. If there is one, it writes it to
    /// `walk` in reading order, and returns its gain.
    pub(super) fn best(
        &mut self,
        network: &Network<'_>,
        terms: &Terms,
        word: Row,
        bar: Points,
        walk: &mut [Stop; LONGEST],
    ) -> Option<Points> {
        // Rare letters end most walks, so it starts at the end that is nearer to them.
        let lean =
            |(at, letter): (i32, &Symbol)| letter.points() * (2 * at + 1 - word.len() as i32);
        let is_backward = (0..).zip(&*word).map(lean).sum::<Points>() > Points::ZERO;
        let letters = if is_backward { word.reversed() } else { word };
        self.level = 0..0;
        self.open_level(terms, &letters, 0, bar);
        self.gather_starts(network, terms);
        for at in 1..letters.len() {
            self.narrow(terms.width as usize);
            let parents = Some(self.level.clone()).filter(|level| !level.is_empty())?;
            self.open_level(terms, &letters, at, bar);
            parents.for_each(|parent| self.extend(network, terms, parent));
        }
        let whole = self.stops[self.level.clone()].iter().filter(|stop| stop.tiles > 0);
        let last = *whole.max_by_key(|stop| stop.gain)?;
        walk.iter_mut().zip(self.lineage(last)).for_each(|(slot, stop)| *slot = stop);
        if !is_backward {
            walk[..word.len()].reverse();
        }
        Some(last.gain)
    }

    /// Begins to gather the stops for the letter `at`.
    fn open_level(&mut self, terms: &Terms, letters: &[Symbol], at: usize, bar: Points) {
        (self.letter, self.level) = (letters[at], self.level.end..self.level.end);
        let (rest, holds) = (&letters[at + 1..], |tile: Symbol| terms.rack[tile] > 0);
        let to_score = rest.iter().map(|letter| letter.points()).sum::<Points>() * terms.hope;
        let playable = rest.iter().copied().chain([Symbol::BLANK]).filter(|&tile| holds(tile));
        let ends = |tile: Symbol| [1, 10].map(|multiplier| terms.bonuses[tile][multiplier]);
        let bonus = playable.flat_map(ends).max().filter(|_| !rest.is_empty());
        let least = bar.max(Points::MIN / 2) - to_score;
        self.least = [bonus.map_or(Points::MAX, |bonus| least - bonus), least];
        let may_lay =
            |tiles, letter| tiles < terms.most_tiles && (holds(letter) || holds(Symbol::BLANK));
        let steps_back = |letter| at > 0 && letters[at - 1] == letter;
        self.needed = [0, 1].map(|tiles| match rest.first() {
            Some(&next) if !may_lay(tiles, next) && !steps_back(next) => next.spells(),
            _ => SymbolSet::EMPTY,
        });
        self.work += 20;
    }

    /// Starts a walk at each site of a stretch of the board that can spell the first letter.
    fn gather_starts(&mut self, network: &Network<'_>, terms: &Terms) {
        let (tiles, width) = (&*network.tiles, terms.width as usize);
        let (count, cursor) = (tiles.len().min(STARTS_PER_WIDTH * width), *self.cursor as usize);
        *self.cursor = ((cursor + count) % tiles.len()) as u32;
        let origin = Stop { parent: u32::MAX, ..Stop::zeroed() };
        let (new_tile, mut laid) = (self.tile_to_lay(terms, origin), 0);
        for site in (cursor..tiles.len()).chain(0..cursor).take(count) {
            let (site, tile) = (Site(site as u32), tiles[site]);
            if tile == self.letter || tile == Symbol::BLANK {
                self.pass(network, origin, site, tile);
            } else if let Some(new) = new_tile.filter(|_| laid < 2 * width && tile == Symbol::NONE)
            {
                self.lay(network, terms, origin, site, new);
                laid += 1;
            }
        }
        self.work += count / 2;
    }

    /// Gathers each way on from one stop.
    fn extend(&mut self, network: &Network<'_>, terms: &Terms, parent: usize) {
        let stop = self.stops[parent];
        let from = Stop { parent: parent as u32, ..stop };
        for &site in network.neighbours(stop.site, self.letter) {
            self.pass(network, from, site, self.letter);
        }
        for &site in network.neighbours(stop.site, Symbol::BLANK) {
            // Within a word, a blank is one letter.
            if self.lineage(stop).all(|it| it.site != site || it.letter == self.letter) {
                self.pass(network, from, site, Symbol::BLANK);
            }
        }
        // The network does not know the walk's own tiles, so a step back to one is made here.
        if let Some(&Stop { site, worth, letter, .. }) = self.stops.get(stop.parent as usize)
            && letter == self.letter
        {
            let gain = from.gain + Points::of(worth);
            self.admit(network, Stop { site, gain, worth, laid: Symbol::NONE, ..from });
        }
        if let Some(tile) = self.tile_to_lay(terms, stop) {
            for &site in network.neighbours(stop.site, Symbol::NONE) {
                if stop.tiles == 0 || self.lineage(stop).all(|it| it.site != site) {
                    self.lay(network, terms, from, site, tile);
                }
            }
        }
        self.work += 6;
    }

    /// The tile for this letter that a walk may still lay: the letter itself, or else a blank.
    fn tile_to_lay(&self, terms: &Terms, stop: Stop) -> Option<Symbol> {
        let used = |tile| match stop.tiles {
            0 => 0,
            _ => self.lineage(stop).filter(|it| it.laid == tile).count(),
        };
        let is_left = |&tile: &Symbol| {
            stop.tiles < terms.most_tiles && usize::from(terms.rack[tile]) > used(tile)
        };
        [self.letter, Symbol::BLANK].into_iter().find(is_left)
    }

    /// Goes on `from` a stop to a site that holds `tile`.
    #[inline]
    fn pass(&mut self, network: &Network<'_>, from: Stop, site: Site, tile: Symbol) {
        let worth = tile.points() * network.places[site].multiplier as i32;
        let (gain, worth) = (from.gain + worth, worth.0 as u8);
        self.admit(network, Stop { site, gain, worth, laid: Symbol::NONE, ..from });
    }

    /// Goes on `from` a stop by laying a tile on an empty site.
    #[inline]
    fn lay(&mut self, network: &Network<'_>, terms: &Terms, from: Stop, site: Site, laid: Symbol) {
        let multiplier = network.places[site].multiplier;
        let worth = laid.points() * multiplier as i32;
        let gain = from.gain + worth + terms.bonuses[laid][multiplier as usize];
        let (worth, tiles) = (worth.0 as u8, from.tiles + 1);
        self.admit(network, Stop { site, gain, laid, tiles, worth, ..from });
    }

    /// Keeps a stop if it may yet win, and is the best of its kind on its site.
    #[inline]
    fn admit(&mut self, network: &Network<'_>, stop: Stop) {
        let (stop, kind) = (Stop { letter: self.letter, ..stop }, stop.kind());
        let needed = self.needed[kind];
        self.work += 1;
        if stop.gain <= self.least[kind] || network.places[stop.site].around & needed != needed {
            return;
        }
        self.work += 2;
        let (level, latest) = (&mut self.level, &mut self.latest[stop.site][kind]);
        let rival = self.stops[level.clone()].get_mut((*latest as usize).wrapping_sub(level.start));
        if let Some(rival) = rival.filter(|rival| rival.site == stop.site && rival.kind() == kind) {
            *rival = if stop.gain > rival.gain { stop } else { *rival };
        } else if level.len() < GATHERED {
            (self.stops[level.end], *latest) = (stop, level.end as u32);
            level.end += 1;
        }
    }

    /// Keeps only the best `width` stops of each kind.
    fn narrow(&mut self, width: usize) {
        let level = &mut self.stops[self.level.clone()];
        if level.len() <= width {
            return;
        }
        let least = [0, 1].map(|kind| {
            let of_kind = level.iter().filter(|stop| stop.kind() == kind);
            let count =
                self.ranks.iter_mut().zip(of_kind).map(|(rank, stop)| *rank = stop.rank()).count();
            Some(*self.ranks[..count].select_nth_unstable(count.checked_sub(width)?).1)
        });
        self.work += 3 * level.len();
        let mut kept = 0;
        for place in 0..level.len() {
            level[kept] = level[place];
            kept += usize::from(Some(level[kept].rank()) >= least[level[kept].kind()]);
        }
        self.level.end = self.level.start + kept;
    }

    /// A stop and those before it.
    fn lineage(&self, stop: Stop) -> impl Iterator<Item = Stop> {
        core::iter::successors(Some(stop), |stop| self.stops.get(stop.parent as usize).copied())
    }
}
