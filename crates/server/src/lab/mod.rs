//! The lab's routes under `/api/lab`.

mod choices;
mod jobs;
#[cfg(feature = "schema")]
mod schema;

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::NoContent;
use delvekit_bot::BotKind;
use delvekit_engine::Start;
use delvekit_lab::Study;
use delvekit_lab::finding::Finding;
use delvekit_lab::report::Kind;
use delvekit_protocol::Session;
use delvekit_text::{Language, Narrator};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::error::ApiError;
use crate::extract::{JsonBody, Lang, Segments, Unasked};
use crate::games::{Games, require_own_start, seed_or_random};
use crate::heavy::Heavy;
use crate::openapi::{Doc, Tag};
use crate::reply::{Created, Written};
use crate::routes::{Area, Routes};
use jobs::{Answer, Jobs};

const TAG: Tag = Tag { name: "lab", about: "The balance lab. It is served where games are." };

/// The Lab page shows a report in a frame.
const REPORT_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'";

#[derive(Clone, Debug)]
struct Lab {
    jobs: Arc<Jobs>,
    games: Arc<Games>,
    heavy: Heavy,
}

pub(crate) fn routes(games: Arc<Games>, heavy: Heavy) -> Routes {
    Area::new(TAG)
        .get(
            "/api/lab",
            about,
            Doc::new("aboutLab", "The bots, and the latest job")
                .gives("`latest` is a job's id, or null."),
        )
        .post(
            "/api/lab",
            start,
            Doc::new("startJob", "Ask a question")
                .note(
                    "While one job runs, another is refused as `busy`, unless it is `aside`. A \
                     pack on the Workbench that was last saved with a fault is refused as `pack_invalid`.",
                )
                .example(
                    r#"{"question": "sim", "pack": "arena",
                        "start": {"encounter": "dawn_and_dusk"}, "runs": 20}"#,
                )
                .gives("The job's id."),
        )
        .post(
            "/api/lab/choices",
            choices::choices,
            Doc::new("labChoices", "What a question can name")
                .example(r#"{"pack": "arena", "start": {"encounter": "dawn_and_dusk"}}"#)
                .gives("Definitions, creatures, cards and measures, each with its name."),
        )
        .post(
            "/api/lab/subject",
            choices::subject,
            Doc::new("labSubject", "The numbers of one definition")
                .example(r#"{"pack": "arena", "path": "creature.ghoul"}"#)
                .gives("Its numbers, and what can be played to measure them."),
        )
        .get(
            "/api/lab/{job}",
            look,
            Doc::new("lookAtJob", "How far a job has come").gives("Its state."),
        )
        .delete(
            "/api/lab/{job}",
            cancel,
            Doc::new("cancelJob", "Stop a job, which then reports what it has gathered")
                .gives("It will stop."),
        )
        .get(
            "/api/lab/{job}/report/{kind}",
            report,
            Doc::new("jobReport", "A finished job's report").gives("What `--report` writes."),
        )
        .post(
            "/api/lab/{job}/replay/{run}",
            replay,
            Doc::new("replayRun", "Save one of a simulation's runs as a game")
                .example("{}")
                .gives("The game's id."),
        )
        .with_state(Lab { jobs: Arc::default(), games, heavy })
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct AboutLab {
    bots: &'static [BotKind],
    latest: Option<String>,
}

async fn about(State(lab): State<Lab>) -> Json<AboutLab> {
    Json(AboutLab { bots: BotKind::ALL, latest: lab.jobs.latest() })
}

/// A question for the lab. Its keys are the command line's options.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Study", extend("additionalProperties" = false)))]
struct Asked {
    pack: String,
    /// The pack's first, if it is left out.
    start: Option<Start>,
    #[cfg_attr(feature = "schema", schemars(with = "Option<crate::openapi::parts::Seed>"))]
    seed: Option<String>,
    /// It runs beside any other job, is never the `latest`, and stops once nobody has looked at it
    /// for 90 seconds.
    #[serde(default)]
    aside: bool,
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(schema_with = "schema::rest_of_study"))]
    study: Map<String, Value>,
}

