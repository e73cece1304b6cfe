//! From the tree to definitions. Names are declared first, so that anything can refer to
//! anything; then each definition is read; then come the checks that need them all.

mod action;
mod adventure;
mod attack;
mod battle;
mod campaign;
mod card_action;
mod catalogue;
mod check;
mod creature;
mod cross_checks;
mod dungeon;
mod encounter;
mod faction;
mod fields;
mod host;
mod item;
mod lets;
mod lookup;
mod map;
mod measure;
mod modifier;
mod parameter;
mod pile;
mod reaction;
mod scenario;
mod section;
mod skill;
mod stat;
mod strength;
mod survey;
mod table;
mod target;
mod trigger;
mod value;
mod verb;
mod vocabulary;

use delvekit_engine::def::{Kind, Meta, Scope};
use delvekit_engine::{Rules, Start};

use crate::fault::Faults;
use crate::scenario::Scenario;
use crate::source::tiled::TiledMaps;
use crate::source::{Icons, PackSource};
use crate::tree::{Node, Tree};
use cross_checks::{Ledger, Owner};
use fields::Fields;
use host::Shelves;
pub(crate) use host::host_action;
pub(crate) use survey::outline;
use value::Decode;

/// The pack format that this version reads.
const FORMAT: u32 = 1;

struct Reader<'f, 's> {
    defs: Shelves<'f>,
    faults: &'f mut Faults<'s>,
    icons: Icons<'f>,
    maps: TiledMaps<'f>,
    context: Context,
    /// What the key being read means, for the hint of a fault in its value.
    meaning: &'static str,
    ledger: Ledger,
    defaults: battle::CreatureDefaults,
    /// Some encounter or test has a map of its own.
    has_maps: bool,
    /// By terrain, the tags of the happenings that it allows, where it says.
    allowed: adventure::Allowed,
    /// Where present, nothing is being loaded: the reader is watched for what it asks for.
    survey: Option<Box<survey::Survey>>,
}

/// Where the formulas and actions being read will run.
#[derive(Clone, Default)]
struct Context {
    scope: Scope,
    /// What an action without a `to` goes to.
    targets: Option<Kind>,
    owner: Owner,
    in_before_trigger: bool,
    /// Those of an encounter that has a map, even if that has a fault.
    has_map: bool,
}

pub(crate) fn read(
    tree: &Tree,
    source: &PackSource,
    faults: &mut Faults,
) -> Option<(Rules, Vec<Scenario>)> {
    let (icons, maps) = (Icons::of(source), TiledMaps::of(source));
    let mut reader = Reader { icons, maps, ..Reader::new(Shelves::default(), faults) };
    for pack in tree.parents.iter().chain(tree.root.get("pack")) {
        reader.defs.pack = reader.pack_header(pack)?;
    }
    reader.check_tiled_files(&tree.root)?;
    reader.read_sections(&tree.root)?;
    reader.defs.start = reader.default_start(tree);
    let scenarios = reader.scenarios(&tree.root);
    reader.provide_for_hosts();
    reader.check_whole(&tree.root);
    let Reader { defs, faults, .. } = reader;
    let rules = Rules::new(defs.own)
        .map_err(|cycles| cross_checks::report_cycles(&cycles, &tree.root, faults));
    Some((rules.ok()?, scenarios))
}

/// Reads a few definitions again beside all the others, and returns the formula that is written in
/// the file `tried`. It makes none of the checks that need the whole pack.
#[cfg(feature = "edit")]
pub(crate) fn reread(
    few: &Node,
    (rules, source): (&Rules, &PackSource),
    tried: usize,
    faults: &mut Faults,
) -> Option<delvekit_engine::def::Formula> {
    let (icons, maps) = (Icons::of(source), TiledMaps::of(source));
    let mut reader = Reader { icons, maps, ..Reader::new(Shelves::default(), faults) };
    reader.defs.own.clone_from(rules);
    reader.has_maps = rules.encounters.iter().any(|(_, it)| it.map.is_some());
    reader.ledger.tried = Some((tried, None));
    reader.read_sections(few)?;
    reader.scenarios(few);
    reader.ledger.tried?.1
}

impl<'f, 's> Reader<'f, 's> {
    fn new(defs: Shelves<'f>, faults: &'f mut Faults<'s>) -> Self {
        Self {
            defs,
            faults,
            icons: Icons::default(),
            maps: TiledMaps::default(),
            context: Context::default(),
            meaning: "",
            ledger: Ledger::default(),
            defaults: Default::default(),
            has_maps: false,
            allowed: Default::default(),
            survey: None,
        }
    }

    /// Gives up on a later format, in which anything might be a fault.
    fn pack_header(&mut self, node: &Node) -> Option<Meta> {
        let header = self.fields(node, "pack", |fields| {
            let mut meta = Meta::default();
            let format: Option<u32> =
                fields.required("format", "the version of the pack format, which is 1");
            if format.is_some_and(|format| format != FORMAT) {
                let message = format!("this delvekit reads pack format {FORMAT}, not {}", format?);
                fields.fault("format", message).suggest("use a newer delvekit");
                fields.abandon();
                return None;
            }
            meta.key = fields
                .required::<String>("id", "a short name for the pack")
                .unwrap_or_default()
                .as_str()
                .into();
            if meta.key.trim().is_empty() && fields.node.get("id").and_then(Node::text).is_some() {
                fields.fault("id", "the pack's id is empty");
            }
            fields.optional::<Vec<String>>(
                "extends",
                "the bundled packs or folders that this one builds on",
            );
            fields.labels(&mut meta);
            Some(meta)
        });
        header.unwrap_or_else(|| Some(Meta::default()))
    }

    /// The first thing that can be played on its own, looking among the pack's own files first.
    fn default_start(&self, tree: &Tree) -> Option<Start> {
        let playable = |section, party, start: fn(_) -> Start| {
            let definitions = tree.root.entries_of(section);
            let with_party = definitions.filter(move |(_, node)| node.get(party).is_some());
            with_party
                .map(move |(id, node)| (node.key.file < tree.first_own_file, start(id.into())))
        };
        let starts = playable("dungeon", "party", Start::Dungeon).chain(playable(
            "encounter",
            "left",
            Start::Encounter,
        ));
        let encounters = &self.defs.encounters;
        let starts = starts.filter(|(_, start)| match start {
            Start::Encounter(id) => {
                encounters.find(id).is_some_and(|it| encounters[it].is_playable())
            }
            _ => true,
        });
        starts.min_by_key(|&(is_inherited, _)| is_inherited).map(|(_, start)| start)
    }
}
