//! The few quantities that mean the same in every game, and what a newcomer makes of each.

use std::ops::{Index, IndexMut};

/// Each is from the point of view of the side that is thinking. Those of its units are averages.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Aspect {
    Health,
    /// The square of the life lost, so that it is better spread than all on one.
    Wounds,
    Standing,
    EnemyHealth,
    EnemiesStanding,
    /// Buffs less debuffs.
    Favour,
    EnemyFavour,
    StatGains,
    Threats,
    /// Its own, less the enemy's.
    Debt,
    Distance,
    PassingPools,
    LastingPools,
    PartyPools,
    Items,
    Progress,
    InBattle,
    AtExit,
    LastingPoolsAtExit,
    ItemsAtExit,
    EnemyHealthAtExit,
    /// How far its units are from their objectives.
    WayToGo,
    /// From 0 to 1, as the nearest of them gets there.
    Arrival,
    EnemyArrival,
    /// How many cards it holds that could be played.
    Hand,
    /// The health that it would lose, and that the enemy would, if its turn ended here.
    Exposure,
    EnemyExposure,
}

pub(crate) const ASPECTS: usize = Aspect::EnemyExposure as usize + 1;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gist(pub(crate) [f32; ASPECTS]);

impl Gist {
    /// What each aspect is worth before anything is learned, in log-odds of winning. At the exit
    /// there is nothing left to save for.
    pub(crate) fn common_sense() -> Self {
        use Aspect::*;
        let mut worth = Self::default();
        for (aspect, weight) in [
            (Health, 3.0),
            (Wounds, -0.5),
            (EnemyHealth, -1.5),
            (EnemiesStanding, -0.3),
            (Favour, 0.1),
            (EnemyFavour, -0.1),
            (StatGains, 0.2),
            (Threats, -0.3),
            (Debt, -0.3),
            (Distance, -0.1),
            (PassingPools, 0.1),
            (LastingPools, 1.0),
            (PartyPools, 0.1),
            (Items, 0.5),
            (Progress, 1.0),
            (AtExit, 4.0),
            (LastingPoolsAtExit, -0.7),
            (ItemsAtExit, -0.4),
            (EnemyHealthAtExit, -1.5),
            (WayToGo, -0.6),
            (Arrival, 1.0),
            (EnemyArrival, -1.0),
            (Hand, 0.02),
            (Exposure, -3.0),
            (EnemyExposure, 2.0),
        ] {
            worth[aspect] = weight;
        }
        worth
    }

    /// Turns the sums over `members` units into averages, and works out what follows from them.
    pub(super) fn conclude(&mut self, members: f32) {
        use Aspect::*;
        let summed = [Wounds, Standing, EnemiesStanding, Favour, EnemyFavour, StatGains, Threats];
        for aspect in
            summed.into_iter().chain([Debt, Distance, WayToGo, PassingPools, LastingPools])
        {
            self[aspect] /= members.max(1.0);
        }
        self[LastingPoolsAtExit] = self[AtExit] * self[LastingPools];
        self[ItemsAtExit] = self[AtExit] * self[Items];
        self[EnemyHealthAtExit] = self[AtExit] * self[EnemyHealth];
    }
}

impl Index<Aspect> for Gist {
    type Output = f32;

    fn index(&self, aspect: Aspect) -> &f32 {
        &self.0[aspect as usize]
    }
}

impl IndexMut<Aspect> for Gist {
    fn index_mut(&mut self, aspect: Aspect) -> &mut f32 {
        &mut self.0[aspect as usize]
    }
}
