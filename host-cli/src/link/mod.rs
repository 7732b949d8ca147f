//! The one way to the core: requests to an engine, here or behind `--port`.

mod memory;
mod options;

use std::fmt::Debug;
use std::sync::Arc;

use parlor_core::engine::{Engine, Fault, GameRequest, Reply, Request, Usage};

use crate::interrupt;
use crate::port::Device;
use crate::progress::Meter;
use crate::status::{Failure, Result};
use memory::Memory;
pub use options::{DEFAULT_BAUD, LinkOptions};

pub struct Link {
    /// Answers unless there is a device.
    engine: Box<Engine<Memory, Arc<[u8]>>>,
    device: Option<Device>,
    /// From `--memory`.
    memory: Option<u64>,
    shows_progress: bool,
}

impl Link {
    pub fn open(options: &LinkOptions) -> Result<Self> {
        let device =
            options.port.as_ref().map(|path| Device::open(path, options.baud)).transpose()?;
        Ok(Self { device, shows_progress: true, ..Self::local_in(options.memory) })
    }

    /// The core's own engine, with all the memory that it wants and no progress bars.
    pub fn local() -> Self {
        Self::local_in(None)
    }

    /// The same, in just this memory if one is given.
    pub fn local_in(memory: Option<u64>) -> Self {
        let engine = Box::new(Engine::new(Memory::default(), Arc::default()));
        Self { engine, device: None, memory, shows_progress: false }
    }

    /// Another local engine with the same limit on memory.
    pub fn local_twin(&self) -> Self {
        Self::local_in(self.memory)
    }

    /// Leaves the screen to someone else: no progress bars, and notes only at the end.
    pub fn hide_progress(&mut self) {
        self.shows_progress = false;
        if let Some(device) = &mut self.device {
            device.holds_notes = true;
        }
    }

    pub fn is_local(&self) -> bool {
        self.device.is_none()
    }

    /// Gives a local engine this flash from the next [`Self::begin`] on. A device has its own.
    pub fn offer_flash(&mut self, image: Arc<[u8]>) {
        *self.engine.refit().1 = image;
    }

    /// How many words a device has in its flash.
    pub fn flash_words(&self) -> Option<u32> {
        Some(self.device.as_ref()?.greeting().dictionary?.words)
    }

    /// The size of the last image offered to a local engine.
    pub fn offered_flash(&self) -> u64 {
        self.engine.flash().len() as u64
    }

    /// Tells a local engine that the next problems will read all over their memory.
    pub fn expect_scattered_reads(&mut self) {
        self.engine.refit().0.is_read_all_over = true;
    }

    /// Starts a problem that can use `wanted` bytes, and returns the bytes that it gets.
    ///
    /// `--memory` and a device's own size override the wish, in either direction.
    pub fn begin(&mut self, wanted: u64) -> Result<u64> {
        let memory_limit = self.memory.or(self.is_local().then_some(wanted));
        if self.is_local() {
            self.engine.refit().0.reserve(memory_limit.unwrap_or_default())?;
        }
        Ok(self.usage(&Request::Reset { memory_limit })?.available)
    }

    /// Says that no later request depends on those since [`Self::begin`], so a device that is
    /// reset need not be sent them again.
    pub fn forget_requests(&mut self) {
        if let Some(device) = &mut self.device {
            device.journal.forget_requests();
        }
    }

    /// Sends a request and waits for its reply, however many slices that takes.
    pub fn ask<R: GameRequest>(&mut self, request: R) -> Result<R::Reply> {
        let reply = match self.exchange(&request.into())? {
            Reply::Working(_) => self.finish_search()?,
            reply => reply,
        };
        match reply {
            Reply::Refused(Fault::OutOfMemory(lack)) => {
                Err(self.out_of_memory(lack.needed(), lack.available()))
            }
            Reply::Refused(fault) => Err(Failure::unable(format!("the core refused: {fault}"))),
            reply => R::reply(reply).ok_or_else(|| unexpected("the reply to another request")),
        }
    }

    /// Sends many requests and hands each reply to `accept`, with a progress bar on a slow line.
    pub fn upload<R: GameRequest>(
        &mut self,
        requests: impl IntoIterator<Item = R>,
        mut accept: impl FnMut(R::Reply) -> Result<()>,
    ) -> Result<()> {
        if self.is_local() {
            return requests.into_iter().try_for_each(|request| accept(self.ask(request)?));
        }
        let requests: Vec<R> = requests.into_iter().collect();
        let (mut meter, total) = (self.meter("uploading"), requests.len() as u64);
        (1..).zip(requests).try_for_each(|(done, request)| {
            meter.show(done, total);
            accept(self.ask(request)?)
        })
    }

    pub fn meter(&self, label: &'static str) -> Meter {
        Meter::new(label, self.shows_progress)
    }

    pub fn peak_memory(&mut self) -> Result<u64> {
        Ok(self.usage(&Request::Usage)?.peak)
    }

    /// The steps that searches have taken since the link was opened, unless a device was reset.
    pub fn steps(&mut self) -> Result<Option<u64>> {
        let reply = self.exchange(&Request::Steps)?;
        let Reply::Steps(steps) = reply else { return Err(unexpected(reply)) };
        Ok(self.device.as_ref().is_none_or(|device| !device.was_reset).then_some(steps))
    }

    /// The failure of a problem that does not fit, with what to do about it.
    pub fn out_of_memory(&self, needed: u64, available: u64) -> Failure {
        let remedy = if self.memory == Some(available) {
            format!("--memory gives {available}; raise it")
        } else if self.is_local() {
            format!("it gets {available} by default; give more with --memory")
        } else {
            format!("the device has {available}; drop --port or use a bigger device")
        };
        Failure::OutOfMemory { needed, remedy }
    }

    fn finish_search(&mut self) -> Result<Reply> {
        let (guard, mut meter) = (interrupt::Guard::new(), self.meter("searching"));
        let reply = loop {
            if let Err(interrupted) = guard.check() {
                // Ctrl-C is the news, even if the device has gone too.
                let _ = self.exchange(&Request::Reset { memory_limit: None });
                return Err(interrupted);
            }
            match self.exchange(&Request::Continue)? {
                Reply::Working(now) => meter.show(now.done().into(), now.total().into()),
                reply => break reply,
            }
        };
        guard.check().map(|()| reply)
    }

    fn usage(&mut self, request: &Request) -> Result<Usage> {
        match self.exchange(request)? {
            Reply::Usage(usage) => Ok(usage),
            reply => Err(unexpected(reply)),
        }
    }

    fn exchange(&mut self, request: &Request) -> Result<Reply> {
        match &mut self.device {
            None => Ok(self.engine.handle(request)),
            Some(device) => device.exchange(request),
        }
    }
}

/// For a reply that the rules cannot give, as a faulty device might send.
pub fn unexpected(reply: impl Debug) -> Failure {
    Failure::unable(format!("the core gave an unexpected reply: {reply:?}"))
}
