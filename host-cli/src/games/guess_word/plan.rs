//! A whole strategy, as the core's tree and as one line for each secret.

use std::io::{self, Write};

use parlor_core::Word;
use parlor_core::guess_word::Branch;

use crate::link::unexpected;
use crate::status::Result;
use crate::text::{counted, spaced};

pub struct Plan<'a> {
    words: &'a [Word],
    /// Depth first.
    branches: Vec<Branch>,
    lines: Vec<Vec<Word>>,
}

impl<'a> Plan<'a> {
    /// Refuses branches that are no whole plan: a device is not trusted.
    pub(super) fn new(words: &'a [Word], branches: Vec<Branch>) -> Result<Self> {
        let (mut path, mut lines) = (Vec::new(), vec![Vec::new(); words.len()]);
        for branch in &branches {
            let (place, number) = (usize::from(branch.guess), usize::from(branch.number));
            if !(1..=path.len() + 1).contains(&number) || place >= words.len() {
                return Err(unexpected(branch));
            }
            path.truncate(number - 1);
            path.push(words[place]);
            if branch.can_win {
                lines[place].clone_from(&path);
            }
        }
        let is_whole = lines.iter().all(|line| !line.is_empty());
        is_whole
            .then_some(Self { words, branches, lines })
            .ok_or_else(|| unexpected("a short plan"))
    }

    /// For each word, in list order, the guesses made if it is the secret.
    pub fn lines(&self) -> &[Vec<Word>] {
        &self.lines
    }

    pub fn worst(&self) -> usize {
        self.lines.iter().map(Vec::len).max().unwrap_or_default()
    }

    pub fn mean(&self) -> f64 {
        self.lines.iter().map(Vec::len).sum::<usize>() as f64 / self.lines.len() as f64
    }

    /// The secrets that take more guesses than this.
    pub fn lost(&self, allowance: u16) -> usize {
        self.lines.iter().filter(|line| line.len() > allowance.into()).count()
    }

    pub fn write_lines(&self, out: &mut dyn Write) -> io::Result<()> {
        self.lines().iter().try_for_each(|line| writeln!(out, "{}", spaced(line.iter())))
    }

    pub fn write_tree(&self, out: &mut dyn Write) -> io::Result<()> {
        for branch in &self.branches {
            let indent = 2 * usize::from(branch.number - 1);
            let (guess, number) = (self.words[usize::from(branch.guess)], branch.number);
            let matches = branch.after_matches;
            let cause = if number == 1 { String::new() } else { format!("if {matches}: ") };
            let why = match (branch.candidates, branch.can_win) {
                (1, _) => "the only word left".to_owned(),
                (words, true) => format!("one of {words} words left"),
                (words, false) => format!("ruled out, but it splits {}", counted(words, "word")),
            };
            writeln!(out, "{:indent$}{cause}guess {number} is {guess}, {why}", "")?;
        }
        Ok(())
    }
}
