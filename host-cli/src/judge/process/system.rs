//! The parts of keeping a solver that only Linux offers.
//!
//! Elsewhere the solver's process group is still ended, and the limit on waiting still holds.

#[cfg(not(target_os = "linux"))]
pub use elsewhere::{adopt_orphans, children, limit};
#[cfg(target_os = "linux")]
pub use linux::{adopt_orphans, children, limit};

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::{Pid, Resource, Rlimit, getpid, prlimit, set_child_subreaper};

    /// Makes this process the parent of each descendant whose own parent dies.
    pub fn adopt_orphans() {
        set_child_subreaper(Some(getpid())).ok();
    }

    /// Has the system kill `process` after `cpu_seconds`, and write no core file if it crashes.
    pub fn limit(process: Pid, cpu_seconds: u64) {
        for (resource, most) in [(Resource::Cpu, cpu_seconds), (Resource::Core, 0)] {
            let limit = Rlimit { current: Some(most), maximum: Some(most) };
            prlimit(Some(process), resource, limit).ok();
        }
    }

    /// The children of this process, living or not yet reaped.
    pub fn children() -> Vec<Pid> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        entries
            .filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?))
            .filter(|&process| parent(process) == Some(getpid()))
            .collect()
    }

    fn parent(process: Pid) -> Option<Pid> {
        // The line is `NUMBER (NAME) STATE PARENT ...`, and a name may hold any bytes.
        let line = fs::read(format!("/proc/{}/stat", process.as_raw_pid())).ok()?;
        let after_name = line.rsplit(|&byte| byte == b')').next()?;
        Pid::from_raw(str::from_utf8(after_name).ok()?.split_whitespace().nth(1)?.parse().ok()?)
    }
}

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    use rustix::process::Pid;

    pub fn adopt_orphans() {}

    pub fn limit(_: Pid, _: u64) {}

    pub fn children() -> Vec<Pid> {
        Vec::new()
    }
}
