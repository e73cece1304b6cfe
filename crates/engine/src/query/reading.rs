//! What a formula read, for whoever asks why.

use serde::Serialize;

use super::frame::Frame;
use super::world::World;
use crate::base::{Fixed, Key};
use crate::def::{Formula, Kind, Quantity, Read, Spelling, Who};
use crate::state::Holder;

/// A name in a formula, such as `user.might`, and the value that it had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reading {
    pub name: String,
    pub value: Fixed,
    /// The member of a list or the dice that the value stands for, such as `fire` or `1D8`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub member: Option<Key>,
}

impl Reading {
    /// A sheet formula writes its holder's figures with no prefix.
    pub(crate) fn drop_prefix(&mut self) {
        self.name = self.name.replace("bearer.", "");
    }
}

impl World<'_> {
    /// The named numbers, stats, pools and lookups that a formula reads, with their values.
    pub(crate) fn readings(&self, formula: &Formula, frame: &Frame) -> Vec<Reading> {
        let locals = formula.locals().iter().map(|it| Reading {
            name: it.name.to_string(),
            value: frame[it.local],
            member: frame.word(it, self.rules),
        });
        let is_meant =
            |it: &&Read| !matches!(it.spelling, Spelling::Passed(by, place) if frame[by] != place);
        let figures = formula.reads().iter().filter(is_meant);
        let mut readings = Vec::new();
        let figures = figures.filter_map(|read| self.reading(read, frame));
        let looked_up = formula.lookups().into_iter().filter_map(|it| {
            Some(Reading {
                name: it.text().into(),
                value: self.value(&it, frame).ok()?,
                member: None,
            })
        });
        for reading in locals.chain(figures).chain(looked_up) {
            if !readings.contains(&reading) {
                readings.push(reading);
            }
        }
        readings
    }

    fn reading(&self, read: &Read, frame: &Frame) -> Option<Reading> {
        let owner = match read.who {
            Who::Unit(unit) => unit.to_string(),
            who => Who::NAMED.iter().find(|(_, named)| *named == who)?.0.to_owned(),
        };
        let subject = match self.subject(read.who, frame) {
            subject if read.kind == Kind::Card => self.state.card_or_blank(subject),
            subject => subject,
        };
        let name = format!("{owner}.{}", self.rules.sheets[read.kind].meta(read.quantity).key);
        let name = match read.quantity {
            Quantity::Base(_) => format!("base({name})"),
            Quantity::PoolMax(_) => format!("capacity({name})"),
            Quantity::Stat(_) | Quantity::Pool(_) => name,
        };
        let value = self.quantity(subject, read.kind, read.quantity);
        // A sum over a list is mostly terms that are 0, which would bury those that matter.
        let is_idle_term = read.spelling == Spelling::Summed && !value.is_true();
        let is_shown = !is_idle_term && !self.is_kept_back(subject.holder, read);
        is_shown.then_some(Reading { name, value, member: None })
    }

    /// Whether what was read is of a hidden card, a concealed stat or a hidden pool.
    fn is_kept_back(&self, holder: Holder, read: &Read) -> bool {
        match read.quantity {
            Quantity::Pool(pool) | Quantity::PoolMax(pool) => {
                self.rules.sheets[read.kind].pools[pool].is_hidden
            }
            stat => self.is_face_down(holder) || self.is_secret(holder, stat),
        }
    }

    /// The formula's text, with each `{parameter}` filled in.
    pub(crate) fn spelled_out(&self, formula: &Formula, frame: &Frame) -> String {
        formula.locals().iter().fold(formula.text().to_owned(), |text, local| {
            match frame.word(local, self.rules) {
                Some(member) => text.replace(&format!("{{{}}}", local.name), &member),
                None => text,
            }
        })
    }
}
