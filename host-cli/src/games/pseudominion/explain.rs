//! `--explain`: a line of play as a table, replayed by the rules.

use std::io::Write;

use parlor_core::pseudominion::{CardNumber, Game, Position};

use super::format::Case;
use crate::link::unexpected;
use crate::status::{Failure, Result};

const HEADINGS: [&str; 4] = ["Hand", "Turns left", "Score", "Card played"];

/// Writes a row for each move of `line`, and one for the end.
pub fn write_table(case: &Case, line: &[CardNumber], out: &mut dyn Write) -> Result<()> {
    let cards = case.cards();
    let mut rows = vec![HEADINGS.map(String::from)];
    let mut game = Game::new(&cards, case.hand.len()).map_err(Failure::bad_input)?;
    for &number in line {
        let card = cards.get(number.index()).ok_or_else(|| unexpected(number))?;
        let bonuses = format!("c={} s={} t={}", card.draws, card.score, card.turns);
        rows.push(row(game.position(), format!("{number} ({bonuses})")));
        game.play(number).map_err(unexpected)?;
    }
    let position = game.position();
    let ending = match (position.is_over(), position.turns()) {
        (false, _) => "none: the line stops here",
        (true, 0) => "none: no turn is left",
        (true, _) => "none: the hand is empty",
    };
    rows.push(row(position, ending.into()));

    let width = rows.iter().map(|[hand, ..]| hand.len()).max().unwrap_or(0);
    for [hand, turns, score, card] in rows {
        writeln!(out, "  {hand:width$}  {turns:>10}  {score:>5}  {card}")?;
    }
    Ok(())
}

fn row(position: &Position, card: String) -> [String; 4] {
    [describe_hand(position), position.turns().to_string(), position.score().to_string(), card]
}

/// The numbers of the cards held, with three or more in a row shortened: `2 3 7-12`.
fn describe_hand(position: &Position) -> String {
    let hand: Vec<_> = position.hand().collect();
    let runs = hand.chunk_by(|left, right| left.index() + 1 == right.index());
    let parts = runs.flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first}-{last}")],
        few => few.iter().map(CardNumber::to_string).collect(),
    });
    if hand.is_empty() { "empty".into() } else { parts.collect::<Vec<_>>().join(" ") }
}
