//! Where each header, key and value of a TOML file is written.

use std::borrow::Cow;
use std::collections::HashMap;
use std::iter::Peekable;
use std::ops::Range;

use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};
use toml_parser::{ParseError, Source};

/// As deep as the loader lets values nest.
const DEEPEST: u32 = 80;

/// A header with the lines under it, a key with its value, or an item of a list.
#[derive(Debug, Default)]
pub(super) struct Part<'t> {
    /// Its path, from the part that it is in.
    pub(super) steps: Vec<Step<'t>>,
    pub(super) span: Range<usize>,
    /// For a block, its header.
    pub(super) value: Range<usize>,
    /// The end of the comma that follows it.
    pub(super) comma: Option<usize>,
    pub(super) form: Form,
    pub(super) parts: Vec<Self>,
}

#[derive(Debug)]
pub(super) struct Step<'t> {
    pub(super) name: Cow<'t, str>,
    /// A place in a list is not written anywhere.
    pub(super) span: Option<Range<usize>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Form {
    #[default]
    Block,
    Table,
    List,
    Plain,
}

/// The blocks of a file, of which the first has no header. Nothing, unless it is TOML.
pub(super) fn blocks(text: &str) -> Option<Vec<Part<'_>>> {
    let (source, mut events, mut error) = (Source::new(text), Vec::new(), None::<ParseError>);
    let mut keep = |event: Event| {
        use EventKind::*;
        if !matches!(event.kind(), Whitespace | Comment | Newline | KeySep) {
            events.push(event);
        }
    };
    let tokens = source.lex().into_vec();
    parse_document(&tokens, &mut RecursionGuard::new(&mut keep, DEEPEST), &mut error);
    let mut reader =
        Reader { source, events: events.into_iter().peekable(), items: HashMap::new() };
    error.is_none().then(|| reader.blocks())?
}

struct Reader<'t> {
    source: Source<'t>,
    events: Peekable<std::vec::IntoIter<Event>>,
    /// The last place so far in each list that is written as `[[headers]]`.
    items: HashMap<Vec<Cow<'t, str>>, usize>,
}

impl<'t> Reader<'t> {
    fn blocks(&mut self) -> Option<Vec<Part<'t>>> {
        let mut blocks = vec![Part::default()];
        while let Some(next) = self.events.peek() {
            if next.kind() == EventKind::SimpleKey {
                let (pair, block) = (self.pair()?, blocks.last_mut()?);
                block.span.end = pair.span.end;
                block.parts.push(pair);
            } else {
                blocks.push(self.header()?);
            }
        }
        Some(blocks)
    }

    fn header(&mut self) -> Option<Part<'t>> {
        let (open, keys, close) = (self.events.next()?, self.keys(), self.events.next()?);
        let (mut steps, mut keys) = (Vec::<Step>::new(), keys.into_iter().peekable());
        while let Some(key) = keys.next() {
            steps.push(key);
            let begins_item = open.kind() == EventKind::ArrayTableOpen && keys.peek().is_none();
            if begins_item || !self.items.is_empty() {
                let path: Vec<_> = steps.iter().map(|it| it.name.clone()).collect();
                if begins_item {
                    self.items.entry(path.clone()).and_modify(|last| *last += 1).or_default();
                }
                steps.extend(self.items.get(&path).copied().map(place));
            }
        }
        let span = open.span().start()..close.span().end();
        Some(Part { steps, value: span.clone(), span, ..Part::default() })
    }

    fn keys(&mut self) -> Vec<Step<'t>> {
        let mut steps = Vec::new();
        while let Some(key) = self.events.next_if(|it| it.kind() == EventKind::SimpleKey) {
            let mut name = Cow::Borrowed("");
            self.source.get(key).inspect(|raw| raw.decode_key(&mut name, &mut ()));
            steps.push(Step { name, span: Some(key.span().start()..key.span().end()) });
        }
        steps
    }

    fn pair(&mut self) -> Option<Part<'t>> {
        let (steps, _equals) = (self.keys(), self.events.next()?);
        self.value(steps)
    }

    fn value(&mut self, steps: Vec<Step<'t>>) -> Option<Part<'t>> {
        let first = self.events.next()?;
        let (form, closing) = match first.kind() {
            EventKind::InlineTableOpen => (Form::Table, Some(EventKind::InlineTableClose)),
            EventKind::ArrayOpen => (Form::List, Some(EventKind::ArrayClose)),
            _ => (Form::Plain, None),
        };
        let (mut parts, mut last) = (Vec::new(), first);
        while let Some(closing) = closing {
            if let Some(close) = self.events.next_if(|it| it.kind() == closing) {
                last = close;
                break;
            }
            let is_item = form == Form::List;
            let part = if is_item { self.value(vec![place(parts.len())]) } else { self.pair() }?;
            let comma = self.events.next_if(|it| it.kind() == EventKind::ValueSep);
            parts.push(Part { comma: comma.map(|it| it.span().end()), ..part });
        }
        let value = first.span().start()..last.span().end();
        let start = steps.first()?.span.as_ref().map_or(value.start, |key| key.start);
        Some(Part { steps, span: start..value.end, value, comma: None, form, parts })
    }
}

fn place(index: usize) -> Step<'static> {
    Step { name: index.to_string().into(), span: None }
}

impl Part<'_> {
    /// How many steps of `path` it goes along.
    pub(super) fn shares(&self, path: &[String]) -> usize {
        self.steps.iter().zip(path).take_while(|(own, step)| own.name == **step).count()
    }

    /// Where it ends, with its comma.
    pub(super) fn end(&self) -> usize {
        self.comma.unwrap_or(self.span.end)
    }
}
