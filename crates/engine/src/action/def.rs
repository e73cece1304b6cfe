//! Actions, targets, attacks and skills, as a pack defines them.

use delvekit_dice::table::TableDice;
use delvekit_dice::{Grade, RangeTable};

use crate::def::*;
use crate::{Id, Key, Outcome, Role, Side, SkillId};

pub type AttackId = Id<Attack>;
pub type TableId = Id<Table>;

/// One change to the game.
#[derive(Debug)]
pub struct Action {
    pub verb: Verb,
    pub to: To,
    /// What the verb works on. A cell then stands for its occupant, a unit for its cell and
    /// the party for its living members.
    pub reaches: Kind,
    pub by: Option<Who>,
    pub when: Option<Formula>,
    pub chance: Option<Percentage>,
    pub times: Option<Formula>,
}

#[derive(Debug)]
pub enum Verb {
    Damage {
        attack: AttackId,
        arguments: Arguments,
    },
    Heal {
        amount: Formula,
    },
    Change {
        pool: PoolRef,
        amount: Formula,
    },
    Resurrect {
        amount: Formula,
    },
    Apply {
        modifier: ModifierId,
        strength: Box<Strength>,
        uses: Option<Formula>,
    },
    Dispel(Dispel),
    Adjust(Adjust),
    SkipTurn,
    /// Walks at most `cells` steps, or without them jumps to the nearest free cell.
    Move {
        toward: Who,
        cells: Option<Formula>,
    },
    Push {
        cells: Formula,
    },
    Summon {
        creature: CreatureId,
        side: Option<Side>,
    },
    EndBattle {
        outcome: Outcome,
    },
    Cancel,
    Amend {
        amount: Formula,
    },
    Redirect,
    Branch {
        condition: Formula,
        then: Vec<Action>,
        otherwise: Vec<Action>,
    },
    Run {
        routine: Id<Routine>,
        arguments: Arguments,
    },
    Check(Box<Check>),
    Roll {
        table: TableId,
        plus: Option<Formula>,
        arguments: Arguments,
    },
    Give {
        item: ItemId,
        count: Formula,
        /// A unit puts one on, whatever the item's `when` says.
        equips: bool,
    },
    Take {
        item: ItemId,
        count: Formula,
    },
    Grow {
        stat: StatId,
        amount: Formula,
    },
    Teach {
        skill: SkillId,
    },
    /// The user commits to using a skill on the target as its next turn starts.
    Plan {
        skill: SkillId,
    },
    Reward {
        amount: Formula,
    },
    Reveal,
    Hide,
    Draw {
        count: Formula,
    },
    MoveCard {
        pile: Pile,
    },
    Shuffle,
    /// Runs the actions of the happening at hand, which ends it.
    SetOff,
    /// Ends the happening at hand without them.
    Resolve,
    Recruit {
        creature: CreatureId,
    },
    /// Sends the party from the guild into a dungeon.
    Embark {
        dungeon: DungeonId,
    },
}

/// One value for each parameter, in order.
pub type Arguments = Vec<Formula>;

#[derive(Debug, Default)]
pub struct Dispel {
    pub bearer: Option<Bearer>,
    pub role: Option<Role>,
    pub condition: Option<Condition>,
    pub tag: Option<Id<Tag>>,
    pub modifier: Option<ModifierId>,
    /// Every kind if absent.
    pub kinds: Option<Formula>,
    pub level: u8,
}

/// Adds to the figures of a modifier: the one whose hook this is, unless another is named.
#[derive(Debug, Default)]
pub struct Adjust {
    pub modifier: Option<ModifierId>,
    pub amount: Option<Formula>,
    pub turns: Option<Formula>,
    pub uses: Option<Formula>,
}

/// A percentage, and the name of the meter that stands in for dice under gauge luck.
#[derive(Debug, Default)]
pub struct Percentage {
    pub name: Id<NamedChance>,
    pub percent: Formula,
}

#[derive(Debug, Default)]
pub struct NamedChance;

/// Whom an action reaches.
#[derive(Debug, Default)]
pub enum To {
    /// It runs once, on nobody in particular.
    #[default]
    Nobody,
    /// Everything that the skill, hook or card is aimed at.
    Targets,
    One(Who),
    Rule(Box<TargetRule>),
}

#[derive(Debug, Default)]
pub struct TargetRule {
    pub among: Among,
    /// Whose side and cell the rule is reckoned from; the user's if absent.
    pub from: Option<Who>,
    pub range: Option<Formula>,
    pub filter: Option<Formula>,
    /// A filter that binds only while someone passes it.
    pub prefer: Option<Formula>,
    pub pick: Pick,
    /// Spreads from each one picked.
    pub area: Option<Area>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Among {
    Units {
        team: Team,
        fallen: bool,
        objects: bool,
    },
    /// The cells of a team's field.
    Cells {
        team: Team,
        free: bool,
    },
    Cards(Zone),
}

impl Default for Among {
    fn default() -> Self {
        Self::Units { team: Team::Any, fallen: false, objects: false }
    }
}

impl Among {
    pub fn kind(self) -> Kind {
        match self {
            Self::Units { .. } => Kind::Unit,
            Self::Cells { .. } => Kind::Cell,
            Self::Cards(_) => Kind::Card,
        }
    }
}

/// A side, as the user sees it. Where there is no user, the party's side is the ally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    Ally,
    Enemy,
    Any,
    Side(Side),
    /// The left side without its summons.
    Party,
}

