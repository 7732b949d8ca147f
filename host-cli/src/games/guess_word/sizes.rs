//! Lists of six-letter words, in which a reasonable guesser wins every secret.

use std::ops::RangeInclusive;

use itertools::Itertools;
use parlor_core::Word;

use super::fairness::Replies;
use super::format::Case;
use crate::dice::Dice;
use crate::judge::{Size, size};

const LETTERS: u32 = 6;
const ALLOWANCE: u16 = 10;
/// One random list in four is fair. Only an odd choice of `--words` uses up these tries.
const MAX_LISTS: usize = 100;

pub const SIZES: &[Size<Case>] = &[
    size("small", 4, "1 to 10 words, which any guesser wins that repeats no guess", |dice, _| {
        let words = random(dice, 1..=10, 2..=4);
        Ok(any_secret(dice, words))
    }),
    size("large", 20, "LeetCode's usual case: 100 random words and 10 guesses", |dice, _| {
        let words = fair_list(dice, hundred);
        Ok(any_secret(dice, words))
    }),
    size("lonely", 2, "Large, with the secret that is least like the rest", |dice, _| {
        let words = fair_list(dice, hundred);
        Ok(Case { secret: words[Replies::new(&words).loneliest()], words, allowance: ALLOWANCE })
    }),
    size("family", 4, "11 to 26 words that differ in one place, with a guess each", |dice, _| {
        Ok(family(dice))
    }),
    size("english", 6, "100 real words and 10 guesses", |dice, stock| {
        let all = stock.words(LETTERS as usize..=LETTERS as usize)?;
        let words = fair_list(dice, |dice| dice.sample(all.iter().copied(), 100));
        Ok(any_secret(dice, words))
    }),
    size("unlucky", 40, "Large, with the secret that luck loses most often", |dice, _| {
        let words = fair_list(dice, hundred);
        let secret = words[Replies::new(&words).unluckiest(ALLOWANCE, dice)];
        Ok(Case { secret, words, allowance: ALLOWANCE })
    }),
    size("close", 2, "A family whose first or last word is the secret", |dice, stock| {
        let case = family(dice);
        let end = if stock.seed % 2 == 0 { 0 } else { case.words.len() - 1 };
        Ok(Case { secret: case.words[end], ..case })
    }),
];

fn random(dice: &mut Dice, count: RangeInclusive<u32>, letters: RangeInclusive<u32>) -> Vec<Word> {
    let alphabet = dice.alphabet(letters);
    dice.words(count, |dice| dice.letters(LETTERS..=LETTERS, &alphabet))
}

fn any_secret(dice: &mut Dice, words: Vec<Word>) -> Case {
    Case { secret: dice.pick(&words), words, allowance: ALLOWANCE }
}

fn hundred(dice: &mut Dice) -> Vec<Word> {
    random(dice, 100..=100, 26..=26)
}

/// Draws lists until one is fair. The secret is chosen later, so this favours no word.
fn fair_list(dice: &mut Dice, draw: impl Fn(&mut Dice) -> Vec<Word>) -> Vec<Word> {
    let lists = (0..MAX_LISTS).map(|_| draw(dice));
    lists.find_or_last(|words| Replies::new(words).is_fair(ALLOWANCE)).unwrap_or_default()
}

fn family(dice: &mut Dice) -> Case {
    let alphabet = dice.alphabet(11..=26);
    let (mut letters, place) =
        (dice.letters(LETTERS..=LETTERS, &alphabet), dice.index(LETTERS as usize));
    let member = |&letter| {
        letters[place] = letter;
        Word::from_letters(letters.iter().copied()).ok()
    };
    let words = alphabet.iter().filter_map(member).collect();
    Case { allowance: alphabet.len() as u16, ..any_secret(dice, words) }
}
