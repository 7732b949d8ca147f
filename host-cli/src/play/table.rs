//! A game in play in the core, as calls on a link.

use std::fmt::Display;

use itertools::Itertools;
use parlor_core::Word;
use parlor_core::engine::table::Served;
use parlor_core::engine::table::request::{self, Done};
use parlor_core::engine::{GameRequest, WordSource, batches_of};
use parlor_core::play::{self, Turn};

use crate::dictionary::Image;
use crate::link::{Link, unexpected};
use crate::status::{Failure, Result};
use crate::text::built_in;

/// More than any game's hints can use.
const MEMORY: u64 = 1 << 20;
/// About three seconds on a serial line.
const MOST_BYTES_UPLOADED: u64 = 32 << 10;
/// More words than fit in those bytes, unless a list is made to compress.
const MOST_WORDS_UPLOADED: usize = 20_000;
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
    /// `ranked`, as many as fit. It also gives the words that are used, in alphabetical order.
    pub fn with_words(
        link: &'l mut Link,
        list: &[Word],
        ranked: &[Word],
    ) -> Result<(Self, Vec<Word>)> {
        let alphabetical = |words: &[Word]| words.iter().copied().sorted().collect_vec();
        let in_flash = match link.flash_words().map(|count| count as usize) {
            count if link.is_local() || count == Some(list.len()) => Some(alphabetical(list)),
            Some(count) if count == ranked.len() => Some(alphabetical(ranked)),
            Some(count) if list == built_in::clean() => Some(built_in::commonest(count)),
            _ => None,
        };
        if let Some(words) = in_flash {
            let source = WordSource::Flash(Image::build(words.clone())?.offer(link)?);
            link.begin(MEMORY)?;
            if link.ask(request::Open::<G>::new(Some(source)))?.is_ok() {
                return Ok((Self::on(link), words));
            }
        }
        // An image takes whole blocks of 8 bytes. If no word fits one is sent, and the core says why.
        let room = link.begin(MEMORY)?.saturating_sub(G::MEMORY_BYTES as u64) / 8 * 8;
        let ranked = &ranked[..ranked.len().min(MOST_WORDS_UPLOADED)];
        let words = &ranked[..Image::most_that_fit(ranked, room.min(MOST_BYTES_UPLOADED)).max(1)];
        let image = Image::build(words.to_vec())?.bytes();
        let source = WordSource::Upload(image.len() as u32);
        link.ask(request::Open::<G>::new(Some(source)))?.map_err(unexpected)?;
        let pieces = batches_of(image.iter().copied()).map(request::Image::<G>::new);
        link.upload(pieces, |reply| reply.map_err(unexpected))?;
        Ok((Self::on(link), alphabetical(words)))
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
