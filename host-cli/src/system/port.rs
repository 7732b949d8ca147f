//! What `--port` names.

use std::io::{self, ErrorKind, Read, Write};
use std::time::Duration;

use serialport::SerialPort;

/// A serial port or a socket.
pub trait Port: Read + Write + Send {
    /// Sets how long a read or a write may wait.
    fn limit_wait(&mut self, wait: Duration) -> io::Result<()>;
}

impl Port for Box<dyn SerialPort> {
    fn limit_wait(&mut self, wait: Duration) -> io::Result<()> {
        // Windows counts in whole milliseconds, and 0 has another meaning there.
        Ok(self.set_timeout(wait.max(Duration::from_millis(1)))?)
    }
}

pub(super) fn open_serial(name: &str, baud: u32) -> io::Result<Box<dyn Port>> {
    // Linux raises DTR by itself and Windows does not, and some bridges are silent without it.
    match serialport::new(name, baud).dtr_on_open(true).open() {
        Ok(port) => Ok(Box::new(port)),
        Err(error) if error.kind() == serialport::ErrorKind::NoDevice => {
            Err(io::Error::new(ErrorKind::ResourceBusy, "another program is using it"))
        }
        Err(error) => Err(error.into()),
    }
}
