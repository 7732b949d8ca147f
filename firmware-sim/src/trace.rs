//! Prints the frames that go one way along the line.

use std::fmt::Debug;
use std::io::{self, Write};

use parlor_core::engine::{Reply, Request};
use parlor_core::wire::{Decoder, Frame, Greeting, Header, Kind, Received, Rejection};

pub struct Trace {
    sender: &'static str,
    decoder: Decoder,
}

impl Trace {
    pub fn new(sender: &'static str) -> Self {
        Self { sender, decoder: Decoder::new() }
    }

    pub fn watch(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            let text = match self.decoder.push(byte) {
                None => continue,
                Some(Received::Frame(frame)) => labelled(frame.header(), &message(frame)),
                Some(Received::TooLong(header)) => labelled(header, "(too long)"),
                Some(_) => "(damaged)".into(),
            };
            // The device goes on when nobody reads the trace.
            let _ = io::stderr().write_all(format!("{:6} {text}\n", self.sender).as_bytes());
        }
    }
}

fn labelled(Header { kind, session, sequence, .. }: Header, message: &str) -> String {
    format!("{session:08x} #{sequence} {kind:?}: {message}")
}

fn message(frame: Frame<'_>) -> String {
    match frame.header().kind {
        Kind::Request => shown(frame.message::<Request>()),
        Kind::Greeting => shown(frame.message::<Greeting>()),
        Kind::Reply => shown(frame.message::<Reply>()),
        Kind::Rejection => shown(frame.message::<Rejection>()),
        _ => "(no message)".into(),
    }
}

fn shown(message: Option<impl Debug>) -> String {
    message.map_or_else(|| "(malformed)".into(), |message| format!("{message:?}"))
}
