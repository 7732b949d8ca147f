//! The calls that every game is played by.
//!
//! The front of the memory holds the save, to which each move is appended. The rest is the game's.

use super::{Error, Game, Lent, Result, Turn, put, save, take};
use crate::dictionary::{Dictionary, Header};
use crate::effort::StepsLeft;
use crate::{OutOfMemory, Search};

/// What it costs at most to make a move again.
const STEPS_PER_MOVE: usize = 200;

/// All of a table that is not in its memory.
// With a tag of its own, so that an empty one is zeros.
#[derive(Default)]
#[repr(u8)]
pub(crate) enum State<G> {
    #[default]
    Empty,
    Playing(G, Marks),
}

/// Places in the save.
#[derive(Clone, Copy)]
pub(crate) struct Marks {
    first_move: usize,
    /// Where the last move that a person made begins.
    undo: Option<usize>,
    end: usize,
    /// Where an undo in slices has to get to. It is done once `end` is there.
    replay_to: usize,
}

/// A game in play. An [`Owned`](super::Owned) lends it, and the [module](super) has an example.
///
/// A call that gives an error changes nothing. Only [`Self::think`] and [`Self::hint`] search, and
/// they keep the promise of [`Search`]. The other calls take no longer than a replay of the game.
pub struct Table<'a, G> {
    state: &'a mut State<G>,
    memory: &'a mut [u8],
    words: Dictionary<'a>,
}

impl<G: Game> core::fmt::Debug for Table<'_, G> {
    fn fmt(&self, out: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        out.debug_struct("Table").field("turn", &self.turn()).finish_non_exhaustive()
    }
}

impl<'a, G: Game> Table<'a, G> {
    /// The same state and memory give the game as it was left.
    pub(crate) fn new(
        state: &'a mut State<G>,
        memory: &'a mut [u8],
        words: Option<Dictionary<'a>>,
    ) -> Self {
        let words = words.unwrap_or_else(|| Dictionary::resume(&[], Header::default()));
        Self { state, memory, words }
    }

    /// Starts a new game in place of any other. The seed decides all that is left to chance.
    pub fn start(&mut self, settings: &G::Settings, seed: u64) -> Result<(), G> {
        let (save, memory) = split::<G>(self.memory)?;
        let lent = Lent { memory, words: &self.words, seed, moves: &[] };
        let marks = begin(self.state, settings.clone(), lent)?;
        G::NAME.write_header(save, seed, &self.words);
        let end = G::NAME.header_len() + put(settings, &mut save[G::NAME.header_len()..])?;
        (marks.first_move, marks.end) = (end, end);
        Ok(())
    }

    /// Who moves next.
    pub fn turn(&self) -> Turn {
        match &*self.state {
            State::Empty => Turn::NoGame,
            State::Playing(game, _) => game.turn(),
        }
    }

    /// Makes a person's move.
    pub fn play(&mut self, made: &G::Move) -> Result<(), G> {
        self.expect(Turn::Person)?;
        self.make(made)
    }

    /// Works for about `steps` on the machine's move, and makes it once it is found.
    ///
    /// The next turn may be the machine's again.
    pub fn think(&mut self, mut steps: u32) -> Result<Search<G::Move>, G> {
        self.think_within(&mut steps)
    }

    /// Like [`Self::think`], and takes the steps that it used from `steps`.
    pub(crate) fn think_within(&mut self, steps: &mut u32) -> Result<Search<G::Move>, G> {
        let search = self.search(Turn::Machine, steps)?;
        if let Search::Done(found) = &search {
            self.make(found)?;
        }
        Ok(search)
    }

    /// Works for about `steps` on the move that the solver would make in the person's place.
    pub fn hint(&mut self, mut steps: u32) -> Result<Search<G::Move>, G> {
        self.hint_within(&mut steps)
    }

    /// Like [`Self::hint`], and takes the steps that it used from `steps`.
    pub(crate) fn hint_within(&mut self, steps: &mut u32) -> Result<Search<G::Move>, G> {
        self.search(Turn::Person, steps)
    }

    /// Looks at a part of the game.
    pub fn view(&mut self, part: G::Part) -> Result<G::View, G> {
        let (game, lent) = self.lend()?;
        game.view(part, lent)
    }

    /// What the game was started with.
    pub fn settings(&self) -> Result<G::Settings, G> {
        take(&mut &self.memory[G::NAME.header_len()..self.marks()?.first_move])
    }

    /// Takes back the last move that a person made, and the machine's moves after it.
    pub fn undo(&mut self) -> Result<(), G> {
        let end = self.marks()?.undo.ok_or(Error::NothingToUndo)?;
        self.rewind(end)
    }

    /// Like [`Self::undo`], but leaves the replay to [`Self::catch_up`], which must come next.
    #[inline(never)]
    pub(crate) fn begin_undo(&mut self) -> Result<(), G> {
        let Marks { first_move, undo, .. } = self.marks()?;
        let end = undo.ok_or(Error::NothingToUndo)?;
        self.rewind(first_move)?;
        if let State::Playing(_, marks) = self.state {
            marks.replay_to = end;
        }
        Ok(())
    }

    /// Makes the moves that an undo keeps, if one has begun. False if the steps run out first.
    #[inline(never)]
    pub(crate) fn catch_up(&mut self, steps: &mut u32) -> bool {
        while let State::Playing(game, marks) = self.state
            && marks.end < marks.replay_to
        {
            if *steps == 0 {
                return false;
            }
            steps.spend(STEPS_PER_MOVE);
            let (save, memory) = self.memory.split_at_mut(G::SAVE_BYTES);
            if advance(game, marks, &save[..marks.replay_to], memory, &self.words).is_err() {
                marks.replay_to = 0;
            }
        }
        true
    }

