//! The shape of a formula's text. The engine keeps only closures, so it is read again here, and
//! since it has compiled, there are no faults to report.

/// Operators from the loosest to the tightest.
const LEVELS: [&[&str]; 5] =
    [&["or"], &["and"], &["==", "!=", "<", "<=", ">", ">="], &["+", "-"], &["*", "/"]];
pub(super) const OR: usize = 0;
pub(super) const COMPARISON: usize = 2;
pub(super) const SUM: usize = 3;
pub(super) const PRODUCT: usize = 4;

pub(super) enum Term<'a> {
    /// A number or dice.
    Literal(&'a str),
    /// `round` or `user.might`, and where it starts in the text.
    Name(Option<&'a str>, &'a str, usize),
    Call(&'a str, Vec<Term<'a>>),
    /// A variable, its group and any filter.
    Each(&'a str, &'a str, Option<Box<Term<'a>>>),
    Not(Box<Term<'a>>),
    Negative(Box<Term<'a>>),
    /// Operands joined by the operators of one level.
    Chain(usize, Box<Term<'a>>, Vec<(&'a str, Term<'a>)>),
}

impl<'a> Term<'a> {
    pub(super) fn parse(text: &'a str) -> Option<Self> {
        let mut parser = Parser { text, at: 0 };
        parser.level(0).filter(|_| parser.peek().is_empty())
    }

    /// The word, if it is a name with no owner.
    pub(super) fn word(&self) -> Option<&'a str> {
        match self {
            Self::Name(None, word, _) => Some(word),
            _ => None,
        }
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
}

fn is_word_part(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '{' | '}')
}

impl<'a> Parser<'a> {
    fn level(&mut self, level: usize) -> Option<Term<'a>> {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        if level == COMPARISON && self.eat("not") {
            return Some(Term::Not(self.level(level)?.into()));
        }
        let (first, mut rest) = (self.level(level + 1)?, Vec::new());
        while operators.contains(&self.peek()) {
            rest.push((self.take(), self.level(level + 1)?));
        }
        Some(if rest.is_empty() { first } else { Term::Chain(level, first.into(), rest) })
    }

    fn operand(&mut self) -> Option<Term<'a>> {
        let token = self.take();
        let start = self.at - token.len();
        Some(match token {
            "-" => Term::Negative(self.operand()?.into()),
            "+" => self.operand()?,
            "(" => self.level(0).filter(|_| self.eat(")"))?,
            _ if token.starts_with(|it: char| it.is_ascii_digit()) => Term::Literal(token),
            _ if !token.starts_with(is_word_part) => return None,
            _ if self.eat(".") => Term::Name(Some(token), self.take(), start),
            _ if self.eat("(") => {
                let mut arguments = Vec::new();
                while !self.eat(")") {
                    self.eat(",");
                    arguments.push(self.argument()?);
                }
                Term::Call(token, arguments)
            }
            _ => Term::Name(None, token, start),
        })
    }

    fn argument(&mut self) -> Option<Term<'a>> {
        let term = self.level(0)?;
        let Some(variable) = term.word().filter(|_| self.eat("in")) else { return Some(term) };
        let group = self.take();
        let filter = if self.eat("where") { Some(self.level(0)?.into()) } else { None };
        Some(Term::Each(variable, group, filter))
    }

    /// The next token, which is empty at the end.
    fn peek(&mut self) -> &'a str {
        let rest = self.text[self.at..].trim_start();
        self.at = self.text.len() - rest.len();
        let run = |fits: fn(char) -> bool| rest.find(|it| !fits(it)).unwrap_or(rest.len());
        let length = match rest.chars().next() {
            Some('0'..='9') => run(|it| matches!(it, '0'..='9' | '.' | 'd' | 'D')),
            Some('=' | '!' | '<' | '>') if rest[1..].starts_with('=') => 2,
            Some(first) if is_word_part(first) => run(is_word_part),
            first => first.map_or(0, char::len_utf8),
        };
        &rest[..length]
    }

    fn take(&mut self) -> &'a str {
        let token = self.peek();
        self.at += token.len();
        token
    }

    fn eat(&mut self, token: &str) -> bool {
        self.peek() == token && !self.take().is_empty()
    }
}
