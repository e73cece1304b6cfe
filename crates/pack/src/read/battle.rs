//! `[battle]`, `[creature]` and `[encounter]`.

use std::num::NonZeroU32;

use delvekit_engine::def::*;
use delvekit_engine::{Fixed, Grid, Side, SkillId};

use super::{Decode, Fields, Reader, map, stat};
use crate::tree::Node;

const INITIATIVE: &str = "how early `user` acts, such as `\"user.speed\"`";

/// What every creature has without listing it.
#[derive(Default)]
pub(super) struct CreatureDefaults {
    skills: Vec<SkillId>,
    passives: Vec<Passive>,
}

impl Reader<'_, '_> {
    pub(super) fn battle_settings(&mut self, root: &Node) {
        let Some(node) = root.get("battle") else {
            let at = root.get("pack").map_or(root.origin, |pack| pack.key);
            self.faults
                .add(at, "the pack has no `[battle]` table")
                .suggest("add one with a `vital` pool, or extend `base`");
            return;
        };
        self.fields(node, "battle", |fields| {
            fields.reader.defaults = CreatureDefaults {
                skills: fields
                    .or_default("default_skills", "the skills at the end of every creature's list"),
                passives: fields
                    .or_default("default_passives", "the passives that every creature has"),
            };
            fields.reader.defs.battle = settings(fields);
        });
    }
}

fn settings(fields: &mut Fields) -> BattleSettings {
    let of_user = Scope::default().with(Who::User, Kind::Unit);
    let turn_order = fields.or_default("turn_order", "who acts when");
    let is_declared = turn_order == TurnOrder::Declared;
    fields.scope(of_user.clone().with_locals(Locals::Priority).rolling());
    let initiative: Formula = fields.or_default("initiative", INITIATIVE);
    if initiative.rolls() && turn_order == TurnOrder::Initiative {
        let hint = "put the dice in a stat with `roll = \"battle\"` or `\"round\"`, and read that";
        fields
            .fault("initiative", "this is read before every turn, so it cannot roll dice")
            .suggest(hint);
    }
    fields.scope(of_user);
    let grid =
        fields.or_default("grid", "the shape of cells, on the fields and on a map that names none");
    let mut settings = BattleSettings {
        grid,
        turn_order,
        initiative,
        orders: fields.optional("orders", "how many orders `user` declares in a round"),
        retarget: fields
            .or_default("retarget", "where a declared order goes if its target no longer fits"),
        active: fields
            .optional(
                "active",
                "how many units of a side are in the field, the rest being its reserve",
            )
            .map(NonZeroU32::get),
        level: fields.optional_with(
            "level",
            "the stat whose default the lab varies to map difficulty",
            Reader::unit_stat,
        ),
        caveats: fields
            .or_default("caveats", "what every battle leaves out, for the lab's reports to say"),
        several_skills: fields
            .or_default("several_skills", "whether a unit's own turn goes on after a skill"),
        board: fields.optional_with(
            "field",
            "the columns and rows of each side's field",
            |it, node| field(it, node, grid),
        ),
        luck: fields.or_default("luck", "whether chances are rolled or counted up"),
        automatic: fields.or_default("automatic", "whether both sides follow their skill lists"),
        vital: fields
            .required_with("vital", "the pool whose emptying fells a unit", Reader::unit_pool)
            .unwrap_or_default(),
        movement: fields.optional("move", "what a move costs and how far it goes"),
        margin: fields
            .optional("margin", "what a tactical margin costs the side that it goes against"),
        flying: fields.optional("flying", "whether `user` passes over objects and floor modifiers"),
        unit_cover: fields
            .or_default("unit_cover", "the cover that a unit gives to whoever is behind it"),
        extra_distance: None,
    };
    fields.scope(Scope::of_units());
    settings.extra_distance = fields.optional(
        "extra_distance",
        "what is added to the distance from `user` to an enemy `target`",
    );
    if is_declared || turn_order == TurnOrder::Initiative {
        fields.require("initiative", INITIATIVE);
    }
    // A key cannot be removed, so those of another turn order may well be inherited.
    if is_declared {
        (settings.movement, settings.several_skills) = (None, false);
    }
    if fields.has("move") && !fields.has("field") && !fields.reader.has_maps {
        fields.fault("move", "there is nowhere to move without a `field` or a `map`");
    }
    settings
}

impl Fields<'_, '_, '_, '_> {
    pub(super) fn needs_reserves(&mut self, key: &str) {
        if self.reader.defs.battle.active.is_none() {
            self.fault(key, "nobody is in reserve without `active` in `[battle]`");
        }
    }
}

fn field(reader: &mut Reader, node: &Node, grid: Grid) -> Option<Board> {
    let (columns, rows) = reader.fields(node, "field", |fields| {
        let mut size =
            |key, meaning| fields.required_with(key, meaning, |it, node| it.whole(node, 1, 64));
        size("columns", "how deep each field is").zip(size("rows", "how wide each field is"))
    })??;
    Board::of_fields(grid, columns, rows).or_else(|| {
        reader
            .faults
            .add(node.origin, format!("a field has at most {} cells", Board::MOST_IN_A_FIELD))
            .suggest("give larger battles a `map`");
        None
    })
}

impl Decode for Movement {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.fields(node, "move", |fields| Self {
            cost: fields
                .optional_with("cost", "what a move takes from each pool", Reader::cost)
                .unwrap_or_default(),
            cells: fields.required("cells", "the most steps in one move").unwrap_or_default(),
            passes_allies: fields
                .or_default("through_allies", "whether a unit can pass its allies"),
            control: {
                fields.scope(Scope::of_units());
                fields.optional(
                    "control",
                    "how many cells around `user` its enemy `target` must stop on entering",
                )
            },
        })
    }
}

