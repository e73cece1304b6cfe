//! `delvekit serve`, run as a user runs it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use delvekit::protocol::{Save, Session};
use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::Agent;

const WELL: &str = r#"
pack = { id = "well", format = 1 }
battle = { luck = "dice", vital = "depth" }
pool.depth = { max = 1000000 }
attack.dig = { damage = "amount" }
skill.dig.per_turn = 10000
skill.dig.target = { side = "enemy" }
skill.dig.actions = [{ do = "damage", attack = "dig", amount = "1D100" }]
creature = { digger = { skills = ["dig"] }, rock = {} }
encounter.shaft = { left = ["digger"], right = ["rock"] }
"#;

fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("well.toml"), WELL).unwrap();
    folder
}

fn serve(folder: &TempDir, arguments: &str) -> Command {
    let mut command = crate::program();
    command.current_dir(folder).env_remove("DELVEKIT_WEB");
    command.args(["serve", "--no-open", "--data", "saves"]).args(arguments.split(' '));
    command
}

/// A server, which is killed when this is dropped.
struct Running {
    child: Child,
    url: String,
}

impl Running {
    fn start(command: Command) -> Self {
        Self::announced_by(command, "delvekit is at ")
    }

    /// Its first line must be `words`, and then its address.
    fn announced_by(mut command: Command, words: &str) -> Self {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut server = Self { child, url: String::new() };
        let mut line = String::new();
        BufReader::new(server.child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        server.url = line.trim().strip_prefix(words).unwrap().to_owned();
        server
    }

    fn get(&self, path: &str) -> String {
        let response = agent().get(format!("{}{path}", self.url)).call().unwrap();
        response.into_body().read_to_string().unwrap()
    }

    /// A connection that has sent `start`. Reading from it fails, rather than hang the test.
    fn connect(&self, start: &str) -> TcpStream {
        let address = self.url["http://".len()..].trim_end_matches('/');
        let mut stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    }

    fn get_json(&self, path: &str) -> Value {
        serde_json::from_str(&self.get(path)).unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn agent() -> Agent {
    Agent::config_builder().proxy(None).http_status_as_error(false).build().into()
}

/// The answer, if all of one arrives.
fn post(url: &str, body: &Value) -> Option<Value> {
    let response =
        agent().post(url).content_type("application/json").send(body.to_string()).ok()?;
    serde_json::from_str(&response.into_body().read_to_string().ok()?).ok()
}

#[test]
fn the_named_pack_is_listed_first_and_otherwise_guild_is() {
    let folder = folder();
    let listed = |arguments| -> Vec<_> {
        let server = Running::start(serve(&folder, arguments));
        assert!(server.url.starts_with("http://127.0.0.1:"), "{}", server.url);
        let about = server.get_json("api/about");
        about["packs"].as_array().unwrap().iter().map(|pack| pack["id"].clone()).collect()
    };
    let (bundled, with_well) = (listed("--port 0"), listed("well.toml --port 0"));
    assert_eq!([&bundled[0], &with_well[0]], ["guild", "well"]);
    assert_eq!(with_well.len(), bundled.len() + 1);
    assert!(bundled.contains(&json!("saga")) && !bundled.contains(&json!("base")));
}

#[test]
fn the_page_comes_from_the_folder_that_the_environment_names() {
    let folder = folder();
    fs::write(folder.path().join("index.html"), "a draft").unwrap();
    let mut command = serve(&folder, "--port 0");
    command.env("DELVEKIT_WEB", folder.path());
    assert_eq!(Running::start(command).get(""), "a draft");
}

#[test]
fn the_address_is_given_in_japanese_if_that_is_asked_for() {
    let folder = folder();
    let server =
        Running::announced_by(serve(&folder, "--port 0 --lang ja"), "delvekitのアドレス: ");
    assert!(server.url.starts_with("http://127.0.0.1:"), "{}", server.url);
}

#[test]
fn a_busy_port_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let output = serve(&folder(), &format!("--port {port}")).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.starts_with(&format!("error: port {port} is in use")), "{message}");
    assert_eq!(output.status.code(), Some(1));
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_cleanly_and_leaves_one_file() {
    let folder = folder();
    let mut server = Running::start(serve(&folder, "--port 0"));
    let idle = server.connect("");
    assert_eq!(server.get("api/games"), "[]");
    let interrupt = format!("kill -INT {}", server.child.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
    assert_eq!(fs::read_dir(folder.path().join("saves")).unwrap().count(), 1);
    drop(idle);
}

/// What idle connections have sent: nothing, half a request, and one that gets its answer.
const IDLERS: [&str; 3] =
    ["", "GET /api/games HTTP/1.1\r\nHo", "GET /api/games HTTP/1.1\r\nHost: localhost\r\n\r\n"];

fn last_request(path: &str) -> String {
    format!("GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
}

fn read_until_closed(mut stream: TcpStream) -> String {
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn idle_connections_are_closed_and_one_that_awaits_an_edit_is_not() {
    let folder = folder();
    let server = Running::start(serve(&folder, "well.toml --port 0"));
    let waiting = server.connect(&last_request("/api/workbench/drafts/1"));
    let answers = IDLERS.map(|start| server.connect(start)).map(read_until_closed);
    assert_eq!(answers.map(|it| it.ends_with("[]")), [false, false, true]);
    fs::write(folder.path().join("well.toml"), WELL.replace("1D100", "1D6")).unwrap();
    assert!(read_until_closed(waiting).starts_with("HTTP/1.1 200"));
}

#[cfg(unix)]
#[test]
fn more_idle_connections_than_descriptors_do_not_block_the_server() {
    let folder = folder();
    let (plain, mut limited) = (serve(&folder, "--port 0"), Command::new("sh"));
    limited.current_dir(&folder).args(["-c", r#"ulimit -n 64 && exec "$0" "$@""#]);
    limited.arg(plain.get_program()).args(plain.get_args()).envs(crate::ENGLISH);
    let server = Running::start(limited);
    let idle: Vec<_> = IDLERS.iter().cycle().take(120).map(|start| server.connect(start)).collect();
    assert!(read_until_closed(server.connect(&last_request("/api/games"))).ends_with("[]"));
    drop(idle);
}

#[cfg(unix)]
#[test]
fn a_pack_in_the_working_folder_is_followed_after_that_is_replaced() {
    let home = TempDir::new().unwrap();
    let (pack, mut command) = (home.path().join("pack"), serve(&home, ". --port 0"));
    let write = |rules: &str| {
        fs::create_dir(&pack).unwrap();
        fs::write(pack.join("pack.toml"), rules).unwrap();
    };
    write(WELL);
    command.current_dir(&pack);
    let server = Running::start(command);
    fs::rename(&pack, home.path().join("old")).unwrap();
    write(&WELL.replace("\"well\"", "\"pit\""));
    let mut draft = json!({ "number": 1 });
    while draft["pack"]["id"] != "pit" {
        let next = server.get_json(&format!("api/workbench/drafts/{}", draft["number"]));
        assert_ne!(next["number"], draft["number"], "the new folder was not noticed");
        draft = next;
    }
}

/// Sends commands until the server dies, and reports the revision of each answer.
fn dig(url: &str, from: usize, answers: &mpsc::Sender<usize>) {
    let command = json!({ "do": "use", "unit": "left1", "skill": "dig", "at": "right1" });
    for revision in from.. {
        let request = json!({ "request": "apply", "command": command, "revision": revision });
        let Some(answer) = post(url, &request) else { return };
        assert_eq!(answer["revision"], revision + 1, "{answer}");
        answers.send(revision + 1).unwrap();
    }
}

#[test]
fn fifty_kills_in_mid_play_lose_no_command_that_was_answered() {
    let folder = folder();
    let start = || Running::start(serve(&folder, "well.toml --port 0"));
    let mut server = start();
    let game = json!({ "pack": "well", "start": { "encounter": "shaft" }, "seed": "5" });
    let created = post(&format!("{}api/games", server.url), &game).unwrap();
    let path = format!("api/games/{}", created["id"].as_str().unwrap());
    let mut stored = 0;
    for round in 0..50 {
        let (url, (sender, answers)) = (format!("{}{path}", server.url), mpsc::channel());
        let player = thread::spawn(move || dig(&url, stored, &sender));
        let first = answers.recv().unwrap();
        // Each kill falls at another moment of a command.
        thread::sleep(Duration::from_micros(round * 97));
        drop(server);
        player.join().unwrap();
        let answered = answers.iter().last().unwrap_or(first);

        server = start();
        let save = Save::from_json(server.get(&format!("{path}/save"))).unwrap();
        // A replay fails unless the stored commands lead to the stored position.
        stored = Session::replay(&save, Default::default(), |_, _| ()).unwrap().steps();
        assert!((answered..=answered + 1).contains(&stored), "{stored} of {answered} are stored");
    }
}

#[test]
fn killing_the_server_during_edits_never_leaves_a_file_cut_short() {
    // The longer the file, the longer that writing it takes.
    let long =
        |depth: u32| WELL.replace("1000000", &depth.to_string()) + &"# Deeper.\n".repeat(100_000);
    let (folder, mut depths) = (folder(), Vec::new());
    let file = folder.path().join("well.toml");
    fs::write(&file, long(0)).unwrap();
    for round in 0..6_u32 {
        let server = Running::start(serve(&folder, "well.toml --port 0"));
        let url = format!("{}api/workbench/edits", server.url);
        let set = move |depth| {
            let edit = json!({ "do": "set", "path": ["pool", "depth", "max"], "value": depth });
            post(&url, &json!({ "edits": [edit], "seen": [] }))
        };
        let entries =
            || (fs::read_dir(&folder).unwrap().count(), fs::metadata(&file).unwrap().len());
        let before = entries();
        let editing =
            thread::spawn(move || (round * 1000 + 1..).take_while(|&it| set(it).is_some()).count());
        // It is killed as soon as anything in the folder has been touched, or a little later.
        while entries() == before {}
        thread::sleep(Duration::from_millis(u64::from(round * round)));
        drop(server);
        editing.join().unwrap();
        let text = fs::read_to_string(&file).unwrap();
        let depth =
            text.split("max = ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
        assert!(text == long(depth), "round {round} left {} bytes", text.len());
        depths.push(depth);
    }
    assert!(depths.is_sorted(), "{depths:?}");
}

#[test]
fn the_page_starts_a_pack_only_in_a_new_folder_beside_the_others() {
    let folder = folder();
    let server = Running::start(serve(&folder, "--port 0"));
    let open = |name, from| {
        post(&format!("{}api/workbench/packs", server.url), &json!({ "name": name, "from": from }))
            .unwrap()
    };
    let project =
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rpgmaker/data")).unwrap();
    let texts = project.flatten().map(|it| {
        (format!("data/{}", it.file_name().display()), fs::read_to_string(it.path()).unwrap())
    });
    let project = json!({ "rpgmaker": Value::from_iter(texts) });
    let kinds = [json!("blank"), json!({ "bundled": "saga" }), project.clone()];
    for (name, from) in ["quest", "tale", "troops"].into_iter().zip(kinds) {
        assert!(open(name, from).is_array());
        let draft = server.get_json("api/workbench/drafts/0");
        assert_eq!((&draft["pack"]["id"], &draft["faults"]["count"]), (&json!(name), &json!(0)));
    }
    for (name, code) in
        [("quest", "name_taken"), ("../out", "bad_name"), ("/out", "bad_name"), ("", "bad_name")]
    {
        assert_eq!(open(name, json!("blank"))["error"]["code"], code);
    }
    // An import can be made again, but not over another kind of pack.
    assert!(open("troops", project.clone())[1].as_str().unwrap().contains("Oswy (level 1)"));
    assert!(open("quest", project)["error"].to_string().contains("not an earlier import"));
    let wanted = &server.get_json("api/workbench/packs")["rpgmaker_files"];
    assert!(wanted.as_array().unwrap().contains(&json!("js/plugins.js")));
    assert_eq!(open("none", json!({ "rpgmaker": {} }))["error"]["code"], "not_made");
    assert_eq!(server.get_json("api/workbench/packs")["names"], json!(["quest", "tale", "troops"]));
}
