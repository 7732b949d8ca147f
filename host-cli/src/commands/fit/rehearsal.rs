//! Runs one job of `parlor solve` again and again, unseen, in different memories.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Read};
use std::path::Path;
use std::rc::Rc;

use bytesize::ByteSize;
use indicatif::ProgressBar;

use crate::job::{Figure, Job, Purpose, SearchOptions};
use crate::judge::code_jam::MAX_LINES;
use crate::link::Link;
use crate::progress;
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
    outcomes: HashMap<(Option<u64>, Purpose), Outcome>,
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
        let (outcomes, progress) = (HashMap::new(), ProgressBar::hidden());
        Ok(Self { solve, name, tape, search, outcomes, progress })
    }

    /// The job in this memory, or in all that it wants. No run is made twice.
    pub fn run(&mut self, memory: Option<u64>, purpose: Purpose) -> Result<Outcome> {
        let known = |purpose| self.outcomes.get(&(memory, purpose));
        if let Some(&outcome) = known(Purpose::Rehearsal).or(known(purpose)) {
            return Ok(outcome);
        }
        self.progress
            .set_message(memory.map_or("all the memory".into(), |it| ByteSize(it).to_string()));
        let outcome = match self.rehearse(memory, purpose) {
            Err(Failure::OutOfMemory { needed, .. }) if memory.is_some() => Err(needed),
            run => Ok(run?),
        };
        if self.outcomes.is_empty() {
            // The first run has waited for the input, and has given any warning about it.
            status::mute_notes();
            self.progress = progress::bar("trying", 0);
        }
        // A figure shows that nothing was left out.
        let is_whole = outcome.is_ok_and(|run| run.result.is_some());
        self.outcomes
            .insert((memory, if is_whole { Purpose::Rehearsal } else { purpose }), outcome);
        Ok(outcome)
    }

    fn rehearse(&self, memory: Option<u64>, purpose: Purpose) -> Result<Run> {
        let job = &mut Job {
            input: Reader::new(&self.name, self.tape.clone()),
            link: Link::local_in(memory),
            out: &mut io::sink(),
            search: self.search,
            explain: false,
            purpose,
            result: None,
        };
        (self.solve)(job)?;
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
