//! Finding a sheet's header, and what each of its columns is for.

use std::collections::{HashMap, HashSet};

use delvekit_dice::table::spelling;

use super::cell::{Kind, Placed, rows};
use crate::fault::Faults;
use crate::source::Form;
use crate::tree::{Node, Origin, Value};

/// Titles above the header can take this many rows.
const MOST_TITLES: usize = 50;
const NOTES: [&str; 8] =
    ["note", "notes", "comment", "comments", "memo", "remarks", "備考", "メモ"];

/// The TOML and sheets that a sheet's headings and name are matched against.
#[derive(Clone, Copy, Default)]
pub(crate) struct Known<'n> {
    /// Its own pack so far, and then those that it extends.
    pub(crate) earlier: &'n [&'n Node],
    /// The packs that extend its own, which may declare a stat that it gives.
    pub(crate) later: &'n [Node],
}

/// What each row of a sheet is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Creatures,
    Cards,
    Rows,
}

/// A heading, the path of its values within a row, and their kind.
pub(crate) type Column = (&'static str, &'static [&'static str], Kind);

const CREATURE: &[Column] = &[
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
const CARD: &[Column] = &[
    ("count", &["count"], Kind::Figure),
    ("terrain", &["terrain"], Kind::Text),
    ("battle", &["battle"], Kind::Text),
    ("happening", &["happening"], Kind::Text),
];
const ROW: &[Column] = &[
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
    pub(crate) const ALL: [Self; 3] = [Self::Creatures, Self::Cards, Self::Rows];

    /// Where in a pack its rows go. It is also the heading of their ids.
    pub(crate) fn section(self) -> &'static str {
        match self {
            Self::Creatures => "creature",
            Self::Cards => "dungeon",
            Self::Rows => "table",
        }
    }

    /// The list that its rows are items of, unless each is a definition.
    pub(crate) fn list(self) -> Option<&'static str> {
        match self {
            Self::Creatures => None,
            Self::Cards => Some("cards"),
            Self::Rows => Some("rows"),
        }
    }

    pub(crate) fn columns(self) -> &'static [Column] {
        match self {
            Self::Creatures => CREATURE,
            Self::Cards => CARD,
            Self::Rows => ROW,
        }
    }

    fn of(row: &[Placed], form: Form) -> Option<Self> {
        let texts = || row.iter().filter(|it| !is_muted(it, row, form)).map(|it| &it.text);
        let has = |wanted: &[&str]| texts().any(|it| wanted.contains(&canonical(it).as_str()));
        let has_rolls = has(&["roll"]) || texts().any(|it| spelling::dice_within(it).is_some());
        match row {
            // It is a title, unless titles have been trimmed away.
            [_] if form != Form::Trimmed => None,
            // Under dice, a creature or a terrain is a result.
            [first, ..]
                if form == Form::File
                    && spelling::dice(&first.text).is_some()
                    && has(&["creature", "terrain", "battle", "happening"]) =>
            {
                Some(Self::Rows)
            }
            _ if has(&["creature"]) => Some(Self::Creatures),
            _ if has(&["terrain", "battle", "happening"]) => Some(Self::Cards),
            _ if has_rolls && has(&["text", "textja", "actions"]) => Some(Self::Rows),
            _ if has(&["weight", "chance"]) && has(&["text"]) && form == Form::File => {
                Some(Self::Rows)
            }
            _ if has(&["id"]) => Some(Self::Creatures),
            _ => None,
        }
    }
}

pub(super) fn is_notes(heading: &Placed) -> bool {
    heading.text.starts_with('#') || NOTES.contains(&fold(&heading.text).as_str())
}

/// Whether a `#` sets a column aside. On the first heading, it may mark the header as a whole.
fn is_muted(heading: &Placed, headings: &[Placed], form: Form) -> bool {
    form == Form::File && heading.text.starts_with('#') && heading.column != headings[0].column
}

