//! `parlor demo`: each game's example, through the same path as `parlor solve`.

use std::io::Write;

use clap::Parser;

use crate::job::Example;
use crate::status::{Failure, Result, Verdict};
use crate::text::Reader;
use crate::{battleship, guess_word, killer_word, pseudominion, scrabble};

use super::solve;

const EXAMPLES: [Example; 5] = [
    killer_word::EXAMPLE,
    pseudominion::EXAMPLE,
    guess_word::EXAMPLE,
    battleship::EXAMPLE,
    scrabble::EXAMPLE,
];

pub fn run(out: &mut dyn Write) -> Result<Verdict> {
    for Example { title, arguments, input } in EXAMPLES {
        writeln!(out, "# {title}")?;
        writeln!(out, "$ parlor solve {} <<END\n{}\nEND", arguments.join(" "), input.trim_end())?;
        let game = solve::Game::try_parse_from(arguments).map_err(Failure::unable)?;
        game.solve(Reader::new("example", input.as_bytes()), out)?;
        writeln!(out)?;
    }
    writeln!(out, "Next: `parlor play GAME` to play one, or `parlor --help` for all the rest.")?;
    Ok(Verdict::Positive)
}
