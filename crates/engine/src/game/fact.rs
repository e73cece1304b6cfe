//! What odds are given for: events, without the figures that vary from roll to roll.

use delvekit_dice::Grade;
use serde::Serialize;

use crate::base::{Key, UnitId, Whom};
use crate::play::Event;

/// Each is the [`Event`] of the same name, but for `Critical`, which is a `Damaged` that was one,
/// and `Drew`, which is one card of a `CardsDrawn`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "fact", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fact {
    Checked { unit: Option<UnitId>, check: Option<Key>, grade: Grade },
    Rolled { table: Key, unit: Option<UnitId>, row: usize },
    Avoided { unit: UnitId, how: Key },
    Critical { unit: UnitId },
    Applied { whom: Whom, modifier: Key },
    Resisted { whom: Whom, modifier: Key },
    TurnLost { unit: UnitId },
    Fell { unit: UnitId },
    Drew { unit: UnitId, skill: Key },
}

impl Fact {
    pub(crate) fn of(event: &Event) -> Vec<Self> {
        match event {
            Event::CardsDrawn { unit, cards, .. } => {
                cards.iter().map(|it| Self::Drew { unit: *unit, skill: it.skill.clone() }).collect()
            }
            _ => Self::alone(event).into_iter().collect(),
        }
    }

    fn alone(event: &Event) -> Option<Self> {
        Some(match *event {
            Event::Checked { unit, ref check, grade, .. } => {
                Self::Checked { unit, check: check.clone(), grade }
            }
            Event::Rolled { ref table, unit, row, .. } => {
                Self::Rolled { table: table.clone(), unit, row }
            }
            Event::Avoided { unit, ref how, .. } => Self::Avoided { unit, how: how.clone() },
            Event::Damaged { unit, critical: true, .. } => Self::Critical { unit },
            Event::Applied { whom, ref modifier, .. } => {
                Self::Applied { whom, modifier: modifier.clone() }
            }
            Event::Resisted { whom, ref modifier, .. } => {
                Self::Resisted { whom, modifier: modifier.clone() }
            }
            Event::TurnLost { unit, .. } => Self::TurnLost { unit },
            Event::Fell { unit, .. } => Self::Fell { unit },
            _ => return None,
        })
    }
}
