//! A game in play in the core, as calls on a link.

use std::fmt::Display;

use parlor_core::Word;
use parlor_core::engine::table::Served;
use parlor_core::engine::table::request::{self, Done};
use parlor_core::engine::{GameRequest, WordSource, batches_of};
use parlor_core::play::{self, Turn};

use super::words::{Lexicon, List};
use crate::link::{Link, unexpected};
use crate::status::{Failure, Result};

/// More than any game's hints can use.
const MEMORY: u64 = 1 << 20;
/// About three seconds on a serial line.
const MOST_BYTES_UPLOADED: u64 = 32 << 10;
/// No game is this long, so only a faulty device gets here.
const MOST_MOVES: usize = 1000;

pub struct Table<'l, G: Served> {
    link: &'l mut Link,
    pub turn: Turn,
    /// The person's moves that may still be taken back.
    undoable: Vec<G::Move>,
}

impl<'l, G: Served> Table<'l, G> {
    /// For a game without words.
    pub fn open(link: &'l mut Link) -> Result<Self> {
        link.begin(MEMORY)?;
        link.ask(request::Open::<G>::new(None))?.map_err(unexpected)?;
        Ok(Self::on(link))
    }

    /// Plays with the whole list if it can. A device whose flash lacks it is sent the first words of
    /// `ranked`, as many as fit.
    pub fn with_words(link: &'l mut Link, list: &List, ranked: &[Word]) -> Result<(Self, Lexicon)> {
        let in_flash = match link.flash_words() {
            _ if link.is_local() => Some(list.words.clone()),
            Some(count) if count as usize == ranked.len() => Some(ranked.to_vec()),
            count => count.and_then(|count| list.as_flashed(count as usize)),
        };
        if let Some(lexicon) = in_flash.map(Lexicon::new).transpose()? {
            let source = WordSource::Flash(lexicon.image.offer(link)?);
            link.begin(MEMORY)?;
            if link.ask(request::Open::<G>::new(Some(source)))?.is_ok() {
                return Ok((Self::on(link), lexicon));
            }
        }
        let room = link.begin(MEMORY)?.saturating_sub(G::MEMORY_BYTES as u64);
        let lexicon = Lexicon::cut(ranked, room.min(MOST_BYTES_UPLOADED))?;
        link.ask(request::Open::<G>::new(Some(lexicon.as_upload())))?.map_err(unexpected)?;
        let image = lexicon.image.bytes();
        let pieces = batches_of(image.iter().copied()).map(request::Image::<G>::new);
        link.upload(pieces, |reply| reply.map_err(unexpected))?;
        Ok((Self::on(link), lexicon))
    }

    fn on(link: &'l mut Link) -> Self {
        Self { link, turn: Turn::NoGame, undoable: Vec::new() }
    }

    pub fn start(&mut self, settings: &G::Settings, seed: u64) -> Result<()> {
        self.commit();
        self.ask(request::Start::<G>::new(settings, seed))?.map_err(refused)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.turn, Turn::Over(_))
    }

    /// Makes a person's move, or gives the reason why it is not made.
    pub fn try_move(&mut self, made: &G::Move) -> Result<play::Result<(), G>> {
        Ok(self.ask(request::Play::<G>::new(made))?.inspect(|()| self.undoable.push(made.clone())))
    }

    /// Makes a move that is known to be legal.
    pub fn play(&mut self, made: &G::Move) -> Result<()> {
        self.try_move(made)?.map_err(refused)
    }

    /// Has the machine make one move.
    pub fn think(&mut self) -> Result<()> {
        self.ask(request::Think::<G>::new())?.map(drop).map_err(refused)
    }

    pub fn hint(&mut self) -> Result<G::Move> {
        self.ask(request::Hint::<G>::new())?.map_err(refused)
    }

    pub fn view(&mut self, part: &G::Part) -> Result<G::View> {
        self.ask(request::View::<G>::new(part))?.map_err(refused)
    }

    /// Takes back the person's last move, if there is one, and gives it.
    pub fn undo(&mut self) -> Result<Option<G::Move>> {
        if !self.undoable.is_empty() {
            self.ask(request::Undo::<G>::new())?.map_err(refused)?;
        }
        Ok(self.undoable.pop())
    }

    /// Makes the moves so far final.
    pub fn commit(&mut self) {
        self.undoable.clear();
    }

    fn ask<T>(
        &mut self,
        request: impl GameRequest<Reply = Done<T, G>>,
    ) -> Result<play::Result<T, G>> {
        let done = self.link.ask(request)?;
        Ok(done.inspect(|&(_, turn)| self.turn = turn).map(|(result, _)| result))
    }

    /// Starts a game with these moves, and lets the solver play all sides to its end.
    pub fn play_out(&mut self, settings: &G::Settings, seed: u64, first: &[G::Move]) -> Result<()> {
        self.start(settings, seed)?;
        first.iter().try_for_each(|made| self.play(made))?;
        for _ in 0..MOST_MOVES {
            match self.turn {
                Turn::Over(_) => return Ok(()),
                Turn::Machine => self.think()?,
                _ => self.hint().and_then(|hint| self.play(&hint))?,
            }
        }
        Err(unexpected("a game without end"))
    }
}

fn refused(error: impl Display) -> Failure {
    Failure::unable(format!("the core refused: {error}"))
}
