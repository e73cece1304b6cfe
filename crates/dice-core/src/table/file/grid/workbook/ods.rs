//! LibreOffice's workbooks. calamine reads them too, but drops their merged ranges and reads 30%
//! as 0.3, so the cells are taken from the XML.

use std::collections::BTreeSet;
use std::ops::Range;

use calamine::Dimensions;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{CELL_BYTES, CellKind, Content, Fault, MOST_SHEETS, Room, Tab, unreadable, value};

pub(super) fn tabs(content: &str, room: &mut Room) -> Result<Vec<Tab>, Fault> {
    let mut document = Document { xml: Reader::from_str(content), room };
    document.xml.config_mut().expand_empty_elements = true;
    let (mut tabs, mut hidden_styles, mut style) = (Vec::new(), BTreeSet::new(), None);
    while let Some(event) = document.next_within("office:spreadsheet")? {
        let Event::Start(tag) = event else { continue };
        match tag.name().as_ref() {
            "style:style" => style = attribute(&tag, "style:name"),
            "style:table-properties" if is(&tag, "table:display", "false") => {
                hidden_styles.extend(style.take());
            }
            "table:table" => {
                let style = attribute(&tag, "table:style-name");
                match attribute(&tag, "table:name") {
                    Some(name) if style.is_none_or(|it| !hidden_styles.contains(&it)) => {
                        tabs.push(document.tab(name)?);
                        Room(MOST_SHEETS).take(tabs.len())?;
                    }
                    _ => document.skip(&tag)?,
                }
            }
            _ => {}
        }
    }
    Ok(tabs)
}

struct Document<'a> {
    xml: Reader<&'a [u8]>,
    room: &'a mut Room,
}

impl<'a> Document<'a> {
    fn tab(&mut self, name: String) -> Result<Tab, Fault> {
        let mut tab = Tab { name, ..Tab::default() };
        let (mut rows, mut columns) = (0..0, 0..0);
        let next = |last: Range<u32>, count| last.end..last.end.saturating_add(count);
        while let Some(event) = self.next_within("table:table")? {
            let Event::Start(tag) = event else { continue };
            match tag.name().as_ref() {
                "table:table-row" => {
                    (rows, columns) = (next(rows, count(&tag, "table:number-rows-repeated")), 0..0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    columns = next(columns, count(&tag, "table:number-columns-repeated"));
                    self.cells(&tag, rows.clone(), columns.clone(), &mut tab)?;
                }
                "table:shapes" => self.skip(&tag)?,
                _ => {}
            }
        }
        Ok(tab)
    }

    /// One element stands for a block of equal cells.
    fn cells(
        &mut self,
        tag: &BytesStart,
        rows: Range<u32>,
        columns: Range<u32>,
        tab: &mut Tab,
    ) -> Result<(), Fault> {
        let content = self.content(tag)?;
        if content.1.trim().is_empty() || columns.is_empty() {
            return Ok(());
        }
        let cells = rows.len().saturating_mul(columns.len());
        Room(self.room.0).take(cells.saturating_mul(CELL_BYTES + content.1.len()))?;
        let [down, across] = ["table:number-rows-spanned", "table:number-columns-spanned"]
            .map(|name| count(tag, name) - 1);
        for start in rows.flat_map(|row| columns.clone().map(move |column| (row, column))) {
            tab.put(start, &content, self.room)?;
            let end = (start.0.saturating_add(down), start.1.saturating_add(across));
            tab.merged.extend((end != start).then_some(Dimensions { start, end }));
        }
        Ok(())
    }

    fn content(&mut self, cell: &BytesStart) -> Result<Content, Fault> {
        let text = self.text(cell)?;
        let kind = attribute(cell, "office:value-type");
        let number = attribute(cell, "office:value").and_then(|it| it.parse().ok());
        let stored = |name| attribute(cell, name).unwrap_or_default();
        let is_formula = attribute(cell, "table:formula").is_some();
        Ok(match (kind.as_deref(), number, text) {
            (_, _, Some(text)) if is(cell, "calcext:value-type", "error") => {
                (CellKind::Error, text)
            }
            (Some(kind @ ("float" | "currency" | "percentage")), Some(number), _) => {
                value::number(number, kind == "percentage")
            }
            (Some("date"), ..) => value::date(&stored("office:date-value")),
            (Some("time"), _, Some(text)) => (CellKind::Date, text),
            (Some("boolean"), ..) => {
                (CellKind::Text, stored("office:boolean-value").to_uppercase())
            }
            (_, _, Some(text)) => (CellKind::Text, text),
            (kind, ..) if is_formula && kind != Some("string") => value::uncalculated(),
            _ => (CellKind::Text, stored("office:string-value")),
        })
    }

    /// A cell's paragraphs, if it has any. Its comment and drawings are none of them.
    fn text(&mut self, cell: &BytesStart) -> Result<Option<String>, Fault> {
        let mut paragraphs = Vec::new();
        while let Some(event) = self.next_within(cell.name().as_ref())? {
            match event {
                Event::Start(tag) if tag.name().as_ref() == "text:p" => {
                    paragraphs.push(self.paragraph()?)
                }
                Event::Start(tag) => self.skip(&tag)?,
                _ => {}
            }
        }
        Ok((!paragraphs.is_empty()).then(|| paragraphs.join("\n")))
    }

    fn paragraph(&mut self) -> Result<String, Fault> {
        let mut text = String::new();
        while let Some(event) = self.next_within("text:p")? {
            match event {
                Event::Text(part) => text += &part.xml10_content(),
                Event::CData(part) => text += &part.xml10_content(),
                Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(unreadable)? {
                    Some(letter) => text.push(letter),
                    None => text.extend(resolve_predefined_entity(&entity.xml10_content())),
                },
                Event::Start(tag) => match tag.name().as_ref() {
                    "text:s" => {
                        let spaces = count(&tag, "text:c") as usize;
                        self.room.take(spaces)?;
                        text += &" ".repeat(spaces);
                    }
                    "text:tab" => text.push('\t'),
                    "text:line-break" => text.push('\n'),
                    "office:annotation" | "text:ruby-text" => self.skip(&tag)?,
                    _ => {}
                },
                _ => {}
            }
        }
        Ok(text)
    }

    /// `None` at the end of the element.
    fn next_within(&mut self, element: &str) -> Result<Option<Event<'a>>, Fault> {
        match self.xml.read_event().map_err(unreadable)? {
            Event::End(tag) if tag.name().as_ref() == element => Ok(None),
            Event::Eof => Err(Fault::NotAWorkbook),
            event => Ok(Some(event)),
        }
    }

    fn skip(&mut self, tag: &BytesStart) -> Result<(), Fault> {
        self.xml.read_to_end(tag.name()).map(drop).map_err(unreadable)
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn is(tag: &BytesStart, name: &str, value: &str) -> bool {
    attribute(tag, name).is_some_and(|it| it == value)
}

/// At least 1.
fn count(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name).and_then(|it| it.parse().ok()).unwrap_or(1).max(1)
}
