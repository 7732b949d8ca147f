//! `parlor hint killer-word`: the letter to call in a game of Hangman.

use parlor_core::engine::killer_word::request;
use parlor_core::killer_word::Board;
use parlor_core::{Letter, Word};

use super::client;
use crate::hint::{Advice, Adviser, Entry, Position, Vocabulary, runners_up, total_weight};
use crate::link::Link;
use crate::status::{Failure, Result};
use crate::text::word_list::ListArgs;
use crate::text::{counted, first_few};

/// For a word that is not listed: what a listed word still counts for each place where it differs
/// from the board.
const LIKENESS: f64 = 0.1;

const EXAMPLES: &str = "\
Examples:
  parlor hint hangman
  parlor hint hangman _e____s --missed at
  parlor hint hangman _____ --words animals.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct HintArgs {
    /// The word so far, with _ or . for each blank [default: ask turn by turn]
    board: Option<String>,

    /// The letters that were called and are not in the word
    #[arg(long, value_name = "LETTERS", requires = "board")]
    missed: Vec<String>,

    #[command(flatten)]
    words: ListArgs,
}

pub fn hint(args: &HintArgs, adviser: &mut Adviser<'_>) -> Result<()> {
    let given = args.words.given()?;
    let board = match &args.board {
        Some(text) => read_board(text, &args.missed.concat())?,
        None => adviser.ask_length("the word so far, such as _e____s", |length| {
            Board::new(length).map_err(Failure::bad_input)
        })?,
    };
    let vocabulary = &Vocabulary::new(given, board.cells().len());
    adviser.advise(&Round { board, vocabulary }, args.board.is_some())
}

fn letter(character: char) -> Result<Letter> {
    let letter = character.try_into().ok().and_then(Letter::from_ascii);
    letter.ok_or_else(|| Failure::bad_input(format!("expected a to z, found {character:?}")))
}

fn read_cells(text: &str) -> Result<Vec<Option<Letter>>> {
    let cells = text.chars().filter(|cell| !cell.is_whitespace());
    cells.map(|cell| (!"_.?*".contains(cell)).then(|| letter(cell)).transpose()).collect()
}

fn read_board(text: &str, missed: &str) -> Result<Board> {
    let cells = read_cells(text)?;
    let mut board = Board::new(cells.len()).map_err(Failure::bad_input)?;
    reveal(&mut board, &cells);
    for missed in missed.chars().filter(|&it| !it.is_whitespace() && it != ',').map(letter) {
        let missed = missed?;
        if board.mark(missed, []).is_err() && !board.is_missed(missed) {
            let problem = format!("--missed has '{missed}', but {board} shows it");
            return Err(Failure::bad_input(problem));
        }
    }
    if board.is_complete() {
        return Err(Failure::bad_input(format!("'{board}' has no blank left; write _ for each")));
    }
    Ok(board)
}

/// Marks the letters of `cells` that are new to the board.
fn reveal(board: &mut Board, cells: &[Option<Letter>]) {
    for &letter in cells.iter().flatten() {
        _ = board.mark(letter, (0..cells.len()).filter(|&place| cells[place] == Some(letter)));
    }
}

#[derive(Clone)]
struct Round<'a> {
    board: Board,
    vocabulary: &'a Vocabulary<'a>,
}

impl Round<'_> {
    /// The letters not yet called, each with the weight of the words that have it in a blank, the
    /// heaviest first.
    fn calls(&self, words: &[Entry]) -> Vec<(Letter, f64)> {
        let mut calls: Vec<_> = Letter::all().map(|letter| (letter, 0.0)).collect();
        for Entry { word, weight } in words {
            let blanks = word.letters().zip(self.board.cells()).filter(|(_, cell)| cell.is_none());
            let has = blanks.fold(0_u32, |has, (letter, _)| has | 1 << letter.index());
            for (letter, holders) in &mut calls {
                *holders += weight * f64::from(has >> letter.index() & 1);
            }
        }
        calls.retain(|&(letter, _)| !self.board.is_called(letter));
        calls.sort_by(|a, b| b.1.total_cmp(&a.1));
        calls
    }

    /// The built-in words, each with the more weight the more it looks like the board.
    fn look_alikes(&self) -> Vec<Entry> {
        let board = &self.board;
        let mut words = Vocabulary::new(None, board.cells().len()).entries;
        for Entry { word, weight } in &mut words {
            let shown = word.letters().map(|letter| board.is_called(letter).then_some(letter));
            let differences = shown.zip(board.cells()).filter(|(its, cell)| its != *cell).count();
            *weight = if differences == 0 { *weight } else { LIKENESS.powi(differences as i32) };
        }
        words
    }
}

