//! What goes into a chip's flash, in the two formats that boards take.

use std::collections::BTreeMap;

use ihex::{Record, WriterError};
use uftwo::{Block, Flags, Uf2File};

const ERASED: u8 = 0xFF;

/// The RP2040's boot ROM misplaces its erases unless every sector is whole (erratum RP2040-E14).
const SECTOR: u32 = 4096;
/// It takes blocks of this size only.
const UF2_PAYLOAD: usize = 256;
const RP2040_FAMILY: u32 = 0xE48B_FF56;
const HEX_PAYLOAD: usize = 16;

/// The sectors that hold anything, by their addresses.
#[derive(Default)]
pub struct Flash(BTreeMap<u32, [u8; SECTOR as usize]>);

impl Flash {
    pub fn write(&mut self, start: u32, bytes: &[u8]) {
        for (&byte, address) in bytes.iter().zip(start..) {
            let offset = address % SECTOR;
            self.0.entry(address - offset).or_insert([ERASED; _])[offset as usize] = byte;
        }
    }

    pub fn to_uf2(&self) -> Vec<u8> {
        let total = self.pieces(UF2_PAYLOAD).count();
        let mut file = Uf2File::new();
        for (number, (address, bytes)) in self.pieces(UF2_PAYLOAD).enumerate() {
            let mut block = Block::new(number, total, bytes, address as usize);
            block.flags = Flags::FamilyId;
            block.board_family_id_or_file_size = RP2040_FAMILY;
            file.push_block(block);
        }
        file.to_bytes()
    }

    pub fn to_intel_hex(&self) -> Result<String, WriterError> {
        let mut records = Vec::new();
        for (address, bytes) in self.pieces(HEX_PAYLOAD) {
            let [upper, offset] = [address >> 16, address].map(|bits| (bits & 0xFFFF) as u16);
            if address.is_multiple_of(SECTOR) {
                records.push(Record::ExtendedLinearAddress(upper));
            }
            records.push(Record::Data { offset, value: bytes.to_vec() });
        }
        records.push(Record::EndOfFile);
        ihex::create_object_file_representation(&records)
    }

    /// All the bytes in order, `size` at a time, each with its address.
    fn pieces(&self, size: usize) -> impl Iterator<Item = (u32, &[u8])> {
        self.0
            .iter()
            .flat_map(move |(&start, bytes)| (start..).step_by(size).zip(bytes.chunks(size)))
    }
}
