//! Everything that can be wrong with a file, in both languages.

use std::fmt;
use std::ops::RangeInclusive;

use super::draft::LONGEST_CHAIN;
use super::grid::MOST_SHEETS;
use crate::Words;
use crate::table::coverage::numbers;
use crate::table::{TableDice, TableError};
use crate::words::{Page, say, words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    TextTooLarge,
    WorkbookTooLarge,
    Encoding,
    NotXlsx,
    /// With the parser's own message.
    NotToml(String),
    OpenQuote,
    NoTable,
    Expected(Words),
    NotDice(Excerpt),
    NoDice(RangeInclusive<i64>),
    NotARoll(Excerpt),
    Date(Excerpt),
    Formula(Excerpt),
    NeverRolled(RangeInclusive<i64>, TableDice),
    Coverage(TableError, TableDice),
    NoSuchTable(Excerpt),
    Cycle(Excerpt),
    ChainTooLong,
}

/// As much of a user's text as a message quotes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Excerpt(String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        let start = &text[..text.floor_char_boundary(60)];
        let cut = if start.len() < text.len() { "…" } else { "" };
        Self(start.replace(char::is_control, " ") + cut)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.0)
    }
}

impl Fault {
    pub(super) fn tell(&self, page: &mut Page) {
        match self {
            Self::TextTooLarge => {
                say!(page, "テキストの表は1 MiBまでです", "a text table is at most 1 MiB");
            }
            Self::WorkbookTooLarge => say!(
                page,
                "ブックは展開後64 MiB、{MOST_SHEETS}シートまでです",
                "a workbook is at most 64 MiB unpacked, with at most {MOST_SHEETS} sheets"
            ),
            Self::Encoding => say!(
                page,
                "文字コードを判別できません。UTF-8で保存してください",
                "the encoding cannot be told; save the file as UTF-8"
            ),
            Self::NotXlsx => say!(
                page,
                "ブックを読めません。パスワードなしのxlsxかCSVで保存し直してください",
                "the workbook cannot be read; save it again as xlsx with no password, or as CSV"
            ),
            Self::NotToml(cause) => {
                say!(page, "TOMLとして読めません: {cause}", "not valid TOML: {cause}");
            }
            Self::OpenQuote => say!(
                page,
                "引用符（\"）が閉じられていません",
                "a quotation mark opens here and is never closed"
            ),
            Self::NoTable => say!(
                page,
                "表がありません。各行に `1-3` のような出目と、その内容を書いてください",
                "there is no table; give each row a roll, such as `1-3`, and its text"
            ),
            Self::Expected(what) => {
                let what = what.get(page.language);
                say!(page, "{what}が必要です", "expected {what}");
            }
            Self::NotDice(text) => say!(
                page,
                "{text} は表のダイスに使えません。`2D6`（200個、10000面まで）か `D66` のように書いてください",
                "{text} is not dice for a table; write `2D6` (up to 200 dice of 10,000 sides) or `D66`"
            ),
            Self::NoDice(span) => {
                let (span, ja) = (numbers(span), japanese(span));
                say!(
                    page,
                    "出目{ja}からはダイスを決められません。出目の列の見出しに `2D6` のように書いてください",
                    "rows for {span} do not tell the dice; head the column of rolls with them, such as `2D6`"
                );
            }
            Self::NotARoll(text) => say!(
                page,
                "{text} は出目ではありません。`4` や `1-3` のように書いてください",
                "{text} is not a roll; write a number or a range, such as `4` or `1-3`"
            ),
            Self::Date(text) => say!(
                page,
                "{text} は日付です。Excelは `1-3` のような範囲を日付に変えてしまいます。`1..3` の形で入力し直すか、列の書式を「文字列」にしてから入力し直してください",
                "{text} is a date, which is what Excel makes of a range such as `1-3`; retype it in the form `1..3`, or format the column as Text and then retype it"
            ),
            Self::Formula(text) => say!(
                page,
                "数式がエラー {text} になっています。文章なら先頭に ' を付けてください",
                "the formula gives the error {text}; if it is meant as text, start it with '"
            ),
            Self::NeverRolled(range, dice) => {
                let (range, ja) = (numbers(range), japanese(range));
                say!(page, "{dice}で{ja}は出ません", "{dice} never rolls {range}");
            }
            Self::Coverage(error, dice) => {
                let (range, ja) = match error {
                    TableError::Backwards(range) => (range, "は大小が逆です"),
                    TableError::Overlap(range) => (range, "の行が重複しています"),
                    TableError::UncoveredStart(range)
                    | TableError::Gap(range)
                    | TableError::UncoveredEnd(range) => (range, "の行がありません"),
                };
                let range = japanese(range);
                say!(page, "{dice}の出目{range}{ja}", "{error} on {dice}");
            }
            Self::NoSuchTable(name) => {
                say!(page, "このファイルに表 {name} はありません", "this file has no table {name}");
            }
            Self::Cycle(name) => {
                say!(
                    page,
                    "表 {name} の連鎖が循環しています",
                    "the table {name} chains back to itself"
                );
            }
            Self::ChainTooLong => say!(
                page,
                "連鎖できる表は{LONGEST_CHAIN}個までです",
                "a chain has at most {LONGEST_CHAIN} tables"
            ),
        }
    }

    pub(super) fn expected(ja: &'static str, en: &'static str) -> Self {
        Self::Expected(words(ja, en))
    }
}

fn japanese(range: &RangeInclusive<i64>) -> String {
    numbers(range).replace(" to ", "～")
}
