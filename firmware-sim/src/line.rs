//! The line as the device sees it: slow, faulty and watched, as the options ask.

use std::collections::VecDeque;
use std::io;
use std::thread;
use std::time::Duration;

use crate::faults::Faults;
use crate::options::LineOptions;
use crate::pty::Pty;
use crate::trace::Trace;

/// What a boot ROM prints, first at the wrong baud rate.
const BOOT_NOISE: &[u8] = b"\x00\xfe\x8c\x00\xe2\x1c\xffrst:0x1 (POWERON_RESET), boot:0x13\r\n";

/// A start bit, eight data bits and a stop bit.
const BITS_A_BYTE: u32 = 10;

pub struct Line<'a> {
    pty: Pty,
    byte_time: Option<Duration>,
    /// The most bytes to carry at once: few on a slow line, so that a frame trickles in.
    burst: usize,
    host_faults: Faults<'a>,
    device_faults: Faults<'a>,
    host_trace: Trace,
    device_trace: Trace,
    /// Bytes that are still on the wire, as far as the device can tell.
    coming: VecDeque<u8>,
    /// Bytes that came while the device was busy.
    fifo: VecDeque<u8>,
    fifo_size: Option<usize>,
}

impl<'a> Line<'a> {
    pub fn new(pty: Pty, options: &'a LineOptions, fifo_size: Option<usize>) -> Self {
        Self {
            pty,
            byte_time: options.baud.map(|baud| Duration::from_secs(1) * BITS_A_BYTE / baud.get()),
            burst: if options.baud.is_some() { 16 } else { 256 },
            host_faults: Faults::new(options, 0),
            device_faults: Faults::new(options, 1),
            host_trace: Trace::new("host", options.trace),
            device_trace: Trace::new("device", options.trace),
            coming: VecDeque::new(),
            fifo: VecDeque::new(),
            fifo_size,
        }
    }

    /// Waits for the next byte, or for a signal to stop.
    pub fn receive(&mut self) -> io::Result<Option<u8>> {
        loop {
            if let Some(byte) = self.fifo.pop_front().or_else(|| self.coming.pop_front()) {
                self.host_trace.watch(&[byte]);
                return Ok(Some(byte));
            } else if !self.pty.wait()? {
                return Ok(None);
            }
            let sent = self.pty.take(self.burst)?;
            self.wait_for(sent.len());
            self.coming = self.host_faults.apply(&sent).into();
        }
    }

    /// Sends an answer, on which the device has been `busy` for so long.
    pub fn send(&mut self, answer: &[u8], busy: Duration) -> io::Result<()> {
        self.overrun(self.byte_time.map_or(0, |time| busy.div_duration_f32(time) as usize))?;
        for sent in answer.chunks(self.burst) {
            self.wait_for(sent.len());
            // Before the bytes go, since what the host sends in answer to them comes later.
            self.overrun(sent.len())?;
            let arrived = self.device_faults.apply(sent);
            self.device_trace.watch(&arrived);
            self.pty.send(&arrived)?;
        }
        Ok(())
    }

    /// Does to the line what a reset of the device does.
    pub fn reset(&mut self) -> io::Result<()> {
        self.coming.clear();
        self.send(BOOT_NOISE, Duration::ZERO)?;
        self.fifo.clear();
        Ok(())
    }

    fn wait_for(&self, bytes: usize) {
        thread::sleep(self.byte_time.unwrap_or_default() * bytes as u32);
    }

    /// Lets the time of `bytes` pass with the device deaf. What comes meanwhile fills the FIFO,
    /// and the rest is lost.
    fn overrun(&mut self, bytes: usize) -> io::Result<()> {
        let Some(fifo_size) = self.fifo_size else { return Ok(()) };
        let sent = self.pty.take(bytes.saturating_sub(self.coming.len()))?;
        self.coming.extend(self.host_faults.apply(&sent));
        self.fifo.extend(self.coming.drain(..bytes.min(self.coming.len())));
        self.fifo.truncate(fifo_size);
        Ok(())
    }
}
