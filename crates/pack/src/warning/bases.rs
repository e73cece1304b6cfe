//! Warnings of base stats and pools that will not be in play as they are written.

use delvekit_engine::Fixed;
use delvekit_engine::def::{Formula, Kind, Rounding, Stat};

use super::{Linter, number};
use crate::tree::Node;

const SECTIONS: [(Kind, &str); 3] =
    [(Kind::Unit, "stat"), (Kind::Party, "party_stat"), (Kind::Card, "card_stat")];

impl Linter<'_, '_> {
    pub(super) fn bases(&mut self) {
        let rules = self.rules;
        for (kind, section) in SECTIONS {
            let stats = &rules.sheets[kind].stats;
            for (id, stat) in stats.iter() {
                let key = stats.key(id);
                let node = self.definition(section, &key).and_then(|it| it.get("default"));
                self.base(&key, stat, node, stat.default.as_constant());
            }
        }
        let stats = &rules.sheets[Kind::Unit].stats;
        for (id, creature) in rules.creatures.iter() {
            let written = self.definition("creature", &rules.creatures.key(id));
            for (stat, base) in &creature.bases {
                let key = stats.key(*stat);
                let node = written.and_then(|it| it.get("stats")?.get(&key));
                self.base(&key, &stats[*stat], node, base.as_constant());
            }
        }
        let stats = &rules.sheets[Kind::Card].stats;
        let dungeons = self.tree.root.get("dungeon").into_iter().flat_map(Node::children);
        let decks = dungeons.flat_map(|it| ["entrance", "exit", "cards"].map(|key| it.get(key)));
        for (key, node) in decks.flatten().flat_map(Node::items).flat_map(Node::entries) {
            if let Some(stat) = stats.find(key) {
                self.base(key, &stats[stat], Some(node), number(node));
            }
        }
        let sections = ["pool", "party_pool", "guild_pool"].map(|it| self.tree.root.entries_of(it));
        sections.into_iter().flatten().for_each(|(key, pool)| _ = self.pool_start(key, pool));
    }

    fn pool_start(&mut self, key: &str, pool: &Node) -> Option<()> {
        let (start, max) = (pool.get("start")?, number(pool.get("max")?)?);
        let value = number(start).filter(|&it| it > max)?;
        let message = format!("`{key}` is at most {max}, so it will not be {value}");
        self.warn(start.origin, message, "lower this, or raise the pool's `max`")
    }

    fn base(
        &mut self,
        key: &str,
        stat: &Stat,
        node: Option<&Node>,
        value: Option<Fixed>,
    ) -> Option<()> {
        let (at, value) = (node?.origin, value?);
        let bound = |bound: &Option<Formula>| bound.as_ref()?.as_constant();
        let decimals = if let Rounding::Nearest(decimals) = stat.rounding { decimals } else { 0 };
        let step = Fixed::ONE.millionths() / 10_i64.pow(decimals.into());
        let (message, hint) = if value.millionths() % step != 0 {
            let kept = match decimals {
                0 => "a whole number".to_owned(),
                1 => "1 decimal".to_owned(),
                _ => format!("{decimals} decimals"),
            };
            (
                format!("`{key}` is rounded to {kept}, so it will not be {value}"),
                "a percentage is a number out of 100; to keep a fraction, set the stat's `decimals`",
            )
        } else if let Some(min) = bound(&stat.min).filter(|&min| value < min) {
            let message = format!("`{key}` is at least {min}, so it will not be {value}");
            (message, "raise this, or lower the stat's `min`")
        } else {
            let max = bound(&stat.max).filter(|&max| value > max)?;
            let message = format!("`{key}` is at most {max}, so it will not be {value}");
            (message, "lower this, or raise the stat's `max`")
        };
        self.warn(at, message, hint)
    }
}
