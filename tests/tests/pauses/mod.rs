//! On a Cortex-M0, a call that is given `n` steps runs at most `100 n + 100,000` instructions.
//!
//! Each test makes some jobs, and the probe replays them under QEMU in slices of several sizes.
//! `--nocapture` shows the figures.

#![cfg(unix)]

mod cruel;
mod job;
mod probe;

use oorandom::Rand32;
use parlor_core::battleship::{Placement, Rules};
use parlor_core::dictionary::Dictionary;
use parlor_core::engine::pseudominion::CardBatch;
use parlor_core::engine::scrabble::Role;
use parlor_core::engine::table::{self, Served};
use parlor_core::engine::{WordSource, batches_of, battleship, guess_word, pseudominion, scrabble};
use parlor_core::guess_word::{Settings, Strategy};
use parlor_core::play::Turn;
use parlor_core::pseudominion::{Card, Goal};
use parlor_core::scrabble::Rack;
use parlor_tests::device::scripts::{self, SCRIPTS};
use parlor_tests::device::workloads::{self, Workload};
use parlor_tests::reference::battleship::Game as Fleet;
use parlor_tests::reference::pseudominion::{Deal, Family};
use parlor_tests::reference::scrabble::games::{Game, built_in_words, node};

use job::Job;
use probe::assert_bounded;

const KIB: usize = 1024;

/// The image of [`workloads::flash_words`].
fn flash() -> Vec<u8> {
    std::fs::read(workloads::flash_image(&workloads::flash_words())).unwrap()
}

