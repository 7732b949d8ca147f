//! A serial port or a Unix socket, on which nothing waits for ever.

use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::FileTypeExt;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use serialport::{SerialPort, TTYPort};

/// For a connection or a write, which only a stuck far end holds up.
const STUCK: Duration = Duration::from_secs(2);

pub enum Stream {
    Serial(TTYPort),
    Socket(UnixStream),
}

impl Stream {
    pub fn open(path: &Path, baud: u32) -> io::Result<Self> {
        let file_type = await_file(path)?.file_type();
        if file_type.is_socket() {
            connect(path).map(Self::Socket)
        } else if file_type.is_char_device() {
            Ok(Self::Serial(serialport::new(path.to_string_lossy(), baud).open_native()?))
        } else {
            Err(io::Error::other("it is not a serial port, a pseudo-terminal or a socket"))
        }
    }

    pub fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Serial(port) => {
                port.set_timeout(STUCK)?;
                port.write_all(bytes)
            }
            Self::Socket(socket) => socket.write_all(bytes),
        }
    }

    /// The bytes that come first, or none if `wait` passes or a signal comes.
    pub fn receive<'b>(&mut self, buffer: &'b mut [u8], wait: Duration) -> io::Result<&'b [u8]> {
        let count = match self {
            Self::Serial(port) => {
                port.set_timeout(wait)?;
                port.read(buffer)
            }
            Self::Socket(socket) => {
                socket.set_read_timeout(Some(wait))?;
                socket.read(buffer)
            }
        };
        match count {
            Ok(0) => Err(io::Error::other("the far end closed it")),
            Ok(count) => Ok(&buffer[..count]),
            Err(error) => match error.kind() {
                ErrorKind::TimedOut | ErrorKind::WouldBlock | ErrorKind::Interrupted => Ok(&[]),
                _ => Err(error),
            },
        }
    }
}

/// Gives the port a second to appear, as one of USB or of a simulator just started needs.
fn await_file(path: &Path) -> io::Result<fs::Metadata> {
    for _ in (0..100).take_while(|_| !path.exists()) {
        thread::sleep(Duration::from_millis(10));
    }
    fs::metadata(path)
}

// On a thread, because `connect` has no time-out and blocks while the listener's queue is full.
fn connect(path: &Path) -> io::Result<UnixStream> {
    let (path, (sender, receiver)) = (path.to_owned(), mpsc::channel());
    thread::Builder::new().spawn(move || sender.send(UnixStream::connect(path)))?;
    let socket = receiver.recv_timeout(STUCK).map_err(|_| ErrorKind::TimedOut)??;
    socket.set_write_timeout(Some(STUCK))?;
    Ok(socket)
}
