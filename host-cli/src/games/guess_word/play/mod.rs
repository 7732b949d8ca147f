//! Guess the Word: a list on the screen, and a secret among it.

mod guesses;

use parlor_core::Word;
use parlor_core::guess_word::WordList;
use parlor_core::guess_word::play::{GuessWord, Move, Seat, Settings};

use super::list;
use crate::dice::Dice;
use crate::link::unexpected;
use crate::play::page::{FAINT, PLAIN, WIDTH, beside, labelled, line};
use crate::play::{
    Console, Key, Page, Picker, Pressed, Screen, Screens, Table, praise, take_turns, words,
};
use crate::status::{Failure, Result};
use crate::text::word_list::ListArgs;
use crate::text::{built_in, capitals, counted};
use guesses::Guesses;

const RULES: &str = "\
    One word of the list is the secret, and you have 10 guesses to find it. Each guess is a word of \
    the list. You are told how many of its letters are right and in the right place, but not which \
    ones.";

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

pub fn screens(args: &PlayArgs) -> Result<Screens> {
    let (list, length) = (args.words.load_or(built_in::everyday)?, args.length.map(usize::from));
    let most = usize::from(WordList::MAX_LETTERS);
    let count = |letters| list.iter().filter(|word| word.len() == letters).count();
    let allowed = (1..=most).filter(|&it| count(it) > 0 && length.is_none_or(|asked| asked == it));
    // The usual length, or the nearest that has more words to fill the screen.
    let rank =
        |&it: &usize| (room(USUAL_LETTERS).saturating_sub(count(it)), it.abs_diff(USUAL_LETTERS));
    let letters = allowed.min_by_key(rank).ok_or_else(|| {
        let letters = length.map_or(format!("1 to {most} letters"), |it| counted(it, "letter"));
        Failure::bad_input(format!("the list has no word of {letters}"))
    })?;

    Ok(Box::new(move |console, link| {
        console.heading = ("Guess the Word", RULES);
        console.busy("Drawing the words")?;
        let count = if length.is_some() { u32::MAX } else { room(letters) as u32 };
        let stock = Dice::new(console.seed).sample(words::of_length(&list, letters), count);
        let list = if length.is_some() { &list } else { &stock };
        let (mut table, used) = Table::with_words(link, list, &stock)?;
        play(console, &mut table, &words::of_length(&used, letters))
    }))
}

fn play(console: &mut Console, table: &mut Table<'_, GuessWord>, words: &[Word]) -> Result<()> {
    let letters = words[0].len();
    let settings = Settings::new(Seat::Machine, Seat::Person, letters as u8);
    table.start(&settings, console.seed)?;
    let picker = Picker::new(words, WIDTH - history_width(letters));
    take_turns(console, table, &mut Hunt { words, picker, marks_possible: true })?;

    let yours = Guesses::at(table)?;
    table.play_out(&settings, console.seed, &[])?;
    let solvers = Guesses::at(table)?;
    let verdict = praise(solvers.cost().cmp(&yours.cost()));
    let result = match (yours.is_won(), solvers.is_won()) {
        (true, _) => format!("Found in {}. {verdict}", counted(yours.turns.len(), "guess")),
        (false, true) => format!("You are out of guesses. {verdict}"),
        (false, false) => "You are out of guesses, and so was the solver.".into(),
    };
    let secret = yours.secret.ok_or_else(|| unexpected("no secret"))?;
    let mut end = vec![labelled("The secret was", capitals(&secret)), "".into()];
    end.extend(beside(yours.lines("You"), WIDTH / 2, solvers.lines("The solver")));
    console.conclude(vec![end], &result)
}

struct Hunt<'w> {
    words: &'w [Word],
    picker: Picker<'w>,
    marks_possible: bool,
}

impl Screen<GuessWord> for Hunt<'_> {
    fn page(&mut self, table: &mut Table<'_, GuessWord>) -> Result<Page> {
        let guesses = Guesses::at(table)?;
        let is_marked = |word: &Word| !self.marks_possible || guesses.admit(word);
        let mut list = vec![self.picker.prompt(" Your guess: "), "".into()];
        list.extend(self.picker.grid(ROWS, |word| {
            if is_marked(word) {
                (capitals(word).to_string(), PLAIN)
            } else {
                (word.to_string(), FAINT)
            }
        }));
        if self.marks_possible {
            let marked = counted(self.words.iter().filter(|word| is_marked(word)).count(), "word");
            list.extend(["".into(), line(format!(" In capitals: {marked} still possible"), FAINT)]);
        }
        let message = guesses.turns.last().map_or("Type a word, or go to it.".into(), |turn| {
            let (name, left) = (capitals(&turn.guess), counted(guesses.left, "guess"));
            format!("{name} has {} in place. You have {left} left.", turn.answer)
        });
        let body = beside(guesses.lines("Guesses"), history_width(self.words[0].len()), list);
        Ok(Page::new(body, message, "A-Z/←↑↓→ pick  Enter guess  Tab marks"))
    }

    fn press(&mut self, key: Key) -> Pressed<Move> {
        self.marks_possible ^= key == Key::Tab;
        Ok(self.picker.press(key)?.map(Move::Guess))
    }

    fn hold(&mut self, made: &Move) -> Option<String> {
        let Move::Guess(word) = made else { return None };
        self.picker.seek(word.as_str());
        Some(capitals(word).to_string())
    }

    fn has_text(&self) -> bool {
        self.picker.has_text()
    }
}

fn history_width(letters: usize) -> usize {
    letters + "10    16/16   ".len()
}

/// How many words of this length the screen holds.
fn room(letters: usize) -> usize {
    ROWS * Picker::columns(WIDTH - history_width(letters), letters)
}
