//! From a position to a snapshot.

use super::decision::SavedWay;
use super::format::{
    Figures, SavedAdventure, SavedBattle, SavedBearer, SavedCard, SavedIntent, SavedMeter,
    SavedModifier, SavedSheet, SavedUnit, SavedUsage, Snapshot,
};
use crate::base::Side;
use crate::def::{Kind, Quantity};
use crate::game::rules::Rules;
use crate::query::World;
use crate::state::{
    Adventure, CardId, CardPlace, Holder, Instance, Pause, Phase, Position, SheetAt, Unit, UnitRef,
};

impl Snapshot {
    pub(crate) fn new(rules: &Rules, Position { state, chance }: &Position) -> Self {
        if let Some(Pause { way, .. }) = state.pause.as_deref() {
            let mut from = Position::clone(&way.from);
            if let Some(side) = way.guesser {
                // A card whose stats have a fault is met, and reported, when this is opened.
                let _ = from.guess(rules, side, &mut chance.deck.clone());
            }
            return Self { question: Some(SavedWay::of(way, rules)), ..Self::new(rules, &from) };
        }
        let world = rules.world(state);
        let [left, right] =
            Side::BOTH.map(|side| state.roster(side).map(|unit| world.saved_unit(unit)).collect());
        let mut modifiers: Vec<_> =
            state.modifiers.all().iter().filter_map(|it| world.saved_modifier(it)).collect();
        renumber(&mut modifiers);
        let meters = state.meters.all().iter().map(|meter| SavedMeter {
            unit: world.id_of(meter.unit),
            chance: rules.chances.key(meter.chance),
            level: meter.level,
        });
        let intents = state.intents.all().iter().map(|intent| SavedIntent {
            unit: world.id(intent.unit),
            skill: rules.skills.key(intent.skill),
            at: intent.at.and_then(|it| world.aim_at(it)),
        });
        let usage = state.usage.all().iter().map(|usage| SavedUsage {
            unit: world.id_of(usage.unit),
            skill: rules.skills.key(usage.skill),
            this_turn: usage.this_turn,
            this_battle: usage.this_battle,
            ready_in_round: usage.ready_in_round,
        });
        let battle = state.battle.map(|battle| SavedBattle {
            encounter: rules.encounters.key(battle.encounter),
            round: battle.round,
            faction: rules.factions.key(battle.faction),
            actor: world.id_of(battle.actor),
            phase: Some(battle.phase).filter(|&it| it != Phase::Turn),
            verdict: battle.verdict,
        });
        Self {
            dice_stream: chance.dice.to_string(),
            deck_stream: chance.deck.to_string(),
            outcome: state.outcome,
            tally: state.tally,
            party_pools: world.saved_pools(Holder::Party),
            left,
            right,
            modifiers,
            belongings: world.saved_belongings(),
            intents: intents.collect(),
            commands_both: state.control.commands_both,
            meters: meters.collect(),
            usage: usage.collect(),
            battle,
            adventure: state.adventure.map(|adventure| world.saved_adventure(adventure)),
            records: world.saved_records(),
            campaign: world.saved_campaign(),
            orders: world.saved_orders(),
            ground: world.saved_ground(),
            piles: world.saved_piles(),
            question: None,
        }
    }
}

/// Only the order of ids matters, so equal games get equal ones whatever came and went before.
fn renumber(modifiers: &mut [SavedModifier]) {
    let mut moments: Vec<_> = modifiers.iter().flat_map(|it| [it.id, it.renewed]).collect();
    moments.sort_unstable();
    moments.dedup();
    let rank = |moment| moments.partition_point(|&earlier| earlier < moment) as u64;
    modifiers.iter_mut().for_each(|it| (it.id, it.renewed) = (rank(it.id), rank(it.renewed)));
    modifiers.sort_unstable_by_key(|it| it.id);
}

