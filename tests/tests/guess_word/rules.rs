use parlor_core::guess_word::{Answer, ListError, Master, Status, WordList};
use parlor_tests::dirty_memory;
use parlor_tests::reference::guess_word::{matches, random_list, with_list};

use super::{SAMPLE, word, words};

#[test]
fn the_master_answers_as_in_the_statement() {
    with_list(&words(SAMPLE), |list| {
        let mut master = Master::new(list, &word("acckzz"), 10).unwrap();
        let answers = words("aaaaaa ccbazz eiowzz abcczz acck acckzz")
            .into_iter()
            .map(|guess| master.guess(&guess).unwrap().to_string());
        assert_eq!(answers.collect::<Vec<_>>(), ["-1", "3", "2", "4", "-1", "6"]);
        assert_eq!((master.status(), master.guesses_left()), (Status::Won, 4));
        assert!(master.guess(&word("acckzz")).is_err());
    });
}

#[test]
fn the_last_allowed_guess_still_wins_and_none_comes_after_it() {
    with_list(&words(SAMPLE), |list| {
        for (guess, status) in [("acckzz", Status::Won), ("abcczz", Status::Lost)] {
            let mut master = Master::new(list, &word("acckzz"), 1).unwrap();
            master.guess(&word(guess)).unwrap();
            assert_eq!(master.status(), status);
            assert!(master.guess(&word("acckzz")).is_err());
        }
    });
}

#[test]
fn the_secret_must_be_listed() {
    with_list(&words(SAMPLE), |list| assert!(Master::new(list, &word("acckza"), 10).is_none()));
}

#[test]
fn matches_are_counted_at_every_length() {
    for letters in 1..=16 {
        let words = random_list(letters as u64, 20, letters, if letters < 3 { 26 } else { 3 });
        with_list(&words, |list| {
            let mut master = Master::new(list, &words[19], 20).unwrap();
            for (place, guess) in (0..).zip(&words) {
                assert_eq!((list.get(place), list.index_of(guess)), (Some(*guess), Some(place)));
                let expected = Answer::Matches(matches(guess, &words[19]) as u8);
                assert_eq!(master.guess(guess), Ok(expected));
            }
            assert_eq!(list.get(20), None);
        });
    }
}

#[test]
fn a_list_refuses_what_does_not_belong() {
    let mut memory = dirty_memory(WordList::memory_needed(2, 3));
    for (count, letters) in [(0, 3), (20_001, 3), (2, 0), (2, 17)] {
        assert_eq!(WordList::new(&mut memory, count, letters).err(), Some(ListError::Size));
    }
    assert!(matches!(WordList::new(&mut memory[1..], 2, 3), Err(ListError::OutOfMemory(_))));

    let mut list = WordList::new(&mut memory, 2, 3).unwrap();
    let errors: Vec<_> =
        words("cat cat cats dog pig").iter().map(|word| list.push(word).err()).collect();
    let (repeated, length, full) = (ListError::Repeated, ListError::Length, ListError::Full);
    assert_eq!(errors, [None, Some(repeated), Some(length), None, Some(full)]);
}
