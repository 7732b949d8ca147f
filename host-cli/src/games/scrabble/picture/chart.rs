//! The score, move by move.

use indicatif::HumanCount;
use svg::Node;
use svg::node::element::Group;

use crate::games::scrabble::record::Played;
use crate::picture::{ACCENTS, FAINT_INK, Point, RULE, dot, line, right_aligned, text};
use crate::text::counted;

/// More points than this would not show.
const SAMPLES: usize = 120;

/// Draws the chart below and to the right of `corner`, with a dot on each of the `marked` moves.
pub fn draw(moves: &[Played], marked: &[usize], corner: Point, size: Point) -> Group {
    let mut scores = vec![0];
    for played in moves {
        scores.push(scores[scores.len() - 1] + u64::from(played.points));
    }
    let (last, total) = (moves.len(), scores[moves.len()]);
    let (left, right, top, bottom) = (corner.0, corner.0 + size.0, corner.1, corner.1 + size.1);
    let after = |count: usize| {
        let x = left + size.0 * count as f64 / last.max(1) as f64;
        (x, bottom - size.1 * scores[count] as f64 / total.max(1) as f64)
    };
    let curve = (0..last).step_by(last.div_ceil(SAMPLES).max(1)).chain([last]).map(after);

    let mut area = line(curve.clone().chain([(right, bottom)]), 0.0, "none");
    area.assign("fill", "#ece6d6");
    let mut chart = Group::new()
        .add(area)
        .add(line([(left, top), (right, top)], 1.0, RULE))
        .add(line([(left, bottom), (right, bottom)], 1.0, FAINT_INK))
        .add(line(curve, 2.0, FAINT_INK))
        .add(text((left, top + 10.0), 11.0, FAINT_INK, HumanCount(total)))
        .add(text((left, bottom + 12.0), 11.0, FAINT_INK, 0))
        .add(right_aligned((right, bottom + 12.0), 11.0, FAINT_INK, counted(last, "move")));
    for (&index, colour) in marked.iter().zip(ACCENTS).rev() {
        chart.append(dot(after(index + 1), 4.0, colour));
    }
    chart
}
