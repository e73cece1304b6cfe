//! A position as a stream of small facts, far cheaper than a view.

use super::fork::Fork;
use crate::base::{Cell, Fixed, Side};
use crate::def::{
    BOTTOMLESS, CreatureId, EncounterId, HappeningId, ItemId, Kind, Lasts, ModifierId, PoolId,
    Quantity, Role, SkillId, StatId, TileId,
};
use crate::query::World;
use crate::state::{CardId, CardPlace, Holder, Unit, UnitRef};

/// One thing that a player can see.
#[derive(Clone, Copy, Debug)]
pub enum Sign {
    /// A unit, which the signs that follow are about. One that is down has only its life.
    Unit {
        /// The right, if its faction fights the left.
        side: Side,
        creature: CreatureId,
        is_standing: bool,
        is_object: bool,
        is_summon: bool,
    },
    /// The signs that follow are about the party and the game as a whole.
    Party,
    /// It is counted from its minimum.
    Pool {
        pool: PoolId,
        role: PoolRole,
        value: Fixed,
        max: Option<Fixed>,
    },
    /// A passive has no role.
    Modifier {
        modifier: ModifierId,
        role: Option<Role>,
        amount: Fixed,
        turns: u32,
        uses: Option<u32>,
    },
    /// A stat that is not what its base is.
    Stat {
        stat: StatId,
        base: Fixed,
        value: Fixed,
    },
    Growth {
        stat: StatId,
        by: Fixed,
    },
    Item {
        item: ItemId,
        count: u32,
        is_equipped: bool,
    },
    CoolingDown {
        skill: SkillId,
        rounds: u32,
    },
    UsedThisBattle {
        skill: SkillId,
        times: u32,
        limit: u32,
    },
    UsedUpThisTurn {
        skill: SkillId,
    },
    /// Where a list that cycles goes on from.
    NextEntry(u32),
    Acting {
        has_moved: bool,
    },
    HasActed,
    InReserve,
    LastUsed(SkillId),
    LosesItsTurn,
    Debt(Fixed),
    Plans {
        skill: SkillId,
        is_aimed: bool,
    },
    /// An enemy's intent would reach it.
    Threatened {
        skill: SkillId,
    },
    Place {
        cell: Cell,
        nearest_enemy: u32,
    },
    Underfoot {
        modifier: ModifierId,
    },
    Tile(TileId),
    /// It has an objective, and this is roughly what it would cost to get there.
    Bound {
        cost: u32,
    },
    Battle {
        encounter: EncounterId,
        round: u32,
    },
    Ground {
        modifier: ModifierId,
        cell: Cell,
    },
    Road {
        progress: Fixed,
        goal: Fixed,
        is_exit_offered: bool,
        is_at_exit: bool,
    },
    Pending {
        happening: HappeningId,
    },
    /// A card of a unit or the party.
    Card {
        skill: SkillId,
        side: Side,
        /// It is in a hand, and not `unplayable`.
        is_at_hand: bool,
        is_lasting: bool,
    },
    /// A modifier of that card, other than a passive.
    OnCard {
        modifier: ModifierId,
        is_lasting: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PoolRole {
    Vital,
    /// It starts afresh in each battle.
    Passing,
    Lasting,
}

impl Fork {
    /// Calls `note` with the signs of each unit, and then with the rest.
    #[inline]
    pub fn signs(&self, mut note: impl FnMut(Sign)) {
        let world = self.world();
        for (id, unit) in world.state.all_units() {
            let (creature, is_object, is_summon) =
                (unit.creature, unit.is_object(), unit.is_summon());
            let is_standing = unit.is_standing();
            let side = if unit.is_foe() { Side::Right } else { Side::Left };
            note(Sign::Unit { side, creature, is_standing, is_object, is_summon });
            if !is_standing {
                note(world.pool_sign(id.into(), world.rules.battle.vital));
                continue;
            }
            world.sheet_signs(id.into(), &mut note);
            world.stat_signs(id, &mut note);
            if world.state.battle.is_some() {
                world.turn_signs(id, unit, &mut note);
                world.danger_signs(id, unit, &mut note);
            }
        }
        note(Sign::Party);
        world.sheet_signs(Holder::Party, &mut note);
        world.game_signs(&mut note);
        if world.state.deck.is_any_held() {
            world.card_signs(&mut note);
        }
    }
}

impl World<'_> {
    #[inline(always)]
    fn pool_sign(&self, holder: Holder, pool: PoolId) -> Sign {
        let role = match holder.kind() {
            Kind::Unit if pool == self.rules.battle.vital => PoolRole::Vital,
            kind if self.rules.sheets[kind].pools[pool].battle_only => PoolRole::Passing,
            _ => PoolRole::Lasting,
        };
        let max = Some(self.read(holder, Quantity::PoolMax(pool))).filter(|&it| it != BOTTOMLESS);
        let min = self.rules.sheets[holder.kind()].pools[pool].min;
        Sign::Pool {
            pool,
            role,
            value: self.pool(holder, pool).saturating_minus(min),
            max: max.map(|it| it.saturating_minus(min)),
        }
    }

    #[inline(always)]
    fn sheet_signs(&self, holder: Holder, note: &mut impl FnMut(Sign)) {
        for &pool in &self.rules.live_pools[holder.kind() as usize] {
            note(self.pool_sign(holder, pool));
        }
        for it in self.state.modifiers.on(holder) {
            // Such a passive says no more than its creature does.
            if !it.passive || it.uses.is_some() || it.amount.is_true() {
                let (role, turns) =
                    ((!it.passive).then_some(it.role), it.lasts.turns().unwrap_or(0));
                note(Sign::Modifier {
                    modifier: it.modifier,
                    role,
                    amount: it.amount,
                    turns,
                    uses: it.uses,
                });
            }
        }
        for it in self.state.belongings.of(holder) {
            note(Sign::Item { item: it.item, count: it.count, is_equipped: it.equipped });
        }
    }

    #[inline(always)]
    fn stat_signs(&self, id: UnitRef, note: &mut impl FnMut(Sign)) {
        for it in self.state.belongings.bases().iter().filter(|it| it.unit == id) {
            note(Sign::Growth { stat: it.stat, by: it.value });
        }
        let changes_stats =
            |modifier: ModifierId| !self.rules.modifiers[modifier].changes.is_empty();
        if !self.modifiers_over(id.into()).any(|it| changes_stats(it.modifier)) {
            return;
        }
        let count = self.rules.sheets[Kind::Unit].stats.len();
        let (values, bases) =
            self.state.sheets.figures(self.state[id].sheet, 2 * count).split_at(count);
        for (index, (&value, &base)) in values.iter().zip(bases).enumerate() {
            if value != base {
                note(Sign::Stat { stat: StatId::new(index), base, value });
            }
        }
    }

    #[inline(always)]
    fn turn_signs(&self, id: UnitRef, unit: &Unit, note: &mut impl FnMut(Sign)) {
        let Some(battle) = self.state.battle else { return };
        for usage in self.state.usage.all().iter().filter(|it| it.unit == Some(id)) {
            let (skill, limits) = (usage.skill, &self.rules.skills[usage.skill]);
            if usage.ready_in_round > battle.round {
                note(Sign::CoolingDown { skill, rounds: usage.ready_in_round - battle.round });
            }
            if let Some(limit) = limits.per_battle {
                note(Sign::UsedThisBattle { skill, times: usage.this_battle, limit });
            }
            if limits.per_turn.is_some_and(|limit| usage.this_turn >= limit) {
                note(Sign::UsedUpThisTurn { skill });
            }
        }
        if self.rules.creatures[unit.creature].cycles {
            note(Sign::NextEntry(unit.next_entry));
        }
        if let Some(skill) = unit.last_skill {
            note(Sign::LastUsed(skill));
        }
        match battle.actor {
            _ if unit.is_in_reserve() => note(Sign::InReserve),
            Some(actor) if actor == id => note(Sign::Acting { has_moved: unit.moved }),
            Some(_) if self.state.units.has_acted(id) => note(Sign::HasActed),
            _ => {}
        }
        if unit.skips {
            note(Sign::LosesItsTurn);
        }
        if unit.debt.is_true() {
            note(Sign::Debt(unit.debt));
        }
    }

    #[inline(always)]
    fn danger_signs(&self, id: UnitRef, unit: &Unit, note: &mut impl FnMut(Sign)) {
        for intent in self.state.intents.all() {
            let is_reached = || match (intent.at, unit.body()) {
                (Some(Holder::Cell(_)), Some(body)) => self.would_reach(*intent, body),
                (at, _) => at == Some(id.into()),
            };
            if intent.unit == id {
                note(Sign::Plans { skill: intent.skill, is_aimed: intent.at.is_some() });
            } else if self
                .rules
                .factions
                .are_enemies(self.state[intent.unit].faction(), unit.faction())
                && is_reached()
            {
                note(Sign::Threatened { skill: intent.skill });
            }
        }
        let (grid, Some(body)) = (self.state.ground.grid(), unit.body()) else { return };
        let enemies =
            self.state.units.each(self.enemies_of(unit.faction()) & self.state.units.fighters());
        let distances = enemies.filter_map(|(_, enemy)| Some(grid.gap(enemy.body()?, body)));
        note(Sign::Place { cell: body.cell, nearest_enemy: distances.min().unwrap_or(0) });
        if self.state.ground.encounter().is_some() {
            self.tile_id(body.cell).into_iter().for_each(|tile| note(Sign::Tile(tile)));
            self.cost_to_objective(id, body.cell)
                .into_iter()
                .for_each(|cost| note(Sign::Bound { cost }));
        }
        for (_, it) in self.state.modifiers.on_cells().filter(|&(at, _)| grid.covers(body, at)) {
            note(Sign::Underfoot { modifier: it.modifier });
        }
    }

    #[inline(never)]
    fn card_signs(&self, note: &mut impl FnMut(Sign)) {
        let deck = &self.state.deck;
        for card in deck.held() {
            let is_at_hand = match deck.place(card) {
                CardPlace::Held(_, pile) => {
                    self.rules.piles[pile].is_playable
                        && !self.rules.skills[deck[card].skill()].imprint.is_unplayable
                }
                CardPlace::Shown(_) => continue,
                _ => false,
            };
            let side =
                self.owner_of(card).unit().map_or(Side::Left, |it| self.state[it].id().side());
            note(Sign::Card {
                skill: deck[card].skill(),
                side,
                is_at_hand,
                is_lasting: deck[card].home.is_some(),
            });
            for it in self.state.modifiers.on(Holder::Card(card)).iter().filter(|it| !it.passive) {
                note(Sign::OnCard {
                    modifier: it.modifier,
                    is_lasting: it.lasts > Lasts::BattleEnd,
                });
            }
        }
    }

    #[inline(always)]
    fn game_signs(&self, note: &mut impl FnMut(Sign)) {
        if let Some(battle) = self.state.battle {
            note(Sign::Battle { encounter: battle.encounter, round: battle.round });
        }
        for (cell, it) in self.state.modifiers.on_cells() {
            note(Sign::Ground { modifier: it.modifier, cell });
        }
        if let Some(it) = self.state.adventure {
            note(Sign::Road {
                progress: it.progress,
                goal: self.rules.dungeons[it.dungeon].goal,
                is_exit_offered: it.exit_offered,
                is_at_exit: it.card == CardId::EXIT,
            });
        }
        if let Some((happening, _)) = self.pending_happening() {
            note(Sign::Pending { happening });
        }
    }
}
