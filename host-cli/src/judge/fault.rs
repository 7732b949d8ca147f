//! What can be wrong with a solver's answer or its conduct.

use std::fmt::{self, Display};

use crate::status::Failure;

/// The verdicts other than `accepted`, those that say most about a solver's logic first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum FaultKind {
    WrongAnswer,
    IllegalMove,
    Malformed,
    Crash,
    Incomplete,
    MemoryLimit,
    TimeLimit,
    IdleLimit,
    /// It could not be built or started, or the judge had given up on it.
    NotRun,
}

impl FaultKind {
    /// Whether a smaller input is likely to show it too, and without a wait for each.
    pub fn can_be_shrunk(self) -> bool {
        self <= Self::Crash
    }

    pub fn takes_a_wait(self) -> bool {
        self >= Self::TimeLimit
    }
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub kind: FaultKind,
    /// One line, safe to print.
    pub reason: String,
    /// More lines on what the solver's answer comes to, or none.
    pub detail: String,
    /// Whether a right output would look like this if it were cut off there.
    pub may_be_a_cut: bool,
}

impl Fault {
    pub fn new(kind: FaultKind, reason: impl Display) -> Self {
        let may_be_a_cut = matches!(kind, FaultKind::Malformed | FaultKind::Incomplete);
        Self { kind, reason: reason.to_string(), detail: String::new(), may_be_a_cut }
    }

    /// For a wrong item that is, or is not, the beginning of the right one.
    pub fn cut_if(self, may_be_a_cut: bool) -> Self {
        Self { may_be_a_cut, ..self }
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", self.kind, self.reason)?;
        self.detail.lines().try_for_each(|line| write!(out, "\n{line}"))
    }
}

/// The score of an accepted output, or its fault.
pub type Ruling = Result<u64, Fault>;

/// Why a referee stopped before the end.
pub enum Stop {
    /// The solver is at fault.
    Fault(Fault),
    /// The judge could not go on.
    Failure(Failure),
}

impl Stop {
    /// Parts the solver's faults from the judge's own failures.
    pub fn into_ruling<T>(refereed: Result<T, Self>) -> Result<Result<T, Fault>, Failure> {
        match refereed {
            Ok(score) => Ok(Ok(score)),
            Err(Self::Fault(fault)) => Ok(Err(fault)),
            Err(Self::Failure(failure)) => Err(failure),
        }
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

/// The only text that the judge reads by then is the solver's, so bad input is a malformed output.
impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::BadInput(reason) => Fault::new(FaultKind::Malformed, reason).into(),
            failure => Self::Failure(failure),
        }
    }
}
