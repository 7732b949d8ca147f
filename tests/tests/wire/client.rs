//! The library's client against a polled UART, on a clock that the test turns itself.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::time::Duration;

use oorandom::Rand32;
use parlor_core::Word;
use parlor_core::engine::killer_word::Request;
use parlor_core::engine::{Engine, Fault, Game, WordBatch};
use parlor_core::killer_word::DictionarySize;
use parlor_core::wire::{Client, ClientError, Device, Line};
use parlor_tests::device::workloads::flash_words;
use parlor_tests::dirty_memory;

const MEMORY: u64 = 1 << 18;

#[derive(Clone, Copy, Debug)]
struct Wiring {
    baud: u32,
    /// The adapter's delay, each way.
    latency: Duration,
    fifo: usize,
    /// Whether the device rejects each damaged piece of a frame, as other firmware may.
    rejects_each_piece: bool,
    /// The chances that a byte is zeroed, changed and lost.
    faults: [f32; 3],
}

const CLEAN: Wiring = Wiring {
    baud: 115_200,
    latency: Duration::from_millis(1),
    fifo: 1,
    rejects_each_piece: false,
    faults: [0.0; 3],
};

struct Uart {
    wiring: Wiring,
    device: Device<Vec<u8>, Vec<u8>>,
    random: Rand32,
    now: Duration,
    host_sends_until: Duration,
    device_sends_until: Duration,
    /// When the device will take each byte that is in its FIFO.
    fifo: Vec<Duration>,
    /// The device's bytes, and when the host gets each.
    answers: VecDeque<(Duration, u8)>,
}

impl Uart {
    fn connect(wiring: Wiring, engine: Engine<Vec<u8>, Vec<u8>>, seed: u64) -> Client<Self> {
        let uart = Self {
            wiring,
            device: Device::new("uart", engine),
            random: Rand32::new(seed),
            now: Duration::ZERO,
            host_sends_until: Duration::ZERO,
            device_sends_until: Duration::ZERO,
            fifo: Vec::new(),
            answers: VecDeque::new(),
        };
        Client::connect(uart, wiring.baud, 7).unwrap()
    }

    fn byte_time(&self) -> Duration {
        Duration::from_secs(10) / self.wiring.baud
    }

    fn disturb(&mut self, byte: u8) -> Option<u8> {
        match self.wiring.faults.map(|chance| self.random.rand_float() < chance) {
            [true, _, _] => Some(0),
            [_, true, _] => Some(self.random.rand_u32() as u8),
            [_, _, is_lost] => (!is_lost).then_some(byte),
        }
    }

    fn arrive(&mut self, time: Duration, byte: u8) {
        self.fifo.retain(|&taken| taken > time);
        if self.fifo.len() == self.wiring.fifo {
            return;
        }
        self.device_sends_until = self.device_sends_until.max(time);
        self.fifo.push(self.device_sends_until);
        let answer = self.device.receive(byte).unwrap_or_default().to_vec();
        if self.wiring.rejects_each_piece && byte == 0 {
            // Two zeros make the device take what follows for a new frame.
            self.device.receive(0);
        }
        for byte in answer {
            self.device_sends_until += self.byte_time();
            let time = self.device_sends_until + self.wiring.latency;
            let arrived = self.disturb(byte);
            self.answers.extend(arrived.map(|byte| (time, byte)));
        }
    }
}

impl Line for Uart {
    type Error = Infallible;

    fn send(&mut self, bytes: &[u8]) -> Result<(), Infallible> {
        for &byte in bytes {
            self.host_sends_until = self.host_sends_until.max(self.now) + self.byte_time();
            if let Some(byte) = self.disturb(byte) {
                self.arrive(self.host_sends_until + self.wiring.latency, byte);
            }
        }
        Ok(())
    }

    fn receive(&mut self, buffer: &mut [u8], wait: Duration) -> Result<usize, Infallible> {
        let until = self.now + wait;
        let Some((time, byte)) = self.answers.pop_front_if(|(time, _)| *time <= until) else {
            self.now = until;
            return Ok(0);
        };
        (self.now, buffer[0]) = (self.now.max(time), byte);
        Ok(1)
    }

    fn now(&mut self) -> Duration {
        self.now
    }
}

fn engine() -> Engine<Vec<u8>, Vec<u8>> {
    Engine::new(dirty_memory(MEMORY), Vec::new())
}

/// Uploads 5,000 words in full frames, and searches them.
fn job() -> Vec<Request> {
    let words: Vec<Word> = flash_words().iter().map(|word| word.parse().unwrap()).collect();
    let mut requests = vec![Request::Load(DictionarySize::new(words.len(), 8).unwrap())];
    requests.extend(WordBatch::split(&words).map(Request::Words));
    requests.push(Request::Solve("etaoisnhrdlcumwfgypbvkjxqz".parse().unwrap()));
    requests
}

#[test]
fn damage_on_a_polled_uart_changes_no_reply_and_costs_a_bounded_time() {
    let job = job();
    let run = |wiring: Wiring, seed| {
        let mut client = Uart::connect(wiring, engine(), seed);
        let replies: Result<Vec<_>, _> = job.iter().map(|it| client.ask(it.clone())).collect();
        (replies.unwrap_or_else(|error| panic!("{wiring:?}: {error}")), client.line_mut().now)
    };
    for (baud, latency) in [(9600, 1), (115_200, 1), (115_200, 16), (460_800, 1)] {
        let clean = Wiring { baud, latency: Duration::from_millis(latency), ..CLEAN };
        let (expected, clean_time) = run(clean, 0);
        for (fifo, rejects_each_piece) in [(1, false), (1, true), (6, false), (6, true)] {
            for faults in [[0.0005, 0.0, 0.0], [0.0, 0.002, 0.0], [0.0005; 3]] {
                let wiring = Wiring { fifo, rejects_each_piece, faults, ..clean };
                let (replies, time) = run(wiring, fifo as u64);
                assert_eq!(replies, expected, "{wiring:?}");
                assert!(clean_time < time && time < clean_time * 4, "{wiring:?}: {time:?}");
            }
        }
    }
}

#[test]
fn ask_sees_a_search_through_its_slices() {
    let last_reply = |engine| {
        let mut client = Uart::connect(CLEAN, engine, 0);
        let mut replies: Vec<_> = job().into_iter().map(|it| client.ask(it).unwrap()).collect();
        (replies.pop(), client.line_mut().now)
    };
    let (whole, sliced) =
        (last_reply(engine().with_slice(u32::MAX)), last_reply(engine().with_slice(500)));
    assert_eq!(whole.0, sliced.0);
    assert!(whole.1 < sliced.1);
}

#[test]
fn a_refusal_an_absent_game_and_silence_each_have_their_error() {
    let mut client = Uart::connect(CLEAN, engine(), 0);
    let too_soon = client.ask(job().pop().unwrap());
    assert_eq!(too_soon, Err(ClientError::Refused(Fault::OutOfOrder)));

    client.line_mut().wiring.faults = [0.0, 0.0, 1.0];
    assert_eq!(client.ask(Request::OpenFlash(0)), Err(ClientError::Silent));
    assert_eq!(client.line_mut().now.as_secs(), 7);

    let mut client = Uart::connect(CLEAN, engine().without(Game::KillerWord), 0);
    assert_eq!(client.ask(Request::OpenFlash(0)), Err(ClientError::AbsentGame(Game::KillerWord)));
}
