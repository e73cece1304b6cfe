//! The actions of the bundled pack that both effects and damage formulas come to.

use serde_json::{Value, json};

use crate::document::merged;

pub(super) fn run(routine: &str) -> Value {
    json!({ "do": "run", "routine": routine })
}

pub(super) fn gain(pool: &str, amount: String) -> Value {
    let action =
        if pool == "hp" { run("gain_hp") } else { json!({ "do": "change", "pool": pool }) };
    merged(action, json!({ "amount": amount }))
}

pub(super) fn buff(parameter: &str, step: i8, length: Value) -> Value {
    merged(run(&format!("buff_{parameter}")), json!({ "step": step, "length": length }))
}
