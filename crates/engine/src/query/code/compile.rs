//! From an expression to closures.

use std::collections::HashMap;

use super::evaluate::Code;
use super::inquiry::{answer, load};
use super::node::Node;
use super::share::{Grain, Operand};
use crate::base::{DECIMALS, Fixed, Handful, Id, Ratio, Snag, Tag, raised, square_root};
use crate::def::{
    Aggregate, Among, Combine, Definitions, Expr, Formula, Function, Kind, Level, List, Local,
    Lookup, ModifierId, NamedLocal, Operator, Quantity, Referent, Rounding, Speller, Stat, Term,
    Who,
};
use crate::query::derivation::Derivation;
use crate::query::frame::Frame;
use crate::query::specialisation::Specialisation;
use crate::query::world::World;

/// Compiles the formulas of one set of rules.
#[derive(Clone, Copy)]
pub(crate) struct Compiler<'a> {
    pub(crate) definitions: &'a Definitions,
    pub(crate) specialisation: Option<&'a Specialisation>,
    pub(crate) overview: &'a Overview,
    /// `damage` is still the attack's `amount`, or its steps are not cut, and so it may be a share.
    pub(crate) damage_has_fractions: bool,
}

/// What the compiler needs to know of the pack as a whole.
pub(crate) struct Overview {
    /// By kind of holder and by stat, how many decimals it can have.
    decimals: [Vec<u8>; Kind::ALL.len()],
    /// By tag, the modifiers that forbid it.
    pub(crate) forbidders: HashMap<Id<Tag>, Vec<ModifierId>>,
    pub(crate) modifiers_prefer: bool,
}

impl Overview {
    pub(crate) fn new(definitions: &Definitions, derivation: &Derivation) -> Self {
        let mut all = Self {
            decimals: Kind::ALL.map(|it| vec![DECIMALS as u8; definitions.sheets[it].stats.len()]),
            forbidders: HashMap::new(),
            modifiers_prefer: definitions.modifiers.iter().any(|(_, it)| it.prefer.is_some()),
        };
        for (id, modifier) in definitions.modifiers.iter() {
            modifier
                .forbids
                .iter()
                .for_each(|&tag| all.forbidders.entry(tag).or_default().push(id));
        }
        for kind in Kind::ALL {
            let sheet = &definitions.sheets[kind];
            // Each stat comes after those that its bounds read.
            for &slot in derivation.whole(kind) {
                let Quantity::Stat(id) = sheet.quantity(slot) else { continue };
                let Stat { min, max, rounding, .. } = &sheet.stats[id];
                let compiler = Compiler {
                    definitions,
                    specialisation: None,
                    overview: &all,
                    damage_has_fractions: false,
                };
                let rounded =
                    if let Rounding::Nearest(decimals) = *rounding { decimals } else { 0 };
                let bounds = min.iter().chain(max).map(|it| compiler.compile(it).decimals());
                all.decimals[kind as usize][id.index()] =
                    bounds.fold(rounded, u8::max).min(DECIMALS as u8);
            }
        }
        all
    }
}

