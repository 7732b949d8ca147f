//! Counts of things, in English.

use indicatif::HumanCount;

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
