//! Whether a value says the same after it has been through a sheet.

use delvekit_dice::table::spelling;
use delvekit_engine::Fixed;

use crate::tree::{Node, Value};

/// `key` is the one that the two are values of, or items under.
pub(super) fn are_alike(key: &str, old: Option<&Node>, new: Option<&Node>) -> bool {
    let (Some(old), Some(new)) = (old, new) else { return old.is_none() && new.is_none() };
    match (&old.value, &new.value) {
        (Value::List(_), _) | (_, Value::List(_)) => {
            let mut pairs = old.items().iter().zip(new.items());
            old.items().len() == new.items().len()
                && pairs.all(|(old, new)| are_alike(key, Some(old), Some(new)))
        }
        (Value::Table(before), Value::Table(after)) => {
            let is_implied = |it: &str| key == "cards" && it == "count" && old.get(it).is_none();
            let mut keys = before.keys().chain(after.keys()).filter(|it| !is_implied(it));
            keys.all(|key| are_alike(key, old.get(key), new.get(key)))
        }
        (Value::Text(_), Value::Table(languages)) => {
            languages.len() == 1 && are_alike(key, Some(old), new.get("en"))
        }
        (Value::Truth(old), Value::Truth(new)) => old == new,
        (Value::Text(old) | Value::Number(old), Value::Text(new) | Value::Number(new)) => {
            let are_read_alike = match key {
                "roll" => spelling::roll(old).is_ok_and(|it| spelling::roll(new) == Ok(it)),
                "dice" => spelling::dice(old).is_some_and(|it| spelling::dice(new) == Some(it)),
                _ => old.parse::<Fixed>().is_ok_and(|it| new.parse().ok() == Some(it)),
            };
            old == new || are_read_alike || *new == format!("({old})")
        }
        _ => false,
    }
}
