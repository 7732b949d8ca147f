//! A Guess the Word plan as a tree: a column for each guess, and a branch for each reply.

use std::collections::BTreeMap;

use itertools::Itertools;
use parlor_core::Word;
use parlor_core::guess_word::matches;
use svg::node::element::Group;
use svg::{Document, Node};

use crate::picture::{FAINT_INK, INK, MARGIN, PAPER, Point, RULE, TOP};
use crate::picture::{block, centred, line, sheet, text};
use crate::status::Result;
use crate::text::{Destination, counted, save};

/// A whole plan for the contest's 100 words fits. A bigger one has its smallest branches folded.
const MAX_GUESSES_SHOWN: usize = 160;
const MAX_COLUMNS: usize = 30;

const ROW: f64 = 24.0;
const LETTER: f64 = 7.3;
/// The room for a branch between two columns.
const GAP: f64 = 44.0;
const WIN: &str = "#dbe9f4";
const RED: &str = "#d1492e";
const MONOSPACE: &str = "DejaVu Sans Mono, Menlo, Consolas, monospace";

#[derive(clap::Args)]
#[command(next_help_heading = "Picture")]
pub struct PlanArgs {
    /// Draw the plan for the list, with the way to any secret marked
    #[arg(long, value_name = "FILE")]
    svg: Option<Destination>,
}

impl PlanArgs {
    pub fn is_wanted(&self) -> bool {
        self.svg.is_some()
    }

    /// Saves the picture, if it is wanted. Each of `lines` is one secret's guesses, ending in it.
    pub fn save(&self, lines: &[Vec<Word>], secret: Option<&Word>) -> Result<()> {
        let Some(path) = &self.svg else { return Ok(()) };
        save(path, format!("{}\n", draw(lines, secret)).as_bytes())
    }
}

/// The secrets that have drawn the same replies so far, and so get the same next guess.
struct Class<'p> {
    lines: Vec<&'p [Word]>,
    column: usize,
}

impl Class<'_> {
    fn guess(&self) -> Word {
        self.lines[0][self.column]
    }

    fn holds(&self, secret: Option<&Word>) -> bool {
        self.lines.iter().any(|line| line.last() == secret)
    }

    /// The class after each reply. None if it is folded, for having fewer secrets than `least`.
    fn branches(&self, least: usize) -> BTreeMap<u8, Self> {
        let (mut branches, column) = (BTreeMap::new(), self.column + 1);
        let is_open = self.lines.len() >= least && column < MAX_COLUMNS;
        for &line in self.lines.iter().filter(|line| is_open && line.len() > column) {
            let reply = matches(&self.guess(), &line[line.len() - 1]);
            branches.entry(reply).or_insert(Self { lines: Vec::new(), column }).lines.push(line);
        }
        branches
    }

    fn guesses_shown(&self, least: usize) -> usize {
        1 + self.branches(least).values().map(|it| it.guesses_shown(least)).sum::<usize>()
    }
}

fn draw(lines: &[Vec<Word>], secret: Option<&Word>) -> Document {
    let root = Class { lines: lines.iter().map(Vec::as_slice).collect(), column: 0 };
    let is_too_large = |&least: &usize| root.guesses_shown(least) > MAX_GUESSES_SHOWN;
    let least = (0..lines.len()).collect_vec().partition_point(is_too_large);
    let width = root.guess().len() as f64 * LETTER + 16.0;
    let mut painter = Painter { secret, least, width, rows: 0, columns: 0, drawing: Group::new() };
    painter.paint_class(&root);
    for column in 0..painter.columns {
        let won = lines.iter().filter(|line| line.len() == column + 1).count();
        let (x, heading) = (painter.corner(column, 0).0, format!("guess {}", column + 1));
        painter.drawing.append(text((x, TOP + 4.0), 11.0, INK, heading));
        painter.drawing.append(text((x, TOP + 18.0), 11.0, FAINT_INK, format!("wins {won}")));
    }

    let worst = lines.iter().map(Vec::len).max().unwrap_or_default();
    let mean = lines.iter().map(Vec::len).sum::<usize>() as f64 / lines.len() as f64;
    let words = counted(lines.len(), "word");
    let subtitle = format!("{words}, found in {mean:.2} guesses on average and {worst} at worst.");
    let (right, bottom) = painter.corner(painter.columns, painter.rows);
    let red = secret.map_or("", |_| " Red leads to the secret.");
    let legend = format!("Numbers are replies.{red} A hollow guess is ruled out, and only asked.");
    let drawing = painter.drawing.add(text((MARGIN, bottom + 10.0), 11.0, FAINT_INK, legend));
    sheet(((right + MARGIN).max(600.0), bottom + 36.0), "Guess the Word", &subtitle, drawing)
}

struct Painter<'p> {
    secret: Option<&'p Word>,
    /// A class of fewer secrets is folded, unless it holds that one.
    least: usize,
    /// Of a word's box.
    width: f64,
    /// The rows and the columns filled so far.
    rows: usize,
    columns: usize,
    drawing: Group,
}

impl Painter<'_> {
    /// The middle of the left side of a box.
    fn corner(&self, column: usize, row: usize) -> Point {
        (MARGIN + column as f64 * (self.width + GAP), TOP + 44.0 + row as f64 * ROW)
    }

    /// Paints a class on the next free row, and its branches from that row down.
    fn paint_class(&mut self, class: &Class<'_>) {
        let (x, y) = self.corner(class.column, self.rows);
        self.paint_guess(class, (x, y));
        self.columns = self.columns.max(class.column + 1);
        let (right, fork) = (x + self.width, x + self.width + 9.0);
        let branches = class.branches(if class.holds(self.secret) { 0 } else { self.least });
        if branches.is_empty() {
            let hidden = class.lines.iter().filter(|line| line.len() > class.column + 1).count();
            if hidden > 0 {
                self.drawing.append(text((fork, y), 11.0, FAINT_INK, format!("+{hidden}")));
            }
            self.rows += 1;
        }
        let mut way = Group::new();
        for (reply, next) in branches {
            let end = self.corner(next.column, self.rows);
            let path = [(right, y), (fork, y), (fork, end.1), end];
            self.drawing.append(line(&path, RULE));
            self.drawing.append(centred((end.0 - 16.0, end.1 - 7.0), 11.0, FAINT_INK, reply));
            if next.holds(self.secret) {
                way.append(line(&path, RED));
            }
            self.paint_class(&next);
        }
        // Last, so that it lies on top of the stem that the branches share.
        self.drawing.append(way);
    }

    fn paint_guess(&mut self, class: &Class<'_>, (x, y): Point) {
        let guess = class.guess();
        let (fill, ink) = match class.holds(Some(&guess)) {
            true if Some(&guess) == self.secret => (RED, PAPER),
            true => (WIN, INK),
            false => (PAPER, INK),
        };
        let outline = if class.holds(self.secret) { RED } else { RULE };
        let shape = block((x, y - 9.5), (self.width, 19.0), 5.0, fill).set("stroke", outline);
        self.drawing.append(shape);
        let word = centred((x + self.width / 2.0, y), 12.0, ink, guess);
        self.drawing.append(word.set("font-family", MONOSPACE));
    }
}
