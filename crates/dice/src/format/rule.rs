//! One command or grade of a file, and a roll of it.

use std::sync::Arc;

use super::formula::{Formula, Machine, Slot, Slots, Value, Worked};
use super::odds;
use super::pattern::{Hole, Pattern};
use super::table::{HouseRows, Table, house_rows};
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::notation::Rounding;
use crate::odds::{Budget, Found, Reading};
use crate::outcome::{Flags, Outcome};
use crate::roller::Roller;
use crate::system::House;
use crate::words::{Page, words};
use crate::{Language, Localized, Refusal};

/// The steps of the limit on odds that one step of a formula is worth.
pub(super) const STEP: u64 = 30;

/// What is known of a verdict without rolling.
#[derive(Debug)]
pub(super) struct Verdict {
    /// What odds list it under. Absent if it has no text.
    pub(super) label: Option<Localized<String>>,
    pub(super) flags: Flags,
}

/// How a roll is judged and shown.
#[derive(Debug)]
pub(super) struct Ending {
    pub(super) value: Option<Formula>,
    /// The place of the verdict that is taken, or `none`.
    pub(super) taken: Formula,
    pub(super) verdicts: Vec<Verdict>,
    /// For success, failure, critical and fumble.
    pub(super) flags: [Option<Formula>; 4],
    pub(super) text: Formula,
}

#[derive(Debug)]
pub(super) struct Rule {
    pub(super) patterns: Vec<Pattern>,
    /// They have the first slots.
    pub(super) holes: Vec<Hole>,
    /// Where the input goes, if a formula asks for it.
    pub(super) input: Option<Slot>,
    pub(super) rounding: Rounding,
    pub(super) is_public: bool,
    pub(super) has_fudge_dice: bool,
    /// The formula of each slot that is a `let`. Each names only those before it.
    pub(super) lets: Vec<Option<Formula>>,
    /// Those that it takes rows from, and that have none of their own.
    pub(super) house_tables: Vec<Arc<Table>>,
    pub(super) when: Option<Formula>,
    pub(super) refuse: Option<Formula>,
    pub(super) instead: Option<Ending>,
    pub(super) ending: Ending,
}

impl Rule {
    /// The slots for `input`, if it is this command.
    pub(super) fn recognise(&self, input: &str) -> Result<Option<Slots>, Refusal> {
        for pattern in &self.patterns {
            let size = self.lets.len();
            let Some(mut slots) = pattern.slots(input, &self.holes, self.rounding, size)? else {
                continue;
            };
            if let Some(slot) = self.input {
                slots[slot] = Some(Value::text(input));
            }
            if let Some(slots) = self.admit(slots)? {
                return Ok(Some(slots));
            }
        }
        Ok(None)
    }

    /// The slots again, unless `when` is false or `refuse` has a reason.
    pub(super) fn admit(&self, slots: Slots) -> Result<Option<Slots>, Refusal> {
        if self.when.is_none() && self.refuse.is_none() {
            return Ok(Some(slots));
        }
        let mut machine = Machine::new(&self.lets, &[], slots);
        if !self.when.as_ref().map_or(Ok(true), |when| machine.holds(when))? {
            return Ok(None);
        }
        match self.refuse.as_ref().map(|refuse| machine.value(refuse)).transpose()? {
            Some(Value::Text(reason)) => Err(Refusal::new(&reason.ja, &reason.en)),
            _ => Ok(Some(machine.slots)),
        }
    }

    pub(super) fn command(&'static self, slots: Slots, house: &dyn House) -> Parsed {
        let house = house_rows(&self.house_tables, house);
        let mut machine = Machine::new(&self.lets, &house, slots);
        let (ending, rolls) = match &self.instead {
            Some(instead) if machine.value(&instead.taken)? != Value::None => (instead, false),
            _ => (&self.ending, true),
        };
        matched(Typed { rule: self, ending, rolls, slots: machine.slots, house })
    }

