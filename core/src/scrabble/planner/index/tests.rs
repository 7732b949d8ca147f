use super::*;
use crate::scrabble::planner::Weight;
use crate::scrabble::planner::fixture::{prefix, text, with_draft};

/// The unplayed words of one trie.
fn words(index: &Index<'_>, is_backward: bool) -> Vec<String> {
    let stems = (0..index.len()).map(TrieNode).filter(|&stem| index.entry(stem).is_word());
    let stems = stems.filter(|&stem| index.is_prefix(stem) != is_backward);
    let letters = |stem| if is_backward { index.spell(stem) } else { index.spell(stem).reversed() };
    let mut words: Vec<String> = stems.map(|stem| text(letters(stem))).collect();
    words.sort();
    words
}

#[test]
fn both_tries_hold_the_words_of_up_to_15_letters() {
    with_draft("A AT CAT CATS TA ABCDEFGHIJKLMNO ABCDEFGHIJKLMNOP", ".", &[], |draft, _, _| {
        for is_backward in [false, true] {
            let expected = ["A", "ABCDEFGHIJKLMNO", "AT", "CAT", "CATS", "TA"];
            assert_eq!(words(&draft.index, is_backward), expected);
        }
    });
}

#[test]
fn a_played_word_leaves_both_tries_and_the_reach() {
    with_draft("QUIT QUITS QUIZ", ".", &[], |draft, _, _| {
        let stem = prefix(draft, "QUI");
        assert_eq!(
            (draft.index.entry(stem).points().0, draft.index.entry(stem).reach().0),
            (12, 10)
        );
        draft.index.play(prefix(draft, "QUIZ"));
        assert_eq!(draft.index.entry(stem).reach(), Points(2));
        assert!(draft.index.entry(prefix(draft, "QUIZ")).is_any_word());
        for is_backward in [false, true] {
            assert_eq!(words(&draft.index, is_backward), ["QUIT", "QUITS"]);
        }
    });
}

#[test]
fn an_outlook_adds_up_the_words_that_there_is_room_for() {
    with_draft("ZAP ZAPS", ".", &[], |draft, _, _| {
        let rates =
            Rates { tile_costs: [4; LETTERS], multiplier: Weight::ONE * 4, ..Rates::zeroed() };
        draft.index.reappraise(rates);
        let entry = draft.index.entry(prefix(draft, "Z"));
        assert!(entry.outlook(0) < Points::ZERO);
        assert_eq!([1, 2, 9].map(|horizon| entry.outlook(horizon).0), [56 - 8, 116 - 12, 116 - 12]);
    });
}

#[test]
fn words_that_find_no_room_are_left_out_of_both_tries() {
    let mut random = oorandom::Rand32::new(1);
    let mut word = || (0..15).map(|_| char::from(b'A' + random.rand_range(0..26) as u8)).collect();
    let list: Vec<String> = (0..6000).map(|_| word()).collect();
    with_draft(&list.join(" "), ".", &[], |draft, _, _| {
        let kept = words(&draft.index, false);
        assert!((1000..6000).contains(&kept.len()), "{}", kept.len());
        assert_eq!(kept, words(&draft.index, true));
    });
}
