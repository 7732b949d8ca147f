//! `parlor-sim` as a program.

use std::fs::{self, File, Permissions};
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use parlor_tests::device::Device;
use parlor_tests::device::line::{Frame, HELLO};
use parlor_tests::programs::{parlor_path, simulator_path};
use rustix::fs::{Mode, OFlags};
use rustix::process::Signal;
use rustix::pty::{self, OpenptFlags};
use tempfile::TempDir;

/// Asserts that the simulator refuses to start, with this status and message.
#[track_caller]
fn assert_refused(link: &Path, flags: &[&str], status: i32, message: &str) {
    let output =
        Command::new(simulator_path()).arg("--pty").arg(link).args(flags).output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(status) && stderr.contains(message), "{stderr}");
}

#[test]
fn it_serves_one_host_after_another_with_the_memory_asked_for() {
    let device = Device::simulator(&["--memory", "1.5KiB"]);
    assert_eq!(device.info("memory"), "1536 bytes");
    assert_eq!(device.info("protocol version"), "1");
    assert_eq!(device.info("dictionary"), "none");
}

#[test]
fn a_signal_ends_it_and_removes_the_link() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut device = Device::simulator(&[]);
        device.signal(signal);
        assert!(device.wait().success());
        assert!(fs::symlink_metadata(device.port()).is_err());
    }
}

#[test]
fn it_replaces_the_link_of_one_that_was_killed() {
    // The number of a terminal that was really left might be another test's by now.
    let mut left = fs::read_link(Device::simulator(&[]).port()).unwrap().into_os_string();
    left.push("999999");
    let device = Device::start(|port| {
        let mut command = Command::new(simulator_path());
        command.args(["--memory", "99", "--pty"]).arg(port);
        std::os::unix::fs::symlink(left, port).unwrap();
        command
    });
    assert_eq!(device.info("memory"), "99 bytes");
}

#[test]
fn it_leaves_alone_the_link_of_one_that_is_running() {
    let running = Device::simulator(&["--memory", "99"]);
    assert_eq!(running.info("memory"), "99 bytes");
    assert_refused(running.port().as_ref(), &[], 3, "File exists");
    assert_eq!(running.info("memory"), "99 bytes");
}

#[test]
fn it_replaces_no_other_file_or_link() {
    let folder = TempDir::new().unwrap();
    let (file, link) = (folder.path().join("notes"), folder.path().join("link"));
    fs::write(&file, "mine").unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    for path in [&file, &link] {
        assert_refused(path, &[], 3, "File exists");
        assert_eq!(fs::read(path).unwrap(), b"mine");
    }
}

#[test]
fn bad_flags_and_images_get_status_2() {
    let folder = TempDir::new().unwrap();
    let (link, image) = (folder.path().join("link"), folder.path().join("words"));
    fs::write(&image, "word\n".repeat(20_000)).unwrap();
    let image = image.to_str().unwrap();
    for (flags, message) in [
        (&["--drop", "2"][..], "from 0 to 1"),
        (&["--corrupt", "NaN"], "from 0 to 1"),
        (&["--memory", "much"], "expected a size"),
        (&["--memory", "8KiB", "--board", "microbit"], "cannot be used with"),
        (&["--games", "battleship,chess"], "possible values: killer-word"),
        (&["--flash", image], "not a dictionary image"),
        (&["--flash", image, "--board", "microbit"], "room for 98304 bytes"),
    ] {
        assert_refused(&link, flags, 2, message);
    }
}

#[test]
fn the_trace_shows_frames_decoded() {
    let device = Device::simulator(&["--trace", "--memory", "4096", "--baud", "115200"]);
    device.info("memory");
    let log = device.log();
    assert!(log.contains("#0 Hello") && log.contains("available: 4096"), "{log}");
}

fn open(device: &Device) -> File {
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    rustix::fs::open(device.port(), flags, Mode::empty()).unwrap().into()
}

#[test]
fn a_frame_that_comes_while_it_sends_is_lost_unless_the_fifo_holds_it() {
    let hello = |session| Frame::new(HELLO, session, 0, &()).packet();
    for (flags, second_session) in [
        (&["--fifo", "6"][..], 3),
        (&["--board", "microbit"], 3),
        (&["--board", "netduinoplus2", "--fifo", "16"], 2),
        (&["--board", "pico"], 2),
        (&[], 2),
    ] {
        let device = Device::simulator(flags);
        let mut port = &open(&device);
        let packets = BufReader::new(port).split(0).map(Result::unwrap);
        let mut sessions = packets.filter_map(|it| Frame::read(&it)).map(|frame| frame.session);
        port.write_all(&[hello(1), hello(2)].concat()).unwrap();
        assert_eq!(sessions.next(), Some(1));
        port.write_all(&hello(3)).unwrap();
        assert_eq!(sessions.next(), Some(second_session), "{flags:?}");
    }
}

#[test]
fn a_busy_port_says_that_another_program_is_using_it() {
    let device = Device::simulator(&[]);
    let other = open(&device);
    other.lock().unwrap();
    device.parlor(&["device", "info"], "").fails(3, "another program is using it");
    other.unlock().unwrap();
    assert_eq!(device.info("protocol version"), "1");
}

// The far end is a bare one, as a bridge's is: the simulator would clear what a host leaves behind.
#[test]
fn a_job_that_is_killed_leaves_a_pseudo_terminal_open_to_the_next() {
    let far_end = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    pty::grantpt(&far_end).and_then(|()| pty::unlockpt(&far_end)).unwrap();
    let path = pty::ptsname(&far_end, []).unwrap().into_string().unwrap();
    let _held_open = rustix::fs::open(&path, OFlags::RDWR | OFlags::NOCTTY, Mode::empty()).unwrap();
    let mut far_end = File::from(far_end);

    let mut job =
        Command::new(parlor_path()).args(["device", "info", "--port", &path]).spawn().unwrap();
    far_end.read_exact(&mut [0]).unwrap();
    job.kill().and_then(|()| job.wait()).unwrap();

    let mut next = Command::new("sh");
    next.args(["-c", r#": < "$0""#, &path]).current_dir("/");
    // Root may open even an exclusive terminal.
    if rustix::process::geteuid().is_root() {
        fs::set_permissions(&path, Permissions::from_mode(0o666)).unwrap();
        next.uid(65534);
    }
    assert!(next.status().unwrap().success());
}

// macOS fails to open one that is given a speed.
#[test]
fn a_pseudo_terminal_is_not_given_the_baud_rate() {
    let device = Device::simulator(&[]);
    device.parlor(&["device", "info", "--baud", "9600"], "").success();
    assert_ne!(rustix::termios::tcgetattr(open(&device)).unwrap().output_speed(), 9600);
}

#[test]
fn the_example_client_finds_the_statements_killer_word() {
    let example = escargot::CargoBuild::new().arg("--workspace").example("client");
    let mut command = example.current_release().run().unwrap().command();
    let device = Device::simulator(&["--board", "microbit", "--corrupt", "0.01"]);
    let output = command.arg(device.port()).output().unwrap();
    let answer = b"simulated microbit says that the killer word is caravan\n";
    assert_eq!(output.stdout, answer, "{output:?}");
}
