//! Piles, the actions on them, and what makes a skill a card.

use delvekit_engine::def::{
    Action, Among, CardSet, CardVerb, Copies, Delivery, Formula, Imprint, Kind, Pick, PileId, Spot,
    TargetRule, To, Who,
};
use delvekit_engine::{Fixed, SkillId};

use super::Describer;

/// A set of more cards than this goes by a tag that they share, or by their number.
const MOST_NAMED: usize = 4;

impl Describer<'_> {
    pub(super) fn pile(&self, pile: PileId) -> String {
        self.name(&self.rules.piles, pile)
    }

    pub(super) fn pile_verb(&self, verb: &CardVerb, action: &Action, whom: &str) -> String {
        let for_whom = |is_other: bool| is_other.then(|| say!(self, "action-for", whom = whom));
        let goes_elsewhere = !matches!(action.to, To::Nobody) && whom != self.who(Who::User);
        match verb {
            CardVerb::Draw { who, count, from, into } => {
                let pile = |id, pile, usual| {
                    (Some(pile) != usual).then(|| say!(self, id, pile = self.pile(pile)))
                };
                let details = [
                    pile("pile-from", *from, self.rules.source_of(*into)),
                    pile("pile-into", *into, self.rules.hand()),
                    for_whom(*who == Who::Target && goes_elsewhere),
                ];
                self.noted(
                    say!(self, "do-draw", count = self.amount(count)),
                    details.into_iter().flatten(),
                )
            }
            CardVerb::Shuffle { who, pile, with } => {
                let clause = match with {
                    Some(with) => say!(
                        self,
                        "do-shuffle-into",
                        from = self.pile(*with),
                        pile = self.pile(*pile)
                    ),
                    None => say!(self, "do-shuffle-pile", pile = self.pile(*pile)),
                };
                self.noted(clause, for_whom(*who == Who::Target && goes_elsewhere))
            }
            CardVerb::Move { pile, spot, of } => {
                let name = self.pile(*pile);
                let name = of.map_or(name.clone(), |who| {
                    say!(self, "term-owned", who = self.who(who), name = name)
                });
                say!(self, putting(*spot), cards = whom, pile = name)
            }
            CardVerb::Create { set, count, delivery } => {
                let cards = match (&set[..], self.amount(count)) {
                    ([(skill, _)], count) if count == "1" => self.name(&self.rules.skills, *skill),
                    ([(skill, _)], count) => say!(
                        self,
                        "items-counted",
                        item = self.name(&self.rules.skills, *skill),
                        count = count
                    ),
                    (_, count) => say!(self, "set-random", count = count, set = self.card_set(set)),
                };
                self.delivered(cards, delivery, for_whom(goes_elsewhere))
            }
            CardVerb::Copy(delivery) => {
                self.delivered(say!(self, "set-copy", card = whom), delivery, None)
            }
            CardVerb::Destroy => say!(self, "do-destroy-card", whom = whom),
            CardVerb::Offer { set, count, take, is_optional, delivery } => {
                let id = if *is_optional { "set-offer-optional" } else { "set-offer" };
                let cards = say!(
                    self,
                    id,
                    take = self.amount(take),
                    count = self.amount(count),
                    set = self.card_set(set)
                );
                self.delivered(cards, delivery, None)
            }
        }
    }

    fn delivered(&self, cards: String, delivery: &Delivery, whom: Option<String>) -> String {
        let clause = match delivery.pile {
            Some(pile) => say!(self, putting(delivery.spot), cards = cards, pile = self.pile(pile)),
            None => say!(self, "do-gain-cards", cards = cards),
        };
        self.noted(
            clause,
            whom.into_iter().chain(delivery.is_lasting.then(|| say!(self, "card-lasting"))),
        )
    }

    fn card_set(&self, set: &CardSet) -> String {
        let skills = &self.rules.skills;
        if set.len() <= MOST_NAMED {
            return self.narrator.list(set.iter().map(|&(skill, _)| self.name(skills, skill)));
        }
        let has = |skill: SkillId, tag| skills.meta(skill).tags.contains(tag);
        let is_in_set = |skill| set.iter().any(|it| it.0 == skill);
        let mut tags = skills.meta(set[0].0).tags.iter();
        match tags.find(|&tag| skills.iter().all(|(id, _)| has(id, tag) == is_in_set(id))) {
            Some(&tag) => say!(self, "set-tagged", name = self.tag(tag)),
            None => say!(self, "set-sized", count = set.len()),
        }
    }

    /// A rule that takes some number of a unit's cards.
    pub(super) fn counted_cards(&self, rule: &TargetRule) -> Option<String> {
        let Among::Held(pile) = rule.among else { return None };
        let one = Formula::constant(Fixed::ONE);
        let (id, count) = match &rule.pick {
            Pick::Chosen if rule.is_optional => {
                ("cards-up-to", rule.most_chosen.as_ref().unwrap_or(&one))
            }
            Pick::Chosen => ("cards-chosen", rule.most_chosen.as_ref().unwrap_or(&one)),
            Pick::Draws(count) => ("cards-random", count),
            Pick::Top(count) => ("cards-top", count),
            _ => return None,
        };
        let pile = pile.map_or_else(|| say!(self, "pile-any"), |it| self.pile(it));
        Some(say!(self, id, count = self.amount(count), pile = pile))
    }

    /// Whether a skill is one that no creature lists and some game deals as a card.
    pub(super) fn is_only_a_card(&self, id: SkillId) -> bool {
        let rules = &self.narrator.rules;
        !rules.piles.is_empty()
            && rules.creatures.iter().all(|(_, it)| it.skills.iter().all(|it| it.skill != id))
            && rules.starts().any(|start| rules.cards(&start).contains(&id))
    }

    pub(super) fn imprint(
        &self,
        Imprint { bases, passives, is_unplayable, .. }: &Imprint,
    ) -> Vec<String> {
        let stats = &self.rules.sheets[Kind::Card].stats;
        let figures = bases.iter().map(|(stat, base)| {
            say!(self, "named-figure", name = self.name(stats, *stat), value = self.value(base))
        });
        let (figures, borne) = (
            self.narrator.list(figures),
            self.narrator.list(passives.iter().map(|it| self.passive(it))),
        );
        let lines = [
            (!figures.is_empty()).then(|| say!(self, "creature-stats", stats = figures)),
            (!borne.is_empty()).then(|| say!(self, "creature-passives", modifiers = borne)),
            is_unplayable.then(|| say!(self, "card-unplayable")),
        ];
        lines.into_iter().flatten().collect()
    }

    /// Where a card goes once it is played, if it has a way of its own.
    pub(super) fn fate(&self, imprint: &Imprint) -> Option<String> {
        imprint.goes_to.map(|pile| say!(self, "card-goes-to", pile = self.pile(pile)))
    }

    pub(super) fn starting_cards(&self, cards: &[Copies]) -> Vec<String> {
        let name =
            |&Copies { skill, count, .. }: &Copies| match self.name(&self.rules.skills, skill) {
                name if count == 1 => name,
                name => say!(self, "items-counted", item = name, count = count),
            };
        let line = |pile: &[Copies]| {
            let cards = self.narrator.list(pile.iter().filter(|it| it.count > 0).map(name));
            say!(self, "line-beside", heading = self.pile(pile[0].pile), line = cards)
        };
        cards.chunk_by(|one, next| one.pile == next.pile).map(line).collect()
    }
}

fn putting(spot: Option<Spot>) -> &'static str {
    match spot {
        None => "do-put-card",
        Some(Spot::Top) => "do-put-card-top",
        Some(Spot::Bottom) => "do-put-card-bottom",
        Some(Spot::Shuffled) => "do-put-card-shuffled",
    }
}
