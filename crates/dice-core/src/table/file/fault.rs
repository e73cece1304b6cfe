//! Everything that can be wrong with a file, in both languages.

use std::ops::RangeInclusive;

use super::draft::LONGEST_CHAIN;
use super::grid::MOST_SHEETS;
use crate::table::coverage::{japanese, numbers};
use crate::table::layout::{self, Excerpt};
use crate::table::{TableDice, TableError};
use crate::words::{Page, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    TextTooLarge,
    WorkbookTooLarge,
    Encoding,
    NotAWorkbook,
    /// With the parser's own message.
    NotToml(String),
    OpenQuote,
    NoTable,
    /// With the parser's own message.
    NotJson(String),
    Layout(layout::Fault),
    Blank,
    NeverRolled(RangeInclusive<i64>, TableDice),
    Coverage(TableError, TableDice),
    NoSuchTable(Excerpt),
    Cycle(Excerpt),
    ChainTooLong,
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
            Self::NotAWorkbook => say!(
                page,
                "ブックを読めません。パスワードなしのxlsxかods、またはCSVで保存し直してください",
                "the workbook cannot be read; save it again as xlsx or ods with no password, or as CSV"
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
                "表がありません。各行に `1-3` のような出目とその内容を書くか、重みの列の見出しを `重み` にしてください",
                "there is no table; give each row a roll, such as `1-3`, and its text, or head a column `Weight`"
            ),
            Self::NotJson(cause) => {
                say!(page, "JSONとして読めません: {cause}", "not valid JSON: {cause}");
            }
            Self::Layout(fault) => fault.tell(page),
            Self::Blank => say!(
                page,
                "この行には内容がありません。何も起きない行なら `なし` のように書いてください",
                "this row has no text; if it is meant to give nothing, write `Nothing`"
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
        Self::Layout(layout::Fault::expected(ja, en))
    }
}