impl Compiler<'_> {
    pub(crate) fn compile(self, formula: &Formula) -> Code {
        let settled = |term: &Term| self.specialisation?.settled(term);
        Code::new(formula, self.operand(&formula.expr().folded(&settled)))
    }

    pub(crate) fn optional(self, formula: &Option<Formula>) -> Option<Code> {
        formula.as_ref().map(|it| self.compile(it))
    }

    fn operand(self, expr: &Expr) -> Operand {
        let cut = |expr: &Expr| self.operand(expr).cut;
        match &expr.term {
            _ if let Some(known) = expr.known() => Operand::known(known),
            Term::Local(local) => Operand::local(local.local, self.grain_of(local)),
            &Term::Quantity { of, quantity, .. } => self.quantity(of, quantity),
            Term::Spelled { by: Speller::Parameter(by), spellings, .. } => {
                let (local, all) =
                    (by.local, Vec::from_iter(spellings.iter().map(|it| self.operand(it))));
                let grain = all.iter().map(|it| it.grain).max().unwrap_or(Grain::WHOLE);
                let pick = Node::new(move |world, frame| {
                    let spelling = all.get(frame[local].to_count() as usize);
                    spelling.map_or(Ok(Fixed::ZERO), |it| it.cut.run(world, frame))
                });
                Operand::new(pick, grain)
            }
            Term::Dice(both, sieve) => {
                let sieve = *sieve;
                Operand::whole(cut(&both[0]).zip(cut(&both[1]), move |count, sides| {
                    Handful::new(count, sides, sieve).map(Handful::packed)
                }))
            }
            Term::Roll(dice) => Operand::whole(roll(cut(dice))),
            Term::Lookup(id, keys) => Operand::new(
                look_up(*id, keys.iter().map(|(list, key)| (*list, cut(key))).collect()),
                Grain::FINEST,
            ),
            Term::Not(operand) => Operand::whole(cut(operand).map(|it| Ok((!it.is_true()).into()))),
            Term::Negative(operand) => {
                Operand::known(Ratio::ZERO).fold(vec![(Combine::Subtract, self.operand(operand))])
            }
            Term::Chain(level, first, rest) => self.chain(*level, first, rest),
            Term::Call(function, arguments) => self.call(*function, arguments),
            Term::Aggregate(aggregate) => self.over_holders(aggregate),
            Term::Extreme(combine, terms) => self.extreme(*combine, terms),
            inquiry => answer(inquiry),
        }
    }

    fn grain_of(self, local: &NamedLocal) -> Grain {
        match local.local {
            Local::DAMAGE if self.damage_has_fractions => Grain::IfPassed,
            // These places hold only counts, truths and what has been cut to a whole number.
            Local::DAMAGE | Local::CRITICAL | Local::LOST => Grain::WHOLE,
            _ => Grain::IfPassed,
        }
    }

    fn quantity(self, of: Referent, quantity: Quantity) -> Operand {
        let grain = match quantity {
            Quantity::Stat(stat) => {
                Grain::Decimals(self.overview.decimals[of.kind as usize][stat.index()])
            }
            Quantity::Base(_) => Grain::FINEST,
            Quantity::Pool(_) | Quantity::PoolMax(_) => Grain::WHOLE,
        };
        Operand::new(load(of, quantity, self.definitions.sheets[of.kind].slot(quantity)), grain)
    }

    fn chain(self, level: Level, first: &Expr, rest: &[(Operator, Expr)]) -> Operand {
        let first = self.operand(first);
        let mut rest = rest.iter().map(|(operator, it)| (*operator, self.operand(it)));
        match level {
            Level::Or | Level::And => {
                let operands = [first.cut].into_iter().chain(rest.map(|(_, it)| it.cut));
                Operand::whole(Node::logic(operands.collect(), level == Level::Or))
            }
            Level::Sum => first.fold(rest.map(|(sign, it)| (sign.combine(), it)).collect()),
            Level::Product => Operand::product([(Operator::Times, first)].into_iter().chain(rest)),
            _ => rest.next().into_iter().fold(first, |left, (sign, right)| {
                let compare = sign.comparer();
                Operand::whole(left.cut.zip(right.cut, move |left, right| Ok(compare(left, right))))
            }),
        }
    }

    fn call(self, function: Function, arguments: &[Expr]) -> Operand {
        let mut arguments = arguments.iter().map(|it| self.operand(it));
        let mut next = || arguments.next().unwrap_or_else(|| Operand::known(Ratio::ZERO));
        let first = next();
        match function {
            _ if let Some(rounding) = function.rounding() => match first.grain {
                Grain::WHOLE => first,
                _ => Operand::whole(first.cut.map(move |it| rounding.apply(it))),
            },
            Function::If => Operand::branch(first.cut, next(), next()),
            Function::Abs => first.magnitude(),
            Function::Sqrt => Operand::new(first.cut.map(square_root), Grain::FINEST),
            Function::Pow => {
                let exponent = next();
                Operand::of_exact(Grain::Endless, move |world, frame| {
                    Ok(raised(first.exactly(world, frame)?, exponent.exactly(world, frame)?)?)
                })
            }
            Function::Random => {
                let ends = [first.cut, next().cut];
                Operand::whole(Node::new(move |world, frame| {
                    world.insight.between([
                        ends[0].run(world, frame)?.whole(),
                        ends[1].run(world, frame)?.whole(),
                    ])
                }))
            }
            Function::Mod => Operand::new(first.cut.zip(next().cut, Fixed::modulo), Grain::FINEST),
            _ => first.fold(function.combines().zip(arguments).collect()),
        }
    }

    fn extreme(self, combine: Combine, terms: &[[Expr; 2]]) -> Operand {
        let terms = Vec::from_iter(terms.iter().map(|it| it.each_ref().map(|it| self.operand(it))));
        let grain = terms.iter().map(|[_, value]| value.grain).max().unwrap_or(Grain::WHOLE);
        Operand::of_exact(grain, move |world, frame| {
            let mut total = Total(combine, None);
            terms.iter().try_for_each(|term| total.include(term, world, frame))?;
            Ok(total.value())
        })
    }

    fn over_holders(self, aggregate: &Aggregate) -> Operand {
        let Aggregate { combine, over, depth, ref filter, ref value } = *aggregate;
        let Some(among) = over.among() else { return Operand::known(Ratio::ZERO) };
        let term = [filter, value]
            .map(|it| it.as_ref().map_or(Operand::known(Ratio::ONE), |it| self.operand(it)));

        if value.is_none() {
            return Operand::whole(count(among, depth, term[0].cut.clone()));
        }
        let grain = if combine == Combine::Multiply { Grain::Endless } else { term[1].grain };
        Operand::of_exact(grain, move |world, frame| {
            let (mut total, mut frame) = (Total(combine, None), *frame);
            for holder in world.gather(among, frame.user().holder).iter(world.state) {
                frame.seat(Who::Each(depth), world.state.subject(holder));
                total.include(&term, world, &frame)?;
            }
            Ok(total.value())
        })
    }
}

