//! The processes below a keeper, as the system's table of processes shows them.

use std::collections::{HashMap, HashSet};
use std::io;
use std::time::Duration;

use rustix::process::Pid;
pub use table::{TICK, adopt_orphans};

use crate::system::Usage;

struct Process {
    id: Pid,
    parent: Option<Pid>,
    cpu: Duration,
    /// That of the children which it has waited for.
    children_cpu: Duration,
    resident_bytes: u64,
}

pub struct Family {
    keeper: Pid,
    /// Those known to be of no account, which need not be read again.
    strangers: HashSet<Pid>,
    /// The time that each member had used when it was last seen. The system forgets that of a
    /// child which nobody waits for, as when its parent ignores `SIGCHLD`.
    cpu: HashMap<Pid, Duration>,
}

impl Family {
    pub fn of(keeper: Pid) -> Self {
        Self { keeper, strangers: HashSet::new(), cpu: HashMap::new() }
    }

    /// The keeper's own, living or not yet reaped.
    pub fn children(&mut self) -> io::Result<Vec<Pid>> {
        let children = self.members()?.into_iter().filter(|it| it.parent == Some(self.keeper));
        Ok(children.map(|child| child.id).collect())
    }

    pub fn look(&mut self) -> io::Result<Usage> {
        let members = self.members()?;
        self.cpu.extend(members.iter().map(|member| (member.id, member.cpu)));
        // Each sum misses some children that have ended: the short-lived, or the forgotten.
        let seen: Duration = self.cpu.values().sum();
        let waited_for = members.iter().map(|member| member.cpu + member.children_cpu).sum();
        // The keeper too, for it may still be starting the solver.
        let ids: Vec<_> = members.iter().map(|member| member.id).chain([self.keeper]).collect();
        Ok(Usage {
            cpu: seen.max(waited_for),
            memory: members.iter().map(|member| member.resident_bytes).max().unwrap_or_default(),
            is_runnable: table::any_is_runnable(&ids)?,
        })
    }

    fn members(&mut self) -> io::Result<Vec<Process>> {
        let mut others = table::all_but(&mut self.strangers)?;
        let (mut members, mut parents) = (Vec::new(), vec![self.keeper]);
        while let Some(parent) = parents.pop() {
            for child in others.extract_if(.., |process| process.parent == Some(parent)) {
                parents.push(child.id);
                members.push(child);
            }
        }
        self.strangers.extend(others.iter().map(|process| process.id));
        Ok(members)
    }
}

#[cfg(target_os = "linux")]
mod table {
    use std::collections::HashSet;
    use std::time::Duration;
    use std::{fs, io};

    use rustix::param::{clock_ticks_per_second, page_size};
    use rustix::process::{Pid, getpid, set_child_subreaper};

    use super::Process;
    use crate::system::is_own_failure;

    /// The time between two looks at a solver.
    pub const TICK: Duration = Duration::from_millis(50);

    /// Makes this process the parent of each descendant whose own parent dies.
    pub fn adopt_orphans() {
        set_child_subreaper(Some(getpid())).ok();
    }

    /// It also forgets the strangers that have ended, as their numbers will be used again.
    pub(super) fn all_but(strangers: &mut HashSet<Pid>) -> io::Result<Vec<Process>> {
        let ids = ids_in("/proc")?;
        strangers.retain(|id| ids.contains(id));
        let read = |&id: &Pid| Ok(parse(id, &stat(&format!("/proc/{id}"))?));
        // Parents before children, lest a child that ends meanwhile be counted in both.
        let mut ids: Vec<_> = ids.difference(strangers).collect();
        ids.sort_by_key(|id| id.as_raw_pid());
        ids.into_iter().map(read).filter_map(Result::transpose).collect()
    }

    pub(super) fn any_is_runnable(processes: &[Pid]) -> io::Result<bool> {
        for process in processes {
            for thread in ids_in(&format!("/proc/{process}/task"))? {
                if stat(&format!("/proc/{process}/task/{thread}"))?.starts_with(" R") {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn parse(id: Pid, stat: &str) -> Option<Process> {
        // The numbers are those of the manual page proc_pid_stat(5).
        let field = |number: usize| stat.split_whitespace().nth(number - 3)?.parse::<u64>().ok();
        let time = |ticks| Duration::from_secs(ticks) / clock_ticks_per_second() as u32;
        Some(Process {
            id,
            parent: Pid::from_raw(field(4)? as i32),
            cpu: time(field(14)? + field(15)?),
            children_cpu: time(field(16)? + field(17)?),
            resident_bytes: field(24)? * page_size() as u64,
        })
    }

    /// What follows the name, which may hold any bytes, in `NUMBER (NAME) STATE PARENT ...`.
    fn stat(folder: &str) -> io::Result<String> {
        let line = empty_if_gone(fs::read(format!("{folder}/stat")))?;
        Ok(String::from_utf8_lossy(&line).rsplit(')').next().unwrap_or_default().into())
    }

    fn ids_in(folder: &str) -> io::Result<HashSet<Pid>> {
        let id = |entry: fs::DirEntry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?);
        empty_if_gone(fs::read_dir(folder).map(|all| all.flatten().filter_map(id).collect()))
    }

    fn empty_if_gone<T: Default>(read: io::Result<T>) -> io::Result<T> {
        read.or_else(|error| if is_own_failure(&error) { Err(error) } else { Ok(T::default()) })
    }
}

/// Without `/proc`, `ps` reads the table.
#[cfg(not(target_os = "linux"))]
mod table {
    use std::collections::HashSet;
    use std::io;
    use std::process::Command;
    use std::time::Duration;

    use rustix::process::Pid;

    use super::Process;

    /// The time between two looks at a solver, each of which starts two programs.
    pub const TICK: Duration = Duration::from_millis(500);

    /// Only Linux can. Elsewhere, the solver's process group is still ended with it.
    pub fn adopt_orphans() {}

    pub(super) fn all_but(_: &mut HashSet<Pid>) -> io::Result<Vec<Process>> {
        Ok(ps(&["-A", "-opid=", "-oppid=", "-orss=", "-otime="])?
            .lines()
            .filter_map(parse)
            .collect())
    }

    pub(super) fn any_is_runnable(processes: &[Pid]) -> io::Result<bool> {
        let ids: Vec<_> = processes.iter().map(Pid::to_string).collect();
        Ok(ps(&["-ostate=", "-p", &ids.join(",")])?.contains('R'))
    }

    fn parse(line: &str) -> Option<Process> {
        let mut fields = line.split_whitespace();
        let mut number = || fields.next()?.parse::<i32>().ok();
        let (id, parent, kibibytes) = (Pid::from_raw(number()?)?, number()?, number()?);
        let add =
            |sum: f64, part: &str| Some(60.0 * sum + part.replace(',', ".").parse::<f64>().ok()?);
        let cpu = Duration::from_secs_f64(fields.next()?.split(':').try_fold(0.0, add)?);
        let (parent, resident_bytes) = (Pid::from_raw(parent), 1024 * kibibytes as u64);
        Some(Process { id, parent, cpu, children_cpu: Duration::ZERO, resident_bytes })
    }

    fn ps(flags: &[&str]) -> io::Result<String> {
        let table = Command::new("/bin/ps").args(flags).output().map_err(io::Error::other)?;
        Ok(String::from_utf8_lossy(&table.stdout).into())
    }
}
