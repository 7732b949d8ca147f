//! Parts of a word list.

use parlor_core::Word;

pub fn of_length(words: &[Word], length: usize) -> Vec<Word> {
    words.iter().filter(|word| word.len() == length).copied().collect()
}

/// Where the words that begin with `prefix` stand in an alphabetical list.
pub fn beginning_with(words: &[Word], prefix: &str) -> std::ops::Range<usize> {
    let start = words.partition_point(|word| word.as_str() < prefix);
    start..start + words[start..].partition_point(|word| word.as_str().starts_with(prefix))
}
