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

use bytesize::ByteSize;
use parlor_core::Word;

use super::decoder::Decoder;
use super::file;
use super::token::{Place, Token, printable};
use crate::status::{Failure, Result};
use crate::system;

/// Far above any format's longest item; it keeps an endless one from being stored.
const MAX_TOKEN: usize = 256;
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
    marks: &'static [u8],
    /// Whether a read would return at once.
    source_is_ready: fn() -> bool,
}

impl Reader {
    /// Reads the file, or standard input for none or `-`.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let (name, source) = file::open(path)?;
        let source_is_ready = match path.filter(|&path| path != "-") {
            None => system::stdin_is_ready,
            Some(path) if path.is_file() => || true,
            Some(_) => || false,
        };
        Ok(Self { source_is_ready, ..Self::new(&name, source) })
    }

    pub fn of_text(text: &str) -> Self {
        Self::new("input", Cursor::new(text.to_owned()))
    }

    pub fn new(name: &str, source: impl Read + 'static) -> Self {
        let start = Place { line: 1, column: 1 };
        Self {
            name: printable(name),
            decoder: Decoder::new(Box::new(source)),
            text: Vec::new(),
            at: 0,
            next: start,
            last: start,
            line_has_begun: false,
            marks: &[],
            source_is_ready: || false,
        }
    }

    /// Makes each of these ASCII marks a token of its own, with or without spaces around it.
    pub fn split_at_marks(&mut self, marks: &'static [u8]) {
        self.marks = marks;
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

    /// An error about the line that has so many before it.
    pub fn error_on_line(&self, index: usize, message: impl Display) -> Failure {
        self.error_at(Place { line: index as u64 + 1, column: 1 }, message)
    }

    /// The next item of this line, or the first of the next line that has one.
    pub fn token(&mut self, expected: impl Display) -> Result<Token<'_>> {
        let ended = match self.skip_spacing(!self.line_has_begun)? {
            None => "input",
            Some(b'\n') => "line",
            Some(_) => return self.token_length().map(|len| self.take(len)),
        };
        Err(self.error_at(self.next, format!("expected {expected}, found the end of the {ended}")))
    }

    /// The next item, if this line has one more.
    pub fn token_on_line(&mut self) -> Result<Option<Token<'_>>> {
        if self.at_line_end()? { Ok(None) } else { self.token("an item").map(Some) }
    }

    /// Whether the next item of this line is `text`, in either case. It is left unread.
    pub fn next_is(&mut self, text: &str) -> Result<bool> {
        let len = if self.at_line_end()? { 0 } else { self.token_length()? };
        Ok(self.text[self.at..][..len].eq_ignore_ascii_case(text.as_bytes()))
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

    /// The next character other than a space, if this line has one more.
    #[inline]
    pub fn character_on_line(&mut self) -> Result<Option<Token<'_>>> {
        let first = self.skip_spacing(false)?.filter(|&byte| byte != b'\n');
        // The decoder hands over whole characters.
        Ok(first.map(|byte| self.take(byte.leading_ones().max(1) as usize)))
    }

    /// All that is left on this line, which may be `most` bytes.
    pub fn rest_of_line(&mut self, most: usize) -> Result<Token<'_>> {
        self.length_until(|byte| byte == b'\n', "a line", most).map(|len| self.take(len))
    }

    /// All of the text, for a format that is not read item by item.
    pub fn whole_text(&mut self, most: usize) -> Result<String> {
        self.length_until(|_| false, "a file", most)?;
        String::from_utf8(std::mem::take(&mut self.text)).map_err(Failure::unable)
    }

    /// Whether this line holds nothing more.
    #[inline]
    pub fn at_line_end(&mut self) -> Result<bool> {
        Ok(self.skip_spacing(false)?.is_none_or(|byte| byte == b'\n'))
    }

    /// Whether the next item, if there is one, can be reached without waiting for its writer.
    pub fn more_is_at_hand(&self) -> bool {
        !self.text[self.at..].trim_ascii_start().is_empty() || (self.source_is_ready)()
    }

    /// Moves past the end of this line, which must hold nothing more.
    #[inline]
    pub fn end_line(&mut self) -> Result<()> {
        match self.skip_spacing(false)? {
            Some(b'\n') => self.pass_newline(),
            Some(_) => return Err(self.unexpected("the end of the line")),
            None => {}
        }
        Ok(())
    }

    /// Moves over spaces and line ends to the next item, and returns its first byte, if any.
    pub fn skip_blank(&mut self) -> Result<Option<u8>> {
        self.skip_spacing(true)
    }

    /// Refuses data left over.
    pub fn finish(&mut self) -> Result<()> {
        self.skip_blank()?.map_or(Ok(()), |_| Err(self.unexpected("the end of the input")))
    }

    /// Refuses the next item, or the lack of one.
    #[cold]
    pub fn unexpected(&mut self, expected: &str) -> Failure {
        self.token(expected).map_or_else(|missing| missing, |token| token.unexpected(expected))
    }

    /// Moves over spaces, and perhaps line ends, and returns the byte that follows them.
    #[inline]
    fn skip_spacing(&mut self, passes_lines: bool) -> Result<Option<u8>> {
        let mut skipped = 0;
        loop {
            match self.text.get(self.at).copied() {
                Some(b' ' | b'\t') => self.advance(1),
                Some(b'\n') if passes_lines => self.pass_newline(),
                Some(byte) => return Ok(Some(byte)),
                None if skipped > MAX_SPACING => {
                    let message = "expected data, found over 64 MiB of blank space";
                    return Err(self.error_at(self.next, message));
                }
                None if self.refill()? => skipped += self.text.len(),
                None => return Ok(None),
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
        if end == start || !is_spacing(window[end]) || !range.contains(&value) {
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
        let is_whole = |word: &Word| word.len() <= max_len && is_spacing(window[word.len()]);
        let word = Word::leading(window).filter(is_whole)?;
        self.pass_item(word.len());
        Some(word)
    }

    /// The bytes of the token that begins here.
    fn token_length(&mut self) -> Result<usize> {
        let marks = self.marks;
        let ends = |byte| is_spacing(byte) || marks.contains(&byte);
        Ok(self.length_until(ends, "an item", MAX_TOKEN)?.max(1))
    }

    /// Reads on until a byte `ends` what begins here, and counts the bytes before that one.
    fn length_until(
        &mut self,
        ends: impl Fn(u8) -> bool,
        what: &str,
        most: usize,
    ) -> Result<usize> {
        let mut len = 0;
        loop {
            len += self.text[self.at + len..].iter().take_while(|&&byte| !ends(byte)).count();
            if len > most {
                let expected = format_args!("{what} of at most {}", ByteSize(most as u64));
                return Err(self.take(len).unexpected(expected));
            } else if self.at + len < self.text.len() || !self.refill()? {
                return Ok(len);
            }
        }
    }

    /// Makes a token of the next `len` bytes, and moves past it.
    #[inline]
    fn take(&mut self, len: usize) -> Token<'_> {
        self.pass_item(len);
        let text = &self.text[self.at - len..self.at];
        // The later bytes of a character take no column.
        self.next.column -= text.iter().filter(|byte| byte.leading_ones() == 1).count() as u64;
        Token { text, place: self.last, file: &self.name }
    }

    /// Moves past an item that begins here, which becomes the token last read.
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
}

const fn is_spacing(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n')
}
