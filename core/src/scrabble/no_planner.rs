//! Stands in for `planner/` in a build without it: no game suits it.

use super::position::Position;
use super::{Board, Dictionary, Move, Rack, Shape};
use crate::{OutOfMemory, Search};

#[derive(Clone, Copy)]
pub(super) enum Planner {}

impl Planner {
    pub(super) fn memory_wanted(_: Shape, _: &Dictionary<'_>) -> u64 {
        0
    }

    pub(super) fn within(_: u64, _: &Board<'_>, _: &Dictionary<'_>, _: u32) -> Option<Self> {
        None
    }

    pub(super) const fn bytes(self) -> u64 {
        match self {}
    }

    pub(super) const fn steps_taken(self) -> u64 {
        match self {}
    }

    pub(super) const fn plays_ahead(self) -> bool {
        match self {}
    }

    pub(super) fn think(
        &mut self,
        _: &mut [u8],
        _: &Position<'_>,
        _: u32,
        _: u64,
    ) -> Result<Search<()>, OutOfMemory> {
        match *self {}
    }

    pub(super) fn next_move(
        self,
        _: &mut [u8],
        _: &Rack,
        _: bool,
    ) -> Result<Option<Move>, OutOfMemory> {
        match self {}
    }
}
