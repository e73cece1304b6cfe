//! The actions on cards: those of units, and the dungeon's.

use delvekit_engine::SkillId;
use delvekit_engine::def::*;

use super::{Decode, Fields, Reader};
use crate::tree::{Node, Origin, Value};

const SET: &str = "the cards to choose among: skills or tags, or a table of their weights";

fn cards(verb: CardVerb) -> Option<Verb> {
    Some(Verb::Cards(verb.into()))
}

pub(super) fn draw(fields: &mut Fields) -> Option<Verb> {
    let count = fields.required("count", "how many cards are drawn");
    let from: Option<PileId> =
        fields.optional("from", "the pile that they come from, if not the usual one");
    let into = fields.optional_with(
        "pile",
        "where they go, if not to the hand; `offered` is the dungeon's",
        |it, node| it.pile_or(node, &[("offered", ())]),
    );
    let into = if fields.has("pile") { into?.ok() } else { fields.reader.defs.hand() };
    let Some(into) = into else {
        fields.rule_out(&["from"]);
        return Some(Verb::Draw { count: count? });
    };
    if !fields.has("from") && fields.reader.defs.source_of(into).is_none() {
        fields
            .fault("do", "there is no pile to draw from")
            .suggest("make one `hidden`, or name one with `from`");
    } else if from == Some(into) {
        fields.fault("from", "a pile cannot draw from itself");
    }
    let from = from.or(fields.reader.defs.source_of(into))?;
    cards(CardVerb::Draw { who: fields.whose(), count: count?, from, into })
}

pub(super) fn shuffle(fields: &mut Fields) -> Option<Verb> {
    let pile = fields.optional("pile", "a unit's pile to shuffle, in place of the dungeon's cards");
    let with = fields.optional("from", "a pile whose cards all go into it first");
    if !fields.has("pile") {
        fields.rule_out(&["from"]);
        return Some(Verb::Shuffle);
    }
    cards(CardVerb::Shuffle { who: fields.whose(), pile: pile?, with })
}

const DESTINATIONS: [(&str, Destination); 4] = [
    ("top", Destination::Top),
    ("bottom", Destination::Bottom),
    ("discards", Destination::Discards),
    ("resolved", Destination::Resolved),
];

pub(super) fn move_card(fields: &mut Fields) -> Option<Verb> {
    let is_for_the_dungeon = fields.is_for_the_dungeon();
    let is_for_a_unit =
        !is_for_the_dungeon && fields.node.get("to").is_some_and(|it| it.table().is_some());
    let meaning = "where it goes; for a dungeon's card, `top`, `bottom`, `discards` or `resolved`";
    let pile = fields.required_with("pile", meaning, |it, node| match is_for_the_dungeon {
        true => it.word(node, "pile", &DESTINATIONS).map(Err),
        false => it.pile_or(node, if is_for_a_unit { &[] } else { &DESTINATIONS }),
    });
    let (spot, of) = (
        fields.spot(),
        fields.optional_with("of", "whose pile that is, if not its holder's", Reader::actor),
    );
    match pile? {
        Ok(pile) => cards(CardVerb::Move { pile, spot, of }),
        Err(pile) => {
            fields.rule_out(&["place", "of"]);
            Some(Verb::MoveCard { pile })
        }
    }
}

pub(super) fn create_card(fields: &mut Fields) -> Option<Verb> {
    fields.at_most_one_of(&["skill", "from"]);
    if !fields.has("from") {
        fields.require("skill", "what the card is, or `from` for one at random");
    }
    let one = || Formula::constant(1_u32.into());
    let skill = fields.optional("skill", "what the card is").map(|skill| vec![(skill, one())]);
    let set = fields.optional_with("from", SET, |reader, node| {
        reader.note_dice(node);
        reader.card_set(node)
    });
    let (count, delivery) =
        (fields.optional("count", "how many are made").unwrap_or_else(one), fields.delivery());
    cards(CardVerb::Create { set: skill.or(set)?, count, delivery })
}

pub(super) fn copy_card(fields: &mut Fields) -> Option<Verb> {
    cards(CardVerb::Copy(fields.delivery()))
}

pub(super) fn destroy_card(fields: &mut Fields) -> Option<Verb> {
    if fields.is_for_the_dungeon() {
        fields
            .fault("do", "this is for the cards of units")
            .suggest("use `move_card` with `pile = \"resolved\"`");
    } else {
        fields.needs_piles("do");
    }
    cards(CardVerb::Destroy)
}

