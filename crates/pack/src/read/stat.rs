//! `[stat]` and `[pool]`, of units, the party and cards.

use delvekit_engine::Fixed;
use delvekit_engine::def::*;

use super::{Decode, Fields, Reader};
use crate::schema::Shape;
use crate::tree::{Node, Origin};

pub(super) fn stat(fields: &mut Fields, kind: Kind) -> Stat {
    fields.scope(Scope::sheet(kind));
    fields.at_most_one_of(&["rounding", "decimals"]);
    let decimals =
        fields.optional_with("decimals", "how many decimals it is rounded to", |it, node| {
            it.whole(node, 0, 6)
        });
    let rounding = fields.or_default("rounding", "how it is made whole");
    fields.scope(base_scope(kind));
    let default = fields.or_default("default", "its base, where a creature or card gives none");
    fields.scope(Scope::sheet(kind));
    let stat = Stat {
        default,
        roll: fields.or_default("roll", "when a unit's base is rolled, if it has dice"),
        min: fields.optional("min", "the least that it can be"),
        max: fields.optional("max", "the most that it can be"),
        rounding: decimals.map_or(rounding, Rounding::Nearest),
    };
    if kind != Kind::Unit && fields.has("roll") {
        fields.fault("roll", "only a unit's stats are rolled");
    }
    let constant = |bound: &Option<Formula>| bound.as_ref()?.as_constant();
    if constant(&stat.min).zip(constant(&stat.max)).is_some_and(|(min, max)| min > max) {
        fields.fault("max", "`max` is below `min`");
    }
    stat
}

/// Only the base of a unit's stat can have dice.
pub(super) fn base_scope(kind: Kind) -> Scope {
    if kind == Kind::Unit { Scope::sheet(kind).rolling() } else { Scope::sheet(kind) }
}

pub(super) fn pool(fields: &mut Fields, kind: Kind) -> Pool {
    fields.scope(Scope::sheet(kind));
    let reset = |reader: &mut Reader, node: &Node| {
        reader.word(node, "moment", &[("battle", true), ("never", false)])
    };
    let least =
        |reader: &mut Reader, node: &Node| reader.whole(node, -1_000_000_000, 0).map(Fixed::new);
    Pool {
        min: fields
            .optional_with("min", "the least that it holds, if that is below 0", least)
            .unwrap_or_default(),
        is_hidden: fields
            .or_default("hidden", "whether it is kept out of views, events and the log"),
        max: fields.optional("max", "the most that it holds"),
        start: fields.optional("start", "what it holds at first, if not its maximum"),
        per_turn: fields.optional("per_turn", "what it gains at the start of each turn in battle"),
        battle_only: fields
            .optional_with("reset", "when it goes back to `start`", reset)
            .unwrap_or(false),
        follows_max: fields
            .optional("follows_max", "whether it gains what a modifier adds to its maximum")
            .unwrap_or(true),
    }
}

impl Reader<'_, '_> {
    pub(super) fn stat_id(&mut self, node: &Node, kind: Kind) -> Option<StatId> {
        if let Some(name) = node.text().filter(|it| self.defs.sheets[kind].stats.find(it).is_none())
            && self.refuse_pool(name, self.inside_quotes(node))
        {
            return None;
        }
        self.id(node, kind.stat_noun(), |defs| &defs.sheets[kind].stats)
    }

    pub(super) fn unit_stat(&mut self, node: &Node) -> Option<StatId> {
        self.stat_id(node, Kind::Unit)
    }

    pub(super) fn unit_pool(&mut self, node: &Node) -> Option<PoolId> {
        self.id(node, "pool", |defs| &defs.sheets[Kind::Unit].pools)
    }

    /// The stat that a key names, on the first of `kinds` to have it.
    pub(super) fn stat_key(
        &mut self,
        key: &str,
        node: &Node,
        kinds: &[Kind],
    ) -> Option<(Kind, StatId)> {
        let sheets = &self.defs.sheets;
        let found = kinds.iter().find_map(|&kind| Some((kind, sheets[kind].stats.find(key)?)));
        if found.is_none() && !self.refuse_pool(key, node.key) {
            let sheets = &self.defs.sheets;
            let known = kinds.iter().flat_map(|&kind| sheets[kind].stats.keys()).map(|key| &**key);
            self.faults.unknown(node.key, kinds[0].stat_noun(), key, known);
        }
        found
    }

    /// Reports a unit's pool that stands where a stat should, and says whether `name` is one.
    fn refuse_pool(&mut self, name: &str, at: Origin) -> bool {
        let sheet = &self.defs.sheets[Kind::Unit];
        let Some(pool) = sheet.pools.find(name) else { return false };
        let max = sheet.pools[pool].max.as_ref().map(Formula::text);
        let hint = match max.filter(|it| sheet.stats.find(it).is_some()) {
            Some(max) => format!("did you mean `{max}`?"),
            None => "change the stat that is its maximum".to_owned(),
        };
        self.faults.add(at, format!("`{name}` is a pool, not a stat")).suggest(hint);
        true
    }

    /// A pool by name: a unit's or, failing that, the party's or the guild's.
    pub(super) fn pool_named(&mut self, name: &str, at: Origin) -> Option<PoolRef> {
        const OWNERS: [Kind; 3] = [Kind::Unit, Kind::Party, Kind::Guild];
        let sheets = &self.defs.sheets;
        let found = OWNERS
            .into_iter()
            .find_map(|of| Some(PoolRef { of, pool: sheets[of].pools.find(name)? }));
        if found.is_none() && sheets[Kind::Unit].stats.find(name).is_some() {
            let hint = "a modifier changes a stat for a while, and `grow` for good";
            self.faults.add(at, format!("`{name}` is a stat, not a pool")).suggest(hint);
        } else if found.is_none() {
            self.faults.unknown(
                at,
                "pool",
                name,
                OWNERS.iter().flat_map(|&of| sheets[of].pools.keys()).map(|key| &**key),
            );
        }
        found
    }

    /// Leaves out prices of 0, so that a free skill is seen to be free.
    pub(super) fn cost(&mut self, node: &Node) -> Option<Cost> {
        self.entries(node, |reader, key, price| {
            let item = reader.defs.items.find(key).map(Currency::Item);
            let currency = item.or_else(|| reader.pool_named(key, price.key).map(Currency::Pool));
            let (currency, formula) = currency.zip(Formula::decode(reader, price))?;
            match formula.as_constant().map(|price| price.millionths()) {
                Some(0) => None,
                Some(..0) => reader.refuse(price, "a cost cannot be negative"),
                _ => Some((currency, formula)),
            }
        })
    }
}

impl Decode for PoolRef {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.unless_surveying(|_| Shape::Id("pool"))?;
        let name = reader.text(node)?;
        reader.pool_named(name, reader.inside_quotes(node))
    }
}
