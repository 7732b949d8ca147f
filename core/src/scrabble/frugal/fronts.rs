//! Chooses where to plan next.
//!
//! Several fronts take turns, each sweeping its own stretch of the nodes. On a line, each plan
//! then builds on the one before it, while those that wait for tiles do not wait for each other.

use bytemuck::{Pod, Zeroable};

use super::sketch::NodePlan;
use crate::effort::StepsLeft;
use crate::scrabble::{Node, Shape};

const MAX_FRONTS: usize = 32;
/// Where two stretches of a line meet, a few nodes go to waste.
const MIN_STRETCH: usize = 100;
const _: () = assert!(Shape::MAX_NODES.div_ceil(MAX_FRONTS) <= u16::MAX as usize);

/// The taken nodes that the fronts pass in one piece of work, and in one step.
const NODES_AT_ONCE: usize = 2000;
const NODES_PER_STEP: usize = 8;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Fronts {
    /// How far each has come along its stretch.
    passed: [u16; MAX_FRONTS],
    stretch: u32,
    current: u32,
}

impl Fronts {
    pub(super) fn new(nodes: usize) -> Self {
        let stretch = nodes.div_ceil(MAX_FRONTS).max(MIN_STRETCH) as u32;
        Self { passed: [0; MAX_FRONTS], stretch, current: 0 }
    }

    /// Moves each front up to a free node. False if some have further to go.
    pub(super) fn catch_up(&mut self, cells: &[NodePlan], steps: &mut u32) -> bool {
        let mut allowed = NODES_AT_ONCE;
        for (cells, passed) in cells.chunks(self.stretch as usize).zip(&mut self.passed) {
            let ahead = cells[usize::from(*passed)..].iter().take(allowed);
            let taken = ahead.take_while(|&&cell| cell != NodePlan::FREE).count();
            (*passed, allowed) = (*passed + taken as u16, allowed - taken);
        }
        steps.spend(MAX_FRONTS + (NODES_AT_ONCE - allowed) / NODES_PER_STEP);
        allowed > 0
    }

    /// The node of the front that is furthest behind, or none once all are through.
    pub(super) fn choose(&mut self, nodes: usize) -> Option<Node> {
        let (stretch, mut behind) = (self.stretch as usize, None);
        for (front, &passed) in self.passed.iter().enumerate() {
            let left = nodes.saturating_sub(front * stretch).min(stretch) - usize::from(passed);
            if left > behind.map_or(0, |(left, _)| left) {
                behind = Some((left, front));
            }
        }
        let (_, front) = behind?;
        self.current = front as u32;
        Some(Node::at(self.current * self.stretch + u32::from(self.passed[front])))
    }

    /// Leaves the node last chosen free, and up to so many `more` that are followed by a free one.
    pub(super) fn skip(&mut self, cells: &[NodePlan], more: usize) {
        let (front, stretch) = (self.current as usize, self.stretch as usize);
        let ahead = cells[front * stretch..].iter().take(stretch).skip(self.passed[front].into());
        let free = ahead.take(more + 2).take_while(|&&cell| cell == NodePlan::FREE).count();
        self.passed[front] += free.saturating_sub(1).max(1) as u16;
    }
}
