//! Ranks several solvers that have run on the same cases.

pub mod csv;
mod difference;
pub mod json;
mod ranking;
pub mod table;

pub use ranking::ranking;
