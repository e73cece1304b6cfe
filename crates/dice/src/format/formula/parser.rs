//! Reading formulas and templates. Names are bound as they are read.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Fold, Formula, Function, Operation, Slot, Value};
use crate::format::fault::{SystemFault, unknown};
use crate::format::table::Table;
use crate::format::tree::{Node, Read};
use crate::notation::{Comparison, Rounding};

const MOST_DEPTH: usize = 64;

const KEYWORDS: [&str; 7] = ["if", "then", "else", "and", "or", "not", "in"];
const FOLDS: [(&str, Fold); 6] = [
    ("sum", Fold::Sum),
    ("count", Fold::Count),
    ("any", Fold::Any),
    ("all", Fold::All),
    ("filter", Fold::Filter),
    ("map", Fold::Map),
];
const SPECIAL: [&str; 9] =
    ["die", "roll", "explode", "again", "ceil", "round", "typed", "row", "title"];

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

    /// A slot for the item of a rule. The one after it is spare too.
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
        let hint = if self.is_next("=") { "; `==` compares" } else { "" };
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
            let operands = vec![Formula::constant(0), self.expression(NEGATION)?];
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

    /// Reads what follows `name(`.
    fn call(&mut self, name: &str, fault: &dyn Fn(String) -> SystemFault) -> Read<Formula> {
        let counted = |arguments: Vec<Formula>, wanted: RangeInclusive<usize>| match wanted.start()
        {
            _ if wanted.contains(&arguments.len()) => Ok(arguments),
            1 => Err(fault(format!("`{name}` takes 1 argument"))),
            wanted => Err(fault(format!("`{name}` takes {wanted} arguments"))),
        };
        if let Some(arity) = self.names.arity(name).filter(|&arity| arity > 0) {
            let arguments = counted(self.arguments(")")?, arity..=arity)?;
            return self.names.call(name, arguments, fault);
        }
        if let Some(&(_, fold)) = FOLDS.iter().find(|(it, _)| *it == name) {
            return self.fold(fold);
        }
        let (operation, arguments) = match name {
            "again" | "explode" => return self.repetition(name == "explode"),
            "typed" => {
                let hole = self.word();
                let typed = self.names.typed(hole).ok_or_else(|| self.expected("a hole's name"))?;
                self.at += hole.len();
                return self.expect(")").map(|()| typed);
            }
            "die" => (Operation::Die, counted(self.arguments(")")?, 1..=1)?),
            "roll" => (Operation::Roll, counted(self.arguments(")")?, 2..=2)?),
            "ceil" | "round" => {
                let rounding = if name == "ceil" { Rounding::Ceiling } else { Rounding::Nearest };
                let quotient = counted(self.arguments(")")?, 1..=1)?.remove(0);
                let Operation::Call(Function::Divide(_)) = quotient.operation else {
                    return Err(fault(format!("`{name}` takes a division, as in `{name}(a / b)`")));
                };
                (Operation::Call(Function::Divide(rounding)), quotient.arguments)
            }
            "row" | "title" => {
                let wanted = if name == "row" { 2..=2 } else { 1..=1 };
                let arguments = counted(self.arguments(")")?, wanted)?;
                let key = match &arguments[0].operation {
                    Operation::Constant(key) => key.as_text(),
                    _ => None,
                };
                (Operation::Row(self.names.tables(key).map_err(fault)?), arguments)
            }
            _ => match Function::NAMED.into_iter().find(|(it, ..)| *it == name) {
                Some((_, function, wanted)) => {
                    (Operation::Call(function), counted(self.arguments(")")?, wanted)?)
                }
                None => {
                    let named = Function::NAMED.map(|it| it.0).into_iter();
                    let known = named.chain(FOLDS.map(|it| it.0)).chain(SPECIAL);
                    return Err(fault(unknown("function", name, known)));
                }
            },
        };
        self.build(operation, arguments)
    }

    fn fold(&mut self, fold: Fold) -> Read<Formula> {
        let list = self.expression(0)?;
        if fold == Fold::Sum && self.eat(")") {
            return self.build(Operation::Call(Function::Sum), vec![list]);
        }
        self.expect(",")?;
        let (start, slot) = (self.at, self.names.item_slot());
        let rule = self.rule(slot, false)?;
        let maps = matches!(fold, Fold::Map | Fold::Sum);
        if !maps && rule.rolls {
            return Err(self.fault_from(start, "only the rule of `map` or `sum` may roll dice"));
        }
        if !maps && !rule.items.contains(&slot) {
            return Err(self.fault_from(start, "expected a rule about `it`, such as `it == 6`"));
        }
        self.expect(")")?;
        if fold == Fold::Sum && rule.rolls {
            let each = self.build(Operation::Each(Fold::Map, slot), vec![list, rule])?;
            return self.build(Operation::Call(Function::Sum), vec![each]);
        }
        self.build(Operation::Each(fold, slot), vec![list, rule])
    }

    fn repetition(&mut self, explodes: bool) -> Read<Formula> {
        let mut arguments = Vec::new();
        for _ in 0..if explodes { 2 } else { 1 } {
            arguments.push(self.expression(0)?);
            self.expect(",")?;
        }
        let (start, slot) = (self.at, self.names.item_slot());
        let rule = self.rule(slot, !explodes)?;
        let most = if self.eat(",") { self.expression(0)? } else { Formula::constant(Value::None) };
        if rule.rolls || most.rolls {
            return Err(self.fault_from(start, "this cannot roll dice; name them in a `let`"));
        }
        self.expect(")")?;
        arguments.extend([rule, most]);
        self.build(
            if explodes { Operation::Explode(slot) } else { Operation::Again(slot) },
            arguments,
        )
    }

    fn rule(&mut self, slot: Slot, knows_before: bool) -> Read<Formula> {
        let (name, outer) = (self.word(), self.items.len());
        let is_named = self.text[self.at + name.len()..].trim_start().starts_with("=>");
        if is_named {
            self.at += name.len();
            self.expect("=>")?;
        }
        self.items.push((if is_named { name } else { "it" }, slot));
        self.items.extend(knows_before.then_some(("before", slot + 1)));
        let rule = self.expression(0);
        self.items.truncate(outer);
        rule
    }

    /// Up to `closer`, or else to the end.
    fn template(&mut self, closer: Option<char>) -> Read<Formula> {
        let (start, mut pieces, mut plain) = (self.at, Vec::new(), String::new());
        let authored = |plain: &str| Formula::constant(Value::authored(plain, plain));
        loop {
            let rest = &self.text[self.at..];
            let next = rest.chars().next();
            self.at += next.map_or(0, char::len_utf8);
            match next {
                Some(sign @ ('{' | '}' | '\''))
                    if rest[1..].starts_with(sign) && (sign != '\'' || closer.is_some()) =>
                {
                    self.at += 1;
                    plain.push(sign);
                }
                _ if next == closer => break,
                None => return Err(self.fault_from(start - 1, "this text has no closing `'`")),
                Some('}') => return Err(self.fault_from(self.at - 1, "write `}}` for a brace")),
                Some('{') => {
                    pieces.extend((!plain.is_empty()).then(|| authored(&plain)));
                    plain.clear();
                    pieces.push(self.expression(0)?);
                    self.expect("}")?;
                }
                Some(letter) => plain.push(letter),
            }
        }
        if pieces.is_empty() {
            return Ok(authored(&plain));
        }
        pieces.extend((!plain.is_empty()).then(|| authored(&plain)));
        self.build(Operation::Template, pieces)
    }
}
