//! Each debuff against each creature.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use delvekit_engine::def::{CreatureId, Kind};
use delvekit_engine::{Fixed, Key, ResistanceCheck, Rules};
use delvekit_pack::DebuffUse;
use delvekit_text::{Narrator, Noun};
use serde::{Deserialize, Serialize};

use super::Bench;
use crate::error::ApiError;
use crate::extract::{JsonBody, Lang};

/// A grid has this many rows at most, and as many columns.
const MOST_SHOWN: usize = 64;

/// Words that the names in a row, and in a column, must have in them.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(super) struct Filter {
    debuff: String,
    creature: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct DebuffGrid {
    /// The name of each column.
    creatures: Vec<String>,
    /// The names of the stats that defend against these debuffs, by id.
    traits: BTreeMap<Key, String>,
    rows: Vec<DebuffRow>,
    /// There are more rows or columns than are shown.
    is_cut: bool,
}

/// A debuff, as one creature's skill gives it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct DebuffRow {
    modifier: String,
    skill: String,
    creature: String,
    varies: bool,
    /// One for each column, or null where it cannot be tried.
    cells: Vec<Option<DebuffCell>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct DebuffCell {
    /// How likely it is to land.
    chance: f64,
    amount: Option<Fixed>,
    turns: Option<u32>,
    /// It can land with other figures too, or the chance comes from a sample.
    is_rough: bool,
    check: Option<Box<ResistanceCheck>>,
}

pub(super) async fn grid(
    State(bench): State<Bench>,
    Lang(language): Lang,
    JsonBody(filter): JsonBody<Filter>,
) -> Result<Json<DebuffGrid>, ApiError> {
    let rules = bench.pack()?.rules().clone();
    let work = move || {
        Grid { narrator: Narrator::new(rules.clone(), language), rules: &rules }.of(&filter)
    };
    bench.heavy.run(work).await.map(Json)
}

struct Grid<'r> {
    rules: &'r Rules,
    narrator: Narrator,
}

impl Grid<'_> {
    fn of(&self, filter: &Filter) -> DebuffGrid {
        let has = |names: &[String], wanted: &str| {
            names.iter().any(|name| name.to_lowercase().contains(&wanted.trim().to_lowercase()))
        };
        let fighters = self.rules.creatures.iter().filter(|(_, it)| !it.object).map(|(id, _)| id);
        let (mut rows, mut columns): (Vec<_>, Vec<_>) = (Vec::new(), fighters.collect());
        rows.extend(columns.iter().flat_map(|&creature| DebuffUse::of(self.rules, creature)));
        rows.retain(|debuff| has(&self.heading(debuff), &filter.debuff));
        columns.retain(|&creature| has(&[self.name(creature)], &filter.creature));
        let is_cut = rows.len().max(columns.len()) > MOST_SHOWN;
        rows.truncate(MOST_SHOWN);
        columns.truncate(MOST_SHOWN);
        let row = |debuff: &DebuffUse| {
            let [modifier, skill, creature] = self.heading(debuff);
            let cells: Vec<_> = columns.iter().map(|&bearer| self.cell(debuff, bearer)).collect();
            DebuffRow { modifier, skill, creature, varies: debuff.varies(), cells }
        };
        let names: Vec<_> = columns.iter().map(|&creature| self.name(creature)).collect();
        let traits = rows.iter().filter_map(|it| self.rules.modifiers[it.modifier].defence_trait);
        let traits = traits.map(|stat| self.rules.sheets[Kind::Unit].stats.key(stat));
        let traits: BTreeMap<_, _> =
            traits.map(|id| (id.clone(), self.narrator.name(Noun::Stat, &id))).collect();
        DebuffGrid { creatures: names, traits, rows: rows.iter().map(row).collect(), is_cut }
    }

    fn name(&self, creature: CreatureId) -> String {
        self.narrator.name(Noun::Creature, &self.rules.creatures.key(creature))
    }

    fn heading(&self, debuff: &DebuffUse) -> [String; 3] {
        [
            self.narrator.name(Noun::Modifier, &self.rules.modifiers.key(debuff.modifier)),
            self.narrator.name(Noun::Skill, &self.rules.skills.key(debuff.skill)),
            self.name(debuff.creature),
        ]
    }

    fn cell(&self, debuff: &DebuffUse, bearer: CreatureId) -> Option<DebuffCell> {
        let trial = debuff.try_on(self.rules, bearer)?;
        let landing = trial.landing;
        Some(DebuffCell {
            chance: trial.chance.to_f64(),
            amount: landing.and_then(|it| it.amount),
            turns: landing.and_then(|it| it.lasts.turns()),
            is_rough: trial.is_rough,
            check: trial.check,
        })
    }
}
