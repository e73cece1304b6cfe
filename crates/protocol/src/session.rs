//! A game, with all that it takes to answer requests about it.

use std::collections::BTreeMap;

use delvekit_bot::{Bot, BotKind};
use delvekit_engine::view::View;
use delvekit_engine::{Command, Event, Game, Key, Refusal, Start};
use delvekit_pack::Pack;
use delvekit_text::{Language, Narrator, Topic};

use crate::save::Checkpoint;
use crate::step::Step;
use crate::{
    Choice, Contents, Error, Names, Playable, Report, Request, Response, Save, Screen, json,
};

/// A game that a bot has not ended by now will not end.
const MOST_BOT_COMMANDS: usize = 100_000;

/// One game and how it came about: its pack, start, seed and the commands so far.
#[derive(Clone, Debug)]
pub struct Session {
    pack: Pack,
    start: Start,
    seed: u64,
    game: Game,
    commands: Vec<Step>,
    narrator: Narrator,
}

impl Session {
    /// Starts a game, and returns it with what led to the first decision.
    pub fn new(
        pack: Pack,
        start: Start,
        seed: u64,
        language: Language,
    ) -> Result<(Self, Report), Error> {
        let narrator = Narrator::new(pack.rules().clone(), language);
        let (game, events) = Game::new(pack.rules().clone(), &start, seed)
            .map_err(|refusal| Error::refused(refusal, &narrator))?;
        let mut session = Self { pack, start, seed, game, commands: Vec::new(), narrator };
        let opening = session.report(events);
        Ok((session, opening))
    }

    /// The game that `bot` plays from `seed` in a simulation, to its end or up to a pack fault.
    pub fn played_by(
        bot: BotKind,
        pack: Pack,
        start: Start,
        seed: u64,
        language: Language,
    ) -> Result<Self, Error> {
        Self::played_with(&mut *bot.build(seed), pack, start, seed, language)
    }

    /// The same, for any bot that has been made ready for `seed`.
    pub fn played_with(
        bot: &mut dyn Bot,
        pack: Pack,
        start: Start,
        seed: u64,
        language: Language,
    ) -> Result<Self, Error> {
        let (mut session, _) = Self::new(pack, start, seed, language)?;
        while session.game.outcome().is_none() && session.steps() < MOST_BOT_COMMANDS {
            let command = bot.choose(&session.game.seen()).named(session.game.rules());
            if session.apply(&command).is_err() {
                break;
            }
        }
        Ok(session)
    }

    /// Opens a save under the pack that it holds.
    pub fn open(save: Save, language: Language) -> Result<Self, Error> {
        let pack = Pack::load(save.pack.clone()).map_err(|it| Error::of_pack(it, language))?;
        Self::open_under(pack, save, language)
    }

    /// Opens a save under another pack, such as a later version of its own.
    pub fn open_under(pack: Pack, save: Save, language: Language) -> Result<Self, Error> {
        let Save { start, seed, snapshot, commands, .. } = save;
        let game = Game::restore(pack.rules().clone(), &snapshot).map_err(Error::of_snapshot)?;
        let narrator = narrator_of(&game, language);
        Ok(Self { pack, start, seed, game, commands, narrator })
    }

    /// The same start and seed, before any step.
    pub(crate) fn begin_again(&self, pack: Pack) -> Result<(Self, Report), Error> {
        Self::new(pack, self.start.clone(), self.seed, self.narrator.language())
    }

    pub(crate) fn taken(&self) -> &[Step] {
        &self.commands
    }

    pub(crate) fn take(&mut self, step: &Step) -> Result<Report, Error> {
        match step {
            Step::Command(command) => self.apply(command),
            Step::Act { action } => self.act(action),
        }
    }

