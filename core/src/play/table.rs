//! The calls that every game is played by.
//!
//! The front of the memory holds the save, to which each move is appended. The rest is the game's.

use super::{Error, Game, Lent, Result, Turn, put, save, take};
use crate::dictionary::{Dictionary, Header};
use crate::effort::StepsLeft;
use crate::{OutOfMemory, Search};

/// What it costs at most to make a move again.
const STEPS_PER_MOVE: usize = 200;
/// What it costs at most to set a game up again.
const STEPS_TO_BEGIN: usize = 900;

/// All of a table that is not in its memory.
// With a tag of its own, so that an empty one is zeros.
#[repr(u8)]
pub(crate) enum State<G> {
    Empty,
    Playing(G, Marks),
}

/// Places in the save.
#[derive(Clone, Copy)]
pub(crate) struct Marks {
    first_move: usize,
    /// Where the last move that a person made begins.
    undo: Option<usize>,
    /// The game has made the moves up to here. That is the end, except during a replay.
    made: usize,
    end: usize,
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

crate::arena::debug_by!(Table<'_, G>, words);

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
    // Never inlined, so that the game's copy leaves the stack before any move is made.
    #[inline(never)]
    pub fn start(&mut self, settings: &G::Settings, seed: u64) -> Result<(), G> {
        let ((save, memory), header) = (split::<G>(self.memory)?, G::NAME.header_len());
        let game =
            G::begin(settings.clone(), Lent { memory, words: &self.words, seed, moves: &[] })?;
        G::NAME.write_header(save, seed, &self.words);
        let end = header + put(settings, &mut save[header..])?;
        *self.state = State::Playing(game, Marks { first_move: end, undo: None, made: end, end });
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
        self.search(Turn::Machine, &mut steps)
    }

    /// Works for about `steps` on the move that the solver would make in the person's place.
    pub fn hint(&mut self, mut steps: u32) -> Result<Search<G::Move>, G> {
        self.search(Turn::Person, &mut steps)
    }

    /// [`Self::think`] or [`Self::hint`], which takes the steps that it used from `steps`.
    pub(crate) fn search(&mut self, turn: Turn, steps: &mut u32) -> Result<Search<G::Move>, G> {
        let search = self.find(turn, steps);
        if let (Turn::Machine, Ok(Search::Done(found))) = (turn, &search) {
            self.make(found)?;
        }
        search
    }

    /// Looks at a part of the game.
    pub fn view(&mut self, part: G::Part) -> Result<G::View, G> {
        let (game, lent, _) = self.lend()?;
        game.view(part, lent)
    }

    /// What the game was started with.
    pub fn settings(&self) -> Result<G::Settings, G> {
        take(&mut &self.memory[G::NAME.header_len()..self.marks()?.first_move])
    }

    /// Takes back the last move that a person made, and the machine's moves after it.
    pub fn undo(&mut self) -> Result<(), G> {
        self.begin_undo(&mut 0)?;
        self.catch_up(&mut { u32::MAX });
        Ok(())
    }

    /// Like [`Self::undo`], but leaves the replay to [`Self::catch_up`], which must come next.
    pub(crate) fn begin_undo(&mut self, steps: &mut u32) -> Result<(), G> {
        let end = self.marks()?.undo.ok_or(Error::NothingToUndo)?;
        steps.spend(STEPS_TO_BEGIN);
        self.rewind(end)
    }

    /// Makes the moves that are still to be replayed, if any. False if the steps run out first.
    pub(crate) fn catch_up(&mut self, steps: &mut u32) -> bool {
        let Ok((save, memory)) = split::<G>(self.memory) else { return true };
        replay(self.state, save, memory, &self.words, steps).unwrap_or(true)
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
        self.load(G::NAME.open(bytes)?).map_err(|error| match error {
            Error::OutOfMemory(_) | Error::OtherWords => error,
            _ => Error::Damaged,
        })
    }

    /// Plays `stored` from its start, and keeps it if all its moves are legal.
    fn load(&mut self, stored: &[u8]) -> Result<(), G> {
        let (before, (save, memory)) = (self.marks(), split::<G>(self.memory)?);
        let room = save.get_mut(..stored.len()).ok_or(Error::Damaged)?;
        begin(self.state, stored, memory, &self.words)?;
        let Err(error) = replay(self.state, stored, memory, &self.words, &mut { u32::MAX }) else {
            room.copy_from_slice(stored);
            return Ok(());
        };
        // The old save is untouched, and gives the old game again.
        *self.state = State::Empty;
        before.map_or(Ok(()), |marks| self.rewind(marks.end))?;
        self.catch_up(&mut { u32::MAX });
        Err(error)
    }

    /// Goes back to before the first move of the save, and cuts that off at `end`.
    fn rewind(&mut self, end: usize) -> Result<(), G> {
        let (save, memory) = split::<G>(self.memory)?;
        begin(self.state, &save[..end], memory, &self.words)
    }

    fn marks(&self) -> Result<Marks, G> {
        let State::Playing(_, marks) = *self.state else { return Err(Error::NoGame) };
        Ok(marks)
    }

    fn expect(&self, turn: Turn) -> Result<(), G> {
        match self.turn() {
            Turn::NoGame => Err(Error::NoGame),
            now if now == turn => Ok(()),
            _ => Err(Error::OutOfTurn),
        }
    }

    // Never inlined, so that the search's locals leave the stack before its move is made.
    #[inline(never)]
    fn find(&mut self, turn: Turn, steps: &mut u32) -> Result<Search<G::Move>, G> {
        self.expect(turn)?;
        let (game, lent, _) = self.lend()?;
        game.search(lent, steps)
    }

    /// The game, what it is lent, and the room after its last move.
    fn lend(&mut self) -> Result<(&mut G, Lent<'_>, &mut [u8]), G> {
        let State::Playing(game, marks) = self.state else { return Err(Error::NoGame) };
        let ((save, memory), words) = (split::<G>(self.memory)?, &self.words);
        let (save, room) = save.split_at_mut(marks.end);
        let seed = G::NAME.seed(save, words).ok_or(Error::OtherWords)?;
        Ok((game, Lent { memory, words, seed, moves: &save[marks.first_move..] }, room))
    }

    /// Writes the move after the others, and makes it from what is written, as a replay will.
    fn make(&mut self, made: &G::Move) -> Result<(), G> {
        let (game, lent, room) = self.lend()?;
        let length = game.write(made, lent, room)?;
        if let State::Playing(_, marks) = self.state {
            marks.end += length;
        }
        let (save, memory) = split::<G>(self.memory)?;
        replay(self.state, save, memory, &self.words, &mut 1).map(drop)
    }
}

/// The room for the save, and the game's own memory.
fn split<G: Game>(memory: &mut [u8]) -> Result<(&mut [u8], &mut [u8]), G> {
    if memory.len() < G::MEMORY_BYTES {
        return Err(OutOfMemory::new(G::MEMORY_BYTES as u64, memory.len() as u64).into());
    }
    Ok(memory.split_at_mut(G::SAVE_BYTES))
}

/// Puts the game of `save`, before its first move, in place of any other.
// Never inlined, so that the game's copy leaves the stack before any move is made.
#[inline(never)]
fn begin<G: Game>(
    state: &mut State<G>,
    save: &[u8],
    memory: &mut [u8],
    words: &Dictionary<'_>,
) -> Result<(), G> {
    let seed = G::NAME.seed(save, words).ok_or(Error::OtherWords)?;
    let mut rest = &save[G::NAME.header_len()..];
    let game = G::begin(take(&mut rest)?, Lent { memory, words, seed, moves: &[] })?;
    let (first_move, end) = (save.len() - rest.len(), save.len());
    *state = State::Playing(game, Marks { first_move, undo: None, made: first_move, end });
    Ok(())
}

/// Makes the moves of `save` that the game has not made. False if the steps run out first.
///
/// The save ends before a move that is refused.
#[inline(never)]
fn replay<G: Game>(
    state: &mut State<G>,
    save: &[u8],
    memory: &mut [u8],
    words: &Dictionary<'_>,
    steps: &mut u32,
) -> Result<bool, G> {
    let State::Playing(game, marks) = state else { return Ok(true) };
    let seed = G::NAME.seed(save, words).ok_or(Error::OtherWords)?;
    while marks.made < marks.end && *steps > 0 {
        steps.spend(STEPS_PER_MOVE);
        let (moves, mut rest) = (&save[marks.first_move..marks.made], &save[marks.made..marks.end]);
        let turn = game.turn();
        let applied = match turn {
            Turn::NoGame | Turn::Over(_) => Err(Error::OutOfTurn),
            _ => game.apply(&mut rest, Lent { memory, words, seed, moves }),
        };
        applied.inspect_err(|_| marks.end = marks.made)?;
        marks.undo = if turn == Turn::Person { Some(marks.made) } else { marks.undo };
        marks.made = marks.end - rest.len();
    }
    Ok(marks.made == marks.end)
}
