use parlor_core::guess_word::{
    Answer, Master, Outlook, Planner, PlayError, Settings, Solver, Status, Strategy, WordList,
};
use parlor_core::{Search, Word};
use parlor_tests::reference::guess_word::{
    Exhaustive, Lines, assert_is_plan, core_plan, core_plan_within, cost, pick, plan, random_list,
    sizes, with_list,
};
use parlor_tests::{dirty_memory, seeded};
use proptest::prelude::{Strategy as _, any, prop_oneof, proptest};
use proptest::sample::select;

use super::{SAMPLE, word, words};

const PLAIN: [Strategy; 5] =
    [Strategy::First, Strategy::LeastZero, Strategy::Overlap, Strategy::Minimax, Strategy::Entropy];

/// Lists from dense, where every answer occurs, to sparse, where most are 0.
fn lists(most: usize) -> impl proptest::strategy::Strategy<Value = Vec<Word>> {
    let shapes = select(&[(2, 8), (2, 12), (3, 4), (3, 9), (4, 3), (6, 2), (6, 12), (16, 26)]);
    (any::<u64>(), 1..=most, shapes)
        .prop_map(|(seed, count, (letters, alphabet))| random_list(seed, count, letters, alphabet))
}

fn settings(strategy: Strategy, allowance: u16) -> Settings {
    Settings { strategy, ..Settings::new(allowance) }
}

fn worst(lines: &Lines) -> usize {
    lines.iter().map(Vec::len).max().unwrap()
}

fn least_memory(words: &[Word], strategy: Strategy) -> u64 {
    let (count, letters) = sizes(words);
    Solver::memory_needed(count, letters, strategy)
}

fn with_solver<T>(
    words: &[Word],
    settings: Settings,
    job: impl FnOnce(&WordList<'_>, Solver<'_>) -> T,
) -> T {
    let mut memory = dirty_memory(least_memory(words, settings.strategy) + ROOM);
    with_list(words, |list| job(list, Solver::new(&mut memory, list, settings).unwrap()))
}

/// Enough beyond the least memory for the cover test and a small memo.
const ROOM: u64 = 4096;

