//! What the heading of a column says that it holds.

use crate::table::spelling;

/// In bytes. Anything longer is a sentence.
const LONGEST: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    /// `Roll`, or nothing but dice.
    Roll,
    /// `Range` or `Die`, which may also head a weapon's range or damage.
    Range,
    /// `Dice`, over rolls or over the dice of a table.
    Dice,
    /// Dice among other words, as in `Roll 2d6` and in `Effect (1d10 minutes)`.
    Mention,
    From,
    To,
    Weight,
    Chance,
    Text,
    Japanese,
    Actions,
    Table,
    Id,
    /// `No.`, which may number the rows or say how many appear.
    Number,
    /// Also any heading that starts with `#`.
    Notes,
    /// What the author tells only themselves.
    Comments,
    Other,
}

/// Whole headings, without their case, spaces and signs.
const WHOLE: &[(Heading, &[&str])] = &[
    (Heading::Roll, &["roll", "rolls", "dieroll", "diceroll", "rollrange", "diceresult", "出目"]),
    (Heading::Range, &["range", "die", "範囲"]),
    (Heading::Dice, &["dice", "ダイス"]),
    (Heading::Text, &["text", "texten", "result", "results", "entry", "outcome", "内容", "結果"]),
    (Heading::Japanese, &["textja"]),
    (Heading::Actions, &["actions"]),
    (Heading::Table, &["table"]),
    (Heading::Id, &["id"]),
    (Heading::Number, &["no", "nr", "index", "番号"]),
    (Heading::Notes, &["note", "notes"]),
    (Heading::Comments, &["comment", "comments", "memo", "remarks", "備考", "メモ"]),
];
/// One of at most three words, as in `Min roll` or `Drop chance`.
const WORDS: &[(Heading, &[&str])] = &[
    (Heading::From, &["from", "min", "minimum", "low", "lower", "start", "最小", "下限"]),
    (Heading::To, &["to", "max", "maximum", "high", "upper", "end", "最大", "上限"]),
    (
        Heading::Weight,
        &["weight", "weights", "weighting", "wt", "frequency", "freq", "重み", "頻度"],
    ),
    (Heading::Chance, &["chance", "probability", "prob", "percent", "percentage", "pct", "odds"]),
    (Heading::Chance, &["likelihood", "確率", "出現率", "割合"]),
];

impl Heading {
    pub(crate) fn of(text: &str) -> Self {
        if text.len() > LONGEST {
            return Self::Other;
        }
        let plain = spelling::plain(&spaced(text));
        let words = Vec::from_iter(plain.split(|it: char| !it.is_alphanumeric()));
        let words = Vec::from_iter(words.into_iter().filter(|word| !word.is_empty()));
        let whole = WHOLE.iter().find(|(_, all)| all.contains(&words.concat().as_str()));
        let by_word = WORDS.iter().find(|(_, all)| words.iter().any(|word| all.contains(word)));
        match (whole, by_word.filter(|_| words.len() <= 3)) {
            _ if plain == "#" => Self::Number,
            (Some(&(heading @ (Self::Roll | Self::Table | Self::Id), _)), _) => heading,
            _ if plain.starts_with('#') => Self::Notes,
            _ if plain == "%" => Self::Chance,
            _ if spelling::dice(text).is_some() => Self::Roll,
            (Some(&(heading, _)), _) => heading,
            (_, Some(&(heading @ (Self::From | Self::To), _))) => heading,
            _ if spelling::dice_within(text).is_some() => Self::Mention,
            (_, Some(&(heading, _))) => heading,
            _ => Self::Other,
        }
    }

    pub(super) fn names_rolls(self) -> bool {
        matches!(self, Self::Roll | Self::Range | Self::Dice)
    }

    pub(crate) fn names_weights(self) -> bool {
        matches!(self, Self::Weight | Self::Chance)
    }

    pub(super) fn names_results(self) -> bool {
        matches!(self, Self::Text | Self::Japanese | Self::Actions)
    }
}

/// `MinRoll` as `Min Roll`.
fn spaced(text: &str) -> String {
    let mut spaced = String::new();
    for letter in text.chars() {
        if letter.is_ascii_uppercase() && spaced.ends_with(|it: char| it.is_ascii_lowercase()) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    spaced
}
