//! `to`, and the target rules of actions and skills.

use delvekit_engine::def::*;

use super::{Decode, Fields, Reader};
use crate::tree::{Node, Value};

impl Reader<'_, '_> {
    /// A holder that is in scope, by name.
    pub(super) fn subject(&mut self, node: &Node) -> Option<(Who, Kind)> {
        let name = self.text(node)?;
        let found = self.context.scope.subject(if name == "self" { "user" } else { name });
        found
            .map_err(|problem| self.report(node, FormulaError { span: 0..name.len(), problem }))
            .ok()
    }

    /// An action's `to`, and the kind of thing that it gives.
    pub(super) fn to(&mut self, node: &Node) -> Option<(To, Kind)> {
        match (node.text(), self.context.targets) {
            (Some("target"), Some(kind)) => Some((To::Targets, kind)),
            (Some(word), _) if let Some(rule) = rule_for(word) => {
                self.rewrite(node, "a target rule", &rule)
            }
            (Some(_), _) => self.subject(node).map(|(who, kind)| (To::One(who), kind)),
            (None, _) => {
                let rule = self.target_rule(node, || Pick::All)?;
                match (&rule.pick, rule.among) {
                    (Pick::Chosen, Among::Held(_)) => self.defs.asks_for_cards = true,
                    (Pick::Chosen, _) => {
                        let message = "only a skill's `target`, or a unit's cards, can be chosen by the player";
                        return self.refuse(node, message);
                    }
                    _ => {}
                }
                let kind = rule.among.kind();
                Some((To::Rule(Box::new(rule)), kind))
            }
        }
    }

    /// A skill's `target`. The user alone needs no rule.
    pub(super) fn skill_target(&mut self, node: &Node) -> Option<Option<TargetRule>> {
        if node.table().is_some() {
            return self.target_rule(node, || Pick::Chosen).map(Some);
        }
        if let Some(rule) = node.text().and_then(rule_for) {
            return self.rewrite(node, "a target rule", &rule);
        }
        let is_party =
            self.word(node, "target", &[("self", false), ("user", false), ("party", true)])?;
        let among =
            Among::Units { team: Team::Party, fallen: false, objects: false, reserve: false };
        Some(is_party.then(|| TargetRule { among, ..TargetRule::default() }))
    }

    fn target_rule(&mut self, node: &Node, usual: fn() -> Pick) -> Option<TargetRule> {
        self.fields(node, "target rule", |fields| {
            let among = among(fields);
            let from = fields.optional_with(
                "from",
                "whose side and cell it is reckoned from",
                Reader::subject,
            );
            let range = fields.optional("range", "how many steps away a target may be");
            let min_range = fields.optional("min_range", "how many steps away a target must be");
            let needs_sight = fields.or_default("sight", "whether a target must be in sight");
            let area = fields.optional("area", "what is reached around the one picked");
            fields.widen_scope(|scope| scope.with(Who::Target, among.kind()));
            let is_out_of_sight = matches!(among, Among::Cards(zone) if zone != Zone::Offered);
            let (pick, most_chosen) =
                fields.optional_with("pick", "which of those that fit are taken", pick).unzip();
            let weight = fields.optional_with(
                "weight",
                "a candidate's share of a random pick, or of an enemy's choice",
                |reader, node| {
                    reader.note_dice(node);
                    Formula::decode(reader, node)
                },
            );
            if is_out_of_sight && matches!(pick, Some(Pick::Chosen)) {
                fields.fault("pick", "the player can choose only among the cards on offer");
            }
            TargetRule {
                among,
                from: from.map(|(who, _)| who),
                range,
                min_range,
                needs_sight,
                area,
                weight,
                most_chosen: most_chosen.flatten(),
                is_optional: fields
                    .or_default("optional", "whether a skill can be used though nobody fits"),
                pick: pick.unwrap_or(if is_out_of_sight { Pick::All } else { usual() }),
                filter: fields.optional("where", "a condition that a target must meet"),
                prefer: fields
                    .optional("prefer", "a condition that binds only while some target meets it"),
            }
        })
    }
}

/// The target rule that a side's word was probably written for.
fn rule_for(written: &str) -> Option<String> {
    let (side, pick) = match written {
        "enemy" | "ally" | "any" => (written, None),
        "enemies" => ("enemy", Some("all")),
        "allies" => ("ally", Some("all")),
        _ => return None,
    };
    Some(match pick {
        Some(pick) => format!("{{ side = \"{side}\", pick = \"{pick}\" }}"),
        None => format!("{{ side = \"{side}\" }}"),
    })
}

