//! The real firmware, under emulators. `.ci/firmware` installs what these tests need and runs them.

#![cfg(unix)]

mod badge;
mod files;

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use parlor_core::boards::BOARDS;
use parlor_core::engine::{Reply, Request};
use parlor_tests::device::Device;
use parlor_tests::device::board::{self, Elf, MICROBIT, MICROBIT_V2, NETDUINO, PICO};
use parlor_tests::device::disturb::disturbed;
use parlor_tests::device::line::{Frame, HELLO, REQUEST};
use parlor_tests::device::scripts::{self, SCRIPTS, converse};
use parlor_tests::device::workloads::{self, Workload};
use parlor_tests::seeded;
use tempfile::NamedTempFile;

const KIB: u64 = 1024;
const SPARE_STACK: u64 = 512;

#[track_caller]
fn assert_stack_to_spare(name: &str, device: &Device) {
    let (peak, mut size) = board::stack(device);
    if name == NETDUINO {
        // The micro:bit v2 runs the same code on the same processor, and is not booted by default.
        size = size.min(Elf::build(MICROBIT_V2).stack());
    }
    assert!(peak + SPARE_STACK <= size, "{name} used {peak} of {size} bytes of stack");
}

#[test]
#[ignore = "needs emulators"]
fn every_board_keeps_its_budgets_and_has_no_allocator() {
    let flash = Elf::build(MICROBIT).flash();
    assert!(flash <= 160 * KIB, "{flash} bytes");
    for board in BOARDS {
        let elf = Elf::build(board.name);
        assert_eq!(elf.flash_of("rust_alloc"), 0, "{board:?}");
        let memory = elf.span("_games_start", "_games_end");
        let dictionary = elf.span("_dictionary_start", "_dictionary_end");
        assert!(memory >= 8 * KIB, "{board:?}");
        assert_eq!([memory, dictionary], [board.memory as u64, board.dictionary as u64]);
    }
}

#[test]
#[ignore = "needs emulators"]
fn two_games_keep_their_budget_and_the_others_are_refused_by_name() {
    let [player, device] = ["play", "solve"].map(|job| {
        let flags = ["--games", "battleship,guess-word", "--only", job];
        let flash = Elf::build_with(MICROBIT, &flags).flash();
        println!("two games to {job}: {flash} bytes");
        assert!(flash <= 64 * KIB);
        board::boot_with(MICROBIT, &workloads::flash_image(&["a"]), &flags, "")
    });
    assert_eq!(player.info("games"), "guess-word, battleship");
    let battle = Workload::generated(&["battleship"], "tiny");
    battle.run(&["--port", player.port()]).fails(3, "flash it again");

    assert_eq!(device.info("games"), "guess-word, battleship");
    for workload in workloads::small() {
        match workload.arguments[0] {
            "guess-word" | "battleship" => workload.assert_same_on(&device),
            absent => workload.run(&["--port", device.port()]).fails(3, absent),
        }
    }
    assert_stack_to_spare(MICROBIT, &device);
}

#[test]
#[ignore = "needs emulators"]
fn every_board_solves_every_game_as_a_local_run_does() {
    let image = workloads::flash_image(&workloads::flash_words());
    for name in board::emulated() {
        let device = board::boot(name, &image);
        for workload in workloads::small() {
            workload.assert_same_on(&device);
        }
        assert_stack_to_spare(name, &device);
    }
}

#[test]
#[ignore = "needs emulators"]
fn the_largest_dictionary_of_the_contest_fits_the_netduino_and_the_pico_but_not_the_microbit() {
    let image = workloads::flash_image(&["a"]);
    let mut large = Workload::generated(&["killer-word"], "large");
    // One case, since the emulators are slow.
    let lines: Vec<_> = large.input.lines().skip(1).collect();
    let counts: usize = lines[0].split(' ').map(|count| count.parse::<usize>().unwrap()).sum();
    large.input = format!("1\n{}\n", lines[..=counts].join("\n"));
    for name in [NETDUINO, PICO] {
        let device = board::boot(name, &image);
        large.assert_same_on(&device);
        assert_stack_to_spare(name, &device);
    }

    let microbit = board::boot(MICROBIT, &image);
    large.run(&["--port", microbit.port()]).fails(3, "the device has");
    Workload::generated(&["killer-word"], "tiny").assert_same_on(&microbit);
}

/// A host for a line that loses nothing.
struct Host {
    line: BufReader<File>,
    sequence: u16,
}

impl Host {
    fn greet(device: &Device) -> Self {
        let line = match UnixStream::connect(device.port()) {
            Ok(socket) => {
                socket.set_read_timeout(Some(Duration::from_mins(1))).unwrap();
                OwnedFd::from(socket).into()
            }
            // Renode's port is a pseudo-terminal.
            Err(_) => File::options().read(true).write(true).open(device.port()).unwrap(),
        };
        let mut host = Self { line: BufReader::new(line), sequence: 0 };
        host.call(&Frame::new(HELLO, 0, 0, &()));
        host
    }

    fn ask(&mut self, request: &Request) -> Reply {
        self.sequence = self.sequence.wrapping_add(1);
        self.call(&Frame::new(REQUEST, 0, self.sequence, request)).message()
    }

    fn call(&mut self, frame: &Frame) -> Frame {
        self.line.get_mut().write_all(&frame.packet()).unwrap();
        let mut frames = (&mut self.line).split(0).filter_map(|bytes| Frame::read(&bytes.unwrap()));
        frames.find(|answer| answer.session == frame.session).expect("the board is alive")
    }
}

/// This reaches the requests of move-by-move play, and values at which a 32-bit `usize` wraps.
#[test]
#[ignore = "needs emulators"]
fn any_requests_get_the_replies_that_they_get_on_this_machine() {
    let image = NamedTempFile::new().unwrap();
    std::fs::write(&image, scripts::image()).unwrap();
    for name in board::emulated() {
        let device = board::boot(name, image.path());
        let mut engine = scripts::engine(device.figure("memory"));
        let mut host = Host::greet(&device);
        for round in 0..u128::from(seeded(12).cases) {
            for (script, number) in SCRIPTS.iter().zip(0..) {
                let seeds = (0..round.min(4)).map(|step| round << 16 | number << 8 | step);
                for request in disturbed(script, seeds) {
                    for (request, reply) in converse(&mut engine, &request, 5) {
                        assert_eq!(host.ask(&request), reply, "{name}, round {round}: {request:?}");
                    }
                }
            }
        }
        drop(host);
        assert_stack_to_spare(name, &device);
    }
}
