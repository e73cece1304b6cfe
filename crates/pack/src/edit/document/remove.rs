//! Taking a part out, and closing the gap.

use std::ops::Range;

use super::find::Spot;
use super::syntax::Form;
use super::{Splice, line_end, line_start, own_lines};

/// With `takes_comment`, the comment that stands right above it goes too.
pub(super) fn removal(text: &str, spot: Spot, takes_comment: bool) -> Splice {
    let part = spot.part();
    if spot.is_inline() {
        return (member(text, spot), String::new());
    }
    let mut lines = line_start(text, part.span.start)..line_end(text, part.span.end);
    if takes_comment {
        lines.start = comment_above(text, spot, lines.start);
    }
    if part.form == Form::Block {
        let is_followed_by_gap = text[lines.end..].starts_with('\n');
        if text[..lines.start].ends_with("\n\n") && (is_followed_by_gap || lines.end == text.len())
        {
            lines.start -= 1;
        } else if lines.start == 0 && is_followed_by_gap {
            lines.end += 1;
        }
    }
    (lines, String::new())
}

/// One that opens the file is about the file.
fn comment_above(text: &str, spot: Spot, start: usize) -> usize {
    let above = spot.previous().map(|it| it.span.end).or(spot.parent.map(|it| it.value.end));
    let floor = above.filter(|&end| end > 0).map_or(0, |end| line_end(text, end));
    let lines = text[floor..start].split_inclusive('\n').rev();
    let length: usize = lines.take_while(|it| it.trim_start().starts_with('#')).map(str::len).sum();
    if length == start { start } else { start - length }
}

fn member(text: &str, spot: Spot) -> Range<usize> {
    let part = spot.part();
    let is_one_line = |gap: Range<usize>| !text[gap].contains('\n');
    if let Some(parent) = spot.parent.filter(|it| it.parts.len() == 1)
        && let within = (parent.value.start + 1..parent.value.end - 1)
        && [within.start..part.span.start, part.end()..within.end]
            .into_iter()
            .all(|gap| text[gap].trim().is_empty())
    {
        within
    } else if let Some(lines) = own_lines(text, part) {
        lines
    } else if let Some(next) = spot.next().filter(|it| is_one_line(part.span.end..it.span.start)) {
        part.span.start..next.span.start
    } else if let Some(last) =
        spot.previous().filter(|it| is_one_line(it.span.end..part.span.start))
    {
        last.span.end..part.span.end
    } else {
        part.span.start..part.end()
    }
}
