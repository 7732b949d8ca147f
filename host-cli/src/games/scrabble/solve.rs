//! `parlor solve scrabble`: the interactive protocol, or a case file.

use std::io::Write;
use std::mem;
use std::time::Duration;

use parlor_core::engine::scrabble::Moved;
use parlor_core::scrabble::{Player, Rack, Settings, Tile};

use super::clock::Clock;
use super::format::{self, Case, MAX_TILES};
use super::picture::GameArgs;
use super::record::Record;
use super::solver::{self, Allowance};
use super::{explain, table};
use crate::dictionary::Image;
use crate::job::{Figure, Job, Purpose};
use crate::judge::parse_limit;
use crate::status::{Result, Verdict, note};
use crate::text::Reader;

#[derive(clap::Args)]
#[command(after_help = "\
A line of tiles that ends the input, or has more than 20, is the whole bag: Parlor deals to itself,
and puts the score on stderr. Otherwise the game is interactive, and a rack is read after each move.

Examples:
  parlor gen scrabble > game.in
  parlor solve scrabble game.in --think 2 > moves.out
  parlor solve scrabble game.in --memory 112KiB --effort 50000000 --explain
  parlor judge scrabble -- parlor solve scrabble")]
pub struct SolveArgs {
    /// The CPU time for the whole game. --effort or --port replaces the clock with a count of
    /// steps, and the game can then be repeated
    #[arg(long, value_name = "SECONDS", default_value = "9.5", value_parser = parse_limit)]
    think: Duration,

    /// The size of the bag, with the tiles that start on the board [default: a case file's own,
    /// or else the contest's for a graph of that size]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_TILES)))]
    tiles: Option<u32>,

    /// Take the line of tiles as the whole bag, without waiting to see if racks follow
    #[arg(long)]
    whole_bag: bool,

    #[command(flatten)]
    picture: GameArgs,
}

pub fn solve(args: &SolveArgs, job: &mut Job<'_>) -> Result<Verdict> {
    let mut case = Case::read(&mut job.input)?;
    let is_last_line = job.input.more_is_at_hand() && job.input.skip_blank()?.is_none();
    let self_dealt = args.whole_bag || is_last_line || case.bag.len() > Rack::SIZE;
    if self_dealt {
        job.input.finish()?;
    }
    args.picture.check(case.squares.len())?;
    // A first rack that is not full is the whole bag too.
    let is_whole = self_dealt || case.bag.len() < Rack::SIZE;
    let tiles = args.tiles.or(is_whole.then(|| case.tile_count() as u32));
    let settings = Settings::default().with_seed(job.search.seed);
    let settings = tiles.map_or(settings, |tiles| settings.with_tiles(tiles));
    let (words, bag) = (mem::take(&mut case.words), mem::take(&mut case.bag));
    let Case { squares, edges, .. } = &case;
    table::set_up(&mut job.link, &Image::build(words)?, squares, edges, settings)?;
    let empty = squares.iter().filter(|square| square.tile().is_none()).count() as u64;
    let most_tiles = tiles.map_or(empty, |tiles| empty.min(tiles.into()));
    let allowance = match job.search.effort {
        None if job.link.is_local() && job.purpose == Purpose::Answer => {
            Allowance::Time(Clock::new(args.think, most_tiles, !self_dealt))
        }
        effort => Allowance::Steps(effort.unwrap_or(Player::DEFAULT_EFFORT)),
    };

    let mut bag = bag.into_iter();
    let rack = Rack::new(&mut bag);
    let mut contest = Contest {
        input: &mut job.input,
        out: job.out,
        bag: self_dealt.then_some(bag),
        has_read_a_rack: false,
        explains: job.explain,
        empty,
        score: 0,
        record: (job.explain || args.picture.is_wanted()).then(|| Record::new(squares)),
    };
    let is_out_of_time = solver::play_out(&mut job.link, allowance, rack, |moves, rack| {
        moves.iter().try_for_each(|moved| contest.hear(moved))?;
        contest.deal(rack, moves.len())
    })?;
    contest.end(is_out_of_time)?;
    job.result = Some(Figure::Score(contest.score));
    if let Some(record) = &contest.record {
        args.picture.save(&case, record, None)?;
    }
    Ok(Verdict::Positive)
}

/// The other end of the contest's protocol.
struct Contest<'a> {
    input: &'a mut Reader,
    out: &'a mut dyn Write,
    /// The undealt tiles of a case file. Without them, racks are read.
    bag: Option<std::vec::IntoIter<Tile>>,
    has_read_a_rack: bool,
    explains: bool,
    /// How many nodes have no tile.
    empty: u64,
    score: u64,
    /// It is kept only for an explanation or a picture.
    record: Option<Record>,
}

impl Contest<'_> {
    fn hear(&mut self, Moved { play, points, .. }: &Moved) -> Result<()> {
        self.score += u64::from(*points);
        self.empty = self.empty.saturating_sub(play.placements().len() as u64);
        if let Some(record) = &mut self.record {
            record.push(play.clone(), *points)?;
            match self.explains.then(|| explain::a_move(record, record.moves.len())) {
                Some(text) if self.bag.is_some() => return Ok(writeln!(self.out, "{text}")?),
                // A judge is reading the output.
                Some(text) => note(text),
                None => {}
            }
        }
        Ok(write!(self.out, "{}", format::move_text(play))?)
    }

    /// Fills `rack` again, after `moves` moves have taken their tiles from it.
    fn deal(&mut self, rack: &mut Rack, moves: usize) -> Result<()> {
        if let Some(bag) = &mut self.bag {
            rack.refill(bag);
            return Ok(());
        }
        self.out.flush()?;
        for _ in 0..moves {
            let line = self.input.next_place().line;
            let dealt = format::read_rack(self.input)?;
            let has_ended = dealt.tiles().is_empty() && self.input.next_place().line == line;
            if has_ended && !self.has_read_a_rack {
                // It was a case file after all, in a pipe whose writer was slow to close it.
                self.bag = Some(std::vec::IntoIter::default());
                break;
            }
            (*rack, self.has_read_a_rack) = (dealt, true);
        }
        Ok(())
    }

    fn end(&mut self, is_out_of_time: bool) -> Result<()> {
        let Self { empty, score, .. } = *self;
        if is_out_of_time && empty > 0 {
            note(format_args!(
                "note: the time ran out with tiles left and {empty} of the nodes empty; raise --think to play on"
            ));
        }
        if self.bag.is_some() && self.explains {
            return Ok(writeln!(self.out, "Score = {score}")?);
        }
        writeln!(self.out, "-1")?;
        self.out.flush()?;
        if self.bag.is_some() || self.explains {
            note(format_args!("Score = {score}"));
        }
        Ok(())
    }
}
