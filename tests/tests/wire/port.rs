//! What the host does with a device that misbehaves.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::UnixListener;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use parlor_core::engine::{Engine, Reply, Request, killer_word};
use parlor_core::wire::{Device, Rejection};
use parlor_tests::device::line::{Frame, GREETING, REJECTION, REPLY, REQUEST, answers};
use parlor_tests::dirty_memory;
use parlor_tests::programs::{Run, parlor};
use tempfile::TempDir;

const INFO: &[&str] = &["device", "info"];
const SOLVE: &[&str] = &["solve", "killer-word"];
const INPUT: &str = "1\n3 2\nbanana\ncaravan\npajamas\n\
    abcdefghijklmnopqrstuvwxyz\netaoisnhrdlcumwfgypbvkjxqz\n";
const ANSWER: &str = "Case #1: pajamas caravan\n";

type Mock = Device<Vec<u8>, Vec<u8>>;

fn boot(memory: u64, slice: u32) -> Mock {
    Device::new("mock", Engine::new(dirty_memory(memory), Vec::new()).with_slice(slice))
}

/// Runs `parlor` against a socket on which `serve` answers each frame. It hangs up when that
/// gives nothing, and takes so many `connections` in all.
fn run_against(
    arguments: &[&str],
    connections: usize,
    mut serve: impl FnMut(Frame) -> Option<Vec<u8>> + Send + 'static,
) -> Run {
    let folder = TempDir::new().unwrap();
    let socket = folder.path().join("badge");
    let listener = UnixListener::bind(&socket).unwrap();
    thread::spawn(move || {
        for stream in listener.incoming().take(connections).map(Result::unwrap) {
            let mut packets = BufReader::new(&stream).split(0).map_while(Result::ok);
            while let Some(frame) = packets.find_map(|stuffed| Frame::read(&stuffed)) {
                if serve(frame).is_none_or(|bytes| (&stream).write_all(&bytes).is_err()) {
                    break;
                }
            }
        }
    });
    parlor(&[arguments, &["--port", socket.to_str().unwrap()]].concat(), INPUT)
}

/// Runs `parlor` against a device whose answers go through `tamper`, with the frames that
/// they answer.
fn run(
    arguments: &[&str],
    mut tamper: impl FnMut(Frame, Frame) -> Option<Vec<u8>> + Send + 'static,
) -> Run {
    let mut device = boot(8192, 100_000);
    run_against(arguments, 1, move |frame| {
        let answer = answers(&mut device, &frame.packet()).remove(0);
        tamper(frame, answer)
    })
}

/// Solves on a device that searches in short slices. Before each request, `reset` may give a
/// freshly booted one.
fn solve_with_resets(mut reset: impl FnMut(&Frame) -> Option<Mock> + Send + 'static) -> Run {
    let mut device = boot(8192, 1);
    run_against(SOLVE, 1, move |frame| {
        if let Some(fresh) = (frame.kind == REQUEST).then(|| reset(&frame)).flatten() {
            device = fresh;
        }
        Some(answers(&mut device, &frame.packet())[0].packet())
    })
}

// One test, so that the three wait out their time together.
#[test]
fn a_device_that_never_answers_gives_status_3_after_bounded_retries() {
    static HELLOS: AtomicU32 = AtomicU32::new(0);
    let silent = |_, _| {
        HELLOS.fetch_add(1, Ordering::Relaxed);
        Some(Vec::new())
    };
    let falls_silent = |frame: Frame, answer: Frame| {
        Some(if frame.sequence < 3 { answer.packet() } else { Vec::new() })
    };
    let babbles = |_, _| Some(b"login: unknown user\r\n\0".to_vec());
    thread::scope(|scope| {
        scope.spawn(|| run(INFO, silent).fails(3, "badge: the device does not answer"));
        scope.spawn(|| run(SOLVE, falls_silent).fails(3, "badge: the device does not answer"));
        scope.spawn(|| run(INFO, babbles).fails(3, "badge: no answer comes through intact"));
    });
    // They are more than 0.4 s apart, so this many take less than 10 s.
    assert!((2..=20).contains(&HELLOS.load(Ordering::Relaxed)), "{HELLOS:?}");
}

#[test]
fn a_device_that_hangs_up_gives_status_3() {
    run(SOLVE, move |frame, answer| (frame.sequence < 2).then(|| answer.packet()))
        .fails(3, "badge: the line failed");
}

#[test]
fn a_device_that_takes_its_port_away_when_it_resets_is_found_again() {
    let mut device = boot(8192, 100_000);
    let run = run_against(SOLVE, 2, move |frame| {
        if frame.sequence == 4 {
            device = boot(8192, 100_000);
            return None;
        }
        Some(answers(&mut device, &frame.packet())[0].packet())
    });
    assert!(run.stderr.contains("the device was reset"), "{run:?}");
    assert_eq!(run.success(), ANSWER);
}

#[test]
fn a_reset_in_a_search_and_another_in_the_replay_change_nothing() {
    for first in 1..12 {
        let run = solve_with_resets(move |frame| {
            [first, first + 3].contains(&frame.sequence).then(|| boot(8192, 1))
        });
        assert_eq!(run.stderr.matches("the device was reset").count(), 2, "{run:?}");
        assert_eq!(run.success(), ANSWER);
    }
}

