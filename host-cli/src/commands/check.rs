//! `parlor check`: validates an input, and rules on a saved output.

use std::io::{self, Write};
use std::path::PathBuf;

use crate::games::Game;
use crate::judge::{Dialogue, Scoring, Stop, not_for, strict};
use crate::status::{Failure, Result, Verdict, print};
use crate::text::{self, Reader};

pub const EXAMPLES: &str = "\
Examples:
  parlor check killer-word round1.in --strict            could the contest have given this?
  ./a.out < deal.in | parlor check pseudominion deal.in -
  parlor check scrabble case.in moves.txt --explain --html game.html

Exit status: 0 right, 1 a wrong or malformed output, 2 an invalid input.";

#[derive(clap::Args)]
#[command(about = G::ABOUT, after_help = EXAMPLES)]
pub struct Args<G: Game> {
    /// The input; `-` for standard input
    input: PathBuf,

    /// A solver's output for it; `-` for standard input
    output: Option<PathBuf>,

    /// Hold the input to the contest's exact limits and spacing
    #[arg(long)]
    strict: bool,

    /// Go through the output move by move, and say where points were lost
    #[arg(long, requires = "output", hide = G::EXPLAIN.is_none())]
    explain: bool,

    /// Referee a solver on standard input and output, and print the verdict on standard error
    #[arg(long, conflicts_with = "output", hide = !G::INTERACTIVE)]
    interactive: bool,

    #[command(flatten)]
    picture: G::PictureArgs,
}

pub fn run<G: Game>(args: &Args<G>, out: &mut dyn Write) -> Result<Verdict> {
    if args.input == *"-" && (args.interactive || args.output.as_ref() == Some(&args.input)) {
        return Err(Failure::bad_input("only one of the input and the output can be `-`"));
    }
    if args.interactive && !G::INTERACTIVE {
        return Err(not_for::<G>("--interactive"));
    }
    if args.explain && G::EXPLAIN.is_none() {
        return Err(Failure::bad_input(format!(
            "check has no --explain for this game; `parlor solve {} --explain` shows the best play",
            G::NAME
        )));
    }
    let input = if args.strict {
        let (name, source) = text::open(Some(&args.input))?;
        strict::read::<G>(&name, source)?
    } else {
        G::read(&mut Reader::open(Some(&args.input))?)?
    };

    let mut record = G::Record::default();
    let ruling = match &args.output {
        Some(path) => {
            G::check(&input, &mut Dialogue::saved(Reader::open(Some(path))?), &mut record)
        }
        None if args.interactive => {
            G::referee(&input, &mut Dialogue::on_standard_streams()?, &mut record)
        }
        None => Ok(0),
    };
    let (ruling, mut text) = (Stop::into_ruling(ruling)?, Vec::new());
    if let Some(explain) = G::EXPLAIN.filter(|_| args.explain) {
        explain(&input, &record, &mut text)?;
    }
    match (&ruling, G::SCORING) {
        _ if args.output.is_none() && !args.interactive => writeln!(text, "valid"),
        (Ok(points), Scoring::Points) => writeln!(text, "accepted\nScore = {points}"),
        (Err(fault), Scoring::Points) => writeln!(text, "{fault}\nScore = 0"),
        (Ok(guesses), Scoring::Guesses) => writeln!(text, "accepted\nGuesses = {guesses}"),
        (Ok(shots), Scoring::Shots) => writeln!(text, "accepted\nShots = {shots}"),
        (Ok(_), Scoring::Cases) => writeln!(text, "accepted"),
        (Err(fault), _) => writeln!(text, "{fault}"),
    }?;
    if args.interactive { print(&mut io::stderr(), text) } else { print(out, text) }?;
    G::draw(&args.picture, &input, &record, ruling.as_ref().err())?;
    Ok(Verdict::positive_if(ruling.is_ok()))
}
