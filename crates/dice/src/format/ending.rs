//! How a roll is judged, once its dice are down.

use std::sync::OnceLock;

use super::formula::{Formula, Machine, Worked, Writer};
use crate::Localized;
use crate::odds::Reading;
use crate::outcome::Flags;
use crate::words::{Page, words};

pub(super) type Flag = fn(&mut Flags) -> &mut bool;

/// As files name them.
pub(super) const FLAGS: [(&str, Flag); 4] = [
    ("success", |flags| &mut flags.success),
    ("failure", |flags| &mut flags.failure),
    ("critical", |flags| &mut flags.critical),
    ("fumble", |flags| &mut flags.fumble),
];

/// What is known of a verdict without rolling.
pub(super) struct Verdict {
    /// What odds list it under. Absent if it has no text.
    pub(super) label: Option<Localized<String>>,
    pub(super) flags: Flags,
    /// What it counts as, though it may show no flags.
    pub(super) grade: Flags,
}

pub(super) struct Ending {
    pub(super) value: Option<Formula>,
    /// The place of the verdict that is taken, or `none`.
    pub(super) taken: Formula,
    pub(super) verdicts: Vec<Verdict>,
    /// Those that a formula decides, whatever the verdict.
    pub(super) flags: Vec<(Flag, Formula)>,
    pub(super) text: Formula,
    /// Of `text`, each compiled when it is first needed.
    pub(super) writers: Localized<OnceLock<Writer>>,
}

pub(super) struct Judgement {
    /// Its flags are the grade.
    pub(super) reading: Reading,
    pub(super) flags: Flags,
}

impl Ending {
    /// All that [`Self::judge`] works out.
    pub(super) fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.flags.iter().map(|(_, formula)| formula).chain(&self.value).chain([&self.taken])
    }

    #[inline]
    pub(super) fn write(&self, machine: &mut Machine, page: &mut Page) -> Worked<()> {
        let compile = || Writer::new(&self.text, machine.lets, page.language);
        self.writers[page.language].get_or_init(compile).write(machine, page)
    }

    #[inline]
    pub(super) fn judge(&'static self, machine: &mut Machine) -> Worked<Judgement> {
        let value = self.value.as_ref().map_or(Ok(None), |value| machine.number(value))?;
        let taken = machine.number(&self.taken)?;
        let verdict = taken.and_then(|place| self.verdicts.get(place as usize));
        let (mut flags, mut grade) = verdict.map(|it| (it.flags, it.grade)).unwrap_or_default();
        for (flag, formula) in &self.flags {
            let holds = machine.holds(formula)?;
            (*flag(&mut flags), *flag(&mut grade)) = (holds, holds);
        }
        let verdict = verdict.and_then(|it| it.label.as_ref()).map(|it| words(&it.ja, &it.en));
        let reading = Reading { value: value.map(Into::into), verdict, flags: grade };
        Ok(Judgement { reading, flags })
    }
}
