//! Pseudominion: a deal, laid out face up.

use parlor_core::Letter;
use parlor_core::pseudominion::play::{Pile, Pseudominion, Settings, View};
use parlor_core::pseudominion::{Card, CardNumber, PlayError};
use ratatui::text::Line;

use crate::play::page::{ACCENT, CHOSEN, FAINT, GOOD, Lines, PLAIN};
use crate::play::page::{beside, capital, labelled, line, span};
use crate::play::{Key, Page, Pressed, Screen, Screens, Table, take_turns};
use crate::status::Result;
use crate::text::counted;

const RULES: &str = "\
    You start with one turn. Playing a card from your hand spends a turn and gives what the card \
    shows: points, the next cards of the deck, and more turns. Score all that you can before your \
    turns or your cards run out.";
const PROMPT: &str = "Press the letter of a card in your hand.";

/// The largest deal fills two rows.
const CARDS_IN_A_ROW: usize = 8;
const CARD_WIDTH: usize = 9;

pub fn screens() -> Screens {
    Box::new(|console, link| {
        console.heading = ("Pseudominion", RULES);
        let (mut table, settings) = (Table::open(link)?, Settings::deal(console.seed));
        table.start(&settings, console.seed)?;
        take_turns(console, &mut table, &mut Hand(None))?;

        let yours = table.view(&())?;
        table.play_out(&settings, console.seed, &[])?;
        let (score, best) = (yours.score, table.view(&())?);
        let result = if score == best.score {
            format!("You scored {score}: a perfect game! No line of play scores more.")
        } else {
            format!("You scored {score}, and the best line of play scores {}.", best.score)
        };
        let end = [deal(&yours, None), vec![line_of_play("Solver", &best)]].concat();
        console.conclude(vec![end], &result)
    })
}

/// The card that Enter would play.
struct Hand(Option<CardNumber>);

impl Screen<Pseudominion> for Hand {
    fn page(&mut self, table: &mut Table<'_, Pseudominion>) -> Result<Page> {
        Ok(Page::new(deal(&table.view(&())?, self.0), PROMPT, "A-P play"))
    }

    fn press(&mut self, key: Key) -> Pressed<CardNumber> {
        let named = key.letter().map(|letter| CardNumber::from_index(letter.index() as u16));
        named.or(self.0.take().filter(|_| key == Key::Enter)).map(Some).ok_or(PROMPT.into())
    }

    fn hold(&mut self, &card: &CardNumber) -> Option<String> {
        self.0 = Some(card);
        Some(name(card).into())
    }

    /// The core numbers the cards, but here they have letters.
    fn explain(&mut self, &card: &CardNumber, rule: PlayError) -> String {
        rule.to_string().replace(&card.to_string(), &name(card).to_string())
    }
}

fn deal(view: &View, held: Option<CardNumber>) -> Lines {
    let mut status = labelled("  Score", view.score);
    status.extend(labelled("     Turns left", view.turns));
    let mut lines = vec![status, "".into()];
    for row in view.cards().collect::<Vec<_>>().chunks(CARDS_IN_A_ROW) {
        lines.extend(row.iter().enumerate().fold(Lines::new(), |row, (column, &it)| {
            beside(row, 2 + column * CARD_WIDTH, card(it, held))
        }));
    }
    lines.extend(["".into(), line_of_play("You", view)]);
    lines
}

fn card((number, card, pile): (CardNumber, Card, Pile), held: Option<CardNumber>) -> Lines {
    let (name, is_held) = (name(number), held == Some(number));
    let label = if is_held { format!("[{name}]") } else { format!(" {name} ") };
    let (top, side, bottom, style) = match pile {
        Pile::Hand => (format!("┏━━{label}━━┓"), '┃', "┗━hand━━┛", ACCENT),
        Pile::Deck => (format!("┌──{label}──┐"), '│', "└─deck──┘", PLAIN),
        Pile::Played => (format!("   {label}   "), ' ', " played  ", FAINT),
    };
    let border = if is_held { CHOSEN } else { style };
    let face = |value: u16, unit, ink| {
        let text = if value == 0 { String::new() } else { counted(value, unit) };
        let ink = if pile == Pile::Played { FAINT } else { ink };
        vec![span(side, border), span(format!("{text:^7}"), ink), span(side, border)].into()
    };
    vec![
        line(top, border),
        face(card.score, "pt", GOOD),
        face(card.draws, "card", PLAIN),
        face(card.turns, "turn", PLAIN),
        line(bottom, border),
    ]
}

fn name(card: CardNumber) -> char {
    Letter::from_index(card.index()).map_or('?', capital)
}

fn line_of_play(player: &str, view: &View) -> Line<'static> {
    let names: String = view.played.iter().flat_map(|&card| [' ', name(card)]).collect();
    labelled(format!("  {player:6} {:3}", view.score), names)
}
