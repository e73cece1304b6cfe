//! Target rules, as noun phrases.

use delvekit_engine::Side;
use delvekit_engine::def::{Among, Area, FactionId, Pick, TargetRule, Team, Zone};

use super::Describer;

impl Describer<'_> {
    /// "one enemy (range 5, spreading 1 cell)".
    pub(super) fn rule(&self, rule: &TargetRule) -> String {
        // In these formulas `target` is each candidate in turn.
        let describer = self.aimed_at(say!(self, "who-target"));
        let (noun, kind) = (self.among(rule.among), rule.among.kind().noun());
        let picked = match &rule.pick {
            _ if let Some(cards) = self.counted_cards(rule) => cards,
            Pick::Chosen if let Some(most) = &rule.most_chosen => {
                say!(self, "pick-several", noun = noun, count = self.amount(most))
            }
            Pick::Draws(count) => say!(self, "pick-draws", noun = noun, count = self.amount(count)),
            Pick::Chosen => say!(self, "pick-chosen", noun = noun, kind = kind),
            Pick::All => say!(self, "pick-all", noun = noun),
            Pick::Random => say!(self, "pick-random", noun = noun, kind = kind),
            Pick::Top(count) => say!(self, "pick-top", noun = noun, count = self.amount(count)),
            Pick::Lowest(by) => {
                say!(self, "pick-lowest", noun = noun, measure = describer.amount(by))
            }
            Pick::Highest(by) => {
                say!(self, "pick-highest", noun = noun, measure = describer.amount(by))
            }
        };
        let [filter, prefer] = [("rule-filter", &rule.filter), ("rule-prefer", &rule.prefer)].map(
            |(id, condition)| {
                let condition = condition.as_ref().filter(|_| !self.brief)?;
                Some(say!(self, id, condition = describer.condition(condition)))
            },
        );
        let details = [
            matches!(rule.among, Among::Units { objects: true, .. })
                .then(|| say!(self, "rule-objects")),
            rule.from.map(|who| say!(self, "rule-from", who = self.who(who))),
            rule.range.as_ref().map(|range| say!(self, "rule-range", range = self.amount(range))),
            rule.min_range.as_ref().map(|it| say!(self, "rule-min-range", range = self.amount(it))),
            rule.needs_sight.then(|| say!(self, "rule-sight")),
            rule.area.map(|area| self.area(area)),
            filter,
            prefer,
            rule.weight
                .as_ref()
                .filter(|_| !self.brief)
                .map(|it| say!(self, "rule-weight", weight = describer.amount(it))),
            (rule.is_optional && !self.brief && self.counted_cards(rule).is_none())
                .then(|| say!(self, "rule-optional")),
        ];
        self.noted(picked, details.into_iter().flatten())
    }

    fn among(&self, among: Among) -> String {
        match among {
            Among::Units { team, fallen, reserve, .. } => {
                let id = match team {
                    Team::Ally => "among-ally",
                    Team::Enemy => "among-enemy",
                    Team::Any => "among-unit",
                    Team::Faction(it) if it == FactionId::LEFT => "among-left",
                    Team::Faction(it) if it == FactionId::RIGHT => "among-right",
                    Team::Faction(_) => "among-faction",
                    Team::Party => "among-member",
                };
                let noun = match team {
                    Team::Faction(it) => {
                        say!(self, id, faction = self.name(&self.rules.factions, it))
                    }
                    _ => say!(self, id),
                };
                let noun = if reserve { say!(self, "among-reserve", noun = noun) } else { noun };
                if fallen { say!(self, "among-fallen", noun = noun) } else { noun }
            }
            Among::Cells { team, free, place } => {
                let cell = say!(self, if free { "among-free" } else { "among-cell" });
                if let Some(place) = place {
                    return say!(
                        self,
                        "among-place",
                        cell = cell,
                        place = self.name(&self.rules.places, place)
                    );
                }
                let id = match team {
                    Team::Ally => "among-ally-cell",
                    Team::Enemy => "among-enemy-cell",
                    Team::Any => "among-any-cell",
                    Team::Faction(it) if self.rules.factions.side(it) == Side::Right => {
                        "among-right-cell"
                    }
                    Team::Faction(_) | Team::Party => "among-left-cell",
                };
                say!(self, id, cell = cell)
            }
            Among::Held(Some(pile)) => say!(self, "among-pile", pile = self.pile(pile)),
            Among::Held(None) => say!(self, "among-cards"),
            Among::Cards(Zone::Offered) => say!(self, "among-offered"),
            Among::Cards(Zone::Deck) => say!(self, "among-deck"),
            Among::Cards(Zone::Discards) => say!(self, "among-discards"),
            Among::Cards(Zone::Unresolved) => say!(self, "among-unresolved"),
        }
    }

    fn area(&self, area: Area) -> String {
        match area {
            Area::Burst(count) => say!(self, "area-burst", count = count),
            Area::Cone(count) => say!(self, "area-cone", count = count),
            Area::Row => say!(self, "area-row"),
            Area::Column => say!(self, "area-column"),
            Area::Line(count) => say!(self, "area-line", count = count),
        }
    }
}
