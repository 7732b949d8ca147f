//! Writes the fuzzers' first inputs into the folder that it is given, for `tests/fuzz/run`.

use std::path::PathBuf;
use std::{env, fs, io};

use parlor_tests::device::line::encode;
use parlor_tests::device::scripts::{self, SCRIPTS};

fn main() -> io::Result<()> {
    let usage = || io::Error::other("usage: fuzz-corpus FOLDER");
    let folder = PathBuf::from(env::args_os().nth(1).ok_or_else(usage)?);
    fs::write(folder.join("dictionary/image"), scripts::image())?;
    for (number, script) in SCRIPTS.iter().enumerate() {
        let mut input = vec![u8::MAX];
        for message in scripts::requests(script).iter().map(encode) {
            input.push(message.len() as u8);
            input.extend(message);
        }
        fs::write(folder.join(format!("device/script-{number}")), input)?;
    }
    Ok(())
}
