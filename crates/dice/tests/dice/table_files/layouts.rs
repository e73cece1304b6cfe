//! The ways that people lay a table out in cells.

use delvekit_dice::odds::Odds;
use delvekit_dice::table::file;
use delvekit_dice::{Language, Scripted, Table};

use super::{assert_starts, read, roll};

fn csv(text: &str) -> String {
    read("a.csv", text)
}

fn chances(text: &str) -> String {
    let odds = Odds::of_table(&file::read("a.csv", text.as_bytes()).unwrap()[0]).unwrap();
    Vec::from_iter(odds.entries().iter().map(|(text, chance)| format!("{text} {chance}")))
        .join(", ")
}

#[test]
fn weights_share_out_one_die() {
    for text in [
        "Weight,Text\n3,x\n2,y\n1,z",
        "ID,Name,Spawn weight\n1,x,3\n2,y,2\n3,never,0\n4,z,1\n,Total,6",
        "Result;Chance\nx;1/2\ny;1 in 3\nz;1/6\n\nFrom page 9",
        "重み,内容\n1.5,x\n1,y\n0.5,z",
    ] {
        assert_eq!(chances(text), "x 1/2, y 1/3, z 1/6", "{text}");
    }
}

#[test]
fn percentages_are_rolled_on_a_d100() {
    for text in [
        "Text,%\nx,90\ny,10",
        "90%,x\n10%,y",
        "Probability;Text\n0,9;x\n0,1;y",
        "%,Text\n01-90,x\n91-00,y",
    ] {
        assert_eq!(csv(text), "a 1D100 1..90=x 91..100=y", "{text}");
    }
    assert_eq!(chances("Chance,Text\n33%,x\n33%,y\n33%,z"), "x 1/3, y 1/3, z 1/3");
}

#[test]
fn unclear_weights_are_refused() {
    assert_starts(&csv("Chance,Text\n50%,x\n45%,y"), "a.csv, line 2: the chances add up to 95%");
    assert_eq!(csv("Text,Weight\nx,1\ny,"), "a.csv, line 3: expected a weight for this row");
    assert_starts(
        &csv("Text,Weight\nx,1.200\ny,3"),
        "a.csv, line 2: `1.200` is not a clear weight",
    );
    assert_starts(&csv("Text,Day weight,Night weight\nx,1,2"), "a.csv, line 1: the column `Day");
    assert_starts(&csv("Text,Weight\nx,10007\ny,2"), "a.csv, line 2: no die of up to 10,000 sides");
}

#[test]
fn a_mistyped_first_row_does_not_pass_for_the_header() {
    assert_starts(
        &csv("Weight,Foe\nn/a,x\n2,y\n1,z"),
        "a.csv, line 2: `n/a` is not a clear weight",
    );
    assert_starts(&csv("From,To,Foe\nl,1,x\n2,20,y"), "a.csv, line 2: `l` is not a roll");
}

#[test]
fn beside_rolls_a_weight_is_what_the_thing_weighs() {
    assert_eq!(csv("d2,Result,Weight\n1,x,9\n2,y,1"), "a 1D2 1..1=x, Weight: 9 2..2=y, Weight: 1");
}

#[test]
fn no_dice_are_guessed_where_the_header_casts_doubt() {
    assert_starts(
        &csv("Roll,Text,Weight\n1,x,9\n2,y,1"),
        "a.csv, line 1: either the rolls or `Weight`",
    );
    assert_starts(&csv("d6!,Text\n1 or 2,x\n3-12,y"), "a.csv, line 1: `d6!` is not dice");
    assert_starts(&read("a.txt", "d6! Luck\n1-5 x\n6-12 y"), "a.txt, line 1: `d6!` is not dice");
}

#[test]
fn the_ends_of_a_range_may_have_a_column_each() {
    for header in [
        "From,To,Result\n",
        "MinRoll,MaxRoll,Name\n",
        "d20 low,d20 high,Name\n",
        "Von,Bis,Was\n",
        "",
    ] {
        assert_eq!(csv(&format!("{header}1,1,x\n2,20,y")), "a 1D20 1..1=x 2..20=y", "{header}");
    }
    assert_eq!(
        chances("Item,Min,Max,Weight\nx,1,4,3\ny,2,2,1"),
        "Item: x, Min: 1, Max: 4 3/4, Item: y, Min: 2, Max: 2 1/4"
    );
}

#[test]
fn halves_and_thirds_make_one_table() {
    for text in [
        "Roll,Result,Roll,Result\n1,a,4,d\n2,b,5,e\n3,c,6,f",
        "d6,Tree,,d6,Tree,,d6,Tree\n1,a,,3,c,,5,e\n2,b,,4,d,,6,f",
        "d6,Tree,d6,Tree\n1,a,2,b\n3,c,4,d\n5,e,6,f",
        "Tree,Roll,Tree,Roll\na,1,e,5\nb,2,f,6\nc,3\nd,4",
        "1,a,4,d\n2,b,5,e\n3,c,6,f",
    ] {
        assert_eq!(csv(text), "a 1D6 1..1=a 2..2=b 3..3=c 4..4=d 5..5=e 6..6=f", "{text}");
    }
}

#[test]
fn rolls_that_start_again_are_another_table() {
    let both = "Sky 1D2 1..1=a 2..2=b\nSea 1D3 1..2=c 3..3=d";
    assert_eq!(csv("d2,Sky,d3,Sea\n1,a,1-2,c\n2,b,3,d"), both);
    assert_eq!(csv("Sky\nRoll,Result\n1,a\n2,b\n\nSea\nRoll,Result\n1-2,c\n3,d"), both);
    assert_eq!(csv("table,dice,roll,text\nSky,1D2,1,a\nSea,d3,1..2,c\n,,3,d\nSky,,2,b"), both);
}

