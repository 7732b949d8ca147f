//! A comparison as a spreadsheet.

use std::io;

use csv::{QuoteStyle, WriterBuilder};

use super::ranking::Standing;
use crate::judge::outcome::Totals;
use crate::text::printable;

/// A row for each solver, the best first. `pages` names each one's page.
pub fn results(ranking: &[Standing], pages: &[String]) -> io::Result<Vec<u8>> {
    // Unquoted text would also be split at a semicolon, where that is the custom.
    let mut table =
        WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(Vec::new());
    for (place, standing) in ranking.iter().enumerate() {
        let cells = cells(standing, &pages[standing.index]);
        if place == 0 {
            table.write_record(cells.iter().map(|(heading, _)| heading))?;
        }
        table.write_record(cells.iter().map(|(_, cell)| cell))?;
    }
    let table = table.into_inner().map_err(csv::IntoInnerError::into_error)?;
    // Without the mark, Excel garbles a name such as Zoë.
    let mark = if table.is_ascii() { "" } else { "\u{feff}" };
    Ok([mark.as_bytes(), &table].concat())
}

/// Each column's heading, with this solver's cell.
fn cells(standing: &Standing, page: &str) -> Vec<(String, String)> {
    let faults = standing.rows.iter().filter_map(|row| row.outcome.fault());
    let worst = faults.min_by_key(|fault| fault.kind);
    let reason = worst.and_then(|fault| fault.reason.lines().next()).unwrap_or_default();
    let [_, score, ..] = standing.typical.cells();
    let cells = [
        ("rank", standing.rank.to_string()),
        ("solver", text(standing.name)),
        ("accepted", standing.all.accepted.to_string()),
        ("cases", standing.all.cases.to_string()),
        score,
        ("relative", format!("{:.4}", standing.relative)),
        ("cpu_seconds", format!("{:.3}", standing.all.cpu.as_secs_f64())),
        ("memory_bytes", standing.all.memory.to_string()),
        ("verdict", worst.map_or("accepted".into(), |fault| fault.kind.to_string())),
        ("reason", text(reason.trim_end_matches(':'))),
        ("page", page.into()),
    ];
    let by_size = Totals::by_size(standing.rows).into_iter();
    let by_size = by_size.map(|(size, it)| (format!("accepted_{size}"), it.accepted.to_string()));
    cells.into_iter().map(|(heading, cell)| (heading.into(), cell)).chain(by_size).collect()
}

/// A cell that no spreadsheet takes for a formula.
fn text(text: &str) -> String {
    let mark = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{mark}{}", printable(text))
}
