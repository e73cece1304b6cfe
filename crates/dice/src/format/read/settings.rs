//! Reading `[settings]`.

use crate::format::tree::{Node, Read};
use crate::notation::{Cursor, Rounding};
use crate::roller::{D66Order, MOST_SIDES};
use crate::system::{GameSystem, Settings};

pub(super) const KEYS: &[&str] = &[
    "sides",
    "rounding",
    "sort_sums",
    "sort_pools",
    "d66",
    "d9",
    "target",
    "reroll",
    "explode",
    "remarks",
    "keep_case",
];

pub(super) const ROUNDINGS: [(&str, Rounding); 3] =
    [("down", Rounding::Floor), ("up", Rounding::Ceiling), ("nearest", Rounding::Nearest)];
const ORDERS: [(&str, D66Order); 3] =
    [("D66", D66Order::AsRolled), ("D66A", D66Order::Ascending), ("D66D", D66Order::Descending)];

pub(super) fn read(node: Option<&Node>, base: Option<&dyn GameSystem>) -> Read<Settings> {
    let usual = base.map_or(Settings::USUAL, |base| base.settings().clone());
    let Some(node) = node.map(|node| node.with_keys(KEYS)).transpose()? else { return Ok(usual) };
    let face = |key| node.optional(key, |it| it.number(1, MOST_SIDES));
    let is = |key| node.optional(key, Node::truth);
    let success = node.optional("target", |target| {
        let condition = Cursor::new(target.text()?, Rounding::Floor).read(Cursor::condition);
        condition.map_err(|_| target.fault("expected a comparison and a number, such as `>=5`"))
    })?;
    Ok(Settings {
        implicit_sides: face("sides")?.unwrap_or(usual.implicit_sides),
        rounding: node.optional("rounding", |it| it.one_of(&ROUNDINGS))?.unwrap_or(usual.rounding),
        sorts_sums: is("sort_sums")?.unwrap_or(usual.sorts_sums),
        sorts_pools: is("sort_pools")?.unwrap_or(usual.sorts_pools),
        d66: node.optional("d66", |it| it.one_of(&ORDERS))?.unwrap_or(usual.d66),
        has_d9: is("d9")?.unwrap_or(usual.has_d9),
        success: success.or(usual.success),
        reroll_threshold: face("reroll")?.or(usual.reroll_threshold),
        explosion_threshold: face("explode")?.or(usual.explosion_threshold),
        keeps_case: is("keep_case")?.unwrap_or(usual.keeps_case),
    })
}
