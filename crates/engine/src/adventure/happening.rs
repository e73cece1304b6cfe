//! Playing the happening of the card at hand.

use super::Stage;
use crate::def::{Happening, HappeningId};
use crate::formula::{Frame, Origin};
use crate::holder::Holder;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Aim, Event, Fixed, SkillId};

impl<'a> World<'a> {
    /// The happening that can still be acted on, if any.
    pub(crate) fn pending_happening(&self) -> Option<(HappeningId, &'a Happening)> {
        let adventure = self.state.adventure.filter(|adventure| adventure.pending)?;
        let id = self.face(adventure.card).happening;
        Some((id, &self.rules.happenings[id]))
    }

    /// An optional happening that has options is had only through them.
    pub(crate) fn can_proceed(&self) -> bool {
        self.is_homebound()
            || self
                .pending_happening()
                .is_some_and(|(_, happening)| happening.forced || happening.options.is_empty())
    }

    /// The member that an option is aimed at is the one who takes it.
    pub(crate) fn option_user(&self, at: Option<Aim>) -> Holder {
        match at {
            Some(Aim::Unit(unit)) if self.state.find_unit(unit).is_some() => unit.into(),
            _ => Holder::Nobody,
        }
    }
}

impl Resolver<'_> {
    /// The party arrives on its card. A forced happening with no options goes off at once.
    pub(super) fn arrive(&mut self) -> Flow {
        let Some(adventure) = &mut self.state.adventure else { return Ok(()) };
        adventure.stage = Stage::Playing;
        let (adventure, rules) = (*adventure, self.rules);
        let face = &rules.dungeons[adventure.dungeon].faces
            [usize::from(self.state.deck[adventure.card].face)];
        let happening = &rules.happenings[face.happening];
        self.emit(|world| Event::CardTaken {
            turn: adventure.turn,
            card: world.card_face(adventure.card),
        });
        if let Some(terrain) = face.terrain {
            self.run_on(
                &rules.terrains[terrain].on_enter,
                &[Holder::Party],
                &mut self.rules_frame(),
            )?;
        }
        if let Some(encounter) = face.battle {
            return self.begin_battle(encounter, adventure.margin);
        }
        self.set_pending(!happening.actions.is_empty() || !happening.options.is_empty());
        if happening.forced && happening.options.is_empty() { self.set_off() } else { Ok(()) }
    }

    fn set_pending(&mut self, pending: bool) {
        self.state.adventure.iter_mut().for_each(|adventure| adventure.pending = pending);
    }

    pub(crate) fn set_off(&mut self) -> Flow {
        let Some((id, _)) = self.seen().pending_happening() else { return Ok(()) };
        self.set_pending(false);
        self.emit(|world| Event::SetOff { happening: world.rules.happenings.key(id) });
        self.run_happening(id)
    }

    /// Ends the happening without setting it off. Returns whether there was one.
    pub(crate) fn avert(&mut self) -> bool {
        let Some((id, _)) = self.seen().pending_happening() else { return false };
        self.set_pending(false);
        self.emit(|world| Event::Averted { happening: world.rules.happenings.key(id) });
        true
    }

    /// A battle's happening runs once it is won or, if it has options, waits for the party.
    pub(crate) fn win_card(&mut self) -> Flow {
        let Some(adventure) = self.state.adventure else { return Ok(()) };
        let id = self.seen().face(adventure.card).happening;
        if self.rules.happenings[id].options.is_empty() {
            return self.run_happening(id);
        }
        self.set_pending(true);
        Ok(())
    }

    fn run_happening(&mut self, id: HappeningId) -> Flow {
        let mut frame = self.rules_frame();
        frame.origin = Origin::Happening(id);
        let actions = &self.rules.happenings[id].actions;
        self.as_sequence(None, |it| it.run_on(actions, &[Holder::Party], &mut frame))
    }

    /// Any option uses an optional happening up. A forced one waits until an action ends it.
    pub(crate) fn choose(&mut self, option: SkillId, at: Option<Aim>) -> Flow {
        let is_forced =
            self.seen().pending_happening().is_some_and(|(_, happening)| happening.forced);
        self.note_offer_taken(option);
        self.use_skill(self.seen().option_user(at), option, at)?;
        if !is_forced {
            self.set_pending(false);
        }
        Ok(())
    }

    /// The `reward` action. Returns the change, since the reward never falls below nothing.
    pub(crate) fn reward(&mut self, by: Fixed, frame: &Frame) -> Flow<Fixed> {
        let Some(adventure) = &mut self.state.adventure else { return Ok(Fixed::ZERO) };
        let to = adventure.reward.plus(by).map_err(|error| error.at("reward"))?.max(Fixed::ZERO);
        let by = to.saturating_minus(std::mem::replace(&mut adventure.reward, to));
        if by.is_true() {
            self.emit(|world| Event::Rewarded { by, to, cause: world.cause(frame) });
        }
        Ok(by)
    }
}
