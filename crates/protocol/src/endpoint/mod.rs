//! The protocol as a binding speaks it: with no game at first, and with dice beside it.

mod dice;
pub(crate) mod message;
mod origin;

use delvekit_dice::{Rng, Scripted, Source, Unpredictable};
use delvekit_pack::{Pack, PackSource};
use delvekit_text::Language;
use serde_json::{Value, json};

use self::message::{Answer, HostRequest, HostResponse};
use crate::{Contents, Error, ErrorCode, Request, Response, Session, wire};

const ONE_ORIGIN: &str = "give one of `bundled`, `delvepack`, `files`, `path` and `source`";

/// One pack, and at most one game of it. It answers all that a [`Session`] does, and also `pack`,
/// `source`, `roll`, `odds`, `systems` and `table`.
///
/// ```
/// let mut endpoint = delvekit_protocol::Endpoint::new([7; 32]);
/// endpoint.handle_json(r#"{"request": "pack", "bundled": "arena"}"#);
/// let answer = endpoint.handle_json(r#"{"request": "start"}"#);
/// assert!(answer.starts_with(r#"{"response":"start""#));
/// ```
#[derive(Debug)]
pub struct Endpoint {
    pack: Option<Pack>,
    session: Option<Session>,
    language: Language,
    luck: Unpredictable,
}

impl Endpoint {
    /// `key` decides each roll and seed that is not given one, so it should come from the system's
    /// source of entropy.
    pub fn new(key: [u8; 32]) -> Self {
        Self {
            pack: None,
            session: None,
            language: Language::default(),
            luck: Unpredictable::new(key),
        }
    }

    /// Takes up a pack that has loaded already, as a `pack` request would.
    pub fn set_pack(&mut self, pack: Pack) {
        (self.pack, self.session) = (Some(pack), None);
    }

    /// The game, once there is one. A clone of it can answer a slow request on another thread.
    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    /// Answers one request with one line of JSON, as [`Session::handle_json`] does.
    pub fn handle_json(&mut self, request: impl AsRef<[u8]>) -> String {
        wire::exchange(request.as_ref(), |request| match request["request"].as_str() {
            Some(kind) if HostRequest::KINDS.contains(&kind) => {
                let answer = self.host(HostRequest::read(request)?);
                answer.map(Answer::Host).map_err(|error| error.in_language(self.language))
            }
            _ => self.play(request).map(Answer::Game),
        })
    }

    fn play(&mut self, mut request: Value) -> Result<Response, Error> {
        if request["request"] == "start" {
            self.complete_start(&mut request)?;
        }
        let (language, request) = (self.language, Request::read(request)?);
        if let Request::Lang(language) = request {
            self.language = language;
        }
        let (session, response) = match (&mut self.session, request) {
            (Some(session), request) => return session.handle(request),
            (None, Request::Lang(_)) => return Ok(Response::Lang {}),
            (None, Request::Start { start, seed }) => {
                let (session, opening) = Session::new(self.pack()?.clone(), start, seed, language)?;
                (session, Response::Start(opening))
            }
            (None, Request::Load { save, keep_pack: true }) => {
                (Session::open_under(self.pack()?.clone(), *save, language)?, Response::Load {})
            }
            (None, Request::Load { save, .. }) => {
                (Session::open(*save, language)?, Response::Load {})
            }
            (None, _) => return Err(invalid("there is no game yet; send `start` or `load`")),
        };
        self.session = Some(session);
        Ok(response)
    }

    /// With no `start`, the pack's first is played. With no `seed`, one is drawn.
    fn complete_start(&mut self, request: &mut Value) -> Result<(), Error> {
        if request["start"].is_null() {
            let start = self.pack()?.rules().default_start();
            request["start"] =
                json!(start.ok_or_else(|| invalid("the pack has nothing to play").at("start"))?);
        }
        if request["seed"].is_null() {
            let mut half = || self.luck.roll(u32::MAX).map(u64::from).unwrap_or_default();
            request["seed"] = (half() << 32 | half()).to_string().into();
        }
        Ok(())
    }

    fn pack(&self) -> Result<&Pack, Error> {
        let pack = self.session.as_ref().map(Session::pack).or(self.pack.as_ref());
        pack.ok_or_else(|| invalid("there is no pack yet; send `pack`"))
    }

    fn host(&mut self, request: HostRequest) -> Result<HostResponse, Error> {
        let language = self.language;
        Ok(match request {
            HostRequest::Pack {
                bundled,
                delvepack,
                files,
                parents,
                path,
                allow,
                read,
                source,
                set,
            } => {
                let mut source = match (bundled, delvepack, files, path, read, source) {
                    (Some(id), None, None, None, None, None) => PackSource::bundled(&id)?,
                    (None, Some(contents), None, None, None, None) => {
                        origin::from_bundle(contents)?
                    }
                    (None, None, Some(files), None, None, None) => {
                        origin::from_files(files, parents)?
                    }
                    (None, None, None, Some(path), None, None) => origin::from_path(&path, &allow)?,
                    (None, None, None, None, Some(read), None) => read.gather()?,
                    (None, None, None, None, None, Some(source)) => source,
                    _ => return Err(invalid(ONE_ORIGIN)),
                };
                set.into_iter().for_each(|change| source.set(change));
                let pack = Pack::load(source)?;
                let contents = Contents::of(&pack, self.language);
                self.set_pack(pack);
                HostResponse::Pack { pack: contents }
            }
            HostRequest::Source => {
                let pack = self.pack()?;
                let unread = pack.unread_sheets();
                let unread = unread.iter().map(|it| it.in_language(language).to_string()).collect();
                HostResponse::Source { source: pack.source().clone(), unread }
            }
            HostRequest::Roll { command, system, dice, seed } => {
                self.with_dice(dice, seed, |source| dice::roll(system, &command, source, language))?
            }
            HostRequest::Odds { command, system } => dice::odds(system, &command, language)?,
            HostRequest::Systems { system } => dice::systems(system, language)?,
            HostRequest::Table { contents, file, name, dice, seed } => {
                let file = file.as_deref().unwrap_or("table");
                let bytes = contents.bytes(file).map_err(|fault| fault.at("contents"))?;
                self.with_dice(dice, seed, |source| {
                    dice::table(file, &bytes, name, source, language)
                })?
            }
        })
    }

    fn with_dice(
        &mut self,
        faces: Option<Vec<u32>>,
        seed: Option<u64>,
        roll: impl FnOnce(&mut dyn Source) -> Result<HostResponse, Error>,
    ) -> Result<HostResponse, Error> {
        match (faces, seed) {
            (Some(_), Some(_)) => Err(invalid("give `dice` or `seed`, not both")),
            (Some(faces), None) => roll(&mut Scripted::new(faces)),
            (None, Some(seed)) => roll(&mut Rng::new(seed)),
            (None, None) => roll(&mut self.luck),
        }
    }
}

fn invalid(message: &str) -> Error {
    Error::new(ErrorCode::InvalidRequest, message)
}
