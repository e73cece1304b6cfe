//! Formulas that stand for numbers.

use delvekit_engine::def::{
    Aggregate, Combine, Expr, Facet, Function, Level, Mark, Operator, Role, Term, Who,
};

use super::Wording;
use super::name::{Messages, of_global, of_property};

impl Wording<'_, '_> {
    /// A value, in brackets if its operators are looser than `loosest`.
    pub(super) fn operand(&self, expr: &Expr, loosest: Level) -> String {
        match &expr.term {
            Term::Chain(level, ..) if (Level::Sum..loosest).contains(level) => {
                say!(self.0, "term-bracketed", term = self.value(expr))
            }
            _ => self.value(expr),
        }
    }

    pub(super) fn value(&self, expr: &Expr) -> String {
        let truth =
            |condition| say!(self.0, "term-if", condition = condition, then = 1, otherwise = 0);
        self.statement(expr, true)
            .map(truth)
            .or_else(|| self.number(&expr.term))
            .unwrap_or_default()
    }

    /// The size of a sum whose every part is taken away, as in `-1 - x` or `0 - x`.
    pub(super) fn total_loss(&self, expr: &Expr) -> Option<String> {
        let Term::Chain(Level::Sum, first, rest) = &expr.term else { return None };
        let mut sizes = match self.operand(first, Level::Product).as_str() {
            "0" => Vec::new(),
            first => vec![first.strip_prefix('-')?.to_owned()],
        };
        for (operator, part) in rest {
            sizes.push((*operator == Operator::Minus).then(|| self.operand(part, Level::Product))?);
        }
        let is_single = sizes.len() == 1;
        let sum = sizes.into_iter().reduce(|left, right| {
            say!(self.0, "term-operation", left = left, sign = "+", right = right)
        })?;
        Some(if is_single { sum } else { say!(self.0, "term-bracketed", term = sum) })
    }

    /// Every term is listed, so that a new one cannot go without its words.
    fn number(&self, term: &Term) -> Option<String> {
        let (describer, rules) = (self.0, self.0.rules);
        let about = |id, of, name: String| say!(describer, id, who = self.holder(of), name = name);
        let named = |messages| match messages {
            Messages::Number(id) => Some(say!(describer, id)),
            Messages::Truth(..) => None,
        };
        Some(match term {
            Term::Number(number) => number.to_string(),
            Term::Dice(both, sieve) => {
                let [count, sides] = both.each_ref().map(|it| match it.term {
                    Term::Number(number) => number.to_string(),
                    _ => say!(describer, "term-bracketed", term = self.value(it)),
                });
                let dice = format!("{count}D{sides}");
                let Some(sieve) = sieve else { return Some(dice) };
                let id = match (sieve.keeps, sieve.highest) {
                    (true, true) => "term-keep-highest",
                    (true, false) => "term-keep-lowest",
                    (false, true) => "term-drop-highest",
                    (false, false) => "term-drop-lowest",
                };
                say!(describer, id, dice = dice, count = sieve.count)
            }
            Term::Roll(dice) if matches!(dice.term, Term::Dice(..)) => self.value(dice),
            Term::Roll(dice) => say!(describer, "term-roll", dice = self.value(dice)),
            Term::Lookup(id, keys) => {
                let keys = describer.narrator.list(keys.iter().map(|(_, key)| self.value(key)));
                say!(
                    describer,
                    "term-lookup",
                    name = describer.name(&rules.lookups, *id),
                    keys = keys
                )
            }
            Term::Local(local) => self.local(local),
            Term::Member(word, _) => describer.pack_word(word),
            Term::Variable(_, 0) => describer.who(Who::Each(0)),
            Term::Variable(..) => say!(describer, "who-inner"),
            Term::Ending(ending) => self.ending(*ending),
            Term::Global(global) => named(of_global(*global))?,
            Term::Property(of, it) => self.owned(of, false, named(of_property(*it))?),
            Term::Quantity { of, quantity, is_bare } => {
                self.owned(of, *is_bare, self.quantity(of, *quantity))
            }
            Term::Spelled { name, spellings, .. } => match &spellings.first()?.term {
                Term::Quantity { of, is_bare, .. } => {
                    self.owned(of, *is_bare, describer.pack_word(name))
                }
                _ => return None,
            },
            Term::Kinds(of, Role::Buff) => say!(describer, "term-buffs", who = self.holder(of)),
            Term::Kinds(of, Role::Debuff) => say!(describer, "term-debuffs", who = self.holder(of)),
            Term::Borne(of, modifier, facet) => {
                let id = match facet {
                    Facet::Amount => "term-amount",
                    Facet::Turns => "term-turns",
                    Facet::Uses => "term-uses",
                };
                about(id, of, self.mark(Mark::Modifier(*modifier)))
            }
            Term::Held(of, item) => about("term-held", of, describer.name(&rules.items, *item)),
            Term::PileSize(of, pile) => {
                say!(
                    describer,
                    "term-pile-size",
                    pile = self.owned(of, false, describer.pile(*pile))
                )
            }
            Term::Distance([from, to]) => {
                say!(describer, "term-distance", from = self.holder(from), to = self.holder(to))
            }
            Term::Remoteness(of, place) => say!(
                describer,
                "term-distance",
                from = self.holder(of),
                to = describer.name(&rules.places, *place)
            ),
            Term::Cover([user, target]) => {
                say!(describer, "term-cover", who = self.holder(target), from = self.holder(user))
            }
            Term::TileStat(of, stat) => {
                self.owned(of, false, describer.name(&rules.tile_stats, *stat))
            }
            Term::Attempts(it) => {
                say!(describer, "term-attempts", dungeon = describer.name(&rules.dungeons, *it))
            }
            Term::Negative(inner) => format!("-{}", self.operand(inner, Level::Product)),
            Term::Chain(level, first, rest) => self.arithmetic(*level, first, rest),
            Term::Call(function, arguments) => self.call(*function, arguments)?,
            Term::Aggregate(aggregate) => self.aggregate(aggregate),
            // These are statements, or come only of folding.
            Term::Truth(_)
            | Term::Same(..)
            | Term::Has(..)
            | Term::Equipped(..)
            | Term::Knows(..)
            | Term::Sees(_)
            | Term::Skill(..)
            | Term::Cleared(_)
            | Term::Not(_)
            | Term::Share(_)
            | Term::Extreme(..) => return None,
        })
    }

