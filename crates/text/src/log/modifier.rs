//! The sentences of modifiers and their triggers.

use delvekit_engine::{Ending, Event, Role, Whom};

use crate::{Narrator, Noun};

impl Narrator {
    pub(super) fn modifier_sentence(&self, event: &Event, cards: usize) -> Option<String> {
        let name = |modifier: &str| self.name(Noun::Modifier, modifier);
        let bearer = |whom: &Whom| self.whom(*whom, cards);
        let plain = |id, whom, modifier: &str| {
            self.say(id, &[("whom", &bearer(whom)), ("modifier", &name(modifier))])
        };
        Some(match event {
            Event::Applied { whom, modifier, role, amount, lasts, .. } => self.say(
                match (whom, role) {
                    (Whom::Unit(_) | Whom::Party, Role::Buff) => "modifier-buff",
                    (Whom::Unit(_) | Whom::Party, Role::Debuff) => "modifier-debuff",
                    _ => "modifier-placed",
                },
                &[
                    ("whom", &bearer(whom)),
                    ("modifier", &self.modifier_with_amount(modifier, *amount)),
                    ("lasts", &self.lasts(*lasts)),
                ],
            ),
            Event::Resisted { whom, modifier, .. } => match whom {
                Whom::Unit(_) | Whom::Party => plain("modifier-resisted", whom, modifier),
                _ => plain("modifier-failed", whom, modifier),
            },
            Event::Absorbed { whom, modifier } => plain("modifier-absorbed", whom, modifier),
            Event::Promoted { whom, from, to } => self.say(
                "modifier-promoted",
                &[("whom", &bearer(whom)), ("from", &name(from)), ("to", &name(to))],
            ),
            Event::Adjusted { whom, modifier, amount, lasts, uses } => {
                let details = [self.lasts(*lasts)].into_iter().chain(uses.map(|it| self.uses(it)));
                self.say(
                    "modifier-adjusted",
                    &[
                        ("whom", &bearer(whom)),
                        ("modifier", &self.modifier_with_amount(modifier, *amount)),
                        ("details", &self.list(details)),
                    ],
                )
            }
            Event::Removed { whom, modifier, ending } => {
                let id = match ending {
                    Ending::Death | Ending::Cleared => return None,
                    Ending::Expiry => "modifier-expired",
                    Ending::Dispel => "modifier-dispelled",
                    Ending::LastUse => "modifier-used-up",
                    _ => "modifier-ended",
                };
                plain(id, whom, modifier)
            }
            Event::DispelFailed { whom, modifier, needs: None, .. } => {
                plain("dispel-barred", whom, modifier)
            }
            Event::DispelFailed { whom, modifier, level, needs: Some(needs) } => self.say(
                "dispel-too-weak",
                &[
                    ("whom", &bearer(whom)),
                    ("modifier", &name(modifier)),
                    ("level", level),
                    ("needs", needs),
                ],
            ),
            Event::Cancelled { whom, cause } => self.say(
                "trigger-cancelled",
                &[("whom", &bearer(whom)), ("cause", &self.cause(cause))],
            ),
            Event::Amended { whom, from, to, cause } => self.say(
                "trigger-amended",
                &[
                    ("whom", &bearer(whom)),
                    ("from", from),
                    ("to", to),
                    ("cause", &self.cause(cause)),
                ],
            ),
            Event::Redirected { from, to, cause } => self.say(
                "trigger-redirected",
                &[("from", &bearer(from)), ("to", &self.unit(*to)), ("cause", &self.cause(cause))],
            ),
            _ => return None,
        })
    }
}
