//! The engine of a device on a serial line.

mod session;
mod stream;

use std::fmt::Display;
use std::path::Path;

use parlor_core::engine::{Reply, Request};
use parlor_core::wire::{Greeting, Kind, VERSION};

use crate::status::{Failure, Result};
use crate::text::printable;
use session::Session;
use stream::Stream;

pub struct Device {
    session: Session,
    greeting: Greeting,
    port: String,
}

impl Device {
    /// Greets the device, which ends whatever an earlier host left unfinished.
    pub fn open(path: &Path, baud: u32) -> Result<Self> {
        let port = printable(&path.to_string_lossy());
        let stream = Stream::open(path, baud)
            .map_err(|error| failure(&port, format_args!("cannot open the port: {error}")))?;
        let mut session = Session::new(stream, baud);
        let greeting: Greeting =
            session.call(Kind::Hello, &()).map_err(|error| failure(&port, error))?;
        match greeting.version() {
            VERSION => Ok(Self { session, greeting, port }),
            other => Err(failure(
                &port,
                format_args!(
                    "the device speaks protocol version {other}, and this program version \
                     {VERSION}; update the older one"
                ),
            )),
        }
    }

    pub fn greeting(&self) -> &Greeting {
        &self.greeting
    }

    /// One request and its reply. The device runs it exactly once, or this fails.
    pub fn exchange(&mut self, request: &Request) -> Result<Reply> {
        self.session.call(Kind::Request, request).map_err(|error| failure(&self.port, error))
    }
}

fn failure(port: &str, cause: impl Display) -> Failure {
    Failure::unable(format_args!("{port}: {cause}"))
}
