//! Definitions, with all that questions about them need worked out beforehand.

use std::ops::Deref;
use std::sync::OnceLock;

use super::code::{Code, Compiler, Overview};
use super::cost::Prices;
use super::derivation::{Cycle, Derivation};
use super::map::Objectives;
use super::skill::Terms;
use super::specialisation::Specialisation;
use crate::base::ById;
use crate::def::{
    Definitions, Encounter, EncounterId, Formula, Kind, Map, Modifier, PoolId, PoolRef, Skill, Tile,
};

pub(crate) struct Rulebook {
    definitions: Definitions,
    pub(crate) derivation: Derivation,
    /// Where present, only the games from one start are played as the pack says.
    pub(crate) specialisation: Option<Specialisation>,
    overview: Overview,
    /// By their numbers, the formulas that are part of no plan. Each is compiled when first run.
    codes: Box<[OnceLock<Code>]>,
    pub(crate) terms: ById<Skill, Terms>,
    /// What a move costs.
    pub(crate) move_cost: Prices,
    pub(crate) extra_distance: Option<Code>,
    fields: Option<Map>,
    pub(crate) objectives: ById<Encounter, Objectives>,
    pub(crate) is_harmful: ById<Modifier, bool>,
    /// Whether any tile blocks sight, and whether any has passives.
    pub(crate) has_walls: bool,
    pub(crate) has_tile_passives: bool,
    /// By kind of holder, the pools that are kept up.
    pub(crate) live_pools: [Box<[PoolId]>; Kind::ALL.len()],
}

impl Rulebook {
    /// Fails with the cycles among stats, if there are any.
    pub(crate) fn new(
        definitions: Definitions,
        specialisation: Option<Specialisation>,
    ) -> Result<Self, Vec<Cycle>> {
        let derivation = Derivation::new(&definitions)?;
        let overview = Overview::new(&definitions, &derivation);
        let compiler = Compiler {
            definitions: &definitions,
            specialisation: specialisation.as_ref(),
            overview: &overview,
            damage_has_fractions: false,
        };
        let terms = definitions.skills.map(|(id, _)| Terms::new(id, compiler));
        let live_pools = Kind::ALL.map(|of| {
            let pools = definitions.sheets[of].pools.iter().map(|(pool, _)| pool);
            let is_unread =
                |pool| specialisation.as_ref().is_some_and(|it| it.is_unread(PoolRef { of, pool }));
            pools.filter(|&pool| !is_unread(pool)).collect()
        });

        let battle = &definitions.battle;
        let any_tile =
            |is_sought: fn(&Tile) -> bool| definitions.tiles.iter().any(|(_, it)| is_sought(it));
        Ok(Self {
            codes: (0..definitions.formulas).map(|_| OnceLock::new()).collect(),
            move_cost: Prices::new(battle.movement.as_ref().map_or(&[], |it| &it.cost), compiler),
            extra_distance: compiler.optional(&battle.extra_distance).filter(|it| !it.is_nothing()),
            fields: battle.board.map(Map::plain),
            objectives: definitions.encounters.map(|(_, it)| Objectives::new(it, compiler)),
            is_harmful: definitions.modifiers.map(|(_, it)| definitions.is_harmful(it)),
            has_walls: any_tile(|it| it.blocks_sight),
            has_tile_passives: any_tile(|it| !it.passives.is_empty()),
            terms,
            live_pools,
            definitions,
            derivation,
            specialisation,
            overview,
        })
    }

    /// An encounter's own map or, with none, the fields.
    #[inline]
    pub(crate) fn map_of(&self, encounter: Option<EncounterId>) -> Option<&Map> {
        match encounter {
            Some(id) => self.encounters[id].map.as_deref(),
            None => self.fields.as_ref(),
        }
    }

    pub(crate) fn compiler(&self) -> Compiler<'_> {
        let Self { definitions, specialisation, overview, .. } = self;
        Compiler {
            definitions,
            specialisation: specialisation.as_ref(),
            overview,
            damage_has_fractions: false,
        }
    }

    #[inline]
    pub(crate) fn with_code<T>(&self, formula: &Formula, run: impl FnOnce(&Code) -> T) -> T {
        let (compile, own);
        compile = || self.compiler().compile(formula);
        run(match formula.number().and_then(|number| self.codes.get(number)) {
            Some(kept) => kept.get_or_init(compile),
            None => {
                own = compile();
                &own
            }
        })
    }
}

impl Deref for Rulebook {
    type Target = Definitions;

    #[inline]
    fn deref(&self) -> &Definitions {
        &self.definitions
    }
}
