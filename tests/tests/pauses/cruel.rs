//! What a key costs against Hangman's cruel host, with 30,000 words in flash.

use parlor_core::Letter;
use parlor_core::dictionary::Dictionary;
use parlor_core::engine::WordSource;
use parlor_core::engine::table::request::{Open, Play, Start, Think};
use parlor_core::killer_word::play::{Guesser, Hangman, Host, Move, Settings};
use parlor_core::play::Turn;
use parlor_tests::image_of;
use parlor_tests::reference::scrabble::games::built_in_words;

use super::job::Job;
use super::probe::run;

const WORDS: usize = 30_000;
const COMMONEST_FIRST: &[u8] = b"etaoinshrdlcumwfgypbvkjxqz";

/// Of the whole job, in slices of 2,000 steps.
fn instructions(job: &Job) -> u64 {
    run(job, 2000)[2]
}

#[test]
#[ignore = "needs QEMU"]
fn a_key_takes_12_million_instructions_at_worst_and_3_on_average() {
    let all = built_in_words(1);
    let image = image_of(&(0..WORDS).map(|at| all[at * all.len() / WORDS]).collect::<Vec<_>>());
    let words = WordSource::Flash(Dictionary::new(&image).unwrap().digest());
    let mut is_met = true;
    for length in [5, 8, 12, 15] {
        let mut settings = Settings::new(Host::Cruel, Guesser::Person);
        (settings.length, settings.misses) = (Some(length), 26);
        let mut job = Job::new(format!("cruel host, {length} letters"), 1024, image.clone());
        job.ask(Open::<Hangman>::new(Some(words))).unwrap();
        job.ask(Start::<Hangman>::new(&settings, 0)).unwrap();
        job.ask(Think::<Hangman>::new()).unwrap();

        // The instructions so far: at the start, after each of the first keys, and at the end.
        let (mut totals, mut keys) = (vec![instructions(&job)], 0);
        for letter in COMMONEST_FIRST.iter().filter_map(|&byte| Letter::from_ascii(byte)) {
            job.ask(Play::<Hangman>::new(&Move::Call(letter))).unwrap();
            let (_, turn) = job.ask(Think::<Hangman>::new()).unwrap();
            keys += 1;
            if keys <= 3 || turn != Turn::Person {
                totals.push(instructions(&job));
            }
            if turn != Turn::Person {
                break;
            }
        }
        let worst = totals.array_windows().map(|[before, after]| after - before).max().unwrap();
        let mean = (totals[totals.len() - 1] - totals[0]) / keys;
        println!("{}: {worst} instructions at worst, and {mean} a key", job.name);
        is_met &= worst <= 12_000_000 && mean <= 3_000_000;
    }
    assert!(is_met);
}
