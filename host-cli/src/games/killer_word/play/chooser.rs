//! The person chooses a word, and Sean guesses it. Then he guesses the killer word.

use parlor_core::killer_word::play::{Guesser, Hangman, Host, Move, Settings};
use parlor_core::killer_word::{Killer, LetterOrder};
use parlor_core::{Letter, Word};
use ratatui::text::Line;

use super::round::{Round, label};
use crate::dice::Dice;
use crate::games::killer_word::format::Case;
use crate::games::killer_word::{client, sizes};
use crate::link::Link;
use crate::play::page::{FAINT, HEIGHT, PLAIN, WIDTH, capital, labelled, line};
use crate::play::{Console, HINT, Page, Picker, Table};
use crate::status::Result;
use crate::text::{capitals, counted, spaced};

pub fn play(
    console: &mut Console,
    table: &mut Table<'_, Hangman>,
    list: &[Word],
    dice: &mut Dice,
) -> Result<()> {
    let order = sizes::order(dice);
    let case = Case { words: list.into(), orders: vec![order] };
    let killer = client::solve(&mut Link::local(), &case)?[0];
    let word = choose(console, list, order, killer)?;

    let mut settings = Settings::new(Host::Person, Guesser::Sean(order));
    settings.misses = Letter::COUNT as u8;
    table.start(&settings, 0)?;
    table.play(&Move::Choose(word))?;
    while !table.is_over() {
        let round = Round::at(table, list)?;
        let body = round.scene([order_line(order), round.calls("His calls")]);
        console.pause(Page::new(body, format!("Sean is guessing {}.", capitals(&word)), ""))?;
        table.think()?;
    }

    let round = Round::at(table, list)?;
    table.play_out(&settings, 0, &[Move::Choose(killer.word())])?;
    let misses = round.board.misses();
    let cost = format!("Your word cost Sean {}", counted(misses, "point"));
    let result = if misses == killer.misses() {
        format!("{cost}. No word costs him more!")
    } else {
        format!("{cost}, and the solver's costs him {}.", killer.misses())
    };
    let end = round.scene([
        round.calls("Your word"),
        Round::at(table, list)?.calls("The solver's"),
        labelled(label("  which is"), capitals(&killer.word())),
    ]);
    console.conclude(vec![end], &result)
}

/// Each hint gives away one more letter of the killer word.
fn choose(
    console: &mut Console,
    list: &[Word],
    order: LetterOrder,
    killer: Killer,
) -> Result<Word> {
    let (mut picker, mut revealed) = (Picker::new(list, WIDTH), 0);
    let (misses, killer) = (killer.misses(), killer.word());
    loop {
        let known = line(format!(" He knows {}:", counted(list.len(), "word")), FAINT);
        let mut body =
            vec![order_line(order), picker.prompt(&(label("Your word") + " ")), "".into(), known];
        body.extend(picker.grid(HEIGHT - body.len(), |word| (word.to_string(), PLAIN)));
        let keys = "A-Z/←↑↓→ pick  Enter choose  Bksp erase  ? hint";
        let key = console.key(Page::new(body, "Type a word that Sean will find hard.", keys))?;
        if key == HINT {
            revealed = killer.len().min(revealed + 1);
            let start = &killer.as_str()[..revealed];
            picker.seek(start);
            let (start, length) = (start.to_uppercase(), killer.len());
            console.say(format!("The solver's word costs him {misses}: {start:_<length$}"));
        } else if let Ok(Some(word)) = picker.press(key).map_err(|why| console.warn(why)) {
            return Ok(word);
        }
    }
}

fn order_line(order: LetterOrder) -> Line<'static> {
    labelled(label("Sean's order"), spaced(order.letters().iter().copied().map(capital)))
}
