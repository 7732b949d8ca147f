//! Guess the Word: a list on the screen, and a secret among it.

mod guesses;

#[cfg(test)]
mod tests;

use parlor_core::Word;
use parlor_core::guess_word::play::{GuessWord, Illegal, Move, Seat, Settings};
use parlor_core::guess_word::{Turn, WordList};
use parlor_core::play::Error;

use super::list;
use crate::link::{Link, unexpected};
use crate::play::console::{Console, Flow, HINT, NOTHING_TO_UNDO, UNDO, praise};
use crate::play::page::{FAINT, PLAIN, Page, WIDTH, beside, labelled, line};
use crate::play::picker::Picker;
use crate::play::table::Table;
use crate::play::terminal::Key;
use crate::play::words::{self, List};
use crate::play::{Screens, Setup};
use crate::status::{Failure, Result};
use crate::text::word_list::ListArgs;
use crate::text::{capitals, counted};
use guesses::Guesses;

const USUAL_LETTERS: usize = 6;
/// Rows of words in sight at once.
const ROWS: usize = 11;

#[derive(clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    words: ListArgs,

    /// Play among all the words of this length, and not a screenful of them
    #[arg(long, value_name = "N", value_parser = list::length_parser())]
    length: Option<u8>,
}

impl PlayArgs {
    pub fn load(&self) -> Result<GuessWordScreens> {
        let list = List::load_secrets(&self.words)?;
        let Some(letters) = self.length.map(usize::from) else {
            return GuessWordScreens::new(list);
        };
        if list.words.iter().all(|word| word.len() != letters) {
            let letters = counted(letters, "letter");
            return Err(Failure::bad_input(format!("the list has no word of {letters}")));
        }
        Ok(GuessWordScreens { list, letters, is_whole: true })
    }
}

pub struct GuessWordScreens {
    list: List,
    /// The list has a word of this length.
    letters: usize,
    /// Whether a game has all the words of that length, and not a screenful of them.
    is_whole: bool,
}

impl GuessWordScreens {
    /// Keeps the words of six letters, or of the nearest length that has more to fill the screen.
    pub fn new(list: List) -> Result<Self> {
        let most = usize::from(WordList::MAX_LETTERS);
        let count = |letters| list.words.iter().filter(|word| word.len() == letters).count();
        let rank = |&letters: &usize| {
            let lack = room(USUAL_LETTERS).saturating_sub(count(letters));
            (lack, letters.abs_diff(USUAL_LETTERS))
        };
        let letters = (1..=most).filter(|&letters| count(letters) > 0).min_by_key(rank);
        let none = || Failure::bad_input(format!("--words has no word of 1 to {most} letters"));
        Ok(Self { letters: letters.ok_or_else(none)?, list, is_whole: false })
    }
}

impl Screens for GuessWordScreens {
    fn title(&self) -> &'static str {
        "Guess the Word"
    }

    fn rules(&self) -> &'static str {
        "One word of the list is the secret, and you have 10 guesses to find it. Each guess is \
         a word of the list. You are told how many of its letters are right and in the right \
         place, but not which ones."
    }

    fn play(&self, console: &mut Console<'_>, link: &mut Link, setup: Setup) -> Flow<()> {
        console.busy(&Page::default(), "Drawing the words")?;
        let mut stock =
            words::shuffled(words::of_length(&self.list.words, self.letters), &mut setup.dice());
        let list = if self.is_whole {
            &self.list
        } else {
            stock.truncate(room(self.letters));
            &stock.clone().into()
        };
        let (mut table, lexicon) = Table::<GuessWord>::with_words(link, list, &stock)?;
        let words = words::of_length(&lexicon.words, self.letters);
        let settings = |guesser| Settings::new(Seat::Machine, guesser, self.letters as u8);

        table.start(&settings(Seat::Person), setup.seed)?;
        table.think()?;
        let mut hunt = Hunt::new(&words, Guesses::at(&mut table)?);
        hunt.play(console, &mut table)?;

        console.busy(&hunt.page(), "The solver is playing the same secret")?;
        table.start(&settings(Seat::Machine), setup.seed)?;
        table.play_out()?;
        let (yours, solvers) = (hunt.guesses, Guesses::at(&mut table)?);
        let verdict = praise(solvers.cost().cmp(&yours.cost()));
        console.say(match (yours.is_won(), solvers.is_won()) {
            (true, _) => format!("Found in {}. {verdict}", counted(yours.turns.len(), "guess")),
            (false, true) => format!("You are out of guesses. {verdict}"),
            (false, false) => "You are out of guesses, and so was the solver.".into(),
        });
        let secret = yours.secret.ok_or_else(|| unexpected("no secret"))?;
        let mut end = vec![labelled("The secret was", capitals(&secret)), "".into()];
        end.extend(beside(yours.lines("You"), WIDTH / 2, solvers.lines("The solver")));
        console.conclude(vec![end])
    }
}

