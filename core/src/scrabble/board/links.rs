//! Each node's neighbours, sorted and without repeats, in one packed array.

use core::ops::Range;

use super::Shape;
use super::packed::Packed;
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};

/// Holds nothing for a line.
pub(super) struct Links<'m> {
    /// Where each node's list begins, and where the last one ends.
    starts: Packed<'m>,
    /// Until [`Self::index`], both ends of each edge. After it, the lists.
    nodes: Packed<'m>,
}

/// The lengths of the two arrays.
const fn lengths(shape: Shape) -> (usize, usize) {
    if shape.is_line() { (0, 0) } else { (shape.node_count() + 1, 2 * shape.edge_count()) }
}

impl<'m> Links<'m> {
    pub(super) const fn added_to(footprint: Footprint, shape: Shape) -> Footprint {
        let (starts, ends) = lengths(shape);
        footprint
            .and::<u8>(Packed::bytes(starts, ends))
            .and::<u8>(Packed::bytes(ends, shape.node_count() - 1))
    }

    pub(super) fn take(arena: &mut Arena<'m>, shape: Shape) -> Result<Self, OutOfMemory> {
        let (starts, ends) = lengths(shape);
        Ok(Self {
            starts: Packed::take(arena, starts, ends)?,
            nodes: Packed::take(arena, ends, shape.node_count() - 1)?,
        })
    }

    pub(super) fn set_edge(&mut self, edge: usize, from: usize, to: usize) {
        self.nodes.set(2 * edge, from);
        self.nodes.set(2 * edge + 1, to);
    }

    /// Turns the edges into lists by two counting sorts, there and back through `scratch`.
    pub(super) fn index(&mut self, scratch: &mut Links<'_>, shape: Shape) {
        let (starts, ends) = lengths(shape);
        scratch.starts.clear();
        for end in 0..ends {
            scratch.starts.bump(self.nodes.get(end));
        }
        let mut total = 0;
        for node in 0..starts {
            let degree = scratch.starts.get(node);
            scratch.starts.set(node, total);
            self.starts.set(node, total);
            total += degree;
        }
        // Filling a list moves its start to its end.
        for end in 0..ends {
            let place = scratch.starts.bump(self.nodes.get(end));
            scratch.nodes.set(place, self.nodes.get(end ^ 1));
        }
        let mut node = 0;
        for end in 0..ends {
            while scratch.starts.get(node) <= end {
                node += 1;
            }
            let place = self.starts.bump(scratch.nodes.get(end));
            self.nodes.set(place, node);
        }
        self.drop_repeats(starts);
    }

    /// Closes the lists up, and turns their ends back into starts.
    fn drop_repeats(&mut self, starts: usize) {
        let (mut read, mut kept) = (0, 0);
        for node in 0..starts {
            let (start, end) = (kept, self.starts.get(node));
            self.starts.set(node, start);
            for place in read..end {
                let neighbour = self.nodes.get(place);
                if kept == start || self.nodes.get(kept - 1) != neighbour {
                    self.nodes.set(kept, neighbour);
                    kept += 1;
                }
            }
            read = end;
        }
    }

    /// The places of a node's neighbours.
    #[inline]
    pub(super) fn list(&self, node: usize) -> Range<usize> {
        self.starts.get(node)..self.starts.get(node + 1)
    }

    #[inline]
    pub(super) fn node_at(&self, place: usize) -> usize {
        self.nodes.get(place)
    }

    pub(super) fn joins(&self, from: usize, to: usize) -> bool {
        let mut list = self.list(from);
        while !list.is_empty() {
            let middle = list.start.midpoint(list.end);
            match self.node_at(middle) {
                node if node < to => list.start = middle + 1,
                node if node > to => list.end = middle,
                _ => return true,
            }
        }
        false
    }
}