impl World<'_> {
    pub(crate) fn saved_pools(&self, holder: Holder) -> Figures {
        let pools = &self.rules.sheets[holder.kind()].pools;
        pools.iter().map(|(pool, _)| (pools.key(pool), self.pool(holder, pool))).collect()
    }

    fn saved_unit(&self, id: UnitRef) -> SavedUnit {
        let Unit { creature, cell, home, moved, skips, next_entry, debt, last_skill, .. } =
            self.state[id];
        let (reserve, last_skill) =
            (self.state[id].is_in_reserve(), last_skill.map(|it| self.rules.skills.key(it)));
        let (summoned, acted) = (self.state[id].is_summon(), self.state.units.has_acted(id));
        let (creature, pools) = (self.rules.creatures.key(creature), self.saved_pools(id.into()));
        let (it, factions) = (&self.state[id], &self.rules.factions);
        let is_guest = it.id().side() == Side::Left && !it.is_member() && !summoned;
        let joined = factions
            .key_unless_of(it.original_faction, it.id().side())
            .or(is_guest.then(|| factions.key(it.original_faction)));
        let faction = (it.faction() != it.original_faction).then(|| factions.key(it.faction()));
        let identity = self.state.identities.of(it.id());
        SavedUnit {
            own_id: identity.id,
            name: identity.name,
            joined,
            faction,
            creature,
            pools,
            cell,
            home,
            summoned,
            acted,
            moved,
            skips,
            next_entry,
            debt,
            reserve,
            last_skill,
        }
    }

    fn saved_modifier(&self, instance: &Instance) -> Option<SavedModifier> {
        let Instance { id, renewed, source, role, power, amount, lasts, uses, passive, .. } =
            *instance;
        let bearer = match instance.bearer {
            // A battle can be given up while its last use waits on a question.
            _ if uses == Some(0) => return None,
            Holder::Unit(unit) => SavedBearer::Unit(self.id(unit)),
            Holder::Cell(cell) => SavedBearer::Cell(cell),
            Holder::Party => SavedBearer::Party,
            Holder::Card(card) if card.is_held() => SavedBearer::HeldCard(card.number()),
            Holder::Card(card) => SavedBearer::Card(card.0),
            Holder::Nobody | Holder::Guild => return None,
        };
        let modifier = self.rules.modifiers.key(instance.modifier);
        let source_sheet = instance.source_sheet.map(|sheet| self.saved_sheet(sheet));
        Some(SavedModifier {
            modifier,
            id,
            renewed,
            bearer,
            source: self.id_of(source),
            source_sheet,
            role,
            power,
            amount,
            lasts,
            uses,
            passive,
            item: instance.item.map(|item| self.rules.items.key(item)),
            of_tile: instance.is_of_tile,
            has_bitten: Some(instance.has_bitten)
                .filter(|&it| self.state.battle.is_some() && it != self.is_due_a_bite(instance)),
        })
    }

    fn saved_sheet(&self, copy: SheetAt) -> SavedSheet {
        let (sheet, sheets) = (&self.rules.sheets[Kind::Unit], &self.state.sheets);
        let mut saved = SavedSheet::default();
        for slot in (0..sheet.width())
            .filter(|&slot| sheets.get(copy, slot) != sheets.get(sheets.common(Kind::Unit), slot))
        {
            let figures = match sheet.quantity(slot) {
                Quantity::Stat(_) => &mut saved.stats,
                Quantity::Base(_) => &mut saved.bases,
                Quantity::Pool(_) => &mut saved.pools,
                Quantity::PoolMax(_) => &mut saved.capacities,
            };
            figures.insert(sheet.meta(sheet.quantity(slot)).key.clone(), sheets.get(copy, slot));
        }
        saved
    }

    fn saved_adventure(&self, adventure: Adventure) -> SavedAdventure {
        let deck = &self.state.deck;
        let ids = |pile: &[CardId]| pile.iter().map(|card| card.0).collect();
        let cards = deck.ids().map(|it| deck[it]).map(|card| SavedCard {
            face: card.face,
            happening: self.rules.happenings.key(self.faces()[usize::from(card.face)].happening),
            spent: card.spent,
            hidden: card.hidden,
            marked: card.marked,
        });
        SavedAdventure {
            road: adventure.naming(self.rules.dungeons.key(adventure.dungeon)),
            cards: cards.collect(),
            deck: ids(deck.at(CardPlace::Deck)),
            offered: ids(deck.at(CardPlace::Offered)),
            discards: ids(deck.at(CardPlace::Discards)),
        }
    }
}
