//! One Fluent file, ready to speak.

use std::fmt::{self, Display};
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::Language;

/// Fluent's plural rules panic on a number whose digits overflow 64 bits.
const MOST_DIGITS: usize = 18;

/// The messages of one Fluent file. Clones share them.
///
/// ```
/// use delvekit_text::{Language, Phrases};
///
/// let source = "
/// coins = { $count ->
///     [one] { $count } coin
///    *[other] { $count } coins
/// }";
/// let phrases = Phrases::new(Language::En, source);
/// assert_eq!(phrases.say("coins", &[("count", &1)]), "1 coin");
/// assert_eq!(phrases.say("coins", &[("count", &"2.50")]), "2.50 coins");
/// ```
#[derive(Clone)]
pub struct Phrases {
    language: Language,
    bundle: Arc<FluentBundle<FluentResource>>,
    faults: Arc<[String]>,
}

impl Phrases {
    /// Parses `ftl_source`. Broken entries are left out and listed in [`faults`](Self::faults).
    pub fn new(language: Language, ftl_source: &str) -> Self {
        let (resource, unparsed) = FluentResource::try_new(ftl_source.into())
            .map_or_else(|partial| partial, |whole| (whole, Vec::new()));
        let locale: unic_langid::LanguageIdentifier = language.code().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Isolation marks show as boxes in terminals.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| spelling(value)));
        let repeated = bundle.add_resource(resource).err().unwrap_or_default();
        let faults = unparsed.iter().map(ToString::to_string);
        let faults = faults.chain(repeated.iter().map(ToString::to_string)).collect();
        Self { language, bundle: Arc::new(bundle), faults }
    }

    /// The language whose plural rules it follows.
    pub fn language(&self) -> Language {
        self.language
    }

    /// What was wrong with the source. A test should check that this is empty.
    pub fn faults(&self) -> &[String] {
        &self.faults
    }

    /// Whether there is a message called `id`.
    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// The message `id` with `args` filled in, or `id` itself if there is no such message.
    ///
    /// Every argument prints exactly as given and is never read as Fluent. One that reads as a
    /// decimal number also selects plurals. A missing argument prints as `{$name}`.
    pub fn say(&self, id: &str, args: &[(&str, &dyn Display)]) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let args: FluentArgs =
            args.iter().map(|(name, value)| (*name, argument(value.to_string()))).collect();
        self.bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned()
    }
}

impl fmt::Debug for Phrases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Phrases").field(&self.language).finish()
    }
}

fn argument(text: String) -> FluentValue<'static> {
    let Some(mut number) = decimal(&text) else { return text.into() };
    // Fluent holds a float, which forgets a plus sign, leading zeros and late digits. The
    // spelling rides in an option that nothing else reads, and only where it must, since options
    // count when a number is matched against a variant such as `[0]`.
    if number.as_string() != text {
        number.options.currency = Some(text);
    }
    number.into()
}

fn spelling(value: &FluentValue) -> Option<String> {
    match value {
        FluentValue::Number(number) => number.options.currency.clone(),
        _ => None,
    }
}

/// Stricter than parsing a float, which would take a creature named `Infinity`.
fn decimal(text: &str) -> Option<FluentNumber> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text).replacen('.', "", 1);
    let is_decimal = digits.len() <= MOST_DIGITS && digits.bytes().all(|it| it.is_ascii_digit());
    text.parse().ok().filter(|_| is_decimal)
}
