use std::fmt::Write;

use oorandom::Rand32;
use parlor_core::battleship::{Cell, Placement, Rules, Shot};
use parlor_tests::device::Device;
use parlor_tests::programs::{Run, parlor};
use parlor_tests::reference::battleship::Game;

use super::cell;

fn hint(arguments: &str) -> Run {
    parlor(
        &["hint", "battleship"].into_iter().chain(arguments.split_whitespace()).collect::<Vec<_>>(),
        "",
    )
}

fn first_line(run: &Run) -> &str {
    run.stdout.lines().next().unwrap_or_else(|| panic!("{run:?}"))
}

/// The flags that describe a game.
fn flags(game: &Game) -> String {
    let ships =
        game.ships.iter().map(|it| format!("{:?}{}x{}", it.armor(), it.width(), it.height()));
    let (board, ships) = (game.board, ships.collect::<Vec<_>>().join(","));
    let rules = if game.rules == Rules::Classic { "--classic" } else { "" };
    format!("--board {}x{} --fleet {ships} {rules}", board.width(), board.height())
}

/// An answer as a person gives it, who tells of a sinking with `sunk`.
fn spoken(shot: Shot, sunk: impl Fn(usize) -> String) -> String {
    match shot {
        Shot::Miss => "miss".into(),
        Shot::Hit | Shot::Won => "hit".into(),
        Shot::Sunk(ship) => sunk(ship.into()),
    }
}

fn by_number(ship: usize) -> String {
    format!("sunk-ship{}", ship + 1)
}

/// The heat map's marks, row by row.
fn marks(output: &str) -> Vec<&str> {
    let map = output.split("\n\n").nth(1).unwrap();
    map.lines().skip(1).flat_map(|row| row.split_whitespace().skip(1)).collect()
}

#[test]
fn the_move_comes_first_then_the_reasons_the_map_and_the_fleet() {
    // The ship lies at A2-A4 or A3-A5: A4 is in both, and A2 and A5 each in one.
    let output = hint("--board 7x1 --fleet 3 A1=miss A6=miss A3=hit").success();
    let lines: Vec<_> = output.lines().collect();
    assert_eq!(lines[..2], ["A4", "Runners-up: A2 (50%), A5 (50%)"]);
    assert!(lines[2].contains("a ship that has been hit"));
    assert_eq!(marks(&output), ["o", "50", "x", "*", "50", "o", "."]);
    assert_eq!(lines.last(), Some(&"  1  P3x1"));
}

#[test]
fn a_sinking_names_a_ship_of_the_usual_fleet() {
    let output = hint("--classic a1=MISS B2=hit C2=sunk5").success();
    assert!(
        output.ends_with("  4  P3x1\n  5  P2x1  sunk\n") && output.contains("have not been hit")
    );
    let marks = marks(&output);
    assert_eq!((marks.len(), marks[0], marks[11], marks[21]), (100, "o", "x", "#"));
}

#[test]
fn a_cell_of_a_q_ship_is_shot_again() {
    let output = hint("--board 5x5 --fleet Q1x1 B2=hit").success();
    assert!(output.starts_with("B2\nRunners-up: none\n"), "{output}");
}

#[test]
fn a_ship_with_one_place_left_is_a_sure_hit() {
    let output = hint("--board 4x1 --fleet 2 A2=miss").success();
    assert!(output.contains("is sure to hit"), "{output}");
    assert_eq!(marks(&output), [".", "o", "*", "100"]);
}

#[test]
fn the_map_of_any_board_rules_out_no_live_cell() {
    let random = &mut Rand32::new(1);
    for rules in [Rules::Pq, Rules::Classic, Rules::Pq, Rules::Classic] {
        let game = Game::random(random, rules, 26, 5);
        let mut fleet = game.hide(&game.random_layout(random)).unwrap();
        let mut arguments = flags(&game);
        for _ in 0..12 {
            let output = hint(&arguments).success();
            assert_eq!(marks(&output).len(), game.board.area());
            for (cell, mark) in game.board.cells().zip(marks(&output)) {
                assert!(
                    !(fleet.is_live(cell) && [".", "o", "#"].contains(&mark)),
                    "{arguments}: {cell}"
                );
            }
            let target = cell(output.lines().next().unwrap());
            match fleet.answer(target) {
                Shot::Won => break,
                shot => write!(arguments, " {target}={}", spoken(shot, by_number)).unwrap(),
            }
        }
    }
}

