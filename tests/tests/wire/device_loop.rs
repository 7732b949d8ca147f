//! What the device does with each thing that a line can bring.

use parlor_core::engine::{Engine, Game, Games, MAX_MESSAGE, Reply, Request, killer_word, table};
use parlor_core::wire::{Device, Greeting, Rejection};
use parlor_tests::device::line::{Frame, GREETING, HELLO, REJECTION, REPLY, REQUEST, answers};
use parlor_tests::device::scripts::{self, SCRIPTS};
use parlor_tests::{dirty_memory, seeded};
use proptest::collection::vec;
use proptest::prelude::*;

const MEMORY: u64 = 8192;
const SESSION: u32 = 0x0102_0304;

struct Bench(Device<Vec<u8>, Vec<u8>>);

impl Bench {
    fn booted() -> Self {
        Self(Device::new("bench", Engine::new(dirty_memory(MEMORY), Vec::new())))
    }

    fn greeted() -> Self {
        let mut bench = Self::booted();
        assert_eq!(bench.answer(&hello(SESSION)).kind, GREETING);
        bench
    }

    fn feed(&mut self, bytes: &[u8]) -> Vec<Frame> {
        answers(&mut self.0, bytes)
    }

    #[track_caller]
    fn answer(&mut self, frame: &Frame) -> Frame {
        let [answer] = self.feed(&frame.packet()).try_into().expect("one answer comes");
        assert_eq!((answer.session, answer.sequence), (frame.session, frame.sequence));
        answer
    }

    #[track_caller]
    fn rejection(&mut self, frame: &Frame) -> Rejection {
        let answer = self.answer(frame);
        assert_eq!(answer.kind, REJECTION);
        answer.message()
    }

    /// The memory that the reply to `frame` says is available.
    #[track_caller]
    fn available(&mut self, frame: &Frame) -> u64 {
        let answer = self.answer(frame);
        let (REPLY, Reply::Usage(usage)) = (answer.kind, answer.message()) else {
            panic!("{answer:?}")
        };
        usage.available
    }
}

fn hello(session: u32) -> Frame {
    Frame::new(HELLO, session, 0, &())
}

fn usage(sequence: u16) -> Frame {
    Frame::new(REQUEST, SESSION, sequence, &Request::Usage)
}

/// A request whose having run can be seen.
fn limit(sequence: u16, bytes: u64) -> Frame {
    Frame::new(REQUEST, SESSION, sequence, &Request::Reset { memory_limit: Some(bytes) })
}

#[test]
fn the_greeting_gives_the_version_and_the_limits() {
    let greeting: Greeting = Bench::booted().answer(&hello(SESSION)).message();
    assert_eq!((greeting.version, greeting.max_message, greeting.name()), (1, 240, "bench"));
    assert_eq!((greeting.memory.available, greeting.dictionary), (MEMORY, None));
}

#[test]
fn a_long_name_is_cut_between_characters() {
    let name = "0123456789012345678901234567890é";
    let mut bench = Bench(Device::new(name, Engine::new(Vec::new(), Vec::new())));
    assert_eq!(bench.answer(&hello(SESSION)).message::<Greeting>().name(), &name[..31]);
}

#[test]
fn any_part_of_a_frame_leaves_the_next_one_whole() {
    let packet = limit(1, 100).packet();
    for cut in 1..packet.len() - 1 {
        for part in [&packet[..cut], &packet[cut + 1..]] {
            let mut bench = Bench::greeted();
            let heard = bench.feed(&[part, &limit(1, 200).packet()].concat());
            assert_eq!(heard.iter().filter(|frame| frame.kind == REPLY).count(), 1);
            assert_eq!(bench.available(&usage(2)), 200);
        }
    }
}

#[test]
fn no_frame_with_a_changed_byte_runs() {
    let mut bench = Bench::greeted();
    let packet = limit(1, 100).packet();
    for (place, flips) in (1..packet.len() - 1).flat_map(|at| (1..=255).map(move |by| (at, by))) {
        let mut garbled = packet.clone();
        garbled[place] ^= flips;
        for answer in bench.feed(&garbled) {
            assert_eq!((answer.kind, answer.message()), (REJECTION, Rejection::Damaged));
        }
    }
    assert_eq!(bench.available(&usage(1)), MEMORY);
}

