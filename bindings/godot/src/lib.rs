//! What the Godot add-on's scripts are written on. Requests and answers are dictionaries.

mod answer;
mod request;
mod task;

use std::convert::identity;
use std::path::PathBuf;

use delvekit_pack::{Diagnostic, Pack, PackSource};
use delvekit_protocol::Endpoint;
use godot::init::InitStage;
use godot::prelude::*;
use serde_json::json;

use task::DelvekitTask;

struct Extension;

// SAFETY: the library holds no Godot object outside its classes, and leaves no thread running.
#[gdextension(entry_symbol = delvekit_init)]
unsafe impl ExtensionLibrary for Extension {
    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Scene {
            task::wait_for_all();
        }
    }
}

/// One pack, and at most one game of it.
#[derive(GodotClass)]
#[class(tool)]
struct DelvekitEndpoint {
    /// There is none only if the system has no entropy for the dice.
    endpoint: Option<Endpoint>,
}

#[godot_api]
impl IRefCounted for DelvekitEndpoint {
    fn init(_: Base<RefCounted>) -> Self {
        Self { endpoint: delvekit_native::endpoint().ok() }
    }
}

#[godot_api]
impl DelvekitEndpoint {
    /// Answers one request of the protocol.
    #[func]
    fn request(&mut self, asked: Variant) -> Variant {
        let json = request::to_json(&asked);
        let answer = self
            .endpoint
            .as_mut()
            .map(|it| json.map_or_else(identity, |json| it.handle_json(json)));
        answer::from_json(&answer.unwrap_or_default())
    }

    /// Has a copy of the game answer on another thread. It is null if there is no game.
    #[func]
    fn request_later(&self, asked: Variant) -> Option<Gd<DelvekitTask>> {
        let (mut copy, json) =
            (self.endpoint.as_ref()?.session()?.clone(), request::to_json(&asked));
        DelvekitTask::begin(move || json.map_or_else(identity, |json| copy.handle_json(json)))
    }

    /// The save, with the bytes that any delvekit writes. It is empty if there can be none.
    #[func]
    fn save_text(&self) -> GString {
        let session = self.endpoint.as_ref().and_then(Endpoint::session);
        session.and_then(|it| it.save().to_json().ok()).unwrap_or_default().as_str().into()
    }

    /// Loads the pack at a path of the file system. Gives its `faults` and `warnings` as text
    /// in the language of `locale` or else in English, and its `bundle` if it has no faults.
    #[func]
    fn check(path_or_id: GString, allow: PackedStringArray, locale: GString) -> Variant {
        let language =
            locale.to_string().get(..2).and_then(|it| it.parse().ok()).unwrap_or_default();
        let allowed =
            Vec::from_iter(allow.as_slice().iter().map(|it| PathBuf::from(it.to_string())));
        let pack =
            PackSource::open_allowing(&path_or_id.to_string(), &allowed).and_then(Pack::load);
        let texts = |all: &[Diagnostic]| {
            Vec::from_iter(all.iter().map(|it| it.in_language(language).to_string()))
        };
        answer::variant_of(&match pack.and_then(|pack| Ok((pack.bundle()?, pack.warnings()))) {
            Ok((bundle, warnings)) => {
                json!({ "bundle": bundle, "faults": [], "warnings": texts(&warnings) })
            }
            Err(faults) => {
                json!({ "bundle": "", "faults": texts(faults.as_slice()), "warnings": [] })
            }
        })
    }
}
