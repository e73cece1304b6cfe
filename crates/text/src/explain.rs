//! Why a number is what it is, a line for each part of the working.

use delvekit_engine::{Band, BandCheck, Contribution, DamageStep, Fixed, Operation};
use delvekit_engine::{ResistanceCheck, StatExplanation};

use crate::names::{printable, readable};
use crate::{Narrator, Noun};

impl Narrator {
    /// A stat taken apart: its value, its base, each modifier, and any limit that it met.
    pub fn explain_stat(&self, explanation: &StatExplanation) -> Vec<String> {
        let StatExplanation { stat, base, contributions, unclamped, value, .. } = explanation;
        let stat = self.name_among(&[Noun::Stat, Noun::PartyStat, Noun::CardStat], stat);
        let mut lines = vec![
            self.say("stat-value", &[("stat", &stat), ("value", value)]),
            self.say("stat-base", &[("base", base)]),
        ];
        lines.extend(contributions.iter().map(|it| self.contribution(it)));
        if value != unclamped {
            let id = if value < unclamped { "stat-at-max" } else { "stat-at-min" };
            lines.push(self.say(id, &[("unclamped", unclamped), ("value", value)]));
        }
        lines
    }

    /// The working of one `Damaged` event: a line for each step, with its formula and readings.
    pub fn explain_damage(&self, attack: &str, steps: &[DamageStep]) -> Vec<String> {
        steps.iter().map(|step| self.damage_step(attack, step)).collect()
    }

    /// A debuff's power against resistance, the bands, and the power that would do better.
    pub fn explain_check(&self, check: &ResistanceCheck) -> Vec<String> {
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

    fn contribution(&self, contribution: &Contribution) -> String {
        let Contribution { modifier, source, operation, value, in_force, .. } = contribution;
        let change = match operation {
            Operation::Add => format!("{value:+}"),
            Operation::Percent => format!("{value:+}%"),
            Operation::Scale => format!("×{value}"),
            _ => value.to_string(),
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
            .and_then(|id| attacks[id].steps.iter().find(|it| it.key == step.step))
            .and_then(|definition| self.translation(&definition.name))
            .unwrap_or_else(|| match &*step.step {
                "damage" => self.word("step-damage"),
                key => readable(key),
            });
        // Readings keep the names that they have in the formula beside them.
        let readings = self
            .list(step.readings.iter().map(|it| format!("{} = {}", printable(&it.name), it.value)));
        self.say(
            if readings.is_empty() { "step-plain" } else { "step-with-readings" },
            &[
                ("step", &name),
                ("value", &step.value),
                ("formula", &printable(&step.formula)),
                ("readings", &readings),
            ],
        )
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