#[test]
fn noise_is_dropped_and_only_a_greeted_device_reports_it() {
    let noise = b"\xff\0ets Jun  8 2016 00:22:57\r\nrst:0x1 (POWERON_RESET)\r\n\0";
    assert_eq!(Bench::booted().feed(noise), []);
    let damaged = Frame::new(REJECTION, SESSION, 0, &Rejection::Damaged);
    assert_eq!(Bench::greeted().feed(noise), [damaged]);
}

#[test]
fn a_frame_that_a_zero_cuts_in_two_is_rejected_once() {
    let mut bench = Bench::greeted();
    let mut packet = Frame { message: vec![1; 100], ..usage(1) }.packet();
    packet[50] = 0;
    assert_eq!(bench.feed(&packet).len(), 1);
    assert_eq!(bench.feed(&packet).len(), 1);
}

#[test]
fn firmware_with_two_games_plays_them_alike_and_calls_the_others_malformed() {
    struct Badge;

    impl Games for Badge {
        const LIST: &[Game] = &[Game::Battleship, Game::GuessWord];
    }

    let memory = || dirty_memory(scripts::MEMORY);
    let mut whole = Device::new("whole", Engine::new(memory(), Vec::new()));
    let mut badge = Device::new("badge", Engine::only::<Badge>(memory(), Vec::new()));
    let greeting: Greeting = answers(&mut badge, &hello(SESSION).packet())[0].message();
    assert!(greeting.games().eq([Game::GuessWord, Game::Battleship]));
    answers(&mut whole, &hello(SESSION).packet());

    let requests = SCRIPTS.iter().flat_map(|script| scripts::requests(script));
    let mut seen = [0; 2];
    for (sequence, request) in (1..).zip(requests) {
        let packet = Frame::new(REQUEST, SESSION, sequence, &request).packet();
        let (expected, answer) = (answers(&mut whole, &packet), answers(&mut badge, &packet));
        match request {
            Request::GuessWord(_)
            | Request::Battleship(_)
            | Request::Table(Game::GuessWord | Game::Battleship, _) => {
                assert_eq!(answer, expected);
                seen[0] += 1;
            }
            Request::KillerWord(_)
            | Request::Pseudominion(_)
            | Request::Scrabble(_)
            | Request::Table(..) => {
                let malformed = Frame::new(REJECTION, SESSION, sequence, &Rejection::Malformed);
                assert_eq!(answer, [malformed]);
                seen[1] += 1;
            }
            _ => assert_eq!(answer[0].kind, REPLY),
        }
    }
    assert!(!seen.contains(&0));
}

#[test]
fn firmware_can_leave_out_solving_or_playing() {
    struct Only<const PLAYS: bool>;

    impl<const PLAYS: bool> Games for Only<PLAYS> {
        const LIST: &[Game] = Game::ALL;
        const SOLVES: bool = !PLAYS;
        const PLAYS: bool = PLAYS;
    }

    fn kinds<G: Games>() -> [u8; 2] {
        let mut device = Device::new("only", Engine::only::<G>(dirty_memory(MEMORY), Vec::new()));
        answers(&mut device, &hello(SESSION).packet());
        let solve = killer_word::Request::OpenFlash(0).into();
        let play = Request::Table(Game::KillerWord, table::Request::Open(None));
        [(1, solve), (2, play)].map(|(sequence, request)| {
            answers(&mut device, &Frame::new(REQUEST, SESSION, sequence, &request).packet())[0].kind
        })
    }

    assert_eq!(kinds::<Only<false>>(), [REPLY, REJECTION]);
    assert_eq!(kinds::<Only<true>>(), [REJECTION, REPLY]);
}

#[test]
fn a_repeat_gets_the_stored_reply_and_changes_nothing() {
    let mut bench = Bench::greeted();
    let first = bench.answer(&limit(1, 100));
    assert_eq!(bench.rejection(&usage(9)), Rejection::OutOfSequence);
    assert_eq!(bench.answer(&limit(1, 200)), first);
    assert_eq!(bench.available(&usage(2)), 100);
    assert_eq!(bench.rejection(&limit(1, 100)), Rejection::OutOfSequence);
}

#[test]
fn the_sequence_wraps() {
    let mut bench = Bench::booted();
    bench.answer(&Frame { sequence: u16::MAX, ..hello(SESSION) });
    assert_eq!(bench.available(&limit(0, 100)), 100);
}

