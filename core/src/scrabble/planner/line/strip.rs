//! A short stretch of the line, on which a run of new tiles is valued exactly.
//!
//! The tiles to the left of the run stay the same for many runs, so the walks over them are
//! found once, as *lead-ins*, and each run only continues them. The words that cross the run then
//! go to the [`Orderer`], which finds the best order of its tiles.

use arrayvec::ArrayVec;

use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::index::{Entry, FORWARD};
use crate::scrabble::planner::order::{Find, Orderer};
use crate::scrabble::planner::{LONGEST, Points, Site, SymbolSet, TrieNode};

pub(super) const WIDTH: usize = 64;
/// Where a run begins. No word that touches the run reaches the strip's first cell.
pub(super) const ORIGIN: usize = LONGEST + 1;

const MOST_FINDS: usize = 40;
const MOST_LEAD_INS: usize = 256;
/// Bounds one search, since a dictionary such as A, AA, AAA has exponentially many walks.
const MOST_VISITS: u32 = 4000;

#[derive(Clone, Copy, Default)]
pub(super) struct StripCell {
    /// The letters that its tile can spell.
    pub spells: SymbolSet,
    /// What a visit scores.
    pub worth: i16,
}

/// How often a walk crosses each new tile, in four bits for each.
#[derive(Clone, Copy, Default)]
pub(super) struct Crossings(u64);

impl Crossings {
    pub(super) fn over(self, tile: usize) -> u8 {
        (self.0 >> (4 * tile)) as u8 & 15
    }

    /// The set of tiles crossed, which on a line has no gaps.
    fn tiles(self) -> u16 {
        ((2_u32 << (self.0.ilog2() / 4)) - (1 << (self.0.trailing_zeros() / 4))) as u16
    }
}

/// A walk that ends just left of the run.
#[derive(Clone, Copy)]
struct LeadIn {
    stem: TrieNode,
    score: i16,
    /// What the nearest blank may still spell.
    blank_spells: SymbolSet,
}

/// A word that the best order of a run completes.
#[derive(Clone, Copy)]
pub(super) struct Completion {
    /// The cell of the tile that completes it.
    pub cell: usize,
    pub find: Find,
    pub crossings: Crossings,
}

pub(super) struct Strip<'a> {
    pub draft: &'a Draft<'a>,
    orderer: &'a mut Orderer,
    cells: [StripCell; WIDTH],
    /// For each cell, one crossing of it if its tile is new.
    marks: [Crossings; WIDTH],
    new_cells: ArrayVec<u8, LONGEST>,
    nearest_blank: usize,
    lead_ins: ArrayVec<LeadIn, MOST_LEAD_INS>,
    /// Best first, each word once.
    finds: ArrayVec<Find, MOST_FINDS>,
    crossings: ArrayVec<Crossings, MOST_FINDS>,
    visits: u32,
    /// The work done since the strip was made.
    pub steps: usize,
}

impl<'a> Strip<'a> {
    pub(super) fn new(draft: &'a Draft<'a>, orderer: &'a mut Orderer) -> Self {
        Self {
            draft,
            orderer,
            cells: [StripCell::default(); WIDTH],
            marks: [Crossings::default(); WIDTH],
            new_cells: ArrayVec::new(),
            nearest_blank: 0,
            lead_ins: ArrayVec::new(),
            finds: ArrayVec::new(),
            crossings: ArrayVec::new(),
            visits: 0,
            steps: 0,
        }
    }

    /// Lays the tiles that are there before any run. The origin stays empty.
    pub(super) fn surround(&mut self, cell: impl Fn(usize) -> StripCell) {
        for at in (1..WIDTH - 1).filter(|&at| at != ORIGIN) {
            self.cells[at] = cell(at);
        }
        self.nearest_blank =
            (1..ORIGIN).rfind(|&at| self.cells[at].spells == SymbolSet::LETTERS).unwrap_or(0);
        self.visits = 0;
        for start in (2..ORIGIN).rev() {
            self.enter::<true>(start, self.draft.index.entry(FORWARD), 0, Crossings::default());
        }
        self.steps += 20 + self.visits as usize;
    }

    /// Replaces the run by these new tiles, each with its cell, from the origin rightwards.
    pub(super) fn lay(&mut self, run: impl IntoIterator<Item = (usize, StripCell)>) {
        for at in self.new_cells.drain(..).map(usize::from) {
            (self.cells[at], self.marks[at]) = (StripCell::default(), Crossings::default());
        }
        for (at, cell) in run {
            (self.cells[at], self.marks[at]) = (cell, Crossings(1 << (4 * self.new_cells.len())));
            self.new_cells.push(at as u8);
        }
    }

