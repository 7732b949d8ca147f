//! Makes a failing input smaller for as long as it still fails.
//!
//! A game proposes edits. Each is made on a copy, which takes the input's place
//! if the test still fails on it. Every edit must make the input simpler in some
//! way that no other edit undoes, so that the rounds come to an end.

/// A long list that resists this many cuts in a row is left, so that the other edits get their turn.
const MISSES_IN_A_LONG_LIST: u32 = 30;
const LONG_LIST: usize = 100;

/// What became of a candidate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trial {
    /// It shows the same fault.
    Fails,
    /// It does not, or it is no valid input.
    Useless,
    /// There is no time for this one or any other.
    GiveUp,
}

/// The smallest failing input so far, and the test that tries others.
pub struct Shrinker<'t, T> {
    best: T,
    test: &'t mut dyn FnMut(&T) -> Trial,
    progressed: bool,
    given_up: bool,
}

/// Repeats `round` until it finds nothing smaller. False if `test` gave up first.
pub fn shrink<T: Clone>(
    input: T,
    round: impl Fn(&mut Shrinker<T>),
    test: &mut dyn FnMut(&T) -> Trial,
) -> bool {
    let mut shrinker = Shrinker { best: input, test, progressed: true, given_up: false };
    while std::mem::take(&mut shrinker.progressed) && !shrinker.given_up {
        round(&mut shrinker);
    }
    !shrinker.given_up
}

impl<T: Clone> Shrinker<'_, T> {
    /// The smallest failing input so far.
    pub fn best(&self) -> &T {
        &self.best
    }

    /// Tries one edit, and tells whether it was kept. One that changes nothing never is.
    pub fn attempt(&mut self, edit: impl FnOnce(&mut T)) -> bool {
        if self.given_up {
            return false;
        }
        let mut candidate = self.best.clone();
        edit(&mut candidate);
        let trial = (self.test)(&candidate);
        self.given_up = trial == Trial::GiveUp;
        if trial == Trial::Fails {
            (self.best, self.progressed) = (candidate, true);
        }
        trial == Trial::Fails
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
        while run > 0 && !self.given_up && (len <= LONG_LIST || misses < MISSES_IN_A_LONG_LIST) {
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
        let best = part(&mut self.best).clone();
        let given_up = self.given_up;
        let mut test = |candidate: &P| match (
            self.attempt(|input| part(input).clone_from(candidate)),
            self.given_up,
        ) {
            (true, _) => Trial::Fails,
            (false, false) => Trial::Useless,
            (false, true) => Trial::GiveUp,
        };
        round(&mut Shrinker { best, test: &mut test, progressed: false, given_up });
    }
}
