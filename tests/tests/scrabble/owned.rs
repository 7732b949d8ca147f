//! Games that own their memory.

use parlor_core::Search;
use parlor_core::dictionary::Dictionary;
use parlor_core::scrabble::{BoardError, OwnedGame, Player};
use parlor_tests::dirty_memory;
use parlor_tests::reference::scrabble::SlowReferee;
use parlor_tests::reference::scrabble::games::{Game, built_in_words};

#[test]
fn a_kept_player_and_a_kept_referee_finish_a_game_in_the_least_memory() {
    let game = Game::of_group(4, 200, built_in_words(40), 1);
    let image = game.image();
    let kept = |bytes| OwnedGame::new(dirty_memory(bytes), Dictionary::new(&image).unwrap());
    let needed = |started| match started {
        Err(BoardError::OutOfMemory(lack)) => lack.needed(),
        other => panic!("{other:?}"),
    };
    let (squares, edges, settings) = (&game.squares, &game.edges, game.settings());
    let mut player = kept(needed(kept(0).new_player(squares, edges, settings)));
    let mut referee = kept(needed(kept(0).new_referee(squares, edges)));
    player.new_player(squares, edges, settings).unwrap();
    referee.new_referee(squares, edges).unwrap();
    assert_eq!(referee.with_player(|player| player.score()), None);

    let (mut slow, mut bag, mut total) = (SlowReferee::new(&game), game.bag.iter().copied(), 0);
    loop {
        referee.with_referee(|referee| referee.deal(&mut bag));
        let rack = referee.with_referee(|referee| referee.rack().clone()).unwrap();
        match player.with_player(|player| player.next_move(&rack, 1000)).unwrap() {
            Search::Working(_) => {}
            Search::Done(Some(play)) => {
                let points = referee.with_referee(|referee| referee.play(&play)).unwrap().unwrap();
                assert_eq!(slow.play(&play), Some(points.into()));
                total += u64::from(points);
            }
            Search::Done(None) => break,
        }
    }
    assert!(total > 1000);
    assert_eq!(player.with_player(|player: &mut Player<'_>| player.score()), Some(total));
    assert_eq!(referee.with_referee(|referee| referee.score()), Some(total));
}
