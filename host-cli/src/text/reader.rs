//! Reads lines of tokens from a stream, and knows where it is.
//!
//! A format reads a line's items and then calls [`Reader::end_line`]. Blank lines
//! are skipped before a line's first item, and an item is never sought beyond the
//! end of a line that has begun. So a missing item is reported on its own line,
//! and an interactive game never waits for a byte that is not due.

use std::fmt::Display;
use std::io::{Cursor, ErrorKind, Read};
use std::ops::RangeInclusive;
use std::path::Path;

use parlor_core::Word;

use super::decoder::Decoder;
use super::file;
use super::token::{Place, Token, printable};
use crate::status::{Failure, Result};
use crate::system;

/// Far above any format's longest item; it keeps an endless one from being stored.
const MAX_TOKEN: usize = 256;
/// The same for a line that is not read as items.
const MAX_FREE_TEXT: usize = 64 << 10;
/// The most spacing in a row; it ends an endless stream of nothing.
const MAX_SPACING: usize = 64 << 20;

pub struct Reader {
    name: String,
    decoder: Decoder,
    text: Vec<u8>,
    at: usize,
    /// The place of `text[at]`.
    next: Place,
    /// The place of the token last read.
    last: Place,
    line_has_begun: bool,
    /// The bytes that end a token.
    stops: [bool; 256],
    /// Whether a read would return at once.
    source_is_ready: fn() -> bool,
}

