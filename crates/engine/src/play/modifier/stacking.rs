//! What happens when a modifier meets others of its overlap group.

use smallvec::SmallVec;

use super::remove::{detach, discard, release_source, report};
use super::trigger::run_hook;
use crate::base::{Fixed, Flow, PackFault};
use crate::def::{Ending, Kind, Merge, ModifierId, Stacking};
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::play::sheet::{Headroom, refresh, refresh_whole};
use crate::state::{Holder, Instance, MOST_MODIFIERS, Posture};

type Rivals = SmallVec<[Instance; 2]>;

/// What became of a newcomer.
#[derive(Clone, Copy)]
enum Fate {
    Stays(Instance),
    /// It changed, or was outdone by, what was already there.
    Spent,
}

pub(crate) fn stack(play: &mut Resolver, newcomer: Instance) -> Flow {
    let (rules, bearer) = (play.rules, newcomer.bearer);
    let fate = match (bearer.kind(), rules.modifiers[newcomer.modifier].stacking) {
        _ if newcomer.passive => Fate::Stays(newcomer),
        (Kind::Cell, _) => overwrite(play, newcomer),
        (Kind::Unit, Stacking::Strongest) => outdo(play, newcomer),
        (Kind::Unit, Stacking::Net) => offset(play, newcomer),
        (Kind::Unit, Stacking::Promote(_)) => promote(play, newcomer),
        (Kind::Unit, Stacking::Update { amount, duration, uses }) => {
            update(play, newcomer, [amount, duration, uses])
        }
        _ => Fate::Stays(newcomer),
    };
    match fate {
        Fate::Stays(instance) => attach(play, instance)?,
        Fate::Spent => release_source(play, &newcomer),
    }
    // Only a promotion reaches outside the newcomer's group.
    match rules.modifiers[newcomer.modifier].stacking {
        Stacking::Promote(_) => settle_whole(play, bearer, Headroom::Filled)?,
        _ => settle(play, bearer, newcomer.modifier, Headroom::Filled)?,
    }
    let Fate::Stays(instance) = fate else { return Ok(()) };
    match play.state.modifiers.get(bearer, instance.id) {
        Some(&instance) => {
            run_hook(play, &instance, &play.plans.modifiers[instance.modifier].on_apply)
        }
        None => Ok(()),
    }
}

/// Puts an instance into play, leaving stats to the caller.
pub(crate) fn attach(play: &mut Resolver, instance: Instance) -> Flow {
    if play.state.modifiers.on(instance.bearer).len() == MOST_MODIFIERS {
        let modifier = play.rules.modifiers.key(instance.modifier);
        return Err(PackFault::TooManyModifiers { modifier, limit: MOST_MODIFIERS }.into());
    }
    play.state.modifiers.insert(instance, play.plans.modifiers[instance.modifier].interest);
    Ok(())
}

/// Decides what is in force after `modifier` came, went or changed, and updates the stats.
pub(crate) fn settle(
    play: &mut Resolver,
    bearer: Holder,
    modifier: ModifierId,
    headroom: Headroom,
) -> Flow {
    rank(play, bearer);
    refresh(play, bearer, modifier, headroom)
}

/// The same, after several changed at once.
pub(crate) fn settle_whole(play: &mut Resolver, bearer: Holder, headroom: Headroom) -> Flow {
    rank(play, bearer);
    refresh_whole(play, bearer, headroom)
}

