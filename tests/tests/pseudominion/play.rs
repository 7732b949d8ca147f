use oorandom::Rand32;
use parlor_core::play::{Error, Outcome, Turn};
use parlor_core::pseudominion::play::{MAX_CARDS, Pile, Pseudominion, Settings};
use parlor_core::pseudominion::{Card, CardNumber, PlayError};
use parlor_tests::reference::pseudominion::Deal;
use parlor_tests::seeded;
use parlor_tests::table::{Trial, assert_fits, follow_hints, started, table};
use proptest::prelude::*;

use super::{card, worked_example};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn neither_a_save_nor_an_undo_changes_what_follows(seed: u64) {
        let any_move = &|random: &mut Rand32| CardNumber::from_index(random.rand_range(0..17) as u16);
        Trial::<Pseudominion> { settings: Settings::deal(seed), words: None, seed, parts: vec![()], any_move }.assert_undisturbed();
    }

    #[test]
    fn the_hints_reach_the_best_score_of_a_deal(seed: u64) {
        let mut table = started::<Pseudominion>(&Settings::deal(seed), None, 0);
        let view = table.view(()).unwrap();
        let hand = view.cards().filter(|it| it.2 == Pile::Hand).count();
        let deal = Deal { cards: view.cards().map(|it| it.1).collect(), hand };
        prop_assert!((12..=16).contains(&deal.cards.len()));
        prop_assert_eq!(follow_hints(&mut table), Turn::Over(Outcome::Scored(deal.best_by_analysis())));
    }
}

#[test]
fn the_view_shows_where_each_card_is() {
    use Pile::{Deck, Hand, Played};
    let mut table = started::<Pseudominion>(
        &Settings { cards: worked_example().cards.into_iter().collect(), hand: 3 },
        None,
        0,
    );
    assert_eq!(table.play(&card(4)), Err(Error::Illegal(PlayError::InDeck(card(4)))));
    table.play(&card(3)).unwrap();
    let view = table.view(()).unwrap();
    assert!(view.cards().map(|it| it.2).eq([Hand, Hand, Played, Hand, Hand, Deck]));
    assert_eq!((view.score, view.turns, &view.played[..]), (1, 1, &[card(3)][..]));
}

#[test]
fn the_largest_deal_fits_and_a_long_draw_is_refused() {
    let deal = |draws| Settings {
        cards: [Card::new(draws, u16::MAX, u16::MAX); MAX_CARDS].into_iter().collect(),
        hand: 1,
    };
    let mut table = table::<Pseudominion>(None);
    assert_eq!(table.start(&deal(3), 0), Err(Error::Settings));
    table.start(&deal(2), 0).unwrap();
    assert_eq!(follow_hints(&mut table), Turn::Over(Outcome::Scored(20 * 65_535)));
    assert_fits(&table.view(()).unwrap());
}
