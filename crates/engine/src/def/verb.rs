//! What each verb holds. Every verb is listed each time, so that a new one cannot be overlooked.

use super::action::{Action, Verb};
use super::formula::Formula;
use super::reachable::Part;
use super::strength::{Debuff, Strength, Values};

impl Verb {
    /// Its own formulas, without those of the actions within it.
    pub fn formulas(&self) -> Vec<&Formula> {
        use Verb::*;
        match self {
            Damage { arguments, .. } | Run { arguments, .. } => arguments.iter().collect(),
            Roll { plus, arguments, .. } => plus.iter().chain(arguments).collect(),
            Heal { amount }
            | Change { amount, .. }
            | Set { amount, .. }
            | Resurrect { amount }
            | Amend { amount }
            | Grow { amount, .. }
            | Reward { amount } => vec![amount],
            Give { count, .. } | Take { count, .. } | Draw { count } => vec![count],
            Apply { strength, uses, .. } => strength.formulas().chain(uses).collect(),
            Dispel(dispel) => dispel.kinds.iter().collect(),
            Self::Adjust(super::Adjust { amount, turns, uses, modifier: _ }) => {
                amount.iter().chain(turns).chain(uses).collect()
            }
            Move { cells, .. } => cells.iter().collect(),
            Push { cells } => vec![cells],
            Branch { condition, .. } => vec![condition],
            Check(check) => vec![&check.rating],
            Cards(verb) => verb.formulas(),
            Summon { .. } | EndBattle { .. } | Teach { .. } | Plan { .. } | MoveCard { .. } => {
                vec![]
            }
            Recruit { .. } | Embark { .. } | SkipTurn | Switch | Cancel | Redirect => vec![],
            ChangeFaction(_) | SetTile { .. } => vec![],
            Reveal | Hide | Shuffle | SetOff | Resolve => vec![],
        }
    }

    /// The definition that it can bring into play.
    pub(crate) fn brings_in(&self) -> Option<Part> {
        use Verb::*;
        match *self {
            Damage { attack, .. } => Some(Part::Attack(attack)),
            Apply { modifier, .. } => Some(Part::Modifier(modifier)),
            Summon { creature, .. } | Recruit { creature } => Some(Part::Creature(creature)),
            Run { routine, .. } => Some(Part::Routine(routine)),
            Roll { table, .. } => Some(Part::Table(table)),
            Give { item, .. } => Some(Part::Item(item)),
            Teach { skill } | Plan { skill } => Some(Part::Skill(skill)),
            Embark { dungeon } => Some(Part::Dungeon(dungeon)),
            SetTile { tile } => Some(Part::Tile(tile)),
            ChangeFaction(_) => None,
            Heal { .. } | Change { .. } | Resurrect { .. } | Amend { .. } | Grow { .. } => None,
            Reward { .. } | Take { .. } | Draw { .. } | Dispel(_) | Self::Adjust(_) => None,
            Move { .. } | Push { .. } | Branch { .. } | Check(_) | EndBattle { .. } => None,
            Set { .. } | Switch | MoveCard { .. } | SkipTurn | Cancel | Redirect => None,
            Reveal | Hide | Shuffle | SetOff | Resolve => None,
            // These may bring in several, which are its `set`.
            Cards(_) => None,
        }
    }

    /// The lists of actions within it.
    pub fn lists(&self) -> Vec<&[Action]> {
        match self {
            Self::Damage { on_hit, .. } => vec![on_hit],
            Self::Branch { then, otherwise, .. } => vec![then, otherwise],
            Self::Check(check) => check.branches.iter().map(|(_, list)| &list[..]).collect(),
            _ => Vec::new(),
        }
    }
}

impl Strength {
    pub(crate) fn formulas(&self) -> impl Iterator<Item = &Formula> {
        let (values, debuff) = match self {
            Self::Fixed { values, .. } | Self::Buff(values) => (Some(values), None),
            Self::Debuff(debuff) => (None, Some(debuff)),
            Self::Either(values, debuff) => (Some(values), Some(debuff)),
        };
        let of_values = values.into_iter().flat_map(|Values { power, amount, duration }| {
            power.iter().chain(amount).chain(duration.count())
        });
        of_values
            .chain(debuff.into_iter().flat_map(|Debuff { power, against, .. }| [power, against]))
    }
}
