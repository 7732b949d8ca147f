//! The line as its planner sees it: what each site offers, and what a letter costs there.
//!
//! A site is *open* unless its tile was given. One that has a blank, or is kept for one, has a
//! multiplier of 0 on the map.

use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::placer::{NewTile, Run};
use crate::scrabble::planner::{Points, Site, Symbol, Weight};

/// The cost of a letter that cannot go on a site.
const FORBIDDEN: Points = Points(1500);
const HIGHEST_RENT: Points = Points(1000);

/// Keeps evenly spread sites for `count` blanks.
pub(super) fn keep_sites_for_blanks(draft: &mut Draft<'_>, count: u32) {
    for site in draft.map.sites() {
        if draft.map.site(site).is_blank() {
            draft.map.keep_for_blank(site);
        }
    }
    let sites = u64::from(draft.map.len());
    let border = |blank: u32| Site((u64::from(blank) * sites / u64::from(count)) as u32);
    for blank in 0..count {
        let ground = Ground { draft, rent: Weight::ZERO };
        // A blank scores nothing, and its freedom is worth most where many words will pass.
        let merit = |&site: &Site| {
            let around: i32 = (-2..=2).map(|by| ground.multiplier(site.moved(by))).sum();
            around - 9 * ground.multiplier(site)
        };
        let open = border(blank).up_to(border(blank + 1)).filter(|&site| ground.is_open(site));
        if let Some(site) = open.max_by_key(merit) {
            draft.map.keep_for_blank(site);
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Ground<'a> {
    pub draft: &'a Draft<'a>,
    /// What a site earns on average beyond the prices, as a multiple of one point.
    pub rent: Weight,
}

impl Ground<'_> {
    pub(super) fn is_open(self, site: Site) -> bool {
        site.0 < self.draft.map.len() && !self.draft.plan.is_given(site)
    }

    /// 0 off the line.
    pub(super) fn multiplier(self, site: Site) -> i32 {
        if site.0 < self.draft.map.len() { self.draft.map.site(site).multiplier.into() } else { 0 }
    }

    /// The first open site of the `reach` from `site` on, or else the end of that or of the line.
    pub(super) fn next_open(self, site: Site, reach: u32) -> Site {
        let end = Site(self.draft.map.len().min(site.0 + reach));
        site.up_to(end).find(|&site| self.is_open(site)).unwrap_or(end)
    }

    /// The new tiles that spell `letters` from `start` on.
    pub(super) fn run(self, start: Site, letters: &[Symbol]) -> Run {
        let open = (start.0..).map(Site).zip(letters).filter(|&(site, _)| self.is_open(site));
        let tile = |site, letter| if self.multiplier(site) == 0 { Symbol::BLANK } else { letter };
        open.map(|(site, &letter)| NewTile { site, tile: tile(site, letter) }).collect()
    }

    /// What a plan pays to have `letter` on a site, its rent included.
    pub(super) fn cost(self, site: Site, letter: Symbol) -> Points {
        let Draft { map, prices, tuning, .. } = self.draft;
        let price = if site.0 >= map.len() {
            return FORBIDDEN;
        } else if self.multiplier(site) == 0 {
            Points::ZERO
        } else if self.is_open(site) {
            // A letter that has run out is not forbidden, since every site must get one.
            prices.letter(letter)
                + tuning.line.sold_out_price * i32::from(prices.stock(letter) <= 0)
        } else if map.site(site).spells.has(letter) {
            Points::ZERO
        } else {
            return FORBIDDEN;
        };
        (price + self.rent(site)).min(FORBIDDEN)
    }

    /// What a site is expected to add to any plan. A plan pays it for each site that it covers, so
    /// that a longer plan is not ahead for its length alone.
    pub(super) fn rent(self, site: Site) -> Points {
        let tuning = &self.draft.tuning.line_beam;
        // The mean multiplier is 5.5.
        let for_multiplier = tuning.multiplier_rent * (2 * self.multiplier(site) - 11) / 2;
        let for_tile = match self.multiplier(site) {
            0 => tuning.blank_rent,
            _ if self.is_open(site) => Points::ZERO,
            _ => tuning.given_rent,
        };
        (Points(1) * self.rent).clamp(-HIGHEST_RENT, HIGHEST_RENT) + for_multiplier + for_tile
    }
}
