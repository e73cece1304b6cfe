//! Everything that a pack says, ready to play.

use std::fmt;
use std::ops::Deref;

use crate::def::*;
use crate::stat::Derivation;
use crate::{Key, Start};

/// What a pack defines, before the checks that need all of it at once.
#[derive(Debug, Default)]
pub struct Definitions {
    pub pack: Meta,
    /// What is played when nothing is named.
    pub start: Option<Start>,
    pub battle: BattleSettings,
    pub adventure: AdventureSettings,
    pub sheets: SheetDefs,
    pub tags: Catalog<Tag>,
    pub lists: Catalog<List>,
    pub chances: Catalog<NamedChance>,
    pub groups: Catalog<OverlapGroup>,
    pub modifiers: Catalog<Modifier>,
    pub attacks: Catalog<Attack>,
    pub routines: Catalog<Routine>,
    pub skills: Catalog<Skill>,
    pub slots: Catalog<Slot>,
    pub items: Catalog<Item>,
    pub creatures: Catalog<Creature>,
    pub encounters: Catalog<Encounter>,
    pub tables: Catalog<Table>,
    pub happenings: Catalog<Happening>,
    pub terrains: Catalog<Terrain>,
    pub dungeons: Catalog<Dungeon>,
    pub campaigns: Catalog<Campaign>,
}

/// A validated pack. It never changes, so any number of games and threads can share it.
pub struct Rules {
    definitions: Definitions,
    pub(crate) derivation: Derivation,
    /// Whether any modifier has a `prefer`. If none does, picking a target need not look for one.
    pub(crate) modifiers_prefer: bool,
}

impl Rules {
    /// Orders the stats, or reports the cycles that make that impossible.
    #[doc(hidden)]
    pub fn new(definitions: Definitions) -> Result<Self, Vec<Cycle>> {
        let modifiers_prefer = definitions.modifiers.iter().any(|(_, it)| it.prefer.is_some());
        Ok(Self { derivation: Derivation::new(&definitions)?, modifiers_prefer, definitions })
    }

    /// The pack's id.
    pub fn id(&self) -> &Key {
        &self.pack.key
    }

    /// What is played when nothing is named: the pack's first dungeon, or else its first encounter.
    pub fn default_start(&self) -> Option<&Start> {
        self.start.as_ref()
    }

    /// The ids of the dungeons, in the pack's order.
    pub fn dungeon_ids(&self) -> impl Iterator<Item = &Key> {
        self.dungeons.keys()
    }

    /// The ids of the campaigns, in the pack's order.
    pub fn campaign_ids(&self) -> impl Iterator<Item = &Key> {
        self.campaigns.keys()
    }

    /// The ids of the encounters, in the pack's order.
    pub fn encounter_ids(&self) -> impl Iterator<Item = &Key> {
        self.encounters.keys()
    }
}

#[doc(hidden)]
impl Deref for Rules {
    type Target = Definitions;

    fn deref(&self) -> &Definitions {
        &self.definitions
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(self.id()).finish()
    }
}