#[test]
fn ships_lie_turned_unless_the_fleet_names_their_types() {
    let clues = "F6=hit F5=miss F7=miss";
    assert!(["E6", "G6"].contains(&&hint(clues).success()[..2]));
    assert_eq!(hint(clues), hint(&format!("{clues} --fleet P5,P4,P3,P3,P2 --classic")));
    hint(&format!("{clues} --fleet P5,P4,P3,P3,P2")).fails(2, "no layout agrees");
}

#[test]
fn a_number_after_sunk_may_be_the_ships_or_its_length() {
    let sink = |how: &str| hint(&format!("--classic B2=hit B3=hit B4=hit B5={how}")).success();
    let either = sink("sunk4");
    assert!(either.contains("B5=sunk-length4") && either.contains("B5=sunk-ship4"), "{either}");
    assert!(sink("sunk-length4").contains("  2  P4x1  sunk"));
    // That leaves the hit at B2 to another ship.
    assert!(
        sink("sunk-ship4").contains("  4  P3x1  sunk") && sink("sunk-ship4").contains("follow")
    );
    assert!(!sink("sunk").contains("readings"));
    for only_one_reading in ["sunk", "sunk2", "sunk5"] {
        let output = hint(&format!("B2=hit B3={only_one_reading}")).success();
        assert!(output.ends_with("  5  P2x1  sunk\n"), "{output}");
    }
}

#[test]
fn an_honest_game_is_won_however_its_sinkings_are_told() {
    let (game, random) =
        (Game::of(Rules::Classic, 6, 6, "P4x1 P3x1 P3x1 P2x1"), &mut Rand32::new(2));
    let ways: [&dyn Fn(usize) -> String; 4] =
        [&|_| "hit".into(), &|_| "sunk".into(), &|ship| format!("sunk{}", ship + 1), &|ship| {
            format!("sunk{}", game.ships[ship].width())
        }];
    for sunk in ways {
        let mut fleet = game.hide(&game.random_layout(random)).unwrap();
        let mut arguments = "--board 6x6 --fleet 4,3,3,2".to_owned();
        while let Ok(target) = hint(&arguments).success().lines().next().unwrap().parse::<Cell>() {
            write!(arguments, " {target}={}", spoken(fleet.answer(target), sunk)).unwrap();
        }
        assert!(!game.board.cells().any(|cell| fleet.is_live(cell)), "{arguments}");
    }
}

/// Every legal layout of a small game.
fn layouts(game: &Game) -> Vec<Vec<Placement>> {
    game.ships.iter().fold(vec![Vec::new()], |layouts, &ship| {
        let longer = layouts.iter().flat_map(|layout| {
            game.placements(ship).into_iter().map(move |last| [&layout[..], &[last]].concat())
        });
        longer.filter(|layout| game.hide(layout).is_some()).collect()
    })
}

#[test]
fn a_false_report_is_noticed_just_when_no_layout_gives_the_answers_and_is_then_a_suspect() {
    let (game, random) = (Game::of(Rules::Classic, 4, 3, "P3x1 P2x1 P2x1"), &mut Rand32::new(3));
    let (all, mut noticed) = (layouts(&game), 0);
    for _ in 0..60 {
        let mut targets: Vec<Cell> = game.board.cells().collect();
        targets.sort_by_cached_key(|_| random.rand_u32());
        targets.truncate(random.rand_range(4..10) as usize);
        let answers = |layout: &[Placement], sunk: &str| {
            let mut fleet = game.hide(layout).unwrap();
            targets.iter().map(|&it| spoken(fleet.answer(it), |_| sunk.into())).collect::<Vec<_>>()
        };
        let mut told = answers(&game.random_layout(random), ["hit", "sunk"][targets.len() % 2]);
        let lie = random.rand_range(0..targets.len() as u32) as usize;
        told[lie] = if told[lie] == "miss" { "hit" } else { "miss" }.into();

        let sunk = if told.contains(&"sunk".into()) { "sunk" } else { "hit" };
        let is_possible = all.iter().any(|layout| answers(layout, sunk) == told);
        let clues: Vec<_> =
            targets.iter().zip(&told).map(|(at, it)| format!("{at}={it}")).collect();
        let run = hint(&format!("{} {}", flags(&game), clues.join(" ")));
        assert_eq!(run.status, if is_possible { 0 } else { 2 }, "{clues:?} {run:?}");
        assert!(is_possible || run.stderr.contains(&clues[lie]), "{clues:?} {run:?}");
        noticed += usize::from(!is_possible);
    }
    assert!((15..45).contains(&noticed), "{noticed}");
}

