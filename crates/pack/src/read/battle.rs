//! `[battle]`.

use std::num::NonZeroU32;

use delvekit_engine::def::*;
use delvekit_engine::{Grid, SkillId};

use super::{Decode, Fields, Reader};
use crate::tree::Node;

const INITIATIVE: &str = "how early `user` acts, such as `\"user.speed\"`";

/// What every creature has without listing it.
#[derive(Default)]
pub(super) struct CreatureDefaults {
    pub(super) skills: Vec<SkillId>,
    pub(super) passives: Vec<Passive>,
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
