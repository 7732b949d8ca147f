//! The words of a game: loads them, and chooses as many as the core can hold.

use parlor_core::Word;

use crate::dice::Dice;
use crate::status::Result;
use crate::text::built_in;
use crate::text::word_list::ListArgs;

#[derive(clap::Args)]
pub struct WordArgs {
    #[command(flatten)]
    words: ListArgs,
}

impl WordArgs {
    /// At least one word, in alphabetical order.
    pub fn load(&self) -> Result<Vec<Word>> {
        if self.words.is_given() { self.words.load() } else { Ok(built_in::clean()) }
    }

    /// The same for words that a person must guess, which by default are everyday ones.
    pub fn load_secrets(&self) -> Result<Vec<Word>> {
        if self.words.is_given() { self.load() } else { Ok(built_in::everyday()) }
    }

    /// [`Self::load`] and [`Self::load_secrets`], from one reading of the file.
    pub fn load_both(&self) -> Result<[Vec<Word>; 2]> {
        Ok([self.load()?, self.load_secrets()?])
    }
}

/// The highest count from 1 to `most` that fits. If none does it is 1, and the core says why.
pub fn most_that_fit(most: usize, mut fits: impl FnMut(usize) -> bool) -> usize {
    let counts: Vec<usize> = (1..=most).collect();
    counts.partition_point(|&count| fits(count)).max(1)
}

pub fn of_length(words: &[Word], length: usize) -> Vec<Word> {
    words.iter().filter(|word| word.len() == length).copied().collect()
}

/// `count` of the words, in alphabetical order.
pub fn sample(words: &[Word], count: usize, dice: &mut Dice) -> Vec<Word> {
    let mut sample = dice.sample(words.iter().copied(), count as u32);
    sample.sort();
    sample
}

/// Where the words that begin with `prefix` stand in an alphabetical list.
pub fn beginning_with(words: &[Word], prefix: &str) -> std::ops::Range<usize> {
    let start = words.partition_point(|word| word.as_str() < prefix);
    start..start + words[start..].partition_point(|word| word.as_str().starts_with(prefix))
}
