//! The constants that were tuned by measurement, grouped by the step that reads them.
//!
//! Five values are for a line, a tree, a graph with loops, a mesh and a dense graph, in the order
//! of [`GraphKind`]. A [`Weight`] is in 64ths.
//!
//! A heuristic's *worth* is the part of the score that is lost with its constant at 0. Two figures
//! are for trees of 5,000 and of 100,000 nodes, and are good to about 0.5%.
//! `docs/scrabble-planner.md` has the method.

#[cfg(feature = "scrabble-tuning")]
pub mod knobs;
mod table;

use super::structure::GraphKind;
use super::{LETTERS, Points, Weight};

/// Where letter prices settle on a large tree, in points for `A` to `Z`.
pub(super) const OPENING_PRICES: [i32; LETTERS] =
    [0, 12, 26, 14, 0, 8, 8, 14, 0, 4, 22, 7, 17, 3, 0, 20, 0, 8, 44, 2, 0, 0, 0, 4, 24, 60];

/// The same in the line planner. They are higher because it must fill every site.
pub(super) const LINE_OPENING_PRICES: [i32; LETTERS] = [
    45, 65, 100, 60, 50, 70, 45, 110, 35, 105, 145, 60, 95, 55, 30, 90, 135, 60, 105, 40, 40, 50,
    55, 145, 85, 270,
];

