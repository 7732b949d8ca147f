//! Serial ports, pseudo-terminals and sockets.

use std::io::{self, ErrorKind};
use std::os::unix::fs::FileTypeExt;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use rustix::fs::{Mode, OFlags};

use crate::system::port::{Port, open_serial};

/// How the paths of pseudo-terminals begin, on Linux and on macOS.
const PSEUDO_TERMINALS: [&str; 2] = ["/dev/pts/", "/dev/ttys"];

impl Port for UnixStream {
    fn limit_wait(&mut self, wait: Duration) -> io::Result<()> {
        self.set_read_timeout(Some(wait))?;
        self.set_write_timeout(Some(wait))
    }
}

pub fn open_port(path: &Path, baud: u32) -> io::Result<Box<dyn Port>> {
    let file_type = fs::metadata(path)?.file_type();
    if file_type.is_socket() {
        Ok(Box::new(connect(path)?))
    } else if file_type.is_char_device() {
        let name = fs::canonicalize(path)?;
        let name = name.to_string_lossy();
        if is_pseudo_terminal(path) {
            open_pseudo_terminal(&name)
        } else {
            open_serial(&name, baud)
        }
    } else {
        Err(io::Error::other("it is not a serial port, a pseudo-terminal or a socket"))
    }
}

/// `serialport` locks a port and also marks it exclusive. A pseudo-terminal keeps that mark for as
/// long as its far end is open, so a job that was killed would shut out the next. The lock will do.
fn open_pseudo_terminal(name: &str) -> io::Result<Box<dyn Port>> {
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let terminal = rustix::fs::open(name, flags, Mode::empty())?;
    // It has no speed, and macOS refuses to give it one.
    let port = open_serial(name, 0);
    rustix::termios::ioctl_tiocnxcl(terminal)?;
    port
}

pub fn is_pseudo_terminal(path: &Path) -> bool {
    let name = fs::canonicalize(path).unwrap_or_default();
    PSEUDO_TERMINALS.iter().any(|start| name.to_string_lossy().starts_with(start))
}

// On a thread, because `connect` has no time-out and blocks while the listener's queue is full.
fn connect(path: &Path) -> io::Result<UnixStream> {
    let (path, (sender, receiver)) = (path.to_owned(), mpsc::channel());
    thread::Builder::new().spawn(move || sender.send(UnixStream::connect(path)))?;
    receiver.recv_timeout(Duration::from_secs(2)).map_err(|_| ErrorKind::TimedOut)?
}
