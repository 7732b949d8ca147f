use oorandom::Rand32;
use parlor_core::Letter;
use parlor_core::engine::killer_word::{Position, Reply, Request};
use parlor_core::engine::{self, Engine, Fault, MAX_MESSAGE, WordBatch};
use parlor_core::killer_word::{CallError, DictionarySize, LetterOrder};
use parlor_tests::reference::killer_word::{self as reference, random_order, random_words};
use parlor_tests::{dirty_memory, seeded};
use proptest::prelude::*;

use crate::{ALPHABET, parse_all};

/// An engine in a badge's memory, whose every search takes many slices.
struct Badge(Engine<Vec<u8>, [u8; 0]>);

impl Badge {
    fn new() -> Self {
        Self(Engine::new(dirty_memory(8192), []).with_slice(5))
    }

    fn with(dictionary: &[impl AsRef<str>]) -> Self {
        let (mut badge, words) = (Self::new(), parse_all(dictionary));
        badge.ask(Request::Load(DictionarySize::of(&words).unwrap())).unwrap();
        for batch in WordBatch::split(&words) {
            assert_eq!(badge.ask(Request::Words(batch)), Ok(Reply::Accepted));
        }
        badge
    }

    fn ask(&mut self, request: Request) -> Result<Reply, Fault> {
        let mut request = request.into();
        loop {
            let reply = self.0.handle(&request);
            postcard::to_slice(&reply, &mut [0; MAX_MESSAGE]).expect("the reply fits a message");
            match reply {
                engine::Reply::Working(_) => request = engine::Request::Continue,
                engine::Reply::KillerWord(reply) => return Ok(reply),
                engine::Reply::Refused(fault) => return Err(fault),
                other => panic!("{other:?}"),
            }
        }
    }

    fn position(&mut self, request: Request) -> Position {
        match self.ask(request) {
            Ok(Reply::Position(position) | Reply::Called(_, position)) => position,
            other => panic!("{other:?}"),
        }
    }
}

fn letter(ascii: u8) -> Letter {
    Letter::from_ascii(ascii).unwrap()
}

fn choose(word: &str) -> Request {
    Request::Choose(word.parse().unwrap())
}

fn upload(words: &[&str]) -> Request {
    Request::Words(WordBatch::split(&parse_all(words)).next().unwrap())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn sean_calls_as_the_statement_says_with_searches_in_between(
        pattern in "[a?]{1,5}|[?]{32}",
        letters in 2..=8_usize,
        seed: u64,
    ) {
        let random = &mut Rand32::new(seed);
        let dictionary = random_words(random, 30, &[&pattern, "??"], &ALPHABET[..letters]);
        let (text, badge) = (random_order(random), &mut Badge::with(&dictionary));
        let (order, secret): (LetterOrder, _) = (text.parse().unwrap(), &dictionary[0]);
        let killer = reference::killer(&dictionary, &text);

        badge.position(choose(secret));
        for (called, mut left) in reference::calls(&dictionary, secret, &text) {
            let Ok(Reply::Called(letter, now)) = badge.ask(Request::LetSeanCall(order)) else {
                panic!("Sean has a call to make");
            };
            left.sort();
            prop_assert_eq!(letter.to_string(), called.to_string());
            prop_assert_eq!(now.board().is_missed(letter), !secret.contains(called));
            prop_assert_eq!(now.words_left() as usize, left.len());
            prop_assert_eq!(now.examples(), parse_all(&left[..left.len().min(4)]));

            let Ok(Reply::Killer(found)) = badge.ask(Request::Solve(order)) else { panic!() };
            prop_assert_eq!(&(found.word().to_string(), found.misses().into()), &killer);
        }
        let over = Ok(Reply::Illegal(CallError::Complete));
        prop_assert_eq!(badge.ask(Request::LetSeanCall(order)), over);
    }
}

#[test]
fn a_person_guesses_with_hints() {
    let badge = &mut Badge::with(&["potato", "tomato", "garlic", "pepper", "fig"]);
    assert_eq!(badge.position(choose("tomato")).words_left(), 4);
    assert_eq!(badge.ask(Request::Hint), Ok(Reply::Hint { letter: letter(b'a'), holders: 3 }));

    for (call, board, misses, left) in
        [(b'z', "______", 1, 4), (b'o', "_o___o", 1, 2), (b'p', "_o___o", 2, 1)]
    {
        let now = badge.position(Request::Call(letter(call)));
        assert_eq!(now.board().to_string(), board);
        assert_eq!((now.board().misses(), now.words_left()), (misses, left));
    }
    let repeated = Reply::Illegal(CallError::Repeated(letter(b'z')));
    assert_eq!(badge.ask(Request::Call(letter(b'z'))), Ok(repeated));
    assert_eq!(badge.ask(choose("onion")), Ok(Reply::UnknownWord));

    let end = b"tma".map(|call| badge.position(Request::Call(letter(call))));
    assert_eq!((end[2].board().to_string(), end[2].board().misses()), ("tomato".into(), 2));
    for request in [Request::Hint, Request::Call(letter(b'q'))] {
        assert_eq!(badge.ask(request), Ok(Reply::Illegal(CallError::Complete)));
    }
}

#[test]
fn requests_out_of_order_or_range_are_refused() {
    let (badge, solve) = (&mut Badge::new(), Request::Solve(ALPHABET.parse().unwrap()));
    assert_eq!(badge.ask(upload(&["ab"])), Err(Fault::OutOfOrder));
    badge.ask(Request::Load(DictionarySize::new(2, 2).unwrap())).unwrap();
    assert_eq!(badge.ask(upload(&["ab", "abc"])), Err(Fault::OutOfRange));
    assert_eq!(badge.ask(solve.clone()), Err(Fault::OutOfOrder));
    assert_eq!(badge.ask(upload(&["cd", "ef"])), Err(Fault::OutOfRange));
    assert_eq!(badge.ask(Request::Hint), Err(Fault::OutOfOrder));
    assert!(matches!(badge.ask(solve.clone()), Ok(Reply::Killer(found)) if found.misses() == 1));

    let too_big = badge.ask(Request::Load(DictionarySize::new(10_000, 10).unwrap()));
    assert!(matches!(too_big, Err(Fault::OutOfMemory(lack)) if lack.available() == 8192));
    assert!(matches!(badge.ask(solve), Ok(Reply::Killer(found)) if found.misses() == 1));
}