/// The header, with what it says that the rows are, and the cells below it.
pub(super) fn find<'c, 's>(
    cells: &'c [Placed<'s>],
    form: Form,
) -> Option<(Subject, &'c [Placed<'s>], &'c [Placed<'s>])> {
    let mut passed = 0;
    let most = if is_lab_report(cells) { 0 } else { MOST_TITLES };
    rows(cells).take(most).find_map(|row| {
        passed += row.len();
        Some((Subject::of(row, form)?, row, &cells[passed..]))
    })
}

/// Whether a row that could be the header starts with `roll` or with dice.
pub(super) fn names_rolls(cells: &[Placed]) -> bool {
    let names = |it: &Placed| fold(&it.text) == "roll" || spelling::dice(&it.text).is_some();
    rows(cells).take(MOST_TITLES).any(|row| names(&row[0]))
}

/// Designers keep these beside their packs.
pub(super) fn is_lab_report(cells: &[Placed]) -> bool {
    rows(cells).next().is_some_and(|row| row.iter().any(|cell| cell.text == "ci95_low"))
}

#[derive(Debug, PartialEq, Eq, Hash, Clone)]
pub(super) enum Role {
    Id,
    Notes,
    Key(Vec<String>, Kind),
    /// A stat that no pack declares.
    Unknown(Vec<String>),
}

pub(super) struct Header {
    pub(super) subject: Subject,
    /// Those whose stats keep three decimals or more.
    pub(super) fine_columns: HashSet<u32>,
    columns: HashMap<u32, (Role, Origin)>,
}

impl Header {
    pub(super) fn new(
        subject: Subject,
        headings: &[Placed],
        form: Form,
        known: Known,
        faults: &mut Faults,
    ) -> Self {
        let stats = Stats::of(subject, known);
        let mut header = Self { subject, fine_columns: HashSet::new(), columns: HashMap::new() };
        let mut seen = HashMap::new();
        for cell in headings {
            let muted = is_muted(cell, headings, form).then_some(Role::Notes);
            let role = muted.unwrap_or_else(|| header.role(cell, &stats));
            if let Some(first) =
                seen.insert(role.clone(), &cell.text).filter(|_| role != Role::Notes)
            {
                faults.add(cell.origin, format!("the column `{first}` holds this already"));
            }
            header.columns.insert(cell.column, (role, cell.origin));
        }
        header
    }

    fn role(&mut self, cell: &Placed, stats: &Stats) -> Role {
        let heading = canonical(&cell.text);
        match self.subject.columns().iter().find(|(name, ..)| fold(name) == heading) {
            Some(&(_, path, kind)) => Role::Key(path.iter().map(|&it| it.into()).collect(), kind),
            _ if heading == "id" || heading == self.subject.section() => Role::Id,
            _ if is_notes(cell) => Role::Notes,
            _ if self.subject == Subject::Creatures => match cell.text.strip_prefix("piles.") {
                Some(pile) => Role::Key(vec!["piles".into(), pile.into()], Kind::List),
                None => self.stat_role(cell, Some("stats"), stats),
            },
            _ => self.stat_role(cell, None, stats),
        }
    }

    fn stat_role(&mut self, heading: &Placed, table: Option<&str>, stats: &Stats) -> Role {
        let id = stats.ids.matching(heading.text.strip_prefix("stats.").unwrap_or(&heading.text));
        let path = table.into_iter().chain([&*id]).map(str::to_owned).collect();
        if stats.decimals(&id) >= Some(3) {
            self.fine_columns.insert(heading.column);
        }
        if stats.has(&id) { Role::Key(path, Kind::Figure) } else { Role::Unknown(path) }
    }

    /// What a cell's column is for, and where its heading is.
    pub(super) fn column(&self, cell: &Placed) -> Option<&(Role, Origin)> {
        self.columns.get(&cell.column)
    }

