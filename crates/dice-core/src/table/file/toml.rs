//! The `[table.ID]` entries of a TOML file, such as a pack's.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::draft::{Draft, Row};
use super::{Fault, FileError, Place};
use crate::Language;
use crate::table::{TableDice, layout, spelling};

type Value<'a> = Spanned<DeValue<'a>>;

pub(super) fn drafts(text: &str, language: Language) -> Result<Vec<Draft>, FileError> {
    let reader = Reader { line_ends: text.match_indices('\n').map(|it| it.0).collect(), language };
    let root = DeTable::parse(text).map_err(|error| {
        let place = error.span().map_or(Place::File, |span| reader.line(span.start));
        Fault::NotToml(error.message().to_owned()).at(place)
    })?;
    let tables = root.get_ref().get("table").and_then(|tables| tables.get_ref().as_table());
    let tables = tables.ok_or_else(|| Fault::NoTable.at(Place::File))?;
    tables.iter().map(|(id, table)| reader.draft(id.get_ref(), table)).collect()
}

struct Reader {
    line_ends: Vec<usize>,
    language: Language,
}

impl Reader {
    fn draft(&self, id: &str, table: &Value) -> Result<Draft, FileError> {
        let place = self.place(table);
        let field = |key| table.get_ref().get(key);
        let (Some(dice), Some(DeValue::Array(rows))) =
            (field("dice"), field("rows").map(Spanned::get_ref))
        else {
            let fault = Fault::expected("`dice` と `rows` のリスト", "`dice` and a list of `rows`");
            return Err(fault.at(place));
        };
        let written = self.text(dice)?;
        let not_dice =
            || Fault::Layout(layout::Fault::NotDice(written.into())).at(self.place(dice));
        let dice = spelling::dice(written).ok_or_else(not_dice)?;
        Ok(Draft {
            id: id.to_owned(),
            name: field("name").map_or(Ok(id), |name| self.text(name))?.to_owned(),
            dice,
            guess: None,
            is_document: false,
            rows: rows.iter().map(|row| self.row(row, dice)).collect::<Result<_, _>>()?,
            place,
        })
    }

    fn row(&self, row: &Value, dice: TableDice) -> Result<Row, FileError> {
        let place = self.place(row);
        let fields = row.get_ref();
        // A misspelt `text` would otherwise give a blank row.
        let is_known = |key: &str| matches!(key, "roll" | "text" | "actions");
        let is_sound =
            fields.as_table().is_some_and(|it| it.keys().all(|it| is_known(it.get_ref())));
        let range = match fields.get("roll").filter(|_| is_sound).map(Spanned::get_ref) {
            Some(DeValue::String(roll)) => layout::rolls(roll),
            Some(DeValue::Integer(roll)) => layout::rolls(&roll.to_string()),
            _ => Err(layout::Fault::expected(
                "`{ roll = \"2..4\", text = \"雨\" }` の形の行",
                "a row such as `{ roll = \"2..4\", text = \"Rain\" }`",
            )),
        };
        Ok(Row {
            range: dice.close(range.map_err(|fault| Fault::Layout(fault).at(place.clone()))?),
            text: fields.get("text").map_or(Ok(""), |text| self.text(text))?.to_owned(),
            place,
        })
    }

    /// A string, or one of `{ en = "…", ja = "…" }`.
    fn text<'a>(&self, value: &'a Value) -> Result<&'a str, FileError> {
        let mut keys = self.language.with_fallbacks().map(Language::code);
        let text = keys.find_map(|key| value.get_ref().get(key)).unwrap_or(value);
        text.get_ref().as_str().ok_or_else(|| {
            Fault::expected("引用符で囲んだ文字列", "text in quotation marks").at(self.place(text))
        })
    }

    fn place(&self, value: &Value) -> Place {
        self.line(value.span().start)
    }

    fn line(&self, offset: usize) -> Place {
        Place::Line(self.line_ends.partition_point(|&end| end < offset) + 1)
    }
}
