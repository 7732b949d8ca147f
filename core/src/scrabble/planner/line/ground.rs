//! The line as the planner sees it: what each site offers, and what a letter costs there.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::motif::Letters;
use super::strip::Cell;
use super::tuning::{BLANK_RENT, GIVEN_RENT, MULTIPLIER_RENT, SOLD_OUT_PRICE};
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::scrabble::planner::letters::{BLANK, EVERY_LETTER, LETTERS, points};
use crate::scrabble::planner::map::Map;
use crate::scrabble::planner::prices::Prices;
use crate::scrabble::planner::take_one;

/// The cost of a letter that cannot go on a site.
const FORBIDDEN: i32 = 1500;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Plot {
    /// The given letter, or the one that the plan in hand has there. On a blank it is only
    /// the letter that its motif meant.
    letter: u8,
    /// 0 under a blank.
    multiplier: u8,
    /// 1 unless its tile was given.
    open: u8,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Rates {
    letters: [i32; LETTERS],
    /// What a site earns on average beyond the prices, in 16ths.
    rent: i32,
}

pub(super) struct Ground<'m> {
    plots: &'m mut [Plot],
    rates: &'m mut Rates,
}

impl<'m> Ground<'m> {
    pub(super) const fn footprint(before: Footprint, sites: usize) -> Footprint {
        before.and::<Plot>(sites).and::<Rates>(1)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sites: usize) -> Result<Self, OutOfMemory> {
        Ok(Self { plots: arena.take(sites)?, rates: take_one(arena)? })
    }

    /// Copies the map, and sets aside evenly spread sites for `blanks`.
    pub(super) fn survey(&mut self, map: &Map<'_>, blanks: usize) {
        for (plot, site) in self.plots.iter_mut().zip((0..).map(|site| map.site(site))) {
            *plot = match site.tile() {
                None => Plot { letter: 0, multiplier: site.multiplier, open: 1 },
                Some(BLANK) => Plot::zeroed(),
                Some(letter) => Plot { letter, multiplier: site.multiplier, open: 0 },
            };
        }
        let border = |blank: usize| (blank as u64 * u64::from(map.len()) / blanks as u64) as usize;
        for blank in 0..blanks {
            if let Some(site) = self.best_for_blank(border(blank)..border(blank + 1)) {
                self.plots[site].multiplier = 0;
            }
        }
        self.rates.rent = 0;
    }

    /// A blank scores nothing, and its freedom is worth most where many words will pass.
    fn best_for_blank(&self, sites: Range<usize>) -> Option<usize> {
        let multiplier =
            |site: usize| self.plots.get(site).map_or(0, |plot| i32::from(plot.multiplier));
        sites.filter(|&site| self.is_open(site)).max_by_key(|&site| {
            let around: i32 = (site.saturating_sub(2)..=site + 2).map(multiplier).sum();
            around - 9 * multiplier(site)
        })
    }

    /// Takes up new prices, and moves the rent towards what a site has lately earned beyond it.
    pub(super) fn review(&mut self, prices: &Prices, surplus_in_16ths: i32) {
        for (rate, letter) in self.rates.letters.iter_mut().zip(0..) {
            *rate =
                prices.letter(letter) + if prices.stock(letter) > 0 { 0 } else { SOLD_OUT_PRICE };
        }
        self.rates.rent += surplus_in_16ths / 4;
    }

    pub(super) fn len(&self) -> usize {
        self.plots.len()
    }

    #[inline]
    pub(super) fn is_open(&self, site: usize) -> bool {
        self.plots.get(site).is_some_and(|plot| plot.open == 1)
    }

    #[inline]
    pub(super) fn is_blank(&self, site: usize) -> bool {
        self.plots[site].multiplier == 0
    }

    /// The first open site of the `reach` from `site` on, or else the end of that or of the line.
    pub(super) fn next_open(&self, site: usize, reach: usize) -> usize {
        let end = self.len().min(site + reach);
        (site..end).find(|&site| self.is_open(site)).unwrap_or(end)
    }

    pub(super) fn letters(&self, sites: Range<usize>) -> Letters {
        self.plots[sites].iter().map(|plot| plot.letter).collect()
    }

    /// Writes a run's letters on the open sites from `start` on.
    pub(super) fn pencil(&mut self, start: usize, letters: &[u8]) {
        for (plot, &letter) in self.plots[start..].iter_mut().zip(letters) {
            plot.letter = if plot.open == 1 { letter } else { plot.letter };
        }
    }

    /// The tile that stands for `letter` on a site.
    #[inline]
    pub(super) fn tile(&self, site: usize, letter: u8) -> u8 {
        match self.plots[site] {
            Plot { multiplier: 0, .. } => BLANK,
            Plot { letter: given, open: 0, .. } => given,
            _ => letter,
        }
    }

    #[inline]
    pub(super) fn cell(&self, site: usize, letter: u8) -> Cell {
        let tile = self.tile(site, letter);
        let spells = if tile == BLANK { EVERY_LETTER } else { 1 << tile };
        Cell { spells, worth: (points(tile) * self.multiplier(site)) as i16 }
    }

    /// The cell of a site that is given, or open and pencilled in before `frontier`.
    pub(super) fn known_cell(&self, site: usize, frontier: usize) -> Cell {
        match self.plots.get(site) {
            Some(plot) if site < frontier || plot.open == 0 => self.cell(site, plot.letter),
            _ => Cell::default(),
        }
    }

    /// 0 off the line.
    #[inline]
    pub(super) fn multiplier(&self, site: usize) -> i32 {
        self.plots.get(site).map_or(0, |plot| plot.multiplier.into())
    }

    /// What a plan pays to have `letter` on a site, its rent included.
    #[inline]
    pub(super) fn cost(&self, site: usize, letter: u8) -> i32 {
        let Some(plot) = self.plots.get(site) else { return FORBIDDEN };
        let price = match self.tile(site, letter) {
            BLANK => 0,
            tile if tile != letter => return FORBIDDEN,
            _ if plot.open == 0 => 0,
            _ => self.rates.letters[usize::from(letter)],
        };
        (price + self.rent(site)).min(FORBIDDEN)
    }

    #[inline]
    pub(super) fn rent(&self, site: usize) -> i32 {
        let ground = MULTIPLIER_RENT * (2 * self.multiplier(site) - 11) / 2;
        let bonus = match (self.is_blank(site), self.is_open(site)) {
            (true, _) => BLANK_RENT,
            (false, false) => GIVEN_RENT,
            (false, true) => 0,
        };
        (self.rates.rent / 16).clamp(-1000, 1000) + ground + bonus
    }
}
