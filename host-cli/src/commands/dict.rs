//! `parlor dict`: dictionary images, which the word games read from flash.

use parlor_core::Word;
use parlor_core::boards::BOARDS;

use crate::dictionary::Image;
use crate::status::{Failure, Result, Verdict, note};
use crate::text::word_list::ListArgs;
use crate::text::{Destination, built_in, save, shown};

const WORDS_HELP: &str = "Lines, a table, JSON or a source file; `-` for standard input";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Compile a word list into the image that a device reads from its flash
    #[command(after_help = "\
Examples:
  parlor dict build --built-in -o words.img
  parlor dict build --built-in --fit microbit -o words.img
  parlor dict build sowpods.txt -o sowpods.img
  parlor-sim --pty /tmp/chip --memory 112KiB --flash sowpods.img")]
    #[command(mut_arg("words", |flag| flag.long(None).value_name("WORDS").required_unless_present("built_in").help(WORDS_HELP)))]
    Build {
        #[command(flatten)]
        words: ListArgs,

        /// Take the list that the games use when they have no --words
        #[arg(long, conflicts_with = "words")]
        built_in: bool,

        /// Keep the commonest inoffensive words that fit this board, or a size such as 64KiB
        #[arg(long, value_name = "BOARD", conflicts_with = "words", value_parser = room)]
        fit: Option<u64>,

        /// Where to write the image; `-` for standard output
        #[arg(short, long, value_name = "IMAGE")]
        output: Destination,
    },
}

pub fn run(command: &Command) -> Result<Verdict> {
    let Command::Build { words, fit, output, .. } = command;
    let name = shown(output);
    let image = Image::build(fit.map_or_else(|| words.load(), commonest_that_fit)?)?;
    let dictionary = image.dictionary()?;
    save(output, dictionary.image())?;
    let (count, bytes) = (dictionary.word_count(), dictionary.image().len());
    note(format_args!(
        "{name}: {count} words in {bytes} bytes, digest {:016x}",
        dictionary.digest()
    ));
    Ok(Verdict::Positive)
}

/// The bytes of flash that a board has for its dictionary.
fn room(text: &str) -> Result<u64, String> {
    let board = BOARDS.iter().find(|board| board.name.eq_ignore_ascii_case(text));
    let size = || text.parse::<bytesize::ByteSize>().ok().map(|size| size.as_u64());
    board.map(|board| board.dictionary as u64).or_else(size).ok_or_else(|| {
        format!("expected {}, or a size such as 64KiB", BOARDS.map(|board| board.name).join(", "))
    })
}

fn commonest_that_fit(room: u64) -> Result<Vec<Word>> {
    match Image::most_that_fit(&built_in::by_commonness(), room) {
        0 => Err(Failure::bad_input(format!("no word fits in an image of {room} bytes"))),
        count => Ok(built_in::commonest(count)),
    }
}
