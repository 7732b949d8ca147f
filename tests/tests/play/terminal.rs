//! Runs `parlor play` on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use parlor_tests::programs::parlor_path;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_mins(2);
const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 10_000_000 };

const ENTER_SCREEN: &str = "\x1b[?1049h";
/// Leaves the alternate screen, and shows the cursor.
const RESTORE: &str = "\x1b[?1049l\x1b[?25h";

pub struct Terminal {
    program: Child,
    /// None once it has hung up.
    keyboard: Option<File>,
    device: File,
    output: Vec<u8>,
}

impl Terminal {
    /// Starts `parlor play`, with `NO_COLOR` set to `no_color`.
    pub fn start(arguments: &[&str], no_color: &str) -> Self {
        Self::run(&[&["play"], arguments].concat(), no_color)
    }

    /// The same for any command.
    pub fn run(arguments: &[&str], no_color: &str) -> Self {
        Self::of_size(arguments, no_color, (80, 23))
    }

    pub fn of_size(arguments: &[&str], no_color: &str, (ws_col, ws_row): (u16, u16)) -> Self {
        let mut command = Command::new(parlor_path());
        let keyboard = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        fcntl_setfd(&keyboard, FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&keyboard).unwrap();
        pty::unlockpt(&keyboard).unwrap();
        let path = pty::ptsname(&keyboard, []).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device = File::from(rustix::fs::open(path, flags, Mode::empty()).unwrap());
        let size = Winsize { ws_row, ws_col, ws_xpixel: 0, ws_ypixel: 0 };
        termios::tcsetwinsize(&device, size).unwrap();

        let end = || device.try_clone().unwrap();
        command.args(arguments).env("TERM", "xterm").env("NO_COLOR", no_color);
        let program = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
        Self { program, keyboard: Some(keyboard.into()), device, output: Vec::new() }
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.output).into()
    }

    /// Waits for a word. Only what changes is drawn, so a phrase may come in pieces.
    #[track_caller]
    pub fn wait_for(&mut self, word: &str) {
        self.read_from(0, word.as_bytes());
    }

    /// Waits for `end`, and gives the output from the byte `first` up to and with it.
    #[track_caller]
    pub fn read_from(&mut self, first: usize, end: &[u8]) -> &[u8] {
        let start = Instant::now();
        loop {
            if let Some(at) = self.output[first..].windows(end.len()).position(|it| it == end) {
                return &self.output[first..][..at + end.len()];
            }
            let is_running = self.program.try_wait().unwrap().is_none();
            let may_come = (self.read() || is_running) && start.elapsed() < PATIENCE;
            assert!(may_come, "no \"{}\" in {:?}", end.escape_ascii(), self.output());
        }
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.program), signal).unwrap();
    }

    pub fn hang_up(&mut self) {
        self.keyboard = None;
    }

    pub fn is_raw(&self) -> bool {
        let modes = termios::tcgetattr(&self.device).unwrap().local_modes;
        !modes.contains(LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG)
    }

    /// Waits for the program to end by itself.
    #[track_caller]
    pub fn status(&mut self) -> i32 {
        let start = Instant::now();
        loop {
            assert!(start.elapsed() < PATIENCE, "it goes on: {:?}", self.output());
            let status = self.program.try_wait().unwrap();
            if let (Some(status), false) = (status, self.read()) {
                return status.code().expect("no signal kills it");
            }
        }
    }

    /// Asserts the status and that the terminal is as it was. Returns what is printed after that.
    #[track_caller]
    pub fn ends_restored(&mut self, status: i32) -> String {
        assert_eq!(self.status(), status, "{:?}", self.output());
        assert!(!self.is_raw());
        let output = self.output();
        let (game, after) = output.split_once(RESTORE).expect("the screen is given back");
        assert!(game.contains(ENTER_SCREEN) && !after.contains('\x1b'), "{output:?}");
        after.into()
    }

    /// Waits a moment for output, and returns whether any came.
    fn read(&mut self) -> bool {
        let mut readable: Vec<_> =
            self.keyboard.iter().map(|it| PollFd::new(it, PollFlags::IN)).collect();
        if poll(&mut readable, Some(&TICK)).unwrap_or(0) == 0 {
            return false;
        }
        let mut buffer = [0; 4096];
        let count = self.keyboard.as_ref().unwrap().read(&mut buffer).unwrap();
        self.output.extend(&buffer[..count]);
        count > 0
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.program.kill();
        let _ = self.program.wait();
    }
}
