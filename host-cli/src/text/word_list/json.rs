//! A word list in JSON: an array, records, an object keyed by the words, or an object around those.

use serde_json::{Deserializer, Map, Value};

use super::column::{Cell, Columns, names_words};

/// The columns, if the text is one JSON array or object, or one on each line.
pub fn read(text: &str) -> Option<Columns> {
    if !text.trim_start().starts_with(['[', '{']) {
        return None;
    }
    let values = Deserializer::from_str(text).into_iter().collect::<Result<Vec<Value>, _>>();
    let mut sheet = Sheet::default();
    match values.ok()?.as_slice() {
        [one] => sheet.add("1", one),
        several => sheet.add_rows("1", several),
    }
    Some(sheet.columns)
}

/// Its recursion is bounded by the depth that `serde_json` allows.
#[derive(Default)]
struct Sheet {
    columns: Columns,
    row: usize,
}

impl Sheet {
    fn add(&mut self, name: &str, value: &Value) {
        match value {
            Value::Null | Value::Bool(_) => {}
            Value::Number(number) => self.add_text(name, &number.to_string()),
            Value::String(text) => self.add_text(name, text),
            Value::Array(items) => self.add_rows(name, items),
            Value::Object(fields) if is_wrapper(fields) => self.add_fields(fields),
            Value::Object(entries) => {
                for (key, value) in entries {
                    self.row += 1;
                    self.add_text(if name == "1" { "keys" } else { name }, key);
                    match value {
                        Value::Object(fields) => self.add_fields(fields),
                        Value::Array(_) => {}
                        _ => self.add("values", value),
                    }
                }
            }
        }
    }

    fn add_rows(&mut self, name: &str, rows: &[Value]) {
        for row in rows {
            self.row += 1;
            match row {
                Value::Object(fields) => self.add_fields(fields),
                Value::Array(cells) => {
                    (1..).zip(cells).for_each(|(at, it)| self.add(&at.to_string(), it));
                }
                _ => self.add(name, row),
            }
        }
    }

    /// Single values go first, while the row is still theirs.
    fn add_fields(&mut self, fields: &Map<String, Value>) {
        let (single, nested): (Vec<_>, Vec<_>) =
            fields.iter().partition(|(_, it)| longest(it) == 0);
        for (name, value) in single.into_iter().chain(nested) {
            self.add(name, value);
        }
    }

    /// An escape such as `\u00f3` has kept its accent until now.
    fn add_text(&mut self, name: &str, text: &str) {
        let cell = Cell::of(super::without_accents(text).trim());
        self.columns.named(name).push((self.row, cell));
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
