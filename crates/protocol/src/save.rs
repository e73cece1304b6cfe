//! A game as one JSON document.

use delvekit_bot::Bot;
use delvekit_engine::{Snapshot, Start};
use delvekit_pack::{Pack, PackSource};
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::fields::Fields;
use crate::form::{Digits, Form};
use crate::step::Step;
use crate::{Error, ErrorCode, Session, json};

/// The format that this version writes, and the latest that it reads.
const FORMAT: u64 = 1;

/// All that is needed to go on with a game or to replay it, hidden facts included.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Save {
    format: u64,
    #[cfg_attr(feature = "schema", schemars(with = "crate::form::Opaque"))]
    pub(crate) pack: PackSource,
    #[serde(serialize_with = "as_text")]
    #[cfg_attr(feature = "schema", schemars(with = "crate::schema::Seed"))]
    pub(crate) seed: u64,
    pub(crate) start: Start,
    #[cfg_attr(feature = "schema", schemars(with = "crate::form::Opaque"))]
    pub(crate) snapshot: Snapshot,
    #[cfg_attr(feature = "schema", schemars(with = "Vec<crate::form::Opaque>"))]
    pub(crate) commands: Vec<Step>,
}

impl Save {
    /// A longer document is refused.
    pub const MOST_BYTES: usize = 80 << 20;

    pub(crate) fn new(
        pack: PackSource,
        seed: u64,
        start: Start,
        snapshot: Snapshot,
        commands: Vec<Step>,
    ) -> Self {
        Self { format: FORMAT, pack, seed, start, snapshot, commands }
    }

    /// Reads a document. Whether its position is possible shows when it is opened.
    pub fn from_json(document: impl AsRef<[u8]>) -> Result<Self, Error> {
        let document = document.as_ref();
        require_fit(document)?;
        Self::read(parse(document)?)
    }

    /// Joins the JSON of a pack's source, a [checkpoint](crate::Session::checkpoint) and the
    /// [steps](crate::Session::steps_from) that led to it.
    pub fn from_parts(
        pack: impl AsRef<[u8]>,
        checkpoint: impl AsRef<[u8]>,
        steps: impl IntoIterator<Item: AsRef<[u8]>>,
    ) -> Result<Self, Error> {
        let mut document = parse(checkpoint.as_ref())?;
        if let Some(fields) = document.as_object_mut() {
            let steps = steps.into_iter().map(|step| parse(step.as_ref()));
            fields.insert("pack".into(), parse(pack.as_ref())?);
            fields.insert("commands".into(), steps.collect::<Result<_, _>>()?);
        }
        Self::read(document)
    }

    /// The document, unless it would be too large to read again.
    pub fn to_json(&self) -> Result<String, Error> {
        let document = json::write(self)?;
        require_fit(document.as_bytes())?;
        Ok(document)
    }

    /// The source of the pack that it was played under.
    pub fn pack(&self) -> &PackSource {
        &self.pack
    }

    /// Whether `later` is the same game, at this point or further on.
    pub fn leads_to(&self, later: &Self) -> bool {
        (self.seed, &self.start) == (later.seed, &later.start)
            && later.commands.starts_with(&self.commands)
            && self.pack.reads_as(&later.pack)
    }

    /// Whether it is the whole game that a bot plays from its seed, and so can be had again.
    /// `bots` gives those to try, for its pack, start and seed.
    pub fn is_played_by(&self, bots: impl FnOnce(&Pack, &Start, u64) -> Vec<Box<dyn Bot>>) -> bool {
        let Ok(pack) = Pack::load(self.pack.clone()) else { return false };
        bots(&pack, &self.start, self.seed).iter_mut().any(|bot| {
            let (pack, start) = (pack.clone(), self.start.clone());
            Session::played_with(&mut **bot, pack, start, self.seed, Default::default())
                .is_ok_and(|played| played.taken() == self.commands)
        })
    }

    pub(crate) fn read(document: Value) -> Result<Self, Error> {
        let mut fields = Fields::of(document, "save", ErrorCode::SaveInvalid)?;
        // A later format may differ in any other field, so this one is judged first.
        match fields.required("format")? {
            FORMAT => {}
            0 => return Err(fields.fault("format", "formats are counted from 1")),
            later => {
                let message = format!(
                    "the save is of format {later}, and this delvekit reads up to {FORMAT}; \
                     open it with a newer one"
                );
                return Err(Error::new(ErrorCode::SaveTooNew, message).at("format"));
            }
        }
        let save = Self::new(
            fields.required::<PackSource>("pack")?.portable(),
            Digits::read(&mut fields, "seed")?,
            fields.required("start")?,
            fields.required("snapshot")?,
            read_commands(&mut fields)?,
        );
        fields.finish()?;
        Ok(save)
    }
}

/// A save, less its pack and its commands.
#[derive(Serialize)]
pub(crate) struct Checkpoint<'a> {
    format: u64,
    #[serde(serialize_with = "as_text")]
    seed: u64,
    start: &'a Start,
    snapshot: Snapshot,
}

impl<'a> Checkpoint<'a> {
    pub(crate) fn new(seed: u64, start: &'a Start, snapshot: Snapshot) -> Self {
        Self { format: FORMAT, seed, start, snapshot }
    }
}

fn parse(document: &[u8]) -> Result<Value, Error> {
    json::parse(document).map_err(|cause| {
        let flaw = json::flaw(&cause);
        if cause.is_eof() {
            Error::new(ErrorCode::SaveCutShort, format!("the save is cut short: {flaw}"))
        } else {
            Error::new(ErrorCode::SaveInvalid, format!("the save is not JSON: {flaw}"))
        }
    })
}

fn require_fit(document: &[u8]) -> Result<(), Error> {
    if document.len() > Save::MOST_BYTES {
        let message = format!("the save passes the limit of {} MiB", Save::MOST_BYTES >> 20);
        return Err(Error::new(ErrorCode::TooLarge, message));
    }
    Ok(())
}

fn read_commands(fields: &mut Fields) -> Result<Vec<Step>, Error> {
    let Value::Array(commands) = fields.raw("commands")? else {
        return Err(fields.fault("commands", "expected a list of commands"));
    };
    let read = |(index, step): (usize, &Value)| match (step["do"].as_str(), step["action"].as_str())
    {
        (Some("act"), Some(action)) => Ok(Step::Act { action: action.to_owned() }),
        _ => fields.command(&format!("commands[{index}]"), step).map(Step::Command),
    };
    commands.iter().enumerate().map(read).collect()
}

/// JavaScript and Godot round large numbers.
fn as_text<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(seed)
}
