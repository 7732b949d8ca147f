//! The person guesses, and then the solver guesses against the same host.

use parlor_core::killer_word::play::{Guesser, Hangman, Host, Illegal, Move, Settings};
use parlor_core::play::{Error, Turn};
use parlor_core::{Letter, Word};

use super::round::Round;
use super::view;
use crate::link::unexpected;
use crate::play::console::{Console, Flow, HINT, NOTHING_TO_UNDO, UNDO, praise};
use crate::play::page::{Page, capital};
use crate::play::table::Table;
use crate::play::terminal::Key;
use crate::status::Result;
use crate::text::counted;

pub fn play(
    console: &mut Console<'_>,
    table: &mut Table<'_, Hangman>,
    words: &[Word],
    host: Host,
    seed: u64,
) -> Flow<()> {
    let mut settings = Settings::new(host, Guesser::Person);
    settings.misses = view::STROKES;
    table.start(&settings, seed)?;
    table.think()?;
    let mut round = Round::at(table, words)?;
    let letters = counted(round.board.cells().len(), "letter");
    console.say(format_args!(
        "The word has {letters}. Press a letter to call it. {} misses lose.",
        settings.misses
    ));
    let mut hinted = None;
    while !table.is_over() {
        let key = console.key(&page(&round))?;
        if key == HINT {
            hinted = Some(hint(console, table, &round)?);
        } else if key == UNDO {
            match (round.view.calls().last(), table.undo()?) {
                (Some(&last), true) => {
                    console.say(format_args!("{} is taken back.", capital(last)));
                }
                _ => console.warn(NOTHING_TO_UNDO),
            }
            (round, hinted) = (Round::at(table, words)?, None);
        } else if let Some(letter) = key.letter().or(hinted.filter(|_| key == Key::Enter)) {
            (round, hinted) = (call(console, table, words, letter)?, None);
        } else {
            console.warn("Press a letter from A to Z.");
        }
    }

    console.busy(&page(&round), "The solver is guessing")?;
    settings.guesser = Guesser::Machine;
    table.start(&settings, seed)?;
    table.play_out()?;
    let solvers = Round::at(table, words)?;
    let [yours, its] = [&round, &solvers].map(|round| round.board.misses());
    let verdict = praise(its.cmp(&yours));
    console.say(match [&round, &solvers].map(|round| round.board.is_complete()) {
        [true, _] => format!("You had {}, and the solver {its}. {verdict}", counted(yours, "miss")),
        [false, true] => format!("You are out of misses. The solver had {its}."),
        [false, false] => "You are out of misses, and so was the solver.".into(),
    });
    let mut end = view::scene(&round);
    end.extend(["".into(), view::calls("You", &round), view::calls("The solver", &solvers)]);
    end.push(view::legend());
    console.conclude(vec![end])
}

fn call(
    console: &mut Console<'_>,
    table: &mut Table<'_, Hangman>,
    words: &[Word],
    letter: Letter,
) -> Result<Round> {
    let (name, ruling) = (capital(letter), table.try_move(&Move::Call(letter))?);
    // A cruel host answers, and if it has won shows a word.
    for _ in 0..2 {
        if table.turn == Turn::Machine {
            table.think()?;
        }
    }
    let round = Round::at(table, words)?;
    match ruling {
        Ok(()) if round.board.is_missed(letter) => {
            let left = counted(round.view.misses_left, "more miss");
            console.say(format_args!("There is no {name}. The game ends with {left}."));
        }
        Ok(()) => console.say(format_args!("Yes, it has {name}!")),
        Err(Error::Illegal(Illegal::Repeated(_))) => {
            console.warn(format_args!("You have called {name} already."));
        }
        Err(error) => console.warn(error),
    }
    Ok(round)
}

fn hint(
    console: &mut Console<'_>,
    table: &mut Table<'_, Hangman>,
    round: &Round,
) -> Result<Letter> {
    let hint = table.hint()?;
    let Move::Call(letter) = hint else { return Err(unexpected(hint)) };
    let (holders, left) =
        (round.survey.holders(letter), counted(round.survey.words_left(), "word"));
    console.say(format_args!(
        "The solver would call {}: it is in {holders} of {left}. Enter calls it.",
        capital(letter)
    ));
    Ok(letter)
}

fn page(round: &Round) -> Page {
    let mut body = view::scene(round);
    body.extend(["".into(), view::calls("Your calls", round)]);
    body.push(view::not_called(round));
    body.push(view::legend());
    Page { body, keys: &[("A-Z", "call a letter"), ("Bksp", "undo"), ("?", "hint")] }
}
