#![cfg(test)]

mod breakdown;
mod cards;
mod caveats;
mod choices;
mod decisions;
mod difficulty;
mod experiment;
mod guild_balance;
mod intervals;
mod learning;
mod maps;
mod measures;
mod menagerie_balance;
mod objectives;
mod playthroughs;
mod questions;
mod reports;
mod saga_balance;
mod search_bot;
mod shards;
mod skirmish_balance;

use delvekit_bot::BotKind;
use delvekit_lab::Experiment;
use delvekit_pack::{Pack, PackSource};

fn bundled(id: &str) -> Pack {
    Pack::load(PackSource::bundled(id).unwrap()).unwrap()
}

fn load(text: &str) -> Pack {
    Pack::load(PackSource::from_files([("pack.toml".into(), text.into())]).unwrap()).unwrap()
}

fn experiment(pack: &Pack) -> Experiment {
    Experiment::new(pack, pack.rules().default_start().unwrap().clone()).bot(BotKind::Rules).seed(5)
}

/// The left side wins if its one blow, of `amount`, deals anything. The boxer's `aim` is 30.
fn duel(amount: &str) -> Pack {
    load(&format!(
        r#"
        pack = {{ id = "duel", format = 1 }}
        battle.vital = "life"
        pool.life.max = 1
        stat.aim.default = 0
        attack.blow.damage = "amount"
        skill.jab.target.side = "enemy"
        skill.jab.actions = [{{ do = "damage", attack = "blow", amount = "{amount}" }}]
        creature = {{ boxer = {{ skills = ["jab"], stats.aim = 30 }}, bag = {{}} }}
        encounter.bout = {{ left = ["boxer"], right = ["bag"], lose = "round > 1" }}
        "#
    ))
}

/// Its true win rate is the boxer's `aim`, in percent.
fn aimed_duel() -> Pack {
    duel("1D100 <= user.aim")
}

fn with_aim(aim: u32) -> Pack {
    aimed_duel().with([format!("creature.boxer.stats.aim={aim}").parse().unwrap()]).unwrap()
}
