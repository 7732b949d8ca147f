//! Finds the sites where a blank serves most walks and wastes the least multiplier.

use core::ops::Range;

use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::letters::EVERY_LETTER;

/// The best site for a blank among `sites`, if any will do.
pub(super) fn best(draft: &Draft<'_>, sites: Range<u32>) -> Option<u32> {
    sites.filter_map(|site| Some((merit(draft, site)?, site))).max().map(|(_, site)| site)
}

fn merit(draft: &Draft<'_>, site: u32) -> Option<i32> {
    let (here, tuning) = (draft.map.site(site), &*draft.tuning);
    // Next to another blank, both would have to be the same letter.
    if !here.is_empty() || here.exits < 2 || here.around == EVERY_LETTER {
        return None;
    }
    let leaves =
        draft.map.exits(site).filter(|&next| draft.map.site(next).degree == 1).count() as i32;
    Some(
        i32::from(here.exits) * tuning.hub_degree
            - i32::from(here.multiplier) * tuning.hub_multiplier
            + leaves * tuning.hub_second,
    )
}
