//! Writing a formula straight to the page, in one language, without making its value.

use std::sync::Arc;

use super::{Datum, Fold, Formula, Function, Machine, Operation, Slot, Value, Worked};
use crate::Language;
use crate::notation::Comparison;
use crate::words::Page;

/// A `let` of up to this many strokes is copied to wherever it is named.
const MOST_COPIED: usize = 8;

#[derive(Clone, Default)]
pub(in crate::format) struct Writer {
    strokes: Arc<[Stroke]>,
    /// The steps of the strokes, without those of the writers within them.
    steps: usize,
}

#[derive(Clone)]
#[repr(u8)]
enum Stroke {
    Ascii(u8),
    Text(Arc<str>),
    Value(Formula),
    Signed(Formula),
    Other(Writer),
    /// The first whose condition holds.
    First(Arc<[(Formula, Writer)]>),
    Pick(Formula, Arc<[Writer]>),
    /// The writer is for when the formula is `none`.
    Otherwise(Formula, Writer),
    /// The items of a list, each perhaps put in a slot and written by a rule.
    Join {
        list: Formula,
        rule: Option<(Slot, Writer)>,
        between: Writer,
    },
    /// After the separator, unless it is empty or all before it in this writer is.
    Part(Writer),
}

impl Writer {
    pub(in crate::format) fn new(
        formula: &Formula,
        lets: &[Option<Formula>],
        language: Language,
    ) -> Self {
        Compiler { lets, language, of_lets: vec![None; lets.len()] }.writer(formula)
    }

    pub(in crate::format) fn write(&self, machine: &mut Machine, page: &mut Page) -> Worked<()> {
        machine.spend(self.steps)?;
        let start = page.text.len();
        for stroke in self.strokes.iter() {
            match stroke {
                &Stroke::Ascii(letter) => page.text.push(char::from(letter & 0x7f)),
                Stroke::Text(text) => page.text.push_str(text),
                Stroke::Value(formula) => {
                    let datum = machine.part(formula)?;
                    machine.show(datum, page)?;
                }
                Stroke::Signed(formula) => {
                    let datum = machine.part(formula)?;
                    if let Some(number) = datum.number()?.filter(|&it| it != 0) {
                        machine.show(datum, if number > 0 { page.push("+") } else { page })?;
                    }
                }
                Stroke::Other(writer) => writer.write(machine, page)?,
                Stroke::First(branches) => {
                    for (condition, writer) in branches.iter() {
                        if machine.part(condition)?.is_true() {
                            writer.write(machine, page)?;
                            break;
                        }
                    }
                }
                Stroke::Pick(place, writers) => {
                    let place = machine.part(place)?.number()?;
                    if let Some(writer) = place.and_then(|place| writers.get(place as usize)) {
                        writer.write(machine, page)?;
                    }
                }
                Stroke::Otherwise(usual, spare) => match machine.part(usual)? {
                    Datum::NONE => spare.write(machine, page)?,
                    datum => machine.show(datum, page)?,
                },
                Stroke::Join { list, rule, between } => join(list, rule, between, machine, page)?,
                Stroke::Part(writer) => part(writer, start, machine, page)?,
            }
        }
        Ok(())
    }
}

#[inline(never)]
fn join(
    list: &Formula,
    rule: &Option<(Slot, Writer)>,
    between: &Writer,
    machine: &mut Machine,
    page: &mut Page,
) -> Worked<()> {
    let list = machine.part(list)?;
    let cells = machine.cells(list)?;
    for cell in cells.clone() {
        if cell > cells.start {
            between.write(machine, page)?;
        }
        let item = machine.memory.cells[cell];
        match rule {
            Some((slot, writer)) => {
                machine.memory.set(*slot, item);
                writer.write(machine, page)?;
            }
            None => machine.show(item, page)?,
        }
    }
    Ok(())
}

#[inline(never)]
fn part(writer: &Writer, start: usize, machine: &mut Machine, page: &mut Page) -> Worked<()> {
    let before = page.text.len();
    let separated = if before > start { page.then().text.len() } else { before };
    writer.write(machine, page)?;
    if page.text.len() == separated {
        page.text.truncate(before);
    }
    Ok(())
}

impl Stroke {
    fn steps(&self) -> usize {
        1 + match self {
            Self::Ascii(_) | Self::Other(_) | Self::Part(_) => 0,
            Self::Text(text) => text.len() / 8,
            Self::Value(formula)
            | Self::Signed(formula)
            | Self::Pick(formula, _)
            | Self::Otherwise(formula, _)
            | Self::Join { list: formula, .. } => formula.size,
            Self::First(branches) => branches.iter().map(|(condition, _)| condition.size).sum(),
        }
    }
}

impl From<Vec<Stroke>> for Writer {
    fn from(strokes: Vec<Stroke>) -> Self {
        Self { steps: strokes.iter().map(Stroke::steps).sum(), strokes: strokes.into() }
    }
}

struct Compiler<'a> {
    lets: &'a [Option<Formula>],
    language: Language,
    /// Each is compiled once, however often it is named.
    of_lets: Vec<Option<Writer>>,
}

