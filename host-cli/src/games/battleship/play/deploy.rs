//! A person lays out a fleet, by hand or at random.

use std::cmp::Ordering;

use parlor_core::battleship::play::{Battleship, Illegal, Move, Settings, View};
use parlor_core::battleship::{PlaceError, Placement, Player, Rules, Ship, Sight};
use parlor_core::play::Error;

use super::view::{self, Aim, BOARD_WIDTH};
use crate::play::console::{Console, Flow, NOTHING_TO_UNDO, UNDO};
use crate::play::page::{ACCENT, CHOSEN, FAINT, Keys, PLAIN, Page, beside, line};
use crate::play::table::Table;
use crate::play::terminal::Key;

/// Returns once the fleet lies as the person wants it.
pub fn lay_out(
    game: &Settings,
    console: &mut Console<'_>,
    table: &mut Table<'_, Battleship>,
    player: Player,
    mut seed: u64,
) -> Flow<()> {
    table.play(&Move::Scatter(seed))?;
    // Only the person's own moves may be taken back.
    let mut moves = 1;
    let (mut aim, mut is_turned) = (Aim::new(game.board), false);
    loop {
        let dock = Dock { game, view: table.view(&(player, Sight::Owner))?, aim, is_turned };
        console.say(match dock.next_ship() {
            Some(_) => "Move the ship to its place, and press Enter.",
            None => "Your fleet is ready. Press Enter to keep it.",
        });
        match console.key(&dock.page())? {
            Key::Enter if dock.next_ship().is_none() => return Ok(()),
            Key::Enter => {
                let place = if is_turned { Placement::turned_at } else { Placement::at };
                match table.try_move(&Move::Place(place(aim.cell())))? {
                    Ok(()) => moves += 1,
                    Err(Error::Illegal(Illegal::Misplaced(PlaceError::OffBoard(_)))) => {
                        console.warn("The ship sticks out over the edge.");
                    }
                    Err(error) => console.warn(format_args!("Not there: {error}.")),
                }
            }
            UNDO if moves == 0 => console.warn(NOTHING_TO_UNDO),
            UNDO => moves -= usize::from(table.undo()?),
            Key::Char(key @ ('m' | 's')) => {
                (0..std::mem::take(&mut moves)).try_for_each(|_| table.undo().map(drop))?;
                if key == 's' {
                    (seed, moves) = (seed + 1, 1);
                    table.play(&Move::Scatter(seed))?;
                }
            }
            _ if dock.next_ship().is_none() => {
                console.warn("Press Enter to keep this layout, or M to place the ships yourself.");
            }
            Key::Char('r') if game.rules == Rules::Classic => is_turned = !is_turned,
            Key::Char('r') => console.warn("P and Q ships cannot be turned."),
            key => aim.press(key, console),
        }
    }
}

/// What the screen shows meanwhile.
struct Dock<'g> {
    game: &'g Settings,
    view: View,
    aim: Aim,
    is_turned: bool,
}

impl Dock<'_> {
    fn next_ship(&self) -> Option<Ship> {
        self.game.ships().get(self.view.layout.placements().len()).copied()
    }

    fn page(&self) -> Page {
        let outline = self.next_ship().map(|ship| {
            let (width, height) = (ship.width(), ship.height());
            self.aim.covering(if self.is_turned { (height, width) } else { (width, height) })
        });
        let board = view::board(self.game, "Your fleet", &self.view, &outline.unwrap_or_default());
        let mut list = vec![line("Ships", ACCENT), "".into()];
        list.extend((0..self.game.ships().len()).map(|index| {
            let name = view::ship_name(self.game, index);
            match index.cmp(&self.view.layout.placements().len()) {
                Ordering::Less => line(format!("✓ {name}"), PLAIN),
                Ordering::Equal => line(format!("> {name}"), CHOSEN),
                Ordering::Greater => line(format!("  {name}"), FAINT),
            }
        }));
        Page { body: beside(board, BOARD_WIDTH, list), keys: self.keys() }
    }

    fn keys(&self) -> Keys {
        const MOVE: (&str, &str) = ("←↑↓→", "move");
        const PLACE: (&str, &str) = ("Enter", "place");
        const LIFT: (&str, &str) = ("Bksp", "undo");
        const SHUFFLE: (&str, &str) = ("S", "shuffle");
        match (self.next_ship(), self.game.rules) {
            (None, _) => &[("Enter", "keep it"), SHUFFLE, ("M", "place them myself")],
            (Some(_), Rules::Classic) => &[MOVE, ("R", "rotate"), PLACE, LIFT, SHUFFLE],
            (Some(_), _) => &[MOVE, PLACE, LIFT, SHUFFLE],
        }
    }
}
