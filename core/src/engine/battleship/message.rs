//! Battleship's requests and replies.

use serde::{Deserialize, Serialize};

use crate::battleship::{
    Board, Cell, Contradiction, PlaceError, Placement, Player, Rules, Ship, Shot, Sight, Square,
    Turn,
};
use crate::engine::Batch;
use crate::engine::ask::requests;
use crate::engine::numbered::numbered;

/// The missiles of each player that one [`Request::Replay`] carries, at up to 4 bytes each.
pub(super) const MISSILES_PER_BATCH: usize = 28;

/// At up to 5 bytes each.
pub(super) const EVENTS_PER_BATCH: usize = 46;

/// Some moves of a replay.
pub type Events = Batch<Event, EVENTS_PER_BATCH>;

/// Some cells of a board, row by row.
pub type Squares = Batch<Square, 232>;

numbered! {
    /// What a game is for, which decides the memory that it takes.
    #[derive(Copy)]
    pub enum Mode {
        /// A battle whose shots are known beforehand. Any size fits in 5 KiB.
        Replay {
            /// How many each player has.
            missiles: [u32; 2],
        } = 0,
        /// A gunner alone, against a fleet that the caller hides.
        Gunner {
            /// Varies the gunner's play.
            seed: u64,
        } = 2,
    }
}

requests! {
    /// What can be asked.
    pub enum Request {
        /// Opens a game.
        Start {
            /// What it is for.
            mode: Mode,
            /// Which game is played.
            rules: Rules,
            /// The size of each player's board.
            board: Board,
            /// How many each fleet has.
            ships: u16,
        } = 0 -> () { Reply::Ready => () }
        /// The next ships of the fleet.
        Ships(ships: Batch<Ship, 64>) = 1 -> () { Reply::Ready => () }
        /// Places a player's next ships. If one cannot lie so, those before it stay.
        Place(player: Player, placements: Batch<Placement, 44>) = 2 -> Result<Turn, PlaceError> {
            Reply::Turn(turn) => Ok(turn),
            Reply::Misplaced(error) => Err(error),
        }
        /// Plays on with each player's next missiles, as far as they, the reply and a slice reach.
        /// Those that were not fired are dropped.
        Replay(missiles: [Batch<Cell, MISSILES_PER_BATCH>; 2]) = 4 -> (Events, Turn) {
            Reply::Events(events, turn) => (events, turn),
        }
        /// Looks at a board.
        View {
            /// Whose board.
            owner: Player,
            /// With whose eyes.
            sight: Sight,
            /// The cells to leave out, counted row by row.
            skip: u16,
        } = 6 -> Squares { Reply::Squares(squares) => squares }
        /// Asks the gunner for its target.
        Aim = 7 -> Result<Cell, Contradiction> {
            Reply::Target(target) => Ok(target),
            Reply::Contradiction(why) => Err(why),
        }
        /// Tells the gunner the answer to a shot, and asks for its next target. After a win there
        /// is none.
        Report(target: Cell, shot: Shot) = 8 -> Result<Option<Cell>, Contradiction> {
            Reply::Target(target) => Ok(Some(target)),
            Reply::Ready => Ok(None),
            Reply::Contradiction(why) => Err(why),
        }
    }
}

numbered! {
    /// What can be answered.
    pub enum Reply {
        /// Done, with nothing to tell.
        Ready = 0,
        /// What happens next.
        Turn(turn: Turn) = 1,
        /// A ship was not placed.
        Misplaced(error: PlaceError) = 2,
        /// What happened, and what happens next.
        Events(events: Events, turn: Turn) = 3,
        /// The next cells of the board.
        Squares(squares: Squares) = 5,
        /// Where the gunner would fire.
        Target(target: Cell) = 6,
        /// No layout agrees with the answers.
        Contradiction(why: Contradiction) = 7,
    }
}

/// One move of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Event {
    /// The player fired their next missile.
    Fired(Player, Shot),
    /// The player had no missile to fire.
    Passed(Player),
}
