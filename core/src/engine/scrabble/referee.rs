//! Requests to the engine as a referee.

use super::setup::Parts;
use super::{Reply, Request};
use crate::Search;
use crate::engine::Fault;
use crate::engine::session::Outcome;
use crate::scrabble::{Hint, HintState, Referee, RefereeState};

#[inline(never)]
pub(super) fn ask(
    Parts { dictionary, board, rest }: Parts<'_>,
    state: &mut RefereeState,
    request: &Request,
) -> Outcome<Reply> {
    let mut referee = Referee::resume(rest, board, dictionary, state.clone())?;
    let reply = match request {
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
        _ => return Err(Fault::OutOfOrder),
    };
    *state = referee.suspend();
    Ok(Search::Done(reply))
}

/// Goes on with `search`, or starts one, in the memory after the referee's.
#[inline(never)]
pub(super) fn hint(
    Parts { dictionary, board, rest }: Parts<'_>,
    state: &RefereeState,
    search: &mut Option<HintState>,
    used: &mut u64,
    steps: &mut u32,
) -> Outcome<Reply> {
    let own = Referee::memory_needed(board.shape(), &dictionary);
    let (memory, spare) = rest.split_at_mut_checked(own as usize).ok_or(Fault::OutOfOrder)?;
    let referee = &Referee::resume(memory, board, dictionary, state.clone())?;
    let search = match search {
        Some(search) => search,
        None => start_hint(spare, referee, search)?,
    };
    *used = own + search.strategy.memory_used();
    let mut hint = Hint::resume(spare, referee, *search);
    let hint = hint.as_mut().map_err(|&mut lack| lack)?;
    let found = hint.search_within(steps);
    *search = hint.suspend();
    Ok(match found {
        Search::Done(Some(play)) => Search::Done(Reply::Hint(play)),
        Search::Done(None) => Search::Done(Reply::NoMove),
        Search::Working(progress) => Search::Working(progress),
    })
}

#[inline(never)]
fn start_hint<'s>(
    memory: &mut [u8],
    referee: &Referee<'_>,
    search: &'s mut Option<HintState>,
) -> Result<&'s mut HintState, Fault> {
    Ok(search.insert(Hint::new(memory, referee)?.suspend()))
}
