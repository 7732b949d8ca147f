use std::collections::VecDeque;
use std::io;

use super::*;

/// Hands over one byte at a time, and fails where a pipe would wait.
struct Trickle(VecDeque<u8>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer[0] = self.0.pop_front().ok_or(io::ErrorKind::WouldBlock)?;
        Ok(1)
    }
}

fn read_sample(reader: &mut Reader) -> Result<(u32, u32, String)> {
    let numbers = (reader.number("a count", 0..=99)?, reader.number("a size", 1..=500)?);
    reader.end_line()?;
    let word = reader.word("a word", 6)?;
    reader.end_line()?;
    Ok((numbers.0, numbers.1, word.to_string()))
}

fn message(source: impl Read + 'static) -> String {
    let mut reader = Reader::new("in", source);
    read_sample(&mut reader).and_then(|_| reader.finish()).unwrap_err().to_string()
}

#[test]
fn every_way_of_saving_reads_alike_and_never_waits_past_a_line() {
    let marked = "\u{feff}12 345\r\nbanana\r";
    let forms: [Vec<u8>; 7] = [
        "12 345\nbanana\n".into(),
        marked.into(),
        "12 345\rBANANA\r".into(),
        "\n \n\t12\u{a0} 0345 \n\n  Banana\t\n".into(),
        "12 345\r\n\r\nbanana\r".into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for form in forms {
        let whole = Reader::new("in", io::Cursor::new(form.clone()));
        for mut reader in [whole, Reader::new("in", Trickle(form.into()))] {
            assert_eq!(read_sample(&mut reader).unwrap(), (12, 345, "banana".into()));
        }
    }
}

#[test]
fn a_message_names_the_place_what_was_expected_and_what_was_found() {
    for (input, expected) in [
        ("", "in:1:1: expected a count, found the end of the input"),
        ("12\n345\nbanana", "in:1:3: expected a size, found the end of the line"),
        ("12 501\nbanana\n\n", "in:1:4: expected a size (1 to 500), found '501'"),
        ("4294967297 1\na", "in:1:1: expected a count (0 to 99), found '4294967297'"),
        ("12 3.0\nbanana\n\n", "in:1:4: expected a size (1 to 500), found '3.0'"),
        ("1 2 3\na", "in:1:5: expected the end of the line, found '3'"),
        ("1 2\r\n\r\nné", "in:3:1: expected a word (1 to 6 letters from a to z), found 'né'"),
        ("1 2\na\n \x1b[2J", r"in:3:2: expected the end of the input, found '\u{1b}[2J'"),
    ] {
        assert_eq!(message(input.as_bytes()), expected);
    }
}

#[test]
fn a_word_reads_alike_whether_or_not_more_text_is_at_hand() {
    let outcome = |mut reader: Reader| {
        let word = reader.word("a word", 6).map_err(|failure| failure.to_string())?;
        Ok::<_, String>((word, reader.place(), reader.next_place()))
    };
    for text in ["a", "Banana", "bananas", "ban ana", " ban", "\nban", "ban4na", "bané", "7"] {
        let input = format!("{text}\n        ").into_bytes();
        let mut whole = Reader::new("in", io::Cursor::new(input.clone()));
        whole.refill().unwrap();
        assert_eq!(outcome(whole), outcome(Reader::new("in", Trickle(input.into()))), "{text}");
    }
}

#[test]
fn an_endless_token_is_refused() {
    assert!(message(io::repeat(b'7')).starts_with("in:1:1: expected at most 256 characters"));
}

#[test]
fn a_later_byte_order_mark_counts_as_spacing_and_so_has_a_limit() {
    let joined = "\u{feff}12 345\n\u{feff}banana\n\u{feff}\u{feff}more";
    assert_eq!(message(joined.as_bytes()), "in:3:3: expected the end of the input, found 'more'");
}

#[test]
fn marks_and_curly_quotes_are_tokens_and_columns_count_characters() {
    let mut reader = Reader::new("in", "[\u{201c}é\u{201d},b]".as_bytes());
    reader.split_at_marks(b"[],\"");
    let mut found = Vec::new();
    while let Some(token) = reader.token_on_line().unwrap() {
        found.push(format!("{}{token}", token.place.column));
    }
    assert_eq!(found.join(" "), r#"1'[' 2'"' 3'é' 4'"' 5',' 6'b' 7']'"#);
}

#[test]
fn a_refused_character_is_named() {
    let mut reader = Reader::new("in", "ab é".as_bytes());
    let result = reader.characters(|byte| byte.is_ascii().then_some(()).ok_or("a tile"));
    assert_eq!(result.unwrap_err().to_string(), "in:1:4: expected a tile, found 'é'");
}