impl Compiler<'_> {
    fn writer(&mut self, formula: &Formula) -> Writer {
        self.strokes(formula).into()
    }

    fn writers(&mut self, formulas: &[Formula]) -> Arc<[Writer]> {
        formulas.iter().map(|formula| self.writer(formula)).collect()
    }

    fn strokes(&mut self, formula: &Formula) -> Vec<Stroke> {
        vec![match (&formula.operation, &formula.arguments[..]) {
            (Operation::Constant(Value::Text(text)), _) => {
                match *text.get(self.language).as_bytes() {
                    [] => return Vec::new(),
                    [letter] => Stroke::Ascii(letter),
                    _ => Stroke::Text(text.shared(self.language)),
                }
            }
            (&Operation::Name(slot), _) => return self.name(formula, slot),
            (Operation::Translated, [ja, en]) => {
                return self.strokes(if self.language == Language::Ja { ja } else { en });
            }
            (Operation::Template, pieces) => {
                return pieces.iter().flat_map(|piece| self.strokes(piece)).collect();
            }
            (Operation::Parts, parts) => return self.parts(parts),
            (Operation::If, branches) => self.first(branches),
            (Operation::Pick, [place, choices @ ..]) => {
                Stroke::Pick(place.clone(), self.writers(choices))
            }
            (Operation::Otherwise, [usual, spare]) => self.otherwise(usual, spare),
            (Operation::Call(Function::Signed), [number]) => Stroke::Signed(number.clone()),
            (Operation::Call(Function::Join), [list, between]) => {
                let between = self.writer(between);
                self.join(list, between)
            }
            (Operation::Each(Fold::Map, _), _) => {
                self.join(formula, vec![Stroke::Ascii(b',')].into())
            }
            _ => Stroke::Value(formula.clone()),
        }]
    }

    /// A text is written afresh each time, which costs less than making it in both languages.
    fn name(&mut self, name: &Formula, slot: Slot) -> Vec<Stroke> {
        let Some(own) = self.lets[slot].as_ref().filter(|it| !it.rolls && seems_a_text(it)) else {
            return vec![Stroke::Value(name.clone())];
        };
        let writer = self.of_lets[slot].take().unwrap_or_else(|| self.writer(own));
        match self.of_lets[slot].insert(writer) {
            writer if writer.strokes.len() <= MOST_COPIED => writer.strokes.to_vec(),
            writer => vec![Stroke::Other(writer.clone())],
        }
    }

    /// Most parts have some plain text, and so are known not to be empty.
    fn parts(&mut self, parts: &[Formula]) -> Vec<Stroke> {
        let separator: Arc<str> = Page::new(self.language).then().text.as_str().into();
        let (mut strokes, mut has_text) = (Vec::new(), false);
        for (place, part) in parts.iter().enumerate() {
            let part = self.strokes(part);
            let is_filled = part.iter().any(|it| matches!(it, Stroke::Ascii(_) | Stroke::Text(_)));
            if place > 0 && !(has_text && is_filled) {
                strokes.push(Stroke::Part(part.into()));
            } else {
                strokes.extend((place > 0).then(|| Stroke::Text(Arc::clone(&separator))));
                strokes.extend(part);
            }
            has_text |= is_filled;
        }
        strokes
    }

    fn first(&mut self, arguments: &[Formula]) -> Stroke {
        let branch = |branch: &[Formula]| match branch {
            [condition, result] => (condition.clone(), self.writer(result)),
            _ => (Formula::constant(true), self.writer(&branch[0])),
        };
        Stroke::First(arguments.chunks(2).map(branch).collect())
    }

    /// The verdict is a `Pick` among texts, so its place tells whether it is `none`.
    fn otherwise(&mut self, usual: &Formula, spare: &Formula) -> Stroke {
        if let Operation::Name(slot) = usual.operation
            && let Some(Formula { operation: Operation::Pick, arguments, .. }) = &self.lets[slot]
        {
            let operands = vec![arguments[0].clone(), Formula::constant(Value::None)];
            let is_there = Operation::Call(Function::Compare(Comparison::Unequal));
            return self.first(&[Formula::new(is_there, operands), usual.clone(), spare.clone()]);
        }
        Stroke::Otherwise(usual.clone(), self.writer(spare))
    }

    fn join(&mut self, list: &Formula, between: Writer) -> Stroke {
        match (&list.operation, &list.arguments[..]) {
            (&Operation::Each(Fold::Map, item), [list, rule]) => {
                Stroke::Join { list: list.clone(), rule: Some((item, self.writer(rule))), between }
            }
            _ => Stroke::Join { list: list.clone(), rule: None, between },
        }
    }
}

/// A wrong guess costs only time.
fn seems_a_text(formula: &Formula) -> bool {
    match formula.operation {
        Operation::If => formula.arguments.get(1).is_some_and(seems_a_text),
        Operation::Template | Operation::Translated | Operation::Pick => true,
        Operation::Call(Function::Join | Function::Signed) => true,
        Operation::Constant(ref value) => matches!(value, Value::Text(_)),
        _ => false,
    }
}
