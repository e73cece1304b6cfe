//! Exact odds, from text to fractions in lowest terms, against the Python library Icepool:
//! `cargo bench -p delvekit-dice --bench odds`. The first run installs Icepool in a virtual
//! environment under `target`. Slices alternate, so a busy machine slows both alike.

use std::error::Error;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use delvekit_dice::System;
use delvekit_dice::odds::Odds;

type Fallible<T> = Result<T, Box<dyn Error>>;

const ICEPOOL: &str = "icepool==2.1.3";
const SLICES: u32 = 7;
const LEAST_RATIO: f64 = 10.0;
/// Each command, with its count, sides and dice kept.
const ROLLS: [(&str, [&str; 3]); 3] = [
    ("100D6", ["100", "6", "100"]),
    ("20D20KH10", ["20", "20", "10"]),
    ("100D10KH50", ["100", "10", "50"]),
];

/// The seconds that it took, and a line for each outcome.
struct Answer(f64, Vec<String>);

fn main() -> Fallible<()> {
    let python = install_icepool()?;
    let mut lowest_ratio = f64::INFINITY;
    println!("{:12} {:>12} {:>12} {:>8}", "", "delvekit ms", "icepool ms", "ratio");
    for (text, numbers) in ROLLS {
        let (mut ours, mut theirs) = (f64::INFINITY, f64::INFINITY);
        for _ in 0..SLICES {
            let (our, their) = (delvekit(text)?, icepool(&python, numbers)?);
            assert!(our.1 == their.1, "the odds of {text} differ");
            (ours, theirs) = (ours.min(our.0), theirs.min(their.0));
        }
        println!("{text:12} {:12.2} {:12.2} {:8.1}", ours * 1e3, theirs * 1e3, theirs / ours);
        lowest_ratio = lowest_ratio.min(theirs / ours);
    }
    if lowest_ratio < LEAST_RATIO {
        return Err(format!("not {LEAST_RATIO} times as fast as Icepool").into());
    }
    Ok(())
}

fn delvekit(text: &str) -> Fallible<Answer> {
    let began = Instant::now();
    let odds = Odds::of(&System::common().parse(black_box(text))?.ok_or("not a command")?)?;
    let seconds = began.elapsed().as_secs_f64();
    let lines = odds.outcomes().iter().map(|(value, chance)| format!("{value} {chance}"));
    Ok(Answer(seconds, lines.collect()))
}

fn icepool(python: &Path, numbers: [&str; 3]) -> Fallible<Answer> {
    let printed =
        run(Command::new(python).args(["-c", include_str!("yardstick.py")]).args(numbers))?;
    let mut lines = printed.lines().map(String::from);
    Ok(Answer(lines.next().ok_or("Icepool printed nothing")?.parse()?, lines.collect()))
}

/// Gives the Python that has it.
fn install_icepool() -> Fallible<PathBuf> {
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("icepool");
    let (launcher, python) =
        if cfg!(windows) { ("py", "Scripts/python.exe") } else { ("python3", "bin/python") };
    let python = home.join(python);
    if !python.exists() {
        run(Command::new(launcher).args(["-m", "venv"]).arg(&home))?;
    }
    run(Command::new(&python).args(["-m", "pip", "install", "--quiet", ICEPOOL]))?;
    Ok(python)
}

fn run(command: &mut Command) -> Fallible<String> {
    let output = command.output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
