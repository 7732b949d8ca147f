//! One game, against the core's master or against whoever writes the input.

use parlor_core::Word;
use parlor_core::guess_word::{Answer, Outlook, Settings, Status, Strategy};

use super::list::{List, NO_LIMIT};
use super::table::{Standing, Table};
use crate::job::{Job, Purpose};
use crate::status::{Result, Verdict, note};
use crate::text::{counted, spaced};

pub const WON: &str = "You guessed the secret word correctly.";
pub const LOST: &str = "Either you took too many guesses, or you did not find the secret word.";

/// The most words that an explanation names.
const MOST_NAMED: u16 = 8;

pub fn play(job: &mut Job<'_>, list: &List, secret: Word, settings: Settings) -> Result<Verdict> {
    let mut table = Table::open(&mut job.link, list, settings.strategy())?;
    table.new_game(settings, Some(secret))?;
    if job.explain {
        writeln!(job.out, "{}", explain_start(&mut table, &list.words, settings)?)?;
    }
    loop {
        let standing = table.guess(None)?;
        writeln!(job.out, "{} {}", standing.turn.guess, standing.turn.answer)?;
        if job.explain {
            writeln!(job.out, "{}", explain_turn(&mut table, standing)?)?;
        }
        if standing.status != Status::Playing {
            let won = standing.status == Status::Won;
            writeln!(job.out, "{}", if won { WON } else { LOST })?;
            return Ok(Verdict::positive_if(won));
        }
    }
}

/// Only guesses go to the output here, so all else goes to stderr.
pub fn play_interactively(job: &mut Job<'_>, list: &List, settings: Settings) -> Result<Verdict> {
    let mut table = Table::open(&mut job.link, list, settings.strategy())?;
    table.new_game(settings, None)?;
    if job.explain {
        note(explain_start(&mut table, &list.words, settings)?);
    }
    loop {
        let (guess, _) = table.hint()?;
        writeln!(job.out, "{guess}")?;
        job.out.flush()?;
        if job.purpose != Purpose::Answer && job.input.skip_blank()?.is_none() {
            return Ok(Verdict::Positive);
        }
        let expected = format_args!("the number of matches for '{guess}'");
        let matches = job.input.number(expected, 0..=guess.len() as u32)?;
        let Some(standing) = table.hear(guess, Answer::Matches(matches as u8))? else {
            return Err(job.input.error(format_args!(
                "no word of the list agrees with all the answers, now that '{guess}' got {matches}"
            )));
        };
        job.input.end_line()?;
        if job.explain {
            note(explain_turn(&mut table, standing)?);
        }
        match standing.status {
            Status::Playing => {}
            Status::Won => return Ok(Verdict::Positive),
            Status::Lost => {
                note(LOST);
                return Ok(Verdict::Negative);
            }
        }
    }
}

fn explain_start(table: &mut Table<'_>, words: &[Word], settings: Settings) -> Result<String> {
    let outlook = match table.hint()?.1 {
        Outlook::Winnable => " That is enough for every secret.",
        Outlook::Unwinnable => " No strategy wins every secret with so few.",
        Outlook::Undecided => "",
    };
    let allowed = match settings.allowance() {
        NO_LIMIT => ".".into(),
        allowance => format!(", with {} allowed.{outlook}", counted(allowance, "guess")),
    };
    let looks_ahead = settings.strategy() != Strategy::Best || !table.is_in_place();
    Ok(format!(
        "The secret is among {}{allowed}\nEach guess is {}.",
        counted(words.len(), "word"),
        picks(if looks_ahead { settings.strategy() } else { Strategy::Entropy }),
    ))
}

fn explain_turn(table: &mut Table<'_>, standing: Standing) -> Result<String> {
    let to_go = counted(standing.guesses_left, "guess");
    // Nobody counts down from so many.
    let has_limit = standing.guesses_left < NO_LIMIT / 2;
    let if_limited = |text: String| if has_limit { text } else { String::new() };
    if standing.status == Status::Won {
        return Ok(format!(
            "  That is the secret{}.",
            if_limited(format!(", with {to_go} to spare"))
        ));
    }
    let mut left = counted(standing.candidates, "word");
    if standing.candidates <= MOST_NAMED {
        left = format!("{left} ({})", spaced(table.candidates()?.iter()));
    }
    Ok(format!("  That leaves {left}{}.", if_limited(format!(" and {to_go}"))))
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
