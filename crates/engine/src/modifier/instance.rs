//! The modifiers that are in play.

use serde::{Deserialize, Serialize};

use crate::def::{Earshot, ItemId, MOST_UNITS, Mark, Modifier, ModifierId, Moment};
use crate::holder::Holder;
use crate::stat::SheetAt;
use crate::state::clone_by_field;
use crate::world::World;
use crate::{Fixed, Lasts, UnitId};

/// One bearer holds this many.
pub(crate) const MOST_MODIFIERS: usize = 256;

/// Whether a modifier helps or harms its bearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Buff,
    Debuff,
}

impl Role {
    #[doc(hidden)]
    pub const NAMED: [(&str, Self); 2] = [("buff", Self::Buff), ("debuff", Self::Debuff)];
}

/// Ids rise with time, so they also tell age.
pub(crate) type InstanceId = u64;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Instance {
    pub(crate) id: InstanceId,
    /// When it was applied or last merged with, on the same count as `id`.
    pub(crate) renewed: InstanceId,
    pub(crate) modifier: ModifierId,
    pub(crate) bearer: Holder,
    pub(crate) source: Option<UnitId>,
    /// The source's sheet as it was, where the modifier can read it.
    pub(crate) source_sheet: Option<SheetAt>,
    pub(crate) role: Role,
    pub(crate) power: Fixed,
    /// 0 if it has none.
    pub(crate) amount: Fixed,
    pub(crate) lasts: Lasts,
    pub(crate) uses: Option<u32>,
    pub(crate) passive: bool,
    /// The equipment that it comes and goes with.
    pub(crate) item: Option<ItemId>,
    /// It is neither outranked nor dormant.
    pub(crate) in_force: bool,
    /// It [counts bites](Self::counts_bites), and has had that of the turn under way.
    pub(crate) has_bitten: bool,
}

impl Instance {
    /// What `strongest` goes by. Of equal opposites the positive wins, so that order cannot matter.
    pub(super) fn potency(&self) -> (u64, Fixed) {
        (self.amount.magnitude(), self.amount)
    }

    pub(crate) fn shown_amount(&self) -> Option<Fixed> {
        self.amount.is_true().then_some(self.amount)
    }
}

/// A set of moments.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moments(u32);

impl Moments {
    #[inline]
    pub(crate) fn contains(self, moment: Moment) -> bool {
        self.0 & 1 << moment as u32 != 0
    }

    fn insert(&mut self, moment: Moment) {
        self.0 |= 1 << moment as u32;
    }
}

/// Where the instances of the party and of each unit start, and where the last unit's end.
/// These are asked for so often that searching showed in profiles.
#[derive(Clone, Copy, Debug)]
struct Starts([u16; 2 * MOST_UNITS + 2]);

impl Default for Starts {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Starts {
    #[inline]
    fn place(bearer: Holder) -> Option<usize> {
        match bearer {
            Holder::Party => Some(0),
            Holder::Unit(unit) => Some(usize::from(unit.number()) + 1),
            _ => None,
        }
    }

    /// Notes that `bearer` has gained or lost an instance.
    fn shift(&mut self, bearer: Holder, by: i16) {
        let first_moved = match Self::place(bearer) {
            Some(place) => place + 1,
            None if bearer.rank() < Holder::Party.rank() => 0,
            None => return,
        };
        self.0[first_moved..].iter_mut().for_each(|start| *start = start.wrapping_add_signed(by));
    }
}

#[derive(Debug, Default)]
pub(crate) struct Modifiers {
    /// By bearer, then oldest first.
    instances: Vec<Instance>,
    starts: Starts,
    pub(crate) next_id: InstanceId,
    /// Moments that some trigger may be waiting for. It only spares searches, so it never shrinks.
    pub(crate) awaited: Moments,
    /// Those of them that a trigger may hear from someone other than its bearer.
    pub(crate) overheard: Moments,
    /// Whether any has had a count of battle turns, and whether any has had an `on_turn`.
    pub(crate) timed: bool,
    pub(crate) hooked: bool,
}

clone_by_field!(Modifiers { instances, starts, next_id, awaited, overheard, timed, hooked });

impl Modifiers {
    pub(crate) fn all(&self) -> &[Instance] {
        &self.instances
    }

    #[inline]
    fn range(&self, bearer: Holder) -> std::ops::Range<usize> {
        match Starts::place(bearer) {
            Some(place) => self.starts.0[place].into()..self.starts.0[place + 1].into(),
            None => self.search(bearer),
        }
    }

