//! The example badge, played through its terminal.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::UnixStream;
use std::sync::LazyLock;
use std::time::Duration;

use parlor_core::dictionary::Dictionary;
use parlor_tests::device::Device;
use parlor_tests::device::board::{self, Elf};
use parlor_tests::programs::parlor;
use tempfile::NamedTempFile;

use super::{KIB, SPARE_STACK};

const BADGE: &str = "badge";
const COMMONEST_FIRST: &str = "esiarntolcdupmghbyfvkwzxqj";
const STACK_PAINT: u8 = 0xCC;

static ELF: LazyLock<Elf> = LazyLock::new(|| Elf::build(BADGE));
/// The commonest built-in words.
static IMAGE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let file = NamedTempFile::new().unwrap().into_temp_path();
    let path = file.to_str().unwrap();
    parlor(&["dict", "build", "--built-in", "--fit", "136KiB", "-o", path], "").success();
    std::fs::read(file).unwrap()
});
static WORDS: LazyLock<Dictionary<'_>> = LazyLock::new(|| Dictionary::new(&IMAGE).unwrap());

struct Badge {
    device: Device,
    terminal: BufReader<UnixStream>,
    /// What it printed before its latest prompt.
    screen: String,
}

impl Badge {
    /// Boots it with these bytes in the pages that it saves to.
    fn boot(saves: &[u8]) -> Self {
        let [words, pages] = [&IMAGE[..], saves].map(|bytes| {
            let mut file = NamedTempFile::new().unwrap();
            file.write_all(bytes).map(|()| file).unwrap()
        });
        let (file, address) = (pages.path().display(), ELF.address("_saves_start"));
        // It stays stopped until there is a terminal to print to.
        let flags = format!("-S -device loader,file={file},addr={address},force-raw=on");
        let device = board::boot_with(BADGE, words.path(), &[], &flags);
        let terminal = board::connect(device.port().as_ref());
        terminal.set_read_timeout(Some(Duration::from_mins(1))).unwrap();
        board::resume(&device);
        let mut badge = Self { device, terminal: BufReader::new(terminal), screen: String::new() };
        badge.await_prompt();
        badge
    }

    fn erased() -> Self {
        Self::boot(&[0xFF; 8192])
    }

    /// Cuts the power, and boots a new chip that has only the flash of this one.
    fn restart(self) -> Self {
        self.assert_memory_in_budget();
        let (saves, before) = (self.read("_saves_start", "_saves_end"), self.screen.clone());
        drop(self);
        let badge = Self::boot(&saves);
        assert_eq!(badge.screen, before);
        badge
    }

    fn enter(&mut self, line: &str) -> &str {
        write!(self.terminal.get_mut(), "{line}\r").unwrap();
        self.terminal.skip_until(b'\n').unwrap();
        self.await_prompt();
        &self.screen
    }

    fn await_prompt(&mut self) {
        let mut bytes = Vec::new();
        self.terminal.read_until(b'>', &mut bytes).unwrap();
        self.screen = String::from_utf8(bytes).unwrap();
        assert!(self.screen.ends_with('>'), "the badge stopped: {}", self.screen);
    }

    fn is_over(&self) -> bool {
        self.screen.contains("Game over")
    }

    fn read(&self, start: &str, end: &str) -> Vec<u8> {
        board::read_memory(&self.device, ELF.address(start), ELF.span(start, end))
    }

    fn assert_memory_in_budget(&self) {
        let stack = self.read("_stack_end", "_stack_start");
        let spare = stack.iter().take_while(|&&byte| byte == STACK_PAINT).count() as u64;
        let (statics, peak) = (ELF.span("__sdata", "__sheap"), ELF.stack() - spare);
        println!("the badge: {statics} bytes of RAM and {peak} of stack");
        assert!(statics + peak <= 10 * KIB && spare >= SPARE_STACK);
    }
}

#[test]
#[ignore = "needs emulators"]
fn its_program_keeps_its_budget() {
    println!("the badge: {} bytes of flash", ELF.flash());
    assert!(ELF.flash() <= 48 * KIB);
    assert_eq!(ELF.flash_of("rust_alloc"), 0);
}

#[test]
#[ignore = "needs emulators"]
fn battleship_outlasts_restarts_and_is_finished() {
    // As if another program had been there.
    let mut badge = Badge::boot(&[0x5A; 8192]);
    badge.enter("3");
    let fresh = badge.enter("").to_owned();
    let fired = badge.enter("d4").to_owned();
    assert!(fired.contains("D4 "), "{fired}");
    assert!(badge.enter("D4").starts_with("Sorry, ") && badge.screen.ends_with(&fired));
    assert_eq!(badge.enter("<"), fresh);
    for shot in 1.. {
        assert!(!badge.enter("?").contains("Sorry") && shot <= 100, "{}", badge.screen);
        if badge.is_over() {
            break;
        } else if shot % 16 == 0 {
            badge = badge.restart();
        }
    }
    badge.restart();
}

#[test]
#[ignore = "needs emulators"]
fn the_cruel_host_outlasts_a_restart_and_shows_a_listed_word() {
    assert!(WORDS.word_count() >= 30_000, "{}", WORDS.word_count());
    let mut badge = Badge::erased();
    badge.enter("5");
    let mut keys = Vec::new();
    for letter in COMMONEST_FIRST.chars() {
        let before = board::instructions(&badge.device);
        badge.enter(&letter.to_string());
        keys.push(board::instructions(&badge.device) - before);
        if badge.is_over() {
            break;
        } else if keys.len() == 3 {
            badge = badge.restart();
        }
    }
    let word = badge.screen.split("it is ").nth(1).unwrap().split('.').next().unwrap();
    assert!(WORDS.contains(&word.parse().unwrap()), "{}", badge.screen);
    badge.assert_memory_in_budget();
    println!("the badge: the cruel host's keys, for {word}, take {keys:?} instructions");
    assert!(keys.iter().all(|&key| key <= 12_000_000));
}

#[test]
#[ignore = "needs emulators"]
fn it_guesses_a_word_across_a_restart() {
    let secret = WORDS.words().skip(15_000).find(|word| word.len() == 8).unwrap();
    let mut badge = Badge::erased();
    badge.enter("6");
    badge.enter("8");
    badge = badge.restart();
    while let Some((_, question)) = badge.screen.split_once("Where is ") {
        let places =
            secret.as_str().match_indices(&question[..1]).map(|(at, _)| (at + 1).to_string());
        let answer = places.collect::<Vec<_>>().join(" ");
        assert!(!badge.enter(&answer).contains("Sorry"), "{}", badge.screen);
    }
    assert!(badge.screen.contains(&format!("it is {secret}.")), "{}", badge.screen);
    badge.assert_memory_in_budget();
}
