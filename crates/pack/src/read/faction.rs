//! `[faction]`, and the sides that a target rule can name.

use delvekit_engine::Side;
use delvekit_engine::def::*;

use super::{Decode, Fields, Reader, map};
use crate::schema::Shape;
use crate::tree::Node;

const TEAMS: [(&str, Team); 4] =
    [("enemy", Team::Enemy), ("ally", Team::Ally), ("any", Team::Any), ("party", Team::Party)];

pub(super) fn faction(fields: &mut Fields, id: FactionId) -> Faction {
    let controller = |reader: &mut Reader, node: &Node| {
        reader.word(node, "controller", &[("lists", None), ("player", Some(Side::Left))])
    };
    let given = fields.optional_with(
        "controller",
        "whether the player or its skill lists give its orders",
        controller,
    );
    let own = fields.reader.defs.factions[id].commander;
    if own.is_some() && given.is_some() {
        fields.fault("controller", "the controllers of `left` and `right` cannot be changed");
    }
    let hostile: Vec<_> = fields.or_default("hostile", "the factions that it fights");
    if hostile.contains(&id) {
        fields.fault("hostile", "a faction cannot be hostile to itself");
    }
    Faction {
        hostile,
        commander: own.or(given.flatten()),
        color: fields.optional_with(
            "color",
            "the colour that marks its units, such as `\"#c9a227\"`",
            map::color,
        ),
    }
}

impl Reader<'_, '_> {
    /// Checks how many there are and what they are called, and names the two that every pack has.
    pub(super) fn settle_factions(&mut self, root: &Node) {
        let own = root.entries_of("faction").filter(|(id, _)| !matches!(*id, "left" | "right"));
        for (number, (id, node)) in own.enumerate() {
            if number + 2 == MOST_FACTIONS {
                let message = format!(
                    "a pack has at most {MOST_FACTIONS} factions, `left` and `right` included"
                );
                self.faults.add(node.key, message);
            }
            if TEAMS.iter().any(|it| it.0 == id)
                || id.parse::<Group>().is_ok()
                || self.defs.lists.find(id).is_some()
            {
                self.faults
                    .add(node.key, format!("`{id}` already names a side, a group or a list"));
            }
        }
        for (id, en, ja) in
            [(FactionId::LEFT, "Party", "パーティ"), (FactionId::RIGHT, "Enemies", "敵")]
        {
            let name = &mut self.defs.factions.meta_mut(id).name;
            if name.en.is_none() && name.ja.is_none() {
                *name = Text { en: Some(en.into()), ja: Some(ja.into()) };
            }
        }
    }
}

impl Decode for Team {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        let keys: Vec<_> =
            reader.defs.factions.iter().map(|(id, _)| (reader.defs.factions.key(id), id)).collect();
        let factions = keys.iter().map(|(key, id)| (&**key, Self::Faction(*id)));
        let words: Vec<_> = TEAMS.into_iter().chain(factions).collect();
        reader
            .word(node, "side", &words)
            .or_else(|| reader.unless_surveying(|_| Shape::Id("faction")).and(None))
    }
}
