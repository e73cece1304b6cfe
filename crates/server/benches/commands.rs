//! How long a game command takes over loopback, commit included, with 100 games in play.

use std::error::Error;
use std::thread;
use std::time::{Duration, Instant};

use delvekit_pack::{Pack, PackSource};
use delvekit_server::{Config, Server};
use serde_json::{Value, json};
use ureq::Agent;

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

const GAMES: usize = 100;
const COMMANDS_A_GAME: usize = if cfg!(debug_assertions) { 3 } else { 100 };

fn main() -> Fallible<()> {
    // The system's temporary folder may be in memory, where a commit costs nothing.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let pack = Pack::load(PackSource::bundled("guild")?)?;
    let start = json!(pack.rules().starts().next());
    let server = Server::bind(([127, 0, 0, 1], 0).into(), &Config::new(folder.path()).pack(pack))?;
    let url = format!("{}api/games", server.url());
    thread::spawn(|| server.run());

    println!("{GAMES} guild campaigns, played by clients that never pause");
    for clients in [1, 4, 20] {
        let began = Instant::now();
        let mut times = thread::scope(|scope| {
            let (url, start) = (&url, &start);
            let client =
                |first| scope.spawn(move || play(url, start, (first..GAMES).step_by(clients)));
            let running: Vec<_> = (0..clients).map(client).collect();
            let finished =
                running.into_iter().map(|it| it.join().map_err(|_| "a client panicked")?);
            finished.collect::<Fallible<Vec<_>>>()
        })?
        .concat();
        times.sort_unstable();
        let [p50, p99] = [50, 99].map(|percent| times[times.len() * percent / 100]);
        let (count, took) = (times.len(), began.elapsed());
        println!(
            "{clients:>2} at once: p50 {p50:.2?}, p99 {p99:.2?} ({count} commands in {took:.1?})"
        );
    }
    Ok(())
}

/// Plays a game for each seed, one hinted command of each in turn, and times the commands.
fn play(url: &str, start: &Value, seeds: impl Iterator<Item = usize>) -> Fallible<Vec<Duration>> {
    let agent: Agent = Agent::config_builder().proxy(None).build().into();
    let post = |url: &str, body: Value| -> Fallible<Value> {
        let response = agent.post(url).content_type("application/json").send(body.to_string())?;
        Ok(serde_json::from_str(&response.into_body().read_to_string()?)?)
    };
    let mut games = Vec::new();
    for seed in seeds {
        let game = post(url, json!({ "pack": "guild", "start": start, "seed": seed.to_string() }))?;
        games.push(format!("{url}/{}", game["id"].as_str().ok_or("a game has no id")?));
    }
    let mut times = Vec::new();
    for revision in 0..COMMANDS_A_GAME {
        let mut unfinished = Vec::new();
        for game in games {
            let command = post(&game, json!({ "request": "hint" }))?["command"].take();
            let request = json!({ "request": "apply", "command": command, "revision": revision });
            let sent = Instant::now();
            let report = post(&game, request)?;
            times.push(sent.elapsed());
            unfinished.extend(report["outcome"].is_null().then_some(game));
        }
        games = unfinished;
    }
    Ok(times)
}
