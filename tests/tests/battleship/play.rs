use oorandom::Rand32;
use parlor_core::battleship::play::{Battleship, Illegal, Level, Move, Opponent, Settings};
use parlor_core::battleship::{
    Board, PlaceError, Placement, Player, Rules, Ship, Shot, Sight, Square,
};
use parlor_core::play::{Error, Game, Outcome, Owned, Table, Turn};
use parlor_tests::reference::battleship::Game as Fleet;
use parlor_tests::seeded;
use parlor_tests::table::{Trial, follow_hints, let_think, started};
use proptest::prelude::*;

use super::{cell, either_rules};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
const OPPONENTS: [Opponent; 4] = [
    Opponent::Machine(Level::Medium),
    Opponent::Machine(Level::Hard),
    Opponent::Person,
    Opponent::Silent,
];

fn afloat(settings: &Settings, seed: u64) -> Table<'static, Battleship> {
    let mut table = started::<Battleship>(settings, None, seed);
    table.play(&Move::Scatter(seed)).unwrap();
    if let_think(&mut table, u32::MAX).is_empty() {
        table.play(&Move::Scatter(!seed)).unwrap();
    }
    table
}

/// Shots at all the open water of a board, then at its ships.
fn worst_shots(table: &mut Table<'_, Battleship>, owner: Player) -> Vec<Move> {
    let view = table.view((owner, Sight::Owner)).unwrap();
    let mut squares: Vec<_> = view.squares().collect();
    squares.sort_by_key(|&(.., square)| square != Square::Blank);
    squares.iter().map(|&(x, y, _)| Move::Fire(view.board.cell(x, y).unwrap())).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn neither_a_save_nor_an_undo_changes_what_follows(
        rules in either_rules(), opponent in prop::sample::select(&OPPONENTS), seed: u64,
    ) {
        let Fleet { board, ships, .. } = Fleet::random(&mut Rand32::new(seed), rules, 6, 3);
        let any_move = |random: &mut Rand32| {
            let [x, y] = [(); 2].map(|()| random.rand_range(0..7) as u8);
            let cell = Board::CLASSIC.cell(x, y).unwrap();
            match random.rand_range(0..8) {
                0 => Move::Scatter(random.rand_u32().into()),
                1 => Move::Place(Placement::at(cell)),
                2 => Move::Place(Placement::turned_at(cell)),
                _ => Move::Fire(cell),
            }
        };
        let settings = Settings { opponent, rules, board, ships: ships[..].try_into().unwrap() };
        prop_assume!((0..4).all(|seed| started::<Battleship>(&settings, None, 0).play(&Move::Scatter(seed)).is_ok()));
        let parts = vec![(Player::One, Sight::Owner), (Player::Two, Sight::Owner), (Player::Two, Sight::Enemy)];
        Trial::<Battleship> { settings, words: None, seed, parts, any_move: &any_move }.assert_undisturbed();
    }

    #[test]
    fn each_shot_is_answered_as_the_layout_in_the_view_says(is_classic: bool, seed: u64) {
        let settings = if is_classic { Settings::classic } else { Settings::p_and_q }(Opponent::Silent);
        let fleet = Fleet { rules: settings.rules, board: settings.board, ships: settings.ships.to_vec() };
        let (mut table, mut random) = (afloat(&settings, seed), Rand32::new(seed));
        let layout = table.view((Player::Two, Sight::Owner)).unwrap().layout;
        let mut hidden = fleet.hide(&layout).unwrap();
        while table.turn() == Turn::Person {
            let target = fleet.board.cells().nth(random.rand_range(0..fleet.board.area() as u32) as usize).unwrap();
            if table.play(&Move::Fire(target)).is_ok() {
                let seen = table.view((Player::Two, Sight::Enemy)).unwrap();
                prop_assert_eq!(seen.damage.last, Some((target, hidden.answer(target))));
                prop_assert!(seen.layout.is_empty());
            } else {
                prop_assert!(!hidden.is_live(target));
            }
        }
        prop_assert_eq!(table.turn(), Turn::Over(Outcome::Won));
    }
}

