//! `parlor hint guess-word`: the next guess, after any earlier ones.
//!
//! A list without counts is the game's own: it holds the secret and every guess, and the core's
//! search plays on it. A weighted list only says what is likely, so a word may be missing from it.

mod ranking;

use std::fmt::{self, Display};
use std::str::FromStr;

use itertools::Itertools;
use parlor_core::Word;
use parlor_core::guess_word::{Answer, Outlook, Settings, Strategy, WordList, matches};

use super::game::picks;
use super::list::{List, NO_LIMIT, length_parser};
use super::table::Table;
use crate::hint::{
    Advice, Adviser, Entry, Position, RUNNERS_UP, Vocabulary, runners_up, total_weight,
};
use crate::link::Link;
use crate::status::{Failure, Result};
use crate::text::word_list::ListArgs;
use crate::text::{counted, first_few};

const EXAMPLES: &str = "\
Examples:
  parlor hint guess-word
  parlor hint guess-word slate=2 crane=0
  parlor hint guess-word acckzz=4 --words list.txt --allowance 10";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct HintArgs {
    /// Each guess so far, and how many of its positions matched [default: ask turn by turn]
    #[arg(value_name = "WORD=MATCHES")]
    clues: Vec<Clue>,

    #[command(flatten)]
    words: ListArgs,

    /// The secret's length, if no guess and no list shows it
    #[arg(long, value_name = "N", value_parser = length_parser())]
    length: Option<u8>,

    /// The guesses allowed in the whole game [default: no limit]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    allowance: Option<u16>,
}

#[derive(Clone, Copy)]
struct Clue {
    guess: Word,
    answer: Answer,
}

impl Clue {
    /// By how many matches this secret's answer would differ.
    fn error(&self, secret: &Word) -> u8 {
        match self.answer {
            Answer::Matches(told) => told.abs_diff(matches(&self.guess, secret)),
            Answer::NotListed => (self.guess == *secret).into(),
        }
    }
}

impl FromStr for Clue {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (guess, answer) = text.split_once('=').ok_or("expected a guess such as slate=2")?;
        let guess = guess.trim().parse::<Word>().map_err(|error| error.to_string())?;
        let answer = match answer.trim().parse::<i8>() {
            _ if guess.len() > WordList::MAX_LETTERS.into() => {
                return Err(format!("a guess has at most {} letters", WordList::MAX_LETTERS));
            }
            Ok(-1) => Answer::NotListed,
            Ok(matches @ 0..) if matches as usize <= guess.len() => Answer::Matches(matches as u8),
            _ => return Err(format!("expected 0 to {} matches", guess.len())),
        };
        Ok(Self { guess, answer })
    }
}

impl Display for Clue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}={}", self.guess, self.answer)
    }
}

pub fn hint(args: &HintArgs, adviser: &mut Adviser<'_>) -> Result<()> {
    let given = args.words.given()?;
    let answered = args.clues.iter().find(|clue| clue.answer != Answer::NotListed);
    let alike = given.and_then(|list| list.words.iter().map(Word::len).all_equal_value().ok());
    let shown = answered.map(|clue| clue.guess.len()).or(alike);
    let open = |length: usize| {
        let (vocabulary, most) = (Vocabulary::new(given, length), WordList::MAX_LETTERS);
        Err(Failure::BadInput(match vocabulary.entries.len() {
            _ if length > most.into() => format!("a word has at most {most} letters"),
            0 => format!("the list has no word of {}", counted(length, "letter")),
            _ => return Ok(vocabulary),
        }))
    };
    let vocabulary = &match args.length.map(usize::from).or(shown) {
        Some(length) => open(length)?,
        None => adviser.ask_length("a clue, or the secret's length as --length", open)?,
    };
    let hunt = Hunt { clues: args.clues.clone(), vocabulary, allowance: args.allowance };
    adviser.advise(&hunt, !args.clues.is_empty())
}

#[derive(Clone)]
struct Hunt<'a> {
    clues: Vec<Clue>,
    /// It has a word.
    vocabulary: &'a Vocabulary<'a>,
    allowance: Option<u16>,
}

