//! Reading a view off the state.

use super::decision::WaitsFor;
use super::parts::{
    AdventureView, BattleView, Candidate, CardView, CellView, Charge, ChargeKind, FactionView,
    IntentView, ItemView, ModifierView, MovementView, PoolView, SaleView, SheetView, SkillView,
    UnitView, View,
};
use crate::base::{Aim, Fixed, Flow, Halt, Refusal, Stop};
use crate::def::{Currency, Face, FactionId, ItemId, Kind, Quantity, SkillId, TurnOrder};
use crate::query::{Figure, Frame, Price, Prices, World};
use crate::state::{
    Adventure, Battle, CardId, CardPlace, Command, Decision, Holder, Holding, Instance, Squad,
    Unit, UnitRef,
};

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

    /// A skill is refused only if every way of aiming it is.
    pub(crate) fn skill_view(
        &self,
        user: Holder,
        skill: SkillId,
        command: impl Fn(Option<Aim>) -> Command,
    ) -> SkillView {
        let cost = self.cost_view(&self.rules.terms[skill].cost, &self.skill_frame(user, skill));
        let mut verdict = self.check(&command(None));
        // Only an option's user depends on its aim, so no aim mends what else is wrong with a skill.
        let is_hopeless = |stop: &Stop| {
            user != Holder::Nobody && !matches!(*stop.0, Halt::Refused(Refusal::TargetNeeded))
        };
        if verdict.as_ref().is_err_and(|it| !is_hopeless(it)) {
            self.for_each_aim(user, skill, |at| {
                if verdict.is_err() {
                    verdict = self.check(&command(at));
                }
            });
        }
        let refusal = verdict.err().map(|stop| match stop.into() {
            Refusal::WrongTarget => Refusal::NoTarget,
            refusal => refusal,
        });
        let used = self.state.usage.of(user.unit(), skill).map_or(0, |it| it.this_battle);
        let uses_left = self.rules.skills[skill].per_battle.map(|limit| limit.saturating_sub(used));
        SkillView { id: self.rules.skills.key(skill), cost, uses_left, refusal }
    }

    fn movement_view(&self, unit: UnitRef) -> Option<MovementView> {
        self.rules.battle.movement.as_ref().filter(|_| self.state.battle.is_some())?;
        let mut to = self.state[unit].cell?;
        // A fault in how it moves comes up again in the check.
        let _ = self.for_each_destination(unit, &mut |cell| to = cell);
        Some(MovementView {
            cost: self.cost_view(&self.rules.move_cost, &self.frame(unit)),
            refusal: self
                .check(&Command::Move { unit: self.id(unit), to })
                .err()
                .map(Refusal::from),
        })
    }

    fn cost_view(&self, cost: &Prices, frame: &Frame) -> Vec<Charge> {
        self.charges(cost, frame, |price| self.price(price, frame))
    }

    /// A card shows what it costs in battle wherever it is.
    pub(super) fn printed_cost(&self, cost: &Prices, frame: &Frame) -> Vec<Charge> {
        self.charges(cost, frame, |price| self.full_price(price, frame))
    }

    fn charges(
        &self,
        cost: &Prices,
        frame: &Frame,
        due: impl Fn(&Price) -> Flow<Fixed>,
    ) -> Vec<Charge> {
        let charges = cost.0.iter().filter_map(|price @ &Price { currency, .. }| {
            let value = due(price).ok().filter(|price| price.is_true())?;
            let (id, held) = (self.rules.currency_key(currency), self.held(price, frame));
            Some(Charge { kind: charge_kind(currency), id, value, held })
        });
        charges.collect()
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

    fn adventure_view(&self, adventure: Adventure) -> AdventureView {
        let option_view = |&option: &SkillId| {
            self.skill_view(Holder::Nobody, option, |at| Command::Choose { option, at })
        };
        AdventureView {
            dungeon: self.rules.dungeons.key(adventure.dungeon),
            makeup: self.makeup(adventure.dungeon),
            outcome: self.state.last_outcome(),
            turn: adventure.turn,
            progress: adventure.progress,
            goal: self.rules.dungeons[adventure.dungeon].goal,
            reward: adventure.reward,
            card: self.card_view(adventure.card),
            pending: adventure.pending,
            options: self.options().iter().map(option_view).collect(),
            passable: self.pending_happening().is_some_and(|(_, it)| it.is_passed_by()),
            way_out: self.way_out().map(|it| self.rules.skills.key(it)),
            offered: self.choices().map(|card| self.card_view(card)).collect(),
            deck: self.state.deck.at(CardPlace::Deck).len(),
            discards: self
                .state
                .deck
                .at(CardPlace::Discards)
                .iter()
                .map(|&card| self.card_face(card))
                .collect(),
            retreat_refusal: self.check(&Command::Retreat).err().map(Refusal::from),
        }
    }

    fn card_view(&self, card: CardId) -> CardView {
        let (rules, holder) = (self.rules, Holder::Card(card));
        let possible = self.possible_faces(card).filter(|_| self.is_face_down(holder));
        let named = |face: &Face| {
            (rules.happenings.key(face.happening), face.battle.map(|it| rules.encounters.key(it)))
        };
        let mut possible: Vec<_> = possible.map(named).collect();
        possible.sort_unstable();
        let candidates = possible.chunk_by(PartialEq::eq).map(|same| {
            let (happening, encounter) = same[0].clone();
            Candidate { happening, encounter, count: same.len() }
        });
        CardView {
            face: self.card_face(card),
            modifiers: self.modifier_views(holder),
            candidates: candidates.collect(),
        }
    }
}

fn charge_kind(currency: Currency) -> ChargeKind {
    match currency {
        Currency::Pool(pool) if pool.of == Kind::Party => ChargeKind::PartyPool,
        Currency::Pool(pool) if pool.of == Kind::Guild => ChargeKind::GuildPool,
        Currency::Pool(_) => ChargeKind::Pool,
        Currency::Item(_) => ChargeKind::Item,
    }
}
