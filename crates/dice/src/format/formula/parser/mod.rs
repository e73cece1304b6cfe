//! Reading formulas and templates. Names are bound as they are read.

mod call;
mod template;

use std::sync::Arc;

use super::{Formula, Function, Operation, Slot, Value};
use crate::format::fault::{SystemFault, lookalike};
use crate::format::table::Table;
use crate::format::tree::{Node, Read};
use crate::notation::{Comparison, Rounding};

const MOST_DEPTH: usize = 64;

const KEYWORDS: [&str; 7] = ["if", "then", "else", "and", "or", "not", "in"];

const NOT: u8 = 3;
const NEGATION: u8 = 8;

#[derive(Clone, Copy)]
enum Infix {
    Or,
    And,
    In,
    Otherwise,
    Plain(Function),
}

/// With how tightly each binds. A sign comes before any that it starts with.
const INFIXES: [(&str, u8, Infix); 15] = [
    ("or", 1, Infix::Or),
    ("and", 2, Infix::And),
    ("==", 4, Infix::Plain(Function::Compare(Comparison::Equal))),
    ("!=", 4, Infix::Plain(Function::Compare(Comparison::Unequal))),
    ("<=", 4, Infix::Plain(Function::Compare(Comparison::AtMost))),
    (">=", 4, Infix::Plain(Function::Compare(Comparison::AtLeast))),
    ("<", 4, Infix::Plain(Function::Compare(Comparison::Below))),
    (">", 4, Infix::Plain(Function::Compare(Comparison::Above))),
    ("in", 4, Infix::In),
    ("??", 5, Infix::Otherwise),
    ("+", 6, Infix::Plain(Function::Add)),
    ("-", 6, Infix::Plain(Function::Subtract)),
    ("*", 7, Infix::Plain(Function::Multiply)),
    ("/", 7, Infix::Plain(Function::Divide(Rounding::Floor))),
    ("%", 7, Infix::Plain(Function::Remainder)),
];

/// What names stand for. `fault` puts a message at the name.
pub(in crate::format) trait Names {
    fn value(&mut self, name: &str, fault: &dyn Fn(String) -> SystemFault) -> Read<Formula>;

    /// How many arguments the definition `name` takes, if it is one.
    fn arity(&self, name: &str) -> Option<usize>;

    fn call(
        &mut self,
        name: &str,
        arguments: Vec<Formula>,
        fault: &dyn Fn(String) -> SystemFault,
    ) -> Read<Formula>;

    /// The text of the hole `name`.
    fn typed(&mut self, name: &str) -> Option<Formula>;

    /// The table with this key or, if the key is not known yet, all of them.
    fn tables(&mut self, key: Option<&str>) -> Result<Arc<[Arc<Table>]>, String>;

    /// A slot for the item of a rule.
    fn item_slot(&mut self) -> Slot;

    /// How deep the reading is, across every formula that led to this one.
    fn depth(&mut self) -> &mut usize;
}

pub(in crate::format) fn formula(node: &Node, names: &mut dyn Names) -> Read<Formula> {
    let mut parser = Parser::new(node, names)?;
    let formula = parser.expression(0)?;
    if parser.rest().is_empty() { Ok(formula) } else { Err(parser.expected("an operator")) }
}

pub(in crate::format) fn template(node: &Node, names: &mut dyn Names) -> Read<Formula> {
    Parser::new(node, names)?.template(None)
}

struct Parser<'a> {
    node: &'a Node,
    text: &'a str,
    at: usize,
    names: &'a mut dyn Names,
    /// The items of the rules that are being read, innermost last.
    items: Vec<(&'a str, Slot)>,
}

impl<'a> Parser<'a> {
    fn new(node: &'a Node, names: &'a mut dyn Names) -> Read<Self> {
        Ok(Self { node, text: node.text()?, at: 0, names, items: Vec::new() })
    }

