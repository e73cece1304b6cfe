//! A fault says what is wrong, and where.

use super::{read, showing};

fn fault(text: &str) -> (String, (usize, usize)) {
    let fault = read(text).expect_err(text).remove(0);
    assert!(fault.to_string().contains("house/Own.toml"), "{fault}");
    (fault.message().to_owned(), fault.place())
}

#[test]
fn a_fault_in_a_formula_is_at_its_word() {
    for (formula, message, column) in [
        ("1 + showm", "unknown name `showm`; did you mean `shown`?", 18),
        ("1 + shown", "`shown` depends on itself", 18),
        ("higest([1], 1)", "unknown function `higest`; did you mean `highest`?", 14),
        ("roll(2)", "`roll` takes 2 arguments", 14),
        ("1 = 2", "expected an operator; `==` compares", 16),
        ("1 – 2", "expected an operator; `–` is U+2013, and not a plain sign", 16),
        ("count([1], 6)", "expected a rule about `it`, such as `it == 6`", 24),
        ("row('NO', 1)", "unknown table `NO`", 14),
    ] {
        assert_eq!(fault(&showing(formula)), (message.to_owned(), (4, column)));
    }
}

#[test]
fn a_fault_in_a_key_or_a_value_is_on_its_line() {
    for (text, message) in [
        ("comand = {}", "unknown key `comand`; did you mean `command`?"),
        ("sort_key =\u{3000}'a'", "is U+3000, and not a plain space"),
        ("like = 'Cthulu'", "unknown system `Cthulu`; did you mean `Cthulhu`?"),
        ("command.x = { like = 'x' }", "`like` goes round in a circle"),
        ("command.x = { pattern = 'X' }", "`text` is missing"),
        ("command.x = { pattern = 'X{n:summ}', text = 'a' }", "did you mean `sum`?"),
        (
            "command.x = { pattern = 'X', text = '{die(6)}' }",
            "only the formula of a `let` may roll",
        ),
        (
            "command.x = { pattern = 'X', let.d = 'die(6)', when = 'd', text = 'a' }",
            "before any dice",
        ),
        ("table.T = { dice = '1D3', rows = ['a', 'b'] }", "3"),
        ("cases = [{ command = '1D6', dice = [2], en = '2' }]", "this case gives \"(1D6) > 2\""),
        (
            "cases = [{ command = '1D6>1', dice = [2], en = '(1D6>1) > 2 > Success' }]",
            "[\"success\"]",
        ),
    ] {
        let (said, (line, _)) = fault(text);
        assert!(said.contains(message) && line == 2, "{text}: {said}");
    }
}

#[test]
fn a_blank_name_is_a_fault() {
    let file = ("Own.toml".to_owned(), "name = { ja = '灯', en = '' }".to_owned());
    let faults = delvekit_dice::Systems::with_files([file]).unwrap_err();
    assert_eq!(faults[0].message(), "a name cannot be blank");
}

#[test]
fn a_file_that_would_exhaust_the_stack_or_the_memory_is_refused() {
    for formula in ["(".repeat(50_000), "-".repeat(50_000), "1+".repeat(50_000) + "1"] {
        assert!(fault(&showing(&formula)).0.contains("at most 64 deep"));
    }
    let doubling = (0..40).map(|n| format!("define.'f{}(x)' = 'f{n}([x, x, x, x])'\n", n + 1));
    let text = String::from_iter(doubling) + "define.'f0(x)' = 'x'\n" + &showing("f40(1)");
    assert!(fault(&text).0.contains("too large"));
}
