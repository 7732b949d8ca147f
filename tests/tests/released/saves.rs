//! A save of each game in version 1, for the words of `words.img`. They are never made again.
//!
//! Each test gives the moves that its save holds, and what the rules make of them.

use parlor_core::Letter;
use parlor_core::battleship::play::{Battleship, Level, Opponent};
use parlor_core::battleship::{self, Placement, Player, Shot, Sight};
use parlor_core::dictionary::Dictionary;
use parlor_core::guess_word::Answer;
use parlor_core::guess_word::play::GuessWord;
use parlor_core::killer_word::play::{Guesser, Hangman, Host};
use parlor_core::play::{Error, Game, Outcome, Table, Turn};
use parlor_core::pseudominion::CardNumber;
use parlor_core::pseudominion::play::Pseudominion;
use parlor_core::scrabble::play::Scrabble;
use parlor_tests::table::{dictionary, follow_hints, resealed, table};

const HANGMAN: &[u8] = include_bytes!("hangman.save");
const PSEUDOMINION: &[u8] = include_bytes!("pseudominion.save");
const GUESS_WORD: &[u8] = include_bytes!("guess-word.save");
const BATTLESHIP: &[u8] = include_bytes!("battleship.save");
const SCRABBLE: &[u8] = include_bytes!("scrabble.save");

fn restored<G: Game + 'static>(save: &[u8]) -> Table<'static, G> {
    let mut table = table(Dictionary::new(super::IMAGE).ok());
    table.restore(save).unwrap();
    table
}

/// The cruel host tells of 4 letters. `a` misses, `s` is last, and `e` waits for its answer.
#[test]
fn hangman() {
    let mut table = restored::<Hangman>(HANGMAN);
    let (settings, view) = (table.settings().unwrap(), table.view(()).unwrap());
    assert_eq!(
        (settings.host, settings.guesser, settings.length),
        (Host::Cruel, Guesser::Person, Some(4))
    );
    assert_eq!((view.misses_left, view.asked), (5, Letter::from_ascii(b'e')));
    assert_eq!(view.board.unwrap().to_string(), "___s");
    assert_eq!(follow_hints(&mut table), Turn::Over(Outcome::Won));
    assert_eq!(table.view(()).unwrap().secret, "dogs".parse().ok());
}

/// Of (1, 1, 1) and (0, 600, 0) in the hand and (0, 1, 3) in the deck, the first is played.
#[test]
fn pseudominion() {
    let mut table = restored::<Pseudominion>(PSEUDOMINION);
    assert_eq!(table.view(()).unwrap().played, [CardNumber::from_index(0)]);
    assert_eq!(follow_hints(&mut table), Turn::Over(Outcome::Scored(602)));
}

/// The machine chooses `cats`, and a person guesses `bats` and `quiz`.
#[test]
fn guess_word() {
    let mut table = restored::<GuessWord>(GUESS_WORD);
    let view = table.view(0).unwrap();
    assert_eq!(
        view.guesses.iter().map(|it| it.answer).collect::<Vec<_>>(),
        [3, 0].map(Answer::Matches)
    );
    assert_eq!(view.left, 8);
    assert_eq!(follow_hints(&mut table), Turn::Over(Outcome::Won));
    assert_eq!(table.view(0).unwrap().secret, "cats".parse().ok());
}

/// A person lays ships across from A1, B1, C1 and D1, and down from I10. The machine lays them down
/// from A1 to A5. The shots are A5, J10, B5 and F6.
#[test]
fn battleship() {
    let (mut table, cell) =
        (restored::<Battleship>(BATTLESHIP), |name: &str| name.parse().unwrap());
    assert_eq!(
        table.settings(),
        Ok(battleship::play::Settings::classic(Opponent::Machine(Level::Medium)))
    );
    let [one, two] = Player::BOTH.map(|owner| table.view((owner, Sight::Owner)).unwrap());
    assert_eq!(one.layout[3..], [Placement::at(cell("D1")), Placement::turned_at(cell("I10"))]);
    assert_eq!((one.damage.shots, one.damage.last), (2, Some((cell("F6"), Shot::Miss))));
    assert_eq!((two.damage.sunk, two.damage.last), (1 << 4, Some((cell("B5"), Shot::Sunk(4)))));
    table.undo().unwrap();
    assert_eq!(
        table.view((Player::One, Sight::Owner)).unwrap().damage.last,
        Some((cell("J10"), Shot::Hit))
    );
    assert!(matches!(follow_hints(&mut table), Turn::Over(_)));
}

/// On 2 by 2 with multipliers 1 to 4 and a `C` on the first, `cat` is played from the bag `TA_`.
#[test]
fn scrabble() {
    let mut table = restored::<Scrabble>(SCRABBLE);
    let view = table.view(0).unwrap();
    assert_eq!(
        (view.word, view.rack.to_string()),
        (Some(("cat".parse().unwrap(), 3 + 2 + 4)), "_".into())
    );
    assert_eq!(view.grid.edges().count(), 3);
    assert!(matches!(follow_hints(&mut table), Turn::Over(Outcome::Scored(10..))));
}

#[test]
fn a_bad_save_names_its_fault_and_leaves_the_game_as_it_was() {
    let mut table = restored::<Hangman>(HANGMAN);
    let before = table.view(());
    let changed = |at: usize, byte| [&HANGMAN[..at], &[byte], &HANGMAN[at + 1..]].concat();
    let last = HANGMAN.len() - 1;
    for (save, fault) in [
        (vec![0xFF; 256], Error::NotASave),
        (super::IMAGE.into(), Error::NotASave),
        (changed(4, 2), Error::Version(2)),
        (HANGMAN[..last].into(), Error::CutOff),
        (changed(last, b'f'), Error::Damaged),
        // It calls `a` a second time.
        (resealed(changed(last, b'a')), Error::Damaged),
        (resealed([HANGMAN, &[0; 300]].concat()), Error::Damaged),
        (GUESS_WORD.into(), Error::OtherGame),
        (BATTLESHIP.into(), Error::OtherGame),
    ] {
        assert_eq!(table.restore(&save), Err(fault));
        assert_eq!((table.view(()), table.save()), (before.clone(), Ok(HANGMAN)));
    }
    let mut other = parlor_tests::table::table::<Hangman>(Some(dictionary(&["dogs"])));
    assert_eq!((other.restore(HANGMAN), other.turn()), (Err(Error::OtherWords), Turn::NoGame));
}
