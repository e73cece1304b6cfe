use delvekit_text::{Language, Phrases};

const COINS: &str = "
coins = { $count ->
    [0] no coins
    [one] { $count } coin
   *[other] { $count } coins
}
";

fn coins(language: Language, count: &str) -> String {
    Phrases::new(language, COINS).say("coins", &[("count", &count)])
}

#[test]
fn a_number_selects_its_languages_plural() {
    assert_eq!(coins(Language::En, "0"), "no coins");
    assert_eq!(coins(Language::En, "1"), "1 coin");
    assert_eq!(coins(Language::En, "+1"), "+1 coin");
    assert_eq!(coins(Language::Ja, "1"), "1 coins");
}

#[test]
fn an_argument_prints_exactly_as_given() {
    let huge = "9".repeat(40);
    let numbers = ["1.50", "007", "+3", "-2", ".5", "123456789012.000001", &huge];
    for text in numbers.into_iter().chain(["1e3", "inf", "NaN", "-", "", "{ coins }"]) {
        assert_eq!(coins(Language::En, text), format!("{text} coins"));
    }
}

#[test]
fn what_is_missing_shows_by_name() {
    let phrases = Phrases::new(Language::En, "hello = Hello, { $name }!");
    assert_eq!(phrases.say("goodbye", &[]), "goodbye");
    assert_eq!(phrases.say("hello", &[]), "Hello, {$name}!");
}

#[test]
fn a_broken_entry_is_reported_and_the_rest_still_work() {
    let phrases = Phrases::new(Language::En, "broken = { $\nfine = Fine\nfine = Again\n");
    assert_eq!(phrases.faults().len(), 2);
    assert_eq!(phrases.say("fine", &[]), "Fine");
}

#[test]
fn a_language_is_written_as_its_code() {
    for &language in Language::ALL {
        assert_eq!(language.to_string().parse(), Ok(language));
        assert_eq!(serde_json::to_value(language).unwrap(), language.code());
    }
    let error = "fr".parse::<Language>().unwrap_err();
    assert_eq!(error.to_string(), "unknown language `fr`; use `en` or `ja`");
}
