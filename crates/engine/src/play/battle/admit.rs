//! From a host's lineup, which may be wrong anywhere, to units in play.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use super::course::begin_battle_with;
use super::ground::lay_map;
use super::muster::{enter_empty_handed, muster, muster_party};
use super::placing::Claims;
use crate::base::{
    Body, Catalog, Cell, Fixed, Flow, Id, Key, MOST_UNITS, Refusal, Side, Stop, near_miss,
};
use crate::def::{
    Borne, Carried, Copies, FactionId, HOSTED, HeldCard, Kind, Lineup, MOST_HELD, Placement,
    Profile, Quantity,
};
use crate::play::pool::reset_pools;
use crate::play::resolver::Resolver;
use crate::play::rolled::roll_on_entry;
use crate::play::sheet::{Headroom, refresh_whole};
use crate::play::{belongings, modifier, piles};
use crate::state::{Arrival, Holder, Identity, MOST_MODIFIERS, OwnBase, Posture, Tenure, UnitRef};

/// A place in the lineup, such as `left[0].pools.life`.
struct Field(String);

impl Field {
    fn key(&self, key: impl Display) -> Self {
        Self(format!("{}.{key}", self.0))
    }

    fn item(&self, index: usize) -> Self {
        Self(format!("{}[{index}]", self.0))
    }

    fn fault(&self, problem: impl Display) -> Stop {
        Refusal::BadLineup { field: self.0.clone(), problem: problem.to_string() }.into()
    }

    fn require(&self, holds: bool, problem: fmt::Arguments) -> Flow {
        if holds { Ok(()) } else { Err(self.fault(problem)) }
    }

    fn find<T>(&self, what: &str, catalog: &Catalog<T>, key: &Key) -> Flow<Id<T>> {
        let found = catalog.find(key).filter(|&id| !catalog.meta(id).is_nested());
        found.ok_or_else(|| {
            let named = catalog.metas().iter().filter(|it| !it.is_nested());
            let meant = near_miss(key, named.map(|it| &*it.key));
            let hint = meant.map(|it| format!("; did you mean `{it}`?")).unwrap_or_default();
            self.fault(format_args!("the pack has no {what} `{key}`{hint}"))
        })
    }
}

pub(crate) fn begin_hosted(play: &mut Resolver, lineup: &Lineup) -> Flow {
    let (encounters, field) = (&play.rules.encounters, Field("encounter".into()));
    let id = match &lineup.encounter {
        Some(key) => field.find("encounter", encounters, key)?,
        None => encounters.find(HOSTED).ok_or_else(|| field.fault("it must be given"))?,
    };
    play.state.control.commands_both = lineup.commands_both;
    let party = Field("party".into());
    admit_items(play, Holder::Party, &lineup.party.items, &party)?;
    admit_modifiers(play, Holder::Party, &lineup.party.modifiers, &party)?;
    admit_pools(play, Holder::Party, &lineup.party.pools, &party)?;
    let encounter = &encounters[id];
    lay_map(play, id);
    let posts = |own| if encounter.map.is_some() { own } else { &[][..] };
    match &lineup.left[..] {
        [] => muster_party(play, &encounter.left)?,
        given => admit(play, Side::Left, given, posts(&encounter.left))?,
    }
    require_standing(play, Side::Left)?;
    begin_battle_with(play, id, Fixed::ZERO, |play| {
        admit(play, Side::Right, &lineup.right, posts(&encounter.right))?;
        let replaced = if lineup.right.is_empty() { 0 } else { encounter.right.len() };
        muster(play, encounter.all_but_party().skip(replaced), Tenure::Mustered)?;
        if encounter.outlasts_enemies { Ok(()) } else { require_standing(play, Side::Right) }
    })
}

fn require_standing(play: &Resolver, side: Side) -> Flow {
    let problem = format_args!("a side needs a unit that is standing");
    Field(side.name().into()).require(play.state.units.holds_out(side), problem)
}

