//! Judges Guess the Word: the core's master answers the solver's guesses.

mod leetcode;
mod round;
mod saved;

use parlor_core::Word;
use parlor_core::guess_word::Settings;

use super::fairness::Replies;
use super::format::Case;
use super::picture::PlanArgs;
use super::table::Table;
use super::{GuessWord, sizes};
use crate::judge::{
    Dialogue, Fault, LeetCode, Limits, Problem, Scoring, Shrinker, Size, Stop, WithSecret,
};
use crate::link::Link;
use crate::status::Result;
use crate::text::Reader;
use round::Round;

/// For each secret, the guesses of a plan that was checked. Empty after a single game.
type PlanLines = Vec<Vec<Word>>;

impl Problem for GuessWord {
    type Input = Case;
    type Record = PlanLines;
    type PictureArgs = PlanArgs;

    const NAME: &str = "guess-word";
    const SIZES: &[Size<Case>] = sizes::SIZES;
    const ATYPICAL: &[&str] = &["lonely", "unlucky", "close"];
    const TIME_LIMIT: u64 = 2;
    const SCORING: Scoring = Scoring::Guesses;
    const WITH_SECRET: Option<WithSecret<Case>> =
        Some(|case, number| Some(Case { secret: *case.words.get(number)?, ..case.clone() }));
    const LEETCODE: Option<LeetCode> = Some(leetcode::LEETCODE);

    fn read(input: &mut Reader) -> Result<Case> {
        Case::read(input)
    }

    fn check_limits(case: &Case, text: &mut Limits) -> Result<()> {
        text.skip_lines(1)?;
        text.require(case.secret.len() == 6, "a word has 6 letters")?;
        text.skip_lines(1)?;
        text.require(case.words.len() <= 100, "a list has at most 100 words")?;
        text.number("the number of guesses allowed", 10..=30).map(drop)
    }

    fn referee(case: &Case, solver: &mut Dialogue, _: &mut PlanLines) -> Result<u64, Stop> {
        let mut round = Round::new(case);
        solver.tell(case.opening());
        while round.due().is_some() && solver.output.skip_blank()?.is_some() {
            answer_a_guess(&mut round, solver)?;
        }
        let score = round.score()?;
        // LeetCode lets a solver guess on, while the allowance lasts.
        solver.end_input_when_idle();
        while solver.output.skip_blank()?.is_some() {
            answer_a_guess(&mut round, solver)?;
        }
        solver.close().map(|()| score)
    }

    fn check(case: &Case, output: &mut Dialogue, plan: &mut PlanLines) -> Result<u64, Stop> {
        saved::check(case, &mut output.output, plan)
    }

    fn forfeit(case: &Case) -> u64 {
        u64::from(case.allowance) + 1
    }

    fn shrink(shrinker: &mut Shrinker<Case>) {
        shrinker.remove(|case| &mut case.words);
    }

    fn is_fair(case: &Case) -> Result<bool> {
        if case.words.len() <= Replies::MAX_WORDS {
            return Ok(Replies::new(&case.words).is_fair(case.allowance));
        }
        Ok(own_plan(case)?.iter().all(|line| line.len() <= case.allowance.into()))
    }

    fn draw(args: &PlanArgs, case: &Case, checked: &PlanLines, _: Option<&Fault>) -> Result<()> {
        if checked.is_empty() && args.is_wanted() {
            return args.save(&own_plan(case)?, Some(&case.secret));
        }
        args.save(checked, Some(&case.secret))
    }
}

fn answer_a_guess(round: &mut Round<'_>, solver: &mut Dialogue) -> Result<(), Stop> {
    let guess = solver.output.word("a guess", Word::MAX_LEN)?;
    solver.output.end_line()?;
    solver.tell(format_args!("{}\n", round.guess(guess)?));
    Ok(())
}

fn own_plan(case: &Case) -> Result<PlanLines> {
    let settings = Settings::new(case.allowance);
    let link = &mut Link::local();
    Ok(Table::upload(link, &case.words, settings.strategy)?.plan(settings)?.lines().to_vec())
}