#[test]
fn an_illegal_move_names_its_rule_and_keeps_the_turn() {
    let mut table =
        started::<Battleship>(&Settings::classic(Opponent::Machine(Level::Hard)), None, 0);
    let place = |name| Move::Place(Placement::at(cell(name)));
    let illegal = |rule| Err(Error::Illegal(rule));
    assert_eq!(table.play(&Move::Fire(cell("A1"))), Err(Error::OutOfTurn));
    assert_eq!(
        table.play(&place("A7")),
        illegal(Illegal::Misplaced(PlaceError::OffBoard(cell("A11"))))
    );
    table.play(&place("A1")).unwrap();
    assert_eq!(
        table.play(&place("A5")),
        illegal(Illegal::Misplaced(PlaceError::Overlap(cell("A5"))))
    );
    let one_ship = table.view((Player::One, Sight::Owner)).unwrap().layout;
    assert_eq!(table.play(&Move::Fleet(one_ship)), illegal(Illegal::OtherFleet));
    for name in ["B1", "C1", "D1", "E1"] {
        table.play(&place(name)).unwrap();
    }
    assert_eq!(table.play(&Move::Fire(cell("A1"))), Err(Error::OutOfTurn));

    let_think(&mut table, 500);
    table.play(&Move::Fire(cell("C2"))).unwrap();
    let_think(&mut table, 500);
    assert_eq!(table.play(&Move::Fire(cell("C2"))), illegal(Illegal::Dead(cell("C2"))));
    assert_eq!(table.play(&Move::Fire(cell("K2"))), illegal(Illegal::OffBoard(cell("K2"))));
    let shot_at = |table: &mut Table<'_, Battleship>| {
        let view = table.view((Player::Two, Sight::Enemy)).unwrap();
        view.squares()
            .filter(|it| it.2 != Square::Blank)
            .map(|(x, y, _)| (x, y))
            .collect::<Vec<_>>()
    };
    assert_eq!((table.turn(), shot_at(&mut table)), (Turn::Person, vec![(1, 2)]));

    table.undo().unwrap();
    assert_eq!(shot_at(&mut table), []);
    assert_eq!(table.view((Player::One, Sight::Owner)).unwrap().damage.shots, 0);
}

#[test]
fn a_refused_start_leaves_the_game_as_it_was() {
    let mut table = afloat(&Settings::classic(Opponent::Person), 1);
    let before = table.view((Player::One, Sight::Owner));
    for (side, ships) in [(11, &Ship::CLASSIC_FLEET[..]), (2, &Ship::CLASSIC_FLEET), (5, &[])] {
        let (board, ships) = (Board::new(side, 2).unwrap(), ships.try_into().unwrap());
        let settings = Settings { opponent: Opponent::Person, rules: Rules::Pq, board, ships };
        assert_eq!(table.start(&settings, 0), Err(Error::Settings));
    }
    assert_eq!(table.view((Player::One, Sight::Owner)), before);

    let mut small = Owned::<Battleship, _>::new([0; Battleship::MEMORY_BYTES - 1]);
    let started = small.table(None).start(&Settings::classic(Opponent::Person), 0);
    assert!(
        matches!(started, Err(Error::OutOfMemory(needed)) if needed as usize == Battleship::MEMORY_BYTES)
    );
    assert_eq!(small.table(None).save(), Err(Error::NoGame));
}

#[test]
fn a_game_goes_on_however_its_owner_is_moved() {
    let settings = Settings::classic(Opponent::Machine(Level::Hard));
    let mut owned = Owned::<Battleship, _>::new([0xA5; Battleship::MEMORY_BYTES + 1]);
    owned.table(None).start(&settings, 5).unwrap();
    owned.table(None).play(&Move::Scatter(5)).unwrap();
    let _ = owned.table(None).think(300).unwrap();
    let mut moved = Box::new((0_u8, owned));
    let mut unmoved = afloat(&settings, 5);
    assert_eq!(follow_hints(&mut moved.1.table(None)), follow_hints(&mut unmoved));
    assert_eq!(moved.1.table(None).save(), unmoved.save());
}

#[test]
fn the_longest_classic_game_saves_in_256_bytes() {
    let mut table = afloat(&Settings::classic(Opponent::Person), u64::MAX);
    let [first, second] = [Player::Two, Player::One].map(|owner| worst_shots(&mut table, owner));
    let shots = first.iter().zip(&second).flat_map(<[_; 2]>::from);
    assert_eq!(shots.take_while(|shot| table.play(shot).is_ok()).count(), 199);
    assert_eq!(table.view((Player::Two, Sight::Enemy)).unwrap().damage.last.unwrap().1, Shot::Won);
    assert!(table.save().unwrap().len() <= 256);
}

#[test]
fn the_machines_fleet_is_not_the_one_that_the_games_seed_scatters() {
    for seed in 0..20 {
        let mut table = afloat(&Settings::classic(Opponent::Machine(Level::Easy)), seed);
        let [one, two] =
            Player::BOTH.map(|owner| table.view((owner, Sight::Owner)).unwrap().layout);
        assert_ne!(one, two);
    }
}

/// `PARLOR_TEST_SCALE=40` with `--nocapture` gives the figures.
#[test]
fn the_levels_take_about_60_52_and_44_shots() {
    let games = seeded(100).cases;
    for (level, about) in LEVELS.into_iter().zip([60.0, 52.0, 44.0]) {
        let shots = (0..games).map(|seed| {
            let mut table = afloat(&Settings::classic(Opponent::Machine(level)), seed.into());
            for shot in worst_shots(&mut table, Player::Two) {
                if table.play(&shot).is_ok() {
                    let_think(&mut table, u32::MAX);
                }
            }
            f64::from(table.view((Player::One, Sight::Owner)).unwrap().damage.shots)
        });
        let mean = shots.sum::<f64>() / f64::from(games);
        println!("{level:?}: {mean:.1} shots in {games} games");
        assert!((mean - about).abs() < 3.5, "{level:?}: {mean}");
    }
}
