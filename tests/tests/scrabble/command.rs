//! `parlor solve scrabble` and `parlor dict build`, as users run them.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use parlor_core::scrabble::{Move, Placement, Tile};
use parlor_tests::device::Device;
use parlor_tests::programs::{parlor, parlor_path};
use parlor_tests::reference::scrabble::SlowReferee;
use parlor_tests::reference::scrabble::games::{Game, built_in_words, node};

use super::rules::{first_example, second_example};

const SOLVE: [&str; 4] = ["solve", "scrabble", "--effort", "1000000"];

fn solve_with<'a>(flags: &[&'a str]) -> Vec<&'a str> {
    [&SOLVE, flags].concat()
}

/// The next move, in the exact layout of the statement, or none after `-1`.
fn read_move(lines: &mut impl Iterator<Item = String>) -> Option<Move> {
    let mut line = || lines.next().unwrap();
    let numbered = |text: &str| node(text.parse::<usize>().unwrap() - 1);
    let count = usize::try_from(line().parse::<i32>().unwrap()).ok()?;
    let placement = |text: String| {
        let (number, tile) = text.split_once(' ').unwrap();
        Placement::new(numbered(number), Tile::from_ascii(tile.as_bytes()[0]).unwrap())
    };
    let placements: Vec<_> = (0..count).map(|_| placement(line())).collect();
    let (len, walk, word) = (line(), line().split(' ').map(numbered).collect::<Vec<_>>(), line());
    assert!(len == walk.len().to_string() && word == word.to_uppercase());
    Some(Move::new(&placements, &walk, word.parse().unwrap()).unwrap())
}

fn moves_in(output: &str) -> Vec<Move> {
    let mut lines = output.lines().map(str::to_owned);
    let moves = std::iter::from_fn(|| read_move(&mut lines)).collect();
    assert_eq!(lines.next(), None);
    moves
}

/// Plays over pipes as the contest's judge does, and returns the moves.
fn interact(game: &Game, flags: &[&str]) -> Vec<Move> {
    let mut solver = Command::new(parlor_path());
    let mut solver = solver
        .args(solve_with(flags))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(solver.stdout.take().unwrap()).lines().map(Result::unwrap);
    let (mut input, mut referee, mut moves) =
        (solver.stdin.take().unwrap(), SlowReferee::new(game), Vec::new());
    let opening = Game { bag: game.bag.iter().copied().take(20).collect(), ..game.clone() };
    input.write_all(opening.to_string().as_bytes()).unwrap();
    while let Some(play) = read_move(&mut lines) {
        assert!(referee.play(&play).is_some(), "{play:?}");
        writeln!(input, "{}", referee.rack()).unwrap();
        moves.push(play);
    }
    // Its input is still open, so it has not waited for more than was due.
    assert!(solver.wait().unwrap().success());
    moves
}

#[test]
fn the_first_example_beats_the_statements_own_play() {
    let run = parlor(&SOLVE, first_example().to_string());
    let score = first_example().score(&moves_in(&run.stdout));
    assert!(score >= 175, "{score}");
    assert_eq!((run.status, run.stderr), (0, format!("Score = {score}\n")));
}

#[test]
fn the_second_example_is_played_interactively() {
    let moves = interact(&second_example(), &[]);
    assert!(moves.iter().map(|play| play.word().as_str()).eq(["sing", "singings"]));
    let whole = parlor(&solve_with(&["--whole-bag"]), second_example().to_string()).success();
    assert_eq!(moves_in(&whole), moves);
}

#[test]
fn a_case_file_gives_the_moves_of_the_interactive_game() {
    for (group, memory) in [(2, "20KiB"), (4, "20MiB")] {
        let game = Game::of_group(group, 800, built_in_words(30), 1);
        let flags = ["--memory", memory, "--tiles", "800"];
        let moves = moves_in(&parlor(&solve_with(&flags), game.to_string()).success());
        assert!(moves.len() > 30);
        assert_eq!(interact(&game, &flags), moves);
    }
}

#[test]
fn an_empty_rack_or_the_end_of_the_input_ends_the_game() {
    assert_eq!(interact(&Game { bag: Vec::new(), ..second_example() }, &[]), []);
    let cut_short = parlor(&SOLVE, format!("{}X\n", second_example()));
    assert_eq!((moves_in(&cut_short.stdout).len(), cut_short.stderr.as_str()), (1, ""));
    assert_eq!(parlor(&SOLVE, "1\nA\n1 0\n1\n.").success(), "-1\n");
}

#[test]
fn input_that_ends_after_a_short_bag_is_a_case_file() {
    let (mut file, case) = (tempfile::NamedTempFile::new().unwrap(), second_example().to_string());
    writeln!(file, "{case}\n ").unwrap();
    assert_eq!(parlor(&solve_with(&[file.path().to_str().unwrap()]), "").stderr, "Score = 46\n");
    assert_eq!(parlor(&SOLVE, case).stderr, "Score = 46\n");
    let mut redirected = Command::new(parlor_path());
    redirected.args(SOLVE).stdin(file.reopen().unwrap());
    assert_eq!(redirected.output().unwrap().stderr, b"Score = 46\n");
}

