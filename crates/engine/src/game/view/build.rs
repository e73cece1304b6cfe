//! Reading a view off the state.

use super::decision::WaitsFor;
use super::parts::{
    BattleView, CellView, FactionView, IntentView, ItemView, ModifierView, PoolView, SaleView,
    SheetView, UnitView, View,
};
use super::skill::{Charge, charge_kind};
use crate::def::{Currency, FactionId, ItemId, Kind, Quantity, TurnOrder};
use crate::query::{Figure, World};
use crate::state::{Battle, Command, Decision, Holder, Holding, Instance, Squad, Unit, UnitRef};

impl World<'_> {
    pub(crate) fn view(&self) -> View {
        let (settings, all) = (&self.rules.battle, &self.rules.factions);
        let factions = all.iter().map(|(id, it)| FactionView {
            id: all.key(id),
            stance: all.stance(id, FactionId::LEFT),
            color: it.color.clone(),
        });
        View {
            outcome: self.state.outcome,
            field: self.board().and_then(|board| board.field()),
            map: self.map().map(|map| self.map_view(map)),
            factions: factions.collect(),
            vital: self.rules.sheets[Kind::Unit].pools.key(settings.vital),
            units: self.state.all_units().map(|(id, unit)| self.unit_view(id, unit)).collect(),
            party: self.sheet_view(Holder::Party),
            battle: self.state.battle.map(|battle| self.battle_view(battle)),
            aiming: self.aiming_view(),
            adventure: self.state.adventure.map(|adventure| self.adventure_view(adventure)),
            campaign: self.state.guild.venture.map(|venture| self.campaign_view(venture)),
            sales: self.items_to_sell().into_iter().filter_map(|it| self.sale_view(it)).collect(),
            piles: self.pile_views(),
            in_play: self.cards_in_play(),
            choice: self.choice_view(),
        }
    }

    fn unit_view(&self, found: UnitRef, unit: &Unit) -> UnitView {
        let (id, holder) = (unit.id(), Holder::Unit(found));
        let meters = self.state.meters.all().iter().filter(|meter| meter.unit == Some(found));
        let skills = self
            .distinct_skills(found)
            .into_iter()
            .map(|skill| self.skill_view(holder, skill, |at| Command::Use { unit: id, skill, at }));
        let intent = self.state.intents.of(found).map(|it| IntentView {
            skill: self.rules.skills.key(it.skill),
            at: it.at.and_then(|it| self.aim_at(it)),
            cells: self.threatened(it),
        });
        let identity = self.state.identities.of(id);
        UnitView {
            id,
            own_id: identity.id,
            name: identity.name,
            creature: self.rules.creatures.key(unit.creature),
            faction: self.rules.factions.key(unit.faction()),
            standing: unit.is_standing(),
            object: unit.is_object(),
            summoned: unit.is_summon(),
            reserve: unit.is_in_reserve(),
            cell: unit.cell,
            size: unit.size(),
            cells: self.footprint(unit),
            skips: unit.skips,
            debt: unit.debt,
            sheet: self.sheet_view(holder),
            meters: meters
                .map(|it| Figure { id: self.rules.chances.key(it.chance), value: it.level })
                .collect(),
            skills: skills.collect(),
            movement: self.movement_view(found),
            intent,
            orders: self.order_views(found),
        }
    }

    pub(crate) fn sheet_view(&self, holder: Holder) -> SheetView {
        let sheet = &self.rules.sheets[holder.kind()];
        let pools =
            sheet.pools.iter().filter(|(_, pool)| !pool.is_hidden).map(|(id, pool)| PoolView {
                id: sheet.pools.key(id),
                value: self.pool(holder, id),
                min: pool.min,
                max: pool.max.as_ref().map(|_| self.read(holder, Quantity::PoolMax(id))),
                battle_only: pool.battle_only,
            });
        SheetView {
            stats: sheet.stats.iter().map(|(stat, _)| self.stat_view(holder, stat)).collect(),
            pools: pools.collect(),
            modifiers: self.modifier_views(holder),
            items: self
                .state
                .belongings
                .of(holder)
                .map(|holding| self.item_view(holding))
                .collect(),
        }
    }

    fn item_view(&self, &Holding { item, count, equipped, .. }: &Holding) -> ItemView {
        let (rules, definition) = (self.rules, &self.rules.items[item]);
        let price = definition
            .price
            .iter()
            .map(|&(pool, value)| Figure { id: rules.sheets[pool.of].pools.key(pool.pool), value });
        let slot = definition.slot.map(|slot| rules.slots.key(slot));
        ItemView { item: rules.items.key(item), count, slot, equipped, price: price.collect() }
    }

    fn sale_view(&self, item: ItemId) -> Option<SaleView> {
        self.check(&Command::Sell { item }).ok()?;
        let pays = self.proceeds(item).ok()?.into_iter().map(|(purse, pool, value)| {
            let currency = Currency::Pool(pool);
            let (id, held) = (self.rules.currency_key(currency), self.pool(purse, pool.pool));
            Charge { kind: charge_kind(currency), id, value, held }
        });
        let count = self.sellers(item).map(|it| self.state.belongings.loose(it, item)).sum();
        Some(SaleView { item: self.rules.items.key(item), count, pays: pays.collect() })
    }

    pub(super) fn modifier_views(&self, holder: Holder) -> Vec<ModifierView> {
        let shown = self.state.modifiers.on(holder).iter().filter(|_| !self.is_face_down(holder));
        shown.map(|instance| self.modifier_view(instance)).collect()
    }

    fn modifier_view(&self, instance: &Instance) -> ModifierView {
        let Instance { role, lasts, uses, passive, in_force, .. } = *instance;
        let (modifier, amount) =
            (self.rules.modifiers.key(instance.modifier), instance.shown_amount());
        ModifierView {
            modifier,
            role,
            source: self.id_of(instance.applied_by()),
            amount,
            lasts,
            uses,
            passive,
            in_force,
        }
    }

    fn battle_view(&self, Battle { encounter, round, faction, actor, .. }: Battle) -> BattleView {
        let cells = self.state.modifiers.on_cells().map(|(cell, instance)| {
            let layer = self.rules.modifiers[instance.modifier].bearer;
            CellView { cell, layer, modifier: self.modifier_view(instance) }
        });
        let (encounter, automatic) =
            (self.rules.encounters.key(encounter), self.state.decision == Decision::AutomaticTurn);
        let has_order = self.rules.battle.turn_order == TurnOrder::Initiative;
        let due = if has_order { self.state.units.everyone() } else { Squad::default() };
        let [order, next_order] = [due & !self.state.units.acted(), due]
            .map(|it| self.by_initiative(it).into_iter().flatten().collect());
        BattleView {
            encounter,
            round,
            waits_for: self.waits_for(),
            side: if automatic {
                self.rules.factions.side(faction)
            } else {
                self.state.decision.side()
            },
            faction: self.rules.factions.key(faction),
            actor: self.id_of(actor),
            declared: self.rules.battle.turn_order == TurnOrder::Declared,
            question: self.question_view(),
            vacancy: self
                .id_of(self.vacancy().filter(|_| self.waits_for() == WaitsFor::Replacement)),
            order,
            next_order,
            automatic,
            cells: cells.collect(),
        }
    }
}
