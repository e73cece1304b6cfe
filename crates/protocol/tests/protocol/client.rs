//! A client that speaks nothing but JSON.

use delvekit_engine::Start;
use delvekit_pack::{Pack, PackSource};
use delvekit_protocol::Session;
use delvekit_text::Language;
use serde_json::{Value, json};

pub(crate) const CELLAR: &str = include_str!("cellar.toml");

/// It is past 2^53, and its digits turn up nowhere by chance.
pub(crate) const SEED: u64 = 18_446_744_073_709_551_557;

pub(crate) struct Client(pub(crate) Session);

impl Client {
    fn new(source: PackSource, start: Option<Start>, seed: u64) -> Self {
        let pack = Pack::load(source).unwrap();
        let start = start.or_else(|| pack.rules().default_start().cloned()).unwrap();
        Self(Session::new(pack, start, seed, Language::En).unwrap().0)
    }

    pub(crate) fn guild(seed: u64) -> Self {
        Self::new(PackSource::bundled("guild").unwrap(), None, seed)
    }

    pub(crate) fn saga() -> Self {
        Self::new(PackSource::bundled("saga").unwrap(), None, SEED)
    }

    /// The cook against the rat.
    pub(crate) fn pantry() -> Self {
        Self::pantry_under(CELLAR)
    }

    pub(crate) fn pantry_under(pack: &str) -> Self {
        Self::new(source(pack), Some(Start::Encounter("pantry".into())), SEED)
    }

    /// A battle under the pack of decisions.
    pub(crate) fn lists(encounter: &str, seed: u64) -> Self {
        let pack = source(include_str!("lists.toml"));
        Self::new(pack, Some(Start::Encounter(encounter.into())), seed)
    }

    pub(crate) fn market(start: Value) -> Self {
        Self::new(source(include_str!("shop.toml")), serde_json::from_value(start).unwrap(), SEED)
    }

    /// A pack for battles that the test gives the units of.
    pub(crate) fn host() -> Self {
        Self::host_with("")
    }

    /// The same, with `more` at the end of its file.
    pub(crate) fn host_with(more: &str) -> Self {
        Self::new(source(&[include_str!("host.toml"), more].concat()), None, SEED)
    }

    /// A dungeon whose cards are all hidden, and alike from the back.
    pub(crate) fn cellar(seed: u64) -> Self {
        Self::new(source(CELLAR), None, seed)
    }

    pub(crate) fn send_raw(&mut self, request: impl AsRef<[u8]>) -> Value {
        let answer = self.0.handle_json(request);
        assert!(!answer.contains('\n'), "an answer is one line");
        serde_json::from_str(&answer).unwrap()
    }

    pub(crate) fn send(&mut self, request: Value) -> Value {
        self.send_raw(request.to_string())
    }

    /// Sends a request that must succeed.
    pub(crate) fn ask(&mut self, request: Value) -> Value {
        let answer = self.send(request.clone());
        assert_eq!(answer["response"], request["request"], "{answer}");
        answer
    }

    /// Sends a request that must fail and change nothing, and returns the error.
    pub(crate) fn error(&mut self, request: Value) -> Value {
        let before = self.0.save();
        let answer = self.send(request);
        assert_eq!(answer["response"], "error", "{answer}");
        assert!(self.0.save() == before, "a failed request changed the game");
        answer["error"].clone()
    }

    pub(crate) fn get(&mut self, kind: &str) -> Value {
        self.ask(json!({ "request": kind }))
    }

    pub(crate) fn apply(&mut self, command: &Value) -> Value {
        self.ask(json!({ "request": "apply", "command": command }))
    }

    pub(crate) fn save(&mut self) -> Value {
        self.get("save")["save"].take()
    }

    /// Follows hints until the game ends or `most` commands are given, and returns the answers.
    pub(crate) fn follow_hints(&mut self, most: usize) -> Vec<Value> {
        let next = |_| {
            let hint = self.send(json!({ "request": "hint" }));
            Some(self.apply(hint.get("command")?))
        };
        (0..most).map_while(next).collect()
    }
}

fn source(pack: &str) -> PackSource {
    PackSource::from_files([("pack.toml".to_owned(), pack.as_bytes().to_vec())]).unwrap()
}

pub(crate) fn at_rat(skill: &str) -> Value {
    order("left1", skill, "right1")
}

pub(crate) fn order(unit: &str, skill: &str, at: &str) -> Value {
    json!({ "do": "use", "unit": unit, "skill": skill, "at": at })
}

/// A command that has no fields.
pub(crate) fn bare(verb: &str) -> Value {
    json!({ "do": verb })
}

pub(crate) fn roar() -> Value {
    json!({ "do": "use", "unit": "left1", "skill": "roar" })
}

/// The document as Godot would write it back: keys sorted, and every number with a fraction.
pub(crate) fn through_godot(value: &Value) -> Value {
    let mut written = match value {
        Value::Number(number) => json!(number.as_f64()),
        Value::Array(items) => items.iter().map(through_godot).collect(),
        Value::Object(fields) => fields.iter().map(|(key, it)| (key, through_godot(it))).collect(),
        other => other.clone(),
    };
    written.sort_all_objects();
    written
}
