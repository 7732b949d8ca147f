use std::fmt::Write as _;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use oorandom::Rand32;
use parlor_core::battleship::{Board, Cell, Rules, Shot};
use parlor_tests::programs::{Run, parlor, parlor_path};
use parlor_tests::reference::battleship::{Game, replay};
use parlor_tests::seeded;
use proptest::prelude::*;

use super::cell;

const FLEETS: &str = "5 E\n2\nQ 1 1 A1 B2\nP 2 1 D4 C3\n";
const MISSILES: &str = "A1 B2 B2 B3\nA1 B2 B3 A1 D1 E1 D4 D4 D5 D5\n";
const STORY: &str = "\
Player-1 fires a missile with target A1 which got miss
Player-2 fires a missile with target A1 which got hit
Player-2 fires a missile with target B2 which got miss
Player-1 fires a missile with target B2 which got hit
Player-1 fires a missile with target B2 which got hit
Player-1 fires a missile with target B3 which got miss
Player-2 fires a missile with target B3 which got miss
Player-1 has no more missiles left to launch
Player-2 fires a missile with target A1 which got hit
Player-2 fires a missile with target D1 which got miss
Player-1 has no more missiles left to launch
Player-2 fires a missile with target E1 which got miss
Player-1 has no more missiles left to launch
Player-2 fires a missile with target D4 which got hit
Player-2 fires a missile with target D4 which got miss
Player-1 has no more missiles left to launch
Player-2 fires a missile with target D5 which got hit
Player-2 won the battle
";

fn solve(flags: &[&str], input: impl AsRef<[u8]>) -> Run {
    parlor(&[&["solve", "battleship"], flags].concat(), input)
}

fn missile_line(missiles: &[Cell]) -> String {
    let names: Vec<_> = missiles.iter().map(Cell::to_string).collect();
    if names.is_empty() { "-".into() } else { names.join(" ") }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_replay_is_the_word_for_word_one(seed: u64) {
        let random = &mut Rand32::new(seed);
        let game = Game::random(random, Rules::Pq, 5, 4);
        let layouts = [(); 2].map(|()| game.random_layout(random));
        let targets: Vec<Cell> = Board::new(6, 6).unwrap().cells().collect();
        let missiles = [(); 2].map(|()| {
            let count = random.rand_range(0..200).saturating_sub(30);
            (0..count).map(|_| targets[random.rand_range(0..36) as usize]).collect::<Vec<_>>()
        });
        let Game { board, ships, .. } = &game;
        let mut input = format!("{} {}\n{}\n", board.width(), board.height(), ships.len());
        for (index, ship) in ships.iter().enumerate() {
            let [first, second] = layouts.each_ref().map(|layout| layout[index].corner());
            let (armor, width, height) = (ship.armor(), ship.width(), ship.height());
            writeln!(input, "{armor:?} {width} {height} {first} {second}").unwrap();
        }
        input += &missiles.each_ref().map(|line| missile_line(line)).join("\n");

        let story = replay(layouts.map(|layout| game.hide(&layout).unwrap()), &missiles);
        assert_eq!(solve(&[], &input).success().lines().collect::<Vec<_>>(), story);
        let explained = solve(&["--explain"], &input).success();
        let told = explained.lines().skip(1).filter(|line| line.starts_with('P'));
        assert_eq!(told.collect::<Vec<_>>(), story);
    }
}

#[test]
fn the_sample_gives_its_story_however_it_is_written() {
    let sample = format!("{FLEETS}{MISSILES}");
    for input in [
        sample.clone(),
        sample.to_lowercase(),
        sample.replace('\n', " \r\n\r\n"),
        format!("5 5\n2\nQ 1 A A1 B2\nP 2 a D4 C3\n\n{}", MISSILES.trim_end()),
    ] {
        assert_eq!(solve(&["--memory", "8KiB"], input).success(), STORY);
    }
}

#[test]
fn a_target_off_the_board_is_a_miss() {
    let story = solve(&[], format!("{FLEETS}Z99\nA0\n")).success();
    assert!(story.ends_with("Z99 which got miss\nPlayer-2 fires a missile with target A0 which got miss\nPeace Declared\n"));
}

