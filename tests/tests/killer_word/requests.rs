use oorandom::Rand32;
use parlor_core::engine::killer_word::{Reply, Request};
use parlor_core::engine::{self, Engine, Fault, MAX_MESSAGE, WordBatch};
use parlor_core::killer_word::{DictionarySize, LetterOrder, Round};
use parlor_tests::reference::killer_word::{self as reference, random_order, random_words};
use parlor_tests::{dirty_memory, seeded};
use proptest::prelude::*;

use super::{ALPHABET, parse_all};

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

        let mut round = Round::new(secret.parse().unwrap());
        let survey = |badge: &mut Badge, round: &Round| {
            let reply = badge.ask(Request::Survey(round.board().clone()));
            let Ok(Reply::Survey(survey)) = reply else { panic!("{reply:?}") };
            survey
        };
        for (called, left) in reference::calls(&dictionary, secret, &text) {
            let letter = survey(badge, &round).seans_call(&order).unwrap();
            prop_assert_eq!(letter.to_string(), called.to_string());
            round.call(letter).unwrap();
            prop_assert_eq!(survey(badge, &round).words_left() as usize, left.len());

            let Ok(Reply::Killer(found)) = badge.ask(Request::Solve(order)) else { panic!() };
            prop_assert_eq!(&(found.word().to_string(), found.misses().into()), &killer);
        }
        prop_assert_eq!(survey(badge, &round).seans_call(&order), None);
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
    assert!(matches!(badge.ask(solve.clone()), Ok(Reply::Killer(found)) if found.misses() == 1));

    let too_big = badge.ask(Request::Load(DictionarySize::new(10_000, 10).unwrap()));
    assert!(matches!(too_big, Err(Fault::OutOfMemory(lack)) if lack.available() == 8192));
    assert!(matches!(badge.ask(solve), Ok(Reply::Killer(found)) if found.misses() == 1));
}
