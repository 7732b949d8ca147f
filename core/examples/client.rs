//! Asks a device for a killer word.
//!
//! ```sh
//! parlor-sim --pty badge &
//! cargo run --example client badge
//! ```

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::time::{Duration, Instant};

use parlor_core::Word;
use parlor_core::engine::WordBatch;
use parlor_core::engine::killer_word::request::{Load, Solve, Words};
use parlor_core::killer_word::DictionarySize;
use parlor_core::wire::{Client, Line};
use serialport::SerialPort;

// On macOS, open the simulator's pseudo-terminal with a rate of 0 instead.
const BAUD: u32 = 115_200;

struct Serial {
    port: Box<dyn SerialPort>,
    opened: Instant,
}

impl Line for Serial {
    type Error = io::Error;

    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.port.set_timeout(Duration::from_secs(2))?;
        self.port.write_all(bytes)
    }

    fn receive(&mut self, buffer: &mut [u8], wait: Duration) -> io::Result<usize> {
        self.port.set_timeout(wait)?;
        match self.port.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::TimedOut => Ok(0),
            count => count,
        }
    }

    fn now(&mut self) -> Duration {
        self.opened.elapsed()
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: client PORT")?;
    let line = Serial { port: serialport::new(path, BAUD).open()?, opened: Instant::now() };
    let mut client = Client::connect(line, BAUD, RandomState::new().hash_one(()) as u32)?;

    let words: [Word; 3] = ["banana".parse()?, "caravan".parse()?, "pajamas".parse()?];
    client.ask(Load(DictionarySize::new(3, 7)?))?;
    for batch in WordBatch::split(&words) {
        client.ask(Words(batch))?;
    }
    let killer = client.ask(Solve("etaoisnhrdlcumwfgypbvkjxqz".parse()?))?;
    println!("{} says that the killer word is {}", client.greeting().name(), killer.word());
    Ok(())
}
