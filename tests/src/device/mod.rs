//! A simulated or emulated device for a test to talk to.

#[cfg(unix)]
pub mod board;
pub mod disturb;
pub mod line;
pub mod scripts;
pub mod workloads;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::programs::{Run, parlor, simulator_path};

/// A device in a process of its own, which ends when this is dropped.
pub struct Device {
    process: Child,
    folder: TempDir,
    port: String,
}

impl Device {
    /// Starts `parlor-sim` with `flags`, such as `["--memory", "8KiB"]`.
    pub fn simulator(flags: &[&str]) -> Self {
        Self::start(|port| {
            let mut command = Command::new(simulator_path());
            command.arg("--pty").arg(port).args(flags);
            command
        })
    }

    /// Runs the command that `command_for` makes, and waits for it to create the given port.
    pub fn start(command_for: impl FnOnce(&Path) -> Command) -> Self {
        let folder = TempDir::new().expect("a scratch folder");
        let port = folder.path().join("port");
        let log = File::create(folder.path().join("log")).expect("a scratch file");
        let process = command_for(&port).stdin(Stdio::null()).stderr(log).spawn();
        let mut device = Self {
            process: process.expect("the device's program starts"),
            folder,
            port: port.to_str().expect("the path is text").into(),
        };
        while !port.exists() {
            let status = device.process.try_wait().expect("the process is ours");
            assert!(status.is_none(), "the device stopped: {}", device.log());
            thread::sleep(Duration::from_millis(2));
        }
        device
    }

    /// What to pass as `--port`.
    pub fn port(&self) -> &str {
        &self.port
    }

    /// Runs `parlor` with `arguments` and this device's `--port`.
    #[track_caller]
    pub fn parlor(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        parlor(&[arguments, &["--port", self.port()]].concat(), input)
    }

    /// The value on the line of `parlor device info` that has this label.
    #[track_caller]
    pub fn info(&self, label: &str) -> String {
        let info = self.parlor(&["device", "info"], "").success();
        let value = info.lines().find_map(|line| line.strip_prefix(label)?.strip_prefix(':'));
        value.expect("a line has the label").trim().into()
    }

    /// The number with which that value begins.
    #[track_caller]
    pub fn figure(&self, label: &str) -> u64 {
        self.info(label).split(' ').next().unwrap().parse().expect("the value is a number")
    }

    /// What it has printed on standard error.
    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).expect("the log is text")
    }

    /// Sends `signal`.
    #[cfg(unix)]
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.process), signal).expect("the process is ours");
    }

    /// Waits for its process to end.
    pub fn wait(&mut self) -> ExitStatus {
        self.process.wait().expect("the process is ours")
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
