//! The local engine's memory. Pages that the core never touches cost nothing.

use memmap2::MmapMut;

use crate::status::{Failure, Result};

/// In less than this, huge pages would waste more than they save.
const LEAST_FOR_HUGE_PAGES: usize = 32 << 20;

/// How a problem uses its memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// It may touch little of it.
    Sparing,
    /// It reads all over it, so huge pages save time.
    Scattered,
}

#[derive(Default)]
pub struct Memory(Option<MmapMut>);

impl Memory {
    pub fn new(bytes: u64, access: Access) -> Result<Self> {
        let pages = usize::try_from(bytes).ok().and_then(|bytes| MmapMut::map_anon(bytes).ok());
        let pages = pages.ok_or_else(|| {
            Failure::unable(format!("this machine cannot give {bytes} bytes; lower --memory"))
        })?;
        if access == Access::Scattered && pages.len() >= LEAST_FOR_HUGE_PAGES {
            // Only a hint: without it the pages are of the usual size.
            #[cfg(target_os = "linux")]
            let _ = pages.advise(memmap2::Advice::HugePage);
        }
        Ok(Self(Some(pages)))
    }
}

impl AsMut<[u8]> for Memory {
    fn as_mut(&mut self) -> &mut [u8] {
        self.0.as_deref_mut().unwrap_or_default()
    }
}
