//! Modifiers in a snapshot, and the sheets that they keep of their sources.

use serde::{Deserialize, Serialize};

use super::format::Figures;
use super::restore::{Restored, ensure, find, find_unit_if_any};
use crate::base::{Cell, Fixed, Key, UnitId};
use crate::def::{Kind, Lasts, Quantity, Role};
use crate::play::Resolver;
use crate::query::World;
use crate::state::{CardId, Holder, Instance, MOST_MODIFIERS, SheetAt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedBearer {
    Unit(UnitId),
    Cell(Cell),
    Party,
    Card(u16),
    HeldCard(u16),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedModifier {
    pub(super) modifier: Key,
    id: u64,
    renewed: u64,
    bearer: SavedBearer,
    source: Option<UnitId>,
    source_sheet: Option<SavedSheet>,
    role: Role,
    power: Fixed,
    amount: Fixed,
    lasts: Lasts,
    uses: Option<u32>,
    passive: bool,
    item: Option<Key>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    of_tile: bool,
    /// Given only where it is not what the turn under way implies.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    has_bitten: Option<bool>,
}

/// The figures of a source, where they differ from the defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSheet {
    stats: Figures,
    bases: Figures,
    pools: Figures,
    capacities: Figures,
}

impl World<'_> {
    /// Oldest first.
    pub(super) fn saved_modifiers(&self) -> Vec<SavedModifier> {
        let mut saved: Vec<_> =
            self.state.modifiers.all().iter().filter_map(|it| self.saved_modifier(it)).collect();
        renumber(&mut saved);
        saved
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

pub(super) fn restore_modifiers(play: &mut Resolver, saved: &[SavedModifier]) -> Restored {
    ensure(saved.is_sorted_by(|older, newer| older.id < newer.id), "modifiers are out of order")?;
    saved.iter().try_for_each(|modifier| restore_modifier(play, modifier))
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
    let source = find_unit_if_any(play, source)?;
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

pub(super) fn restore_bites(play: &mut Resolver, saved: &[SavedModifier]) {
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