/// What `parlor solve` asks of a device with so much memory, for a generated input.
fn solving(arguments: &[&'static str], size: &'static str, memory: usize) -> Job {
    let workload = Workload::generated(arguments, size);
    Job::new(format!("{}, {size}", arguments.join(" ")), memory, Vec::new()).record(&workload)
}

#[test]
#[ignore = "needs QEMU"]
fn every_request() {
    let mut job = Job::new("every request", 100 * KIB, scripts::image());
    for request in SCRIPTS.iter().flat_map(|script| scripts::requests(script)) {
        job.send(request);
    }
    assert_bounded([job]);
}

#[test]
#[ignore = "needs QEMU"]
fn killer_word() {
    let mut large = Workload::generated(&["killer-word"], "large");
    let lines: Vec<_> = large.input.lines().skip(1).collect();
    let counts: Vec<usize> = lines[0].split(' ').map(|count| count.parse().unwrap()).collect();
    large.input = format!("1\n{} 2\n{}\n", counts[0], lines[1..counts[0] + 3].join("\n"));
    assert_bounded([
        solving(&["killer-word"], "small", 9 * KIB),
        solving(&["killer-word"], "small", 300 * KIB),
        Job::new("killer-word, two orders of a large case", 200 * KIB, Vec::new()).record(&large),
        Job::new("killer-word, in flash", 8 * KIB, flash()).record(&Workload {
            arguments: vec!["killer-word", "--words", "-", "--order", "etaoinshrdlcumwfgypbvkjxqz"],
            size: "list",
            input: workloads::flash_words().join("\n"),
        }),
    ]);
}

#[test]
#[ignore = "needs QEMU"]
fn guess_word() {
    use guess_word::Request;
    let mut in_flash = Job::new("guess-word, in flash", 2 * KIB, flash());
    let mut list = workloads::flash_words();
    list.retain(|word| word.len() == 7);
    let (digest, words) = (Dictionary::new(&flash()).unwrap().digest(), list.len() as _);
    in_flash.ask(Request::OpenFlash { digest, words, letters: 7, strategy: Strategy::Best });
    in_flash.ask(Request::NewGame { settings: Settings::new(10), secret: list[9].parse().ok() });
    for _ in 0..3 {
        in_flash.ask(Request::Guess(None));
    }
    assert_bounded([
        in_flash,
        solving(&["guess-word"], "large", 9 * KIB),
        solving(&["guess-word"], "large", 100 * KIB),
        solving(&["guess-word", "--plan"], "small", 100 * KIB),
        solving(&["guess-word", "--plan", "--strategy", "entropy"], "large", 100 * KIB),
    ]);
}

#[test]
#[ignore = "needs QEMU"]
fn pseudominion() {
    use pseudominion::{Reply, Request};
    let solve = |name: &str, deal: Deal| {
        let mut job = Job::new(format!("pseudominion, {name}"), 960 * KIB, Vec::new());
        let (hand, deck) = (deal.hand as u16, (deal.cards.len() - deal.hand) as u16);
        let mut batches = CardBatch::split(&deal.cards);
        let (solve, cards) = (Some(Goal::Line), batches.next().unwrap());
        let first = job.ask(Request::Deal { hand, deck, solve, cards });
        let best = batches.fold(first, |_, cards| job.ask(Request::Cards(cards)));
        assert!(matches!(best, Reply::Best { .. }));
        job.ask(Request::Line { skip: 300 });
        job.ask(Request::Line { skip: 10 });
        job
    };
    let family = Family { cards: 80, hand: 20, draws: 2, score: 50, turns: 2, turn_cards: 10 };
    let with_turns = |family: Family, turns| {
        let mut deal = family.deal(1);
        deal.cards[0] = Card::new(0, 0, turns);
        deal
    };
    assert_bounded([
        solving(&["pseudominion", "--moves"], "large", 9 * KIB),
        solve("a full batch", with_turns(Family { cards: 255, hand: 255, score: 7, ..family }, 3)),
        solve("300 cards", with_turns(Family { cards: 300, hand: 75, ..family }, 120)),
        solve(
            "800 cards in hand",
            with_turns(Family { cards: 800, hand: 800, draws: 0, ..family }, 700),
        ),
        solve("draws up to 4", with_turns(Family { draws: 4, ..family }, 32)),
        solve("draws up to 20", with_turns(Family { draws: 20, ..family }, 32)),
    ]);
}

#[test]
#[ignore = "needs QEMU"]
fn battleship() {
    use battleship::{Mode, request};
    let play = |name: &str, fleet: Fleet, shots: usize| {
        let mut job = Job::new(format!("battleship, {name}"), 960 * KIB, Vec::new());
        let Fleet { rules, board, ref ships } = fleet;
        let mode = Mode::Gunner { seed: 0 };
        job.ask(request::Start { mode, rules, board, ships: ships.len() as u16 });
        for ships in batches_of(ships.iter().copied()) {
            job.ask(request::Ships(ships));
        }
        let layout = match ships.len() {
            676 => board.cells().map(Placement::at).collect(),
            _ => fleet.random_layout(&mut Rand32::new(0)),
        };
        let mut enemy = fleet.hide(&layout).unwrap();
        let mut target = job.ask(request::Aim).unwrap();
        for _ in 0..shots {
            target = job.ask(request::Report(target, enemy.answer(target))).unwrap().unwrap();
        }
        job
    };
    assert_bounded([
        solving(&["battleship"], "large", 9 * KIB),
        play("classic", Fleet::classic(), 16),
        play("12 ships", Fleet::of(Rules::Pq, 9, 9, &"P2x1 Q1x2 P3x1 ".repeat(4)), 16),
        play("large ships", Fleet::of(Rules::Classic, 26, 26, "P13x14 Q1x26 P2x1"), 4),
        play("the largest ship", Fleet::of(Rules::Classic, 26, 26, "Q26x25"), 4),
        play("the most ships", Fleet::of(Rules::Classic, 26, 26, &"P1x1 ".repeat(676)), 1),
    ]);
}

/// A job in which `game` is loaded, with its words in flash or uploaded.
fn loading(name: &str, game: &Game, memory: usize, in_flash: bool) -> Job {
    use scrabble::{Reply, Request};
    let (image, shape, role) = (game.image(), game.shape(), Role::Player(game.settings()));
    let (words, upload) = if in_flash {
        (WordSource::Flash(Dictionary::new(&image).unwrap().digest()), Vec::new())
    } else {
        (WordSource::Upload(image.len() as u32), image.clone())
    };
    let mut job = Job::new(format!("scrabble, {name}"), memory, image);
    let edges = game.edges.iter().copied().filter(|_| !shape.is_line());
    let requests = std::iter::once(Request::Begin { shape, words, role })
        .chain(batches_of(upload).map(Request::Image))
        .chain(batches_of(game.squares.clone()).map(Request::Squares))
        .chain(batches_of(edges).map(Request::Edges));
    for request in requests {
        assert_eq!(job.ask(request), Reply::Accepted);
    }
    job
}

#[test]
#[ignore = "needs QEMU"]
fn scrabble() {
    use scrabble::Request;
    let play = |name: &str, game: &Game, effort: u64, moves: usize| {
        let mut job = loading(name, game, 112 * KIB, true);
        job.ask(Request::Think(effort));
        let (mut bag, mut rack) = (game.bag.iter().copied(), Rack::default());
        for _ in 0..moves {
            rack.refill(&mut bag);
            let play = job.ask(scrabble::request::NextMove(rack.clone())).unwrap().play;
            assert!(play.placements().iter().all(|placement| rack.remove(placement.tile())));
        }
        job
    };
    let mut dense = Game::of_group(4, 80, built_in_words(1), 1);
    let mut random = Rand32::new(0);
    dense
        .edges
        .extend((0..1500).map(|_| [(); 2].map(|()| node(random.rand_range(0..80) as usize))));
    assert_bounded([
        Job::new("scrabble, a tree of 200", 9 * KIB, flash())
            .record(&workloads::scrabble(&workloads::flash_words(), 200)),
        play("a line of 10,000", &Game::of_group(2, 10_000, built_in_words(1), 1), 10_000_000, 20),
        play("a dense graph", &dense, 1_000_000, 1),
        loading("an upload", &Game::of_group(4, 2000, built_in_words(50), 1), 120 * KIB, false),
    ]);
}

/// Plays to the end by hints, and takes the last move back, which replays all the others.
fn in_play<G: Served>(name: &str, settings: &G::Settings) -> Job {
    use table::request::{Hint, Open, Play, Start, Think, Undo};
    let mut job = Job::new(format!("{name}, in play"), 9 * KIB, flash());
    let words = WordSource::Flash(Dictionary::new(&flash()).unwrap().digest());
    job.ask(Open::<G>::new(Some(words))).unwrap();
    let mut turn = job.ask(Start::<G>::new(settings, 1)).unwrap().1;
    while !matches!(turn, Turn::Over(_)) {
        turn = if turn == Turn::Machine {
            job.ask(Think::<G>::new()).unwrap().1
        } else {
            let (hint, _) = job.ask(Hint::<G>::new()).unwrap();
            job.ask(Play::<G>::new(&hint)).unwrap().1
        };
    }
    job.ask(Undo::<G>::new()).unwrap();
    job
}

#[test]
#[ignore = "needs QEMU"]
fn games_in_play() {
    use parlor_core::battleship::play as sea;
    use parlor_core::guess_word::play::{self as list, Seat};
    use parlor_core::killer_word::play::{self as gallows, Guesser, Host};
    use parlor_core::pseudominion::play as deal;
    use parlor_core::scrabble::play as grid;
    let gunner = sea::Opponent::Machine(sea::Level::Easy);
    assert_bounded([
        in_play::<gallows::Hangman>(
            "hangman",
            &gallows::Settings::new(Host::Cruel, Guesser::Person),
        ),
        in_play::<deal::Pseudominion>("pseudominion", &deal::Settings::deal(1)),
        in_play::<list::GuessWord>(
            "guess-word",
            &list::Settings::new(Seat::Machine, Seat::Person, 5),
        ),
        in_play::<sea::Battleship>("battleship", &sea::Settings::classic(gunner)),
        in_play::<grid::Scrabble>("scrabble", &grid::Settings::deal(1)),
    ]);
}
