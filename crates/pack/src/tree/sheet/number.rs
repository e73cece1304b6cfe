//! Numbers as spreadsheets write them in each country.

use delvekit_dice::table::spelling;

/// What the text in a column of figures turns out to be.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Numeral {
    /// With a point before its decimals, and no other marks.
    Number(String),
    /// As `1,234` is where nothing else tells what a comma means.
    Ambiguous {
        whole: String,
        decimal: String,
    },
    /// `(12)` is a formula, and also how accountants write -12.
    Bracketed,
    Date,
    Range,
    Formula,
}

/// How one sheet writes its numbers.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Notation {
    decimal_mark: Option<char>,
    /// Its other numbers show that, so the other mark must group thousands.
    is_proven: bool,
}

impl Notation {
    /// `marks` are the [`decimal_mark`]s of its numbers.
    pub(super) fn of(delimiter: Option<char>, marks: impl Iterator<Item = char>) -> Self {
        let mut marks: Vec<_> = marks.collect();
        marks.dedup();
        let decimal_mark = match (&marks[..], delimiter) {
            (&[mark], _) => Some(mark),
            ([], Some(',')) => Some('.'),
            ([], Some(';')) => Some(','),
            _ => None,
        };
        Self { decimal_mark, is_proven: marks.len() == 1 }
    }
}

/// How far three digits after the sheet's decimal mark are believed to be decimals. Each column has
/// a format of its own, and some programs write commas between cells in every country.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trust {
    None,
    /// `1.125` is believed, but `1.200` would have been written `1.2`.
    UnlessRound,
    Full,
}

/// The decimal mark that a number leaves no doubt of.
pub(super) fn decimal_mark(text: &str) -> Option<char> {
    Parts::of(&bare(text))?.proves()
}

pub(super) fn read(text: &str, notation: Notation, trust: Trust) -> Numeral {
    let bare = bare(text);
    let Some(parts) = Parts::of(&bare) else { return not_a_number(&bare) };
    let Parts { whole, mark, last, .. } = &parts;
    let (decimal, joined) = (format!("{whole}.{last}"), format!("{whole}{last}"));
    let is_believed = trust == Trust::Full || trust == Trust::UnlessRound && !last.ends_with('0');
    let is_decimal_mark = *mark == notation.decimal_mark;
    match *mark {
        None => Numeral::Number(joined),
        _ if !parts.could_be_thousands() || is_decimal_mark && is_believed => {
            Numeral::Number(decimal)
        }
        _ if notation.is_proven && !is_decimal_mark => Numeral::Number(joined),
        _ => Numeral::Ambiguous { whole: joined, decimal },
    }
}

/// In ASCII, and without a percent sign: a percentage in a pack is a number out of 100.
fn bare(text: &str) -> String {
    let plain = spelling::plain(text).replace(['\u{a0}', '\u{202f}'], " ");
    plain.strip_suffix('%').unwrap_or(&plain).trim().to_owned()
}

fn not_a_number(text: &str) -> Numeral {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    let is_pair = |joint| text.split_once(joint).is_some_and(|(a, b)| is_digits(a) && is_digits(b));
    let with_point = text.replace(',', ".");
    // A name such as `decay` starts as a month does.
    let has_long_word = text.split(|it: char| !it.is_ascii_alphabetic()).any(|it| it.len() > 3);
    if text.starts_with(|it: char| it.is_ascii_digit() || it == '-')
        && with_point.parse::<f64>().is_ok_and(f64::is_finite)
    {
        Numeral::Number(with_point)
    } else if text
        .strip_prefix('(')
        .and_then(|it| Parts::of(it.strip_suffix(')')?))
        .is_some_and(|it| !it.whole.starts_with('-'))
    {
        Numeral::Bracketed
    } else if is_pair("-") || is_pair("..") {
        Numeral::Range
    } else if !has_long_word
        && !text.contains(['(', '_'])
        && !text.contains(" / ")
        && !text.contains(" - ")
        && spelling::is_date(text)
    {
        Numeral::Date
    } else {
        Numeral::Formula
    }
}

/// A number, split at the mark that may stand before its decimals.
struct Parts {
    /// With its sign, and without the marks between its thousands.
    whole: String,
    mark: Option<char>,
    last: String,
    /// The mark between its thousands, if it is plain that it has any.
    grouping: Option<char>,
}

