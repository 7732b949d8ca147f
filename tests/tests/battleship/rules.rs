use std::collections::HashMap;

use oorandom::Rand32;
use parlor_core::battleship::{
    Battle, Board, Cell, PlaceError, Placement, Player, Rules, SetupError, Shot, Sight, Square,
    Turn,
};
use parlor_tests::reference::battleship::Game;
use parlor_tests::{dirty_memory, seeded};
use proptest::prelude::*;

use super::{cell, either_rules};

fn with_battle<T>(game: &Game, play: impl FnOnce(&mut Battle<'_>) -> T) -> T {
    let mut memory = dirty_memory(Battle::memory_needed(game.board, game.ships.len()));
    play(&mut Battle::new(&mut memory, game.rules, game.board, &game.ships).unwrap())
}

fn place_both(battle: &mut Battle<'_>, corners: &[&str]) {
    for player in Player::BOTH {
        for corner in corners {
            battle.place(player, Placement::at(cell(corner))).unwrap();
        }
    }
}

fn seen(battle: &Battle<'_>, owner: Player, sight: Sight) -> Vec<Square> {
    battle.squares(owner, sight).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn shots_and_turns_follow_the_rules_word_for_word(seed: u64, rules in either_rules()) {
        let random = &mut Rand32::new(seed);
        let game = Game::random(random, rules, 5, 4);
        let layouts = Player::BOTH.map(|_| game.random_layout(random));
        let mut fleets = layouts.each_ref().map(|layout| game.hide(layout).unwrap());
        let targets: Vec<Cell> = Board::new(6, 6).unwrap().cells().collect();
        with_battle(&game, |battle| {
            for (player, layout) in Player::BOTH.into_iter().zip(&layouts) {
                assert_eq!(battle.turn(), Turn::Place(player));
                layout.iter().try_for_each(|&at| battle.place(player, at)).unwrap();
            }
            let mut player = Player::One;
            loop {
                assert_eq!(battle.turn(), Turn::Fire(player));
                let target = targets[random.rand_range(0..36) as usize];
                let shot = fleets[player.enemy().index()].answer(target);
                assert_eq!(battle.fire(target), Ok(shot));
                if shot == Shot::Won {
                    break;
                } else if shot == Shot::Miss || rules == Rules::Classic {
                    player = player.enemy();
                }
            }
            assert_eq!(battle.turn(), Turn::Won(player));
            assert!(battle.fire(targets[0]).is_err() && battle.pass().is_err());
        });
    }
}

#[test]
fn a_misplaced_ship_is_refused_and_changes_nothing() {
    with_battle(&Game::of(Rules::Pq, 3, 26, "P1x1 P2x2"), |battle| {
        battle.place(Player::One, Placement::at(cell("B2"))).unwrap();
        let before = seen(battle, Player::One, Sight::Owner);
        for (placement, error) in [
            (Placement::at(cell("A1")), PlaceError::Overlap(cell("B2"))),
            (Placement::at(cell("D3")), PlaceError::OffBoard(cell("D4"))),
            (Placement::at(cell("D0")), PlaceError::OffBoard(cell("D0"))),
            (Placement::at(cell("D65535")), PlaceError::OffBoard(cell("D65535"))),
            (Placement::at(cell("Z1")), PlaceError::BelowLastRow(cell("Z1"))),
            (Placement::turned_at(cell("D1")), PlaceError::Turned),
        ] {
            assert_eq!(battle.place(Player::One, placement), Err(error));
            assert_eq!(seen(battle, Player::One, Sight::Owner), before);
        }
        battle.place(Player::One, Placement::at(cell("C1"))).unwrap();
        let third = battle.place(Player::One, Placement::at(cell("F1")));
        assert_eq!(third, Err(PlaceError::AlreadyPlaced));
    });
}

#[test]
fn the_enemy_sees_only_what_the_answers_told() {
    use Square::{Blank, Destroyed, Hit, Miss, P, Q};
    with_battle(&Game::of(Rules::Pq, 7, 1, "P2x1 Q3x1"), |battle| {
        place_both(battle, &["A1", "A3"]);
        for target in ["A1", "A3", "A4", "A4", "A6"] {
            battle.fire(cell(target)).unwrap();
        }
        let owners = [Destroyed, P, Hit, Destroyed, Q, Miss, Blank];
        assert_eq!(seen(battle, Player::Two, Sight::Owner), owners);
        let enemys = [Hit, Blank, Hit, Destroyed, Blank, Miss, Blank];
        assert_eq!(seen(battle, Player::Two, Sight::Enemy), enemys);
    });
}

#[test]
fn a_fleet_cannot_move_once_a_shot_is_fired() {
    with_battle(&Game::classic(), |battle| {
        Player::BOTH.into_iter().try_for_each(|player| battle.scatter(player, 0)).unwrap();
        assert_eq!(battle.scatter(Player::Two, 1), Ok(()));
        battle.fire(cell("A1")).unwrap();
        assert_eq!(battle.scatter(Player::Two, 2), Err(PlaceError::AlreadyPlaced));
    });
}

#[test]
fn every_layout_is_scattered_equally_often() {
    // Placing one ship after the other would favour the layouts that leave the second least room.
    let game = Game::of(Rules::Classic, 4, 2, "Q2x1 P1x2");
    let [first, second] = [0, 1].map(|ship| game.placements(game.ships[ship]));
    let pairs = first.iter().flat_map(|&a| second.iter().map(move |&b| [a, b]));
    let layouts = pairs.filter(|layout| game.hide(layout).is_some()).count();
    let mut counts = HashMap::<_, u32>::new();
    with_battle(&game, |battle| {
        for seed in 0..400 * layouts as u64 {
            battle.scatter(Player::One, seed).unwrap();
            *counts.entry(seen(battle, Player::One, Sight::Owner)).or_default() += 1;
        }
    });
    assert_eq!(counts.len(), layouts);
    assert!(counts.values().all(|count| (330..470).contains(count)), "{:?}", counts.values());
}

#[test]
fn a_fleet_that_fills_the_board_is_still_scattered() {
    for game in [
        Game::of(Rules::Pq, 26, 26, &"P1x1 ".repeat(676)),
        Game::of(Rules::Pq, 10, 10, &"P2x2 ".repeat(25)),
        Game::of(Rules::Classic, 5, 5, "P1x1 P4x1 P4x1 P4x4"),
    ] {
        with_battle(&game, |battle| {
            battle.scatter(Player::One, 0).unwrap();
            assert!(!seen(battle, Player::One, Sight::Owner).contains(&Square::Blank));
        });
    }
}

#[test]
fn a_fleet_without_a_layout_is_left_unplaced() {
    with_battle(&Game::of(Rules::Classic, 3, 3, "P2x2 P2x2"), |battle| {
        assert_eq!(battle.scatter(Player::One, 0), Err(PlaceError::Crowded));
        assert_eq!(battle.turn(), Turn::Place(Player::One));
        assert_eq!(seen(battle, Player::One, Sight::Owner), [Square::Blank; 9]);
    });
}

#[test]
fn one_byte_too_few_is_the_typed_error() {
    let Game { rules, board, ships } = Game::of(Rules::Pq, 26, 26, &"Q1x1 ".repeat(676));
    let needed = Battle::memory_needed(board, ships.len());
    assert!(needed < 5 << 10);
    let error = Battle::new(&mut dirty_memory(needed - 1), rules, board, &ships).err();
    assert!(matches!(error, Some(SetupError::OutOfMemory(lack)) if lack.needed() == needed));
    let error = Battle::new(&mut dirty_memory(needed), rules, board, &[]).err();
    assert_eq!(error, Some(SetupError::FleetSize));
}

#[test]
fn a_cell_is_a_letter_and_digits() {
    assert_eq!(cell("z026").to_string(), "Z26");
    for text in ["", "A", "4", "4D", "AA1", "A+1", "A-1", "A1 ", "A65536", "é1"] {
        assert!(text.parse::<Cell>().is_err(), "{text}");
    }
}
