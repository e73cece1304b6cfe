//! How this server's own arguments and answers appear in the document.

use std::borrow::Cow;

use aide::generate::GenContext;
use aide::openapi::{Operation, Response, StatusCode};
use aide::operation::{ParamLocation, add_parameters, parameters_from_schema};
use aide::{OperationInput, OperationOutput};
use axum::Json;
use delvekit_text::Language;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value};

use super::derive::Responses;
use crate::error::ApiError;
use crate::extract::{JsonBody, Lang, Segments, Unread};
use crate::reply::{Created, NewId, Written};

/// The reference to a definition in the protocol's schema, which is served beside the document.
pub(crate) fn in_protocol(name: &str) -> String {
    format!("protocol.schema.json#/$defs/{name}")
}

/// Stands for the protocol's seed, in the schema of a field that holds its digits.
pub(crate) enum Seed {}

impl JsonSchema for Seed {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Seed".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        Schema::new_ref(in_protocol("Seed"))
    }
}

/// Adds each property of `object` as a parameter, with its first example.
pub(crate) fn add_properties(
    context: &mut GenContext,
    operation: &mut Operation,
    object: Schema,
    location: ParamLocation,
) {
    let mut parameters = parameters_from_schema(context, object.clone(), location);
    for parameter in &mut parameters {
        let parameter = parameter.parameter_data_mut();
        let example = object.pointer(&format!("/properties/{}/examples/0", parameter.name));
        parameter.example = example.cloned();
    }
    add_parameters(context, operation, parameters);
}

pub(crate) fn add_lang(context: &mut GenContext, operation: &mut Operation, default: Language) {
    let query =
        json_schema!({ "properties": { "lang": { "enum": Language::ALL, "default": default } } });
    add_properties(context, operation, query, ParamLocation::Query);
}

/// The response of a `T` as JSON, whatever its status.
pub(crate) fn json_response<T: JsonSchema>(context: &mut GenContext) -> Response {
    Json::<T>::operation_response(context, &mut Operation::default()).unwrap_or_default()
}

impl OperationInput for Lang {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        add_lang(context, operation, Language::default());
    }
}

impl<T: JsonSchema> OperationInput for Segments<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        let segments = T::json_schema(&mut context.schema);
        add_properties(context, operation, segments, ParamLocation::Path);
    }
}

impl<T: JsonSchema> OperationInput for JsonBody<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Json::<T>::operation_input(context, operation);
    }
}

impl<T: OperationInput> OperationInput for Unread<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        T::operation_input(context, operation);
    }
}

impl<T: OperationOutput> OperationOutput for Written<T> {
    type Inner = T::Inner;

    fn inferred_responses(context: &mut GenContext, operation: &mut Operation) -> Responses {
        T::inferred_responses(context, operation)
    }
}

impl OperationOutput for Created {
    type Inner = Self;

    fn inferred_responses(context: &mut GenContext, _: &mut Operation) -> Responses {
        vec![(Some(StatusCode::Code(201)), json_response::<NewId>(context))]
    }
}

/// A refusal (4xx) or a fault (5xx).
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct Failure {
    error: Reason,
}

/// One from the game protocol has the other fields of its `Error` too.
#[derive(JsonSchema)]
#[schemars(inline)]
#[expect(dead_code, reason = "only its schema is used")]
struct Reason {
    code: String,
    message: String,
    #[schemars(flatten)]
    details: Map<String, Value>,
}

impl OperationOutput for ApiError {
    type Inner = Self;

    fn inferred_responses(context: &mut GenContext, _: &mut Operation) -> Responses {
        vec![(None, json_response::<Failure>(context))]
    }
}
