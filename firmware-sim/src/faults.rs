//! What a bad cable does to the bytes that go one way along it.

use oorandom::Rand32;

use crate::options::LineOptions;

const LOG_LINE: &[u8] = b"[   12.345] INFO battery at 3.29 V\r\n";

pub struct Faults<'a> {
    chances: &'a LineOptions,
    random: Rand32,
}

impl<'a> Faults<'a> {
    /// Each `stream` draws its own faults from the one seed.
    pub fn new(chances: &'a LineOptions, stream: u64) -> Self {
        Self { chances, random: Rand32::new_inc(chances.seed, stream) }
    }

    /// What arrives when `bytes` are sent.
    pub fn apply(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut arrived = Vec::with_capacity(bytes.len());
        for &byte in bytes {
            if self.strikes(self.chances.noise) {
                arrived.extend(LOG_LINE);
            }
            if self.strikes(self.chances.drop) {
                continue;
            }
            let corrupt = self.strikes(self.chances.corrupt);
            arrived.push(if corrupt { byte ^ self.random.rand_range(1..256) as u8 } else { byte });
        }
        arrived
    }

    fn strikes(&mut self, chance: f32) -> bool {
        self.random.rand_float() < chance
    }
}
