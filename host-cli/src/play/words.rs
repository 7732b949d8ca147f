//! The words of a game: loads them, and chooses as many as the core can hold.

use parlor_core::Word;
use parlor_core::engine::WordSource;

use crate::dictionary::Image;
use crate::status::Result;
use crate::text::built_in;
use crate::text::word_list::ListArgs;

/// More than a serial line carries in seconds, with any list that is not made to compress.
const MOST_UPLOADED: usize = 20_000;

/// The words that a game may use: at least one, in alphabetical order.
pub struct List {
    pub words: Vec<Word>,
    is_built_in: bool,
}

impl From<Vec<Word>> for List {
    fn from(words: Vec<Word>) -> Self {
        Self { words, is_built_in: false }
    }
}

impl List {
    /// The user's words, or else all the built-in ones that offend nobody.
    pub fn load(args: &ListArgs) -> Result<Self> {
        let is_built_in = !args.is_given();
        Ok(Self { words: if is_built_in { built_in::clean() } else { args.load()? }, is_built_in })
    }

    /// The same for words that a person must guess, which by default are everyday ones.
    pub fn load_secrets(args: &ListArgs) -> Result<Self> {
        Ok(if args.is_given() { args.load()? } else { built_in::everyday() }.into())
    }

    /// The words that a flash of so many holds, if it was made of this list.
    pub fn as_flashed(&self, count: usize) -> Option<Vec<Word>> {
        if self.is_built_in {
            Some(built_in::commonest(count))
        } else {
            (count == self.words.len()).then(|| self.words.clone())
        }
    }
}

/// The words that a game does use, in alphabetical order.
pub struct Lexicon {
    pub words: Vec<Word>,
    pub image: Image,
}

impl Lexicon {
    pub fn new(mut words: Vec<Word>) -> Result<Self> {
        words.sort();
        Ok(Self { image: Image::build(words.clone())?, words })
    }

    /// The first words of `ranked` whose image fits. If none does it is one, and the core says why.
    pub fn cut(ranked: &[Word], bytes: u64) -> Result<Self> {
        let first = |count: usize| Self::new(ranked[..count].to_vec());
        let fits =
            |&count: &usize| first(count).is_ok_and(|it| it.as_upload().memory_needed() <= bytes);
        let counts: Vec<usize> = (1..=ranked.len().min(MOST_UPLOADED)).collect();
        first(counts.partition_point(fits).max(1))
    }

    pub fn as_upload(&self) -> WordSource {
        WordSource::Upload(self.image.bytes().len() as u32)
    }
}

pub fn of_length(words: &[Word], length: usize) -> Vec<Word> {
    words.iter().filter(|word| word.len() == length).copied().collect()
}

/// Where the words that begin with `prefix` stand in an alphabetical list.
pub fn beginning_with(words: &[Word], prefix: &str) -> std::ops::Range<usize> {
    let start = words.partition_point(|word| word.as_str() < prefix);
    start..start + words[start..].partition_point(|word| word.as_str().starts_with(prefix))
}
