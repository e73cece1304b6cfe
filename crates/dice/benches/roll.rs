//! One command parsed, rolled and formatted, against the `ndm` crate doing the same:
//! `cargo bench --bench roll`. Slices alternate, so a busy machine slows both alike.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use delvekit_dice::{Language, System, Unpredictable};

const SLICES: u32 = 25;
const ROLLS: u32 = 40_000;
const LEAST_RATIO: f64 = 1.5;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// The checksum of a slice: its totals, and the bytes of its texts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Sums {
    totals: i64,
    bytes: usize,
}

/// `ndm` draws from a cryptographic generator, so this does too.
fn delvekit() -> Fallible<Sums> {
    let (mut dice, mut sums) = (Unpredictable::new([7; 32]), Sums::default());
    for _ in 0..ROLLS {
        let command = System::common().parse(black_box("2D6+3>=7"))?.ok_or("no command")?;
        let roll = command.roll(&mut dice)?;
        sums.totals += i64::try_from(roll.value().ok_or("no total")?)?;
        sums.bytes += black_box(roll.text(Language::Ja)).len();
    }
    Ok(sums)
}

fn ndm() -> Fallible<Sums> {
    let mut sums = Sums::default();
    for _ in 0..ROLLS {
        let roll: ndm::RollSet = black_box("2d6+3").parse()?;
        let Some(ndm::DiceWords::Total(total)) = roll.words.last() else { Err("no total")? };
        sums.totals += i64::from(*total);
        sums.bytes += black_box(roll.to_string()).len();
    }
    Ok(sums)
}

fn main() -> Fallible<()> {
    let (our_sums, their_sums) = (delvekit()?, ndm()?);
    let (mut ours, mut theirs) = (0.0_f64, 0.0_f64);
    for _ in 0..SLICES {
        let began = Instant::now();
        assert_eq!(delvekit()?, our_sums);
        ours = ours.max(f64::from(ROLLS) / began.elapsed().as_secs_f64());
        let began = Instant::now();
        black_box(ndm()?);
        theirs = theirs.max(f64::from(ROLLS) / began.elapsed().as_secs_f64());
    }
    println!("{:10} {:>12} {:>10} {:>10}", "", "rolls/second", "mean total", "mean bytes");
    for (name, speed, sums) in [("delvekit", ours, our_sums), ("ndm", theirs, their_sums)] {
        let [total, bytes] = [sums.totals as f64, sums.bytes as f64].map(|sum| sum / ROLLS as f64);
        println!("{name:10} {speed:12.0} {total:10.2} {bytes:10.1}");
    }
    let ratio = ours / theirs;
    println!("ratio {ratio:.2}");
    if ratio < LEAST_RATIO {
        Err(format!("the ratio is under {LEAST_RATIO}").into())
    } else {
        Ok(())
    }
}
