//! Battleship in play, against the machine or a second person. [`crate::play`] shows a whole turn.
//!
//! ```
//! use parlor_core::battleship::play::{Battleship, Illegal, Move, Opponent, Settings};
//! use parlor_core::play::{Error, Game, Owned};
//!
//! let mut sea = Owned::<Battleship, _>::new([0; Battleship::MEMORY_BYTES]);
//! let mut table = sea.table(None);
//! table.start(&Settings::classic(Opponent::Silent), 0)?;
//! table.play(&Move::Scatter(1))?;
//! table.play(&Move::Scatter(2))?;
//!
//! let cell = "D4".parse()?;
//! table.play(&Move::Fire(cell))?;
//! assert_eq!(table.play(&Move::Fire(cell)), Err(Error::Illegal(Illegal::Dead(cell))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod machine;
mod values;

pub use values::{
    Damage, Illegal, Layout, Level, MAX_SHIPS, MAX_SIDE, Move, Opponent, Settings, View,
};

use super::{
    Battle, BattleState, Board, Cell, Fleet, Gunner, PlaceError, Placement, Player, Shot, Sight,
    Square, Turn, Waters,
};
use crate::Search;
use crate::arena::Arena;
use crate::play::{self, Error, Game, Lent, Name, Outcome, Result};
use machine::Thought;

// A save holds a ship or a shot as the index of its cell, in one byte.
/// Added for a ship that lies turned, and for a shot by Player-2.
const FLAG: u8 = 0x80;
/// Stands before the ships of a [`Move::Fleet`].
const WHOLE_FLEET: u8 = 0xFF;

/// Battleship, for a [`Table`](play::Table). A classic save is at most 256 bytes.
pub struct Battleship {
    settings: Settings,
    damage: [Damage; 2],
    battle: BattleState,
    turn: Turn,
    thought: Thought,
}

// The fleets stay out of logs.
crate::arena::debug_by!(Battleship, turn);

impl From<PlaceError> for Error<Illegal> {
    fn from(error: PlaceError) -> Self {
        Self::Illegal(Illegal::Misplaced(error))
    }
}

impl Game for Battleship {
    type Settings = Settings;
    type Move = Move;
    type Illegal = Illegal;
    /// Whose board, and with whose eyes.
    type Part = (Player, Sight);
    type View = View;

    const MEMORY_BYTES: usize = {
        let (board, fleet) = (Board::CLASSIC, Fleet::footprint(MAX_SHIPS));
        let boards = Waters::footprint(Battle::footprint(fleet, board), board);
        Self::SAVE_BYTES + Gunner::footprint(boards, board, MAX_SHIPS).bytes() as usize
    };
    // Each cell of both boards takes two shots at most.
    const SAVE_BYTES: usize = 512;
    const NAME: Name = Name::Battleship;

    fn begin(settings: Settings, lent: Lent<'_>) -> Result<Self, Self> {
        let (board, ships) = (settings.board, &settings.ships);
        if board.width().max(board.height()) > MAX_SIDE {
            return Err(Error::Settings);
        }
        Fleet::store(&mut Arena::new(lent.memory, 0)?, settings.rules, board, ships)
            .map_err(|_| Error::Settings)?;
        let missiles = (settings.opponent == Opponent::Silent).then_some([u32::MAX, 0]);
        Ok(Self {
            settings,
            damage: Default::default(),
            battle: BattleState::new(missiles),
            turn: Turn::Place(Player::One),
            thought: Thought::None,
        })
    }

    fn turn(&self) -> play::Turn {
        match (self.turn, self.settings.opponent) {
            (Turn::Won(Player::One), _) => play::Turn::Over(Outcome::Won),
            (Turn::Won(Player::Two), _) => play::Turn::Over(Outcome::Lost),
            (Turn::Place(Player::Two) | Turn::Fire(Player::Two), Opponent::Machine(_)) => {
                play::Turn::Machine
            }
            _ => play::Turn::Person,
        }
    }

