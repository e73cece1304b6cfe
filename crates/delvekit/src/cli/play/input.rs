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
    /// The map around a cell or a unit, or `all` of it.
    Map(String),
    /// And whose.
    Survey(Survey, String),
    Sheet(String),
    /// Whose stat and which, not yet split, since names can have spaces.
    Why(String),
    /// A definition, by name.
    Describe(String),
    /// A menu entry.
    DescribeChoice(Vec<Step>),
    Last {
        all: bool,
    },
    Save(PathBuf),
    Load(PathBuf),
    Help,
    Piles,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Survey {
    Danger,
    Sight,
    Moves,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Pick {
    /// From the open menu on.
    Steps(Vec<Step>),
    EndTurn,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Step {
    Number(usize),
    /// A cell's name or a unit's tag.
    Name(String),
}

impl Input {
    /// The error is the id of the phrase that says what to type instead. `p2` previews choice 2,
    /// unless the open step `goes_by_names`, where it is a cell.
    pub(super) fn parse(
        line: &str,
        goes_by_names: impl FnOnce() -> bool,
    ) -> Result<Self, &'static str> {
        let typed: String = line.trim().chars().map(narrow).collect::<String>().to_lowercase();
        let may_preview =
            typed.strip_prefix('p').is_some_and(|it| it.starts_with(char::is_numeric));
        if let Some(pick) = Pick::parse(&typed).filter(|_| !may_preview || goes_by_names()) {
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
            ("map", focus) => Self::Map(focus.into()),
            ("danger", whom) => Self::Survey(Survey::Danger, whom.into()),
            ("sight", whom) => Self::Survey(Survey::Sight, whom.into()),
            ("moves", whom) => Self::Survey(Survey::Moves, whom.into()),
            ("s" | "sheet", whom) => Self::Sheet(whom.into()),
            ("why", question) => Self::Why(question.into()),
            ("last", which @ ("" | "all")) => Self::Last { all: which == "all" },
            ("save", _) => Self::Save(file()?),
            ("load", _) => Self::Load(file()?),
            ("h" | "help", "") | ("", "?") => Self::Help,
            ("", question) if let Some(name) = question.strip_prefix('?') => {
                match Pick::parse(name) {
                    Some(Pick::Steps(steps)) if matches!(steps[0], Step::Number(_)) => {
                        Self::DescribeChoice(steps)
                    }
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
        let steps = text.split_whitespace().map(Step::parse);
        steps.collect::<Option<Vec<_>>>().filter(|it| !it.is_empty()).map(Self::Steps)
    }
}

impl Step {
    fn parse(word: &str) -> Option<Self> {
        let digits = word.trim_start_matches(|it: char| it.is_ascii_lowercase());
        let number = digits.parse().ok()?;
        match word.len() - digits.len() {
            0 => Some(Self::Number(number)),
            1 | 2 => Some(Self::Name(word.into())),
            _ => None,
        }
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
        let steps = vec![Step::Number(1), Step::Number(2)];
        assert_eq!(Input::parse("Ｐ１　２", || false), Ok(Input::Preview(Pick::Steps(steps))));
    }

    #[test]
    fn a_file_name_is_kept_as_typed() {
        assert_eq!(
            Input::parse("SAVE My Game１.json\r", || false),
            Ok(Input::Save("My Game１.json".into()))
        );
    }
}
