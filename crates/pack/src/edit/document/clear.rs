//! Taking many values out in one pass, because another file is to hold them. Every comment stays,
//! with a line that says where what it was about has gone.

use std::ops::Range;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::syntax::Part;
use super::{Document, Miss, line_end, line_start};

/// What becomes of the value at a path.
#[derive(Clone, Copy)]
pub(crate) enum Fate<'f> {
    Stays,
    /// Some of its keys go.
    Parted,
    /// To the file of this name.
    Goes(&'f str),
    /// It goes, and the definition that it is in is left here with no keys.
    LeavesName,
}

type Judge<'j, 'f> = &'j mut dyn FnMut(&[&str]) -> Fate<'f>;

impl Document {
    pub(crate) fn without(&self, judge: Judge) -> Result<String, Miss> {
        let mut clearing = Clearing { text: &self.0, judge, rest: String::new(), copied: 0 };
        let blocks = self.blocks()?;
        blocks.iter().for_each(|block| clearing.block(block));
        Ok(clearing.finish())
    }
}

struct Clearing<'t, 'j, 'f> {
    text: &'t str,
    judge: Judge<'j, 'f>,
    rest: String,
    /// The bytes of the text that have been dealt with.
    copied: usize,
}

/// What is written in place of a key and its value, and where the rest of it is.
type Remains<'f> = (Option<String>, Option<&'f str>);

fn joined<'p>(outer: &[&'p str], part: &'p Part) -> Vec<&'p str> {
    outer.iter().copied().chain(part.steps.iter().map(|step| &*step.name)).collect()
}

impl<'f> Clearing<'_, '_, 'f> {
    fn block(&mut self, block: &Part) {
        let path = joined(&[], block);
        let fate = if path.is_empty() { Fate::Parted } else { (self.judge)(&path) };
        let header = match fate {
            Fate::Stays => return,
            Fate::Parted => None,
            Fate::Goes(home) => Some((None, Some(home))),
            Fate::LeavesName => Some((Some(format!("[{}]", self.name(block, 0))), None)),
        };
        let pairs = Vec::from_iter(block.parts.iter().map(|pair| self.pair(&path, pair)));
        let is_emptied = path.len() == 1
            && !pairs.is_empty()
            && pairs.iter().all(|it| matches!(it, Some((None, _))));
        if let Some(remains) = header.or(is_emptied.then_some((None, None))) {
            self.replace(block.value.clone(), &path, remains);
        }
        for (pair, remains) in block.parts.iter().zip(pairs) {
            remains
                .into_iter()
                .for_each(|it| self.replace(pair.span.clone(), &joined(&path, pair), it));
        }
    }

    /// Nothing, if it stays as it is.
    fn pair(&mut self, outer: &[&str], pair: &Part) -> Option<Remains<'f>> {
        let path = joined(outer, pair);
        match (self.judge)(&path) {
            Fate::Stays => None,
            Fate::Goes(home) => Some((None, Some(home))),
            Fate::LeavesName => {
                Some((Some(format!("{} = {{}}", self.name(pair, outer.len()))), None))
            }
            Fate::Parted => {
                let members = Vec::from_iter(pair.parts.iter().map(|it| self.pair(&path, it)));
                let home = members.iter().flatten().map(|it| it.1).max()?;
                let kept = pair.parts.iter().zip(members).filter_map(|(member, remains)| {
                    remains.map_or(Some(self.text[member.span.clone()].to_owned()), |it| it.0)
                });
                let (key, kept) =
                    (&self.text[pair.span.start..pair.value.start], Vec::from_iter(kept));
                Some(((!kept.is_empty()).then(|| format!("{key}{{ {} }}", kept.join(", "))), home))
            }
        }
    }

    /// The keys of a part as far as a definition's id, where `depth` steps lead to the part.
    fn name(&self, part: &Part, depth: usize) -> &str {
        let mut keys =
            part.steps.iter().take(2_usize.saturating_sub(depth)).filter_map(|it| it.span.clone());
        let first = keys.next().unwrap_or_default();
        &self.text[first.start..keys.next().map_or(first.end, |it| it.end)]
    }

    /// Puts what remains in place of the lines that `span` is on, below their comments.
    fn replace(&mut self, span: Range<usize>, path: &[&str], (written, home): Remains) {
        let lines = line_start(self.text, span.start)..line_end(self.text, span.end);
        if written.as_deref() == Some(&self.text[span.clone()]) {
            return;
        }
        let above = self.text[self.copied..lines.start].lines().next_back();
        let mut has_comment = above.is_some_and(|it| it.trim_start().starts_with('#'));
        self.copy(lines.start);
        let old = &self.text[lines.clone()];
        let comments = Source::new(old).lex().filter(|it| it.kind() == TokenKind::Comment);
        for comment in comments.map(|it| &old[it.span().start()..it.span().end()]) {
            if written.as_ref().is_none_or(|it| !it.contains(comment)) {
                self.rest.extend([comment, "\n"]);
                has_comment = true;
            }
        }
        match (written, home) {
            (Some(written), _) => {
                self.rest.extend([&self.text[lines.start..span.start], &written, "\n"])
            }
            (None, Some(home)) if has_comment => {
                self.rest += &format!("# {} -> {home}\n", path.join(".").escape_debug())
            }
            (None, _) => {}
        }
        self.copied = lines.end;
    }

    /// Empty lines do not pile up where something has gone from between them.
    fn copy(&mut self, end: usize) {
        let text = &self.text[self.copied..end];
        let has_gap = self.copied > 0 && (self.rest.is_empty() || self.rest.ends_with("\n\n"));
        self.rest += if has_gap { text.trim_start_matches('\n') } else { text };
    }

    fn finish(mut self) -> String {
        self.copy(self.text.len());
        while self.copied > 0 && self.rest.ends_with("\n\n") {
            self.rest.pop();
        }
        self.rest
    }
}
