//! From a snapshot, which anyone may have edited, to a position that is safe to play.

use std::collections::BTreeSet;

use super::adventure::restore_adventure;
use super::battle::{restore_battle, restore_counters, restore_intent};
use super::belongings::restore_belongings;
use super::decision::{SavedOrders, restore_orders};
use super::format::{Figures, Snapshot, SnapshotError};
use super::ground::restore_ground;
use super::guild::{restore_campaign, restore_record};
use super::modifiers::{restore_bites, restore_modifiers};
use super::piles::{SavedPiles, restore_piles};
use super::units::restore_side;
use crate::base::{Catalog, Id, Key, Refusal, Side, Stop, UnitId};
use crate::def::{Kind, Quantity};
use crate::game::rules::Rules;
use crate::play::{Headroom, Resolver, lay_out_sheets, modifier};
use crate::state::{Holder, Position, UnitRef};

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
    restore_modifiers(play, &saved.modifiers)?;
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

pub(super) fn find_unit(play: &Resolver, unit: UnitId) -> Restored<UnitRef> {
    let absent = || SnapshotError::Impossible("it refers to a unit that is not there".into());
    play.state.units.find(unit).ok_or_else(absent)
}

pub(super) fn find_unit_if_any(play: &Resolver, unit: Option<UnitId>) -> Restored<Option<UnitRef>> {
    unit.map(|it| find_unit(play, it)).transpose()
}
