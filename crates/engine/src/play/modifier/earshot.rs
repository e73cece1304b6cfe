//! Whether a trigger or a reaction hears a moment.

use super::trigger::{Call, TriggerPlan};
use crate::def::{Earshot, Moment};
use crate::query::World;
use crate::state::{Holder, Instance, Posture, UnitRef};

impl World<'_> {
    #[inline(always)]
    pub(super) fn hears(&self, instance: &Instance, trigger: &TriggerPlan, call: &Call) -> bool {
        let ears = match instance.bearer {
            Holder::Card(card) => self.owner_of(card),
            bearer => bearer,
        };
        let is_deaf = ears.unit().map(|it| &self.state[it]).is_some_and(|it| {
            it.is_in_reserve()
                || it.posture() == Posture::Down
                    && !self.rules.modifiers[instance.modifier].is_awake
        });
        let is_for_all = trigger.target.is_none() && trigger.moment != Moment::Pick;
        !is_deaf
            && (is_for_all || self.is_in_earshot(instance, trigger, call))
            && trigger.filter.as_ref().is_none_or(|it| call.occasion.passes(it, self.rules))
    }

    /// The same for a reaction of `unit`.
    pub(super) fn overhears(&self, unit: UnitRef, trigger: &TriggerPlan, call: &Call) -> bool {
        let (own, theirs) = (self.state[unit].faction(), self.faction_of(call.whose));
        let is_in_earshot = match trigger.of {
            _ if trigger.target != Some(call.whose.kind()) => trigger.target.is_none(),
            Earshot::Bearer | Earshot::Source => call.whose == unit.into(),
            Earshot::Ally => theirs.is_some_and(|it| self.rules.factions.are_friends(own, it)),
            Earshot::Enemy => theirs.is_some_and(|it| self.rules.factions.are_enemies(own, it)),
            Earshot::Anyone => true,
        };
        is_in_earshot
            && trigger.filter.as_ref().is_none_or(|it| call.occasion.passes(it, self.rules))
    }

    #[inline(never)]
    fn is_in_earshot(&self, instance: &Instance, trigger: &TriggerPlan, call: &Call) -> bool {
        let (factions, whose) = (&self.rules.factions, call.whose);
        let sides = || self.faction_of_modifier(instance).zip(self.faction_of(whose));
        match (trigger.of, instance.bearer) {
            (Earshot::Bearer, Holder::Card(_)) if trigger.moment.is_of_a_card() => {
                instance.bearer == call.occasion.other
            }
            (_, Holder::Card(card)) if card.is_held() => {
                self.player_of(card).is_some_and(|bearer| {
                    self.is_in_earshot(&Instance { bearer, ..*instance }, trigger, call)
                })
            }
            (Earshot::Bearer, Holder::Card(_)) if trigger.moment == Moment::Pick => {
                instance.bearer == whose
            }
            _ if trigger.target != Some(whose.kind()) => trigger.target.is_none(),
            (Earshot::Bearer, Holder::Party) => {
                whose == Holder::Party || self.state.is_member(whose)
            }
            (Earshot::Bearer, Holder::Cell(cell)) => {
                self.state.body_of(whose).is_none_or(|it| self.state.ground.grid().covers(it, cell))
                    && self.occupant(instance.bearer, instance.modifier) == whose
            }
            (Earshot::Bearer, bearer) => bearer == whose,
            (Earshot::Source, _) => instance.source.is_some_and(|source| whose == source.into()),
            (Earshot::Ally, _) => {
                sides().is_some_and(|(own, theirs)| factions.are_friends(own, theirs))
            }
            (Earshot::Enemy, _) => {
                sides().is_some_and(|(own, theirs)| factions.are_enemies(own, theirs))
            }
            (Earshot::Anyone, _) => true,
        }
    }
}
