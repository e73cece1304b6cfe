//! Starting a skill or a modifier from the cookbook.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use delvekit_text::{Language, Narrator, Topic};
use serde::Serialize;

use super::revision::Revision;
use super::{Manuscript, Path, Refusal, head, no_such_place, value};
use crate::PackSource;
use crate::fault::Faults;
use crate::source::SourceFile;
use crate::tree::{Node, Origin, Value};

/// What the recipes share, which a pack will have its own of.
const SHARED: &str = "cookbook/pack.toml";
/// It only puts the others together.
const SHOWCASE: &str = "cookbook/encounter.toml";

static COOKBOOK: LazyLock<Vec<Dish>> = LazyLock::new(|| dishes().unwrap_or_default());

/// A skill or a modifier of the cookbook.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Recipe {
    pub path: Path,
    pub name: String,
    /// What it does, in the words that players read.
    pub text: Vec<String>,
    /// The definitions that it names, and those that they do. Each has those that name it.
    pub needs: Vec<Need>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Need {
    pub path: Path,
    pub by: Vec<Path>,
}

/// One file of the cookbook, loaded with what the recipes share.
struct Dish {
    manuscript: Manuscript,
    /// The skills and modifiers of the file.
    offers: Vec<Path>,
    /// Every definition, with those that name it.
    named_by: Vec<(Path, Vec<Path>)>,
}

fn dishes() -> Option<Vec<Dish>> {
    let files = PackSource::bundled("cookbook").ok()?.layers.pop()?.files;
    let shared = files.iter().find(|it| it.name == SHARED)?;
    let recipes = files.iter().filter(|it| ![SHARED, SHOWCASE].contains(&it.name.as_str()));
    Some(recipes.filter_map(|recipe| Dish::new([shared.clone(), recipe.clone()])).collect())
}

fn load(files: impl IntoIterator<Item = SourceFile>) -> Option<Manuscript> {
    let files = files.into_iter().map(|it| (it.name, it.text.into_bytes()));
    PackSource::from_files(files).ok().map(Manuscript::new)
}

impl Dish {
    fn new(files: [SourceFile; 2]) -> Option<Self> {
        let manuscript = load(files)?;
        let tree = manuscript.tree.as_ref()?;
        let (mut offers, mut named_by, mut tags) = (Vec::new(), Vec::new(), BTreeSet::new());
        for (section, definitions) in tree.root.entries() {
            for (id, node) in
                definitions.entries().filter(|it| it.1.key.file >= tree.first_own_file)
            {
                let path = value::path(&[section, id]);
                let is_shared = node.key.file == tree.first_own_file;
                // A recipe that changes what they share would have to change the pack's own rules.
                if is_shared && node.children().any(|it| reaches_past(it, tree.first_own_file)) {
                    return None;
                } else if head(&path) == path && section != "test" {
                    offers.extend(
                        (!is_shared && ["skill", "modifier"].contains(&section))
                            .then(|| path.clone()),
                    );
                    let mut uses = manuscript.uses(&path).ok()?;
                    // A tag is known only while something has it, so the first that does is needed.
                    let own_tags = node.get("tags").into_iter().flat_map(Node::children);
                    for tag in own_tags.filter_map(Node::text).filter(|&it| tags.insert(it)) {
                        uses.extend(askers(&tree.root, tag));
                    }
                    named_by.push((path, uses.iter().map(|it| head(it).to_vec()).collect()));
                }
            }
        }
        Some(Self { manuscript, offers, named_by })
    }

    /// What `offer` needs, not looking into what `is_supplied`.
    fn needs(&self, offer: &Path, is_supplied: impl Fn(&Path) -> bool) -> Vec<Need> {
        let (mut needs, mut opened) = (Vec::<Need>::new(), vec![offer]);
        while let Some(user) = opened.pop() {
            for (path, _) in self.named_by.iter().filter(|it| it.1.contains(user) && it.0 != *offer)
            {
                match needs.iter_mut().find(|it| it.path == *path) {
                    Some(need) => need.by.push(user.clone()),
                    None => {
                        needs.push(Need { path: path.clone(), by: vec![user.clone()] });
                        opened.extend((!is_supplied(path)).then_some(path));
                    }
                }
            }
        }
        needs
    }
}