    /// The most that the run's words can gain, in the best order of its tiles.
    pub(super) fn gain(&mut self) -> Points {
        self.find_words();
        self.steps += 4 + self.visits as usize + self.new_cells.len() * self.finds.len() / 4;
        self.orderer.solve(self.new_cells.len(), &self.finds)
    }

    /// The words behind the last [`Self::gain`], in the order of play.
    pub(super) fn completions(&self) -> impl Iterator<Item = Completion> {
        self.orderer.turns(self.new_cells.len()).into_iter().filter_map(|turn| {
            let (cell, find) = (self.new_cells[usize::from(turn.tile)], usize::from(turn.find?));
            Some(Completion {
                cell: cell.into(),
                find: self.finds[find],
                crossings: self.crossings[find],
            })
        })
    }

    fn find_words(&mut self) {
        self.finds.clear();
        self.crossings.clear();
        self.visits = 0;
        let unbound = self.cells[self.nearest_blank].spells;
        for lead_in in 0..self.lead_ins.len() {
            let LeadIn { stem, score, blank_spells } = self.lead_ins[lead_in];
            self.cells[self.nearest_blank].spells = blank_spells;
            self.enter::<false>(ORIGIN, self.draft.index.entry(stem), score, Crossings::default());
        }
        self.cells[self.nearest_blank].spells = unbound;
        let mut start = ORIGIN;
        while self.cells[start].spells != SymbolSet::EMPTY {
            self.enter::<false>(start, self.draft.index.entry(FORWARD), 0, Crossings::default());
            start += 1;
        }
    }

    /// Continues a walk that has spelt `spelt` into a cell, with each letter that fits.
    #[expect(clippy::inline_always, reason = "most calls find no letter that fits")]
    #[inline(always)]
    fn enter<const LEAD_INS: bool>(
        &mut self,
        at: usize,
        spelt: Entry,
        score: i16,
        crossings: Crossings,
    ) {
        let at = at % WIDTH;
        let StripCell { spells, worth } = self.cells[at];
        for letter in (spells & spelt.next_letters()).iter() {
            // Within a word, a blank is one letter.
            self.cells[at].spells = SymbolSet::only(letter);
            let crossings = Crossings(crossings.0 + self.marks[at].0);
            self.visit::<LEAD_INS>(at, spelt.child(letter), score + worth, crossings);
            self.cells[at].spells = spells;
        }
    }

    /// Recurses once for each letter of a word.
    fn visit<const LEAD_INS: bool>(
        &mut self,
        at: usize,
        stem: TrieNode,
        score: i16,
        crossings: Crossings,
    ) {
        let entry = self.draft.index.entry(stem);
        self.visits += 1;
        if LEAD_INS {
            if at == ORIGIN - 1 && entry.next_letters() != SymbolSet::EMPTY {
                let blank_spells = self.cells[self.nearest_blank].spells;
                // A full list only hides some words.
                let _ = self.lead_ins.try_push(LeadIn { stem, score, blank_spells });
            }
        } else if entry.is_word() && crossings.0 != 0 {
            let gain = score - self.draft.prices.word(entry).packed();
            if gain > 0 {
                self.keep(
                    Find { word: stem, end: Site(at as u32), gain, tiles: crossings.tiles() },
                    crossings,
                );
            }
        }
        if self.visits < MOST_VISITS {
            self.enter::<LEAD_INS>(at - 1, entry, score, crossings);
            self.enter::<LEAD_INS>(at + 1, entry, score, crossings);
        }
    }

    /// Keeps a find if it is among the best, and the best for its word.
    fn keep(&mut self, find: Find, crossings: Crossings) {
        let worse = match self.finds.iter().position(|other| other.word == find.word) {
            None if self.finds.is_full() => Some(MOST_FINDS - 1),
            same_word => same_word,
        };
        if let Some(worse) = worse {
            if self.finds[worse].gain >= find.gain {
                return;
            }
            self.finds.remove(worse);
            self.crossings.remove(worse);
        }
        let place = self.finds.iter().filter(|other| other.gain >= find.gain).count();
        self.finds.insert(place, find);
        self.crossings.insert(place, crossings);
    }
}
