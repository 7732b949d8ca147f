//! Checks a saved output: one game, with or without its replies, or a whole plan.

use std::collections::{HashMap, HashSet};

use parlor_core::Word;
use parlor_core::guess_word::{Answer, matches};

use super::PlanLines;
use super::round::Round;
use crate::games::guess_word::format::Case;
use crate::games::guess_word::game::{LOST, WON};
use crate::judge::{Fault, FaultKind, Stop, expect_text};
use crate::status::Result;
use crate::text::{Place, Reader};

/// It ends an endless output. A plan for the longest list has about a twentieth of it.
const MAX_GUESSES: usize = 4_000_000;

/// Guesses, and perhaps the reply that the output claims for the last.
struct Line {
    place: Place,
    guesses: Vec<Word>,
    reply: Option<Answer>,
}

pub fn check(case: &Case, output: &mut Reader, plan: &mut PlanLines) -> Result<u64, Stop> {
    let (lines, claims_a_win) = read(output)?;
    let wrong = |place, reason: String| {
        Stop::from(Fault::new(FaultKind::WrongAnswer, output.error_at(place, reason)))
    };
    if lines.iter().any(|line| line.guesses.len() > 1) {
        check_plan(case, &lines, &wrong)?;
        *plan = lines.into_iter().map(|line| line.guesses).collect();
        return score_plan(case, plan).map_err(Stop::from);
    }

    let mut round = Round::new(case);
    for Line { place, guesses, reply } in lines {
        let (guess, right) = (guesses[0], round.guess(guesses[0])?);
        if let Some(found) = reply.filter(|&found| found != right) {
            return Err(wrong(place, format!("the reply to '{guess}' is {right}, not {found}")));
        }
    }
    let score = round.score()?;
    if claims_a_win == Some(false) {
        return Err(wrong(output.place(), "the game is won, but the last line says lost".into()));
    }
    Ok(score)
}

/// The lines of guesses, and what the closing sentence says, if there is one.
fn read(output: &mut Reader) -> Result<(Vec<Line>, Option<bool>)> {
    let (mut lines, mut total) = (Vec::new(), 0);
    while output.skip_blank()?.is_some() {
        let mut line = Line { place: output.next_place(), guesses: Vec::new(), reply: None };
        while line.reply.is_none()
            && let Some(token) = output.token_on_line()?
        {
            total += 1;
            match token.text[0] {
                _ if total > MAX_GUESSES => return Err(token.unexpected("the end of the output")),
                _ if token.is("-1") && line.guesses.len() == 1 => {
                    line.reply = Some(Answer::NotListed);
                }
                b'0'..=b'9' if line.guesses.len() == 1 => {
                    let count = token.number("a count of matches", 0..=Word::MAX_LEN as u32)?;
                    line.reply = Some(Answer::Matches(count as u8));
                }
                _ => line.guesses.push(token.word("a guess", Word::MAX_LEN)?),
            }
            if let Some(won) = finish_sentence(&line.guesses, output)? {
                return output.finish().map(|()| (lines, Some(won)));
            }
        }
        output.end_line()?;
        lines.push(line);
    }
    Ok((lines, None))
}

/// If a line's first two words open a closing sentence, reads the rest. True for a win.
///
/// They differ in length, so they cannot both be words of the list.
fn finish_sentence(opening: &[Word], output: &mut Reader) -> Result<Option<bool>> {
    let [first, second] = opening else { return Ok(None) };
    for sentence in [WON, LOST] {
        if let Some(rest) = sentence.to_lowercase().strip_prefix(&format!("{first} {second} ")) {
            return expect_text(output, rest).map(|()| Some(sentence == WON));
        }
    }
    Ok(None)
}

/// A plan is honest if equal replies always lead to the same guess.
fn check_plan(
    case: &Case,
    lines: &[Line],
    wrong: &dyn Fn(Place, String) -> Stop,
) -> Result<(), Stop> {
    // From a position and a reply, to the next position, its guess, and the line that set them.
    let mut tree = HashMap::new();
    let listed: HashSet<_> = case.words.iter().collect();
    for (&Line { place, ref guesses, .. }, &secret) in lines.iter().zip(&case.words) {
        if guesses.iter().position(|&guess| guess == secret) != Some(guesses.len() - 1) {
            return Err(wrong(place, format!("this line must end as soon as it names '{secret}'")));
        }
        let mut known = (0, None);
        for &guess in guesses {
            let fresh = (tree.len() + 1, guess, place.line);
            let &mut (position, other, line) = tree.entry(known).or_insert(fresh);
            if other != guess {
                let reason =
                    format!("after the same replies, line {line} guesses '{other}', not '{guess}'");
                return Err(wrong(place, reason));
            }
            if !listed.contains(&guess) {
                return Err(wrong(place, format!("'{guess}' is not in the list")));
            }
            known = (position, Some(matches(&guess, &secret)));
        }
    }
    let (needed, found) = (case.words.len(), lines.len());
    let kind = if found < needed { FaultKind::Incomplete } else { FaultKind::Malformed };
    if found != needed {
        let reason = format_args!("a plan has a line for each of the {needed} words, not {found}");
        return Err(Fault::new(kind, reason).into());
    }
    Ok(())
}

/// A plan's score is its worst case.
fn score_plan(case: &Case, plan: &PlanLines) -> Result<u64, Fault> {
    let lengths = plan.iter().map(Vec::len).zip(&case.words);
    match lengths.rev().max_by_key(|&(guesses, _)| guesses) {
        Some((worst, secret)) if worst > case.allowance.into() => {
            let reason = format_args!(
                "'{secret}' takes {worst} guesses, and {} are allowed",
                case.allowance
            );
            Err(Fault::new(FaultKind::WrongAnswer, reason))
        }
        worst => Ok(worst.map_or(0, |(guesses, _)| guesses as u64)),
    }
}
