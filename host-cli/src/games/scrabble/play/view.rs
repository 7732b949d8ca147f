//! The graph, the rack and the words scored.

use itertools::Itertools;
use parlor_core::Word;
use parlor_core::scrabble::Rack;
use ratatui::text::{Line, Span};

use super::draft::Draft;
use super::record::Record;
use crate::play::page::{ACCENT, CHOSEN, FAINT, GOOD, HEIGHT, Lines, PLAIN, STRONG, WIDTH};
use crate::play::page::{beside, labelled, line, span};
use crate::play::words;
use crate::text::{capitals, counted};

/// All but the list of words scored.
const BOARD_WIDTH: usize = 56;
/// A multiplier from which a node stands out.
const RICH: u8 = 8;

/// Ten rows.
pub fn board(record: &Record, draft: &Draft, cursor: Option<usize>) -> Lines {
    let (walk, columns) = (&draft.walk, record.columns());
    let edge = |a, b, [plain, walked]: [&'static str; 2]| {
        if !record.is_joined(a, b) {
            span(" ".repeat(plain.chars().count()), PLAIN)
        } else if walk.windows(2).any(|step| step == [a, b] || step == [b, a]) {
            span(walked, CHOSEN)
        } else {
            span(plain, FAINT)
        }
    };
    let mut lines = Lines::new();
    for first in (0..record.squares.len()).step_by(columns) {
        let (mut nodes, mut below) = (Line::default(), Line::default());
        for index in first..first + columns {
            nodes.extend(node(record, draft, index, cursor == Some(index)));
            nodes.push_span(edge(index, index + 1, ["───", "━━━"]));
            below.push_span(edge(index, index + columns, ["  │      ", "  ┃      "]));
        }
        lines.extend([nodes, below]);
    }
    lines
}

/// Its tile and its multiplier: `(E  7)`, with `+` after a tile of the draft.
fn node(record: &Record, draft: &Draft, index: usize, has_cursor: bool) -> [Span<'static>; 4] {
    let square = record.squares[index];
    let tile = match (square.tile(), draft.tile(index)) {
        (Some(tile), _) => span(format!("{tile} "), GOOD),
        (None, Some(tile)) => span(format!("{tile}+"), CHOSEN),
        (None, None) => span("· ", FAINT),
    };
    let (open, close, style) =
        if has_cursor { ('[', ']', CHOSEN.reversed()) } else { ('(', ')', FAINT) };
    let ink = if square.multiplier() >= RICH { ACCENT } else { PLAIN };
    [span(open, style), tile, span(format!("{:2}", square.multiplier()), ink), span(close, style)]
}

/// The rack over its points, the word so far with its score, and some words that begin so.
pub fn hand(rack: &Rack, draft: &Draft, worth: Option<u16>, list: &[Word]) -> Lines {
    let mut tiles = rack.tiles().to_vec();
    tiles.sort_by_key(|tile| tile.index());
    let (mut letters, mut points) = (line("Rack  ", PLAIN), line("Points", FAINT));
    for tile in tiles {
        let worth = format!(" {}", tile.points());
        letters.push_span(span(format!("{:>1$}", tile.to_string(), worth.len()), STRONG));
        points.push_span(span(worth, FAINT));
    }
    let text = &draft.text;
    let mut word: Line<'_> = vec![span("Word   ", PLAIN), span(text.to_uppercase(), CHOSEN)].into();
    word.extend(worth.map(|points| span(format!("  {}", counted(points, "point")), GOOD)));
    vec![letters, points, "".into(), word, line(format!("{:7}{}", "", outlook(text, list)), FAINT)]
}

fn outlook(text: &str, list: &[Word]) -> String {
    if text.is_empty() {
        let longest = counted(list.iter().map(Word::len).max().unwrap_or_default(), "letter");
        return format!("The list has {} of up to {longest}.", counted(list.len(), "word"));
    }
    let found = list[words::beginning_with(list, text)].iter().sorted_by_key(|word| word.len());
    let mut room = BOARD_WIDTH - "Word     ".len();
    let mut fitting = found.take_while(|word| {
        room = room.saturating_sub(word.len() + 1);
        room > 0
    });
    let shown = fitting.join(" ");
    if shown.is_empty() { "No word begins so.".into() } else { shown }
}

/// `body`, and beside it the score and the latest words.
pub fn with_scores(body: Lines, record: &Record) -> Lines {
    let mut scores = vec![labelled("Score", record.score()), "".into()];
    let skipped = record.words.len().saturating_sub(HEIGHT - scores.len());
    let letters = WIDTH - BOARD_WIDTH - " 1000".len();
    scores.extend(record.words[skipped..].iter().map(|(word, points)| {
        line(format!("{:letters$.letters$} {points:4}", capitals(word)), PLAIN)
    }));
    beside(body, BOARD_WIDTH, scores)
}

/// A finished game.
pub fn result(heading: &str, record: &Record) -> Lines {
    let mut body = vec![line(heading, ACCENT), "".into()];
    body.extend(board(record, &Draft::default(), None));
    with_scores(body, record)
}
