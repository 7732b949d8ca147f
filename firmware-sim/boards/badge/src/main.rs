//! A badge that plays Battleship and Hangman in a serial terminal, at 115,200 baud.
//!
//! It saves the game after every turn, and goes on with it when the power comes back. A search gives
//! way after each slice of steps, so any task that you add keeps running while the badge thinks.
//! Only `chip/` knows the hardware.

#![no_std]
#![no_main]

mod chip;
mod games;
mod screens;

use embassy_executor::Spawner;
use panic_reset as _;

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let _ = spawner; // Spawn your own tasks here.
    games::menu(chip::Badge::start()).await;
}