impl Parts {
    fn of(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
        let sign = if text.starts_with('-') { "-" } else { "" };
        let mut marks: Vec<_> = unsigned.chars().filter(|it| !it.is_ascii_digit()).collect();
        let mut groups: Vec<_> = unsigned.split(|it: char| !it.is_ascii_digit()).collect();
        let mark = match marks[..] {
            [.., before, last] if before == last => None,
            [.., last @ ('.' | ',')] => Some(last),
            _ => None,
        };
        let last = mark.and_then(|_| marks.pop()).and_then(|_| groups.pop()).unwrap_or_default();
        let grouping = marks.first().copied();
        let is_grouped_well = grouping.is_none_or(|grouping| {
            ".,' ".contains(grouping)
                && marks.iter().all(|&mark| mark == grouping)
                && (1..=3).contains(&groups[0].len())
                && groups[1..].iter().all(|group| group.len() == 3)
        });
        let whole = groups.concat();
        let has_digits = !(whole.is_empty() && last.is_empty());
        (is_grouped_well && has_digits).then(|| Self {
            whole: format!("{sign}{whole}"),
            mark,
            last: last.to_owned(),
            grouping,
        })
    }

    fn could_be_thousands(&self) -> bool {
        let lead = self.whole.trim_start_matches('-');
        self.grouping.is_none()
            && self.last.len() == 3
            && (1..=3).contains(&lead.len())
            && !lead.starts_with('0')
    }

    fn proves(&self) -> Option<char> {
        match (self.mark, self.grouping) {
            (Some(mark), _) => (!self.could_be_thousands()).then_some(mark),
            (None, Some(',')) => Some('.'),
            (None, Some('.')) => Some(','),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn among(delimiter: char, others: &[&str], text: &str) -> Numeral {
        let marks = others.iter().copied().filter_map(decimal_mark);
        read(text, Notation::of(Some(delimiter), marks), Trust::UnlessRound)
    }

    #[test]
    fn a_number_that_can_mean_only_one_thing_is_read_in_any_sheet() {
        let cases = [
            ("30%", "30"),
            ("３０％", "30"),
            ("−1,5 %", "-1.5"),
            ("0,125", "0.125"),
            ("1,234,567", "1234567"),
            ("1.234.567", "1234567"),
            ("1.234,5", "1234.5"),
            ("1\u{a0}234", "1234"),
            ("+7", "7"),
            ("1,5E+03", "1.5e+03"),
        ];
        for (text, digits) in cases {
            assert_eq!(among('\t', &[], text), Numeral::Number(digits.into()), "{text}");
        }
    }

    #[test]
    fn three_digits_after_a_mark_go_by_the_rest_of_the_sheet() {
        let number = |digits: &str| Numeral::Number(digits.into());
        let in_doubt = || Numeral::Ambiguous { whole: "1250".into(), decimal: "1.250".into() };
        assert_eq!(among(',', &[], "1.125"), number("1.125"));
        assert_eq!(among(',', &[], "1.250"), in_doubt());
        assert_eq!(among(';', &[], "1,125"), number("1.125"));
        assert_eq!(among(';', &[], "1,250"), in_doubt());
        assert_eq!(among(',', &["0.5"], "1,250"), number("1250"));
        assert_eq!(among(';', &["0,5"], "1.250"), number("1250"));
        assert_eq!(among(',', &[], "1,250"), in_doubt());
        assert_eq!(among('\t', &[], "1.250"), in_doubt());
        assert_eq!(among(';', &["0,5", "0.5"], "1,250"), in_doubt());
    }

    #[test]
    fn a_date_or_a_range_does_not_pass_for_arithmetic() {
        for date in ["2026-01-03", "1/2", "3-Jan", "03.01.2026", "1月3日"] {
            assert_eq!(among(',', &[], date), Numeral::Date, "{date}");
        }
        assert_eq!(among(',', &[], "10–20"), Numeral::Range);
        for formula in ["decay-2", "(-3)", "level * 3", "(1/2)", "max(1,5)", "10 - 2", "7 / 2"] {
            assert_eq!(among(',', &[], formula), Numeral::Formula, "{formula}");
        }
    }
}
