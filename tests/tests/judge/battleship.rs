//! A Battleship replay is judged by its events, and a wrong one is told with its cause.

use super::{assert_refused, check};

const WON: &str = "2 B\n1\nQ 1 1 A1 B2\nB2 B1 C9 B2\nA1 A2\n";
const WON_STORY: &str = "\
Player-1 fires a missile with target B2 which got hit
Player-1 fires a missile with target B1 which got miss
Player-2 fires a missile with target A1 which got hit
Player-2 fires a missile with target A2 which got miss
Player-1 fires a missile with target C9 which got miss
Player-2 has no more missiles left to launch
Player-1 fires a missile with target B2 which got hit
Player-1 won the battle
";
const DRAWN: &str = "2 A\n2\nP 1 1 A1 A1\nP 1 1 A2 A2\nA1 A1\nB1\n";
const DRAWN_STORY: &str = "\
Player-1 fires a missile with target A1 which got hit
Player-1 fires a missile with target A1 which got miss
Player-2 fires a missile with target B1 which got miss
Peace Declared
";

#[test]
fn every_editions_wording_is_accepted() {
    for edition in [
        &[("got hit", "hit"), ("got miss", "missed"), ("has no", "no"), (" to launch", "")][..],
        &[("Player-", "player "), ("fires a missile with target", "->"), ("\n", ".\n")],
        &[("Player-", "Player"), ("won the battle", "wins!"), ("has no more", "is out of")],
    ] {
        let story =
            edition.iter().fold(WON_STORY.into(), |story: String, (a, b)| story.replace(a, b));
        assert_eq!(check("battleship", WON, &story), (0, "accepted\n".into()), "{story}");
    }
    for draw in [
        "It's a tie!",
        "Nobody won",
        "Winner: none",
        "Player-1 and Player-2 declare peace",
        "Neither Player-1 nor Player-2 won",
        "Both players are out of missiles.\nPeace!",
    ] {
        let story = DRAWN_STORY.replace("Peace Declared", draw);
        assert_eq!(check("battleship", DRAWN, story).0, 0, "{draw}");
    }
}

#[test]
fn a_wrong_event_is_told_with_its_cause() {
    let fires = |shot: &str| format!("Player-{} missile: {}", &shot[..1], &shot[2..]);
    for (input, story, line, found, cause) in [
        (WON, WON_STORY, 0, fires("2 A1 hit"), "Player-1 starts"),
        (WON, WON_STORY, 0, fires("1 A1 hit"), "Player-1's next missile is B2"),
        (WON, WON_STORY, 0, fires("1 B2 miss"), "Player-2's ship 1 covers B2"),
        (WON, WON_STORY, 1, fires("1 B1 hit"), "no ship of Player-2 covers B1"),
        (WON, WON_STORY, 1, fires("2 A1 hit"), "after a hit, Player-1 fires again"),
        (WON, WON_STORY, 1, "Player-1 won".into(), "B2 is a Q cell and needs another hit"),
        (WON, WON_STORY, 2, fires("1 C9 miss"), "the turn has passed to Player-2"),
        (WON, WON_STORY, 2, "Player-2: no missiles".into(), "Player-2's next missile is A1"),
        (WON, WON_STORY, 4, fires("1 C9 hit"), "C9 is off the board"),
        (WON, WON_STORY, 5, fires("1 B2 hit"), "the turn has come to Player-2, who has no"),
        (WON, WON_STORY, 5, fires("2 A1 hit"), "Player-2 has no missile left"),
        (WON, WON_STORY, 5, "A draw".into(), "Player-1 still has missiles"),
        (WON, WON_STORY, 6, fires("1 B2 miss"), "B2 is a Q cell and needs another hit"),
        (WON, WON_STORY, 7, "Peace".into(), "wins at once"),
        (WON, WON_STORY, 7, "Player-2 won".into(), "A1 is a Q cell and needs another hit"),
        (DRAWN, DRAWN_STORY, 1, fires("1 A1 hit"), "A1 is destroyed already"),
        (DRAWN, DRAWN_STORY, 3, "Player-1 won".into(), "ship 2 covers A2, which has not been hit"),
        (DRAWN, DRAWN_STORY, 3, "Player-1: no missiles".into(), "both players are out"),
    ] {
        let output = story.lines().take(line).chain([&*found]).collect::<Vec<_>>().join("\n");
        assert_refused("battleship", input, &output, "wrong-answer", cause);
    }
}

#[test]
fn a_sentence_that_names_both_players_is_read_for_its_winner() {
    for ending in [
        "LOSER lost, WINNER won",
        "LOSER lost WINNER won",
        "WINNER won against LOSER",
        "WINNER winner, LOSER loser",
        "Loser: LOSER Winner: WINNER",
        "LOSER is sunk and the winner is WINNER",
        "LOSER lost a battle won by WINNER",
        "LOSER has not won; WINNER wins",
        "LOSER has no missiles, so WINNER, you won!",
    ] {
        let story = |winner, loser| {
            let ending = ending.replace("WINNER", winner).replace("LOSER", loser);
            WON_STORY.replace("Player-1 won the battle", &ending)
        };
        assert_eq!(check("battleship", WON, story("Player-1", "Player-2")).0, 0, "{ending}");
        assert_refused("battleship", WON, &story("Player-2", "Player-1"), "wrong-answer", "8:1");
    }
}

#[test]
fn prompts_echoes_and_banners_do_not_count() {
    let prompts =
        "Size? Ship 1: Cells for Player-1 to hit (like A1): No. of missiles of Player-2: ";
    for story in [
        format!("{prompts}\n{WON_STORY}"),
        format!("{}{WON_STORY}", prompts.repeat(50)),
        format!("{WON}No of missiles of Player-1 = 4\nPlayer-2: A1 A2\n{WON_STORY}"),
        format!("{WON_STORY}{}\nGame over. Winner: Player 1\nPress any key", "=".repeat(300)),
        WON_STORY.replace('\n', "\n. X\n. .\n"),
        WON_STORY.replace("hit\nPlayer-1 won the battle", "hit, and wins"),
    ] {
        assert_eq!(check("battleship", WON, &story), (0, "accepted\n".into()), "{story}");
    }
}

#[test]
fn every_event_must_be_stated_and_no_other() {
    for line in ["debug", "Player-1 fires at B2", "Player-1 B2 hit miss", "Player-1 did not hit B2"]
    {
        let story = WON_STORY.replacen(WON_STORY.lines().next().unwrap(), line, 1);
        let reason = format!("line 1, '{line}', tells no event");
        assert_refused("battleship", WON, &story, "wrong-answer", &reason);
    }
    for ending in ["", "Game over", "panic: no such index", "Error: not found"] {
        let story = DRAWN_STORY.replace("Peace Declared", ending);
        assert_refused("battleship", DRAWN, &story, "incomplete", "ends before 'Peace Declared'");
    }
    for more in ["Player-2 won", "A draw", "Player-2 fires at A1, a hit"] {
        let story = format!("{WON_STORY}{more}");
        assert_refused("battleship", WON, &story, "wrong-answer", "after the end of the battle");
    }
    assert_refused("battleship", WON, &"debug\n".repeat(20_000), "malformed", "no new event");
}
