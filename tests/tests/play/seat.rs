//! Plays a game by keys, and reads it off the screen.

use parlor_tests::list_file;

use super::terminal::Terminal;

/// Hides the cursor, as each frame does last.
const END_OF_FRAME: &[u8] = b"\x1b[?25l";
const MESSAGE_ROW: usize = 21;

/// A person at a game. They see only symbols, so all that a test reads is told without colour.
pub struct Seat {
    pub screen: String,
    terminal: Terminal,
    emulator: vt100::Parser,
    /// How much of the output the emulator has had.
    seen: usize,
}

impl Seat {
    /// `game` is what follows `parlor play`. Without `words`, it has the built-in ones.
    pub fn new(game: &str, words: &str, seed: u64) -> Self {
        Self::of_size(game, words, seed, (80, 23))
    }

    pub fn of_size(game: &str, words: &str, seed: u64, (width, height): (u16, u16)) -> Self {
        let command = format!("play {game} --seed {seed} --effort 200000");
        let mut arguments: Vec<_> = command.split(' ').collect();
        let list = list_file(&words.split(' ').collect::<Vec<_>>());
        if !words.is_empty() {
            arguments.extend(["--words", list.to_str().unwrap()]);
        }
        let terminal = Terminal::of_size(&arguments, "", (width, height));
        let emulator = vt100::Parser::new(height.try_into().unwrap(), width.try_into().unwrap(), 0);
        let mut seat = Self { screen: String::new(), terminal, emulator, seen: 0 };
        seat.wait_for_turn();
        seat
    }

    /// Reads frames until one waits for a key. Only such a frame tells how to quit.
    #[track_caller]
    fn wait_for_turn(&mut self) {
        loop {
            let frame = self.terminal.read_from(self.seen, END_OF_FRAME);
            self.emulator.process(frame);
            self.seen += frame.len();
            let screen = self.emulator.screen();
            self.screen = screen.rows(0, screen.size().1.get()).collect::<Vec<_>>().join("\n");
            if self.shows("Esc quit") || self.screen.starts_with('P') {
                return;
            }
        }
    }

    /// Presses each of `keys`: `⏎` is Enter, `⌫` Backspace, `⇥` Tab and `⎋` Esc.
    #[track_caller]
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            let text = symbol.to_string();
            self.terminal.press(match symbol {
                '⏎' => "\r",
                '⌫' => "\x7f",
                '⇥' => "\t",
                '⎋' => "\x1b",
                '↑' => "\x1b[A",
                '↓' => "\x1b[B",
                '→' => "\x1b[C",
                '←' => "\x1b[D",
                _ => &text,
            });
            self.wait_for_turn();
        }
        self
    }

    /// Types ahead to the end of the game, which hurries the machine's moves. Only Esc may follow.
    #[track_caller]
    pub fn rush(&mut self, keys: &str) -> &mut Self {
        self.terminal.press(&keys.replace('⏎', "\r"));
        while !self.shows("play again") {
            self.wait_for_turn();
        }
        self
    }

    pub fn shows(&self, text: &str) -> bool {
        self.screen.contains(text)
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "no {text:?} in\n{}", self.screen);
        self
    }

    /// The word that follows `text` on the screen.
    #[track_caller]
    pub fn word_after(&mut self, text: &str) -> String {
        let (_, rest) = self.sees(text).screen.split_once(text).unwrap();
        rest.trim_start().chars().take_while(char::is_ascii_alphanumeric).collect()
    }

    pub fn message(&self) -> &str {
        self.screen.lines().nth(MESSAGE_ROW).unwrap().trim_matches(['│', ' '])
    }

    /// Repeats `keys` to the end of the game.
    #[track_caller]
    pub fn repeat(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars().cycle().take(2000) {
            if self.shows("play again") {
                break;
            }
            self.press(&symbol.to_string());
        }
        self.sees("play again")
    }

    #[track_caller]
    pub fn follow_hints(&mut self) -> &mut Self {
        self.repeat("?⏎")
    }

    /// Presses Esc, which must end the program.
    #[track_caller]
    pub fn quit(mut self) {
        self.terminal.press("\x1b");
        assert_eq!(self.terminal.ends_restored(0), "");
    }
}