    /// The bytes to store: at most [`Game::SAVE_BYTES`]. They give away any secret.
    pub fn save(&mut self) -> Result<&[u8], G> {
        let end = self.marks()?.end;
        save::seal(&mut self.memory[..end]);
        Ok(&self.memory[..end])
    }

    /// Goes on with the save at the start of `bytes`, in place of any game. What follows it is
    /// ignored, so `bytes` may be a whole page of flash.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<(), G> {
        let (stored, before) = (G::NAME.open(bytes)?, self.marks());
        G::NAME.seed(stored, &self.words)?;
        let (save, memory) = split::<G>(self.memory)?;
        let room = save.get_mut(..stored.len()).ok_or(Error::Damaged)?;
        let Err(error) = replay(self.state, stored, memory, &self.words) else {
            room.copy_from_slice(stored);
            return Ok(());
        };
        // The old save is untouched, and gives the old game again.
        *self.state = State::Empty;
        before.map_or(Ok(()), |marks| self.rewind(marks.end))?;
        Err(if let Error::OutOfMemory(_) = error { error } else { Error::Damaged })
    }

    fn rewind(&mut self, end: usize) -> Result<(), G> {
        let (save, memory) = split::<G>(self.memory)?;
        replay(self.state, &save[..end], memory, &self.words)
    }

    fn marks(&self) -> Result<Marks, G> {
        let State::Playing(_, marks) = *self.state else { return Err(Error::NoGame) };
        Ok(marks)
    }

    fn expect(&self, turn: Turn) -> Result<(), G> {
        self.marks()?;
        if self.turn() == turn { Ok(()) } else { Err(Error::OutOfTurn) }
    }

    fn search(&mut self, turn: Turn, steps: &mut u32) -> Result<Search<G::Move>, G> {
        self.expect(turn)?;
        let (game, lent) = self.lend()?;
        game.search(lent, steps)
    }

    fn lend(&mut self) -> Result<(&mut G, Lent<'_>), G> {
        let State::Playing(game, marks) = self.state else { return Err(Error::NoGame) };
        let ((save, memory), words) = (split::<G>(self.memory)?, &self.words);
        let (seed, moves) = (G::NAME.seed(save, words)?, &save[marks.first_move..marks.end]);
        Ok((game, Lent { memory, words, seed, moves }))
    }

    /// Writes the move after the others, and makes it from what is written, as a replay will.
    fn make(&mut self, made: &G::Move) -> Result<(), G> {
        let State::Playing(game, marks) = self.state else { return Err(Error::NoGame) };
        let ((save, memory), words) = (split::<G>(self.memory)?, &self.words);
        let seed = G::NAME.seed(save, words)?;
        let (moves, room) = save[marks.first_move..].split_at_mut(marks.end - marks.first_move);
        let length = game.write(made, Lent { memory, words, seed, moves }, room)?;
        advance(game, marks, &save[..marks.end + length], memory, words)
    }
}

/// The room for the save, and the game's own memory.
fn split<G: Game>(memory: &mut [u8]) -> Result<(&mut [u8], &mut [u8]), G> {
    if memory.len() < G::MEMORY_BYTES {
        return Err(OutOfMemory::new(G::MEMORY_BYTES as u64, memory.len() as u64).into());
    }
    Ok(memory.split_at_mut(G::SAVE_BYTES))
}

/// Makes the move that follows the marks' end in `save`.
fn advance<G: Game>(
    game: &mut G,
    marks: &mut Marks,
    save: &[u8],
    memory: &mut [u8],
    words: &Dictionary<'_>,
) -> Result<(), G> {
    let undo = match game.turn() {
        Turn::Person => Some(marks.end),
        Turn::Machine => marks.undo,
        Turn::NoGame | Turn::Over(_) => return Err(Error::OutOfTurn),
    };
    let (seed, moves) = (G::NAME.seed(save, words)?, &save[marks.first_move..marks.end]);
    let mut rest = &save[marks.end..];
    game.apply(&mut rest, Lent { memory, words, seed, moves })?;
    (marks.undo, marks.end) = (undo, save.len() - rest.len());
    Ok(())
}

/// Puts a new game in place of any other, and gives its marks to be set.
// Never inlined, so that the game's copy leaves the stack before any move is made.
#[inline(never)]
fn begin<'s, G: Game>(
    state: &'s mut State<G>,
    settings: G::Settings,
    lent: Lent<'_>,
) -> Result<&'s mut Marks, G> {
    *state = State::Playing(
        G::begin(settings, lent)?,
        Marks { first_move: 0, undo: None, end: 0, replay_to: 0 },
    );
    let State::Playing(_, marks) = state else { return Err(Error::NoGame) };
    Ok(marks)
}

/// Plays a save from its start.
fn replay<G: Game>(
    state: &mut State<G>,
    save: &[u8],
    memory: &mut [u8],
    words: &Dictionary<'_>,
) -> Result<(), G> {
    let (seed, mut rest) = (G::NAME.seed(save, words)?, &save[G::NAME.header_len()..]);
    let marks = begin(state, take(&mut rest)?, Lent { memory, words, seed, moves: &[] })?;
    let end = save.len() - rest.len();
    (marks.first_move, marks.end) = (end, end);
    while let State::Playing(game, marks) = state
        && marks.end < save.len()
    {
        advance(game, marks, save, memory, words)?;
    }
    Ok(())
}
