//! A test case as LeetCode shows it, and the opening of an interactive game.

use std::collections::HashMap;
use std::fmt::{self, Display};

use itertools::Itertools;
use parlor_core::Word;
use parlor_core::guess_word::WordList;

use crate::status::Result;
use crate::text::{Place, Reader};

const DEFAULT_ALLOWANCE: u16 = 10;
const ALLOWANCE: &str = "the number of guesses allowed";
const LABELS: [&str; 6] = ["Input", "secret", "words", "wordlist", "allowedGuesses", "numguesses"];
const MAX_LETTERS: usize = WordList::MAX_LETTERS as usize;
const MAX_WORDS: usize = WordList::MAX_WORDS as usize;

type Entry = (Word, Place);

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

    /// What a guesser is told before an interactive game.
    pub fn opening(&self) -> String {
        format!("{} {}\n{}\n", self.words.len(), self.allowance, self.words.iter().format("\n"))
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
        input.split_at_marks(b"\"'[],=:");
        let (mut list, labelled) = read_words(input)?;
        let secret = if needs_secret && list.is_empty() {
            return Err(input.unexpected("the secret"));
        } else if list.len() <= 1 && skip_mark(input, b'[')? {
            std::mem::replace(&mut list, read_rest_of_brackets(input)?).pop()
        } else {
            let comes_again = list.iter().skip(1).any(|entry| entry.0 == list[0].0);
            let first = (needs_secret || comes_again).then_some(0);
            labelled.filter(|&at| at < list.len()).or(first).map(|at| list.remove(at))
        };
        let words = checked(&list, input)?;
        if let Some((secret, place)) = secret.filter(|(secret, _)| !words.contains(secret)) {
            return Err(input.error_at(place, format!("the secret '{secret}' is not in the list")));
        }
        let is_given = input.skip_blank()?.is_some();
        let allowance = if is_given { read_allowance(input)? } else { DEFAULT_ALLOWANCE };
        input.finish().map(|()| Self { secret: secret.map(|(word, _)| word), words, allowance })
    }

    /// Reads `N ALLOWANCE` and N words, and no further than the end of the last word's line.
    pub fn read_opening(input: &mut Reader) -> Result<Self> {
        let count = input.number("the number of words", 1..=WordList::MAX_WORDS.into())?;
        input.skip_blank()?;
        let (allowance, mut list) = (read_allowance(input)?, Vec::new());
        for number in 1..=count {
            input.skip_blank()?;
            let word = input.word(format_args!("word {number} of {count}"), MAX_LETTERS)?;
            list.push((word, input.place()));
        }
        input.end_line()?;
        Ok(Self { secret: None, words: checked(&list, input)?, allowance })
    }
}

/// Reads words on any lines, up to a bracket or a number, and says which is labelled as the secret.
fn read_words(input: &mut Reader) -> Result<(Vec<Entry>, Option<usize>)> {
    let ends_words = |byte: u8| byte.is_ascii_digit() || b"[]-".contains(&byte);
    let (mut entries, mut secret) = (Vec::new(), None);
    // This is enough to show that a list is too long, and ends an endless one.
    for _ in 0..MAX_WORDS + LABELS.len() {
        let Some(first) = input.skip_blank()?.filter(|&byte| !ends_words(byte)) else { break };
        let is_quoted = b"\"'".contains(&first) && skip_mark(input, first)?;
        let (word, place) = (input.word("a word", MAX_LETTERS)?, input.place());
        if is_quoted && !skip_mark(input, first)? {
            return Err(input.unexpected("a closing quote"));
        } else if !skip_mark(input, b'=')? && !skip_mark(input, b':')? {
            entries.push((word, place));
            skip_mark(input, b',')?;
        } else if !LABELS.iter().any(|label| label.eq_ignore_ascii_case(word.as_str())) {
            let message = format!("expected a label ({}), found '{word}'", LABELS.join(", "));
            return Err(input.error_at(place, message));
        } else if input.skip_blank()?.is_none() {
            return Err(input.unexpected("the label's value"));
        } else if word.as_str() == "secret" {
            secret = Some(entries.len());
        }
    }
    Ok((entries, secret))
}

/// Reads the list that follows `[`, and any label after its `]`.
fn read_rest_of_brackets(input: &mut Reader) -> Result<Vec<Entry>> {
    let (list, _) = read_words(input)?;
    checked(&list, input)?;
    if !skip_mark(input, b']')? {
        return Err(input.unexpected("a word or ']'"));
    }
    skip_mark(input, b',')?;
    match read_words(input)?.0.first() {
        Some(&(word, place)) => {
            Err(input.error_at(place, format!("expected {ALLOWANCE}, found '{word}'")))
        }
        None => Ok(list),
    }
}

/// Passes this mark if it is next, on any line.
fn skip_mark(input: &mut Reader, mark: u8) -> Result<bool> {
    Ok(input.skip_blank()? == Some(mark) && input.character_on_line()?.is_some())
}

fn read_allowance(input: &mut Reader) -> Result<u16> {
    Ok(input.number(ALLOWANCE, 1..=u16::MAX.into())? as u16)
}

/// The words just read, if there are some but not too many, all different and of one length.
fn checked(list: &[Entry], input: &mut Reader) -> Result<Vec<Word>> {
    let &(first, _) = list.first().ok_or_else(|| input.unexpected("a word of the list"))?;
    let mut places = HashMap::new();
    let check = |&(word, place): &Entry| {
        let message = if places.len() == MAX_WORDS {
            format!("expected at most {MAX_WORDS} words, found another: '{word}'")
        } else if word.len() != first.len() {
            format!("expected a word as long as '{first}', found '{word}'")
        } else if let Some(Place { line, column }) = places.insert(word, place) {
            format!("the word '{word}' is repeated; it first stood at line {line}, column {column}")
        } else {
            return Ok(word);
        };
        Err(input.error_at(place, message))
    };
    list.iter().map(check).collect()
}
