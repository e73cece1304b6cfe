//! What a formula can ask of `Math`, of battlers and of the game, and what it can do to battlers.

use oxc_ast::ast::{CallExpression, Expression};
use oxc_span::{GetSpan, Span};
use serde_json::json;

use super::Reader;
use super::expr::{Expr, Range};
use super::number::Number;
use crate::rpgmaker::actions::{buff, gain, run};
use crate::rpgmaker::data::{EX_PARAMETERS, Id, PARAMETERS, SP_PARAMETERS, nth};

fn atom(text: String, range: Range) -> Number {
    Expr::atom(text, range).into()
}

/// A stat whose 0 stands for `undefined`, as an enemy's level does.
fn unless_zero(stat: String) -> Number {
    atom(stat.clone(), Range::Positive).provided(&Expr::atom(stat, Range::NotNegative))
}

fn percentage(stat: String, range: Range) -> Number {
    atom(stat, range).arithmetic("/", &100.0.into())
}

/// An argument that names an entry of the database.
fn id(argument: &Number) -> Option<Id> {
    argument.constant().filter(|it| it.fract() == 0.0 && *it >= 0.0).map(|it| it as Id)
}

fn parameter(argument: &Number) -> Option<&'static str> {
    nth(&PARAMETERS, id(argument)?).copied()
}

impl Reader<'_, '_> {
    /// Whole expressions that have a counterpart.
    pub(super) fn idiom(&self, span: Span) -> Option<Number> {
        let counterpart = match span.source_text(self.source) {
            "Math.PI" => return Some(std::f64::consts::PI.into()),
            "$gameParty.inBattle()" => "in_battle",
            "$gameTroop.turnCount()" => "round",
            "$gameParty.aliveMembers().length" => "count(left)",
            "$gameTroop.aliveMembers().length" => "count(right)",
            "a.friendsUnit().aliveMembers().length" => "count(allies)",
            "a.opponentsUnit().aliveMembers().length" => "count(enemies)",
            _ => return None,
        };
        Some(atom(counterpart.into(), Range::NotNegative))
    }

    /// The source of an object, unless the formula has given that name to something else.
    fn object(&self, object: &Expression) -> Option<&str> {
        Some(object.span().source_text(self.source)).filter(|it| !self.locals.contains_key(*it))
    }

