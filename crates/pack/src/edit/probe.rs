//! Trying a value in its place without saving it: only its own definition is read again.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use delvekit_engine::def::Formula;
use delvekit_engine::tools::Sandbox;
use delvekit_engine::{Fixed, Rules};
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::{Manuscript, Refusal, head, no_such_place, value};
use crate::fault::{BLANK, Faults, File};
use crate::tree::{Node, Origin};
use crate::{Diagnostic, read};

/// Of the texts that other definitions give a key, this many are offered.
const MOST_PRECEDENTS: usize = 200;

/// Two creatures to work a formula out for, and its named numbers. One that is not given is 1.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Duel {
    pub user: String,
    pub target: String,
    #[serde(default)]
    pub named: BTreeMap<String, f64>,
}

/// What comes of a formula.
#[derive(Debug, Default)]
pub struct Trial {
    pub faults: Vec<Diagnostic>,
    /// Nothing, unless the formula is about units.
    pub worked: Option<Worked>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Worked {
    /// Its digits. Nothing, if working it out is a pack fault, as dividing by zero is.
    pub value: Option<String>,
    /// It has dice, which counted as their average.
    pub rolls: bool,
    /// The named numbers that it reads.
    pub named: BTreeSet<String>,
}

struct Reading {
    formula: Option<Formula>,
    faults: Vec<Diagnostic>,
    fillers: Vec<String>,
}

impl Manuscript {
    /// The words that the loader would take at `path` or, where it takes any, those in use there.
    pub fn choices(&self, path: &[String]) -> Result<Vec<String>, Refusal> {
        let mut choices = IndexSet::<_>::from_iter(self.reread(path, BLANK)?.fillers);
        let key = |path: &[String]| path.iter().rfind(|it| it.parse::<usize>().is_err()).cloned();
        if let (true, wanted) = (choices.is_empty(), key(path)) {
            value::walk(&self.tree()?.root, &mut Vec::new(), &mut |path, node| {
                choices.extend(node.text().filter(|_| key(path) == wanted).map(str::to_owned));
                choices.len() < MOST_PRECEDENTS
            });
        }
        Ok(choices.into_iter().collect())
    }

    /// The keys that the loader would take in the table at `path`.
    pub fn keys(&self, path: &[String]) -> Result<Vec<String>, Refusal> {
        let keys = self.reread(&[path, &[BLANK.to_owned()]].concat(), "1")?.fillers;
        Ok(IndexSet::<_>::from_iter(keys).into_iter().collect())
    }

    /// The names that could come next in the formula at `path`, which so far is `before`.
    pub fn completions(&self, path: &[String], before: &str) -> Result<Vec<String>, Refusal> {
        let names = |formula: String| self.reread(path, &formula).map(|it| it.fillers);
        let (before, _) = split_last_word(before);
        let (call, arguments) =
            before.rsplit_once('(').filter(|it| !it.1.contains(')')).unwrap_or_default();
        let (function, mut found) = (split_last_word(call).1, Vec::new());
        if let Some(owner) = before.strip_suffix('.').map(|it| split_last_word(it).1) {
            // The variable of a `count` or a `sum` is a unit more often than not.
            let as_variable = || names(format!("count({owner} in units where {owner}.{BLANK})"));
            found = names(format!("{owner}.{BLANK}"))?;
            return if found.is_empty() { as_variable() } else { Ok(found) };
        } else if before.trim_end().ends_with(" in") {
            return names(format!("count({BLANK})"));
        } else if !function.is_empty()
            && !["floor", "ceil", "round", "trunc", "abs"].contains(&function)
        {
            found = names(format!("{function}({arguments}{BLANK})"))?;
        }
        let plain = names(BLANK.to_owned())?;
        if found.is_empty() || found == plain {
            let holders = names(format!("{BLANK}.x"))?.into_iter().map(|it| it + ".");
            let functions = names(format!("{BLANK}(1)"))?.into_iter().map(|it| it + "(");
            found = holders.chain(plain).chain(functions).collect();
        }
        Ok(IndexSet::<_>::from_iter(found).into_iter().collect())
    }

    /// The faults that `formula` would have at `path`, and its value in a `duel`. A form that is
    /// half filled in has faults, so the value is under the rules of the last `sound` manuscript.
    pub fn trial(
        &self,
        path: &[String],
        formula: &str,
        duel: &Duel,
        sound: Option<&Self>,
    ) -> Result<Trial, Refusal> {
        let faults = self.reread(path, formula)?.faults;
        let worked = || {
            let rules = sound.filter(|it| it.get(head(path)).is_some())?.loaded().ok()?.rules();
            work_out(&self.reread_under(rules, path, formula).ok()?.formula?, rules, duel)
        };
        Ok(Trial { worked: faults.is_empty().then(worked).flatten(), faults })
    }

    fn reread(&self, path: &[String], text: &str) -> Result<Reading, Refusal> {
        self.reread_under(self.rules.as_deref().ok_or(Refusal::Unreadable)?, path, text)
    }

    /// Reads the definition that `path` is in, with `text` there.
    fn reread_under(&self, rules: &Rules, path: &[String], text: &str) -> Result<Reading, Refusal> {
        let mut files = self.source.files();
        let at = Origin { file: files.len(), cell: 0, start: 0, end: text.len() };
        files.push(File::Text("", text.into()));
        let mut few = value::table([]);
        for part in [&value::path(&["battle"]), head(path)] {
            self.get(part).and_then(|it| value::put(&mut few, part, it.clone()));
        }
        let tried = Node { origin: at, key: at, ..value::text(text) };
        place(&mut few, path, tried).ok_or_else(|| no_such_place(path))?;

        let mut faults = Faults::new(files);
        let formula = read::reread(&few, (rules, &self.source), at.file, &mut faults);
        let fillers = std::mem::take(&mut faults.fillers);
        let mut faults = faults.into_diagnostics().0;
        faults.retain(|it| it.location.as_ref().is_some_and(|it| it.origin.file == at.file));
        Ok(Reading { formula, faults, fillers })
    }
}

fn work_out(formula: &Formula, rules: &Arc<Rules>, duel: &Duel) -> Option<Worked> {
    let mut named = BTreeSet::new();
    let [user, target] = [&duel.user, &duel.target].map(|it| rules.creatures.find(it));
    let value = Sandbox::duel(rules, user?, target?)?.between_duellists(formula, |name| {
        named.insert(name.to_owned());
        duel.named.get(name).and_then(|it| it.to_string().parse().ok()).unwrap_or(Fixed::ONE)
    })?;
    Some(Worked { value: value.ok().map(|it| it.to_string()), rolls: formula.rolls(), named })
}

/// As [`value::put`], for a form that is ahead of the files: whatever is in the way is replaced.
fn place(root: &mut Node, path: &[String], tried: Node) -> Option<()> {
    for end in 1..path.len() {
        let is_item = path[end] == "0" && value::get(root, &path[..end]).is_none();
        if value::get(root, &path[..end])
            .is_none_or(|it| it.table().is_none() && !value::is_list(it))
        {
            value::put(
                root,
                &path[..end],
                if is_item { value::list(Vec::new()) } else { value::table([]) },
            )?;
        }
    }
    value::put(root, path, tried).filter(|()| !path.is_empty())
}

fn split_last_word(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(|it: char| it.is_alphanumeric() || it == '_').len())
}