impl Position for Round<'_> {
    const ANSWERS: &'static str = "\
Answer no, or the letter's places such as 2 5, or the word so far such as _e__e.
If you called another letter, name it first: t=no or t=3.";
    const DEVICE_LIMITS: &'static str = "it knows only its own list, whose words have no weights";

    fn advise(&self) -> Result<Advice> {
        let board = &self.board;
        if board.is_complete() {
            let misses = counted(board.misses(), "miss");
            return Ok(Advice::won(board, format!("That is the word, after {misses}.")));
        }
        let mut left = self.vocabulary.entries.clone();
        left.retain(|entry| board.admits(&entry.word));
        let calls = self.calls(&if left.is_empty() { self.look_alikes() } else { left.clone() });
        let Some((&(best, holders), others)) = calls.split_first() else {
            return Err(Failure::bad_input("every letter is called, yet a blank is left"));
        };
        if left.is_empty() {
            let news = format!(
                "The word is not in the list: none fits {board}. This goes by similar words."
            );
            return Ok(Advice::new(best, vec![news, runners_up(others.iter().map(|it| it.0))]));
        }

        let (total, is_weighted) = (total_weight(&left), self.vocabulary.is_weighted());
        let share = |weight: f64| {
            if is_weighted { format!("{:.0}%", 100.0 * weight / total) } else { weight.to_string() }
        };
        let others = others.iter().filter(|call| call.1 > 0.0);
        let (holders, words) = (share(holders), counted(left.len(), "word"));
        let measure = if is_weighted { ", weighed by how common they are" } else { "" };
        let reasons = vec![
            runners_up(others.map(|&(letter, weight)| format!("{letter} ({})", share(weight)))),
            format!(
                "'{best}' is least likely to miss: it is in {holders} of the {words} left{measure}."
            ),
            format!("Words left: {}", first_few(&left)),
        ];
        Ok(Advice::new(best, reasons))
    }

    fn ask_device(&self, link: &mut Link) -> Result<Option<String>> {
        let list = self.vocabulary.in_flash(link);
        // No other word matters, so a device without the list in flash is sent only these.
        let left: Vec<Word> = list.iter().filter(|it| self.board.admits(it)).copied().collect();
        if left.is_empty() {
            return Ok(None);
        }
        client::load_list(link, &list, &left)?;
        let survey = link.ask(request::Survey(self.board.clone()))?;
        Ok(survey.safest_call().map(|(letter, _)| letter.to_string()))
    }

    fn hear(&mut self, played: &str, answer: &str) -> Result<()> {
        let call = letter(played.parse().map_err(|_| Failure::bad_input("call one letter"))?)?;
        let (before, length) = (self.board.clone(), self.board.cells().len());
        let place = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
        let places = answer.split([' ', ',']).filter(|it| !it.is_empty()).map(place);
        let mut cells = before.cells().to_vec();
        match places.collect::<Option<Vec<_>>>() {
            _ if ["no", "n", "miss", "-", "0"].contains(&answer) => {}
            Some(places) if !places.is_empty() && places.iter().all(|&place| place < length) => {
                for place in places {
                    cells[place] = Some(call);
                }
            }
            _ => {
                let typed = read_cells(answer).ok().filter(|cells| cells.len() == length);
                let expected =
                    format!("expected no, places from 1 to {length}, or {before} filled");
                cells = typed.filter(|_| answer != "yes").ok_or(Failure::BadInput(expected))?;
            }
        }
        if cells == before.cells() {
            return self.board.mark(call, []).map_err(Failure::bad_input);
        }
        reveal(&mut self.board, &cells);
        let clash = || Failure::bad_input(format!("that does not go with {before} and its misses"));
        (self.board.cells() == cells).then_some(()).ok_or_else(clash)
    }
}
