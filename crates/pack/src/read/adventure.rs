//! `[adventure]`, `[happening]` and `[terrain]`.

use std::collections::HashMap;

use delvekit_engine::def::*;

use super::{Context, Fields, Owner, Reader, skill};
use crate::tree::Node;

pub(super) type Allowed = HashMap<TerrainId, Tags>;

/// For actions that nobody does, and that go to the party.
pub(super) fn dungeon_context() -> Context {
    Context {
        scope: Scope::default().rolling(),
        targets: Some(Kind::Party),
        owner: Owner::Adventure,
        ..Context::default()
    }
}

fn card_stats(reader: &mut Reader, node: &Node) -> Option<Vec<StatId>> {
    reader.list(node, |reader, item| reader.stat_id(item, Kind::Card))
}

impl Reader<'_, '_> {
    pub(super) fn adventure_settings(&mut self, root: &Node) {
        let settings =
            root.get("adventure").and_then(|node| self.fields(node, "adventure", settings));
        self.defs.adventure = settings.unwrap_or_default();
    }
}

fn settings(fields: &mut Fields) -> AdventureSettings {
    let mut formula = |key, meaning, scope| {
        fields.scope(scope);
        fields.required(key, meaning).unwrap_or_default()
    };
    let plain = Scope::default;
    let mut settings = AdventureSettings {
        draws: formula("draws", "how many cards are offered each turn", plain()),
        ambush: formula("ambush", "whether picking a hidden battle is an ambush", plain()),
        margin: formula(
            "margin",
            "the tactical margin of the card picked",
            plain().with_locals(Locals::Ambush),
        ),
        can_retreat: formula("can_retreat", "whether the party is fit to retreat", plain()),
        blocks_retreat: formula(
            "blocks_retreat",
            "whether a battle `card` helps to surround the party",
            plain().with(Who::Target, Kind::Card),
        ),
        retreat_pays: formula("retreat_pays", "what a retreat takes home", plain()),
        should_retreat: fields.optional("should_retreat", "when a bot should retreat"),
        ..AdventureSettings::default()
    };
    let progress = |reader: &mut Reader, node: &Node| reader.stat_id(node, Kind::Card);
    settings.progress = fields
        .required_with("progress", "the card stat that counts toward the goal", progress)
        .unwrap_or_default();
    *fields.context() = Context { targets: None, ..dungeon_context() };
    settings.on_shuffle = fields.or_default("on_shuffle", "the actions that follow every shuffle");
    settings
}

pub(super) fn happening(fields: &mut Fields, id: HappeningId) -> Happening {
    let buys_at = fields.buys_at();
    fields.scope(Scope::default().with(Who::Target, Kind::Card));
    let score = fields.optional("score", "what picking `card` is worth to a bot");
    *fields.context() = dungeon_context();
    let actions = fields.or_default("actions", "what it does when it is set off");
    let key = fields.reader.defs.happenings.key(id);
    let options = fields.optional_with(
        "options",
        "the things that the party can do about it",
        |reader, node| reader.choices(node, &key, "option", skill::option),
    );
    Happening {
        once: fields.or_default(
            "once",
            "whether its card is `spent` in later attempts, once it is resolved",
        ),
        forced: fields
            .or_default("forced", "whether it must be dealt with before the party moves on"),
        shows: fields
            .optional_with("shows", "the card stats that are shown with it", card_stats)
            .unwrap_or_default(),
        options: options.unwrap_or_default(),
        buys_at,
        actions,
        score,
    }
}

pub(super) fn terrain(fields: &mut Fields, id: TerrainId) -> Terrain {
    *fields.context() = dungeon_context();
    if let Some(allowed) =
        fields.optional("allows", "the happenings that can be on it, by id or tag, if not all")
    {
        fields.reader.allowed.insert(id, allowed);
    }
    Terrain {
        conceals: fields
            .optional_with(
                "conceals",
                "the card stats that do not show before the pick",
                card_stats,
            )
            .unwrap_or_default(),
        on_enter: fields.or_default("on_enter", "the actions that run when the party arrives"),
        modifiers: fields
            .or_default("modifiers", "the modifiers that every unit in a battle here has"),
    }
}
