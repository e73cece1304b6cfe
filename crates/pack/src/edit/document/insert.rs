//! Adding a value where its neighbours are, and in their style.

use super::find::Found;
use super::syntax::{Form, Part};
use super::{Splice, line_end, line_start, spell};
use crate::edit::value::nested;
use crate::tree::{Node, SETTINGS};

/// What a definition is called comes before what it does.
const LABELS: [&str; 5] = ["like", "name", "about", "icon", "tags"];

pub(super) struct Insertion<'a> {
    pub(super) text: &'a str,
    pub(super) blocks: &'a [Part<'a>],
    pub(super) path: &'a [String],
    pub(super) value: &'a Node,
}

impl Insertion<'_> {
    /// Nothing, if the path goes through a plain value or past the end of a list.
    pub(super) fn splice(&self, Found { around, .. }: &Found) -> Option<Splice> {
        let (container, rest) = (around.part(), &self.path[around.depth..]);
        let nearest = |parts: &'_ [Part], path| {
            let shares = parts.iter().map(|part| part.shares(path)).zip(0..);
            shares.max().unwrap_or_default()
        };
        let (dotted, sibling) = nearest(&container.parts, rest);
        let (implied, block) = nearest(self.blocks, self.path);
        match container.form {
            Form::Plain => None,
            Form::List => (rest == [container.parts.len().to_string()])
                .then(|| self.item(container, around.is_inline())),
            Form::Table => Some(self.member(container, sibling, dotted, rest)),
            Form::Block if dotted == 0 && self.wants_header(around.depth, implied) => {
                self.block(&self.blocks[block], implied)
            }
            Form::Block => Some(self.pair(container, sibling, dotted, rest)),
        }
    }

    /// How many steps name the definition, or the settings.
    fn head(&self) -> usize {
        if SETTINGS.contains(&self.path[0].as_str()) { 1 } else { 2 }
    }

    /// A table that only deeper headers have named takes one. So does a new definition, unless
    /// those of its section are all lines.
    fn wants_header(&self, depth: usize, implied: usize) -> bool {
        let has_headers = |it: &Part| it.steps.len() > 1 && it.shares(self.path) > 0;
        let is_table = self.path.len() > 2 || self.value.table().is_some();
        depth == 0
            || implied > depth
            || depth < self.head() && is_table && self.blocks.iter().any(has_headers)
    }

    /// A block of its own, after the one that shares `implied` steps with it.
    fn block(&self, neighbour: &Part, implied: usize) -> Option<Splice> {
        let is_place = |at: usize| neighbour.steps.get(at).is_some_and(|it| it.span.is_none());
        let is_item = is_place(implied);
        if is_item {
            let last: usize = neighbour.steps[implied].name.parse().ok()?;
            (self.path[implied..] == [(last + 1).to_string()]).then_some(())?;
        }
        let longest = self.path.len() - usize::from(self.value.table().is_none());
        let length = if is_item { implied + 1 } else { implied.max(self.head()).min(longest) };
        let keys =
            self.path[..length].iter().zip(0..).filter(|it| it.1 > implied || !is_place(it.1));
        let header = spell::dotted(&keys.map(|it| it.0).collect::<Vec<_>>());
        let header = if is_item { format!("[[{header}]]") } else { format!("[{header}]") };
        let table = nested(self.path.get(length..)?, self.value.clone());
        table.table().filter(|_| length > 0)?;
        let lines: String =
            table.entries().map(|(key, value)| spell::line(&[key], value)).collect();
        let at =
            if implied > 0 { line_end(self.text, neighbour.span.end) } else { self.text.len() };
        let gap = if at == 0 || self.text[..at].ends_with("\n\n") { "" } else { "\n" };
        Some(self.lines(at, &format!("{gap}{header}\n{lines}")))
    }

    /// A line of `block`, whose part `sibling` shares `dotted` keys with it.
    fn pair(&self, block: &Part, sibling: usize, dotted: usize, rest: &[String]) -> Splice {
        let (keys, inner) = rest.split_at(dotted + 1);
        let rank = |key: &str| LABELS.iter().position(|it| *it == key).unwrap_or(LABELS.len());
        let is_label = dotted == 0 && block.steps.len() == 2 && rank(&rest[0]) < LABELS.len();
        let leads = |part: &&Part| rank(&part.steps[0].name) < rank(&rest[0]);
        let before = match is_label {
            true => block.parts.iter().take_while(leads).last(),
            false => block.parts.get(sibling),
        };
        let indent =
            before.map_or("", |it| &self.text[line_start(self.text, it.span.start)..it.span.start]);
        let line = spell::line(keys, &nested(inner, self.value.clone()));
        let at = line_end(self.text, before.map_or(block.value.end, |it| it.span.end));
        self.lines(at, &format!("{indent}{line}"))
    }

    fn member(&self, table: &Part, sibling: usize, dotted: usize, rest: &[String]) -> Splice {
        let (keys, inner) = rest.split_at(dotted + 1);
        let value = spell::inline(&nested(inner, self.value.clone()));
        let pair = format!("{} = {value}", spell::dotted(keys));
        match table.parts.get(sibling) {
            Some(sibling) => self.after(sibling, &pair),
            None => self.first(table, format!(" {pair} ")),
        }
    }

    fn item(&self, list: &Part, is_inline: bool) -> Splice {
        let (item, written) = (spell::inline(self.value), &self.text[list.value.clone()]);
        let Some(last) = list.parts.last() else { return self.first(list, item) };
        let width = list.value.end - line_start(self.text, list.value.start) + item.len();
        let outgrows_its_line = !is_inline
            && !written.contains('\n')
            && spell::wants_lines(list.parts.len() + 1, Some(self.value), width);
        if !outgrows_its_line {
            return self.after(last, &item);
        }
        let items = list.parts.iter().map(|it| self.text[it.span.clone()].to_owned());
        (list.value.clone(), spell::one_to_a_line(items.chain([item])))
    }

    /// Into brackets that hold nothing, or only comments.
    fn first(&self, container: &Part, member: String) -> Splice {
        let within = container.value.start + 1..container.value.end - 1;
        let is_blank = self.text[within.clone()].trim().is_empty();
        (if is_blank { within } else { within.start..within.start }, member)
    }

    /// On the line of `sibling` or, if that has a line to itself, on the next.
    fn after(&self, sibling: &Part, member: &str) -> Splice {
        let Some(lines) = super::own_lines(self.text, sibling) else {
            return (sibling.span.end..sibling.span.end, format!(", {member}"));
        };
        let (indent, tail) = (lines.start..sibling.span.start, sibling.span.end..lines.end);
        let [first, second] = if sibling.comma.is_some() { ["", ","] } else { [",", ""] };
        let (indent, kept) = (&self.text[indent], &self.text[tail.clone()]);
        (tail, format!("{first}{kept}{indent}{member}{second}\n"))
    }

    /// The last line of a file may not have been ended.
    fn lines(&self, at: usize, lines: &str) -> Splice {
        let is_ended = at == 0 || self.text[..at].ends_with('\n');
        (at..at, if is_ended { lines.to_owned() } else { format!("\n{lines}") })
    }
}