/// Marks which of a unit's modifiers act. Those of other bearers always do.
pub(crate) fn rank(play: &mut Resolver, bearer: Holder) {
    let Holder::Unit(unit) = bearer else { return };
    let (modifiers, is_down) = (&play.rules.modifiers, play.state[unit].posture() == Posture::Down);
    let instances = play.state.modifiers.on_mut(bearer);
    let is_awake = |it: &Instance| !(it.passive && is_down) || modifiers[it.modifier].is_awake;
    let strength = |it: &Instance| (it.potency(), it.renewed);
    for index in 0..instances.len() {
        let (this, definition) = (&instances[index], &modifiers[instances[index].modifier]);
        let outranks = |other: &Instance| {
            modifiers[other.modifier].group == definition.group
                && is_awake(other)
                && strength(other) > strength(this)
        };
        let competes = matches!(definition.stacking, Stacking::Strongest | Stacking::Net);
        instances[index].in_force = is_awake(this) && !(competes && instances.iter().any(outranks));
    }
}

/// The instances that an application of `modifier` may merge with or delete.
fn rivals(play: &Resolver, bearer: Holder, modifier: ModifierId) -> Rivals {
    let group = |modifier| play.rules.modifiers[modifier].group;
    let all = play.state.modifiers.on(bearer).iter();
    all.filter(|it| !it.passive && group(it.modifier) == group(modifier)).copied().collect()
}

/// A cell has one floor and one air.
fn overwrite(play: &mut Resolver, newcomer: Instance) -> Fate {
    let layer = |it: &Instance| play.rules.modifiers[it.modifier].bearer;
    let mut there = play.state.modifiers.on(newcomer.bearer).iter();
    if let Some(&old) = there.find(|it| layer(it) == layer(&newcomer)) {
        discard(play, &old, Ending::Replaced);
    }
    Fate::Stays(newcomer)
}

/// Deletes whichever could never act: one that another matches or beats in every way.
fn outdo(play: &mut Resolver, newcomer: Instance) -> Fate {
    let rules = play.rules;
    let covers = |this: &Instance, that: &Instance| {
        let level = |it: &Instance| rules.modifiers[it.modifier].dispel_level;
        this.potency() >= that.potency()
            && this.still_to_come() >= that.still_to_come()
            && this.uses.unwrap_or(u32::MAX) >= that.uses.unwrap_or(u32::MAX)
            && level(this) >= level(that)
    };
    let rivals = rivals(play, newcomer.bearer, newcomer.modifier);
    if rivals.iter().any(|rival| covers(rival, &newcomer) && !covers(&newcomer, rival)) {
        return absorb(play, &newcomer);
    }
    for rival in rivals.iter().filter(|rival| covers(&newcomer, rival)) {
        discard(play, rival, Ending::Replaced);
    }
    Fate::Stays(newcomer)
}

/// Opposite signs cancel, and equal ones compete.
fn offset(play: &mut Resolver, newcomer: Instance) -> Fate {
    let mut opposed = rivals(play, newcomer.bearer, newcomer.modifier);
    opposed
        .retain(|it| it.amount.millionths().signum() * newcomer.amount.millionths().signum() < 0);
    let Some(&strongest) = opposed.iter().max_by_key(|it| it.amount.magnitude()) else {
        return outdo(play, newcomer);
    };
    for rival in &opposed {
        if rival.amount.magnitude() > newcomer.amount.magnitude() {
            let amount = rival.amount.saturating_plus(newcomer.amount);
            rewrite(play, Instance { amount, ..*rival });
        } else {
            discard(play, rival, Ending::Replaced);
        }
    }
    if newcomer.amount.magnitude() <= strongest.amount.magnitude() {
        return absorb(play, &newcomer);
    }
    let remainder =
        Instance { amount: newcomer.amount.saturating_plus(strongest.amount), ..newcomer };
    report_figures(play, &remainder);
    Fate::Stays(remainder)
}

