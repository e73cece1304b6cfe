//! The example of each system that has a file, and then six commands at more length, parsed, rolled
//! and written out here and by Ruby BCDice: `cargo bench --bench bcdice`, where `ruby` can
//! `require "bcdice"`. The two take turns, and each is timed by its CPU, so a busy machine slows
//! both alike.

use std::error::Error;
use std::hint::black_box;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};

use cpu_time::ProcessTime;
use delvekit_dice::{Language, System, Unpredictable};

const TURNS: u32 = 100;
/// In one turn, which is then about as long for each.
const OUR_ROLLS: u32 = 4000;
const THEIR_ROLLS: u32 = 200;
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
    /// The seconds of one roll, over a turn.
    fn turn(&mut self, system: System, text: &str) -> Fallible<f64> {
        writeln!(self.orders, "{} {text} {THEIR_ROLLS}", system.id())?;
        let seconds: f64 = self.answers.next().ok_or("BCDice did not answer")??.parse()?;
        Ok(seconds / f64::from(THEIR_ROLLS))
    }

    /// How many times as fast a roll is here. Ruby's first turn, which loads its code, is not counted.
    fn race(&mut self, system: System, text: &str, turns: u32) -> Fallible<f64> {
        let (mut dice, mut ours, mut theirs) = (Unpredictable::new([7; 32]), 0.0, 0.0);
        self.turn(system, text)?;
        for _ in 0..turns {
            let began = ProcessTime::try_now()?;
            for _ in 0..OUR_ROLLS {
                let command = system.parse(black_box(text))?.ok_or("no command")?;
                black_box(command.roll(&mut dice)?.text(Language::Ja));
            }
            ours += began.try_elapsed()?.as_secs_f64() / f64::from(OUR_ROLLS);
            theirs += self.turn(system, text)?;
        }
        let (id, [ours, theirs]) =
            (system.id(), [ours, theirs].map(|it| it * 1e6 / f64::from(turns)));
        println!("{id:32} {text:20} {ours:6.2} µs {theirs:7.1} µs  ratio {:.1}", theirs / ours);
        Ok(theirs / ours)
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
        ratios.push(ruby.race(system, text, TURNS / 10)?);
    }
    ratios.sort_by(f64::total_cmp);
    let (count, slow) = (ratios.len(), ratios.partition_point(|&ratio| ratio < LEAST_RATIO));
    let (least, median) = (ratios[0], ratios[count / 2]);
    println!(
        "\n{count} examples: median {median:.1}, least {least:.1}, {slow} under {LEAST_RATIO}\n"
    );
    let mut is_met = median >= LEAST_RATIO;
    for (id, text) in COMMANDS {
        is_met &= ruby.race(System::find(id).ok_or("no system")?, text, TURNS)? >= LEAST_RATIO;
    }
    drop(ruby);
    child.wait()?;
    let missed = || format!("the median, or one of the six, is under {LEAST_RATIO}").into();
    is_met.then_some(()).ok_or_else(missed)
}
