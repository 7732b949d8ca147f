use core::mem::MaybeUninit;

use parlor_core::Letter;
use parlor_core::battleship::play::{Battleship, Level, Move, Opponent, Settings};
use parlor_core::battleship::{Cell, Placement, Player, Sight, Turn};

use crate::status::{Fault, ParlorStatus, Result, given, known};
use crate::table::{ParlorGame, ParlorRules, Translate, show};
use crate::values::{ParlorKind, ParlorLevel, ParlorMove, ParlorSeats, ParlorSettings};

pub const PARLOR_BATTLESHIP_BYTES: usize = 5120;

#[unsafe(no_mangle)]
pub static PARLOR_BATTLESHIP: ParlorRules =
    ParlorRules::of::<Battleship, PARLOR_BATTLESHIP_BYTES>();

/// One player's board.
#[repr(C)]
pub struct ParlorBattleshipView {
    /// The player who places or fires next, or has won: 0 for the first, 1 for the second.
    pub player: u8,
    /// Whether that player has ships still to place.
    pub is_placing: bool,
    pub width: u8,
    pub height: u8,
    /// By `y` and then `x`: `.` is blank, `o` a miss, `P` or `Q` a ship, `*` a hit and `X` destroyed.
    pub squares: [[u8; 10]; 10],
    /// The shots at this board, and where the latest fell.
    pub shots: u16,
    pub last_x: u8,
    pub last_y: u8,
    /// Bit `n` is set once ship `n` is known to be sunk.
    pub sunk: u16,
}

/// The board of `owner`, 0 or 1, as `viewer` sees it. The machine is player 1.
#[unsafe(no_mangle)]
pub extern "C" fn parlor_battleship_view(
    game: Option<&mut ParlorGame>,
    owner: u8,
    viewer: u8,
    view: Option<&mut MaybeUninit<ParlorBattleshipView>>,
) -> ParlorStatus {
    show::<Battleship, _>(game, view, |table| {
        let sight = if viewer == owner { Sight::Owner } else { Sight::Enemy };
        let seen = table.view((*given(Player::BOTH.get(usize::from(owner)))?, sight))?;
        let mut squares = [[0; _]; _];
        for (x, y, square) in seen.squares() {
            squares[usize::from(y)][usize::from(x)] = b".oPQ*X"[square as usize];
        }
        let (Turn::Place(player) | Turn::Fire(player) | Turn::Won(player)) = seen.turn else {
            return given(None);
        };
        let (last_x, last_y) = seen.damage.last.map_or((0, 0), |(cell, _)| coordinates(cell));
        Ok(ParlorBattleshipView {
            player: player.index() as u8,
            is_placing: matches!(seen.turn, Turn::Place(_)),
            width: seen.board.width(),
            height: seen.board.height(),
            squares,
            shots: seen.damage.shots,
            last_x,
            last_y,
            sunk: seen.damage.sunk,
        })
    })
}

impl Translate for Battleship {
    fn settings(settings: &ParlorSettings) -> Result<Settings> {
        let opponent = match (known(settings.seats)?, known(settings.level)?) {
            (ParlorSeats::TwoPeople, _) => Opponent::Person,
            (_, ParlorLevel::Easy) => Opponent::Machine(Level::Easy),
            (_, ParlorLevel::Medium) => Opponent::Machine(Level::Medium),
            (_, ParlorLevel::Hard) => Opponent::Machine(Level::Hard),
        };
        Ok(if settings.p_and_q { Settings::p_and_q(opponent) } else { Settings::classic(opponent) })
    }

    fn import(made: &ParlorMove) -> Result<Move> {
        let cell = given(Letter::from_index(made.y.into()))
            .map(|row| Cell::new(row, u16::from(made.x) + 1));
        Ok(match known(made.kind)? {
            ParlorKind::Place if made.turned => Move::Place(Placement::turned_at(cell?)),
            ParlorKind::Place => Move::Place(Placement::at(cell?)),
            ParlorKind::Scatter => Move::Scatter(made.number.into()),
            ParlorKind::Fire => Move::Fire(cell?),
            _ => return Err(Fault::other_game()),
        })
    }

    fn export(made: &Move) -> Option<ParlorMove> {
        let &Move::Fire(cell) = made else { return Some(ParlorMove::new(ParlorKind::Scatter)) };
        let (x, y) = coordinates(cell);
        Some(ParlorMove { x, y, ..ParlorMove::new(ParlorKind::Fire) })
    }
}

fn coordinates(cell: Cell) -> (u8, u8) {
    (cell.column().saturating_sub(1) as u8, cell.row().index() as u8)
}
