//! Everything in the pack that can be put into words.

use std::collections::HashSet;

use axum::Json;
use axum::extract::State;
use delvekit_engine::Key;
use delvekit_engine::def::{Bearer, CreatureId, Role};
use delvekit_protocol::Name;
use delvekit_text::{Narrator, Topic};
use serde::{Deserialize, Serialize};

use super::Bench;
use super::roles::usual_roles;
use crate::error::ApiError;
use crate::extract::{Lang, Segments};
use crate::heavy::blocking;

const TOPICS: [Topic; 7] = [
    Topic::Creature,
    Topic::Skill,
    Topic::Modifier,
    Topic::Item,
    Topic::Tile,
    Topic::Happening,
    Topic::Campaign,
];

/// A definition, as the codex lists it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Headword {
    #[serde(flatten)]
    name: Name,
    kind: Topic,
    id: Key,
    /// What a modifier attaches to.
    #[serde(skip_serializing_if = "Option::is_none")]
    bearer: Option<Bearer>,
    /// What the pack mostly applies a modifier as.
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<Role>,
    /// What sort of creature it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    sort: Option<Sort>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "snake_case")]
enum Sort {
    /// It is in the party of something to play.
    Member,
    Fighter,
    Object,
}

pub(super) async fn list(
    State(bench): State<Bench>,
    Lang(language): Lang,
) -> Result<Json<Vec<Headword>>, ApiError> {
    let rules = bench.pack()?.rules().clone();
    let work = move || {
        let narrator = Narrator::new(rules.clone(), language);
        let roles = usual_roles(&rules);
        let parties = rules.starts().filter_map(|start| rules.party(&start));
        let members: HashSet<_> = parties.flatten().map(|it| it.creature).collect();
        let sort = |creature: CreatureId| match rules.creatures[creature].object {
            true => Sort::Object,
            false if members.contains(&creature) => Sort::Member,
            false => Sort::Fighter,
        };
        let entries = |topic: Topic| {
            // An option is told with its happening, and an item's modifier with its item.
            narrator.ids(topic.noun()).filter(|id| !id.contains('.')).map(move |id| (topic, id))
        };
        let entry = |(topic, id): (Topic, &Key)| {
            let modifier = rules.modifiers.find(id).filter(|_| topic == Topic::Modifier);
            let creature = rules.creatures.find(id).filter(|_| topic == Topic::Creature);
            Headword {
                name: Name::of(topic.noun(), id, &narrator),
                kind: topic,
                id: id.clone(),
                bearer: modifier.map(|modifier| rules.modifiers[modifier].bearer),
                role: modifier.and_then(|it| roles.get(&it).copied()),
                sort: creature.map(sort),
            }
        };
        // Every pack has the plain tile, which says nothing on its own.
        let is_told = |topic: &Topic| *topic != Topic::Tile || rules.tiles.len() > 1;
        TOPICS.into_iter().filter(is_told).flat_map(entries).map(entry).collect()
    };
    blocking(work).await.map(Json)
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct EntryPath {
    #[cfg_attr(feature = "schema", schemars(example = &"skill"))]
    kind: Topic,
    /// Its id in the pack.
    #[cfg_attr(feature = "schema", schemars(example = &"attack"))]
    id: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Wording {
    text: Vec<String>,
}

pub(super) async fn entry(
    State(bench): State<Bench>,
    Segments(EntryPath { kind: topic, id }): Segments<EntryPath>,
    Lang(language): Lang,
) -> Result<Json<Wording>, ApiError> {
    let text = Narrator::new(bench.pack()?.rules().clone(), language).describe(topic, &id);
    let unknown = || ApiError::not_found(format!("the pack has no {} `{id}`", topic.code()));
    Ok(Json(Wording { text: text.ok_or_else(unknown)? }))
}
