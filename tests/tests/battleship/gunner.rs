use oorandom::Rand32;
use parlor_core::Search;
use parlor_core::battleship::{
    Battle, Cell, Contradiction, Gunner, Placement, Player, Rules, SetupError, Shot,
};
use parlor_tests::reference::battleship::Game;
use parlor_tests::{dirty_memory, seeded};
use proptest::prelude::*;

use super::{cell, either_rules};

fn with_gunner<T>(game: &Game, seed: u64, play: impl FnOnce(&mut Gunner<'_>) -> T) -> T {
    let mut memory = dirty_memory(Gunner::memory_needed(game.board, game.ships.len()));
    play(&mut Gunner::new(&mut memory, game.rules, game.board, &game.ships, seed).unwrap())
}

fn aim(gunner: &mut Gunner<'_>, slice: u32) -> Result<Cell, Contradiction> {
    loop {
        if let Search::Done(target) = gunner.aim(slice)? {
            return Ok(target);
        }
    }
}

/// The gunner's shots at a layout. None may go where an earlier one missed.
fn sink(game: &Game, layout: &[Placement], seed: u64, slice: u32) -> Vec<Cell> {
    let mut fleet = game.hide(layout).unwrap();
    let (mut shots, mut misses) = (Vec::new(), Vec::new());
    with_gunner(game, seed, |gunner| {
        loop {
            let target = aim(gunner, slice).unwrap();
            assert!(game.board.contains(target) && !misses.contains(&target), "{target}");
            let shot = fleet.answer(target);
            gunner.record(target, shot).unwrap();
            shots.push(target);
            match shot {
                Shot::Won => return shots,
                Shot::Miss => misses.push(target),
                _ => {}
            }
        }
    })
}

/// The next target after these answers.
fn after(game: &Game, answers: &[(&str, Shot)]) -> Result<Cell, Contradiction> {
    with_gunner(game, 0, |gunner| {
        answers.iter().try_for_each(|&(target, shot)| gunner.record(cell(target), shot))?;
        aim(gunner, u32::MAX)
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_fleet_is_sunk_by_the_same_shots_in_any_slices(seed: u64, rules in either_rules()) {
        let random = &mut Rand32::new(seed);
        let game = Game::random(random, rules, 9, 6);
        let layout = game.random_layout(random);
        assert_eq!(sink(&game, &layout, seed, 1), sink(&game, &layout, seed, u32::MAX));
    }

    #[test]
    fn a_lone_ship_once_hit_draws_the_likeliest_shot(seed: u64, rules in either_rules()) {
        let random = &mut Rand32::new(seed);
        let game = Game::random(random, rules, 6, 1);
        let layout = game.random_layout(random);
        let mut fleet = game.hide(&layout).unwrap();
        let placements = game.placements(game.ships[0]);
        let mut possible: Vec<_> = placements.iter().filter_map(|&at| game.hide(&[at])).collect();
        let mut found = false;
        for target in sink(&game, &layout, seed, u32::MAX) {
            let odds = |cell| possible.iter().filter(|fleet| fleet.is_live(cell)).count();
            let best = game.board.cells().map(odds).max().unwrap();
            assert!(if found { odds(target) == best } else { odds(target) > 0 });
            let shot = fleet.answer(target);
            possible.retain_mut(|fleet| fleet.answer(target) == shot);
            found |= shot != Shot::Miss;
        }
    }

    #[test]
    fn random_answers_cannot_keep_it_firing(seed: u64, rules in either_rules()) {
        let random = &mut Rand32::new(seed);
        let game = Game::random(random, rules, 9, 6);
        let mut shots = 0;
        with_gunner(&game, seed, |gunner| {
            while let Ok(target) = aim(gunner, u32::MAX) {
                shots += 1;
                assert!(shots <= 2 * game.board.area());
                let shot = match random.rand_range(0..12) {
                    0 if rules == Rules::Classic => Shot::Sunk(random.rand_range(0..3) as u16),
                    0..4 => Shot::Hit,
                    _ => Shot::Miss,
                };
                if gunner.record(target, shot).is_err() {
                    break;
                }
            }
        });
    }
}

#[test]
fn it_beats_hunt_and_target_by_twenty_shots() {
    // Hunt and target needs 66 shots. Over 500 games, a mean is good to about 0.4.
    let (game, random) = (Game::classic(), &mut Rand32::new(0));
    let games = (0..500).map(|seed| sink(&game, &game.random_layout(random), seed, u32::MAX).len());
    assert!(games.sum::<usize>() < 500 * 45);
}

#[test]
fn a_fleet_too_large_for_exact_accounts_is_sunk_too() {
    for rules in [Rules::Pq, Rules::Classic] {
        let game = Game::of(rules, 12, 12, &"P2x1 Q1x2 P3x1 ".repeat(4));
        let layout = game.random_layout(&mut Rand32::new(0));
        let shots = sink(&game, &layout, 0, 1000);
        assert!(shots.len() < game.board.area(), "{}", shots.len());
    }
}

#[test]
fn the_largest_ship_and_the_largest_fleet_take_no_wasted_shot() {
    let game = Game::of(Rules::Classic, 26, 26, "Q26x26");
    assert_eq!(sink(&game, &[Placement::at(cell("A1"))], 0, u32::MAX).len(), 2 * 676);
    let game = Game::of(Rules::Classic, 26, 4, &"P1x1 ".repeat(104));
    let layout: Vec<_> = game.board.cells().map(Placement::at).collect();
    assert_eq!(sink(&game, &layout, 0, u32::MAX).len(), 104);
}

#[test]
fn a_hit_that_the_sunk_ship_cannot_cover_is_followed_up() {
    let game = Game::of(Rules::Classic, 9, 1, "P2x1 P2x1");
    let answers = [("A4", Shot::Hit), ("A5", Shot::Hit), ("A6", Shot::Sunk(0))];
    assert_eq!(after(&game, &answers), Ok(cell("A3")));
}

#[test]
fn a_cell_is_shot_twice_only_if_it_may_be_armored() {
    let answers = [("A1", Shot::Hit), ("A2", Shot::Miss)];
    assert_eq!(after(&Game::of(Rules::Pq, 9, 1, "P2x1 Q1x1"), &answers), Ok(cell("A1")));
    assert_ne!(after(&Game::of(Rules::Pq, 9, 1, "Q2x1 P1x1"), &answers).unwrap(), cell("A1"));
}

#[test]
fn impossible_answers_are_named() {
    use Contradiction::{EarlyWin, NoAccount, NoPlace, NothingAfloat, StrayHit, StraySinking};
    use Shot::{Hit, Miss, Sunk, Won};
    let game = Game::of(Rules::Classic, 9, 1, "P3x1 P2x1");
    let cases: [(&[_], _); 7] = [
        (&[("A3", Miss), ("A6", Miss), ("A8", Miss)], NoPlace(0)),
        (&[("A1", Sunk(1))], NoPlace(1)),
        (&[("A1", Hit), ("A5", Hit), ("A9", Hit)], NoAccount),
        (&[("B1", Hit)], StrayHit(cell("B1"))),
        (&[("A1", Sunk(2))], StraySinking(2)),
        (&[("A1", Won)], EarlyWin),
        (&["A1", "A2", "A3", "A4", "A5"].map(|target| (target, Hit)), NothingAfloat),
    ];
    for (answers, contradiction) in cases {
        assert_eq!(after(&game, answers), Err(contradiction));
    }
}

#[test]
fn the_classic_game_fits_4_kib_and_allocates_nothing() {
    let Game { rules, board, ships } = Game::classic();
    let (mut battle_memory, mut gunner_memory) = ([0xA5; 512], [0xA5; 4096]);
    let allocations = allocation_counter::measure(|| {
        let mut battle = Battle::new(&mut battle_memory, rules, board, &ships).unwrap();
        Player::BOTH.into_iter().try_for_each(|player| battle.scatter(player, 7)).unwrap();
        battle.ration([100, 0]);
        let mut gunner = Gunner::new(&mut gunner_memory, rules, board, &ships, 0).unwrap();
        loop {
            let target = aim(&mut gunner, u32::MAX).unwrap();
            match battle.fire(target).unwrap() {
                Shot::Won => break,
                shot => gunner.record(target, shot).unwrap(),
            }
            battle.pass().unwrap();
        }
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn one_byte_too_few_is_the_typed_error() {
    let Game { rules, board, ships } = Game::classic();
    let needed = Gunner::memory_needed(board, ships.len());
    let error = Gunner::new(&mut dirty_memory(needed - 1), rules, board, &ships, 0).err();
    assert!(matches!(error, Some(SetupError::OutOfMemory(lack)) if lack.needed() == needed));
}
