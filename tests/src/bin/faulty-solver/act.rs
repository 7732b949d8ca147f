//! `faulty-solver act STEP...`: does what a solver might, alike on every system.

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, Read};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, thread};

pub fn perform(steps: &[String]) {
    steps.iter().try_for_each(|step| take(step)).expect("the step can be taken");
}

fn take(step: &str) -> io::Result<()> {
    let (verb, object) = step.split_once(' ').unwrap_or((step, ""));
    let number = || object.parse::<usize>().expect("a number follows");
    match verb {
        "say" => println!("{object}"),
        "hear" => assert!(io::stdin().read_line(&mut String::new())? > 0, "the input has ended"),
        "hear-all" => drop(io::stdin().read_to_end(&mut Vec::new())?),
        "record" => drop(io::copy(&mut io::stdin(), &mut File::create(object)?)?),
        "recite" => print!("{}", fs::read_to_string(object)?),
        "read" => eprint!("{}", fs::read_to_string(object)?),
        "write" => {
            let (name, text) = object.split_once(' ').expect("a name and a text follow");
            io::Write::write_all(&mut File::create_new(name)?, text.as_bytes())?;
        }
        "show-folder" => eprint!("{}", env::current_dir()?.display()),
        "exit" => process::exit(number() as i32),
        "abort" => process::abort(),
        "sleep" => thread::sleep(Duration::from_secs(1000)),
        "spin" => (0..u64::MAX).for_each(|turn| _ = black_box(turn)),
        "hold-mebibytes" => drop(black_box(vec![1_u8; number() << 20].leak())),
        "recurse-mebibytes" => recurse(number() * 16),
        // The lock is held for as long as this process lives.
        "lock" => Box::leak(Box::new(File::create(object)?)).lock()?,
        "await-lock" => {
            while File::open(object).map_or(true, |file| file.try_lock().is_ok()) {
                thread::sleep(Duration::from_millis(10));
            }
        }
        "shell" => drop(Command::new("sh").args(["-c", object]).status()),
        // The child's steps are parted by `;`, and those of its own child by `|`.
        "start" => {
            let steps = object.split(';').map(|step| step.replace('|', ";"));
            drop(Command::new(env::current_exe()?).arg("act").args(steps).spawn()?);
        }
        _ => panic!("no step is called {verb}"),
    }
    Ok(())
}

#[expect(clippy::large_stack_arrays, reason = "it is here to fill the stack")]
fn recurse(depth: usize) {
    let frame = [0_u8; 64 << 10];
    if depth > 0 {
        recurse(depth - 1);
    }
    black_box(&frame);
}
