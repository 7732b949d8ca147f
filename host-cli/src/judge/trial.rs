//! A solver's run on one input, or its runs on each secret, and the verdict.

use std::cell::RefCell;
use std::ffi::OsString;
use std::ops::AddAssign;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use bytesize::ByteSize;

use super::Problem;
use super::bench::Bench;
use super::dialogue::{Dialogue, Live};
use super::entrant::{Entrant, Given, language};
use super::fault::{Fault, FaultKind, Ruling, Stop};
use super::process::{Limits, NamedFiles, Solver};
use crate::status::Result;
use crate::system::{Ending, Exit};
use crate::text::{counted, printable};

/// How long a solver that has failed may take to show that it crashed, or that it reads.
const LAST_BREATH: Duration = Duration::from_secs(1);

/// How much of a solver's output, or of its standard error, a report may show.
pub const EXCERPT: usize = 2048;

#[derive(Clone)]
pub struct Outcome {
    pub ruling: Ruling,
    pub ending: Ending,
    /// The beginning of what it printed.
    pub output: Vec<u8>,
    pub tally: Tally,
    /// It failed without reading its input, which is therefore no counter-example.
    pub ignored_input: bool,
    /// With every secret played, the number of the one that this tells of.
    pub secret: Option<usize>,
}

impl Outcome {
    /// One game, lost without being played.
    pub fn not_run<G: Problem>(input: &G::Input, reason: &str) -> Self {
        Self {
            ruling: Err(Fault::new(FaultKind::NotRun, reason)),
            ending: Ending::default(),
            output: Vec::new(),
            tally: Tally::of_game::<G>(input, None),
            ignored_input: false,
            secret: None,
        }
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.ruling.as_ref().err()
    }

    pub fn verdict(&self) -> String {
        self.fault().map_or("accepted".into(), |fault| fault.kind.to_string())
    }

    pub fn is(&self, kind: FaultKind) -> bool {
        self.fault().is_some_and(|fault| fault.kind == kind)
    }
}

/// Games won and lost, for a mean that losing cannot improve.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub games: u64,
    pub lost: u64,
    /// The scores of the games won, and a [`Problem::forfeit`] for each other.
    pub total: u64,
}

impl Tally {
    fn of_game<G: Problem>(input: &G::Input, score: Option<u64>) -> Self {
        let total = score.unwrap_or_else(|| G::forfeit(input));
        Self { games: 1, lost: score.is_none().into(), total }
    }

    pub fn mean(self) -> f64 {
        self.total as f64 / self.games as f64
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.lost += other.lost;
        self.total += other.total;
    }
}

impl<G: Problem> Bench<'_, G> {
    /// Judges the solver on one case.
    pub(super) fn judge(
        &self,
        entrant: &Entrant,
        input: &G::Input,
        record: &mut G::Record,
    ) -> Result<Outcome> {
        let mut play = |input: &G::Input| self.play(entrant, input, self.limits(input), record);
        let Some(with_secret) = G::WITH_SECRET.filter(|_| self.args.every_secret) else {
            return play(input);
        };
        // The case is told by its worst game: the first that was lost, or else the longest.
        let badness = |game: &Outcome| *game.ruling.as_ref().unwrap_or(&u64::MAX);
        let mut games = (0..).map_while(|secret| Some((secret, with_secret(input, secret)?)));
        let (mut worst, mut tally) = (None::<Outcome>, Tally::default());
        let (mut cpu, mut memory) = (Duration::ZERO, 0);
        for (secret, input) in games.by_ref() {
            let game = Outcome { secret: Some(secret), ..play(&input)? };
            let was_slow = game.fault().is_some_and(|fault| fault.kind.takes_a_wait());
            tally += game.tally;
            (cpu, memory) = (cpu.max(game.ending.cpu), memory.max(game.ending.memory));
            if worst.as_ref().is_none_or(|worst| badness(&game) > badness(worst)) {
                worst = Some(game);
            }
            if was_slow {
                break;
            }
        }
        games.for_each(|(_, unplayed)| tally += Tally::of_game::<G>(&unplayed, None));

        let mut worst = worst.expect("a list has a word");
        (worst.tally, worst.ending.cpu, worst.ending.memory) = (tally, cpu, memory);
        if !worst.is(FaultKind::NotRun)
            && let Err(Fault { reason, .. }) = &mut worst.ruling
        {
            *reason = format!("{} of {} lost; {reason}", tally.lost, counted(tally.games, "game"));
        }
        Ok(worst)
    }

    /// Plays one game, in a folder of its own.
    pub(super) fn play(
        &self,
        entrant: &Entrant,
        input: &G::Input,
        limits: Limits,
        record: &mut G::Record,
    ) -> Result<Outcome> {
        let played = match &entrant.program {
            Err(fault) => Err(fault.clone()),
            Ok(program) => self.workplaces.lend(&program.home, |folder| {
                Stop::into_ruling(self.question(&program.command, folder, input, limits, record))
            })?,
        };
        let mut outcome = played.unwrap_or_else(|it| Outcome::not_run::<G>(input, &it.reason));
        if let (Given::Class(_), Some(leetcode)) = (&entrant.given, G::LEETCODE)
            && outcome.is(FaultKind::Incomplete)
            && outcome.ending.exit == Exit::Success
            && let Err(fault) = &mut outcome.ruling
        {
            (fault.kind, fault.reason) = (FaultKind::WrongAnswer, leetcode.gave_up.into());
        }
        Ok(outcome)
    }

    /// Lets the referee question a new run of the solver. It stops at a fault only if there is no run.
    fn question(
        &self,
        command: &[OsString],
        folder: &Path,
        input: &G::Input,
        limits: Limits,
        record: &mut G::Record,
    ) -> Result<Outcome, Stop> {
        let (text, files) = ((!G::INTERACTIVE).then(|| input.to_string()), self.args.named_files());
        let solver = Solver::start(command, folder, limits, text.as_deref().zip(Some(files)))?;
        let bytes_kept = if self.keeps_transcripts { usize::MAX } else { EXCERPT };
        let live =
            Live { solver: Rc::new(RefCell::new(solver)), transcript: Rc::default(), bytes_kept };
        let ruling = Stop::into_ruling(G::referee(input, &mut Dialogue::live(&live), record))?;
        let output = live.transcript.take();

        let mut solver = live.solver.borrow_mut();
        // In a dialogue, a solver that has spoken may be stopped before its turn to read.
        let has_ignored =
            |solver: &Solver| solver.has_read_nothing() && (!G::INTERACTIVE || output.is_empty());
        let (mut ruling, mut ending) = conclude(&mut solver, limits, ruling, has_ignored)?;
        let ignored_input = ruling.is_err() && has_ignored(&solver);
        if let Err(fault) = &mut ruling {
            let is_silent = fault.kind == FaultKind::Incomplete && output.is_empty();
            let overflow = language::on_overflow(&ending.stderr, command)
                .filter(|_| fault.kind == FaultKind::Crash);
            if let Some(advice) = overflow.or_else(|| advice::<G>(files, ignored_input, is_silent))
            {
                fault.reason = format!("{}; {advice}", fault.reason);
            }
        }
        let cut = ending.stderr.ceil_char_boundary(ending.stderr.len().saturating_sub(EXCERPT));
        ending.stderr = ending.stderr[cut..].into();
        let tally = Tally::of_game::<G>(input, ruling.as_ref().ok().copied());
        Ok(Outcome { ruling, ending, output, tally, ignored_input, secret: None })
    }
}

