//! The regions of flash that `memory.x` sets aside: the words, and the saved game.

use core::convert::Infallible;
use core::ops::Range;
use core::{ptr, slice};

use embassy_futures::block_on;
use embedded_storage_async::nor_flash::{ErrorType, NorFlash, ReadNorFlash};
use nrf51_pac::NVMC;
use sequential_storage::cache::{Cache, Uncached};
use sequential_storage::queue::{QueueConfig, QueueStorage};

/// A save of classic Battleship or of Hangman takes no more.
const LONGEST_SAVE: usize = 256;

unsafe extern "C" {
    static _dictionary_start: u8;
    static _dictionary_end: u8;
    static _saves_start: u8;
    static _saves_end: u8;
}

/// The flash that may hold a dictionary image.
pub fn dictionary() -> &'static [u8] {
    let (start, end) = (&raw const _dictionary_start, &raw const _dictionary_end);
    // SAFETY: the region is readable, and nothing writes it while the program runs.
    unsafe { slice::from_raw_parts(start, end.addr() - start.addr()) }
}

/// Keeps the latest saves. The storage spreads the wear, and survives a power cut in mid-write.
///
/// The chip stands still while its flash is busy, so there is nothing to await. The calls are not
/// inlined, which keeps their large futures off the stack while a game thinks.
pub struct Saves {
    storage: QueueStorage<Flash, Cache<Uncached, Uncached, Uncached>>,
}

impl Saves {
    pub fn new(controller: NVMC) -> Self {
        let config = QueueConfig::new(saves());
        let storage = QueueStorage::new(Flash(controller), config, Cache::new_uncached());
        Self { storage }
    }

    /// The latest save, and zeros after it.
    #[inline(never)]
    pub fn load(&mut self) -> [u8; LONGEST_SAVE] {
        let (mut buffer, mut latest) = ([0; LONGEST_SAVE], [0; _]);
        if let Ok(mut saves) = block_on(self.storage.iter()) {
            while let Ok(Some(save)) = block_on(saves.next(&mut buffer)) {
                latest[..save.len()].copy_from_slice(&save);
            }
        }
        latest
    }

    /// Tells whether it is stored.
    #[inline(never)]
    pub fn store(&mut self, save: &[u8]) -> bool {
        (0..2).any(|attempt| {
            // After a failure: the pages may hold what another program left there.
            (attempt == 0 || block_on(self.storage.erase_all()).is_ok())
                && block_on(self.storage.push(save, true)).is_ok()
        })
    }
}

fn saves() -> Range<u32> {
    &raw const _saves_start as u32..&raw const _saves_end as u32
}

/// An offset is an address. The storage keeps to [`saves`], and to whole words and pages.
struct Flash(NVMC);

impl Flash {
    fn finish(&mut self) {
        while self.0.ready.read().ready().is_busy() {}
        self.0.config.write(|w| w.wen().ren());
    }
}

impl ErrorType for Flash {
    type Error = Infallible;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 1;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Infallible> {
        for (byte, address) in bytes.iter_mut().zip(offset..) {
            // SAFETY: all flash is readable.
            *byte = unsafe { ptr::read_volatile(address as *const u8) };
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        saves().end as usize
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = 4;
    const ERASE_SIZE: usize = 1024;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), Infallible> {
        for page in (from..to).step_by(Self::ERASE_SIZE) {
            self.0.config.write(|w| w.wen().een());
            // SAFETY: the page holds only saves, to which there is no reference.
            self.0.erasepage().write(|w| unsafe { w.bits(page) });
            self.finish();
        }
        Ok(())
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Infallible> {
        for (&word, address) in bytes.as_chunks().0.iter().zip((offset..).step_by(4)) {
            self.0.config.write(|w| w.wen().wen());
            // SAFETY: as for erasing, and the address is aligned.
            unsafe { ptr::write_volatile(address as *mut u32, u32::from_le_bytes(word)) };
            self.finish();
        }
        Ok(())
    }
}
