//! Deriving the OpenAPI document from the routes and their handlers' types.

use aide::generate::{GenContext, in_context};
use aide::openapi::{Operation, ReferenceOr, Response, StatusCode};
use aide::operation::OperationHandler;
use aide::{OperationInput, OperationOutput};
use delvekit_protocol as protocol;
use schemars::generate::{Contract, SchemaSettings};
use serde_json::{Map, Value, json};

use super::Entry;
use super::parts::in_protocol;
use crate::error::ApiError;

const SCHEMAS: &str = "#/components/schemas/";

/// A handler whose arguments and answer can all describe themselves.
pub(crate) trait Describable<Types> {
    const SIGNATURE: Signature;
}

impl<H: OperationHandler<I, O>, I: OperationInput, O: OperationOutput> Describable<(I, O)> for H {
    const SIGNATURE: Signature =
        Signature { takes: I::operation_input, gives: O::inferred_responses };
}

pub(crate) struct Signature {
    takes: fn(&mut GenContext, &mut Operation),
    gives: fn(&mut GenContext, &mut Operation) -> Responses,
}

/// By status. The one with none stands for every failure.
pub(crate) type Responses = Vec<(Option<StatusCode>, Response)>;

pub(crate) fn document(entries: &[Entry]) -> Value {
    // A field that may be left out of a request may still be in every answer.
    let (requests, mut schemas) = describe(entries, Contract::Deserialize, request);
    let (responses, sent) = describe(entries, Contract::Serialize, responses);
    schemas.extend(sent);
    schemas.sort_keys();
    let mut paths = json!({});
    for ((entry, mut operation), mut sent) in entries.iter().zip(requests).zip(responses) {
        operation["responses"] = sent["responses"].take();
        paths[&entry.path][entry.method] = operation;
    }
    let mut tags: Vec<_> = entries
        .iter()
        .map(|it| json!({ "name": it.tag.name, "description": it.tag.about }))
        .collect();
    tags.dedup();
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "delvekit",
            "description": "Saved games, the balance lab, dice and the BCDice API. \
                A body is at most 64 KiB, a table 1 MiB and a save 80 MiB.",
            "license": { "name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE") },
            "version": env!("CARGO_PKG_VERSION"),
        },
        "tags": tags,
        "paths": paths,
        "components": { "schemas": schemas },
    })
}

/// One half of each operation, and the schemas that those need beside the protocol's.
fn describe(
    entries: &[Entry],
    contract: Contract,
    half: fn(&Entry, &mut GenContext) -> Operation,
) -> (Vec<Value>, Map<String, Value>) {
    let suffix = if contract.is_deserialize() { "Input" } else { "" };
    let settings = SchemaSettings::draft2020_12()
        .with(|it| (it.contract, it.definitions_path) = (contract, SCHEMAS.into()));
    in_context(|context| {
        context.schema = settings.into_generator();
        // The protocol's types take their names first, so that no type here is mistaken for one.
        context.schema.subschema_for::<(protocol::Request, protocol::Response)>();
        let shared: Vec<_> = context.schema.definitions().keys().cloned().collect();
        let mut halves: Vec<_> = entries.iter().map(|it| json!(half(it, context))).collect();
        let mut schemas = context.schema.take_definitions(true);
        schemas.retain(|name, _| !shared.contains(name));
        let known: Value = serde_json::from_str(protocol::SCHEMA).unwrap_or_default();
        let elsewhere = |reference: &str| {
            let name = shared.iter().find(|it| reference.strip_prefix(SCHEMAS) == Some(it))?;
            let names = [format!("{name}{suffix}"), name.clone()];
            names.iter().find(|it| known["$defs"].get(it).is_some()).map(|it| in_protocol(it))
        };
        halves.iter_mut().chain(schemas.values_mut()).for_each(|it| repoint(it, &elsewhere));
        (halves, schemas)
    })
}

fn request(Entry { tag, doc, signature, .. }: &Entry, context: &mut GenContext) -> Operation {
    let mut operation = Operation {
        tags: vec![tag.name.into()],
        operation_id: Some(doc.id.into()),
        summary: Some(doc.summary.into()),
        description: doc.note.map(Into::into),
        ..Operation::default()
    };
    (signature.takes)(context, &mut operation);
    let body = operation.request_body.as_mut().and_then(ReferenceOr::as_item_mut);
    if let Some((_, media)) = body.and_then(|it| it.content.first_mut()) {
        media.example = doc.example.map(|text| serde_json::from_str(text).unwrap_or(text.into()));
    }
    operation
}

fn responses(Entry { doc, signature, .. }: &Entry, context: &mut GenContext) -> Operation {
    let mut operation = Operation::default();
    // Any route can be refused before its handler runs.
    let mut given = ApiError::inferred_responses(context, &mut operation);
    given.extend((signature.gives)(context, &mut operation));
    let responses = operation.responses.insert(Default::default());
    for (status, response) in given {
        match status {
            Some(status) => {
                let response = Response { description: doc.gives.into(), ..response };
                responses.responses.insert(status, ReferenceOr::Item(response));
            }
            None => responses.default = Some(ReferenceOr::Item(response)),
        }
    }
    operation
}

fn repoint(value: &mut Value, elsewhere: &impl Fn(&str) -> Option<String>) {
    match value {
        Value::String(text) => {
            if let Some(reference) = elsewhere(text) {
                *text = reference;
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|it| repoint(it, elsewhere)),
        Value::Object(fields) => fields.values_mut().for_each(|it| repoint(it, elsewhere)),
        _ => {}
    }
}
