//! What each row of a sheet is, and how its header tells.

use delvekit_dice::table::spelling;

use super::cell::{Kind, Placed};
use super::header::is_muted;
use super::ids::{Ids, fold};
use super::keys;
use crate::source::Extent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Creatures,
    Skills,
    Modifiers,
    Items,
    Encounters,
    Cards,
    Rows,
}

/// A heading, the path of its values within a row, and their kind.
pub(crate) type Usual = (&'static str, &'static [&'static str], Kind);

const LABELS: &[Usual] = &[
    ("like", &["like"], Kind::Text),
    ("name", &["name", "en"], Kind::Text),
    ("name.ja", &["name", "ja"], Kind::Text),
    ("about", &["about", "en"], Kind::Text),
    ("about.ja", &["about", "ja"], Kind::Text),
];
const CREATURE: &[Usual] = &[
    ("like", &["like"], Kind::Text),
    ("name", &["name", "en"], Kind::Text),
    ("name.ja", &["name", "ja"], Kind::Text),
    ("tags", &["tags"], Kind::List),
    ("is", &["is"], Kind::List),
    ("skills", &["skills"], Kind::List),
    ("passives", &["passives"], Kind::List),
    ("items", &["items"], Kind::List),
    ("column", &["column"], Kind::Figure),
    // Plain `size` is left to the many packs that have such a stat.
    ("size.cells", &["size"], Kind::Figure),
    ("weight_window", &["weight_window"], Kind::Figure),
    ("cycle", &["cycle"], Kind::Truth),
    ("plans", &["plans"], Kind::Truth),
    ("object", &["object"], Kind::Truth),
    ("icon", &["icon"], Kind::Text),
    ("about", &["about", "en"], Kind::Text),
    ("about.ja", &["about", "ja"], Kind::Text),
];
const CARD: &[Usual] = &[
    ("count", &["count"], Kind::Figure),
    ("terrain", &["terrain"], Kind::Text),
    ("battle", &["battle"], Kind::Text),
    ("happening", &["happening"], Kind::Text),
];
const ROW: &[Usual] = &[
    ("roll", &["roll"], Kind::Roll),
    ("text", &["text", "en"], Kind::Text),
    ("text.ja", &["text", "ja"], Kind::Text),
    ("actions", &["actions"], Kind::List),
];

/// Other headings that people use, as [`fold`] leaves them.
const ALIASES: [(&str, &str); 11] = [
    ("nameen", "name"),
    ("abouten", "about"),
    ("texten", "text"),
    ("description", "about"),
    ("range", "roll"),
    ("result", "text"),
    ("entry", "text"),
    ("名前", "name"),
    ("出目", "roll"),
    ("内容", "text"),
    ("結果", "text"),
];

impl Subject {
    #[cfg(feature = "export")]
    pub(crate) const ALL: [Self; 7] = [
        Self::Creatures,
        Self::Skills,
        Self::Modifiers,
        Self::Items,
        Self::Encounters,
        Self::Cards,
        Self::Rows,
    ];
    /// Their words also head the results of roll tables, and the lists that designers keep.
    const COMMON_WORDS: [Self; 4] = [Self::Skills, Self::Modifiers, Self::Items, Self::Encounters];

    /// Where in a pack its rows go. It is also the heading of their ids.
    pub(crate) fn section(self) -> &'static str {
        match self {
            Self::Creatures => "creature",
            Self::Skills => "skill",
            Self::Modifiers => "modifier",
            Self::Items => "item",
            Self::Encounters => "encounter",
            Self::Cards => "dungeon",
            Self::Rows => "table",
        }
    }

    /// The list that its rows are items of, unless each is a definition.
    pub(crate) fn list(self) -> Option<&'static str> {
        match self {
            Self::Cards => Some("cards"),
            Self::Rows => Some("rows"),
            _ => None,
        }
    }

    /// The headings that come before any stat of the same name, and before the schema's keys.
    pub(crate) fn usual_columns(self) -> &'static [Usual] {
        match self {
            Self::Creatures => CREATURE,
            Self::Cards => CARD,
            Self::Rows => ROW,
            Self::Skills | Self::Modifiers | Self::Items | Self::Encounters => LABELS,
        }
    }

    pub(super) fn usual_column(self, heading: &str) -> Option<&'static Usual> {
        let heading = canonical(heading);
        self.usual_columns().iter().find(|(name, ..)| fold(name) == heading)
    }

    pub(super) fn of(row: &[Placed], extent: Extent) -> Option<Self> {
        let texts = || row.iter().filter(|it| !is_muted(it, row, extent)).map(|it| &it.text);
        let has = |wanted: &[&str]| texts().any(|it| wanted.contains(&canonical(it).as_str()));
        let has_rolls = has(&["roll"]) || texts().any(|it| spelling::dice_within(it).is_some());
        // The first saves were played without such sheets.
        let named =
            texts().map(|it| fold(it)).filter(|_| extent != Extent::Whole).find_map(|word| {
                Self::COMMON_WORDS.into_iter().find(|subject| subject.section() == word)
            });
        let named = named.filter(|subject| !has(&["id"]) && texts().any(|it| subject.has_key(it)));
        match row {
            // It is a title, unless titles have been trimmed away.
            [_] if extent != Extent::Trimmed => None,
            // Under dice, a creature or a terrain is a result.
            [first, ..]
                if extent == Extent::File
                    && spelling::dice(&first.text).is_some()
                    && has(&["creature", "terrain", "battle", "happening"]) =>
            {
                Some(Self::Rows)
            }
            _ if has(&["creature"]) => Some(Self::Creatures),
            _ if has(&["terrain", "battle", "happening"]) => Some(Self::Cards),
            _ if named.is_some_and(|subject| !subject.yields_to_a_table(row)) => named,
            _ if has_rolls && has(&["text", "textja", "actions"]) => Some(Self::Rows),
            _ if has(&["weight", "chance"]) && has(&["text"]) && extent == Extent::File => {
                Some(Self::Rows)
            }
            _ if has(&["id"]) => Some(Self::Creatures),
            _ => named,
        }
    }

    fn has_key(self, heading: &str) -> bool {
        self.usual_column(heading).is_some()
            || keys::follow(self.section(), heading, &Ids::default()).is_ok()
    }

    /// Whether a sheet is a roll table if it makes one, as `Item, Price, Weight` may. No table has
    /// a column `like`, or one such as `price.gold`.
    pub(super) fn yields_to_a_table(self, headings: &[Placed]) -> bool {
        let is_decisive = |heading: &str| match self.usual_column(heading) {
            Some((name, ..)) => *name == "like",
            None => heading.contains('.') && self.has_key(heading),
        };
        Self::COMMON_WORDS.contains(&self) && !headings.iter().any(|it| is_decisive(&it.text))
    }
}

fn canonical(heading: &str) -> String {
    let folded = fold(heading);
    ALIASES.iter().find(|(alias, _)| *alias == folded).map_or(folded, |(_, it)| (*it).to_owned())
}
