//! A site on loopback, and a client for it. The site's benchmark uses this too.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use ureq::http::{HeaderMap, Request};

const BOUNDARY: &str = "between-the-parts";

/// It is killed when dropped, as by `kill -9`.
pub struct Served {
    pub process: Child,
    pub client: Client,
    pub organiser_token: String,
}

#[derive(Clone)]
pub struct Client {
    pub url: String,
    headers: Vec<(String, String)>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Served {
    /// `serve` is `adivina serve` with any arguments.
    pub fn start(mut serve: Command) -> Self {
        let mut process = serve
            .args(["--listen", "127.0.0.1:0", "--json"])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        let ready: Value = serde_json::from_str(&line).unwrap();
        let [url, organiser_token] =
            ["url", "organiser_token"].map(|field| ready[field].as_str().unwrap().to_owned());
        Self {
            process,
            client: Client {
                url,
                headers: Vec::new(),
            },
            organiser_token,
        }
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Client {
    pub fn with(&self, name: &str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((name.into(), value.into()));
        client
    }

    pub fn bearing(&self, token: &str) -> Self {
        self.with("authorization", &format!("Bearer {token}"))
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, Vec::new()).unwrap()
    }

    pub fn post(&self, path: &str, body: &str) -> Reply {
        self.with("content-type", "application/x-www-form-urlencoded")
            .send("POST", path, body.into())
            .unwrap()
    }

    /// `None` if the site is gone.
    pub fn upload(&self, path: &str, files: &[(&str, &str)]) -> Option<Reply> {
        let part = |(name, text): &(&str, &str)| {
            format!(
                "--{BOUNDARY}\r\nContent-Disposition: form-data; name=\"file\"; filename=\"{name}\"\r\n\r\n{text}\r\n"
            )
        };
        let body =
            files.iter().map(part).collect::<String>() + format!("--{BOUNDARY}--\r\n").as_str();
        self.with(
            "content-type",
            &format!("multipart/form-data; boundary={BOUNDARY}"),
        )
        .send("POST", path, body.into())
    }

    pub fn send(&self, method: &str, path: &str, body: Vec<u8>) -> Option<Reply> {
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None);
        let request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url));
        let request = self.headers.iter().fold(request, |request, (name, value)| {
            request.header(name, value)
        });
        let (parts, mut body) = config
            .build()
            .new_agent()
            .run(request.body(body).unwrap())
            .ok()?
            .into_parts();
        Some(Reply {
            status: parts.status.as_u16(),
            headers: parts.headers,
            text: body.read_to_string().ok()?,
        })
    }
}

impl Reply {
    /// Its JSON, after checking its status.
    #[track_caller]
    pub fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }
}
