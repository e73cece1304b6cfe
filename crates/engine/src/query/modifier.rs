//! What a holder bears.

use super::frame::Frame;
use super::world::World;
use crate::base::Fixed;
use crate::def::{Bearer, Facet, Local, Mark, ModifierId, Role, Who};
use crate::state::{CardId, Holder, Instance, Origin};

impl<'a> World<'a> {
    /// A hook acts for the modifier's source, on its bearer or on whoever stands there.
    #[inline(always)]
    pub(crate) fn hook_frame(&self, instance: &Instance) -> Frame {
        let mut frame = self.frame(instance.bearer);
        let mut source = self.state.subject(instance.source.into());
        source.sheet = instance.source_sheet.filter(|_| !instance.passive).unwrap_or(source.sheet);
        frame.seat(Who::User, source);
        frame.seat(Who::Source, source);
        if let Holder::Cell(_) = instance.bearer {
            frame.seat(
                Who::Target,
                self.state.subject(self.occupant(instance.bearer, instance.modifier)),
            );
        } else if let Holder::Card(card) = instance.bearer {
            self.seat_holder(card, &mut frame);
        }
        frame.origin = Origin::Modifier(instance.modifier, instance.id);
        frame[Local::AMOUNT] = instance.amount;
        frame[Local::POWER] = instance.power;
        frame[Local::TURNS] = instance.lasts.turns().unwrap_or(0).into();
        frame[Local::USES] = instance.uses.unwrap_or(0).into();
        frame
    }

    /// The modifier of a unit's card acts for that unit.
    #[inline(never)]
    fn seat_holder(&self, card: CardId, frame: &mut Frame) {
        if let Some(unit) = self.holder_of(card, frame.user().holder) {
            frame.seat(Who::User, self.state.subject(unit.into()));
        }
    }

    /// Whom a cell's modifier acts on. The floor does not reach a flyer.
    pub(crate) fn occupant(&self, cell: Holder, modifier: ModifierId) -> Holder {
        let is_floor = self.rules.modifiers[modifier].bearer == Bearer::Floor;
        let unit = self.state.cell_of(cell).and_then(|cell| self.state.unit_at(cell));
        unit.filter(|&unit| !(is_floor && self.flies(unit).unwrap_or(false))).into()
    }

    /// A holder's own modifiers and, for a member, the party's.
    #[inline(always)]
    pub(crate) fn modifiers_over(
        &self,
        holder: Holder,
    ) -> impl Iterator<Item = &'a Instance> + use<'a> {
        let modifiers = &self.state.modifiers;
        let shared = if self.state.is_member(holder) { modifiers.on(Holder::Party) } else { &[] };
        modifiers.on(holder).iter().chain(shared)
    }

    /// Of a card that is not `face_up`, only the terrain can be told.
    pub(crate) fn has(&self, holder: Holder, mark: Mark, face_up: bool) -> bool {
        let mut modifiers = if face_up { self.state.modifiers.on(holder) } else { &[] }.iter();
        match mark {
            Mark::Modifier(modifier) => modifiers.any(|it| it.modifier == modifier),
            Mark::Skill(skill) => {
                matches!(holder, Holder::Card(it) if it.is_held() && self.skill_of(it) == skill)
            }
            Mark::Tag(tag) => {
                modifiers.any(|it| it.in_force && self.rules.modifiers.is_tagged(it.modifier, tag))
                    || match holder {
                        Holder::Unit(unit) => {
                            self.rules.creatures.is_tagged(self.state[unit].creature, tag)
                        }
                        Holder::Cell(cell) => {
                            self.tile_id(cell).is_some_and(|it| self.rules.tiles.is_tagged(it, tag))
                        }
                        Holder::Card(card) => self.card_is_tagged(card, tag, face_up),
                        _ => false,
                    }
            }
        }
    }

    /// One figure of the instances of a modifier that are in force.
    pub(crate) fn facet(&self, holder: Holder, modifier: ModifierId, facet: Facet) -> Fixed {
        let all = self.state.modifiers.on(holder).iter();
        all.filter(|it| it.modifier == modifier && it.in_force).fold(Fixed::ZERO, |so_far, it| {
            match facet {
                Facet::Amount => so_far.saturating_plus(it.amount),
                Facet::Turns => so_far.max(it.lasts.turns().unwrap_or(0).into()),
                Facet::Uses => so_far.saturating_plus(it.uses.unwrap_or(0).into()),
            }
        })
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
