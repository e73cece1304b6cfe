//! The text of results. It is kept in pairs beside the rule that writes it, and not in Fluent as the
//! other crates' is: the Japanese is BCDice's format to the byte, the built-in tables are
//! constants, and a roll cannot afford to look up a message.

use std::fmt::{self, Write};

use crate::{BigInt, Language, Localized};

/// One phrase in both languages.
pub type Words = Localized<&'static str>;

pub const fn words(ja: &'static str, en: &'static str) -> Words {
    Words { ja, en }
}

impl Words {
    /// The phrase in `language`.
    #[inline]
    pub fn get(self, language: Language) -> &'static str {
        self[language]
    }
}

/// Where a result writes its text. Writing to it cannot fail, so `write!` gives no `Result`.
#[derive(Debug)]
pub struct Page {
    pub text: String,
    pub language: Language,
}

impl Page {
    pub fn new(language: Language) -> Self {
        Self { text: String::with_capacity(256), language }
    }

    pub fn write_fmt(&mut self, arguments: fmt::Arguments) {
        // A `String` takes whatever it is given.
        let _ = self.text.write_fmt(arguments);
    }

    #[inline]
    pub fn push(&mut self, text: &str) -> &mut Self {
        self.text.push_str(text);
        self
    }

    /// Several times as quick as `write!`, for the commands that are rolled most.
    pub fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.push(itoa::Buffer::new().format(number))
    }

    pub fn big_number(&mut self, number: &BigInt) -> &mut Self {
        match i64::try_from(number) {
            Ok(small) => self.number(small),
            Err(_) => self.push(&number.to_string()),
        }
    }

    #[inline]
    pub fn say(&mut self, words: Words) -> &mut Self {
        self.push(words.get(self.language))
    }

    /// The separator between the parts of a result.
    #[inline]
    pub fn then(&mut self) -> &mut Self {
        self.say(words(" ＞ ", " > "))
    }

    pub fn list<T: fmt::Display>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        joint: &str,
    ) -> &mut Self {
        for (index, item) in items.into_iter().enumerate() {
            write!(self, "{}{item}", if index == 0 { "" } else { joint });
        }
        self
    }
}

/// Writes a format in the page's language: `say!(page, "成功数{count}", "{count} successes")`.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($page:expr, $ja:literal, $en:literal) => {
        match $page.language {
            $crate::Language::Ja => write!($page, $ja),
            _ => write!($page, $en),
        }
    };
}
pub use say;

/// A modifier as it is echoed: `+3`, `-3`, or nothing for 0.
pub struct Signed<T>(pub T);

impl<T: fmt::Display + num_traits::Zero> fmt::Display for Signed<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_zero() { Ok(()) } else { write!(f, "{:+}", self.0) }
    }
}

/// Something that is echoed only if it is there.
pub struct Optional<'a, T>(pub &'a Option<T>);

impl<T: fmt::Display> fmt::Display for Optional<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |shown| shown.fmt(f))
    }
}
