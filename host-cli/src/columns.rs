//! The tables of the reports.

use std::iter;

/// A cell's text, after the heading of its column.
pub type Cell = (&'static str, String);

/// A line of headings and a line for each row, or nothing. Figures are aligned to the right.
pub fn columns(rows: impl IntoIterator<Item: Into<Vec<Cell>>>) -> String {
    let rows: Vec<Vec<Cell>> = rows.into_iter().map(Into::into).collect();
    let Some(first) = rows.first() else { return String::new() };
    let mut lines = vec![String::new(); 1 + rows.len()];
    for (column, &(heading, _)) in first.iter().enumerate() {
        let cells = iter::once(heading).chain(rows.iter().map(|row| row[column].1.as_str()));
        let width = cells.clone().map(|cell| cell.chars().count()).fold(0, usize::max);
        let is_figure = |cell: &str| cell == "-" || cell.starts_with(|it: char| it.is_numeric());
        let has_figures = cells.clone().skip(1).all(is_figure);
        for (line, cell) in lines.iter_mut().zip(cells) {
            let gap = " ".repeat(width - cell.chars().count());
            line.extend(if has_figures { [&gap, cell, "  "] } else { [cell, &gap, "  "] });
        }
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
