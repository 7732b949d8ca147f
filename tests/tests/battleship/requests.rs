use oorandom::Rand32;
use parlor_core::Letter;
use parlor_core::battleship::{
    Board, Cell, Placement, Player, Rules, Ship, Shot, Sight, Square, Turn,
};
use parlor_core::engine::battleship::{Event, Mode, Reply, Request};
use parlor_core::engine::{self, Batch, Engine, Fault, MAX_MESSAGE, batch_of, batches_of};
use parlor_tests::reference::battleship::Game;
use parlor_tests::{dirty_memory, seeded};
use proptest::prelude::*;

use super::{cell, either_rules};

struct Client(Engine<Vec<u8>, [u8; 0]>);

impl Client {
    /// A game in just the memory that it asks for.
    fn start(game: &Game, mode: Mode, slice: u32) -> Self {
        let memory = dirty_memory(mode.memory_needed(game.board, game.ships.len()));
        let mut client = Self(Engine::new(memory, []).with_slice(slice));
        let Game { rules, board, ref ships } = *game;
        let start = Request::Start { mode, rules, board, ships: ships.len() as u16 };
        assert_eq!(client.ask(start), Ok(Reply::Ready));
        for ships in batches_of(ships.iter().copied()) {
            assert_eq!(client.ask(Request::Ships(ships)), Ok(Reply::Ready));
        }
        client
    }

    fn ask(&mut self, request: Request) -> Result<Reply, Fault> {
        let mut reply = self.0.handle(&request.into());
        loop {
            match reply {
                engine::Reply::Working(_) => reply = self.0.handle(&engine::Request::Continue),
                engine::Reply::Battleship(reply) => return Ok(reply),
                engine::Reply::Refused(fault) => return Err(fault),
                reply => panic!("{reply:?}"),
            }
        }
    }
}

fn any_request(random: &mut Rand32, game: &Game) -> Request {
    let mut below = |limit: u32| random.rand_range(0..limit) as usize;
    let player = Player::BOTH[below(2)];
    let target = Cell::new(Letter::from_index(below(5)).unwrap(), below(6) as u16);
    let shots = [Shot::Miss, Shot::Miss, Shot::Hit, Shot::Sunk(below(4) as u16), Shot::Won];
    let placement = [Placement::at, Placement::turned_at][below(2)](target);
    match below(9) {
        0 => Request::Ships(batch_of(game.ships.iter().copied().take(below(3)))),
        1..4 => Request::Place(player, batch_of([placement])),
        4 => Request::Replay([below(3), below(3)].map(|count| batch_of(vec![target; count]))),
        5 => Request::View { owner: player, sight: Sight::Enemy, skip: below(40) as u16 },
        6 => Request::Aim,
        _ => Request::Report(target, shots[below(5)]),
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn requests_in_any_order_are_answered_and_true_answers_never_contradict(
        seed: u64,
        rules in either_rules(),
    ) {
        let random = &mut Rand32::new(seed);
        let game = Game::random(random, rules, 4, 3);
        for mode in [Mode::Replay { missiles: [3, 9] }, Mode::Gunner { seed }] {
            let mut client = Client::start(&game, mode, 50);
            for _ in 0..100 {
                match client.ask(any_request(random, &game)) {
                    Ok(Reply::Contradiction(_)) => assert_eq!(mode, Mode::Gunner { seed }),
                    Ok(_) => {}
                    Err(fault) => assert_eq!(fault, Fault::OutOfOrder),
                }
            }
        }
    }
}

#[test]
fn a_replay_stops_where_it_needs_a_missile_that_was_not_sent() {
    let game = Game::of(Rules::Pq, 2, 1, "Q1x1");
    let mut client = Client::start(&game, Mode::Replay { missiles: [1, 5] }, 1);
    for player in Player::BOTH {
        client.ask(Request::Place(player, batch_of([Placement::at(cell("A1"))]))).unwrap();
    }
    let missiles = [vec![cell("A2"); 3], vec![cell("A1"), cell("A2")]].map(batch_of);
    let events = batch_of([
        Event::Fired(Player::One, Shot::Miss),
        Event::Fired(Player::Two, Shot::Hit),
        Event::Fired(Player::Two, Shot::Miss),
        Event::Passed(Player::One),
    ]);
    let reply = Reply::Events(events, Turn::Fire(Player::Two));
    assert_eq!(client.ask(Request::Replay(missiles)), Ok(reply));
}

#[test]
fn the_gunner_fits_a_small_device() {
    let Game { board, ships, .. } = Game::classic();
    assert!(Mode::Gunner { seed: 0 }.memory_needed(board, ships.len()) <= 4 << 10);
}

#[test]
fn sizes_are_checked_when_they_are_decoded() {
    let (board, ship) = (Board::CLASSIC, Ship::CLASSIC_FLEET[0]);
    let text = serde_json::to_string(&(board, ship)).unwrap();
    assert_eq!(text, r#"[[10,10],["P",5,1]]"#);
    let decode = |text: &str| serde_json::from_str::<(Board, Ship)>(text).ok();
    assert_eq!(decode(&text), Some((board, ship)));
    assert_eq!(decode(&text.replace("10]", "27]")), None);
    assert_eq!(decode(&text.replace('5', "0")), None);
}

#[test]
fn the_fullest_messages_fit_a_frame() {
    fn full<T: Clone, const N: usize>(value: T) -> Batch<T, N> {
        batch_of(std::iter::repeat(value))
    }
    let far = cell("Z65535");
    for request in [
        Request::Ships(full(Ship::CLASSIC_FLEET[0])),
        Request::Place(Player::Two, full(Placement::turned_at(far))),
        Request::Replay([full(far), full(far)]),
    ] {
        assert!(postcard::to_slice(&engine::Request::from(request), &mut [0; MAX_MESSAGE]).is_ok());
    }
    for reply in [
        Reply::Events(full(Event::Fired(Player::Two, Shot::Sunk(675))), Turn::Won(Player::Two)),
        Reply::Squares(full(Square::Destroyed)),
    ] {
        let reply = engine::Reply::Battleship(reply);
        assert!(postcard::to_slice(&reply, &mut [0; MAX_MESSAGE]).is_ok());
    }
}
