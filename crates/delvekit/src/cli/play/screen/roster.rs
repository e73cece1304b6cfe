//! The units of a side, a line each, the party's own pools and bag, and the order of turns.

use anstyle::Style;
use delvekit::engine::def::Kind;
use delvekit::engine::view::{
    BattleView, FactionView, ModifierView, PoolView, Stance, UnitView, View,
};
use delvekit::engine::{Fixed, Role, Side, UnitId, Whom};
use delvekit::text::{Noun, say};

use super::faction_style;
use super::items::item_text;
use crate::cli::layout::*;
use crate::cli::play::words::Words;

const LIFE_BAR: usize = 10;
const HALF_BAR: usize = 6;

/// The party's enemies, or the party and everyone else, a faction at a time.
pub(super) fn side(words: Words, view: &View, side: Side) -> Vec<String> {
    let is_plain = |unit: &UnitView| {
        &*unit.faction == if unit.id.side() == Side::Left { "left" } else { "right" }
    };
    let has_titles = !view.units.iter().all(is_plain);
    let factions =
        view.factions.iter().filter(|it| (it.stance == Stance::Enemy) == (side == Side::Right));
    let groups = factions.flat_map(|faction| {
        let lines = members(words, view, faction);
        let title = (has_titles && !lines.is_empty()).then(|| {
            let phrase = match faction.stance {
                _ if matches!(&*faction.id, "left" | "right") => "faction",
                Stance::Enemy => "faction-enemy",
                Stance::Ally => "faction-ally",
                _ => "faction-neutral",
            };
            let title = say!(words, phrase, faction = words.name(Noun::Faction, &faction.id));
            format!(" {}", paint(faction_style(view, &faction.id).bold(), title))
        });
        title.into_iter().chain(lines)
    });
    groups.collect()
}

fn members(words: Words, view: &View, faction: &FactionView) -> Vec<String> {
    // A summon that has fallen is of no more interest.
    let is_listed =
        |unit: &&UnitView| unit.faction == faction.id && (unit.standing || !unit.summoned);
    let (reserves, in_field): (Vec<_>, Vec<_>) =
        view.units.iter().filter(is_listed).partition(|unit| unit.reserve);
    let name_columns = widest(view.units.iter().map(|unit| words.tagged(unit.id)));
    let life_columns = widest(view.units.iter().filter_map(|unit| life(view, unit)).map(level));
    let entry = |unit: &UnitView| {
        let has_turn = view.battle.as_ref().and_then(awaited) == Some(unit.id);
        let style = if unit.standing { faction_style(view, &faction.id) } else { DIM };
        let life =
            life(view, unit).map(|it| format!("{} {:>life_columns$}", life_bar(it), level(it)));
        // On a drawn map it may be out of the window.
        let cell = unit.cell.map(|cell| words.cell(cell)).unwrap_or_default();
        let is_drawn = view.map.is_some() && view.field.is_none();
        let lead = format!(
            "{}{} {}{}  ",
            if has_turn { '>' } else { ' ' },
            pad(&paint(style, words.tagged(unit.id)), name_columns),
            if is_drawn { pad(&cell, 5) } else { String::new() },
            life.unwrap_or_default(),
        );
        hang(&lead, flow(remarks(words, view, unit), "  ", room_after(&lead)))
    };
    let bench = (!reserves.is_empty()).then(|| paint(DIM, format!(" {}", say!(words, "reserves"))));
    let in_field = in_field.into_iter().flat_map(entry);
    in_field.chain(bench).chain(reserves.into_iter().flat_map(entry)).collect()
}

/// The unit that the decision at hand is about.
pub(super) fn awaited(battle: &BattleView) -> Option<UnitId> {
    battle.question.as_ref().map(|question| question.unit).or(battle.vacancy).or(battle.actor)
}

pub(super) fn party(words: Words, view: &View) -> Vec<String> {
    let pools = view.party.pools.iter().map(|pool| pool_text(words, Noun::PartyPool, pool));
    let pools = pools.chain(super::piles::counts(words, view, Whom::Party));
    let items: Vec<_> = pools.chain(brief_modifiers(words, &view.party.modifiers)).collect();
    let bag = view.party.items.iter().map(|item| item_text(words, item)).collect();
    let style = side_style(Side::Left);
    [row(words, style, "party", items), row(words, style, "bag", bag)].concat()
}

/// Who acts when, under `initiative`.
pub(super) fn order(words: Words, view: &View, battle: &BattleView) -> Vec<String> {
    let name = |&id: &UnitId| {
        let unit = view.units.iter().find(|unit| unit.id == id);
        paint(unit.map_or(PLAIN, |it| faction_style(view, &it.faction)), words.tagged(id))
    };
    let rounds = [("order", &battle.order), ("next-order", &battle.next_order)];
    rounds.map(|(label, units)| row(words, BOLD, label, units.iter().map(name).collect())).concat()
}

