use parlor_core::{Letter, Word};

#[test]
fn only_the_52_ascii_letters_are_letters() {
    for byte in 0..=u8::MAX {
        assert_eq!(Letter::from_ascii(byte).is_some(), byte.is_ascii_alphabetic());
    }
}

#[test]
fn the_leading_letters_end_at_any_other_byte() {
    for (place, byte) in (0..16).flat_map(|place| (0..=u8::MAX).map(move |it| (place, it))) {
        let mut text = *b"AzaZbcdefghijklm";
        text[place] = byte;
        let expected = Word::from_ascii(&text[..place]).ok();
        assert_eq!(Word::leading(&text), expected.filter(|_| !byte.is_ascii_alphabetic()));
    }
}

#[test]
fn a_word_has_1_to_32_letters() {
    for count in 0..40 {
        let word = Word::from_ascii(&vec![b'a'; count]);
        assert_eq!(word.is_ok(), (1..=32).contains(&count));
        assert_eq!(Word::from_letters(vec![Letter::from_index(0).unwrap(); count]), word);
    }
}

#[test]
fn words_sort_alphabetically() {
    let words = ["a", "ab", "abz", "b"].map(|text| text.parse::<Word>().unwrap());
    assert!(words.is_sorted());
}
