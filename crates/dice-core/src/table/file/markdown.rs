//! The tables of a Markdown document or, if it has none, its lists.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::lines::{self, caption};
use crate::table::layout::{self, Cell, CellKind, Fault, Listing, MOST_TABLES, Misread, Spot};
use crate::table::spelling;

/// Whether `text` has the line of dashes that stands under the header of a table.
pub(super) fn has_table(text: &str) -> bool {
    let is_rule = |line: &str| {
        line.contains('|') && line.contains('-') && line.chars().all(|it| "|-: \t>".contains(it))
    };
    text.lines().any(is_rule)
}

pub(super) fn listings(text: &str) -> Result<Vec<Listing>, Misread> {
    let Parts { tables, lists } = Parts::of(text);
    let table_starts = tables.iter().map(|(_, cells)| cells.first().map_or(1, Cell::row));
    if let Some(row) = table_starts.chain(lists.iter().map(|it| it.1)).nth(MOST_TABLES) {
        return Err(Fault::TooManyTables.at(Spot { row, column: 1 }));
    }
    // Beside tables that name their rolls, the others hold prices, levels and the like.
    let has_headed = tables.iter().any(|(_, cells)| layout::is_headed(cells));
    let tables = tables.iter().filter(|(_, cells)| !has_headed || layout::is_headed(cells));
    let mut listings = Vec::new();
    let mut add = |title: &str, found: Vec<Listing>| {
        let dice = spelling::dice_within(title);
        let titled = found
            .into_iter()
            .map(|it| (title.to_owned(), Listing { dice: it.dice.or(dice), ..it }));
        listings.extend(titled);
    };
    for (title, cells) in tables {
        let is_list = cells.iter().all(|cell| cell.column() == 1);
        add(
            title,
            if is_list {
                lines::in_column("", cells.get(1..).unwrap_or_default())?
            } else {
                layout::find(cells)?
            },
        );
    }
    if !has_headed {
        for (title, first_line, list) in &lists {
            add(title, lines::under_title(title, list, *first_line)?);
        }
    }
    let titles = Vec::from_iter(listings.iter().map(|(title, _)| title.clone()));
    let name = |(at, (title, listing)): (usize, (String, Listing))| {
        // Tables under one title go by the headings of their results.
        let is_shared =
            [at.wrapping_sub(1), at + 1].iter().any(|&it| titles.get(it) == Some(&title));
        let title = caption(&title).filter(|_| !is_shared || listing.name.is_empty());
        Listing { name: title.unwrap_or_else(|| listing.name.clone()), ..listing }
    };
    Ok(listings.into_iter().enumerate().map(name).collect())
}

/// Each has the title that it stands under.
#[derive(Default)]
struct Parts<'a> {
    tables: Vec<(String, Vec<Cell>)>,
    /// As they are typed, each with its first line.
    lists: Vec<(String, usize, &'a str)>,
}

impl<'a> Parts<'a> {
    fn of(source: &'a str) -> Self {
        let line_ends = Vec::from_iter(source.match_indices('\n').map(|(at, _)| at));
        let line = |offset| line_ends.partition_point(|&end| end < offset) + 1;
        let options = Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
        let mut parts = Self::default();
        let (mut title, mut text, mut cells) = (String::new(), String::new(), Vec::new());
        let (mut column, mut list_depth) = (0, 0);
        for (event, bytes) in Parser::new_ext(source, options).into_offset_iter() {
            match event {
                Event::Start(Tag::Heading { .. } | Tag::Paragraph | Tag::TableCell) => text.clear(),
                Event::Text(part) | Event::Code(part) => text += &part,
                Event::InlineHtml(tag) if tag.starts_with("<br") => text.push('\n'),
                Event::SoftBreak => text.push(' '),
                Event::End(TagEnd::Heading(_)) => title = lines::shortened(&text),
                Event::End(TagEnd::Paragraph)
                    if list_depth == 0 && is_bold(&source[bytes.clone()]) =>
                {
                    title = lines::shortened(&text);
                }
                Event::Start(Tag::TableHead | Tag::TableRow) => column = 0,
                Event::End(TagEnd::TableCell) => {
                    column += 1;
                    cells.extend(Cell::new(line(bytes.start), column, CellKind::Text, &text));
                }
                Event::End(TagEnd::Table) => {
                    parts.tables.push((title.clone(), std::mem::take(&mut cells)))
                }
                Event::Start(Tag::List(_)) => {
                    if list_depth == 0 {
                        parts.lists.push((title.clone(), line(bytes.start), &source[bytes]));
                    }
                    list_depth += 1;
                }
                Event::End(TagEnd::List(_)) => list_depth -= 1,
                _ => {}
            }
        }
        if !parts.tables.is_empty() {
            parts.lists.clear();
        }
        parts
    }
}

/// A paragraph that is bold throughout serves as a title.
fn is_bold(paragraph: &str) -> bool {
    let inner = paragraph.trim().strip_prefix("**").and_then(|it| it.strip_suffix("**"));
    inner.is_some_and(|it| !it.contains("**"))
}
