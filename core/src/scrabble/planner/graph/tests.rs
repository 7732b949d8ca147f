use super::brief::Candidate;
use super::*;
use crate::scrabble::planner::fixture::{line, planned, prefix, tile, with_draft};

fn with_planner(
    words: &str,
    tiles: &str,
    edges: &[[u32; 2]],
    test: impl for<'m> FnOnce(&mut Draft<'m>, &mut GraphPlanner<'m>),
) {
    with_draft(words, tiles, edges, |draft, arena, sizes| {
        *draft.prices = crate::scrabble::planner::prices::Prices::new([99; 27], [0; 26]);
        draft.prices.fade(0, 1, draft.tuning);
        let mut planner = GraphPlanner::carve(arena, sizes).unwrap();
        planner.start(draft);
        (0..draft.map.len()).for_each(|site| planner.layer.trace(draft, site, 0));
        test(draft, &mut planner);
    });
}

fn run(first: u32, tiles: &str) -> Vec<Placement> {
    (first..).zip(tiles.bytes().map(tile)).map(|(site, tile)| Placement { site, tile }).collect()
}

fn best_run<'m>(
    draft: &mut Draft<'m>,
    planner: &mut GraphPlanner<'m>,
    site: u32,
) -> Option<Candidate> {
    let brief = Brief {
        toll: 0,
        frontier: u32::MAX,
        width: 8,
        longest_run: LONGEST,
        candidates: 1,
        least_gain: 0,
        least_promise: 0,
        leniency: 0,
        from_scratch: true,
    };
    draft.tuning.exposure = 0;
    draft.tuning.traffic = 0;
    (draft.tuning.opening_margin, draft.tuning.margin) = (1000, 1000);
    let mut best = None;
    planner.searcher.search(draft, &planner.layer.trails, site, brief, |found| best = Some(found));
    best
}

#[test]
fn a_search_counts_each_word_that_a_run_spells_as_it_grows() {
    with_planner("CAT CATS DOGE", "....", &line(4), |draft, planner| {
        let found = best_run(draft, planner, 0).unwrap();
        assert_eq!((&found.run[..], found.gain), (&run(0, "CATS")[..], 8 + 12));
    });
}

#[test]
fn a_search_crosses_filled_sites_and_its_own() {
    with_planner("BANANA", "B..", &line(3), |draft, planner| {
        let found = best_run(draft, planner, 1).unwrap();
        assert_eq!((&found.run[..], found.gain), (&run(1, "AN")[..], 3 + 3 * 2 + 2 * 3));
    });
}

#[test]
fn a_blank_is_any_letter_but_one_within_a_word() {
    for (word, is_found) in [("ABAB", true), ("ABCB", false)] {
        with_planner(word, "_.", &line(2), |draft, planner| {
            assert_eq!(best_run(draft, planner, 1).is_some(), is_found, "{word}");
        });
    }
}

#[test]
fn a_run_is_laid_in_the_order_that_completes_most() {
    with_planner("AT CAT CATS SCATS", ".....", &line(5), |draft, planner| {
        planner.commit(draft, &run(0, "SCATS"));
        let expected = [("AT", 7), ("CAT", 13), ("CATS", 18), ("SCATS", 19)];
        assert_eq!(planned(draft), expected.map(|(word, score)| (word.to_owned(), score)));
    });
}

#[test]
fn an_undone_trial_leaves_no_trace() {
    with_planner("CAT CATS ACT TACT", "C...", &line(4), |draft, planner| {
        let state = |draft: &Draft<'_>, layer: &Layer<'_>| {
            let sites =
                (0..4).map(|site| draft.map.site(site)).map(|it| (it.spells, it.around, it.exits));
            let trails =
                (0..4).map(|site| layer.trails.at(site).flatten().copied().collect::<Vec<_>>());
            let words = (0..draft.index.len()).filter(|&stem| draft.index.entry(stem).is_word());
            (sites.collect::<Vec<_>>(), trails.collect::<Vec<_>>(), words.count())
        };
        let before = state(draft, &planner.layer);
        let (gain, mut trial) = planner.layer.try_out(draft, &run(1, "AT"), 0);
        trial.reserve(draft, &run(3, "S"), prefix(draft, "CATS"));
        assert!(gain >= 8 && state(draft, &planner.layer) != before);
        planner.layer.undo(draft, trial);
        assert_eq!(state(draft, &planner.layer), before);
    });
}

#[test]
fn a_run_is_laid_alike_with_and_without_a_trial() {
    let [tried, untried] = [true, false].map(|has_trial| {
        let mut words = Vec::new();
        with_planner("AT CAT CATS SCATS", ".....", &line(5), |draft, planner| {
            if has_trial {
                let (_, trial) = planner.layer.try_out(draft, &run(0, "SCAT"), 0);
                planner.layer.undo(draft, trial);
            }
            planner.commit(draft, &run(0, "SCAT"));
            planner.commit(draft, &run(4, "S"));
            words = planned(draft);
        });
        words
    });
    assert_eq!((tried.len(), tried), (3, untried));
}

#[test]
fn the_agenda_gives_each_site_once_at_its_last_toll() {
    with_planner("A", "....", &line(4), |_, planner| {
        for (site, toll) in [(0, 5), (1, 9), (2, 5), (3, 7), (1, 2), (3, 999)] {
            planner.agenda.add(site, toll);
        }
        let order: Vec<_> = core::iter::from_fn(|| planner.agenda.pop()).collect();
        assert_eq!(order, [(3, 255), (2, 5), (0, 5), (1, 2)]);
    });
}

#[test]
fn the_effort_follows_the_steps_that_are_left() {
    with_planner("A", ".", &[], |draft, _| {
        draft.tuning.late_steps = 0;
        let usual = 1000 * draft.tuning.usual_steps as u64;
        let first = Effort::within(usual, 1000, draft.tuning);
        assert_eq!(first.scale(7), 7);
        let after = |steps| {
            let mut effort = first;
            effort.adjust(usual / 10, steps, [100, 900, 1000], draft.tuning);
            effort
        };
        assert!(after(0) < first && after(usual * 9 / 10) == first && after(u64::MAX) > first);
    });
}
