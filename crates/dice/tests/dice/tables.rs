//! The containers.

use std::ops::RangeInclusive;

use delvekit_dice::table::{ChainTable, D66Order, D66Table, Link, TableDice};
use delvekit_dice::{Dice, Language, RangeTable, Scripted, Table, TableError};

fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

fn entry<T: Copy>(table: &impl Table<Entry = T>, faces: [u32; 2]) -> T {
    *table.roll_in_detail(&mut Scripted::new(faces)).unwrap().entry()
}

fn fault(dice: &str, ranges: &[RangeInclusive<i64>]) -> Option<TableError> {
    let rows = ranges.iter().map(|range| (range.clone(), ()));
    RangeTable::with_dice(dice.parse::<TableDice>().unwrap(), rows).err()
}

/// Six numbers, from `first` up.
fn six(first: u32) -> [u32; 6] {
    [0, 1, 2, 3, 4, 5].map(|step| first + step)
}

#[test]
fn each_fault_has_its_own_error_and_names_its_numbers() {
    assert_eq!(fault("2D6", &[4..=6, 7..=12]), Some(TableError::UncoveredStart(2..=3)));
    assert_eq!(fault("2D6", &[2..=6, 7..=11]), Some(TableError::UncoveredEnd(12..=12)));
    assert_eq!(fault("2D6", &[2..=5, 8..=12]), Some(TableError::Gap(6..=7)));
    assert_eq!(fault("2D6", &[2..=8, 7..=12]), Some(TableError::Overlap(7..=8)));
    assert_eq!(fault("2D6", &[]).unwrap().to_string(), "no row covers 2 to 12");
    let backwards = fault("2D6", &[RangeInclusive::new(12, 2)]).unwrap();
    assert_eq!(backwards.to_string(), "the row 12..2 runs backwards");
}

#[test]
fn rows_may_come_in_any_order_and_overhang() {
    let table = RangeTable::new(dice("1D6"), [(4..=9, 'b'), (0..=3, 'a')]).unwrap();
    assert_eq!([-1, 3, 4, 10].map(|sum| table.get(sum)), [None, Some(&'a'), Some(&'b'), None]);
    assert_eq!(Vec::from_iter(table.rows()), [(0..=3, &'a'), (4..=9, &'b')]);
    assert_eq!(fault("1D6", &[i64::MIN..=3, 4..=i64::MAX]), None);
}

#[test]
fn a_roll_gives_sum_dice_entry_and_text() {
    let table = RangeTable::new(dice("2D6"), [(2..=7, 10), (8..=12, 50)]).unwrap().named("報酬");
    let roll = table.roll_in_detail(&mut Scripted::new([5, 3])).unwrap();
    assert_eq!((roll.sum(), *roll.entry()), (8, 50));
    assert_eq!(Vec::from_iter(roll.dice().iter().map(|die| die.value)), [5, 3]);
    assert_eq!(roll.text(Language::Ja), "報酬(8) ＞ 50");
}

#[test]
fn a_formatter_replaces_the_standard_text() {
    let table = RangeTable::plain(dice("1D2"), ["heads", "tails"]).unwrap().named("Coin");
    let table = table.formatted(|it, _| format!("{}: {} on {}", it.name(), it.entry(), it.sum()));
    assert_eq!(table.roll(&mut Scripted::new([2]), Language::En).unwrap(), "Coin: tails on 2");
}

#[test]
fn a_plain_table_starts_at_the_lowest_sum() {
    assert_eq!(entry(&RangeTable::plain(dice("2D6"), 'a'..='k').unwrap(), [1, 2]), 'b');
    let short = RangeTable::plain(dice("2D6"), 'a'..='j');
    assert_eq!(short.err(), Some(TableError::UncoveredEnd(12..=12)));
}

#[test]
fn a_sparse_row_runs_up_to_its_number() {
    let table = RangeTable::sparse(dice("2D6"), [(4, 'a'), (12, 'b')]).unwrap();
    assert_eq!([entry(&table, [2, 2]), entry(&table, [2, 3])], ['a', 'b']);
    assert!(RangeTable::sparse(dice("2D6"), [(12, 'b'), (4, 'a')]).is_err());
}

#[test]
fn a_chained_table_tells_every_step() {
    let chain = |name, links| {
        ChainTable::new(RangeTable::plain(dice("1D2").into(), links).unwrap().named(name))
    };
    let gems = chain("Gems", [Link::Entry("opal"), Link::Entry("ruby")]);
    let loot = chain("Loot", [Link::Table(gems), Link::Entry("dust")]);
    let text = |faces: &[u32]| loot.roll(&mut Scripted::new(faces.to_vec()), Language::En).unwrap();
    assert_eq!(text(&[1, 2]), "Loot(1) > Gems(2) > ruby");
    assert_eq!(text(&[2]), "Loot(2) > dust");
}

#[test]
fn a_sorted_d66_looks_up_and_prints_the_sorted_value() {
    let table = D66Table::plain(D66Order::Ascending, 1..=21).unwrap().named("T");
    assert_eq!(table.roll(&mut Scripted::new([3, 2]), Language::En).unwrap(), "T(23) > 8");
    assert_eq!(entry(&D66Table::plain(D66Order::Descending, 1..=21).unwrap(), [2, 3]), 5);
}

#[test]
fn a_d66_table_needs_rows_only_for_what_can_come_up() {
    assert_eq!(fault("D66", &[11..=36, 41..=66]), None);
    assert_eq!(fault("D66A", &[11..=36, 44..=66]), None);
    assert_eq!(fault("D66", &[11..=36, 44..=66]), Some(TableError::Gap(41..=43)));
}

#[test]
fn the_first_die_picks_the_list_in_each_d66_layout() {
    let by_first_die = |table| [1, 2, 3, 4, 5, 6].map(|first| entry(&table, [first, 2]));
    let grid = D66Table::grid([10, 20, 30, 40, 50, 60].map(six));
    assert_eq!(by_first_die(grid), [11, 21, 31, 41, 51, 61]);
    assert_eq!(by_first_die(D66Table::half_grid([10, 20].map(six))), [11, 11, 11, 21, 21, 21]);
    let thirds = D66Table::one_third_grid([10, 20, 30].map(six));
    assert_eq!(by_first_die(thirds), [11, 11, 21, 21, 31, 31]);
    assert_eq!(by_first_die(D66Table::parity(six(10), six(20))), [11, 21, 11, 21, 11, 21]);
    let left = D66Table::left_range(D66Order::AsRolled, [(1..=1, six(10)), (2..=6, six(20))]);
    assert_eq!(by_first_die(left.unwrap()), [11, 21, 21, 21, 21, 21]);
}
