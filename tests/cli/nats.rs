//! A NATS server on loopback, and the processes around it, for one test.

use std::net::{TcpListener, TcpStream};
use std::process::Command;

use serde_json::Value;

use crate::club::{eventually, has_tool};
use crate::support::{Background, Desk};

pub struct Server {
    /// Its own folder, in which workers run too.
    pub desk: Desk,
    pub port: u16,
    process: Option<Background>,
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port()
}

impl Server {
    /// Three servers that make one cluster, once it has a leader.
    pub fn start_three() -> Option<Vec<Self>> {
        let ports = [(); 3].map(|()| free_port());
        let routes = ports
            .map(|port| format!("nats://127.0.0.1:{port}"))
            .join(", ");
        let start = |port: &u16| {
            Self::start(&format!(
                "server_name: s{port}\ncluster {{ name: three, listen: \"127.0.0.1:{port}\", routes: [{routes}] }}"
            ))
        };
        let servers: Vec<Self> = ports.iter().map(start).collect::<Option<_>>()?;
        eventually("they have a leader", || {
            servers.iter().any(|server| {
                server
                    .desk
                    .read("server.err")
                    .contains("new metadata leader")
            })
        });
        Some(servers)
    }

    /// What the server says of each stream.
    pub fn streams(&self) -> Vec<Value> {
        self.request("$JS.API.STREAM.LIST", "")["streams"]
            .as_array()
            .unwrap()
            .clone()
    }

    /// `None` if there is no `nats-server`.
    pub fn start(config: &str) -> Option<Self> {
        Self::start_in(Desk::new(), config)
    }

    pub fn start_in(desk: Desk, config: &str) -> Option<Self> {
        has_tool(&["nats-server"]).then(|| {
            desk.write("server.conf", config);
            let mut server = Self {
                desk,
                port: free_port(),
                process: None,
            };
            server.restart(|_| {});
            server
        })
    }

    /// Kills it, does something while it is down, and starts it again.
    pub fn restart(&mut self, meanwhile: impl FnOnce(&Desk)) {
        self.process = None;
        meanwhile(&self.desk);
        let mut command = Command::new("nats-server");
        command.args([
            "-js",
            "-a",
            "127.0.0.1",
            "-c",
            "server.conf",
            "-sd",
            "store",
            "-p",
            &self.port.to_string(),
        ]);
        self.process = Some(Background::start(
            &self.desk,
            "server",
            command.current_dir(self.desk.path("")),
        ));
        eventually("the server listens", || {
            TcpStream::connect(("127.0.0.1", self.port)).is_ok()
        });
    }

    pub fn url(&self) -> String {
        format!("nats://127.0.0.1:{}", self.port)
    }

    pub fn worker_command(&self, options: &str) -> Command {
        self.desk
            .command(&format!("contest worker --nats {} {options}", self.url()))
    }

    pub fn worker(&self, name: &str, options: &str) -> Background {
        Background::start(&self.desk, name, &mut self.worker_command(options))
    }

    /// Starts to play the contest `club` of `desk`, as the process `run`.
    pub fn run(&self, desk: &Desk, options: &str) -> Background {
        Background::start(
            desk,
            "run",
            &mut desk.command(&format!(
                "contest run club --json --nats {} {options}",
                self.url()
            )),
        )
    }

    /// The streams that it has, and the number of jobs in the queue.
    pub fn contents(&self) -> (Vec<String>, u64) {
        let list = self.streams();
        let streams = list.iter();
        let names = streams
            .clone()
            .map(|stream| stream["config"]["name"].as_str().unwrap().into());
        (
            names.collect(),
            streams
                .map(|stream| stream["state"]["messages"].as_u64().unwrap())
                .sum(),
        )
    }

    pub fn request(&self, subject: &str, body: &str) -> Value {
        use std::io::{BufRead, BufReader, Write};
        let mut socket = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        write!(
            socket,
            "CONNECT {{\"verbose\":false}}\r\nSUB reply 1\r\nPUB {subject} reply {}\r\n{body}\r\n",
            body.len()
        )
        .unwrap();
        let reply = BufReader::new(socket)
            .lines()
            .map(Result::unwrap)
            .find(|line| line.starts_with('{'));
        serde_json::from_str(&reply.unwrap()).unwrap()
    }
}
