//! `parlor package`: writes a problem in Kattis's format, which DOMjudge imports too.
//!
//! The validators are shell scripts around a copy of `parlor check`, so a package gives the
//! verdicts that `parlor judge` gives.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::generate::write_set;
use super::solve;
use crate::games::{Game, PackageParts};
use crate::judge::generator::Generator;
use crate::status::{Failure, Result, Verdict, note};
use crate::text::{Bundle, counted, shown};

pub const EXAMPLES: &str = "\
Examples:
  parlor package killer-word killerword
  parlor package guess-word guessword --seeds 7800..7878   cases that nobody has seen
  parlor package scrabble scrabble --words sowpods.txt";

/// Each validator's folder, and its script.
const VALIDATORS: [(&str, &str); 2] = [
    ("input_validators/parlor", include_str!("check-input")),
    ("output_validators/parlor", include_str!("check-output")),
];

#[derive(clap::Args)]
#[command(about = G::ABOUT, after_help = EXAMPLES)]
pub struct Args<G: Game> {
    /// The package's folder. Kattis wants its name in lower-case letters and digits
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    #[command(flatten)]
    generator: Generator<G>,

    /// A build of `parlor` for the judge's machines, to check with [default, on Linux: this one]
    #[arg(long, value_name = "FILE", required = !cfg!(target_os = "linux"))]
    checker: Option<PathBuf>,

    /// Replace files in the folder that differ
    #[arg(long)]
    force: bool,
}

pub fn run<G: Game>(args: &Args<G>, out: &mut dyn Write) -> Result<Verdict> {
    let Args { folder, generator, checker, force } = args;
    generator.check()?;
    let seeds: Vec<_> = generator.seeds().collect();
    let this = env::current_exe().map_err(Failure::unable)?;
    let mut files = all_but_secrets::<G>(folder, checker.as_ref().unwrap_or(&this))?;

    let (secret, mut limit) = (folder.join("data/secret"), 0);
    for &seed in &seeds {
        limit = limit.max(G::time_limit(&generator.generate(seed)?).as_secs());
        if G::INTERACTIVE {
            files.add(secret.join(generator.file_name(seed, "ans")), "");
        }
    }
    files.add(folder.join(".timelimit"), format!("{limit}\n"));

    files.check(*force)?;
    write_set(generator, &seeds, &secret, *force)?;
    files.save(*force)?;
    for (validator, _) in VALIDATORS {
        // This program's own permissions are those of an executable, on any system.
        let build = folder.join(validator).join("build");
        fs::metadata(&this).and_then(|it| fs::set_permissions(build, it.permissions()))?;
    }
    warn_of_name(folder);
    let cases = counted(seeds.len(), "secret case");
    writeln!(out, "wrote a package with {cases} to {}", shown(folder))?;
    Ok(Verdict::Positive)
}

fn all_but_secrets<G: Game>(folder: &Path, checker: &Path) -> Result<Bundle> {
    let mut files = Bundle::default();
    let mut add = |name: &str, bytes: &[u8]| files.add(folder.join(name), bytes);
    let PackageParts { files: own, accepted, mistake: [right, wrong] } = G::PACKAGE;
    for (name, text) in own {
        add(name, text.as_bytes());
    }
    add("submissions/accepted/right.py", accepted.as_bytes());
    add("submissions/wrong_answer/wrong.py", accepted.replace(right, wrong).as_bytes());

    let sample = G::EXAMPLE.input.trim_end().to_owned() + "\n";
    let answer = if G::INTERACTIVE { String::new() } else { solve::to_string::<G>(&[], &sample)? };
    add("data/sample/1.in", sample.as_bytes());
    add("data/sample/1.ans", answer.as_bytes());

    let checker = fs::read(checker)
        .map_err(|error| Failure::bad_input(format!("cannot read {}: {error}", shown(checker))))?;
    for (validator, run) in VALIDATORS {
        let run = run.replace("GAME", G::NAME).replace("INTERACTIVE", &G::INTERACTIVE.to_string());
        add(&format!("{validator}/build"), include_bytes!("build"));
        add(&format!("{validator}/run"), run.as_bytes());
        add(&format!("{validator}/parlor"), &checker);
    }
    Ok(files)
}

fn warn_of_name(folder: &Path) {
    let is_plain = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    if folder.file_name().is_some_and(|name| !name.as_encoded_bytes().iter().all(is_plain)) {
        note("warning: Kattis takes only lower-case letters and digits as the folder's name");
    }
}