fn roll(dice: Node) -> Node {
    match dice.as_constant().map(Handful::unpacked) {
        Some(dice) => Node::new(move |world, _| world.insight.throw(dice)),
        None => Node::new(move |world, frame| {
            world.insight.throw(Handful::unpacked(dice.run(world, frame)?))
        }),
    }
}

fn look_up(id: Id<Lookup>, keys: Vec<(Option<Id<List>>, Node)>) -> Node {
    Node::new(move |world, frame| {
        let lookup = &world.rules.lookups[id];
        let mut entry = Some(&lookup.entries);
        for (list, key) in &keys {
            let (key, list) = (key.run(world, frame)?, list.map(|it| &world.rules.lists[it]));
            entry = entry.and_then(|it| it.under(key, list));
        }
        Ok(entry.and_then(|it| it.value).unwrap_or(lookup.default))
    })
}

fn count(among: Among, depth: u8, filter: Node) -> Node {
    Node::new(move |world, frame| {
        let group = world.gather(among, frame.user().holder);
        if filter.as_constant().is_some_and(Fixed::is_true) {
            return Ok(Fixed::count(group.len()));
        }
        let (mut count, mut frame) = (0, *frame);
        for holder in group.iter(world.state) {
            frame.seat(Who::Each(depth), world.state.subject(holder));
            count += u32::from(filter.run(world, &frame)?.is_true());
        }
        Ok(count.into())
    })
}

/// A running sum, product or extreme.
struct Total(Combine, Option<Ratio>);

impl Total {
    #[inline(always)]
    fn include(
        &mut self,
        [filter, value]: &[Operand; 2],
        world: &World,
        frame: &Frame,
    ) -> Result<(), Snag> {
        if filter.cut.run(world, frame)?.is_true() {
            let value = value.exactly(world, frame)?;
            self.1 = Some(self.1.map_or(Ok(value), |so_far| self.0.apply_exactly(so_far, value))?);
        }
        Ok(())
    }

    fn value(&self) -> Ratio {
        self.1.unwrap_or(self.0.of_nothing().into())
    }
}
