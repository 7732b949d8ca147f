//! `parlor hint killer-word`: the letter to call in a game of Hangman.

use std::cmp::Reverse;
use std::io::Write;

use parlor_core::Letter;
use parlor_core::engine::killer_word::{Reply, Request};
use parlor_core::killer_word::{Board, Survey};

use super::client;
use crate::link::{Link, unexpected};
use crate::status::{Failure, Result};
use crate::text::word_list::ListArgs;
use crate::text::{counted, first_few};

const RUNNERS_UP: usize = 4;

const EXAMPLES: &str = "\
Examples:
  parlor hint killer-word _e____s --missed at
  parlor hint killer-word _____ --words animals.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct HintArgs {
    /// The word so far, with _ or . for each blank
    #[arg(value_parser = parse_cells)]
    board: Cells,

    /// The letters that were called and are not in the word
    #[arg(long, value_name = "LETTERS", value_parser = parse_letters)]
    missed: Vec<Vec<Letter>>,

    #[command(flatten)]
    words: ListArgs,
}

#[derive(Clone)]
struct Cells(Vec<Option<Letter>>);

fn letter(character: char) -> Option<Letter> {
    Letter::from_ascii(character.try_into().ok()?)
}

fn parse_cells(text: &str) -> Result<Cells, String> {
    let cells = text.chars().filter(|cell| !cell.is_whitespace()).map(|cell| match letter(cell) {
        None if !"_.?*".contains(cell) => Err(format!("expected a to z or _, found {cell:?}")),
        letter => Ok(letter),
    });
    cells.collect::<Result<_, _>>().map(Cells)
}

fn parse_letters(text: &str) -> Result<Vec<Letter>, String> {
    let letters = text.chars().filter(|&it| !it.is_whitespace() && it != ',');
    letters.map(|it| letter(it).ok_or_else(|| format!("expected a to z, found {it:?}"))).collect()
}

impl HintArgs {
    /// The board after each clue in turn, with that clue's name: the length, the hits, the misses.
    fn boards(&self) -> Result<Vec<(Board, String)>> {
        let cells = &self.board.0;
        let mut board = Board::new(cells.len()).map_err(Failure::bad_input)?;
        let mut boards = vec![(board.clone(), format!("has {}", counted(cells.len(), "letter")))];
        for &letter in cells.iter().flatten() {
            let places = (0..cells.len()).filter(|&place| cells[place] == Some(letter));
            if board.mark(letter, places).is_ok() {
                boards.push((board.clone(), format!("fits {board}, with '{letter}' just there")));
            }
        }
        for &letter in self.missed.iter().flatten() {
            if cells.contains(&Some(letter)) {
                return Err(Failure::bad_input(format!(
                    "--missed has '{letter}', but {board} shows it"
                )));
            } else if board.mark(letter, []).is_ok() {
                boards.push((
                    board.clone(),
                    format!("that fits the other clues lacks the missed '{letter}'"),
                ));
            }
        }
        Ok(boards)
    }
}

pub fn hint(args: &HintArgs, link: &mut Link, out: &mut dyn Write) -> Result<()> {
    let boards = args.boards()?;
    let (board, _) = boards.last().expect("the length is a clue");
    if board.is_complete() {
        return Err(Failure::bad_input(format!("'{board}' has no blank left; write _ for each")));
    }
    let words = args.words.load()?;
    let mut admitted = words.clone();
    for (board, clue) in &boards {
        admitted.retain(|word| board.admits(word));
        if admitted.is_empty() {
            return Err(Failure::bad_input(format!("no word of the list {clue}")));
        }
    }
    // No other word matters, so a device without the list in flash is sent only these.
    client::load_list(link, &words, &admitted)?;

    let counts = survey(link, board)?;
    let (best, holders) = counts.safest_call().ok_or_else(|| unexpected(&counts))?;
    let mut others: Vec<_> =
        Letter::all().filter(|&it| it != best && counts.holders(it) > 0).collect();
    others.sort_by_key(|&letter| Reverse(counts.holders(letter)));
    let others = others.iter().take(RUNNERS_UP).map(|&it| format!("{it} ({})", counts.holders(it)));

    writeln!(out, "{best}")?;
    if others.len() > 0 {
        writeln!(out, "Runners-up: {}", others.collect::<Vec<_>>().join(", "))?;
    }
    let left = counted(counts.words_left(), "word");
    writeln!(out, "'{best}' is least likely to miss: it is in {holders} of the {left} left.")?;
    Ok(writeln!(out, "Words left: {}", first_few(&admitted))?)
}

fn survey(link: &mut Link, board: &Board) -> Result<Survey> {
    match link.ask(Request::Survey(board.clone()))? {
        Reply::Survey(survey) => Ok(survey),
        other => Err(unexpected(other)),
    }
}
