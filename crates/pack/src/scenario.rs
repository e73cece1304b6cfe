//! Running a pack's scenario tests.

use delvekit_engine::def::{Action, Formula, Sandbox};
use delvekit_engine::{Command, Fixed, Refusal, Start};
use serde::Serialize;

use crate::fault::Faults;
use crate::tree::Origin;
use crate::{Diagnostic, Pack};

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
    Action(Action),
    /// With how often it is given.
    Command(Command, u32),
    Dice(Vec<u32>),
    Expect(Formula),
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
    notes: Vec<String>,
}

impl Scenario {
    pub(crate) fn run(&self, pack: &Pack) -> TestResult {
        let failure = self.play(pack).err().and_then(|Failure { at, message, notes }| {
            let mut faults = Faults::new(pack.source().files());
            faults.add(at, format!("test `{}`: {message}", self.name)).notes = notes;
            faults.into_diagnostics().0.pop()
        });
        TestResult { name: self.name.clone(), failure }
    }

    fn play(&self, pack: &Pack) -> Result<(), Failure> {
        let fail = |message| Failure { at: self.origin, message, notes: Vec::new() };
        let mut sandbox = Sandbox::new(pack.rules(), &self.start, self.seed)
            .map_err(|it| fail(format!("it cannot begin: {it}")))?;
        self.steps.iter().try_for_each(|step| step.take(&mut sandbox))?;
        match sandbox.unused_faces() {
            0 => Ok(()),
            unused => Err(fail(format!("{unused} of its scripted dice were never rolled"))),
        }
    }
}

impl Step {
    fn take(&self, sandbox: &mut Sandbox) -> Result<(), Failure> {
        let fail = |message: String| Failure { at: self.origin, message, notes: Vec::new() };
        let done: Result<(), Refusal> = match &self.deed {
            Deed::Action(action) => sandbox.run(action),
            Deed::Command(command, times) => (0..*times).try_for_each(|_| sandbox.command(command)),
            Deed::Dice(faces) => {
                sandbox.script_dice(faces);
                Ok(())
            }
            Deed::Expect(formula) => match sandbox.evaluate(formula) {
                Ok((Fixed::ZERO, readings)) => {
                    let notes =
                        readings.iter().map(|it| format!("{} is {}", it.name, it.value)).collect();
                    return Err(Failure { notes, ..fail("this does not hold".into()) });
                }
                other => other.map(drop),
            },
        };
        match (done, &self.refused) {
            (Ok(()), None) => Ok(()),
            (Ok(()), Some(reason)) => {
                Err(fail(format!("this went through, and was to be refused as `{reason}`")))
            }
            (Err(refusal), Some(reason)) if refusal.code() == reason => Ok(()),
            (Err(refusal), _) => {
                Err(fail(format!("this was refused as `{}`: {refusal}", refusal.code())))
            }
        }
    }
}