#[test]
fn a_request_that_keeps_resetting_the_device_gives_status_3() {
    let is_search =
        |request: &Request| matches!(request, Request::KillerWord(killer_word::Request::Solve(_)));
    for is_fatal in [is_search, |request: &Request| *request == Request::Continue] {
        solve_with_resets(move |frame| is_fatal(&frame.message()).then(|| boot(8192, 1)))
            .fails(3, "reset 4 times over the same request");
    }
}

#[test]
fn a_device_that_comes_back_changed_is_not_trusted() {
    solve_with_resets(|frame| (frame.sequence == 4).then(|| boot(4096, 1)))
        .fails(3, "now answers differently");

    let run = run(SOLVE, |frame, answer| {
        let (session, sequence) = (frame.session, frame.sequence);
        let other = Reply::KillerWord(killer_word::Reply::NoDictionary);
        let answer = match sequence {
            4 => Frame::new(REJECTION, session, sequence, &Rejection::UnknownSession),
            7 => Frame::new(REPLY, session, sequence, &other),
            _ => answer,
        };
        Some(answer.packet())
    });
    run.fails(3, "now answers differently");
}

#[test]
fn no_message_is_longer_than_the_greeting_allows() {
    let run = run(SOLVE, |frame, mut answer| {
        if answer.kind == GREETING {
            answer.message.splice(1..3, [20]);
        }
        (frame.message.len() <= 20).then(|| answer.packet())
    });
    run.fails(3, "longer than the 20 bytes that the device takes");
}

#[test]
fn a_request_that_the_firmware_lacks_is_named_and_never_worked_around() {
    for (lacked, name) in [(&[8][..], "Steps of the engine"), (&[3, 2], "Solve of killer-word")] {
        let run = run(&[SOLVE, &["--stats"]].concat(), move |frame, answer| {
            let malformed =
                Frame::new(REJECTION, frame.session, frame.sequence, &Rejection::Malformed);
            Some(if frame.message.starts_with(lacked) { malformed } else { answer }.packet())
        });
        assert_eq!(run.status, 3, "{run:?}");
        assert!(
            run.stderr.contains(&format!("lacks the request {name}; flash it again")),
            "{run:?}"
        );
    }
}

#[test]
fn a_greeting_that_is_cut_short_is_not_guessed_at() {
    let run = run(INFO, |_, mut greeting| {
        greeting.message.truncate(greeting.message.len() - 2);
        Some(greeting.packet())
    });
    run.fails(3, "makes no sense to this program; flash it again");
}

#[test]
fn the_greeting_is_repeated_while_the_board_boots() {
    // At the host's pace, that is over three seconds.
    let mut lost = 0..7;
    let run =
        run(SOLVE, move |_, answer| Some(lost.next().map_or(answer.packet(), |_| Vec::new())));
    assert_eq!(run.success(), ANSWER);
}

#[test]
fn a_lost_reply_does_not_run_the_request_twice() {
    let mut is_repeat = true;
    let run = run(SOLVE, move |_, answer| {
        is_repeat = !is_repeat;
        Some(if is_repeat { answer.packet() } else { b"a reply, sadly garbled\0".to_vec() })
    });
    assert_eq!(run.success(), ANSWER);
}

#[test]
fn echoes_log_lines_and_stale_answers_are_passed_over() {
    let mut earlier = Vec::new();
    let run = run(SOLVE, move |frame, answer| {
        let (session, sequence) = (answer.session ^ 1, answer.sequence);
        let foreign = Frame::new(REJECTION, session, sequence, &Rejection::UnknownSession).packet();
        let stale = std::mem::replace(&mut earlier, answer.packet());
        Some(
            [frame.packet(), foreign, stale, b"INFO all is well\r\n".into(), answer.packet()]
                .concat(),
        )
    });
    assert_eq!(run.success(), ANSWER);
}

#[test]
fn a_later_version_is_named_although_its_greeting_is_longer() {
    let run = run(SOLVE, move |_, mut greeting| {
        assert_eq!(greeting.kind, GREETING);
        greeting.message[0] = 2;
        greeting.message.extend([1, 2, 3]);
        Some(greeting.packet())
    });
    run.fails(3, "the device speaks protocol version 2, and this program version 1");
}

#[test]
fn an_unknown_reply_or_a_rejection_is_explained() {
    for (kind, message, cause) in [(REPLY, 99, "makes no sense"), (REJECTION, 2, "of sequence")] {
        let run = run(SOLVE, move |_, answer| match answer.kind {
            GREETING => Some(answer.packet()),
            _ => Some(Frame { kind, message: vec![message], ..answer }.packet()),
        });
        run.fails(3, cause);
    }
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let run = run(INFO, |_, mut greeting| {
        let name = greeting.message.windows(4).position(|bytes| bytes == b"mock").unwrap();
        greeting.message[name..][..4].copy_from_slice(b"\x1b[2J");
        Some(greeting.packet())
    });
    assert!(run.success().contains(r"\u{1b}[2J"));
}

#[test]
fn a_path_that_is_no_port_gives_status_3_and_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("notes");
    let info = || parlor(&["device", "info", "--port", file.to_str().unwrap()], "");
    info().fails(3, "notes: cannot open the port: No such file");
    std::fs::write(&file, "mine").unwrap();
    info().fails(3, "notes: cannot open the port: it is not a serial port");
    assert_eq!(std::fs::read(&file).unwrap(), b"mine");
}