    fn search(&self, bearer: Holder) -> std::ops::Range<usize> {
        let rank = bearer.rank();
        let start = self.instances.partition_point(|it| it.bearer.rank() < rank);
        start..start + self.instances[start..].iter().take_while(|it| it.bearer == bearer).count()
    }

    /// Oldest first.
    #[inline]
    pub(crate) fn on(&self, bearer: Holder) -> &[Instance] {
        &self.instances[self.range(bearer)]
    }

    pub(crate) fn on_mut(&mut self, bearer: Holder) -> &mut [Instance] {
        let range = self.range(bearer);
        &mut self.instances[range]
    }

    #[inline]
    pub(crate) fn get(&self, bearer: Holder, id: InstanceId) -> Option<&Instance> {
        self.on(bearer).iter().find(|it| it.id == id)
    }

    pub(crate) fn get_mut(&mut self, bearer: Holder, id: InstanceId) -> Option<&mut Instance> {
        self.on_mut(bearer).iter_mut().find(|it| it.id == id)
    }

    pub(crate) fn new_id(&mut self) -> InstanceId {
        self.next_id += 1;
        self.next_id - 1
    }

    /// Adds the newest instance of its bearer.
    pub(crate) fn insert(&mut self, instance: Instance, definition: &Modifier) {
        for trigger in &definition.triggers {
            self.awaited.insert(trigger.moment);
            if trigger.of != Earshot::Bearer || instance.bearer.unit().is_none() {
                self.overheard.insert(trigger.moment);
            }
        }
        self.timed |= matches!(instance.lasts, Lasts::Turns(_));
        self.hooked |= !definition.on_turn.is_empty() || instance.counts_bites(definition);
        self.instances.insert(self.range(instance.bearer).end, instance);
        self.starts.shift(instance.bearer, 1);
    }

    pub(crate) fn take(&mut self, bearer: Holder, id: InstanceId) -> Option<Instance> {
        let index = self.range(bearer).find(|&index| self.instances[index].id == id)?;
        self.starts.shift(bearer, -1);
        Some(self.instances.remove(index))
    }

    /// Drops the modifiers of units that leave the game, and forgets those units as sources.
    pub(crate) fn forget(
        &mut self,
        leaves: impl Fn(UnitId) -> bool,
        mut release: impl FnMut(SheetAt),
    ) {
        self.instances.retain_mut(|instance| {
            instance.source = instance.source.filter(|&source| !leaves(source));
            let stays = !instance.bearer.unit().is_some_and(&leaves);
            if !stays {
                self.starts.shift(instance.bearer, -1);
                instance.source_sheet.into_iter().for_each(&mut release);
            }
            stays
        });
    }
}

impl<'a> World<'a> {
    /// A holder's own modifiers and, for a member, the party's.
    #[inline]
    pub(crate) fn modifiers_over(
        &self,
        holder: Holder,
    ) -> impl Iterator<Item = &'a Instance> + use<'a> {
        let modifiers = &self.state.modifiers;
        let shared = if self.is_member(holder) { modifiers.on(Holder::Party) } else { &[] };
        modifiers.on(holder).iter().chain(shared)
    }

    /// Of a card that is not `face_up`, only the terrain can be told.
    pub(crate) fn has(&self, holder: Holder, mark: Mark, face_up: bool) -> bool {
        let mut modifiers = self.state.modifiers.on(holder).iter().filter(|_| face_up);
        match mark {
            Mark::Modifier(modifier) => modifiers.any(|it| it.modifier == modifier),
            Mark::Tag(tag) => {
                modifiers.any(|it| it.in_force && self.rules.modifiers.is_tagged(it.modifier, tag))
                    || match holder {
                        Holder::Unit(unit) => {
                            self.rules.creatures.is_tagged(self.state[unit].creature, tag)
                        }
                        Holder::Card(card) => self.card_is_tagged(card, tag, face_up),
                        _ => false,
                    }
            }
        }
    }

    /// How many different modifiers of a role `holder` has, passives aside.
    pub(crate) fn kinds(&self, holder: Holder, role: Role) -> Fixed {
        let all = self.state.modifiers.on(holder);
        let counts = |it: &&Instance| it.role == role && !it.passive;
        let first_of_kind = |it: &&Instance| {
            all.iter()
                .filter(counts)
                .find(|other| other.modifier == it.modifier)
                .is_some_and(|first| first.id == it.id)
        };
        Fixed::count(all.iter().filter(first_of_kind).count())
    }
}
