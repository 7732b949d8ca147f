use core::mem::MaybeUninit;

use parlor_core::pseudominion::CardNumber;
use parlor_core::pseudominion::play::{Pile, Pseudominion, Settings};

use crate::status::{Fault, ParlorStatus, Result, given, known};
use crate::table::{ParlorGame, ParlorRules, Translate, show};
use crate::values::{ParlorKind, ParlorMove, ParlorSettings};

pub const PARLOR_PSEUDOMINION_BYTES: usize = 2048;

#[unsafe(no_mangle)]
pub static PARLOR_PSEUDOMINION: ParlorRules =
    ParlorRules::of::<Pseudominion, PARLOR_PSEUDOMINION_BYTES>();

/// A card's bonuses, and where it is. One that is neither held nor played is in the deck.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ParlorCard {
    pub draws: u16,
    pub score: u16,
    pub turns: u16,
    pub is_held: bool,
    pub is_played: bool,
}

/// The whole deal, face up.
#[derive(Default)]
#[repr(C)]
pub struct ParlorPseudominionView {
    pub score: u32,
    pub turns: u32,
    pub count: u8,
    pub cards: [ParlorCard; 20],
}

#[unsafe(no_mangle)]
pub extern "C" fn parlor_pseudominion_view(
    game: Option<&mut ParlorGame>,
    view: Option<&mut MaybeUninit<ParlorPseudominionView>>,
) -> ParlorStatus {
    show::<Pseudominion, _>(game, view, |table| {
        let seen = table.view(())?;
        let mut view =
            ParlorPseudominionView { score: seen.score, turns: seen.turns, ..Default::default() };
        for (slot, (_, card, pile)) in view.cards.iter_mut().zip(seen.cards()) {
            let (draws, score, turns) = (card.draws, card.score, card.turns);
            let (is_held, is_played) = (pile == Pile::Hand, pile == Pile::Played);
            *slot = ParlorCard { draws, score, turns, is_held, is_played };
            view.count += 1;
        }
        Ok(view)
    })
}

impl Translate for Pseudominion {
    fn settings(settings: &ParlorSettings) -> Result<Settings> {
        Ok(Settings::deal(settings.seed))
    }

    fn import(made: &ParlorMove) -> Result<CardNumber> {
        let ParlorKind::Card = known(made.kind)? else { return Err(Fault::other_game()) };
        given(made.number.try_into().ok()).map(CardNumber::from_index)
    }

    fn export(card: &CardNumber) -> Option<ParlorMove> {
        Some(ParlorMove { number: card.index() as u32, ..ParlorMove::new(ParlorKind::Card) })
    }
}
