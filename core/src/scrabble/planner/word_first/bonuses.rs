//! What a new tile is worth beyond its own word.
//!
//! Later words will pass the tile, so a letter gains from a high multiplier if those words want
//! it often and have few as good to choose from. Each multiplier also has a rent, which keeps it
//! for the letters that gain most.

use super::network::{MULTIPLIERS, Network};
use crate::scrabble::planner::tuning::WordFirstTuning;
use crate::scrabble::planner::{KINDS, LETTERS, Points, Symbol};

/// By tile and multiplier.
pub(super) type Bonuses = [[Points; MULTIPLIERS]; KINDS];

/// Chances are in 65,536ths.
const CERTAIN: u64 = 1 << 16;
/// Keeps any sum of bonuses far from overflow.
const HIGHEST_GAIN: u64 = 1 << 16;

/// The bonuses with `moves` to go that have this `demand` for letters.
pub(super) fn for_move(
    network: &Network<'_>,
    demand: &[u32; LETTERS],
    moves: u32,
    tuning: &WordFirstTuning,
) -> Bonuses {
    let mut table: Bonuses = Symbol::table(|tile| {
        let uses = demand.get(tile.index()).map_or(0, |&demand| demand);
        later_gains(network, tile, u64::from(uses) * u64::from(moves) / 256, tuning)
    });
    for multiplier in 0..MULTIPLIERS {
        let shares = Symbol::letters().map(|it| table[it][multiplier] * it.percent());
        let rent = shares.sum::<Points>() / 100 * tuning.rent;
        for row in &mut table {
            row[multiplier] += -rent;
        }
    }
    table
}

/// What one more of `tile` on each multiplier adds to later walks, which want its letter `uses`
/// times.
fn later_gains(
    network: &Network<'_>,
    tile: Symbol,
    uses: u64,
    tuning: &WordFirstTuning,
) -> [Points; MULTIPLIERS] {
    // The chance that a given site is next to a walk.
    let near = CERTAIN * u64::from(network.mean_degree()) / u64::from(network.len());
    let stake = uses * tile.points().0 as u64 * near * tuning.exposure.0 as u64 / 64;
    let (holders, mut gains) = (&network.census.holders[tile], [Points::ZERO; MULTIPLIERS]);
    let mut as_good: u32 = holders.iter().sum();
    for multiplier in 1..MULTIPLIERS {
        // This step of the multiplier counts only where no such tile is in reach already.
        let rivals = u64::from(as_good) * near * tuning.reach.0 as u64 / 64;
        let unrivalled = (CERTAIN * CERTAIN / (CERTAIN + rivals)).pow(2) / CERTAIN;
        let gain = (stake / 256 * unrivalled / (CERTAIN * CERTAIN / 256)).min(HIGHEST_GAIN);
        gains[multiplier] = gains[multiplier - 1] + Points(gain as i32);
        as_good -= holders[multiplier];
    }
    gains
}
