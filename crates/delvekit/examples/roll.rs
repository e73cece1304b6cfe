//! Rolls a dice command and gives its exact odds: `cargo run --example roll -- '2D6+3>=10'`.

use std::error::Error;

use delvekit::dice::odds::Odds;
use delvekit::dice::{Language, Rng, System};

fn main() -> Result<(), Box<dyn Error>> {
    let text = std::env::args().nth(1).unwrap_or("2D6+3>=10".into());
    let command = System::common().parse(&text)?.ok_or("that is not a dice command")?;

    // `Unpredictable` is the source for dice that players must not foresee.
    let mut dice = Rng::new(7);
    println!("{}", command.roll(&mut dice)?.text(Language::En));
    println!("The chance of success is {}.", Odds::of(&command)?.success());
    Ok(())
}
