//! `parlor hint guess-word`: the next guess, after any earlier ones.

use std::fmt::{self, Display};
use std::io::Write;
use std::str::FromStr;

use parlor_core::Word;
use parlor_core::guess_word::{Answer, Outlook, Settings, Status, Strategy, WordList, matches};

use super::game::picks;
use super::list::{List, NO_LIMIT, length_parser};
use super::table::Table;
use crate::link::Link;
use crate::status::{Failure, Result};
use crate::text::word_list::ListArgs;
use crate::text::{counted, first_few, spaced};

const RUNNERS_UP: usize = 4;

const EXAMPLES: &str = "\
Examples:
  parlor hint guess-word --length 5
  parlor hint guess-word slate=2 crane=0
  parlor hint guess-word acckzz=4 --words list.txt --allowance 10";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct HintArgs {
    /// Each guess so far, and how many of its positions matched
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
            _ => return Err(format!("expected 0 to {} matches after the =", guess.len())),
        };
        Ok(Self { guess, answer })
    }
}

impl Display for Clue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}={}", self.guess, self.answer)
    }
}

pub fn hint(args: &HintArgs, link: &mut Link, out: &mut dyn Write) -> Result<()> {
    let answered = args.clues.iter().find(|clue| clue.answer != Answer::NotListed);
    let length = args.length.or(answered.map(|clue| clue.guess.len() as u8));
    let list = List::load(&args.words, length)?;
    let mut table = Table::open(link, &list, Strategy::Best)?;
    table.new_game(Settings::new(args.allowance.unwrap_or(NO_LIMIT)), None)?;
    if let Some(secret) = hear_all(&mut table, &args.clues, &list.words)? {
        return Ok(writeln!(out, "{secret}\nThat is the secret, and it has been guessed.")?);
    }

    let ((guess, outlook), left) = (table.hint()?, table.candidates()?);
    let mut others = table.shortlist()?;
    others.retain(|&other| other != guess);
    others.truncate(RUNNERS_UP);
    writeln!(out, "{guess}")?;
    if left.len() == 1 {
        return Ok(writeln!(out, "It is the only word left.")?);
    } else if !others.is_empty() {
        writeln!(out, "Runners-up: {}", spaced(others.iter()))?;
    }
    let reason = picks(if table.is_in_place() { Strategy::Entropy } else { Strategy::Best });
    writeln!(out, "It is {reason}.")?;
    match outlook {
        Outlook::Winnable if args.allowance.is_some() => {
            writeln!(out, "The game is sure to be won.")?;
        }
        Outlook::Unwinnable => writeln!(out, "No strategy is sure to win in the guesses left.")?,
        _ => {}
    }
    write_splits(out, [guess].into_iter().chain(others), &left)?;
    Ok(writeln!(out, "{} left: {}", counted(left.len(), "word"), first_few(&left))?)
}

/// Tells the core every clue, and returns the secret if one of them has won.
fn hear_all(table: &mut Table<'_>, clues: &[Clue], words: &[Word]) -> Result<Option<Word>> {
    let mut secret = None;
    for (earlier, clue @ &Clue { guess, answer }) in clues.iter().enumerate() {
        let fault = |cause: &dyn Display| Failure::bad_input(format!("the clue {clue} {cause}"));
        match (words.binary_search(&guess).is_ok(), answer) {
            (false, Answer::Matches(_)) if guess.len() != words[0].len() => {
                return Err(fault(&format_args!(
                    "is not of {}",
                    counted(words[0].len(), "letter")
                )));
            }
            (false, Answer::Matches(_)) => {
                return Err(fault(
                    &"has a word that is not in the list; give the game's with --words",
                ));
            }
            (true, Answer::NotListed) => return Err(fault(&"has a word that is in the list")),
            _ => {}
        }
        let status = match secret {
            None => table.hear(guess, answer)?.map(|standing| standing.status),
            Some(secret) => [Answer::NotListed, Answer::Matches(matches(&guess, &secret))]
                .contains(&answer)
                .then_some(Status::Won),
        };
        match status {
            None if earlier == 0 => return Err(fault(&"fits no word of the list")),
            None => {
                let before = spaced(clues[..earlier].iter());
                return Err(fault(&format_args!("fits no word of the list that fits {before}")));
            }
            Some(Status::Lost) => return Err(fault(&"took the last guess that --allowance gives")),
            Some(Status::Won) => secret = secret.or(Some(guess)),
            Some(Status::Playing) => {}
        }
    }
    Ok(secret)
}

/// A row for each guess: how many of the words `left` its answer would leave.
fn write_splits(
    out: &mut dyn Write,
    guesses: impl Iterator<Item = Word>,
    left: &[Word],
) -> Result<()> {
    let width = left.first().map_or(0, Word::len).max("guess".len());
    writeln!(out, "  {:width$}  can win  leaves at worst  on average", "guess")?;
    for guess in guesses {
        let mut parts = vec![0_u64; guess.len() + 1];
        for word in left {
            parts[usize::from(matches(&guess, word))] += 1;
        }
        let can_win = if parts.pop() == Some(1) { "yes" } else { "no" };
        let mean = parts.iter().map(|part| part * part).sum::<u64>() as f64 / left.len() as f64;
        let worst = parts.iter().max().unwrap_or(&0);
        writeln!(out, "  {guess:width$}  {can_win:7}  {worst:15}  {mean:10.1}")?;
    }
    Ok(())
}