pub(super) fn offer(fields: &mut Fields) -> Option<Verb> {
    fields.reader.defs.asks_for_cards = true;
    let set = fields.required_with("from", SET, |reader, node| {
        reader.note_dice(node);
        reader.card_set(node)
    });
    let count = fields.optional("count", "how many are shown, if not three");
    let take = fields.optional("take", "how many can be taken, if not one");
    let is_optional =
        fields.optional("optional", "whether they can be refused, as they can by default");
    let delivery = fields.delivery();
    cards(CardVerb::Offer {
        set: set?,
        count: count.unwrap_or_else(|| Formula::constant(3_u32.into())),
        take: take.unwrap_or_else(|| Formula::constant(1_u32.into())),
        is_optional: is_optional.unwrap_or(true),
        delivery,
    })
}

impl Fields<'_, '_, '_, '_> {
    /// Whether the action is sent to the dungeon's cards by a rule.
    fn is_for_the_dungeon(&self) -> bool {
        self.node.get("to").and_then(|it| it.get("zone")?.text()).is_some_and(|it| it != "cards")
    }

    /// Reports the keys that only an action on a unit's piles takes.
    fn rule_out(&mut self, keys: &[&str]) {
        for key in keys {
            if self.has(key) {
                self.fault(
                    key,
                    format!(
                        "`{key}` is for the piles of units, and this is about the dungeon's cards"
                    ),
                );
            }
        }
    }

    /// Whose piles a verb with no target of its own works on.
    fn whose(&self) -> Who {
        if self.has("to") { Who::Target } else { Who::User }
    }

    fn spot(&mut self) -> Option<Spot> {
        self.optional("place", "where in the pile it goes")
    }

    fn delivery(&mut self) -> Delivery {
        self.needs_piles("do");
        Delivery {
            pile: self.optional(
                "pile",
                "where it goes, if not to the hand in battle and the deck outside",
            ),
            spot: self.spot(),
            is_lasting: self
                .or_default("lasting", "whether it outlasts the battle that it is made in"),
        }
    }
}

impl Reader<'_, '_> {
    /// A pile of the pack's, or else one of the dungeon's `places`.
    fn pile_or<T: Copy>(&mut self, node: &Node, places: &[(&str, T)]) -> Option<Result<PileId, T>> {
        if self.survey.is_some() {
            return PileId::decode(self, node).map(Ok);
        }
        let piles = &self.defs.piles;
        let piles: Vec<_> = piles.iter().map(|(id, _)| (piles.key(id), id)).collect();
        let piles = piles.iter().map(|(key, id)| (&**key, Ok(*id)));
        self.word(
            node,
            "pile",
            &Vec::from_iter(piles.chain(places.iter().map(|&(word, it)| (word, Err(it))))),
        )
    }

    /// The skills with a tag, or else the one with that id.
    fn cards_named(&mut self, name: &str, at: Origin) -> Option<Vec<SkillId>> {
        let Definitions { skills, tags, .. } = &*self.defs;
        let all =
            || skills.iter().map(|(id, _)| (id, skills.meta(id))).filter(|(_, it)| !it.is_nested());
        let tag = tags.find(name);
        let tagged: Vec<_> = all()
            .filter(|(_, it)| tag.is_some_and(|tag| it.tags.contains(&tag)))
            .map(|it| it.0)
            .collect();
        let found = if tagged.is_empty() {
            all().find(|(_, it)| &*it.key == name).map(|it| vec![it.0])
        } else {
            Some(tagged)
        };
        if found.is_none() {
            let of_skills = all().flat_map(|(_, it)| &it.tags).map(|&tag| &*tags.meta(tag).key);
            self.faults.unknown(
                at,
                "skill, or tag of skills,",
                name,
                skills.keys().map(|it| &**it).chain(of_skills),
            );
        }
        found
    }

    /// A name, a list of names, or a weight for each. A card that is named twice has its last weight.
    fn card_set(&mut self, node: &Node) -> Option<CardSet> {
        let named = |reader: &mut Self, node: &Node| {
            let name = reader.text(node)?;
            Some((
                reader.cards_named(name, reader.inside_quotes(node))?,
                Formula::constant(1_u32.into()),
            ))
        };
        let groups = match node.value {
            Value::Table(_) => self.entries(node, |reader, key, weight| {
                let weight_is = Formula::decode(reader, weight);
                reader.cards_named(key, weight.key).zip(weight_is)
            })?,
            _ => self.list(node, named)?,
        };
        if node.children().next().is_none() && node.text().is_none() {
            return self.refuse(node, "this names no card");
        }
        let mut set = CardSet::new();
        for (skills, weight) in groups {
            set.retain(|(known, _)| !skills.contains(known));
            set.extend(skills.into_iter().map(|skill| (skill, weight.clone())));
        }
        Some(set)
    }
}
