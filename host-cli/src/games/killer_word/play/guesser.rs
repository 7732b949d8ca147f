//! The person guesses, and then the solver guesses against the same host.

use parlor_core::killer_word::play::{Guesser, Hangman, Host, Move, Settings};
use parlor_core::{Letter, Word};

use super::round::{Round, STROKES};
use crate::play::page::capital;
use crate::play::{Console, Key, Page, Pressed, Screen, Table, praise, take_turns};
use crate::status::Result;
use crate::text::counted;

pub fn play(
    console: &mut Console,
    table: &mut Table<'_, Hangman>,
    words: &[Word],
    host: Host,
) -> Result<()> {
    let mut settings = Settings::new(host, Guesser::Person);
    settings.misses = STROKES;
    table.start(&settings, console.seed)?;
    take_turns(console, table, &mut Caller { words, held: None })?;

    let round = Round::at(table, words)?;
    table.play_out(&settings, console.seed, &[])?;
    let solvers = Round::at(table, words)?;
    let [yours, its] = [&round, &solvers].map(|round| round.board.misses());
    let verdict = praise(its.cmp(&yours));
    let result = match [&round, &solvers].map(|round| round.board.is_complete()) {
        [true, _] => format!("You had {}, and the solver {its}. {verdict}", counted(yours, "miss")),
        [false, true] => format!("You are out of misses. The solver had {its}."),
        [false, false] => "You are out of misses, and so was the solver.".into(),
    };
    console.conclude(vec![round.scene([round.calls("You"), solvers.calls("The solver")])], &result)
}

struct Caller<'w> {
    words: &'w [Word],
    held: Option<Letter>,
}

impl Screen<Hangman> for Caller<'_> {
    fn page(&mut self, table: &mut Table<'_, Hangman>) -> Result<Page> {
        let round = Round::at(table, self.words)?;
        let news = match round.view.calls.last() {
            None => "Press a letter to call it.".into(),
            Some(&last) if round.board.is_missed(last) => format!("There is no {}.", capital(last)),
            Some(&last) => format!("Yes, it has {}!", capital(last)),
        };
        let left = counted(round.view.misses_left, "more miss");
        let body = round.scene([round.calls("Your calls"), round.not_called()]);
        Ok(Page::new(body, format!("{news} The game ends with {left}."), "A-Z call a letter"))
    }

    fn press(&mut self, key: Key) -> Pressed<Move> {
        let letter = key.letter().or(self.held.take().filter(|_| key == Key::Enter));
        Ok(Some(Move::Call(letter.ok_or("Press a letter from A to Z.")?)))
    }

    fn hold(&mut self, made: &Move) -> Option<String> {
        let &Move::Call(letter) = made else { return None };
        self.held = Some(letter);
        Some(capital(letter).into())
    }
}
