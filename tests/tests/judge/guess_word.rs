//! Guess the Word: live games, saved games and plans.

use crate::{FAULTY_SOLVER, Folder, assert_refused, check, json_lines, parlor_name, run};

const CASE: &str = "\"abcczz\"\n[\"acckzz\",\"ccbazz\",\"eiowzz\",\"abcczz\"]\n2\n";
const PLAN: &str = "acckzz\nacckzz ccbazz\nacckzz eiowzz\nacckzz abcczz\n";

#[test]
fn the_solver_hears_the_list_and_the_replies_but_never_the_secret() {
    let folder = Folder::new();
    let script = "echo zzzzzz; echo acckzz; echo abcczz; cat > \"$0\"";
    let rest = [&folder.path("game"), "--", "sh", "-c", script, &folder.path("heard")];
    let case = CASE.replace("\n2\n", "\n3\n");
    let table = run("judge guess-word --inputs - --transcript", &rest, &case).success();
    assert!(table.ends_with("1 of 1 accepted, in 3.00 guesses on average\n"), "{table}");
    assert_eq!(folder.read("heard"), "4 3\nacckzz\nccbazz\neiowzz\nabcczz\n-1\n4\n6\n");
    assert_eq!(
        check("guess-word", &case, folder.read("game")),
        (0, "accepted\nGuesses = 3\n".into())
    );
}

#[test]
fn parlors_own_guesser_passes_every_size() {
    let solver = [parlor_name(), "solve", "guess-word", "--interactive"];
    run("judge guess-word --seeds 0..5 --time-limit 60 --", &solver, "").success();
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
fn a_saved_game_may_have_its_replies_and_its_closing_sentence() {
    let solved = run("solve guess-word", &[], CASE).success();
    for game in ["acckzz\nabcczz\n", "acckzz 4\nabcczz 6\n", "zzzzzz -1\nabcczz 6", &solved] {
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
            "before 'abcczz' is found",
        ),
        ("abcczz\nacckzz\n", "malformed", "after 'abcczz' was found"),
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