    pub(super) fn holds_note(&self, cell: &Placed) -> bool {
        matches!(self.column(cell), Some((Role::Notes, _)))
    }

    pub(super) fn holds_figure(&self, cell: &Placed) -> bool {
        matches!(self.column(cell), Some((Role::Key(_, Kind::Figure), _)))
    }
}

/// The id that a sheet's name stands for.
pub(super) fn id_like(name: &str, subject: Subject, known: Known) -> String {
    Ids::of(subject.section(), known.earlier).matching(name)
}

/// The stats that a sheet's columns can be for.
struct Stats<'n> {
    ids: Ids<'n>,
    sections: Vec<&'n Node>,
}

impl<'n> Stats<'n> {
    fn of(subject: Subject, known: Known<'n>) -> Self {
        let section = if subject == Subject::Cards { "card_stat" } else { "stat" };
        let roots = known.earlier.iter().copied().chain(known.later);
        let sections = roots.filter_map(|root| root.get(section)).collect();
        Self { ids: Ids::of(section, known.earlier), sections }
    }

    fn has(&self, id: &str) -> bool {
        self.sections.iter().any(|section| section.get(id).is_some())
    }

    fn decimals(&self, id: &str) -> Option<u8> {
        let given = self.sections.iter().find_map(|section| section.get(id)?.get("decimals"))?;
        if let Value::Number(digits) = &given.value { digits.parse().ok() } else { None }
    }
}

/// Some ids, by how they [`fold`].
pub(super) struct Ids<'n>(HashMap<String, Vec<&'n str>>);

impl<'n> Ids<'n> {
    pub(super) fn of(section: &str, known: &[&'n Node]) -> Self {
        let sections = known.iter().filter_map(|root| root.get(section));
        Self::new(sections.flat_map(Node::entries).map(|(id, _)| id))
    }

    /// The members of every list.
    pub(super) fn of_members(known: Known<'n>) -> Self {
        Self::new(known.earlier.iter().copied().chain(known.later).flat_map(members))
    }

    fn new(all: impl Iterator<Item = &'n str>) -> Self {
        let mut ids = HashMap::<_, Vec<_>>::new();
        all.for_each(|id| ids.entry(fold(id)).or_default().push(id));
        Self(ids)
    }

    pub(super) fn has(&self, text: &str) -> bool {
        self.0.contains_key(&fold(text))
    }

    /// The one that `text` means, or else `text` made into an id.
    pub(super) fn matching(&self, text: &str) -> String {
        match self.0.get(&fold(text)).map_or(&[][..], Vec::as_slice) {
            [] => words(text).join("_"),
            [first, others @ ..] if others.iter().all(|other| other == first) => {
                (*first).to_owned()
            }
            _ => text.to_owned(),
        }
    }
}

/// The members of a pack's lists.
pub(crate) fn members(root: &Node) -> impl Iterator<Item = &str> {
    let lists = root.get("list").into_iter().flat_map(Node::children);
    lists.flat_map(Node::items).filter_map(Node::text)
}

/// Whether a stat could head a column by its id alone, with no `stats.` before it.
#[cfg(feature = "export")]
pub(crate) fn is_free(id: &str) -> bool {
    let heading = canonical(id);
    let keys = Subject::ALL.into_iter().flat_map(Subject::columns).map(|it| it.0);
    !keys.chain(NOTES).chain(["id", "creature"]).any(|key| fold(key) == heading)
}

fn canonical(heading: &str) -> String {
    let folded = fold(heading);
    ALIASES.iter().find(|(alias, _)| *alias == folded).map_or(folded, |(_, it)| (*it).to_owned())
}

/// What is left of a heading without its case, width, spaces and signs: `Max Life (%)` is `maxlife`.
pub(super) fn fold(text: &str) -> String {
    words(text).concat()
}

fn words(text: &str) -> Vec<String> {
    let plain = spelling::plain(text).to_lowercase();
    let words = plain.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
