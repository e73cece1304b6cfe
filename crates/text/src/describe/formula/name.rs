//! The names in a formula.

use delvekit_engine::def::{Figure, Who};

use super::Wording;
use crate::Noun;

impl Wording<'_> {
    /// The holder that `word` stands for, if it is one.
    pub(super) fn holder(&self, word: &str) -> Option<String> {
        let describer = &self.describer;
        match describer.variables.iter().rposition(|variable| variable == word) {
            Some(0) => Some(describer.who(Who::Each(0))),
            Some(_) => Some(say!(describer, "who-inner")),
            None => Who::NAMED.iter().find(|(name, _)| *name == word).map(|it| describer.who(it.1)),
        }
    }

    pub(super) fn owner(&self, word: &str) -> String {
        self.holder(word).unwrap_or_else(|| self.describer.pack_word(word))
    }

    /// The stat or pool whose name starts at `at`.
    pub(super) fn figure(&self, at: usize) -> Option<String> {
        let describer = &self.describer;
        let mut reads = self.formula.reads().iter();
        let read = reads.find(|read| read.span.as_ref().is_some_and(|span| span.contains(&at)))?;
        let name = describer.title(describer.rules.sheets[read.kind].meta(read.figure));
        Some(match read.figure {
            Figure::Stat(_) | Figure::Pool(_) => name,
            Figure::Base(_) => say!(describer, "term-base", name = name),
            Figure::PoolMax(_) => say!(describer, "term-capacity", name = name),
        })
    }

    pub(super) fn name(&self, owner: Option<&str>, word: &str, at: usize) -> String {
        let describer = &self.describer;
        let name = self.figure(at).unwrap_or_else(|| match number_message(owner, word) {
            Some(id) => say!(describer, id),
            None => describer.pack_word(word),
        });
        match owner {
            None | Some("event") => name,
            Some("user") if describer.user.is_none() => name,
            Some(owner) => say!(describer, "term-owned", who = self.owner(owner), name = name),
        }
    }

    /// A modifier or a tag.
    pub(super) fn mark(&self, word: &str) -> String {
        let (describer, modifiers) = (&self.describer, &self.describer.rules.modifiers);
        let modifier = modifiers.find(word).map(|id| describer.name(modifiers, id));
        let tag = || describer.rules.tags.find(word).map(|tag| describer.tag(tag));
        modifier.or_else(tag).unwrap_or_else(|| describer.pack_word(word))
    }

    pub(super) fn dungeon(&self, word: &str) -> String {
        self.describer.narrator.name(Noun::Dungeon, word)
    }

    /// What a `count` or `sum` ranges over.
    pub(super) fn group(&self, word: &str) -> String {
        let id = match word {
            _ if self.describer.rules.lists.find(word).is_some() => {
                return self.describer.pack_word(word);
            }
            "allies" => "group-allies",
            "enemies" => "group-enemies",
            "units" => "group-units",
            "party" => "group-members",
            "left" => "group-left",
            "right" => "group-right",
            "fallen_allies" => "group-fallen-allies",
            "fallen_enemies" => "group-fallen-enemies",
            "cells" => "group-cells",
            "offered" => "group-offered",
            "deck" => "group-deck",
            "discards" => "group-discards",
            "unresolved" => "group-unresolved",
            _ => return self.describer.pack_word(word),
        };
        say!(self.describer, id)
    }
}

/// The numbers that the engine itself names.
fn number_message(owner: Option<&str>, word: &str) -> Option<&'static str> {
    Some(match (owner, word) {
        (Some("event"), "amount") => "local-event-amount",
        (Some(_), "column") => "local-column",
        (Some(_), "row") => "local-row",
        (None, "amount") => "local-amount",
        (None, "result") => "local-result",
        (None, "power") => "local-power",
        (None, "turns") => "local-turns",
        (None, "uses") => "local-uses",
        (None, "round") => "local-round",
        (None, "turn") => "local-turn",
        (None, "progress") => "local-progress",
        (None, "goal") => "local-goal",
        (None, "reward") => "local-reward",
        (None, "campaign_turn") => "local-campaign-turn",
        (None, "outings") => "local-outings",
        (None, "recruits") => "local-recruits",
        _ => return None,
    })
}
