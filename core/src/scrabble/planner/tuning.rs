//! The constants that were tuned by measurement, for each density of graph.
//!
//! A *weight* is in 64ths. Tolls, margins and gains are in points.

use bytemuck::{Pod, Zeroable};

use super::letters::LETTERS;
use crate::scrabble::Shape;

/// Where letter prices settle on a large tree, for `A` to `Z`.
pub(super) const OPENING_PRICES: [i32; LETTERS] =
    [0, 12, 26, 14, 0, 8, 8, 14, 0, 4, 22, 7, 17, 3, 0, 20, 0, 8, 44, 2, 0, 0, 0, 4, 24, 60];

/// `value` times a weight.
#[inline]
pub(super) const fn weigh(value: i32, weight: i32) -> i32 {
    (value * weight) >> 6
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Tuning {
    // Prices.
    /// The weight of a short word's points in its price. More saves short words for better places.
    pub rarity: i32,
    /// What every eight more points add to that weight's own weight,
    pub rich_word: i32,
    /// and each percent of the bag that its letters have on average, as more walks spell it.
    pub easy_word: i32,
    /// The weight by which each letter after the second lowers the price,
    pub further_letter: i32,
    /// or one for which the walk can turn back.
    pub folded_letter: i32,
    /// How word prices fade: in a straight line at 0, as a square root at 64.
    pub fade_bow: i32,
    /// The weight of a word's price once its tiles are laid anyway.
    pub found_price: i32,
    /// The weight of a correction to a letter's price. More settles sooner, and wobbles more.
    pub price_gain: i32,
    /// The least part of a letter's backlog to make up in one window, in 1024ths.
    pub price_haste: i32,
    /// Below 0, letters that nothing wants are still used up, where no site can be spared for them.
    pub price_floor: i32,

    // The sweep.
    /// In the order of a dense graph's sites, what each earlier neighbour counts. At 0 the
    /// order follows a spanning tree instead.
    pub core_neighbours: i32,
    /// What each step of a multiplier counts in that order.
    pub core_multiplier: i32,
    /// The sites in a window. More gives runs more choice, and prices fewer corrections.
    pub window: i32,
    /// The toll at which a site is first tried.
    pub first_toll: i32,
    /// The most that a site's toll falls between two tries. Less is nearer best first, and slower.
    pub toll_leap: i32,
    /// How far above a run's toll its neighbours are tried.
    pub wake: i32,
    /// The least toll for a site in a later window.
    pub outside_toll: i32,
    /// The weight of the toll for a leaf, which has fewer other uses.
    pub leaf_toll: i32,
    /// What each exit of a site is worth to a blank, in steps of its multiplier, as a weight.
    pub hub_exits: i32,
    pub hub_near: i32,
    pub hub_far: i32,
    pub toll_hub: i32,
    pub toll_lift: i32,

    // Outlooks.
    /// The multiplier that a word can expect, as a weight.
    pub usual_multiplier: i32,
    /// What a site usually costs.
    pub usual_toll: i32,
    /// The weight of a stem's second best continuation, which a fork may take too.
    pub runner_up: i32,

    // The search.
    /// The tips kept at each level, at the usual effort.
    pub width: i32,
    /// The weight of that width for a run's first two tiles, where stems branch most.
    pub early_width: i32,
    /// The weight of that width for the trails that a search starts from.
    pub opening_width: i32,
    /// The most tiles in a run.
    pub longest_run: i32,
    /// 2 to grow words from either end, 1 to grow them only forwards.
    pub directions: i32,
    /// A trail is dropped if its best word would score less than this.
    pub least_promise: i32,
    /// How much that rises as the effort falls to nothing.
    pub thrift: i32,
    /// The weight of a stem's outlook in a tip's rank,
    pub outlook: i32,
    /// and of what its walk scores beyond the usual, which every later word scores again.
    pub head_start: i32,
    /// What each exit after the first adds to a rank,
    pub fork: i32,
    /// and each exit of the best next site.
    pub next_fork: i32,
    /// The weight of a trail's score in its rank as an opening,
    pub opening_score: i32,
    /// and of the points that its best word adds.
    pub opening_reach: i32,
    /// The least that an opening's outlook and head start count.
    pub opening_floor: i32,
    /// How far a rank may lie below the best run's gain: for a tip,
    pub margin: i32,
    /// and for an opening.
    pub opening_margin: i32,
    /// The weight of what a run's forks may gain on their other branches,
    pub sides: i32,
    /// and of the outlook within that.
    pub side_outlook: i32,
    /// The weight, for each exit, of a valuable letter on a high multiplier,
    pub exposure: i32,
    /// and of a common letter on a busy site: both serve the words that pass later.
    pub traffic: i32,

    // Trials.
    /// How many of a search's runs are played out, at the usual effort. 0 is none at any.
    pub trials: i32,
    /// How far short of its tolls a run may seem and still be played out.
    pub trial_slack: i32,
    /// What a run that is played out must gain beyond its tolls.
    pub trial_bar: i32,
    /// The weight of what the runs beside it gain.
    pub trial_share: i32,
    /// The weight of the toll of a leaf that it leaves without a word.
    pub stranding: i32,

    // The rematch.
    /// The steps kept back for it, for each site.
    pub rematch_steps: i32,
    /// It drops a walk whose best word would score less than this.
    pub rematch_promise: i32,
    /// The turns to leave between a tile and a word that needs it, so that many words are ready at once.
    pub gap: i32,

    // The schedule.
    /// A site is due one part in this many of the game before the words that wait for it.
    /// Less starts long chains sooner, but leaves fewer words ready.
    pub lead: i32,

    // The pace.
    /// The steps for each site at the usual effort.
    pub usual_steps: i32,
    /// How many more the last sites take than the first, as a weight above -64.
    pub late_steps: i32,
}

impl Tuning {
    const TREE: Self = Self {
        rarity: 1150,
        rich_word: 48,
        easy_word: 9,
        further_letter: 44,
        folded_letter: 57,
        fade_bow: 50,
        found_price: 62,
        price_gain: 32,
        price_haste: 32,
        price_floor: 0,

        core_neighbours: 0,
        core_multiplier: 0,
        window: 2000,
        first_toll: 42,
        toll_leap: 12,
        wake: 20,
        outside_toll: 32,
        leaf_toll: 45,
        hub_exits: 110,
        hub_near: 0,
        hub_far: 0,
        toll_hub: 0,
        toll_lift: 0,

        usual_multiplier: 384,
        usual_toll: 30,
        runner_up: 28,

        width: 5,
        early_width: 96,
        opening_width: 160,
        longest_run: 15,
        directions: 2,
        least_promise: 0,
        thrift: 90,
        outlook: 84,
        head_start: 165,
        fork: 8,
        next_fork: 4,
        opening_score: 50,
        opening_reach: 0,
        opening_floor: -100,
        margin: 45,
        opening_margin: 85,
        sides: 46,
        side_outlook: 42,
        exposure: 28,
        traffic: 16,

        trials: 4,
        trial_slack: 22,
        trial_bar: 16,
        trial_share: 54,
        stranding: 44,

        rematch_steps: 400,
        rematch_promise: 0,
        gap: 0,

        lead: 16,

        usual_steps: 4000,
        late_steps: 0,
    };

    const LINE: Self =
        Self { price_gain: 16, price_haste: 0, window: 250, leaf_toll: 64, ..Self::TREE };

    /// About three edges at a node.
    const LOOPS: Self = Self {
        rarity: 1300,
        price_gain: 24,
        price_haste: 64,
        price_floor: -10,
        core_neighbours: 12,
        core_multiplier: 1,
        window: 1500,
        first_toll: 40,
        toll_leap: 20,
        least_promise: 40,
        opening_reach: 64,
        opening_floor: -45,
        opening_margin: 40,
        traffic: 30,
        trials: 1,
        trial_share: 28,
        gap: 300,
        lead: 8,
        late_steps: 32,
        ..Self::TREE
    };

    /// About four.
    const MESH: Self = Self {
        rarity: 1300,
        further_letter: 50,
        price_floor: -20,
        core_multiplier: 3,
        window: 600,
        first_toll: 55,
        opening_width: 320,
        least_promise: 88,
        opening_margin: 80,
        trials: 0,
        rematch_steps: 1200,
        gap: 600,
        lead: 5,
        late_steps: 96,
        ..Self::LOOPS
    };

    /// So many that one tile nearly always completes a long word.
    const DENSE: Self = Self {
        rarity: 800,
        further_letter: 54,
        price_gain: 34,
        price_haste: 160,
        price_floor: -50,
        core_neighbours: 8,
        core_multiplier: 2,
        window: 200,
        first_toll: 0,
        opening_width: 4000,
        longest_run: 1,
        directions: 1,
        least_promise: 150,
        outlook: 20,
        head_start: 0,
        opening_score: 64,
        opening_reach: 96,
        opening_margin: 3000,
        traffic: 15,
        rematch_steps: 2500,
        rematch_promise: 150,
        gap: 1500,
        lead: 4,
        usual_steps: 10_000,
        late_steps: 128,
        ..Self::MESH
    };

    pub(super) fn for_graph(shape: Shape) -> Self {
        let tenths_of_degree = 20 * shape.edge_count() as u64 / shape.node_count() as u64;
        match tenths_of_degree {
            _ if shape.is_line() => Self::LINE,
            0..25 => Self::TREE,
            25..35 => Self::LOOPS,
            35..65 => Self::MESH,
            _ => Self::DENSE,
        }
    }
}
