//! `parlor hint killer-word`: the letter to call in a game of Hangman.

mod spelling;

use parlor_core::engine::killer_word::request;
use parlor_core::killer_word::Board;
use parlor_core::{Letter, Word};

use super::client;
use crate::hint::{Advice, Adviser, Entry, Position, Standing, Vocabulary, runners_up};
use crate::link::Link;
use crate::status::{Failure, Result};
use crate::text::word_list::ListArgs;
use crate::text::{counted, first_few};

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
        Some(text) => Some(read_board(text, &args.missed.concat())?),
        None if Adviser::can_ask() => {
            adviser.ask("How many letters has the word?", |_, line| {
                let length = || line.parse().map_err(|_| Failure::bad_input("expected a number"));
                Board::new(length()?).map_err(Failure::bad_input)
            })?
        }
        None => return Err(Failure::bad_input("expected the word so far, such as _e____s")),
    };
    let Some(board) = board else { return Ok(()) };
    let vocabulary = &Vocabulary::new(given, board.cells().len());
    adviser.advise(Round { board, vocabulary }, args.board.is_some())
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
    fn words_left(&self, vocabulary: &Vocabulary<'_>) -> Vec<Entry> {
        vocabulary.entries.iter().filter(|it| self.board.admits(&it.word)).copied().collect()
    }

    /// The letters not yet called, the highest score first.
    fn ranked(&self, scores: &[f64; Letter::COUNT]) -> Vec<Letter> {
        let mut calls: Vec<_> = Letter::all().filter(|&it| !self.board.is_called(it)).collect();
        calls.sort_by(|a, b| scores[b.index()].total_cmp(&scores[a.index()]));
        calls
    }

    /// Calls the letter that is in the greatest weight of the words `left`, at least one.
    fn call_among(&self, left: &[Entry], is_weighted: bool) -> (Letter, Vec<String>) {
        let mut holders = [0.0; Letter::COUNT];
        for Entry { word, weight } in left {
            let has = word.letters().fold(0_u32, |has, letter| has | 1 << letter.index());
            for (index, holders) in holders.iter_mut().enumerate() {
                *holders += weight * f64::from(has >> index & 1);
            }
        }
        let total: f64 = left.iter().map(|entry| entry.weight).sum();
        let share = |letter: Letter| match holders[letter.index()] {
            weight if is_weighted => format!("{:.0}%", 100.0 * weight / total),
            count => count.to_string(),
        };
        let calls = self.ranked(&holders);
        let others = calls[1..].iter().filter(|it| holders[it.index()] > 0.0);
        let (best, words) = (calls[0], counted(left.len(), "word"));
        let measure = if is_weighted { ", weighed by how common they are" } else { "" };
        let reasons = [
            runners_up(others.map(|&letter| format!("{letter} ({})", share(letter)))),
            format!(
                "'{best}' is least likely to miss: it is in {} of the {words} left{measure}.",
                share(best)
            ),
            format!("Words left: {}", first_few(left)),
        ];
        (best, reasons.into())
    }

    /// For a word that the list lacks.
    fn call_unlisted(&self) -> Result<(Letter, Vec<String>)> {
        let left = self.words_left(&Vocabulary::new(None, self.board.cells().len()));
        let (best, mut reasons, source) = if left.is_empty() {
            let calls = self.ranked(&spelling::expected_letters(&self.board));
            let all_called = || Failure::bad_input("every letter is called, yet a blank is left");
            let (&best, others) = calls.split_first().ok_or_else(all_called)?;
            (best, vec![runners_up(others.iter())], "English spelling")
        } else {
            let (best, reasons) = self.call_among(&left, true);
            (best, reasons, "the built-in words")
        };
        let board = &self.board;
        let news =
            format!("The word is not in the list: none fits {board}. This goes by {source}.");
        reasons.insert(0, news);
        Ok((best, reasons))
    }
}

impl Position for Round<'_> {
    const ANSWERS: &'static str = "\
Answer no, or the letter's places such as 2 5, or the word so far such as _e__e.
If you called another letter, name it first: t=no or t=3.";
    const DEVICE_LIMITS: &'static str = "it knows only its own list, whose words have no weights";

    fn advise(&self) -> Result<Advice> {
        if self.board.is_complete() {
            let reasons =
                vec![format!("That is the word, after {}.", counted(self.board.misses(), "miss"))];
            return Ok(Advice { best: self.board.to_string(), reasons, standing: Standing::Won });
        }
        let (best, reasons) = match &*self.words_left(self.vocabulary) {
            [] => self.call_unlisted()?,
            left => self.call_among(left, self.vocabulary.is_weighted()),
        };
        Ok(Advice { best: best.to_string(), reasons, standing: Standing::Open })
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
            Some(places) if places.iter().all(|&place| place < length) => {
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
