//! Lays runs on any graph. A *run* is a few new tiles along one walk.
//!
//! A [`search`] from an empty site proposes runs, and a [`rollout`] of each decides among them.
//! The [`sweep`] plans a whole board in this way, and the [`improviser`] plays from the rack.

mod beam;
mod blanks;
mod improviser;
mod query;
mod rollout;
mod room;
mod search;
mod sides;
mod sweep;

pub(super) use improviser::Improviser;
pub(super) use search::Searcher;
pub(super) use sweep::GraphPlanner;

#[cfg(test)]
mod tests;
