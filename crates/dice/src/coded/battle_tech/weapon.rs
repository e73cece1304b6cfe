//! What one hit of a weapon does.

use super::location::{Location, Locations};
use super::tables::CRITICAL_HITS;
use crate::coded::two_d6::TwoD6;
use crate::roller::Roller;
use crate::words::{Page, say};
use crate::{BigInt, Refusal};

/// How many missiles of a salvo strike, for 2 to 12 on 2D6.
type Cluster = [u32; 11];

#[rustfmt::skip]
static LAUNCHERS: [(&str, Weapon); 7] = [
    ("SRM2", Weapon::ShortRange([1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2])),
    ("SRM4", Weapon::ShortRange([1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4])),
    ("SRM6", Weapon::ShortRange([2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6])),
    ("LRM5", Weapon::LongRange([1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5])),
    ("LRM10", Weapon::LongRange([3, 3, 4, 6, 6, 6, 6, 8, 8, 10, 10])),
    ("LRM15", Weapon::LongRange([5, 5, 6, 9, 9, 9, 9, 12, 12, 15, 15])),
    ("LRM20", Weapon::LongRange([6, 6, 9, 12, 12, 12, 12, 16, 16, 20, 20])),
];

const LONG_RANGE_GROUP: u32 = 5;

#[derive(Clone, Debug)]
pub(super) enum Weapon {
    /// So much damage to one location.
    Direct(BigInt),
    /// Two damage a missile, all to one location.
    ShortRange(Cluster),
    /// One damage a missile, to a location for each group.
    LongRange(Cluster),
}

pub(super) struct Hit {
    /// For missiles.
    cluster_roll: Option<u32>,
    is_grouped: bool,
    pub(super) blows: Vec<Blow>,
}

/// Damage to one location.
pub(super) struct Blow {
    pub(super) location: Location,
    pub(super) damage: BigInt,
}

impl Weapon {
    pub(super) fn launcher(name: &str) -> Option<Self> {
        LAUNCHERS.iter().find(|(known, _)| *known == name).map(|(_, weapon)| weapon.clone())
    }

    pub(super) fn hit(&self, locations: &Locations, roller: &mut Roller) -> Result<Hit, Refusal> {
        let (cluster_roll, damages) = self.damages(roller)?;
        let land = |damage| Ok(Blow { location: locations.roll(roller)?, damage });
        let blows = damages.into_iter().map(land).collect::<Result<_, Refusal>>()?;
        Ok(Hit { cluster_roll, is_grouped: matches!(self, Self::LongRange(_)), blows })
    }

    /// The cluster roll, for missiles, and the damage of each blow.
    pub(super) fn damages(
        &self,
        roller: &mut Roller,
    ) -> Result<(Option<u32>, Vec<BigInt>), Refusal> {
        let mut salvo = |cluster: &Cluster| {
            TwoD6::roll(roller).map(|dice| (dice.sum(), cluster[dice.sum() as usize - 2]))
        };
        Ok(match self {
            Self::Direct(damage) => (None, vec![damage.clone()]),
            Self::ShortRange(cluster) => {
                let (roll, missiles) = salvo(cluster)?;
                (Some(roll), vec![(2 * missiles).into()])
            }
            Self::LongRange(cluster) => {
                let (roll, missiles) = salvo(cluster)?;
                let starts = (0..missiles).step_by(LONG_RANGE_GROUP as usize);
                let groups = starts.map(|start| (missiles - start).min(LONG_RANGE_GROUP).into());
                (Some(roll), groups.collect())
            }
        })
    }
}

impl Hit {
    pub(super) fn tell(&self, page: &mut Page) {
        if let Some(roll) = self.cluster_roll.filter(|_| self.is_grouped) {
            let damage: BigInt = self.blows.iter().map(|blow| &blow.damage).sum();
            say!(page, "[{roll}] {damage}点", "[{roll}] {damage} damage:");
            self.blows.iter().for_each(|blow| blow.tell(None, page.push(" ")));
        } else {
            self.blows.iter().for_each(|blow| blow.tell(self.cluster_roll, page));
        }
    }
}

impl Blow {
    fn tell(&self, cluster_roll: Option<u32>, page: &mut Page) {
        let Self { location: Location { roll, part, critical_roll }, damage } = self;
        write!(page, "[{roll}] ");
        page.say(part.name());
        if critical_roll.is_some() {
            say!(page, "（致命的命中）", " (critical)");
        }
        if let Some(roll) = cluster_roll {
            write!(page, " [{roll}]");
        }
        say!(page, " {damage}点", " {damage} damage");
        if let Some(roll) = *critical_roll {
            write!(page.then(), "[{roll}] ");
            page.say(*CRITICAL_HITS.get(roll));
        }
    }
}
