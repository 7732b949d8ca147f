//! The games in a terminal.
//!
//! A game reads like a script: it shows a [`Page`] on the [`Console`], waits for a key, and asks a
//! [`Table`] in the core what that move does. [`take_turn`] does so for every game, with hints and
//! undo. The screens decide no rule, so they work the same with a device behind the [`Link`].

mod console;
pub mod page;
mod picker;
mod table;
mod terminal;
mod turn;
pub mod words;

pub use console::{Console, HINT, SPACE, praise};
pub use page::Page;
pub use picker::Picker;
pub use table::Table;
pub use terminal::{Key, Terminal};
pub use turn::{NOTHING_TO_UNDO, Pressed, Screen, take_turn, take_turns};

use crate::link::Link;
use crate::status::Result;

/// Plays one game, to the end of its closing comparison.
pub type Screens = Box<dyn Fn(&mut Console, &mut Link) -> Result<()>>;
