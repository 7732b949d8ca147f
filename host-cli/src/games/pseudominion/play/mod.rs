//! Pseudominion: a deal, laid out face up.

#[cfg(test)]
mod tests;

use parlor_core::Letter;
use parlor_core::play::Error;
use parlor_core::pseudominion::play::{Pile, Pseudominion, Settings, View};
use parlor_core::pseudominion::{Card, CardNumber, PlayError};
use ratatui::text::Line;

use crate::link::{Link, unexpected};
use crate::play::console::{Console, Flow, HINT, NOTHING_TO_UNDO, UNDO};
use crate::play::page::{ACCENT, CHOSEN, Cursor, FAINT, GOOD, Keys, Lines, PLAIN, Page};
use crate::play::page::{beside, capital, labelled, line, span};
use crate::play::table::Table;
use crate::play::terminal::Key;
use crate::play::{Screens, Setup};
use crate::status::Result;
use crate::text::counted;

/// The largest deal fills two rows.
const CARDS_IN_A_ROW: usize = 8;
const CARD_WIDTH: usize = 9;

const KEYS: Keys =
    &[("A-P", "play"), ("←↑↓→", "move"), ("Enter", "play this"), ("Bksp", "undo"), ("?", "hint")];
const KEYS_AT_THE_END: Keys = &[("Enter", "see the best line"), ("Bksp", "undo")];

pub struct PseudominionScreens;

impl Screens for PseudominionScreens {
    fn title(&self) -> &'static str {
        "Pseudominion"
    }

    fn rules(&self) -> &'static str {
        "You start with one turn. Playing a card from your hand spends a turn and gives what the \
         card shows: points, the next cards of the deck, and more turns. Score all that you can \
         before your turns or your cards run out."
    }

    fn play(&self, console: &mut Console<'_>, link: &mut Link, setup: Setup) -> Flow<()> {
        console.busy(&Page::default(), "Dealing")?;
        let mut table = Table::<Pseudominion>::open(link)?;
        table.start(&Settings::deal(setup.seed), setup.seed)?;
        let (best, view) = (best_end(&mut table)?, table.view(&())?);
        let cursor = Cursor::new(CARDS_IN_A_ROW, view.cards().count());
        let mut deal = Deal { table, view, cursor };
        deal.play(console)?;

        let score = deal.view.score;
        console.say(if score == best.score {
            format!("You scored {score}: a perfect game! No line of play scores more.")
        } else {
            format!("You scored {score}, and the best line of play scores {}.", best.score)
        });
        let mut end = deal.lines();
        end.push(line_of_play("Solver", &best));
        console.conclude(vec![end])
    }
}

/// How the solver would end the game, which is left as it was.
fn best_end(table: &mut Table<'_, Pseudominion>) -> Result<View> {
    let (moves, end) = (table.play_out()?, table.view(&())?);
    moves.iter().try_for_each(|_| table.undo().map(drop))?;
    Ok(end)
}

struct Deal<'l> {
    table: Table<'l, Pseudominion>,
    view: View,
    cursor: Cursor,
}

