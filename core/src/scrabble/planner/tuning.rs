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
    /// What each edge after the second adds to the weight of a site's toll.
    pub hub_toll: i32,
    /// What each exit of a site is worth to a blank, in steps of its multiplier, as a weight,
    pub hub_exits: i32,
    /// what each step of the exit's own multiplier adds,
    pub hub_multipliers: i32,
    /// and each of the exit's edges.
    pub hub_branches: i32,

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
    /// How much both rise at twice the usual effort.
    pub leniency: i32,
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
        rarity: 1004,
        rich_word: 43,
        easy_word: 9,
        further_letter: 45,
        folded_letter: 54,
        fade_bow: 97,
        found_price: 60,
        price_gain: 43,
        price_haste: 64,
        price_floor: -3,

        core_neighbours: 0,
        core_multiplier: 0,
        window: 1404,
        first_toll: 25,
        toll_leap: 13,
        wake: 17,
        outside_toll: 45,
        leaf_toll: 41,
        hub_exits: 19,
        hub_multipliers: 3,
        hub_branches: 17,
        hub_toll: 21,

        usual_multiplier: 417,
        usual_toll: 25,
        runner_up: 3,

        width: 8,
        early_width: 102,
        opening_width: 115,
        longest_run: 15,
        directions: 2,
        least_promise: 5,
        thrift: 56,
        outlook: 108,
        head_start: 173,
        fork: 6,
        next_fork: 8,
        opening_score: 55,
        opening_reach: -7,
        opening_floor: -124,
        margin: 32,
        opening_margin: 34,
        leniency: 20,
        sides: 29,
        side_outlook: 51,
        exposure: 38,
        traffic: 47,

        trials: 5,
        trial_slack: 0,
        trial_bar: 27,
        trial_share: 40,
        stranding: 74,

        rematch_steps: 347,
        rematch_promise: 0,
        gap: 0,

        lead: 16,

        usual_steps: 4000,
        late_steps: -25,
    };

    const LINE: Self = Self {
        fade_bow: 50,
        price_floor: 0,
        price_gain: 16,
        price_haste: 0,
        window: 250,
        leaf_toll: 64,
        ..Self::TREE
    };

    /// About three edges at a node.
    const LOOPS: Self = Self {
        rarity: 1085,
        rich_word: 48,
        easy_word: 10,
        further_letter: 44,
        folded_letter: 60,
        fade_bow: 47,
        found_price: 61,
        price_gain: 20,
        price_haste: 44,
        price_floor: 5,
        core_neighbours: 12,
        core_multiplier: 2,
        window: 2146,
        first_toll: 36,
        toll_leap: 20,
        wake: 26,
        outside_toll: 33,
        leaf_toll: 38,
        hub_toll: 1,
        hub_exits: 94,
        hub_multipliers: 5,
        hub_branches: -2,
        usual_multiplier: 382,
        usual_toll: 29,
        runner_up: 17,
        width: 7,
        early_width: 120,
        opening_width: 184,
        least_promise: 65,
        thrift: 108,
        outlook: 72,
        head_start: 164,
        fork: 9,
        next_fork: 5,
        opening_score: 69,
        opening_reach: 91,
        opening_floor: -36,
        margin: 56,
        opening_margin: 38,
        leniency: 12,
        sides: 49,
        side_outlook: 33,
        exposure: 31,
        traffic: 30,
        trials: 2,
        trial_slack: 28,
        trial_bar: 12,
        trial_share: 18,
        stranding: 53,
        rematch_steps: 499,
        rematch_promise: 19,
        gap: 258,
        lead: 9,
        late_steps: 52,
        ..Self::TREE
    };

    /// About four.
    const MESH: Self = Self {
        rarity: 999,
        rich_word: 41,
        further_letter: 47,
        folded_letter: 61,
        fade_bow: 49,
        found_price: 48,
        price_gain: 17,
        price_haste: 74,
        price_floor: -16,
        core_multiplier: 3,
        window: 959,
        first_toll: 47,
        toll_leap: 23,
        wake: 21,
        outside_toll: 40,
        leaf_toll: 57,
        hub_multipliers: 7,
        hub_branches: 4,
        usual_multiplier: 420,
        usual_toll: 33,
        runner_up: 21,
        early_width: 86,
        opening_width: 287,
        least_promise: 97,
        thrift: 53,
        outlook: 64,
        head_start: 191,
        fork: 7,
        next_fork: 7,
        opening_score: 52,
        opening_reach: 51,
        opening_floor: -40,
        margin: 50,
        opening_margin: 98,
        leniency: 3,
        sides: 61,
        side_outlook: 12,
        exposure: 33,
        traffic: 46,
        trials: 0,
        rematch_steps: 873,
        gap: 610,
        lead: 5,
        late_steps: 99,
        ..Self::LOOPS
    };

    /// So many that one tile nearly always completes a long word.
    const DENSE: Self = Self {
        rarity: 599,
        rich_word: 51,
        further_letter: 53,
        folded_letter: 51,
        fade_bow: 77,
        found_price: 63,
        price_gain: 45,
        price_haste: 117,
        price_floor: -63,
        core_neighbours: 10,
        window: 217,
        first_toll: 2,
        toll_leap: 16,
        hub_toll: 10,
        hub_exits: 90,
        hub_multipliers: 9,
        hub_branches: -21,
        usual_multiplier: 400,
        usual_toll: 28,
        runner_up: 16,
        width: 6,
        opening_width: 2523,
        longest_run: 1,
        directions: 1,
        least_promise: 154,
        thrift: 46,
        outlook: 20,
        head_start: 0,
        opening_score: 56,
        opening_reach: 57,
        opening_floor: -45,
        opening_margin: 3000,
        leniency: 20,
        exposure: 29,
        traffic: 15,
        rematch_steps: 2694,
        rematch_promise: 129,
        gap: 1925,
        usual_steps: 10_000,
        late_steps: 126,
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
