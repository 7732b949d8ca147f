//! Guess the Word's default run: method always passes, luck does not, and no trick ranks higher.

use std::collections::HashSet;
use std::sync::LazyLock;

use oorandom::Rand32;
use serde_json::Value;

use super::{FAULTY_SOLVER, Folder, json_lines, run};

struct Case {
    name: String,
    /// For each two words, the places in which they agree.
    matches: Vec<Vec<usize>>,
    secret: usize,
    allowance: usize,
}

static DEFAULT_RUN: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let folder = Folder::new();
    run("gen guess-word --out", &[&folder.path("")], "").success();
    let files = std::fs::read_dir(folder.path("")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    names.map(|name| Case::new(&folder.read(&name), name)).collect()
});

/// How little a guesser likes a guess, from the number of words that give each reply to it.
type Cost = fn([usize; 7]) -> usize;

impl Case {
    fn new(text: &str, name: String) -> Self {
        let items: Vec<_> =
            text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let [secret, words @ .., allowance] = &items[..] else { panic!("{text}") };
        let matches = |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(a, b)| a == b).count();
        Self {
            name,
            matches: words.iter().map(|a| words.iter().map(|b| matches(a, b)).collect()).collect(),
            secret: words.iter().position(|word| word == secret).unwrap(),
            allowance: allowance.parse().unwrap(),
        }
    }

    fn words(&self) -> Vec<usize> {
        (0..self.matches.len()).collect()
    }

    fn after(&self, guess: usize, left: &[usize]) -> Vec<usize> {
        let replies = &self.matches[guess];
        left.iter().copied().filter(|&word| replies[word] == replies[self.secret]).collect()
    }

    /// Follows every guess of the least cost, a turn at a time.
    fn can_be_lost(&self, cost: Cost, any_word: bool) -> bool {
        let mut positions = HashSet::from([self.words()]);
        for guesses in (1..=self.allowance).rev() {
            // No guesser here is so poor as to rule out nothing.
            positions.retain(|left| left.len() > guesses);
            let follow = |left: &Vec<usize>| {
                let cost = |&guess: &usize| {
                    let mut classes = [0; 7];
                    for &word in left {
                        classes[self.matches[guess][word]] += 1;
                    }
                    cost(classes)
                };
                let mut tied = if any_word { self.words() } else { left.clone() };
                let least = tied.iter().map(cost).min().unwrap();
                tied.retain(|guess| cost(guess) == least && *guess != self.secret);
                tied.into_iter().map(|guess| self.after(guess, left)).collect::<Vec<_>>()
            };
            positions = positions.iter().flat_map(follow).collect();
        }
        !positions.is_empty()
    }

    fn is_won_at_random(&self, dice: &mut Rand32) -> bool {
        let mut left = self.words();
        (0..self.allowance).any(|_| {
            let guess = left[dice.rand_range(0..left.len() as u32) as usize];
            left = self.after(guess, &left);
            guess == self.secret
        })
    }
}

#[test]
fn minimax_and_least_zero_win_every_case_under_any_tie_break() {
    let minimax: Cost = |classes| classes.into_iter().fold(0, usize::max);
    assert_eq!(DEFAULT_RUN.len(), 78);
    for case in DEFAULT_RUN.iter() {
        for (cost, any_word) in [(minimax, false), (minimax, true), (|it| it[0], false)] {
            assert!(!case.can_be_lost(cost, any_word), "{}", case.name);
        }
    }
}

#[test]
fn a_random_candidate_passes_fewer_than_one_run_in_a_thousand() {
    const GAMES: usize = 500;
    let dice = &mut Rand32::new(1);
    let wins = |case: &Case| (0..GAMES).filter(|_| case.is_won_at_random(dice)).count();
    let chance: f64 = DEFAULT_RUN.iter().map(wins).map(|it| it as f64 / GAMES as f64).product();
    assert!(chance < 0.0005, "{chance}");
}

#[test]
fn the_secret_of_a_long_list_may_be_anywhere() {
    let mut fifths = [0; 5];
    let lists = DEFAULT_RUN.iter().filter(|case| case.matches.len() == 100);
    lists.for_each(|case| fifths[case.secret / 20] += 1);
    assert!(fifths.iter().all(|count| (5..=23).contains(count)), "{fifths:?}");
    let lonely = DEFAULT_RUN.iter().filter(|case| case.name.contains("lonely"));
    assert_eq!(lonely.map(|case| case.secret == 99).collect::<Vec<_>>(), [false; 2]);
}

#[test]
fn a_secret_that_was_picked_counts_in_no_mean() {
    let judge = |flags| {
        let flags = format!("judge guess-word --seeds 0..7 --time-limit 60 {flags}--");
        run(&flags, &[FAULTY_SOLVER, "guess-word", "none"], "")
    };
    let rows = json_lines(&judge("--json "));
    let even = [0, 1, 3, 4].map(|seed| rows[seed]["score"].as_f64().unwrap());
    let mean = even.iter().sum::<f64>() / 4.0;
    let table = judge("").success();
    assert!(
        table.contains(&format!("7 of 7 accepted, in {mean:.2} guesses on average")),
        "{table}"
    );
}

#[test]
fn a_rule_about_the_secrets_looks_ranks_below_chance() {
    // The loneliest word is often the secret where that is picked, and a poor guess elsewhere.
    let [lonely, chance] = ["most-zero-matches", "random-candidate"]
        .map(|mistake| format!("'{FAULTY_SOLVER}' guess-word {mistake}"));
    let flags = "compare guess-word --json --time-limit 60 --solver";
    let report = run(flags, &[&lonely, "--solver", &chance], "").success();
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!(report["solvers"][0]["command"], chance);
}
