//! The OpenAPI document: what the handlers declare, plus the tokens, keys, errors and examples that they share.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use utoipa::OpenApi;

use super::references::{drop_default_formats, entries, share_answers, share_parameters};
use crate::domain::refusal::{Code, Detail};
use crate::server::api::endpoints;
use crate::server::api::files::exports::NearSide;
use crate::server::api::shared::endpoint::Endpoint;
use crate::server::api::shared::errors;
use crate::server::api::shared::examples::Example;
use crate::server::api::shared::negotiation::plain_type;
use crate::server::http::{CodeView, Problem, status};
use crate::text::Language;

#[derive(OpenApi)]
#[openapi(
    info(title = "Penpawn", version = "1", description = include_str!("introduction.md")),
    tags((name = "Games"), (name = "Play"), (name = "Seat"), (name = "Players"), (name = "Challenges"), (name = "Channels"),
        (name = "My games"), (name = "Tournaments"), (name = "Clubs"),
        (name = "Analysis"), (name = "Files"), (name = "Rules"), (name = "Mail"), (name = "Server")),
    components(schemas(Problem, CodeView, NearSide))
)]
struct Declared;

/// The document for a server whose public URL has this path.
pub fn document(prefix: &str) -> Value {
    let mut declared = Declared::openapi();
    declared.servers = Some(vec![utoipa::openapi::Server::new(format!("{prefix}/api/v1"))]);
    let endpoints = endpoints();
    for endpoint in &endpoints {
        declared.merge((endpoint.describe)());
    }
    let mut document = json!(declared);
    let example_game = Example::new();
    let (mut used, mut answers) = (BTreeMap::new(), Vec::new());
    for endpoint in &endpoints {
        for (path, operations) in entries(&mut json!((endpoint.describe)().paths)) {
            for (method, _) in entries(operations) {
                let operation = &mut document["paths"][path][method];
                used.extend(complete(operation, endpoint, path));
                refer_to_example(operation, example_game.as_ref().and_then(endpoint.answer_example), &mut answers);
            }
        }
    }
    let example = |code| (name(code), json!({"value": Problem::new(&errors::example(code), &Language::default())}));
    document["components"]["examples"] =
        json!(used.values().flatten().copied().map(example).chain(answers).collect::<BTreeMap<_, _>>());
    let responses = used.iter().map(|(name, codes)| (name, error_response(codes)));
    document["components"]["responses"] = json!(responses.collect::<BTreeMap<_, _>>());
    document["components"]["securitySchemes"] = json!({
        "creation_key": {"type": "http", "scheme": "bearer", "description": "Only a private server asks for it."},
        "inbound_secret": {"type": "http", "scheme": "bearer"},
        "inbound_password": {"type": "http", "scheme": "basic"},
    });
    document["components"]["parameters"] = json!({
        "token": {
            "name": "token", "in": "path", "required": true, "schema": {"type": "string"},
            "description": "The end of a link. It names a game and your role in it, or else a player, a challenge, an address, a tournament or a club.",
        },
        "id": {"name": "id", "in": "path", "required": true, "schema": {"type": "string"}},
        "key": {
            "name": "Idempotency-Key", "in": "header", "schema": {"type": "string", "minLength": 16, "maxLength": 255},
            "description": "A random text. For a day, the same key and request get the same answer, even through a link that the first request used up.",
        },
    });
    drop_default_formats(&mut document);
    share_parameters(&mut document);
    share_answers(&mut document);
    document
}

fn name(code: Code) -> String {
    json!(CodeView::from(code)).as_str().unwrap_or_default().to_owned()
}

