//! Two boards and the order of play.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Board, Cell, Fleet, PlaceError, Placement, Rules, SetupError, Ship, Shot, Sight, Square, Waters,
};
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};

/// One of the two sides. It shows as `Player-1` or `Player-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Player {
    /// Fires first.
    One,
    /// Fires second.
    Two,
}

impl Player {
    /// Both, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// Its place in a pair of values.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The other side.
    #[must_use]
    pub const fn enemy(self) -> Self {
        Self::BOTH[1 - self.index()]
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Player-{}", self.index() + 1)
    }
}

/// What happens next in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Turn {
    /// This player has ships still to place.
    Place(Player),
    /// This player fires.
    Fire(Player),
    /// This player passes for want of missiles, while the enemy has some.
    Pass(Player),
    /// Nothing: this player has won.
    Won(Player),
    /// Nothing: both are out of missiles.
    Peace,
}

/// The move is not the one that the [`Turn`] calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("the move is out of turn")]
#[non_exhaustive]
pub struct OutOfTurn;

/// All of a [`Battle`] that is not in the caller's memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BattleState {
    placed: [u16; 2],
    /// Those that each player has left, if they are counted.
    missiles: Option<[u32; 2]>,
    mover: Player,
    /// Until then the boards hold whatever the memory held.
    cleared: bool,
    begun: bool,
    won: bool,
}

impl BattleState {
    pub(crate) const fn new(missiles: Option<[u32; 2]>) -> Self {
        Self {
            placed: [0; 2],
            missiles,
            mover: Player::One,
            cleared: false,
            begun: false,
            won: false,
        }
    }
}

/// A game between two players, checked move by move.
///
/// ```
/// use parlor_core::battleship::{Armor, Battle, Board, Placement, Player, Rules, Ship, Shot, Turn};
///
/// let (board, ship) = (Board::new(5, 5).unwrap(), Ship::new(Armor::Q, 1, 1).unwrap());
/// let mut memory = [0; 128];
/// let mut battle = Battle::new(&mut memory, Rules::Pq, board, &[ship])?;
/// battle.place(Player::One, Placement::at("A1".parse()?))?;
/// battle.place(Player::Two, Placement::at("B2".parse()?))?;
///
/// assert_eq!(battle.fire("B2".parse()?)?, Shot::Hit);
/// assert_eq!(battle.fire("B2".parse()?)?, Shot::Won);
/// assert_eq!(battle.turn(), Turn::Won(Player::One));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Battle<'m> {
    waters: [Waters<'m>; 2],
    pub(crate) state: BattleState,
}

crate::arena::debug_by!(Battle<'_>, state);

impl<'m> Battle<'m> {
    /// The bytes for fleets of `ships` ships: under 5 KiB at any size.
    pub const fn memory_needed(board: Board, ships: usize) -> u64 {
        Self::footprint(Fleet::footprint(ships), board).bytes()
    }

    /// A battle in which each player has `ships` to place, and missiles without end.
    pub fn new(
        memory: &'m mut [u8],
        rules: Rules,
        board: Board,
        ships: &[Ship],
    ) -> Result<Self, SetupError> {
        let mut arena = Arena::new(memory, Self::memory_needed(board, ships.len()))?;
        let fleet = Fleet::store(&mut arena, rules, board, ships)?;
        Ok(Self::resume(&mut arena, fleet, BattleState::new(None))?)
    }

    pub(crate) const fn footprint(before: Footprint, board: Board) -> Footprint {
        Waters::footprint(Waters::footprint(before, board), board)
    }

    pub(crate) fn resume(
        arena: &mut Arena<'m>,
        fleet: Fleet<'m>,
        state: BattleState,
    ) -> Result<Self, OutOfMemory> {
        let mut carve = || Waters::carve(arena, fleet.board, fleet);
        let mut waters = [carve()?, carve()?];
        if !state.cleared {
            waters.iter_mut().for_each(Waters::clear);
        }
        Ok(Self { waters, state: BattleState { cleared: true, ..state } })
    }

    pub(crate) fn waters(&self, owner: Player) -> &Waters<'m> {
        &self.waters[owner.index()]
    }

    /// Sets how many missiles each player has left.
    pub fn ration(&mut self, missiles: [u32; 2]) {
        self.state.missiles = Some(missiles);
    }

    /// Places the player's next ship, in fleet order. An error changes nothing.
    pub fn place(&mut self, player: Player, placement: Placement) -> Result<(), PlaceError> {
        let placed = &mut self.state.placed[player.index()];
        self.waters[player.index()].place(usize::from(*placed), placement)?;
        *placed += 1;
        Ok(())
    }

    /// Takes on the player's first `ships` ships from another board.
    pub(super) fn lay_out(&mut self, player: Player, from: &Waters<'_>, ships: usize) {
        self.waters[player.index()].copy_layout(from);
        self.state.placed[player.index()] = ships as u16;
    }

    /// Places all the player's ships afresh and at random, at any time before the first shot.
    ///
    /// Every layout is equally likely, unless the fleet is crowded. If no layout is
    /// found, none of the ships is left placed.
    pub fn scatter(&mut self, player: Player, seed: u64) -> Result<(), PlaceError> {
        if self.state.begun {
            return Err(PlaceError::AlreadyPlaced);
        }
        let waters = &mut self.waters[player.index()];
        self.state.placed[player.index()] = 0;
        waters.scatter_at_once(seed)?;
        self.state.placed[player.index()] = waters.fleet.ships.len() as u16;
        Ok(())
    }

    /// What happens next.
    pub fn turn(&self) -> Turn {
        let BattleState { placed, missiles, mover, won, .. } = self.state;
        let ships = self.waters[0].fleet.ships.len() as u16;
        if let Some(player) = Player::BOTH.into_iter().find(|player| placed[player.index()] < ships)
        {
            return Turn::Place(player);
        }
        match missiles {
            _ if won => Turn::Won(mover),
            Some([0, 0]) => Turn::Peace,
            Some(left) if left[mover.index()] == 0 => Turn::Pass(mover),
            _ => Turn::Fire(mover),
        }
    }

    /// Plays a [`Turn::Fire`].
    pub fn fire(&mut self, target: Cell) -> Result<Shot, OutOfTurn> {
        let Turn::Fire(player) = self.turn() else { return Err(OutOfTurn) };
        if let Some(left) = &mut self.state.missiles {
            left[player.index()] -= 1;
        }
        self.state.begun = true;
        let waters = &mut self.waters[player.enemy().index()];
        let shot = waters.fire(target);
        match (shot, waters.fleet.rules) {
            (Shot::Won, _) => self.state.won = true,
            (Shot::Miss, _) | (_, Rules::Classic) => self.state.mover = player.enemy(),
            (_, Rules::Pq) => {}
        }
        Ok(shot)
    }

    /// Plays a [`Turn::Pass`].
    pub fn pass(&mut self) -> Result<(), OutOfTurn> {
        let Turn::Pass(player) = self.turn() else { return Err(OutOfTurn) };
        self.state.mover = player.enemy();
        Ok(())
    }

    /// What is seen of the owner's board, row by row.
    pub fn squares(&self, owner: Player, sight: Sight) -> impl Iterator<Item = Square> {
        self.waters(owner).squares(sight, 0)
    }
}
