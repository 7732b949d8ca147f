//! A word list in JSON: an array, records, an object keyed by the words, or an object around those.

use itertools::Itertools;
use serde_json::{Deserializer, Map, Value};

use super::column::{Columns, names_words};

/// The columns, if the text is one JSON array or object, or one on each line.
pub fn read(text: &str) -> Option<Columns> {
    if !text.trim_start().starts_with(['[', '{']) {
        return None;
    }
    let values = Deserializer::from_str(text).into_iter().collect::<Result<Vec<Value>, _>>();
    let mut columns = Columns::default();
    match values.ok()?.as_slice() {
        [one] => add(&mut columns, "1", one),
        several => add_rows(&mut columns, "1", several),
    }
    Some(columns)
}

/// Its recursion is bounded by the depth that `serde_json` allows.
fn add(columns: &mut Columns, name: &str, value: &Value) {
    match value {
        Value::Null | Value::Bool(_) => {}
        Value::Number(number) => columns.add(name, &number.to_string()),
        Value::String(text) => columns.add(name, text.trim()),
        Value::Array(items) => add_rows(columns, name, items),
        Value::Object(fields) if is_wrapper(fields) => add_fields(columns, fields),
        Value::Object(entries) => {
            for (key, value) in entries {
                columns.row += 1;
                columns.add(if name == "1" { "keys" } else { name }, key.trim());
                match value {
                    Value::Object(fields) => add_fields(columns, fields),
                    Value::Array(_) => {}
                    _ => add(columns, "values", value),
                }
            }
        }
    }
}

fn add_rows(columns: &mut Columns, name: &str, rows: &[Value]) {
    for row in rows {
        columns.row += 1;
        match row {
            Value::Object(fields) => add_fields(columns, fields),
            Value::Array(cells) => {
                (1..).zip(cells).for_each(|(at, cell)| add(columns, &at.to_string(), cell));
            }
            _ => add(columns, name, row),
        }
    }
}

/// Single values go first, while the row is still theirs.
fn add_fields(columns: &mut Columns, fields: &Map<String, Value>) {
    for (name, value) in fields.iter().sorted_by_key(|(_, it)| it.is_array() || it.is_object()) {
        add(columns, name, value);
    }
}

/// Whether its keys name what it holds, as in `{"words": [...]}`, and are not the words themselves.
fn is_wrapper(fields: &Map<String, Value>) -> bool {
    // In a long dictionary, `words` is one more word.
    let is_named = |name: &str| fields.len() < 10 && names_words(name);
    fields
        .iter()
        .any(|(name, value)| longest(value) >= if is_named(name) { 1 } else { fields.len() })
}

/// The most entries of any array or object in it.
fn longest(value: &Value) -> usize {
    match value {
        Value::Array(items) => items.iter().map(longest).fold(items.len(), usize::max),
        Value::Object(fields) => fields.values().map(longest).fold(fields.len(), usize::max),
        _ => 0,
    }
}
