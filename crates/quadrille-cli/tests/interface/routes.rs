//! The routes of `quadrille serve`. It contains no game, so each case gets a server of its own.
//!
//! | Field | Meaning |
//! |---|---|
//! | `flags`, `locale` | What follows `serve --port 0`, and the locale, which is `C` unless it is given |
//! | `request`, `origin` | The method and path, and an Origin header |
//! | `body` | JSON, or a string that is sent as it is; `pad_to` fills it up with spaces |
//! | `status`, `type` | The answer's status and content type |
//! | `json` | Its body, by the rules in [`compare`] |

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::compare::{self, same};
use crate::{quadrille, run_cases, strings};

#[test]
fn routes() {
    run_cases("routes.jsonl", |case| {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Server::start(folder.path(), case);
        let answer = ask(server.port()?, case).map_err(|error| error.to_string());
        answer
            .and_then(|answer| check_case(case, &answer))
            .map_err(|difference| format!("{}\n{difference}", case["request"]))
    });
}

#[test]
fn every_documented_route_has_a_case() {
    let page = include_str!("../../../../docs/playing.md");
    let cases = include_str!("cases/routes.jsonl");
    let names = page.split("/api/").skip(1).filter_map(|rest| rest.split('`').next());
    let names: Vec<&str> = names.collect();
    assert!(names.contains(&"judge"));
    for name in names {
        assert!(cases.contains(&format!(" /api/{name}\"")), "/api/{name}");
    }
}

struct Server(Child);

impl Server {
    fn start(folder: &Path, case: &Value) -> Self {
        let mut command = quadrille(folder, case);
        command.args(["serve", "--port", "0"]).args(strings(&case["flags"]));
        Self(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap())
    }

    /// Waits for the address, with which the first line of output ends.
    fn port(&mut self) -> Result<u16, String> {
        let mut line = String::new();
        BufReader::new(self.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        line.split_once("http://127.0.0.1:")
            .and_then(|(_, rest)| rest.strip_suffix("/\n")?.parse().ok())
            .ok_or_else(|| format!("the server's first line has no address: {line:?}"))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn ask(port: u16, case: &Value) -> io::Result<String> {
    let mut body = match &case["body"] {
        Value::Null => Vec::new(),
        Value::String(text) => text.clone().into_bytes(),
        json => json.to_string().into_bytes(),
    };
    if let Some(length) = case["pad_to"].as_u64() {
        body.resize(length as usize, b' ');
    }
    // An answer to HTTP/1.0 is never cut into chunks, and ends with its connection.
    let mut head = format!("{} HTTP/1.0\r\n", case["request"].as_str().unwrap());
    head += &format!("Host: 127.0.0.1:{port}\r\n");
    if let Some(origin) = case["origin"].as_str() {
        head += &format!("Origin: {origin}\r\n");
    }
    head += &format!("Content-Type: application/json\r\nContent-Length: {}\r\n\r\n", body.len());

    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
    stream.set_read_timeout(Some(Duration::from_secs(60)))?;
    stream.write_all(&[head.as_bytes(), &body].concat())?;
    let mut answer = String::new();
    stream.read_to_string(&mut answer)?;
    Ok(answer)
}

fn check_case(case: &Value, answer: &str) -> Result<(), String> {
    let (head, body) = answer.split_once("\r\n\r\n").ok_or("there is no answer")?;
    let head = head.to_lowercase();
    let status = head.split(' ').nth(1).and_then(|code| code.parse().ok());
    same("the status", case["status"].as_u64(), status)?;
    let content_type = head.lines().find_map(|line| line.strip_prefix("content-type: "));
    same("the content type", case["type"].as_str(), content_type)?;
    if case["json"].is_null() {
        return Ok(());
    }
    compare::json(case, &serde_json::from_str(body).map_err(|_| format!("not JSON: {body}"))?)
}
