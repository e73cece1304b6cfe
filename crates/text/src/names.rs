//! The words that a pack wrote, made safe to print.

use delvekit_engine::def::{Catalog, Kind, Meta, Text};

use crate::{Language, Narrator};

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
}

impl Narrator {
    /// The pack's name for a definition: in this language, else in the other, else the id made
    /// readable, so that `max_life` is "Max life".
    pub fn name(&self, noun: Noun, key: &str) -> String {
        self.given_name(noun, key).unwrap_or_else(|| readable(key))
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

    pub(crate) fn translation(&self, text: &Text) -> Option<String> {
        let preferred = match self.language() {
            Language::En => [&text.en, &text.ja],
            Language::Ja => [&text.ja, &text.en],
        };
        preferred.into_iter().flatten().map(|text| printable(text)).find(|text| !text.is_empty())
    }

    fn meta(&self, noun: Noun, key: &str) -> Option<&Meta> {
        fn find<'a, T>(catalog: &'a Catalog<T>, key: &str) -> Option<&'a Meta> {
            catalog.find(key).map(|id| catalog.meta(id))
        }
        let rules = &self.rules;
        match noun {
            Noun::Pack => Some(&rules.pack).filter(|pack| *pack.key == *key),
            Noun::Creature => find(&rules.creatures, key),
            Noun::Skill => find(&rules.skills, key),
            Noun::Modifier => find(&rules.modifiers, key),
            Noun::Attack => find(&rules.attacks, key),
            Noun::Chance => find(&rules.chances, key),
            Noun::Stat => find(&rules.sheets[Kind::Unit].stats, key),
            Noun::Pool => find(&rules.sheets[Kind::Unit].pools, key),
            Noun::PartyStat => find(&rules.sheets[Kind::Party].stats, key),
            Noun::PartyPool => find(&rules.sheets[Kind::Party].pools, key),
            Noun::CardStat => find(&rules.sheets[Kind::Card].stats, key),
            Noun::Encounter => find(&rules.encounters, key),
            Noun::Happening => find(&rules.happenings, key),
            Noun::Terrain => find(&rules.terrains, key),
            Noun::Dungeon => find(&rules.dungeons, key),
            Noun::Table => find(&rules.tables, key),
            Noun::Item => find(&rules.items, key),
            Noun::Slot => find(&rules.slots, key),
            Noun::Campaign => find(&rules.campaigns, key),
            Noun::GuildPool => find(&rules.sheets[Kind::Guild].pools, key),
        }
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
