//! The line as the device sees it: slow, faulty and watched, as the options ask.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::num::NonZeroU64;
use std::thread;
use std::time::Duration;

use parlor_core::wire::MAX_PACKET;

use crate::faults::Faults;
use crate::options::LineOptions;
use crate::pty::Pty;
use crate::trace::Trace;

/// What a boot ROM prints, first at the wrong baud rate.
const BOOT_NOISE: &[u8] = b"\x00\xfe\x8c\x00\xe2\x1c\xffrst:0x1 (POWERON_RESET), boot:0x13\r\n";

/// A start bit, eight data bits and a stop bit.
const BITS_A_BYTE: u32 = 10;

/// Its input ends when the device is to reset, or the simulator to stop.
pub struct Line<'a> {
    pty: Pty,
    inbound: Direction<'a>,
    outbound: Direction<'a>,
    unread: VecDeque<u8>,
    frames_until_reset: Option<u64>,
}

impl<'a> Line<'a> {
    pub fn new(pty: Pty, options: &'a LineOptions) -> Self {
        Self {
            pty,
            inbound: Direction::new("host", 0, options),
            outbound: Direction::new("device", 1, options),
            unread: VecDeque::new(),
            frames_until_reset: options.reset_after.map(NonZeroU64::get),
        }
    }

    /// If the input ended for a reset, does what that does to the line and says so.
    pub fn finish_reset(&mut self) -> io::Result<bool> {
        let due = self.frames_until_reset.take_if(|frames| *frames == 0).is_some();
        if due {
            self.unread.clear();
            self.write_all(BOOT_NOISE)?;
        }
        Ok(due)
    }
}

impl Read for Line<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.frames_until_reset == Some(0) {
            return Ok(0);
        }
        while self.unread.is_empty() {
            let chunk = &mut [0; MAX_PACKET][..self.inbound.burst()];
            let Some(sent) = self.pty.receive(chunk)? else { return Ok(0) };
            self.unread = self.inbound.carry(sent).into();
        }
        self.unread.read(buffer)
    }
}

impl Write for Line<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let sent = &bytes[..bytes.len().min(self.outbound.burst())];
        self.pty.send(&self.outbound.carry(sent))?;
        Ok(sent.len())
    }

    /// The device flushes after each frame.
    fn flush(&mut self) -> io::Result<()> {
        self.frames_until_reset = self.frames_until_reset.map(|frames| frames.saturating_sub(1));
        Ok(())
    }
}

/// One of the line's two wires.
struct Direction<'a> {
    byte_time: Option<Duration>,
    faults: Faults<'a>,
    trace: Option<Trace>,
}

impl<'a> Direction<'a> {
    fn new(sender: &'static str, stream: u64, options: &'a LineOptions) -> Self {
        Self {
            byte_time: options.baud.map(|baud| Duration::from_secs(1) * BITS_A_BYTE / baud.get()),
            faults: Faults::new(options, stream),
            trace: options.trace.then(|| Trace::new(sender)),
        }
    }

    /// The most bytes to carry at once: few on a slow line, so that a frame trickles in.
    fn burst(&self) -> usize {
        if self.byte_time.is_some() { 16 } else { MAX_PACKET }
    }

    /// What arrives at the far end, when it does.
    fn carry(&mut self, sent: &[u8]) -> Vec<u8> {
        if let Some(byte_time) = self.byte_time {
            thread::sleep(byte_time * sent.len() as u32);
        }
        let arrived = self.faults.apply(sent);
        if let Some(trace) = &mut self.trace {
            trace.watch(&arrived);
        }
        arrived
    }
}
