//! The `apply` action, and the other ways in which a modifier comes to its bearer.

use super::dose::{Dose, dose};
use super::interference::before;
use super::occasion::Occasion;
use super::stacking::{attach, stack};
use super::trigger::fire;
use crate::base::{Fixed, Flow};
use crate::def::{
    Borne, Formula, ItemId, Kind, Lasts, ModifierId, Moment, Passive, Role, Strength,
};
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::query::Frame;
use crate::state::{CardId, CardPlace, Holder, Instance, UnitRef};

/// Returns whether the modifier got through to the frame's target.
pub(crate) fn apply(
    play: &mut Resolver,
    modifier: ModifierId,
    strength: &Strength,
    uses: &Option<Formula>,
    frame: &Frame,
) -> Flow<bool> {
    let (aimed_at, definition) = (frame.target().holder, &play.rules.modifiers[modifier]);
    if !can_bear(play, aimed_at) {
        return Ok(false);
    }
    let mut dose = dose(play, modifier, strength, frame)?;
    let uses = play.optional_amount(uses, frame)?.map(Fixed::to_count).or(definition.uses);
    if dose.is_nothing() || uses == Some(0) {
        if let Some(check) = dose.check {
            play.emit_about(aimed_at, |world, whom| Event::Resisted {
                whom,
                modifier: world.rules.modifiers.key(modifier),
                check,
            });
        }
        return Ok(false);
    }
    let mut occasion = Occasion {
        modifier: Some(modifier),
        role: Some(dose.role),
        ..Occasion::caused_by(frame, dose.amount.unwrap_or_default())
    };
    let Some((bearer, amount)) =
        before(play, Moment::BeforeApply, aimed_at, occasion.amount, || occasion)?
    else {
        return Ok(false);
    };
    dose.amount = dose.amount.map(|_| definition.clamp_amount(amount));
    if dose.is_nothing() || !can_bear(play, bearer) {
        return Ok(false);
    }
    let instance = instance(play, modifier, bearer, &dose, uses, frame);
    play.emit_about(bearer, |world, whom| Event::Applied {
        whom,
        modifier: world.rules.modifiers.key(modifier),
        role: dose.role,
        layer: matches!(bearer, Holder::Cell(_)).then_some(definition.bearer),
        amount: dose.amount,
        lasts: instance.lasts,
        check: dose.check,
        cause: world.cause(frame),
    });
    stack(play, instance)?;
    occasion.amount = instance.amount;
    fire(play, Moment::Applied, bearer, || occasion)?;
    Ok(true)
}

/// Gives a unit a modifier that it has by nature, or for being in this battle.
pub(crate) fn grant(play: &mut Resolver, unit: UnitRef, passive: Passive, lasts: Lasts) -> Flow {
    let instance = passive_instance(play, unit, passive, lasts);
    stack(play, instance)
}

/// Gives a unit a modifier of the tile that it stands on.
pub(crate) fn grant_from_tile(play: &mut Resolver, unit: UnitRef, passive: Passive) -> Flow {
    let instance = passive_instance(play, unit, passive, Lasts::BattleEnd);
    stack(play, Instance { is_of_tile: true, ..instance })
}

/// Gives a unit a modifier of its equipment. No hook runs, or changing clothes could heal.
pub(crate) fn lend(play: &mut Resolver, unit: UnitRef, passive: Passive, item: ItemId) -> Flow {
    let instance = passive_instance(play, unit, passive, Lasts::Never);
    attach(play, Instance { item: Some(item), ..instance })
}

/// Gives a unit's new card a passive of its skill. No hook runs, since the card may be only on offer.
pub(crate) fn imprint(play: &mut Resolver, card: CardId, unit: UnitRef, passive: Passive) -> Flow {
    let instance = passive_instance(play, unit, passive, Lasts::Never);
    attach(play, Instance { bearer: Holder::Card(card), ..instance })
}

/// Gives a holder a copy of all that another bears. No hook runs.
pub(crate) fn duplicate(play: &mut Resolver, original: Holder, bearer: Holder) -> Flow {
    let width = play.rules.sheets[Kind::Unit].width();
    for instance in play.state.modifiers.on(original).to_vec() {
        let id = play.state.modifiers.new_id();
        let source_sheet =
            instance.source_sheet.map(|it| play.state.sheets.copy_of_unit(it, width));
        attach(play, Instance { id, renewed: id, bearer, source_sheet, ..instance })?;
    }
    Ok(())
}

/// Gives a holder a modifier that it bore before this game. No hook runs, and it has no source.
pub(crate) fn resume(play: &mut Resolver, bearer: Holder, id: ModifierId, borne: &Borne) -> Flow {
    let amount = borne.amount.map(|amount| play.rules.modifiers[id].clamp_amount(amount));
    let Borne { role, power, lasts, uses, .. } = *borne;
    let dose = Dose { is_passive: false, role, power, amount, lasts, check: None };
    let uses = uses.or(play.rules.modifiers[id].uses);
    let instance = instance(play, id, bearer, &dose, uses, &play.rules_frame());
    attach(play, instance)
}

fn passive_instance(
    play: &mut Resolver,
    unit: UnitRef,
    passive: Passive,
    lasts: Lasts,
) -> Instance {
    let amount = Some(play.rules.modifiers[passive.modifier].clamp_amount(passive.amount.trunc()));
    let dose =
        Dose { is_passive: true, role: Role::Buff, power: Fixed::ZERO, amount, lasts, check: None };
    let uses = play.rules.modifiers[passive.modifier].uses;
    instance(play, passive.modifier, unit.into(), &dose, uses, &play.seen().frame(unit))
}

/// Nothing attaches to the dead, nor to a cell outside battle.
fn can_bear(play: &Resolver, holder: Holder) -> bool {
    match holder {
        Holder::Unit(unit) => play.state[unit].is_standing(),
        Holder::Cell(_) => play.state.battle.is_some(),
        Holder::Card(card) => play.state.deck.place(card) != CardPlace::Gone,
        Holder::Nobody => false,
        _ => true,
    }
}

fn instance(
    play: &mut Resolver,
    modifier: ModifierId,
    bearer: Holder,
    dose: &Dose,
    uses: Option<u32>,
    frame: &Frame,
) -> Instance {
    let (definition, source) = (&play.rules.modifiers[modifier], frame.user());
    let width = play.rules.sheets[Kind::Unit].width();
    let is_read = source.sheet != play.state.sheets.common(Kind::Unit)
        && play.plans.modifiers[modifier].reads_source[usize::from(dose.is_passive)];
    let id = play.state.modifiers.new_id();
    Instance {
        id,
        renewed: id,
        modifier,
        bearer,
        source: source.holder.unit(),
        source_sheet: is_read.then(|| play.state.sheets.copy_of_unit(source.sheet, width)),
        role: dose.role,
        power: dose.power,
        amount: dose.amount.unwrap_or_default(),
        lasts: definition.clamp_duration(dose.lasts),
        uses: definition.clamp_uses(uses),
        passive: dose.is_passive,
        item: None,
        is_of_tile: false,
        in_force: true,
        has_bitten: false,
    }
}