#[test]
fn a_file_as_people_save_it_gives_the_same_moves() {
    let clean = first_example().to_string();
    let expected = parlor(&SOLVE, &clean);
    for form in [
        clean.replace('\n', " \r\n\r\n"),
        clean.to_lowercase(),
        format!("\u{FEFF}{}", clean.trim_end()),
    ] {
        assert_eq!(parlor(&SOLVE, form), expected);
    }
}

#[test]
fn the_explanation_adds_each_move_up() {
    let text = parlor(&solve_with(&["--explain", "--whole-bag"]), "1\nOX\n2 1\n2 10\nO.\n1 2\nX\n")
        .success();
    assert_eq!(text, "Move 1: X on 2\n  OX along 1 2: 1x2 + 8x10 = 82, making 82\nScore = 82\n");
}

#[test]
fn bad_input_is_refused_with_its_place() {
    let long_bag = "A".repeat(21);
    for (input, message) in [
        ("", "1:1: expected the number of words"),
        ("1000001\n", "1:1: expected the number of words (0 to 1000000)"),
        ("2\nAB\n2 1\n", "3:1: expected a word"),
        ("1\nAB CD\n", "2:4: expected the end of the line"),
        ("1\nAB\n2000001 0\n", "3:1: expected the number of nodes"),
        ("1\nAB\n2 1\n1 11\n", "4:3: expected a multiplier (1 to 10)"),
        ("1\nAB\n2 1\n1\n..\n", "4:2: expected a multiplier"),
        ("1\nAB\n2 1\n1 1\n.\n", "5:2: expected a tile or '.' for node 2 of 2, found the end"),
        ("1\nAB\n2 1\n1 1\n...\n", "5:3: expected the end of the line"),
        ("1\nAB\n2 1\n1 1\n.?\n", "5:2: expected a tile"),
        ("1\nAB\n2 1\n1 1\n..\n1 3\n", "6:3: expected a node (1 to 2)"),
        ("1\nAB\n2 1\n1 1\n..\n1 2\n2 1\n", "7:1: expected a tile"),
        (
            &format!("1\nAB\n2 1\n1 1\n..\n1 2\n{long_bag}\nA\n"),
            "8:1: expected the end of the input",
        ),
        (&format!("1\nA\n2 1\n1 1\n..\n1 2\nA\n{long_bag}\n"), "8:21: expected at most 20 tiles"),
    ] {
        parlor(&SOLVE, input).fails(2, &format!("<stdin>:{message}"));
    }
}

#[test]
fn too_little_memory_is_refused_before_any_move() {
    let run = parlor(&solve_with(&["--memory", "512"]), first_example().to_string());
    run.fails(3, "but --memory gives 512");
    assert_eq!(run.stdout, "");
}

#[test]
fn an_image_does_not_depend_on_order_case_or_repeats() {
    let folder = tempfile::tempdir().unwrap();
    let [sorted, messy] =
        [("a.img", "sing\nsingings\n"), ("b.img", "SINGINGS\r\nsing\nit's\nSing")].map(
            |(name, words)| {
                let path = folder.path().join(name);
                parlor(&["dict", "build", "-", "-o", path.to_str().unwrap()], words).success();
                std::fs::read(path).unwrap()
            },
        );
    assert!(sorted == messy && sorted == second_example().image());
}

#[test]
fn an_image_never_replaces_its_word_list() {
    let list = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&list, "word\n").unwrap();
    let path = list.path().to_str().unwrap();
    parlor(&["dict", "build", path, "-o", path], "").fails(2, "would overwrite an input");
    assert_eq!(std::fs::read(&list).unwrap(), b"word\n");
}

#[test]
#[cfg_attr(windows, ignore = "the simulator needs Unix")]
fn a_device_uses_its_flash_or_an_upload_or_says_how_to_flash() {
    let flashed = Game::of_group(3, 60, built_in_words(40), 2);
    let flash = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&flash, flashed.image()).unwrap();
    let device =
        Device::simulator(&["--memory", "8KiB", "--flash", flash.path().to_str().unwrap()]);
    let local = parlor(&solve_with(&["--memory", "8KiB"]), flashed.to_string());
    assert_eq!(device.parlor(&SOLVE, flashed.to_string()), local);

    let too_big = Game { words: built_in_words(41), ..flashed };
    device.parlor(&SOLVE, too_big.to_string()).fails(3, "parlor dict build");

    let uploaded = device.parlor(&SOLVE, first_example().to_string()).success();
    assert_eq!(moves_in(&uploaded).len(), 2);
}