/// Adds units to a side. One without a cell takes that of the post in the same place of the list,
/// or else the first that is free.
fn admit(play: &mut Resolver, side: Side, profiles: &[Profile], posts: &[Placement]) -> Flow {
    let (field, faction) = (Field(side.name().into()), FactionId::of(side));
    let problem = format_args!("a side has room for {MOST_UNITS} units");
    field.require(profiles.len() <= MOST_UNITS, problem)?;
    let mut claims = play.seen().claims(posts.iter().take(profiles.len()).map(|&it| (faction, it)));
    claims.extend(profiles.iter().filter_map(|it| {
        let size = play.rules.creatures[play.rules.creatures.find(&it.creature)?].size();
        Some(Body { cell: it.cell?, size })
    }));
    let tenure = if side == Side::Left { Tenure::Member } else { Tenure::Mustered };
    for (index, profile) in profiles.iter().enumerate() {
        let field = field.item(index);
        let creature =
            field.key("creature").find("creature", &play.rules.creatures, &profile.creature)?;
        let is_unclaimed = |&[column, row]: &[u8; 2]| {
            profiles.iter().all(|it| it.cell != Some(Cell::new(column, row)))
        };
        let post =
            Placement { creature, at: posts.get(index).and_then(|it| it.at).filter(is_unclaimed) };
        let cell = place(play, side, post, profile.cell, &claims, &field.key("cell"))?;
        let arrival = Arrival { creature, faction, cell, tenure };
        if let Some(unit) = play.state.units.free_id(side) {
            let identity = Identity { id: profile.id.clone(), name: profile.name.clone() };
            let given = play.state.identities.give(unit, identity);
            given.map_err(|(key, problem)| field.key(key).fault(problem))?;
        }
        let unit = enter_empty_handed(play, arrival, &play.rules_frame())?;
        admit_growth(play, unit, profile, &field)?;
        if !play.plans.rolled[creature].is_empty() {
            // Its dice may read the stats that were given.
            play.unheard(|play| refresh_whole(play, unit.into(), Headroom::LeftEmpty))?;
            roll_on_entry(play, unit)?;
        }
        match &profile.items {
            Some(items) => admit_items(play, unit.into(), items, &field)?,
            None => belongings::outfit(play, unit, &play.rules.creatures[creature].items)?,
        }
        match &profile.cards {
            Some(cards) => admit_cards(play, unit, cards, &field.key("cards"))?,
            None => piles::deal(play, unit)?,
        }
        admit_modifiers(play, unit.into(), &profile.modifiers, &field)?;
        admit_pools(play, unit.into(), &profile.pools, &field)?;
    }
    Ok(())
}

fn place(
    play: &Resolver,
    side: Side,
    post: Placement,
    cell: Option<Cell>,
    claims: &Claims,
    field: &Field,
) -> Flow<Option<Cell>> {
    let (world, size) = (play.seen(), play.rules.creatures[post.creature].size());
    match (world.board(), cell) {
        (None, None) => Ok(None),
        (None, Some(_)) => Err(field.fault("this pack's battles have no board")),
        (Some(board), Some(cell)) => {
            let body = Body { cell, size };
            let ground = board
                .field()
                .map_or("on the map".into(), |_| format!("in the {} field", side.name()));
            field.require(board.has_on_side(side, body), format_args!("it is not {ground}"))?;
            let is_walled =
                board.grid.cells_of(body).filter_map(|it| world.tile(it)).any(|it| it.blocks_move);
            field.require(!is_walled, format_args!("nothing can stand on this tile"))?;
            field.require(world.is_vacant(body), format_args!("another unit is on this cell"))?;
            Ok(Some(cell))
        }
        (Some(_), None) => world
            .start_of(FactionId::of(side), post, claims)
            .map_err(|_| field.fault("the field has no free cell")),
    }
}

fn admit_growth(play: &mut Resolver, unit: UnitRef, profile: &Profile, field: &Field) -> Flow {
    let stats = &play.rules.sheets[Kind::Unit].stats;
    for (name, figures) in [("stats", &profile.stats), ("growth", &profile.growth)] {
        for (key, &value) in figures {
            let field = field.key(name).key(key);
            let stat = field.find("stat", stats, key)?;
            let own = OwnBase { unit, stat, value, replaces: name == "stats" };
            let is_new = play.state.belongings.add_base(own);
            field.require(is_new, format_args!("`stats` gives this one already"))?;
        }
    }
    for (index, key) in profile.skills.iter().enumerate() {
        let skill = field.key("skills").item(index).find("skill", &play.rules.skills, key)?;
        if !play.seen().knows(unit, skill) {
            play.state.belongings.teach(unit, skill);
        }
    }
    Ok(())
}

