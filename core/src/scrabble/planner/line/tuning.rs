//! The line planner's constants that were set by measurement, in points unless they say otherwise.

use crate::scrabble::planner::letters::LETTERS;

/// About where letter prices settle in English. Any other dictionary's are soon learnt.
pub(super) const OPENING_PRICES: [i32; LETTERS] = [
    45, 65, 100, 60, 50, 70, 45, 110, 35, 105, 145, 60, 95, 55, 30, 90, 135, 60, 105, 40, 40, 50,
    55, 145, 85, 270,
];

/// The multiplier at which a motif's words are chosen: motifs are put on better than even ground.
pub(super) const USUAL_MULTIPLIER: i32 = 6;
/// What a motif's rank gains for uneven weights, which can be fitted to uneven multipliers.
pub(super) const UNEVENNESS: i32 = 5;
/// The part of a played word's score that a motif is thought to lose with it, in 16ths.
pub(super) const LOST_WORD: i32 = 12;

/// A short word's price for each of its points; the price falls to none at `PLENTIFUL_LENGTH`.
pub(super) const SHORT_WORD_PRICE: i32 = 4;
pub(super) const PLENTIFUL_LENGTH: i32 = 8;
/// What a word's price gains each time that the rehearsal wants it.
pub(super) const DEMAND_PRICE: i32 = 10;
/// Words are no scarcer on a line longer than this, and less scarce on a shorter one.
pub(super) const CROWDED_SITES: i32 = 10_000;
/// The extra price of a letter that has run out.
pub(super) const SOLD_OUT_PRICE: i32 = 150;

/// What a step of multiplier, a given tile and a blank are expected to add to a plan. They make
/// plans that end at different sites comparable.
pub(super) const MULTIPLIER_RENT: i32 = 7;
pub(super) const GIVEN_RENT: i32 = 30;
pub(super) const BLANK_RENT: i32 = 120;
/// A plan is dropped this far behind the best one to the same site,
pub(super) const LOCAL_GAP: i32 = 120;
/// or this far behind the best one nearby, at a width of 4.
pub(super) const FRONT_GAP: i32 = 130;
/// How much better than its estimate a run may turn out.
pub(super) const SURPRISE: i32 = 60;
/// What each shared letter takes off an estimate, for the words that it can no longer complete.
pub(super) const OVERLAP_LOSS: i32 = 15;
/// Motifs estimated below this are never tried.
pub(super) const HOPELESS: i32 = -200;

/// The motifs tried for each way to begin at a width of 4, and the single tiles tried.
pub(super) const TRIED_MOTIFS: i32 = 3;
pub(super) const TRIED_SINGLES: i32 = 3;
/// For each place in the beam: the motifs scanned at every site, and those read for an overlap.
pub(super) const SCANNED_PER_WIDTH: i32 = 16_000;
pub(super) const LISTED_PER_WIDTH: i32 = 100;

/// The part of the effort that goes to the rehearsal, in 64ths.
pub(super) const REHEARSAL_SHARE: i32 = 12;
/// With fewer steps than this for each site, all are better spent on the plan itself,
pub(super) const REHEARSAL_LEAST_STEPS: i32 = 13_000;
/// and on a shorter line than this, words are too seldom wanted twice.
pub(super) const REHEARSAL_LEAST_SITES: i32 = 2000;
/// The part of the blanks that gets sites of its own, in 64ths. The rest stand in for S.
pub(super) const PLANNED_BLANKS: i32 = 56;
/// The sites between two corrections of the prices and the pace.
pub(super) const REVIEW_SITES: i32 = 100;
/// The reviews between two repricings of all words and motifs.
pub(super) const REVIEWS_PER_REPRICING: i32 = 4;
