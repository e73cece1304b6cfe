//! What the names in one command stand for.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::text;
use crate::format::ending::Verdict;
use crate::format::fault::{SystemFault, unknown};
use crate::format::formula::{Formula, Names, Operation, Slot};
use crate::format::pattern::Hole;
use crate::format::table::Table;
use crate::format::tree::{Entry, Node, Read};
use crate::notation::Rounding;

/// The work of reading one file: a byte of a formula, or a copy of one operation.
const MOST_SIZE: usize = 1_000_000;

/// What all the commands of a system have in common.
pub(super) struct Shared {
    pub(super) definitions: BTreeMap<String, Definition>,
    pub(super) tables: Arc<[Arc<Table>]>,
    pub(super) rounding: Rounding,
    pub(super) size: Cell<usize>,
}

pub(super) struct Definition {
    parameters: Vec<String>,
    body: Node,
}

pub(super) fn definitions(entries: &[Entry]) -> Read<BTreeMap<String, Definition>> {
    let definition = |entry: &Entry| {
        let called = entry.name.strip_suffix(')').and_then(|it| it.split_once('('));
        let (name, parameters) = called.map_or((&*entry.name, Vec::new()), |(name, parameters)| {
            (name, parameters.split(',').map(|it| it.trim().to_owned()).collect())
        });
        if !is_name(name) || !parameters.iter().all(|it| is_name(it)) {
            return Err(entry
                .key
                .fault("expected a name, or one with parameters: `\"wild(sides)\"`"));
        }
        Ok((name.to_owned(), Definition { parameters, body: entry.value.clone() }))
    };
    entries.iter().map(definition).collect()
}

fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(|it| it.is_alphanumeric() || it == '_')
}

pub(super) struct Scope<'a> {
    shared: &'a Shared,
    rule: &'a Node,
    pub(super) holes: Vec<Hole>,
    pub(super) input: Option<Slot>,
    pub(super) lets: Vec<Option<Formula>>,
    pub(super) house_tables: Vec<Arc<Table>>,
    /// The place of the verdict that is taken, and the verdicts, once `verdict` has been read.
    pub(super) verdicts: Option<(Formula, Vec<Verdict>)>,
    known: BTreeMap<String, Formula>,
    /// The `let`s and definitions that are being read, to find any that leads back to itself.
    open: Vec<String>,
    /// Of the definition that is being read.
    arguments: Vec<(&'a str, Formula)>,
    depth: usize,
}

impl<'a> Scope<'a> {
    /// The first slots are those of `holes`, or else of what is `given`.
    pub(super) fn new(
        shared: &'a Shared,
        rule: &'a Node,
        holes: Vec<Hole>,
        given: &[&str],
    ) -> Self {
        let names = holes.iter().map(|hole| hole.name.as_str()).chain(given.iter().copied());
        let known = BTreeMap::from_iter(
            (0..).zip(names).map(|(slot, it)| (it.to_owned(), Formula::name(slot))),
        );
        Self {
            shared,
            rule,
            lets: vec![None; known.len()],
            known,
            holes,
            input: None,
            house_tables: Vec::new(),
            verdicts: None,
            open: Vec::new(),
            arguments: Vec::new(),
            depth: 0,
        }
    }

    pub(super) fn check_names(&self) -> Read<()> {
        let lets = self.rule.section("let")?;
        let is_odd = |it: &&Entry| !is_name(&it.name) || self.known.contains_key(&*it.name);
        if let Some(entry) = lets.iter().find(is_odd) {
            return Err(entry.key.fault(format!("`{}` is taken, or is not a name", entry.name)));
        }
        Ok(())
    }

    /// Reads every `let`, in the order that their dice are then rolled in.
    pub(super) fn read_lets(&mut self) -> Read<()> {
        let lets = self.rule.section("let")?;
        lets.iter().try_for_each(|it| self.value(&it.name, &|why| it.key.fault(why)).map(drop))
    }

    /// Definitions and `like` multiply what is written, so the whole is limited.
    pub(super) fn spend(&self, size: usize, fault: &dyn Fn(String) -> SystemFault) -> Read<()> {
        self.shared.size.set(self.shared.size.get() + size);
        match self.shared.size.get() {
            ..=MOST_SIZE => Ok(()),
            _ => Err(fault("this system is too large, with its definitions written out".into())),
        }
    }

    /// Gives `formula` a slot, so that it is worked out once.
    pub(super) fn keep(&mut self, formula: Formula) -> Formula {
        if let Operation::Constant(_) = formula.operation {
            return formula;
        }
        let name = formula.named(self.lets.len());
        self.lets.push(Some(formula));
        name
    }

