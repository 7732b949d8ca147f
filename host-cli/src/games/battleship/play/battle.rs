//! The shooting, and the comparison with the gunner after it.

use parlor_core::battleship::play::{Battleship, Move, Opponent, Settings, View};
use parlor_core::battleship::{Player, Sight, Turn};

use super::view::{self, Aim, BOARD_WIDTH};
use crate::link::unexpected;
use crate::play::page::{FAINT, Lines, beside, labelled, line};
use crate::play::{Console, Key, Page, Pressed, Screen, Table, take_turn};
use crate::status::Result;
use crate::text::counted;

pub fn fight(
    game: &Settings,
    console: &mut Console,
    table: &mut Table<'_, Battleship>,
) -> Result<()> {
    let mut seats = Player::BOTH.map(|player| Seat { game, player, aim: Aim::default() });
    let mut seated = None;
    loop {
        let public = views(table, &[])?;
        let player = match public[0].turn {
            Turn::Fire(player) => player,
            Turn::Won(winner) => return conclude(game, console, table, winner),
            turn => return Err(unexpected(turn)),
        };
        if is_gunner(game, player) {
            let body = scene(game, &views(table, &[Player::One])?, None);
            console.pause(Page::new(body, "The gunner is aiming.", ""))?;
            table.think()?;
            continue;
        }
        if game.opponent == Opponent::Person {
            table.commit();
            if seated.replace(player) != Some(player) {
                view::hand_over(console, player, &scene(game, &public, None))?;
            }
        }
        take_turn(console, table, &mut seats[player.index()])?;
    }
}

/// A person at the keyboard, who sees only their own ships.
struct Seat<'g> {
    game: &'g Settings,
    player: Player,
    aim: Aim,
}

impl Screen<Battleship> for Seat<'_> {
    fn page(&mut self, table: &mut Table<'_, Battleship>) -> Result<Page> {
        let body = scene(self.game, &views(table, &[self.player])?, Some(self));
        let message = "Your shot. Aim with the arrows or type a cell, then fire with Enter.";
        Ok(Page::new(body, message, "←↑↓→ aim  D4 by name  Enter fire"))
    }

    fn press(&mut self, key: Key) -> Pressed<Move> {
        match key {
            Key::Enter => Ok(Some(Move::Fire(self.aim.cell(self.game.board)))),
            key => self.aim.press(self.game.board, key).map(|()| None),
        }
    }

    fn hold(&mut self, made: &Move) -> Option<String> {
        let &Move::Fire(target) = made else { return None };
        self.aim.go_to(self.game.board, target).ok().map(|()| target.to_string())
    }
}

fn conclude(
    game: &Settings,
    console: &mut Console,
    table: &mut Table<'_, Battleship>,
    winner: Player,
) -> Result<()> {
    console.busy("The solver is shooting at the same ships")?;
    let (views, mut range) = (views(table, &Player::BOTH)?, game.clone());
    range.opponent = Opponent::Silent;
    let mut columns = Player::BOTH.map(|owner| board(game, &views, owner, None));
    for (owner, column) in Player::BOTH.into_iter().zip(&mut columns) {
        let View { damage, layout, .. } = &views[owner.index()];
        let fired = format!("{} fired", name(game, owner.enemy()));
        column.extend(["".into(), labelled(fired, counted(damage.shots, "shot"))]);
        if !is_gunner(game, owner.enemy()) {
            table.play_out(&range, console.seed, &vec![Move::Fleet(layout.clone()); 2])?;
            let par = table.view(&(Player::Two, Sight::Enemy))?.damage.shots;
            column.push(labelled("The solver would need", counted(par, "shot")));
        }
    }
    let ([left, right], winner) = (columns, name(game, winner));
    console.conclude(vec![beside(left, BOARD_WIDTH, right)], &format!("{winner} won the battle!"))
}

/// Both boards, with the ships only of the players who are `revealed`.
fn views(table: &mut Table<'_, Battleship>, revealed: &[Player]) -> Result<[View; 2]> {
    let sight = |owner| if revealed.contains(&owner) { Sight::Owner } else { Sight::Enemy };
    let [first, second] = Player::BOTH.map(|owner| table.view(&(owner, sight(owner))));
    Ok([first?, second?])
}

fn scene(game: &Settings, views: &[View; 2], seat: Option<&Seat<'_>>) -> Lines {
    let [left, right] = Player::BOTH.map(|owner| {
        let aim = seat.filter(|seat| seat.player != owner).map(|seat| seat.aim);
        let damage = views[owner.index()].damage;
        let facts = vec![view::last_shot(game, damage), view::fleet(game, damage)];
        [board(game, views, owner, aim), facts].concat()
    });
    [beside(left, BOARD_WIDTH, right), vec![line(view::legend(game), FAINT)]].concat()
}

fn board(game: &Settings, views: &[View; 2], owner: Player, aim: Option<Aim>) -> Lines {
    let heading = format!("{}'s fleet", name(game, owner)).replace("You's", "Your");
    let marked = if aim.is_some() { (1, 1) } else { (0, 0) };
    view::board(game, &heading, &views[owner.index()], aim.unwrap_or_default(), marked)
}

fn is_gunner(game: &Settings, player: Player) -> bool {
    game.opponent != Opponent::Person && player == Player::Two
}

fn name(game: &Settings, player: Player) -> String {
    match (game.opponent, player) {
        (Opponent::Person, _) => player.to_string(),
        (_, Player::One) => "You".into(),
        (_, Player::Two) => "The gunner".into(),
    }
}
