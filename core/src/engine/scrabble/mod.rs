//! Scrabble on a Graph, by request and reply.

mod message;
mod player;
mod referee;
mod setup;

pub use message::{EdgeBatch, ImageBatch, Reply, Request, Role, SquareBatch, WordSource};
pub use setup::{memory_needed, memory_wanted};

use super::Fault;
use super::session::{Context, Outcome, Session};
use crate::Search;
use crate::scrabble::{Player, PlayerState, Rack, Referee, RefereeState, Shape, StrategyState};
use setup::{Parts, Setup};

#[derive(Default)]
pub(super) struct State {
    game: Option<(Setup, Phase)>,
    /// What the player, or the referee and its hints, have used of the memory.
    used: u64,
}

enum Phase {
    Loading(Role),
    /// With the rack of the last [`Request::NextMove`].
    Playing(PlayerState, Rack),
    /// With the search for a hint, while there is one.
    Refereeing(RefereeState, Option<StrategyState>),
}

impl Session for State {
    type Request = Request;
    type Reply = Reply;

    fn handle(&mut self, context: Context<'_>, request: &Request) -> Outcome<Reply> {
        let reply = match (request, &self.game) {
            (&Request::Begin { shape, words, role }, _) => self.begin(context, shape, words, role),
            (_, &Some((_, Phase::Loading(role)))) => self.load(context, request, role),
            _ => return self.run(context, Some(request)),
        };
        Ok(Search::Done(if reply? { Reply::Accepted } else { Reply::NoDictionary }))
    }

    fn resume(&mut self, context: Context<'_>) -> Outcome<Reply> {
        self.run(context, None)
    }

    fn memory_used(&self) -> u64 {
        let whole = |(setup, _): &(Setup, _)| setup::with_game(setup.shape, setup.words, self.used);
        self.game.as_ref().map_or(0, whole)
    }
}

// No handler is inlined, so that the stack holds the locals of one alone.
impl State {
    /// False if the dictionary is missing.
    #[inline(never)]
    fn begin(
        &mut self,
        mut context: Context<'_>,
        shape: Shape,
        words: WordSource,
        role: Role,
    ) -> Result<bool, Fault> {
        *self = Self::default();
        let setup = Setup::begin(&mut context, shape, words, role)?;
        self.game = setup.map(|setup| (setup, Phase::Loading(role)));
        Ok(setup.is_some())
    }

    /// Takes a piece of the game, and starts it with the last. False if the dictionary is unsound.
    #[inline(never)]
    fn load(
        &mut self,
        mut context: Context<'_>,
        request: &Request,
        role: Role,
    ) -> Result<bool, Fault> {
        let (setup, phase) = self.game.as_mut().ok_or(Fault::OutOfOrder)?;
        let accepted = setup.receive(&mut context, request, role)?;
        if setup.is_complete() {
            let Parts { dictionary, board, rest } = setup.parts(context)?;
            (*phase, self.used) = match role {
                Role::Player(settings) => {
                    let state = Player::new(rest, board, dictionary, settings)?.suspend();
                    (Phase::Playing(state, Rack::default()), state.strategy.memory_used())
                }
                Role::Referee => {
                    let state = Referee::new(rest, board, dictionary)?.suspend();
                    (
                        Phase::Refereeing(state, None),
                        Referee::memory_needed(setup.shape, &dictionary),
                    )
                }
            };
        }
        Ok(accepted)
    }

    /// Starts `request` in a game that has begun, or resumes the last one.
    fn run(&mut self, context: Context<'_>, request: Option<&Request>) -> Outcome<Reply> {
        let steps = context.slice;
        let (setup, phase) = self.game.as_mut().ok_or(Fault::OutOfOrder)?;
        let parts = setup.parts(context)?;
        match (phase, request) {
            (Phase::Playing(state, rack), _) => player::ask(parts, state, rack, request, steps),
            (Phase::Refereeing(state, search), None | Some(Request::Hint)) => {
                search.take_if(|_| request.is_some());
                referee::hint(parts, state, search, &mut self.used, steps)
            }
            (Phase::Refereeing(state, _), Some(request)) => referee::ask(parts, state, request),
            (Phase::Loading(_), _) => Err(Fault::OutOfOrder),
        }
    }
}
