//! Battles: who comes and goes, their turns, and how they move and fall.

mod admit;
mod allegiance;
mod course;
mod ground;
mod intent;
mod life;
mod luck;
mod movement;
mod muster;
mod orders;
mod placing;
mod reserve;
mod tactics;
mod turn;

pub(crate) use admit::begin_hosted;
pub(crate) use allegiance::change_faction;
pub(crate) use course::{
    advance_battle, begin_battle, begin_encounter, clear_battle_effects, commence, concede,
    decide_battle, only_waits,
};
pub(crate) use ground::set_tile;
pub(crate) use intent::intend;
pub(crate) use life::{change_pool, heal, mourn, resurrect, strike_down_if_spent};
pub(crate) use luck::{Fortune, Gamble, fortune};
pub(crate) use movement::{move_toward, push, take_move};
pub(crate) use muster::{
    dismiss, dismiss_all_but_party, enrol, enter_empty_handed, introduce, muster_party, summon,
};
pub(crate) use orders::{aim_further, declare_by_list, give_order, guess_at_orders, pass};
pub(crate) use placing::arrange;
pub(crate) use reserve::{replace_fallen, switch};
pub(crate) use tactics::{aim_by_list, follow_lists};
pub(crate) use turn::{end_turn, finish_orders, skip_turn};
