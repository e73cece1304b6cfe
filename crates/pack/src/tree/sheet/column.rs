//! What a heading says that its column is for.

use std::ops::Range;

use super::cell::Kind;
use super::header::is_notes;
use super::ids::{Ids, Known, fold};
use super::keys;
use super::subject::Subject;
use crate::tree::{Node, Value};

#[derive(Clone, Debug)]
pub(crate) struct Column {
    /// Of its values, within a row.
    pub(crate) path: Vec<String>,
    pub(crate) kind: Kind,
    /// The lengths at which the path leads to a list.
    pub(super) lists: Vec<usize>,
    /// The bytes of its heading that spell the last step, if that is only a part of it.
    pub(super) last_step: Option<Range<usize>>,
}

impl Column {
    pub(super) fn new(path: impl IntoIterator<Item = impl Into<String>>, kind: Kind) -> Self {
        let path = path.into_iter().map(Into::into).collect();
        Self { path, kind, lists: Vec::new(), last_step: None }
    }
}

#[derive(Debug)]
pub(super) enum Role {
    Id,
    Notes,
    Key(Column),
    /// A key that there is not, or a stat that no pack declares.
    Unknown(Column),
}

impl Role {
    /// No two columns may have the same.
    pub(super) fn path(&self) -> Option<&[String]> {
        match self {
            Self::Id => Some(&[]),
            Self::Notes => None,
            Self::Key(column) | Self::Unknown(column) => Some(&column.path),
        }
    }
}

/// The headings that one kind of sheet can have in one pack.
pub(crate) struct Glossary<'n> {
    pub(super) subject: Subject,
    /// The stats that can head a column by their ids alone.
    stat_ids: Ids<'n>,
    stat_sections: Vec<&'n Node>,
    names: Ids<'n>,
}

impl<'n> Glossary<'n> {
    pub(crate) fn new(subject: Subject, known: Known<'n>) -> Self {
        let section = if subject == Subject::Cards { "card_stat" } else { "stat" };
        Self {
            subject,
            stat_ids: Ids::of(section, known.earlier),
            stat_sections: known.roots().filter_map(|root| root.get(section)).collect(),
            names: Ids::of_keys(known),
        }
    }

    pub(super) fn role(&self, heading: &str) -> Role {
        let key = || keys::follow(self.subject.section(), heading, &self.names);
        match self.subject {
            subject if let Some(&(_, path, kind)) = subject.usual_column(heading) => {
                Role::Key(Column::new(path.iter().copied(), kind))
            }
            subject if ["id", subject.section()].contains(&fold(heading).as_str()) => Role::Id,
            _ if is_notes(heading) => Role::Notes,
            Subject::Cards | Subject::Rows => self.stat(heading, None),
            Subject::Creatures => match self.stat(heading, Some("stats")) {
                Role::Unknown(stat) => match key() {
                    Ok(column) if column.path[0] != "stats" || column.path.len() == 1 => {
                        Role::Key(column)
                    }
                    _ => Role::Unknown(stat),
                },
                stat => stat,
            },
            _ => key().map_or_else(Role::Unknown, Role::Key),
        }
    }

    fn stat(&self, heading: &str, table: Option<&str>) -> Role {
        let name = heading.strip_prefix("stats.").unwrap_or(heading);
        let id = self.stat_ids.matching(name);
        let column = Column {
            last_step: Some(heading.len() - name.len()..heading.len()),
            ..Column::new(table.into_iter().chain([&*id]), Kind::Figure)
        };
        let is_declared = self.stat_sections.iter().any(|section| section.get(&id).is_some());
        if is_declared { Role::Key(column) } else { Role::Unknown(column) }
    }

    /// Whether it is for a stat that keeps three decimals or more.
    pub(super) fn is_fine(&self, role: &Role) -> bool {
        let stat = role.path().and_then(<[_]>::last);
        let given =
            self.stat_sections.iter().find_map(|section| section.get(stat?)?.get("decimals"));
        matches!(given.map(|it| &it.value), Some(Value::Number(it)) if it.parse::<u8>().is_ok_and(|it| it >= 3))
    }
}
