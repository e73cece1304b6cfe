//! The names in a formula.

use delvekit_engine::def::{
    Ending, Global, Group, Mark, NamedLocal, Over, Property, Quantity, Referent, Who,
};

use super::Wording;

impl Wording<'_, '_> {
    pub(super) fn holder(&self, of: &Referent) -> String {
        match of.written {
            Who::Each(1..) => say!(self.0, "who-inner"),
            who => self.0.who(who),
        }
    }

    /// Says whose `name` is, unless that goes without saying.
    pub(super) fn owned(&self, of: &Referent, is_bare: bool, name: String) -> String {
        if is_bare || of.written == Who::User && self.0.user.is_none() {
            return name;
        }
        say!(self.0, "term-owned", who = self.holder(of), name = name)
    }

    pub(super) fn quantity(&self, of: &Referent, quantity: Quantity) -> String {
        let name = self.0.narrator.name_of(self.0.rules.sheets[of.kind].meta(quantity));
        match quantity {
            Quantity::Stat(_) | Quantity::Pool(_) => name,
            Quantity::Base(_) => say!(self.0, "term-base", name = name),
            Quantity::PoolMax(_) => say!(self.0, "term-capacity", name = name),
        }
    }

    pub(super) fn local(&self, local: &NamedLocal) -> String {
        let id = match &*local.name {
            "event.amount" => "local-event-amount",
            "amount" => "local-amount",
            "result" => self.0.result,
            "power" => "local-power",
            "turns" => "local-turns",
            "uses" => "local-uses",
            "skill.priority" => "local-priority",
            "ending" => "ending-cause",
            name => return self.0.pack_word(name),
        };
        say!(self.0, id)
    }

    pub(super) fn ending(&self, ending: Ending) -> String {
        let id = match ending {
            Ending::Dispel => "ending-dispel",
            Ending::LastUse => "ending-last-use",
            Ending::Death => "ending-death",
            _ => "ending-expiry",
        };
        say!(self.0, id)
    }

    pub(super) fn mark(&self, mark: Mark) -> String {
        match mark {
            Mark::Modifier(id) => self.0.name(&self.0.rules.modifiers, id),
            Mark::Tag(tag) => self.0.tag(tag),
            Mark::Skill(id) => self.0.name(&self.0.rules.skills, id),
        }
    }

    /// What a `count` or `sum` ranges over.
    pub(super) fn range(&self, over: Over) -> String {
        let id = match over {
            Over::List(list, _) => return self.0.pack_word(&self.0.rules.lists.key(list)),
            Over::Group(Group::Pile(pile)) => {
                return say!(self.0, "group-pile", pile = self.0.pile(pile));
            }
            Over::Group(Group::Cards) => "group-cards",
            Over::Faction(it) => {
                return say!(
                    self.0,
                    "group-faction",
                    faction = self.0.name(&self.0.rules.factions, it)
                );
            }
            Over::Group(Group::Allies) => "group-allies",
            Over::Group(Group::Enemies) => "group-enemies",
            Over::Group(Group::Units) => "group-units",
            Over::Group(Group::Party) => "group-members",
            Over::Group(Group::Left) => "group-left",
            Over::Group(Group::Right) => "group-right",
            Over::Group(Group::FallenAllies) => "group-fallen-allies",
            Over::Group(Group::FallenEnemies) => "group-fallen-enemies",
            Over::Group(Group::Reserves) => "group-reserves",
            Over::Group(Group::Cells) => "group-cells",
            Over::Group(Group::Offered) => "group-offered",
            Over::Group(Group::Deck) => "group-deck",
            Over::Group(Group::Discards) => "group-discards",
            Over::Group(Group::Unresolved) => "group-unresolved",
        };
        say!(self.0, id)
    }
}

/// The message of a number, or those for the yes and the no of a truth.
pub(super) enum Messages {
    Number(&'static str),
    Truth(&'static str, &'static str),
}

pub(super) fn of_global(global: Global) -> Messages {
    use Messages::*;
    match global {
        Global::Round => Number("local-round"),
        Global::Turn => Number("local-turn"),
        Global::Progress => Number("local-progress"),
        Global::Goal => Number("local-goal"),
        Global::Reward => Number("local-reward"),
        Global::CampaignTurn => Number("local-campaign-turn"),
        Global::Outings => Number("local-outings"),
        Global::Recruits => Number("local-recruits"),
        Global::InBattle => Truth("flag-in-battle", "flag-outside-battle"),
        Global::Pending => Truth("flag-pending", "flag-not-pending"),
        Global::ExitOffered => Truth("flag-exit", "flag-no-exit"),
        Global::Won => Truth("flag-won", "flag-not-won"),
        Global::Over => Truth("flag-over", "flag-not-over"),
    }
}

pub(super) fn of_property(property: Property) -> Messages {
    use Messages::*;
    match property {
        Property::Column => Number("local-column"),
        Property::Row => Number("local-row"),
        Property::Standing => Truth("flag-standing", "flag-down"),
        Property::HasTurnLeft => Truth("flag-turn-left", "flag-no-turn-left"),
        Property::Occupied => Truth("flag-occupied", "flag-free"),
        Property::Spent => Truth("flag-spent", "flag-unspent"),
        Property::Hidden => Truth("flag-hidden", "flag-shown"),
    }
}
