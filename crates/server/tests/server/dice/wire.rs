//! A client that sends exactly the bytes it is given, on one connection to a server of its own.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use delvekit_server::{Config, HouseTables, Server};
use serde_json::Value;
use tempfile::TempDir;

pub(crate) const FORM: &str = "Content-Type: application/x-www-form-urlencoded";
pub(crate) const JSON: &str = "Content-Type: application/json";

pub(crate) struct Wire {
    stream: BufReader<TcpStream>,
    _data: TempDir,
}

pub(crate) struct Answer {
    pub(crate) status: u16,
    pub(crate) headers: Vec<String>,
    pub(crate) body: String,
}

impl Wire {
    pub(crate) fn open() -> Self {
        Self::with_tables(HouseTables::default())
    }

    pub(crate) fn with_tables(tables: HouseTables) -> Self {
        Self::with(|config| config.tables(tables))
    }

    pub(crate) fn with(configure: impl FnOnce(Config) -> Config) -> Self {
        let data = TempDir::new().unwrap();
        let config = configure(Config::new(data.path()));
        let server = Server::bind(([127, 0, 0, 1], 0).into(), &config).unwrap();
        let stream = TcpStream::connect(server.url()["http://".len()..].trim_end_matches('/'));
        std::thread::spawn(|| server.run());
        Self { stream: BufReader::new(stream.unwrap()), _data: data }
    }

    pub(crate) fn get(&mut self, target: &str) -> Answer {
        self.send(&format!("GET {target}"), &[], "")
    }

    pub(crate) fn post(&mut self, target: &str, header: &str, body: impl ToString) -> Answer {
        self.send(&format!("POST {target}"), &[header], &body.to_string())
    }

    pub(crate) fn send(&mut self, start: &str, headers: &[&str], body: &str) -> Answer {
        let headers: String = headers.iter().flat_map(|header| [header, "\r\n"]).collect();
        let length = body.len();
        let head = format!("{start} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n");
        self.write(&format!("{head}{headers}\r\n{body}"));
        self.read(!start.starts_with("HEAD"))
    }

    pub(crate) fn write(&mut self, text: &str) {
        self.stream.get_mut().write_all(text.as_bytes()).unwrap();
    }

    pub(crate) fn read(&mut self, has_body: bool) -> Answer {
        let mut lines = (&mut self.stream).lines().map(Result::unwrap);
        let status = lines.next().unwrap().split(' ').nth(1).unwrap().parse().unwrap();
        let headers: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let length = headers.iter().find_map(|it| it.strip_prefix("content-length: "));
        let mut body = vec![0; length.filter(|_| has_body).map_or(0, |it| it.parse().unwrap())];
        self.stream.read_exact(&mut body).unwrap();
        Answer { status, headers, body: String::from_utf8(body).unwrap() }
    }
}

impl Answer {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    pub(crate) fn has(&self, header: &str) -> bool {
        self.headers.iter().any(|it| it == header)
    }

    /// The text of a roll.
    #[track_caller]
    pub(crate) fn text(&self) -> String {
        assert_eq!(self.status, 200, "{}", self.body);
        self.json()["text"].as_str().unwrap().into()
    }

    /// Why the BCDice API refused with `status`.
    #[track_caller]
    pub(crate) fn reason(&self, status: u16) -> String {
        assert_eq!((self.status, &self.json()["ok"]), (status, &false.into()), "{}", self.body);
        self.json()["reason"].as_str().unwrap().into()
    }
}
