use parlor_core::engine::pseudominion::{CardBatch, Reply, Request, memory_for_deal};
use parlor_core::engine::{self, Engine, Fault, GameRequest, MAX_MESSAGE};
use parlor_core::pseudominion::{Card, CardNumber, Goal, Solver};
use parlor_tests::reference::pseudominion::{Deal, Family, solve};
use parlor_tests::{dirty_memory, seeded};
use proptest::prelude::*;

use super::{CONTEST, deals, replay, worked_example};

/// An engine that checks the size of every message, and counts the requests.
struct Device {
    engine: Engine<Vec<u8>, [u8; 0]>,
    requests: usize,
}

impl Device {
    fn new(bytes: u64) -> Self {
        Self { engine: Engine::new(dirty_memory(bytes), []), requests: 0 }
    }

    fn ask(&mut self, request: Request) -> Result<Reply, Fault> {
        let mut request = request.into();
        loop {
            let reply = self.engine.handle(&request);
            self.requests += 1;
            postcard::to_slice(&request, &mut [0; MAX_MESSAGE]).unwrap();
            postcard::to_slice(&reply, &mut [0; MAX_MESSAGE]).unwrap();
            match reply {
                engine::Reply::Working(_) => request = engine::Request::Continue,
                engine::Reply::Refused(fault) => return Err(fault),
                reply => return Ok(Request::reply(reply).unwrap()),
            }
        }
    }

    fn deal(&mut self, deal: &Deal, solve: Option<Goal>) -> Result<Reply, Fault> {
        let (hand, deck) = (deal.hand as u16, (deal.cards.len() - deal.hand) as u16);
        let mut batches = CardBatch::split(&deal.cards);
        let cards = batches.next().unwrap_or_default();
        let first = self.ask(Request::Deal { hand, deck, solve, cards })?;
        batches.try_fold(first, |_, batch| self.ask(Request::Cards(batch)))
    }

    /// The best score and the whole line.
    fn solve(&mut self, deal: &Deal) -> Result<(u32, Vec<CardNumber>), Fault> {
        let (mut reply, mut line) = (self.deal(deal, Some(Goal::Line))?, Vec::new());
        loop {
            let Reply::Best { score, moves, more } = reply else { panic!("{reply:?}") };
            line.extend_from_slice(&moves);
            if !more {
                return Ok((score, line));
            }
            reply = self.ask(Request::Line { skip: line.len() as u16 })?;
        }
    }
}

/// The contest's largest table: every card but the first draws one or two, and all can be played.
fn largest_contest_deal() -> Deal {
    let mut cards: Vec<_> = (0..80).map(|index| Card::new(1 + index % 2, 50, 0)).collect();
    cards[0] = Card::new(2, 50, 50);
    Deal { cards, hand: 40 }
}

#[test]
fn a_contest_case_with_its_line_takes_one_round_trip_and_8_kib() {
    let mut device = Device::new(8192);
    let (score, line) = device.solve(&largest_contest_deal()).unwrap();
    assert_eq!((score, line.len(), device.requests), (51 * 50, 51, 1));
}

#[test]
fn the_widest_cards_and_the_longest_line_go_in_pieces() {
    let deal = Deal { cards: vec![Card::new(2, u16::MAX, u16::MAX); 800], hand: 400 };
    let (score, line) = Device::new(8192).solve(&deal).unwrap();
    assert_eq!((score, line.len()), (800 * u32::from(u16::MAX), 800));
    assert_eq!(replay(deal.game(), &line), score);
}

#[test]
fn too_little_memory_names_the_whole_need_and_the_next_deal_works() {
    let deal = largest_contest_deal();
    let needed = memory_for_deal(80) + Solver::memory_needed(&deal.game());
    assert!(Device::new(needed).solve(&deal).is_ok());
    let mut device = Device::new(needed - 1);
    let Err(Fault::OutOfMemory(lack)) = device.solve(&deal) else { panic!("it fits") };
    assert_eq!((lack.needed(), lack.available()), (needed, needed - 1));
    assert_eq!(device.solve(&worked_example()).unwrap().0, 8);
}

#[test]
fn a_deal_that_is_refused_leaves_the_last_one_alone() {
    let mut device = Device::new(2048);
    device.solve(&worked_example()).unwrap();
    let long_draws = Deal { cards: vec![Card::new(3, 1, 1); 81], hand: 1 };
    for deal in [largest_contest_deal(), long_draws] {
        assert!(device.solve(&deal).is_err());
        let reply = device.ask(Request::Line { skip: 0 });
        assert!(matches!(reply, Ok(Reply::Best { score: 8, .. })), "{reply:?}");
    }
}

