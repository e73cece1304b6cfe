//! A view, with the words that it takes to show it.

use std::collections::BTreeMap;

use delvekit_engine::view::{SkillView, View};
use delvekit_engine::{Command, Game, Refusal};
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
    /// option's or offer's id, `card/NUMBER` or `retreat`. Why a member cannot wear an item that is
    /// within its reach is under `left1/item/ITEM`.
    pub reasons: BTreeMap<String, String>,
    /// By its number, what each card of a unit does, with its figures as they are now.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub cards: BTreeMap<String, Vec<String>>,
    /// The same for each unit's intent, in a pack that has piles.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub intents: BTreeMap<String, Vec<String>>,
    /// What the view's `choice` asks, as a sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prompt: Option<String>,
    /// Whether the last command can be taken back.
    pub can_undo: bool,
}

impl Screen {
    pub(crate) fn of(game: &Game, narrator: &Narrator) -> Self {
        let view = game.seen().view();
        let worded =
            refusals(&view).filter_map(|(key, it)| Some((key, narrator.refusal(it.as_ref()?))));
        let (reasons, names) =
            (worded.chain(misfits(game, &view, narrator)).collect(), Names::of(&view, narrator));
        let seen = game.seen();
        let cards = view
            .held_cards()
            .map(|it| (it.card.to_string(), narrator.card_text(&seen, it.card)))
            .collect();
        let planners =
            view.units.iter().filter(|it| it.intent.is_some() && game.rules().has_piles());
        let intents =
            planners.map(|it| (it.id.to_string(), narrator.intent_text(&seen, it.id))).collect();
        let prompt = view.choice.as_ref().map(|it| narrator.prompt(it));
        Self { view, names, reasons, cards, intents, prompt, can_undo: game.can_undo() }
    }
}

fn misfits<'a>(
    game: &'a Game,
    view: &'a View,
    narrator: &'a Narrator,
) -> impl Iterator<Item = (String, String)> {
    view.units.iter().filter(|_| view.battle.is_none()).flat_map(move |unit| {
        let at_hand = unit.sheet.items.iter().chain(&view.party.items);
        at_hand.filter(|it| it.slot.is_some() && !it.equipped).filter_map(move |it| {
            let equip = Command::Equip { unit: unit.id, item: game.rules().items.find(&it.item)? };
            let refusal = game.seen().check(&equip).err()?;
            matches!(refusal, Refusal::CannotEquip { .. })
                .then(|| (format!("{}/item/{}", unit.id, it.item), narrator.refusal(&refusal)))
        })
    })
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
    let cards = view.held_cards().map(|it| (format!("card/{}", it.card), &it.refusal));
    of_units.chain(options).chain(retreat).chain(cards)
}