fn outlook(words: &[Word], settings: Settings) -> Outlook {
    with_solver(words, settings, |_, mut solver| {
        while let Search::Working(_) = solver.choose(u32::MAX).unwrap() {}
        solver.outlook()
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_plain_strategies_follow_their_rules(words in lists(40), strategy in select(&PLAIN)) {
        assert_eq!(core_plan(&words, settings(strategy, 10)), plan(strategy, &words));
    }

    #[test]
    fn optimal_finds_the_least_worst_case_in_any_memory(words in lists(12)) {
        let least = Exhaustive::new(&words).least_worst_case();
        // Without effort, the proof alone makes the plan.
        let settings = Settings { effort: Some(0), ..settings(Strategy::Optimal, 10) };
        for room in [0, 100, ROOM] {
            let bytes = least_memory(&words, Strategy::Optimal) + room;
            let lines = core_plan_within(&words, settings, bytes, u32::MAX);
            assert_is_plan(&words, &lines);
            assert_eq!(worst(&lines), least);
        }
    }

    #[test]
    fn best_is_exact_on_short_lists(words in lists(11), allowance in 1..7_u16) {
        let settings = Settings { effort: Some(1 << 40), ..settings(Strategy::Best, allowance) };
        let least = Exhaustive::new(&words).least_cost(allowance.into());
        let lines = core_plan(&words, settings);
        assert_is_plan(&words, &lines);
        assert_eq!(cost(&lines, allowance.into()), least);

        let expected = if least.0 == 0 { Outlook::Winnable } else { Outlook::Unwinnable };
        assert_eq!(outlook(&words, settings), expected);
        assert_eq!(outlook(&words, Settings { strategy: Strategy::Optimal, ..settings }), expected);
    }

    /// Too long for the exhaustive solver, so the proof with its cuts is held against itself
    /// without them: in the least memory `best` has no cover test and no memo.
    #[test]
    fn no_search_beats_a_proof(words in lists(26)) {
        let settings = Settings { effort: Some(0), ..settings(Strategy::Optimal, 10) };
        let least = worst(&core_plan(&words, settings)) as u16;
        let settings = Settings { effort: Some(50_000), ..Settings::new(least - 1) };
        let lines = core_plan_within(&words, settings, least_memory(&words, Strategy::Best), 999);
        assert!(worst(&lines) >= least.into());
    }

    #[test]
    fn a_game_follows_its_plan_however_it_is_sliced(
        words in lists(30),
        strategy in select(Strategy::ALL),
        allowance in 3..8_u16,
        steps in prop_oneof![1..40_u32, 1..20_000_u32],
    ) {
        let settings = Settings { allowance, strategy, seed: 3, effort: Some(30_000) };
        let bytes = least_memory(&words, strategy) + ROOM;
        let lines = core_plan_within(&words, settings, bytes, u32::MAX);
        assert_is_plan(&words, &lines);
        assert_eq!(core_plan_within(&words, settings, bytes, steps), lines);

        for (secret, line) in words.iter().zip(&lines).step_by(5) {
            with_solver(&words, settings, |list, mut solver| {
                let (mut master, mut made) = (Master::new(list, secret, allowance).unwrap(), vec![]);
                while master.status() == Status::Playing {
                    if let Search::Done(turn) = solver.play(&mut master, steps).unwrap() {
                        made.push(turn.guess);
                    }
                }
                assert_eq!(made, line[..line.len().min(allowance.into())]);
                assert_eq!(solver.status(), master.status());
            });
        }
    }
}

#[test]
fn the_plain_strategies_hold_for_classes_past_a_byte() {
    let words = random_list(1, 300, 3, 26);
    for strategy in [Strategy::LeastZero, Strategy::Entropy] {
        let lines = core_plan(&words, settings(strategy, 10));
        let first = pick(strategy, &words, &words);
        assert_eq!(lines[0][0], first);
        assert_is_plan(&words, &lines);
    }
}

#[test]
fn a_ruled_out_word_is_guessed_when_only_it_tells_the_rest_apart() {
    // The first three are equally alike, while the last matches them 0, 1 and 2 times.
    let words = words("aaaq bbbq cccq zzzq bccy");
    with_solver(&words, settings(Strategy::Optimal, 3), |_, mut solver| {
        solver.hear(&word("zzzq"), Answer::Matches(1)).unwrap();
        assert_eq!(solver.choose(u32::MAX), Ok(Search::Done(word("bccy"))));
        assert_eq!(solver.outlook(), Outlook::Winnable);
    });
}

#[test]
fn optimal_takes_lists_of_over_128_words() {
    let words = random_list(2, 150, 16, 2);
    let lines = core_plan(&words, Settings { effort: Some(0), ..settings(Strategy::Optimal, 10) });
    assert_is_plan(&words, &lines);
    assert!(worst(&lines) <= worst(&core_plan(&words, settings(Strategy::Minimax, 10))));
}

#[test]
fn best_wins_every_secret_of_a_contest_list_in_8_kib() {
    let bytes = 8192 - WordList::memory_needed(100, 6);
    let mut total = 0;
    for seed in 0..8 {
        let words = random_list(seed, 100, 6, 26);
        let lines = core_plan_within(&words, Settings::new(10), bytes, u32::MAX);
        assert_is_plan(&words, &lines);
        assert!(worst(&lines) <= 10);
        total += cost(&lines, 10).1;
    }
    assert!(total <= 8 * 560, "{total}");
}

#[test]
fn words_that_differ_in_one_place_prove_a_loss_without_search() {
    let words = words("bat cat eat fat hat mat dog");
    let settings = |allowance| Settings { effort: Some(0), ..Settings::new(allowance) };
    assert_eq!(outlook(&words, settings(5)), Outlook::Unwinnable);
    assert_ne!(outlook(&words, settings(6)), Outlook::Unwinnable);
}

#[test]
fn random_picks_each_word_about_as_often() {
    let (words, mut firsts) = (words(SAMPLE), [0; 4]);
    for seed in 0..800 {
        let first = core_plan(&words, Settings { seed, ..settings(Strategy::Random, 10) })[0][0];
        firsts[words.iter().position(|&word| word == first).unwrap()] += 1;
    }
    assert!(firsts.iter().all(|count| (150..250).contains(count)), "{firsts:?}");
}

#[test]
fn an_answer_that_fits_no_word_changes_nothing() {
    with_solver(&words(SAMPLE), Settings::new(10), |_, mut solver| {
        assert!(solver.hear(&word("acckzz"), Answer::Matches(5)).is_err());
        assert!(solver.hear(&word("acckzz"), Answer::NotListed).is_err());
        assert!(solver.hear(&word("zzzzzz"), Answer::Matches(2)).is_err());
        assert_eq!((solver.candidates().len(), solver.guesses_left()), (4, 10));
        solver.hear(&word("acckzz"), Answer::Matches(2)).unwrap();
        assert_eq!(solver.candidates().collect::<Vec<_>>(), [2]);
    });
}

#[test]
fn one_byte_too_few_is_refused() {
    let words = random_list(1, 30, 6, 26);
    for &strategy in Strategy::ALL {
        let (needed, settings) = (least_memory(&words, strategy), settings(strategy, 30));
        assert_is_plan(&words, &core_plan_within(&words, settings, needed, u32::MAX));
        let mut memory = dirty_memory(needed - 1);
        let lack = with_list(&words, |list| Solver::new(&mut memory, list, settings).err());
        assert_eq!(lack.map(|lack| (lack.needed(), lack.available())), Some((needed, needed - 1)));
    }
}

#[test]
fn a_proof_deeper_than_its_memory_is_an_error_and_never_a_guess() {
    // Only one pair matches at all, so the least worst case is just short of one by one.
    let doubled = ('a'..='v').map(|letter| word(&format!("{letter}{letter}")));
    let words: Vec<_> = doubled.chain(words("wx wy")).collect();
    let settings = Settings { effort: Some(0), ..settings(Strategy::Optimal, 30) };
    assert_eq!(worst(&core_plan(&words, settings)), 23);

    let mut memory = dirty_memory(least_memory(&words, Strategy::Optimal));
    let result = with_list(&words, |list| {
        Solver::new(&mut memory, list, settings).unwrap().choose(10_000_000)
    });
    assert!(matches!(result, Err(PlayError::OutOfMemory(_))), "{result:?}");
}

#[test]
fn planning_allocates_nothing() {
    let (words, mut memory) = (random_list(1, 40, 6, 26), dirty_memory(1 << 16));
    let (for_list, for_solver) = memory.split_at_mut(1024);
    let allocations = allocation_counter::measure(|| {
        let mut list = WordList::new(for_list, 40, 6).unwrap();
        words.iter().try_for_each(|word| list.push(word)).unwrap();
        for &strategy in Strategy::ALL {
            let solver = Solver::new(for_solver, &list, settings(strategy, 10)).unwrap();
            let mut planner = Planner::new(solver);
            while planner.next_branch(10_000).unwrap() != Search::Done(None) {}
        }
    });
    assert_eq!(allocations.count_total, 0);
}
