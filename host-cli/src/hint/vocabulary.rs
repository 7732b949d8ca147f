//! The words that a secret may be, and how likely each is.

use parlor_core::Word;

use crate::link::Link;
use crate::text::built_in;
use crate::text::word_list::List;

#[derive(Clone, Copy)]
pub struct Entry {
    pub word: Word,
    /// Above zero, and in proportion to how often the word is chosen.
    pub weight: f64,
}

pub fn total_weight(entries: &[Entry]) -> f64 {
    entries.iter().map(|entry| entry.weight).sum()
}

/// The words of one length in the user's list, or else the clean built-in ones.
pub struct Vocabulary<'a> {
    /// The commonest first, and equals in alphabetical order.
    pub entries: Vec<Entry>,
    pub given: Option<&'a List>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(given: Option<&'a List>, length: usize) -> Self {
        // A word that is listed is possible, even with a count of zero.
        let entry = |(word, count): (Word, f64)| Entry { word, weight: count.clamp(1e-30, 1e30) };
        let mut entries: Vec<Entry> = match given {
            None => built_in::weighted(length).map(entry).collect(),
            Some(List { words, counts }) => {
                let counts = counts.iter().flatten().copied().chain(std::iter::repeat(1.0));
                let all = words.iter().copied().zip(counts);
                all.filter(|(word, _)| word.len() == length).map(entry).collect()
            }
        };
        entries.sort_by(|a, b| b.weight.total_cmp(&a.weight).then_with(|| a.word.cmp(&b.word)));
        Self { entries, given }
    }

    pub fn is_weighted(&self) -> bool {
        self.given.is_none_or(|list| list.counts.is_some())
    }

    /// The list, of all lengths, that the engine's flash may hold.
    pub fn in_flash(&self, link: &Link) -> Vec<Word> {
        self.given.map_or_else(|| built_in::in_flash(link.flash_words()), |it| it.words.clone())
    }
}

impl std::fmt::Display for Entry {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.word.fmt(out)
    }
}
