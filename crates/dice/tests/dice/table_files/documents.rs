//! Markdown, text from a book, bare lists and Foundry's JSON.

use super::{assert_starts, read};

const WEATHER: &str = "Weather 1D6 1..3=Cold rain 4..6=Sun";

fn pasted(text: &str) -> String {
    read("Table", text)
}

#[test]
fn a_markdown_table_is_named_by_its_heading_and_loses_its_markup() {
    let text = "# Travel\nIt takes 1d4 days.\n\n| Mile | Toll |\n|-|-|\n| 3 | 1 |\n\n## Weather\n\n\
        | **d6** | Result |\n|:-:|---|\n| 1–3 | *Cold* [rain](rain.md) |\n| 4–6 | Sun |";
    assert_eq!([read("a.md", text), pasted(text)], [WEATHER; 2]);
    assert_eq!(read("a.md", text.replace("4–6", "5–6")), "a.md, line 13: no row covers 4 on 1D6");
}

#[test]
fn markdown_tables_under_one_heading_go_by_their_columns_and_may_chain() {
    let text = "# Monk\n\nd1|Ideal\n-|-\n1|[[Bond]]\n\nd1|Bond\n-|-\n1|[[Abbey]]";
    assert_eq!(read("a.md", text), "Ideal 1D1 1..1=Bond\nBond 1D1 1..1=[[Abbey]]");
}

#[test]
fn markdown_lists_are_tables_and_its_paragraphs_are_not() {
    let text = "# Sky\nLook up.\n\n1. Rain\n2. Sun\n\n# Sea (d2)\n- Calm\n- Wild";
    assert_eq!(read("a.md", text), "Sky 1D2 1..1=Rain 2..2=Sun\nSea 1D2 1..1=Calm 2..2=Wild");
    assert_starts(&read("a.md", "Our tables.\nAsk first."), "a.md: there is no table");
}

#[test]
fn text_from_a_book_reads_however_its_rolls_are_set_off() {
    for text in [
        "d6 Weather\n1-3 Cold rain\n4-6 Sun",
        "Weather\nd6 Result\n1–3. Cold\nrain\n4–6. Sun\n\nFrom page 9",
        "Weather (1d6)\n01 - 03  Cold rain\n04 - 06  Sun",
        "WEATHER\n\nd6 Weather\n1-3\nCold rain\n4-6\nSun",
        "Weather, d6\n3 or less: Cold rain\n4+: Sun",
        "Weather\n1-3 - Cold rain\n4-6 - Sun",
    ] {
        assert_eq!(pasted(text), WEATHER, "{text}");
    }
}

#[test]
fn a_number_within_a_row_is_no_roll() {
    assert_eq!(
        pasted("1 - Dust\n2 - Rags\n3 - 10 gold"),
        "Table 1D3 1..1=Dust 2..2=Rags 3..3=10 gold"
    );
    assert_eq!(
        pasted("d2 Pit\n1 It is\n10 feet deep\n2 +1 sword"),
        "Pit 1D2 1..1=It is 10 feet deep 2..2=+1 sword"
    );
}

#[test]
fn a_page_in_two_halves_is_unfolded() {
    assert_eq!(pasted("1 Ash 3 Elm\n2 Box 4 Fir"), "Table 1D4 1..1=Ash 2..2=Box 3..3=Elm 4..4=Fir");
}

#[test]
fn a_text_may_hold_several_tables() {
    let text = "d2 Sky\n1 Rain\n2 Sun\n\nd2 Sea\nCalm\nWild";
    assert_eq!(pasted(text), "Sky 1D2 1..1=Rain 2..2=Sun\nSea 1D2 1..1=Calm 2..2=Wild");
}

#[test]
fn pasted_cells_read_as_a_sheet_does() {
    for text in [
        "Text,Weight\nx,3\ny,1",
        "Weight\tText\n3\tx\n1\ty",
        "1-3|x\n4|y",
        "1-3\tx\n4 y",
        "```csv\nText,Weight\nx,3\ny,1\n```",
        "Weight Text\n3 x\n1 y",
    ] {
        assert_eq!(pasted(text), "Table 1D4 1..3=x 4..4=y", "{text}");
    }
}

#[test]
fn each_line_of_a_bare_list_is_as_likely_as_the_next() {
    let list = "2d6 goblins\n2 orcs\nRope, 50 feet";
    for name in ["a.txt", "a.csv"] {
        assert_eq!(read(name, list), "a 1D3 1..1=2d6 goblins 2..2=2 orcs 3..3=Rope, 50 feet");
    }
    for title in ["# Sky", "Sky:", "d2 Sky", "Sky\n"] {
        assert_eq!(
            pasted(&format!("{title}\n- Rain\n- Sun")),
            "Sky 1D2 1..1=Rain 2..2=Sun",
            "{title}"
        );
    }
    assert_eq!(pasted("Rain (75%)\nSun (25%)"), "Table 1D100 1..75=Rain 76..100=Sun");
}

#[test]
fn a_lists_title_may_be_the_files_name_or_a_markdown_header() {
    for (name, text) in [
        ("Sky.txt", "Sky\nRain\nSun"),
        ("Sky.csv", "sky\nRain\nSun"),
        ("Sky.md", "|Weather|\n|-|\n|Rain|\n|Sun|"),
        ("Sky.md", "1. Rain\n1. Sun"),
        ("Sky.md", "|d2|Weather|\n|1|Rain|\n|2|Sun|"),
    ] {
        assert_eq!(read(name, text), "Sky 1D2 1..1=Rain 2..2=Sun", "{text}");
    }
}

#[test]
fn a_list_that_could_mean_two_things_is_refused() {
    assert_starts(&pasted("Rain: 3\nSun: 1"), "Table, line 2: expected rolls at the start");
    assert_starts(&pasted("Sky\nRain\nSun\n\nSea\nCalm\nWild"), "Table, line 5: expected one list");
    assert_eq!(pasted("d4 Sky\nRain\nFog\nSun"), "Table, line 4: no row covers 4 on 1D4");
    assert_eq!(pasted("1 Rain\nFog\n2 Hail\n3 Sun"), "Table, line 2: expected a roll for this row");
}

#[test]
fn foundrys_json_reads_in_its_old_and_new_forms() {
    for rain in [
        r#""text": "<p>Cold&nbsp;@UUID[Item.1]{rain}</p>""#,
        r#""name": "Cold rain", "description": "", "weight": 9"#,
    ] {
        let json = format!(
            r#"{{"name": "Weather", "formula": "1d6", "results": [
                {{"range": [4, 6], "text": "Sun"}}, {{"range": [1, 3], {rain}}}]}}"#
        );
        assert_eq!([read("a.json", &json), pasted(&json)], [WEATHER; 2]);
        assert_eq!(
            read("a.json", json.replace("[4,", "[5,")),
            "a.json, result 1: no row covers 4 on 1D6"
        );
    }
}

#[test]
fn foundrys_results_for_one_range_come_together() {
    let json =
        r#"{"results": [{"range": [1, 2], "text": "x"}, {"range": ["1", 2.0], "text": "y"}]}"#;
    assert_eq!(read("a.json", json), "a 1D2 1..2=x, y");
    assert_starts(&read("a.json", "{\n\"results\": ["), "a.json, line 2: not valid JSON");
}

#[test]
fn a_document_has_at_most_a_thousand_tables() {
    for name in ["a.txt", "a.md"] {
        let lists = |count| read(name, "# T\n- x\n- y\n".repeat(count));
        assert_eq!(lists(1000).lines().count(), 1000);
        assert!(lists(1001).ends_with("has at most 1000 tables"), "{name}");
    }
}
