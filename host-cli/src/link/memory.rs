//! The local engine's memory, which grows to suit each problem. Untouched pages cost nothing.

use memmap2::MmapMut;

use crate::status::{Failure, Result};

/// Small cases of rising size share this much, since pages are dear to touch first.
const LEAST: u64 = 1 << 20;
/// In less than this, huge pages would waste more than they save.
const LEAST_FOR_HUGE_PAGES: u64 = 32 << 20;

#[derive(Default)]
pub struct Memory {
    pages: Option<MmapMut>,
    /// Whether problems read all over it, so that huge pages save time.
    pub is_read_all_over: bool,
}

impl Memory {
    /// Grows to `bytes`, if it has less. What it holds is then lost.
    pub fn reserve(&mut self, bytes: u64) -> Result<()> {
        if bytes <= self.as_mut().len() as u64 {
            return Ok(());
        }
        // The old pages go first, so that the two are never held together.
        self.pages = None;
        let size = usize::try_from(bytes.max(LEAST)).ok();
        let pages = size.and_then(|size| MmapMut::map_anon(size).ok()).ok_or_else(|| {
            Failure::unable(format!("this machine cannot give {bytes} bytes; lower --memory"))
        })?;
        if self.is_read_all_over && bytes >= LEAST_FOR_HUGE_PAGES {
            // Only a hint: without it the pages are of the usual size.
            #[cfg(target_os = "linux")]
            let _ = pages.advise(memmap2::Advice::HugePage);
        }
        self.pages = Some(pages);
        Ok(())
    }
}

impl AsMut<[u8]> for Memory {
    fn as_mut(&mut self) -> &mut [u8] {
        self.pages.as_deref_mut().unwrap_or_default()
    }
}
