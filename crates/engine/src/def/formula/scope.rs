//! The names that a formula may use where it is written.

use super::error::Problem;
use super::local::Local;
use super::who::{SEATS, Who};
use crate::base::{Id, Key};
use crate::def::action::{List, Parameter};
use crate::def::kind::Kind;

#[derive(Clone, Debug, Default)]
pub struct Scope {
    seats: [Option<Kind>; SEATS],
    pub(super) locals: Vec<NamedLocal>,
    /// The formula works out a stat of this kind of holder, and so reads nothing beyond it.
    pub(super) own: Option<Kind>,
    pub(super) rolls: bool,
    names_units: bool,
}

#[derive(Clone, Debug)]
pub struct NamedLocal {
    pub name: Key,
    pub(crate) local: Local,
    pub(crate) list: Option<Id<List>>,
    pub(crate) is_dice: bool,
}

impl NamedLocal {
    fn number(name: &str, local: Local) -> Self {
        Self { name: name.into(), local, list: None, is_dice: false }
    }
}

/// Named numbers that come into scope together.
#[derive(Clone, Copy, Debug)]
pub enum Locals {
    Result,
    Power,
    /// A modifier's `amount` and `power`.
    Strength,
    /// A modifier's `turns` and `uses`.
    Remaining,
    Ending,
    Event,
    /// `damage` so far, and whether it is `critical`.
    Damage,
    Lost,
    Ambush,
    /// That of the skill of a declared order.
    Priority,
}

impl Locals {
    fn names(self) -> &'static [(&'static str, Local)] {
        match self {
            Self::Result => &[("result", Local::RESULT)],
            Self::Power => &[("power", Local::POWER)],
            Self::Strength => &[("amount", Local::AMOUNT), ("power", Local::POWER)],
            Self::Remaining => &[("turns", Local::TURNS), ("uses", Local::USES)],
            Self::Ending => &[("ending", Local::ENDING)],
            Self::Event => {
                &[("event.amount", Local::EVENT_AMOUNT), ("event.critical", Local::EVENT_CRITICAL)]
            }
            Self::Damage => &[("damage", Local::DAMAGE), ("critical", Local::CRITICAL)],
            Self::Lost => &[("lost", Local::LOST)],
            Self::Ambush => &[("ambush", Local::AMBUSH)],
            Self::Priority => &[("skill.priority", Local::PRIORITY)],
        }
    }
}

impl Scope {
    /// For working out a figure on a holder's own sheet, whose stats need no prefix.
    pub fn sheet(kind: Kind) -> Self {
        Self { own: Some(kind), ..Self::default() }.with(Who::Bearer, kind)
    }

    /// With a user, and a target that is a unit.
    pub fn of_units() -> Self {
        Self::default().with(Who::User, Kind::Unit).with(Who::Target, Kind::Unit)
    }

    pub fn with(self, who: Who, kind: Kind) -> Self {
        self.seating(who, Some(kind))
    }

    pub fn without(self, who: Who) -> Self {
        self.seating(who, None)
    }

    fn seating(mut self, who: Who, kind: Option<Kind>) -> Self {
        if let Some(seat) = who.seat() {
            self.seats[seat] = kind;
        }
        self
    }

    pub fn with_locals(mut self, locals: Locals) -> Self {
        let named = |&(name, local): &(&str, _)| NamedLocal::number(name, local);
        self.locals.extend(locals.names().iter().map(named));
        self
    }

    pub fn with_parameters(mut self, parameters: &[Parameter]) -> Self {
        self.locals.extend(parameters.iter().enumerate().map(|(index, parameter)| NamedLocal {
            name: parameter.key.clone(),
            local: Local::parameter(index),
            list: parameter.list,
            is_dice: parameter.is_dice,
        }));
        self
    }

    /// Whether `let` would hide something by taking `name`.
    pub fn is_taken(&self, name: &str) -> bool {
        name == "result" || self.local(name).is_some() || self.subject_names().any(|it| it == name)
    }

    /// Brings a name of `let` into scope, unless there is no place left for it.
    pub fn name(&mut self, name: &str) -> Option<NamedLocal> {
        let is_past_all =
            |place: &Local| self.locals.iter().all(|it| it.local.index() < place.index());
        let named = NamedLocal::number(
            name,
            (0..Local::MOST_PARAMETERS).map(Local::parameter).find(is_past_all)?,
        );
        self.locals.push(named.clone());
        Some(named)
    }

    /// Dice may be rolled.
    pub fn rolling(self) -> Self {
        Self { rolls: true, ..self }
    }

    /// Units may be named by their place, as `left1` is.
    pub fn naming_units(self) -> Self {
        Self { names_units: true, ..self }
    }

    /// What kind of thing `who` is, if it is in scope.
    pub fn kind_of(&self, who: Who) -> Option<Kind> {
        match who {
            _ if let Some(seat) = who.seat() => self.seats[seat],
            _ if self.own.is_some() => None,
            Who::Party => Some(Kind::Party),
            Who::Guild => Some(Kind::Guild),
            Who::Card => Some(Kind::Card),
            Who::Occupant => (self.kind_of(Who::Bearer) == Some(Kind::Cell)).then_some(Kind::Unit),
            _ => self.names_units.then_some(Kind::Unit),
        }
    }

    /// The holder that `name` stands for.
    pub fn subject(&self, name: &str) -> Result<(Who, Kind), Problem> {
        let named = Who::NAMED.iter().find(|(known, _)| *known == name).map(|&(_, who)| who);
        let Some(mut who) = named.or_else(|| name.parse().ok().map(Who::Unit)) else {
            return Err(Problem::unknown("name", name, self.subject_names()));
        };
        // Where an action or a modifier is about a card, that is the card meant.
        if who == Who::Card {
            let is_card = |&nearer: &Who| self.kind_of(nearer) == Some(Kind::Card);
            who = [Who::Target, Who::Other, Who::Bearer].into_iter().find(is_card).unwrap_or(who);
        }
        match self.kind_of(who) {
            Some(kind) => Ok((who, kind)),
            None if self.own.is_some() => Err(Problem::NotOwn),
            None => {
                let names: Vec<_> = self.subject_names().map(|name| format!("`{name}`")).collect();
                Err(Problem::NotHere { name: name.into(), available: names.join(", ") })
            }
        }
    }

    fn subject_names(&self) -> impl Iterator<Item = &'static str> {
        Who::NAMED.into_iter().filter(|&(_, who)| self.kind_of(who).is_some()).map(|(name, _)| name)
    }

    /// The list that the parameter `name` is a member of.
    pub fn list_of(&self, name: &str) -> Option<Id<List>> {
        self.local(name)?.list
    }

    pub(super) fn local(&self, name: &str) -> Option<&NamedLocal> {
        self.locals.iter().rfind(|local| &*local.name == name)
    }
}
