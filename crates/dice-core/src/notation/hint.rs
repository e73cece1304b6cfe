//! How to write what someone who is used to other dice rollers probably meant.

use winnow::Parser;
use winnow::ascii::{digit1, space0};
use winnow::combinator::{alt, opt, preceded};
use winnow::error::EmptyError;

use super::input::narrowed;
use crate::Language;
use crate::system::GameSystem;
use crate::words::{Page, say};

const ADVANTAGE: [&str; 3] = ["adv", "advantage", "有利"];
const DISADVANTAGE: [&str; 4] = ["dis", "disadv", "disadvantage", "不利"];
const VERBS: [&str; 6] = ["/r ", "/roll ", "!r ", "!roll ", "r ", "roll "];

type Scanned<T> = Result<T, EmptyError>;

pub fn hint(system: &'static dyn GameSystem, line: &str, language: Language) -> Option<String> {
    let is_command = super::parse(system, line, &()).ok()?.is_some();
    let line = narrowed(line.trim()).to_ascii_lowercase();
    let mut adviser = Adviser { system, page: Page::new(language) };
    let term = Term::first_in(&line);
    adviser
        .advantage(&line)
        .or_else(|| adviser.suffix(term?))
        .or_else(|| adviser.reroll(term?))
        .or_else(|| adviser.successes(term?))
        .or_else(|| if is_command { None } else { adviser.tidied(&line) })?;
    Some(adviser.page.text)
}

/// Plain dice in a line, such as `2d6`.
#[derive(Clone, Copy)]
struct Term<'a> {
    before: &'a str,
    count: u32,
    sides: u32,
    after: &'a str,
}

impl<'a> Term<'a> {
    fn first_in(line: &'a str) -> Option<Self> {
        line.match_indices('d').find_map(|(at, _)| {
            let before = line[..at].trim_end_matches(|it: char| it.is_ascii_digit());
            let mut after = &line[before.len()..];
            let (count, _, sides) = (opt(number), 'd', number).parse_next(&mut after).ok()?;
            Some(Self { before, count: count.unwrap_or(1), sides, after })
        })
    }

    /// What `suffix` finds right after the dice, and what follows that.
    fn followed_by<T>(
        self,
        mut suffix: impl Parser<&'a str, T, EmptyError>,
    ) -> Option<(T, &'a str)> {
        let mut rest = self.after;
        let found = suffix.parse_next(&mut rest).ok()?;
        (!rest.starts_with(char::is_alphabetic)).then_some((found, rest))
    }
}

fn number(text: &mut &str) -> Scanned<u32> {
    digit1.parse_to().parse_next(text)
}

fn comparison<'a>(text: &mut &'a str) -> Scanned<&'a str> {
    preceded(space0, alt((">=", "<=", ">", "<"))).parse_next(text)
}

/// Each method writes its hint and gives `Some`, or writes nothing.
struct Adviser {
    system: &'static dyn GameSystem,
    page: Page,
}

impl Adviser {
    /// The command that `text` starts with, so that no hint offers what would be refused.
    fn command(&self, text: &str) -> Option<String> {
        Some(super::parse(self.system, text, &()).ok()??.written().to_ascii_uppercase())
    }

    fn advantage(&mut self, line: &str) -> Option<()> {
        let mut words = line.split(|it: char| !it.is_alphabetic());
        let word = words.find(|it| ADVANTAGE.contains(it) || DISADVANTAGE.contains(it))?;
        let is_advantage = ADVANTAGE.contains(&word);
        let (keep, mark) = if is_advantage { ("kh1", "a") } else { ("kl1", "d") };
        let rest = line.replacen(word, "", 1).replacen("with", "", 1).replacen("()", "", 1);
        let meant = match Term::first_in(&rest) {
            Some(Term { before, count: 1 | 2, sides: 20, after }) => {
                self.command(&format!("{before}2d20{keep}{after}"))
            }
            Some(_) => None,
            None if rest.trim().is_empty() || rest.trim().starts_with(['+', '-']) => {
                self.command(&format!("2d20{keep}{rest}"))
            }
            // Dungeons & Dragons has a mark for it.
            None => self.command(&format!("{}{mark}", self.command(&rest)?)),
        }?;
        if is_advantage {
            say!(
                self.page,
                "有利で振るには `{meant}` と書きます",
                "for advantage, write `{meant}`"
            );
        } else {
            say!(
                self.page,
                "不利で振るには `{meant}` と書きます",
                "for disadvantage, write `{meant}`"
            );
        }
        Some(())
    }

