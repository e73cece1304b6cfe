//! Why a number is what it is, a line for each part of the working.

use delvekit_engine::{Band, BandCheck, Contribution, DamageStep, Event, Fixed, Operation};
use delvekit_engine::{Reading, ResistanceCheck, Rounding, StatExplanation, Throw, TriedChance};

use crate::names::{capitalised, printable, readable};
use crate::{Narrator, Noun};

impl Narrator {
    /// A stat taken apart, in the order computed: its value, its base, each modifier with the
    /// subtotals between, and any rounding or limit that changed it.
    pub fn explain_stat(&self, explanation: &StatExplanation) -> Vec<String> {
        let StatExplanation { stat, contributions, unrounded, unclamped, value, .. } = explanation;
        let stat = self.name_among(&[Noun::Stat, Noun::PartyStat, Noun::CardStat], stat);
        let mut lines = vec![self.say("stat-value", &[("stat", &stat), ("value", value)])];
        lines.extend(self.base(explanation));
        for stage in contributions.chunk_by(|one, next| one.operation == next.operation) {
            lines.extend(stage.iter().map(|it| self.contribution(it)));
            lines.extend(stage.iter().find(|it| it.in_force).map(|it| {
                let StatExplanation { sum, percent, after_percent, .. } = explanation;
                let working = match it.operation {
                    Operation::Add => sum.to_string(),
                    Operation::Percent => format!("{sum} × {percent}% = {after_percent}"),
                    _ => unrounded.to_string(),
                };
                self.say("stat-subtotal", &[("working", &working)])
            }));
        }
        if unrounded != unclamped {
            let id = match explanation.rounding {
                Rounding::TowardZero => "stat-cut",
                Rounding::Down => "stat-rounded-down",
                Rounding::Up => "stat-rounded-up",
                Rounding::Nearest(_) => "stat-rounded",
            };
            lines.push(self.say(id, &[("unrounded", unrounded), ("value", unclamped)]));
        }
        if value != unclamped {
            let id = if value < unclamped { "stat-at-max" } else { "stat-at-min" };
            lines.push(self.say(id, &[("unclamped", unclamped), ("value", value)]));
        }
        lines
    }

    /// The working of a blow, a miss or a resistance check. Other events have none.
    pub fn explain_event(&self, event: &Event) -> Vec<String> {
        match event {
            Event::Damaged { attack, amount, parameters, chances, steps, .. } => {
                let parameters = parameters.iter().map(|it| self.step(&self.parameter(it), it));
                let chances = chances.iter().map(|it| self.tried_chance(it));
                let settled = steps
                    .last()
                    .filter(|last| last.value != *amount)
                    .map(|last| self.say("step-settled", &[("from", &last.value), ("to", amount)]));
                parameters
                    .chain(chances)
                    .chain(steps.iter().map(|step| self.damage_step(attack, step)))
                    .chain(settled)
                    .collect()
            }
            Event::Avoided { parameters, chances, .. } => {
                let parameters = parameters.iter().filter(|it| &*it.step != "amount");
                let parameters = parameters.map(|it| self.step(&self.parameter(it), it));
                parameters.chain(chances.iter().map(|it| self.tried_chance(it))).collect()
            }
            Event::Named { value, .. } => vec![self.step(&self.parameter(value), value)],
            Event::StatRolled { value, .. } => {
                vec![self.step(&self.name(Noun::Stat, &value.step), value)]
            }
            Event::Applied { check: Some(check), .. } | Event::Resisted { check, .. } => {
                self.explain_check(check)
            }
            _ => Vec::new(),
        }
    }

    /// A debuff's power against resistance, the bands, and the power that would do better.
    fn explain_check(&self, check: &ResistanceCheck) -> Vec<String> {
        let mut lines = vec![self.say("check-power", &[("power", &check.power)])];
        let defence_trait = check.defence_trait.as_ref().filter(|(_, it)| *it != Fixed::ZERO);
        lines.extend(defence_trait.map(|(stat, percent)| {
            let stat = self.name(Noun::Stat, stat);
            let power = &check.effective_power;
            self.say("check-trait", &[("stat", &stat), ("percent", percent), ("power", power)])
        }));
        lines.push(match check.ratio {
            Some(ratio) => self.say(
                "check-ratio",
                &[("resistance", &check.resistance), ("ratio", &short_percent(ratio))],
            ),
            None => self.word("check-no-resistance"),
        });
        for (id, bands) in [("check-amount", &check.amount), ("check-duration", &check.duration)] {
            lines.extend(bands.iter().flat_map(|bands| self.bands(id, bands)));
        }
        lines
    }

    fn base(&self, explanation: &StatExplanation) -> Vec<String> {
        let StatExplanation { base, base_formula, base_readings, growth, .. } = explanation;
        let mut lines = vec![self.say("stat-base", &[("base", base)])];
        lines.extend(base_formula.iter().map(|formula| {
            self.say("stat-derived", &[("working", &self.working(formula, base_readings, &[]))])
        }));
        lines.extend(growth.map(|it| self.say("stat-growth", &[("growth", &format!("{it:+}"))])));
        lines
    }

