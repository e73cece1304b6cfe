//! The words that a pack wrote, made safe to print.

use delvekit_engine::def::{Catalog, Kind, Meta, Text};
use delvekit_engine::{Key, Whom};

use crate::Narrator;

/// A kind of definition that a pack can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Noun {
    /// The pack itself.
    Pack,
    /// A creature.
    Creature,
    /// A skill, an option of a happening such as `chest.force`, or an offer of a campaign.
    Skill,
    /// A modifier.
    Modifier,
    /// An attack.
    Attack,
    /// A named chance, such as `dodged`.
    Chance,
    /// A stat of units.
    Stat,
    /// A pool of units.
    Pool,
    /// A stat of the party.
    PartyStat,
    /// A pool of the party.
    PartyPool,
    /// A stat of cards.
    CardStat,
    /// An encounter.
    Encounter,
    /// A happening.
    Happening,
    /// A terrain.
    Terrain,
    /// A dungeon.
    Dungeon,
    /// A campaign.
    Campaign,
    /// A pool of the guild.
    GuildPool,
    /// A table.
    Table,
    /// An item.
    Item,
    /// A slot for equipment.
    Slot,
    /// One of the pack's own measures.
    Measure,
    /// A tile of maps.
    Tile,
    /// A stat of tiles.
    TileStat,
    /// A place on a map.
    Place,
    /// A faction.
    Faction,
    /// A pile of cards.
    Pile,
}

impl Noun {
    /// The kind of pool that `whom` has.
    pub(crate) fn pool_of(whom: Whom) -> Self {
        match whom {
            Whom::Party => Self::PartyPool,
            Whom::Guild => Self::GuildPool,
            _ => Self::Pool,
        }
    }
}

impl Narrator {
    /// The pack's name for a definition: in this language, else in the other, else the id made
    /// readable, so that `max_life` is "Max life".
    pub fn name(&self, noun: Noun, key: &str) -> String {
        self.given_name(noun, key).unwrap_or_else(|| readable(key))
    }

    /// The same, of a definition that is at hand.
    pub fn name_of(&self, meta: &Meta) -> String {
        self.translation(&meta.name).unwrap_or_else(|| readable(&meta.key))
    }

    /// What the pack says about a definition: in this language, else in the other.
    pub fn about(&self, noun: Noun, key: &str) -> Option<String> {
        self.translation(&self.meta(noun, key)?.about)
    }

    pub(crate) fn given_name(&self, noun: Noun, key: &str) -> Option<String> {
        self.translation(&self.meta(noun, key)?.name)
    }

    /// For reports that do not say whose stat or pool they mean.
    pub(crate) fn name_among(&self, nouns: &[Noun], key: &str) -> String {
        let noun = nouns.iter().find(|&&noun| self.meta(noun, key).is_some());
        noun.map_or_else(|| readable(key), |&noun| self.name(noun, key))
    }

    /// Some of the pack's text as one printable line: in this language, else in the other.
    pub fn translation(&self, text: &Text) -> Option<String> {
        let given = self.language().with_fallbacks().flat_map(|language| &text[language]);
        given.map(|text| printable(text)).find(|text| !text.is_empty())
    }

    /// A definition's picture, if the pack gives one: a built-in one's name, or a `data:` URL.
    pub fn icon(&self, noun: Noun, key: &str) -> Option<&str> {
        self.meta(noun, key)?.icon.as_deref()
    }

    /// The id of every definition of one kind, in the pack's order.
    pub fn ids(&self, noun: Noun) -> impl Iterator<Item = &Key> {
        self.shelf(noun).metas().iter().map(|meta| &meta.key)
    }

    /// Whether `skill` is one of a campaign's offers.
    pub fn is_offer(&self, skill: &str) -> bool {
        let is_offered = |id| self.rules.campaigns.iter().any(|(_, it)| it.offers.contains(&id));
        self.rules.skills.find(skill).is_some_and(is_offered)
    }

    /// Whether `skill` is an offer or an option of a happening, and so no unit's own.
    pub(crate) fn is_choice(&self, skill: &str) -> bool {
        let is_option = |id| self.rules.happenings.iter().any(|(_, it)| it.options.contains(&id));
        self.rules.skills.find(skill).is_some_and(is_option) || self.is_offer(skill)
    }

    /// The pack's name for a tag, a parameter or a member of a list, if `[word]` gives one.
    pub(crate) fn given_word(&self, word: &str) -> Option<String> {
        self.translation(&self.rules.words.meta_of(word)?.name)
    }

    fn meta(&self, noun: Noun, key: &str) -> Option<&Meta> {
        self.shelf(noun).meta_of(key)
    }

    fn shelf(&self, noun: Noun) -> &dyn Shelf {
        let rules = &self.rules;
        match noun {
            Noun::Pack => &rules.pack,
            Noun::Creature => &rules.creatures,
            Noun::Skill => &rules.skills,
            Noun::Modifier => &rules.modifiers,
            Noun::Attack => &rules.attacks,
            Noun::Chance => &rules.chances,
            Noun::Stat => &rules.sheets[Kind::Unit].stats,
            Noun::Pool => &rules.sheets[Kind::Unit].pools,
            Noun::PartyStat => &rules.sheets[Kind::Party].stats,
            Noun::PartyPool => &rules.sheets[Kind::Party].pools,
            Noun::CardStat => &rules.sheets[Kind::Card].stats,
            Noun::Encounter => &rules.encounters,
            Noun::Happening => &rules.happenings,
            Noun::Terrain => &rules.terrains,
            Noun::Dungeon => &rules.dungeons,
            Noun::Table => &rules.tables,
            Noun::Item => &rules.items,
            Noun::Slot => &rules.slots,
            Noun::Measure => &rules.measures,
            Noun::Tile => &rules.tiles,
            Noun::TileStat => &rules.tile_stats,
            Noun::Place => &rules.places,
            Noun::Faction => &*rules.factions,
            Noun::Pile => &rules.piles,
            Noun::Campaign => &rules.campaigns,
            Noun::GuildPool => &rules.sheets[Kind::Guild].pools,
        }
    }
}

/// Definitions of any one kind.
trait Shelf {
    fn metas(&self) -> &[Meta];
    fn meta_of(&self, key: &str) -> Option<&Meta>;
}

impl<T> Shelf for Catalog<T> {
    fn metas(&self) -> &[Meta] {
        self.metas()
    }

    fn meta_of(&self, key: &str) -> Option<&Meta> {
        self.find(key).map(|id| self.meta(id))
    }
}

impl Shelf for Meta {
    fn metas(&self) -> &[Meta] {
        std::slice::from_ref(self)
    }

    fn meta_of(&self, key: &str) -> Option<&Meta> {
        Some(self).filter(|pack| *pack.key == *key)
    }
}

/// An id as a name. A nested one, such as `chest.force`, goes by its last part.
pub(crate) fn readable(key: &str) -> String {
    let own = key.rsplit('.').find(|part| !part.is_empty()).unwrap_or(key);
    capitalised(&printable(&own.replace('_', " ")))
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// Pack text as one line, with nothing that could steer a terminal or reorder what follows it.
pub(crate) fn printable(text: &str) -> String {
    let is_bidi_control = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept = text.chars().filter_map(|character| match character {
        '\n' | '\t' | '\u{2028}' | '\u{2029}' => Some(' '),
        _ if character.is_control() || is_bidi_control(character) => None,
        _ => Some(character),
    });
    kept.collect::<String>().trim().into()
}
