//! Cards packed for the line: a deal of the contest takes 140 bytes, so one message.

use serde::Serialize;

use crate::checked::checked;
use crate::engine::Fault;
use crate::pseudominion::Card;

/// A message, less the rest of [`Request::Deal`](super::Request::Deal) at its longest.
const BYTES: usize = 224;

/// As many cards as fit in one message.
///
/// Each card is its draws, score and turns, in as many bits as the batch gives to that
/// bonus. The bits fill each byte from the lowest up.
///
/// ```
/// use parlor_core::engine::pseudominion::CardBatch;
/// use parlor_core::pseudominion::Card;
///
/// let cards = [Card::new(2, 50, 50); 200];
/// let sizes: Vec<_> = CardBatch::split(&cards).map(|batch| batch.len()).collect();
/// assert_eq!(sizes, [128, 72]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct CardBatch {
    count: u8,
    widths: [u8; 3],
    bits: heapless::Vec<u8, BYTES, u8>,
}

checked!(CardBatch { count: u8, widths: [u8; 3], bits: heapless::Vec<u8, BYTES, u8> } if |batch| {
    let card_width: usize = batch.widths.iter().map(|&width| usize::from(width)).sum();
    batch.widths.iter().all(|&width| u32::from(width) <= u16::BITS)
        && batch.bits.len() == (batch.len() * card_width).div_ceil(8)
});

impl CardBatch {
    /// Cuts `cards` into batches, none of them empty.
    pub fn split(mut cards: &[Card]) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || {
            let batch = Self::pack(cards);
            cards = &cards[batch.len()..];
            (!batch.is_empty()).then_some(batch)
        })
    }

    /// The number of cards.
    pub const fn len(&self) -> usize {
        self.count as usize
    }

    /// Whether it holds no card.
    pub const fn is_empty(&self) -> bool {
        self.count == 0
    }

    fn pack(cards: &[Card]) -> Self {
        let bonuses = |card: &Card| [card.draws, card.score, card.turns];
        let cards = &cards[..cards.len().min(u8::MAX.into())];
        let all = cards
            .iter()
            .map(bonuses)
            .fold([0; 3], |all, bonuses| core::array::from_fn(|kind| all[kind] | bonuses[kind]));
        let widths = all.map(|bonus: u16| (u16::BITS - bonus.leading_zeros()) as u8);
        let card_width = usize::from(widths.iter().sum::<u8>());
        let count = (BYTES * 8 / card_width.max(1)).min(cards.len());

        let mut bytes = [0; BYTES + 8];
        for (index, card) in cards[..count].iter().enumerate() {
            let fields = bonuses(card).into_iter().zip(widths).rev();
            let packed =
                fields.fold(0, |packed, (bonus, width)| packed << width | u64::from(bonus));
            let (byte, bit) = (index * card_width / 8, index * card_width % 8);
            let merged = packed << bit | u64::from(bytes[byte]);
            bytes[byte..][..8].copy_from_slice(&merged.to_le_bytes());
        }
        let bits = heapless::Vec::from_slice(&bytes[..(count * card_width).div_ceil(8)]);
        Self { count: count as u8, widths, bits: bits.unwrap_or_default() }
    }

    /// Writes its cards to the start of `cards`, unless they do not fit.
    pub fn unpack(&self, cards: &mut [Card]) -> Result<(), Fault> {
        let cards = cards.get_mut(..self.len()).ok_or(Fault::OutOfRange)?;
        let (mut bytes, mut buffer, mut buffered) = (self.bits.iter(), 0_u32, 0);
        let mut take = |width: u8| {
            while buffered < width {
                buffer |= u32::from(bytes.next().copied().unwrap_or(0)) << buffered;
                buffered += 8;
            }
            let bonus = buffer & ((1 << width) - 1);
            (buffer, buffered) = (buffer >> width, buffered - width);
            bonus as u16
        };
        let [draws, score, turns] = self.widths;
        cards.fill_with(|| Card::new(take(draws), take(score), take(turns)));
        Ok(())
    }
}
