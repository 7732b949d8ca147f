//! A case file from `parlor gen scrabble`, and the score of a game on it.

use std::error::Error;

use parlor_core::dictionary::Dictionary;
use parlor_core::scrabble::knobs::{self, Knob};
use parlor_core::scrabble::{Board, Node, Player, Rack, Settings, Shape, Square, Tile};
use parlor_core::{Search, Word};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub struct Case {
    words: Vec<Word>,
    image: Vec<u8>,
    squares: Vec<Square>,
    edges: Vec<[Node; 2]>,
    bag: Vec<Tile>,
}

impl Case {
    /// Reads a case. It takes the dictionary of an `earlier` one that has the same words.
    pub fn parse(text: &str, earlier: Option<&Self>) -> Result<Self> {
        let mut tokens = text.split_ascii_whitespace();
        let mut next = || tokens.next().ok_or("the case file is cut short");
        let count = next()?.parse()?;
        let mut words: Vec<Word> =
            (0..count).map(|_| Ok(next()?.parse()?)).collect::<Result<_>>()?;
        words.sort();
        let image = if let Some(same) = earlier.filter(|case| case.words == words) {
            same.image.clone()
        } else {
            let mut memory = vec![0; Dictionary::memory_to_build(&words) as usize];
            Dictionary::build(&mut memory, &words)?.image().to_vec()
        };

        let (nodes, edges): (usize, usize) = (next()?.parse()?, next()?.parse()?);
        let multipliers: Vec<u8> =
            (0..nodes).map(|_| Ok(next()?.parse()?)).collect::<Result<_>>()?;
        let square = |(multiplier, tile)| Square::new(multiplier, Tile::from_ascii(tile));
        let squares: Option<_> = multipliers.into_iter().zip(next()?.bytes()).map(square).collect();
        let mut node = || -> Result<_> { Ok(Node::try_from(next()?.parse::<u32>()? - 1)?) };
        let edges = (0..edges).map(|_| Ok([node()?, node()?])).collect::<Result<_>>()?;
        let bag = next()?.bytes().filter_map(Tile::from_ascii).collect();
        let squares = squares.ok_or("a multiplier is out of range")?;
        Ok(Self { words, image, squares, edges, bag })
    }

    /// The constants that the planner takes for this board.
    pub fn knobs(&self) -> Result<Vec<Knob>> {
        Ok(knobs::of(&Board::new(&mut self.board_memory()?, &self.squares, &self.edges)?))
    }

    /// Plays the game in `memory`, which grows to fit. Returns its score and its steps.
    pub fn play(&self, effort: u64, memory: &mut Vec<u8>) -> Result<(u64, u64)> {
        let (dictionary, mut for_board) = (Dictionary::new(&self.image)?, self.board_memory()?);
        let board = Board::new(&mut for_board, &self.squares, &self.edges)?;
        let given = self.squares.iter().filter_map(|square| square.tile()).count();
        let settings = Settings::default().with_tiles((given + self.bag.len()) as u32);
        let wanted = Player::memory_wanted(board.shape(), &dictionary, settings) as usize;
        if memory.len() < wanted {
            *memory = vec![0; wanted];
        }
        let mut player = Player::new(memory, board, dictionary, settings)?;
        player.set_effort(effort);
        let (mut bag, mut rack) = (self.bag.iter().copied(), Rack::default());
        loop {
            rack.refill(&mut bag);
            let mut next = match player.next_move(&rack, u32::MAX) {
                Search::Working(_) => None,
                Search::Done(None) => return Ok((player.score(), player.steps_taken())),
                Search::Done(play) => play,
            };
            while let Some(play) = next {
                play.placements().iter().for_each(|it| _ = rack.remove(it.tile()));
                next = player.move_ahead(&rack);
            }
        }
    }

    fn board_memory(&self) -> Result<Vec<u8>> {
        let shape = Shape::of(self.squares.len(), &self.edges).ok_or("the graph is too large")?;
        Ok(vec![0; Board::memory_needed(shape) as usize])
    }
}
