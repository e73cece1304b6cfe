//! What happens when a modifier meets others of its overlap group.

use smallvec::SmallVec;

use super::{Instance, MOST_MODIFIERS};
use crate::battle::Posture;
use crate::def::{Kind, Merge, ModifierId, Stacking};
use crate::holder::Holder;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::stat::Headroom;
use crate::{Ending, Event, Fixed, PackFault};

type Rivals = SmallVec<[Instance; 2]>;

/// What became of a newcomer.
#[derive(Clone, Copy)]
enum Fate {
    Stays(Instance),
    /// It changed, or was outdone by, what was already there.
    Spent,
}

impl Resolver<'_> {
    pub(super) fn stack(&mut self, newcomer: Instance) -> Flow {
        let (rules, bearer) = (self.rules, newcomer.bearer);
        let fate = match (bearer.kind(), rules.modifiers[newcomer.modifier].stacking) {
            _ if newcomer.passive => Fate::Stays(newcomer),
            (Kind::Cell, _) => self.overwrite(newcomer),
            (Kind::Unit, Stacking::Strongest) => self.outdo(newcomer),
            (Kind::Unit, Stacking::Net) => self.offset(newcomer),
            (Kind::Unit, Stacking::Promote(_)) => self.promote(newcomer),
            (Kind::Unit, Stacking::Update { amount, duration, uses }) => {
                self.update(newcomer, [amount, duration, uses])
            }
            _ => Fate::Stays(newcomer),
        };
        match fate {
            Fate::Stays(instance) => self.attach(instance)?,
            Fate::Spent => self.release_source(&newcomer),
        }
        // Only a promotion reaches outside the newcomer's group.
        match rules.modifiers[newcomer.modifier].stacking {
            Stacking::Promote(_) => self.settle_whole(bearer, Headroom::Filled)?,
            _ => self.settle(bearer, newcomer.modifier, Headroom::Filled)?,
        }
        let Fate::Stays(instance) = fate else { return Ok(()) };
        match self.state.modifiers.get(bearer, instance.id) {
            Some(&instance) => {
                self.run_hook(&instance, &rules.modifiers[instance.modifier].on_apply)
            }
            None => Ok(()),
        }
    }

    /// Puts an instance into play, leaving stats to the caller.
    pub(super) fn attach(&mut self, instance: Instance) -> Flow {
        if self.state.modifiers.on(instance.bearer).len() == MOST_MODIFIERS {
            let modifier = self.rules.modifiers.key(instance.modifier);
            return Err(PackFault::TooManyModifiers { modifier, limit: MOST_MODIFIERS }.into());
        }
        self.state.modifiers.insert(instance, &self.rules.modifiers[instance.modifier]);
        Ok(())
    }

    /// Decides what is in force after `modifier` came, went or changed, and updates the stats.
    pub(crate) fn settle(
        &mut self,
        bearer: Holder,
        modifier: ModifierId,
        headroom: Headroom,
    ) -> Flow {
        self.rank(bearer);
        self.refresh(bearer, modifier, headroom)
    }

    /// The same, after several changed at once.
    pub(crate) fn settle_whole(&mut self, bearer: Holder, headroom: Headroom) -> Flow {
        self.rank(bearer);
        self.refresh_whole(bearer, headroom)
    }

    /// Marks which of a unit's modifiers act. Those of other bearers always do.
    pub(crate) fn rank(&mut self, bearer: Holder) {
        let Holder::Unit(unit) = bearer else { return };
        let (modifiers, is_down) =
            (&self.rules.modifiers, self.state[unit].posture == Posture::Down);
        let instances = self.state.modifiers.on_mut(bearer);
        let is_awake = |it: &Instance| !(it.passive && is_down);
        let strength = |it: &Instance| (it.potency(), it.renewed);
        for index in 0..instances.len() {
            let (this, definition) = (&instances[index], &modifiers[instances[index].modifier]);
            let outranks = |other: &Instance| {
                modifiers[other.modifier].group == definition.group
                    && is_awake(other)
                    && strength(other) > strength(this)
            };
            let competes = matches!(definition.stacking, Stacking::Strongest | Stacking::Net);
            instances[index].in_force =
                is_awake(this) && !(competes && instances.iter().any(outranks));
        }
    }

    /// The instances that an application of `modifier` may merge with or delete.
    fn rivals(&self, bearer: Holder, modifier: ModifierId) -> Rivals {
        let group = |modifier| self.rules.modifiers[modifier].group;
        let all = self.state.modifiers.on(bearer).iter();
        all.filter(|it| !it.passive && group(it.modifier) == group(modifier)).copied().collect()
    }

    /// A cell has one floor and one air.
    fn overwrite(&mut self, newcomer: Instance) -> Fate {
        let layer = |it: &Instance| self.rules.modifiers[it.modifier].bearer;
        let mut there = self.state.modifiers.on(newcomer.bearer).iter();
        if let Some(&old) = there.find(|it| layer(it) == layer(&newcomer)) {
            self.discard(&old, Ending::Replaced);
        }
        Fate::Stays(newcomer)
    }

    /// Deletes whichever could never act: one that another matches or beats in every way.
    fn outdo(&mut self, newcomer: Instance) -> Fate {
        let rules = self.rules;
        let covers = |this: &Instance, that: &Instance| {
            let level = |it: &Instance| rules.modifiers[it.modifier].dispel_level;
            this.potency() >= that.potency()
                && this.still_to_come() >= that.still_to_come()
                && this.uses.unwrap_or(u32::MAX) >= that.uses.unwrap_or(u32::MAX)
                && level(this) >= level(that)
        };
        let rivals = self.rivals(newcomer.bearer, newcomer.modifier);
        if rivals.iter().any(|rival| covers(rival, &newcomer) && !covers(&newcomer, rival)) {
            return self.absorb(&newcomer);
        }
        for rival in rivals.iter().filter(|rival| covers(&newcomer, rival)) {
            self.discard(rival, Ending::Replaced);
        }
        Fate::Stays(newcomer)
    }

    /// Opposite signs cancel, and equal ones compete.
    fn offset(&mut self, newcomer: Instance) -> Fate {
        let mut opposed = self.rivals(newcomer.bearer, newcomer.modifier);
        opposed.retain(|it| {
            it.amount.millionths().signum() * newcomer.amount.millionths().signum() < 0
        });
        let Some(&strongest) = opposed.iter().max_by_key(|it| it.amount.magnitude()) else {
            return self.outdo(newcomer);
        };
        for rival in &opposed {
            if rival.amount.magnitude() > newcomer.amount.magnitude() {
                let amount = rival.amount.saturating_plus(newcomer.amount);
                self.rewrite(Instance { amount, ..*rival });
            } else {
                self.discard(rival, Ending::Replaced);
            }
        }
        if newcomer.amount.magnitude() <= strongest.amount.magnitude() {
            return self.absorb(&newcomer);
        }
        let remainder =
            Instance { amount: newcomer.amount.saturating_plus(strongest.amount), ..newcomer };
        self.report_figures(&remainder);
        Fate::Stays(remainder)
    }

    /// Climbs one tier from the highest that the bearer has, or refreshes the top one.
    fn promote(&mut self, newcomer: Instance) -> Fate {
        let modifiers = &self.rules.modifiers;
        let above = |&tier: &ModifierId| match modifiers[tier].stacking {
            Stacking::Promote(next) => Some(next),
            _ => None,
        };
        let tiers = std::iter::successors(Some(newcomer.modifier), above);
        let Some(held) = tiers.filter_map(|tier| self.rivals(newcomer.bearer, tier).pop()).last()
        else {
            return Fate::Stays(newcomer);
        };
        let Some(tier) = above(&held.modifier) else {
            return self.merge_into(held, &newcomer, [Merge::Larger; 3]);
        };
        let figures =
            self.merged(Instance { modifier: tier, ..held }, &newcomer, [Merge::Larger; 3]);
        let promoted = Instance {
            modifier: tier,
            amount: figures.amount,
            lasts: figures.lasts,
            has_bitten: figures.has_bitten,
            uses: figures.uses.max(modifiers[tier].uses),
            ..newcomer
        };
        self.report(&newcomer, |whom, modifier| Event::Merged { whom, modifier });
        self.detach(&held);
        self.report(&held, |whom, from| Event::Promoted { whom, from, to: modifiers.key(tier) });
        self.report_figures(&promoted);
        Fate::Stays(promoted)
    }

    fn update(&mut self, newcomer: Instance, merges: [Merge; 3]) -> Fate {
        match self.rivals(newcomer.bearer, newcomer.modifier).pop() {
            Some(held) => self.merge_into(held, &newcomer, merges),
            None => Fate::Stays(newcomer),
        }
    }

    fn merge_into(&mut self, held: Instance, newcomer: &Instance, merges: [Merge; 3]) -> Fate {
        self.report(newcomer, |whom, modifier| Event::Merged { whom, modifier });
        let merged = self.merged(held, newcomer, merges);
        if held.amount.is_true() && !merged.amount.is_true() {
            self.discard(&held, Ending::Replaced);
        } else {
            self.rewrite(merged);
        }
        Fate::Spent
    }

    fn merged(
        &self,
        held: Instance,
        newcomer: &Instance,
        [amount, duration, uses]: [Merge; 3],
    ) -> Instance {
        let definition = &self.rules.modifiers[held.modifier];
        let amount = match amount {
            Merge::Add => held.amount.saturating_plus(newcomer.amount),
            Merge::Larger => {
                std::cmp::max_by_key(held.amount, newcomer.amount, |it: &Fixed| it.magnitude())
            }
        };
        let lasts = match duration {
            Merge::Add => held.lasts.plus(newcomer.lasts),
            Merge::Larger => held.lasts.max(newcomer.lasts),
        };
        let is_outlasted = duration == Merge::Larger && newcomer.lasts >= held.lasts;
        let uses = held.uses.zip(newcomer.uses).map(|(held, new)| match uses {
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

    fn absorb(&mut self, newcomer: &Instance) -> Fate {
        self.report(newcomer, |whom, modifier| Event::Absorbed { whom, modifier });
        Fate::Spent
    }

    /// Stores new figures for an instance that is in play.
    pub(super) fn rewrite(&mut self, instance: Instance) {
        if let Some(stored) = self.state.modifiers.get_mut(instance.bearer, instance.id) {
            *stored = instance;
            // Its last use is reported as its removal.
            if instance.uses != Some(0) {
                self.report_figures(&instance);
            }
        }
    }

    fn report_figures(&mut self, instance: &Instance) {
        let (amount, lasts, uses) = (instance.shown_amount(), instance.lasts, instance.uses);
        self.report(instance, |whom, modifier| Event::Adjusted {
            whom,
            modifier,
            amount,
            lasts,
            uses,
        });
    }
}
