//! Rolling a system's commands with scripted dice. A face left unrolled fails the test.

use delvekit_dice::{Flags, Language, Roll, Scripted, System};

/// A command, its dice, its Japanese text, and its flags as `success critical` and the like.
pub(crate) type Row<'a> = (&'a str, &'a [u32], &'a str, &'a str);

/// The system with this id.
#[derive(Clone, Copy)]
pub(crate) struct Game(pub(crate) &'static str);

impl Game {
    #[track_caller]
    pub(crate) fn check(self, rows: &[Row]) {
        for &(command, dice, text, flags) in rows {
            let got =
                self.roll(command, dice, |roll| (roll.text(Language::Ja), names(roll.flags())));
            assert_eq!(got, (text.to_owned(), flags.to_owned()), "{command} {dice:?}");
        }
    }

    #[track_caller]
    pub(crate) fn japanese(self, command: &str, dice: &[u32]) -> String {
        self.roll(command, dice, |roll| roll.text(Language::Ja))
    }

    #[track_caller]
    pub(crate) fn english(self, command: &str, dice: &[u32]) -> String {
        self.roll(command, dice, |roll| roll.text(Language::En))
    }

    /// The cause, in English, whether it is found in reading or in rolling.
    #[track_caller]
    pub(crate) fn refusal(self, command: &str, dice: &[u32]) -> String {
        let refusal = match self.system().parse(command) {
            Ok(parsed) => {
                let parsed = parsed.unwrap_or_else(|| panic!("{command} is not a command"));
                parsed.roll(&mut Scripted::new(dice.to_vec())).expect_err(command)
            }
            Err(refusal) => refusal,
        };
        refusal.to_string()
    }

    #[track_caller]
    pub(crate) fn ignores(self, inputs: &[&str]) {
        for input in inputs {
            assert!(matches!(self.system().parse(input), Ok(None)), "{input} was recognised");
        }
    }

    #[track_caller]
    pub(crate) fn roll<T>(self, command: &str, dice: &[u32], read: impl Fn(&Roll) -> T) -> T {
        let parsed = self.system().parse(command).expect(command);
        let parsed = parsed.unwrap_or_else(|| panic!("{command} is not a command"));
        let mut script = Scripted::new(dice.to_vec());
        let roll = parsed.roll(&mut script).expect(command);
        assert_eq!(script.remaining(), 0, "{command} left some of {dice:?}");
        read(&roll)
    }

    fn system(self) -> System {
        System::find(self.0).expect(self.0)
    }
}

fn names(flags: Flags) -> String {
    let all = [
        (flags.secret, "secret"),
        (flags.success, "success"),
        (flags.failure, "failure"),
        (flags.critical, "critical"),
        (flags.fumble, "fumble"),
    ];
    let set: Vec<_> = all.into_iter().filter_map(|(is_set, name)| is_set.then_some(name)).collect();
    set.join(" ")
}
