//! Finds the sites where a blank serves most walks and wastes the least multiplier.

use core::ops::Range;

use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::letters::EVERY_LETTER;

/// The best site for a blank among `sites`, if any will do.
pub(super) fn best(draft: &Draft<'_>, sites: Range<u32>) -> Option<u32> {
    let suitable = sites.filter(|&site| {
        let here = draft.map.site(site);
        // Next to another blank, both would have to be the same letter.
        here.is_empty() && here.exits > 1 && here.around != EVERY_LETTER
    });
    suitable.max_by_key(|&site| merit(draft, site))
}

/// In 64ths of a step of multiplier.
fn merit(draft: &Draft<'_>, site: u32) -> i32 {
    let tuning = &*draft.tuning;
    let exits = draft.map.exits(site).map(|next| draft.map.site(next)).map(|next| {
        tuning.hub_exits
            + tuning.hub_multipliers * (i32::from(next.multiplier) - 5)
            + tuning.hub_branches * (i32::from(next.degree.min(5)) - 2)
    });
    exits.sum::<i32>() - 64 * i32::from(draft.map.site(site).multiplier)
}
