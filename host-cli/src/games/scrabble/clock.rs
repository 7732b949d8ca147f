//! Turns `--think` seconds into steps, so that a game ends in time on any machine.
//!
//! The player is told, again and again, how many steps are left at the speed that it has just
//! shown, after time is set aside for making the moves. If a slow spell comes once the plan is
//! made, there is no search left to cut. The poorest words are then given up instead, so that
//! fewer moves place the same tiles.

use std::time::Duration;

/// The time of a step on an ordinary machine. On a slower one, moves take longer too.
const USUAL_STEP_NANOS: f64 = 22.0;
/// What is set aside for placing a tile, when the tiles are dealt in this process,
const SELF_DEALT_TILE_NANOS: f64 = 7_000.0;
/// and when they come down a pipe.
const PIPED_TILE_NANOS: f64 = 13_000.0;
/// The speed of the search is averaged over about this many steps, and that of the moves over
/// this many tiles.
const STEPS_REMEMBERED: f64 = 30e6;
const TILES_REMEMBERED: f64 = 500.0;
/// This part of the limit is kept for the last moves, whose cost is hard to foresee.
const MARGIN: f64 = 0.025;
/// However many tiles are to come, they get no more than this part of the limit.
const MOST_SET_ASIDE: f64 = 0.6;
/// How far the least score of a move rises or falls at each check, and where it stops.
const LEAST_POINTS_STRIDE: u32 = 4;
const HIGHEST_LEAST_POINTS: u32 = 400;

/// An allowance is looked at after this many tiles at most,
pub const MOST_TILES_BETWEEN_CHECKS: u64 = 64;
/// and a clock about this often in a short game, whose every move may take a long search.
const CHECKS: u64 = 1000;

/// A running average of the time that one step, or one tile, takes.
struct Speed {
    nanos: f64,
    /// How many the average is over, and at most.
    known: f64,
    remembered: f64,
    /// The time and the count at the last reading.
    last: Option<(Duration, u64)>,
}

impl Speed {
    fn presumed(nanos: f64, remembered: f64) -> Self {
        Self { nanos, known: remembered / 10.0, remembered, last: None }
    }

    /// The average, now that the count has reached `count`.
    fn read(&mut self, now: Duration, count: u64) -> f64 {
        if let Some((then, earlier)) = self.last.replace((now, count)).filter(|it| it.1 < count) {
            let (nanos, more) =
                (now.saturating_sub(then).as_nanos() as f64, (count - earlier) as f64);
            self.nanos = (self.nanos * self.known + nanos) / (self.known + more);
            self.known = self.remembered.min(self.known + more);
        }
        self.nanos
    }
}

/// A limit on the CPU time of the whole process. `now` is always the time that it has used.
pub struct Clock {
    limit: Duration,
    most_tiles: u64,
    usual_tile_nanos: f64,
    step: Speed,
    tile: Speed,
    least_points: u32,
}

impl Clock {
    /// For a game that places at most `most_tiles`.
    pub fn new(limit: Duration, most_tiles: u64, is_piped: bool) -> Self {
        let usual_tile_nanos = if is_piped { PIPED_TILE_NANOS } else { SELF_DEALT_TILE_NANOS };
        let step = Speed::presumed(USUAL_STEP_NANOS, STEPS_REMEMBERED);
        let tile = Speed::presumed(0.0, TILES_REMEMBERED);
        Self { limit, most_tiles, usual_tile_nanos, step, tile, least_points: 0 }
    }

    /// What placing the other tiles would take at `tile_nanos` each, with the margin.
    fn nanos_to_finish(&self, placed: u64, tile_nanos: f64) -> f64 {
        let tiles = self.most_tiles.saturating_sub(placed) as f64;
        tiles * tile_nanos + self.limit.as_nanos() as f64 * MARGIN
    }

    fn nanos_left(&self, now: Duration) -> f64 {
        self.limit.saturating_sub(now).as_nanos() as f64
    }

    /// The steps left, once so many `steps` are taken and so many tiles `placed`.
    pub fn steps_left(&mut self, now: Duration, steps: u64, placed: u64) -> u64 {
        let step_nanos = self.step.read(now, steps);
        let slowness = (step_nanos / USUAL_STEP_NANOS).max(1.0);
        let wanted = self.nanos_to_finish(placed, self.usual_tile_nanos * slowness);
        let set_aside = wanted.min(self.limit.as_nanos() as f64 * MOST_SET_ASIDE);
        ((self.nanos_left(now) - set_aside).max(0.0) / step_nanos) as u64
    }

    /// What a move must score to be worth its time, once so many tiles are placed.
    pub fn least_points(&mut self, now: Duration, placed: u64) -> u32 {
        let tile_nanos = self.tile.read(now, placed);
        self.least_points = if self.nanos_to_finish(placed, tile_nanos) > self.nanos_left(now) {
            HIGHEST_LEAST_POINTS.min(self.least_points + LEAST_POINTS_STRIDE)
        } else {
            self.least_points.saturating_sub(LEAST_POINTS_STRIDE)
        };
        self.least_points
    }

    pub fn tiles_between_checks(&self) -> u64 {
        (self.most_tiles / CHECKS).clamp(1, MOST_TILES_BETWEEN_CHECKS)
    }

    pub fn is_over(&self, now: Duration) -> bool {
        now >= self.limit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_millis(9500);
    const TILES: u64 = 70_000;

    /// Plays with every step that it is given, on a machine that is so many times slower than usual
    /// in the search and in the moves. Returns when the game ends, and whether it gave up words.
    fn game(searching: f64, moving: f64) -> (f64, bool) {
        let (mut clock, mut now) = (Clock::new(LIMIT, TILES, true), Duration::from_millis(300));
        let nanos = |nanos: f64| Duration::from_nanos(nanos as u64);
        let (mut steps, mut highest) = (0, 0);
        while clock.steps_left(now, steps, 0) > 0 {
            steps += 100_000;
            now += nanos(100_000.0 * USUAL_STEP_NANOS * searching);
        }
        for placed in (0..TILES).step_by(64) {
            let least_points = clock.least_points(now, placed);
            highest = highest.max(least_points);
            // Moves score from 0 to 200, and one in five cannot be saved.
            let made = (1.0 - f64::from(least_points) / 200.0).max(0.2);
            now += nanos(64.0 * made * 0.9 * PIPED_TILE_NANOS * moving);
        }
        (now.as_secs_f64(), highest > 0)
    }

    #[test]
    fn a_game_uses_most_of_its_time_and_keeps_a_margin_at_any_speed() {
        for slowness in [0.5, 1.0, 2.0, 3.0] {
            let (end, gave_up_words) = game(slowness, slowness);
            assert!((8.5..9.35).contains(&end) && !gave_up_words, "{end} at {slowness}");
        }
    }

    #[test]
    fn a_slow_spell_after_the_plan_costs_words_but_every_tile_is_placed_in_time() {
        for slowness in [1.5, 2.0, 4.0] {
            let (end, gave_up_words) = game(1.0, slowness);
            assert!((9.0..9.4).contains(&end) && gave_up_words, "{end} at {slowness}");
        }
    }
}
