//! A deadline's rush: many entrants upload within ten seconds while someone reads pages. Then the
//! same, with the site killed halfway.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/cli/served.rs"]
mod served;
mod support;

use std::path::Path;
use std::sync::RwLock;
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::Value;

use crate::served::Served;
use crate::support::adivina;

const ENTRANTS: u32 = 200;
const RUSH: Duration = Duration::from_secs(10);
const PAUSE: Duration = Duration::from_millis(50);
const PROGRAM: &str = include_str!("../crates/contest/starter/follower.c");

/// An upload that was acknowledged.
struct Sent {
    token: String,
    id: String,
    took: Duration,
}

fn main() {
    println!(
        "| run | acknowledged | accepted | upload, 99th percentile | page, 99th percentile | slowest page | all checked after | memory |\n|---|---|---|---|---|---|---|---|"
    );
    for is_killed in [false, true] {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder");
        rush(folder.path(), is_killed);
    }
}

fn rush(folder: &Path, is_killed: bool) {
    let tokens = invite(folder);
    let start = || Served::start(adivina(folder, "serve ."));
    let (site, began) = (RwLock::new(Some(start())), Instant::now());
    let client = || {
        site.read()
            .unwrap()
            .as_ref()
            .expect("a site")
            .client
            .clone()
    };
    let (sent, mut pages) = thread::scope(|scope| {
        let upload = |(token, number): (&String, u32)| {
            let token = token.clone();
            scope.spawn(move || upload(token, number, client))
        };
        let uploads: Vec<_> = tokens.iter().zip(0..).map(upload).collect();
        let mut pages = Vec::new();
        let mut is_to_be_killed = is_killed;
        while began.elapsed() < RUSH {
            if is_to_be_killed && began.elapsed() > RUSH / 2 {
                let mut site = site.write().unwrap();
                drop(site.take());
                (*site, is_to_be_killed) = (Some(start()), false);
            }
            pages.extend(read_pages(&client(), &tokens[0]));
        }
        (
            uploads
                .into_iter()
                .map(|upload| upload.join().unwrap())
                .collect::<Vec<Sent>>(),
            pages,
        )
    });
    let state = |sent: &Sent| {
        client()
            .bearing(&sent.token)
            .get(&format!("/api/v1/entries/{}", sent.id))
            .json(200)["state"]
            .clone()
    };
    for sent in &sent {
        while state(sent) == "queued" || state(sent) == "checking" {
            pages.extend(read_pages(&client(), &tokens[0]));
        }
    }
    let accepted = sent.iter().filter(|sent| state(sent) == "accepted").count();
    let mut uploads: Vec<Duration> = sent.iter().map(|sent| sent.took).collect();
    println!(
        "| {} | {} | {accepted} | {:.0?} | {:.0?} | {:.0?} | {:.0?} | {} MB |",
        if is_killed { "killed" } else { "plain" },
        sent.len(),
        percentile(&mut uploads, 99),
        percentile(&mut pages, 99),
        percentile(&mut pages, 100),
        began.elapsed(),
        peak_megabytes(site.read().unwrap().as_ref().expect("a site")),
    );
}

fn invite(folder: &Path) -> Vec<String> {
    support::seconds(&mut adivina(folder, "contest init ."));
    let names: String = (0..ENTRANTS).map(|number| format!(" e{number}")).collect();
    let output = adivina(folder, &format!("contest invite . --json {names}"))
        .output()
        .expect("it starts");
    let invited: Vec<Value> = serde_json::from_slice(&output.stdout).expect("it prints JSON");
    invited
        .iter()
        .map(|one| one["token"].as_str().expect("a token").into())
        .collect()
}

/// Sends eleven files at its moment, and again if there is no answer.
fn upload(token: String, number: u32, client: impl Fn() -> served::Client) -> Sent {
    let program = format!("{PROGRAM}int entrant = {number};\n");
    let sequence = |step: u32| {
        (
            format!("{step}.txt"),
            (0..1000)
                .map(|n| format!("{}\n", (number + n * step) % 1000 + 1))
                .collect(),
        )
    };
    let files: Vec<(String, String)> = (1..=10)
        .map(sequence)
        .chain([("oracle.c".into(), program)])
        .collect();
    let files: Vec<(&str, &str)> = files
        .iter()
        .map(|(name, text)| (name.as_str(), text.as_str()))
        .collect();
    thread::sleep(RUSH * number / ENTRANTS);
    let began = Instant::now();
    loop {
        if let Some(reply) = client().bearing(&token).upload("/api/v1/entries", &files) {
            return Sent {
                id: reply.json(202)["id"].as_str().expect("an id").into(),
                token,
                took: began.elapsed(),
            };
        }
    }
}

fn read_pages(client: &served::Client, token: &str) -> [Duration; 3] {
    let entrant = client.with("cookie", &format!("adivina-entrant={token}"));
    ["/", "/entry", "/ladder"].map(|path| {
        thread::sleep(PAUSE);
        let began = Instant::now();
        assert_eq!(entrant.get(path).status, 200);
        began.elapsed()
    })
}

fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort();
    times[(times.len() * percent).div_ceil(100) - 1]
}

/// Of the site itself, without the programs that it runs.
fn peak_megabytes(site: &Served) -> u64 {
    let status =
        fs::read_to_string(format!("/proc/{}/status", site.process.id())).expect("Linux tells it");
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?
            .trim_end_matches("kB")
            .trim()
            .parse::<u64>()
            .ok()
    });
    kilobytes.expect("Linux tells it") / 1024
}
