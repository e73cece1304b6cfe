//! Commands of systems from files, parsed, rolled and written out here and by Ruby BCDice:
//! `cargo bench --bench bcdice`, where `ruby` can `require "bcdice"`. Slices alternate, and are
//! short and about as long as each other, so that a busy machine leaves some of each whole.

use std::error::Error;
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use delvekit_dice::{Language, System, Unpredictable};

const SLICES: u32 = 400;
const OUR_ROLLS: u32 = 500;
const THEIR_ROLLS: u32 = 25;
const LEAST_RATIO: f64 = 20.0;

const COMMANDS: [(&str, &str); 6] = [
    ("RuneQuestRoleplayingInGlorantha", "RQG<=65"),
    ("Cthulhu", "CCB<=60"),
    ("ShinobiGami", "3SG+1#3>=7"),
    ("Insane", "2D6+1>=7"),
    ("Nechronica", "2NC+1"),
    ("VampireTheMasquerade5th", "3VMF3+2"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/bcdice/yardstick.rb");
    let mut ruby =
        Command::new("ruby").arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut orders = ruby.stdin.take().ok_or("no input")?;
    let mut answers = BufReader::new(ruby.stdout.take().ok_or("no output")?).lines();
    let (mut dice, mut least) = (Unpredictable::new([7; 32]), f64::MAX);
    for (id, text) in COMMANDS {
        let system = System::find(id).ok_or("no system")?;
        let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
        for _ in 0..SLICES {
            let began = Instant::now();
            for _ in 0..OUR_ROLLS {
                let command = system.parse(black_box(text))?.ok_or("no command")?;
                black_box(command.roll(&mut dice)?.text(Language::Ja));
            }
            ours = ours.min(began.elapsed().as_secs_f64() * 1e6 / f64::from(OUR_ROLLS));
            writeln!(orders, "{id} {text} {THEIR_ROLLS}")?;
            let seconds: f64 = answers.next().ok_or("BCDice did not answer")??.parse()?;
            theirs = theirs.min(seconds * 1e6 / f64::from(THEIR_ROLLS));
        }
        println!("{id:32} {text:12} {ours:6.2} µs {theirs:7.1} µs  ratio {:.0}", theirs / ours);
        least = least.min(theirs / ours);
    }
    drop(orders);
    ruby.wait()?;
    if least < LEAST_RATIO { Err(format!("a ratio is under {LEAST_RATIO}").into()) } else { Ok(()) }
}
