//! Actions, a sentence each.

use delvekit_engine::Fixed;
use delvekit_engine::def::{
    Action, AttackId, Destination, FactionId, Formula, Handful, Kind, Let, Parameter, To, Verb, Who,
};

use super::Describer;

/// "3" and "Strength × 2" can stand before a noun, but "the target's Life" cannot.
pub(super) fn form(amount: &str) -> &'static str {
    let ends_as_number = amount.ends_with(|it: char| it.is_ascii_digit() || "%)）".contains(it));
    if ends_as_number && !amount.starts_with(char::is_lowercase) { "figure" } else { "phrase" }
}

impl Describer<'_> {
    pub(super) fn actions(&self, actions: &[Action]) -> Vec<String> {
        actions.iter().flat_map(|action| self.action(action)).collect()
    }

    /// What `let` names, and then the actions.
    pub(super) fn steps(&self, lets: &[Let], actions: &[Action]) -> Vec<String> {
        let is_open = |named: &&Let| self.appraisal.as_ref().is_none_or(|it| !it.knows(named));
        lets.iter().filter(is_open).map(|it| self.naming(it)).chain(self.actions(actions)).collect()
    }

    pub(super) fn naming(&self, Let { name, value }: &Let) -> String {
        say!(self, "line-let", name = self.pack_word(&name.name), value = self.value(value))
    }

    fn action(&self, action: &Action) -> Vec<String> {
        if let Some(lines) = self.settled(action) {
            return lines;
        }
        let mut describer = Self { depth: self.depth + 1, ..self.clone() };
        describer.user = action.by.map(|by| self.who(by)).or(describer.user);
        describer
            .appraisal
            .take_if(|_| action.by.is_some() || matches!(action.verb, Verb::Roll { .. }));
        describer.is_on_target &= matches!(action.to, To::Nobody | To::Targets);
        let times = action.times.as_ref().map(|times| describer.amount(times));
        describer.target = match &action.to {
            To::Nobody => self.target.clone(),
            To::Targets => self.reached(Who::Target, action.reaches),
            To::One(who) => describer.reached(*who, action.reaches),
            To::Rule(_) => self.who(Who::Each(0)),
        };
        let whom = match &action.to {
            To::Rule(rule) => describer.rule(rule),
            _ => describer.target.clone(),
        };

        let (mut clause, nested) = describer.verb(action, &whom);
        if let Some(by) = action.by.filter(|&by| by != Who::User) {
            clause = say!(self, "action-by", action = clause, who = self.who(by));
        }
        if let Some(odds) = &action.chance {
            let percent = describer.factor(&odds.percent);
            clause = say!(self, "action-chance", action = clause, percent = percent);
        }
        if let Some(when) = &action.when {
            clause =
                say!(self, "action-when", action = clause, condition = describer.condition(when));
        }
        if let Some(count) = times {
            clause = say!(self, "action-times", action = clause, count = count);
        }
        let is_bare_branch = matches!(action.verb, Verb::Branch { .. })
            && matches!(action.to, To::Nobody | To::Targets)
            && action.when.is_none()
            && action.chance.is_none()
            && action.times.is_none()
            && action.by.is_none();
        match nested {
            _ if is_bare_branch => nested,
            _ if nested.is_empty() => vec![self.sentence(&clause)],
            _ => self.block(&clause, nested),
        }
    }

    /// To a verb that works on units, the party stands for its members.
    fn reached(&self, who: Who, kind: Kind) -> String {
        match self.who(who) {
            name if kind == Kind::Unit && name == self.who(Who::Party) => say!(self, "who-members"),
            name => name,
        }
    }

    /// The clause for a verb, and the lines of any actions within it.
    fn verb(&self, action: &Action, whom: &str) -> (String, Vec<String>) {
        let mut nested = Vec::new();
        let to = |id| say!(self, id, whom = whom);
        let clause = match &action.verb {
            _ if let Some(clause) = self.card_clause(action, whom) => clause,
            Verb::Cards(verb) => self.pile_verb(verb, action, whom),
            Verb::Damage { attack, arguments, on_hit } => {
                let clause = self.damage(*attack, arguments, whom);
                let (first, later) = on_hit.split_at(on_hit.len().min(1));
                nested = Self { result: "local-lost", ..self.clone() }.actions(first);
                nested.extend(self.actions(later));
                if nested.is_empty() { clause } else { say!(self, "do-on-hit", action = clause) }
            }
            Verb::Set { pool, amount } => say!(
                self,
                "do-set",
                whom = whom,
                pool = self.pool(*pool),
                amount = self.amount(amount)
            ),
            Verb::Switch => say!(self, "do-switch", whom = whom, who = self.who(Who::User)),
            Verb::Heal { amount } => {
                let amount = self.amount(amount);
                say!(
                    self,
                    "do-heal",
                    whom = whom,
                    pool = self.vital_pool(),
                    amount = amount,
                    form = form(&amount)
                )
            }
            Verb::Change { pool, amount } => {
                let (is_loss, amount) = self.signed(amount);
                let id = if is_loss { "do-lose" } else { "do-gain" };
                say!(
                    self,
                    id,
                    whom = whom,
                    pool = self.pool(*pool),
                    amount = amount,
                    form = form(&amount)
                )
            }
            Verb::Resurrect { amount } => {
                say!(
                    self,
                    "do-revive",
                    whom = whom,
                    pool = self.vital_pool(),
                    amount = self.amount(amount)
                )
            }
            Verb::Apply { modifier, strength, uses } => {
                self.apply(*modifier, strength, uses.as_ref(), whom)
            }
            Verb::Dispel(dispel) => self.dispel(dispel, whom),
            Verb::Adjust(adjust) => self.adjust(adjust, whom),
            Verb::SkipTurn => to("do-skip-turn"),
            Verb::Move { toward, cells } => {
                let goal = self.who(*toward);
                match cells {
                    Some(it) => {
                        say!(self, "do-walk", whom = whom, goal = goal, count = self.amount(it))
                    }
                    None => say!(self, "do-jump", whom = whom, goal = goal),
                }
            }
            Verb::Push { cells } => {
                let (is_pull, count) = self.signed(cells);
                say!(self, if is_pull { "do-pull" } else { "do-push" }, whom = whom, count = count)
            }
            Verb::ChangeFaction(faction) => self.change_of_faction(*faction, whom),
            Verb::SetTile { tile } => {
                say!(self, "do-set-tile", whom = whom, tile = self.name(&self.rules.tiles, *tile))
            }
            Verb::Summon { creature, faction } => {
                let creature = self.name(&self.rules.creatures, *creature);
                let clause = match action.to {
                    To::Nobody => say!(self, "do-summon", creature = creature),
                    _ => say!(self, "do-summon-near", creature = creature, whom = whom),
                };
                let side = faction.map(|it| match it {
                    _ if it == FactionId::LEFT => say!(self, "summon-left"),
                    _ if it == FactionId::RIGHT => say!(self, "summon-right"),
                    _ => say!(self, "summon-for", faction = self.name(&self.rules.factions, it)),
                });
                self.noted(clause, side)
            }
            Verb::EndBattle { outcome } => {
                say!(self, "do-end-battle", outcome = self.narrator.outcome(*outcome))
            }
            Verb::Cancel => say!(self, "do-cancel"),
            Verb::Amend { amount } => say!(self, "do-amend", amount = self.amount(amount)),
            Verb::Redirect => to("do-redirect"),
            Verb::Branch { condition, then, otherwise } => {
                nested = self.branch(condition, then, otherwise);
                if matches!(action.to, To::Nobody) { say!(self, "do-this") } else { to("do-for") }
            }
            Verb::Run { routine: id, arguments } => {
                let (routine, name) =
                    (&self.rules.routines[*id], self.name(&self.rules.routines, *id));
                if self.spells_out("routine", &self.rules.routines.key(*id)) {
                    nested = self.within(*id, arguments).steps(&routine.lets, &routine.actions);
                }
                let clause = match action.to {
                    To::Nobody => say!(self, "do-run", name = name),
                    _ => say!(self, "do-run-on", name = name, whom = whom),
                };
                let arguments = routine.parameters.iter().zip(arguments);
                self.noted(clause, arguments.map(|(it, value)| self.argument(it, value)))
            }
            Verb::Check(check) => return self.for_each(action, whom, self.check(check)),
            Verb::Roll { table, plus, arguments } => {
                return self.for_each(action, whom, self.roll(*table, plus.as_ref(), arguments));
            }
            Verb::Give { item, count, equips } => {
                let id = if *equips { "do-give-worn" } else { "do-give" };
                self.transfer(id, (*item, count), (&action.to, whom))
            }
            Verb::Take { item, count } => {
                self.transfer("do-take", (*item, count), (&action.to, whom))
            }
            Verb::Grow { stat, amount } => self.grow(*stat, amount, whom),
            Verb::Teach { skill } => {
                say!(self, "do-teach", whom = whom, skill = self.name(&self.rules.skills, *skill))
            }
            Verb::Plan { skill } => {
                say!(self, "do-plan", skill = self.name(&self.rules.skills, *skill))
            }
            Verb::Reward { amount } => {
                let (is_loss, amount) = self.signed(amount);
                let id = if is_loss { "do-forfeit" } else { "do-reward" };
                say!(self, id, amount = amount, form = form(&amount))
            }
            Verb::Reveal => to("do-reveal"),
            Verb::Hide => to("do-hide"),
            Verb::Draw { count } => say!(self, "do-draw", count = self.amount(count)),
            Verb::MoveCard { pile } => to(match pile {
                Destination::Top => "do-card-top",
                Destination::Bottom => "do-card-bottom",
                Destination::Discards => "do-card-discard",
                Destination::Resolved => "do-card-remove",
                _ => "do-card-move",
            }),
            Verb::Shuffle => say!(self, "do-shuffle"),
            Verb::Recruit { creature } => {
                say!(self, "do-recruit", creature = self.name(&self.rules.creatures, *creature))
            }
            Verb::Embark { dungeon } => {
                say!(self, "do-embark", dungeon = self.name(&self.rules.dungeons, *dungeon))
            }
            Verb::SetOff => say!(self, "do-set-off"),
            Verb::Resolve => say!(self, "do-resolve"),
        };
        (clause, nested)
    }

    /// Says whom a check or a roll is made for, where that is not simply the target.
    fn for_each(
        &self,
        action: &Action,
        whom: &str,
        (clause, nested): (String, Vec<String>),
    ) -> (String, Vec<String>) {
        let is_usual = matches!(action.to, To::Nobody | To::Targets);
        (self.noted(clause, (!is_usual).then(|| say!(self, "action-for", whom = whom))), nested)
    }

    fn branch(&self, condition: &Formula, then: &[Action], otherwise: &[Action]) -> Vec<String> {
        let heading = |condition| say!(self, "branch-if", condition = condition);
        if then.is_empty() {
            return self.block(&heading(self.opposite(condition)), self.actions(otherwise));
        }
        let mut lines = self.block(&heading(self.condition(condition)), self.actions(then));
        lines.extend(self.block(&say!(self, "branch-otherwise"), self.actions(otherwise)));
        lines
    }

    fn damage(&self, id: AttackId, arguments: &[Formula], whom: &str) -> String {
        let attack = self.name(&self.rules.attacks, id);
        let mut given = self.rules.attacks[id].parameters.iter().zip(arguments).peekable();
        // An `amount` with a default scales a blow of the attack's own, so it is not the damage.
        let (clause, attack) = match given.next_if(|(amount, _)| amount.default.is_none()) {
            Some((_, it)) => {
                let amount = self.amount(it);
                let clause =
                    say!(self, "do-damage", whom = whom, amount = amount, form = form(&amount));
                (clause, Some(attack))
            }
            None => (say!(self, "do-attack", whom = whom, attack = attack), None),
        };
        if self.brief && attack.is_some() {
            return clause;
        }
        let is_idle = |(parameter, value): &(&Parameter, &Formula)| {
            let is_zero = parameter.default == Some(Fixed::ZERO);
            parameter.list.is_none() && is_zero && value.as_constant() == parameter.default
        };
        let rest = given.filter(|it| !is_idle(it)).map(|(it, value)| self.argument(it, value));
        self.noted(clause, attack.into_iter().chain(rest))
    }

    pub(super) fn argument(&self, parameter: &Parameter, value: &Formula) -> String {
        let member = parameter.list.zip(value.as_constant()).and_then(|(list, index)| {
            let index = usize::try_from(index.millionths() / Fixed::ONE.millionths()).ok()?;
            self.rules.lists[list].members.get(index)
        });
        let value = match (member, value.as_constant()) {
            (Some(member), _) => self.pack_word(member),
            (None, Some(dice)) if parameter.is_dice => Handful::unpacked(dice).to_string(),
            _ => self.value(value),
        };
        say!(self, "action-argument", name = self.pack_word(&parameter.key), value = value)
    }
}
