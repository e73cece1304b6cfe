//! Texts as values. What is only shown is not made at all: see `writer`.

use std::borrow::Cow;

use crate::format::formula::{Datum, Formula, Machine, Operation, Text, Value, Worked};
use crate::words::{Page, Signed};
use crate::{Language, Localized};

impl Machine<'_, '_> {
    /// The Japanese of `datum`, if it is a text.
    pub(super) fn text(&mut self, datum: Datum) -> Worked<Option<Cow<'_, str>>> {
        self.spend(self.memory.steps_to_read(datum))?;
        Ok(self.memory.japanese(datum))
    }

    /// What `write` writes in each language.
    fn written(&mut self, write: &dyn Fn(&mut Self, &mut Page) -> Worked<()>) -> Worked {
        let mut ja = Page::new(Language::Ja);
        write(self, &mut ja)?;
        if !self.memory.has_translations {
            return Ok(self.memory.keep_text(&ja.text));
        }
        let mut en = Page::new(Language::En);
        write(self, &mut en)?;
        self.keep(&Text::from(Localized { ja: ja.text, en: en.text }).into())
    }
}

pub(super) fn template(formula: &Formula, machine: &mut Machine) -> Worked {
    let pieces = machine.arguments(formula)?;
    machine.written(&|machine, page| {
        pieces.clone().try_for_each(|cell| machine.show(machine.memory.cells[cell], page))
    })
}

pub(super) fn translated(formula: &Formula, machine: &mut Machine) -> Worked {
    let (ja, en) = machine.operands(formula)?;
    machine.memory.has_translations = true;
    machine.written(&|machine, page| machine.show(Localized { ja, en }[page.language], page))
}

pub(super) fn join(formula: &Formula, machine: &mut Machine) -> Worked {
    let (cells, between) = (machine.items(formula)?, machine.argument(formula, 1)?);
    machine.written(&|machine, page| {
        for cell in cells.clone() {
            if cell > cells.start {
                machine.show(between, page)?;
            }
            machine.show(machine.memory.cells[cell], page)?;
        }
        Ok(())
    })
}

pub(super) fn row(formula: &Formula, machine: &mut Machine) -> Worked {
    let Operation::Row(tables) = &formula.operation else { return Ok(Datum::NONE) };
    let key = machine.argument(formula, 0)?;
    let roll = formula.arguments.get(1).map(|roll| machine.part(roll)).transpose()?;
    machine.spend(tables.len() / 4)?;
    let key = machine.text(key)?.unwrap_or_default();
    let text: Value = match (tables.iter().find(|it| it.key.eq_ignore_ascii_case(&key)), roll) {
        (Some(table), Some(roll)) => table.row(roll.number()?, machine.house),
        (table, _) => table.map(|table| table.title.clone()).into(),
    };
    machine.keep(&text)
}

pub(super) fn letters(formula: &Formula, machine: &mut Machine) -> Worked {
    let text = machine.argument(formula, 0)?;
    let text = machine.text(text)?.unwrap_or_default().into_owned();
    machine.spend(text.len())?;
    let start = machine.memory.size();
    for letter in text.chars() {
        let letter = machine.memory.keep_text(letter.encode_utf8(&mut [0; 4]));
        machine.memory.cells.push(letter);
    }
    machine.memory.list_from(start)
}

pub(super) fn signed(formula: &Formula, machine: &mut Machine) -> Worked {
    let number = machine.argument(formula, 0)?.number()?.unwrap_or(0);
    Ok(machine.memory.keep_text(&Signed(number).to_string()))
}

pub(super) fn pad(formula: &Formula, machine: &mut Machine) -> Worked {
    let (number, width) = machine.operands(formula)?;
    let width = width.number()?.unwrap_or(0).clamp(0, 20) as usize;
    let padded = number.number()?.map(|number| format!("{number:0width$}"));
    Ok(padded.map_or(Datum::NONE, |text| machine.memory.keep_text(&text)))
}

pub(super) fn spelled(formula: &Formula, machine: &mut Machine) -> Worked {
    let sign = machine.argument(formula, 0)?;
    let is = |&(own, _): &(&str, &str)| Datum::of_short_text(own) == Some(sign);
    let other = [("=", "=="), ("<>", "!=")].into_iter().find(is);
    Ok(other.and_then(|(_, other)| Datum::of_short_text(other)).unwrap_or(sign))
}
