//! A value in a message decodes only if the rules can reach it.

use parlor_core::engine::WordBatch;
use parlor_core::engine::pseudominion::CardBatch;
use parlor_core::killer_word::{Board, DictionarySize, Killer, LetterOrder, Survey};
use serde::de::DeserializeOwned;

/// Asserts that the first of these decodes, and none of the others.
#[track_caller]
fn only_the_first<T: DeserializeOwned>(encodings: &[&[u8]]) {
    for (index, bytes) in encodings.iter().enumerate() {
        assert_eq!(postcard::from_bytes::<T>(bytes).is_ok(), index == 0, "{bytes:?}");
    }
}

#[test]
fn a_board_has_a_cell_and_shows_only_letters_that_were_called() {
    let past_z = [1, 0, 0x80, 0x80, 0x80, 0x20];
    only_the_first::<Board>(&[&[2, 0, 1, b'b', 2], &[0, 0], &[2, 0, 1, b'b', 1], &past_z]);
}

#[test]
fn no_count_exceeds_what_it_counts() {
    only_the_first::<Survey>(&[&[3; 27], &[[2].as_slice(), &[3; 26]].concat()]);
    only_the_first::<Killer>(&[&[2, b'a', b't', 24], &[2, b'a', b't', 25]]);
}

#[test]
fn an_order_has_each_letter_and_a_dictionary_keeps_to_the_limits() {
    only_the_first::<LetterOrder>(&[b"abcdefghijklmnopqrstuvwxyz", &[b'a'; 26]]);
    only_the_first::<DictionarySize>(&[&[1, 32], &[0, 1], &[1, 0], &[1, 33], &[255, 255, 127, 1]]);
}

#[test]
fn a_batch_holds_what_it_says() {
    let too_long = [[33].as_slice(), &[b'a'; 33]].concat();
    only_the_first::<WordBatch>(&[b"\x06at it ", b"\x06at i7 ", &too_long]);
    only_the_first::<CardBatch>(&[
        &[2, 1, 8, 3, 3, 9, 9, 9],
        &[1, 1, 8, 3, 3, 9, 9, 9],
        &[1, 0, 24, 0, 3, 9, 9, 9],
    ]);
}