    /// For what is filled in from outside, and has no formula.
    fn blank_slot(lets: &mut Vec<Option<Formula>>) -> Slot {
        lets.push(None);
        lets.len() - 1
    }

    /// Reads what `name` stands for, where only `arguments` are known beside the command's names.
    fn within(
        &mut self,
        name: &str,
        arguments: Vec<(&'a str, Formula)>,
        fault: &dyn Fn(String) -> SystemFault,
        read: impl FnOnce(&mut Self) -> Read<Formula>,
    ) -> Read<Formula> {
        if self.open.iter().any(|open| open == name) {
            return Err(fault(format!("`{name}` depends on itself")));
        }
        self.open.push(name.to_owned());
        let outer = std::mem::replace(&mut self.arguments, arguments);
        let formula = read(self);
        self.arguments = outer;
        self.open.pop();
        formula
    }
}

impl Names for Scope<'_> {
    fn value(&mut self, name: &str, fault: &dyn Fn(String) -> SystemFault) -> Read<Formula> {
        let argument = self.arguments.iter().find(|(it, _)| *it == name).map(|(_, it)| it);
        if let Some(known) = argument.or(self.known.get(name)) {
            self.spend(known.size, fault)?;
            return Ok(known.clone());
        }
        let (rule, lets) = (self.rule, self.rule.section("let")?);
        self.spend(lets.len() / 8, fault)?;
        let formula = match (lets.iter().find(|it| &*it.name == name), name) {
            (Some(own), _) => {
                self.within(name, Vec::new(), fault, |it| text::named(&own.value, it))?
            }
            (None, "verdict") => self.within(name, Vec::new(), fault, |scope| {
                let (taken, verdicts, text) = text::verdicts(rule.get("verdicts"), scope)?;
                scope.verdicts = Some((taken, verdicts));
                Ok(text)
            })?,
            (None, "command") => {
                let slot = *self.input.get_or_insert_with(|| Self::blank_slot(&mut self.lets));
                return Ok(Formula::name(slot));
            }
            _ => match self.arity(name) {
                Some(0) => self.call(name, Vec::new(), fault)?,
                Some(_) => return Err(fault(format!("`{name}` needs its arguments"))),
                None => {
                    let known = self.known.keys().chain(self.shared.definitions.keys());
                    let known = known.map(String::as_str).chain(lets.iter().map(|it| &*it.name));
                    return Err(fault(unknown("name", name, known.chain(["verdict", "command"]))));
                }
            },
        };
        if formula.rolls && lets.iter().all(|it| &*it.name != name) {
            return Ok(formula);
        }
        let kept = self.keep(formula);
        self.known.insert(name.to_owned(), kept.clone());
        Ok(kept)
    }

    fn arity(&self, name: &str) -> Option<usize> {
        self.shared.definitions.get(name).map(|definition| definition.parameters.len())
    }

    fn call(
        &mut self,
        name: &str,
        arguments: Vec<Formula>,
        fault: &dyn Fn(String) -> SystemFault,
    ) -> Read<Formula> {
        if arguments.iter().any(|argument| argument.rolls) {
            return Err(fault(
                "the arguments of a definition cannot roll; name the dice in a `let`".into(),
            ));
        }
        let Definition { parameters, body } = &self.shared.definitions[name];
        let arguments = parameters.iter().map(String::as_str).zip(arguments).collect();
        self.within(&format!("{name}()"), arguments, fault, |scope| text::named(body, scope))
    }

    fn typed(&mut self, name: &str) -> Option<Formula> {
        let hole = self.holes.iter_mut().find(|hole| hole.name == name)?;
        Some(Formula::name(*hole.typed.get_or_insert_with(|| Self::blank_slot(&mut self.lets))))
    }

    fn tables(&mut self, key: Option<&str>) -> Result<Arc<[Arc<Table>]>, String> {
        let all = &self.shared.tables;
        let tables = match key.map(|key| (key, all.iter().find(|table| table.key == key))) {
            None => Arc::clone(all),
            Some((_, Some(table))) => [Arc::clone(table)].into(),
            Some((key, None)) => return Err(unknown("table", key, all.iter().map(|it| &*it.key))),
        };
        self.shared.size.set(self.shared.size.get() + tables.len());
        let lacking = tables.iter().filter(|table| table.rows.is_empty());
        self.house_tables.extend(lacking.cloned());
        Ok(tables)
    }

    fn item_slot(&mut self) -> Slot {
        Self::blank_slot(&mut self.lets)
    }

    fn depth(&mut self) -> &mut usize {
        &mut self.depth
    }
}
