//! `[test]`: scenario tests.

use delvekit_engine::def::*;
use delvekit_engine::{Aim, Cell, Command, SkillId, Start, UnitId};

use super::{Context, Decode, Fields, Owner, Reader, action, dungeon, encounter};
use crate::scenario::{CardDeed, Deed, Scenario, Step};
use crate::tree::{Node, Value};

const DEEDS: [&str; 22] = [
    "do", "use", "end_turn", "expect", "move", "auto", "dice", "pick", "proceed", "choose",
    "retreat", "retry", "enlist", "bench", "equip", "unequip", "send_in", "react", "arrange",
    "play", "select", "sell",
];

impl Reader<'_, '_> {
    pub(super) fn scenarios(&mut self, root: &Node) -> Vec<Scenario> {
        root.entries_of("test")
            .filter_map(|(name, node)| self.fields(node, "test", |it| scenario(it, name)))
            .collect()
    }
}

/// A test with `cards` is a dungeon whose deck is dealt as written. One with neither that nor
/// a `campaign` is a battle.
pub(super) fn scenario(fields: &mut Fields, name: &str) -> Scenario {
    let key = format!("test.{name}");
    *fields.context() = Context::default();
    fields.optional::<String>("about", "what it shows");
    // It has been resolved by now.
    fields.optional::<String>("like", "another test to start from");
    let setting = fields.first_of(&["campaign", "cards"]);
    let start = if setting == Some("campaign") {
        let id = fields.required("campaign", "the campaign to play");
        Start::Campaign(id.map(|id| fields.reader.defs.campaigns.key(id)).unwrap_or_default())
    } else if setting == Some("cards") {
        fields.require("party", "the creatures that enter the dungeon");
        let id = fields.reader.defs.dungeons.declare(&key);
        fields.reader.defs.dungeons[id] = Dungeon { stacked: true, ..dungeon::dungeon(fields, id) };
        Start::Dungeon(key.as_str().into())
    } else {
        fields.require("left", "the creatures on the left side");
        let id = fields.reader.defs.encounters.declare(&key);
        fields.reader.defs.encounters[id] = encounter::encounter(fields, id);
        Start::Encounter(key.as_str().into())
    };
    let map = match &start {
        Start::Encounter(id) => fields
            .reader
            .defs
            .encounters
            .find(id)
            .and_then(|it| fields.reader.defs.encounters[it].map.clone()),
        _ => None,
    };
    let seed =
        fields.or_default::<u32>("seed", "the seed of whatever dice are not scripted").into();
    let steps: Vec<Step> = fields
        .required_with("steps", "what is done and what is expected", |it, node| {
            it.list(node, |it, node| step(it, node, map.as_deref()))
        })
        .unwrap_or_default();
    let checks = |step: &Node| step.get("expect").or(step.get("refused")).is_some();
    if fields.node.get("steps").is_some_and(|steps| !steps.items().iter().any(checks)) {
        fields
            .fault("steps", "this test checks nothing")
            .suggest("add a step with `expect` or `refused`");
    }
    Scenario { name: name.to_owned(), start, seed, steps, origin: fields.node.key }
}

fn step(reader: &mut Reader, node: &Node, map: Option<&Map>) -> Option<Step> {
    reader.fields(node, "test step", |fields| {
        let scope = Scope::default().naming_units();
        *fields.context() = Context {
            scope,
            targets: Some(Kind::Unit),
            owner: Owner::Adventure,
            ..Context::default()
        };
        let refused = fields.optional(
            "refused",
            "the reason that the step must be refused for, such as `cannot_afford`",
        );
        Some(Step { deed: deed(fields, map)?, refused, origin: node.origin })
    })?
}

/// What a scripted die shows. That of a chance, or of weighted entries, has more sides than any
/// count in a pack, and only the roll can tell whether the face is on it.
struct Face(u32);

impl Decode for Face {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.whole(node, 0, u32::MAX.into()).map(Self)
    }
}

