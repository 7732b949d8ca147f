//! `--gunner`: Parlor hides a Battleship fleet, and counts a solver's shots.

use super::{FAULTY_SOLVER, Folder, json_lines, parlor_name, run};

/// A Q ship on A1, and a P ship on B2 and B3.
const FLEET: &str = "3 C\n2\nQ 1 1 A1\nP 2 1 B2\n";

/// The status of `parlor check` on these shots, and its words.
fn check(flags: &str, fleet: &str, shots: &str) -> (i32, String) {
    let (folder, shots) = (Folder::new(), shots.replace(' ', "\n"));
    let run =
        run(&format!("check battleship {flags}"), &[&folder.write("fleet", fleet), "-"], shots);
    (run.status, run.stdout + &run.stderr)
}

#[test]
fn parlors_own_gunner_is_level_with_its_par() {
    for rules in [&[][..], &["--classic"]] {
        let gunner = ["--", parlor_name(), "solve", "battleship", "--interactive"];
        let rest = [rules, &gunner, rules].concat();
        let judged =
            run("judge battleship --seeds 0..6 --time-limit 60 --json --gunner", &rest, "");
        let rows = json_lines(&judged);
        assert!(rows.len() == 6 && rows.iter().all(|row| row["score"] == row["parlor_score"]));

        let shots: Vec<f64> = rows.iter().map(|row| row["score"].as_f64().unwrap()).collect();
        let mean = shots.iter().sum::<f64>() / 6.0;
        let variance = shots.iter().map(|it| (it - mean) * (it - mean)).sum::<f64>() / 5.0;
        let expected = format!("this gunner{mean:7.2} +/- {:.2}\n", (variance / 6.0).sqrt());
        assert!(judged.stderr.contains(&expected), "{judged:?}");
        assert!(judged.stderr.ends_with("difference    0.00 +/- 0.00\n"), "{judged:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_gunner_hears_the_fleet_without_its_places_and_an_answer_to_each_shot() {
    let folder = Folder::new();
    let turned = FLEET.replace("B2", "B2 turned");
    for (flags, fleet, shots, answers) in [
        ("--gunner", FLEET, "A1 C3 a1 A1 Z9 B2 B3", "hit miss hit miss miss hit won"),
        ("--gunner --classic", &turned, "B2 B3 C2 A1 A1", "hit miss sunk_2 hit won"),
    ] {
        let script = format!("printf '%s\\n' {shots}; cat > \"$0\"");
        let gunner = ["--", "sh", "-c", &script, &folder.path("heard")];
        let table = run(&format!("judge battleship {flags} --inputs -"), &gunner, fleet).success();
        let answers = answers.replace(' ', "\n").replace('_', " ");
        assert_eq!(folder.read("heard"), format!("3 C\n2\nQ 1 1\nP 2 1\n{answers}\n"));
        let shots = shots.split(' ').count();
        assert!(table.contains(&format!("in 1 game:\n  this gunner   {shots}.00\n")), "{table}");
    }
}

#[test]
fn a_gunner_has_three_shots_for_each_cell_and_is_told_where_they_went() {
    let winning = "C1 ".repeat(23) + "A1 A1 B2 B3";
    assert_eq!(check("--gunner", FLEET, &winning), (0, "accepted\nShots = 27\n".into()));
    for (shots, verdict, reason) in [
        (format!("C1 {winning}"), "wrong-answer", "afloat after 27 shots: 24 went to C1"),
        ("A0 ".repeat(27), "wrong-answer", "A0 is off the board, which is A1 to C3"),
        ("A1 A1 B2".into(), "incomplete", "ends before shot 4"),
        ("A1 A1 B2 B3 C1".into(), "malformed", "expected the end of the output"),
        ("1A".into(), "malformed", "expected a target"),
    ] {
        let (status, said) = check("--gunner", FLEET, &shots);
        assert!(status == 1 && said.starts_with(verdict) && said.contains(reason), "{said}");
    }
}

#[test]
fn a_lost_game_counts_as_its_allowance_plus_one_and_can_be_repeated() {
    let gunner = [FAULTY_SOLVER, "act", "hear", "exit 3"];
    let judged = run("judge battleship --gunner --classic --seeds 0..2 --", &gunner, "");
    assert_eq!(judged.status, 1);
    for part in
        ["this gunner 301.00 +/- 0.00", "2 games lost", "battleship --gunner --classic --in"]
    {
        assert!(judged.stdout.contains(part), "{judged:?}");
    }
}

#[test]
fn a_fleet_that_breaks_the_rules_is_refused() {
    for (fleet, reason) in [
        (
            FLEET.replace("B2", "B3"),
            "fleet:4:7: ship 2 cannot lie there: the ship leaves the board",
        ),
        (FLEET.replace("B2", "A1"), "overlaps another at A1"),
        (FLEET.replace("B2", "B2 turned"), "only the classic rules"),
        (FLEET.replace("A1", "A1 B2"), "expected 'turned' or the end of the line"),
    ] {
        let (status, said) = check("--gunner", &fleet, "A1");
        assert!(status == 2 && said.contains(reason), "{said}");
    }
    run("judge battleship --classic -- none", &[], "").fails(2, "--gunner");
    run("judge battleship --gunner --size tiny -- none", &[], "").fails(2, "has no size tiny");
}

/// Of all classic layouts, 8% cover a given corner and 21% a given middle cell.
#[test]
fn classic_layouts_are_drawn_evenly() {
    let folder = Folder::new();
    run("gen battleship --gunner --classic --seeds 0..2000 --out", &[&folder.path("")], "")
        .success();
    let mut covered = [[0_u32; 10]; 10];
    for seed in 0..2000 {
        for ship in folder.read(&format!("{seed:04}-classic.in")).lines().skip(2) {
            let items: Vec<_> = ship.split(' ').collect();
            let row = usize::from(items[3].as_bytes()[0] - b'A');
            let column = items[3][1..].parse::<usize>().unwrap() - 1;
            for step in 0..items[1].parse().unwrap() {
                let (down, across) = if ship.ends_with("turned") { (step, 0) } else { (0, step) };
                covered[row + down][column + across] += 1;
            }
        }
    }
    for (at, expected) in [(0, 160), (9, 160), (4, 428)] {
        assert!(covered[at][at].abs_diff(expected) < 45, "{covered:?}");
    }
}

#[test]
fn hidden_fleets_never_change() {
    let fleet = |flags| run(&format!("gen battleship {flags}"), &[], "").success();
    let classic = "10 J\n5\nP 5 1 E2\nP 4 1 G2\nP 3 1 D3\nP 3 1 A1 turned\nP 2 1 J6\n";
    assert_eq!(fleet("--gunner --classic"), classic);
    assert_eq!(fleet("--gunner"), "6 H\n2\nQ 2 1 B5\nQ 3 1 F4\n");
}
