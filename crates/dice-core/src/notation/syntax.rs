//! The shape that many systems' commands share:
//!
//! ```text
//! [atom] NAME [atom] [@ unary] [modifier] [@ unary] [comparison sum]
//! ```

use super::{Comparison, Condition, Cursor, Fault, Rounding};
use crate::words::Signed;
use crate::{BigInt, Refusal};

/// Which parts one command has. A modifier and a comparison are allowed from the start.
#[derive(Clone, Copy, Debug)]
pub struct Syntax {
    names: &'static [&'static str],
    rounding: Rounding,
    takes_lead: bool,
    takes_trail: bool,
    takes_critical: bool,
    comparisons: Option<&'static [Comparison]>,
}

/// A command that a [`Syntax`] has read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parts<'a> {
    pub lead: Option<BigInt>,
    /// As it was written.
    pub name: &'a str,
    pub trail: Option<BigInt>,
    pub critical: Option<BigInt>,
    pub modifier: BigInt,
    pub condition: Option<Condition>,
}

impl Syntax {
    /// The first of `names` that fits is taken. In a name, `{}` stands for a run of digits.
    pub const fn new(names: &'static [&'static str], rounding: Rounding) -> Self {
        Self {
            names,
            rounding,
            takes_lead: false,
            takes_trail: false,
            takes_critical: false,
            comparisons: None,
        }
    }

    /// Allows a number before the name.
    pub const fn lead(self) -> Self {
        Self { takes_lead: true, ..self }
    }

    /// Allows a number after the name.
    pub const fn trail(self) -> Self {
        Self { takes_trail: true, ..self }
    }

    /// Allows one `@`, before or after the modifier.
    pub const fn critical(self) -> Self {
        Self { takes_critical: true, ..self }
    }

    /// Allows only these comparisons, or none at all.
    pub const fn comparisons(self, comparisons: &'static [Comparison]) -> Self {
        Self { comparisons: Some(comparisons), ..self }
    }

    /// `None` is no match, which a floored division by zero is too.
    pub fn parse<'a>(&self, command: &'a str) -> Result<Option<Parts<'a>>, Refusal> {
        Fault::unless_invalid(Cursor::new(command, self.rounding).read(|at| self.parts(at)))
    }

    fn parts<'a>(&self, at: &mut Cursor<'a>) -> Option<Parts<'a>> {
        let (lead, name) = match self.name(at) {
            Some(name) => (None, name),
            None if self.takes_lead => (Some(at.atom()?), self.name(at)?),
            None => return None,
        };
        let trail = if self.takes_trail { at.atom() } else { None };
        let critical = self.critical_value(at);
        let modifier = at.modifier().unwrap_or_default();
        let critical = critical.or_else(|| self.critical_value(at));
        let condition = at.condition();
        if let (Some(allowed), Some(condition)) = (self.comparisons, &condition)
            && !allowed.contains(&condition.comparison)
        {
            return None;
        }
        Some(Parts { lead, name, trail, critical, modifier, condition })
    }

    fn name<'a>(&self, at: &mut Cursor<'a>) -> Option<&'a str> {
        let start = at.rest();
        self.names.iter().find_map(|name| {
            at.attempt(|at| {
                let mut pieces = name.split("{}");
                at.expect(pieces.next()?)?;
                pieces.try_for_each(|piece| at.digits().and_then(|_| at.expect(piece)))
            })
        })?;
        start.strip_suffix(at.rest())
    }

    fn critical_value(&self, at: &mut Cursor) -> Option<BigInt> {
        if self.takes_critical { at.marked("@", Cursor::unary) } else { None }
    }
}

impl Parts<'_> {
    /// The command in its standard form, under `name`. Here BCDice writes `==` and `!=`.
    pub fn echo(&self, name: &str) -> String {
        let number = |mark, number: &Option<BigInt>| {
            number.as_ref().map(|number| format!("{mark}{number}")).unwrap_or_default()
        };
        let (lead, trail) = (number("", &self.lead), number("", &self.trail));
        let (critical, modifier) = (number("@", &self.critical), Signed(self.modifier.clone()));
        let condition = match &self.condition {
            Some(Condition { comparison: Comparison::Equal, target }) => format!("=={target}"),
            Some(Condition { comparison: Comparison::Unequal, target }) => format!("!={target}"),
            Some(condition) => condition.to_string(),
            None => String::new(),
        };
        format!("{lead}{name}{trail}{critical}{modifier}{condition}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ZAP: Syntax = Syntax::new(&["ZAP[{}]", "ZAP"], Rounding::Floor);

    fn echo(syntax: Syntax, command: &str) -> Option<String> {
        syntax.parse(command).unwrap().map(|parts| parts.echo(parts.name))
    }

    #[test]
    fn the_echo_puts_the_critical_value_before_the_modifier() {
        let syntax = ZAP.lead().trail().critical();
        assert_eq!(echo(syntax, "(1+2)ZAP[07]4+5/2-1@9<>2*3").unwrap(), "3ZAP[07]4@9+1!=6");
        assert_eq!(echo(syntax, "ZAP@8+1@9"), None);
    }

    #[test]
    fn a_part_that_is_not_allowed_is_no_match() {
        for command in ["2ZAP", "ZAP2", "ZAP@2", "ZAP<2", "ZAP+1/0"] {
            assert_eq!(echo(ZAP.comparisons(&[Comparison::Equal]), command), None, "{command}");
        }
        assert_eq!(echo(ZAP.comparisons(&[Comparison::Equal]), "ZAP=2").unwrap(), "ZAP==2");
    }
}
