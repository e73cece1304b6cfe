//! Writing a formula straight to the page, without making its value. It is compiled to closures,
//! for one language.

use std::sync::Arc;

use super::value::show_number;
use super::{Fold, Formula, Function, Machine, Operation, Slot, Value, Worked};
use crate::Language;
use crate::words::Page;

type Code = dyn Fn(&mut Machine, &mut Page) -> Worked<()> + Send + Sync;

#[derive(Clone)]
pub(in crate::format) enum Writer {
    Nothing,
    Text(Arc<str>),
    Name(Slot),
    Code(Arc<Code>),
}

impl Writer {
    pub(in crate::format) fn new(
        formula: &Formula,
        lets: &[Option<Formula>],
        language: Language,
    ) -> Self {
        Compiler { lets, language, of_lets: vec![None; lets.len()] }.compile(formula)
    }

    #[inline(always)]
    pub(in crate::format) fn write(&self, machine: &mut Machine, page: &mut Page) -> Worked<()> {
        match self {
            Self::Nothing => {}
            Self::Text(text) => {
                machine.spend(text.len() as u64 / 8)?;
                match *text.as_bytes() {
                    [sign @ ..128] => page.text.push(sign.into()),
                    _ => page.text.push_str(text),
                }
            }
            &Self::Name(slot) => match machine.slots.get(slot) {
                Some(&Value::Number(number)) => show_number(number, page),
                _ => write_slot(slot, machine, page)?,
            },
            Self::Code(code) => code(machine, page)?,
        }
        Ok(())
    }
}

#[inline(never)]
fn write_slot(slot: Slot, machine: &mut Machine, page: &mut Page) -> Worked<()> {
    let value = machine.slot(slot)?;
    value.show(page);
    let weight = value.weight();
    machine.spend(weight)
}

fn code(write: impl Fn(&mut Machine, &mut Page) -> Worked<()> + Send + Sync + 'static) -> Writer {
    Writer::Code(Arc::new(write))
}

struct Compiler<'a> {
    lets: &'a [Option<Formula>],
    language: Language,
    /// Each is compiled once, however often it is named.
    of_lets: Vec<Option<Writer>>,
}