/// The values that name `tag` without giving it.
fn askers(root: &Node, tag: &str) -> Vec<Path> {
    let mut found = Vec::new();
    value::walk(root, &mut Vec::new(), &mut |path, node| {
        found.extend((node.text() == Some(tag)).then(|| path.to_vec()));
        path.last().is_none_or(|key| key != "tags")
    });
    found
}

fn reaches_past(node: &Node, file: usize) -> bool {
    node.origin.file > file || node.children().any(|it| reaches_past(it, file))
}

impl Recipe {
    pub fn all(language: Language) -> Vec<Self> {
        let of_dish = |dish: &'static Dish| {
            let rules = dish.manuscript.loaded().ok().map(|it| it.rules().clone());
            let narrator = rules.map(|rules| Narrator::new(rules, language));
            dish.offers.iter().filter_map(move |path| {
                let topic = if path[0] == "skill" { Topic::Skill } else { Topic::Modifier };
                let narrator = narrator.as_ref()?;
                Some(Self {
                    path: path.clone(),
                    name: narrator.name(topic.noun(), &path[1]).to_string(),
                    text: narrator.describe(topic, &path[1])?,
                    needs: dish.needs(path, |_| false),
                })
            })
        };
        COOKBOOK.iter().flat_map(of_dish).collect()
    }
}

impl Revision<'_> {
    pub(super) fn cook(
        &mut self,
        path: &[String],
        recipe: &str,
        using: &[(Path, String)],
    ) -> Result<(), Refusal> {
        let offer = value::path(&[&path[0], recipe]);
        let dish = COOKBOOK.iter().find(|it| it.offers.contains(&offer));
        let dish = dish.ok_or_else(|| no_such_place(&offer))?;
        self.require_free(&path[0], &path[1])?;
        let supplied = |path: &Path| using.iter().find(|it| it.0 == *path).map(|it| it.1.clone());

        // Each definition, with its id in the pack and whether it is to be made.
        let mut plan = vec![(offer.clone(), path[1].clone(), true)];
        for Need { path, .. } in dish.needs(&offer, |it| supplied(it).is_some()) {
            let mut ids =
                (1..).map(|n| if n == 1 { path[1].clone() } else { format!("{}_{n}", path[1]) });
            let free = ids.find(|id| self.require_free(&path[0], id).is_ok()).unwrap_or_default();
            plan.push((path.clone(), supplied(&path).unwrap_or(free), supplied(&path).is_none()));
        }
        let mut renamed = BTreeMap::new();
        for (path, id, _) in &plan {
            renamed.extend(dish.manuscript.mentions(path)?.spots.into_iter().map(|it| (it, &**id)));
        }
        let faults = Faults::new(dish.manuscript.source.files());
        for (path, id, _) in plan.iter().filter(|it| it.2) {
            let mut definition = respelled(&dish.manuscript.as_written(path)?, &renamed, &faults);
            if *path == offer {
                value::take(&mut definition, &value::path(&["name"]));
            }
            self.create(&path[0], id, &definition)?;
        }
        Ok(())
    }
}

/// A copy of `node` with another id at each of the places that are `renamed`.
fn respelled(node: &Node, renamed: &BTreeMap<Origin, &str>, files: &Faults) -> Node {
    let text = |text: &str, at: Origin| {
        let (whole, mut text) = (files.within(at, text, 0..text.len()), text.to_owned());
        for (spot, id) in renamed.iter().rev().filter(|it| whole.covers(*it.0)) {
            text.replace_range(spot.start - whole.start..spot.end - whole.start, id);
        }
        text
    };
    let inner = |it| respelled(it, renamed, files);
    match &node.value {
        Value::Table(_) => {
            value::table(node.entries().map(|(key, it)| (text(key, it.key), inner(it))))
        }
        Value::List(items) => value::list(items.iter().map(inner).collect()),
        Value::Text(words) => value::text(&text(words, node.origin)),
        Value::Number(_) | Value::Truth(_) => node.clone(),
    }
}
