//! The gallows, the word so far and the letters called.

use parlor_core::Letter;
use ratatui::text::Line;

use super::round::Round;
use crate::play::page::{ACCENT, BAD, FAINT, GOOD, Lines, PLAIN};
use crate::play::page::{beside, capital, labelled, line, span};

/// The picture, and beside it the miss that adds each stroke, from `a` for the first.
const GALLOWS: [(&str, &str); 8] = [
    ("   ┏━━━━━━┓  ", "   bccccccc  "),
    ("   ┃╱     │  ", "   bd     e  "),
    ("   ┃      O  ", "   b      f  "),
    ("   ┃     ╱│╲ ", "   b     hgi "),
    ("   ┃      │  ", "   b      g  "),
    ("   ┃     ╱ ╲ ", "   b     j k "),
    ("   ┃         ", "   b         "),
    (" ━━┻━━━━━━━━━", " aaaaaaaaaaaa"),
];
pub const STROKES: u8 = 11;
const GALLOWS_WIDTH: usize = 20;
/// The most letters that fit with a space after each.
const MOST_SPACED: usize = 28;

/// Ten rows.
pub fn scene(round: &Round) -> Lines {
    let board = &round.board;
    let gallows = GALLOWS.iter().map(|(picture, strokes)| {
        let stroke = |(symbol, stroke): (char, u8)| match stroke.checked_sub(b'a') {
            Some(miss) if miss < board.misses() => span(symbol, BAD),
            Some(_) => span('·', FAINT),
            None => span(' ', PLAIN),
        };
        picture.chars().zip(strokes.bytes()).map(stroke).collect()
    });
    let gap = if board.cells().len() > MOST_SPACED { "" } else { " " };
    let cell = |cell: &Option<Letter>| format!("{}{gap}", cell.map_or('_', capital));
    let secret = round.view.secret.map(|word| word.letters().map(Some).collect::<Vec<_>>());
    let word: String = secret.as_deref().unwrap_or(board.cells()).iter().map(cell).collect();
    let style = match secret {
        None => ACCENT,
        Some(_) if board.is_complete() => GOOD,
        Some(_) => BAD,
    };
    let facts = vec![
        "".into(),
        "".into(),
        line(word, style),
        "".into(),
        "".into(),
        labelled("Misses        ", board.misses()),
        labelled("Words that fit", round.survey.words_left()),
    ];
    let mut lines = vec![Line::default()];
    lines.extend(beside(gallows.collect(), GALLOWS_WIDTH, facts));
    lines.push(Line::default());
    lines
}

pub fn label(text: &str) -> String {
    format!(" {text:18}")
}

/// The letters called, in their order.
pub fn calls(name: &str, round: &Round) -> Line<'static> {
    let mut row = line(label(name), PLAIN);
    row.extend(round.view.calls().iter().map(|&letter| {
        if round.board.is_missed(letter) {
            span(format!(" {letter}"), BAD)
        } else {
            span(format!(" {}", capital(letter)), GOOD)
        }
    }));
    row
}

/// The alphabet, with gaps for the letters called.
pub fn not_called(round: &Round) -> Line<'static> {
    let shown = |letter| if round.board.is_called(letter) { '·' } else { capital(letter) };
    let letters: String = Letter::all().flat_map(|letter| [' ', shown(letter)]).collect();
    line(label("Not called") + &letters, PLAIN)
}

pub fn legend() -> Line<'static> {
    line(label("") + " Hits are in capitals, and misses in small letters.", FAINT)
}
