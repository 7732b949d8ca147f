//! The constants that were tuned by measurement. Weights are in 64ths, the rest in points.

use bytemuck::{Pod, Zeroable};

use super::letters::{LETTERS, points};

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Tuning {
    pub rarity: i32,
    pub rarity_length: i32,
    pub rarity_base: i32,
    pub rarity_points: i32,
    pub fade_bow: i32,
    pub found_price: i32,
    pub price_stride: i32,
    pub price_gain: i32,
    pub blanks_as_s: i32,
    pub blanks_at_hubs: i32,
    pub hub_degree: i32,
    pub hub_multiplier: i32,
    pub hub_second: i32,
    pub usual_multiplier: i32,
    pub usual_toll: i32,
    pub runner_up: i32,
    pub least_promise: i32,
    pub window: i32,
    pub passes: i32,
    pub first_toll: i32,
    pub last_toll: i32,
    pub outside_toll: i32,
    pub leaf_toll: i32,
    pub outlook: i32,
    pub head_start: i32,
    pub opening_score: i32,
    pub opening_reach: i32,
    pub opening_width: i32,
    pub opening_margin: i32,
    pub margin: i32,
    pub fork: i32,
    pub toll_tiles: i32,
    pub far: i32,
    pub exposure: i32,
    pub sides: i32,
    pub side_outlook: i32,
    pub stranded: i32,
    pub longest_run: i32,
    pub width: i32,
    pub trials: i32,
    pub trial_width: i32,
    pub trial_run: i32,
    pub trial_least: i32,
    pub trial_slack: i32,
    pub trial_toll: i32,
    pub trial_share: i32,
    pub trial_accept: i32,
    pub family: i32,
    pub x0: i32,
    pub x1: i32,
    pub x2: i32,
    pub x3: i32,
    pub x4: i32,
    pub x5: i32,
}

impl Tuning {
    const SPARSE: Self = Self {
        rarity: 448,
        rarity_length: 16,
        rarity_base: 0,
        rarity_points: 0,
        fade_bow: 50,
        found_price: 54,
        price_stride: 12,
        price_gain: 16,
        blanks_as_s: 0,
        blanks_at_hubs: 60,
        hub_degree: 16,
        hub_multiplier: 6,
        hub_second: 0,
        usual_multiplier: 384,
        usual_toll: 30,
        runner_up: 27,
        least_promise: 0,
        window: 500,
        passes: 4,
        first_toll: 40,
        last_toll: 0,
        outside_toll: 30,
        leaf_toll: 45,
        outlook: 70,
        head_start: 128,
        opening_score: 50,
        opening_reach: 0,
        opening_width: 192,
        opening_margin: 100,
        margin: 60,
        fork: 10,
        toll_tiles: 3,
        far: 1,
        exposure: 32,
        sides: 45,
        side_outlook: 38,
        stranded: 0,
        longest_run: 15,
        width: 8,
        trials: 1,
        trial_width: 2,
        trial_run: 3,
        trial_least: 2,
        trial_slack: 40,
        trial_toll: 64,
        trial_share: 64,
        trial_accept: 0,
        family: 4,
        x0: 0,
        x1: 0,
        x2: 0,
        x3: 0,
        x4: 0,
        x5: 0,
    };

    pub(super) fn for_graph(_sites: u32, _edge_ends: u64) -> Self {
        Self::SPARSE
    }

    pub(super) fn opening_prices(&self) -> [i32; LETTERS] {
        let _ = points;
        [0, 8, 28, 12, 0, 5, 4, 10, 0, 3, 18, 6, 14, 2, 0, 20, 0, 6, 48, 1, 0, 0, 0, 4, 22, 65]
    }

    pub(super) fn rarity(&self, len: i32, points: i32) -> u8 {
        let shortness = (self.rarity_length - len).clamp(0, self.rarity_length - 3);
        let rarity = (points * self.rarity + 64 * self.rarity_base) * shortness
            / (self.rarity_length - 3)
            + points * self.rarity_points;
        (rarity >> 6).clamp(0, 255) as u8
    }
}
