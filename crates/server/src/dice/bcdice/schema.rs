//! How the BCDice API's parameters and refusals appear in the OpenAPI document.

use aide::generate::GenContext;
use aide::openapi::{MediaType, Operation, RequestBody, Response, SchemaObject};
use aide::operation::{ParamLocation, set_body};
use aide::{OperationInput, OperationOutput};
use delvekit_dice::api::Refused;
use delvekit_text::Language;
use schemars::{Schema, json_schema};

use super::denial::Denial;
use super::{CommandInBody, CommandInQuery, LangOnly, TableInBody};
use crate::openapi::derive::Responses;
use crate::openapi::parts::{add_lang, add_properties, json_response};

const ENCODINGS: [&str; 3] =
    ["application/json", "application/x-www-form-urlencoded", "multipart/form-data"];

impl OperationInput for LangOnly {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        add_lang(context, operation, Language::Ja);
    }
}

impl OperationInput for CommandInQuery {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        let query = form("command", json_schema!({ "type": "string", "examples": ["2D6"] }));
        add_properties(context, operation, query, ParamLocation::Query);
        LangOnly::operation_input(context, operation);
    }
}

impl OperationInput for CommandInBody {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        add_body(context, operation, "command");
    }
}

impl OperationInput for TableInBody {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        add_body(context, operation, "table");
    }
}

impl OperationOutput for Denial {
    type Inner = Self;

    fn inferred_responses(context: &mut GenContext, _: &mut Operation) -> Responses {
        let description = "A refusal (4xx) or a fault (5xx).".into();
        vec![(None, Response { description, ..json_response::<Refused>(context) })]
    }
}

fn form(field: &str, value: Schema) -> Schema {
    json_schema!({ "type": "object", "properties": { field: value }, "required": [field] })
}

fn add_body(context: &mut GenContext, operation: &mut Operation, field: &str) {
    let json_schema = form(field, json_schema!({ "type": "string" }));
    let schema = Some(SchemaObject { json_schema, external_docs: None, example: None });
    let media = MediaType { schema, ..MediaType::default() };
    let content = ENCODINGS.into_iter().map(|it| (it.into(), media.clone())).collect();
    set_body(context, operation, RequestBody { content, required: true, ..Default::default() });
    LangOnly::operation_input(context, operation);
}
