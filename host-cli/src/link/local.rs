//! The core's own engine, on memory that grows to suit each problem.

use std::sync::Arc;

use parlor_core::engine::{Engine, Reply, Request};

use super::memory::{Access, Memory};
use crate::status::Result;

pub struct Local {
    engine: Engine<Memory, Arc<[u8]>>,
    capacity: u64,
    flash: Arc<[u8]>,
    pub access: Access,
}

impl Local {
    pub fn new() -> Self {
        let engine = Engine::new(Memory::default(), Arc::default());
        Self { engine, capacity: 0, flash: Arc::default(), access: Access::Sparing }
    }

    pub fn set_flash(&mut self, flash: Arc<[u8]>) {
        self.flash = flash;
        self.restart(Memory::default(), 0);
    }

    pub fn holds(&self, bytes: u64) -> bool {
        bytes <= self.capacity
    }

    /// Starts afresh on at least `bytes` of memory.
    pub fn grow(&mut self, bytes: u64) -> Result<()> {
        /// Small cases of rising size then share their pages, which are dear to touch first.
        const LEAST: u64 = 1 << 20;
        let bytes = bytes.max(LEAST);
        // The old memory goes first, so that the two are never held together.
        self.restart(Memory::default(), 0);
        self.restart(Memory::new(bytes, self.access)?, bytes);
        Ok(())
    }

    fn restart(&mut self, memory: Memory, capacity: u64) {
        (self.engine, self.capacity) = (Engine::new(memory, Arc::clone(&self.flash)), capacity);
    }

    pub fn exchange(&mut self, request: &Request) -> Reply {
        self.engine.handle(request)
    }
}
