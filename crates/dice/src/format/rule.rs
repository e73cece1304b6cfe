//! One command or grade of a file, and a roll of it.

use std::sync::{Arc, Mutex, PoisonError};

use super::ending::{Ending, Judgement};
use super::formula::{Formula, Machine, Memory, Slot, Value, Worked};
use super::odds;
use super::pattern::{Hole, Input, Pattern};
use super::table::{HouseRows, Table, house_rows};
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::notation::Rounding;
use crate::odds::{Budget, Found, Reading};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::system::House;
use crate::words::Page;
use crate::{Language, Refusal};

/// The steps of the limit on odds that one step of a formula is worth.
pub(super) const STEP: u64 = 30;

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
    /// The `let`s that roll dice.
    pub(super) rolled: Vec<Slot>,
    /// Those that it takes rows from, and that have none of their own.
    pub(super) house_tables: Vec<Arc<Table>>,
    pub(super) when: Option<Formula>,
    pub(super) refuse: Option<Formula>,
    pub(super) instead: Option<Ending>,
    pub(super) ending: Ending,
}

impl Rule {
    /// Whether it is worth trying to [recognise](Self::recognise) `input`.
    #[inline]
    pub(super) fn may_match(&self, input: Input) -> bool {
        self.patterns.iter().any(|pattern| pattern.may_match(input))
    }

    /// What is known from `input`, if it is this command.
    #[inline]
    pub(super) fn recognise(&self, input: Input) -> Worked<Option<Machine<'_, '_>>> {
        for pattern in self.patterns.iter().filter(|pattern| pattern.may_match(input)) {
            let found = pattern.fill(input.text, &self.holes, self.rounding, self.lets.len())?;
            let Some(mut memory) = found else { continue };
            if let Some(slot) = self.input {
                let text = memory.keep_text(input.text);
                memory.set(slot, text);
            }
            let mut machine = Machine::new(&self.lets, &[], memory);
            if self.admits(&mut machine)? {
                return Ok(Some(machine));
            }
        }
        Ok(None)
    }

    /// Whether `when` holds. It is refused if `refuse` has a reason.
    #[inline]
    pub(super) fn admits(&self, machine: &mut Machine) -> Worked<bool> {
        if !self.when.as_ref().map_or(Ok(true), |when| machine.holds(when))? {
            return Ok(false);
        }
        match self.refuse.as_ref().map(|refuse| machine.value(refuse)).transpose()? {
            Some(Value::Text(reason)) => {
                Err(Refusal::new(reason.get(Language::Ja), reason.get(Language::En)).into())
            }
            _ => Ok(true),
        }
    }

    #[inline]
    pub(super) fn command(&'static self, memory: Memory, house: &dyn House) -> Parsed {
        let house = house_rows(&self.house_tables, house);
        let mut machine = Machine::new(&self.lets, &house, memory);
        let (ending, rolls) = match &self.instead {
            Some(instead) if machine.number(&instead.taken)?.is_some() => (instead, false),
            _ => (&self.ending, true),
        };
        matched(Typed { rule: self, ending, rolls, memory: machine.memory, house })
    }

    /// Rolls the `let`s that have dice, if the machine has a roller, and judges them.
    #[inline]
    pub(super) fn judge(
        &self,
        ending: &'static Ending,
        machine: &mut Machine,
    ) -> Worked<Judgement> {
        if machine.roller.is_some() {
            for &slot in &self.rolled {
                machine.fill(slot)?;
            }
        }
        let judgement = ending.judge(machine)?;
        if let Some(roller) = &mut machine.roller {
            roller.charge(machine.steps * STEP);
        }
        Ok(judgement)
    }

    #[inline]
    pub(super) fn outcome<'a>(
        &'a self,
        ending: &'a Ending,
        Judgement { reading, flags }: Judgement,
        memory: Memory,
        house: &'a HouseRows,
    ) -> Outcome<'a> {
        // Writing fills in more `let`s, and a lock is cheaper than a copy.
        let memory = Mutex::new(memory);
        let tell = move |page: &mut Page| {
            let mut memory = memory.lock().unwrap_or_else(PoisonError::into_inner);
            let mut machine = Machine::new(&self.lets, house, std::mem::take(&mut memory));
            let start = page.text.len();
            // The dice are rolled by now, so all that is left to do about a fault is to show it.
            if let Err(stop) = ending.write(&mut machine, page) {
                page.text.truncate(start);
                page.push(Refusal::from(stop).message(page.language));
            }
            *memory = machine.memory;
        };
        let Reading { value, verdict, flags: grade } = reading;
        Outcome { value, verdict, flags, grade: Some(grade), tell: Box::new(tell) }
    }
}

/// A command with its holes filled.
pub(super) struct Typed {
    pub(super) rule: &'static Rule,
    pub(super) ending: &'static Ending,
    rolls: bool,
    pub(super) memory: Memory,
    pub(super) house: Box<HouseRows>,
}

impl Rollable for Typed {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let first = roller.drawn.len();
        let mut machine = Machine::new(&self.rule.lets, &self.house, self.memory.copy(0));
        machine.roller = self.rolls.then_some(&mut *roller);
        let (judgement, memory) = (self.rule.judge(self.ending, &mut machine)?, machine.memory);
        if self.rule.has_fudge_dice {
            roller.mark_as_fudge(first);
        }
        Ok(self.rule.outcome(self.ending, judgement, memory, &self.house))
    }

    fn may_be_secret(&self) -> bool {
        !self.rule.is_public
    }

    fn is_judged(&self) -> bool {
        let Ending { value, flags, verdicts, .. } = self.ending;
        self.rolls && (value.is_some() || !flags.is_empty() || !verdicts.is_empty())
    }

    fn odds(&self, budget: &mut Budget) -> Option<Found<Reading>> {
        self.rolls.then(|| odds::readings(self, budget))
    }
}
