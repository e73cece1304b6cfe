//! A request's parameters, from wherever a client puts them.

use std::fmt::Display;

use axum::extract::multipart::MultipartError;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::header::CONTENT_TYPE;
use delvekit_dice::Language;
use percent_encoding::percent_decode;
use serde_json::{Map, Value};

use super::denial::Denial;
use crate::extract::read_body;

/// The last value given for each. The query is read first, so the body wins.
#[derive(Debug, Default)]
pub(super) struct Parameters {
    command: Vec<u8>,
    table: Vec<u8>,
    lang: Vec<u8>,
}

enum Encoding {
    Form,
    Multipart,
    Json,
}

impl Parameters {
    /// A body of more than `limit` bytes is refused.
    pub(super) async fn read(request: Request, limit: usize) -> Result<Self, Denial> {
        let mut parameters = Self::default();
        parameters.read_form(request.uri().query().unwrap_or_default().as_bytes());
        let Some(encoding) = encoding(&request) else { return Ok(parameters) };
        let (head, body) = request.into_parts();
        let body = read_body(body, limit).await?;
        match encoding {
            // Some clients give every request a type, even one with no body.
            _ if body.is_empty() => {}
            Encoding::Form => parameters.read_form(&body),
            Encoding::Json => parameters.read_json(&body)?,
            Encoding::Multipart => {
                let parts = Multipart::from_request(Request::from_parts(head, body.into()), &());
                let read = parameters.read_parts(parts.await.map_err(malformed)?).await;
                read.map_err(|cause| malformed(cause.body_text()))?;
            }
        }
        Ok(parameters)
    }

    pub(super) fn command(&self) -> Result<&str, Denial> {
        text("command", &self.command)
    }

    pub(super) fn table(&self) -> Result<&str, Denial> {
        text("table", &self.table)
    }

    pub(super) fn language(&self) -> Result<Language, Denial> {
        // BCDice's clients send no `lang`, and expect its own text.
        if self.lang.is_empty() {
            return Ok(Language::Ja);
        }
        let language = String::from_utf8_lossy(&self.lang).parse();
        language.map_err(|_| Denial::bad_request("`lang` must be `en` or `ja`"))
    }

    fn slot(&mut self, name: &[u8]) -> Option<&mut Vec<u8>> {
        match name {
            b"command" => Some(&mut self.command),
            b"table" => Some(&mut self.table),
            b"lang" => Some(&mut self.lang),
            _ => None,
        }
    }

    /// Libraries for forms replace bytes that are not UTF-8, which would roll something else.
    fn read_form(&mut self, form: &[u8]) {
        for pair in form.split(|&byte| byte == b'&') {
            let mut halves = pair.splitn(2, |&byte| byte == b'=').map(unescape);
            if let Some(slot) = halves.next().and_then(|name| self.slot(&name)) {
                *slot = halves.next().unwrap_or_default();
            }
        }
    }

    async fn read_parts(&mut self, mut parts: Multipart) -> Result<(), MultipartError> {
        while let Some(field) = parts.next_field().await? {
            if let Some(slot) = self.slot(field.name().unwrap_or_default().as_bytes()) {
                *slot = field.bytes().await?.into();
            }
        }
        Ok(())
    }

    fn read_json(&mut self, json: &[u8]) -> Result<(), Denial> {
        let object: Map<String, Value> = serde_json::from_slice(json).map_err(malformed)?;
        for (name, value) in object {
            match (self.slot(name.as_bytes()), value) {
                (None, _) | (_, Value::Null) => {}
                (Some(slot), Value::String(text)) => *slot = text.into(),
                (Some(_), _) => return Err(Denial::bad_request(format!("`{name}` must be text"))),
            }
        }
        Ok(())
    }
}

/// As in BCDice's server, a `POST` that names no type is a form.
fn encoding(request: &Request) -> Option<Encoding> {
    let Some(content_type) = request.headers().get(CONTENT_TYPE) else {
        return (request.method() == "POST").then_some(Encoding::Form);
    };
    let essence = content_type.to_str().ok()?.split(';').next()?.trim();
    match essence.to_ascii_lowercase().as_str() {
        "application/x-www-form-urlencoded" => Some(Encoding::Form),
        "multipart/form-data" => Some(Encoding::Multipart),
        "application/json" => Some(Encoding::Json),
        _ => None,
    }
}

fn malformed(cause: impl Display) -> Denial {
    Denial::bad_request(format!("malformed request: {cause}"))
}

fn unescape(escaped: &[u8]) -> Vec<u8> {
    let spaced: Vec<_> =
        escaped.iter().map(|&byte| if byte == b'+' { b' ' } else { byte }).collect();
    percent_decode(&spaced).collect()
}

fn text<'a>(name: &str, bytes: &'a [u8]) -> Result<&'a str, Denial> {
    str::from_utf8(bytes).map_err(|_| Denial::bad_request(format!("`{name}` is not UTF-8")))
}
