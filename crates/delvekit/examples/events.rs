//! Drives a battle from its events, as a game's own screen would: `cargo run --example events`.

use std::error::Error;

use delvekit::text::{Language, Narrator};
use delvekit::{Command, Event, Game, Pack, PackSource, Start};

fn main() -> Result<(), Box<dyn Error>> {
    let rules = Pack::load(PackSource::bundled("arena")?)?.rules().clone();
    let (mut game, _opening) =
        Game::new(rules.clone(), &Start::Encounter("banner_match".into()), 7)?;
    let mut narrator = Narrator::new(rules, Language::En);
    narrator.meet(&game.seen().view());

    while game.outcome().is_none() {
        // A player would choose among `game.legal_commands()`.
        for event in game.apply(&Command::Auto)? {
            match event {
                Event::RoundBegan { round } => println!("Round {round}"),
                Event::Damaged { unit, amount, critical, .. } => {
                    let flourish = if critical { "!!" } else { "" };
                    println!("  {} flinches: -{amount}{flourish}", narrator.unit(unit));
                }
                Event::Avoided { unit, how, .. } => println!("  {}: {how}", narrator.unit(unit)),
                _ => {}
            }
        }
    }
    println!("{:?}", game.outcome());
    Ok(())
}