    fn write(&mut self, made: &Move, lent: Lent<'_>, out: &mut [u8]) -> Result<usize, Self> {
        let board = self.settings.board;
        let byte = |cell, flag| Some(board.index_of(cell)? as u8 + if flag { FLAG } else { 0 });
        let ship = |at: &Placement| {
            byte(at.corner(), at.is_turned()).ok_or(PlaceError::OffBoard(at.corner()))
        };
        let mut write = |at: usize, byte| out.get_mut(at).map(|it| *it = byte).ok_or(Error::Full);
        let layout = match (made, self.turn) {
            (Move::Place(placement), Turn::Place(_)) => {
                return write(0, ship(placement)?).and(Ok(1));
            }
            (&Move::Fire(target), Turn::Fire(player)) => {
                let shot = byte(target, player == Player::Two);
                return write(0, shot.ok_or(Error::Illegal(Illegal::OffBoard(target)))?).and(Ok(1));
            }
            (Move::Fleet(layout), Turn::Place(_)) => layout.clone(),
            (&Move::Scatter(seed), Turn::Place(_)) => self.scatter_at_once(seed, lent.memory)?,
            _ => return Err(Error::OutOfTurn),
        };
        if layout.len() != self.settings.ships.len() {
            return Err(Error::Illegal(Illegal::OtherFleet));
        }
        write(0, WHOLE_FLEET)?;
        (1..).zip(&layout).try_for_each(|(at, placement)| write(at, ship(placement)?))?;
        Ok(1 + layout.len())
    }

    fn apply(&mut self, written: &mut &[u8], lent: Lent<'_>) -> Result<(), Self> {
        let (mut battle, mut spare, _) = self.carve(lent.memory)?;
        let mut next = || written.split_off_first().copied().ok_or(Error::Damaged);
        match (next()?, self.turn) {
            (WHOLE_FLEET, Turn::Place(player)) => {
                // The spare board takes any error, and the real one only what is sound.
                self.thought = Thought::None;
                spare.clear();
                for ship in 0..self.settings.ships.len() {
                    spare.place(ship, self.read_ship(next()?)?)?;
                }
                battle.lay_out(player, &spare, self.settings.ships.len());
            }
            (byte, Turn::Place(player)) => {
                self.thought = Thought::None;
                battle.place(player, self.read_ship(byte)?)?;
            }
            (byte, Turn::Fire(player)) if (byte >= FLAG) == (player == Player::Two) => {
                self.fire(&mut battle, player, byte)?;
            }
            _ => return Err(Error::Damaged),
        }
        battle.pass().ok();
        (self.battle, self.turn) = (battle.state, battle.turn());
        Ok(())
    }

    fn search(&mut self, lent: Lent<'_>, steps: &mut u32) -> Result<Search<Move>, Self> {
        Ok(match self.turn {
            Turn::Place(player) => self.scatter(player, lent, steps)?.map(Move::Fleet),
            Turn::Fire(player) => self.aim(player, lent, steps)?.map(Move::Fire),
            _ => return Err(Error::OutOfTurn),
        })
    }

    fn view(&self, (owner, sight): (Player, Sight), lent: Lent<'_>) -> Result<View, Self> {
        let (battle, ..) = self.carve(lent.memory)?;
        let placements = battle.waters(owner).placements().filter(|_| sight == Sight::Owner);
        Ok(View {
            turn: self.turn,
            board: self.settings.board,
            layout: placements.collect(),
            damage: self.damage[owner.index()],
            squares: battle.squares(owner, sight).collect(),
        })
    }
}

impl Battleship {
    /// The battle, a spare board, and the gunner's memory.
    fn carve<'m>(&self, memory: &'m mut [u8]) -> Result<(Battle<'m>, Waters<'m>, Arena<'m>), Self> {
        let Settings { rules, board, .. } = self.settings;
        let mut arena = Arena::new(memory, 0)?;
        let fleet = Fleet { rules, board, ships: arena.take(self.settings.ships.len())? };
        let battle = Battle::resume(&mut arena, fleet, self.battle)?;
        Ok((battle, Waters::carve(&mut arena, board, fleet)?, arena))
    }

    fn read_cell(&self, byte: u8) -> Result<Cell, Self> {
        self.settings.board.cell_at(byte % FLAG).ok_or(Error::Damaged)
    }

    fn read_ship(&self, byte: u8) -> Result<Placement, Self> {
        self.read_cell(byte).map(if byte < FLAG { Placement::at } else { Placement::turned_at })
    }

    fn fire(&mut self, battle: &mut Battle<'_>, player: Player, byte: u8) -> Result<(), Self> {
        let target = self.read_cell(byte)?;
        let seen = battle.waters(player.enemy()).squares(Sight::Enemy, (byte % FLAG).into()).next();
        if matches!(seen, Some(Square::Miss | Square::Destroyed)) {
            return Err(Error::Illegal(Illegal::Dead(target)));
        }
        let shot = battle.fire(target).map_err(|_| Error::OutOfTurn)?;
        let damage = &mut self.damage[player.enemy().index()];
        (damage.shots, damage.last) = (damage.shots + 1, Some((target, shot)));
        damage.sunk |= match shot {
            Shot::Sunk(ship) => 1 << ship,
            Shot::Won => (1 << self.settings.ships.len()) - 1,
            Shot::Miss | Shot::Hit => 0,
        };
        Ok(())
    }
}
