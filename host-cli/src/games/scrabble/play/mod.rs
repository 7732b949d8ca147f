//! Scrabble on a small graph, and then the solver's game with the same tiles.

mod draft;
mod record;
mod turns;
mod view;

use parlor_core::Word;
use parlor_core::engine::scrabble::Moved;
use parlor_core::scrabble::play::Settings;
use parlor_core::scrabble::{self, Rack};

use super::record::lay_tiles;
use super::solver::{Allowance, play_out};
use super::table::set_up;
use crate::dice::Dice;
use crate::dictionary::Image;
use crate::link::Link;
use crate::play::{Console, Screens, Table, praise};
use crate::status::Result;
use crate::text::built_in;
use crate::text::word_list::ListArgs;
use record::Record;

const RULES: &str = "\
    Put tiles on empty nodes, and spell a word along the edges that uses one of them. The walk may \
    turn back and reuse nodes. Each letter scores its points times its node's number. A word counts \
    once. A blank (_) is any letter.";

/// A moment's search.
const DEFAULT_EFFORT: u64 = 5_000_000;

pub fn screens(args: &ListArgs) -> Result<Screens> {
    let list = args.load_or(built_in::clean)?;
    Ok(Box::new(move |console, link| {
        console.heading = ("Scrabble on a Graph", RULES);
        console.busy("Setting up the board")?;
        // A small device gets the shortest words, so a person can tell which are likely to count.
        let mut ranked = Dice::new(console.seed).sample(list.clone(), u32::MAX);
        ranked.sort_by_key(Word::len);
        let (mut table, words) = Table::with_words(link, &list, &ranked)?;
        let game = Settings::deal(console.seed);
        let yours = turns::play(console, &mut table, &game, &words)?;

        let solvers = solvers_game(&game, words, console)?;
        let (score, par) = (yours.score(), solvers.score());
        let verdict = praise(score.cmp(&par));
        console.conclude(
            vec![view::result("Your board", &yours), view::result("The solver's board", &solvers)],
            &format!("You scored {score}, and the solver {par}. {verdict}"),
        )
    }))
}

/// The contest's solver plays here, so that it is as strong whatever the device.
fn solvers_game(game: &Settings, words: Vec<Word>, console: &Console) -> Result<Record> {
    let (link, mut record) = (&mut Link::local(), Record::new(game.grid.clone(), Vec::new()));
    let on_board = record.squares.iter().filter_map(|square| square.tile()).count();
    let tiles = (game.bag.len() + on_board) as u32;
    let settings = scrabble::Settings::new().with_seed(console.seed).with_tiles(tiles);
    let edges: Vec<_> = game.grid.edges().collect();
    set_up(link, &Image::build(words)?, &record.squares, &edges, settings)?;

    let effort = Allowance::Steps(console.effort.unwrap_or(DEFAULT_EFFORT));
    let mut bag = game.bag.iter().copied();
    play_out(link, effort, Rack::new(&mut bag), |moves, rack| {
        for Moved { play, points, .. } in moves {
            lay_tiles(&mut record.squares, play);
            record.words.push((*play.word(), *points));
        }
        rack.refill(&mut bag);
        Ok(())
    })?;
    Ok(record)
}
