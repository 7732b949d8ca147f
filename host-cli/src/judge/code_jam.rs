//! What the two Code Jam problems share: many cases in a file, and `Case #x:` before each answer.

use std::fmt::{self, Display};

use super::dialogue::Dialogue;
use super::fault::Stop;
use super::shrink::Shrinker;
use crate::dice::Dice;
use crate::status::Result;
use crate::text::Reader;

/// All of a file's cases are held at once. This is forty times the contest's longest file.
pub const MAX_LINES: u64 = 4_000_000;

#[derive(Clone)]
pub struct CaseFile<C>(pub Vec<C>);

impl<C: Clone + Display> CaseFile<C> {
    pub fn generate(count: u32, dice: &mut Dice, mut case: impl FnMut(&mut Dice) -> C) -> Self {
        Self((0..count).map(|_| case(dice)).collect())
    }

    /// Reads the whole input.
    pub fn read(input: &mut Reader, case: fn(&mut Reader) -> Result<C>) -> Result<Self> {
        let mut cases = Vec::new();
        for _ in 0..input.case_count()? {
            if input.next_place().line > MAX_LINES {
                let message = format_args!(
                    "expected every case to begin within {MAX_LINES} lines, found more cases; \
                     split the file"
                );
                return Err(input.error_at(input.next_place(), message));
            }
            cases.push(case(input)?);
        }
        input.finish().map(|()| Self(cases))
    }

    /// Lets `answer` rule on what follows each `Case #x:`, to the end of its line.
    pub fn referee(
        &self,
        solver: &mut Dialogue,
        mut answer: impl FnMut(u64, &C, &mut Dialogue) -> Result<(), Stop>,
    ) -> Result<u64, Stop> {
        for (number, case) in (1..).zip(&self.0) {
            solver.expect(&format!("Case #{number}:"))?;
            answer(number, case, solver)?;
        }
        solver.close().map(|()| self.0.len() as u64)
    }

    /// Keeps the fewest and shortest cases that fail, and shrinks each with `round`.
    pub fn shrink(shrinker: &mut Shrinker<Self>, round: fn(&mut Shrinker<C>)) {
        shrinker.attempt(|file| file.0.sort_by_cached_key(|case| case.to_string().len()));
        shrinker.remove(|file| &mut file.0);
        for index in 0..shrinker.best().0.len() {
            shrinker.within(|file| &mut file.0[index], round);
        }
    }
}

impl<C: Display> Display for CaseFile<C> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.0.len())?;
        self.0.iter().try_for_each(|case| case.fmt(out))
    }
}
