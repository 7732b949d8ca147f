//! The points of each move as bars. In a long game one bar stands for a run of moves.

use std::cmp::Reverse;

use indicatif::HumanCount;
use svg::Node;
use svg::node::element::{Anchor, Group, Title};

use crate::games::scrabble::record::Played;
use crate::picture::{FAINT_INK, PAPER, block, text};
use crate::text::{capitals, counted};

const WIDTH: f64 = 390.0;
const BASE: f64 = 94.0;
const TALLEST: f64 = 78.0;
const MOST_BARS: usize = 78;

/// Each bar shows its run's mean in front of its best move, and in the page it leads to that move.
pub fn draw(moves: &[Played]) -> Group {
    let most = moves.iter().map(|played| played.points).max().unwrap_or(0);
    let (run, pitch) = (moves.len().div_ceil(MOST_BARS).max(1), WIDTH / moves.len() as f64);
    let key = if run > 1 { "; each bar has the mean and the best of a run" } else { "" };
    let mut chart = Group::new()
        .add(text((0.0, 7.0), 11.0, FAINT_INK, counted(most, "point")))
        .add(text((0.0, BASE + 10.0), 11.0, FAINT_INK, counted(moves.len(), "move") + key));
    for (first, run) in (0..).step_by(run).zip(moves.chunks(run)) {
        let bar = |points: f64, fill| {
            let height = TALLEST * points / f64::from(most.max(1));
            let (x, width) = (pitch * first as f64, pitch * run.len() as f64);
            block((x, BASE - height), (width, height), 0.0, fill).set("stroke", PAPER)
        };
        let best = (0..run.len()).min_by_key(|&index| Reverse(run[index].points)).unwrap_or(0);
        let mean = run.iter().map(|it| f64::from(it.points)).sum::<f64>() / run.len() as f64;
        let column = Anchor::new()
            .set("href", format!("#move={}", first + best + 1))
            .set("tabindex", -1)
            .add(Title::new(caption(first + best, &run[best])))
            .add(bar(most.into(), PAPER))
            .add(bar(run[best].points.into(), "#e6dfcc"))
            .add(bar(mean, "#b9a678"));
        chart.append(column);
    }
    chart
}

/// Names the move with this index.
pub fn caption(index: usize, Played { play, points, .. }: &Played) -> String {
    let (number, word) = (HumanCount(index as u64 + 1), capitals(play.word()));
    format!("Move {number}: {word}, {}", counted(*points, "point"))
}
