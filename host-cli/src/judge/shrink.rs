//! Makes a failing input smaller for as long as it still fails.
//!
//! A game proposes edits. Each is made on a copy, which takes the input's place
//! if the test still fails on it. Every edit must make the input simpler in some
//! way that no other edit undoes, so that the rounds come to an end.

use std::cell::Cell;

/// A long list that resists this many cuts in a row is left, so that the other edits get their turn.
const MISSES_IN_A_LONG_LIST: u32 = 30;
const LONG_LIST: usize = 100;

/// The smallest failing input so far, and the test that tries others.
pub struct Shrinker<'t, T> {
    best: T,
    test: &'t mut dyn FnMut(&T) -> bool,
    given_up: &'t Cell<bool>,
    progressed: bool,
}

/// Repeats `round` until it finds nothing smaller that fails `test`, or the test has `given_up`.
pub fn shrink<T>(
    input: T,
    round: fn(&mut Shrinker<T>),
    given_up: &Cell<bool>,
    test: &mut dyn FnMut(&T) -> bool,
) {
    let mut shrinker = Shrinker { best: input, test, given_up, progressed: true };
    while std::mem::take(&mut shrinker.progressed) {
        round(&mut shrinker);
    }
}

impl<T: Clone> Shrinker<'_, T> {
    /// The smallest failing input so far.
    pub fn best(&self) -> &T {
        &self.best
    }

    /// Tries one edit, and tells whether it was kept. One that changes nothing never is.
    pub fn attempt(&mut self, edit: impl FnOnce(&mut T)) -> bool {
        if self.given_up.get() {
            return false;
        }
        let mut candidate = self.best.clone();
        edit(&mut candidate);
        let fails = (self.test)(&candidate);
        if fails {
            (self.best, self.progressed) = (candidate, true);
        }
        fails
    }

    /// Removes what it can from a list.
    pub fn remove<I>(&mut self, list: impl Fn(&mut T) -> &mut Vec<I>) {
        let len = list(&mut self.best).len();
        self.remove_with(len, |input, run| drop(list(input).drain(run)));
    }

    /// Removes what it can of `len` items: all, then halves, and so on down to single ones.
    ///
    /// Later items go first, so that the earlier keep their places.
    pub fn remove_with(&mut self, mut len: usize, remove: impl Fn(&mut T, std::ops::Range<usize>)) {
        let (mut run, mut misses) = (len, 0);
        while run > 0 && (len <= LONG_LIST || misses < MISSES_IN_A_LONG_LIST) {
            for start in (0..len).step_by(run).rev() {
                let end = len.min(start + run);
                if self.attempt(|input| remove(input, start..end)) {
                    (len, misses) = (len - (end - start), 0);
                } else {
                    misses += 1;
                }
            }
            run = if run == 1 { 0 } else { run.div_ceil(2).min(len) };
        }
    }

    /// Removes two items of a short list at once, if any two can go.
    pub fn remove_pairs<I>(&mut self, list: impl Fn(&mut T) -> &mut Vec<I>) {
        let len = list(&mut self.best).len();
        for pair in (0..len).flat_map(|later| (0..later).map(move |earlier| [later, earlier])) {
            if self.attempt(|input| drop(pair.map(|index| list(input).remove(index)))) {
                return;
            }
        }
    }

    /// Lowers a number from `value` towards `least`, by ever smaller steps.
    pub fn lower(&mut self, mut value: u32, least: u32, set: impl Fn(&mut T, u32)) {
        let mut step = value.saturating_sub(least);
        while step > 0 {
            if self.attempt(|input| set(input, value - step)) {
                value -= step;
            }
            step = (step / 2).min(value - least);
        }
    }

    /// Runs `round` on one part of the input, as if that were the whole.
    pub fn within<P: Clone>(
        &mut self,
        part: impl Fn(&mut T) -> &mut P,
        round: impl FnOnce(&mut Shrinker<P>),
    ) {
        let (best, given_up) = (part(&mut self.best).clone(), self.given_up);
        let mut test = |candidate: &P| self.attempt(|input| part(input).clone_from(candidate));
        round(&mut Shrinker { best, test: &mut test, given_up, progressed: false });
    }
}
