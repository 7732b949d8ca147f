//! Text as people really save it, read by one reader for every format.

mod decoder;
mod file;
mod plural;
mod reader;
mod token;
pub mod word_list;

pub use file::{open, save};
pub use plural::counted;
pub use reader::Reader;
pub use token::{Place, Token, printable};
