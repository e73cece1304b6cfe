//! From a snapshot, which anyone may have edited, to a position that is safe to play.

use std::collections::BTreeSet;

use super::*;
use crate::action::Usage;
use crate::adventure::{Adventure, Card, CardId, Place};
use crate::battle::{Battle, Intent, MOST_ROUNDS, Meter, Posture, Unit};
use crate::def::{Catalog, Figure, Kind, MOST_CARDS, MOST_UNITS, TurnOrder};
use crate::game::Position;
use crate::holder::Holder;
use crate::modifier::{Instance, MOST_MODIFIERS};
use crate::refusal::Stop;
use crate::resolver::Resolver;
use crate::stat::{Headroom, SheetAt};
use crate::{Id, Refusal, Rules};

pub(super) type Restored<T = ()> = Result<T, SnapshotError>;

pub(super) fn ensure(holds: bool, otherwise: &str) -> Restored {
    if holds { Ok(()) } else { Err(SnapshotError::Impossible(otherwise.to_owned())) }
}

fn impossible(stop: Stop) -> SnapshotError {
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
        position.resolver(rules, None).restore(self)?;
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
            absent("skill", &rules.skills, self.gains.taught.iter().map(|it| &it.1)),
            absent("item", &rules.items, self.gains.items.iter().map(|it| &it.item)),
            absent(
                "stat",
                &rules.sheets[Kind::Unit].stats,
                self.gains.bases.iter().map(|it| &it.stat),
            ),
            absent("chance", &rules.chances, self.meters.iter().map(|it| &it.chance)),
            absent("encounter", &rules.encounters, self.battle.iter().map(|it| &it.encounter)),
            absent("dungeon", &rules.dungeons, self.adventure.iter().map(|it| &it.dungeon)),
        ];
        let missing = Vec::from_iter(missing.into_iter().flatten().collect::<BTreeSet<_>>());
        if missing.is_empty() { Ok(()) } else { Err(SnapshotError::UnknownIds(missing)) }
    }
}

