//! From a snapshot, which anyone may have edited, to a position that is safe to play.

use std::collections::BTreeSet;

use super::belongings::restore_belongings;
use super::decision::{SavedOrders, restore_orders};
use super::format::{
    Figures, SavedAdventure, SavedBattle, SavedBearer, SavedCard, SavedIntent, SavedMeter,
    SavedModifier, SavedSheet, SavedUsage, Snapshot, SnapshotError,
};
use super::ground::restore_ground;
use super::guild::{restore_campaign, restore_record};
use super::piles::{SavedPiles, restore_piles};
use super::units::restore_side;
use crate::base::{Catalog, Id, Key, Refusal, Side, Stop, UnitId};
use crate::def::{Kind, MOST_CARDS, Quantity, TurnOrder};
use crate::game::rules::Rules;
use crate::play::{Headroom, Resolver, lay_out_sheets, modifier};
use crate::state::{
    Battle, Card, CardId, CardPlace, Holder, Instance, Intent, MOST_MODIFIERS, MOST_ROUNDS, Meter,
    Phase, Position, SheetAt, State, UnitRef, Usage,
};

pub(super) type Restored<T = ()> = Result<T, SnapshotError>;

pub(super) fn ensure(holds: bool, otherwise: &str) -> Restored {
    if holds { Ok(()) } else { Err(SnapshotError::Impossible(otherwise.to_owned())) }
}

pub(super) fn impossible(stop: Stop) -> SnapshotError {
    SnapshotError::Impossible(Refusal::from(stop).to_string())
}

pub(super) fn find<T>(catalog: &Catalog<T>, key: &Key) -> Restored<Id<T>> {
    catalog.find(key).ok_or_else(|| SnapshotError::UnknownIds(vec![key.to_string()]))
}

impl Snapshot {
    pub(crate) fn restore(&self, rules: &Rules) -> Restored<Position> {
        self.check_ids(rules)?;
        let mut position = Position::default();
        let stream = |text: &str| {
            text.parse().map_err(|error| SnapshotError::Impossible(format!("{error}")))
        };
        (position.chance.dice, position.chance.deck) =
            (stream(&self.dice_stream)?, stream(&self.deck_stream)?);
        (position.state.outcome, position.state.tally) = (self.outcome, self.tally);
        restore(&mut position.resolver(rules, None), self)?;
        self.question.iter().try_for_each(|way| way.retrace(&mut position, rules))?;
        Ok(position)
    }

    /// Reports at once every id that the pack lacks.
    fn check_ids(&self, rules: &Rules) -> Restored {
        fn absent<'a, T>(
            kind: &str,
            catalog: &Catalog<T>,
            keys: impl IntoIterator<Item = &'a Key>,
        ) -> BTreeSet<String> {
            keys.into_iter()
                .filter(|key| catalog.find(key).is_none())
                .map(|key| format!("{kind}.{key}"))
                .collect()
        }
        let units = || self.left.iter().chain(&self.right);
        let guild = || self.campaign.iter();
        let missing = [
            absent("campaign", &rules.campaigns, guild().map(|it| &it.campaign)),
            absent(
                "guild_pool",
                &rules.sheets[Kind::Guild].pools,
                guild().flat_map(|it| it.pools.keys()),
            ),
            absent("creature", &rules.creatures, guild().flat_map(|it| &it.recruits)),
            absent("campaign", &rules.skills, guild().flat_map(|it| &it.taken).map(|it| &it.0)),
            absent("dungeon", &rules.dungeons, self.records.iter().map(|it| &it.dungeon)),
            absent("creature", &rules.creatures, units().map(|it| &it.creature)),
            absent("pool", &rules.sheets[Kind::Unit].pools, units().flat_map(|it| it.pools.keys())),
            absent("party_pool", &rules.sheets[Kind::Party].pools, self.party_pools.keys()),
            absent("modifier", &rules.modifiers, self.modifiers.iter().map(|it| &it.modifier)),
            absent("skill", &rules.skills, self.usage.iter().map(|it| &it.skill)),
            absent("skill", &rules.skills, self.intents.iter().map(|it| &it.skill)),
            absent("skill", &rules.skills, self.belongings.taught.iter().map(|it| &it.1)),
            absent("skill", &rules.skills, self.orders.iter().flat_map(SavedOrders::skills)),
            absent("skill", &rules.skills, self.piles.iter().flat_map(SavedPiles::skills)),
            absent("pile", &rules.piles, self.piles.iter().flat_map(SavedPiles::piles)),
            absent("item", &rules.items, self.belongings.items.iter().map(|it| &it.item)),
            absent(
                "stat",
                &rules.sheets[Kind::Unit].stats,
                self.belongings.bases.iter().map(|it| &it.stat),
            ),
            absent(
                "faction",
                &rules.factions,
                units().flat_map(|it| it.joined.iter().chain(&it.faction)),
            ),
            absent(
                "tile",
                &rules.tiles,
                self.ground.iter().flat_map(|it| &it.tiles).map(|it| &it.1),
            ),
            absent("encounter", &rules.encounters, self.ground.iter().flat_map(|it| &it.encounter)),
            absent("chance", &rules.chances, self.meters.iter().map(|it| &it.chance)),
            absent("encounter", &rules.encounters, self.battle.iter().map(|it| &it.encounter)),
            absent("dungeon", &rules.dungeons, self.adventure.iter().map(|it| &it.road.dungeon)),
        ];
        let missing = Vec::from_iter(missing.into_iter().flatten().collect::<BTreeSet<_>>());
        if missing.is_empty() { Ok(()) } else { Err(SnapshotError::UnknownIds(missing)) }
    }
}

