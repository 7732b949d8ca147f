//! A solver and its descendants, in a job object that none of them can leave.

use std::collections::HashMap;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::Command;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject};
use win32job::{ExtendedLimitInfo, Job};
use winsafe::guard::CloseHandleGuard;
use winsafe::{HPROCESS, co};

use crate::system::{Exit, Usage};

/// The time between two looks at a solver.
pub const TICK: Duration = Duration::from_millis(50);

/// Windows does not say whether a thread is waiting for a processor. So a solver counts as
/// runnable while it gets one part in this many of the time,
const LEAST_SHARE: u32 = 30;
/// but never for longer without any than Windows lets a thread starve.
const LONGEST_STARVATION: Duration = Duration::from_secs(4);

type Process = CloseHandleGuard<HPROCESS>;

pub struct Family {
    /// Killing it ends them all, and waits for that.
    pub child: Box<dyn ChildWrapper>,
    /// When it is closed, as it is when the judge is killed, the system ends them all.
    job: Job,
    /// Those seen so far. An open handle keeps a process's number and figures after its end.
    members: HashMap<u32, Process>,
    cpu: Duration,
    /// How much longer it counts as runnable.
    credit: Duration,
}

impl Family {
    pub fn start(command: Command) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())
            .map_err(io::Error::other)?;
        // In a group of its own it gets no Ctrl-C, which is the judge's to handle.
        #[expect(clippy::default_trait_access, reason = "the type is not exported")]
        let mut flags = CreationFlags(Default::default());
        flags.0.0 = co::CREATE::NEW_PROCESS_GROUP.raw();
        // `JobObject` holds it suspended meanwhile, so it starts nothing outside the job.
        let child =
            CommandWrap::from(command).wrap(flags).wrap(JobObject).spawn_with(|command| {
                let mut child = command.spawn()?;
                job.assign_process(child.as_raw_handle() as isize)
                    .inspect_err(|_| drop(child.kill()))?;
                Ok(child)
            })?;
        let members = HashMap::from([(child.id(), open(child.id()).map_err(io::Error::other)?)]);
        Ok(Self { child, job, members, cpu: Duration::ZERO, credit: Duration::ZERO })
    }

    /// How the first process ends, if it does within `timeout`.
    pub fn exit_within(&self, timeout: Duration) -> Option<Exit> {
        let first = &self.members[&self.child.id()];
        let waited = first.WaitForSingleObject(Some(timeout.as_millis() as u32));
        let code =
            (waited == Ok(co::WAIT::OBJECT_0)).then(|| first.GetExitCodeProcess().ok())??;
        let exception = match code {
            0xC000_0005 => "access violation",
            0xC000_0094 => "division by zero",
            0xC000_00FD => "stack overflow",
            0xC000_0135 => "a DLL was not found",
            0xC000_0409 => "abort",
            0xC000_0000..0xF000_0000 => "unnamed",
            status => return Some(Exit::with_status(status as i32)),
        };
        Some(Exit::Failure(format!("was ended by exception {code:#X} ({exception})")))
    }

    pub fn look(&mut self) -> Usage {
        for id in self.job.query_process_id_list().into_iter().flatten().map(|id| id as u32) {
            if !self.members.contains_key(&id) {
                self.members.extend(open(id).map(|process| (id, process)));
            }
        }
        let counters = self.members.values().flat_map(|process| process.GetProcessMemoryInfo());
        let memory = counters.map(|it| it.PeakWorkingSetSize as u64).max().unwrap_or_default();

        // Only Wine keeps no such account.
        let totals = self.job.query_basic_and_io_accounting_info();
        let cpu = totals.map(|it| it.total_user_time + it.total_kernel_time).unwrap_or_default();
        let earned = LEAST_SHARE * cpu.saturating_sub(self.cpu);
        self.credit = (self.credit + earned).min(LONGEST_STARVATION).saturating_sub(TICK);
        self.cpu = cpu;
        Usage { cpu, memory, is_runnable: !self.credit.is_zero() }
    }
}

fn open(id: u32) -> winsafe::SysResult<Process> {
    let access = co::PROCESS::QUERY_INFORMATION | co::PROCESS::VM_READ | co::PROCESS::SYNCHRONIZE;
    HPROCESS::OpenProcess(access, false, id)
}
