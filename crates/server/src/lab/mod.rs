//! The lab's routes under `/api/lab`.

mod jobs;

use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use delvekit_bot::BotKind;
use delvekit_engine::Start;
use delvekit_lab::Study;
use delvekit_lab::finding::Finding;
use delvekit_lab::report::Kind;
use delvekit_protocol::Session;
use delvekit_text::{Language, Narrator};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::error::ApiError;
use crate::extract::{JsonBody, Lang, Segments};
use crate::games::{Created, Games, created, require_own_start, seed_or_random};
use crate::heavy::Heavy;
use jobs::{Answer, Jobs};

/// The Lab page shows a report in a frame.
const REPORT_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'";

#[derive(Clone, Debug)]
struct Lab {
    jobs: Arc<Jobs>,
    games: Arc<Games>,
    heavy: Heavy,
}

pub(crate) fn routes(games: Arc<Games>, heavy: Heavy) -> Router {
    Router::new()
        .route("/api/lab", get(about).post(start))
        .route("/api/lab/{job}", get(look).delete(cancel))
        .route("/api/lab/{job}/report/{kind}", get(report))
        .route("/api/lab/{job}/replay/{run}", post(replay))
        .with_state(Lab { jobs: Arc::default(), games, heavy })
}

async fn about(State(lab): State<Lab>) -> Json<Value> {
    Json(json!({ "bots": BotKind::ALL, "latest": lab.jobs.latest() }))
}

/// A study, and what the server must look at before it is run.
#[derive(Debug, Deserialize)]
struct Asked {
    pack: String,
    start: Start,
    seed: Option<String>,
    #[serde(flatten)]
    study: Map<String, Value>,
}

async fn start(
    State(lab): State<Lab>,
    JsonBody(Asked { pack, seed, start, mut study }): JsonBody<Asked>,
) -> Result<Created, ApiError> {
    require_own_start(&start)?;
    study.insert("start".into(), json!(start));
    study.insert("seed".into(), seed_or_random(seed.as_deref())?.to_string().into());
    let study = Study::deserialize(Value::from(study)).map_err(ApiError::invalid)?;
    let pack = lab.games.as_saved(&pack)?;
    // One core is left to play and to roll on.
    let threads = std::thread::available_parallelism().map_or(1, |it| (it.get() - 1).max(1));
    let work = move |watch: &_| {
        let inquiry = study.of(&pack, threads, watch)?;
        Ok(Answer { finding: inquiry.answer()?, inquiry })
    };
    lab.jobs.start(work).map(created)
}

async fn look(
    State(lab): State<Lab>,
    Segments(id): Segments<String>,
) -> Result<Json<Value>, ApiError> {
    let job = lab.jobs.find(&id)?;
    Ok(Json(match job.result.get() {
        None => {
            json!({ "state": "running", "done": job.watch.played(), "planned": job.watch.planned(), "learning": job.watch.learning() })
        }
        Some(Err(message)) => json!({ "state": "failed", "message": message }),
        Some(Ok(answer)) => {
            let replays: Vec<_> = replays(&answer.finding).map(|(name, _)| name).collect();
            json!({ "state": "done", "replays": replays })
        }
    }))
}

async fn cancel(
    State(lab): State<Lab>,
    Segments(id): Segments<String>,
) -> Result<StatusCode, ApiError> {
    lab.jobs.find(&id)?.watch.cancel();
    Ok(StatusCode::NO_CONTENT)
}

async fn report(
    State(lab): State<Lab>,
    Segments((id, kind)): Segments<(String, Kind)>,
    Lang(language): Lang,
) -> Result<impl IntoResponse, ApiError> {
    let job = lab.jobs.find(&id)?;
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
    Ok((
        headers,
        kind.write(
            &answer.finding,
            &Narrator::new(answer.inquiry.pack().rules().clone(), language),
        ),
    ))
}

/// Plays one of the runs again, as a saved game.
async fn replay(
    State(Lab { jobs, games, heavy }): State<Lab>,
    Segments((id, run)): Segments<(String, String)>,
) -> Result<Created, ApiError> {
    let job = jobs.find(&id)?;
    let play = move || {
        let answer = job.answer()?;
        let found = replays(&answer.finding).find(|(name, _)| *name == run);
        let (_, seed) = found.ok_or_else(|| ApiError::not_found("the job has no such run"))?;
        let (start, pack) = (answer.finding.setup().start.clone(), answer.inquiry.pack().clone());
        let mut bot = answer.inquiry.experiment().bot_for(seed).map_err(ApiError::invalid)?;
        games.adopt(Session::played_with(&mut *bot, pack, start, seed, Language::default())?.save())
    };
    heavy.run(play).await?.map(created)
}

fn replays(finding: &Finding) -> impl Iterator<Item = (&'static str, u64)> {
    let summary = if let Finding::Sim(summary) = finding { Some(summary) } else { None };
    // A saved game has no player on the right.
    summary
        .into_iter()
        .filter(|it| it.setup.right_bot.is_none())
        .flat_map(|summary| summary.seeds_to_replay())
}