impl Compiler<'_> {
    fn compile(&mut self, formula: &Formula) -> Writer {
        match (&formula.operation, &formula.arguments[..]) {
            (Operation::Constant(Value::None), _) => Writer::Nothing,
            (Operation::Constant(Value::Text(text)), _) => Writer::Text(text.shared(self.language)),
            (&Operation::Name(slot), _) => self.name(slot),
            (Operation::Translated, [ja, _]) if self.language == Language::Ja => self.compile(ja),
            (Operation::Translated, [_, en]) => self.compile(en),
            (Operation::Template, [only]) => self.compile(only),
            (Operation::Template, pieces) => template(self.each(pieces)),
            (Operation::Parts, pieces) => parts(self.each(pieces)),
            (Operation::If, branches) => self.conditional(branches),
            (Operation::Pick, [place, choices @ ..]) => self.pick(place, choices, Writer::Nothing),
            (Operation::Otherwise, [usual, spare]) => self.otherwise(usual, spare),
            (Operation::Call(Function::Signed), [number]) => signed(number.clone()),
            (Operation::Call(Function::Join), [list, between]) => {
                let between = self.compile(between);
                self.join(list, between)
            }
            (Operation::Each(Fold::Map, _), _) => self.join(formula, Writer::Text(",".into())),
            _ => by_value(formula.clone(), Writer::Nothing),
        }
    }

    fn each(&mut self, formulas: &[Formula]) -> Vec<Writer> {
        formulas.iter().map(|formula| self.compile(formula)).collect()
    }

    /// A text is written afresh each time, which costs less than making it in both languages.
    fn name(&mut self, slot: Slot) -> Writer {
        let Some(own) = self.lets[slot].as_ref().filter(|it| !it.rolls && is_text(it)) else {
            return Writer::Name(slot);
        };
        let writer = self.of_lets[slot].take().unwrap_or_else(|| self.compile(own));
        self.of_lets[slot].insert(writer).clone()
    }

    fn conditional(&mut self, arguments: &[Formula]) -> Writer {
        let (pairs, otherwise) = arguments.as_chunks();
        let branch = |[when, result]: &[Formula; 2]| (when.clone(), self.compile(result));
        let branches = Vec::from_iter(pairs.iter().map(branch));
        let otherwise = otherwise.first().map_or(Writer::Nothing, |it| self.compile(it));
        code(move |machine, page| {
            let mut taken = &otherwise;
            for (condition, result) in &branches {
                if machine.holds(condition)? {
                    taken = result;
                    break;
                }
            }
            taken.write(machine, page)
        })
    }

    fn pick(&mut self, place: &Formula, choices: &[Formula], spare: Writer) -> Writer {
        let (place, choices) = (place.clone(), self.each(choices));
        code(move |machine, page| {
            let picked = machine.number(&place)?.and_then(|place| choices.get(place as usize));
            picked.unwrap_or(&spare).write(machine, page)
        })
    }

    /// The verdict is a `Pick` among texts, so its place tells whether it is `none`.
    fn otherwise(&mut self, usual: &Formula, spare: &Formula) -> Writer {
        let spare = self.compile(spare);
        if let Operation::Name(slot) = usual.operation
            && let Some(Formula { operation: Operation::Pick, arguments, .. }) = &self.lets[slot]
        {
            let (place, usual) = (arguments[0].clone(), self.name(slot));
            return code(move |machine, page| {
                let is_there = machine.number(&place)?.is_some();
                if is_there { &usual } else { &spare }.write(machine, page)
            });
        }
        by_value(usual.clone(), spare)
    }

    fn join(&mut self, list: &Formula, between: Writer) -> Writer {
        let (list, map) = match (&list.operation, &list.arguments[..]) {
            (&Operation::Each(Fold::Map, item), [items, rule]) => {
                (items.clone(), Some((item, self.compile(rule))))
            }
            _ => (list.clone(), None),
        };
        code(move |machine, page| {
            for (index, item) in machine.value(&list)?.items()?.iter().enumerate() {
                machine.spend(1)?;
                if index > 0 {
                    between.write(machine, page)?;
                }
                match &map {
                    Some((slot, rule)) => {
                        machine.slots.set(*slot, item.clone());
                        rule.write(machine, page)?;
                    }
                    None => item.show(page),
                }
            }
            Ok(())
        })
    }
}

fn is_text(formula: &Formula) -> bool {
    match formula.operation {
        Operation::If => formula.arguments.get(1).is_some_and(is_text),
        Operation::Template | Operation::Translated | Operation::Pick => true,
        Operation::Call(Function::Join | Function::Signed) => true,
        Operation::Constant(ref value) => matches!(value, Value::Text(_)),
        _ => false,
    }
}

fn template(pieces: Vec<Writer>) -> Writer {
    code(move |machine, page| {
        for piece in &pieces {
            piece.write(machine, page)?;
        }
        machine.spend(pieces.len() as u64)
    })
}

/// With the separator between those that are not empty.
fn parts(parts: Vec<Writer>) -> Writer {
    code(move |machine, page| {
        let start = page.text.len();
        for part in &parts {
            let before = page.text.len();
            let separated = if before > start { page.then().text.len() } else { before };
            part.write(machine, page)?;
            if page.text.len() == separated {
                page.text.truncate(before);
            }
        }
        machine.spend(parts.len() as u64)
    })
}

fn signed(number: Formula) -> Writer {
    code(move |machine, page| {
        if let Some(number) = machine.number(&number)?.filter(|&it| it != 0) {
            show_number(number, if number > 0 { page.push("+") } else { page });
        }
        Ok(())
    })
}

/// `spare` writes in the place of `none`.
fn by_value(formula: Formula, spare: Writer) -> Writer {
    code(move |machine, page| match machine.value(&formula)? {
        Value::None => spare.write(machine, page),
        value => {
            value.show(page);
            Ok(())
        }
    })
}
