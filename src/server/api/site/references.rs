//! Saying once what several operations of the OpenAPI document have in common.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};

/// Moves each parameter that several operations have to the components, and leaves out what OpenAPI assumes anyway.
pub fn share_parameters(document: &mut Value) {
    let mut uses = HashMap::<String, usize>::new();
    for parameter in parameters(&mut document["paths"]) {
        if let Some(fields) = parameter.as_object_mut().filter(|fields| fields.get("required") == Some(&false.into())) {
            fields.shift_remove("required");
        }
        *uses.entry(parameter.to_string()).or_default() += 1;
    }
    let mut shared = serde_json::Map::new();
    for parameter in parameters(&mut document["paths"]).filter(|parameter| uses[&parameter.to_string()] > 1) {
        let Some(name) = parameter["name"].as_str().map(str::to_owned) else { continue };
        // Of two different parameters with one name, only the first is shared.
        if *shared.entry(&name).or_insert_with(|| parameter.clone()) == *parameter {
            *parameter = json!({"$ref": format!("#/components/parameters/{name}")});
        }
    }
    for (name, parameter) in shared {
        document["components"]["parameters"][name] = parameter;
    }
}

/// Moves each successful response that several operations have to the components, under the name of the first.
pub fn share_answers(document: &mut Value) {
    let mut users = HashMap::<String, Vec<String>>::new();
    for operation in operations(&mut document["paths"]) {
        let name = operation["operationId"].as_str().unwrap_or_default().to_owned();
        let own = entries(&mut operation["responses"]).filter(|(_, response)| response.get("content").is_some());
        own.for_each(|(_, response)| users.entry(response.to_string()).or_default().push(name.clone()));
    }
    let mut shared = BTreeMap::new();
    for (_, response) in operations(&mut document["paths"]).flat_map(|operation| entries(&mut operation["responses"])) {
        if let Some([name, _, ..]) = users.get(&response.to_string()).map(Vec::as_slice) {
            shared.insert(name, std::mem::replace(response, json!({"$ref": format!("#/components/responses/{name}")})));
        }
    }
    for (name, response) in shared {
        document["components"]["responses"][name] = response;
    }
}

/// Removes `format: int32`, which utoipa also writes for unsigned numbers, and which generators assume of any integer.
pub fn drop_default_formats(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|name, value| name != "format" || value != "int32");
            fields.values_mut().for_each(drop_default_formats);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_default_formats),
        _ => {}
    }
}

fn operations(paths: &mut Value) -> impl Iterator<Item = &mut Value> {
    entries(paths).flat_map(|(_, methods)| entries(methods)).map(|(_, operation)| operation)
}

fn parameters(paths: &mut Value) -> impl Iterator<Item = &mut Value> {
    operations(paths).filter_map(|operation| operation.get_mut("parameters")?.as_array_mut()).flatten()
}

pub fn entries(object: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    object.as_object_mut().into_iter().flatten()
}
