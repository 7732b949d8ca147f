//! `parlor gen`: prints the input that a seed stands for, or writes a test set.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::solve;
use crate::games::Game;
use crate::judge::Scoring;
use crate::judge::generator::Generator;
use crate::judge::side_by_side::side_by_side;
use crate::status::{Result, Verdict};
use crate::text::{Bundle, counted, holds, make_folder, shown};

pub const EXAMPLES: &str = "\
Examples:
  parlor gen killer-word --size large > large.in
  parlor gen pseudominion --seed 7                       what `judge` gives as seed 7
  parlor gen scrabble --size group3 --words sowpods.txt  a case file, with its bag
  parlor gen killer-word --out data/secret               a test set, with its answers

A seed gives the same bytes on every platform. The changelog names any that a release changes.";

#[derive(clap::Args)]
#[command(about = G::ABOUT, after_help = EXAMPLES)]
#[command(mut_arg("seeds", |seeds| seeds.requires("out").conflicts_with("seed")))]
pub struct Args<G: Game> {
    /// Which input [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Write `.in` files to this folder, with `.ans` files where there is one right answer
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Replace files in that folder that differ
    #[arg(long, requires = "out")]
    force: bool,

    #[command(flatten)]
    generator: Generator<G>,
}

pub fn run<G: Game>(args: &Args<G>, out: &mut dyn Write) -> Result<Verdict> {
    let generator = &args.generator;
    generator.check()?;
    if let Some(folder) = &args.out {
        let seeds = args.seed.map_or_else(|| generator.seeds().collect(), |seed| vec![seed]);
        write_set(generator, &seeds, folder, args.force)?;
        let answers = if G::SCORING == Scoring::Cases { ", with answers," } else { "" };
        writeln!(out, "wrote {}{answers} to {}", counted(seeds.len(), "input"), shown(folder))?;
    } else {
        write!(out, "{}", generator.generate(args.seed.unwrap_or(0))?)?;
    }
    Ok(Verdict::Positive)
}

pub fn write_set<G: Game>(
    generator: &Generator<G>,
    seeds: &[u64],
    folder: &Path,
    force: bool,
) -> Result<()> {
    make_folder(folder)?;
    let paths = |seed| ["in", "ans"].map(|kind| folder.join(generator.file_name(seed, kind)));
    let pair = |seed: u64| -> Result<Bundle> {
        let (input, [input_path, answer_path]) =
            (generator.generate(seed)?.to_string(), paths(seed));
        let mut pair = Bundle::default();
        if G::SCORING == Scoring::Cases {
            pair.add(answer_path, solve::to_string::<G>(&[], &input)?);
        } else if !holds(&input_path, input.as_bytes()) {
            pair.remove(answer_path);
        }
        pair.add(input_path, input);
        Ok(pair)
    };

    // A refusal comes before any change.
    let is_there = |seed: &&u64| paths(**seed).iter().any(|path| path.exists());
    let there: Vec<u64> = seeds.iter().filter(is_there).copied().collect();
    side_by_side("comparing", there.len(), None, |at, _| pair(there[at])?.check(force))?;

    side_by_side("writing", seeds.len(), None, |at, _| pair(seeds[at])?.save(force)).map(drop)
}
