//! A position as numbers to learn from. Nothing here knows any pack.

use delvekit_engine::tools::{PoolRole, Sign};
use delvekit_engine::{Fixed, Fork, Role, Side};

use super::gist::{Aspect, Gist};
use super::lexicon::Lexicon;

/// Features are hashed into this many slots.
pub(crate) const SLOTS: usize = 1 << 17;

/// The part of a unit's health that lies in being on its feet at all.
const STANDING: f32 = 0.25;

#[derive(Clone, Debug, Default)]
pub(crate) struct Features {
    /// Each slot that is not 0, with its value.
    pub(crate) slots: Vec<(u32, f32)>,
    /// Where the slots of each unit end, and last those of the game as a whole.
    pub(crate) ends: Vec<u32>,
    pub(crate) gist: Gist,
    /// An enemy has shown a skill that no step aside avoids.
    pub(crate) is_menaced: bool,
}

/// How a position is looked at.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lens<'a> {
    pub(crate) lexicon: &'a Lexicon,
    pub(crate) side: Side,
    pub(crate) detail: Detail,
}

/// How much of a position is read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Detail {
    /// How many steps a pool is graded in.
    pub(crate) grades: f32,
    /// Whether the cards that last are read, wherever they lie.
    pub(crate) reads_the_deck: bool,
}

/// The slot of a feature: whose it is, which sort, about which definition, and at what level.
#[inline(always)]
pub(super) fn slot(owner: u32, sort: u32, name: u32, level: u32) -> u32 {
    let key = u64::from(owner ^ sort << 24) << 32 | u64::from(name.wrapping_add(level));
    (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - SLOTS.ilog2())) as u32
}

#[inline(always)]
pub(super) fn float(number: Fixed) -> f32 {
    number.millionths() as f32 * 1e-6
}

/// From -2 to 2, for a number of any size.
#[inline(always)]
pub(super) fn tamed(number: f32) -> f32 {
    2.0 * number / (number.abs() + 4.0)
}

impl Features {
    pub(crate) fn read(&mut self, fork: &Fork, lens: Lens) {
        self.slots.clear();
        self.ends.clear();
        (self.gist, self.is_menaced) = Default::default();
        let mut reader = Reader {
            out: self,
            lens,
            of: Subject::default(),
            life: [[0.0; 2]; 2],
            members: 0.0,
            nearest_to_goal: [None; 2],
        };
        fork.signs(
            #[inline(always)]
            |sign| reader.note(sign),
        );
        reader.close_group();
    }
}

/// Whom the signs are about.
#[derive(Clone, Copy, Default)]
struct Subject {
    /// The owner of features that all units of its side share.
    kin: u32,
    /// The owner of those that only its own creature has.
    own: u32,
    is_enemy: bool,
    is_party: bool,
    is_standing: bool,
    is_object: bool,
    is_summon: bool,
}

/// The owner of the features of the party and the game.
const WHOLE: u32 = 0;

struct Reader<'a> {
    out: &'a mut Features,
    lens: Lens<'a>,
    of: Subject,
    /// The health and the most health of the thinking side, and of the other.
    life: [[f32; 2]; 2],
    members: f32,
    /// What it costs the nearest of each to get to its objective.
    nearest_to_goal: [Option<f32>; 2],
}