/// Adds what the operation shares with others, and gives the error responses that it refers to, by their names.
fn complete(operation: &mut Value, endpoint: &Endpoint, path: &str) -> BTreeMap<String, Vec<Code>> {
    let has_token = path.contains("{token}");
    let shared = [
        has_token.then_some("token"),
        path.contains("{id}").then_some("id"),
        endpoint.takes_idempotency_key.then_some("key"),
    ]
    .into_iter()
    .flatten();
    let mut own = operation.get("parameters").and_then(Value::as_array).cloned().unwrap_or_default();
    // Blank counts as left out, as forms and URL templates send it.
    for parameter in own.iter_mut().filter(|parameter| parameter["name"] == "variant") {
        parameter["allowEmptyValue"] = true.into();
    }
    let all: Vec<_> =
        shared.map(|name| json!({"$ref": format!("#/components/parameters/{name}")})).chain(own).collect();
    if !all.is_empty() {
        operation["parameters"] = all.into();
    }

    if let Some(example) = &endpoint.request_example {
        let body = &mut operation["requestBody"]["content"]["application/json"];
        // utoipa writes a body that may be left out as one that may be null.
        let schema = body["schema"]["oneOf"]
            .as_array()
            .and_then(|choices| choices.iter().find(|choice| choice["$ref"].is_string()));
        *body = json!({"schema": schema.unwrap_or(&body["schema"]), "example": example});
    }
    operation["x-cost"] = format!("{:?}", endpoint.cost).to_lowercase().into();
    describe_files(operation);
    let codes = errors::all(endpoint, has_token, operation.get("requestBody").is_some());
    let mut by_status = BTreeMap::<u16, Vec<Code>>::new();
    for &code in &codes {
        by_status.entry(status(code).as_u16()).or_default().push(code);
    }
    let mut responses = BTreeMap::new();
    for (status, mut codes) in by_status {
        codes.sort_by_cached_key(|&code| name(code));
        codes.dedup();
        let joined = codes.iter().copied().map(name).collect::<Vec<_>>().join(".");
        operation["responses"][status.to_string()] = json!({"$ref": format!("#/components/responses/{joined}")});
        responses.insert(joined, codes);
    }
    responses
}

/// Operations that answer alike share one example, which is named after the first of them.
fn refer_to_example(operation: &mut Value, answer: Option<Value>, known: &mut Vec<(String, Value)>) {
    let Some(example) = answer.map(|answer| json!({"value": answer})) else { return };
    let name =
        known.iter().find(|(_, earlier)| *earlier == example).map(|(name, _)| name.clone()).unwrap_or_else(|| {
            let name = operation["operationId"].as_str().unwrap_or_default().to_owned();
            known.push((name.clone(), example));
            name
        });
    let contents = entries(&mut operation["responses"]).filter_map(|(_, response)| response.get_mut("content"));
    for (_, content) in contents.flat_map(entries) {
        content["examples"] = json!({"example": {"$ref": format!("#/components/examples/{name}")}});
    }
}

/// Says which bodies are bytes, and which plain types a file can be had as.
fn describe_files(operation: &mut Value) {
    let bytes = json!({"type": "string", "format": "binary"});
    if let Some(upload) = operation.pointer_mut("/requestBody/content/application~1octet-stream") {
        upload["schema"] = bytes.clone();
    }
    let Some(content) = operation.pointer_mut("/responses/200/content").and_then(Value::as_object_mut) else { return };
    let Some(plain) = content.keys().find_map(|own| plain_type(own)) else { return };
    let schema = if plain == "text/plain" { json!({"type": "string"}) } else { bytes };
    content.values_mut().for_each(|own| own["schema"] = schema.clone());
    content.insert(plain.into(), json!({"schema": schema}));
}

fn error_response(codes: &[Code]) -> Value {
    let names: Vec<_> = codes.iter().copied().map(name).collect();
    let examples = names.iter().map(|name| (name.clone(), json!({"$ref": format!("#/components/examples/{name}")})));
    let mut response = json!({
        "description": names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", "),
        "content": {"application/problem+json": {
            "schema": {"$ref": "#/components/schemas/Problem"},
            "examples": Value::Object(examples.collect()),
        }},
    });
    if codes.iter().any(|&code| matches!(errors::example(code).detail, Detail::RetryAfter(_))) {
        response["headers"] = json!({"Retry-After": {"description": "Seconds to wait", "schema": {"type": "integer"}}});
    }
    response
}
