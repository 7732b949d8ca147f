//! A board's firmware: its file, and a run of it under its emulator.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use parlor_core::boards::BOARDS;
use serde_json::{Value, json};

use super::Device;

/// The micro:bit v1.
pub const MICROBIT: &str = "microbit";
/// The Netduino Plus 2.
pub const NETDUINO: &str = "netduinoplus2";
/// The micro:bit v2.
pub const MICROBIT_V2: &str = "microbit-v2";
/// The Raspberry Pi Pico.
pub const PICO: &str = "pico";
/// The boards that QEMU emulates.
pub const QEMU_BOARDS: [&str; 2] = [MICROBIT, NETDUINO];

/// The boards to boot: the one in `PARLOR_BOARD`, or else all that need no Renode, which is large.
pub fn emulated() -> Vec<&'static str> {
    let mut names = BOARDS.iter().map(|board| board.name);
    match std::env::var("PARLOR_BOARD") {
        Ok(chosen) => vec![names.find(|&name| name == chosen).expect("a board")],
        Err(_) => names.filter(|&name| name != MICROBIT_V2).collect(),
    }
}

/// A script of `firmware-sim/boards`.
pub fn script(name: &str) -> Command {
    Command::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("../firmware-sim/boards").join(name))
}

fn stdout_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The linked firmware.
pub struct Elf(PathBuf);

impl Elf {
    /// Builds it with all the games.
    pub fn build(board: &str) -> Self {
        Self::build_with(board, &[])
    }

    /// Builds it with these flags of `build`.
    pub fn build_with(board: &str, flags: &[&str]) -> Self {
        Self(stdout_of(script("build").arg(board).args(flags)).trim_end().into())
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The bytes of its code and its initial data.
    pub fn flash(&self) -> u64 {
        let table = stdout_of(Command::new("size").arg(&self.0));
        let figures = table.lines().nth(1).unwrap().split_whitespace();
        figures.take(2).map(|figure| figure.parse::<u64>().unwrap()).sum()
    }

    /// The bytes of the symbols that have `part` in their names.
    pub fn flash_of(&self, part: &str) -> u64 {
        let table = stdout_of(Command::new("nm").args(["--size-sort", "--radix=d"]).arg(&self.0));
        let lines = table.lines().filter(|line| line.contains(part));
        lines.map(|line| line.split(' ').next().unwrap().parse::<u64>().unwrap()).sum()
    }

    /// Where a symbol is.
    pub fn address(&self, symbol: &str) -> u64 {
        let table = stdout_of(Command::new("nm").arg("--radix=d").arg(&self.0));
        let line = table.lines().find(|line| line.rsplit(' ').next() == Some(symbol)).unwrap();
        line.split(' ').next().unwrap().parse().unwrap()
    }

    /// The bytes between two symbols.
    pub fn span(&self, start: &str, end: &str) -> u64 {
        self.address(end) - self.address(start)
    }

    /// The bytes that its stack has.
    pub fn stack(&self) -> u64 {
        self.span("_stack_end", "_stack_start")
    }
}

/// Boots `board` with a dictionary image in its flash, or from a whole file of `image`'s.
pub fn boot(board: &str, image: &Path) -> Device {
    boot_with(board, image, &[], "")
}

/// As [`boot`], with flags of `emulate` and of QEMU.
pub fn boot_with(board: &str, image: &Path, flags: &[&str], qemu: &str) -> Device {
    Device::start(|socket| {
        let mut command = script("emulate");
        let monitor = socket.with_extension("qmp");
        let qemu =
            format!("-icount shift=0 -qmp unix:{},server=on,wait=off {qemu}", monitor.display());
        command.arg(board).arg(socket).arg(image).args(flags).env("QEMU_FLAGS", qemu);
        command
    })
}

/// The bytes of stack that it has used, and that it has.
pub fn stack(device: &Device) -> (u64, u64) {
    let line = device.info("peak stack");
    let (peak, size) = line.trim_end_matches(" bytes").split_once(" of ").unwrap();
    (peak.parse().unwrap(), size.parse().unwrap())
}

/// The instructions that a board under QEMU has run. It runs none while it waits for a byte.
pub fn instructions(device: &Device) -> u64 {
    ask_qemu(device, "query-replay", &json!({}))["icount"].as_u64().unwrap()
}

/// Starts a board that QEMU was told to keep stopped.
pub fn resume(device: &Device) {
    ask_qemu(device, "cont", &json!({}));
}

/// A copy of the flash or RAM of a board under QEMU.
pub fn read_memory(device: &Device, start: u64, size: u64) -> Vec<u8> {
    let file = Path::new(device.port()).with_extension("memory");
    ask_qemu(device, "memsave", &json!({ "val": start, "size": size, "filename": file }));
    std::fs::read(file).unwrap()
}

/// Connects to a socket of QEMU's, which may not be listening yet.
pub fn connect(socket: &Path) -> UnixStream {
    let pause = Duration::from_millis(100);
    let attempt = |_| UnixStream::connect(socket).inspect_err(|_| sleep(pause)).ok();
    (0..600).find_map(attempt).expect("QEMU listens")
}

fn ask_qemu(device: &Device, command: &str, arguments: &Value) -> Value {
    let mut monitor = connect(&Path::new(device.port()).with_extension("qmp"));
    let request = json!({ "execute": command, "arguments": arguments, "id": "ours" });
    monitor.write_all(format!(r#"{{"execute":"qmp_capabilities"}} {request}"#).as_bytes()).unwrap();
    let mut lines = BufReader::new(monitor).lines().map(Result::unwrap);
    let answer: Value = lines.find(|line| line.contains("ours")).unwrap().parse().unwrap();
    answer.get("return").unwrap_or_else(|| panic!("{answer}")).clone()
}
