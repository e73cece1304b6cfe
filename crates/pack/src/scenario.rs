//! Running a pack's scenario tests.

use delvekit_engine::def::{Action, Formula, Reachable};
use delvekit_engine::tools::Sandbox;
use delvekit_engine::{Aim, Command, Fixed, PackFault, Refusal, SkillId, Start};
use delvekit_text::{Language, Localized, Narrator};
use indexmap::IndexSet;
use serde::Serialize;

use crate::fault::Faults;
use crate::tree::Origin;
use crate::{Diagnostic, Pack};

/// A failure shows this many of the last lines of the log.
const LINES_SHOWN: usize = 20;

#[derive(Debug)]
pub(crate) struct Scenario {
    pub(crate) name: String,
    pub(crate) start: Start,
    pub(crate) seed: u64,
    pub(crate) steps: Vec<Step>,
    pub(crate) origin: Origin,
}

#[derive(Debug)]
pub(crate) struct Step {
    pub(crate) deed: Deed,
    /// The step must be refused, for the reason with this code.
    pub(crate) refused: Option<String>,
    pub(crate) origin: Origin,
}

#[derive(Debug)]
pub(crate) enum Deed {
    Action(Box<Action>),
    /// With how often it is given.
    Command(Command, u32),
    Cards(CardDeed),
    Dice(Vec<u32>),
    Expect(Formula),
}

/// A command whose cards go by their skills, since only the game knows their numbers.
#[derive(Debug)]
pub(crate) struct CardDeed {
    pub(crate) command: Command,
    /// What is played or selected, and which copy from 0.
    pub(crate) card: Option<(SkillId, usize)>,
    /// What it is aimed at. That is the first copy that it can be.
    pub(crate) on: Option<SkillId>,
}

impl CardDeed {
    fn take(&self, sandbox: &mut Sandbox) -> Result<(), Refusal> {
        let (mut command, absent) = (self.command, u16::MAX);
        let unit = match command {
            Command::Use { unit, .. } | Command::Play { unit, .. } => Some(unit),
            _ => None,
        };
        if let (Command::Play { card, .. } | Command::Select { card }, Some((skill, copy))) =
            (&mut command, self.card)
        {
            *card = sandbox.copies(skill, unit, true).get(copy).copied().unwrap_or(absent);
        }
        let Some(on) = self.on else { return sandbox.command(&command) };
        let mut done = Err(Refusal::WrongTarget);
        for held in sandbox.copies(on, unit, false).into_iter().chain([absent]) {
            if let Command::Use { at, .. } | Command::Play { at, .. } | Command::Choose { at, .. } =
                &mut command
            {
                *at = Some(Aim::Held { held });
            }
            if matches!(done, Err(Refusal::WrongTarget)) {
                done = sandbox.command(&command);
            }
        }
        done
    }
}

/// How one scenario test went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TestResult {
    name: String,
    failure: Option<Diagnostic>,
}

impl TestResult {
    /// The test's id.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The step that failed, if one did.
    pub fn failure(&self) -> Option<&Diagnostic> {
        self.failure.as_ref()
    }
}

/// Why a test failed, and where.
struct Failure {
    at: Origin,
    message: String,
    /// The one that the message tells of.
    refusal: Option<Refusal>,
    notes: Localized<Vec<String>>,
}

impl Failure {
    fn new(at: Origin, message: String, refusal: Option<Refusal>) -> Box<Self> {
        Box::new(Self { at, message, refusal, notes: Localized::from_fn(|_| Vec::new()) })
    }
}

impl Scenario {
    pub(crate) fn run(&self, pack: &Pack) -> TestResult {
        let failure = self.play(pack).err().and_then(|failure| {
            let Failure { at, message, refusal, notes } = *failure;
            let mut faults = Faults::new(pack.source.files());
            let fault = faults.add(at, format!("test `{}`: {message}", self.name));
            let narrator = Narrator::new(pack.rules().clone(), Language::Ja);
            let refusal = refusal.map(|it| (it.to_string(), narrator.refusal(&it)));
            let passages = notes.en.iter().cloned().zip(notes.ja).chain(refusal);
            fault.worded = passages.map(|(en, ja)| Localized { en, ja }).collect();
            fault.notes = notes.en;
            faults.into_diagnostics().0.pop()
        });
        TestResult { name: self.name.clone(), failure }
    }

