//! How the lab's questions and reports appear in the OpenAPI document.

use aide::OperationOutput;
use aide::generate::GenContext;
use aide::openapi::{MediaType, Operation, StatusCode};
use delvekit_lab::Study;
use delvekit_lab::finding::Summary;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value};

use super::Report;
use crate::openapi::derive::Responses;
use crate::openapi::parts::json_response;

/// One of a simulation's runs.
#[derive(JsonSchema)]
#[schemars(extend("enum" = Summary::REPLAYS))]
#[expect(dead_code, reason = "only its schema is used")]
pub(super) struct Run(String);

/// A study, less the fields that the server reads for itself.
pub(super) fn rest_of_study(generator: &mut SchemaGenerator) -> Schema {
    let is_passed_on = |field: &str| !["start", "seed"].contains(&field);
    let mut study = Study::json_schema(generator);
    if let Some(Value::Object(fields)) = study.get_mut("properties") {
        fields.retain(|field, _| is_passed_on(field));
    }
    if let Some(Value::Array(required)) = study.get_mut("required") {
        required.retain(|field| field.as_str().is_some_and(is_passed_on));
    }
    study
}

impl OperationOutput for Report {
    type Inner = Self;

    fn inferred_responses(context: &mut GenContext, _: &mut Operation) -> Responses {
        let mut report = json_response::<Map<String, Value>>(context);
        report
            .content
            .extend(["text/html", "text/csv"].map(|it| (it.into(), MediaType::default())));
        vec![(Some(StatusCode::Code(200)), report)]
    }
}
