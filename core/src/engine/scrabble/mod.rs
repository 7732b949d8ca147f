//! Scrabble on a Graph, by request and reply.

mod message;
mod player;
mod referee;
mod setup;

pub use message::{
    EdgeBatch, ImageBatch, Moved, Reply, Request, Role, SquareBatch, Thought, WordSource, request,
};
pub use setup::{memory_needed, memory_wanted};

use super::Fault;
use super::session::{Context, Outcome, Session};
use crate::dictionary::{Check, Dictionary, Header};
use crate::scrabble::{
    HintState, Indexing, Player, PlayerState, Rack, Referee, RefereeState, Shape,
};
use crate::{Progress, Search};
use setup::{Arrival, Parts, Setup};

#[derive(Default)]
pub(super) struct State {
    game: Option<(Setup, GamePhase)>,
    /// What the player, or the referee and its hints, have used of the memory.
    used: u64,
}

enum GamePhase {
    Loading(Role),
    CheckingImage(Role, Check),
    IndexingEdges(Role, Indexing),
    /// With how many bytes of a referee's table of played words are clear.
    ClearingWords(usize),
    /// With the rack of the last [`Request::NextMove`].
    Playing(PlayerState, Rack),
    /// With the search for a hint, while there is one.
    Refereeing(RefereeState, Option<HintState>),
}

impl Session for State {
    type Request = Request;
    type Reply = Reply;

    fn admit(context: &Context<'_>, request: &Request) -> Result<(), Fault> {
        let Request::Begin { shape, words, role } = *request else { return Err(Fault::OutOfOrder) };
        let header = match words {
            WordSource::Flash(digest) => {
                Check::with_digest(context.flash, digest).map(|check| check.header())
            }
            // Before the image has come, this gives a lower bound.
            WordSource::Upload(bytes) => (bytes > 0).then(Header::default),
        };
        let needed = |header| memory_needed(shape, &Dictionary::resume(&[], header), words, role);
        context.require(header.map_or(0, needed))
    }

    fn handle(&mut self, context: Context<'_>, request: &Request) -> Outcome<Reply> {
        match (request, &self.game) {
            (&Request::Begin { shape, words, role }, _) => {
                Self::admit(&context, request)?;
                self.begin(context, shape, words, role)
            }
            (_, &Some((_, GamePhase::Loading(role)))) => self.load(context, request, role),
            _ => self.run(context, Some(request)),
        }
    }

    fn resume(&mut self, context: Context<'_>) -> Outcome<Reply> {
        match self.game {
            Some((_, GamePhase::Playing(..) | GamePhase::Refereeing(..))) => {
                self.run(context, None)
            }
            _ => self.prepare(context),
        }
    }

    fn memory_used(&self) -> u64 {
        let whole = |(setup, _): &(Setup, _)| setup::with_game(setup.shape, setup.words, self.used);
        // Until an image in flash is checked, nothing says that the game fits.
        let fits = |(setup, phase): &&(Setup, GamePhase)| {
            !matches!((setup.words, phase), (WordSource::Flash(_), GamePhase::CheckingImage(..)))
        };
        self.game.as_ref().filter(fits).map_or(0, whole)
    }
}

// No handler is inlined, so that the stack holds the locals of one alone.
impl State {
    #[inline(never)]
    fn begin(
        &mut self,
        context: Context<'_>,
        shape: Shape,
        words: WordSource,
        role: Role,
    ) -> Outcome<Reply> {
        *self = Self::default();
        let setup = Setup::new(shape, words);
        let phase = match words {
            WordSource::Flash(digest) => Check::with_digest(context.flash, digest)
                .map(|check| GamePhase::CheckingImage(role, check)),
            WordSource::Upload(0) => None,
            WordSource::Upload(_) => Some(GamePhase::Loading(role)),
        };
        let Some(phase) = phase else { return Ok(Search::Done(Reply::NoDictionary)) };
        self.game = Some((setup, phase));
        self.prepare(context)
    }

    /// Takes a piece of the game.
    #[inline(never)]
    fn load(&mut self, mut context: Context<'_>, request: &Request, role: Role) -> Outcome<Reply> {
        let (setup, phase) = self.game.as_mut().ok_or(Fault::OutOfOrder)?;
        match setup.receive(&mut context, request)? {
            Arrival::Nothing => {}
            Arrival::Image(None) => return Ok(Search::Done(Reply::NoDictionary)),
            Arrival::Image(Some(check)) => *phase = GamePhase::CheckingImage(role, check),
            Arrival::Board => *phase = GamePhase::IndexingEdges(role, Indexing::default()),
        }
        self.prepare(context)
    }

    /// Does the long work that the last piece of an image or of a board calls for.
    #[inline(never)]
    fn prepare(&mut self, mut context: Context<'_>) -> Outcome<Reply> {
        let (setup, phase) = self.game.as_mut().ok_or(Fault::OutOfOrder)?;
        if let GamePhase::CheckingImage(role, check) = phase {
            let checked = setup.check_image(&mut context, check, *role);
            match (checked, setup.words) {
                (Ok(Search::Working(_)), _) => {}
                (Ok(Search::Done(true)), _) | (_, WordSource::Upload(_)) => {
                    *phase = GamePhase::Loading(*role);
                }
                (_, WordSource::Flash(_)) => self.game = None,
            }
            return Ok(
                checked?.map(|sound| if sound { Reply::Accepted } else { Reply::NoDictionary })
            );
        }
        if let &mut GamePhase::IndexingEdges(role, ref mut at) = phase {
            if let Search::Working(progress) = setup.index_edges(&mut context, at)? {
                return Ok(Search::Working(progress));
            }
            let Parts { dictionary, board, rest } = setup.parts(context.memory, context.flash)?;
            (*phase, self.used) = match role {
                Role::Player(settings) => {
                    let state = Player::new(rest, board, dictionary, settings)?.suspend();
                    (GamePhase::Playing(state, Rack::default()), state.strategy.memory_used())
                }
                Role::Referee => {
                    (GamePhase::ClearingWords(0), Referee::memory_needed(setup.shape, &dictionary))
                }
            };
        }
        if let GamePhase::ClearingWords(cleared) = phase {
            let Parts { dictionary, board, rest } = setup.parts(context.memory, context.flash)?;
            let mut referee = Referee::resume(rest, board, dictionary, RefereeState::default())?;
            if !referee.forget_words(cleared, context.steps) {
                return Ok(Search::Working(Progress::new(0, 0)));
            }
            *phase = GamePhase::Refereeing(referee.suspend(), None);
        }
        Ok(Search::Done(Reply::Accepted))
    }

    /// Starts `request` in a game that has begun, or resumes the last one.
    fn run(&mut self, context: Context<'_>, request: Option<&Request>) -> Outcome<Reply> {
        let Context { memory, flash, steps, .. } = context;
        let (setup, phase) = self.game.as_mut().ok_or(Fault::OutOfOrder)?;
        let parts = setup.parts(memory, flash)?;
        match (phase, request) {
            (GamePhase::Playing(state, rack), _) => player::ask(parts, state, rack, request, steps),
            (GamePhase::Refereeing(state, search), None | Some(Request::Hint)) => {
                search.take_if(|_| request.is_some());
                referee::hint(parts, state, search, &mut self.used, steps)
            }
            (GamePhase::Refereeing(state, _), Some(request)) => referee::ask(parts, state, request),
            _ => Err(Fault::OutOfOrder),
        }
    }
}
