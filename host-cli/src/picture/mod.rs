//! The few shapes and colours that all pictures are made of.

use std::fmt::Display;

use itertools::Itertools;
use svg::Document;
use svg::node::element::{Group, Polyline, Rectangle, Text, Title};

pub const PAPER: &str = "#fbf9f4";
pub const INK: &str = "#26303b";
pub const FAINT_INK: &str = "#68717c";
pub const RULE: &str = "#d3cfc4";

pub const MARGIN: f64 = 28.0;
/// Where the drawing begins, below the heading.
pub const TOP: f64 = 88.0;

pub type Point = (f64, f64);

/// A sheet with a heading. It has a background of its own, so that it also reads on a dark page.
pub fn sheet(size: Point, title: &str, subtitle: &str, drawing: Group) -> Document {
    Document::new()
        .set("viewBox", (0, 0, tenths(size.0), tenths(size.1)))
        .set("width", tenths(size.0))
        .set("height", tenths(size.1))
        .set("font-family", "Helvetica, Arial, sans-serif")
        .add(Title::new(format!("{title}: {subtitle}")))
        .add(block((0.0, 0.0), size, 10.0, PAPER))
        .add(text((MARGIN, 36.0), 21.0, INK, title).set("font-weight", "bold"))
        .add(text((MARGIN, 61.0), 13.0, FAINT_INK, subtitle))
        .add(drawing)
}

/// Text that begins at `x` and is centred on `y`.
pub fn text((x, y): Point, size: f64, colour: &str, content: impl Display) -> Text {
    Text::new(content.to_string())
        .set("x", tenths(x))
        .set("y", tenths(y + 0.35 * size))
        .set("font-size", size)
        .set("fill", colour)
}

pub fn centred(at: Point, size: f64, colour: &str, content: impl Display) -> Text {
    text(at, size, colour, content).set("text-anchor", "middle")
}

pub fn block((x, y): Point, (width, height): Point, radius: f64, fill: &str) -> Rectangle {
    Rectangle::new()
        .set("x", tenths(x))
        .set("y", tenths(y))
        .set("width", tenths(width))
        .set("height", tenths(height))
        .set("rx", radius)
        .set("fill", fill)
}

pub fn line(points: &[Point], colour: &str) -> Polyline {
    let points = points.iter().map(|&(x, y)| format!("{},{}", tenths(x), tenths(y))).join(" ");
    let line = Polyline::new().set("points", points).set("fill", "none");
    line.set("stroke", colour).set("stroke-width", 1.6)
}

fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}
