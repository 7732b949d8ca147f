//! The engine of a device on a serial line.

use std::path::Path;

use parlor_core::engine::{Reply, Request};

use crate::status::{Failure, Result};

pub struct Device {}

impl Device {
    pub fn open(_path: &Path, _baud: u32) -> Result<Self> {
        Err(Failure::unable("--port is not built yet"))
    }

    /// One request and its reply. Every game begins with [`Request::Reset`].
    pub fn exchange(&mut self, _request: &Request) -> Result<Reply> {
        Err(Failure::unable("--port is not built yet"))
    }
}