/// Climbs one tier from the highest that the bearer has, or refreshes the top one.
fn promote(play: &mut Resolver, newcomer: Instance) -> Fate {
    let modifiers = &play.rules.modifiers;
    let above = |&tier: &ModifierId| match modifiers[tier].stacking {
        Stacking::Promote(next) => Some(next),
        _ => None,
    };
    let tiers = std::iter::successors(Some(newcomer.modifier), above);
    let Some(held) = tiers.filter_map(|tier| rivals(play, newcomer.bearer, tier).pop()).last()
    else {
        return Fate::Stays(newcomer);
    };
    let Some(tier) = above(&held.modifier) else {
        return merge_into(play, held, &newcomer, [Merge::Larger; 3]);
    };
    let figures = merged(play, Instance { modifier: tier, ..held }, &newcomer, [Merge::Larger; 3]);
    let promoted = Instance {
        modifier: tier,
        amount: figures.amount,
        lasts: figures.lasts,
        has_bitten: figures.has_bitten,
        uses: figures.uses.max(modifiers[tier].uses),
        ..newcomer
    };
    report(play, &newcomer, |whom, modifier| Event::Merged { whom, modifier });
    detach(play, &held);
    report(play, &held, |whom, from| Event::Promoted { whom, from, to: modifiers.key(tier) });
    report_figures(play, &promoted);
    Fate::Stays(promoted)
}

fn update(play: &mut Resolver, newcomer: Instance, merges: [Merge; 3]) -> Fate {
    match rivals(play, newcomer.bearer, newcomer.modifier).pop() {
        Some(held) => merge_into(play, held, &newcomer, merges),
        None => Fate::Stays(newcomer),
    }
}

fn merge_into(
    play: &mut Resolver,
    held: Instance,
    newcomer: &Instance,
    merges: [Merge; 3],
) -> Fate {
    report(play, newcomer, |whom, modifier| Event::Merged { whom, modifier });
    let merged = merged(play, held, newcomer, merges);
    if held.amount.is_true() && !merged.amount.is_true() {
        discard(play, &held, Ending::Replaced);
    } else {
        rewrite(play, merged);
    }
    Fate::Spent
}

fn merged(
    play: &Resolver,
    held: Instance,
    newcomer: &Instance,
    [amount, duration, uses]: [Merge; 3],
) -> Instance {
    let definition = &play.rules.modifiers[held.modifier];
    let amount = match amount {
        Merge::Newer => newcomer.amount,
        Merge::Add => held.amount.saturating_plus(newcomer.amount),
        Merge::Larger => {
            std::cmp::max_by_key(held.amount, newcomer.amount, |it: &Fixed| it.magnitude())
        }
    };
    let lasts = match duration {
        Merge::Newer => newcomer.lasts,
        Merge::Add => held.lasts.plus(newcomer.lasts),
        Merge::Larger => held.lasts.max(newcomer.lasts),
    };
    let is_outlasted =
        duration == Merge::Newer || duration == Merge::Larger && newcomer.lasts >= held.lasts;
    let uses = held.uses.zip(newcomer.uses).map(|(held, new)| match uses {
        Merge::Newer => new,
        Merge::Add => held.saturating_add(new),
        Merge::Larger => held.max(new),
    });
    Instance {
        renewed: newcomer.renewed,
        has_bitten: held.has_bitten && !is_outlasted,
        amount: definition.clamp_amount(amount),
        lasts: definition.clamp_duration(lasts),
        uses: definition.clamp_uses(uses),
        ..held
    }
}

fn absorb(play: &mut Resolver, newcomer: &Instance) -> Fate {
    report(play, newcomer, |whom, modifier| Event::Absorbed { whom, modifier });
    Fate::Spent
}

/// Stores new figures for an instance that is in play.
pub(crate) fn rewrite(play: &mut Resolver, instance: Instance) {
    // Its last use is reported as its removal.
    if play.state.modifiers.replace(instance) && instance.uses != Some(0) {
        report_figures(play, &instance);
    }
}

fn report_figures(play: &mut Resolver, instance: &Instance) {
    let (amount, lasts, uses) = (instance.shown_amount(), instance.lasts, instance.uses);
    report(play, instance, |whom, modifier| Event::Adjusted {
        whom,
        modifier,
        amount,
        lasts,
        uses,
    });
}
