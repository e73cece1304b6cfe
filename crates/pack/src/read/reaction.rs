//! A skill's `reaction`.

use delvekit_engine::def::{Earshot, Kind, Reaction, Scope, Who};

use super::{Context, Reader, trigger};
use crate::tree::Node;

impl Reader<'_, '_> {
    pub(super) fn reaction(&mut self, node: &Node) -> Option<Box<Reaction>> {
        self.fields(node, "reaction", |fields| {
            let mut trigger = trigger::hearing(fields);
            if trigger.of == Earshot::Source {
                fields
                    .fault("of", "a skill has no source")
                    .suggest("`bearer` is the skill's owner");
            }
            fields.scope(
                Scope::default()
                    .with(Who::User, Kind::Unit)
                    .with(Who::Bearer, Kind::Unit)
                    .rolling(),
            );
            *fields.context() = trigger::trigger_context(fields.reader, &trigger);
            trigger.when = fields.optional("when", "a condition on the event");
            let is_optional = fields.or_default("optional", "whether its owner is asked first");
            Box::new(Reaction { trigger, is_optional })
        })
    }
}

impl Context {
    /// Lets a skill's actions know of the event that it answers.
    pub(super) fn answer(&mut self, reaction: &Reaction) {
        self.in_before_trigger = reaction.trigger.moment.is_before();
        self.scope = trigger::with_event(std::mem::take(&mut self.scope), reaction.trigger.moment);
    }
}
