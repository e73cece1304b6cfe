//! Statements and operators.

use oxc_ast::ast::{
    AssignmentExpression, AssignmentTarget, BinaryOperator, BindingPattern, Expression,
    LogicalOperator, Statement, UnaryOperator,
};
use oxc_span::GetSpan;

use super::Reader;
use super::expr::Expr;
use super::number::Number;

impl Reader<'_, '_> {
    /// The value of the last that has one, as `eval` gives it.
    pub(super) fn statements(&mut self, all: &[Statement]) -> Option<Number> {
        all.iter().fold(None, |last, statement| self.statement(statement).or(last))
    }

    fn statement(&mut self, statement: &Statement) -> Option<Number> {
        match statement {
            Statement::EmptyStatement(_) => None,
            Statement::BlockStatement(block) => self.statements(&block.body),
            Statement::ExpressionStatement(it) => Some(self.value(&it.expression)),
            Statement::IfStatement(it) => {
                let test = self.value(&it.test);
                Some(self.branch(&test, |reader, holds| {
                    let way = if holds { Some(&it.consequent) } else { it.alternate.as_ref() };
                    way.and_then(|way| reader.statement(way)).unwrap_or_else(Number::nan)
                }))
            }
            Statement::VariableDeclaration(all) => {
                for it in &all.declarations {
                    let value = it.init.as_ref().map_or_else(Number::nan, |init| self.value(init));
                    match &it.id {
                        BindingPattern::BindingIdentifier(id) => self.assign(&id.name, &value),
                        _ => self.throw(it.span),
                    };
                }
                None
            }
            _ => Some(self.throw(statement.span())),
        }
    }

    pub(super) fn value(&mut self, expression: &Expression) -> Number {
        if self.is_too_large {
            return Number::nan();
        }
        let number = self.translated(expression).unwrap_or_else(|| match is_harmless(expression) {
            true => self.unknown(expression.span()),
            false => self.throw(expression.span()),
        });
        self.bounded(number)
    }

    fn translated(&mut self, expression: &Expression) -> Option<Number> {
        if let Some(known) = self.idiom(expression.span()) {
            return Some(known);
        }
        Some(match expression {
            Expression::NumericLiteral(it) => it.value.into(),
            Expression::BooleanLiteral(it) => Expr::from(it.value).into(),
            Expression::Identifier(it) => self.locals.get(it.name.as_str())?.clone(),
            Expression::ParenthesizedExpression(it) => self.value(&it.expression),
            Expression::SequenceExpression(it) => {
                it.expressions.iter().fold(Number::nan(), |_, part| self.value(part))
            }
            Expression::UnaryExpression(it) => {
                let operand = self.value(&it.argument);
                match it.operator {
                    UnaryOperator::UnaryPlus => operand,
                    UnaryOperator::UnaryNegation => operand.map(Expr::negated),
                    UnaryOperator::LogicalNot => operand.is_truthy().not().into(),
                    _ => return None,
                }
            }
            Expression::BinaryExpression(it) => {
                binary(&self.value(&it.left), it.operator, &self.value(&it.right))?
            }
            Expression::LogicalExpression(it) if it.operator != LogicalOperator::Coalesce => {
                let (left, goes_on) = (self.value(&it.left), it.operator == LogicalOperator::And);
                self.branch(&left, |reader, holds| {
                    if holds == goes_on { reader.value(&it.right) } else { left.clone() }
                })
            }
            Expression::ConditionalExpression(it) => {
                let test = self.value(&it.test);
                self.branch(&test, |reader, holds| {
                    reader.value(if holds { &it.consequent } else { &it.alternate })
                })
            }
            Expression::AssignmentExpression(it) => self.assignment(it)?,
            Expression::StaticMemberExpression(it) => {
                self.property(&it.object, &it.property.name)?
            }
            Expression::ComputedMemberExpression(it) => {
                self.variable(&it.object, &it.expression)?
            }
            Expression::CallExpression(it) => self.call(it)?,
            _ => return None,
        })
    }

    fn assignment(&mut self, it: &AssignmentExpression) -> Option<Number> {
        let AssignmentTarget::AssignmentTargetIdentifier(local) = &it.left else {
            self.unknown(it.span);
            let value = self.value(&it.right);
            return Some(if it.operator.is_assign() { value } else { Number::nan() });
        };
        let old = self.locals.get(local.name.as_str()).cloned();
        let value = match self.value(&it.right) {
            value if it.operator.is_assign() => value,
            value => binary(&old?, it.operator.to_binary_operator()?, &value)?,
        };
        Some(self.assign(&local.name, &value))
    }
}

fn binary(left: &Number, operator: BinaryOperator, right: &Number) -> Option<Number> {
    Some(match operator.as_str() {
        sign @ ("+" | "-" | "*" | "/") => left.arithmetic(sign, right),
        sign @ ("<" | "<=" | ">" | ">=") => left.compared(sign, right),
        "==" | "===" => left.compared("==", right),
        "!=" | "!==" => left.compared("!=", right),
        "%" => left.remainder(right),
        "**" => left.power(right),
        _ => return None,
    })
}

/// Whether it is a literal, or begins with an object that every game has, so that it need not throw.
fn is_harmless(expression: &Expression) -> bool {
    match expression {
        Expression::CallExpression(it) => is_harmless(&it.callee),
        Expression::StaticMemberExpression(it) => is_harmless(&it.object),
        Expression::ComputedMemberExpression(it) => is_harmless(&it.object),
        Expression::Identifier(it) => {
            let name = it.name.as_str();
            ["a", "b", "v", "target", "item", "console"].contains(&name)
                || name.starts_with('$')
                || name.ends_with("Manager")
        }
        Expression::ThisExpression(_)
        | Expression::ArrayExpression(_)
        | Expression::ObjectExpression(_) => true,
        other => other.is_literal(),
    }
}