    /// The text, for a rule that rolls no dice.
    pub(super) fn text(&self, slots: Slots) -> Result<String, Refusal> {
        let mut page = Page::new(Language::Ja);
        Machine::new(&self.lets, &[], slots).write(&self.ending.text, &mut page)?;
        Ok(page.text)
    }

    /// Rolls the `let`s that have dice, if there is a roller, and judges them.
    pub(super) fn judge(
        &self,
        ending: &'static Ending,
        slots: Slots,
        house: &HouseRows,
        roller: Option<&mut Roller>,
    ) -> Result<(Reading, Slots), Refusal> {
        let mut machine = Machine::new(&self.lets, house, slots);
        machine.roller = roller;
        if machine.roller.is_some() {
            for (slot, formula) in self.lets.iter().enumerate() {
                if formula.as_ref().is_some_and(|formula| formula.rolls) {
                    machine.slot(slot)?;
                }
            }
        }
        let reading = ending.read(&mut machine)?;
        if let Some(roller) = machine.roller {
            roller.charge(machine.steps * STEP);
        }
        Ok((reading, machine.slots))
    }

    pub(super) fn outcome<'a>(
        &'a self,
        ending: &'a Ending,
        (Reading { value, verdict, flags }, slots): (Reading, Slots),
        house: &'a HouseRows,
    ) -> Outcome<'a> {
        let tell = move |page: &mut Page| {
            let start = page.text.len();
            // The dice are rolled by now, so all that is left to do about a fault is to show it.
            if let Err(stop) =
                Machine::new(&self.lets, house, slots.clone()).write(&ending.text, page)
            {
                page.text.truncate(start);
                page.push(Refusal::from(stop).message(page.language));
            }
        };
        Outcome { value, verdict, flags, tell: Box::new(tell) }
    }
}

impl Ending {
    /// All that [`Self::read`] works out.
    pub(super) fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.flags.iter().chain([&self.value]).flatten().chain([&self.taken])
    }

    pub(super) fn read(&'static self, machine: &mut Machine) -> Worked<Reading> {
        let value = self.value.as_ref().map(|value| machine.value(value)).transpose()?;
        let taken = machine.value(&self.taken)?.number()?;
        let verdict = taken.and_then(|place| self.verdicts.get(place as usize));
        let usual = verdict.map_or(Flags::NONE, |verdict| verdict.flags);
        let mut flags = [usual.success, usual.failure, usual.critical, usual.fumble];
        for (flag, formula) in flags.iter_mut().zip(&self.flags) {
            *flag = formula.as_ref().map_or(Ok(*flag), |formula| machine.holds(formula))?;
        }
        let [success, failure, critical, fumble] = flags;
        Ok(Reading {
            value: value.unwrap_or_default().number()?.map(Into::into),
            verdict: verdict.and_then(|it| it.label.as_ref()).map(|it| words(&it.ja, &it.en)),
            flags: Flags::new(success, failure, critical, fumble),
        })
    }
}

/// A command with its holes filled.
pub(super) struct Typed {
    pub(super) rule: &'static Rule,
    pub(super) ending: &'static Ending,
    rolls: bool,
    pub(super) slots: Slots,
    pub(super) house: Box<HouseRows>,
}

impl Rollable for Typed {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let (first, dice) = (roller.drawn.len(), self.rolls.then_some(&mut *roller));
        let judged = self.rule.judge(self.ending, self.slots.clone(), &self.house, dice)?;
        if self.rule.has_fudge_dice {
            roller.mark_as_fudge(first);
        }
        Ok(self.rule.outcome(self.ending, judged, &self.house))
    }

    fn may_be_secret(&self) -> bool {
        !self.rule.is_public
    }

    fn is_judged(&self) -> bool {
        self.rolls && (self.ending.formulas().count() > 1 || !self.ending.verdicts.is_empty())
    }

    fn odds(&self, budget: &mut Budget) -> Option<Found<Reading>> {
        self.rolls.then(|| odds::readings(self, budget))
    }
}
