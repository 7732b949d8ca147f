//! Plays out every word against every order, which is too slow for the contest's Large.

use crate::{Input, Mistake};

/// A letter's places in a word are a bit each, the first place lowest.
pub struct Method {
    /// What is compared of two words' lengths, and of a letter's places in them.
    length: fn(usize) -> usize,
    places: fn(u32) -> u32,
    /// Whether a word with the letter at the first places is still possible, given the second.
    agrees: fn(u32, u32) -> bool,
    /// Whether to call a letter, given that a word left has it and that a word of the length has.
    calls: fn(bool, bool) -> bool,
    /// The round is played on while more words than this are left.
    plays_down_to: usize,
    order: fn(&mut Vec<u8>),
    /// A word's cost, from its misses and hits.
    cost: fn(u32, u32) -> u32,
    /// Whether a word takes the place of an earlier one that costs the same.
    wins_tie: fn(&str, &str) -> bool,
    considers: fn(&str) -> bool,
    /// How many of one case's words are still there in the next.
    stale_words: usize,
    /// The most words that its array holds.
    room: usize,
}

pub const RIGHT: Method = Method {
    length: |length| length,
    places: |places| places,
    agrees: |own, shown| own == shown,
    calls: |is_left, _| is_left,
    plays_down_to: 0,
    order: |_| {},
    cost: |misses, _| misses,
    wins_tie: |_, _| false,
    considers: |_| true,
    stale_words: 0,
    room: 10_000,
};

pub const MISTAKES: &[Mistake<Method>] = &[
    ("tie-to-last", |m| m.wins_tie = |_, _| true),
    ("tie-to-shortest", |m| m.wins_tie = |new, old| new.len() < old.len()),
    ("tie-to-longest", |m| m.wins_tie = |new, old| new.len() > old.len()),
    ("tie-to-alphabetical", |m| m.wins_tie = |new, old| new < old),
    ("miss-removes-none", |m| m.agrees = |own, shown| shown == 0 || own == shown),
    ("only-shown-places", |m| m.agrees = |own, shown| own & shown == shown),
    ("hit-allows-more-places", |m| m.agrees = |own, it| own & it == it && (own == 0) == (it == 0)),
    ("hit-allows-any-place", |m| m.places = |it| it.min(1)),
    ("compares-counts", |m| m.places = u32::count_ones),
    ("first-place-only", |m| m.places = first),
    ("last-place-only", |m| m.places = last),
    ("first-and-last-place", |m| m.places = |it| first(it) | last(it)),
    ("first-place-and-count", |m| m.places = |it| first(it) | count(it)),
    ("first-last-and-count", |m| m.places = |it| first(it) | last(it) | count(it)),
    ("first-five-occurrences", |m| m.places = |it| each(it).take(5).map(|at| 1 << at).sum()),
    ("sum-of-places", |m| m.places = |it| each(it).map(|at| at + 1).sum()),
    ("sum-and-count-of-places", |m| m.places = |it| each(it).sum::<u32>() | count(it)),
    ("sum-of-squared-places", |m| m.places = |it| each(it).map(|at| (at + 1).pow(2)).sum()),
    ("product-of-places", |m| m.places = |it| each(it).map(|at| at + 2).product()),
    ("places-in-a-byte", |m| m.places = |it| (it % 256) | count(it.min(1))),
    ("places-in-nine-bits", |m| m.places = |it| (it % 512) | count(it.min(1))),
    ("places-in-1000-buckets", |m| m.places = |it| it % 1000),
    ("ignores-length", |m| m.length = |_| 0),
    ("length-in-three-bits", |m| m.length = |length| length % 8),
    ("nine-and-ten-letters-alike", |m| m.length = |length| length.min(9)),
    ("never-picks-ten-letters", |m| m.considers = |word| word.len() < 10),
    ("never-picks-one-letter", |m| m.considers = |word| word.len() > 1),
    ("never-skips", |m| m.calls = |_, _| true),
    ("skips-by-the-whole-dictionary", |m| m.calls = |_, is_anywhere| is_anywhere),
    ("stops-at-two-words", |m| m.plays_down_to = 2),
    ("stops-after-24-letters", |m| m.order = |order| order.truncate(24)),
    ("never-calls-z", |m| m.order = |order| order.retain(|&letter| letter < b'z')),
    ("counts-hits-too", |m| m.cost = |misses, hits| misses + hits),
    ("hangs-at-six-misses", |m| m.cost = |misses, _| misses.min(6)),
    ("at-most-ten-misses", |m| m.cost = |misses, _| misses.min(10)),
    ("misses-in-four-bits", |m| m.cost = |misses, _| misses % 16),
    ("keeps-a-word-of-the-last-case", |m| m.stale_words = 1),
    ("room-for-1005-words", |m| m.room = 1005),
];

fn first(places: u32) -> u32 {
    places & places.wrapping_neg()
}

fn last(places: u32) -> u32 {
    first(places.reverse_bits()).reverse_bits()
}

/// In bits that the others leave free.
fn count(places: u32) -> u32 {
    places.count_ones() << 16
}

fn each(places: u32) -> impl Iterator<Item = u32> {
    (0..10).filter(move |at| places >> at & 1 == 1)
}

struct Word {
    text: String,
    /// For each letter, its places as they are, and as they are compared.
    places: [u32; 26],
    compared: [u32; 26],
}

pub fn solve(input: &mut Input, method: &Method) {
    let mut words = Vec::new();
    for case in 1..=input.next::<u32>() {
        let (word_count, order_count) = (input.next(), input.next());
        assert!(word_count <= method.room, "index out of bounds");
        words.truncate(method.stale_words);
        let stale = std::mem::take(&mut words);
        words.extend(input.list(word_count).into_iter().map(|text| study(text, method)));
        words.extend(stale);
        print!("Case #{case}:");
        for order in input.list::<String>(order_count) {
            let mut order = order.into_bytes();
            (method.order)(&mut order);
            let choices = words[..word_count].iter().filter(|word| (method.considers)(&word.text));
            let costs = choices.map(|word| (cost(&words, word, &order, method), &word.text));
            let best = costs.reduce(|old, new| {
                let wins = new.0 > old.0 || (new.0 == old.0 && (method.wins_tie)(new.1, old.1));
                if wins { new } else { old }
            });
            print!(" {}", best.map_or(&words[0].text, |(_, text)| text));
        }
        println!();
    }
}

fn study(text: String, method: &Method) -> Word {
    let mut places = [0; 26];
    for (at, letter) in text.bytes().enumerate() {
        places[usize::from(letter - b'a')] |= 1 << at;
    }
    Word { text, places, compared: places.map(method.places) }
}

fn cost(words: &[Word], secret: &Word, order: &[u8], method: &Method) -> u32 {
    let length = |word: &Word| (method.length)(word.text.len());
    let alike: Vec<&Word> = words.iter().filter(|word| length(word) == length(secret)).collect();
    let (mut left, mut blanks) = (alike.clone(), secret.text.len() as u32);
    let (mut misses, mut hits) = (0, 0);
    for letter in order.iter().map(|letter| usize::from(letter - b'a')) {
        let occurs = |words: &[&Word]| words.iter().any(|word| word.places[letter] != 0);
        if blanks == 0 || left.len() <= method.plays_down_to {
            break;
        }
        if (method.calls)(occurs(&left), occurs(&alike)) {
            let shown = secret.places[letter].count_ones();
            *(if shown == 0 { &mut misses } else { &mut hits }) += 1;
            blanks -= shown;
            left.retain(|word| (method.agrees)(word.compared[letter], secret.compared[letter]));
        }
    }
    (method.cost)(misses, hits)
}
