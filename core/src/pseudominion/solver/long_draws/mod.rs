//! The search for games in which a card may draw any number.
//!
//! Of the chosen cards, the one that draws least is played only when no other is held. That
//! cuts the game in two. What follows is a *burst*: it uses only cards that draw more and
//! that are drawn from then on, so it depends on where the cut falls and not on the way there.
//!
//! The search offers the cards by falling draws to a list of routes, which holds the best
//! score for each spot. Each route may go on with the card and a burst. A burst is the same
//! search on fewer cards, done when first wanted and then kept.

mod store;
mod summary;

use bytemuck::{Pod, Zeroable};

use crate::arena::{Arena, Footprint, carved};
use crate::effort::{StepsLeft, clear_some};
use crate::pseudominion::card::CardSet;
use crate::pseudominion::rules::Game;
use crate::{OutOfMemory, Progress, Search};
use store::{END, Fill, Full, Link, Route, Store};
use summary::{CostlyCard, DealSummary, Spot, SummarySize};

/// The game and its nested bursts. These start with cards that draw at least 1, 2, 3 and
/// so on, each before the deck is used up, and 1 + 2 + ... + 13 is past the most cards.
const MAX_FRAMES: usize = 14;

const STEPS_PER_OFFER: usize = 2;

/// What the innermost frame is doing.
#[derive(Clone, Copy)]
enum Pass {
    /// So many bytes of the store are cleared.
    Prepare(usize),
    NextCard,
    /// Sees that the store has the burst of the card after each route.
    FindBursts,
    /// Makes a new list of the routes, each with the card and without.
    Merge,
    /// After the whole game's last card, looks for a higher total than this route's.
    PickBest(u32, Link),
    Done(u32),
}

/// One list of routes in the making: the whole game's, or a burst's.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Frame {
    routes: Link,
    /// The route that the pass has come to. In a merge, that is one of the first route's burst.
    cursor: Link,
    /// The present card, and the first that the frame may not use.
    rank: u8,
    rank_limit: u8,
    /// It may not use cards that are held sooner than this.
    least_required: u8,
    /// The most draws in the list.
    furthest: u8,
    /// For a burst: where its card was played, and what that card draws.
    origin: Spot,
    origin_draws: u16,
}

pub(super) struct LongState {
    size: SummarySize,
    fill: Fill,
    /// The index of the innermost frame.
    depth: usize,
    pass: Pass,
}

impl LongState {
    pub(super) fn new(game: &Game<'_>) -> Self {
        Self {
            size: SummarySize::of(game),
            fill: Fill::default(),
            depth: 0,
            pass: Pass::Prepare(0),
        }
    }

    /// The bytes for the routes so far, and for `more`.
    pub(super) const fn bytes(&self, more: usize) -> u64 {
        let places = self.fill.last as usize + 1 + more;
        LongDraws::footprint(Footprint::EMPTY, self.size, places).bytes()
    }

    /// Searches until it is done or no steps are left. An error loses nothing.
    pub(super) fn run(
        &mut self,
        memory: &mut [u8],
        game: &Game<'_>,
        chosen: &mut CardSet,
        steps: &mut u32,
    ) -> Result<Search<u32>, OutOfMemory> {
        let (available, size) = (memory.len() as u64, self.size);
        let arena = &mut Arena::new(memory, self.bytes(0))?;
        let fixed = LongDraws::footprint(Footprint::EMPTY, size, 0).bytes();
        let places = (available - fixed) as usize / 8 * 8 / size_of::<Route>();
        let search = &mut LongDraws::carve(arena, size, places, &mut self.fill, &mut self.depth)?;
        while *steps > 0 && !matches!(self.pass, Pass::Done(_)) {
            match search.advance(self.pass, game, chosen, steps) {
                Ok(pass) => self.pass = pass,
                Err(Full) => return Err(OutOfMemory::new(self.bytes(1), available)),
            }
        }
        let cards_done = match self.pass {
            Pass::Done(score) => return Ok(Search::Done(score)),
            Pass::Prepare(_) => 0,
            _ => search.frames[0].rank,
        };
        Ok(Search::Working(Progress::new(cards_done.into(), size.costly_cards.into())))
    }
}

carved! {
    struct LongDraws<'m>(size: SummarySize, places: usize; fill: &'m mut Fill, depth: &'m mut usize) {
        summary: DealSummary<'m> = carve(size),
        frames: &'m mut [Frame] = take(MAX_FRAMES),
        depth: &'m mut usize = init(depth),
        store: Store<'m> = carve(size, places; fill),
    }
}

