//! TOML files, and tables that chain.

use delvekit_dice::Language;
use delvekit_dice::table::file;

use super::{assert_starts, read, roll};

/// A table of one row, on one line.
fn table(id: &str, text: &str) -> String {
    format!("table.{id} = {{ dice = '1D1', rows = [{{ roll = 1, text = '{text}' }}] }}\n")
}

#[test]
fn the_rest_of_a_pack_is_ignored() {
    let pack = "[creature.rat]\nlife = 3\n[table.well]\ndice = '1D4'\nrows = [\n\
        { roll = '1..3', text = 'Dry', actions = [{ do = 'heal' }] },\n{ roll = 4 }]";
    assert_eq!(read("a.toml", pack), "well 1D4 1..3=Dry 4..4=");
}

#[test]
fn text_in_two_languages_gives_the_one_asked_for() {
    let pack = "[table.well]\nname = { en = 'Well', ja = '井戸' }\ndice = '1D1'\n\
        rows = [{ roll = 1, text = { en = 'Dry' } }]";
    let tables = file::read_in("a.toml", pack.as_bytes(), Language::Ja).unwrap();
    assert_eq!((tables[0].id(), roll(&tables[0], &[1]).as_str()), ("well", "井戸(1) ＞ Dry"));
    assert_eq!(read("a.toml", pack), "Well 1D1 1..1=Dry");
}

#[test]
fn a_fault_names_its_line() {
    let fault = |row| read("a.toml", format!("[table.a]\ndice = '1D2'\nrows = [\n{row}]"));
    assert_eq!(fault("{ roll = 1 }"), "a.toml, line 4: no row covers 2 on 1D2");
    assert_starts(&fault("{ roll = 1, txet = 'a' }"), "a.toml, line 4: expected a row such as");
    assert_starts(&fault("{ roll = 1, text = 2 }"), "a.toml, line 4: expected text in quotation");
    assert_starts(&fault("{ roll = }"), "a.toml, line 4: not valid TOML");
    assert_starts(&read("a.toml", "\n[table.a]"), "a.toml, line 2: expected `dice` and a list");
}

#[test]
fn a_row_chains_to_a_table_named_in_double_brackets() {
    let text = table("loot", "[[gems]]") + &table("gems", "opal");
    let tables = file::read("a.toml", text.as_bytes()).unwrap();
    assert_eq!(roll(&tables[0], &[1, 1]), "loot(1) ＞ gems(1) ＞ opal");
}

#[test]
fn a_chain_may_not_dangle_or_come_round() {
    assert_eq!(read("a.toml", table("a", "[[b]]")), "a.toml, line 1: this file has no table `b`");
    let circle = table("a", "[[b]]") + &table("b", "[[a]]");
    assert_eq!(read("a.toml", circle), "a.toml, line 2: the table `a` chains back to itself");
}

#[test]
fn a_chain_has_at_most_64_tables_in_whichever_order_they_come() {
    for (length, fits) in [(64, true), (65, false)] {
        let links = (1..length).map(|at| table(&format!("t{at}"), &format!("[[t{}]]", at + 1)));
        let mut tables = Vec::from_iter(links.chain([table(&format!("t{length}"), "end")]));
        for _ in 0..2 {
            let result = read("a.toml", tables.concat());
            assert_eq!(result.ends_with("a chain has at most 64 tables"), !fits);
            assert_eq!(result.contains("=end"), fits);
            tables.reverse();
        }
    }
}