    fn contribution(&self, contribution: &Contribution) -> String {
        let Contribution { modifier, source, operation, value, fraction, in_force, .. } =
            contribution;
        let sign = if *value < Fixed::ZERO { "" } else { "+" };
        let value = fraction.clone().unwrap_or_else(|| value.to_string());
        let change = match operation {
            Operation::Add => format!("{sign}{value}"),
            Operation::Percent => format!("{sign}{value}%"),
            Operation::Scale => format!("×{value}"),
            _ => value,
        };
        let mut modifier = self.name(Noun::Modifier, modifier);
        if let Some(source) = source.map(|source| self.unit(source)) {
            modifier = self.say("stat-source", &[("modifier", &modifier), ("source", &source)]);
        }
        let id = if *in_force { "stat-change" } else { "stat-change-not-in-force" };
        self.say(id, &[("modifier", &modifier), ("change", &change)])
    }

    fn damage_step(&self, attack: &str, step: &DamageStep) -> String {
        let attacks = &self.rules.attacks;
        let name = attacks
            .find(attack)
            .and_then(|id| attacks[id].steps.iter().flatten().find(|it| it.key == step.step))
            .and_then(|definition| self.translation(&definition.name))
            .unwrap_or_else(|| match &*step.step {
                "damage" => self.word("step-damage"),
                key => readable(key),
            });
        self.step(&name, step)
    }

    pub(crate) fn parameter(&self, parameter: &DamageStep) -> String {
        match &*parameter.step {
            "amount" => self.word("step-amount"),
            "hits" => self.word("step-hits"),
            key => self.given_word(key).map_or_else(|| readable(key), |it| capitalised(&it)),
        }
    }

    fn step(&self, name: &str, step: &DamageStep) -> String {
        let working = self.working(&step.formula, &step.readings, &step.dice);
        let value = match (&*step.step, step.value) {
            ("hits", Fixed::ONE) => self.word("step-holds"),
            ("hits", Fixed::ZERO) => self.word("step-fails"),
            (_, value) => value.to_string(),
        };
        self.say("step-line", &[("step", &name), ("value", &value), ("working", &working)])
    }

    fn tried_chance(&self, tried: &TriedChance) -> String {
        let TriedChance { chance, roll, gauge, came_up, .. } = tried;
        let mut odds = format!("{}%", chance.value);
        if chance.formula != chance.value.to_string() {
            odds = format!(
                "{odds} = {}",
                self.working(&chance.formula, &chance.readings, &chance.dice)
            );
        }
        let (id, figure) = match (roll, gauge, came_up) {
            (Some(roll), _, true) => ("chance-rolled-under", roll),
            (Some(roll), _, false) => ("chance-rolled-over", roll),
            (_, Some(gauge), true) => ("chance-gauge-full", gauge),
            (_, Some(gauge), false) => ("chance-gauge-short", gauge),
            _ => ("chance-certain", &chance.value),
        };
        let name = self.name(Noun::Chance, &chance.step);
        self.say(id, &[("chance", &name), ("odds", &odds), ("figure", figure)])
    }

    /// A formula, then what its names and dice came to, written as they are in it.
    fn working(&self, formula: &str, readings: &[Reading], dice: &[Throw]) -> String {
        let readings = readings.iter().map(|it| {
            let value = it.member.as_deref().map_or_else(|| it.value.to_string(), str::to_owned);
            format!("{} = {value}", printable(&it.name))
        });
        let dice = dice.iter().map(|it| self.throw(it));
        match self.list(readings.chain(dice)) {
            none if none.is_empty() => printable(formula).to_string(),
            readings => self.say(
                "formula-with-readings",
                &[("formula", &printable(formula)), ("readings", &readings)],
            ),
        }
    }

    fn throw(&self, Throw { sides, faces, dropped, range, .. }: &Throw) -> String {
        if let (Some([lowest, highest]), [face]) = (range, &faces[..]) {
            return format!("random({lowest}, {highest}) = {}", lowest + i64::from(*face) - 1);
        }
        let each: Vec<_> = faces.iter().map(u32::to_string).collect();
        let sum = if each.is_empty() { "0".into() } else { each.join(" + ") };
        let throw = format!("{}D{sides} = {sum}", faces.len() + dropped.len());
        match self.list(dropped.iter().map(u32::to_string)) {
            none if none.is_empty() => throw,
            dropped => self.say("throw-with-dropped", &[("throw", &throw), ("dropped", &dropped)]),
        }
    }

    fn bands(&self, result_id: &str, check: &BandCheck) -> Vec<String> {
        let band = |(index, band): (usize, &Band)| {
            let id = if index == 0 { "check-lowest-band" } else { "check-band" };
            self.say(id, &[("value", &band.value), ("above", &short_percent(band.above))])
        };
        let bands = self.list(check.bands.iter().enumerate().map(band));
        let mut lines = vec![self.say(result_id, &[("result", &check.result), ("bands", &bands)])];
        lines.extend(check.next_power.map(|it| self.say("check-next-power", &[("power", &it)])));
        lines
    }
}

/// To two decimals. It rounds up, so that a ratio just past 100% does not read as a tie.
fn short_percent(percent: Fixed) -> String {
    const HUNDREDTH: i128 = 10_000;
    let hundredths = (i128::from(percent.millionths()) + HUNDREDTH - 1).div_euclid(HUNDREDTH);
    let sign = if hundredths < 0 { "-" } else { "" };
    let digits = format!("{}.{:02}", hundredths.abs() / 100, hundredths.abs() % 100);
    format!("{sign}{}%", digits.trim_end_matches('0').trim_end_matches('.'))
}
