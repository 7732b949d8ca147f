//! Finds the sites where a blank serves most walks and wastes the least multiplier.

use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::placer::NewTile;
use crate::scrabble::planner::{Site, Symbol, SymbolSet, Weight};

/// Plans a blank for the best site from `start` to just before `end`, if any will do.
pub(super) fn place(draft: &mut Draft<'_>, start: Site, end: Site) {
    let suitable = start.up_to(end).filter(|&site| {
        let here = draft.map.site(site);
        // Next to another blank, both would have to be the same letter.
        here.is_empty() && here.exits > 1 && here.around != SymbolSet::LETTERS
    });
    if let Some(site) = suitable.max_by_key(|&site| merit(draft, site)) {
        draft.commit(&[NewTile { site, tile: Symbol::BLANK }]);
    }
    draft.count_steps((end.0 - start.0) as usize / 4);
}

/// In steps of multiplier.
fn merit(draft: &Draft<'_>, site: Site) -> Weight {
    let tuning = &draft.tuning.blanks;
    let degrees = draft.map.exits(site).map(|next| i32::from(draft.map.site(next).degree));
    let exits = degrees.map(|degree| tuning.exit + tuning.edge * (degree.min(5) - 2));
    exits.sum::<Weight>() - Weight::ONE * i32::from(draft.map.site(site).multiplier)
}
