//! A bot of your own, against the one that comes with delvekit: `cargo run --example bot`.

use std::error::Error;

use delvekit::bot::{Bot, BotKind};
use delvekit::engine::{Seen, Side};
use delvekit::{Command, Event, Game, Outcome, Pack, PackSource, Start};

/// Uses whichever skill is sure to deal the most, and otherwise leaves the turn to the lists.
#[derive(Debug)]
struct Greedy;

impl Bot for Greedy {
    fn choose(&mut self, seen: &Seen) -> Command {
        let mut commands = Vec::new();
        seen.list_commands(&mut commands);
        commands.retain(|command| matches!(command, Command::Use { .. }));
        let rated = commands.into_iter().map(|command| (damage(seen, &command), command));
        let best = rated.filter(|&(damage, _)| damage > 0).max_by_key(|&(damage, _)| damage);
        best.map_or(Command::Auto, |(_, command)| command)
    }

    fn restart(&mut self, _seed: u64) {}
}

/// A preview plays the real rules, up to the first thing that a player could not know.
fn damage(seen: &Seen, command: &Command) -> i64 {
    let dealt = |event| match event {
        Event::Damaged { unit, amount, .. } if unit.side() == Side::Right => amount.whole(),
        _ => 0,
    };
    seen.preview(command).map_or(0, |preview| preview.events.into_iter().map(dealt).sum())
}

fn main() -> Result<(), Box<dyn Error>> {
    let party =
        r#"encounter.ogre_den.left=["warden", "lancer", "thief", "priest", "ranger", "mage"]"#;
    let pack = Pack::load(PackSource::bundled("guild")?)?.with([party.parse()?])?;
    let bots: [(_, Box<dyn Bot>); 2] =
        [("greedy", Box::new(Greedy)), ("rules", BotKind::Rules.build(7))];
    for (name, mut bot) in bots {
        let (mut game, _) =
            Game::new(pack.rules().clone(), &Start::Encounter("ogre_den".into()), 7)?;
        while game.outcome().is_none() {
            game.apply(&bot.choose(&game.seen()))?;
        }
        let result = if game.outcome() == Some(Outcome::Victory) { "won" } else { "lost" };
        println!("{name} {result} in {} rounds", game.seen().tally().rounds);
    }
    Ok(())
}
