use parlor_core::dictionary::Dictionary;
use parlor_core::engine::guess_word::{Breach, Places, Reply, Request, Standing};
use parlor_core::engine::{self, Engine, Fault, WordBatch, batch_of};
use parlor_core::guess_word::{Answer, ListError, Outlook, Settings, Status, Strategy};
use parlor_tests::reference::guess_word::{matches, random_list, sizes};
use parlor_tests::{dirty_memory, image_of};

use super::{SAMPLE, word, words};

/// A small device, with slices so short that every search pauses.
struct Device(Engine<Vec<u8>, Vec<u8>>);

impl Device {
    fn new() -> Self {
        Self(Engine::new(dirty_memory(8192), Vec::new()).with_slice(500))
    }

    fn with_list(words: &[parlor_core::Word]) -> Self {
        let (mut device, (count, letters)) = (Self::new(), sizes(words));
        device.ask(Request::Start { words: count, letters, strategy: Strategy::Optimal }).unwrap();
        for batch in WordBatch::split(words) {
            assert_eq!(device.ask(Request::Words(batch)), Ok(Reply::Ready));
        }
        device
    }

    fn ask(&mut self, request: Request) -> Result<Reply, Fault> {
        let mut reply = self.0.handle(&request.into());
        while let engine::Reply::Working(_) = reply {
            reply = self.0.handle(&engine::Request::Continue);
        }
        assert!(postcard::to_slice(&reply, &mut [0; engine::MAX_MESSAGE]).is_ok());
        match reply {
            engine::Reply::GuessWord(reply) => Ok(reply),
            engine::Reply::Refused(fault) => Err(fault),
            other => panic!("{other:?}"),
        }
    }
}

fn new_game(allowance: u16, secret: &str) -> Request {
    Request::NewGame { settings: Settings::new(allowance), secret: secret.parse().ok() }
}

fn upload(text: &str) -> Request {
    Request::Words(WordBatch::split(&words(text)).next().unwrap())
}

#[test]
fn a_person_can_stray_and_then_follow_the_hints_to_a_win() {
    let words = random_list(5, 100, 6, 26);
    let (mut device, secret) = (Device::with_list(&words), words[77]);
    device.ask(new_game(14, secret.as_str())).unwrap();
    device.ask(Request::Hint).unwrap();
    for guess in [word("nosuch"), words[3]] {
        device.ask(Request::Guess(Some(guess))).unwrap();
    }

    let agrees =
        |&at: &u16| matches(&words[3], &words[usize::from(at)]) == matches(&words[3], &secret);
    let expected: Places = batch_of((10..100).filter(agrees));
    assert_eq!(device.ask(Request::Candidates { from: 10 }), Ok(Reply::Candidates(expected)));

    for left in (0..12).rev() {
        let Ok(Reply::Hint { guess, outlook }) = device.ask(Request::Hint) else { panic!() };
        assert_eq!(outlook, Outlook::Winnable);
        let reply = device.ask(Request::Guess(Some(guess)));
        let Ok(Reply::Answered(Standing { turn, status, guesses_left, .. })) = reply else {
            panic!()
        };
        assert_eq!(turn.answer, Answer::Matches(matches(&guess, &secret) as u8));
        assert_eq!((status == Status::Won, guesses_left), (guess == secret, left));
        if status == Status::Won {
            break;
        }
    }
    assert_eq!(device.ask(Request::Guess(None)), Ok(Reply::Rejected(Breach::GameOver)));
}