#[test]
fn a_device_that_was_reset_runs_nothing_until_it_is_greeted() {
    assert_eq!(Bench::booted().rejection(&usage(1)), Rejection::UnknownSession);
}

#[test]
fn a_new_host_starts_afresh_and_shuts_out_the_old_one() {
    let mut bench = Bench::greeted();
    bench.answer(&limit(1, 100));
    bench.feed(&usage(2).packet()[..6]);
    bench.answer(&hello(7));
    assert_eq!(bench.rejection(&limit(1, 100)), Rejection::UnknownSession);
    assert_eq!(bench.available(&Frame { session: 7, ..usage(1) }), MEMORY);
}

#[test]
fn a_long_frame_gets_a_typed_error() {
    let mut bench = Bench::greeted();
    for (sequence, len) in (1..).zip((MAX_MESSAGE..520).chain([100_000])) {
        let frame = Frame { message: vec![0x7F; len], ..usage(sequence) };
        let expected = if len > MAX_MESSAGE { Rejection::TooLong } else { Rejection::Malformed };
        assert_eq!(bench.rejection(&frame), expected);
    }
}

#[test]
fn an_unknown_request_or_one_with_bytes_left_over_is_malformed() {
    let mut bench = Bench::greeted();
    for (sequence, message) in (1..).zip([vec![], vec![99], vec![0, 1], vec![1, 0]]) {
        assert_eq!(bench.rejection(&Frame { message, ..usage(sequence) }), Rejection::Malformed);
    }
    assert_eq!(bench.available(&usage(5)), MEMORY);
}

#[test]
fn its_own_echo_and_unknown_kinds_get_no_answer() {
    let mut bench = Bench::greeted();
    for kind in (0..=255).filter(|kind| ![HELLO, REQUEST].contains(kind)) {
        assert_eq!(bench.feed(&Frame { kind, ..usage(1) }.packet()), []);
    }
}

/// A port that gives these bytes and then ends, and keeps what it is sent.
struct Port<'a>(&'a [u8], Vec<u8>);

impl embedded_io::ErrorType for Port<'_> {
    type Error = std::convert::Infallible;
}

impl embedded_io::Read for Port<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Self::Error> {
        self.0.read(buffer)
    }
}

impl embedded_io::Write for Port<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Self::Error> {
        self.1.extend(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }
}

#[test]
fn a_port_is_served_until_it_ends() {
    let bytes = [hello(SESSION).packet(), limit(1, 100).packet()].concat();
    let port = &mut Port(&bytes, Vec::new());
    Bench::booted().0.serve(port).unwrap();
    let sent: Vec<_> = port.1.split(|&byte| byte == 0).filter_map(Frame::read).collect();
    assert_eq!((sent.len(), sent), (2, Bench::booted().feed(&bytes)));
}

#[test]
fn the_loop_allocates_nothing_and_its_buffers_are_small() {
    let mut device = Device::new("bench", Engine::new([0; 0], []));
    let bytes = [hello(SESSION).packet(), usage(1).packet()].concat();
    let mut answered = 0;
    let allocations = allocation_counter::measure(|| {
        answered = bytes.iter().filter(|&&byte| device.receive(byte).is_some()).count();
    });
    assert_eq!((answered, allocations.count_total), (2, 0));
    assert!(size_of_val(&device) - size_of::<Engine<[u8; 0], [u8; 0]>>() < 650);
}

/// Raw bytes, or an intact frame of any bytes that may well be the one that is due.
fn any_bytes() -> impl Strategy<Value = Vec<u8>> {
    let bytes = || vec(prop_oneof![0..8_u8, any::<u8>()], 0..300);
    let frame = (0..4_u8, 0..4_u16, prop_oneof![vec(0..8_u8, 0..6), bytes()]).prop_map(
        |(kind, sequence, message)| Frame { kind, session: SESSION, sequence, message }.packet(),
    );
    prop_oneof![bytes(), frame]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn after_any_bytes_the_next_host_is_served(pieces in vec(any_bytes(), 0..20)) {
        let mut bench = Bench::greeted();
        bench.feed(&pieces.concat());
        let heard = bench.feed(&hello(SESSION).packet());
        prop_assert_eq!(heard.last().map(|frame| frame.kind), Some(GREETING));
        prop_assert_eq!(bench.available(&usage(1)), MEMORY);
    }
}
