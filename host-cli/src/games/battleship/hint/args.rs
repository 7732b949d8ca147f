//! The flags of a hint: the board, the fleet and the clues.

use parlor_core::battleship::{Armor, Board, Rules, Ship};

use super::clue::Clue;
use super::sea::Sea;

const EXAMPLES: &str = "\
Examples:
  parlor hint battleship
  parlor hint battleship A1=miss B2=hit C2=sunk
  parlor hint battleship --board 8x8 --fleet 4,3,3,2 D4=hit
  parlor hint battleship --board 5x5 --fleet Q1x1,P2x1 B2=hit B2=hit";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct HintArgs {
    /// The shots so far, in order: A1=miss, B2=hit, C2=sunk [default: ask turn by turn]
    ///
    /// A sinking may name its ship: C2=sunk-length2, or C2=sunk-ship5 for the fleet's fifth.
    #[arg(value_name = "CLUE")]
    clues: Vec<Clue>,

    /// Let ships lie turned even if the fleet names the types P and Q
    #[arg(long)]
    classic: bool,

    /// The board's columns and rows
    #[arg(long, value_name = "WxH", default_value = "10x10", value_parser = board)]
    board: Board,

    /// The ships: lengths, or for the P and Q rules a type, width and height such as Q2x1
    #[arg(long, value_name = "SHIPS", default_value = "5,4,3,3,2", value_delimiter = ',', value_parser = ship)]
    fleet: Vec<Listed>,
}

/// A ship, and whether its type was named.
type Listed = (Ship, bool);

impl HintArgs {
    pub(super) fn sea(&self) -> Sea {
        let names_types = self.fleet.iter().any(|&(_, names_type)| names_type);
        let rules = if names_types && !self.classic { Rules::Pq } else { Rules::Classic };
        let fleet = self.fleet.iter().map(|&(ship, _)| ship).collect();
        Sea { rules, board: self.board, fleet, clues: self.clues.clone(), hides_sinkings: false }
    }
}

/// `4x2`, or `4` for a height of `unsaid`.
fn sides(text: &str, unsaid: Option<u8>) -> Option<(u8, u8)> {
    match text.split_once(['x', 'X']) {
        Some((width, height)) => Some((width.parse().ok()?, height.parse().ok()?)),
        None => Some((text.parse().ok()?, unsaid?)),
    }
}

fn board(text: &str) -> Result<Board, &'static str> {
    let board = sides(text, None).and_then(|(width, height)| Board::new(width, height));
    board.ok_or("a board is its columns and rows, each 1 to 26, like 10x10")
}

fn ship(text: &str) -> Result<Listed, &'static str> {
    let text = text.trim();
    let (armor, size) = match text.strip_prefix(['Q', 'q']) {
        Some(size) => (Armor::Q, size),
        None => (Armor::P, text.strip_prefix(['P', 'p']).unwrap_or(text)),
    };
    let ship = sides(size, Some(1)).and_then(|(width, height)| Ship::new(armor, width, height));
    ship.map(|ship| (ship, size != text)).ok_or(
        "a ship is a length like 4, or a type, width and height like Q2x1, with sides of 1 to 26",
    )
}
