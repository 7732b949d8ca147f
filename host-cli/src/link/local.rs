//! The core's own engine, on memory that grows to suit each problem.

use std::sync::Arc;

use parlor_core::engine::{Engine, Reply, Request};

use crate::status::{Failure, Result};

pub struct Local {
    engine: Engine<Vec<u8>, Arc<[u8]>>,
    capacity: u64,
    flash: Arc<[u8]>,
}

impl Local {
    pub fn new() -> Self {
        Self { engine: Engine::new(Vec::new(), Arc::default()), capacity: 0, flash: Arc::default() }
    }

    pub fn set_flash(&mut self, flash: Arc<[u8]>) {
        *self = Self { engine: Engine::new(Vec::new(), Arc::clone(&flash)), capacity: 0, flash };
    }

    pub fn holds(&self, bytes: u64) -> bool {
        bytes <= self.capacity
    }

    /// Starts afresh on `bytes` of memory. Pages that the core never touches cost nothing.
    pub fn grow(&mut self, bytes: u64) -> Result<()> {
        // The old memory goes first, so that the two are never held together.
        self.set_flash(Arc::clone(&self.flash));
        let memory = usize::try_from(bytes)
            .ok()
            .and_then(|bytes| bytemuck::try_zeroed_vec(bytes).ok())
            .ok_or_else(|| {
                Failure::unable(format!("this machine cannot give {bytes} bytes; lower --memory"))
            })?;
        (self.engine, self.capacity) = (Engine::new(memory, Arc::clone(&self.flash)), bytes);
        Ok(())
    }

    pub fn exchange(&mut self, request: &Request) -> Reply {
        self.engine.handle(request)
    }
}
