//! Scrabble on a small graph, and then the solver's game with the same tiles.

mod draft;
mod record;
mod turns;
mod view;

use parlor_core::Word;
use parlor_core::scrabble::play::Settings;
use parlor_core::scrabble::{self, Move, Rack, Square, Tile};

use super::solver::{Opponent, play_out};
use super::table::set_up;
use crate::dice::Dice;
use crate::dictionary::Image;
use crate::link::Link;
use crate::play::words::List;
use crate::play::{Console, Screens, Table, praise};
use crate::status::Result;
use crate::text::word_list::ListArgs;
use record::Record;

const RULES: &str = "\
    Put tiles on empty nodes, and spell a word along the edges that uses one of them. The walk may \
    turn back and reuse nodes. Each letter scores its points times its node's number. A word counts \
    once. A blank (_) is any letter.";

/// A moment's search.
const DEFAULT_EFFORT: u64 = 5_000_000;

pub fn screens(args: &ListArgs) -> Result<Screens> {
    let list = List::load(args)?;
    Ok(Box::new(move |console, link| {
        console.heading = ("Scrabble on a Graph", RULES);
        console.busy("Setting up the board")?;
        // A small device gets the shortest words, so a person can tell which are likely to count.
        let mut ranked = Dice::new(console.seed).sample(list.words.clone(), u32::MAX);
        ranked.sort_by_key(Word::len);
        let (mut table, lexicon) = Table::with_words(link, &list, &ranked)?;
        let game = Settings::deal(console.seed);
        let yours = turns::play(console, &mut table, &game, &lexicon.words)?;

        let solvers = Rival::play(&game, &lexicon.image, console)?;
        let (score, par) = (yours.score(), solvers.score());
        let verdict = praise(score.cmp(&par));
        console.conclude(
            vec![view::result("Your board", &yours), view::result("The solver's board", &solvers)],
            &format!("You scored {score}, and the solver {par}. {verdict}"),
        )
    }))
}

/// Deals to the solver, and notes its moves.
struct Rival {
    bag: std::vec::IntoIter<Tile>,
    record: Record,
}

impl Rival {
    /// The contest's solver plays here, so that it is as strong whatever the device.
    fn play(game: &Settings, image: &Image, console: &Console) -> Result<Record> {
        let (link, record) = (&mut Link::local(), Record::new(game.grid.clone(), Vec::new()));
        let on_board = record.squares.iter().filter_map(|square| square.tile()).count();
        let tiles = (game.bag.len() + on_board) as u32;
        let settings = scrabble::Settings::new().with_seed(console.seed).with_tiles(tiles);
        set_up(link, image, &record.squares, &game.grid.edges().collect::<Vec<_>>(), settings)?;
        let mut rival = Self { bag: Vec::from(&game.bag[..]).into_iter(), record };
        let effort = console.effort.unwrap_or(DEFAULT_EFFORT);
        play_out(link, effort, Rack::new(&mut rival.bag), &mut rival)?;
        Ok(rival.record)
    }
}

impl Opponent for Rival {
    fn hear(&mut self, play: &Move, points: u32) -> Result<()> {
        for placement in play.placements() {
            let square = &mut self.record.squares[placement.node().index()];
            *square = Square::new(square.multiplier(), Some(placement.tile())).unwrap_or(*square);
        }
        self.record.words.push((*play.word(), points));
        Ok(())
    }

    fn deal(&mut self, rack: &mut Rack, _moves: usize) -> Result<()> {
        rack.refill(&mut self.bag);
        Ok(())
    }
}
