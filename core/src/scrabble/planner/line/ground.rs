//! The line as the planner sees it: what each site offers, and what a letter costs there.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::motif::Row;
use super::strip::StripCell;
use crate::arena::carved;
use crate::scrabble::planner::map::Map;
use crate::scrabble::planner::prices::Prices;
use crate::scrabble::planner::tuning::{LineBeamTuning, Tuning};
use crate::scrabble::planner::{LETTERS, Points, Symbol, Weight};

/// The cost of a letter that cannot go on a site.
const FORBIDDEN: Points = Points(1500);
const HIGHEST_RENT: Points = Points(1000);

/// One site. It is *open* unless its tile was given.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Plot {
    /// The given letter, or the one that the plan in hand has there. On a blank it is only
    /// the letter that its motif meant.
    letter: Symbol,
    /// 0 under a blank.
    multiplier: u8,
    /// 1 unless its tile was given.
    open: u8,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Tariff {
    letters: [Points; LETTERS],
    /// What a site earns on average beyond the prices, in 64ths of a point.
    rent: Weight,
    tuning: LineBeamTuning,
}

carved! {
    pub(super) struct Ground<'m>(sites: usize) {
        plots: &'m mut [Plot] = take(sites),
        tariff: &'m mut Tariff = take_one(),
    }
}

impl Ground<'_> {
    /// Copies the map, and sets aside evenly spread sites for `blanks`.
    pub(super) fn survey(&mut self, map: &Map<'_>, blanks: usize, tuning: &Tuning) {
        for (plot, site) in self.plots.iter_mut().zip(map.sites().map(|site| map.site(site))) {
            *plot = match site.tile() {
                None => Plot { letter: Symbol(0), multiplier: site.multiplier, open: 1 },
                Some(Symbol::BLANK) => Plot::zeroed(),
                Some(letter) => Plot { letter, multiplier: site.multiplier, open: 0 },
            };
        }
        let border = |blank: usize| (blank as u64 * u64::from(map.len()) / blanks as u64) as usize;
        for blank in 0..blanks {
            if let Some(site) = self.best_for_blank(border(blank)..border(blank + 1)) {
                self.plots[site].multiplier = 0;
            }
        }
        (self.tariff.rent, self.tariff.tuning) = (Weight::ZERO, tuning.line_beam);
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

    /// A letter that has run out is not forbidden, since every site must get one. It costs more.
    pub(super) fn set_letter_prices(&mut self, prices: &Prices, tuning: &Tuning) {
        self.tariff.letters = Symbol::table(|letter| match prices.stock(letter) {
            1.. => prices.letter(letter),
            _ => prices.letter(letter) + tuning.line.sold_out_price,
        });
    }

    /// Raises the rent by a quarter of what the last `sites` have each earned beyond it.
    pub(super) fn adjust_rent(&mut self, earned: Points, sites: u32) {
        self.tariff.rent = self.tariff.rent + Weight::ONE * earned.0 / sites as i32 / 4;
    }

    pub(super) fn len(&self) -> usize {
        self.plots.len()
    }

    #[inline]
    pub(super) fn is_open(&self, site: usize) -> bool {
        self.plots.get(site).is_some_and(|plot| plot.open == 1)
    }

    /// Whether the site has a blank, or is set aside for one.
    #[inline]
    pub(super) fn is_blank(&self, site: usize) -> bool {
        self.plots[site].multiplier == 0
    }

    /// The first open site of the `reach` from `site` on, or else the end of that or of the line.
    pub(super) fn next_open(&self, site: usize, reach: usize) -> usize {
        let end = self.len().min(site + reach);
        (site..end).find(|&site| self.is_open(site)).unwrap_or(end)
    }

    pub(super) fn letters(&self, sites: Range<usize>) -> Row {
        self.plots[sites].iter().map(|plot| plot.letter).collect()
    }

    /// Writes a run's letters on the open sites from `start` on, over those of any other plan.
    pub(super) fn pencil(&mut self, start: usize, letters: &[Symbol]) {
        for (plot, &letter) in self.plots[start..].iter_mut().zip(letters) {
            plot.letter = if plot.open == 1 { letter } else { plot.letter };
        }
    }

    /// The tile that stands for `letter` on a site.
    #[inline]
    pub(super) fn tile(&self, site: usize, letter: Symbol) -> Symbol {
        match self.plots[site] {
            Plot { multiplier: 0, .. } => Symbol::BLANK,
            Plot { letter: given, open: 0, .. } => given,
            _ => letter,
        }
    }

    #[inline]
    pub(super) fn cell(&self, site: usize, letter: Symbol) -> StripCell {
        let tile = self.tile(site, letter);
        StripCell { spells: tile.spells(), worth: (tile.points() * self.multiplier(site)).packed() }
    }

    /// The cell of a site that is given, or open and pencilled in before `frontier`.
    pub(super) fn known_cell(&self, site: usize, frontier: usize) -> StripCell {
        match self.plots.get(site) {
            Some(plot) if site < frontier || plot.open == 0 => self.cell(site, plot.letter),
            _ => StripCell::default(),
        }
    }

    /// 0 off the line.
    #[inline]
    pub(super) fn multiplier(&self, site: usize) -> i32 {
        self.plots.get(site).map_or(0, |plot| plot.multiplier.into())
    }

    /// What a plan pays to have `letter` on a site, its rent included.
    #[inline]
    pub(super) fn cost(&self, site: usize, letter: Symbol) -> Points {
        let Some(plot) = self.plots.get(site) else { return FORBIDDEN };
        let price = match self.tile(site, letter) {
            Symbol::BLANK => Points::ZERO,
            tile if tile != letter => return FORBIDDEN,
            _ if plot.open == 0 => Points::ZERO,
            _ => self.tariff.letters[letter],
        };
        (price + self.rent(site)).min(FORBIDDEN)
    }

    /// What a site is expected to add to any plan. A plan pays it for each site that it covers, so
    /// that a longer plan is not ahead for its length alone.
    #[inline]
    pub(super) fn rent(&self, site: usize) -> Points {
        let Tariff { rent, tuning, .. } = &*self.tariff;
        // The mean multiplier is 5.5.
        let for_multiplier = tuning.multiplier_rent * (2 * self.multiplier(site) - 11) / 2;
        let for_tile = match (self.is_blank(site), self.is_open(site)) {
            (true, _) => tuning.blank_rent,
            (false, false) => tuning.given_rent,
            (false, true) => Points::ZERO,
        };
        (Points(1) * *rent).clamp(-HIGHEST_RENT, HIGHEST_RENT) + for_multiplier + for_tile
    }
}