    fn suffix(&mut self, term: Term) -> Option<()> {
        let Term { before, count, sides, .. } = term;
        let with = |suffix: String| self.command(&format!("{before}{count}d{sides}{suffix}"));
        if let Some((dropped, rest)) = term.followed_by(preceded('d', number)) {
            let meant = with(format!("dl{dropped}{rest}"))?;
            say!(
                self.page,
                "低い目を除くには `{meant}` と書きます",
                "to drop the lowest, write `{meant}`"
            );
        } else if let Some((by, rest)) = term.followed_by(preceded((space0, 'x', space0), number)) {
            let meant = with(format!("*{by}{rest}"))?;
            say!(self.page, "掛け算は `{meant}` と書きます", "to multiply, write `{meant}`");
        } else {
            let (_, rest) = term.followed_by(alt(("x", "e", "!!")))?;
            let meant = with(format!("!{rest}"))?;
            say!(
                self.page,
                "最大の目で振り足すには `{meant}` と書きます",
                "for exploding dice, write `{meant}`"
            );
        }
        Some(())
    }

    /// Rollers differ on whether `r<2` takes in the 2, and on how often it rolls again.
    fn reroll(&mut self, term: Term) -> Option<()> {
        let Term { count, sides, .. } = term;
        let mark = (space0, alt(("ro", "rr", "r")), opt(alt(("<=", "<"))));
        let (face, _) = term.followed_by(preceded(mark, number))?;
        let (fewer, more) = (sides.checked_sub(face)?, count.checked_mul(face)?);
        let meant = self.command(&format!("{count}d{fewer}+{more}"))?;
        say!(
            self.page,
            "{face}以下の目を出なくなるまで振り直すダイスは `{meant}` と同じです。1と2を一度だけ振り直すには、\
             DungeonsAndDragons5 で `2H{count}D{sides}` と書きます",
            "rolling each die again until it is over {face} is `{meant}`; rolling each 1 and 2 \
             again once is `2H{count}D{sides}`, in the system DungeonsAndDragons5"
        );
        Some(())
    }

    fn successes(&mut self, term: Term) -> Option<()> {
        let Term { before, count, sides, .. } = term;
        let ((mark, sign, target), _) =
            term.followed_by((opt("cs"), comparison, preceded(space0, number)))?;
        // A sum of two dice is often set against what one could show, as in `2D6>=5`.
        let is_for_one_die = target <= sides && (count > 2 || count == 2 && sides >= 10);
        (mark.is_some() || is_for_one_die).then_some(())?;
        let meant = self.command(&format!("{before}{count}b{sides}{sign}{target}"))?;
        say!(
            self.page,
            "D は出目の合計を比べます。成功したダイスの個数を数えるには `{meant}` と書きます",
            "`D` compares the sum of the dice; to count the dice that succeed, write `{meant}`"
        );
        Some(())
    }

    /// Without a chat tool's own word for rolling, or the spaces of `2 d 6`.
    fn tidied(&mut self, line: &str) -> Option<()> {
        let rest = VERBS.iter().find_map(|verb| line.strip_prefix(verb)).unwrap_or(line);
        let meant = self.command(rest).or_else(|| self.command(&rest.replace(' ', "")))?;
        say!(self.page, "`{meant}` のことですか？", "did you mean `{meant}`?");
        Some(())
    }
}
