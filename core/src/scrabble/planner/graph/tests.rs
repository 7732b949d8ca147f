use super::Searcher;
use super::query::{Breadth, Candidate, Query};
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::fixture::{line, planned, run, with_draft};
use crate::scrabble::planner::prices::Prices;
use crate::scrabble::planner::tuning::Tuning;
use crate::scrabble::planner::{GraphKind, Points, Site, TrieNode, Weight};

/// Hands `test` a line on which nothing costs anything.
fn with_searcher(
    words: &str,
    tiles: &str,
    test: impl for<'m> FnOnce(&mut Draft<'m>, &mut Searcher<'m>, Query),
) {
    with_draft(words, tiles, &line(tiles.len() as u32), |draft, arena, sizes| {
        *draft.prices = Prices::new([99; _], [Points::ZERO; _]);
        draft.prices.fade(0, 1, draft.tuning);
        draft.tuning.beam.exposure = Weight::ZERO;
        draft.reappraise();
        draft.trace(draft.map.sites());
        let mut searcher = Searcher::carve(arena, sizes).unwrap();
        searcher.rooms.clear();
        let usual = Query::new(Points::ZERO, Breadth(Weight::ONE), draft.tuning);
        test(draft, &mut searcher, Query { candidates: 1, leniency: Points(1000), ..usual });
    });
}

fn best_run(words: &str, tiles: &str, site: u32) -> Option<Candidate> {
    let mut best = None;
    with_searcher(words, tiles, |draft, searcher, query| {
        best = searcher.choose(draft, Site(site), query);
    });
    best
}

#[test]
fn a_search_counts_each_word_that_a_run_spells_as_it_grows() {
    let found = best_run("CAT CATS DOGE", "....", 0).unwrap();
    assert_eq!((found.run, found.gain.0), (run(0, "CATS"), 8 + 12));
}

#[test]
fn a_search_crosses_filled_sites_and_its_own() {
    let found = best_run("BANANA", "B..", 1).unwrap();
    assert_eq!((found.run, found.gain.0), (run(1, "AN"), 3 + 3 * 2 + 2 * 3));
}

#[test]
fn a_blank_is_any_letter_but_one_within_a_word() {
    assert!(best_run("ABAB", "_.", 1).is_some());
    assert!(best_run("ABCB", "_.", 1).is_none());
}

#[test]
fn a_rollout_counts_the_runs_beside_it_and_leaves_no_trace() {
    with_searcher("CAT CATS ACT TACT", "C...", |draft, searcher, query| {
        let state = |draft: &Draft<'_>| {
            let sites = draft.map.sites().map(|site| {
                let (here, trails) = (draft.map.site(site), draft.trails.at(&[site]).count());
                (here.spells, here.around, here.exits, trails)
            });
            let is_word = |stem| draft.index.entry(TrieNode(stem)).is_word();
            (sites.collect::<Vec<_>>(), (0..draft.index.len()).map(is_word).collect::<Vec<_>>())
        };
        let before = state(draft);
        assert!(searcher.roll_out(draft, &run(1, "AT"), query) > Points(8 + 12 / 2));
        assert_eq!((state(draft), planned(draft)), (before, Vec::new()));
    });
}

#[test]
fn the_breadth_follows_the_steps_that_are_left() {
    let tuning = &Tuning::of(GraphKind::Tree);
    let usual = 1000 * u64::from(tuning.pace.steps_per_site);
    let first = Breadth::within(usual, 1000, tuning);
    assert_eq!(first, Breadth(Weight::ONE));
    let after = |steps| first.corrected(steps, usual, tuning);
    assert!(after(0) < first && after(usual) == first && after(u64::MAX) > first);
}
