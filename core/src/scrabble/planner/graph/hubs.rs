//! Finds the sites where a blank serves most walks and wastes the least multiplier.

use core::ops::Range;

use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::letters::EVERY_LETTER;

/// The best site for a blank among `sites`, if any will do.
pub(super) fn best(draft: &Draft<'_>, sites: Range<u32>) -> Option<u32> {
    let merits = sites.filter_map(|site| {
        let here = draft.map.site(site);
        // Next to another blank, both would have to be the same letter.
        let suits = here.is_empty() && here.exits > 1 && here.around != EVERY_LETTER;
        let merit = i32::from(here.exits) * draft.tuning.hub_exits
            - i32::from(here.multiplier) * 64
            + if suits {
                draft
                    .map
                    .exits(site)
                    .map(|n| {
                        let n = draft.map.site(n);
                        (i32::from(n.multiplier) - 5) * draft.tuning.hub_near
                            + (i32::from(n.degree.min(5)) - 2) * draft.tuning.hub_far
                    })
                    .sum()
            } else {
                0
            };
        suits.then_some((merit, site))
    });
    merits.max().map(|(_, site)| site)
}
