//! Well-formed requests, in any order and with any values.

use std::mem::discriminant;

use parlor_core::engine::{MAX_MESSAGE, Reply, Request, guess_word, pseudominion, scrabble};
use parlor_tests::device::disturb::disturbed;
use parlor_tests::device::line::encode;
use parlor_tests::device::scripts::{self, MEMORY, SCRIPTS, TestEngine, converse};
use parlor_tests::seeded;
use proptest::collection::vec;
use proptest::prelude::*;

/// A script's number, and its requests after some disturbances.
fn disturbed_script() -> impl Strategy<Value = (usize, Vec<Request>)> {
    (0..SCRIPTS.len(), vec(any::<u128>().no_shrink(), 0..8))
        .prop_map(|(script, seeds)| (script, disturbed(&SCRIPTS[script], seeds)))
}

/// The games' own replies to a script as it stands.
fn replies(engine: &mut TestEngine, script: usize) -> Vec<Reply> {
    let requests = scripts::requests(&SCRIPTS[script]);
    let last_reply = |request| converse(engine, request, usize::MAX).pop().unwrap().1;
    requests
        .iter()
        .map(last_reply)
        .filter(|reply| !matches!(reply, Reply::Usage(_) | Reply::Steps(_)))
        .collect()
}

/// Such a request opens its game, and can then be refused for what its search or its count finds.
fn works_at_once(request: &Request) -> bool {
    matches!(
        request,
        Request::Pseudominion(pseudominion::Request::Deal { solve: Some(_), .. })
            | Request::GuessWord(guess_word::Request::OpenFlash { .. })
    )
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_requests_panic_overflow_a_message_or_spoil_the_next_game(
        (script, requests) in disturbed_script(),
        memory in prop_oneof![0..2000_u64, 0..20_000_u64, Just(MEMORY), Just(MEMORY)],
        slice in prop_oneof![1..20_u32, Just(2000), Just(2000)],
    ) {
        let mut engine = scripts::engine(memory).with_slice(slice);
        for (request, reply) in requests.iter().flat_map(|request| converse(&mut engine, request, 50)) {
            prop_assert!(encode(&request).len().max(encode(&reply).len()) <= MAX_MESSAGE);
            prop_assert_eq!(postcard::from_bytes(&encode(&reply)), Ok(reply));
        }
        let expected = replies(&mut scripts::engine(memory), script);
        prop_assert_eq!(replies(&mut engine.with_slice(TestEngine::DEFAULT_SLICE), script), expected);
    }

    #[test]
    fn a_refused_request_for_another_game_changes_nothing(
        script in 0..SCRIPTS.len() - 2,
        (_, strangers) in disturbed_script(),
        place: prop::sample::Index,
    ) {
        let requests = &scripts::requests(&SCRIPTS[script])[1..];
        let (before, after) = requests.split_at(1 + place.index(requests.len() - 1));
        let is_foreign = |it: &&Request| {
            match (it, &requests[0]) {
                (Request::Table(game, _), Request::Table(own, _)) => game != own,
                (Request::Reset { .. }, _) => false,
                (it, own) => discriminant(*it) != discriminant(own),
            }
        };
        let play = |strangers: &[&Request]| {
            let mut engine = scripts::engine(10_000);
            for request in before {
                converse(&mut engine, request, usize::MAX);
            }
            let told: Vec<_> = strangers.iter().map(|request| engine.handle(request)).collect();
            let rest = after.iter().flat_map(|request| converse(&mut engine, request, usize::MAX));
            (told, rest.collect::<Vec<_>>())
        };
        let is_refused = |it: &&Request| {
            matches!(scripts::engine(10_000).handle(it), Reply::Refused(_)) && !works_at_once(it)
        };
        let refused: Vec<_> = strangers.iter().filter(is_foreign).filter(is_refused).collect();
        let (told, rest) = play(&refused);
        prop_assert!(told.iter().all(|reply| matches!(reply, Reply::Refused(_))));
        prop_assert_eq!(rest, play(&[]).1);
    }
}

#[test]
fn the_last_two_scripts_reach_the_scrabble_planner() {
    // The frugal player takes no steps before its first move.
    let first_thought = |reply| match reply {
        Reply::Scrabble(scrabble::Reply::Thought(thought)) => Some(thought.steps_taken),
        _ => None,
    };
    for script in SCRIPTS.len() - 2..SCRIPTS.len() {
        let replies = replies(&mut scripts::engine(MEMORY), script);
        assert!(replies.into_iter().find_map(first_thought) > Some(0));
    }
}
