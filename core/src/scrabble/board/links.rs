//! Each node's neighbours, sorted and without repeats, in one packed array.

use core::ops::Range;

use super::Shape;
use super::packed::PackedIndices;
use crate::arena::carved;
use crate::effort::StepsLeft;
use crate::{Progress, Search};

carved! {
    /// Holds nothing for a line.
    pub(super) struct Links<'m>(shape: Shape) {
        /// Where each node's list begins, and where the last one ends.
        starts: PackedIndices<'m> = carve(start_count(shape), end_count(shape)),
        /// Until [`Self::index`], both ends of each edge. After it, the lists.
        pub nodes: PackedIndices<'m> = carve(end_count(shape), shape.node_count() - 1),
    }
}

const fn start_count(shape: Shape) -> usize {
    if shape.is_line() { 0 } else { shape.node_count() + 1 }
}

const fn end_count(shape: Shape) -> usize {
    if shape.is_line() { 0 } else { 2 * shape.edge_count() }
}

/// What it costs a pass of an [`Indexing`] to go through one node or one end of an edge.
const STEPS_PER_ENTRY: usize = 4;

/// How far the edges have been turned into lists.
#[derive(Clone, Copy, Default)]
pub(crate) struct Indexing {
    pass: Pass,
    /// The nodes and the ends of edges that the pass is through with.
    node: usize,
    end: usize,
    /// The ends that the lists so far hold, and where the present node's list begins.
    total: usize,
    list_start: usize,
}

/// Two counting sorts, there and back through a scratch copy, leave each list in order.
#[derive(Clone, Copy, Default)]
enum Pass {
    #[default]
    ClearDegrees,
    CountDegrees,
    SumDegrees,
    SortThere,
    SortBack,
    DropRepeats,
}

impl Links<'_> {
    pub(super) fn set_edge(&mut self, edge: usize, from: usize, to: usize) {
        self.nodes.set(2 * edge, from);
        self.nodes.set(2 * edge + 1, to);
    }

    /// Turns the edges into lists, while steps are left.
    pub(super) fn index(
        &mut self,
        scratch: &mut Links<'_>,
        shape: Shape,
        at: &mut Indexing,
        steps: &mut u32,
    ) -> Search<()> {
        let (starts, ends) = (start_count(shape), end_count(shape));
        while *steps > 0 {
            steps.spend(STEPS_PER_ENTRY);
            let Indexing { pass, node, end, total, list_start } = *at;
            let next = |pass| Indexing { pass, ..Indexing::default() };
            match pass {
                Pass::ClearDegrees if node == starts => *at = next(Pass::CountDegrees),
                Pass::ClearDegrees => {
                    scratch.starts.set(node, 0);
                    at.node += 1;
                }
                Pass::CountDegrees if end == ends => *at = next(Pass::SumDegrees),
                Pass::CountDegrees => {
                    scratch.starts.bump(self.nodes.get(end));
                    at.end += 1;
                }
                Pass::SumDegrees if node == starts => *at = next(Pass::SortThere),
                Pass::SumDegrees => {
                    (at.node, at.total) = (node + 1, total + scratch.starts.get(node));
                    scratch.starts.set(node, total);
                    self.starts.set(node, total);
                }
                // Filling a list moves its start to its end.
                Pass::SortThere if end == ends => *at = next(Pass::SortBack),
                Pass::SortThere => {
                    let place = scratch.starts.bump(self.nodes.get(end));
                    scratch.nodes.set(place, self.nodes.get(end ^ 1));
                    at.end += 1;
                }
                // Each node in turn is added to its neighbours' lists.
                Pass::SortBack if end == ends => *at = next(Pass::DropRepeats),
                Pass::SortBack if scratch.starts.get(node) <= end => at.node += 1,
                Pass::SortBack => {
                    let place = self.starts.bump(scratch.nodes.get(end));
                    self.nodes.set(place, node);
                    at.end += 1;
                }
                // The lists close up, and their ends turn back into starts.
                Pass::DropRepeats if node == starts => return Search::Done(()),
                Pass::DropRepeats if self.starts.get(node) <= end => {
                    self.starts.set(node, list_start);
                    (at.node, at.list_start) = (node + 1, total);
                }
                Pass::DropRepeats => {
                    let neighbour = self.nodes.get(end);
                    let is_new = total == list_start || self.nodes.get(total - 1) != neighbour;
                    self.nodes.set(total, neighbour);
                    (at.end, at.total) = (end + 1, total + usize::from(is_new));
                }
            }
        }
        Search::Working(Progress::new(at.pass as u32, Pass::DropRepeats as u32 + 1))
    }

    /// The places of a node's neighbours.
    #[inline]
    pub(super) fn list(&self, node: usize) -> Range<usize> {
        self.starts.get(node)..self.starts.get(node + 1)
    }

    pub(super) fn joins(&self, from: usize, to: usize) -> bool {
        let mut list = self.list(from);
        while !list.is_empty() {
            let middle = list.start.midpoint(list.end);
            match self.nodes.get(middle) {
                node if node < to => list.start = middle + 1,
                node if node > to => list.end = middle,
                _ => return true,
            }
        }
        false
    }
}
