//! One game, against the core's master or against whoever writes the input.

use std::io::Write;

use parlor_core::Word;
use parlor_core::guess_word::{Answer, Outlook, Settings, Status, Strategy};

use super::list::List;
use super::table::{Standing, Table};
use crate::job::{Job, Purpose};
use crate::status::{Result, Verdict, note};
use crate::text::{Reader, counted, spaced};

pub const WON: &str = "You guessed the secret word correctly.";
pub const LOST: &str = "Either you took too many guesses, or you did not find the secret word.";

/// The most words that an explanation names.
const MOST_NAMED: u16 = 8;

/// Without a `secret`, only the guesses go to the output, and their answers are read.
pub fn play(
    job: &mut Job<'_>,
    list: &List,
    secret: Option<Word>,
    settings: Settings,
) -> Result<Verdict> {
    let remark = |out: &mut dyn Write, text: &str| {
        if secret.is_some() {
            return writeln!(out, "{text}");
        }
        note(text);
        Ok(())
    };
    let mut table = Table::open(&mut job.link, list, settings.strategy)?;
    table.new_game(settings, secret)?;
    if job.explain {
        remark(job.out, &explain_start(&mut table, &list.words, settings)?)?;
    }
    loop {
        let standing = if secret.is_some() {
            let standing = table.guess(None)?;
            writeln!(job.out, "{} {}", standing.turn.guess, standing.turn.answer)?;
            standing
        } else {
            let (guess, _) = table.hint()?;
            writeln!(job.out, "{guess}")?;
            job.out.flush()?;
            if job.purpose != Purpose::Answer && job.input.skip_blank()?.is_none() {
                return Ok(Verdict::Positive);
            }
            read_answer(&mut job.input, &mut table, guess)?
        };
        if job.explain && standing.status != Status::Won {
            remark(job.out, &explain_turn(&mut table, standing.candidates)?)?;
        }
        match standing.status {
            Status::Playing => continue,
            Status::Won if secret.is_none() => {}
            Status::Won => remark(job.out, WON)?,
            Status::Lost => remark(job.out, LOST)?,
        }
        return Ok(Verdict::positive_if(standing.status == Status::Won));
    }
}

fn read_answer(input: &mut Reader, table: &mut Table<'_>, guess: Word) -> Result<Standing> {
    let expected = format_args!("the number of matches for '{guess}'");
    let matches = input.number(expected, 0..=guess.len() as u32)?;
    let Some(standing) = table.hear(guess, Answer::Matches(matches as u8))? else {
        return Err(input.error(format_args!(
            "no word of the list agrees with all the answers, now that '{guess}' got {matches}"
        )));
    };
    input.end_line().map(|()| standing)
}

fn explain_start(table: &mut Table<'_>, words: &[Word], settings: Settings) -> Result<String> {
    let outlook = match table.hint()?.1 {
        Outlook::Winnable => " The guesses allowed are enough for every secret.",
        Outlook::Unwinnable => " No strategy wins every secret with the guesses allowed.",
        Outlook::Undecided => "",
    };
    // On words that stay in flash, the solver looks only one guess ahead.
    let looks_ahead = settings.strategy != Strategy::Best || table.has_memory_for(Strategy::Best);
    let how = picks(if looks_ahead { settings.strategy } else { Strategy::Entropy });
    let words = counted(words.len(), "word");
    Ok(format!("The secret is among {words}.{outlook}\nEach guess is {how}."))
}

fn explain_turn(table: &mut Table<'_>, candidates: u16) -> Result<String> {
    let left = format!("  That leaves {}", counted(candidates, "word"));
    if candidates > MOST_NAMED {
        return Ok(left);
    }
    Ok(format!("{left}: {}", spaced(table.candidates()?.iter())))
}

/// What a strategy guesses, for people.
pub fn picks(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::First => "the first word still possible",
        Strategy::Random => "a random word of those still possible",
        Strategy::LeastZero => "the possible word that has no match with the fewest others",
        Strategy::Overlap => "the possible word whose letters are commonest at their positions",
        Strategy::Minimax => "the word that leaves the fewest at worst",
        Strategy::Entropy => "the word whose answer tells most",
        Strategy::Optimal => "a word that keeps to the least worst case, proved",
        _ => "the word that a search finds to lose fewest secrets, then to take fewest guesses",
    }
}