/// Ends the solver, and sets its conduct beside the ruling on its output.
fn conclude(
    solver: &mut Solver,
    limits: Limits,
    ruling: Ruling,
    has_ignored: impl Fn(&Solver) -> bool,
) -> Result<(Ruling, Ending), Stop> {
    let grace = match &ruling {
        Ok(_) => Duration::MAX,
        Err(fault) if fault.may_be_a_cut && solver.output_ended() => LAST_BREATH,
        // The output alone convicts it, and nothing that it does later may hide that.
        Err(_) => {
            // It may have printed a prompt, and be about to read.
            solver.wait(LAST_BREATH, |solver| !has_ignored(solver));
            return Ok((ruling, solver.end()?));
        }
    };
    solver.wait(grace, |_| false);
    let ending = solver.end()?;
    let misconduct = misconduct(limits, &ending, solver.out_of_patience(), &ruling);
    Ok((misconduct.map_or(ruling, Err), ending))
}

/// What is wrong with the way a solver ran, given that its output was right as far as it went.
fn misconduct(
    limits: Limits,
    ending: &Ending,
    out_of_patience: bool,
    ruling: &Ruling,
) -> Option<Fault> {
    let (cpu, limit) = (ending.cpu.as_secs_f64(), limits.cpu.as_secs_f64());
    let (kind, reason) = match (&ending.exit, limits.memory.map(ByteSize::b)) {
        (_, Some(limit)) if ending.memory > limit.as_u64() => {
            let used = ByteSize::b(ending.memory);
            (FaultKind::MemoryLimit, format!("it used {used} of memory, and the limit is {limit}"))
        }
        (Exit::Failure(_), Some(limit)) if language::heap_ran_out(&ending.stderr) => {
            (FaultKind::MemoryLimit, format!("its heap ran out, and the limit is {limit}"))
        }
        _ if cpu > limit => {
            (FaultKind::TimeLimit, format!("it used {cpu:.2} s of CPU, and the limit is {limit} s"))
        }
        _ if out_of_patience => {
            let waited = limits.patience().as_secs_f64();
            let hint = match ruling {
                Ok(_) => "it answered but did not exit",
                Err(_) => "it must read its input, end its lines and flush them",
            };
            (FaultKind::IdleLimit, format!("stopped after {waited} s of waiting: {hint}"))
        }
        (Exit::Success, _) => return None,
        (Exit::Failure(how), _) => (FaultKind::Crash, format!("it {how}")),
        (Exit::Stopped, _) => {
            (FaultKind::Incomplete, "it closed its output early and ran on".into())
        }
    };
    Some(Fault::new(kind, reason))
}

/// The end of a reason, for a solver that may expect to be run in another way.
fn advice<G: Problem>(
    files: NamedFiles<'_>,
    ignored_input: bool,
    is_silent: bool,
) -> Option<String> {
    let advice = match (ignored_input, files.input, files.output) {
        (true, ..) if G::LEETCODE.is_some() => {
            "it never read its input; give a LeetCode class with --leetcode FILE"
        }
        (true, ..) if G::INTERACTIVE => "it never read its input",
        (true, None, _) => {
            "it never read its input; if it opens files, name them with --input-file and \
             --output-file"
        }
        (true, Some(name), _) => &format!("it never read its input, {}", printable(name)),
        _ if G::INTERACTIVE || !is_silent => return None,
        (_, _, None) => "if it writes to a file, name that with --output-file",
        (_, _, Some(name)) => &format!("it wrote nothing to {}", printable(name)),
    };
    Some(advice.into())
}
