//! What the formulas of a card or an intent come to, for the text that shows them.

use std::cell::RefCell;

use super::rules::Rules;
use super::seen::Seen;
use crate::base::{Fixed, Id, UnitId};
use crate::def::{AttackId, Formula, Let, Local, Quantity, Routine, SkillId, Who};
use crate::play::{Resolver, action};
use crate::query::Frame;
use crate::state::{CardPlace, Holder, Position, Subject};

impl<'a> Seen<'a> {
    /// What the formulas of a card would come to if it were played now.
    #[doc(hidden)]
    pub fn appraise_card(&self, card: u16) -> Option<Appraisal<'a>> {
        let world = self.world();
        let card = world.state.deck.find(card)?;
        let (unit, skill) = (world.holder_of(card, Holder::Nobody)?, world.skill_of(card));
        let frame = world.card_frame(unit, card);
        Some(Appraisal::new(self, skill, frame, None, |play| {
            let is_playable = !world.rules.skills[skill].imprint.is_unplayable;
            if is_playable && play.state.battle.is_some() && world.player_of(card).is_some() {
                // Whatever stops the payment leaves the figures as they stand.
                let _ = action::pay(play, &world.rules.terms[skill].cost, &frame);
                play.state.deck.lay(card, CardPlace::InPlay(unit));
            }
        }))
    }

    /// The same for what a unit intends, on whomever it is aimed at.
    #[doc(hidden)]
    pub fn appraise_intent(&self, unit: UnitId) -> Option<Appraisal<'a>> {
        let (world, state) = (self.world(), self.world().state);
        let intent = state.intents.of(state.units.find(unit)?)?;
        let target = match intent.at {
            Some(Holder::Cell(cell)) => state.unit_at(cell).map(Holder::Unit),
            at => at,
        };
        let rule = world.rules.skills[intent.skill].target.as_ref();
        let target = target.filter(|it| {
            rule.is_some_and(|rule| rule.among.kind() == it.kind() && rule.area.is_none())
        });
        let frame = world.skill_frame(intent.unit.into(), intent.skill);
        Some(Appraisal::new(self, intent.skill, frame, target, |_| {}))
    }
}

/// The figures of one skill as things stand. It has none that depend on dice or on a secret.
#[derive(Debug)]
pub struct Appraisal<'a> {
    pub skill: SkillId,
    rules: &'a Rules,
    copy: RefCell<Position>,
    frame: Frame,
    /// Whom the skill is used on, where that is known.
    target: Option<Subject>,
    /// Those of its `let` that are known.
    named: Vec<Local>,
}

impl<'a> Appraisal<'a> {
    fn new(
        seen: &Seen<'a>,
        skill: SkillId,
        mut frame: Frame,
        target: Option<Holder>,
        prepare: impl FnOnce(&mut Resolver),
    ) -> Self {
        let (rules, state) = (seen.rules(), seen.world().state);
        let mut copy = Position::blind(state);
        prepare(&mut copy.resolver(rules, None));
        let on_itself = rules.skills[skill].target.is_none().then(|| frame.user());
        let target = target.map(|it| state.subject(it)).or(on_itself);
        for who in [Who::Target, Who::Aim] {
            frame.seat(who, target.unwrap_or(state.subject(Holder::Nobody)));
        }
        let mut it = Self { skill, rules, copy: copy.into(), frame, target, named: Vec::new() };
        it.name(&rules.skills[skill].lets, true);
        it
    }

    fn name(&mut self, lets: &[Let], is_on_target: bool) {
        for Let { name, value } in lets {
            let mut frame = self.frame;
            if self.pass(value, is_on_target, &mut frame, name.local).is_some() {
                self.frame = frame;
                self.named.push(name.local);
            }
        }
    }

    /// Makes a formula's value a named number of `inner`, as play does, so that a share stays exact.
    fn pass(
        &self,
        formula: &Formula,
        is_on_target: bool,
        inner: &mut Frame,
        to: Local,
    ) -> Option<()> {
        self.value(formula, is_on_target)?;
        let copy = &mut *self.copy.borrow_mut();
        let play = copy.resolver(self.rules, None);
        play.rules.with_code(formula, |it| it.pass(&play.world(), &self.frame, inner, to)).ok()
    }

    /// The same within a routine that one of its actions runs.
    #[must_use]
    pub fn within(&self, routine: Id<Routine>, arguments: &[Formula], is_on_target: bool) -> Self {
        let mut inner = Self { copy: self.copy.clone(), named: Vec::new(), ..*self };
        for (index, argument) in arguments.iter().enumerate() {
            let to = Local::parameter(index);
            inner
                .named
                .extend(self.pass(argument, is_on_target, &mut inner.frame, to).map(|()| to));
        }
        inner.name(&self.rules.routines[routine].lets, is_on_target);
        inner
    }

    /// The same within a trigger of the card's.
    #[must_use]
    pub fn in_a_trigger(&self) -> Self {
        Self { copy: self.copy.clone(), target: None, named: Vec::new(), ..*self }
    }

    /// Whether a condition holds, if that depends on the card alone.
    pub fn settles(&self, condition: &Formula) -> Option<bool> {
        let is_of_card = !condition.reads_the_moment()
            && condition.referents().iter().all(|it| *it == Who::Card);
        self.value(condition, false)
            .filter(|_| is_of_card && condition.locals().is_empty())
            .map(Fixed::is_true)
    }

    /// Whether what a `let` names is known.
    pub fn knows(&self, named: &Let) -> bool {
        self.named.contains(&named.name.local)
    }

    /// A formula of one of its actions. `is_on_target` tells whether that goes to the skill's targets.
    pub fn value(&self, formula: &Formula, is_on_target: bool) -> Option<Fixed> {
        let is_known = |who: &Who| match who {
            Who::Target => self.target.is_some() && is_on_target,
            Who::Aim => self.target.is_some(),
            who => *who != Who::Other,
        };
        let is_settled = formula.referents().iter().all(is_known)
            && formula.locals().iter().all(|it| self.named.contains(&it.local));
        let copy = &mut *self.copy.borrow_mut();
        is_settled.then(|| copy.resolver(self.rules, None).value(formula, &self.frame).ok())?
    }

    /// What a blow comes to. A target that is not known has the default stats.
    pub fn damage(
        &self,
        attack: AttackId,
        arguments: &[Formula],
        is_on_target: bool,
    ) -> Option<Fixed> {
        let mut frame = self.frame.without_locals();
        for (index, argument) in arguments.iter().enumerate() {
            self.pass(argument, is_on_target, &mut frame, Local::parameter(index))?;
        }
        let copy = &mut *self.copy.borrow_mut();
        if self.target.is_none() || !is_on_target {
            let it = &self.rules.attacks[attack];
            let steps = it.steps.iter().flatten().map(|it| &it.value);
            let mut reads =
                steps.chain(it.lets.iter().map(|it| &it.value)).flat_map(Formula::reads);
            // Such a target has empty pools, which no real one is like.
            if reads.any(|it| it.who == Who::Target && matches!(it.quantity, Quantity::Pool(_))) {
                return None;
            }
            frame.seat(Who::Target, copy.state.subject(Holder::Nobody));
        }
        action::foresee_damage(&copy.resolver(self.rules, None), attack, &mut frame).ok()?
    }
}
