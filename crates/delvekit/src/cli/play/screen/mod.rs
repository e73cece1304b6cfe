//! A view, as lines of text.

mod board;
mod cards;
mod guild;
mod items;
mod log;
mod makeup;
mod piles;
mod roster;
mod sheet;

use anstyle::{AnsiColor, Style};
use delvekit::engine::view::{AdventureView, BattleView, Stance, View, WaitsFor};
use delvekit::engine::{Outcome, Side};
use delvekit::text::{Noun, Topic, say};

pub(super) use board::{Focus, Mark, board};
pub(super) use cards::{card_details, card_title};
pub(super) use items::item_text;
pub(super) use log::log;
pub(super) use makeup::makeup;
pub(super) use piles::{held_label, held_text, pile_keys, piles};
pub(super) use roster::{live_pools, pool_text};
pub(super) use sheet::{party_sheet, priced, skill_label, unit_sheet};

use super::stage::Stage;
use super::words::Words;
use crate::cli::layout::{
    BAD, DIM, GOOD, NOTICE, PLAIN, bar, heading, paint, paragraph, side_style,
};

const PROGRESS_BAR: usize = 20;

/// All that the player needs for the decision at hand.
pub(super) fn screen(words: Words, view: &View) -> Vec<String> {
    match Stage::of(view) {
        Stage::Guild(campaign) => guild::guild(words, view, campaign),
        Stage::Adventure(adventure) => adventure_screen(words, view, adventure),
        Stage::Battle(battle) => battle_screen(words, view, battle),
        Stage::Homebound(adventure, outcome) => result(words, view, adventure, outcome),
        Stage::Over(outcome) => ending(words, view, outcome),
    }
}

fn battle_screen(words: Words, view: &View, battle: &BattleView) -> Vec<String> {
    let encounter = words.name(Noun::Encounter, &battle.encounter);
    let is_deploying = battle.waits_for == WaitsFor::Deployment;
    let title = if is_deploying { "deployment-title" } else { "battle-title" };
    [
        vec![heading(&say!(words, title, encounter = encounter, round = battle.round))],
        objective(words, battle),
        board(words, view, &[], Focus::Action),
        roster::side(words, view, Side::Right),
        vec![String::new()],
        roster::side(words, view, Side::Left),
        roster::party(words, view),
        roster::order(words, view, battle),
    ]
    .concat()
}

/// Nothing, for a plain fight on the fields.
fn objective(words: Words, battle: &BattleView) -> Vec<String> {
    let encounters = &words.rules.encounters;
    let encounter = encounters.find(&battle.encounter).map(|id| &encounters[id]);
    let is_told =
        encounter.is_some_and(|it| it.map.is_some() || it.win.is_some() || it.lose.is_some());
    let lines = words.describe(Topic::Encounter, &battle.encounter).filter(|_| is_told);
    lines.into_iter().flatten().flat_map(|line| paragraph(" ", NOTICE, &line)).collect()
}

/// Each faction has a colour of its own, as far as those that suit its stance go.
fn faction_style(view: &View, id: &str) -> Style {
    let mut others = view.factions.iter().skip(2);
    let Some(faction) = others.clone().find(|it| &*it.id == id) else {
        return side_style(if id == "right" { Side::Right } else { Side::Left });
    };
    let colors = match faction.stance {
        Stance::Enemy => [AnsiColor::Red, AnsiColor::BrightRed, AnsiColor::BrightMagenta],
        Stance::Neutral => [AnsiColor::Yellow, AnsiColor::BrightYellow, AnsiColor::BrightBlack],
        _ => [AnsiColor::Green, AnsiColor::BrightBlue, AnsiColor::BrightGreen],
    };
    let before = others.by_ref().take_while(|it| it.id != faction.id);
    colors[before.filter(|it| it.stance == faction.stance).count() % colors.len()].on_default()
}

fn adventure_screen(words: Words, view: &View, adventure: &AdventureView) -> Vec<String> {
    let dungeon = words.name(Noun::Dungeon, &adventure.dungeon);
    [
        vec![heading(&say!(words, "adventure-title", dungeon = dungeon, turn = adventure.turn))],
        vec![progress(words, adventure)],
        roster::side(words, view, Side::Left),
        roster::party(words, view),
        vec![String::new()],
        cards::here(words, adventure),
        cards::offered(words, adventure),
        cards::discards(words, adventure),
    ]
    .concat()
}

fn progress(words: Words, adventure: &AdventureView) -> String {
    let AdventureView { progress, goal, reward, deck, .. } = *adventure;
    say!(
        words,
        "progress",
        bar = bar(progress, goal, PROGRESS_BAR, NOTICE),
        progress = progress,
        goal = goal,
        reward = reward,
        deck = deck,
        discards = adventure.discards.len(),
    )
}

/// How an adventure of a campaign went.
fn result(words: Words, view: &View, adventure: &AdventureView, outcome: Outcome) -> Vec<String> {
    let dungeon = words.name(Noun::Dungeon, &adventure.dungeon);
    let title = say!(words, "result-title", name = dungeon, outcome = words.outcome(outcome));
    let mut lines = vec![verdict(&title, outcome), progress(words, adventure)];
    lines.extend(roster::side(words, view, Side::Left));
    let outings = view.campaign.iter().map(|campaign| guild::outings(words, campaign));
    lines.extend(outings.flat_map(|text| paragraph(" ", PLAIN, &text)));
    lines
}

fn verdict(title: &str, outcome: Outcome) -> String {
    heading(&paint(if outcome == Outcome::Victory { GOOD } else { BAD }, title))
}

fn ending(words: Words, view: &View, outcome: Outcome) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(campaign) = &view.campaign {
        let name = words.name(Noun::Campaign, &campaign.campaign);
        let name = say!(words, "guild-title", campaign = name, turn = campaign.turn);
        let title = say!(words, "result-title", name = name, outcome = words.outcome(outcome));
        lines.push(verdict(&title, outcome));
        lines.extend(guild::pools(words, campaign));
    } else {
        lines.push(verdict(&words.outcome(outcome), outcome));
        lines.extend(view.adventure.as_ref().map(|adventure| progress(words, adventure)));
    }
    lines.extend(roster::side(words, view, Side::Left));
    lines
}

/// What the pack says of a definition, if anything, indented under it.
fn about(words: Words, noun: Noun, id: &str) -> Vec<String> {
    words.about(noun, id).map(|text| paragraph("    ", DIM, &text)).unwrap_or_default()
}
