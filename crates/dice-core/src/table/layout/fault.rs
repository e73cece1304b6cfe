//! What can be wrong with the rows of a table, in both languages.

use std::fmt;
use std::ops::RangeInclusive;

use super::{MOST_TABLES, Spot};
use crate::table::TableDice;
use crate::table::coverage::{japanese, numbers};
use crate::words::{Page, say, words};
use crate::{Language, Words};

/// A fault, and the cell that has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misread {
    pub at: Spot,
    pub(crate) fault: Box<Fault>,
}

impl Misread {
    /// What is wrong and what to do.
    pub fn message(&self, language: Language) -> String {
        let mut page = Page::new(language);
        self.fault.tell(&mut page);
        page.text
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Expected(Words),
    NotDice(Excerpt),
    OtherDice(TableDice),
    NoDice(RangeInclusive<i64>),
    /// The rolls that are missing from the end of a die.
    LostRow(RangeInclusive<i64>),
    NotARoll(Excerpt),
    Date(Excerpt),
    Formula(Excerpt),
    Uncalculated,
    NotAWeight(Excerpt),
    SecondWeight(Excerpt),
    RollsOrWeights(Excerpt),
    /// With the percentage that the chances add up to.
    PartialChances(String),
    FineWeights,
    TooManyTables,
}

/// As much of a user's text as a message quotes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt(pub(super) String);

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
    pub(crate) fn at(self, at: Spot) -> Misread {
        Misread { at, fault: Box::new(self) }
    }

    pub(crate) fn expected(ja: &'static str, en: &'static str) -> Self {
        Self::Expected(words(ja, en))
    }

    pub(crate) fn tell(&self, page: &mut Page) {
        match self {
            Self::Expected(what) => {
                let what = what.get(page.language);
                say!(page, "{what}が必要です", "expected {what}");
            }
            Self::NotDice(text) => say!(
                page,
                "{text} は表のダイスに使えません。`2D6`（200個、10000面まで）、`D66`、`1D8+1D12` のように、最大値のあるダイスを書いてください",
                "{text} is not dice for a table; write `2D6` (up to 200 dice of 10,000 sides), `D66`, or a sum with a highest total, such as `1D8+1D12`"
            ),
            Self::OtherDice(dice) => say!(
                page,
                "前の行ではこの表のダイスは{dice}です",
                "an earlier row has this table on {dice}"
            ),
            Self::NoDice(span) => {
                let (span, ja) = (numbers(span), japanese(span));
                say!(
                    page,
                    "出目{ja}からはダイスを決められません。出目の列の見出しに `2D6` のように書いてください。重みなら見出しを `重み` にしてください",
                    "rows for {span} do not tell the dice; head the column of rolls with them, such as `2D6`, or with `Weight` if they are weights"
                );
            }
            Self::LostRow(lost) => {
                let (last, sides) = (lost.start() - 1, lost.end());
                let (lost, ja) = (numbers(lost), japanese(lost));
                say!(
                    page,
                    "1D{sides}の出目{ja}の行がありません。欠けた行がなければ、出目の見出しを `1D{last}` にしてください",
                    "no row covers {lost} on 1D{sides}; if no row is lost, head the rolls with `1D{last}`"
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
            Self::Uncalculated => say!(
                page,
                "この数式には計算結果が保存されていません。表計算ソフトで開いて再計算し、保存し直してください",
                "this formula has no saved value; open the workbook in a spreadsheet, recalculate it and save it"
            ),
            Self::NotAWeight(text) => say!(
                page,
                "{text} は重みとして読めません。桁区切りを入れず、`3`、`12.5%`、`1/6` のように書いてください",
                "{text} is not a clear weight; write one such as `3`, `12.5%` or `1/6`, with no mark between thousands"
            ),
            Self::SecondWeight(first) => say!(
                page,
                "列 {first} も重みです。重みの列は1つにしてください",
                "the column {first} holds weights too; keep one of them"
            ),
            Self::RollsOrWeights(weights) => say!(
                page,
                "出目と {weights} のどちらで行を選ぶか決められません。出目で選ぶなら出目の見出しをダイスに、{weights} で選ぶなら `ID` にしてください",
                "either the rolls or {weights} could choose the row; head the rolls with their dice, or with `ID` to go by {weights}"
            ),
            Self::PartialChances(total) => say!(
                page,
                "確率の合計が100%ではなく{total}%です。欠けた行がなければ、見出しを `重み` にして % を外してください",
                "the chances add up to {total}%, not 100%; if no row is lost, write them without `%` under the heading `Weight`"
            ),
            Self::FineWeights => say!(
                page,
                "10000面までのダイスではこの重みを表せません。合計が10000以下の整数に丸めてください",
                "no die of up to 10,000 sides gives these weights; round them to whole numbers that add up to at most that"
            ),
            Self::TooManyTables => say!(
                page,
                "1つのシートや文書に書ける表は{MOST_TABLES}個までです",
                "a sheet or a document has at most {MOST_TABLES} tables"
            ),
        }
    }
}