fn restore(play: &mut Resolver, saved: &Snapshot) -> Restored {
    lay_out_sheets(play).map_err(impossible)?;
    if let Some(adventure) = &saved.adventure {
        restore_adventure(play, adventure)?;
    }
    saved.ground.iter().try_for_each(|ground| restore_ground(play, ground))?;
    restore_side(play, Side::Left, &saved.left)?;
    restore_side(play, Side::Right, &saved.right)?;
    restore_belongings(play, &saved.belongings)?;
    saved.piles.iter().try_for_each(|piles| restore_piles(play, piles))?;
    play.state.control.commands_both = saved.commands_both;
    ensure(
        saved.modifiers.is_sorted_by(|older, newer| older.id < newer.id),
        "modifiers are out of order",
    )?;
    saved.modifiers.iter().try_for_each(|modifier| restore_modifier(play, modifier))?;
    restore_counters(play, saved)?;
    saved.intents.iter().try_for_each(|intent| restore_intent(play, intent))?;
    if let Some(battle) = &saved.battle {
        restore_battle(play, battle)?;
        restore_bites(play, &saved.modifiers);
    }

    // Pools go in last, so that no maximum cuts them before its bonuses are back.
    restore_sheet(play, Holder::Party, &saved.party_pools)?;
    for (unit, saved) in play.state.full_roster().zip(saved.left.iter().chain(&saved.right)) {
        restore_sheet(play, unit.into(), &saved.pools)?;
    }
    for card in Vec::from_iter(play.state.deck.ids().chain(play.state.deck.held())) {
        restore_sheet(play, Holder::Card(card), &Figures::new())?;
    }
    saved.records.iter().try_for_each(|record| restore_record(play, record))?;
    saved.campaign.iter().try_for_each(|campaign| restore_campaign(play, campaign))?;
    let decision = play.seen().decision_at_rest();
    play.state.decision = decision.unwrap_or_default();
    let goes_on =
        saved.question.as_ref().is_some_and(|it| it.command.is_none()) && play.seen().can_go_on();
    ensure(decision.is_some() || goes_on, "it is not a point at which a game can stop")?;
    saved.orders.iter().try_for_each(|orders| restore_orders(play, orders))
}

pub(super) fn restore_sheet(play: &mut Resolver, holder: Holder, pools: &Figures) -> Restored {
    let (sheet, at) = (&play.rules.sheets[holder.kind()], play.state.subject(holder).sheet);
    for (key, &value) in pools {
        let pool = find(&sheet.pools, key)?;
        ensure(
            value >= sheet.pools[pool].min && value.is_whole(),
            "a pool is too low or not whole",
        )?;
        play.state.sheets.set(at, sheet.slot(Quantity::Pool(pool)), value);
    }
    modifier::settle_whole(play, holder, Headroom::LeftEmpty).map_err(impossible)
}

