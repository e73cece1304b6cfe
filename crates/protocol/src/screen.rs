//! A view, with the words that it takes to show it.

use std::collections::BTreeMap;

use delvekit_engine::view::{SkillView, View};
use delvekit_engine::{Game, Refusal};
use delvekit_text::Narrator;
use serde::Serialize;

use crate::Names;

/// All that a screen shows.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Screen {
    /// The game, with things named by id.
    pub view: View,
    /// The words for those ids.
    pub names: Names,
    /// Each `refusal` in the view as a sentence: by `left1/SKILL`, `left1` for its move, an
    /// option's or offer's id, or `retreat`.
    pub reasons: BTreeMap<String, String>,
    /// Whether the last command can be taken back.
    pub can_undo: bool,
}

impl Screen {
    pub(crate) fn of(game: &Game, narrator: &Narrator) -> Self {
        let view = game.seen().view();
        let worded =
            refusals(&view).filter_map(|(key, it)| Some((key, narrator.refusal(it.as_ref()?))));
        let (reasons, names) = (worded.collect(), Names::of(&view, narrator));
        Self { view, names, reasons, can_undo: game.can_undo() }
    }
}

fn refusals(view: &View) -> impl Iterator<Item = (String, &Option<Refusal>)> {
    let of_units = view.units.iter().flat_map(|unit| {
        let skills = unit.skills.iter().map(|it| (format!("{}/{}", unit.id, it.id), &it.refusal));
        skills.chain(unit.movement.iter().map(|it| (unit.id.to_string(), &it.refusal)))
    });
    let offers = view.campaign.iter().flat_map(|it| &it.offers).map(|offer| &offer.option);
    let options = view.adventure.iter().flat_map(|it| &it.options).chain(offers);
    let options = options.map(|SkillView { id, refusal, .. }| (id.to_string(), refusal));
    let retreat = view.adventure.iter().map(|it| ("retreat".to_owned(), &it.retreat_refusal));
    of_units.chain(options).chain(retreat)
}