impl LongDraws<'_> {
    /// Goes on with a pass, and gives the one that is due then.
    fn advance(
        &mut self,
        pass: Pass,
        game: &Game<'_>,
        chosen: &mut CardSet,
        steps: &mut u32,
    ) -> Result<Pass, Full> {
        let frame = &mut self.frames[*self.depth];
        steps.spend(3);
        Ok(match pass {
            Pass::Prepare(mut cleared) => {
                if !clear_some(bytemuck::cast_slice_mut(self.store.entries), &mut cleared, steps) {
                    return Ok(Pass::Prepare(cleared));
                }
                self.summary.fill(game);
                steps.spend(8 * game.cards().len());
                let routes = self.store.add(Route::zeroed())?;
                let rank_limit = self.summary.costly_cards.len() as u8;
                *frame = Frame { routes, rank_limit, ..Frame::zeroed() };
                Pass::NextCard
            }
            Pass::NextCard => self.next_card(steps)?,
            Pass::FindBursts => self.find_bursts(steps)?,
            Pass::Merge => self.merge(steps)?,
            Pass::PickBest(score, best) if frame.cursor == END => {
                let (cards, best) =
                    (self.summary.costly_cards.iter(), self.store.routes[best as usize]);
                for card in cards.filter(|card| best.has_chosen(card.index)) {
                    chosen.insert(card.index.into());
                }
                Pass::Done(score)
            }
            Pass::PickBest(score, _) => {
                let (at, route) = (frame.cursor, self.store.routes[frame.cursor as usize]);
                let total =
                    route.score + self.summary.after_draws[usize::from(route.spot.draws)].score;
                frame.cursor = route.next;
                if total > score { Pass::PickBest(total, at) } else { pass }
            }
            Pass::Done(_) => pass,
        })
    }

    /// Turns to the next card that the frame can use, or finishes the frame.
    fn next_card(&mut self, steps: &mut u32) -> Result<Pass, Full> {
        let frame = &mut self.frames[*self.depth];
        let usable = frame.least_required..=frame.furthest;
        let ahead = &self.summary.costly_cards[frame.rank.into()..frame.rank_limit.into()];
        steps.spend(ahead.len() / 4);
        frame.cursor = frame.routes;
        if let Some(skipped) = ahead.iter().position(|card| usable.contains(&card.required_draws)) {
            frame.rank += skipped as u8;
        } else if *self.depth == 0 {
            return Ok(Pass::PickBest(0, frame.routes));
        } else {
            self.store.keep_burst(frame.origin, frame.origin_draws as u8, frame.routes)?;
            *self.depth -= 1;
        }
        Ok(Pass::FindBursts)
    }

    fn present_card(&self) -> CostlyCard {
        self.summary.costly_cards[usize::from(self.frames[*self.depth].rank)]
    }

    /// Starts on the next burst that the card needs and the store lacks, or else on the merge.
    fn find_bursts(&mut self, steps: &mut u32) -> Result<Pass, Full> {
        let (card, depth) = (self.present_card(), *self.depth);
        while self.frames[depth].cursor != END {
            let Route { spot: before, next, .. } =
                self.store.routes[self.frames[depth].cursor as usize];
            if let Some(after) = self.summary.play(before, card)
                && self.summary.brings_stronger(card, before, after)
                && self.store.burst(before, card.draws).is_none()
            {
                let stronger =
                    self.summary.costly_cards.partition_point(|it| it.draws > card.draws);
                self.frames[depth + 1] = Frame {
                    routes: self.store.add(Route::at(after))?,
                    rank_limit: stronger as u8,
                    least_required: before.draws + 1,
                    furthest: after.draws,
                    origin: before,
                    origin_draws: card.draws.into(),
                    ..Frame::zeroed()
                };
                *self.depth += 1;
                return Ok(Pass::NextCard);
            }
            self.frames[depth].cursor = next;
            steps.spend(2 + usize::from(card.draws + self.frames[depth].rank) / 16);
            if *steps == 0 {
                return Ok(Pass::FindBursts);
            }
        }
        self.store.open_list();
        Ok(Pass::Merge)
    }

    /// Moves the routes to a new list, and lets each go on with the card and its burst.
    fn merge(&mut self, steps: &mut u32) -> Result<Pass, Full> {
        let card = self.present_card();
        let (frame, store) = (&mut self.frames[*self.depth], &mut self.store);
        while frame.routes != END {
            let route = store.routes[frame.routes as usize];
            steps.spend(2 * STEPS_PER_OFFER + usize::from(frame.rank) / 16);
            store.offer(route)?;
            if let Some(after) = self.summary.play(route.spot, card) {
                let played = route.with(card, after);
                if frame.cursor == END {
                    store.offer(played)?;
                    frame.cursor = store.burst(route.spot, card.draws).unwrap_or(END);
                    frame.furthest = frame.furthest.max(after.draws);
                }
                while frame.cursor != END {
                    let longer = played.then(&store.routes[frame.cursor as usize]);
                    store.offer(longer)?;
                    (frame.cursor, frame.furthest) =
                        (longer.next, frame.furthest.max(longer.spot.draws));
                    steps.spend(STEPS_PER_OFFER);
                    if *steps == 0 && frame.cursor != END {
                        return Ok(Pass::Merge);
                    }
                }
            }
            store.remove(core::mem::replace(&mut frame.routes, route.next));
            if *steps == 0 {
                return Ok(Pass::Merge);
            }
        }
        (frame.routes, frame.rank) = (store.fill.open, frame.rank + 1);
        Ok(Pass::NextCard)
    }
}
