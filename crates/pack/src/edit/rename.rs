//! Giving a definition another id, wherever it is named.

use super::document::spell;
use super::mention::Mentions;
use super::revision::Revision;
use super::{Refusal, value};
use crate::tree::{Origin, SELF_TAGGED};

/// A cost takes the first of these that has its id.
const POOLS: [&str; 3] = ["pool", "party_pool", "guild_pool"];

impl Revision<'_> {
    pub(super) fn rename(&mut self, path: &[String], to: &str) -> Result<(), Refusal> {
        let (manuscript, [section, id]) = (self.manuscript, [&path[0], &path[1]]);
        self.require_free(section, to)?;
        // The places that are found are those of the files as they were loaded.
        if !self.documents.is_empty() || !self.sheets.is_empty() {
            return Err(Refusal::Changed(path.join(".")));
        }
        let Mentions { spots, indirect } = manuscript.mentions(path)?;
        if let Some(at) = indirect.first() {
            let place = manuscript.paths_at([*at]).into_values().next();
            return Err(Refusal::NamedIndirectly(place.map_or("--set".into(), |it| it.join("."))));
        } else if !spots.iter().all(|&spot| manuscript.is_own(spot)) {
            return Err(Refusal::Inherited(path.join(".")));
        }
        let is_namesake =
            |it: &&&str| *it != section && manuscript.get(&value::path(&[it, id])).is_some();
        if let Some(other) = POOLS.iter().find(is_namesake).filter(|_| POOLS.contains(&&**section))
        {
            return Err(Refusal::NamedIndirectly(format!("{other}.{id}")));
        }
        let spots = Vec::from_iter(spots);
        for alike in
            spots.chunk_by(|one, other| (one.file, one.cell) == (other.file, other.cell)).rev()
        {
            self.respell(alike, path, to)?;
        }
        // Whatever asks for the old id as a tag may mean this too, and must go on finding it.
        if SELF_TAGGED.contains(&section.as_str()) && manuscript.is_tag(path) {
            let tags = manuscript.require(path)?.get("tags").map_or(&[][..], |it| it.items());
            let tags = value::list([tags, &[value::text(id)]].concat());
            self.set(&value::path(&[section, to, "tags"]), &tags)?;
        }
        Ok(())
    }

    /// Rewrites the `spots` of one file or cell, which are in order.
    fn respell(&mut self, spots: &[Origin], path: &[String], to: &str) -> Result<(), Refusal> {
        if let Some((_, cell)) = self.manuscript.cell(spots[0]) {
            let mut text = cell.text.clone();
            spots.iter().rev().for_each(|spot| text.replace_range(spot.start..spot.end, to));
            return self.write_cell(spots[0], &text);
        }
        self.edit(spots[0].file, path, |document| {
            // A key may need quotes for the one id and not for the other.
            let keys = document.keys_named(&path[1])?;
            for spot in spots.iter().rev() {
                match keys.iter().find(|(_, key)| key.contains(&spot.start)) {
                    Some((_, key)) => document.0.replace_range(key.clone(), &spell::key(to)),
                    None => document.0.replace_range(spot.start..spot.end, to),
                }
            }
            Ok(())
        })
    }
}
