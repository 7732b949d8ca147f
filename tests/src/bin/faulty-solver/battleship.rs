//! Replays a battle on a map from each cell's name to the hits that it can still take.

use std::collections::HashMap;

use crate::Input;

pub fn solve(input: &mut Input, mistake: &str) {
    input.list::<String>(2);
    let mut fleets = [HashMap::new(), HashMap::new()];
    for _ in 0..input.next::<u32>() {
        let tough = input.next::<char>() == 'Q' && mistake != "ignores-armor";
        let (mut width, mut height): (u8, u8) = (input.next(), input.next());
        if mistake == "swaps-sides" {
            (width, height) = (height, width);
        }
        for fleet in &mut fleets {
            let corner = input.next::<String>().into_bytes();
            for row in corner[0]..corner[0] + height {
                for column in corner[1]..corner[1] + width {
                    fleet.insert(vec![row, column], 1 + u8::from(tough));
                }
            }
        }
    }

    let (mut missiles, mut player) = ([Input::line(), Input::line()], 0);
    while missiles.iter().any(|left| !left.is_empty()) {
        let (name, enemy) = (format!("Player-{}", player + 1), 1 - player);
        let Some(target) = missiles[player].pop_front() else {
            println!("{name} has no more missiles left to launch");
            player = enemy;
            continue;
        };
        let cell = fleets[enemy].get_mut(target.as_bytes());
        if let Some(hits) = cell.filter(|hits| **hits > 0 || mistake == "hits-wrecks") {
            *hits = hits.saturating_sub(1);
            println!("{name} fires a missile with target {target} which got hit");
        } else {
            println!("{name} fires a missile with target {target} which got miss");
            player = enemy;
        }
        let too_late = mistake == "last-missile-cannot-win" && missiles[player].is_empty();
        if fleets[enemy].values().all(|&hits| hits == 0) && !too_late {
            return println!("{name} won the battle");
        }
    }
    println!("Peace Declared");
}