/// The person's game.
struct Hunt<'w> {
    words: &'w [Word],
    picker: Picker<'w>,
    guesses: Guesses,
    marks_possible: bool,
    history_width: usize,
}

impl<'w> Hunt<'w> {
    fn new(words: &'w [Word], guesses: Guesses) -> Self {
        let history_width = history_width(words[0].len());
        let picker = Picker::new(words, WIDTH - history_width);
        Self { words, picker, guesses, marks_possible: true, history_width }
    }

    fn play(&mut self, console: &mut Console<'_>, table: &mut Table<'_, GuessWord>) -> Flow<()> {
        console.say("Type a word, or go to it with the arrows.");
        while !table.is_over() {
            match console.key(&self.page())? {
                HINT => {
                    console.busy(&self.page(), "Thinking")?;
                    let hint = table.hint()?;
                    let Move::Guess(word) = hint else { return Err(unexpected(hint).into()) };
                    self.picker.seek(word.as_str());
                    let name = capitals(&word);
                    console.say(format_args!("The solver would guess {name}. Enter guesses it."));
                }
                UNDO if !self.picker.has_text() => self.undo(console, table)?,
                Key::Tab => self.marks_possible = !self.marks_possible,
                key => {
                    if let Some(word) = self.picker.press(key, console) {
                        self.guess(word, console, table)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn guess(
        &mut self,
        word: Word,
        console: &mut Console<'_>,
        table: &mut Table<'_, GuessWord>,
    ) -> Result<()> {
        let (name, ruling) = (capitals(&word), table.try_move(&Move::Guess(word))?);
        self.guesses = Guesses::at(table)?;
        match (ruling, self.guesses.turns.last()) {
            (Ok(()), Some(Turn { answer, .. })) => {
                let left = counted(self.guesses.left, "guess");
                console.say(format_args!("{name} has {answer} in place. You have {left} left."));
            }
            (Ok(()), None) => return Err(unexpected("no guess")),
            (Err(Error::Illegal(Illegal::Repeated)), _) => {
                console.warn(format_args!("You have tried {name} already."));
            }
            (Err(error), _) => console.warn(error),
        }
        Ok(())
    }

    /// The word goes back into the prompt, so a key too many loses nothing.
    fn undo(&mut self, console: &mut Console<'_>, table: &mut Table<'_, GuessWord>) -> Result<()> {
        if let (Some(Turn { guess, .. }), true) = (self.guesses.turns.last(), table.undo()?) {
            self.picker.seek(guess.as_str());
            console.say(format_args!("{} is taken back.", capitals(guess)));
            self.guesses = Guesses::at(table)?;
        } else {
            console.warn(NOTHING_TO_UNDO);
        }
        Ok(())
    }

    fn page(&self) -> Page {
        let is_marked = |word: &Word| !self.marks_possible || self.guesses.admit(word);
        let mut list = vec![self.picker.prompt(" Your guess: "), "".into()];
        list.extend(self.picker.grid(ROWS, |word| {
            if is_marked(word) {
                (capitals(word).to_string(), PLAIN)
            } else {
                (word.to_string(), FAINT)
            }
        }));
        if self.marks_possible {
            let possible =
                counted(self.words.iter().filter(|word| is_marked(word)).count(), "word");
            list.extend([
                "".into(),
                line(format!(" In capitals: {possible} still possible"), FAINT),
            ]);
        }
        Page {
            body: beside(self.guesses.lines("Guesses"), self.history_width, list),
            keys: &[
                ("A-Z ←↑↓→", "pick"),
                ("Enter", "guess"),
                ("Bksp", "undo"),
                ("?", "hint"),
                ("Tab", "marks"),
            ],
        }
    }
}

fn history_width(letters: usize) -> usize {
    letters + "10    16/16   ".len()
}

/// How many words of this length the screen holds.
fn room(letters: usize) -> usize {
    ROWS * Picker::columns(WIDTH - history_width(letters), letters)
}
