//! Battleship: the rules of a [`Battle`], and a [`Gunner`] that chooses shots.
//!
//! The two share only the vocabulary of boards, ships and shots, so the gunner
//! cannot see the fleet that it fires at. [`play`] makes a whole game of them.
//!
//! ```
//! use parlor_core::Search;
//! use parlor_core::battleship::{Battle, Board, Gunner, Player, Rules, Ship, Shot};
//! use static_cell::ConstStaticCell;
//!
//! let (rules, board, ships) = (Rules::Classic, Board::CLASSIC, &Ship::CLASSIC_FLEET);
//! static MEMORY: ConstStaticCell<[u8; 4096]> = ConstStaticCell::new([0; 4096]);
//! let (battle_memory, gunner_memory) = MEMORY.take().split_at_mut(512);
//! let mut battle = Battle::new(battle_memory, rules, board, ships)?;
//! battle.scatter(Player::One, 1)?;
//! battle.scatter(Player::Two, 2)?;
//! battle.ration([100, 0]);
//!
//! let mut gunner = Gunner::new(gunner_memory, rules, board, ships, 3)?;
//! while let Search::Done(target) = gunner.aim(u32::MAX)? {
//!     let shot = battle.fire(target)?;
//!     gunner.record(target, shot)?;
//!     if shot == Shot::Won {
//!         break;
//!     }
//!     battle.pass()?; // Player-2 has no missiles.
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod play;

mod battle;
mod board;
mod fleet;
mod grid;
mod gunner;
mod scatter;
mod waters;

pub use battle::{Battle, OutOfTurn, Player, Turn};
pub use board::{Board, Cell, CellError};
pub use fleet::{Armor, Placement, Rules, SetupError, Ship};
pub use gunner::{Contradiction, Gunner, Motive};
pub use waters::{PlaceError, Shot, Sight, Square};

pub(crate) use battle::BattleState;
pub(crate) use fleet::{Fleet, PackedShip};
pub(crate) use gunner::GunnerState;
pub(crate) use scatter::Scatter;
pub(crate) use waters::Waters;
