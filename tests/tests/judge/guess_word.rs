//! Guess the Word: live games, saved games and plans.

use parlor_tests::programs::Run;

use super::{
    FAULTY_SOLVER, Folder, assert_refused, assert_verdict, check, json_lines, parlor_name, run,
};

const CASE: &str = "\"abcczz\"\n[\"acckzz\",\"ccbazz\",\"eiowzz\",\"abcczz\"]\n2\n";
const PLAN: &str = "acckzz\nacckzz ccbazz\nacckzz eiowzz\nacckzz abcczz\n";

#[test]
fn the_solver_hears_the_list_and_the_replies_but_never_the_secret() {
    let folder = Folder::new();
    let (say, record) = ("say zzzzzz\nacckzz\nabcczz", format!("record {}", folder.path("heard")));
    let rest = [&folder.path("game"), "--", FAULTY_SOLVER, "act", say, &record];
    let case = CASE.replace("\n2\n", "\n3\n");
    let table = run("judge guess-word --inputs - --transcript", &rest, &case).success();
    assert!(table.ends_with("1 of 1 accepted, in 3.00 guesses on average\n"), "{table}");
    assert_eq!(folder.read("heard"), "4 3\nacckzz\nccbazz\neiowzz\nabcczz\n-1\n4\n6\n");
    assert_eq!(
        check("guess-word", &case, folder.read("game")),
        (0, "accepted\nGuesses = 3\n".into())
    );
}

/// What the judge prints for a guesser that takes these steps.
fn judge_steps(flags: &str, steps: &[&str]) -> Run {
    let flags = format!("judge guess-word --inputs - --time-limit 60 {flags} --");
    run(&flags, &[&[FAULTY_SOLVER, "act"], &["hear"; 5][..], steps].concat(), CASE)
}

#[test]
fn after_the_secret_a_solver_may_guess_on_or_wait_for_the_end_of_its_input() {
    for (rest, verdict) in [
        (&["say ccbazz", "hear"][..], "accepted"),
        (&["hear-all"], "accepted"),
        (&["say ccbazz", "hear", "say eiowzz"], "wrong-answer"),
    ] {
        let judged = judge_steps("--json", &[&["say abcczz", "hear"], rest].concat());
        assert_verdict(&json_lines(&judged)[0], verdict, "");
    }
}

#[test]
fn a_lost_game_counts_as_the_allowance_plus_one() {
    // It wins two of the four games, in 1 and 2 guesses, and the others count 3 each.
    let steps = ["say acckzz", "hear", "say ccbazz", "hear"];
    let table = judge_steps("--every-secret --shrink-time 0", &steps).stdout;
    assert!(table.contains("in 2.25 guesses on average\n2 of 4 games lost"), "{table}");

    let line = json_lines(&judge_steps("--every-secret --json", &steps)).remove(0);
    assert_verdict(&line, "wrong-answer", "2 of 4 games lost; the 2 guesses allowed did not find");
    assert_eq!([&line["games"], &line["games_lost"]], [4, 2]);
    assert!(line["score"].is_null() && line["mean_score"] == 2.25, "{line}");
    assert!(line["counterexample"]["input"].as_str().unwrap().starts_with("\"eiowzz\""), "{line}");

    let table = judge_steps("--shrink-time 0", &["exit 1"]).stdout;
    assert!(table.contains("0 of 1 accepted, in 3.00 guesses on average"), "{table}");
}

#[test]
fn with_every_secret_a_lists_score_is_its_worst_game() {
    let solver = [parlor_name(), "solve", "guess-word", "--interactive"];
    let table = run("judge guess-word --inputs - --every-secret --", &solver, CASE).success();
    assert!(
        table.contains(" 2 ") && table.ends_with("1.75 guesses on average\n4 games, all won\n")
    );
}

#[test]
fn parlors_own_guesser_passes_every_size() {
    let solver = [parlor_name(), "solve", "guess-word", "--interactive"];
    run("judge guess-word --seeds 0..7 --time-limit 60 --", &solver, "").success();
}

#[test]
fn a_careless_guesser_gets_a_short_list_that_could_have_been_won() {
    let solver = [FAULTY_SOLVER, "guess-word", "first-candidate"];
    let flags = "judge guess-word --size lonely --seeds 0..10 --json --shrink-time 600 --";
    let lines = json_lines(&run(flags, &solver, ""));
    let input = lines.iter().find_map(|line| line["counterexample"]["input"].as_str()).unwrap();
    // Ten wrong guesses take ten other words.
    assert!((11..=15).contains(&(input.matches(',').count() + 1)), "{input}");
    assert!(input.ends_with("\n10\n"));
    run("solve guess-word --plan", &[], input).success();
}

#[test]
fn a_lost_game_shows_each_guess_its_reply_and_the_words_left() {
    let report = judge_steps("--shrink-time 0", &["say zzzzzz", "hear", "say eiowzz", "hear"]);
    let game = "
      guess   reply  words left
      zzzzzz     -1  4: acckzz ccbazz eiowzz abcczz
      eiowzz      2  3: acckzz ccbazz abcczz
";
    assert!(report.stdout.contains(game), "{report:?}");
}

#[test]
fn a_saved_game_may_have_its_replies_and_its_closing_sentence() {
    let solved = run("solve guess-word", &[], CASE).success();
    for game in [
        "acckzz\nabcczz\n",
        "acckzz 4\nabcczz 6\n",
        "zzzzzz -1\nabcczz 6",
        "abcczz 6\nacckzz 4",
        &solved,
    ] {
        assert_eq!(check("guess-word", CASE, game).0, 0, "{game}");
    }
    let lost = "Either you took too many guesses, or you did not find the secret word.";
    for (game, verdict, reason) in [
        ("acckzz 3\nabcczz 6\n", "wrong-answer", "1:1: the reply to 'acckzz' is 4, not 3"),
        (
            "acckzz\nacckzz\nabcczz\n",
            "wrong-answer",
            "did not find 'abcczz'; 'acckzz' is guessed twice",
        ),
        (&format!("acckzz 4\nzzzzzz -1\n{lost}"), "wrong-answer", "'zzzzzz' is not in the list"),
        (&format!("abcczz 6\n{lost}"), "wrong-answer", "the game is won"),
        (
            "acckzz 4\nYou guessed the secret word correctly.",
            "incomplete",
            "before guess 2, with 'abcczz' not found",
        ),
        ("abcczz\nacckzz\nccbazz\n", "wrong-answer", "go on past the 2 allowed"),
        ("", "incomplete", ""),
    ] {
        assert_refused("guess-word", CASE, game, verdict, reason);
    }
}

#[test]
fn a_plan_must_not_know_the_secret() {
    assert_eq!(check("guess-word", CASE, PLAN), (0, "accepted\nGuesses = 2\n".into()));
    for (from, to, verdict, reason) in [
        (
            "acckzz eiowzz",
            "eiowzz",
            "wrong-answer",
            "3:1: after the same replies, line 1 guesses 'acckzz'",
        ),
        (
            "acckzz eiowzz",
            "acckzz ccbazz eiowzz",
            "wrong-answer",
            "'eiowzz' takes 3 guesses, and 2",
        ),
        ("acckzz eiowzz", "acckzz zzzzzz eiowzz", "wrong-answer", "'zzzzzz' is not in the list"),
        ("acckzz eiowzz\n", "", "wrong-answer", "must end as soon as it names 'eiowzz'"),
        ("acckzz abcczz\n", "", "incomplete", "each of the 4 words, not 3"),
    ] {
        assert_refused("guess-word", CASE, &PLAN.replace(from, to), verdict, reason);
    }
}
