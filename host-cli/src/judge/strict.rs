//! `--strict`: the contest's exact spacing, and its limits.
//!
//! No format has a second, stricter reader. An input is spaced exactly when it
//! equals the text that Parlor writes for what it read.

use std::fmt::Display;
use std::io::{Cursor, Read};
use std::ops::RangeInclusive;

use super::Problem;
use crate::status::{Failure, Result};
use crate::text::{Place, Reader, printable};

/// Many times the largest contest input.
const MAX_BYTES: u64 = 64 << 20;

/// Reads an input that must be just as the contest would give it.
pub fn read<G: Problem>(name: &str, source: impl Read) -> Result<G::Input> {
    let mut bytes = Vec::new();
    if let Err(error) = source.take(MAX_BYTES).read_to_end(&mut bytes) {
        return Err(Failure::unable(format!("cannot read {}: {error}", printable(name))));
    }
    let mut reader = Reader::new(name, Cursor::new(bytes.clone()));
    if bytes.len() as u64 == MAX_BYTES {
        return Err(reader.error("expected a contest's input, found 64 MiB or more"));
    }
    let input = G::read(&mut reader)?;
    let exact = input.to_string();
    if let Some((place, difference)) = first_difference(exact.as_bytes(), &bytes) {
        return Err(reader.error_at(place, difference));
    }
    G::check_limits(&input, &mut Limits::new(name, exact))?;
    Ok(input)
}

fn first_difference(exact: &[u8], found: &[u8]) -> Option<(Place, String)> {
    let at = (0..exact.len().max(found.len())).find(|&at| exact.get(at) != found.get(at))?;
    let mut lines = exact[..at].rsplit(|&byte| byte == b'\n');
    let column = lines.next().map_or(0, <[u8]>::len) as u64 + 1;
    let place = Place { line: lines.count() as u64 + 1, column };
    let (exact, found) = (describe(&exact[at..]), describe(&found[at..]));
    Some((place, format!("the contest's layout has {exact} here, found {found}")))
}

/// Names the first character of `rest`.
fn describe(rest: &[u8]) -> String {
    let name = match rest {
        [] => "the end of the input",
        [b'\n', ..] => "a line feed",
        [b'\r', ..] => "a carriage return",
        [b' ', ..] => "a space",
        [b'\t', ..] => "a tab",
        [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => "a byte-order mark",
        &[byte, ..] if byte.is_ascii_graphic() => return format!("'{}'", char::from(byte)),
        [byte, ..] => return format!("the byte {byte:#04X}"),
    };
    name.into()
}

/// The items of a valid input's exact text, read again so that a limit's message has a place.
pub struct Limits(Reader);

impl Limits {
    pub fn new(name: &str, exact: String) -> Self {
        Self(Reader::new(name, Cursor::new(exact)))
    }

    /// The reader, at the next item on whatever line.
    pub fn next(&mut self) -> Result<&mut Reader> {
        self.0.skip_blank()?;
        Ok(&mut self.0)
    }

    pub fn number(&mut self, what: &str, range: RangeInclusive<u32>) -> Result<u32> {
        self.next()?.number(format_args!("{what} within the contest's limits"), range)
    }

    pub fn word(&mut self, max_len: usize) -> Result<()> {
        self.next()?.word("a word within the contest's limits", max_len).map(drop)
    }

    /// Passes `count` lines, or what is left of the first.
    pub fn skip_lines(&mut self, count: usize) -> Result<()> {
        (0..count).try_for_each(|_| self.next()?.rest_of_line(usize::MAX).map(drop))
    }

    /// Refuses the item last read, or the line last skipped, unless `holds`.
    pub fn require(&self, holds: bool, rule: impl Display) -> Result<()> {
        if holds { Ok(()) } else { Err(self.0.error(format_args!("in the contest, {rule}"))) }
    }
}
