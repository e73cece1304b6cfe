//! Everything in the pack that can be put into words.

use axum::Json;
use axum::extract::State;
use delvekit_protocol::Name;
use delvekit_text::{Narrator, Topic};
use serde_json::{Value, json};

use super::Bench;
use crate::error::ApiError;
use crate::extract::{Lang, Segments};
use crate::heavy::blocking;

const TOPICS: [Topic; 6] = [
    Topic::Creature,
    Topic::Skill,
    Topic::Modifier,
    Topic::Item,
    Topic::Happening,
    Topic::Campaign,
];

pub(super) async fn list(
    State(bench): State<Bench>,
    Lang(language): Lang,
) -> Result<Json<Vec<Value>>, ApiError> {
    let rules = bench.pack()?.rules().clone();
    let work = move || {
        let narrator = Narrator::new(rules.clone(), language);
        let entries = |topic: Topic| {
            // An option is told with its happening, and an item's modifier with its item.
            narrator.ids(topic.noun()).filter(|id| !id.contains('.')).map(move |id| (topic, id))
        };
        let entry = |(topic, id): (Topic, &delvekit_engine::Key)| {
            let mut entry = json!(Name::of(topic.noun(), id, &narrator));
            (entry["kind"], entry["id"]) = (json!(topic), json!(id));
            if let Some(modifier) = rules.modifiers.find(id).filter(|_| topic == Topic::Modifier) {
                entry["bearer"] = json!(rules.modifiers[modifier].bearer);
            }
            entry
        };
        TOPICS.into_iter().flat_map(entries).map(entry).collect()
    };
    blocking(work).await.map(Json)
}

pub(super) async fn entry(
    State(bench): State<Bench>,
    Segments((topic, id)): Segments<(Topic, String)>,
    Lang(language): Lang,
) -> Result<Json<Value>, ApiError> {
    let text = Narrator::new(bench.pack()?.rules().clone(), language).describe(topic, &id);
    let unknown = || ApiError::not_found(format!("the pack has no {} `{id}`", topic.code()));
    Ok(Json(json!({ "text": text.ok_or_else(unknown)? })))
}
