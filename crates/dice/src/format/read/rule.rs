//! Reading a command, a grade, or the remarks on pools.

use super::scope::{Scope, Shared};
use super::settings::ROUNDINGS;
use super::text;
use crate::Dice;
use crate::format::ending::{Ending, FLAGS};
use crate::format::formula::{Formula, Names, Value};
use crate::format::pattern::Pattern;
use crate::format::rule::Rule;
use crate::format::system::{OF_A_GRADE, OF_A_REMARK};
use crate::format::tree::{Node, Read};
use crate::notation::Batch;

const MOST_PATTERNS: usize = 16;

pub(super) const COMMAND_KEYS: &[&str] = &[
    "pattern", "when", "refuse", "instead", "let", "value", "verdicts", "flags", "text",
    "rounding", "public", "fudge", "like", "becomes",
];
pub(super) const GRADE_KEYS: &[&str] = &["dice", "when", "let", "verdicts", "flags", "like"];

pub(super) fn command(node: &Node, shared: &Shared) -> Read<Rule> {
    let mut holes = Vec::new();
    let written = node.with_keys(COMMAND_KEYS)?.required("pattern")?.items();
    if let Some(extra) = written.get(MOST_PATTERNS) {
        return Err(extra.fault(format!("a command has at most {MOST_PATTERNS} patterns")));
    }
    let patterns = written.iter().map(|it| Pattern::read(it, &mut holes)).collect::<Read<_>>()?;
    let text = node.get("becomes").map_or_else(|| node.required("text"), Ok)?;
    let scope = Scope::new(shared, node, holes, &[]);
    for pattern in written {
        scope.spend(pattern.text()?.len(), &|why| pattern.fault(why))?;
    }
    let rule = rule(node, scope, shared, Some(text))?;
    if node.get("becomes").is_some() {
        before_dice(text, &rule.ending.text)?;
    }
    Ok(Rule { patterns, ..rule })
}

pub(super) fn grade(node: &Node, shared: &Shared) -> Read<(Batch, Rule)> {
    let written = node.with_keys(GRADE_KEYS)?.required("dice")?;
    let is_any = written.text()?.starts_with(['D', 'd']);
    let dice = format!("{}{}", if is_any { "1" } else { "" }, written.text()?).parse::<Dice>();
    let dice =
        dice.map_err(|_| written.fault("expected dice such as `2D6`, or `D6` for any number"))?;
    node.required("verdicts")?;
    let dice = Batch { count: if is_any { 0 } else { dice.count() }, sides: dice.sides() };
    Ok((dice, rule(node, Scope::new(shared, node, Vec::new(), &OF_A_GRADE), shared, None)?))
}

pub(super) fn remarks(choices: &Node, shared: &Shared) -> Read<Rule> {
    let node = choices.holding_table([("verdicts", choices.clone())]);
    rule(&node, Scope::new(shared, &node, Vec::new(), &OF_A_REMARK), shared, None)
}

/// With no `text`, it shows its verdict.
fn rule(node: &Node, mut scope: Scope, shared: &Shared, text: Option<&Node>) -> Read<Rule> {
    scope.check_names()?;
    // What comes before the dice has the first slots, so that a command keeps only those.
    let mut early = |key, read: fn(&Node, &mut Scope) -> Read<Formula>| {
        node.optional(key, |node| {
            read(node, &mut scope).and_then(|formula| before_dice(node, &formula).map(|()| formula))
        })
    };
    let (when, refuse) = (early("when", text::without_dice)?, early("refuse", text::choices)?);
    let instead = node.optional("instead", |node| {
        let (taken, verdicts, text) = text::verdicts(Some(node), &mut scope)?;
        before_dice(node, &text)?;
        Ok(Ending {
            value: None,
            taken,
            verdicts,
            flags: Vec::new(),
            text,
            writers: Default::default(),
        })
    })?;
    scope.read_lets()?;
    let ending = ending(node, &mut scope, text)?;
    scope.house_tables.sort_by(|one, other| one.key.cmp(&other.key));
    scope.house_tables.dedup_by(|one, other| one.key == other.key);
    let rolls = |&slot: &usize| scope.lets[slot].as_ref().is_some_and(|formula| formula.rolls);
    Ok(Rule {
        is_public: node.optional("public", Node::truth)?.unwrap_or(false),
        has_fudge_dice: node.optional("fudge", Node::truth)?.unwrap_or(false),
        patterns: Vec::new(),
        holes: scope.holes,
        input: scope.input,
        rounding: node.optional("rounding", |it| it.one_of(&ROUNDINGS))?.unwrap_or(shared.rounding),
        rolled: (0..scope.lets.len()).filter(rolls).collect(),
        lets: scope.lets,
        house_tables: scope.house_tables,
        when,
        refuse,
        instead,
        ending,
    })
}

fn ending(node: &Node, scope: &mut Scope, text: Option<&Node>) -> Read<Ending> {
    let verdict = scope.value("verdict", &|why| node.fault(why))?;
    let (taken, verdicts) = match scope.verdicts.take() {
        Some(read) => read,
        None if node.get("verdicts").is_none() => (Formula::constant(Value::None), Vec::new()),
        None => return Err(node.fault("with `verdicts`, no `let` or hole may be called `verdict`")),
    };
    let mut flags = Vec::new();
    if let Some(written) = node.optional("flags", |flags| flags.with_keys(&FLAGS.map(|it| it.0)))? {
        for (name, flag) in FLAGS {
            let formula = written.optional(name, |it| text::without_dice(it, scope))?;
            flags.extend(formula.map(|formula| (flag, formula)));
        }
    }
    let value = node.optional("value", |value| text::without_dice(value, scope))?;
    let text = text.map_or(Ok(verdict), |text| text::parts(text, scope))?;
    Ok(Ending { value, taken, verdicts, flags, text, writers: Default::default() })
}

fn before_dice(node: &Node, formula: &Formula) -> Read<()> {
    let fault = || node.fault("this comes before any dice are rolled, and cannot use them");
    formula.is_fixed().then_some(()).ok_or_else(fault)
}
