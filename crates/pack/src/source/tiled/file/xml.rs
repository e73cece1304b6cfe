//! Tiled's XML, put in the shape of its JSON.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use serde_json::{Map, Value, json};

const DEEPEST: usize = 64;

struct Open {
    tag: String,
    fields: Map<String, Value>,
    text: String,
}

/// The outermost element.
pub(super) fn parse(text: &str) -> Result<Value, String> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    root(&mut reader).map_err(|cause| {
        let read = text.bytes().take(reader.buffer_position() as usize);
        format!("{cause}, at line {}", 1 + read.filter(|&it| it == b'\n').count())
    })
}

fn root(reader: &mut Reader<&[u8]>) -> Result<Value, Box<dyn std::error::Error>> {
    let mut open: Vec<Open> = Vec::new();
    loop {
        match (reader.read_event()?, open.last_mut()) {
            (Event::Start(tag), _) => open.push(Open::new(&tag)?),
            (Event::Text(text), Some(inner)) => inner.text.push_str(&text),
            (Event::CData(text), Some(inner)) => inner.text.push_str(&text),
            (Event::End(_), _) => match (open.pop(), open.last_mut()) {
                (Some(child), Some(parent)) => parent.adopt(child),
                (root, _) => return Ok(root.map(|it| it.fields).into()),
            },
            (Event::Eof, _) => return Err("it ends too soon".into()),
            _ => {}
        }
        if open.len() > DEEPEST {
            return Err(format!("it is nested more than {DEEPEST} deep").into());
        }
    }
}

impl Open {
    fn new(tag: &BytesStart) -> Result<Self, quick_xml::Error> {
        let mut fields = Map::new();
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
            fields.insert(attribute.key.as_ref().to_owned(), value.into());
        }
        Ok(Self { tag: tag.name().as_ref().to_owned(), fields, text: String::new() })
    }

    fn adopt(&mut self, Self { tag, mut fields, text }: Self) {
        match (&*self.tag, &*tag) {
            ("data" | "chunk", "tile") => {
                self.push("data", fields.remove("gid").unwrap_or(0.into()))
            }
            ("template", "tileset" | "object") => drop(self.fields.insert(tag, fields.into())),
            (_, "layer" | "objectgroup" | "imagelayer" | "group") => {
                fields.insert("type".into(), tag.replace("layer", "tilelayer").into());
                // A picture has no cells.
                if tag != "imagelayer" {
                    self.push("layers", fields.into());
                }
            }
            (_, "data") => {
                fields.entry("data").or_insert(text.into());
                self.fields.extend(fields);
            }
            (_, "chunk") => {
                fields.entry("data").or_insert(text.into());
                self.push("chunks", fields.into());
            }
            (_, "properties") => self.fields.extend(fields),
            (_, "property") => self.push("properties", fields.into()),
            (_, "tileset" | "tile" | "object") => self.push(&format!("{tag}s"), fields.into()),
            (_, "polygon" | "polyline") => {
                let points = fields.get("points").and_then(Value::as_str).unwrap_or_default();
                let pairs =
                    points.split_whitespace().map(|it| it.split_once(',').unwrap_or((it, "")));
                self.fields.insert(tag, pairs.map(|(x, y)| json!({ "x": x, "y": y })).collect());
            }
            (_, "ellipse" | "capsule" | "point" | "text") => {
                drop(self.fields.insert(tag, true.into()))
            }
            _ => {}
        }
    }

    fn push(&mut self, key: &str, item: Value) {
        match self.fields.get_mut(key) {
            Some(Value::Array(items)) => items.push(item),
            _ => drop(self.fields.insert(key.to_owned(), vec![item].into())),
        }
    }
}