    /// What follows any spaces, which are passed over.
    fn rest(&mut self) -> &'a str {
        let rest = self.text[self.at..].trim_start();
        self.at = self.text.len() - rest.len();
        rest
    }

    fn word(&mut self) -> &'a str {
        let rest = self.rest();
        &rest[..rest.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(rest.len())]
    }

    fn is_next(&mut self, token: &str) -> bool {
        let is_word = token.starts_with(char::is_alphabetic);
        if is_word { self.word() == token } else { self.rest().starts_with(token) }
    }

    fn eat(&mut self, token: &str) -> bool {
        let is_next = self.is_next(token);
        self.at += if is_next { token.len() } else { 0 };
        is_next
    }

    fn expect(&mut self, token: &str) -> Read<()> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    fn expected(&mut self, what: &str) -> SystemFault {
        let length = self.word().len().max(1);
        let hint = match self.is_next("=") {
            true => "; `==` compares".to_owned(),
            false => lookalike(self.rest()).unwrap_or_default(),
        };
        self.node.fault_within(self.at..self.at + length, format!("expected {what}{hint}"))
    }

    fn fault_from(&self, start: usize, message: impl Into<String>) -> SystemFault {
        self.node.fault_within(start..self.at, message.into())
    }

    fn build(&self, operation: Operation, arguments: Vec<Formula>) -> Read<Formula> {
        let formula = Formula::new(operation, arguments);
        if formula.depth > MOST_DEPTH { Err(self.too_deep()) } else { Ok(formula) }
    }

    fn too_deep(&self) -> SystemFault {
        self.node
            .fault(format!("a formula is at most {MOST_DEPTH} deep, with the names that it uses"))
    }

    /// With the operators that bind more tightly than `floor`.
    fn expression(&mut self, floor: u8) -> Read<Formula> {
        if *self.names.depth() >= MOST_DEPTH {
            return Err(self.too_deep());
        }
        *self.names.depth() += 1;
        let mut left = self.operand()?;
        while let Some(&(sign, binding, infix)) = INFIXES.iter().find(|it| self.is_next(it.0))
            && binding > floor
        {
            self.at += sign.len();
            let right = self.expression(binding)?;
            let (yes, no) = (|| Formula::constant(true), || Formula::constant(false));
            left = match infix {
                Infix::Or => self.build(Operation::If, vec![left, yes(), right, yes(), no()]),
                Infix::And => {
                    let fails = |it| Formula::new(Operation::Call(Function::Not), vec![it]);
                    self.build(Operation::If, vec![fails(left), no(), right, yes(), no()])
                }
                Infix::In => self.build(Operation::Call(Function::Contains), vec![right, left]),
                Infix::Otherwise => self.build(Operation::Otherwise, vec![left, right]),
                Infix::Plain(function) => self.build(Operation::Call(function), vec![left, right]),
            }?;
        }
        *self.names.depth() -= 1;
        Ok(left)
    }

    fn operand(&mut self) -> Read<Formula> {
        if self.eat("if") {
            return self.conditional();
        }
        if self.eat("not") {
            let operand = self.expression(NOT)?;
            return self.build(Operation::Call(Function::Not), vec![operand]);
        }
        if self.eat("-") {
            let operand = self.expression(NEGATION)?;
            if let Operation::Constant(Value::Number(number @ 0..)) = operand.operation {
                return Ok(Formula::constant(-number));
            }
            let operands = vec![Formula::constant(0), operand];
            return self.build(Operation::Call(Function::Subtract), operands);
        }
        let mut operand = self.atom()?;
        while self.eat("[") {
            let place = self.expression(0)?;
            self.expect("]")?;
            operand = match place.operation {
                // Odds can follow the first item of a list without keeping the rest.
                Operation::Constant(Value::Number(1)) => {
                    self.build(Operation::Call(Function::First), vec![operand])?
                }
                _ => self.build(Operation::Call(Function::Index), vec![operand, place])?,
            };
        }
        Ok(operand)
    }

    fn conditional(&mut self) -> Read<Formula> {
        let mut arguments = Vec::new();
        loop {
            arguments.push(self.expression(0)?);
            self.expect("then")?;
            arguments.push(self.expression(0)?);
            if !self.eat("else") {
                return self.build(Operation::If, arguments);
            }
            if !self.eat("if") {
                arguments.push(self.expression(0)?);
                return self.build(Operation::If, arguments);
            }
        }
    }

    fn atom(&mut self) -> Read<Formula> {
        if self.eat("(") {
            let inner = self.expression(0)?;
            return self.expect(")").map(|()| inner);
        }
        if self.eat("[") {
            let items = self.arguments("]")?;
            return self.build(Operation::Call(Function::List), items);
        }
        if self.eat("'") {
            return self.template(Some('\''));
        }
        let word = self.word();
        if word.is_empty() || KEYWORDS.contains(&word) {
            return Err(self.expected("a value"));
        }
        let start = self.at;
        self.at += word.len();
        if word.starts_with(|it: char| it.is_ascii_digit()) {
            let odd = "expected a number of up to 64 bits; for dice, write `sum(roll(2, 6))`";
            return word
                .parse::<i64>()
                .map(Formula::constant)
                .map_err(|_| self.fault_from(start, odd));
        }
        let (node, span) = (self.node, start..self.at);
        let fault = |message| node.fault_within(span.clone(), message);
        match (word, self.items.iter().rfind(|(name, _)| *name == word).copied()) {
            _ if self.eat("(") => self.call(word, &fault),
            (_, Some((_, slot))) => Ok(Formula { items: vec![slot], ..Formula::name(slot) }),
            ("none", _) => Ok(Formula::constant(Value::None)),
            ("true" | "false", _) => Ok(Formula::constant(word == "true")),
            _ => self.names.value(word, &fault),
        }
    }

    fn arguments(&mut self, closer: &str) -> Read<Vec<Formula>> {
        let mut arguments = Vec::new();
        while !self.eat(closer) {
            arguments.push(self.expression(0)?);
            if !self.is_next(closer) && !self.eat(",") {
                return Err(self.expected(&format!("`,` or `{closer}`")));
            }
        }
        Ok(arguments)
    }
}