async fn start(
    State(lab): State<Lab>,
    Lang(language): Lang,
    JsonBody(Asked { pack, seed, start, aside, mut study }): JsonBody<Asked>,
) -> Result<Created, ApiError> {
    start.iter().try_for_each(require_own_start)?;
    study.insert("start".into(), json!(start));
    study.insert("seed".into(), seed_or_random(seed.as_deref())?.to_string().into());
    let study = Study::deserialize(Value::from(study)).map_err(ApiError::invalid)?;
    let pack = lab.games.as_saved(&pack, language)?;
    // One core is left to play and to roll on.
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = if aside { cores / 2 } else { cores - 1 }.max(1);
    let work = move |watch: &_| {
        let inquiry = study.of(&pack, threads, watch)?;
        Ok(Answer { finding: inquiry.answer()?, inquiry })
    };
    lab.jobs.start(aside, language, work).map(Created)
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct JobPath {
    /// A job's id.
    job: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Job"))]
#[serde(tag = "state", rename_all = "snake_case")]
enum Progress {
    Running {
        /// The runs played.
        done: u64,
        planned: u64,
        /// While a bot learns the game, how much of that is done, from 0 to 1.
        learning: Option<f64>,
    },
    Failed {
        /// Why it failed.
        message: String,
    },
    Done {
        /// The runs that can be saved as games.
        #[cfg_attr(feature = "schema", schemars(with = "Vec<schema::Run>"))]
        replays: Vec<&'static str>,
    },
}

async fn look(
    State(lab): State<Lab>,
    Segments(JobPath { job }): Segments<JobPath>,
) -> Result<Json<Progress>, ApiError> {
    let job = lab.jobs.find(&job)?;
    Ok(Json(match job.result.get() {
        None => Progress::Running {
            done: job.watch.played(),
            planned: job.watch.planned(),
            learning: job.watch.learning(),
        },
        Some(Err(message)) => Progress::Failed { message: message.clone() },
        Some(Ok(answer)) => {
            Progress::Done { replays: replays(&answer.finding).map(|(name, _)| name).collect() }
        }
    }))
}

async fn cancel(
    State(lab): State<Lab>,
    Segments(JobPath { job }): Segments<JobPath>,
) -> Result<NoContent, ApiError> {
    lab.jobs.find(&job)?.watch.cancel();
    Ok(NoContent)
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ReportPath {
    /// A job's id.
    job: String,
    #[cfg_attr(feature = "schema", schemars(example = &"json"))]
    kind: Kind,
}

/// A report of any [`Kind`].
enum Report {}

async fn report(
    State(lab): State<Lab>,
    Segments(ReportPath { job, kind }): Segments<ReportPath>,
    Lang(language): Lang,
) -> Result<Written<Report>, ApiError> {
    let job = lab.jobs.find(&job)?;
    let answer = job.answer()?;
    let media_type = match kind {
        Kind::Html => "text/html; charset=utf-8",
        Kind::Csv => "text/csv; charset=utf-8",
        _ => "application/json",
    };
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, REPORT_POLICY),
        (header::X_FRAME_OPTIONS, "SAMEORIGIN"),
    ];
    let narrator = Narrator::new(answer.inquiry.pack().rules().clone(), language);
    Ok(Written::new((headers, kind.write(&answer.finding, &narrator))))
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct RunPath {
    /// A job's id.
    job: String,
    #[cfg_attr(feature = "schema", schemars(with = "schema::Run", example = &"best"))]
    run: String,
}

/// Plays one of the runs again, as a saved game.
async fn replay(
    State(Lab { jobs, games, heavy }): State<Lab>,
    Segments(RunPath { job, run }): Segments<RunPath>,
    _: Unasked,
) -> Result<Created, ApiError> {
    let job = jobs.find(&job)?;
    let play = move || {
        let answer = job.answer()?;
        let found = replays(&answer.finding).find(|(name, _)| *name == run);
        let (_, seed) = found.ok_or_else(|| ApiError::not_found("the job has no such run"))?;
        let (start, pack) = (answer.finding.setup().start.clone(), answer.inquiry.pack().clone());
        let mut bot = answer.inquiry.experiment().bot_for(seed).map_err(ApiError::invalid)?;
        let played = Session::played_with(&mut *bot, pack, start, seed, Language::default())?;
        games.adopt(played.save(), Language::default())
    };
    heavy.run(play).await?.map(Created)
}

fn replays(finding: &Finding) -> impl Iterator<Item = (&'static str, u64)> {
    let summary = if let Finding::Sim(summary) = finding { Some(summary) } else { None };
    // A saved game has no player on the right.
    summary
        .into_iter()
        .filter(|it| it.setup.right_bot.is_none())
        .flat_map(|summary| summary.seeds_to_replay())
}
