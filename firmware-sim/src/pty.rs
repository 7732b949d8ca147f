//! The pseudo-terminal, and the link by which hosts find it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::retry_on_intr;
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, OptionalActions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

/// The longest wait between two looks at the stop flag.
const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 100_000_000 };

pub struct Pty {
    device_end: File,
    /// Held open, so that the terminal stays up and raw between hosts.
    host_end: OwnedFd,
    path: PathBuf,
    link: PathBuf,
    stop: Arc<AtomicBool>,
}

impl Pty {
    pub fn open(link: &Path) -> io::Result<Self> {
        let stop = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            signal_hook::flag::register(signal, Arc::clone(&stop))?;
        }

        let device_end = File::from(pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?);
        pty::grantpt(&device_end)?;
        pty::unlockpt(&device_end)?;
        rustix::io::ioctl_fionbio(&device_end, true)?;
        let path = PathBuf::from(OsString::from_vec(pty::ptsname(&device_end, [])?.into_bytes()));

        let host_end = rustix::fs::open(&path, OFlags::RDWR | OFlags::NOCTTY, Mode::empty())?;
        let mut settings = termios::tcgetattr(&host_end)?;
        settings.make_raw();
        termios::tcsetattr(&host_end, OptionalActions::Now, &settings)?;

        if is_abandoned(link, &path) {
            fs::remove_file(link)?;
        }
        std::os::unix::fs::symlink(&path, link)?;
        Ok(Self { device_end, host_end, path, link: link.to_owned(), stop })
    }

    /// Waits a while for bytes from a host. False once a signal has said to stop.
    pub fn wait(&self) -> io::Result<bool> {
        // A user's client that is killed may leave the terminal exclusive, and shut out the next.
        termios::ioctl_tiocnxcl(&self.host_end)?;
        retry_on_intr(|| poll(&mut [PollFd::new(&self.device_end, PollFlags::IN)], Some(&TICK)))?;
        Ok(!self.stop.load(Ordering::Relaxed))
    }

    /// Up to `most` of the bytes from a host that are waiting already.
    pub fn take(&self, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        unless_busy((&self.device_end).take(most as u64).read_to_end(&mut bytes))?;
        Ok(bytes)
    }

    /// Like a UART, loses what a host leaves unread for too long.
    pub fn send(&self, bytes: &[u8]) -> io::Result<()> {
        unless_busy((&self.device_end).write(bytes))
    }
}

fn unless_busy(result: io::Result<usize>) -> io::Result<()> {
    result.err().filter(|error| error.kind() != ErrorKind::WouldBlock).map_or(Ok(()), Err)
}

impl Drop for Pty {
    fn drop(&mut self) {
        if fs::read_link(&self.link).is_ok_and(|target| target == self.path) {
            let _ = fs::remove_file(&self.link);
        }
    }
}

/// Whether `link` is what a killed simulator left: it leads to a pseudo-terminal that is gone,
/// or whose number has since been given out again, perhaps as `ours`.
fn is_abandoned(link: &Path, ours: &Path) -> bool {
    let made = |file: fs::Metadata| (file.ctime(), file.ctime_nsec());
    let (Ok(terminal), Ok(link)) = (fs::read_link(link), fs::symlink_metadata(link)) else {
        return false;
    };
    let is_alive = fs::metadata(&terminal).is_ok_and(|terminal| made(terminal) <= made(link));
    terminal == ours || (unnumbered(&terminal) == unnumbered(ours) && !is_alive)
}

/// The part of their path that all pseudo-terminals share.
fn unnumbered(path: &Path) -> String {
    path.to_string_lossy().trim_end_matches(|symbol: char| symbol.is_ascii_digit()).into()
}
