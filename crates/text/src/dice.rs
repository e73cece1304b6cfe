//! Checks, tables and odds.

use delvekit_engine::def::{Table, TableRow};
use delvekit_engine::{Fact, Fixed, Fraction, Grade, Key, Odds, Spread, UnitId};

use crate::names::capitalised;
use crate::{Narrator, Noun};

impl Narrator {
    /// A command's odds: a line for each pool that may change, check, table and other fact.
    /// What is certain is left to the preview.
    pub fn odds(&self, odds: &Odds) -> Vec<String> {
        self.odds_lines(odds, false)
    }

    /// The same with what is certain too, for a declared order, whose preview tells nothing.
    pub fn all_odds(&self, odds: &Odds) -> Vec<String> {
        self.odds_lines(odds, true)
    }

    fn odds_lines(&self, odds: &Odds, with_certain: bool) -> Vec<String> {
        let mut groups = Vec::<(String, Vec<_>)>::new();
        for likelihood in odds.facts.iter().filter(|it| with_certain || !is_certain(&it.chance)) {
            let Some((subject, rank, result)) = self.fact(&likelihood.fact) else { continue };
            let chance = percent(&likelihood.chance);
            let part = (rank, self.say("odds-part", &[("result", &result), ("chance", &chance)]));
            match groups.iter_mut().find(|(known, _)| *known == subject) {
                Some((_, parts)) => parts.push(part),
                None => groups.push((subject, vec![part])),
            }
        }
        let facts = groups.into_iter().map(|(subject, mut parts)| {
            parts.sort_by_key(|&(rank, _)| rank);
            let parts = self.list(parts.into_iter().map(|(_, part)| part));
            self.say("odds-line", &[("subject", &subject), ("parts", &parts)])
        });
        let pools = odds.pools.iter().filter(|it| with_certain || it.changes.len() > 1);
        let pools = pools.filter_map(|spread| self.spread(spread));
        let cut_off = (!odds.cut_off.is_zero())
            .then(|| self.say("odds-cut-off", &[("chance", &percent(&odds.cut_off))]));
        let sampled = odds.sampled.map(|throws| self.say("odds-sampled", &[("throws", &throws)]));
        facts.chain(pools).chain(cut_off).chain(sampled).map(|line| capitalised(&line)).collect()
    }

    /// Whom or what a fact is about, its place among the others about that, and what it says.
    fn fact(&self, fact: &Fact) -> Option<(String, usize, String)> {
        let of_unit = |unit: &UnitId, id| (self.unit(*unit), 0, self.word(id));
        let of_modifier = |whom, modifier, id| {
            let modifier = self.name(Noun::Modifier, modifier);
            (self.whom(whom, 1), 0, self.say(id, &[("modifier", &modifier)]))
        };
        Some(match fact {
            Fact::Checked { unit, check, grade } => {
                let rank = Grade::Critical as usize - *grade as usize;
                (self.check(*unit, check), rank, self.grade(*grade))
            }
            Fact::Rolled { table, row, .. } => {
                (self.name(Noun::Table, table), *row, self.row(table, *row)?)
            }
            Fact::Avoided { unit, how } => (self.unit(*unit), 0, self.name(Noun::Chance, how)),
            Fact::Critical { unit } => of_unit(unit, "odds-critical"),
            Fact::Applied { whom, modifier } => of_modifier(*whom, modifier, "odds-applied"),
            Fact::Resisted { whom, modifier } => of_modifier(*whom, modifier, "odds-resisted"),
            Fact::TurnLost { unit } => of_unit(unit, "odds-turn-lost"),
            Fact::Drew { unit, skill } => {
                (say!(self, "odds-drew", unit = self.unit(*unit)), 0, self.name(Noun::Skill, skill))
            }
            Fact::Fell { unit } => of_unit(unit, "odds-fell"),
            _ => return None,
        })
    }

    fn spread(&self, spread: &Spread) -> Option<String> {
        let ((least, _), (most, _)) = (spread.changes.first()?, spread.changes.last()?);
        let signed = |it: &Fixed| if *it > Fixed::ZERO { format!("+{it}") } else { it.to_string() };
        Some(self.say(
            if least == most { "odds-pool-certain" } else { "odds-pool" },
            &[
                ("whom", &self.whom(spread.whom, 1)),
                ("pool", &self.name(Noun::pool_of(spread.whom), &spread.pool)),
                ("least", &signed(least)),
                ("most", &signed(most)),
                ("mean", &format!("{:+.2}", spread.mean.to_f64())),
            ],
        ))
    }

    pub(crate) fn grade(&self, grade: Grade) -> String {
        self.word(match grade {
            Grade::Critical => "grade-critical",
            Grade::Special => "grade-special",
            Grade::Success => "grade-success",
            Grade::Failure => "grade-failure",
            Grade::Fumble => "grade-fumble",
        })
    }

    pub(crate) fn check(&self, unit: Option<UnitId>, name: &Option<Key>) -> String {
        let who = unit.map_or_else(|| self.word("whom-party"), |unit| self.unit(unit));
        let name = name.as_ref().map(|name| self.name(Noun::Chance, name));
        let name = name.unwrap_or_else(|| self.word("check-unnamed"));
        self.say("check-of", &[("who", &who), ("check", &name)])
    }

    pub(crate) fn row(&self, table: &str, place: usize) -> Option<String> {
        let table = &self.rules.tables[self.rules.tables.find(table)?];
        let (sums, row) = self.rows(table).find(|(_, row)| row.place == place)?;
        Some(self.translation(&row.text).unwrap_or(sums))
    }

    /// Each row with its sums, written as `2–4`.
    pub(crate) fn rows<'t>(
        &self,
        table: &'t Table,
    ) -> impl Iterator<Item = (String, &'t TableRow)> {
        table.rows.iter().flat_map(|rows| rows.rows()).map(|(sums, row)| {
            let (first, last) = (sums.start(), sums.end());
            (if first == last { first.to_string() } else { format!("{first}–{last}") }, row)
        })
    }
}

fn is_certain(chance: &Fraction) -> bool {
    chance.numerator() == chance.denominator()
}

/// To one decimal, and never rounded into never or always.
fn percent(chance: &Fraction) -> String {
    match 100.0 * chance.to_f64() {
        _ if is_certain(chance) => "100%".into(),
        ..0.05 => "<0.1%".into(),
        99.95.. => ">99.9%".into(),
        percent => format!("{}%", format!("{percent:.1}").trim_end_matches(".0")),
    }
}
