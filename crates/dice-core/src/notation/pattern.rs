//! The regular expression by which a chat client picks the lines to send. Clients ignore ASCII
//! case, and are in many languages, so it keeps to the syntax that those share.

use super::input::{LOOKALIKES, narrow, wide};

/// How BCDice's own pattern has the common commands, but for `BCDiceVersion`.
const BCDICE: &str = r"[+\-(]*(\d+|D\d+)|\d+B\d+|\d+T[YZ]\d+|C[+\-(]*\d+|choice|D66|(repeat|rep|x)\d+|\d+R\d+|\d+U\d+";
/// How all the common commands start here.
const COMMON: &str = r"[+\-(]*(\d|D[\d%F(])|C[+\-(]*\d|C?[+\-]*\([+\-(]*[\s\[]|choice|(repeat|rep|x)\d|BCDiceVersion";

/// BCDice's pattern with one more branch, for what only delvekit rolls. `starts` are the patterns
/// of the commands that are not common ones.
pub fn command_pattern(starts: &[String]) -> String {
    let starts: String = starts.iter().flat_map(|start| ["|", start.as_str()]).collect();
    // A space or a label may come before a comparison.
    let ours = format!(r"\s*S?({COMMON}{})", starts.replace("<=", r"\s*[\[<≤≦]"));
    format!("^S?({BCDICE}|{}|BCDiceVersion{starts})", in_any_width(&ours))
}

/// The pattern that matches just `text`.
pub fn literal(text: &str) -> String {
    let escape = |it| r"\.+*?()|[]{}^$".contains(it).then_some('\\').into_iter().chain([it]);
    text.chars().flat_map(escape).collect()
}

/// `pattern`, with each character in every form that [`narrow`] reads as it.
fn in_any_width(pattern: &str) -> String {
    let (mut widened, mut is_in_class) = (String::new(), false);
    let mut characters = pattern.chars().peekable();
    while let Some(character) = characters.next() {
        let members = match character {
            '\\' => match characters.next().unwrap_or(character) {
                'd' => "0-9０-９".to_owned(),
                's' => format!(r"\s{}", forms(' ')),
                escaped => forms(escaped),
            },
            '[' | ']' => {
                is_in_class = character == '[';
                widened.push(character);
                continue;
            }
            '^' if is_in_class && widened.ends_with('[') => {
                widened.push(character);
                continue;
            }
            '(' | ')' | '|' | '?' | '*' | '+' | '$' if !is_in_class => {
                widened.push(character);
                continue;
            }
            first
                if is_in_class
                    && first.is_alphanumeric()
                    && characters.next_if_eq(&'-').is_some() =>
            {
                (first..=characters.next().unwrap_or(first)).map(forms).collect()
            }
            _ => forms(character),
        };
        widened += &if is_in_class { members } else { format!("[{members}]") };
    }
    widened
}

/// As the members of a class.
fn forms(character: char) -> String {
    let plain = narrow(character);
    let cases = [plain.to_ascii_uppercase(), plain.to_ascii_lowercase()];
    let lookalikes = LOOKALIKES.iter().filter(|(_, it)| *it == plain).map(|&(form, _)| form);
    let mut forms: Vec<_> = cases.into_iter().filter_map(wide).chain(lookalikes).collect();
    forms.dedup();
    let escape = r"\[]^-".contains(plain).then_some('\\');
    escape.into_iter().chain([plain]).chain(forms).collect()
}
