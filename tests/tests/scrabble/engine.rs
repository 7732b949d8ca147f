//! Games by request and reply, in a microcontroller's memory.

use parlor_core::dictionary::Dictionary;
use parlor_core::engine::scrabble::{Moved, Reply, Request, Role, memory_needed};
use parlor_core::engine::{
    self, Engine, Fault, GameRequest, MAX_MESSAGE, WordSource, batch_of, batches_of,
};
use parlor_core::scrabble::{Move, Placement, Rack, Shape, Square, Tile};
use parlor_tests::dirty_memory;
use parlor_tests::reference::scrabble::games::{Game, built_in_words, node};

use super::rules::second_example;

struct Chip(Engine<Vec<u8>, Vec<u8>>);

impl Chip {
    fn new(memory: u64, flash: Vec<u8>) -> Self {
        Self(Engine::new(dirty_memory(memory), flash).with_slice(500))
    }

    fn ask(&mut self, request: Request) -> Result<Reply, Fault> {
        let mut reply = self.0.handle(&request.into());
        loop {
            reply = match reply {
                engine::Reply::Working(_) => self.0.handle(&engine::Request::Continue),
                engine::Reply::Refused(fault) => return Err(fault),
                reply => return Ok(Request::reply(reply).unwrap()),
            };
        }
    }

    fn load(&mut self, game: &Game, words: WordSource, role: Role) -> Result<(), Fault> {
        let shape = game.shape();
        let image = if let WordSource::Upload(_) = words { game.image() } else { Vec::new() };
        let edges = if shape.is_line() { Vec::new() } else { game.edges.clone() };
        let requests = std::iter::once(Request::Begin { shape, words, role })
            .chain(batches_of(image).map(Request::Image))
            .chain(batches_of(game.squares.clone()).map(Request::Squares))
            .chain(batches_of(edges).map(Request::Edges));
        for request in requests {
            assert_eq!(self.ask(request)?, Reply::Accepted);
        }
        Ok(())
    }

    fn solve(&mut self, game: &Game) -> Vec<Move> {
        let (mut bag, mut rack, mut moves) =
            (game.bag.iter().copied(), Rack::default(), Vec::new());
        loop {
            rack.refill(&mut bag);
            let Ok(Reply::Moved(Moved { play, .. })) = self.ask(Request::NextMove(rack.clone()))
            else {
                return moves;
            };
            assert!(play.placements().iter().all(|placement| rack.remove(placement.tile())));
            moves.push(play);
        }
    }
}

fn in_flash(game: &Game) -> WordSource {
    WordSource::Flash(Dictionary::new(&game.image()).unwrap().digest())
}

#[test]
fn two_hundred_nodes_and_five_thousand_words_fit_in_8_kib() {
    let words = built_in_words(35);
    assert!(words.len() >= 5000);
    for group in 1..=4 {
        let mut game = Game::of_group(group, 200, words.clone(), 1);
        if group == 4 {
            game.edges.extend(
                (game.edges.len()..1000).map(|edge| [edge % 200, edge * edge % 199].map(node)),
            );
        }
        let mut chip = Chip::new(8192, game.image());
        chip.load(&game, in_flash(&game), Role::Player(game.settings())).unwrap();
        assert!(game.score(&chip.solve(&game)) > 1000);
    }
}

#[test]
fn the_memory_asked_for_is_enough_and_one_byte_less_is_refused() {
    let game = Game::of_group(4, 60, built_in_words(200), 2);
    let image = game.image();
    for words in [in_flash(&game), WordSource::Upload(image.len() as u32)] {
        let role = Role::Player(game.settings());
        let needed = memory_needed(game.shape(), &Dictionary::new(&image).unwrap(), words);
        let mut chip = Chip::new(needed, image.clone());
        chip.load(&game, words, role).unwrap();
        assert!(game.score(&chip.solve(&game)) > 0);
        let refusal = Chip::new(needed - 1, image.clone()).load(&game, words, role);
        assert!(matches!(refusal, Err(Fault::OutOfMemory(lack)) if lack.needed() == needed));
    }
}

#[test]
fn a_dictionary_that_is_not_there_or_not_sound_is_reported() {
    let game = second_example();
    let role = Role::Player(game.settings());
    let begin = |words| Request::Begin { shape: game.shape(), words, role };
    assert_eq!(
        Chip::new(8192, vec![0xFF; 99]).ask(begin(in_flash(&game))),
        Ok(Reply::NoDictionary)
    );
    let mut chip = Chip::new(8192, game.image());
    assert_eq!(chip.ask(begin(WordSource::Flash(1))), Ok(Reply::NoDictionary));
    assert_eq!(chip.ask(begin(WordSource::Upload(50))), Ok(Reply::Accepted));
    assert_eq!(chip.ask(Request::Image(batch_of([0; 51]))), Err(Fault::OutOfRange));
    assert_eq!(chip.ask(Request::Image(batch_of([0; 50]))), Ok(Reply::NoDictionary));
    assert_eq!(chip.ask(Request::Squares(batch_of(game.squares))), Err(Fault::OutOfOrder));
}

#[test]
fn a_piece_that_is_refused_can_be_sent_again() {
    let game = second_example();
    let mut chip = Chip::new(8192, game.image());
    let (squares, edges) = (batch_of(game.squares.clone()), batch_of(game.edges.clone()));
    let role = Role::Player(game.settings());
    for (request, expected) in [
        (Request::Think(0), Err(Fault::OutOfOrder)),
        (Request::Begin { shape: game.shape(), words: in_flash(&game), role }, Ok(Reply::Accepted)),
        (Request::Edges(edges.clone()), Err(Fault::OutOfOrder)),
        (Request::Squares(batch_of([game.squares[0]; 6])), Err(Fault::OutOfRange)),
        (Request::Squares(squares), Ok(Reply::Accepted)),
        (Request::NextMove(Rack::default()), Err(Fault::OutOfOrder)),
        (Request::Edges(batch_of([[node(0), node(5)]])), Err(Fault::OutOfRange)),
        (Request::Edges(edges), Ok(Reply::Accepted)),
        (Request::Image(batch_of([0])), Err(Fault::OutOfOrder)),
    ] {
        assert_eq!(chip.ask(request), expected);
    }
    assert_eq!(chip.solve(&game).len(), 2);
}

#[test]
fn the_longest_messages_fit_a_frame() {
    let (last, tile) = (node(Shape::MAX_NODES - 1), Tile::BLANK);
    let word = "z".repeat(32).parse().unwrap();
    let play = Move::new(&[Placement::new(last, tile); 20], &[last; 32], word).unwrap();
    let squares = batch_of(std::iter::repeat(Square::new(10, Some(tile)).unwrap()));
    let buffer = &mut [0; MAX_MESSAGE];
    for request in [
        Request::Image(batch_of(std::iter::repeat(0xFF))),
        Request::Squares(squares),
        Request::Edges(batch_of(std::iter::repeat([last; 2]))),
    ] {
        let request = engine::Request::from(request);
        assert_eq!(
            postcard::from_bytes(postcard::to_slice(&request, buffer).unwrap()),
            Ok(request)
        );
    }
    let moved = Moved { play, points: u32::MAX, plays_ahead: true };
    let reply = engine::Reply::Scrabble(Reply::Moved(moved));
    assert_eq!(postcard::from_bytes(postcard::to_slice(&reply, buffer).unwrap()), Ok(reply));
}
