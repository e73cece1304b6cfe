//! The modifiers that are in play.

use super::holder::Holder;
use super::sheets::SheetAt;
use super::unit::UnitRef;
use crate::base::{Cell, Fixed, MOST_UNITS, clone_by_field};
use crate::def::{Countdown, ItemId, Lasts, Modifier, ModifierId, Moments, Role};

/// One bearer holds this many.
pub(crate) const MOST_MODIFIERS: usize = 256;

/// Ids rise with time, so they also tell age.
pub(crate) type InstanceId = u64;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Instance {
    pub(crate) id: InstanceId,
    /// When it was applied or last merged with, on the same count as `id`.
    pub(crate) renewed: InstanceId,
    pub(crate) modifier: ModifierId,
    pub(crate) bearer: Holder,
    pub(crate) source: Option<UnitRef>,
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
    /// It comes and goes with the tile that its bearer stands on.
    pub(crate) is_of_tile: bool,
    /// It is neither outranked nor dormant.
    pub(crate) in_force: bool,
    /// It [counts bites](Self::counts_bites), and has had that of the turn under way.
    pub(crate) has_bitten: bool,
}

impl Instance {
    /// What `strongest` goes by. Of equal opposites the positive wins, so that order cannot matter.
    pub(crate) fn potency(&self) -> (u64, Fixed) {
        (self.amount.magnitude(), self.amount)
    }

    /// A passive's bearer stands in as its source for formulas, but did not apply it: it comes of
    /// a creature, an item, an encounter, a terrain or a tile.
    pub(crate) fn applied_by(&self) -> Option<UnitRef> {
        self.source.filter(|_| !self.passive)
    }

    pub(crate) fn shown_amount(&self) -> Option<Fixed> {
        self.amount.is_true().then_some(self.amount)
    }

    /// Whether it counts down only in turns in which its `on_turn` has had its chance, so that
    /// a stun or a poison bites as often as it says whenever it is taken.
    pub(crate) fn counts_bites(&self, definition: &Modifier) -> bool {
        !definition.on_turn.is_empty()
            && self.role == Role::Debuff
            && definition.counts_down == Countdown::TurnEnd
            && matches!(self.lasts, Lasts::Turns(_))
    }

    /// What is left of it, less a turn that it has bitten in already.
    pub(crate) fn still_to_come(&self) -> Lasts {
        self.lasts.map_turns(|turns| turns.saturating_sub(self.has_bitten.into()))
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
    #[inline(always)]
    fn place(bearer: Holder) -> Option<usize> {
        match bearer {
            Holder::Party => Some(0),
            Holder::Unit(unit) => Some(usize::from(unit.number()) % (2 * MOST_UNITS) + 1),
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
    next_id: InstanceId,
    /// What any has been waiting for. It only spares searches, so it never shrinks.
    interest: Interest,
    /// Whether any has had a count of battle turns.
    is_timed: bool,
}

clone_by_field!(Modifiers { instances, starts, next_id, interest, is_timed });

/// What a modifier waits for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Interest {
    pub(crate) awaited: Moments,
    /// Those of the moments that it may hear from someone other than a unit that bears it.
    pub(crate) overheard: Moments,
    pub(crate) has_turn_hook: bool,
}

impl Modifiers {
    #[inline]
    pub(crate) fn interest(&self) -> &Interest {
        &self.interest
    }

    #[inline]
    pub(crate) fn is_timed(&self) -> bool {
        self.is_timed
    }

    /// Counts in the moments that reactions wait for.
    pub(crate) fn await_too(&mut self, moments: Moments) {
        self.interest.awaited = self.interest.awaited.with(moments);
    }

    /// Whatever is applied or renewed from now on has this id or a later one.
    #[inline]
    pub(crate) fn horizon(&self) -> InstanceId {
        self.next_id
    }

    /// Those of cells, which come first.
    #[inline]
    pub(crate) fn on_cells(&self) -> impl Iterator<Item = (Cell, &Instance)> {
        let before_party = &self.instances[..self.starts.0[0].into()];
        before_party.iter().filter_map(|it| {
            if let Holder::Cell(cell) = it.bearer { Some((cell, it)) } else { None }
        })
    }

    /// All but those of cards, which come last.
    #[inline]
    pub(crate) fn off_cards(&self) -> &[Instance] {
        &self.instances[..self.starts.0[2 * MOST_UNITS + 1].into()]
    }

    #[inline]
    pub(crate) fn all(&self) -> &[Instance] {
        &self.instances
    }

    #[inline(always)]
    fn range(&self, bearer: Holder) -> std::ops::Range<usize> {
        match Starts::place(bearer) {
            Some(place) => self.starts.0[place].into()..self.starts.0[place + 1].into(),
            None => self.search(bearer),
        }
    }

    fn search(&self, bearer: Holder) -> std::ops::Range<usize> {
        let (from, to) = match bearer {
            Holder::Cell(_) => (0, self.starts.0[0].into()),
            Holder::Card(_) => (self.off_cards().len(), self.instances.len()),
            _ => return 0..0,
        };
        let (number, part) = (bearer.number(), &self.instances[from..to]);
        let start = part.partition_point(|it| it.bearer.number() < number);
        from + start
            ..from
                + start
                + part[start..].iter().take_while(|it| it.bearer.number() == number).count()
    }

    /// Oldest first.
    #[inline(always)]
    pub(crate) fn on(&self, bearer: Holder) -> &[Instance] {
        &self.instances[self.range(bearer)]
    }

    #[inline]
    pub(crate) fn on_mut(&mut self, bearer: Holder) -> &mut [Instance] {
        let range = self.range(bearer);
        &mut self.instances[range]
    }

    #[inline(always)]
    pub(crate) fn get(&self, bearer: Holder, id: InstanceId) -> Option<&Instance> {
        self.on(bearer).iter().find(|it| it.id == id)
    }

    /// Stores new figures for an instance, and returns whether it is in play.
    pub(crate) fn replace(&mut self, instance: Instance) -> bool {
        self.is_timed |= matches!(instance.lasts, Lasts::Turns(_));
        let mut borne = self.on_mut(instance.bearer).iter_mut();
        borne.find(|it| it.id == instance.id).map(|stored| *stored = instance).is_some()
    }

    pub(crate) fn new_id(&mut self) -> InstanceId {
        self.next_id += 1;
        self.next_id - 1
    }

    /// Adds the newest instance of its bearer.
    pub(crate) fn insert(&mut self, instance: Instance, interest: Interest) {
        let all = &mut self.interest;
        let is_on_unit = instance.bearer.unit().is_some();
        all.awaited = all.awaited.with(interest.awaited);
        all.overheard =
            all.overheard.with(if is_on_unit { interest.overheard } else { interest.awaited });
        all.has_turn_hook |= interest.has_turn_hook;
        self.is_timed |= matches!(instance.lasts, Lasts::Turns(_));
        self.next_id = self.next_id.max(instance.renewed + 1);
        self.instances.insert(self.range(instance.bearer).end, instance);
        self.starts.shift(instance.bearer, 1);
    }

    pub(crate) fn take(&mut self, bearer: Holder, id: InstanceId) -> Option<Instance> {
        let index = self.range(bearer).find(|&index| self.instances[index].id == id)?;
        self.starts.shift(bearer, -1);
        Some(self.instances.remove(index))
    }

    /// Drops the modifiers of units that leave the game, and forgets those units as sources.
    pub(super) fn forget(
        &mut self,
        leaves: impl Fn(UnitRef) -> bool,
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