table::table! {
    /// What a word costs. A price saves the word for a place where it scores more.
    word_prices: WordPriceTuning {
        /// The price of a two-letter word, for each of its points. Worth 4.5% and 4.7%.
        per_point: Weight = [1004, 1004, 1085, 999, 599],
        /// How much dearer a word is for every eight points that it has above the usual.
        /// Worth 1.3% and 0.8%.
        richness: Weight = [43, 43, 48, 41, 51],
        /// How much dearer a word is for each percent of the bag that its average letter has above
        /// the usual. More walks spell a word of common letters. Worth 0.2% and 0.1%.
        ease: Weight = [9, 9, 10, 10, 10],
        /// Each letter after the second multiplies the price by this, as long words are plentiful.
        per_letter: Weight = [45, 45, 44, 47, 53],
        /// Replaces `per_letter` for a letter that a walk can step back to, like the last of `ANA`.
        per_folded_letter: Weight = [54, 54, 60, 61, 51],
        /// How prices fade as the board fills: in a straight line at 0, as a square root at 64.
        /// Worth 1.8% and 0.7%.
        fade_bow: Weight = [50, 97, 47, 49, 77],
        /// The part of its price that a word still costs once its tiles are laid anyway.
        /// Worth 1.7% and 1.7%.
        once_laid: Weight = [64, 60, 61, 48, 63],
    }

    /// How letter prices are corrected, so that the plan uses letters as the bag deals them.
    letter_prices: LetterPriceTuning {
        /// The strength of a correction. A higher one settles sooner, and wobbles more.
        /// Worth 12.8% and 6.0%.
        gain: Weight = [10, 43, 20, 17, 45],
        /// The least part of a letter's backlog that one window should make up.
        /// Worth 0.7% and -0.1%.
        catch_up: Weight = [0, 4, 3, 5, 7],
        /// The lowest price. Below 0, the plan is paid to use up letters that nothing wants.
        floor: Points = [0, -3, -2, -16, -63],
    }

    /// The order in which the sites of a graph with many cycles are planned.
    numbering: NumberingTuning {
        /// A node's priority for each neighbour that comes before it. At 0, the order follows a
        /// spanning tree instead.
        per_neighbour: u32 = [0, 0, 12, 12, 10],
        /// A node's priority for each step of its multiplier.
        per_multiplier: u32 = [0, 0, 2, 3, 3],
    }

    /// The sweep over the sites, and the *site cost*: what a run must earn for each site that it
    /// fills. The cost starts high and falls, so that rich runs get the first pick of the sites.
    sweep: SweepTuning {
        /// The sites in a window. More give runs more choice, and prices fewer corrections.
        window: u32 = [250, 1404, 2146, 959, 217],
        /// The cost at which a site is first tried. Worth 7.7% and 6.6%.
        first_cost: Points = [25, 25, 36, 47, 2],
        /// The most that a site's cost falls between two tries. Less is nearer best first.
        cost_fall: Points = [13, 13, 20, 23, 16],
        /// The least cost of a site in a later window. Worth 0.2% and -0.5%.
        outside_cost: Points = [45, 45, 33, 40, 40],
        /// The part of the cost that a leaf has, as it has fewer other uses. Worth 1.2% and 0.1%.
        leaf_cost: Weight = [64, 41, 38, 57, 57],
        /// How much more a site costs for each edge after its second. Worth 2.5% and -0.1%.
        cost_per_edge: Weight = [21, 21, 1, 1, 10],
    }

    /// The sites that are planned for blanks.
    blanks: BlankTuning {
        /// The part of the blanks that gets such a site. The rest stand in for missing letters.
        planned: Weight = [56, 60, 60, 60, 60],
        /// A site's merit for each empty neighbour, in steps of the multiplier that a blank wastes.
        exit: Weight = [19, 19, 94, 94, 90],
        /// Its merit for each edge of an empty neighbour. Worth -0.5% and 0.4%.
        edge: Weight = [17, 17, -2, 4, -21],
    }

    /// The *outlook* of a stem: what the unplayed words that begin with it are expected to gain.
    outlook: OutlookTuning {
        /// The multiplier that an outlook expects under each tile.
        multiplier: Weight = [417, 417, 382, 420, 400],
        /// The cost that an outlook expects for each site.
        site_cost: Points = [25, 25, 29, 33, 28],
        /// How much a stem's second best letter counts, since a fork in the graph may take both.
        /// Worth 0.5% and -0.1%.
        runner_up: Weight = [3, 3, 17, 21, 16],
        /// How much the outlook counts in a trail's promise. Worth 7.6% and 20.5%.
        in_promise: Weight = [108, 108, 72, 64, 20],
        /// How much a trail's score above the expected one counts in its promise. Every longer word
        /// scores it again. Worth 1.6% and 1.0%.
        head_start: Weight = [173, 173, 164, 191, 0],
    }

    /// The choice of *openings*: the trails next to a site from which a search starts.
    opening: OpeningTuning {
        /// How many openings are kept, against the beam's width.
        width: Weight = [115, 115, 184, 287, 2523],
        /// How much a trail's score counts in its rank. Worth 0.5% and 0.0%.
        score: Weight = [55, 55, 69, 52, 56],
        /// How much the points that a trail's best word would add count in its rank.
        /// Worth 0.9% and -0.1%.
        reach: Weight = [-7, -7, 91, 51, 57],
        /// The least that a trail's promise counts. Filled sites may complete what new tiles
        /// cannot. Worth 1.6% and 0.5%.
        least_promise: Points = [-124, -124, -36, -40, -45],
        /// An opening is dropped if it ranks this far below the gain of the best run.
        margin: Points = [34, 34, 38, 98, 3000],
    }

    /// The beam search for runs.
    beam: BeamTuning {
        /// The states kept at each level, at the usual breadth.
        width: i32 = [8, 8, 7, 7, 6],
        /// How much wider the beam is for a run's first two tiles, where the trie branches most.
        early_width: Weight = [102, 102, 120, 86, 86],
        /// The most tiles in a run.
        longest_run: u32 = [15, 15, 15, 15, 1],
        /// 2 to grow words from either end, and 1 to grow them only forwards.
        directions: u32 = [2, 2, 2, 2, 1],
        /// A trail is dropped if its best word would score less than this.
        cutoff: Points = [5, 5, 65, 97, 154],
        /// What a state's rank gains for each empty neighbour of its best next site.
        /// Worth 1.4% and -0.3%.
        next_fork: Points = [8, 8, 5, 7, 7],
        /// A state is dropped if it ranks this far below the gain of the best run.
        margin: Points = [32, 32, 56, 50, 50],
        /// How much the words on the side branches of a run count. Worth 1.8% and 1.1%.
        sides: Weight = [29, 29, 49, 61, 61],
        /// How much a side branch's promise counts beside its first word. Worth 1.4% and 0.5%.
        side_promise: Weight = [51, 51, 33, 12, 12],
        /// The bonus for a valuable letter on a high multiplier, which later words will score
        /// again. Worth 2.2% and 0.2%.
        exposure: Weight = [38, 38, 31, 33, 29],
    }

    /// A *rollout* lays a run and short runs beside it, to see what they gain, and undoes them.
    rollouts: RolloutTuning {
        /// How many of a search's runs are rolled out at the usual breadth. 0 turns rollouts off.
        /// Worth 2.1% and 2.9%.
        count: i32 = [5, 5, 2, 0, 0],
        /// How far short of its costs a run may seem, and still be rolled out.
        slack: Points = [0, 0, 28, 28, 28],
        /// What a rollout must gain beyond its costs. Worth 2.0% and 0.6%.
        bar: Points = [27, 27, 12, 12, 12],
        /// How much the gain of the runs beside it counts. Worth 0.9% and 2.5%.
        side_share: Weight = [40, 40, 18, 18, 18],
        /// The penalty for a leaf that is left without a word, as a part of the leaf's cost.
        /// Worth 0.8% and -0.3%.
        stranding: Weight = [74, 74, 53, 53, 53],
    }

    /// How the graph planner's search is fitted to the steps that are left.
    pace: PaceTuning {
        /// The steps that a site takes at the usual breadth.
        steps_per_site: u32 = [4000, 4000, 4000, 4000, 10_000],
        /// More breadth than this gains next to nothing, so a small game ends early.
        most_breadth: Weight = [400],
        /// How many more steps the last sites take than the first. It is above -64.
        /// Worth 0.3% and -0.1%.
        late_steps: Weight = [-25, -25, 52, 99, 126],
        /// How far the beam's cutoff rises as the breadth falls to nothing.
        thrift: Points = [56, 56, 108, 53, 46],
        /// How far the margins of the beam and of the openings widen at twice the usual breadth.
        /// Worth 1.0% and 0.5%.
        leniency: Points = [20, 20, 12, 3, 20],
    }

    /// The line planner's prices, and its passes along the line.
    line: LineTuning {
        /// With fewer steps than this for each site, beside those that make the motifs, the graph
        /// planner does better.
        least_steps: u32 = [3500],
        /// The extra price of a letter that has run out.
        sold_out_price: Points = [150],
        /// The price of a word of up to three letters, as a multiple of its points.
        short_word_price: i32 = [4],
        /// Words of this length are so many that they start without a price. It is above 3.
        plentiful_length: i32 = [8],
        /// Words are no scarcer on a line longer than this, and less scarce on a shorter one.
        crowded_sites: u32 = [10_000],
        /// The part of the steps that goes to the rehearsal. 0 turns it off.
        rehearsal_share: Weight = [12],
        /// With fewer steps than this for each site there is no rehearsal.
        rehearsal_least_steps: u32 = [13_000],
        /// A shorter line than this has no rehearsal, as words are too seldom wanted twice.
        rehearsal_least_sites: u32 = [2000],
        /// What a word's price gains each time that the rehearsal wants it again.
        demand_price: Points = [10],
    }

    /// The line planner's motifs, and which of them it proposes.
    motifs: MotifTuning {
        /// The multiplier at which a motif's words are chosen. Motifs go on better than even ground.
        multiplier: i32 = [6],
        /// What a motif's rank gains for uneven weights, which can be fitted to uneven multipliers.
        unevenness: Points = [5],
        /// The part of a played word's score that a motif is thought to lose with it.
        lost_word: Weight = [48],
        /// What each shared letter takes off an estimate, for the words that it cannot complete.
        overlap_loss: Points = [15],
        /// Motifs estimated below this are never tried.
        hopeless: Points = [-200],
        /// The motifs scanned at every site, at the usual breadth.
        scanned: i32 = [64_000],
        /// The motifs read for an overlap of two or more letters, at the usual breadth.
        listed: i32 = [400],
        /// The motifs valued exactly for each such overlap, at the usual breadth.
        tried: i32 = [3],
    }

    /// The line planner's beam. A site's *rent* is what it is expected to add to any plan. Plans pay
    /// it, so that those that end at different sites can be compared.
    line_beam: LineBeamTuning {
        /// The rent for each step of a site's multiplier.
        multiplier_rent: Points = [7],
        /// The extra rent of a tile that was given.
        given_rent: Points = [30],
        /// The extra rent of a blank.
        blank_rent: Points = [120],
        /// A plan is dropped this far behind the best one to the same cut.
        local_gap: Points = [120],
        /// A plan is dropped this far behind the best one to any cut nearby, at the usual breadth.
        nearby_gap: Points = [130],
        /// How much better than its estimate a run may turn out.
        surprise: Points = [60],
    }

    /// The rematch of words and tiles.
    rematch: RematchTuning {
        /// The part of the steps, beyond those of a hurried sweep, that is left for the rematch.
        share: Weight = [1, 21, 24, 24, 9],
        /// A walk is dropped if its best word would score less than this.
        cutoff: Points = [0, 0, 19, 19, 129],
        /// The turns to leave between a tile and a word that needs it, so that many words are ready
        /// at once.
        gap: u32 = [0, 0, 258, 610, 1925],
        /// 1 if tips may change their letters. On a line, the words that pass them are worth more.
        lifts_tips: u32 = [0, 1, 1, 1, 1],
    }

    /// The order of play, and which words are given up when the rack is clogged.
    schedule: ScheduleTuning {
        /// A site is due one part in this many of the game before the words that wait for it. A
        /// lower number starts long chains of words sooner, but strays from the planned order.
        lead: i32 = [3, 3, 5, 5, 5],
        /// What a tile is less likely to be missed by, for each standard deviation of its surplus.
        per_surplus: Points = [30],
        /// What it gains to be rid of a stuck tile, for each of its kind on the rack.
        per_copy: Points = [10],
    }

    /// The play from the rack alone.
    improviser: ImproviserTuning {
        /// It plays the whole of a game that has fewer tiles to place than this.
        most_tiles: u32 = [1700],
        /// It takes over from a plan that is stuck with fewer tiles than this to go.
        ending: u32 = [1000],
        /// The steps that a plan leaves for its searches.
        ending_steps: u32 = [10_000_000],
        /// A broader search than this leaves too few steps for the other sites.
        most_breadth: Weight = [192],
        /// What the first run must earn for each site that it fills. Worth 1.4%.
        first_cost: Points = [40],
        /// What later runs must earn, against what the last ones did. Worth 15.8%.
        cost_share: Weight = [42],
        /// How much of its usual price a letter on the rack has. Worth 0.6%.
        letter_worth: Weight = [32],
        /// What each of a letter's points adds to its price, so that it waits for a good place.
        /// Worth 2.1%.
        per_point: Weight = [320],
        /// What each further tile of a letter on the rack takes off its price. Worth 5.4%.
        per_copy: Points = [10],
        /// How scarce words are taken to be, against a plan with as many sites to go. Worth 2.5%.
        scarcity: Weight = [20],
    }

    /// The player of very dense graphs.
    word_first: WordFirstTuning {
        /// The walks that are kept for a letter, against the root of a move's steps. Fewer leave
        /// steps for more words.
        width: Weight = [32],
        /// A walk is dropped unless it would win with the rest of its word on this multiplier.
        /// Worth 11.0%.
        hope: Weight = [610],
        /// How many of the richest words have a price, against the moves to go. Worth 18.3%.
        wanted_words: Weight = [116],
        /// A word's price for each point that it has above the poorest of those. Worth 1.9%.
        price: Weight = [520],
        /// The multiplier to expect for a word that one walk is likely to spell. Worth 5.1%.
        multiplier: Weight = [400],
        /// What each doubling of the likely walks adds to that. Worth 0.7%.
        per_bit: Weight = [4],
        /// The doublings that the choice of the new tile's place adds. Worth 1.0%.
        spare_bits: Weight = [320],
        /// What a word's rank loses for each halving of the likely walks below one. Worth 0.6%.
        risk: Points = [16],
        /// What a word's rank loses each time that it is tried. Worth 4.3%.
        miss: Points = [3],
        /// How much a new tile's worth to later words counts. Worth 3.6%.
        exposure: Weight = [32],
        /// How many sites a walk can choose a letter from, against the neighbours of one site.
        /// Worth 6.1%.
        reach: Weight = [128],
        /// A multiplier's rent, against what the average tile would be worth there to later words.
        /// Worth 4.0%.
        rent: Weight = [32],
    }
}