    /// Adds what its steps do and look at.
    pub(crate) fn extend<'s>(&'s self, reach: &mut Reachable<'s>) {
        for step in &self.steps {
            match &step.deed {
                Deed::Action(action) => reach.include(Some(action), None),
                Deed::Expect(formula) => reach.include(None, Some(formula)),
                Deed::Command(..) | Deed::Cards(_) | Deed::Dice(_) => {}
            }
        }
    }

    fn play(&self, pack: &Pack) -> Result<(), Box<Failure>> {
        let mut sandbox = Sandbox::new(pack.rules(), &self.start, self.seed)
            .map_err(|it| Failure::new(self.origin, format!("it cannot begin: {it}"), Some(it)))?;
        for step in &self.steps {
            if let Err(mut failure) = step.take(&mut sandbox) {
                failure.notes = Localized::from_fn(|it| step.circumstances(&sandbox, pack, it));
                return Err(failure);
            }
        }
        match sandbox.unused_faces() {
            0 => Ok(()),
            unused => {
                let message = format!("{unused} of its scripted dice were never rolled");
                Err(Failure::new(self.origin, message, None))
            }
        }
    }
}

impl Step {
    fn take(&self, sandbox: &mut Sandbox) -> Result<(), Box<Failure>> {
        let fail = |message, refusal| Err(Failure::new(self.origin, message, refusal));
        let done: Result<(), Refusal> = match &self.deed {
            Deed::Action(action) => sandbox.run(action),
            Deed::Command(command, times) => (0..*times).try_for_each(|_| sandbox.command(command)),
            Deed::Cards(deed) => deed.take(sandbox),
            Deed::Dice(faces) => {
                sandbox.script_dice(faces);
                Ok(())
            }
            Deed::Expect(formula) => match sandbox.evaluate(formula) {
                Ok(Fixed::ZERO) => return fail("this does not hold".into(), None),
                other => other.map(drop),
            },
        };
        let message = match (&done, &self.refused) {
            (Ok(()), None) => return Ok(()),
            (Ok(()), Some(reason)) => {
                format!("this went through, and was to be refused as `{reason}`")
            }
            (Err(refusal), Some(reason)) if refusal.code() == reason => return Ok(()),
            (Err(Refusal::PackFault(PackFault::ScriptedFace)), _) => {
                "a scripted face is too high for its die; are the faces in the order that the dice are rolled?".into()
            }
            (Err(refusal @ Refusal::NotItsTurn { .. }), None) => {
                format!("{refusal}; put `{{ end_turn = 1 }}` before this")
            }
            (Err(refusal), _) => format!("this was refused as `{}`: {refusal}", refusal.code()),
        };
        fail(message, done.err())
    }

    /// The values in a failed formula, and what led to them.
    fn circumstances(&self, sandbox: &Sandbox, pack: &Pack, language: Language) -> Vec<String> {
        let mut narrator = Narrator::new(pack.rules().clone(), language);
        let lines = narrator.tell(sandbox.events());
        let mut notes = match &self.deed {
            Deed::Expect(formula) => values(formula, sandbox, &narrator, language),
            _ => Vec::new(),
        };
        let (earlier, last) = lines.split_at(lines.len().saturating_sub(LINES_SHOWN));
        let mut log = String::from(Localized { en: "what happened:", ja: "経過:" }[language]);
        if !earlier.is_empty() {
            let count = earlier.len();
            log += &Localized {
                en: format!("\n  ({count} earlier lines)"),
                ja: format!("\n  （これより前に{count}行）"),
            }[language];
        }
        for line in last {
            log += &format!("\n  {}", line.text);
            log.extend(line.working.iter().map(|step| format!("\n      {step}")));
        }
        notes.push(log);
        notes
    }
}

/// Each name and call in `formula` that has a value by itself, with the working of each stat.
fn values(
    formula: &Formula,
    sandbox: &Sandbox,
    narrator: &Narrator,
    language: Language,
) -> Vec<String> {
    let note = |term: Formula| {
        let value = sandbox.evaluate(&term).ok().filter(|_| term.as_constant().is_none())?;
        let working =
            sandbox.explain(&term).map(|it| narrator.explain_stat(&it)).unwrap_or_default();
        let working: String = working.iter().skip(1).map(|line| format!("\n  {line}")).collect();
        let is = Localized { en: "is", ja: "は" }[language];
        Some(format!("{} {is} {value}{working}", term.text()))
    };
    IndexSet::<_>::from_iter(formula.terms().into_iter().filter_map(note)).into_iter().collect()
}
