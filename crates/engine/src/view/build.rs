//! Reading a view off the state.

use super::*;
use crate::adventure::{Adventure, CardId};
use crate::battle::{Battle, Unit};
use crate::def::{self, Kind};
use crate::formula::Frame;
use crate::gain::Holding;
use crate::holder::Holder;
use crate::modifier::Instance;
use crate::world::World;
use crate::{Aim, Command, SkillId};

impl World<'_> {
    pub(crate) fn view(&self) -> View {
        let settings = &self.rules.battle;
        View {
            outcome: self.state.outcome,
            field: settings.board.map(|board| board.field()),
            vital: self.rules.sheets[Kind::Unit].pools.key(settings.vital),
            units: self.state.all_units().map(|(id, unit)| self.unit_view(id, unit)).collect(),
            party: self.sheet_view(Holder::Party),
            battle: self.state.battle.map(|battle| self.battle_view(battle)),
            adventure: self.state.adventure.map(|adventure| self.adventure_view(adventure)),
            campaign: self.state.guild.venture.map(|venture| self.campaign_view(venture)),
        }
    }

    fn unit_view(&self, id: UnitId, unit: &Unit) -> UnitView {
        let meters = self.state.meters.iter().filter(|meter| meter.unit == Some(id));
        let skills = self.distinct_skills(id).map(|skill| {
            self.skill_view(id.into(), skill, |at| Command::Use { unit: id, skill, at })
        });
        let intent = self.state.intents.iter().find(|it| it.unit == id).map(|&it| IntentView {
            skill: self.rules.skills.key(it.skill),
            at: it.at,
            cells: self.threatened(it),
        });
        UnitView {
            id,
            creature: self.rules.creatures.key(unit.creature),
            standing: unit.is_standing(),
            object: unit.object,
            summoned: unit.summoned,
            cell: unit.cell,
            skips: unit.skips,
            debt: unit.debt,
            sheet: self.sheet_view(id.into()),
            meters: meters
                .map(|it| Figure { id: self.rules.chances.key(it.chance), value: it.level })
                .collect(),
            skills: skills.collect(),
            movement: self.movement_view(id),
            intent,
        }
    }

    pub(crate) fn sheet_view(&self, holder: Holder) -> SheetView {
        let sheet = &self.rules.sheets[holder.kind()];
        let pools = sheet.pools.iter().map(|(id, pool)| PoolView {
            id: sheet.pools.key(id),
            value: self.pool(holder, id),
            max: pool.max.as_ref().map(|_| self.read(holder, def::Figure::PoolMax(id))),
            battle_only: pool.battle_only,
        });
        SheetView {
            stats: sheet.stats.iter().map(|(stat, _)| self.stat_view(holder, stat)).collect(),
            pools: pools.collect(),
            modifiers: self.modifier_views(holder),
            items: self.state.gains.of(holder).map(|holding| self.item_view(holding)).collect(),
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

    fn stat_view(&self, holder: Holder, stat: def::StatId) -> Figure {
        Figure {
            id: self.rules.sheets[holder.kind()].stats.key(stat),
            value: self.stat(holder, stat),
        }
    }

    fn modifier_views(&self, holder: Holder) -> Vec<ModifierView> {
        let shown = self.state.modifiers.on(holder).iter().filter(|_| !self.is_face_down(holder));
        shown.map(|instance| self.modifier_view(instance)).collect()
    }

    fn modifier_view(&self, instance: &Instance) -> ModifierView {
        let Instance { role, source, lasts, uses, passive, in_force, .. } = *instance;
        let (modifier, amount) =
            (self.rules.modifiers.key(instance.modifier), instance.shown_amount());
        ModifierView { modifier, role, source, amount, lasts, uses, passive, in_force }
    }

    /// A skill is refused only if every way of aiming it is.
    pub(super) fn skill_view(
        &self,
        user: Holder,
        skill: SkillId,
        command: impl Fn(Option<Aim>) -> Command,
    ) -> SkillView {
        let cost = self.cost_view(&self.rules.skills[skill].cost, &self.skill_frame(user, skill));
        let mut verdict = self.check(&command(None));
        self.for_each_aim(user, skill, |at| {
            if verdict.is_err() {
                verdict = self.check(&command(at));
            }
        });
        let refusal = verdict.err().map(|stop| match stop.into() {
            Refusal::WrongTarget => Refusal::NoTarget,
            refusal => refusal,
        });
        SkillView { id: self.rules.skills.key(skill), cost, refusal }
    }

    fn movement_view(&self, unit: UnitId) -> Option<MovementView> {
        let movement =
            self.rules.battle.movement.as_ref().filter(|_| self.state.battle.is_some())?;
        let anywhere = self.destinations(unit).ok().and_then(|mut cells| cells.next());
        let to = anywhere.or(self.state[unit].cell)?;
        Some(MovementView {
            cost: self.cost_view(&movement.cost, &self.frame(unit)),
            refusal: self.check(&Command::Move { unit, to }).err().map(Refusal::from),
        })
    }

    fn cost_view(&self, cost: &def::Cost, frame: &Frame) -> Vec<Charge> {
        let charges = cost.iter().filter_map(|&(currency, ref price)| {
            let value = self.price(currency, price, frame).ok().filter(|price| price.is_true())?;
            let kind = match currency {
                def::Currency::Pool(pool) if pool.of == Kind::Party => ChargeKind::PartyPool,
                def::Currency::Pool(pool) if pool.of == Kind::Guild => ChargeKind::GuildPool,
                def::Currency::Pool(_) => ChargeKind::Pool,
                def::Currency::Item(_) => ChargeKind::Item,
            };
            let (id, held) = (self.currency_key(currency), self.held(currency, frame));
            Some(Charge { kind, id, value, held })
        });
        charges.collect()
    }

    fn battle_view(&self, Battle { encounter, round, side, actor, .. }: Battle) -> BattleView {
        let cells = self.state.modifiers.all().iter().filter_map(|instance| {
            let Holder::Cell(cell) = instance.bearer else { return None };
            let layer = self.rules.modifiers[instance.modifier].bearer;
            Some(CellView { cell, layer, modifier: self.modifier_view(instance) })
        });
        let (encounter, automatic) = (self.rules.encounters.key(encounter), !self.takes_orders());
        let has_order = self.rules.battle.turn_order == def::TurnOrder::Initiative;
        let [order, next_order] = [false, true].map(|is_next| {
            let due = self.by_initiative(move |unit| has_order && (is_next || !unit.acted));
            due.into_iter().flatten().collect()
        });
        BattleView {
            encounter,
            round,
            side,
            actor,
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
            offered: self.choices().map(|card| self.card_view(card)).collect(),
            deck: self.state.deck.pile.len(),
            discards: self.state.deck.discards.iter().map(|&card| self.card_face(card)).collect(),
            retreat_refusal: self.check(&Command::Retreat).err().map(Refusal::from),
        }
    }

    pub(crate) fn card_face(&self, card: CardId) -> CardFace {
        let (rules, holder, face) = (self.rules, Holder::Card(card), self.face(card));
        let face_up = Some(face).filter(|_| !self.is_face_down(holder));
        let is_shown = |&stat: &def::StatId| !self.is_secret(holder, def::Figure::Stat(stat));
        // The figures of a spent card would promise what is no longer there.
        let unspent = face_up.filter(|_| !self.is_spent(holder));
        let stats =
            unspent.into_iter().flat_map(|face| &rules.happenings[face.happening].shows).copied();
        CardFace {
            terrain: face.terrain.map(|terrain| rules.terrains.key(terrain)),
            happening: face_up.map(|face| rules.happenings.key(face.happening)),
            encounter: face_up
                .and_then(|face| face.battle)
                .map(|battle| rules.encounters.key(battle)),
            progress: Some(rules.adventure.progress)
                .filter(is_shown)
                .map(|stat| self.stat(holder, stat)),
            stats: stats.filter(is_shown).map(|stat| self.stat_view(holder, stat)).collect(),
            spent: self.is_spent(holder),
            exit: card == CardId::EXIT,
        }
    }

    fn card_view(&self, card: CardId) -> CardView {
        let (rules, holder) = (self.rules, Holder::Card(card));
        let possible = self.possible_faces(card).filter(|_| self.is_face_down(holder));
        let named = |face: &def::Face| {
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