    /// Answers one request. A failed one changes nothing.
    pub fn handle(&mut self, request: Request) -> Result<Response, Error> {
        Ok(match request {
            Request::View => Response::View(Box::new(self.screen())),
            Request::Glossary => Response::Glossary {
                pack: Contents::of(&self.pack, self.narrator.language()),
                playing: self.playing(),
                names: Names::of_pack(&self.narrator),
                default_stats: self.game.seen().default_stats(),
            },
            Request::Replay(step) => self.look_back(step)?,
            Request::Log { step } => Response::Log { reports: self.recall(step)? },
            Request::Commands => Response::Commands { commands: self.commands() },
            Request::Apply(command) => Response::Apply(self.apply(&command)?),
            Request::Preview(command) => Response::Preview(self.preview(&command)?),
            Request::Survey { unit, step: Some(step) } => {
                self.as_of(step)?.handle(Request::Survey { unit, step: None })?
            }
            Request::Survey { unit, step: None } => {
                Response::Survey { survey: self.worded(self.game.seen().survey(unit))? }
            }
            Request::Area(command) => {
                let cells =
                    command.resolve(self.game.rules()).and_then(|it| self.game.seen().area(&it));
                Response::Area { cells: self.worded(cells)? }
            }
            Request::Explain { whom, stat, step: Some(step) } => {
                self.as_of(step)?.handle(Request::Explain { whom, stat, step: None })?
            }
            Request::Explain { whom, stat, step: None } => {
                let explanation = self.worded(self.game.seen().explain(whom, &stat))?;
                Response::Explain { text: self.narrator.explain_stat(&explanation), explanation }
            }
            Request::Describe { kind, key } => self.describe(kind, &key)?,
            Request::Undo => Response::Undo(self.undo()?),
            Request::Hint(bot) => Response::Hint(self.hint(bot)?),
            Request::Save => Response::Save { save: Box::new(self.save()) },
            Request::Load { save, keep_pack } => {
                let language = self.narrator.language();
                *self = if keep_pack {
                    Self::open_under(self.pack.clone(), *save, language)?
                } else {
                    Self::open(*save, language)?
                };
                Response::Load {}
            }
            Request::Start { start, seed } => {
                let opening;
                (*self, opening) =
                    Self::new(self.pack.clone(), start, seed, self.narrator.language())?;
                Response::Start(opening)
            }
            Request::Lineup => {
                Response::Lineup { lineup: Box::new(self.worded(self.game.seen().lineup())?) }
            }
            Request::Act(action) => Response::Act(self.act(&action)?),
            Request::Lang(language) => {
                self.narrator = narrator_of(&self.game, language);
                Response::Lang {}
            }
        })
    }

    /// All that a screen shows.
    pub fn screen(&self) -> Screen {
        Screen::of(&self.game, &self.narrator)
    }

    /// What is being played.
    pub fn playing(&self) -> Playable {
        Playable::of(self.start.clone(), &self.narrator)
    }

    /// What is being played, named in any language.
    pub fn playing_in(&self, language: Language) -> Playable {
        Playable::of(self.start.clone(), &Narrator::new(self.pack.rules().clone(), language))
    }

    /// The pack that it is played under.
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// It speaks the session's language, and knows the units by the names that reports use.
    pub fn narrator(&self) -> &Narrator {
        &self.narrator
    }

    /// Every legal command.
    pub fn commands(&self) -> Vec<Choice> {
        let (legal, view) = (self.game.legal_commands(), self.game.seen().view());
        legal.iter().map(|it| self.choice_in(&view, it.named(self.game.rules()))).collect()
    }

    /// Carries out a command.
    pub fn apply(&mut self, command: &Command<Key>) -> Result<Report, Error> {
        let applied = command.resolve(self.game.rules()).and_then(|it| self.game.apply(&it));
        let events = self.worded(applied)?;
        self.commands.push(Step::Command(command.clone()));
        Ok(self.report(events))
    }

    /// Runs an action of the host game's, written as in a pack. The save records it.
    pub fn act(&mut self, action: &str) -> Result<Report, Error> {
        let misread = |faults| Error::of_action(faults, self.narrator.language());
        let intervention = self.pack.intervention(action).map_err(misread)?;
        let events = self.game.intervene(&intervention);
        let events = self.worded(events)?;
        self.commands.push(Step::Act { action: action.to_owned() });
        Ok(self.report(events))
    }

