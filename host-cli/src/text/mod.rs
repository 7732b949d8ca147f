//! Text as people really save it, read by one reader for every format, and files written safely.

pub mod built_in;
mod bundle;
mod decoder;
mod file;
mod ledger;
mod reader;
mod show;
mod token;
pub mod word_list;

pub use bundle::{Bundle, holds};
pub use file::{Destination, HELD_FOR_STDOUT, make_folder, open, save};
pub use ledger::enter_command;
pub use reader::Reader;
pub use show::{capitals, counted, first_few, shown, spaced};
pub use token::{Place, Token, printable};
