//! Many stations name robots through one site, each a request at a time. Then the same, with the site
//! killed at random.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/cli/served.rs"]
mod served;
mod support;

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::RwLock;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::served::Served;
use crate::support::adivina;

const STATIONS: usize = 16;
const LENGTH: Duration = Duration::from_secs(10);
const LIFETIME_MS: std::ops::Range<u64> = 50..1000;
const BEFORE_RETRY: Duration = Duration::from_millis(5);

fn main() {
    println!("| kills | names given | a second | lost | doubled |\n|---|---|---|---|---|");
    for is_killed in [false, true] {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder");
        run(folder.path(), is_killed);
    }
}

fn robot(folder: &Path, arguments: &str) -> Value {
    let output = adivina(
        folder,
        &format!("robot {arguments} --registry robots.db --json"),
    )
    .output();
    serde_json::from_slice(&output.expect("the program starts").stdout).expect("it prints JSON")
}

fn run(folder: &Path, is_killed: bool) {
    let tokens: Vec<Value> = (0..STATIONS)
        .map(|number| robot(folder, &format!("token {number}")))
        .collect();
    let start = || Served::start(adivina(folder, "serve --registry robots.db"));
    let mut site = start();
    let (url, began, mut kills) = (&RwLock::new(site.client.url.clone()), Instant::now(), 0);
    let given: Vec<(String, Value)> = thread::scope(|scope| {
        let stations: Vec<_> = tokens
            .iter()
            .map(|token| scope.spawn(move || station(token, url, began)))
            .collect();
        while is_killed && began.elapsed() < LENGTH {
            thread::sleep(Duration::from_millis(rand::random_range(LIFETIME_MS)));
            let mut url = url.write().unwrap();
            site.process.kill().expect("it is ours");
            site = start();
            (*url, kills) = (site.client.url.clone(), kills + 1);
        }
        stations
            .into_iter()
            .flat_map(|station| station.join().unwrap())
            .collect()
    });
    let rate = given.len() as f64 / began.elapsed().as_secs_f64();
    drop(site);

    let all = robot(folder, "list");
    let stored: HashMap<_, _> = all
        .as_array()
        .expect("a list")
        .iter()
        .map(|robot| (robot["id"].as_str(), &robot["name"]))
        .collect();
    let lost = given
        .iter()
        .filter(|(id, name)| stored.get(&Some(id)) != Some(&name))
        .count();
    let doubled = given.len()
        - given
            .iter()
            .map(|(_, name)| name)
            .collect::<HashSet<_>>()
            .len();
    println!(
        "| {kills} | {} | {rate:.0} | {lost} | {doubled} |",
        given.len()
    );
}

/// Each ID with the name that was acknowledged. A request that gets no answer is repeated.
fn station(token: &Value, url: &RwLock<String>, began: Instant) -> Vec<(String, Value)> {
    let agent = ureq::Agent::config_builder()
        .proxy(None)
        .build()
        .new_agent();
    let [name, token] = ["station", "token"].map(|field| token[field].as_str().expect("text"));
    let mut given = Vec::new();
    while began.elapsed() < LENGTH {
        let id = format!("{name}-{}", given.len());
        let request = agent.post(format!("{}/api/v1/robots/{id}/name", url.read().unwrap()));
        let answer = request
            .header("authorization", format!("Bearer {token}"))
            .send_empty();
        match answer.and_then(|answer| answer.into_body().read_to_string()) {
            Ok(text) => given.push((
                id,
                serde_json::from_str::<Value>(&text).expect("JSON")["name"].take(),
            )),
            Err(_) => thread::sleep(BEFORE_RETRY),
        }
    }
    given
}
