//! The words for the ids in a view.

use std::collections::BTreeMap;

use delvekit_engine::view::{
    CampaignView, CardFace, CardView, Makeup, MapView, ModifierView, SheetView, SkillView, View,
};
use delvekit_engine::{Key, UnitId};
use delvekit_text::{Narrator, Noun};
use serde::Serialize;

/// What a player reads in place of an id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Name {
    /// In the session's language, where the pack has it.
    pub name: String,
    /// What the pack says about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub about: Option<String>,
    /// The name of a built-in picture, or the pack's own as a `data:` URL. A view leaves the
    /// URLs to the glossary.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub icon: Option<String>,
}

impl Name {
    /// What `narrator` calls a definition.
    pub fn of(noun: Noun, id: &str, narrator: &Narrator) -> Self {
        let icon = narrator.icon(noun, id).map(str::to_owned);
        Self { name: narrator.name(noun, id), about: narrator.about(noun, id), icon }
    }

    /// Without a picture of the pack's own, which is too large to send at every step.
    fn brief(noun: Noun, id: &str, narrator: &Narrator) -> Self {
        let mut name = Self::of(noun, id, narrator);
        name.icon.take_if(|icon| icon.starts_with("data:"));
        name
    }
}

/// Names by kind and then by id: of a whole pack, or of just what is in a view. Neither can give
/// a hidden card away.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Names(BTreeMap<&'static str, BTreeMap<Key, Name>>);

impl Names {
    /// The name of `id`, where `kind` is `unit`, `skill`, `party_pool` and so on.
    pub fn get(&self, kind: &str, id: &str) -> Option<&Name> {
        self.0.get(kind)?.get(id)
    }

    pub(crate) fn of_pack(narrator: &Narrator) -> Self {
        let mut gatherer = Gatherer { names: Self::default(), narrator, name: Name::of };
        // Each scenario test has an encounter or a dungeon of its own, which no player meets.
        let in_play = |noun| narrator.ids(noun).filter(|id| !id.starts_with("test."));
        KINDS.into_iter().for_each(|kind| gatherer.add(kind, in_play(kind.1)));
        gatherer.names
    }

    pub(crate) fn of(view: &View, narrator: &Narrator) -> Self {
        let mut gatherer = Gatherer { names: Self::default(), narrator, name: Name::brief };
        gatherer.view(view);
        gatherer.names
    }
}

/// A kind of definition, as JSON and the narrator have it.
type Kind = (&'static str, Noun);

const ATTACK: Kind = ("attack", Noun::Attack);
const CAMPAIGN: Kind = ("campaign", Noun::Campaign);
const CARD_STAT: Kind = ("card_stat", Noun::CardStat);
const CHANCE: Kind = ("chance", Noun::Chance);
const CREATURE: Kind = ("creature", Noun::Creature);
const DUNGEON: Kind = ("dungeon", Noun::Dungeon);
const ENCOUNTER: Kind = ("encounter", Noun::Encounter);
const FACTION: Kind = ("faction", Noun::Faction);
const GUILD_POOL: Kind = ("guild_pool", Noun::GuildPool);
const HAPPENING: Kind = ("happening", Noun::Happening);
const ITEM: Kind = ("item", Noun::Item);
const MODIFIER: Kind = ("modifier", Noun::Modifier);
const PARTY_POOL: Kind = ("party_pool", Noun::PartyPool);
const PARTY_STAT: Kind = ("party_stat", Noun::PartyStat);
const PILE: Kind = ("pile", Noun::Pile);
const PLACE: Kind = ("place", Noun::Place);
const POOL: Kind = ("pool", Noun::Pool);
const SKILL: Kind = ("skill", Noun::Skill);
const SLOT: Kind = ("slot", Noun::Slot);
const STAT: Kind = ("stat", Noun::Stat);
const TABLE: Kind = ("table", Noun::Table);
const TERRAIN: Kind = ("terrain", Noun::Terrain);
const TILE: Kind = ("tile", Noun::Tile);
const TILE_STAT: Kind = ("tile_stat", Noun::TileStat);

const KINDS: [Kind; 24] = [
    ATTACK, CAMPAIGN, CARD_STAT, CHANCE, CREATURE, DUNGEON, ENCOUNTER, FACTION, GUILD_POOL,
    HAPPENING, ITEM, MODIFIER, PARTY_POOL, PARTY_STAT, PILE, PLACE, POOL, SKILL, SLOT, STAT, TABLE,
    TERRAIN, TILE, TILE_STAT,
];

struct Gatherer<'a> {
    names: Names,
    narrator: &'a Narrator,
    name: fn(Noun, &str, &Narrator) -> Name,
}