impl Decode for Margin {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        let debts = |reader: &mut Reader, node: &Node| {
            reader.list(node, |it, debt| u32::decode(it, debt).map(Into::into))
        };
        reader.fields(node, "margin", |fields| Self {
            pool: fields
                .required_with("pool", "the pool whose gains pay the debt", Reader::unit_pool)
                .unwrap_or_default(),
            debt: fields
                .required_with("debt", "what each unit owes at a margin of 1, 2 and so on", debts)
                .unwrap_or_default(),
        })
    }
}

pub(super) fn creature(fields: &mut Fields, _: CreatureId) -> Creature {
    fields.optional_with(
        "is",
        "the members of lists that it holds, such as its types",
        |reader, node| {
            reader.list(node, |reader, node| {
                reader
                    .text(node)
                    .and_then(|word| reader.known_member(word, reader.inside_quotes(node)))
            })
        },
    );
    fields.scope(stat::base_scope(Kind::Unit));
    let bases = fields.optional_with(
        "stats",
        "its base stats, where they are not the defaults",
        |reader, node| {
            reader.entries(node, |reader, key, node| {
                let stat = reader.stat_key(key, node, &[Kind::Unit]).map(|(_, stat)| stat);
                stat.zip(Formula::decode(reader, node))
            })
        },
    );
    let mut creature = Creature {
        bases: bases.unwrap_or_default(),
        column: fields
            .optional_with(
                "column",
                "the column, from the front, that it takes on joining a party",
                |it, node| it.whole(node, 0, 63),
            )
            .unwrap_or(0),
        girth: fields
            .optional_with("size", "how many cells across it is", |it, node| {
                it.whole(node, 1, Body::LARGEST.into())
            })
            .map_or(0, |size: u8| size - 1),
        skills: fields.or_default("skills", "its skills, in the order that it tries them"),
        weight_window: fields.optional_with(
            "weight_window",
            "how far below the highest its weights count from",
            |it, node| it.whole(node, 1, 1_000_000).map(Fixed::new),
        ),
        cycles: fields.or_default("cycle", "whether its list goes on from the skill last used"),
        passives: fields.or_default("passives", "the modifiers that it is born with"),
        items: fields.kit("what it starts with; the first for each slot is equipped"),
        cards: fields.starting_cards(),
        plans: fields.or_default("plans", "whether it commits to each skill a turn ahead"),
        object: fields
            .or_default("object", "whether it only stands on the board, and takes no turns"),
    };
    if !creature.object {
        let defaults = &fields.reader.defaults;
        creature.skills.extend(
            defaults.skills.iter().map(|&skill| SkillEntry { skill, ..SkillEntry::default() }),
        );
        creature.passives.extend(&defaults.passives);
    }
    creature
}

pub(super) fn encounter(fields: &mut Fields, _: EncounterId) -> Encounter {
    fields.scope(Scope::default());
    let mut chart = map::chart(fields);
    fields.context().has_map = fields.has("map");
    let left =
        fields.optional_with("left", "the left side, when it is played on its own", |it, node| {
            it.placements(node, Side::Left, chart.as_mut())
        });
    let right = fields.optional_with("right", "the enemies", |it, node| {
        it.placements(node, Side::Right, chart.as_mut())
    });
    let units = fields.optional_with("units", "more units, each with its faction", |it, node| {
        it.factions_placements(node, chart.as_mut())
    });
    let outlasts_enemies =
        fields.optional("rout", "whether defeating every enemy wins it") == Some(false);
    if !fields.has("units") && !outlasts_enemies {
        fields.require("right", "the enemies");
    }
    let mut encounter = Encounter {
        left: left.unwrap_or_default(),
        items: fields.kit("what the party carries, when it is played on its own"),
        right: right.unwrap_or_default(),
        units: units.unwrap_or_default(),
        map: chart.map(|it| fields.reader.finish_chart(it).into()),
        modifiers: fields.or_default("modifiers", "the modifiers that every unit in it has"),
        win: fields.optional("win", "a condition that also wins it for the left side"),
        lose: fields.optional("lose", "a condition that also loses it"),
        outlasts_enemies,
        objective: fields.or_default(
            "objective",
            "what the player is told to do: text, or `{ en = …, ja = … }`",
        ),
        on_start: Vec::new(),
    };
    check_numbers(fields, &encounter);
    fields.widen_scope(Scope::rolling);
    encounter.on_start = fields.or_default("on_start", "the actions that run as it begins");
    encounter
}

/// Each list fits by itself, but all who are named for one side share its room.
fn check_numbers(fields: &mut Fields, encounter: &Encounter) {
    let reader = &fields.reader;
    let on_right = encounter
        .all_but_party()
        .filter(|it| reader.defs.factions.side(it.0) == Side::Right)
        .count();
    let on_left = encounter.left.len() + encounter.all_but_party().count() - on_right;
    let room = if reader.context.has_map { MOST_UNITS } else { reader.room_on_a_side() };
    let cells =
        encounter.map.iter().flat_map(|map| map.board.cells().filter_map(|it| map.tile(it)));
    let open = cells.filter(|&it| !reader.defs.tiles[it].blocks_move).count();
    if on_left.max(on_right) > room {
        fields.fault(
            "units",
            format!("a side has room for {room} units, those of its allies included"),
        );
    } else if encounter.map.is_some() && open < on_left + on_right {
        fields.fault(
            "map",
            format!("the map has room for {open} units, and there are {}", on_left + on_right),
        );
    }
}
