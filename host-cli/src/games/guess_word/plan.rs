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
    /// The guesses that lead to the last branch, and its own.
    path: Vec<Word>,
    lines: Vec<Vec<Word>>,
}

impl<'a> Plan<'a> {
    pub(super) fn new(words: &'a [Word]) -> Self {
        Self { words, branches: Vec::new(), path: Vec::new(), lines: vec![Vec::new(); words.len()] }
    }

    /// Takes the next branch, if it can be one: a device is not trusted.
    pub(super) fn push(&mut self, branch: Branch) -> Result<()> {
        let (place, number) = (usize::from(branch.guess), usize::from(branch.number));
        let follows = (1..=self.path.len() + 1).contains(&number);
        if !follows || place >= self.words.len() || self.branches.len() >= 2 * self.words.len() {
            return Err(unexpected(branch));
        }
        self.path.truncate(number - 1);
        self.path.push(self.words[place]);
        if branch.can_win {
            self.lines[place].clone_from(&self.path);
        }
        self.branches.push(branch);
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Self> {
        let whole = self.lines.iter().all(|line| !line.is_empty());
        if whole { Ok(self) } else { Err(unexpected("a plan that leaves a word out")) }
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
            let cause = match (number, branch.after_matches) {
                (1, _) => String::new(),
                (_, matches) => format!("if {matches}: "),
            };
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
