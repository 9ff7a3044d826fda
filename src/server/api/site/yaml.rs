//! The layout of openapi.yaml: a block for each operation and schema, and one line for each of their parts and each example.

use serde::{Serialize, Serializer};
use serde_json::Value;
use serde_saphyr::{FlowMap, FlowSeq};

/// The depth of an operation's responses, and of a schema's properties.
const DEEPEST_BLOCK: usize = 4;

pub fn write(document: &Value) -> Result<String, impl std::error::Error + use<>> {
    serde_saphyr::to_string(&Laid { value: document, depth: 0, is_example: false })
}

struct Laid<'a> {
    value: &'a Value,
    depth: usize,
    is_example: bool,
}

impl Serialize for Laid<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let inner = |name: &str, value| Laid { value, depth: self.depth + 1, is_example: name == "value" };
        match self.value {
            Value::Object(fields) if self.depth > DEEPEST_BLOCK || self.is_example => {
                FlowMap(fields).serialize(serializer)
            }
            Value::Object(fields) => {
                serializer.collect_map(fields.iter().map(|(name, value)| (name, inner(name, value))))
            }
            Value::Array(items) if items.iter().any(Value::is_object) => {
                serializer.collect_seq(items.iter().map(|item| inner("", item)))
            }
            Value::Array(items) => FlowSeq(items).serialize(serializer),
            plain => plain.serialize(serializer),
        }
    }
}
