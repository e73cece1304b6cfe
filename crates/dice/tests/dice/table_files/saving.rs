//! A file means the same however it was typed and saved.

use delvekit_dice::table::file;

use super::{assert_starts, read};

const TABLE: &str = "天気 1D100 1..1=雷；１－３ 2..95=くもり 96..100=Hail";
const FILES: [(&str, &str); 4] = [
    ("a.txt", "天気\n1D100\n1:雷；１－３\n2-95:くもり\n96-100:Hail\n"),
    ("天気.csv", "1D100,Result\n1,雷；１－３\n2-95,くもり\n96-100,Hail\n"),
    ("天気.tsv", "1D100\tResult\n1\t雷；１－３\n2-95\tくもり\n96-100\tHail\n"),
    (
        "a.toml",
        "[table.a]\nname = '天気'\ndice = '1D100'\nrows = [\n{ roll = 1, text = '雷；１－３' },\n\
         { roll = '2-95', text = 'くもり' },\n{ roll = '96-100', text = 'Hail' }]\n",
    ),
];

#[track_caller]
fn assert_same<B: AsRef<[u8]>>(files: &[(&str, &str)], save: impl Fn(&str) -> B) {
    for (name, text) in files {
        assert_eq!(read(name, save(text)), TABLE, "{name}");
    }
}

fn shift_jis(text: &str) -> Vec<u8> {
    encoding_rs::SHIFT_JIS.encode(text).0.into_owned()
}

#[test]
fn utf8_reads_with_or_without_a_mark() {
    assert_same(&FILES, str::to_owned);
    assert_same(&FILES, |text| format!("\u{feff}{text}"));
}

#[test]
fn utf16_reads_in_either_order() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_same(&FILES, |text| {
            Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(order))
        });
    }
}

#[test]
fn shift_jis_reads_even_without_kana() {
    assert_same(&FILES, shift_jis);
    assert_eq!(
        read("a.csv", shift_jis("出目,結果\n1,雨\n2,濃霧\n3,体力回復")),
        "a 1D3 1..1=雨 2..2=濃霧 3..3=体力回復"
    );
}

#[test]
fn a_legacy_encoding_is_read_and_named() {
    for (encoding, text) in [
        (encoding_rs::WINDOWS_1252, "Bob’s épée – dorée"),
        (encoding_rs::WINDOWS_1251, "Сильный дождь"),
        (encoding_rs::SHIFT_JIS, "つめたい雨が降り続く"),
    ] {
        let csv = format!("1;tea\n2;{text}");
        let bytes = encoding.encode(&csv).0;
        assert_eq!(read("a.csv", &bytes), format!("a 1D2 1..1=tea 2..2={text}"));
        assert_eq!(file::guessed_encoding(&bytes), Some(encoding.name()));
        assert_eq!(file::guessed_encoding(csv.as_bytes()), None);
    }
}

#[test]
fn bytes_that_are_no_text_are_refused() {
    for bytes in [&b"1,tea\n2,\0"[..], b"\xef\xbb\xbf1,tea\n2,caf\xe9"] {
        let fault = read("a.csv", bytes);
        assert_eq!(fault, "a.csv, line 2: the encoding cannot be told; save the file as UTF-8");
    }
}

#[test]
fn a_letter_in_two_parts_is_read_as_one() {
    assert_eq!(read("か\u{3099}け.txt", "e\u{301}\nb"), "がけ 1D2 1..1=é 2..2=b");
}

#[test]
fn any_line_end_and_empty_lines_are_fine() {
    for end in ["\r\n", "\r", "\n\n \n"] {
        assert_same(&FILES, |text| text.replace('\n', end));
    }
    assert_same(&FILES[1..2], |text| text.replace('\n', ",,\n,,,\n"));
}

#[test]
fn titles_above_a_table_are_passed_over() {
    assert_same(&FILES[..3], |text| format!("Campaign notes\n2026-01-03\n\n{text}"));
}

#[test]
fn semicolons_may_stand_for_commas() {
    assert_same(&FILES[1..2], |text| text.replace(',', ";"));
}

#[test]
fn excels_tabbed_text_reads_as_cells() {
    assert_eq!(read("天気.txt", FILES[2].1), TABLE);
}

#[test]
fn full_width_rolls_read_as_ascii() {
    assert_same(&FILES, |text| {
        text.replace("1D100", "１Ｄ１００").replace("2-95", "２－９５").replace(':', "：")
    });
}

#[test]
fn a_range_takes_any_dash() {
    for dash in ["–", "—", "−", "～", "〜", "~", "ー", "..", " - ", " to "] {
        assert_same(&FILES, |text| text.replace('-', dash));
    }
}

#[test]
fn percentile_rolls_may_be_padded_with_noughts() {
    assert_same(&FILES, |text| text.replace("96-100", "96-00").replace("2-95", "02-95"));
    assert_same(&FILES[..3], |text| text.replace("\n1:", "\n01:").replace("\n1,", "\n01,"));
}

#[test]
fn a_text_file_is_at_most_a_mebibyte() {
    let file = |size: usize| format!("T\n1D1\n1:{}", "x".repeat(size - 8));
    assert_starts(&read("a.txt", file(1 << 20)), "T 1D1");
    for name in ["a.txt", "a.csv", "a.toml"] {
        assert_eq!(
            read(name, file((1 << 20) + 1)),
            format!("{name}: a text table is at most 1 MiB")
        );
    }
}
