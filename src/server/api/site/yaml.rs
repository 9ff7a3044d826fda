//! The layout of openapi.yaml: a block for each operation and schema, and one line for each of their parts.

use serde::{Serialize, Serializer};
use serde_json::Value;
use serde_saphyr::{FlowMap, FlowSeq};

pub fn write(document: &Value) -> Result<String, impl std::error::Error + use<>> {
    let options = serde_saphyr::ser_options! { folded_wrap_chars: 120 };
    // Five levels reach an operation's responses, and a schema's properties.
    serde_saphyr::to_string_with_options(&Laid { value: document, block_levels: 5 }, options)
}

struct Laid<'a> {
    value: &'a Value,
    /// How many levels are written as blocks. What lies below them goes on one line.
    block_levels: usize,
}

impl Laid<'_> {
    fn part<'a>(&self, name: &str, value: &'a Value) -> Laid<'a> {
        let is_list_of_parts = matches!(name, "examples" | "parameters" | "responses");
        Laid { value, block_levels: if is_list_of_parts { 1 } else { self.block_levels.saturating_sub(1) } }
    }
}

impl Serialize for Laid<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let says_more_than_a_name = |item: &Value| item.as_object().is_some_and(|fields| !fields.contains_key("$ref"));
        match self.value {
            Value::Object(fields) if self.block_levels == 0 => FlowMap(fields).serialize(serializer),
            Value::Object(fields) => {
                serializer.collect_map(fields.iter().map(|(name, value)| (name, self.part(name, value))))
            }
            Value::Array(items) if items.iter().any(says_more_than_a_name) => {
                serializer.collect_seq(items.iter().map(|item| self.part("", item)))
            }
            Value::Array(items) => FlowSeq(items).serialize(serializer),
            plain => plain.serialize(serializer),
        }
    }
}