fn deed(fields: &mut Fields, map: Option<&Map>) -> Option<Deed> {
    let Some(key) = fields.first_of(&DEEDS) else {
        let (key, node) = fields.node.entries().next().unwrap_or(("", fields.node));
        fields.reader.faults.unknown(node.key, "step", key, DEEDS);
        fields.abandon();
        return None;
    };
    let once = |command| Deed::Command(command, 1);
    let aim = |fields: &mut Fields| {
        let meaning = "a unit, a cell of the board, a place, a card on offer counted from 1, or a card's skill";
        fields
            .optional_with("on", meaning, |it, node| match first_cell(it, node, map) {
                Some(cell) => Some((Some(Aim::Cell(cell)), None)),
                None => aim(it, node),
            })
            .unwrap_or_default()
    };
    let with_cards = |command, card: Option<_>, on: Option<_>| match card.is_some() || on.is_some()
    {
        true => Deed::Cards(CardDeed { command, card, on }),
        false => once(command),
    };
    let copy = |fields: &mut Fields, meaning| {
        let copy = fields.optional_with("copy", "which such card, counted from 1", place);
        fields.required(key, meaning).map(|skill| (skill, copy.unwrap_or(0).into()))
    };
    let unit = |fields: &mut Fields| {
        fields.optional("by", "the unit that does it").or("left1".parse().ok())
    };
    match key {
        "do" => {
            fields.widen_scope(|scope| {
                scope.with(Who::User, Kind::Unit).with(Who::Target, Kind::Unit).rolling()
            });
            action::action(fields).map(Box::new).map(Deed::Action)
        }
        "expect" => fields.required(key, "a formula that must hold").map(Deed::Expect),
        "dice" => fields
            .required::<Vec<Face>>(key, "the faces of the next dice")
            .map(|faces| Deed::Dice(faces.into_iter().map(|Face(face)| face).collect())),
        "end_turn" => fields
            .required(key, "how many turns end")
            .map(|times| Deed::Command(Command::EndTurn, times)),
        "auto" => fields
            .required(key, "how many turns are played by the skill lists")
            .map(|times| Deed::Command(Command::Auto, times)),
        "use" => {
            let ((at, on), unit) = (aim(fields), unit(fields));
            let skill = fields.required(key, "the skill to use")?;
            Some(with_cards(Command::Use { skill, unit: unit?, at }, None, on))
        }
        "play" => {
            let ((at, on), unit) = (aim(fields), unit(fields));
            let card = copy(fields, "the skill of the card to play")?;
            Some(with_cards(Command::Play { unit: unit?, card: 0, at }, Some(card), on))
        }
        "select" => {
            let card = copy(fields, "the skill of the card to take")?;
            Some(with_cards(Command::Select { card: 0 }, Some(card), None))
        }
        "move" | "arrange" => {
            let unit = unit(fields);
            let to = fields.required_with(
                key,
                "the column across the whole board and the row, or a place",
                |it, node| cell(it, node, map),
            )?;
            Some(once(if key == "move" {
                Command::Move { unit: unit?, to }
            } else {
                Command::Arrange { unit: unit?, to }
            }))
        }
        "choose" => {
            let (at, on) = aim(fields);
            let option = fields.required_with(key, "an option, such as `chest.force`", option)?;
            Some(with_cards(Command::Choose { option, at }, None, on))
        }
        "pick" => fields
            .required_with(key, "the card to pick, counted from 1", place)
            .map(|card| once(Command::Pick { card })),
        "enlist" => fields
            .required_with(key, "the waiting recruit, counted from 1", place)
            .map(|recruit| once(Command::Enlist { recruit })),
        "equip" | "unequip" => {
            let (unit, item) =
                (unit(fields)?, fields.required(key, "the item to put on or take off")?);
            let is_on = key == "equip";
            Some(once(if is_on {
                Command::Equip { unit, item }
            } else {
                Command::Unequip { unit, item }
            }))
        }
        "sell" => fields.required(key, "the item to sell").map(|item| once(Command::Sell { item })),
        "send_in" => fields
            .required(key, "the unit that comes out of reserve")
            .map(|unit| once(Command::SendIn { unit })),
        "react" => fields
            .required(key, "whether the reaction on offer is used")
            .map(|is_yes| once(if is_yes { Command::React } else { Command::Decline })),
        "bench" => {
            fields.required(key, "the member to take out").map(|unit| once(Command::Bench { unit }))
        }
        _ => {
            let (command, meaning) = match key {
                "proceed" => (
                    Command::Proceed,
                    "whether it sets off the happening, goes home, ends deployment or stops choosing",
                ),
                "retry" => (Command::Retry, "whether a failed dungeon starts again"),
                _ => (Command::Retreat, "whether the party retreats"),
            };
            fields.required::<bool>(key, meaning).map(|done| Deed::Command(command, done.into()))
        }
    }
}

/// That of the place that `node` names, if it does.
fn first_cell(reader: &Reader, node: &Node, map: Option<&Map>) -> Option<Cell> {
    map?.place(reader.defs.places.find(node.text()?)?).first().copied()
}

fn cell(reader: &mut Reader, node: &Node, map: Option<&Map>) -> Option<Cell> {
    if node.text().is_none() {
        return <[u8; 2]>::decode(reader, node).map(|[column, row]| Cell::new(column, row));
    }
    PlaceId::decode(reader, node)?;
    first_cell(reader, node, map)
        .or_else(|| reader.refuse(node, "this test's map has no such place"))
}

fn place(reader: &mut Reader, node: &Node) -> Option<u16> {
    reader.whole(node, 1, 1_001).map(|place: u16| place - 1)
}

/// A step's `on`: an aim, or the skill of a unit's card.
fn aim(reader: &mut Reader, node: &Node) -> Option<(Option<Aim>, Option<SkillId>)> {
    let name =
        node.text().filter(|it| it.parse::<UnitId>().is_err() && !reader.defs.piles.is_empty());
    match name.and_then(|it| reader.defs.skills.find(it)).filter(|_| reader.survey.is_none()) {
        Some(skill) => Some((None, Some(skill))),
        None => Some((Some(Aim::decode(reader, node)?), None)),
    }
}

fn option(reader: &mut Reader, node: &Node) -> Option<SkillId> {
    let options = reader.defs.happenings.iter().flat_map(|(_, happening)| &happening.options);
    let options =
        options.chain(reader.defs.campaigns.iter().flat_map(|(_, campaign)| &campaign.offers));
    let options: Vec<_> = options.map(|&id| (reader.defs.skills.key(id), id)).collect();
    reader.word(node, "option", &options.iter().map(|(key, id)| (&**key, *id)).collect::<Vec<_>>())
}

impl Decode for UnitId {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.text(node)?.parse().map_or_else(|error: String| reader.refuse(node, error), Some)
    }
}

impl Decode for Aim {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        match node.value {
            Value::List(_) => <[u8; 2]>::decode(reader, node)
                .map(|[column, row]| Self::Cell(Cell::new(column, row))),
            Value::Number(_) => place(reader, node).map(|card| Self::Card { card }),
            _ => UnitId::decode(reader, node).map(Self::Unit),
        }
    }
}
