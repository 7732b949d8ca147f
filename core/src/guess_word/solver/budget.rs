//! How many steps a decision may take.

use super::cover::MAX_COVER_MEMBERS;
use super::position::{Lead, Position};
use super::settings::Settings;
use super::workspace::Workspace;

/// The default effort where memory is plentiful. It trades time for the mean's third decimal.
const FULL_EFFORT: u64 = 10_000_000;

/// A small memo means a slow chip too, so the default effort shrinks with it, to a floor.
const EFFORT_PER_ENTRY: u64 = 1_000;
const LEAST_EFFORT: u64 = 500_000;

/// The effort is for a class of this many words, or for the whole of a shorter list.
const USUAL_LIST: u16 = 100;

/// On lists longer than this the shares shrink, so that a plan's time stays bounded.
const LONG_LIST: u64 = 10_000;

/// How much more a decision may spend while its best plan loses a secret.
const RESCUE_FACTOR: u64 = 8;

/// How much more a proof may spend at the start of a game, where it can save every secret.
/// Without the cover test it would come to nothing.
const OPENING_PROOF_FACTOR: u64 = 256;

#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// The class's part of the effort.
    share: u64,
    pub for_proof: u64,
    /// A low guess at the steps of the first search.
    pub first_search: u64,
}

impl Budget {
    pub fn new(work: &Workspace<'_>, position: &Position, settings: Settings) -> Self {
        let by_memory =
            (work.memo.len() as u64 * EFFORT_PER_ENTRY).clamp(LEAST_EFFORT, FULL_EFFORT);
        let effort = settings.effort.unwrap_or(by_memory);
        let (members, words) = (u64::from(position.class.len()), u64::from(work.list.len()));
        let shares = words.min(USUAL_LIST.into()).max(words * u64::from(USUAL_LIST) / LONG_LIST);
        let share = (effort / shares).saturating_mul(members);
        let can_test_covers = work.cover.is_some() && position.class.len() <= MAX_COVER_MEMBERS;
        let can_save_all = position.lead == Lead::NONE && can_test_covers;
        let for_proof =
            if can_save_all { effort.saturating_mul(OPENING_PROOF_FACTOR) } else { share };
        // That search only prices the first guess, and is of no use without the second.
        let first_search = members * words * u64::from(members.ilog2().pow(2)) / 2;
        Self { share, for_proof, first_search }
    }

    pub fn for_widening(self, is_losing: bool) -> u64 {
        self.share.saturating_mul(if is_losing { RESCUE_FACTOR } else { 1 })
    }
}
