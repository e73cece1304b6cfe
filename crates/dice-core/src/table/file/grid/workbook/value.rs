//! A stored value as the text that its cell shows.

use calamine::Data;

use super::{CellKind, Content};

/// Whether a number format multiplies by 100, as `0%` does. `0"%"` only shows the sign, and `0_%`
/// leaves room for one.
pub(super) fn shows_percentage(format: &str) -> bool {
    let mut letters = format.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '%' => return true,
            '\\' | '_' | '*' => _ = letters.next(),
            '"' => _ = letters.find(|&it| it == '"'),
            '[' => _ = letters.find(|&it| it == ']'),
            _ => {}
        }
    }
    false
}

/// To 15 digits, as a spreadsheet shows it, so that `0.1 + 0.2` is 0.3.
pub(super) fn number(number: f64, is_percentage: bool) -> Content {
    let (number, sign) = if is_percentage { (number * 100.0, "%") } else { (number, "") };
    (CellKind::Number, format!("{}{sign}", format!("{number:.14e}").parse().unwrap_or(number)))
}

/// `iso` may have a time after its day.
pub(super) fn date(iso: &str) -> Content {
    (CellKind::Date, iso.chars().take(10).collect())
}

pub(super) fn uncalculated() -> Content {
    (CellKind::Uncalculated, "=…".to_owned())
}

pub(super) fn content(data: &Data, is_percentage: bool) -> Content {
    let text = match data {
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            return (CellKind::Date, format!("{year}-{month:02}-{day:02}"));
        }
        Data::DateTimeIso(iso) => return date(iso),
        Data::Error(error) => return (CellKind::Error, error.to_string()),
        Data::Empty => String::new(),
        Data::Int(whole) => return number(*whole as f64, is_percentage),
        Data::Float(real) => return number(*real, is_percentage),
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        Data::String(text) | Data::DurationIso(text) => text.replace("\r\n", "\n"),
    };
    (CellKind::Text, text)
}