#[test]
fn after_a_false_report_the_suspects_are_named_and_the_shot_allows_for_them() {
    // A ship of three cells can cover A1 only with A2, and B7 has no part in that.
    let run = hint("--board 7x2 --fleet 3 B7=miss A1=hit A2=miss");
    run.fails(2, "A2=miss (clue 3)");
    run.fails(2, "A1=hit (clue 2)");
    assert!(!run.stderr.contains("B7"), "{run:?}");
    run.fails(2, &format!("the best shot is {}", first_line(&run)));

    // Every placement covers A3. So that miss is the false one, and the ship lies at A1-A3.
    let run = hint("--board 4x1 --fleet 3 A2=hit A3=miss A4=miss");
    run.fails(2, "A3=miss (clue 2)");
    assert_eq!(first_line(&run), "A1");

    let run = hint(
        "B2=hit B3=sunk E1=hit E2=hit E3=hit E4=hit E5=hit E6=miss G1=hit G2=hit G3=hit \
                    D5=miss F5=miss",
    );
    run.fails(2, "E5=hit (clue 7)");
}

#[test]
fn ships_that_fit_one_by_one_but_not_together_are_noticed() {
    hint("--classic --board 5x1 --fleet 3,2 A1=miss").fails(2, "A1=miss (clue 1)");
    hint("A1=hit A10=hit J1=hit J10=hit E5=hit F7=hit").fails(2, "no layout agrees");
    // The carrier and the battleship both need A1-A7, as row C has room only for the small ships.
    let is_open = |cell: &Cell| {
        cell.row().index() == 0 && cell.column() != 8
            || cell.row().index() == 2 && !cell.column().is_multiple_of(4)
    };
    let misses = Game::classic().board.cells().filter(|cell| !is_open(cell));
    let misses: Vec<_> = misses.map(|cell| format!("{cell}=miss")).collect();
    hint(&misses.join(" ")).fails(2, "A8=miss");
}

#[test]
fn a_clue_that_cannot_be_is_named() {
    for (arguments, message) in [
        ("A1=hit A1=miss", "clue 2, A1=miss, is for the same cell as A1=hit"),
        ("--fleet 2 A1=hit C3=hit E5=hit G7=hit", "clue 2, C3=hit, contradicts"),
        ("K1=miss", "clue 1, K1=miss, is off the 10x10 board"),
        ("A0=miss", "is off the"),
        ("A1=sunk6", "clue 1, A1=sunk6, names no ship"),
        ("A1=sunk0", "names no ship"),
        ("A1=hit2", "a clue is like"),
        ("A1", "a clue is like"),
        ("--board 4x4", "the fleet does not fit the board"),
        ("--board 2x2", "more ships than"),
        ("--board 27x1", "a board is"),
        ("--fleet R2", "a ship is"),
    ] {
        let run = hint(arguments);
        run.fails(2, message);
        assert_eq!(run.stdout, "");
    }
}

#[test]
#[cfg_attr(windows, ignore = "the simulator needs Unix")]
fn a_device_gives_the_same_hint_and_too_little_memory_is_refused() {
    let (device, position) = (Device::simulator(&["--memory", "4KiB"]), "--classic E5=hit E6=miss");
    assert_eq!(
        hint(&format!("{position} --port {}", device.port())).success(),
        hint(position).success()
    );
    let vague = hint(&format!("B2=hit B3=hit B4=sunk --port {}", device.port())).success();
    assert!(vague.contains("The device has none"), "{vague}");
    hint(&format!("{position} --memory 1000")).fails(3, "--memory");
}
