//! The JSON of a database file, as editors, plugins and crashes leave it.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::files::File;
use crate::Text;

/// Two bytes of a file make a value, which takes a hundred in memory.
const MOST_VALUES: usize = 4_000_000;
const TEXT_FIELDS: &str = "name description note formula gameTitle elements skillTypes \
    weaponTypes equipTypes variables switches commands";

pub(super) fn parse(file: &File) -> Result<Value, Text> {
    let (bytes, shown) = (file.contents()?, file.path.display());
    if bytes.iter().filter(|byte| b",[{".contains(byte)).count() > MOST_VALUES {
        return Err(file.too_large(&text!("4,000,000 values", "400万個の値")));
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    match text.trim_start().chars().next() {
        // A crash in the middle of saving leaves a file of zeros.
        None | Some('\0') => Err(file.damaged("it is empty")),
        Some('[' | '{') if is_garbled => Err(file.damaged("it is not UTF-8")),
        Some('[' | '{') => serde_json::from_str(&text).map_err(|it| file.damaged(&it.to_string())),
        Some(_) => Err(text!(
            "`{shown}` is not JSON, so it is encrypted, compressed or damaged; import the project that the editor opens",
            "`{shown}` はJSONではありません。暗号化・圧縮されているか、壊れています。エディターで開くプロジェクトを指定してください",
        )),
    }
}

pub(super) fn typed<T: DeserializeOwned>(mut value: Value) -> Result<T, String> {
    tidy(&mut value, false);
    T::deserialize(value).map_err(|cause| cause.to_string())
}

/// JavaScript does not mind `"3"` or `3.0` for 3, or null for nothing, and other tools write them.
fn tidy(value: &mut Value, is_text: bool) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| tidy(item, is_text)),
        Value::Object(fields) => fields.retain(|key, field| {
            tidy(field, TEXT_FIELDS.split(' ').any(|it| it == key));
            !field.is_null()
        }),
        Value::Number(number) if is_text => *value = number.to_string().into(),
        Value::Number(number)
            if let Some(whole) = number.as_f64().filter(|it| it.fract() == 0.0) =>
        {
            *value = (whole as i64).into();
        }
        Value::String(text) if !is_text && text.is_empty() => *value = Value::Null,
        Value::String(text) if !is_text && let Ok(meant) = text.parse() => *value = meant,
        _ => {}
    }
}