#[derive(Debug, Default)]
pub enum Pick {
    /// The player's choice.
    Chosen,
    #[default]
    All,
    Top(Formula),
    Random,
    Lowest(Formula),
    Highest(Formula),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// Within this many steps.
    Burst(u8),
    Row,
    Column,
    /// This many cells, starting at the one picked and leading away from the user.
    Line(u8),
}

/// A value that an attack or a routine is given.
#[derive(Clone, Debug)]
pub struct Parameter {
    pub key: Key,
    /// Where present, the value is a member of this list.
    pub list: Option<Id<List>>,
    /// It must be given if this is absent.
    pub default: Option<crate::Fixed>,
}

/// Words that a formula can sum over or take as a parameter.
#[derive(Debug, Default)]
pub struct List {
    pub members: Vec<Key>,
}

/// How damage gets from a user to a target.
#[derive(Debug, Default)]
pub struct Attack {
    /// The first is always `amount`.
    pub parameters: Vec<Parameter>,
    /// Its damage sets off `hit` and `was_hit` triggers.
    pub is_hit: bool,
    /// While this holds, nothing in `avoid` is tried.
    pub unavoidable: Option<Formula>,
    pub avoid: Vec<Percentage>,
    pub critical: Option<Percentage>,
    pub steps: Vec<Step>,
    pub absorb: Vec<Absorb>,
    pub after: Vec<Action>,
}

#[derive(Debug, Default)]
pub struct Step {
    pub key: Key,
    pub name: Text,
    pub value: Formula,
}

/// A pool that pays part of the damage before the vital one does.
#[derive(Debug, Default)]
pub struct Absorb {
    pub pool: PoolId,
    pub amount: Formula,
}

/// A named list of actions.
#[derive(Debug, Default)]
pub struct Routine {
    pub parameters: Vec<Parameter>,
    pub actions: Vec<Action>,
}

/// Something to choose and pay for: a unit's skill, a happening's option or a guild's offer.
#[derive(Debug, Default)]
pub struct Skill {
    pub usable: Usable,
    pub cost: Cost,
    pub when: Option<Formula>,
    pub per_turn: Option<u32>,
    pub per_battle: Option<u32>,
    pub per_campaign: Option<u32>,
    /// Rounds that must pass between two uses.
    pub cooldown: Option<u32>,
    /// The user itself if absent.
    pub target: Option<TargetRule>,
    pub actions: Vec<Action>,
    /// What using it on `target` is worth, to a bot or an enemy choosing whom to aim at.
    pub score: Option<Formula>,
}

pub type Cost = Vec<(Currency, Formula)>;

/// What a cost is paid in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Currency {
    Pool(PoolRef),
    Item(ItemId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Usable {
    #[default]
    InBattle,
    OutsideBattle,
    Anywhere,
}

/// A skill in a creature's list.
#[derive(Debug, Default)]
pub struct SkillEntry {
    pub skill: SkillId,
    /// A unit that follows its list passes over the entry unless this holds.
    pub when: Option<Formula>,
    pub weight: Option<u32>,
}

/// A d100 against a rating, and what follows from each grade.
#[derive(Debug)]
pub struct Check {
    pub rating: Formula,
    /// Who is said to make it.
    pub of: Who,
    pub name: Option<Id<NamedChance>>,
    /// The grades that the pack wrote actions for, best first.
    pub branches: Vec<(Grade, Vec<Action>)>,
}

impl Check {
    /// A grade with no actions of its own has those of the next plainer one.
    pub(crate) fn actions(&self, grade: Grade) -> &[Action] {
        match (self.branches.iter().find(|(written, _)| *written == grade), grade) {
            (Some((_, actions)), _) => actions,
            (None, Grade::Critical) => self.actions(Grade::Special),
            (None, Grade::Special) => self.actions(Grade::Success),
            (None, Grade::Fumble) => self.actions(Grade::Failure),
            (None, Grade::Success | Grade::Failure) => &[],
        }
    }
}

#[derive(Debug, Default)]
pub struct Table {
    pub parameters: Vec<Parameter>,
    pub rows: Option<RangeTable<TableRow, TableDice>>,
    /// The lowest and highest sums that have a row. A bonus takes a roll no further.
    pub reach: (i64, i64),
}

#[derive(Debug, Default)]
pub struct TableRow {
    /// From 0, as the pack lists the rows.
    pub place: usize,
    pub text: Text,
    pub actions: Vec<Action>,
}
