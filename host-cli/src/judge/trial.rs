//! One run of a solver on one input, and the verdict on it.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::dialogue::{Dialogue, Live};
use super::fault::{Fault, FaultKind, Ruling, Stop};
use super::process::{Ending, Exit, Program, Solver};
use crate::status::Result;

/// How long a solver whose output stops short may take to show that it crashed.
const LAST_BREATH: Duration = Duration::from_secs(1);

/// A solver that ran for this much of the wait was more likely short of a processor than stuck.
const BUSY_SHARE: f64 = 0.1;

/// How much of a solver's output a report may show.
pub const EXCERPT: usize = 2048;

pub struct Outcome {
    pub ruling: Ruling,
    pub ending: Ending,
    /// The beginning of what it printed.
    pub output: Vec<u8>,
}

/// Lets `referee` question a new run of the solver, and keeps `bytes_kept` of its output.
pub fn run(
    program: Program<'_>,
    bytes_kept: usize,
    referee: &mut dyn FnMut(&mut Dialogue) -> Result<u64, Stop>,
) -> Result<Outcome> {
    let live = Live {
        solver: Rc::new(RefCell::new(Solver::start(program)?)),
        transcript: Rc::default(),
        bytes_kept,
    };
    let ruling = Stop::into_ruling(referee(&mut Dialogue::live(&live)))?;
    let output = live.transcript.take();

    let mut solver = live.solver.borrow_mut();
    let grace = match &ruling {
        Ok(_) => Duration::MAX,
        Err(fault) if fault.may_be_a_cut && solver.output_ended() => LAST_BREATH,
        // The output alone convicts it, and nothing that it does later may hide that.
        Err(_) => return Ok(Outcome { ruling, ending: solver.finish(Duration::ZERO)?, output }),
    };
    let ending = solver.finish(grace)?;
    let misconduct = misconduct(program, &ending, solver.out_of_patience(), &ruling);
    Ok(Outcome { ruling: misconduct.map_or(ruling, Err), ending, output })
}

/// What is wrong with the way a solver ran, given that its output was right as far as it went.
fn misconduct(
    program: Program<'_>,
    ending: &Ending,
    out_of_patience: bool,
    ruling: &Ruling,
) -> Option<Fault> {
    let (cpu, limit) = (ending.cpu.as_secs_f64(), program.time_limit.as_secs_f64());
    let (kind, reason) = match ending.exit {
        _ if cpu > limit => {
            (FaultKind::TimeLimit, format!("it used {cpu:.2} s of CPU, and the limit is {limit} s"))
        }
        _ if out_of_patience => {
            let waited = program.patience().as_secs_f64();
            let hint = match ruling {
                Ok(_) => "it answered but did not exit",
                Err(_) if cpu > BUSY_SHARE * waited => "it was working; is the machine busy?",
                Err(_) => "does it read its input, end its lines and flush them?",
            };
            (FaultKind::IdleLimit, format!("stopped after {waited} s of waiting: {hint}"))
        }
        Exit::Status(0) => return None,
        Exit::Status(status) => (FaultKind::Crash, format!("it exited with status {status}")),
        Exit::Signal(signal) => {
            let name = signal_hook::low_level::signal_name(signal).unwrap_or("unnamed");
            (FaultKind::Crash, format!("it was killed by signal {signal} ({name})"))
        }
        Exit::Stopped => (FaultKind::Incomplete, "it closed its output early and ran on".into()),
    };
    Some(Fault::new(kind, reason))
}
