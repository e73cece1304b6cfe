//! `[pile]`, the keys that make a skill a card, and the cards that a creature starts with.

use delvekit_engine::SkillId;
use delvekit_engine::def::*;

use super::{Decode, Fields, Reader};
use crate::tree::Node;

pub(super) fn pile(fields: &mut Fields, id: PileId) -> Pile {
    fields.scope(Scope::default().with(Who::User, Kind::Unit));
    let mut other = |key, meaning| {
        let pile = fields.optional(key, meaning);
        if pile == Some(id) && key != "goes_to" {
            fields.fault(key, format!("`{key}` names another pile, and not this one"));
        }
        pile
    };
    let mut pile = Pile {
        refill: other("refill", "the pile that is shuffled into it when a draw finds it empty"),
        from: other("from", "the pile that it draws from, if not the first hidden one"),
        goes_to: other("goes_to", "where a card goes that is played from it, or finds it full"),
        leftovers: other("leftovers", "where the cards go that are still there as the turn ends"),
        is_hidden: fields.or_default("hidden", "whether its order is secret"),
        is_playable: fields.or_default("playable", "whether its cards can be played"),
        is_shared: fields.or_default("shared", "whether the party has one between its members"),
        max: fields.optional("max", "the most cards that it holds"),
        per_turn: fields.optional("per_turn", "how many cards it draws as a turn starts"),
        keeps: None,
    };
    fields.widen_scope(|scope| scope.with(Who::Target, Kind::Card));
    pile.keeps = fields.optional("keeps", "whether `card` stays when the other leftovers go");
    if fields.has("keeps") && !fields.has("leftovers") {
        fields.fault("keeps", "without `leftovers`, every card stays");
    }
    pile
}

/// What a skill is as a card.
pub(super) fn imprint(fields: &mut Fields) -> Imprint {
    fields.scope(Scope::sheet(Kind::Card));
    let bases = fields.optional_with("stats", "its base card stats, as a card", |reader, node| {
        reader.entries(node, |reader, key, node| {
            let stat = reader.stat_key(key, node, &[Kind::Card]).map(|(_, stat)| stat);
            stat.zip(Formula::decode(reader, node))
        })
    });
    let passives = fields.optional_with(
        "passives",
        "the modifiers that each copy has, as a card",
        |reader, node| reader.list(node, |reader, node| reader.passive(node, Bearer::Card)),
    );
    for key in ["stats", "passives", "unplayable"] {
        if fields.has(key) {
            fields.needs_piles(key);
        }
    }
    Imprint {
        bases: bases.unwrap_or_default(),
        passives: passives.unwrap_or_default(),
        goes_to: fields.optional("goes_to", "the pile that it goes to once it is played as a card"),
        is_unplayable: fields.or_default("unplayable", "whether, as a card, it only takes up room"),
    }
}

impl Fields<'_, '_, '_, '_> {
    pub(super) fn needs_piles(&mut self, key: &str) {
        if self.reader.defs.piles.is_empty() {
            self.fault(key, "units have no cards without a pile")
                .suggest("add one, such as `[pile.hand]`");
        }
    }

    /// The cards that a creature starts with.
    pub(super) fn starting_cards(&mut self) -> Vec<Copies> {
        let piles = self.optional_with(
            "piles",
            "the cards that it starts with in each pile, from the top",
            |reader, node| {
                reader.entries(node, |reader, key, node| {
                    let pile = reader.named(key, |_| node.key, "pile", |defs| &defs.piles);
                    let cards = reader.list(node, Reader::copies)?;
                    pile.map(|pile| {
                        Vec::from_iter(cards.into_iter().map(|(skill, count)| Copies {
                            pile,
                            skill,
                            count,
                        }))
                    })
                })
            },
        );
        let copies = piles.unwrap_or_default().concat();
        if copies.iter().map(|it| usize::from(it.count)).sum::<usize>() > MOST_CARDS {
            self.fault("piles", format!("a game holds at most {MOST_CARDS} cards"));
        }
        copies
    }
}

impl Reader<'_, '_> {
    fn copies(&mut self, node: &Node) -> Option<(SkillId, u16)> {
        if node.table().is_none() {
            return Some((SkillId::decode(self, node)?, 1));
        }
        self.fields(node, "copies", |fields| {
            let count = fields.optional_with("count", "how many of it there are", |it, node| {
                it.whole(node, 0, 1_000)
            });
            Some((fields.required("skill", "what the card is")?, count.unwrap_or(1)))
        })?
    }
}