#[test]
fn words_that_stay_in_flash_take_every_request_of_a_game() {
    let mut words = random_list(5, 1200, 6, 26);
    words.sort();
    let (image, secret) = (image_of(&words), words[77]);
    let digest = Dictionary::new(&image).unwrap().digest();
    let open =
        |digest, words| Request::OpenFlash { digest, words, letters: 6, strategy: Strategy::Best };
    let mut device = Device(Engine::new(dirty_memory(8192), image).with_slice(500));
    assert_eq!(device.ask(open(digest + 1, 1200)), Ok(Reply::NoDictionary));
    for wrong_count in [100, 1201] {
        assert_eq!(device.ask(open(digest, wrong_count)), Ok(Reply::NoDictionary));
        assert_eq!(device.ask(new_game(12, "")), Err(Fault::OutOfOrder));
    }
    assert_eq!(device.ask(open(digest, 1200)), Ok(Reply::Ready));
    assert_eq!(device.ask(new_game(12, "nosuch")), Ok(Reply::Rejected(Breach::SecretNotListed)));
    assert_eq!(device.ask(new_game(20, secret.as_str())), Ok(Reply::Ready));

    device.ask(Request::Guess(Some(word("nosuch")))).unwrap();
    device.ask(Request::Guess(Some(words[900]))).unwrap();
    let agrees =
        |&at: &u16| matches(&words[900], &words[usize::from(at)]) == matches(&words[900], &secret);
    let expected: Places = batch_of((10..1200).filter(agrees));
    assert_eq!(device.ask(Request::Candidates { from: 10 }), Ok(Reply::Candidates(expected)));

    let turns = std::iter::from_fn(|| match device.ask(Request::Guess(None)) {
        Ok(Reply::Answered(Standing { turn, status, .. })) => Some((turn.guess, status)),
        _ => None,
    });
    assert_eq!(turns.last(), Some((secret, Status::Won)));
}

#[test]
fn a_refused_batch_leaves_no_word_behind() {
    let mut device = Device::new();
    device.ask(Request::Start { words: 3, letters: 3, strategy: Strategy::Best }).unwrap();
    let breach = |error| Ok(Reply::Rejected(Breach::List(error)));
    assert_eq!(device.ask(upload("cat dog cat")), breach(ListError::Repeated));
    assert_eq!(device.ask(upload("cat dogs")), breach(ListError::Length));
    assert_eq!(device.ask(upload("cat dog pig hen")), Err(Fault::OutOfOrder));
    assert_eq!(device.ask(new_game(10, "cat")), Err(Fault::OutOfOrder));
    assert_eq!(device.ask(upload("dog cat cow")), Ok(Reply::Ready));
    assert_eq!(device.ask(new_game(10, "pig")), Ok(Reply::Rejected(Breach::SecretNotListed)));
}

#[test]
fn requests_out_of_order_are_refused() {
    let hear = || Request::Hear { guess: word("acckzz"), answer: Answer::Matches(3) };
    assert_eq!(Device::new().ask(Request::Hint), Err(Fault::OutOfOrder));

    let mut device = Device::with_list(&words(SAMPLE));
    assert_eq!(device.ask(Request::Plan), Err(Fault::OutOfOrder));
    device.ask(new_game(10, "acckzz")).unwrap();
    assert_eq!(device.ask(hear()), Err(Fault::OutOfOrder));
    device.ask(new_game(10, "")).unwrap();
    assert_eq!(device.ask(Request::Guess(None)), Err(Fault::OutOfOrder));
    device.ask(Request::Plan).unwrap();
    assert_eq!(device.ask(hear()), Err(Fault::OutOfOrder));
}

#[test]
fn a_plan_can_start_in_mid_game() {
    let words = random_list(6, 60, 6, 26);
    let mut device = Device::with_list(&words);
    device.ask(new_game(12, "")).unwrap();
    device.ask(Request::Hear { guess: words[0], answer: Answer::Matches(1) }).unwrap();
    let mut won = Vec::new();
    loop {
        let Ok(Reply::Plan { branches, progress }) = device.ask(Request::Plan) else { panic!() };
        won.extend(branches.iter().filter(|branch| branch.can_win).map(|it| usize::from(it.guess)));
        if progress.is_none() {
            break;
        }
    }
    won.sort_unstable();
    let expected: Vec<_> = (0..60).filter(|&at| matches(&words[0], &words[at]) == 1).collect();
    assert_eq!(won, expected);
}

#[test]
fn a_list_too_big_is_refused_before_its_upload_and_spoils_nothing() {
    let mut device = Device::with_list(&words(SAMPLE));
    let start = |words| Request::Start { words, letters: 6, strategy: Strategy::Best };
    let Err(Fault::OutOfMemory(lack)) = device.ask(start(2000)) else { panic!() };
    assert_eq!(lack.needed(), engine::guess_word::memory_needed(2000, 6, Strategy::Best));
    assert_eq!(device.ask(start(20_001)), Err(Fault::OutOfRange));
    assert_eq!(device.ask(new_game(10, "acckzz")), Ok(Reply::Ready));
}
