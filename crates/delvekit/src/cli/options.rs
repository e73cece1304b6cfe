//! The options that several subcommands take.

use std::path::{Path, PathBuf};

use clap::Args;
use delvekit::engine::{Key, Rules, Start};
use delvekit::pack::{Diagnostics, Override, Pack, PackSource};
use delvekit::text::Language;

use super::Failure;

#[derive(Debug, Args)]
pub(super) struct PackOptions {
    /// A folder of TOML files, one such file, a .delvepack, or the id of a bundled pack
    /// [default: this folder if it has a pack.toml, or else guild]
    pub(super) pack: Option<String>,

    /// Change one value of the pack, as in `creature.ghoul.stats.max_life=40`
    #[arg(long = "set", value_name = "PATH=VALUE")]
    pub(super) overrides: Vec<Override>,

    /// Let the pack extend one in this folder; without it, nothing outside its own is read
    #[arg(long = "allow", value_name = "DIR")]
    pub(super) allowed: Vec<PathBuf>,

    #[arg(from_global)]
    lang: Option<Language>,
}

impl PackOptions {
    pub(super) fn name(&self) -> &str {
        let usual = if Path::new("pack.toml").is_file() { "." } else { "guild" };
        self.pack.as_deref().unwrap_or(usual)
    }

    /// The pack as it is written, with nothing set.
    pub(super) fn open(&self) -> Result<PackSource, Diagnostics> {
        PackSource::open_allowing(self.name(), &self.allowed)
    }

    pub(super) fn load(&self) -> Result<Pack, Diagnostics> {
        self.load_from(self.open()?).inspect(|pack| self.warn_of_unread_sheets(pack))
    }

    pub(super) fn load_from(&self, mut source: PackSource) -> Result<Pack, Diagnostics> {
        self.overrides.iter().for_each(|change| source.set(change.clone()));
        Pack::load(source)
    }

    pub(super) fn language(&self) -> Language {
        super::language(self.lang)
    }

    pub(super) fn warn_of_unread_sheets(&self, pack: &Pack) {
        for warning in pack.unread_sheets() {
            anstream::eprintln!("{}\n", warning.in_language(self.language()).styled());
        }
    }
}

#[derive(Debug, Args)]
pub(super) struct StartOptions {
    /// The dungeon to play [default: the pack's first]
    #[arg(long, value_name = "ID", conflicts_with = "encounter")]
    pub(super) dungeon: Option<String>,

    /// Play this one battle instead of a dungeon
    #[arg(long, value_name = "ID")]
    pub(super) encounter: Option<String>,

    /// Play a whole campaign [default ID: the pack's first]
    #[arg(long, value_name = "ID", require_equals = true, conflicts_with_all = ["dungeon", "encounter"])]
    pub(super) campaign: Option<Option<String>>,

    /// The same seed always gives the same result [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
}

impl StartOptions {
    pub(super) fn start(&self, rules: &Rules) -> Result<Start, Failure> {
        let has_dungeon = |id: &str| rules.dungeon_ids().any(|it| **it == *id);
        match (&self.campaign, &self.dungeon, &self.encounter) {
            (Some(Some(id)), ..) => find("campaign", id, rules.campaign_ids()).map(Start::Campaign),
            (Some(None), ..) => {
                let first = rules.campaign_ids().next().cloned();
                first.map(Start::Campaign).ok_or_else(|| Failure::of("the pack has no campaign"))
            }
            (_, Some(id), _) if !has_dungeon(id) && rules.encounter_ids().any(|it| **it == *id) => {
                Err(Failure::of(format!("`{id}` is an encounter; play it with --encounter")))
            }
            (_, Some(id), _) => find("dungeon", id, rules.dungeon_ids()).map(Start::Dungeon),
            (.., Some(id)) => find("encounter", id, rules.encounter_ids()).map(Start::Encounter),
            _ => {
                let usual = rules.default_start().cloned();
                usual.ok_or_else(|| Failure::of("the pack has no dungeon or encounter to play"))
            }
        }
    }

    pub(super) fn seed(&self) -> Result<u64, Failure> {
        self.seed.map_or_else(random_seed, Ok)
    }
}

fn find<'r>(kind: &str, id: &str, known: impl Iterator<Item = &'r Key>) -> Result<Key, Failure> {
    let known = Vec::from_iter(known);
    known.iter().copied().find(|&it| **it == *id).cloned().ok_or_else(|| {
        let known = Vec::from_iter(known.iter().map(|id| format!("`{id}`")));
        let known = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
        Failure::of(format!("the pack has no {kind} `{id}`; it has {known}"))
    })
}

/// A seed that was not given is printed, so that any run can be had again.
pub(super) fn random_seed() -> Result<u64, Failure> {
    let seed = getrandom::u32().map_err(Failure::of)?.into();
    anstream::eprintln!("seed {seed}");
    Ok(seed)
}