impl Hunt<'_> {
    fn length(&self) -> usize {
        self.vocabulary.entries[0].word.len()
    }

    fn is_listed(&self, word: &Word) -> bool {
        self.vocabulary.entries.iter().any(|entry| entry.word == *word)
    }

    /// The secret, if it has been guessed.
    fn secret(&self) -> Option<Word> {
        let all = Answer::Matches(self.length() as u8);
        self.clues.iter().find(|clue| clue.answer == all).map(|clue| clue.guess)
    }

    /// The words that fit every clue. Only a weighted list may have none.
    fn words_left(&self) -> Result<Vec<Entry>> {
        let (is_own, length) = (!self.vocabulary.is_weighted(), self.length());
        let mut left = self.vocabulary.entries.clone();
        for (index, clue) in self.clues.iter().enumerate() {
            left.retain(|entry| clue.error(&entry.word) == 0);
            let is_answered = clue.answer != Answer::NotListed;
            let problem = match self.secret() {
                _ if is_answered && clue.guess.len() != length => {
                    format!("is not of {}", counted(length, "letter"))
                }
                _ if is_own && is_answered != self.is_listed(&clue.guess) => {
                    format!(
                        "has a word that {} in the list",
                        if is_answered { "is not" } else { "is" }
                    )
                }
                Some(secret) if clue.error(&secret) > 0 => {
                    format!("does not fit {secret}={length}")
                }
                _ if is_own && left.is_empty() => {
                    let earlier = if index > 0 { " that fits the clues before it" } else { "" };
                    format!("fits no word of the list{earlier}")
                }
                None if self.allowance == Some(index as u16 + 1) => {
                    "took the last guess that --allowance gives".into()
                }
                _ => continue,
            };
            return Err(Failure::bad_input(format!("the clue {clue} {problem}")));
        }
        Ok(left)
    }

    /// The guess of the core's search, unless its list lacks a guess or the secret.
    fn search(&self, link: &mut Link) -> Result<Option<(Word, Outlook)>> {
        let list = List::of_length(self.vocabulary.in_flash(link), Some(self.length() as u8))?;
        let mut table = Table::open(link, &list, Strategy::Best)?;
        table.new_game(Settings::new(self.allowance.unwrap_or(NO_LIMIT)), None)?;
        for &Clue { guess, answer } in &self.clues {
            let agrees = list.words.binary_search(&guess).is_ok() != (answer == Answer::NotListed);
            if !agrees || table.hear(guess, answer)?.is_none() {
                return Ok(None);
            }
        }
        table.hint().map(Some)
    }

    /// The best of the `ranked` guesses, and why.
    fn choose(&self, ranked: &[Word]) -> Result<(Word, String)> {
        let is_own = !self.vocabulary.is_weighted();
        let found = if is_own { self.search(&mut Link::local())? } else { None };
        let Some((guess, outlook)) = found else {
            let reason = "It is the common word that is likeliest to win, or to tell most.";
            return Ok((ranked[0], reason.into()));
        };
        let outlook = match outlook {
            Outlook::Winnable if self.allowance.is_some() => "\nThe game is sure to be won.",
            Outlook::Unwinnable => "\nNo strategy is sure to win in the guesses left.",
            _ => "",
        };
        Ok((guess, format!("It is {}.{outlook}", picks(Strategy::Best))))
    }
}

impl Position for Hunt<'_> {
    const ANSWERS: &'static str = "\
Answer how many letters are in the right place, or -1 if the word is refused.
If you guessed another word, name it first: crane=2.";
    const DEVICE_LIMITS: &'static str =
        "it knows only its own list, whose words have no weights, and may search less far";

    fn advise(&self) -> Result<Advice> {
        let (mut left, mut reasons) = (self.words_left()?, Vec::new());
        if let Some(secret) = self.secret() {
            return Ok(Advice::won(secret, "That is the secret, and it has been guessed."));
        }
        let mut unguessed = self.vocabulary.entries.clone();
        unguessed.retain(|entry| self.clues.iter().all(|clue| clue.guess != entry.word));
        match *left {
            [] if unguessed.is_empty() => return Err(Failure::bad_input("every word is guessed")),
            [] => {
                left = unguessed.iter().copied().min_set_by_key(|entry| {
                    self.clues.iter().map(|clue| u32::from(clue.error(&entry.word))).sum::<u32>()
                });
                reasons.push("The word is not in the list, or a clue is wrong. The words left are those that come nearest.".into());
            }
            [only] => return Ok(Advice::new(only, vec!["It is the only word left.".into()])),
            _ => {}
        }

        let is_last = self.allowance == Some(self.clues.len() as u16 + 1);
        let ranked = ranking::ranked(&left, &unguessed, is_last);
        let (best, reason) = self.choose(&ranked)?;
        let others = ranked.into_iter().filter(|&other| other != best).take(RUNNERS_UP);
        reasons.extend([runners_up(others.clone()), reason]);
        reasons.extend(splits([best].into_iter().chain(others), &left));
        reasons.push(format!("{} left: {}", counted(left.len(), "word"), first_few(&left)));
        Ok(Advice::new(best, reasons))
    }

    fn ask_device(&self, link: &mut Link) -> Result<Option<String>> {
        // A flash may hold words that Parlor does not show.
        let guess = self.search(link)?.map(|(guess, _)| guess).filter(|it| self.is_listed(it));
        Ok(guess.map(|guess| guess.to_string()))
    }

    fn hear(&mut self, played: &str, answer: &str) -> Result<()> {
        self.clues.push(format!("{played}={answer}").parse().map_err(Failure::BadInput)?);
        Ok(())
    }
}

/// A table with a row for each guess: how many of the words `left` its answer would leave.
fn splits(guesses: impl Iterator<Item = Word>, left: &[Entry]) -> impl Iterator<Item = String> {
    let (width, whole) = (left[0].word.len().max("guess".len()), total_weight(left));
    let rows = guesses.map(move |guess| {
        let counts = &ranking::split(&guess, left, |_| 1.0)[..=guess.len()];
        let shares = ranking::split(&guess, left, |entry| entry.weight / whole);
        let (&wins, counts) = counts.split_last().unwrap_or((&0.0, &[]));
        let can_win = if wins > 0.0 { "yes" } else { "no" };
        let worst = counts.iter().copied().fold(0.0, f64::max);
        let mean: f64 = counts.iter().zip(shares).map(|(count, share)| count * share).sum();
        format!("  {guess:width$}  {can_win:7}  {worst:15}  {mean:10.1}")
    });
    [format!("  {:width$}  can win  leaves at worst  on average", "guess")].into_iter().chain(rows)
}
