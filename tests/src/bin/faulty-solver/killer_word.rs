//! Plays out every word against every order.

use std::cmp::Reverse;

use crate::Input;

pub fn solve(input: &mut Input, mistake: &str) {
    for case in 1..=input.next::<u32>() {
        let (word_count, order_count) = (input.next(), input.next());
        let words: Vec<String> = input.list(word_count);
        print!("Case #{case}:");
        for order in input.list::<String>(order_count) {
            let cost = |word: &str| Reverse(misses(&words, word, &order, mistake));
            let best = match mistake {
                "tie-to-last" => words.iter().rev().min_by_key(|word| cost(word)),
                "tie-to-shortest" => words.iter().min_by_key(|word| (cost(word), word.len())),
                "tie-to-alphabetical" => words.iter().min_by_key(|&word| (cost(word), word)),
                _ => words.iter().min_by_key(|word| cost(word)),
            };
            print!(" {}", best.expect("there is a word"));
        }
        println!();
    }
}

/// A bit for each place of `letter` in `word`.
fn places(word: &str, letter: u8) -> u32 {
    let mut places = 0;
    for (place, &byte) in word.as_bytes().iter().enumerate() {
        places |= u32::from(byte == letter) << place;
    }
    places
}

fn misses(words: &[String], secret: &str, order: &str, mistake: &str) -> u32 {
    let fits = |word: &&String| word.len() == secret.len() || mistake == "ignores-length";
    let mut left: Vec<&String> = words.iter().filter(fits).collect();
    let (mut misses, mut blanks) = (0, secret.len() as u32);
    for letter in order.bytes() {
        let worth_calling = || left.iter().any(|word| word.as_bytes().contains(&letter));
        if blanks == 0 || !(mistake == "never-skips" || worth_calling()) {
            continue;
        }
        let shown = places(secret, letter);
        (misses, blanks) = (misses + u32::from(shown == 0), blanks - shown.count_ones());
        left.retain(|word| {
            let own = places(word, letter);
            match mistake {
                "miss-removes-none" if shown == 0 => true,
                "only-shown-places" => own & shown == shown,
                "hit-allows-more-places" if shown != 0 => own & shown == shown,
                "hit-allows-any-place" => (own == 0) == (shown == 0),
                "compares-counts" => own.count_ones() == shown.count_ones(),
                _ => own == shown,
            }
        });
    }
    misses
}