impl Reader<'_> {
    #[inline(always)]
    fn put(&mut self, owner: u32, sort: Sort, name: u32, level: u32, value: f32) {
        self.out.slots.push((slot(owner, sort as u32, name, level), value));
    }

    #[inline(always)]
    fn flag(&mut self, owner: u32, sort: Sort, name: u32, level: u32) {
        self.put(owner, sort, name, level, 1.0);
    }

    /// Shares a measure between the two whole levels around it, so that any curve can be learned.
    #[inline(always)]
    fn grade(&mut self, owner: u32, sort: Sort, name: u32, measure: f32) {
        let level = measure as u32;
        let rest = (measure - level as f32).min(1.0);
        self.put(owner, sort, name, level, 1.0 - rest);
        if rest > 0.0 {
            self.put(owner, sort, name, level.wrapping_add(1), rest);
        }
    }

    /// Adds to an aspect, or to its counterpart if the unit is an enemy.
    #[inline(always)]
    fn tally(&mut self, own: Aspect, enemy: Option<Aspect>, value: f32) {
        if let Some(aspect) = if self.of.is_enemy { enemy } else { Some(own) } {
            self.out.gist[aspect] += value;
        }
    }

    fn close_group(&mut self) {
        let (end, ends) = (self.out.slots.len() as u32, &mut self.out.ends);
        if end > ends.last().copied().unwrap_or(0) {
            ends.push(end);
        }
        if self.of.is_party {
            self.out.gist.conclude(self.members);
        }
    }

    #[inline(always)]
    fn note(&mut self, sign: Sign) {
        let (Subject { kin, own, is_party, .. }, names) = (self.of, self.lens.lexicon);
        match sign {
            Sign::Unit { side, creature, is_standing, is_object, is_summon } => {
                self.close_group();
                let is_enemy = side != self.lens.side;
                let kin = 1 + u32::from(is_enemy);
                let own = names.creatures[creature.index()].wrapping_add(kin);
                self.of = Subject {
                    kin,
                    own,
                    is_enemy,
                    is_party: false,
                    is_standing,
                    is_object,
                    is_summon,
                };
                self.members += f32::from(u8::from(!is_enemy && !is_summon));
                if is_standing {
                    self.flag(own, Sort::Presence, 0, 0);
                    let fighters = f32::from(u8::from(!is_object));
                    self.tally(Aspect::Standing, Some(Aspect::EnemiesStanding), fighters);
                }
            }
            Sign::Party => {
                self.close_group();
                self.of = Subject { is_party: true, ..Subject::default() };
                let [own, enemy] = self.life.map(|[health, most]| health / most.max(1.0));
                (self.out.gist[Aspect::Health], self.out.gist[Aspect::EnemyHealth]) = (own, enemy);
                self.grade(WHOLE, Sort::Presence, 0, own * 4.0);
                if self.nearest_to_goal != [None; 2] {
                    let [own, enemy] = self
                        .nearest_to_goal
                        .map(|it| it.map_or(0.0, |cost| 1.0 / (1.0 + cost * 0.1)));
                    (self.out.gist[Aspect::Arrival], self.out.gist[Aspect::EnemyArrival]) =
                        (own, enemy);
                }
            }
            Sign::Pool { pool, value, .. } if is_party => {
                let (name, value) = (names.party_pools[pool.index()], float(value));
                self.put(WHOLE, Sort::Pool, name, 0, tamed(value / 2.0));
                self.grade(WHOLE, Sort::PoolLevel, name, value.sqrt() * 1.5);
                self.out.gist[Aspect::PartyPools] += tamed(value / 2.0) / 2.0;
            }
            Sign::Pool { pool, role, value, max } => {
                self.pool(names.pools[pool.index()], role, float(value), max.map(float));
            }
            Sign::Modifier { modifier, role, amount, turns, uses } => {
                self.modifier(names.modifiers[modifier.index()], role, float(amount), turns, uses);
            }
            Sign::Stat { stat, base, value } => {
                let (base, value) = (float(base), float(value));
                let gain = (value - base) / (value.abs() + base.abs() + 1.0);
                self.put(kin, Sort::Stat, names.stats[stat.index()], 0, gain);
                self.tally(Aspect::StatGains, None, gain);
            }
            Sign::Growth { stat, by } => {
                let size = float(by).abs().sqrt().copysign(float(by));
                self.put(kin, Sort::Growth, names.stats[stat.index()], 0, size * 0.15);
            }
            Sign::Item { item, count, is_equipped } => {
                let name = names.items[item.index()];
                match is_equipped {
                    true => self.flag(own, Sort::Worn, name, 0),
                    false => {
                        (0..count.min(6)).for_each(|nth| self.flag(own, Sort::Item, name, nth))
                    }
                }
                if !is_equipped {
                    self.tally(Aspect::Items, None, (count as f32).sqrt() * 0.2);
                }
            }
            Sign::CoolingDown { skill, rounds } => {
                self.flag(own, Sort::Cooling, names.skills[skill.index()], rounds.min(6));
            }
            Sign::UsedThisBattle { skill, times, limit } => {
                let measure = times as f32 * (4.0 / limit as f32).min(1.0);
                self.grade(own, Sort::Used, names.skills[skill.index()], measure);
            }
            Sign::UsedUpThisTurn { skill } => {
                self.flag(own, Sort::UsedUp, names.skills[skill.index()], 0);
            }
            Sign::NextEntry(entry) => self.flag(own, Sort::NextEntry, 0, entry),
            Sign::Acting { has_moved } => self.flag(own, Sort::Turn, 0, has_moved.into()),
            Sign::HasActed => self.flag(kin, Sort::Turn, 0, 0),
            Sign::InReserve => self.flag(own, Sort::Turn, 0, 2),
            Sign::LastUsed(skill) => self.flag(own, Sort::Plans, names.skills[skill.index()], 1),
            Sign::LosesItsTurn => self.flag(kin, Sort::Turn, 0, 1),
            Sign::Debt(debt) => {
                let debt = tamed(float(debt));
                self.put(kin, Sort::Debt, 0, 0, debt);
                self.out.gist[Aspect::Debt] += if self.of.is_enemy { -debt } else { debt };
            }
            Sign::Plans { skill, is_aimed } => {
                self.flag(own, Sort::Plans, names.skills[skill.index()], 0);
                self.out.is_menaced |= self.of.is_enemy && !is_aimed;
            }
            Sign::Threatened { skill } => {
                self.flag(kin, Sort::Threat, names.skills[skill.index()], 0);
                self.flag(kin, Sort::Threat, 0, 0);
                self.tally(Aspect::Threats, None, 1.0);
            }
            Sign::Place { cell, nearest_enemy } => {
                self.flag(own, Sort::Distance, 0, nearest_enemy.min(8));
                self.flag(own, Sort::Place, u32::from(cell.column()) << 8, cell.row().into());
                self.tally(Aspect::Distance, None, nearest_enemy as f32 * 0.1);
            }
            Sign::Tile(tile) => self.flag(kin, Sort::Tile, names.tiles[tile.index()], 0),
            Sign::Bound { cost } => self.bound(cost),
            Sign::Underfoot { modifier } => {
                self.flag(kin, Sort::Ground, names.modifiers[modifier.index()], 0);
            }
            Sign::Battle { encounter, round } => {
                self.battle(names.encounters[encounter.index()], round)
            }
            Sign::Ground { modifier, cell } => {
                let place = u32::from(cell.column()) << 8 | u32::from(cell.row());
                self.flag(WHOLE, Sort::Ground, names.modifiers[modifier.index()], place);
            }
            Sign::Road { progress, goal, is_exit_offered, is_at_exit } => {
                let progress = (float(progress) / float(goal).max(1.0)).clamp(0.0, 1.0);
                self.grade(WHOLE, Sort::Progress, 0, progress * 4.0);
                self.flag(WHOLE, Sort::Exit, 0, is_exit_offered.into());
                self.out.gist[Aspect::Progress] = progress;
                self.out.gist[Aspect::AtExit] = u8::from(is_at_exit).into();
            }
            Sign::Card { skill, side, is_at_hand, is_lasting } => {
                self.card(names.skills[skill.index()], side, is_at_hand, is_lasting);
            }
            Sign::OnCard { modifier, is_lasting } => {
                let name = names.modifiers[modifier.index()];
                self.put(self.of.kin, Sort::OnCard, name, is_lasting.into(), 0.5);
                self.tally(Aspect::Favour, None, if is_lasting { 1.0 } else { 0.25 });
            }
            Sign::Pending { happening } => {
                self.flag(WHOLE, Sort::Pending, names.happenings[happening.index()], 0);
            }
        }
    }

    #[inline(always)]
    fn pool(&mut self, name: u32, role: PoolRole, value: f32, max: Option<f32>) {
        let Subject { kin, own, is_enemy, is_standing, is_object, is_summon, .. } = self.of;
        if role == PoolRole::Vital && !is_object {
            let (most, life) = (max.unwrap_or(value), &mut self.life[usize::from(is_enemy)]);
            let health = if is_standing { STANDING * most + (1.0 - STANDING) * value } else { 0.0 };
            life[0] += if is_summon { health / 2.0 } else { health };
            life[1] += if is_summon { 0.0 } else { most };
        }
        match max.filter(|&max| max > 0.0) {
            _ if !is_standing => {}
            Some(max) => {
                let share = value / max;
                self.put(own, Sort::Pool, name, 0, 2.0 * share - 1.0);
                self.grade(own, Sort::PoolLevel, name, share * self.lens.detail.grades.min(max));
                match role {
                    PoolRole::Vital => self.grade(kin, Sort::PoolLevel, name, share * 3.0),
                    _ => self.put(kin, Sort::Pool, name, 0, share),
                }
                match role {
                    PoolRole::Vital => {
                        self.tally(Aspect::Wounds, None, (1.0 - share) * (1.0 - share))
                    }
                    PoolRole::Passing => self.tally(Aspect::PassingPools, None, share),
                    PoolRole::Lasting => self.tally(Aspect::LastingPools, None, share),
                }
            }
            None if value > 0.0 => {
                self.put(own, Sort::Pool, name, 0, (value.sqrt() * 0.3).min(4.0));
                self.grade(own, Sort::PoolLevel, name, value.sqrt());
            }
            None => {}
        }
    }

    #[inline(always)]
    fn modifier(
        &mut self,
        name: u32,
        role: Option<Role>,
        amount: f32,
        turns: u32,
        uses: Option<u32>,
    ) {
        let Subject { kin, own, .. } = self.of;
        self.flag(kin, Sort::Modifier, name, 0);
        self.flag(own, Sort::Turns, name, turns.min(6));
        if amount != 0.0 {
            self.put(kin, Sort::Amount, name, 0, tamed(amount));
            self.grade(own, Sort::AmountLevel, name, amount.abs().sqrt() * 2.0);
        }
        if let Some(uses) = uses {
            self.flag(kin, Sort::Uses, name, uses.min(6));
        }
        if let Some(role) = role {
            let favour = if role == Role::Buff { 1.0 } else { -1.0 };
            self.tally(Aspect::Favour, Some(Aspect::EnemyFavour), favour);
        }
    }

    /// Notes how far a unit has to go. Usually one that gets there is enough, so the nearest counts most.
    fn bound(&mut self, cost: u32) {
        let (cost, nearest) =
            (cost as f32, &mut self.nearest_to_goal[usize::from(self.of.is_enemy)]);
        *nearest = Some(nearest.map_or(cost, |it| it.min(cost)));
        self.grade(self.of.own, Sort::Bound, 0, cost.sqrt());
        self.tally(Aspect::WayToGo, None, cost * 0.1);
    }

    fn card(&mut self, name: u32, side: Side, is_at_hand: bool, is_lasting: bool) {
        self.of.is_enemy = side != self.lens.side;
        self.of.kin = 1 + u32::from(self.of.is_enemy);
        let kin = self.of.kin;
        if is_at_hand {
            self.put(kin, Sort::Hand, name, 0, 0.5);
            self.tally(Aspect::Hand, None, 1.0);
        }
        if !is_lasting || self.lens.detail.reads_the_deck {
            self.put(kin, Sort::Deck, name, is_lasting.into(), 0.5);
        }
    }

    fn battle(&mut self, name: u32, round: u32) {
        self.out.gist[Aspect::InBattle] = 1.0;
        self.flag(WHOLE, Sort::Encounter, name, 0);
        self.put(WHOLE, Sort::Encounter, name, 1, self.out.gist[Aspect::EnemyHealth]);
        self.grade(WHOLE, Sort::Round, 0, (round.min(64) as f32).sqrt());
        // An enemy may do something every few rounds.
        for period in 2..=4 {
            self.put(WHOLE, Sort::Beat, period << 8, round % period, 0.5);
        }
    }
}

/// The sorts of feature.
#[derive(Clone, Copy)]
pub(super) enum Sort {
    Presence,
    Pool,
    PoolLevel,
    Modifier,
    Turns,
    Amount,
    AmountLevel,
    Uses,
    Stat,
    Growth,
    Item,
    Worn,
    Cooling,
    Used,
    UsedUp,
    NextEntry,
    Turn,
    Debt,
    Plans,
    Threat,
    Distance,
    Place,
    Ground,
    Encounter,
    Round,
    Beat,
    Progress,
    Exit,
    Pending,
    Command,
    Tile,
    Bound,
    Hand,
    Deck,
    OnCard,
    Offer,
}
