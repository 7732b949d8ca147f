//! `parlor check`: validates an input, and rules on a saved output.

use std::io::{self, Write};
use std::path::PathBuf;

use super::per_game::GameCommand;
use crate::games::Game;
use crate::judge::{Dialogue, Ruling, Scoring, Stop, not_for, report, strict};
use crate::status::{Failure, Result, Verdict};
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

pub struct Check;

impl GameCommand for Check {
    type Args<G: Game> = Args<G>;

    const TAKES_VARIANTS: bool = true;

    fn run<G: Game>(args: &Args<G>, out: &mut dyn Write) -> Result<Verdict> {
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
        let (printed, fault) = if let Some(path) = &args.output {
            let output = &mut Dialogue::saved(Reader::open(Some(path))?);
            let ruling = Stop::into_ruling(G::check(&input, output, &mut record))?;
            let explain = G::EXPLAIN.filter(|_| args.explain);
            let explained = explain.map_or(Ok(()), |explain| explain(&input, &record, out));
            let printed = explained.and_then(|()| write_ruling(&ruling, G::SCORING, out));
            (printed, ruling.err())
        } else if args.interactive {
            let ruling = G::referee(&input, &mut Dialogue::on_standard_streams()?, &mut record);
            let ruling = Stop::into_ruling(ruling)?;
            (write_ruling(&ruling, G::SCORING, &mut io::stderr()), ruling.err())
        } else {
            (writeln!(out, "valid"), None)
        };
        G::draw(&args.picture, &input, &record, fault.as_ref())?;
        report::conclude(printed, Verdict::positive_if(fault.is_none()))
    }
}

fn write_ruling(ruling: &Ruling, scoring: Scoring, out: &mut dyn Write) -> io::Result<()> {
    match (ruling, scoring) {
        (Ok(points), Scoring::Points) => writeln!(out, "accepted\nScore = {points}"),
        (Err(fault), Scoring::Points) => writeln!(out, "{fault}\nScore = 0"),
        (Ok(guesses), Scoring::Guesses) => writeln!(out, "accepted\nGuesses = {guesses}"),
        (Ok(shots), Scoring::Shots) => writeln!(out, "accepted\nShots = {shots}"),
        (Ok(_), Scoring::Cases) => writeln!(out, "accepted"),
        (Err(fault), _) => writeln!(out, "{fault}"),
    }
}
