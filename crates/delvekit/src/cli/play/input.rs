//! What can be typed at the prompt.

use std::path::PathBuf;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Input {
    /// Enter alone.
    Nothing,
    Choose(Pick),
    Preview(Pick),
    Back,
    Yes,
    No,
    Undo,
    Hint,
    Auto,
    Look,
    Cards,
    Makeup,
    Sheet(String),
    /// Whose stat and which, not yet split, since names can have spaces.
    Why(String),
    /// A definition, by name.
    Describe(String),
    /// A menu entry, by a number for each step.
    DescribeChoice(Vec<usize>),
    Last {
        all: bool,
    },
    Save(PathBuf),
    Load(PathBuf),
    Help,
    Piles,
    Quit,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Pick {
    /// A number for each step, from the open menu on.
    Numbers(Vec<usize>),
    EndTurn,
}

impl Input {
    /// The error is the id of the phrase that says what to type instead.
    pub(super) fn parse(line: &str) -> Result<Self, &'static str> {
        let typed: String = line.trim().chars().map(narrow).collect::<String>().to_lowercase();
        if let Some(pick) = Pick::parse(&typed) {
            return Ok(Self::Choose(pick));
        }
        let (verb, rest) =
            typed.split_at(typed.find(|it| !char::is_alphabetic(it)).unwrap_or(typed.len()));
        let file = || -> Result<PathBuf, &'static str> {
            let (_, name) = line.trim().split_once(char::is_whitespace).ok_or("usage-file")?;
            Ok(PathBuf::from(name.trim().trim_matches('"')))
        };
        Ok(match (verb, rest.trim()) {
            ("", "") => Self::Nothing,
            ("p" | "preview", pick) => Self::Preview(Pick::parse(pick).ok_or("usage-preview")?),
            ("b" | "back", "") => Self::Back,
            ("y" | "yes" | "はい", "") => Self::Yes,
            ("n" | "no" | "いいえ", "") => Self::No,
            ("u" | "undo", "") => Self::Undo,
            ("hint", "") => Self::Hint,
            ("auto", "") => Self::Auto,
            ("l" | "look", "") => Self::Look,
            ("c" | "cards", "") => Self::Cards,
            ("m" | "makeup", "") => Self::Makeup,
            ("s" | "sheet", whom) => Self::Sheet(whom.into()),
            ("why", question) => Self::Why(question.into()),
            ("last", which @ ("" | "all")) => Self::Last { all: which == "all" },
            ("save", _) => Self::Save(file()?),
            ("load", _) => Self::Load(file()?),
            ("h" | "help", "") | ("", "?") => Self::Help,
            ("", question) if let Some(name) = question.strip_prefix('?') => {
                match Pick::parse(name) {
                    Some(Pick::Numbers(numbers)) => Self::DescribeChoice(numbers),
                    _ => Self::Describe(name.trim().into()),
                }
            }
            ("d" | "deck" | "piles", "") => Self::Piles,
            ("q" | "quit" | "exit", "") => Self::Quit,
            _ => return Err("usage"),
        })
    }
}

impl Pick {
    fn parse(text: &str) -> Option<Self> {
        if matches!(text, "e" | "end") {
            return Some(Self::EndTurn);
        }
        let numbers = text.split_whitespace().map(|number| number.parse().ok());
        numbers.collect::<Option<Vec<_>>>().filter(|it| !it.is_empty()).map(Self::Numbers)
    }
}

/// A Japanese input method types letters and digits in their wide forms.
pub(super) fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from_u32(letter as u32 - '！' as u32 + '!' as u32).unwrap_or(letter),
        '\u{3000}' => ' ',
        _ => letter,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_and_digits_are_read_as_narrow_ones() {
        assert_eq!(Input::parse("Ｐ１　２"), Ok(Input::Preview(Pick::Numbers(vec![1, 2]))));
    }

    #[test]
    fn a_file_name_is_kept_as_typed() {
        assert_eq!(Input::parse("SAVE My Game１.json\r"), Ok(Input::Save("My Game１.json".into())));
    }
}
