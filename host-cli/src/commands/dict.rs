//! `parlor dict`: dictionary images, which the word games read from flash.

use crate::dictionary::Image;
use crate::status::{Result, Verdict, note};
use crate::text::word_list::ListArgs;
use crate::text::{Destination, save, shown};

const WORDS_HELP: &str = "Lines, a table, JSON or a source file; `-` for standard input";

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Compile a word list into the image that a device reads from its flash
    #[command(after_help = "\
Examples:
  parlor dict build --built-in -o words.img
  parlor dict build sowpods.txt -o sowpods.img
  parlor-sim --pty /tmp/chip --memory 112KiB --flash sowpods.img")]
    #[command(mut_arg("words", |flag| flag.long(None).value_name("WORDS").required_unless_present("built_in").help(WORDS_HELP)))]
    Build {
        #[command(flatten)]
        words: ListArgs,

        /// Take the list that the games use when they have no --words
        #[arg(long, conflicts_with = "words")]
        built_in: bool,

        /// Where to write the image; `-` for standard output
        #[arg(short, long, value_name = "IMAGE")]
        output: Destination,
    },
}

pub fn run(args: &Args) -> Result<Verdict> {
    let Command::Build { words, output, .. } = &args.command;
    let name = shown(output);
    let image = Image::build(words.load()?)?;
    let dictionary = image.dictionary()?;
    save(output, dictionary.image())?;
    let (count, bytes) = (dictionary.word_count(), dictionary.image().len());
    note(format_args!(
        "{name}: {count} words in {bytes} bytes, digest {:016x}",
        dictionary.digest()
    ));
    Ok(Verdict::Positive)
}
