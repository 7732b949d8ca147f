//! Judges Scrabble on a Graph: the core's referee deals the racks and rules on each move.

use parlor_core::scrabble::{Board, IllegalMove, Rack, Referee, Square};

use super::format::Case;
use super::picture::GameArgs;
use super::record::Record;
use super::transcript::read_move;
use super::{Scrabble, graph, sizes, table};
use crate::dictionary::Image;
use crate::judge::{
    Dialogue, Factors, Fault, FaultKind, Limits, Problem, Scoring, Shrinker, Size, Stop,
};
use crate::status::{Failure, Result};
use crate::text::{Reader, capitals};

/// The contest's most nodes, edges and tiles.
const MOST: u32 = 100_000;

impl Problem for Scrabble {
    type Input = Case;
    type Record = Record;
    type PictureArgs = GameArgs;

    const NAME: &str = "scrabble";
    const SIZES: &[Size<Case>] = sizes::SIZES;
    const TIME_LIMIT: u64 = 10;
    const SCORING: Scoring = Scoring::Points;

    fn read(input: &mut Reader) -> Result<Case> {
        let case = Case::read(input)?;
        input.finish().map(|()| case)
    }

    fn check_limits(case: &Case, text: &mut Limits) -> Result<()> {
        let words = text.number("the number of words", 1..=267_751)?;
        (0..words).try_for_each(|_| text.word(sizes::MAX_LETTERS))?;
        let nodes = text.number("the number of nodes", 1..=MOST)? as usize;
        text.number("the number of edges", 0..=MOST)?;
        text.require(graph::breadth_first(case).len() == nodes, "the graph is connected")?;
        text.skip_lines(2)?;
        let filled = case.tile_count() - case.bag.len();
        text.require(20 * filled <= nodes, "at most 5% of the nodes start with a tile")?;
        let mut seen = std::collections::HashSet::new();
        for &[a, b] in &case.edges {
            text.skip_lines(1)?;
            text.require(a != b && seen.insert([a.min(b), a.max(b)]), "no edge loops or repeats")?;
        }
        text.skip_lines(1)?;
        let fits = !case.bag.is_empty() && case.tile_count() <= MOST as usize;
        text.require(fits, format_args!("there are 1 to {MOST} tiles"))
    }

    /// Deals the racks, and adds each move to the record.
    fn referee(case: &Case, solver: &mut Dialogue, record: &mut Record) -> Result<u64, Stop> {
        let image = Image::build(case.words.clone())?;
        let (dictionary, mut bag) = (image.dictionary()?, case.bag.iter().copied());
        let shape = table::shape(&case.squares, &case.edges)?;
        let [mut nodes, mut played] =
            [Board::memory_needed(shape), Referee::memory_needed(shape, &dictionary)]
                .map(|bytes| vec![0; bytes as usize]);
        let board =
            Board::new(&mut nodes, &case.squares, &case.edges).map_err(Failure::bad_input)?;
        let mut game = Referee::new(&mut played, board, dictionary).map_err(Failure::unable)?;
        *record = Record::new(&case.squares);
        solver.tell(case.opening());
        loop {
            game.deal(&mut bag);
            solver.tell(format_args!("{}\n", game.rack()));
            let number = record.moves.len() + 1;
            solver.wait_for(format_args!("move {number} or '-1'"))?;
            let start = solver.output.next_place();
            let breach = match read_move(&mut solver.output) {
                Ok(None) => return solver.close().map(|()| game.score()),
                Ok(Some(play)) => match game.play(&play) {
                    Ok(points) => {
                        record.push(play, points)?;
                        continue;
                    }
                    Err(rule) => {
                        let (play, _) = record.attempt.insert((play, rule));
                        format!(
                            "move {number}, {}: {}",
                            capitals(play.word()),
                            why(rule, game.rack())
                        )
                    }
                },
                Err(Stop::Fault(Fault { kind: FaultKind::IllegalMove, reason, .. })) => {
                    format!("move {number}: {reason}")
                }
                Err(stop) => return Err(stop),
            };
            return Err(solver.fault_at(start, FaultKind::IllegalMove, breach).into());
        }
    }

    fn factors(_: &Case, record: &Record) -> Factors {
        record.factors()
    }

    fn shrink(shrinker: &mut Shrinker<Case>) {
        // The dictionary is most of the text, so runs are quicker once some of it has gone.
        shrinker.remove(|case| &mut case.words);
        shrinker.attempt(|case| change_squares(case, |it| Square::new(it.multiplier(), None)));
        // In this order the last nodes can go without cutting the graph.
        shrinker.attempt(|case| graph::keep(case, &graph::breadth_first(case)));
        shrinker.remove_with(shrinker.best().squares.len(), |case, run| {
            let kept: Vec<_> = (0..run.start).chain(run.end..case.squares.len()).collect();
            graph::keep(case, &kept);
        });
        shrinker.remove(|case| &mut case.bag);
        shrinker.remove(|case| &mut case.edges);
        shrinker.attempt(|case| change_squares(case, |it| Square::new(1, it.tile())));
    }

    fn draw(args: &GameArgs, case: &Case, record: &Record, fault: Option<&Fault>) -> Result<()> {
        args.save(case, record, fault.map(Fault::to_string).as_deref())
    }
}

fn why(rule: IllegalMove, rack: &Rack) -> String {
    match rule {
        IllegalMove::NotOnRack(_) => format!("{rule}, which was '{rack}' before the move"),
        _ => rule.to_string(),
    }
}

fn change_squares(case: &mut Case, change: fn(Square) -> Option<Square>) {
    case.squares = case.squares.iter().copied().filter_map(change).collect();
}
