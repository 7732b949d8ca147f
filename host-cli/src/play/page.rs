//! What every screen looks like: the rules, the game, a message and the keys, in 80 by 23.
//!
//! Colour only underlines what symbols and words already say.

use std::fmt::Display;

use parlor_core::Letter;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph, Widget, Wrap};

/// What a status line, such as tmux's, leaves of a standard terminal.
const SCREEN: Size = Size::new(80, 23);
/// The columns and rows that a game may fill.
pub const WIDTH: usize = 76;
pub const HEIGHT: usize = 15;

pub const PLAIN: Style = Style::new();
pub const FAINT: Style = Style::new().dim();
pub const STRONG: Style = Style::new().bold();
pub const GOOD: Style = STRONG.fg(Color::Green);
pub const BAD: Style = STRONG.fg(Color::Red);
pub const ACCENT: Style = STRONG.fg(Color::Cyan);
pub const CHOSEN: Style = STRONG.fg(Color::Yellow);
pub const WATER: Style = Style::new().fg(Color::Blue);

pub type Lines = Vec<Line<'static>>;

/// A game's part of the screen.
#[derive(Default)]
pub struct Page {
    pub body: Lines,
    /// One line.
    pub message: String,
    /// Each key and what it does, with two spaces before the next: `S shuffle  Enter keep it`.
    pub keys: String,
}

impl Page {
    pub fn new(body: Lines, message: impl Display, keys: impl Display) -> Self {
        Self { body, message: message.to_string(), keys: keys.to_string() }
    }

    /// Paints the screen, or says that the terminal is too small and returns false.
    pub(super) fn paint(
        &self,
        (title, rules): (&str, &str),
        seed: u64,
        notice: Option<Span<'_>>,
        buffer: &mut Buffer,
    ) -> bool {
        let Rect { width, height, .. } = buffer.area;
        if width < SCREEN.width || height < SCREEN.height {
            let text = format!(
                "Parlor needs {} x {}, and this terminal is {width} x {height}. \
                 Enlarge it to play on, or press Esc to quit.",
                SCREEN.width, SCREEN.height
            );
            wrapped(&text).render(buffer.area, buffer);
            return false;
        }
        let (x, y) = ((width - SCREEN.width) / 2, (height - SCREEN.height) / 2);
        let rows = |top, count| Rect::new(x + 2, y + top, WIDTH as u16, count);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(FAINT)
            .title(span(format!(" {title} "), ACCENT.not_dim()))
            .title(Line::from(format!(" seed {seed} ")).right_aligned())
            .title_bottom(key_line(&self.keys))
            .render(Rect::new(x, y, SCREEN.width, SCREEN.height), buffer);
        for top in [4, 20] {
            buffer.set_string(x, y + top, format!("├{}┤", "─".repeat(WIDTH + 2)), FAINT);
        }
        wrapped(rules).render(rows(1, 3), buffer);
        Paragraph::new(self.body.clone()).render(rows(5, HEIGHT as u16), buffer);
        notice.unwrap_or_else(|| span(&self.message, STRONG)).render(rows(21, 1), buffer);
        true
    }
}

fn wrapped(text: &str) -> Paragraph<'_> {
    Paragraph::new(text).wrap(Wrap { trim: true })
}

fn key_line(keys: &str) -> Line<'static> {
    let keys = keys.split("  ").filter_map(|key| key.split_once(' '));
    let spans = keys.flat_map(|(key, effect)| {
        [span(format!(" {key}"), ACCENT), span(format!(" {effect} "), PLAIN)]
    });
    spans.collect::<Line<'_>>().not_dim()
}

pub fn span(text: impl Display, style: Style) -> Span<'static> {
    Span::styled(text.to_string(), style)
}

pub fn line(text: impl Display, style: Style) -> Line<'static> {
    span(text, style).into()
}

/// A label, and its value in bold.
pub fn labelled(label: impl Display, value: impl Display) -> Line<'static> {
    vec![span(format!("{label} "), PLAIN), span(value, STRONG)].into()
}

/// Two columns, the first of `width`.
pub fn beside(mut left: Lines, width: usize, right: Lines) -> Lines {
    left.resize(left.len().max(right.len()), Line::default());
    for (left, right) in left.iter_mut().zip(right) {
        left.push_span(" ".repeat(width.saturating_sub(left.width())));
        left.extend(right);
    }
    left
}

/// An item of a row or a grid, in brackets if the cursor is on it.
pub fn item(text: impl Display, style: Style, has_cursor: bool) -> [Span<'static>; 3] {
    let [before, after] = if has_cursor { ["[", "]"] } else { [" ", " "] };
    [span(before, CHOSEN), span(text, style), span(after, CHOSEN)]
}

pub fn capital(letter: Letter) -> char {
    letter.to_ascii().to_ascii_uppercase().into()
}

/// Where an arrow leads from `index`, in a grid of `len` spots in rows of `columns`. Edges stop it.
pub fn step(index: usize, (right, down): (isize, isize), columns: usize, len: usize) -> usize {
    let column = (index % columns).saturating_add_signed(right);
    let next = (index / columns).saturating_add_signed(down) * columns + column;
    if column < columns && next < len { next } else { index }
}