impl Reader {
    /// Reads the file, or standard input for none or `-`.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let (name, source) = file::open(path)?;
        let mut reader = Self::new(&name, source);
        match path.filter(|&path| path != "-") {
            None => reader.source_is_ready = system::stdin_is_ready,
            Some(path) if path.is_file() => reader.source_is_ready = || true,
            Some(_) => {}
        }
        Ok(reader)
    }

    pub fn of_text(text: &str) -> Self {
        Self::new("input", Cursor::new(text.to_owned()))
    }

    pub fn new(name: &str, source: impl Read + 'static) -> Self {
        let start = Place { line: 1, column: 1 };
        let mut reader = Self {
            name: printable(name),
            decoder: Decoder::new(Box::new(source)),
            text: Vec::new(),
            at: 0,
            next: start,
            last: start,
            line_has_begun: false,
            stops: [false; 256],
            source_is_ready: || false,
        };
        reader.split_at_marks(b" \t\n");
        reader
    }

    /// Makes each of these ASCII marks a token of its own, with or without spaces around it.
    pub fn split_at_marks(&mut self, marks: &[u8]) {
        for &mark in marks {
            self.stops[usize::from(mark)] = true;
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where the token last read begins.
    pub fn place(&self) -> Place {
        self.last
    }

    /// Where the reader stands.
    pub fn next_place(&self) -> Place {
        self.next
    }

    /// An error about the token last read.
    pub fn error(&self, message: impl Display) -> Failure {
        self.error_at(self.last, message)
    }

    pub fn error_at(&self, place: Place, message: impl Display) -> Failure {
        place.error(&self.name, message)
    }

    /// The next item of this line, or the first of the next line that has one.
    #[inline]
    pub fn token(&mut self, expected: impl Display) -> Result<Token<'_>> {
        if !self.line_has_begun {
            self.skip_blank()?;
        }
        match self.skip_spaces()? {
            None => Err(self.missing(&expected, "input")),
            Some(b'\n') => Err(self.missing(&expected, "line")),
            Some(_) => self.take_token(),
        }
    }

    /// The next item, if this line has one more.
    #[inline]
    pub fn token_on_line(&mut self) -> Result<Option<Token<'_>>> {
        if self.at_line_end()? { Ok(None) } else { self.take_token().map(Some) }
    }

    #[inline]
    pub fn number(&mut self, expected: impl Display, range: RangeInclusive<u32>) -> Result<u32> {
        match self.take_short_number(&range) {
            Some(value) => Ok(value),
            None => self.token(&expected)?.number(&expected, range),
        }
    }

    #[inline]
    pub fn word(&mut self, expected: impl Display, max_len: usize) -> Result<Word> {
        match self.take_plain_word(max_len) {
            Some(word) => Ok(word),
            None => self.token(&expected)?.word(&expected, max_len),
        }
    }

    /// The line that opens a file of several cases.
    pub fn case_count(&mut self) -> Result<u32> {
        let count = self.number("the number of cases", 1..=u32::MAX)?;
        self.end_line().map(|()| count)
    }

    /// Passes each character left on this line, spaces aside, to `take`, storing none.
    ///
    /// `take` refuses one by returning what it expected instead.
    pub fn characters<E: Display>(
        &mut self,
        mut take: impl FnMut(u8) -> Result<(), E>,
    ) -> Result<()> {
        while let Some(byte) = self.skip_spaces()?.filter(|&byte| byte != b'\n') {
            if let Err(expected) = take(byte) {
                // The decoder hands over whole characters.
                let width = (byte.leading_ones() as usize).max(1);
                let text = self.text.get(self.at..self.at + width).unwrap_or_default();
                return Err(Token { text, place: self.next, file: &self.name }.unexpected(expected));
            }
            self.pass_item(1);
        }
        Ok(())
    }

    /// Appends all that is left on this line to `text`, with its spacing.
    pub fn rest_of_line(&mut self, text: &mut Vec<u8>) -> Result<()> {
        loop {
            let unread = &self.text[self.at..];
            let end = unread.iter().position(|&byte| byte == b'\n');
            let len = end.unwrap_or(unread.len());
            text.extend_from_slice(&unread[..len]);
            if text.len() > MAX_FREE_TEXT {
                return Err(self.error("expected the line to end within 64 KiB, found more"));
            }
            self.advance(len);
            if end.is_some() || !self.refill()? {
                return Ok(());
            }
        }
    }

    /// All of the text, for a format that is not read item by item.
    pub fn whole_text(&mut self, most_mib: usize) -> Result<String> {
        while self.refill()? {
            if self.text.len() > most_mib << 20 {
                return Err(self.error(format_args!("expected at most {most_mib} MiB, found more")));
            }
        }
        String::from_utf8(std::mem::take(&mut self.text)).map_err(Failure::unable)
    }

    /// Whether this line holds nothing more.
    #[inline]
    pub fn at_line_end(&mut self) -> Result<bool> {
        Ok(self.skip_spaces()?.is_none_or(|byte| byte == b'\n'))
    }

    /// Whether the next item, if there is one, can be reached without waiting for its writer.
    pub fn more_is_at_hand(&self) -> bool {
        !self.text[self.at..].trim_ascii_start().is_empty() || (self.source_is_ready)()
    }

    /// Moves past the end of this line, which must hold nothing more.
    #[inline]
    pub fn end_line(&mut self) -> Result<()> {
        match self.skip_spaces()? {
            Some(b'\n') => self.pass_newline(),
            Some(_) => return Err(self.take_token()?.unexpected("the end of the line")),
            None => self.line_has_begun = false,
        }
        Ok(())
    }

    /// Moves over spaces and line ends to the next item, and returns its first byte, if any.
    #[inline]
    pub fn skip_blank(&mut self) -> Result<Option<u8>> {
        let mut skipped = 0;
        loop {
            match self.skip_spaces()? {
                Some(b'\n') if skipped > MAX_SPACING => return Err(self.endless_spacing()),
                Some(b'\n') => skipped += self.next.column as usize,
                first => return Ok(first),
            }
            self.pass_newline();
        }
    }

    /// Refuses data left over.
    pub fn finish(&mut self) -> Result<()> {
        match self.skip_blank()? {
            Some(_) => Err(self.take_token()?.unexpected("the end of the input")),
            None => Ok(()),
        }
    }

    /// Moves over spaces, and returns the byte that follows them.
    #[inline]
    fn skip_spaces(&mut self) -> Result<Option<u8>> {
        let start = self.next.column;
        loop {
            match self.text.get(self.at).copied() {
                Some(b' ' | b'\t') => self.advance(1),
                Some(byte) => return Ok(Some(byte)),
                None if self.next.column - start > MAX_SPACING as u64 => {
                    return Err(self.endless_spacing());
                }
                None if !self.refill()? => return Ok(None),
                None => {}
            }
        }
    }

    /// The common case of [`Self::number`]: one space at most, then a few digits in range.
    #[inline]
    fn take_short_number(&mut self, range: &RangeInclusive<u32>) -> Option<u32> {
        let window = self.text.get(self.at..)?.first_chunk::<10>()?;
        let start = usize::from(window[0] == b' ');
        let (mut end, mut value) = (start, 0);
        while end < window.len() - 1 && window[end].is_ascii_digit() {
            (end, value) = (end + 1, value * 10 + u32::from(window[end] - b'0'));
        }
        if end == start || !self.stops[usize::from(window[end])] || !range.contains(&value) {
            return None;
        }
        self.advance(start);
        self.pass_item(end - start);
        Some(value)
    }

    /// The common case of [`Self::word`]: a short word that begins right here.
    #[inline]
    fn take_plain_word(&mut self, max_len: usize) -> Option<Word> {
        let window = self.text.get(self.at..)?.first_chunk()?;
        let is_whole =
            |word: &Word| word.len() <= max_len && self.stops[usize::from(window[word.len()])];
        let word = Word::leading(window).filter(is_whole)?;
        self.pass_item(word.len());
        Some(word)
    }

    /// Takes the token that begins here.
    #[inline]
    fn take_token(&mut self) -> Result<Token<'_>> {
        let len = loop {
            let rest = &self.text[self.at..];
            let (len, stopped) = match rest.iter().position(|&byte| self.stops[usize::from(byte)]) {
                Some(len) => (len.max(1), true),
                None => (rest.len(), false),
            };
            if len > MAX_TOKEN {
                let token = Token { text: &rest[..len], place: self.next, file: &self.name };
                return Err(
                    token.unexpected(format_args!("at most {MAX_TOKEN} characters in a row"))
                );
            }
            if stopped || !self.refill()? {
                break len;
            }
        };
        let text = &self.text[self.at..][..len];
        let columns =
            if text.is_ascii() { len } else { String::from_utf8_lossy(text).chars().count() };
        (self.last, self.line_has_begun) = (self.next, true);
        (self.at, self.next) = (self.at + len, self.next.plus(columns));
        Ok(Token { text, place: self.last, file: &self.name })
    }

    /// Moves past an ASCII item that begins here, which becomes the token last read.
    #[inline]
    fn pass_item(&mut self, len: usize) {
        (self.last, self.line_has_begun) = (self.next, true);
        self.advance(len);
    }

    #[inline]
    fn advance(&mut self, columns: usize) {
        (self.at, self.next) = (self.at + columns, self.next.plus(columns));
    }

    #[inline]
    fn pass_newline(&mut self) {
        (self.at, self.line_has_begun) = (self.at + 1, false);
        self.next = Place { line: self.next.line + 1, column: 1 };
    }

    /// Reads more text after what is still unread. False at the end of the input.
    #[cold]
    fn refill(&mut self) -> Result<bool> {
        self.text.drain(..std::mem::take(&mut self.at));
        let more = self.decoder.read_into(&mut self.text);
        more.map_err(|error| match error.kind() {
            ErrorKind::FileTooLarge => self.error_at(self.next, error),
            _ => Failure::unable(format!("cannot read {}: {error}", self.name)),
        })
    }

    #[cold]
    fn missing(&self, expected: &dyn Display, ended: &str) -> Failure {
        self.error_at(self.next, format_args!("expected {expected}, found the end of the {ended}"))
    }

    #[cold]
    fn endless_spacing(&self) -> Failure {
        self.error_at(self.next, "expected data, found over 64 MiB of blank space")
    }
}

#[cfg(test)]
mod tests;