    /// Takes the last command back, and returns it. It cannot go back past anything that the
    /// player has learned, a host's action or the opening of a save.
    pub fn undo(&mut self) -> Result<Choice, Error> {
        let undone = self.game.undo().and_then(|()| match self.commands.pop() {
            Some(Step::Command(command)) => Ok(command),
            _ => Err(Refusal::NothingToUndo),
        });
        let command = self.worded(undone)?;
        self.narrator = narrator_of(&self.game, self.narrator.language());
        Ok(self.choice(command))
    }

    /// What a bot would do. Asking again gives the same answer. After a failed dungeon that can be
    /// tried again, it is to retry.
    pub fn hint(&self, bot: BotKind) -> Result<Choice, Error> {
        // Bots play only games that are not over.
        if self.game.outcome().is_some() {
            self.worded(self.game.seen().check(&Command::Retry))?;
            return Ok(self.choice(Command::Retry));
        }
        // A bot seeded from the game would let its choices tell of the game's seed.
        let command = bot.build(self.commands.len() as u64).choose(&self.game.seen());
        Ok(self.choice(command.named(self.game.rules())))
    }

    /// The game as a document to store.
    pub fn save(&self) -> Save {
        let (pack, start) = (self.pack.source().clone(), self.start.clone());
        Save::new(pack, self.seed, start, self.game.snapshot(), self.commands.clone())
    }

    /// The save less its pack and its steps, as JSON. A host that stores every command keeps the
    /// three apart, so as to write only what changed, and joins them with [`Save::from_parts`].
    pub fn checkpoint(&self) -> Result<String, Error> {
        json::write(&Checkpoint::new(self.seed, &self.start, self.game.snapshot()))
    }

    /// How many commands and host's actions the game has had.
    pub fn steps(&self) -> usize {
        self.commands.len()
    }

    /// Each step as JSON, from the one at index `first`.
    pub fn steps_from(&self, first: usize) -> Result<Vec<String>, Error> {
        self.commands.iter().skip(first).map(json::write).collect()
    }

    fn describe(&self, topic: Topic, key: &Key) -> Result<Response, Error> {
        let narrator = &self.narrator;
        let unknown = || Refusal::UnknownId { kind: topic.code(), id: key.clone() };
        Ok(Response::Describe {
            text: self.worded(narrator.describe(topic, key).ok_or_else(unknown))?,
            name: narrator.name(topic.noun(), key),
            about: narrator.about(topic.noun(), key),
            summary: (topic == Topic::Skill).then(|| narrator.summarise_skill(key)).flatten(),
        })
    }

    fn report(&mut self, events: Vec<Event>) -> Report {
        let lines = self.narrator.tell(&events);
        let (own_ids, outcome) = (self.own_ids(), self.game.outcome());
        Report { events, lines, own_ids, outcome, ..Report::default() }
    }

    pub(crate) fn own_ids(&self) -> BTreeMap<String, Key> {
        self.game.seen().own_ids().map(|(unit, id)| (unit.to_string(), id.clone())).collect()
    }

    pub(crate) fn choice(&self, command: Command<Key>) -> Choice {
        self.choice_in(&self.game.seen().view(), command)
    }

    fn choice_in(&self, view: &View, command: Command<Key>) -> Choice {
        Choice { label: self.narrator.command_in(view, &command), command }
    }

    pub(crate) fn worded<T>(&self, result: Result<T, Refusal>) -> Result<T, Error> {
        result.map_err(|refusal| Error::refused(refusal, &self.narrator))
    }
}

fn narrator_of(game: &Game, language: Language) -> Narrator {
    let mut narrator = Narrator::new(game.rules().clone(), language);
    narrator.meet(&game.seen().view());
    narrator
}
