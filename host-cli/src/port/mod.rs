//! The engine of a device on a serial line.
//!
//! A device that is reset loses its game. The engine is deterministic, so sending the same
//! requests again brings the game back.

mod journal;
mod line;

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::Path;

use parlor_core::engine::{Reply, Request};
use parlor_core::wire::{Client, ClientError, Greeting, Rejection};

use crate::interrupt;
use crate::status::{Failure, Result, note};
use crate::text::shown;
use journal::{Journal, MAX_REQUESTS};
use line::Line;

/// The replays that one request may need before it is taken to be the cause of the resets.
const MAX_REPLAYS: u32 = 3;

/// Why a request got no reply.
#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("cannot open the port: {0}")]
    Open(io::Error),
    #[error("{0}{advice}", advice = advice(.0))]
    Client(#[from] ClientError<io::Error>),
    #[error("the device was reset {} times over the same request; check its power", MAX_REPLAYS + 1)]
    KeepsResetting,
    #[error(
        "the device was reset after more than the {MAX_REQUESTS} requests that can be replayed"
    )]
    TooLate,
    #[error("the device was reset, and now answers differently; run the command again")]
    Changed,
    #[error(transparent)]
    Interrupted(Failure),
}

fn advice(error: &ClientError<io::Error>) -> &'static str {
    match error {
        ClientError::Silent => "; check its power, its cable and --baud",
        ClientError::Garbled => "; check the cable, --baud and the device's firmware",
        ClientError::AbsentGame(_) => "; flash it again, with that game",
        ClientError::AbsentRequest { .. } | ClientError::Unintelligible => {
            "; flash it again, with the firmware of this release"
        }
        _ => "",
    }
}

pub struct Device {
    client: Client<Line>,
    port: String,
    pub journal: Journal,
    /// The replays since the last request was finished.
    replays: u32,
    pub was_reset: bool,
    /// Whether the note of a reset waits for the end, since the screen belongs to a game.
    pub holds_notes: bool,
}

impl Device {
    /// Greets the device, which ends whatever an earlier host left unfinished.
    pub fn open(path: &Path, baud: u32) -> Result<Self> {
        let port = shown(path);
        let session = RandomState::new().hash_one(()) as u32;
        let client = Line::open(path, baud)
            .map_err(Error::Open)
            .and_then(|line| Ok(Client::connect(line, baud, session)?))
            .map_err(|error| failure(&port, error))?;
        let journal = Journal::default();
        Ok(Self { client, port, journal, replays: 0, was_reset: false, holds_notes: false })
    }

    pub fn greeting(&self) -> &Greeting {
        self.client.greeting()
    }

    /// One request and its reply.
    pub fn exchange(&mut self, request: &Request) -> Result<Reply> {
        if matches!(request, Request::Reset { .. }) {
            self.journal.forget_requests();
        }
        if *request != Request::Continue {
            self.replays = 0;
        }
        let reply = self.exchange_through_resets(request);
        let reply = reply.map_err(|error| failure(&self.port, error))?;
        self.journal.record(request, &reply);
        Ok(reply)
    }

    fn exchange_through_resets(&mut self, request: &Request) -> Result<Reply, Error> {
        let mut outcome = self.client.exchange(request).map_err(Error::from);
        loop {
            match outcome {
                Err(Error::Client(ClientError::Rejected(Rejection::UnknownSession))) => {}
                // A reset takes a USB device's port away for a moment.
                Err(Error::Client(ClientError::Line(_)))
                    if self.replays < MAX_REPLAYS && self.client.line_mut().reopen() => {}
                outcome => return outcome,
            }
            if self.replays == MAX_REPLAYS {
                return Err(Error::KeepsResetting);
            }
            self.replays += 1;
            outcome = self.replay().and_then(|()| Ok(self.client.exchange(request)?));
        }
    }

    /// Brings the device back to where it was, and checks that it gives the same replies.
    fn replay(&mut self) -> Result<(), Error> {
        let resources = |it: &Greeting| (it.memory.available, it.dictionary);
        let before = resources(self.greeting());
        self.client.greet()?;
        if resources(self.greeting()) != before {
            return Err(Error::Changed);
        }
        let entries = self.journal.entries().ok_or(Error::TooLate)?;
        if !self.holds_notes {
            self.note_reset();
        }
        self.was_reset = true;

        let guard = interrupt::Guard::new();
        let mut exchange = |request: &Request| {
            guard.check().map_err(Error::Interrupted)?;
            self.client.exchange(request).map_err(Error::from)
        };
        exchange(&Request::Reset { memory_limit: self.journal.memory_limit })?;
        for (request, expected) in entries {
            let mut reply = exchange(request)?;
            // A search that was cut off starts again, and the caller sees it through.
            if matches!((expected, &reply), (Reply::Working(_), Reply::Working(_))) {
                break;
            }
            while matches!(reply, Reply::Working(_)) {
                reply = exchange(&Request::Continue)?;
            }
            if reply != *expected {
                return Err(Error::Changed);
            }
        }
        Ok(())
    }

    fn note_reset(&self) {
        note(format_args!("note: {}: the device was reset; replaying the session", self.port));
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        if self.holds_notes && self.was_reset {
            self.note_reset();
        }
    }
}

fn failure(port: &str, error: Error) -> Failure {
    match error {
        Error::Interrupted(failure) => failure,
        error => Failure::unable(format_args!("{port}: {error}")),
    }
}