#[test]
fn a_dash_or_the_only_blank_line_leaves_player_1_unarmed() {
    let story = "Player-1 has no more missiles left to launch\n\
        Player-2 fires a missile with target A1 which got hit\nPeace Declared\n";
    for missiles in ["-\nA1\n", "\nA1\n", "\nA1", " \r\nA1 \r\n"] {
        assert_eq!(solve(&[], format!("\n{FLEETS}{missiles}")).success(), story);
    }
    assert_eq!(solve(&[], format!("{FLEETS}-\n-\n")).success(), "Peace Declared\n");
}

#[test]
fn any_other_lone_missile_line_may_be_a_cut_off_file() {
    for missiles in ["", "A1\n", "A1\n\n", "\nA1\n\n", "\n\nA1\n", "-\n"] {
        solve(&[], format!("{FLEETS}{missiles}")).fails(2, "write '-'");
    }
    solve(&[], format!("{}\nA1\n", FLEETS.replacen('\n', "\n\n", 1))).fails(2, "write '-'");
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    let sample = format!("{FLEETS}{MISSILES}");
    for (input, message) in [
        (sample.replace('\n', " "), "1:5: the battle is all on one line"),
        (sample.replace("5 E", "27 E"), "1:1: expected the board's width (1 to 26)"),
        (sample.replace("5 E", "5 EE"), "1:3: expected the board's height"),
        (sample.replace("E\n2", "E\n26"), "2:1: expected the number of ships (1 to 25)"),
        (sample.replace("E\n2", "E\n3"), "5:1: expected a ship's type, P or Q, found 'A1'"),
        (
            sample.replace("D4 C3", "A1 C3"),
            "4:7: Player-1's ship 2 cannot lie at A1: the ship overlaps another at A1",
        ),
        (
            sample.replace("D4 C3", "D4 C5"),
            "4:10: Player-2's ship 2 cannot lie at C5: the ship leaves the board at C6",
        ),
        (sample.replace("B2 B2", "B2 2B"), "5:7: expected a target for Player-1"),
        (sample.replace("\nA1 B2 B2", "\n- B2"), "5:3: expected the end of the line"),
        (sample.clone() + "A1\n", "7:1: expected the end of the input"),
        (format!("{FLEETS}{}\n-", "A1 ".repeat(1_000_001)), "5:3000001: Player-1 has over 1000000"),
    ] {
        let run = solve(&[], input);
        run.fails(2, message);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn the_largest_fleet_and_many_missiles_fit_8_kib() {
    let cells: Vec<Cell> = Board::new(26, 26).unwrap().cells().collect();
    let ships: Vec<_> = cells.iter().map(|cell| format!("Q 1 1 {cell} {cell}")).collect();
    let (misses, hits) = ("A27 ".repeat(50_000), missile_line(&cells));
    let input = format!("26 Z\n676\n{}\n{misses}\n{misses} {hits} {hits}\n", ships.join("\n"));
    let story = solve(&["--memory", "8KiB"], &input).success();
    assert_eq!(story.lines().count(), 100_000 + 1 + 2 * 676 + 1);
    assert!(story.ends_with("Player-2 won the battle\n"));

    let run = solve(&["--memory", "4KiB"], &input);
    run.fails(3, "4096");
    assert_eq!(run.stdout, "");
}

#[test]
fn the_explanation_draws_each_change() {
    let explained = solve(&["--explain"], "2 A\n1\nQ 1 1 A1 A2\nA2 B1\n-\n").success();
    let expected = "\
P Q unharmed   q hit once   X destroyed   o missed   . open water

  Player-1     Player-2
    1 2          1 2
  A Q .        A . Q

Player-1 fires a missile with target A2 which got hit

  Player-1     Player-2
    1 2          1 2
  A Q .        A . q

Player-1 fires a missile with target B1 which got miss
Peace Declared
";
    assert_eq!(explained, expected);
}

#[test]
fn the_gunner_plays_game_after_game_over_pipes() {
    let mut child = Command::new(parlor_path())
        .args(["solve", "battleship", "--interactive", "--classic", "--memory", "4KiB"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = child.stdin.take().unwrap();
    let mut targets = BufReader::new(child.stdout.take().unwrap()).lines();
    let (game, random) = (Game::classic(), &mut Rand32::new(0));
    for _ in 0..3 {
        let mut fleet = game.hide(&game.random_layout(random)).unwrap();
        write!(answers, "10 J\n5\nP 5 1\nP 4 1\nP 3 1\nP 3 1\nP 2 1\n").unwrap();
        let won = targets.by_ref().take(100).any(|target| {
            let shot = fleet.answer(cell(&target.unwrap()));
            match shot {
                Shot::Sunk(ship) => writeln!(answers, "sunk {}", ship + 1).unwrap(),
                _ => writeln!(answers, "{shot:?}").unwrap(),
            }
            shot == Shot::Won
        });
        assert!(won);
    }
    drop(answers);
    assert!(child.wait().unwrap().success() && targets.next().is_none());
}

#[test]
fn the_gunner_refuses_what_cannot_be() {
    for (input, message) in [
        ("", "1:1: expected the board's width, found the end of the input"),
        ("3 A\n1\nP 2 1\nhit\n", "5:1: expected miss, hit or won, found the end of the input"),
        ("3 A\n1\nP 2 1\nsunk 1\n", "4:1: 'sunk' is an answer only with --classic"),
        (
            "3 A\n1\nP 2 1\nmiss\n",
            "4:1: no layout agrees with the answers: no place is left for ship 1",
        ),
        ("3 A\n1\nP 2 1\nwon\n", "cannot be destroyed by so few hits"),
        ("3 A\n1\nP 1 2\n", "the fleet does not fit the board: no place is left for ship 1"),
        ("3 A\n2\nP 2 1\nP 2 1\n", "the fleet does not fit the board: no place is left for ship 2"),
    ] {
        solve(&["--interactive"], input).fails(2, message);
    }
    solve(&["--interactive", "--classic"], "3 A\n1\nP 2 1\nsunk 2\n").fails(2, "(1 to 1)");
    solve(&["--classic"], "").fails(2, "--interactive");
}

/// The sample as the first edition has it, up to the missiles.
const LABELLED_FLEETS: &str = "\
Area: 5 E
Kind of ship 1: Q
Size of ship 1: 1 1
Ship 1, player A: A1
Ship 1, player B:B2

Kind of ship 2 : P
Size of ship 2 (width, height): 2 1
Ship 2, player A: D4
Ship 2, player B: C3
";

#[test]
fn labelled_lines_give_the_same_battle() {
    let (first, second) = MISSILES.trim_end().split_once('\n').unwrap();
    let labelled =
        |first, second| format!("{LABELLED_FLEETS}Shots of A: {first}\nShots of B: {second}");
    assert_eq!(solve(&[], labelled(first, second)).success(), STORY);
    // Nothing after a label is no missiles, and P1 is a target, not a type.
    for (first, second) in [("", "A1"), ("-", "A1"), ("P1", ""), ("", "")] {
        let [one, two] = [first, second].map(|line| if line.is_empty() { "-" } else { line });
        let bare = solve(&[], format!("{FLEETS}{one}\n{two}\n")).success();
        assert_eq!(solve(&[], labelled(first, second)).success(), bare);
    }
}

#[test]
fn a_fault_in_labelled_lines_is_named() {
    let whole = format!("{LABELLED_FLEETS}A: A1\nB: A1\n");
    for (from, to, message) in [
        ("B: A1\n", "", "and then Player-2's missiles, found the end of the input"),
        ("Size of ship 1: ", "", ":3:1: expected a label that ends with ':'"),
        ("2 : P", "2 : R", ":7:18: expected a target for Player-1"),
        ("A: D4", "A: D5", ":9:19: Player-1's ship 2 cannot lie at D5"),
        ("B: A1\n", "B: A1\nC: A1\n", "expected the end of the input"),
        ("Area: ", "Area ", ":1:1: expected the board's width"),
    ] {
        solve(&[], whole.replace(from, to)).fails(2, message);
    }
}
