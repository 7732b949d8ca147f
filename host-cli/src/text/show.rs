//! Counts, words and lists, as people read them.

use std::fmt::Display;
use std::path::Path;

use indicatif::HumanCount;
use itertools::Itertools;
use parlor_core::Word;

use super::token::printable;

/// A path, made harmless for a terminal.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// `1 word`, `2,000 words`; `1 guess`, `2 guesses`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or_default();
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", HumanCount(count))
}

pub fn capitals(word: &Word) -> impl Display {
    word.as_str().to_ascii_uppercase()
}

/// It can be shown only once.
pub fn spaced(items: impl Iterator<Item: Display>) -> impl Display {
    items.format(" ")
}

/// As many items as a line or two hold, and dots if there are more.
pub fn first_few(items: &[impl Display]) -> String {
    const MOST: usize = 20;
    format!("{}{}", spaced(items.iter().take(MOST)), if items.len() > MOST { " ..." } else { "" })
}
