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
    /// Where present, only the games from one start are played as the pack says.
    pub focus: Option<Focus>,
    pub battle: BattleSettings,
    pub adventure: AdventureSettings,
    pub sheets: SheetDefs,
    pub tags: Catalog<Tag>,
    pub lists: Catalog<List>,
    /// The names of tags, parameters and the members of lists.
    pub words: Catalog<()>,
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
    pub measures: Catalog<Measure>,
}

/// A validated pack. It never changes, so any number of games and threads can share it.
pub struct Rules {
    definitions: Definitions,
    pub(crate) derivation: Derivation,
    /// Whether any pool has a `per_turn`.
    pub(crate) pools_refill: bool,
    /// Whether any modifier has a `prefer`. If none does, picking a target need not look for one.
    pub(crate) modifiers_prefer: bool,
    /// The pools of units that a focus has stopped keeping up.
    pub(crate) unread_pools: Vec<PoolId>,
}

impl Rules {
    /// Orders the stats, or reports the cycles that make that impossible.
    #[doc(hidden)]
    pub fn new(mut definitions: Definitions) -> Result<Self, Vec<Cycle>> {
        let mut unread_pools = Vec::new();
        if let Some(focus) = definitions.focus.take() {
            focus.prune(&mut definitions);
            unread_pools.extend(focus.unread);
        }
        let modifiers_prefer = definitions.modifiers.iter().any(|(_, it)| it.prefer.is_some());
        let refills =
            |kind| definitions.sheets[kind].pools.iter().any(|(_, it)| it.per_turn.is_some());
        let pools_refill = Kind::ALL.into_iter().any(refills);
        Ok(Self {
            derivation: Derivation::new(&definitions)?,
            pools_refill,
            modifiers_prefer,
            unread_pools,
            definitions,
        })
    }

    pub(crate) fn into_definitions(self) -> Definitions {
        self.definitions
    }

    /// The pack's id.
    pub fn id(&self) -> &Key {
        &self.pack.key
    }

    /// What is played when nothing is named: the pack's first dungeon, or else its first encounter.
    pub fn default_start(&self) -> Option<&Start> {
        self.start.as_ref()
    }

    /// All that can be played on its own: campaigns, then dungeons, then encounters.
    pub fn starts(&self) -> impl Iterator<Item = Start> {
        fn listed<T>(catalog: &Catalog<T>, has_party: fn(&T) -> bool) -> impl Iterator<Item = Key> {
            let all = catalog
                .iter()
                .filter(move |(id, it)| has_party(it) && !catalog.meta(*id).is_nested());
            all.map(|(id, _)| catalog.key(id))
        }
        let campaigns = listed(&self.campaigns, |_| true).map(Start::Campaign);
        let dungeons = listed(&self.dungeons, |it| !it.party.is_empty()).map(Start::Dungeon);
        let encounters = listed(&self.encounters, |it| !it.left.is_empty()).map(Start::Encounter);
        campaigns.chain(dungeons).chain(encounters)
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
