//! Prints the frames that go one way along the line.

use std::fmt::Debug;
use std::io::{self, Write};

use parlor_core::engine::{Reply, Request};
use parlor_core::wire::{Decoder, Frame, Greeting, Header, Kind, Rejection};

pub struct Trace {
    sender: &'static str,
    /// Missing without `--trace`.
    decoder: Option<Decoder>,
}

impl Trace {
    pub fn new(sender: &'static str, is_on: bool) -> Self {
        Self { sender, decoder: is_on.then(Decoder::default) }
    }

    pub fn watch(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            let Some(frame) = self.decoder.as_mut().and_then(|it| it.push(byte)) else { continue };
            let text = frame.map_or_else(|_| "(damaged)".into(), describe);
            // The device goes on when nobody reads the trace.
            let _ = io::stderr().write_all(format!("{:6} {text}\n", self.sender).as_bytes());
        }
    }
}

fn describe(frame: Frame<'_>) -> String {
    let Header { kind, session, sequence } = frame.header;
    let message = match kind {
        Kind::Hello => "(no message)".into(),
        Kind::Request => shown(frame.message::<Request>()),
        Kind::Greeting => shown(frame.message::<Greeting>()),
        Kind::Reply => shown(frame.message::<Reply>()),
        Kind::Rejection => shown(frame.message::<Rejection>()),
    };
    format!("{session:08x} #{sequence} {kind:?}: {message}")
}

fn shown(message: Result<impl Debug, Rejection>) -> String {
    message.map_or_else(|why| format!("({why:?})"), |message| format!("{message:?}"))
}
