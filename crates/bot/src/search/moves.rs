//! The commands worth weighing.

use delvekit_engine::{Aim, Command, Juncture, Seen};

/// Free commands could each look like a gain for ever, so one juncture has only this many.
const MOST_IN_A_TURN: u32 = 60;
const MOST_AT_A_STOP: u32 = 12;
const MOST_CHANGES_OF_EQUIPMENT: u32 = 3;

/// Whether a command is always there to take, and cannot be taken for ever.
pub(crate) fn moves_on(command: &Command) -> bool {
    matches!(command, Command::EndTurn | Command::Auto | Command::Pick { .. } | Command::Proceed)
}

/// The card of a unit that a command is about, if it is about one.
pub(crate) fn card_of(command: &Command) -> Option<u16> {
    match *command {
        Command::Play { card, .. } | Command::Select { card } => Some(card),
        Command::Use { at: Some(Aim::Held { held }), .. }
        | Command::Choose { at: Some(Aim::Held { held }), .. } => Some(held),
        _ => None,
    }
}

/// Of the commands that differ only in which of some like cards they name, it keeps the first.
pub(crate) fn drop_copies(seen: &Seen, commands: &mut Vec<Command>) {
    if !seen.rules().has_piles() {
        return;
    }
    let without_card = |mut command| {
        match &mut command {
            Command::Play { card, .. } | Command::Select { card } => *card = 0,
            Command::Use { at, .. } | Command::Choose { at, .. } => *at = None,
            _ => {}
        }
        command
    };
    for index in (0..commands.len()).rev() {
        let Some(card) = card_of(&commands[index]) else { continue };
        let is_alike = |it: &Command| {
            without_card(*it) == without_card(commands[index])
                && card_of(it).is_some_and(|it| seen.are_alike(it, card))
        };
        if commands[..index].iter().any(is_alike) {
            commands.remove(index);
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Moves {
    pub(crate) commands: Vec<Command>,
    pub(crate) may_retreat: bool,
    juncture: Option<Juncture>,
    taken: u32,
    changes: u32,
}

impl Moves {
    pub(crate) fn restart(&mut self) {
        self.juncture = None;
    }

    /// Lists them, and returns whether this is a new juncture. The list is never empty.
    pub(crate) fn list(&mut self, seen: &Seen, juncture: Juncture) -> bool {
        let is_new = self.juncture.replace(juncture) != Some(juncture);
        if is_new {
            (self.taken, self.changes) = (0, 0);
        }
        let commands = &mut self.commands;
        seen.list_commands(commands);
        self.may_retreat = commands.contains(&Command::Retreat);
        let most = if seen.round().is_some() { MOST_IN_A_TURN } else { MOST_AT_A_STOP };
        let must_move_on = self.taken >= most && commands.iter().any(moves_on);
        commands.retain(|command| match command {
            Command::Use { .. } | Command::Move { .. } | Command::Choose { .. } => !must_move_on,
            Command::Play { .. } | Command::Sell { .. } => !must_move_on,
            Command::Equip { .. } => !must_move_on && self.changes < MOST_CHANGES_OF_EQUIPMENT,
            Command::Auto => seen.is_automatic(),
            Command::SendIn { .. } | Command::Select { .. } | Command::React | Command::Decline => {
                true
            }
            _ => moves_on(command),
        });
        drop_copies(seen, commands);
        if commands.is_empty() {
            commands.push(Command::Concede);
        }
        is_new
    }

    /// Leaves one of each kind of move, and `advice` if it was among them.
    pub(crate) fn keep_varied(&mut self, seen: &Seen, advice: Option<Command>) {
        let advice = advice.filter(|it| self.commands.contains(it));
        seen.keep_varied(&mut self.commands);
        self.commands.extend(advice.filter(|it| !self.commands.contains(it)));
    }

    /// Leaves only `advice`, if it is among them.
    pub(crate) fn keep_only(&mut self, advice: Command) {
        if self.commands.contains(&advice) {
            self.commands.retain(|it| *it == advice);
        }
    }

    pub(crate) fn take(&mut self, command: Command) -> Command {
        self.taken += 1;
        self.changes += u32::from(matches!(command, Command::Equip { .. }));
        command
    }
}