#[test]
fn several_results_keep_their_headings() {
    assert_eq!(csv("d2,copper,gold\n1,4d6,\n2,,2d6"), "a 1D2 1..1=copper: 4d6 2..2=gold: 2d6");
    assert_eq!(
        csv("d2,Number,Result,Notes\n1-2,12,Rats,shy"),
        "a 1D2 1..2=Rats, Number: 12, Notes: shy"
    );
}

#[test]
fn only_a_first_column_numbers_the_rows() {
    assert_eq!(csv("No.,d1,Foe,Remarks\n7,1,Rat,checked"), "a 1D1 1..1=Rat");
    assert_eq!(csv("d1,Foe,No.\n1,Rat,7"), "a 1D1 1..1=Foe: Rat, No.: 7");
    assert_eq!(csv("d1,Result,# seen\n1,Rat,7"), "a 1D1 1..1=Rat, # seen: 7");
}

#[test]
fn an_open_end_reaches_as_far_as_the_dice() {
    for (low, high) in
        [("3 or less", "11+"), ("≤3", ">10"), ("3-", "11 or higher"), ("3以下", "11以上")]
    {
        assert_eq!(
            csv(&format!("2d6,Result\n{low},x\n4-10,y\n{high},z")),
            "a 2D6 2..3=x 4..10=y 11..12=z"
        );
    }
    assert_eq!(chances("d4,Result\n0 or less,x\n1-4,y\n5,y\n6+,z"), "x 0/1, y 1/1, z 0/1");
}

#[test]
fn nought_is_the_top_face_of_a_d10_or_d100() {
    for header in ["d100,Result\n", ""] {
        assert_eq!(
            csv(&format!("{header}00-49,x\n50-99,y")),
            "a 1D100 1..49=x 50..99=y 100..100=x"
        );
    }
    assert_eq!(csv("1d10-1,Result\n0,x\n1-9,y"), "a 1D10-1 0..0=x 1..9=y");
}

#[test]
fn any_dice_with_a_highest_total_may_head_the_rolls() {
    assert_eq!(chances("d8 + d12,Result\n2-10,x\n11-20,y"), "x 11/24, y 13/24");
    assert_eq!(chances("Roll 2d6+1,Result\n3-7,x\n8-13,y"), "x 5/12, y 7/12");
    assert_eq!(chances("2d20kh1,Result\n1-10,x\n11-20,y"), "x 1/4, y 3/4");
    assert_eq!(chances("2dF,Result\n-2 to -1,x\n0-2,y"), "x 1/3, y 2/3");
    assert_eq!(csv("d2 x 10,Result\n10,x\n20,y"), "a 1D2*10 10..10=x 20..20=y");
    assert_eq!(chances("d666,Result\n111-266,x\n311-666,y"), "x 1/3, y 2/3");
    let tables = file::read("a.csv", b"d8+d12,Result\n2-10,x\n11-20,y").unwrap();
    assert_eq!(roll(&tables[0], &[8, 12]), "a(20) ＞ y");
}

#[test]
fn a_blank_row_is_refused() {
    assert_starts(&csv("Roll,Stone\n1,Opal\n2,\n3,"), "a.csv, line 3: this row has no text");
}

#[test]
fn rows_that_stop_short_of_a_common_die_have_lost_one() {
    assert_starts(&csv("01-50,x\n51-95,y"), "a.csv, line 2: no row covers 96 to 100 on 1D100; if");
    assert_starts(&csv("1-3,x\n4-5,y"), "a.csv, line 2: no row covers 6 on 1D6");
    assert_eq!(csv("d5,Text\n1-3,x\n4-5,y"), "a 1D5 1..3=x 4..5=y");
}

#[test]
fn guessed_dice_are_said_to_be_guessed() {
    let note = |text: &str| file::read("a.csv", text.as_bytes()).unwrap()[0].note(Language::En);
    assert_starts(&note("2-12,x").unwrap(), "no dice are named, so 2D6 is guessed");
    assert_eq!(note("2d6,Text\n2-12,x"), None);
}

#[test]
fn identical_entries_add_up() {
    assert_eq!(chances("d4,Text\n1,x\n2,y\n3-4,x"), "x 3/4, y 1/4");
}

#[test]
fn the_dice_of_an_entry_are_rolled_too() {
    let rolled = |entry: &str, faces: &[u32]| {
        let table = file::read_text(&format!("T\n1D1\n1:{entry}")).unwrap();
        let source = &mut Scripted::new([&[1], faces].concat());
        let roll = table.roll_in_detail(source).unwrap().with_entry_rolled(source).unwrap();
        assert_eq!(roll.dice().len(), 1 + faces.len());
        roll.text(Language::En).replace(&format!("T(1) > {entry}"), "")
    };
    assert_eq!(rolled("2d6 goblins and d4 + 1 wolves", &[3, 4, 2]), " > 2d6 = 7, d4 + 1 = 3");
    assert_eq!(
        rolled("1d6 × 1,000 gp, SAN 1d3/1d10", &[2, 3, 4]),
        " > 1d6 × 1,000 = 2000, 1d3 = 3, 1d10 = 4"
    );
    assert_eq!(rolled("ゴブリン１ｄ６体", &[5]), " > １ｄ６ = 5");
    assert_eq!(rolled("A 3D map, and R2D2", &[]), "");
}
