//! Guesses the first word that could still be the secret, which is not good enough.

use crate::Input;

pub fn solve(input: &mut Input, mistake: &str) {
    let (count, _allowance) = (input.next(), input.next::<u32>());
    let mut left: Vec<String> = input.list(count);
    loop {
        let guess = left[0].clone();
        println!("{guess}");
        let reply: usize = input.next();
        if reply == guess.len() {
            return;
        }
        left.retain(|word| {
            let matches = word.bytes().zip(guess.bytes()).filter(|(a, b)| a == b).count();
            if mistake == "keeps-its-guess" { matches >= reply } else { matches == reply }
        });
    }
}