impl Gatherer<'_> {
    fn add<'k>(&mut self, (kind, noun): Kind, ids: impl IntoIterator<Item = &'k Key>) {
        for id in ids {
            let name = || (self.name)(noun, id, self.narrator);
            self.names.0.entry(kind).or_default().entry(id.clone()).or_insert_with(name);
        }
    }

    fn view(&mut self, view: &View) {
        self.sheet(&view.party, PARTY_STAT, PARTY_POOL);
        for unit in &view.units {
            self.unit(unit.id);
            self.add(CREATURE, [&unit.creature]);
            self.add(CHANCE, unit.meters.iter().map(|meter| &meter.id));
            self.sheet(&unit.sheet, STAT, POOL);
            self.skills(&unit.skills);
            self.add(SKILL, unit.intent.iter().map(|intent| &intent.skill));
        }
        self.add(FACTION, view.factions.iter().map(|faction| &faction.id));
        view.map.iter().for_each(|map| self.map(map));
        if let Some(battle) = &view.battle {
            self.add(ENCOUNTER, [&battle.encounter]);
            self.modifiers(battle.cells.iter().map(|cell| &cell.modifier));
        }
        if let Some(adventure) = &view.adventure {
            self.makeup(&adventure.makeup);
            self.skills(&adventure.options);
            adventure.offered.iter().chain([&adventure.card]).for_each(|card| self.card(card));
            adventure.discards.iter().for_each(|face| self.face(face));
        }
        self.add(PILE, view.piles.iter().map(|pile| &pile.id));
        self.add(PILE, view.choice.iter().flat_map(|choice| &choice.pile));
        self.add(MODIFIER, view.choice.iter().flat_map(|choice| &choice.modifier));
        for card in view.held_cards() {
            self.add(SKILL, [&card.skill]);
            self.add(CARD_STAT, card.stats.iter().map(|stat| &stat.id));
            self.modifiers(&card.modifiers);
        }
        view.campaign.iter().for_each(|campaign| self.campaign(campaign));
    }

    fn map(&mut self, map: &MapView) {
        self.add(PLACE, map.places.iter().map(|place| &place.id));
        for tile in &map.tiles {
            self.add(TILE, [&tile.id]);
            self.add(TILE_STAT, tile.stats.iter().map(|stat| &stat.id));
            self.add(MODIFIER, &tile.passives);
        }
    }

    fn campaign(&mut self, campaign: &CampaignView) {
        self.add(CAMPAIGN, [&campaign.campaign]);
        self.add(GUILD_POOL, campaign.pools.iter().map(|pool| &pool.id));
        self.add(CREATURE, &campaign.recruits);
        for offer in &campaign.offers {
            self.add(SKILL, [&offer.option.id]);
            self.add(CREATURE, &offer.recruit);
            self.add(ITEM, &offer.item);
            offer.quest.iter().for_each(|makeup| self.makeup(makeup));
        }
    }

    fn makeup(&mut self, makeup: &Makeup) {
        self.add(DUNGEON, [&makeup.dungeon]);
        self.add(ENCOUNTER, &makeup.guard);
        for row in &makeup.cards {
            self.add(TERRAIN, &row.terrain);
            self.add(HAPPENING, [&row.happening]);
            self.add(ENCOUNTER, &row.encounter);
        }
    }

    fn unit(&mut self, unit: UnitId) {
        let name = Name { name: self.narrator.unit(unit), about: None, icon: None };
        self.names.0.entry("unit").or_default().insert(unit.to_string().as_str().into(), name);
    }

    fn sheet(&mut self, sheet: &SheetView, stats: Kind, pools: Kind) {
        self.add(stats, sheet.stats.iter().map(|stat| &stat.id));
        self.add(pools, sheet.pools.iter().map(|pool| &pool.id));
        self.modifiers(&sheet.modifiers);
        self.add(ITEM, sheet.items.iter().map(|held| &held.item));
        self.add(SLOT, sheet.items.iter().flat_map(|held| &held.slot));
    }

    fn skills(&mut self, skills: &[SkillView]) {
        self.add(SKILL, skills.iter().map(|skill| &skill.id));
    }

    fn modifiers<'m>(&mut self, modifiers: impl IntoIterator<Item = &'m ModifierView>) {
        self.add(MODIFIER, modifiers.into_iter().map(|instance| &instance.modifier));
    }

    fn card(&mut self, card: &CardView) {
        self.face(&card.face);
        self.modifiers(&card.modifiers);
        self.add(HAPPENING, card.candidates.iter().map(|candidate| &candidate.happening));
        self.add(ENCOUNTER, card.candidates.iter().flat_map(|candidate| &candidate.encounter));
    }

    fn face(&mut self, face: &CardFace) {
        self.add(TERRAIN, &face.terrain);
        self.add(HAPPENING, &face.happening);
        self.add(ENCOUNTER, &face.encounter);
        self.add(CARD_STAT, face.stats.iter().map(|stat| &stat.id));
    }
}