impl Deal<'_> {
    fn play(&mut self, console: &mut Console<'_>) -> Flow<()> {
        console.say("Press the letter of a card in your hand.");
        loop {
            let is_over = self.table.is_over();
            let keys = if is_over { KEYS_AT_THE_END } else { KEYS };
            let key = console.key(&Page { body: self.lines(), keys })?;
            match (key, key.letter()) {
                (UNDO, _) => self.undo(console)?,
                (Key::Enter, _) if is_over => return Ok(()),
                _ if is_over => console.warn("The game is over. Press Enter, or take a move back."),
                (HINT, _) => self.hint(console)?,
                (Key::Arrow(right, down), _) => self.cursor.step(right, down),
                (Key::Enter, _) => self.play_card(self.cursor.index, console)?,
                (_, Some(letter)) => self.play_card(letter.index(), console)?,
                _ => console.warn("Press the letter of a card in your hand."),
            }
        }
    }

    fn play_card(&mut self, index: usize, console: &mut Console<'_>) -> Result<()> {
        let number = CardNumber::from_index(index as u16);
        let name = name(number);
        match self.table.try_move(&number)? {
            Ok(()) => {
                let before = std::mem::replace(&mut self.view, self.table.view(&())?);
                let points = counted(self.view.score.saturating_sub(before.score), "point");
                let [was, is] = [&before, &self.view].map(|view| pile(view, Pile::Deck).count());
                let drawn = counted(was.saturating_sub(is), "card");
                let next = if self.table.is_over() {
                    "That ends the game: press Enter.".into()
                } else {
                    format!("You have {} left.", counted(self.view.turns, "turn"))
                };
                console.say(format_args!("{name} scores {points} and draws {drawn}. {next}"));
                self.cursor.index = pile(&self.view, Pile::Hand).next().unwrap_or(0);
            }
            Err(Error::Illegal(PlayError::NoSuchCard(_))) => {
                console.warn(format_args!("There is no card {name}."));
            }
            Err(Error::Illegal(PlayError::InDeck(_))) => {
                console
                    .warn(format_args!("{name} is still in the deck: play cards that draw first."));
            }
            Err(Error::Illegal(PlayError::Played(_))) => {
                console.warn(format_args!("You have played {name} already."));
            }
            Err(error) => console.warn(error),
        }
        Ok(())
    }

    fn hint(&mut self, console: &mut Console<'_>) -> Result<()> {
        let best = best_end(&mut self.table)?;
        let &next = best.played().get(self.view.played().len()).ok_or_else(|| unexpected(&best))?;
        self.cursor.index = next.index();
        console.say(format_args!(
            "The solver would play {}, and end on {}. Enter plays it.",
            name(next),
            best.score
        ));
        Ok(())
    }

    fn undo(&mut self, console: &mut Console<'_>) -> Result<()> {
        let (Some(&last), true) = (self.view.played().last(), self.table.undo()?) else {
            console.warn(NOTHING_TO_UNDO);
            return Ok(());
        };
        self.view = self.table.view(&())?;
        self.cursor.index = last.index();
        console.say(format_args!("{} is back in your hand.", name(last)));
        Ok(())
    }

    fn lines(&self) -> Lines {
        let mut status = labelled("  Score", self.view.score);
        status.extend(labelled("     Turns left", self.view.turns));
        let mut lines = vec![status, "".into()];
        for row in self.view.cards().collect::<Vec<_>>().chunks(CARDS_IN_A_ROW) {
            lines.extend(row.iter().enumerate().fold(Lines::new(), |row, (column, &card)| {
                beside(row, 2 + column * CARD_WIDTH, self.card(card))
            }));
        }
        lines.extend(["".into(), line_of_play("You", &self.view)]);
        lines
    }

    fn card(&self, (number, card, pile): (CardNumber, Card, Pile)) -> Lines {
        let (place, frame, style) = match pile {
            Pile::Hand => ("hand", ['┏', '┓', '┗', '┛', '━', '┃'], ACCENT),
            Pile::Played => ("played", [' '; 6], FAINT),
            Pile::Deck => ("deck", ['┌', '┐', '└', '┘', '─', '│'], PLAIN),
        };
        let has_cursor = number.index() == self.cursor.index && !self.table.is_over();
        let (label, border) = if has_cursor {
            (format!("[{}]", name(number)), CHOSEN)
        } else {
            (format!(" {} ", name(number)), style)
        };
        let [top_left, top_right, bottom_left, bottom_right, across, side] = frame;
        let edge = |left, text: &str, right| {
            let rest = CARD_WIDTH - 2 - text.len();
            let [before, after] =
                [rest / 2, rest.div_ceil(2)].map(|len| across.to_string().repeat(len));
            line(format!("{left}{before}{text}{after}{right}"), border)
        };
        let face = |value: u16, text: String, ink| {
            let text = if value == 0 { String::new() } else { text };
            let ink = if style == FAINT { FAINT } else { ink };
            vec![span(side, border), span(format!("{text:^7}"), ink), span(side, border)].into()
        };
        vec![
            edge(top_left, &label, top_right),
            face(card.score(), counted(card.score(), "pt"), GOOD),
            face(card.draws(), counted(card.draws(), "card"), PLAIN),
            face(card.turns(), counted(card.turns(), "turn"), PLAIN),
            edge(bottom_left, place, bottom_right),
        ]
    }
}

fn name(card: CardNumber) -> char {
    Letter::from_index(card.index()).map_or('?', capital)
}

/// Where in the deal the cards of a pile are.
fn pile(view: &View, wanted: Pile) -> impl Iterator<Item = usize> {
    view.cards().filter(move |&(.., pile)| pile == wanted).map(|(number, ..)| number.index())
}

fn line_of_play(player: &str, view: &View) -> Line<'static> {
    let names: String = view.played().iter().flat_map(|&card| [' ', name(card)]).collect();
    labelled(format!("  {player:6} {:3}", view.score), names)
}