pub(super) fn saved_unit(play: &Resolver, unit: UnitId) -> Restored<UnitRef> {
    let absent = || SnapshotError::Impossible("it refers to a unit that is not there".into());
    play.state.units.find(unit).ok_or_else(absent)
}

pub(super) fn saved_unit_or_none(
    play: &Resolver,
    unit: Option<UnitId>,
) -> Restored<Option<UnitRef>> {
    unit.map(|it| saved_unit(play, it)).transpose()
}

fn restore_modifier(play: &mut Resolver, saved: &SavedModifier) -> Restored {
    let SavedModifier { id, renewed, source, role, power, amount, lasts, uses, passive, .. } =
        *saved;
    let (rules, modifier) = (play.rules, find(&play.rules.modifiers, &saved.modifier)?);
    let (bearer, exists) = match saved.bearer {
        SavedBearer::Unit(unit) => {
            let found = play.state.units.find(unit);
            (found.into(), found.is_some())
        }
        SavedBearer::Cell(cell) => (Holder::Cell(cell), play.seen().tile(cell).is_some()),
        SavedBearer::Party => (Holder::Party, true),
        SavedBearer::HeldCard(card) => {
            (Holder::Card(CardId::held(card)), play.state.deck.find(card).is_some())
        }
        SavedBearer::Card(card) => {
            (Holder::Card(CardId(card)), usize::from(card) < play.state.deck.ids().len())
        }
    };
    ensure(
        exists && bearer.kind() == rules.modifiers[modifier].bearer.kind(),
        "a modifier has no proper bearer",
    )?;
    // A cell has one floor and one air.
    let most = if bearer.kind() == Kind::Cell { 2 } else { MOST_MODIFIERS };
    ensure(play.state.modifiers.on(bearer).len() < most, "a bearer has too many modifiers")?;
    ensure(lasts.turns() != Some(0) && uses != Some(0), "a modifier has already run out")?;
    ensure(id <= renewed && renewed < u32::MAX.into(), "modifiers are out of order")?;
    let source = saved_unit_or_none(play, source)?;
    let source_sheet = saved.source_sheet.as_ref().map(|sheet| restore_source_sheet(play, sheet));
    let instance = Instance {
        id,
        renewed,
        modifier,
        bearer,
        source,
        source_sheet,
        role,
        power,
        amount,
        lasts,
        uses,
        passive,
        item: saved.item.as_ref().map(|item| find(&rules.items, item)).transpose()?,
        is_of_tile: saved.of_tile,
        in_force: true,
        has_bitten: false,
    };
    play.state.modifiers.insert(instance, play.plans.modifiers[modifier].interest);
    Ok(())
}

fn restore_bites(play: &mut Resolver, saved: &[SavedModifier]) {
    for instance in play.state.modifiers.all().to_vec() {
        let given = saved.iter().find(|it| it.id == instance.id).and_then(|it| it.has_bitten);
        let has_bitten = given.unwrap_or_else(|| play.seen().is_due_a_bite(&instance));
        play.state.modifiers.replace(Instance { has_bitten, ..instance });
    }
}

/// A figure that the pack has dropped is one that nothing can read, so it is let go.
fn restore_source_sheet(play: &mut Resolver, saved: &SavedSheet) -> SheetAt {
    let (sheet, sheets) = (&play.rules.sheets[Kind::Unit], &mut play.state.sheets);
    let copy = sheets.copy_of_unit(sheets.common(Kind::Unit), sheet.width());
    for slot in 0..sheet.width() {
        let figures = match sheet.quantity(slot) {
            Quantity::Stat(_) => &saved.stats,
            Quantity::Base(_) => &saved.bases,
            Quantity::Pool(_) => &saved.pools,
            Quantity::PoolMax(_) => &saved.capacities,
        };
        if let Some(&value) = figures.get(&sheet.meta(sheet.quantity(slot)).key) {
            sheets.set(copy, slot, value);
        }
    }
    copy
}