    fn battler(&self, object: &Expression) -> Option<&'static str> {
        match self.object(object)? {
            "a" | "this.subject()" => Some("user"),
            "b" | "target" => Some("target"),
            _ => None,
        }
    }

    pub(super) fn property(&mut self, object: &Expression, name: &str) -> Option<Number> {
        let holder = self.battler(object)?;
        match name {
            "_actorId" | "_enemyId" => Some(self.number_of(holder, name == "_actorId")),
            _ => property(holder, name, self.translator.is_mz()),
        }
    }

    fn number_of(&mut self, holder: &str, is_actor: bool) -> Number {
        unless_zero(format!("{holder}.{}", self.translator.number_stat(is_actor)))
    }

    /// `v[n]`, which is `undefined` until the variable is set.
    pub(super) fn variable(&mut self, object: &Expression, index: &Expression) -> Option<Number> {
        self.object(object).filter(|&it| it == "v")?;
        let index = id(&self.value(index))?;
        let variable = self.translator.variable(index);
        let is_set = Expr::atom(format!("{variable}_is_set"), Range::Truth);
        Some(atom(variable, Range::Any).provided(&is_set))
    }

    pub(super) fn call(&mut self, call: &CallExpression) -> Option<Number> {
        let arguments = call.arguments.iter().map(|it| Some(self.value(it.as_expression()?)));
        let arguments: Vec<_> = arguments.collect::<Option<_>>()?;
        let Expression::StaticMemberExpression(method) = &call.callee else {
            let is_parse_int = self.object(&call.callee) == Some("parseInt");
            return arguments.first().filter(|_| is_parse_int).map(|it| it.rounded("trunc"));
        };
        let name = method.property.name.as_str();
        if let Some(holder) = self.battler(&method.object) {
            let answer = self.getter(holder, name, &arguments);
            return answer
                .or_else(|| self.side_effect(holder, name, &arguments).map(|()| Number::nan()));
        }
        match (self.object(&method.object), name, &arguments[..]) {
            (Some("Math"), ..) => self.math(name, &arguments),
            (Some("$gameVariables"), "value", [it]) => {
                Some(atom(self.translator.variable(id(it)?), Range::Any))
            }
            (Some("$gameSwitches"), "value", [it]) => {
                Some(atom(self.translator.switch(id(it)?), Range::Truth))
            }
            (_, "clamp", [lowest, highest]) => {
                Some(self.value(&method.object).extreme("max", lowest).extreme("min", highest))
            }
            _ => None,
        }
    }

    fn math(&mut self, name: &str, arguments: &[Number]) -> Option<Number> {
        let call = |it: &Number| it.map(|it| Expr::call(name, &[it], Range::NotNegative));
        Some(match (name, arguments) {
            ("floor" | "ceil" | "trunc", [it, ..]) => it.rounded(name),
            ("round", [it, ..]) => it.arithmetic("+", &0.5.into()).rounded("floor"),
            ("abs", [it, ..]) => call(it),
            ("sqrt", [it, ..]) => call(it).provided(&it.value.compared(">=", &0.0.into())),
            ("pow", [base, exponent, ..]) => base.power(exponent),
            ("min" | "max", [first, rest @ ..]) => {
                rest.iter().fold(first.clone(), |so_far, next| so_far.extreme(name, next))
            }
            ("random", _) => self.random_fraction(),
            ("randomInt", [count, ..]) => {
                count.arithmetic("*", &self.random_fraction()).rounded("floor")
            }
            _ => return None,
        })
    }

    fn random_fraction(&mut self) -> Number {
        self.worked_out_once("random(0, 999999) / 1000000".into(), Range::NotNegative).into()
    }

    fn getter(&mut self, holder: &str, name: &str, arguments: &[Number]) -> Option<Number> {
        let is_mz = self.translator.is_mz();
        let read = |name| property(holder, name, is_mz);
        let truth = |name| atom(format!("{holder}.{name}"), Range::Truth).value;
        let level =
            |it| Some(atom(format!("amount({holder}, {}_buff)", parameter(it)?), Range::Any));
        let rate = |stat: Option<String>| {
            stat.map_or(1.0.into(), |it| percentage(format!("{holder}.{it}"), Range::NotNegative))
        };
        let zero = &Number::from(0.0);
        Some(match (name, arguments) {
            ("isActor", []) => truth("level").compared(">", &zero.value).into(),
            ("isEnemy", []) => truth("level").not().into(),
            ("actorId" | "enemyId", []) => {
                // The other kind of battler has no such method, so the call throws.
                let number = self.number_of(holder, name == "actorId");
                self.survives = self.survives.and(&self.path.not().or(&number.is_valid));
                number
            }
            ("isAlive", []) => truth("standing").into(),
            ("isDead", []) => truth("standing").not().into(),
            ("canMove", []) => truth("can_move").into(),
            ("isGuard", []) => truth("guarding").and(&truth("can_move")).into(),
            ("isDying", []) => {
                read("hp")?.compared("<", &read("mhp")?.arithmetic("/", &4.0.into()))
            }
            ("hpRate", []) => read("hp")?.arithmetic("/", &read("mhp")?),
            ("mpRate", []) => read("mp")?.arithmetic("/", &read("mmp")?).or_zero().into(),
            ("tpRate", []) => read("tp")?.arithmetic("/", &100.0.into()),
            ("maxTp", []) => 100.0.into(),
            ("param", [it]) => read(parameter(it)?)?,
            ("paramBase", [it]) => atom(format!("base({holder}.{})", parameter(it)?), Range::Any),
            ("buff", [it]) => level(it)?,
            ("isBuffAffected", [it]) => level(it)?.compared(">", zero),
            ("isDebuffAffected", [it]) => level(it)?.compared("<", zero),
            ("elementRate", [it]) => rate(self.translator.element_rate(id(it)?)),
            ("stateRate", [it]) => rate(self.translator.state_rate(id(it)?)),
            ("isStateAffected", [it]) => match self.translator.has_state(holder, id(it)?) {
                Some(condition) => atom(format!("({condition})"), Range::Truth),
                None => Expr::from(false).into(),
            },
            _ => return None,
        })
    }

    fn side_effect(&mut self, holder: &str, name: &str, arguments: &[Number]) -> Option<()> {
        // An amount is named first, since the action would read `target` as whom it is done to.
        let amount = arguments.last().map(|it| self.frozen(it.or_zero()).to_string());
        let is_valid = arguments.last().map_or(true.into(), |it| it.is_valid.clone());
        let action = match (name, arguments) {
            ("addState", [it]) => self.translator.add_state(id(it)?)?,
            ("removeState", [it]) => self.translator.remove_state(id(it)?)?,
            ("addBuff", [it, _]) => buff(parameter(it)?, 1, amount.into()),
            ("addDebuff", [it, _]) => buff(parameter(it)?, -1, amount.into()),
            ("removeBuff", [it]) => {
                json!({ "do": "dispel", "modifier": format!("{}_buff", parameter(it)?) })
            }
            ("gainHp", [_]) => gain("hp", amount?),
            ("gainMp", [_]) => gain("mp", amount?),
            ("gainTp" | "gainSilentTp", [_]) => gain("tp", amount?),
            ("setHp", [_]) => gain("hp", format!("{} - target.hp", amount?)),
            ("setMp", [_]) => json!({ "do": "set", "pool": "mp", "amount": amount }),
            ("setTp", [_]) => json!({ "do": "set", "pool": "tp", "amount": amount }),
            ("die", []) => run("knock_out"),
            ("escape", []) => run("flee"),
            _ => return None,
        };
        self.perform(action, holder, &is_valid);
        Some(())
    }
}

fn property(holder: &str, name: &str, is_mz: bool) -> Option<Number> {
    let stat = format!("{holder}.{}", name.trim_start_matches('_'));
    Some(match name {
        "hp" | "mp" | "tp" | "_hp" | "_mp" | "_tp" | "mmp" => atom(stat, Range::NotNegative),
        "level" | "_level" => unless_zero(stat),
        _ if is_mz && PARAMETERS[1..].contains(&name) => atom(stat, Range::NotNegative),
        _ if PARAMETERS.contains(&name) => atom(stat, Range::Positive),
        _ if EX_PARAMETERS.contains(&name) => percentage(stat, Range::Any),
        _ if SP_PARAMETERS.contains(&name) => percentage(stat, Range::NotNegative),
        _ => return None,
    })
}