fn admit_items(play: &mut Resolver, holder: Holder, items: &[Carried], field: &Field) -> Flow {
    for (index, &Carried { ref item, count, equipped }) in items.iter().enumerate() {
        let field = field.key("items").item(index);
        let id = field.key("item").find("item", &play.rules.items, item)?;
        let problem = format_args!("a count is from 1 to {MOST_HELD}");
        field.key("count").require((1..=MOST_HELD).contains(&count), problem)?;
        if equipped {
            let field = field.key("equipped");
            let unit = holder.unit().ok_or_else(|| field.fault("only a unit wears items"))?;
            let slot = play.rules.items[id].slot;
            let slot = slot.ok_or_else(|| field.fault(format_args!("`{item}` has no slot")))?;
            let is_free = play.seen().worn_in(unit, slot).is_none();
            field.require(is_free, format_args!("another item is in that slot"))?;
            belongings::put_on(play, unit, id)?;
        }
        play.state.belongings.shift(holder, id, i64::from(count) - i64::from(equipped));
    }
    Ok(())
}

fn admit_cards(play: &mut Resolver, unit: UnitRef, cards: &[HeldCard], field: &Field) -> Flow {
    let rules = play.rules;
    field.require(
        cards.is_empty() || !rules.piles.is_empty(),
        format_args!("the pack has no piles"),
    )?;
    let copies = |(index, card): (usize, &HeldCard)| {
        let field = field.item(index);
        let pile = card.pile.as_ref().map(|it| field.key("pile").find("pile", &rules.piles, it));
        let skill = field.key("skill").find("skill", &rules.skills, &card.skill)?;
        Ok(Copies { pile: pile.transpose()?.unwrap_or(rules.deck_pile()), skill, count: 1 })
    };
    let copies = cards.iter().enumerate().map(copies).collect::<Flow<Vec<_>>>()?;
    for (index, card) in piles::deal_given(play, unit, &copies)?.into_iter().enumerate() {
        admit_modifiers(play, Holder::Card(card), &cards[index].modifiers, &field.item(index))?;
        modifier::settle_whole(play, Holder::Card(card), Headroom::LeftEmpty)?;
    }
    Ok(())
}

fn admit_modifiers(
    play: &mut Resolver,
    holder: Holder,
    modifiers: &[Borne],
    field: &Field,
) -> Flow {
    let field = field.key("modifiers");
    let room = MOST_MODIFIERS - play.state.modifiers.on(holder).len();
    field.require(modifiers.len() <= room, format_args!("there is room for {room}"))?;
    for (index, borne) in modifiers.iter().enumerate() {
        let field = field.item(index);
        let id = field.key("modifier").find("modifier", &play.rules.modifiers, &borne.modifier)?;
        let fits = play.rules.modifiers[id].bearer.kind() == holder.kind();
        let problem = format_args!("a {} cannot bear it", holder.kind().noun());
        field.key("modifier").require(fits, problem)?;
        let is_given = borne.amount.is_some() || !play.rules.modifiers[id].needs_amount;
        field.key("amount").require(is_given, format_args!("the modifier works by its amount"))?;
        let is_whole = borne.amount.is_none_or(Fixed::is_whole);
        field.key("amount").require(is_whole, format_args!("an amount is a whole number"))?;
        let spent = format_args!("with 0 it has run out");
        field.key("lasts").require(borne.lasts.turns() != Some(0), spent)?;
        field.key("uses").require(borne.uses != Some(0), spent)?;
        modifier::resume(play, holder, id, borne)?;
    }
    Ok(())
}

/// Works the sheet out, now that all else is on it, and then fills its pools.
fn admit_pools(
    play: &mut Resolver,
    holder: Holder,
    pools: &BTreeMap<Key, Fixed>,
    field: &Field,
) -> Flow {
    let (sheet, at) = (&play.rules.sheets[holder.kind()], play.state.subject(holder).sheet);
    play.unheard(|play| modifier::settle_whole(play, holder, Headroom::LeftEmpty))?;
    reset_pools(play, holder, |_| true)?;
    let mut given = Vec::new();
    for (key, &value) in pools {
        let field = field.key("pools").key(key);
        let pool = field.find("pool", &sheet.pools, key)?;
        let min = sheet.pools[pool].min;
        field.require(
            value.is_whole() && value >= min,
            format_args!("a pool is a whole number, {min} or more"),
        )?;
        play.state.sheets.set(at, sheet.slot(Quantity::Pool(pool)), value);
        if let Some(unit) = holder.unit()
            && (pool, value) == (play.rules.battle.vital, Fixed::ZERO)
        {
            play.state.units.set_posture(unit, Posture::Down);
        }
        given.push((pool, value, field));
    }
    play.unheard(|play| modifier::settle_whole(play, holder, Headroom::LeftEmpty))?;
    given.into_iter().try_for_each(|(pool, value, field)| {
        let max = play.seen().read(holder, Quantity::PoolMax(pool));
        field.require(value <= max, format_args!("{value} is over its maximum of {max}"))
    })
}
