//! Runs one job of `parlor solve` again and again, unseen, in different memories.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Read};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use bytesize::ByteSize;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::job::{Figure, Job, SearchOptions};
use crate::judge::code_jam::MAX_LINES;
use crate::link::Link;
use crate::status::{self, Failure, Result, Verdict};
use crate::text::{self, Reader};

/// The input is held for every run. This is room for the most lines that `parlor check` reads.
const MAX_MIB: u64 = 256;

/// A run that had enough memory.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Run {
    /// What it was given, or else what it used.
    pub memory: u64,
    /// The size of the dictionary image that it read in place.
    #[serde(skip)]
    pub flash: u64,
    pub steps: u64,
    pub result: Option<Figure>,
}

/// The run, or a size that the job is known to need.
pub type Outcome = std::result::Result<Run, u64>;

pub struct Rehearsals<'a> {
    solve: &'a dyn Fn(&mut Job<'_>) -> Result<Verdict>,
    name: String,
    tape: Tape,
    search: SearchOptions,
    /// By memory, and whether the run may have left out its search.
    outcomes: HashMap<(u64, bool), Outcome>,
    /// Drawn only on a terminal.
    pub progress: ProgressBar,
}

impl<'a> Rehearsals<'a> {
    pub fn new(
        solve: &'a dyn Fn(&mut Job<'_>) -> Result<Verdict>,
        input: Option<&Path>,
        search: SearchOptions,
    ) -> Result<Self> {
        let (name, source) = text::open(input)?;
        let tape = Tape { recording: Rc::new(RefCell::new((Some(source), Vec::new()))), at: 0 };
        let style = ProgressStyle::with_template("{spinner} {prefix} {msg} {elapsed}");
        let progress = ProgressBar::new_spinner().with_style(style.map_err(Failure::unable)?);
        let progress = progress.with_finish(ProgressFinish::AndClear);
        Ok(Self { solve, name, tape, search, outcomes: HashMap::new(), progress })
    }

    /// Whether the memory is enough. The run may have left out its search.
    pub fn size(&mut self, memory: u64) -> Result<Outcome> {
        self.outcomes.get(&(memory, false)).copied().map_or_else(|| self.once(memory, true), Ok)
    }

    pub fn run(&mut self, memory: u64) -> Result<Outcome> {
        self.once(memory, false)
    }

    pub fn run_unlimited(&mut self) -> Result<Run> {
        self.rehearse(None, false)
    }

    fn once(&mut self, memory: u64, is_sizing: bool) -> Result<Outcome> {
        if let Some(&known) = self.outcomes.get(&(memory, is_sizing)) {
            return Ok(known);
        }
        let outcome = match self.rehearse(Some(memory), is_sizing) {
            Err(Failure::OutOfMemory { needed, .. }) => Err(needed),
            run => Ok(run?),
        };
        // A figure shows that nothing was left out.
        let is_whole = !is_sizing || outcome.is_ok_and(|run| run.result.is_some());
        self.outcomes.insert((memory, !is_whole), outcome);
        // The first run has waited for the input, and has given any warning about it.
        status::mute_notes();
        self.progress.enable_steady_tick(Duration::from_millis(250));
        Ok(outcome)
    }

    fn rehearse(&mut self, memory: Option<u64>, is_sizing: bool) -> Result<Run> {
        if !self.outcomes.is_empty() {
            let size = memory.map_or("all the memory".into(), |it| ByteSize(it).to_string());
            self.progress.set_message(format!("trying {size}"));
        }
        let (input, out) = (Reader::new(&self.name, self.tape.clone()), &mut io::sink());
        let job = Job::new(input, Link::local_in(memory), out, self.search);
        let mut job = Job { is_rehearsal: true, is_sizing, ..job };
        (self.solve)(&mut job)?;
        Ok(Run {
            memory: memory.unwrap_or(job.link.peak_memory()?),
            flash: job.link.offered_flash(),
            steps: job.link.steps()?.unwrap_or_default(),
            result: job.result,
        })
    }
}

/// An input that each clone reads from its start. It is recorded on demand, since a job on a
/// word list reads none, and then all at once, so that an endless one is refused quickly.
#[derive(Clone)]
struct Tape {
    recording: Rc<RefCell<Recording>>,
    at: usize,
}

type Recording = (Option<Box<dyn Read>>, Vec<u8>);

impl Read for Tape {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (source, recorded) = &mut *self.recording.borrow_mut();
        if let Some(source) = source.take() {
            source.take(MAX_MIB << 20).read_to_end(recorded)?;
            let mut line_ends = recorded.iter().filter(|&&byte| byte == b'\n');
            if recorded.len() as u64 == MAX_MIB << 20 || line_ends.nth(MAX_LINES as usize).is_some()
            {
                let limit =
                    format!("expected at most {MAX_LINES} lines and {MAX_MIB} MiB, found more");
                return Err(io::Error::new(io::ErrorKind::FileTooLarge, limit));
            }
        }
        let len = (&recorded[self.at..]).read(buffer)?;
        self.at += len;
        Ok(len)
    }
}