    fn arithmetic(&self, level: Level, first: &Expr, rest: &[(Operator, Expr)]) -> String {
        rest.iter().fold(self.operand(first, level), |left, (operator, right)| {
            let sign = match operator {
                Operator::Times => "×",
                Operator::Over => "÷",
                _ => operator.sign(),
            };
            let right = self.operand(right, level.tighter());
            say!(self.0, "term-operation", left = left, sign = sign, right = right)
        })
    }

    fn call(&self, function: Function, arguments: &[Expr]) -> Option<String> {
        let describer = self.0;
        let within = |place, loosest| Some(self.operand(arguments.get(place)?, loosest));
        let factor = |place| within(place, Level::Product);
        let of = |id| Some(say!(describer, id, value = factor(0)?));
        let values = || describer.narrator.list(arguments.iter().map(|it| self.value(it)));
        Some(match function {
            Function::If => {
                let [condition, then, otherwise] = arguments else { return None };
                let (then, otherwise) = (self.value(then), self.value(otherwise));
                say!(
                    describer,
                    "term-if",
                    condition = self.clause(condition, true),
                    then = then,
                    otherwise = otherwise
                )
            }
            Function::Min => say!(describer, "term-min", values = values()),
            Function::Max => say!(describer, "term-max", values = values()),
            Function::Clamp => say!(
                describer,
                "term-clamp",
                value = factor(0)?,
                min = factor(1)?,
                max = factor(2)?
            ),
            Function::Floor => of("term-floor")?,
            Function::Ceil => of("term-ceil")?,
            Function::Round => of("term-round")?,
            Function::Trunc => of("term-trunc")?,
            Function::Sqrt => of("term-sqrt")?,
            Function::Pow => say!(
                describer,
                "term-pow",
                value = within(0, Level::Operand)?,
                power = within(1, Level::Operand)?
            ),
            Function::Random => say!(describer, "term-random", min = factor(0)?, max = factor(1)?),
            Function::Abs => of("term-abs")?,
            Function::Mod => {
                say!(
                    describer,
                    "term-mod",
                    value = within(0, Level::Operand)?,
                    by = within(1, Level::Operand)?
                )
            }
        })
    }

    fn aggregate(&self, Aggregate { combine, over, filter, value, .. }: &Aggregate) -> String {
        let id = match (combine, value) {
            (_, None) => "term-count",
            (Combine::Highest, _) => "term-highest",
            (Combine::Multiply, _) => "term-product",
            (Combine::Lowest, _) => "term-lowest",
            (Combine::Add | Combine::Subtract, _) => "term-sum",
        };
        let filter = filter
            .as_ref()
            .map(|it| say!(self.0, "rule-filter", condition = self.clause(it, true)));
        let value = value.as_ref().map(|it| self.operand(it, Level::Operand)).unwrap_or_default();
        say!(self.0, id, group = self.0.noted(self.range(*over), filter), value = value)
    }
}