fn restore_counters(play: &mut Resolver, saved: &Snapshot) -> Restored {
    for &SavedMeter { unit, ref chance, level } in &saved.meters {
        let (unit, chance) = (saved_unit_or_none(play, unit)?, find(&play.rules.chances, chance)?);
        ensure(
            play.state.meters.restore(Meter { unit, chance, level }),
            "a meter is out of range",
        )?;
    }
    for &SavedUsage { unit, ref skill, this_turn, this_battle, ready_in_round } in &saved.usage {
        let (unit, skill) = (saved_unit_or_none(play, unit)?, find(&play.rules.skills, skill)?);
        play.state.usage.set(Usage { unit, skill, this_turn, this_battle, ready_in_round });
    }
    Ok(())
}

fn restore_intent(
    play: &mut Resolver,
    &SavedIntent { unit, ref skill, at }: &SavedIntent,
) -> Restored {
    let (unit, at) = (saved_unit(play, unit)?, at.map(|it| play.seen().aimed(it)));
    let is_aimed_well = match at {
        None | Some(Holder::Unit(_)) => true,
        Some(Holder::Cell(cell)) => play.seen().tile(cell).is_some(),
        Some(_) => false,
    };
    ensure(
        is_aimed_well && play.state.intents.of(unit).is_none(),
        "an intent has no proper unit or aim",
    )?;
    play.state.intents.set(Intent { unit, skill: find(&play.rules.skills, skill)?, at });
    Ok(())
}

fn restore_battle(
    play: &mut Resolver,
    &SavedBattle { ref encounter, round, ref faction, actor, phase, verdict }: &SavedBattle,
) -> Restored {
    let faction = find(&play.rules.factions, faction)?;
    let actor = saved_unit_or_none(play, actor)?;
    let (phase, order) = (phase.unwrap_or_default(), play.rules.battle.turn_order);
    let fits = match phase {
        Phase::Turn => {
            order != TurnOrder::Declared && actor.is_none() == (order == TurnOrder::Sides)
        }
        Phase::Orders | Phase::Resolution => order == TurnOrder::Declared,
        Phase::Opening | Phase::Interval | Phase::Deployment => actor.is_none(),
    };
    ensure(
        fits && actor.is_none_or(|it| play.state[it].faction() == faction),
        "the turn does not fit the turn order",
    )?;
    ensure(
        round <= MOST_ROUNDS && (round == 0) == matches!(phase, Phase::Opening | Phase::Deployment),
        "the round is out of range",
    )?;
    let encounter = find(&play.rules.encounters, encounter)?;
    let opening = Battle::new(encounter, &play.rules.encounters[encounter], &play.state.toll);
    play.state.battle = Some(Battle { round, phase, faction, actor, verdict, ..opening });
    Ok(())
}

fn restore_adventure(play: &mut Resolver, saved: &SavedAdventure) -> Restored {
    let (rules, card) = (play.rules, saved.road.card);
    let dungeon = find(&rules.dungeons, &saved.road.dungeon)?;
    ensure(
        (2..=MOST_CARDS + 2).contains(&saved.cards.len()),
        "the deck has too few or too many cards",
    )?;
    for &SavedCard { face, ref happening, spent, hidden, marked } in &saved.cards {
        let printed = rules.dungeons[dungeon].faces.get(usize::from(face));
        let matches =
            printed.is_some_and(|it| rules.happenings.meta(it.happening).key == *happening);
        ensure(matches, "its cards are not those of the dungeon in this pack")?;
        let State { deck, sheets, .. } = play.state;
        deck.add(
            Card { face, spent, hidden, marked, ..Card::default() },
            sheets,
            rules.sheets[Kind::Card].width(),
        );
    }
    ensure(usize::from(card.0) < saved.cards.len(), "the card being played is not there")?;
    for (place, pile) in [
        (CardPlace::Deck, &saved.deck),
        (CardPlace::Offered, &saved.offered),
        (CardPlace::Discards, &saved.discards),
    ] {
        for &id in pile {
            let is_loose = usize::from(id) < saved.cards.len()
                && play.state.deck.place(CardId(id)) == CardPlace::Aside;
            ensure(
                is_loose && id > CardId::EXIT.0 && id != card.0,
                "a card is missing or in two places",
            )?;
            play.state.deck.lay(CardId(id), place);
        }
    }
    play.state.adventure = Some(saved.road.naming(dungeon));
    Ok(())
}
