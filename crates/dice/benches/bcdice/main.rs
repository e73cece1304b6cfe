//! The example of each system that has a file, and then six commands at more length, parsed, rolled
//! and written out here and by Ruby BCDice:
//! `cargo bench --bench bcdice`, where `ruby` can `require "bcdice"`. Slices alternate, and are
//! short and about as long as each other, so that a busy machine leaves some of each whole.

use std::error::Error;
use std::hint::black_box;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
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

type Fallible<T> = Result<T, Box<dyn Error>>;

struct Ruby {
    orders: ChildStdin,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Ruby {
    /// The microseconds of one roll, here and there, each in the best of `slices`.
    fn race(&mut self, system: System, text: &str, slices: u32) -> Fallible<(f64, f64)> {
        let (mut dice, mut ours, mut theirs) = (Unpredictable::new([7; 32]), f64::MAX, f64::MAX);
        for _ in 0..slices {
            let began = Instant::now();
            for _ in 0..OUR_ROLLS {
                let command = system.parse(black_box(text))?.ok_or("no command")?;
                black_box(command.roll(&mut dice)?.text(Language::Ja));
            }
            ours = ours.min(began.elapsed().as_secs_f64() * 1e6 / f64::from(OUR_ROLLS));
            writeln!(self.orders, "{} {text} {THEIR_ROLLS}", system.id())?;
            let seconds: f64 = self.answers.next().ok_or("BCDice did not answer")??.parse()?;
            theirs = theirs.min(seconds * 1e6 / f64::from(THEIR_ROLLS));
        }
        let id = system.id();
        println!("{id:32} {text:20} {ours:6.2} µs {theirs:7.1} µs  ratio {:.1}", theirs / ours);
        Ok((ours, theirs))
    }
}

fn main() -> Fallible<()> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/bcdice/yardstick.rb");
    let mut child =
        Command::new("ruby").arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut ruby = Ruby {
        orders: child.stdin.take().ok_or("no input")?,
        answers: BufReader::new(child.stdout.take().ok_or("no output")?).lines(),
    };
    let mut ratios = Vec::new();
    for (system, text) in System::all().into_iter().filter_map(|it| Some((it, it.example()?))) {
        let (ours, theirs) = ruby.race(system, text, SLICES / 10)?;
        ratios.push(theirs / ours);
    }
    ratios.sort_by(f64::total_cmp);
    let (count, slow) = (ratios.len(), ratios.partition_point(|&ratio| ratio < LEAST_RATIO));
    let (mut least, median) = (ratios[0], ratios[count / 2]);
    println!(
        "\n{count} examples: median {median:.1}, least {least:.1}, {slow} under {LEAST_RATIO}\n"
    );
    for (id, text) in COMMANDS {
        let (ours, theirs) = ruby.race(System::find(id).ok_or("no system")?, text, SLICES)?;
        least = least.min(theirs / ours);
    }
    drop(ruby);
    child.wait()?;
    if least < LEAST_RATIO { Err(format!("a ratio is under {LEAST_RATIO}").into()) } else { Ok(()) }
}
