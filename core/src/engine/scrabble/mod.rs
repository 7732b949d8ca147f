//! Scrabble on a Graph, by request and reply.

mod message;
mod setup;

pub use message::{EdgeBatch, ImageBatch, Reply, Request, Role, SquareBatch, WordSource};
pub use setup::{memory_needed, memory_wanted};

use super::Fault;
use super::session::{Context, Outcome, Session};
use crate::Search;
use crate::scrabble::{
    Hint, Move, Player, PlayerState, Rack, Referee, RefereeState, StrategyState,
};
use setup::{Parts, Setup};

#[derive(Default)]
pub(super) struct State {
    game: Option<(Setup, Stage)>,
    /// What the player, or the referee and its hints, have used of the memory.
    used: u64,
}

enum Stage {
    Loading(Role),
    /// With the rack of the last [`Request::NextMove`].
    Playing(PlayerState, Rack),
    /// With the search for a hint, while there is one.
    Refereeing(RefereeState, Option<StrategyState>),
}

impl Session for State {
    type Request = Request;
    type Reply = Reply;

    fn handle(&mut self, mut context: Context<'_>, request: &Request) -> Outcome<Reply> {
        if let Request::Begin { shape, words, role } = *request {
            *self = Self::default();
            let setup = Setup::begin(&mut context, shape, words, role)?;
            self.game = setup.map(|setup| (setup, Stage::Loading(role)));
            return Ok(Search::Done(setup.map_or(Reply::NoDictionary, |_| Reply::Accepted)));
        }
        if let Some((setup, stage @ &mut Stage::Loading(role))) =
            self.game.as_mut().map(|(setup, stage)| (setup, stage))
        {
            let reply = setup.receive(&mut context, request, role)?;
            if setup.is_complete() {
                *stage = start(setup.parts(context)?, role, &mut self.used)?;
            }
            return Ok(Search::Done(reply));
        }
        self.run(context, Some(request))
    }

    fn resume(&mut self, context: Context<'_>) -> Outcome<Reply> {
        self.run(context, None)
    }

    fn memory_used(&self) -> u64 {
        self.game
            .as_ref()
            .map_or(0, |(setup, _)| setup::with_game(setup.shape, setup.words, self.used))
    }
}

impl State {
    /// Starts `request` in a game that has begun, or resumes the last one.
    fn run(&mut self, context: Context<'_>, request: Option<&Request>) -> Outcome<Reply> {
        let steps = context.slice;
        match &mut self.game {
            Some((setup, Stage::Playing(state, rack))) => {
                let Parts { dictionary, board, rest } = setup.parts(context)?;
                let mut player = Player::resume(rest, board, dictionary, *state)?;
                let outcome = ask_player(&mut player, rack, request, steps);
                *state = player.suspend();
                outcome
            }
            Some((setup, Stage::Refereeing(state, hinting))) => {
                let Parts { dictionary, board, rest } = setup.parts(context)?;
                let own = Referee::memory_needed(setup.shape, &dictionary);
                let (memory, spare) =
                    rest.split_at_mut_checked(own as usize).ok_or(Fault::OutOfOrder)?;
                let mut referee = Referee::resume(memory, board, dictionary, state.clone())?;
                if let Some(request) = request.filter(|&request| !matches!(request, Request::Hint))
                {
                    let reply = ask_referee(&mut referee, request);
                    *state = referee.suspend();
                    return reply.map(Search::Done);
                }
                let mut hint = match hinting.filter(|_| request.is_none()) {
                    Some(search) => Hint::resume(spare, &referee, search)?,
                    None => Hint::new(spare, &referee)?,
                };
                let found = hint.search(steps);
                self.used = own + hinting.insert(hint.suspend()).memory_used();
                Ok(found.map(|play| play.map_or(Reply::NoMove, Reply::Hint)))
            }
            _ => Err(Fault::OutOfOrder),
        }
    }
}

fn start(
    Parts { dictionary, board, rest }: Parts<'_>,
    role: Role,
    used: &mut u64,
) -> Result<Stage, Fault> {
    Ok(match role {
        Role::Player(settings) => {
            let state = Player::new(rest, board, dictionary, settings)?.suspend();
            *used = state.strategy.memory_used();
            Stage::Playing(state, Rack::default())
        }
        Role::Referee => {
            *used = Referee::memory_needed(board.shape(), &dictionary);
            Stage::Refereeing(Referee::new(rest, board, dictionary)?.suspend(), None)
        }
    })
}

fn ask_player(
    player: &mut Player<'_>,
    rack: &mut Rack,
    request: Option<&Request>,
    steps: u32,
) -> Outcome<Reply> {
    let before = player.score();
    let search = match request {
        Some(&Request::Think(effort)) => {
            player.set_effort(effort);
            let ready = player.think(steps) == Search::Done(());
            return Ok(Search::Done(Reply::Thought { ready, steps_taken: player.steps_taken() }));
        }
        Some(Request::MoveAhead(left)) => Search::Done(player.move_ahead(left)),
        Some(Request::NextMove(dealt)) => {
            rack.clone_from(dealt);
            player.next_move(rack, steps)
        }
        None => player.next_move(rack, steps),
        Some(_) => return Err(Fault::OutOfOrder),
    };
    let (points, plays_ahead) = ((player.score() - before) as u32, player.plays_ahead());
    let moved = |play: Move| Reply::Moved { play, points, plays_ahead };
    Ok(search.map(|play| play.map_or(Reply::NoMove, moved)))
}

fn ask_referee(referee: &mut Referee<'_>, request: &Request) -> Result<Reply, Fault> {
    Ok(match request {
        Request::Deal(offered) => {
            let held = referee.rack().tiles().len();
            referee.deal(offered.tiles().iter().copied());
            let rack = referee.rack().clone();
            Reply::Dealt { drawn: (rack.tiles().len() - held) as u8, rack }
        }
        Request::Play(play) => match referee.play(play) {
            Ok(points) => Reply::Scored { points, total: referee.score() },
            Err(illegal) => Reply::Illegal(illegal),
        },
        Request::Look(first) => {
            let board = referee.board();
            let nodes = board.nodes().skip(first.index());
            Reply::Squares(SquareBatch::fill(nodes.map(|node| board.square(node))))
        }
        _ => return Err(Fault::OutOfOrder),
    })
}
