//! No bytes make the readers panic, and whatever they accept can be rolled.

use delvekit_dice::table::file;
use delvekit_dice::{Language, Rng, Table};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::workbook::{OTHER_FORMATS, book, repacked, sheet};

const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\r",
    ",",
    ";",
    "\t",
    ":",
    "：",
    "\"",
    "-",
    "..",
    "/",
    " ",
    "0",
    "00",
    "1",
    "2",
    "9",
    "66",
    "4294967295",
    "1D2",
    "D66A",
    "d%",
    "Roll",
    "月",
    "Jan",
    "[[a]]",
    "\u{feff}",
    "\0",
    "=",
    "+",
    "%",
    "|",
    "#",
    "Weight",
    "d4*d4-9",
];
const FILES: &[(&str, &str)] = &[
    ("a.txt", "T\n1D2\n1:a\n2:b\n"),
    ("a.csv", "d2,Text\n1,a\n2,\"b\"\n"),
    ("a.csv", ""),
    ("a.csv", "Text,Weight\na,2\nb,1\n"),
    ("a.csv", "From,To,Text,From,To,Text\n1,2,a,3,4,b\n"),
    ("a.txt", "d4 T\n1 a 3 c\n2 b 4 d\n"),
    ("a.txt", "x\ny\n"),
    ("a.md", "# T\nd2|Text\n-|-\n1|a\n2|b\n"),
    ("a.json", r#"{"formula":"1d2","results":[{"range":[1,2],"text":"a"}]}"#),
    ("a.toml", "[table.a]\ndice = '1D2'\nrows = [{ roll = '1..2', text = 'b' }]"),
];

fn is_rolled_or_refused(name: &str, bytes: &[u8]) {
    match file::read(name, bytes) {
        Ok(tables) => {
            let table = &tables[0];
            let sum = table.roll_in_detail(&mut Rng::new(1)).unwrap().sum();
            assert_eq!(table.rows().filter(|(range, _)| range.contains(&sum)).count(), 1);
        }
        Err(error) => assert!(error.message(Language::Ja).starts_with(name)),
    }
}

fn scatter(bytes: &mut Vec<u8>, pieces: &[(Index, &str)]) {
    for (place, piece) in pieces {
        let at = place.index(bytes.len() + 1);
        bytes.splice(at..at, piece.bytes());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn noise_is_rolled_or_refused((name, _) in select(FILES), bytes in vec(any::<u8>(), 0..40)) {
        is_rolled_or_refused(name, &bytes);
    }

    #[test]
    fn a_mistyped_file_is_rolled_or_refused(
        (name, text) in select(FILES),
        pieces in vec((any::<Index>(), select(PIECES)), 0..8),
    ) {
        let mut bytes = text.as_bytes().to_vec();
        scatter(&mut bytes, &pieces);
        is_rolled_or_refused(name, &bytes);
    }

    #[test]
    fn a_damaged_workbook_is_rolled_or_refused(
        part in select(&["sheet1.xml", "sharedStrings.xml", "workbook.xml", "styles.xml"][..]),
        pieces in vec((any::<Index>(), select(PIECES)), 1..4),
    ) {
        let bytes = repacked(&book([sheet("T", &["d2|Text", "1|a", "2|b"])]), |name, bytes| {
            if name.ends_with(part) {
                scatter(bytes, &pieces);
            }
        });
        is_rolled_or_refused("a.xlsx", &bytes);
    }

    #[test]
    fn a_damaged_xls_is_rolled_or_refused(damage in vec((any::<Index>(), any::<u8>()), 1..6)) {
        let mut bytes = OTHER_FORMATS[0].to_vec();
        damage.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
        is_rolled_or_refused("a.xls", &bytes);
    }
}