/// Entries beside the phrase `label`, or nothing if there are none.
fn row(words: Words, style: Style, label: &str, entries: Vec<String>) -> Vec<String> {
    if entries.is_empty() {
        return Vec::new();
    }
    let lead = format!(" {}  ", paint(style, say!(words, label)));
    hang(&lead, flow(entries, "  ", room_after(&lead)))
}

fn life<'a>(view: &View, unit: &'a UnitView) -> Option<&'a PoolView> {
    unit.sheet.pools.iter().find(|pool| pool.id == view.vital)
}

fn life_bar(life: &PoolView) -> String {
    let max = life.max.unwrap_or(life.value);
    let style = match life.value.millionths() {
        left if left > max.millionths() / 2 => GOOD,
        left if left > max.millionths() / 4 => NOTICE,
        _ => BAD,
    };
    bar(life.value, max, LIFE_BAR, style)
}

/// What follows a unit's life: its other pools, what holds it back, its intent or orders, its
/// modifiers and its items.
fn remarks(words: Words, view: &View, unit: &UnitView) -> Vec<String> {
    if !unit.standing {
        return vec![paint(DIM, say!(words, "down"))];
    }
    let pools = live_pools(view, unit).filter(|pool| !unit.object && pool.id != view.vital);
    let mut remarks: Vec<_> = pools.map(|pool| pool_text(words, Noun::Pool, pool)).collect();
    if let Some(margin) = &words.rules.battle.margin
        && unit.debt > Fixed::ZERO
    {
        let pool = words.name(Noun::Pool, &words.rules.sheets[Kind::Unit].pools.key(margin.pool));
        remarks.push(paint(BAD, say!(words, "debt", debt = unit.debt, pool = pool)));
    }
    remarks.extend(unit.skips.then(|| paint(BAD, say!(words, "skips"))));
    remarks.extend(unit.intent.iter().map(|intent| {
        let skill = words.aimed_skill(&intent.skill, intent.at);
        paint(NOTICE.bold(), say!(words, "intent", skill = skill))
    }));
    remarks.extend(super::piles::intent(words, view, unit));
    remarks.extend(unit.orders.iter().map(|order| {
        paint(NOTICE, say!(words, "ordered", order = words.order(&order.skill, &order.at)))
    }));
    remarks.extend(brief_modifiers(words, &unit.sheet.modifiers));
    remarks.extend(super::piles::counts(words, view, Whom::Unit(unit.id)));
    // Equipment cannot be changed in battle, so there it is left to the sheet.
    let items = unit.sheet.items.iter().filter(|it| !it.equipped || view.battle.is_none());
    remarks.extend(items.map(|item| paint(DIM, item_text(words, item))));
    remarks
}

/// A unit's pools, less those that it has no room for, those that wait for a battle, and signed
/// ones that rest at 0.
pub(in crate::cli::play) fn live_pools<'a>(
    view: &'a View,
    unit: &'a UnitView,
) -> impl Iterator<Item = &'a PoolView> {
    unit.sheet.pools.iter().filter(move |pool| {
        let extent = pool.max.filter(|_| !is_signed(pool)).unwrap_or(pool.value);
        extent != Fixed::ZERO && (view.battle.is_some() || !pool.battle_only)
    })
}

/// Passives never change, so they are left to the sheet.
fn brief_modifiers(words: Words, modifiers: &[ModifierView]) -> Vec<String> {
    modifiers.iter().filter(|it| !it.passive).map(|it| modifier_text(words, it)).collect()
}

pub(super) fn modifier_text(words: Words, modifier: &ModifierView) -> String {
    let (style, sign) = if modifier.role == Role::Buff { (GOOD, '+') } else { (BAD, '-') };
    let style = if modifier.in_force { style } else { DIM };
    paint(style, format!("{sign}{}", words.modifier(modifier)))
}

fn is_signed(pool: &PoolView) -> bool {
    pool.min < Fixed::ZERO
}

fn level(pool: &PoolView) -> String {
    match pool.max {
        _ if is_signed(pool) && pool.value > Fixed::ZERO => format!("+{}", pool.value),
        Some(max) if !is_signed(pool) => format!("{}/{max}", pool.value),
        _ => pool.value.to_string(),
    }
}

/// A signed pool between its bounds, such as `-6 ░░░░██│░░░░░░ +6`.
pub(super) fn balance(pool: &PoolView) -> Option<String> {
    let max = pool.max.filter(|_| is_signed(pool))?;
    let below = leftward_bar(pool.value, pool.min, HALF_BAR, BAD);
    Some(format!("{} {below}│{} {max:+}", pool.min, bar(pool.value, max, HALF_BAR, GOOD)))
}

pub(in crate::cli::play) fn pool_text(words: Words, noun: Noun, pool: &PoolView) -> String {
    format!("{} {}", words.name(noun, &pool.id), level(pool))
}