fn among(fields: &mut Fields) -> Among {
    fields.at_most_one_of(&["zone", "pile"]);
    let zone =
        fields.optional("zone", "the dungeon's cards to pick among, or all of a unit's `cards`");
    let pile = fields.optional("pile", "the unit's pile to pick among");
    if zone == Some(Among::Held(None)) {
        fields.needs_piles("zone");
    }
    if let Some(among) = zone.or(fields.has("pile").then_some(Among::Held(pile))) {
        return among;
    }
    let team = fields.optional("side", "the side to pick among").unwrap_or(Team::Any);
    let place = fields.optional("place", "the place whose cells it picks among");
    if fields.or_default("cells", "whether it picks cells rather than units") || fields.has("place")
    {
        if fields.reader.defs.battle.board.is_none() && !fields.reader.has_maps {
            fields.fault("cells", "there are no cells without a `field` in `[battle]`, or a `map`");
        }
        return Among::Cells {
            team,
            place,
            free: fields.or_default("free", "whether it picks only empty cells"),
        };
    }
    let reserve =
        fields.or_default("reserve", "whether it picks those in reserve rather than in the field");
    if reserve {
        fields.needs_reserves("reserve");
    }
    Among::Units {
        team,
        fallen: fields.or_default("fallen", "whether it picks the fallen rather than the standing"),
        objects: fields.or_default("objects", "whether it may pick objects, of either side, too"),
        reserve,
    }
}

/// With how many the player may choose, if that is given.
fn pick(reader: &mut Reader, node: &Node) -> Option<(Pick, Option<Formula>)> {
    let (pick, most_chosen) = if node.table().is_none() {
        let plain: [(_, fn() -> Pick); 3] =
            [("chosen", || Pick::Chosen), ("all", || Pick::All), ("random", || Pick::Random)];
        (reader.word(node, "pick", &plain)?(), None)
    } else {
        reader.fields(node, "pick", counted_or_measured)??
    };
    if matches!(pick, Pick::Random | Pick::Draws(_)) {
        reader.note_dice(node);
    }
    Some((pick, most_chosen))
}

fn counted_or_measured(fields: &mut Fields) -> Option<(Pick, Option<Formula>)> {
    fields.at_most_one_of(&["top", "lowest", "highest", "random", "chosen"]);
    let lowest = fields
        .optional("lowest", "a formula; the target for which it is least is taken")
        .map(Pick::Lowest);
    let highest = fields
        .optional("highest", "a formula; the target for which it is most is taken")
        .map(Pick::Highest);
    // A count is worked out once, before there is a target.
    fields.widen_scope(|scope| scope.without(Who::Target));
    let top = fields.optional("top", "how many are taken, in order").map(Pick::Top);
    let draws = fields
        .optional_with("random", "how many are drawn, each among them all", target_count)
        .map(Pick::Draws);
    let chosen = fields.optional_with("chosen", "how many the player may choose", target_count);
    Some((top.or(lowest).or(highest).or(draws).or(chosen.as_ref().map(|_| Pick::Chosen))?, chosen))
}

fn target_count(reader: &mut Reader, node: &Node) -> Option<Formula> {
    let count = Formula::decode(reader, node)?;
    match count.as_constant().map(|it| it.whole()) {
        Some(..1) => reader.refuse(node, "this picks no target"),
        _ => Some(count),
    }
}

impl Decode for Area {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        let size = |reader: &mut Reader, node: &Node| reader.whole(node, 0, 255);
        match node.value {
            Value::Number(_) => size(reader, node).map(Self::Burst),
            Value::Table(_) => reader.fields(node, "shape", |fields| {
                fields.at_most_one_of(&["line", "cone"]);
                if !fields.has("cone") {
                    fields.require("line", "its length in cells");
                }
                let line = fields
                    .optional_with(
                        "line",
                        "the length of a line that leads away from the user",
                        size,
                    )
                    .map(Self::Line);
                line.or(fields
                    .optional_with("cone", "how far a cone spreads from the user", size)
                    .map(Self::Cone))
            })?,
            _ => reader.word(node, "area", &[("row", Self::Row), ("column", Self::Column)]),
        }
    }
}
