//! Scrabble on a small graph, and then the solver's game with the same tiles.

mod draft;
mod graph;
mod turns;
mod view;

#[cfg(test)]
mod tests;

use parlor_core::Word;
use parlor_core::scrabble::play::{Grid, Settings};
use parlor_core::scrabble::{self, Move, Rack, Square, Tile};

use super::solver::{Opponent, play_out};
use super::table::set_up;
use crate::dictionary::Image;
use crate::link::Link;
use crate::play::console::{Console, Flow, praise};
use crate::play::page::Page;
use crate::play::table::Table;
use crate::play::words::{self, List};
use crate::play::{Screens, Setup};
use crate::status::Result;
use turns::Turns;

/// A moment's search.
const DEFAULT_EFFORT: u64 = 5_000_000;

pub struct ScrabbleScreens {
    list: List,
    deal: fn(u64) -> Settings,
}

impl ScrabbleScreens {
    pub fn new(list: List) -> Self {
        Self { list, deal: Settings::deal }
    }
}

impl Screens for ScrabbleScreens {
    fn title(&self) -> &'static str {
        "Scrabble on a Graph"
    }

    fn rules(&self) -> &'static str {
        "Put tiles on empty nodes, and spell a word along the edges that uses one of them. The \
         walk may turn back and reuse nodes. Each letter scores its points times its node's \
         number. A word counts once. A blank (_) is any letter."
    }

    fn play(&self, console: &mut Console<'_>, link: &mut Link, setup: Setup) -> Flow<()> {
        console.busy(&Page::default(), "Setting up the board")?;
        // A small device gets the shortest words, so a person can tell which are likely to count.
        let mut ranked = words::shuffled(self.list.words.clone(), &mut setup.dice());
        ranked.sort_by_key(Word::len);
        let (mut table, lexicon) = Table::with_words(link, &self.list, &ranked)?;
        let game = (self.deal)(setup.seed);
        table.start(&game, setup.seed)?;

        let yours = Turns::at(table, &lexicon.words)?.play(console)?;
        let your_view = view::result("Your board", &game.grid, &yours);
        console.busy(
            &Page { body: your_view.clone(), keys: &[] },
            "The solver is playing the same tiles",
        )?;
        let solvers = Rival::play(&game, &lexicon.image, setup)?;

        let (score, par) = (yours.score(), solvers.score());
        console.say(format_args!(
            "You scored {score}, and the solver {par}. {}",
            praise(score.cmp(&par))
        ));
        console.conclude(vec![your_view, view::result("The solver's board", &game.grid, &solvers)])
    }
}

/// The moves of a game so far, and the board that they leave.
struct Record {
    squares: Vec<Square>,
    words: Vec<(Word, u32)>,
}

impl Record {
    fn new(grid: &Grid, words: Vec<(Word, u32)>) -> Self {
        Self { squares: grid.squares().map(|(.., square)| square).collect(), words }
    }

    fn score(&self) -> u64 {
        self.words.iter().map(|&(_, points)| u64::from(points)).sum()
    }
}

/// Deals to the solver, and notes its moves.
struct Rival {
    bag: std::vec::IntoIter<Tile>,
    record: Record,
}

impl Rival {
    /// The contest's solver plays here, so that it is as strong whatever the device.
    fn play(game: &Settings, image: &Image, setup: Setup) -> Result<Record> {
        let (link, record) = (&mut Link::local(), Record::new(&game.grid, Vec::new()));
        let on_board = record.squares.iter().filter_map(|square| square.tile()).count();
        let tiles = (game.bag().len() + on_board) as u32;
        let settings = scrabble::Settings::new().with_seed(setup.seed).with_tiles(tiles);
        set_up(link, image, &record.squares, &game.grid.edges().collect::<Vec<_>>(), settings)?;
        let mut rival = Self { bag: Vec::from(game.bag()).into_iter(), record };
        let effort = setup.effort.unwrap_or(DEFAULT_EFFORT);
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
