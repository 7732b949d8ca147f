//! The planned sites as jobs, each waiting for the others on its word's walk.

use bytemuck::{Pod, Zeroable};

use crate::arena::carved;
use crate::scrabble::planner::heap::{self, Keyed};
use crate::scrabble::planner::map::Map;
use crate::scrabble::planner::plan::Plan;
use crate::scrabble::planner::{Dimensions, KINDS, LONGEST, Site, Symbol};

/// Turns are counted in parts, so that a job can be due a little before another.
const PARTS_OF_A_TURN: i32 = 16;

/// The tile of a site that the plan has no use for.
pub(super) const ANY_TILE: Symbol = Symbol::NONE;

/// The queues of open sites.
#[derive(Clone, Copy)]
pub(super) enum Queue {
    /// Those where this tile now completes a word.
    Ready(Symbol),
    /// Those where this tile completes none, but is needed for later ones.
    Silent(Symbol),
    /// Those that want this tile, or [`ANY_TILE`], and that no word waits for. They are by the score
    /// lost if they get a wrong tile.
    Spare(Symbol),
}

const QUEUES: usize = 3 * KINDS + 1;

impl Queue {
    fn index(self) -> usize {
        match self {
            Self::Ready(tile) => tile.index(),
            Self::Silent(tile) => KINDS + tile.index(),
            Self::Spare(tile) => 2 * KINDS + tile.index(),
        }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Job {
    due: i32,
    /// Where its list of users starts: the jobs whose walks pass it.
    first_user: u32,
    /// How many of those may still be played.
    users: u32,
    /// The open sites on its own walk, besides itself.
    waits: u8,
    tile: Symbol,
    /// 1 until a tile is on the site.
    open: u8,
    /// 1 if it has a word.
    scores: u8,
}

impl Job {
    fn queue(self) -> Queue {
        if self.scores == 1 { Queue::Ready(self.tile) } else { Queue::Silent(self.tile) }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Tally {
    starts: [u32; QUEUES],
    lens: [u32; QUEUES],
    /// The open sites that want each tile.
    pub wanted: [u32; KINDS],
    /// How many sites are open.
    pub open: u32,
}

carved! {
    pub(super) struct Jobs<'m>(sizes: Dimensions) {
        /// One for each site, and one more to end the last list of users.
        by_site: &'m mut [Job] = take(sizes.nodes as usize + 1),
        users: &'m mut [Site] = take(sizes.nodes as usize * (LONGEST - 1)),
        heaps: &'m mut [Keyed] = take(2 * sizes.nodes as usize),
        pub tally: &'m mut Tally = take_one(),
    }
}

impl Jobs<'_> {
    pub(super) fn start(&mut self, map: &Map<'_>, plan: &Plan<'_>, lead: i32) {
        self.by_site.fill(Job { due: i32::MAX, tile: ANY_TILE, ..Job::zeroed() });
        *self.tally = Tally::zeroed();
        for site in map.sites().filter(|&site| !plan.is_given(site)) {
            self.by_site[site].open = 1;
            self.tally.open += 1;
        }
        self.set_dues(map, plan, lead);
        self.list_users(plan);
        self.fill_queues(plan);
    }

    /// Goes through the plan backwards, so that a job's users are settled before it.
    fn set_dues(&mut self, map: &Map<'_>, plan: &Plan<'_>, lead: i32) {
        for (turn, &site) in plan.order().iter().enumerate().rev() {
            let job = &mut self.by_site[site];
            if plan.word(site).is_some() {
                (job.scores, job.due) = (1, job.due.min(turn as i32 * PARTS_OF_A_TURN));
            } else if job.users == 0 {
                continue;
            }
            job.tile = map.site(site).tile().unwrap_or(ANY_TILE);
            let due = job.due - job.due.checked_div(lead).unwrap_or(0);
            for needed in plan.needs(site) {
                self.by_site[site].waits += 1;
                let needed = &mut self.by_site[needed];
                (needed.users, needed.due) = (needed.users + 1, needed.due.min(due));
            }
        }
    }

    fn list_users(&mut self, plan: &Plan<'_>) {
        let mut end = 0;
        for job in self.by_site.iter_mut() {
            end += job.users;
            job.first_user = end;
        }
        for &site in plan.order() {
            for needed in plan.needs(site) {
                let first = &mut self.by_site[needed].first_user;
                *first -= 1;
                self.users[*first as usize] = site;
            }
        }
    }

    fn fill_queues(&mut self, plan: &Plan<'_>) {
        let mut sizes = [0; QUEUES];
        for job in self.by_site.iter().filter(|job| job.tile != ANY_TILE) {
            sizes[job.queue().index()] += 1;
            sizes[Queue::Spare(job.tile).index()] += 1;
            self.tally.wanted[job.tile] += 1;
        }
        for queue in 1..QUEUES {
            self.tally.starts[queue] = self.tally.starts[queue - 1] + sizes[queue - 1];
        }
        for site in (0..self.by_site.len() as u32).map(Site) {
            let job = self.by_site[site];
            if job.tile != ANY_TILE && job.waits == 0 {
                self.push(job.queue(), job.due, site);
            }
            if job.open == 1 && job.users == 0 {
                self.push(Queue::Spare(job.tile), plan.score(site).0, site);
            }
        }
    }

    fn push(&mut self, queue: Queue, key: i32, site: Site) {
        self.tally.lens[queue.index()] += 1;
        heap::push(self.heap(queue), Keyed::new(key, site.0));
    }

    fn heap(&mut self, queue: Queue) -> &mut [Keyed] {
        &mut self.heaps[self.tally.starts[queue.index()] as usize..]
            [..self.tally.lens[queue.index()] as usize]
    }

    /// The first open site of a queue, keyed by when it is due or by what it would lose.
    pub(super) fn first(&mut self, queue: Queue) -> Option<Keyed> {
        loop {
            let first = *self.heap(queue).first()?;
            if self.is_open(first.site()) {
                return Some(first);
            }
            heap::pop(self.heap(queue));
            self.tally.lens[queue.index()] -= 1;
        }
    }

    pub(super) fn is_open(&self, site: Site) -> bool {
        self.by_site[site].open == 1
    }

    /// The tile planned for a site that some word needs.
    pub(super) fn tile(&self, site: Site) -> Symbol {
        self.by_site[site].tile
    }

    /// How many open sites want a certain tile.
    pub(super) fn waiting(&self) -> u32 {
        self.tally.wanted.iter().sum()
    }

    /// Notes that a site has a tile: one that spells its letter, or any if it is spare.
    pub(super) fn close(&mut self, plan: &Plan<'_>, site: Site) {
        let job = self.by_site[site];
        self.by_site[site].open = 0;
        self.tally.open -= 1;
        if let Some(wanted) = self.tally.wanted.get_mut(job.tile.index()) {
            *wanted -= 1;
        }
        for at in job.first_user..self.by_site[site.moved(1)].first_user {
            let site = self.users[at as usize];
            self.by_site[site].waits -= 1;
            let user = self.by_site[site];
            if user.waits == 0 && user.open == 1 {
                self.push(user.queue(), user.due, site);
            }
        }
        if job.waits > 0 {
            self.abandon_word(plan, site);
        }
    }

    /// Frees the sites that only this one's word still needed.
    fn abandon_word(&mut self, plan: &Plan<'_>, site: Site) {
        for needed in plan.needs(site) {
            self.by_site[needed].users -= 1;
            if self.by_site[needed].users == 0 && self.is_open(needed) {
                self.push(Queue::Spare(self.tile(needed)), plan.score(needed).0, needed);
            }
        }
    }
}