impl Resolver<'_> {
    fn restore(&mut self, saved: &Snapshot) -> Restored {
        self.lay_out_sheets().map_err(impossible)?;
        if let Some(adventure) = &saved.adventure {
            self.restore_adventure(adventure)?;
        }
        self.restore_side(Side::Left, &saved.left)?;
        self.restore_side(Side::Right, &saved.right)?;
        self.restore_gains(&saved.gains)?;
        self.state.commands_both = saved.commands_both;
        ensure(
            saved.modifiers.is_sorted_by(|older, newer| older.id < newer.id),
            "modifiers are out of order",
        )?;
        saved.modifiers.iter().try_for_each(|modifier| self.restore_modifier(modifier))?;
        self.restore_counters(saved)?;
        saved.intents.iter().try_for_each(|intent| self.restore_intent(intent))?;
        if let Some(battle) = &saved.battle {
            self.restore_battle(battle)?;
            self.restore_bites(&saved.modifiers);
        }

        // Pools go in last, so that no maximum cuts them before its bonuses are back.
        self.restore_sheet(Holder::Party, &saved.party_pools)?;
        for (unit, saved) in self.state.full_roster().zip(saved.left.iter().chain(&saved.right)) {
            self.restore_sheet(unit.into(), &saved.pools)?;
        }
        for card in 0..self.state.deck.cards.len() {
            self.restore_sheet(Holder::Card(CardId(card as u16)), &Figures::new())?;
        }
        saved.records.iter().try_for_each(|record| self.restore_record(record))?;
        saved.campaign.iter().try_for_each(|campaign| self.restore_campaign(campaign))?;
        self.check_awaits_decision()
    }

    fn restore_side(&mut self, side: Side, units: &[SavedUnit]) -> Restored {
        let rules = self.rules;
        ensure(units.len() <= MOST_UNITS, "a side has too many units")?;
        ensure(
            units.is_sorted_by_key(|unit| unit.summoned),
            "a summoned unit comes before a member",
        )?;
        for saved in units {
            let SavedUnit { cell, home, summoned, acted, moved, skips, next_entry, debt, .. } =
                *saved;
            let fits = |cell: Option<Cell>| {
                rules
                    .battle
                    .board
                    .map_or(cell.is_none(), |board| cell.is_some_and(|it| board.contains(it)))
            };
            ensure(fits(cell) && fits(home), "a unit is not on the board")?;
            ensure(!debt.is_negative(), "a debt is negative")?;
            let vital = saved.pools.get(&rules.sheets[Kind::Unit].pools.key(rules.battle.vital));
            let posture = if vital.is_some_and(|life| !life.is_positive()) {
                Posture::Down
            } else {
                Posture::Standing
            };
            let is_blocked = posture == Posture::Standing
                && cell.is_some_and(|it| self.state.unit_at(it).is_some());
            ensure(!is_blocked, "two units stand on one cell")?;
            let creature = find(&rules.creatures, &saved.creature)?;
            let (sheet, object) = (
                self.state.sheets.add_for_unit(rules.sheets[Kind::Unit].width()),
                rules.creatures[creature].object,
            );
            let unit = Unit {
                creature,
                sheet,
                posture,
                cell,
                home,
                object,
                summoned,
                acted,
                moved,
                skips,
                next_entry,
                debt,
            };
            let id = UnitId::at(side, self.state.units[side as usize].len());
            self.state.units[side as usize].push(Unit { posture: Posture::Standing, ..unit });
            self.state.recount(side);
            self.fill_new_sheet(id).map_err(impossible)?;
            self.state.set_posture(id, posture);
        }
        Ok(())
    }

    pub(super) fn restore_sheet(&mut self, holder: Holder, pools: &Figures) -> Restored {
        let (sheet, at) = (&self.rules.sheets[holder.kind()], self.state.subject(holder).sheet);
        for (key, &value) in pools {
            ensure(!value.is_negative() && value.is_whole(), "a pool is negative or not whole")?;
            self.state.sheets.set(at, sheet.slot(Figure::Pool(find(&sheet.pools, key)?)), value);
        }
        self.settle_whole(holder, Headroom::LeftEmpty).map_err(impossible)
    }

    pub(super) fn ensure_unit(&self, unit: Option<UnitId>) -> Restored {
        ensure(
            unit.is_none_or(|unit| self.state.find_unit(unit).is_some()),
            "it refers to a unit that is not there",
        )
    }

    fn restore_modifier(&mut self, saved: &SavedModifier) -> Restored {
        let SavedModifier {
            id, renewed, source, role, power, amount, lasts, uses, passive, ..
        } = *saved;
        let (rules, modifier) = (self.rules, find(&self.rules.modifiers, &saved.modifier)?);
        let (bearer, exists) = match saved.bearer {
            SavedBearer::Unit(unit) => (unit.into(), self.state.find_unit(unit).is_some()),
            SavedBearer::Cell(cell) => {
                (Holder::Cell(cell), rules.battle.board.is_some_and(|it| it.contains(cell)))
            }
            SavedBearer::Party => (Holder::Party, true),
            SavedBearer::Card(card) => {
                (Holder::Card(CardId(card)), usize::from(card) < self.state.deck.cards.len())
            }
        };
        ensure(
            exists && bearer.kind() == rules.modifiers[modifier].bearer.kind(),
            "a modifier has no proper bearer",
        )?;
        ensure(
            self.state.modifiers.on(bearer).len() < MOST_MODIFIERS,
            "a bearer has too many modifiers",
        )?;
        ensure(lasts.turns() != Some(0) && uses != Some(0), "a modifier has already run out")?;
        ensure(id <= renewed && renewed < u32::MAX.into(), "modifiers are out of order")?;
        self.ensure_unit(source)?;
        let source_sheet =
            saved.source_sheet.as_ref().map(|sheet| self.restore_source_sheet(sheet));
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
            in_force: true,
            has_bitten: false,
        };
        self.state.modifiers.insert(instance, &rules.modifiers[modifier]);
        self.state.modifiers.next_id = self.state.modifiers.next_id.max(renewed + 1);
        Ok(())
    }

    fn restore_bites(&mut self, saved: &[SavedModifier]) {
        for instance in self.state.modifiers.all().to_vec() {
            let given = saved.iter().find(|it| it.id == instance.id).and_then(|it| it.has_bitten);
            let has_bitten = given.unwrap_or_else(|| self.seen().is_due_a_bite(&instance));
            if let Some(stored) = self.state.modifiers.get_mut(instance.bearer, instance.id) {
                stored.has_bitten = has_bitten;
            }
        }
    }

    /// A figure that the pack has dropped is one that nothing can read, so it is let go.
    fn restore_source_sheet(&mut self, saved: &SavedSheet) -> SheetAt {
        let (sheet, sheets) = (&self.rules.sheets[Kind::Unit], &mut self.state.sheets);
        let copy = sheets.copy_of_unit(sheets.nobody, sheet.width());
        for slot in 0..sheet.width() {
            let figures = match sheet.figure(slot) {
                Figure::Stat(_) => &saved.stats,
                Figure::Base(_) => &saved.bases,
                Figure::Pool(_) => &saved.pools,
                Figure::PoolMax(_) => &saved.capacities,
            };
            if let Some(&value) = figures.get(&sheet.meta(sheet.figure(slot)).key) {
                sheets.set(copy, slot, value);
            }
        }
        copy
    }

    fn restore_counters(&mut self, saved: &Snapshot) -> Restored {
        for &SavedMeter { unit, ref chance, level } in &saved.meters {
            self.ensure_unit(unit)?;
            ensure((Fixed::ZERO..Fixed::HUNDRED).contains(&level), "a meter is out of range")?;
            self.state.meters.push(Meter {
                unit,
                chance: find(&self.rules.chances, chance)?,
                level,
            });
        }
        for &SavedUsage { unit, ref skill, this_turn, this_battle, ready_in_round } in &saved.usage
        {
            self.ensure_unit(unit)?;
            let skill = find(&self.rules.skills, skill)?;
            self.state.usage.push(Usage { unit, skill, this_turn, this_battle, ready_in_round });
        }
        Ok(())
    }

    fn restore_intent(&mut self, &SavedIntent { unit, ref skill, at }: &SavedIntent) -> Restored {
        self.ensure_unit(Some(unit))?;
        let is_aimed_well = match at {
            None => true,
            Some(Aim::Unit(unit)) => self.state.find_unit(unit).is_some(),
            Some(Aim::Cell(cell)) => self.rules.battle.board.is_some_and(|it| it.contains(cell)),
            Some(Aim::Card { .. }) => false,
        };
        let is_only = self.state.intents.iter().all(|intent| intent.unit != unit);
        ensure(is_aimed_well && is_only, "an intent has no proper unit or aim")?;
        self.state.intents.push(Intent { unit, skill: find(&self.rules.skills, skill)?, at });
        Ok(())
    }

    fn restore_battle(
        &mut self,
        &SavedBattle { ref encounter, round, side, actor }: &SavedBattle,
    ) -> Restored {
        self.ensure_unit(actor)?;
        let by_sides = self.rules.battle.turn_order == TurnOrder::Sides;
        ensure(
            actor.map_or(by_sides, |it| !by_sides && it.side() == side),
            "the turn does not fit the turn order",
        )?;
        ensure((1..=MOST_ROUNDS).contains(&round), "the round is out of range")?;
        let encounter = find(&self.rules.encounters, encounter)?;
        self.state.battle = Some(Battle { encounter, round, side, actor, verdict: None });
        Ok(())
    }

    fn restore_adventure(&mut self, saved: &SavedAdventure) -> Restored {
        let SavedAdventure {
            stage,
            turn,
            progress,
            reward,
            shuffles,
            uncovered,
            exit_offered,
            card_progress,
            margin,
            pending,
            ..
        } = *saved;
        let (rules, dungeon, card) =
            (self.rules, find(&self.rules.dungeons, &saved.dungeon)?, CardId(saved.card));
        ensure(
            (2..=MOST_CARDS + 2).contains(&saved.cards.len()),
            "the deck has too few or too many cards",
        )?;
        for &SavedCard { face, ref happening, spent, hidden, marked } in &saved.cards {
            let printed = rules.dungeons[dungeon].faces.get(usize::from(face));
            let matches =
                printed.is_some_and(|it| rules.happenings.meta(it.happening).key == *happening);
            ensure(matches, "its cards are not those of the dungeon in this pack")?;
            let sheet = self.state.sheets.add(rules.sheets[Kind::Card].width());
            self.state.deck.cards.push(Card {
                face,
                spent,
                sheet,
                place: Place::Aside,
                hidden,
                marked,
            });
        }
        ensure(usize::from(card.0) < saved.cards.len(), "the card being played is not there")?;
        for (place, pile) in [
            (Place::Deck, &saved.deck),
            (Place::Offered, &saved.offered),
            (Place::Discards, &saved.discards),
        ] {
            for &id in pile {
                let is_loose = self
                    .state
                    .deck
                    .cards
                    .get(usize::from(id))
                    .is_some_and(|it| it.place == Place::Aside);
                ensure(
                    is_loose && id > CardId::EXIT.0 && id != card.0,
                    "a card is missing or in two places",
                )?;
                self.state.deck.lay(CardId(id), place);
            }
        }
        self.state.adventure = Some(Adventure {
            dungeon,
            stage,
            turn,
            progress,
            reward,
            shuffles,
            uncovered,
            exit_offered,
            card,
            card_progress,
            margin,
            pending,
        });
        Ok(())
    }

    /// A game is only ever saved when it is over or waiting for the player.
    fn check_awaits_decision(&self) -> Restored {
        let (state, world) = (&*self.state, self.seen());
        let has_ended = state.outcome.is_some() || world.is_homebound();
        let is_waiting = match (state.battle, state.adventure) {
            _ if has_ended => state.battle.is_none(),
            (Some(_), adventure) => {
                let is_playing =
                    adventure.is_none_or(|it| it.stage == Stage::Playing && !it.pending);
                is_playing && world.waits_for_command() && state.holds_out(Side::Right)
            }
            (None, _) if state.all_units().any(|(unit, _)| !world.is_member(unit.into())) => false,
            (None, None) => world.at_guild().is_some(),
            (None, _) if world.is_choosing() => world.choices().next().is_some(),
            (None, _) => world.pending_happening().is_some_and(|(_, happening)| happening.forced),
        };
        ensure(
            is_waiting && (has_ended || world.at_guild().is_some() || state.holds_out(Side::Left)),
            "it is not a point at which a game can stop",
        )
    }
}
