//! A person lays out a fleet, by hand or at random.

use parlor_core::battleship::play::{Battleship, Move, Settings};
use parlor_core::battleship::{Placement, Player, Rules, Sight};

use super::view::{self, Aim};
use crate::dice::Dice;
use crate::play::{Console, Key, NOTHING_TO_UNDO, Page, Table};
use crate::status::Result;

/// Returns once the fleet lies as the person wants it.
pub fn lay_out(
    game: &Settings,
    console: &mut Console,
    table: &mut Table<'_, Battleship>,
    player: Player,
    dice: &mut Dice,
) -> Result<()> {
    let mut scatter = || Move::Scatter(dice.roll(0..=u32::MAX - 1).into());
    table.play(&scatter())?;
    let (mut aim, mut is_turned) = (Aim::default(), false);
    loop {
        let view = table.view(&(player, Sight::Owner))?;
        let placed = view.layout.len();
        let next = game.ships.get(placed);
        let (width, height) = next.map_or((0, 0), |ship| (ship.width(), ship.height()));
        let outline = if is_turned { (height, width) } else { (width, height) };
        let board = view::board(game, "Your fleet", &view, aim, outline);
        let page = if next.is_some() {
            let rotate = if game.rules == Rules::Classic { "R rotate" } else { "" };
            let keys = format!("←↑↓→ move  {rotate}  Enter place  Bksp undo  S shuffle");
            let name = view::ship_name(game, placed);
            Page::new(board, format!("Move the {name} to its place, and press Enter."), keys)
        } else {
            let keys = "Enter keep it  S shuffle  M place them myself";
            Page::new(board, "Your fleet is ready. Press Enter to keep it.", keys)
        };
        match console.key(page)? {
            Key::Enter if next.is_none() => break,
            Key::Enter => {
                let place = if is_turned { Placement::turned_at } else { Placement::at };
                if let Err(why) = table.try_move(&Move::Place(place(aim.cell(game.board))))? {
                    console.warn(format!("Not allowed: {why}."));
                }
            }
            Key::Backspace if placed == 0 => console.warn(NOTHING_TO_UNDO),
            Key::Backspace => _ = table.undo()?,
            Key::Char(key @ ('m' | 's')) => {
                while table.undo()?.is_some() {}
                if key == 's' {
                    table.play(&scatter())?;
                }
            }
            _ if next.is_none() => console.warn("Press Enter to keep it, or M to place the ships."),
            Key::Char('r') if game.rules == Rules::Classic => is_turned = !is_turned,
            Key::Char('r') => console.warn("P and Q ships cannot be turned."),
            key => aim.press(game.board, key).unwrap_or_else(|why| console.warn(why)),
        }
    }
    table.commit();
    Ok(())
}
