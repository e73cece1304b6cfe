//! Who is who at one place in a description, and how its lines are put together.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fmt::Display;
use std::rc::Rc;

use delvekit_engine::def::{Catalog, Definitions, Kind, PoolRef, Tag, Who};
use delvekit_engine::tools::Appraisal;
use delvekit_engine::{Id, Key, Role};

use crate::Narrator;
use crate::names::{capitalised, printable};

/// Routines and tables nested deeper than this go by their names alone.
const DEEPEST: usize = 16;

#[derive(Clone)]
pub(super) struct Describer<'a> {
    pub(super) narrator: &'a Narrator,
    pub(super) rules: &'a Definitions,
    /// What `user` is called. In a skill it is unset, and the user's stats go by their bare names.
    pub(super) user: Option<String>,
    /// What `target` is called.
    pub(super) target: String,
    /// The messages for `other` and `result`.
    pub(super) other: &'static str,
    pub(super) result: &'static str,
    /// Leaves out the details that a menu has no room for.
    pub(super) brief: bool,
    /// Where present, it words a card's face, with the figures as they are now.
    pub(super) appraisal: Option<Rc<Appraisal<'a>>>,
    /// `target` is what the card is played on.
    pub(super) is_on_target: bool,
    /// How many lists of actions enclose this place.
    pub(super) depth: usize,
    /// The routines and tables spelled out so far, by section and id.
    pub(super) told: Rc<RefCell<HashSet<(&'static str, Key)>>>,
}

impl<'a> Describer<'a> {
    pub(super) fn new(narrator: &'a Narrator) -> Self {
        Self {
            narrator,
            rules: &narrator.rules,
            user: None,
            target: narrator.word("who-target"),
            other: "who-other",
            result: "local-result",
            brief: false,
            appraisal: None,
            is_on_target: false,
            depth: 0,
            told: Rc::default(),
        }
    }

    pub(super) fn say(&self, id: &str, args: &[(&str, &dyn Display)]) -> String {
        self.narrator.say(id, args)
    }

    pub(super) fn aimed_at(&self, target: String) -> Self {
        Self { target, is_on_target: false, ..self.clone() }
    }

    /// Whether to give a routine or table in full. Each is given once, since one may run itself.
    pub(super) fn spells_out(&self, section: &'static str, key: &Key) -> bool {
        !self.brief && self.depth < DEEPEST && self.told.borrow_mut().insert((section, key.clone()))
    }

    pub(super) fn who(&self, who: Who) -> String {
        match who {
            Who::User => self.user.clone().unwrap_or_else(|| say!(self, "who-user")),
            Who::Target => self.target.clone(),
            Who::Aim => say!(self, "who-aim"),
            Who::Bearer => say!(self, "who-bearer"),
            Who::Source => say!(self, "who-source"),
            Who::Other => say!(self, self.other),
            Who::Each(_) => say!(self, "who-each"),
            Who::Occupant => say!(self, "who-occupant"),
            Who::Party => say!(self, "whom-party"),
            Who::Guild => say!(self, "whom-guild"),
            Who::Card => say!(self, "who-card"),
            Who::Unit(unit) => self.narrator.unit(unit),
        }
    }

    pub(super) fn name<T>(&self, catalog: &Catalog<T>, id: Id<T>) -> String {
        self.narrator.name_of(catalog.meta(id))
    }

    pub(super) fn pool(&self, pool: PoolRef) -> String {
        self.name(&self.rules.sheets[pool.of].pools, pool.pool)
    }

    pub(super) fn vital_pool(&self) -> String {
        self.pool(PoolRef { of: Kind::Unit, pool: self.rules.battle.vital })
    }

    pub(super) fn tag(&self, tag: Id<Tag>) -> String {
        self.pack_word(&self.rules.tags.key(tag))
    }

    /// A tag, a parameter or a member of a list. Every attack has `amount`, which is the engine's.
    pub(super) fn pack_word(&self, word: &str) -> String {
        self.narrator.given_word(word).unwrap_or_else(|| match word {
            "amount" => say!(self, "word-amount"),
            _ => printable(&word.replace('_', " ").replace('{', "[").replace('}', "]")),
        })
    }

    pub(super) fn role(&self, role: Role) -> String {
        match role {
            Role::Buff => say!(self, "role-buff"),
            Role::Debuff => say!(self, "role-debuff"),
        }
    }

    /// `text`, with any details after it in brackets.
    pub(super) fn noted(&self, text: String, details: impl IntoIterator<Item = String>) -> String {
        match self.narrator.list(details) {
            details if details.is_empty() => text,
            details => say!(self, "line-noted", text = text, details = details),
        }
    }

    pub(super) fn sentence(&self, clause: &str) -> String {
        capitalised(&say!(self, "line-sentence", clause = clause))
    }

    /// Lines under a heading, or beside it if there is only one. Nothing if there are none.
    pub(super) fn block(&self, heading: &str, lines: Vec<String>) -> Vec<String> {
        let heading = capitalised(heading);
        match &lines[..] {
            [] => lines,
            [line] => vec![say!(self, "line-beside", heading = heading, line = line)],
            _ => {
                let heading = say!(self, "line-heading", heading = heading);
                [heading].into_iter().chain(lines.iter().map(|line| format!("  {line}"))).collect()
            }
        }
    }
}
