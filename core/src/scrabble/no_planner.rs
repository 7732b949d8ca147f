//! Stands in for `planner/` in a build without it: no game suits it.

use super::position::Position;
use super::{Board, Dictionary, Move, Rack, Shape};
use crate::Search;

#[derive(Clone, Copy)]
pub(super) enum Planner {}

impl Planner {
    pub(super) fn memory_wanted(_: Shape, _: &Dictionary<'_>) -> u64 {
        0
    }

    pub(super) fn within(_: u64, _: &Board<'_>, _: &Dictionary<'_>) -> Option<Self> {
        None
    }

    pub(super) const fn bytes(self) -> u64 {
        match self {}
    }

    pub(super) const fn plays_ahead(self) -> bool {
        match self {}
    }

    pub(super) fn think(
        &mut self,
        _: &mut [u8],
        _: &Position<'_>,
        _: &mut u64,
    ) -> Option<Search<()>> {
        match *self {}
    }

    pub(super) fn next_move(&mut self, _: &mut [u8], _: &Rack, _: bool) -> Option<Move> {
        match *self {}
    }
}
