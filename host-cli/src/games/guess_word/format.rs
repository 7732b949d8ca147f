//! A test case as LeetCode shows it, and the opening of an interactive game.

use std::collections::HashMap;
use std::fmt::{self, Display};

use itertools::Itertools;
use parlor_core::Word;
use parlor_core::guess_word::WordList;

use super::items::{Items, MAX_LETTERS};
use crate::status::Result;
use crate::text::{Place, Reader};

const DEFAULT_ALLOWANCE: u16 = 10;
const ALLOWANCE: &str = "the number of guesses allowed";

/// A secret, the list that holds it, and the guesses allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub secret: Word,
    pub words: Vec<Word>,
    pub allowance: u16,
}

impl Case {
    pub fn read(input: &mut Reader) -> Result<Self> {
        let Listing { secret, words, allowance } = Listing::read(input, true)?;
        Ok(Self { secret: secret.expect("it needs one"), words, allowance })
    }
}

impl Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.words.iter().format("\",\"");
        writeln!(out, "\"{}\"\n[\"{words}\"]\n{}", self.secret, self.allowance)
    }
}

/// A test case, or just its list and allowance: all that a plan needs.
pub struct Listing {
    pub secret: Option<Word>,
    pub words: Vec<Word>,
    pub allowance: u16,
}

impl Listing {
    /// Reads the whole input. Labels, quotes, brackets, commas and the allowance are optional.
    ///
    /// Unless it `needs_secret`, the first of some bare words is the secret only if it comes again.
    pub fn read(input: &mut Reader, needs_secret: bool) -> Result<Self> {
        let mut items = Items::new(input);
        let labels = ["secret", "Input", "words", "wordlist"];
        let labels = if needs_secret { &labels[..2] } else { &labels };
        let mut label = items.skip_label(labels)?;
        if label == Some("Input") {
            label = items.skip_label(labels)?;
        }
        let (mut entries, mut has_secret) = (Vec::new(), needs_secret || label == Some("secret"));
        if has_secret || label.is_none() && !items.at_mark(b'[')? {
            entries.push(items.word(if has_secret { "the secret" } else { "a word" })?);
            items.skip_mark(b',')?;
            has_secret |=
                items.skip_label(&["words", "wordlist"])?.is_some() || items.at_mark(b'[')?;
        }
        let may_repeat = !entries.is_empty();
        let has_more = has_secret || entries.is_empty() || items.at_word()?;
        let is_labelled = has_more && read_list(&mut items, &mut entries)?;
        let input = items.into_reader(ALLOWANCE)?;

        let (first, place) = entries[0];
        let is_repeated = may_repeat && entries[1..].iter().any(|&(word, _)| word == first);
        let secret = (has_secret || is_repeated).then_some(first);
        let words = checked(&entries[usize::from(secret.is_some())..], input)?;
        if has_secret && !is_repeated {
            return Err(input.error_at(place, format!("the secret '{first}' is not in the list")));
        }
        let is_given = input.skip_blank()?.is_some() || is_labelled;
        let allowance = if is_given { read_allowance(input)? } else { DEFAULT_ALLOWANCE };
        input.finish().map(|()| Self { secret, words, allowance })
    }
}

/// Adds the list's words to `entries`, and says whether the allowance's label followed them.
fn read_list(items: &mut Items<'_>, entries: &mut Vec<(Word, Place)>) -> Result<bool> {
    const NEXT_LABELS: &[&str] = &["allowedGuesses", "numguesses"];
    let in_brackets = items.skip_mark(b'[')?;
    loop {
        entries.push(items.word("a word of the list")?);
        // One of them may be the secret.
        if entries.len() > usize::from(WordList::MAX_WORDS) + 1 {
            checked(&entries[1..], items.reader())?;
        }
        items.skip_mark(b',')?;
        if !in_brackets && items.skip_label(NEXT_LABELS)?.is_some() {
            return Ok(true);
        } else if !items.at_word()? {
            break;
        }
    }
    if in_brackets {
        items.expect_mark(b']', "a word or ']'")?;
        items.skip_mark(b',')?;
    }
    Ok(items.skip_label(NEXT_LABELS)?.is_some())
}

fn read_allowance(input: &mut Reader) -> Result<u16> {
    Ok(input.number(ALLOWANCE, 1..=u16::MAX.into())? as u16)
}

/// What a guesser is told before an interactive game: `N ALLOWANCE`, then the words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pub words: Vec<Word>,
    pub allowance: u16,
}

impl Opening {
    /// Reads no further than the end of the last word's line.
    pub fn read(input: &mut Reader) -> Result<Self> {
        let count = input.number("the number of words", 1..=WordList::MAX_WORDS.into())?;
        input.skip_blank()?;
        let allowance = read_allowance(input)?;
        let mut entries = Vec::new();
        for number in 1..=count {
            input.skip_blank()?;
            let word = input.word(format_args!("word {number} of {count}"), MAX_LETTERS)?;
            entries.push((word, input.place()));
        }
        input.end_line()?;
        Ok(Self { words: checked(&entries, input)?, allowance })
    }
}

impl Display for Opening {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} {}", self.words.len(), self.allowance)?;
        self.words.iter().try_for_each(|word| writeln!(out, "{word}"))
    }
}

/// The words, if they are not too many, all different and of one length.
fn checked(entries: &[(Word, Place)], input: &Reader) -> Result<Vec<Word>> {
    let (first, mut places) = (entries[0].0, HashMap::new());
    let check = |&(word, place): &(Word, Place)| {
        let message = if places.len() == usize::from(WordList::MAX_WORDS) {
            format!("expected at most {} words, found another: '{word}'", WordList::MAX_WORDS)
        } else if word.len() != first.len() {
            format!("expected a word as long as '{first}', found '{word}'")
        } else if let Some(Place { line, column }) = places.insert(word, place) {
            format!("the word '{word}' is repeated; it first stood at line {line}, column {column}")
        } else {
            return Ok(word);
        };
        Err(input.error_at(place, message))
    };
    entries.iter().map(check).collect()
}