#[test]
fn a_deal_is_accepted_before_its_long_draws_run_out_of_memory() {
    let deal = Family { draws: 5, ..CONTEST }.deal(1);
    let mut device = Device::new(memory_for_deal(80) + Solver::memory_needed(&deal.game()) + 200);
    assert!(matches!(device.solve(&deal), Err(Fault::OutOfMemory(_))));
    assert_eq!(device.requests, 2);
}

#[test]
fn a_line_is_given_only_for_the_deal_that_it_was_found_in() {
    let mut device = Device::new(1024);
    device.deal(&worked_example(), Some(Goal::Score)).unwrap();
    assert_eq!(device.ask(Request::Line { skip: 0 }), Err(Fault::OutOfOrder));
    device.ask(Request::Solve(Goal::Line)).unwrap();
    assert!(device.ask(Request::Line { skip: 0 }).is_ok());
    assert_eq!(device.deal(&worked_example(), None), Ok(Reply::CardsWanted(0)));
    assert_eq!(device.ask(Request::Line { skip: 0 }), Err(Fault::OutOfOrder));
}

#[test]
fn a_deal_past_the_limits_is_refused() {
    let mut device = Device::new(8192);
    for (draws, count) in [(2, 801), (3, 81)] {
        let deal = Deal { cards: vec![Card::new(draws, 1, 1); count], hand: 1 };
        assert_eq!(device.deal(&deal, None), Err(Fault::OutOfRange));
        assert_eq!(device.ask(Request::Solve(Goal::Score)), Err(Fault::OutOfOrder));
    }
}

fn requests() -> impl Strategy<Value = Request> {
    let goal = || prop::sample::select(&[Goal::Score, Goal::Line]);
    let number = || prop_oneof![9 => 0..8_u16, 1 => any::<u16>()];
    let batch = || {
        let card = (number(), number(), number()).prop_map(|(c, s, t)| Card::new(c, s, t / 3));
        prop::collection::vec(card, 0..5)
            .prop_map(|cards| CardBatch::split(&cards).next().unwrap_or_default())
    };
    let deal = (number(), number(), prop::option::of(goal()), batch());
    prop_oneof![
        1 => deal.prop_map(|(hand, deck, solve, cards)| Request::Deal { hand, deck, solve, cards }),
        5 => batch().prop_map(Request::Cards),
        2 => goal().prop_map(Request::Solve),
        1 => number().prop_map(|skip| Request::Line { skip }),
    ]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn slicing_changes_neither_the_score_nor_the_line(deal in deals(50, 4), slice in 1..500_u32) {
        let whole = solve(&mut dirty_memory(1 << 20), &deal.game(), Goal::Line);
        let mut device = Device::new(1 << 20);
        device.engine = device.engine.with_slice(slice);
        prop_assert_eq!(device.solve(&deal), Ok((whole.score, whole.line)));
    }

    #[test]
    fn no_requests_in_any_order_spoil_the_next_deal(
        requests in prop::collection::vec(requests(), 0..60),
        bytes in 400..1500_u64,
    ) {
        let mut device = Device::new(bytes);
        for request in requests {
            let _ = device.ask(request);
        }
        prop_assert_eq!(device.solve(&worked_example()).map(|(score, _)| score), Ok(8));
    }
}

#[test]
fn a_long_search_answers_in_slices() {
    let deal = Family { draws: 6, turns: 40, turn_cards: 0, ..CONTEST }.deal(2);
    let mut device = Device::new(8 << 20);
    device.engine = device.engine.with_slice(1000);
    let (score, line) = device.solve(&deal).unwrap();
    assert_eq!(replay(deal.game(), &line), score);
    assert!(device.requests > 10);
}

#[test]
fn cards_of_any_widths_come_back_as_they_went() {
    let mut random = oorandom::Rand32::new(1);
    for _ in 0..300 {
        let limits = [(); 3].map(|()| 1 << random.rand_range(0..17));
        let cards: Vec<_> = (0..random.rand_range(0..400))
            .map(|_| limits.map(|limit| random.rand_range(0..limit) as u16))
            .map(|[draws, score, turns]| Card::new(draws, score, turns))
            .collect();
        let (mut unpacked, mut done) = (vec![Card::new(9, 9, 9); cards.len()], 0);
        for batch in CardBatch::split(&cards) {
            batch.unpack(&mut unpacked[done..]).unwrap();
            done += batch.len();
        }
        assert_eq!(unpacked, cards);
    }
}
