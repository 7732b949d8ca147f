//! What `--plan` and `--compare` print.

use parlor_core::guess_word::{Outlook, Settings, Strategy};

use super::game::picks;
use super::list::List;
use super::plan::Plan;
use super::table::Table;
use crate::job::{Figure, Job};
use crate::status::{Result, Verdict, note};
use crate::text::counted;

/// A proof for a longer list can take for ever, so none is started or advised unasked.
const MOST_WORDS_TO_PROVE: usize = 128;

pub fn print_plan(
    job: &mut Job<'_>,
    list: &List,
    settings: Settings,
    draw: impl FnOnce(&Plan<'_>) -> Result<()>,
) -> Result<Verdict> {
    let (words, mut table) = (&list.words, Table::open(&mut job.link, list, settings.strategy)?);
    let plan = table.plan(settings)?;
    draw(&plan)?;
    job.result = Some(Figure::MeanGuesses(plan.mean()));
    if job.explain {
        plan.write_tree(job.out)?;
    } else {
        plan.write_lines(job.out)?;
    }
    job.out.flush()?;

    let proved = if settings.strategy == Strategy::Optimal { " (proved least)" } else { "" };
    note(format_args!("worst case {}{proved}, mean {:.3}", plan.worst(), plan.mean()));
    let losses = plan.lost(settings.allowance);
    if losses > 0 {
        let verdict = match outlook(&mut table, settings)? {
            Outlook::Unwinnable => "proved unavoidable: no strategy wins every secret",
            Outlook::Winnable => "avoidable: --strategy best wins every secret",
            Outlook::Undecided if words.len() > MOST_WORDS_TO_PROVE => "not proved unavoidable",
            Outlook::Undecided => "not proved unavoidable: --strategy optimal would decide",
        };
        let (count, allowance) = (words.len(), counted(settings.allowance, "guess"));
        note(format_args!("{losses} of {count} secrets not found within {allowance}; {verdict}"));
    }
    Ok(Verdict::positive_if(losses == 0))
}

/// Whether any strategy wins every secret, given that the one in `settings` does not.
fn outlook(table: &mut Table<'_>, settings: Settings) -> Result<Outlook> {
    if settings.strategy == Strategy::Optimal {
        return Ok(Outlook::Unwinnable);
    } else if !table.has_memory_for(Strategy::Best) {
        return Ok(Outlook::Undecided);
    }
    table.new_game(Settings { strategy: Strategy::Best, ..settings }, None)?;
    Ok(table.hint()?.1)
}

pub fn compare(job: &mut Job<'_>, list: &List, settings: Settings) -> Result<Verdict> {
    let words = &list.words;
    let proves = words.len() <= MOST_WORDS_TO_PROVE;
    // Only `best` plays on words that stay in flash, so they must fit the memory.
    let hungriest = if proves { Strategy::Optimal } else { Strategy::Best };
    let mut table = Table::upload(&mut job.link, list.within_limits()?, hungriest)?;
    writeln!(job.out, "{:<10} {:>7} {:>6} {:>13}", "strategy", "mean", "worst", "won")?;
    for &strategy in Strategy::ALL {
        // Each row shows as soon as it is known, since the last may take a while.
        job.out.flush()?;
        if strategy == Strategy::Optimal && !proves {
            note("optimal is left out: for so many words, its proof may never end");
            continue;
        }
        let plan = table.plan(Settings { strategy, ..settings })?;
        let won = format!("{}/{}", words.len() - plan.lost(settings.allowance), words.len());
        let how = if job.explain { format!("  {}", picks(strategy)) } else { String::new() };
        let (mean, worst) = (plan.mean(), plan.worst());
        writeln!(job.out, "{strategy:<10} {mean:>7.3} {worst:>6} {won:>13}{how}")?;
    }
    Ok(Verdict::Positive)
}
