//! `parlor-pack ELF OUT DICTIONARY`, the last step of the `image` script.

mod flash;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use object::read::elf::{ElfFile32, ProgramHeader};
use object::{LittleEndian, Object, ObjectSymbol, elf};
use parlor_core::dictionary::Dictionary;

use flash::Flash;

type Elf<'f> = ElfFile32<'f, LittleEndian>;

const BAD_INPUT: u8 = 2;
const UNABLE: u8 = 3;

fn main() -> ExitCode {
    let paths: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let (error, status) = match pack(&paths) {
        Err(error) => (error, BAD_INPUT),
        Ok((out, bytes)) => match fs::write(out, bytes).with_context(|| name(out)) {
            Err(error) => (error, UNABLE),
            Ok(()) => return ExitCode::SUCCESS,
        },
    };
    eprintln!("error: {error:#}");
    status.into()
}

/// The file to write, and its bytes.
fn pack(paths: &[PathBuf]) -> Result<(&Path, Vec<u8>)> {
    let [elf, out, dictionary] = paths else { bail!("expected ELF OUT DICTIONARY") };
    let elf = fs::read(elf).with_context(|| name(elf))?;
    let elf = Elf::parse(&*elf)?;
    let mut flash = program(&elf)?;

    let start = address(&elf, "_dictionary_start")?;
    let room = address(&elf, "_dictionary_end")? - start;
    flash.write(start, &read_dictionary(dictionary, room)?);
    let is_uf2 = out.extension().is_some_and(|extension| extension == "uf2");
    Ok((out, if is_uf2 { flash.to_uf2() } else { flash.to_intel_hex()?.into_bytes() }))
}

fn program(elf: &Elf<'_>) -> Result<Flash> {
    let mut flash = Flash::default();
    for segment in elf.elf_program_headers() {
        if segment.p_type(LittleEndian) == elf::PT_LOAD {
            let bytes = segment.data(LittleEndian, elf.data()).ok();
            flash.write(segment.p_paddr(LittleEndian), bytes.context("the firmware is cut off")?);
        }
    }
    Ok(flash)
}

fn address(elf: &Elf<'_>, symbol: &str) -> Result<u32> {
    let found = elf.symbol_by_name(symbol).with_context(|| format!("no symbol {symbol}"))?;
    Ok(found.address().try_into()?)
}

fn read_dictionary(path: &Path, room: u32) -> Result<Vec<u8>> {
    let bytes = fs::read(path).with_context(|| name(path))?;
    let image = Dictionary::new(&bytes).with_context(|| name(path))?.image();
    let size = image.len();
    ensure!(
        size <= room as usize,
        "the dictionary takes {size} bytes, but this board has room for {room}; use fewer words"
    );
    Ok(image.to_vec())
}

fn name(path: &Path) -> String {
    path.to_string_lossy().escape_debug().to_string()
}
