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
            (Some(_), _) => self.subject(node).map(|(who, kind)| (To::One(who), kind)),
            (None, _) => {
                let rule = self.target_rule(node, || Pick::All)?;
                if matches!(rule.pick, Pick::Chosen) {
                    return self
                        .refuse(node, "only a skill's `target` can be chosen by the player");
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
        if let Some(side @ ("enemy" | "ally" | "any")) = node.text() {
            return self.rewrite(node, "a target rule", &format!("{{ side = \"{side}\" }}"));
        }
        let is_party =
            self.word(node, "target", &[("self", false), ("user", false), ("party", true)])?;
        let among = Among::Units { team: Team::Party, fallen: false, objects: false };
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
            let area = fields.optional("area", "what is reached around the one picked");
            fields.widen_scope(|scope| scope.with(Who::Target, among.kind()));
            let is_out_of_sight = matches!(among, Among::Cards(zone) if zone != Zone::Offered);
            let pick = fields.optional("pick", "which of those that fit are taken");
            if is_out_of_sight && matches!(pick, Some(Pick::Chosen)) {
                fields.fault("pick", "the player can choose only among the cards on offer");
            }
            TargetRule {
                among,
                from: from.map(|(who, _)| who),
                range,
                area,
                pick: pick.unwrap_or(if is_out_of_sight { Pick::All } else { usual() }),
                filter: fields.optional("where", "a condition that a target must meet"),
                prefer: fields
                    .optional("prefer", "a condition that binds only while some target meets it"),
            }
        })
    }
}

fn among(fields: &mut Fields) -> Among {
    if let Some(zone) = fields.optional("zone", "the cards to pick among") {
        return Among::Cards(zone);
    }
    let team = fields.optional("side", "the side to pick among").unwrap_or(Team::Any);
    if fields.or_default("cells", "whether it picks cells rather than units") {
        if fields.reader.defs.battle.board.is_none() {
            fields.fault("cells", "there are no cells without a `field` in `[battle]`");
        }
        return Among::Cells {
            team,
            free: fields.or_default("free", "whether it picks only empty cells"),
        };
    }
    Among::Units {
        team,
        fallen: fields.or_default("fallen", "whether it picks the fallen rather than the standing"),
        objects: fields.or_default("objects", "whether it may pick objects, of either side, too"),
    }
}

impl Decode for Pick {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        if node.table().is_none() {
            let plain: [(_, fn() -> Self); 3] =
                [("chosen", || Self::Chosen), ("all", || Self::All), ("random", || Self::Random)];
            let pick = reader.word(node, "pick", &plain)?();
            if matches!(pick, Self::Random) {
                reader.note_dice(node);
            }
            return Some(pick);
        }
        reader.fields(node, "pick", |fields| {
            fields.at_most_one_of(&["top", "lowest", "highest"]);
            let lowest = fields
                .optional("lowest", "a formula; the target for which it is least is taken")
                .map(Self::Lowest);
            let highest = fields
                .optional("highest", "a formula; the target for which it is most is taken")
                .map(Self::Highest);
            // The count is worked out once, before there is a target.
            fields.widen_scope(|scope| scope.without(Who::Target));
            fields
                .optional("top", "how many are taken, in order")
                .map(Self::Top)
                .or(lowest)
                .or(highest)
        })?
    }
}

impl Decode for Area {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        let size = |reader: &mut Reader, node: &Node| reader.whole(node, 0, 255);
        match node.value {
            Value::Number(_) => size(reader, node).map(Self::Burst),
            Value::Table(_) => reader
                .fields(node, "line", |it| it.required_with("line", "its length in cells", size))?
                .map(Self::Line),
            _ => reader.word(node, "area", &[("row", Self::Row), ("column", Self::Column)]),
        }
    }
}
