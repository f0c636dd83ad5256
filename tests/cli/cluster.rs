//! Contests on workers, against a real NATS server.

use serde_json::Value;

use crate::club::{ECHO, assert_plays, c_program, eventually, has_tool};
use crate::nats::Server;
use crate::support::{Background, Desk, assert_contains};

fn assert_same(remote: &Value, local: &Value) {
    assert_eq!(
        [&remote["standings"], &remote["rounds"]],
        [&local["standings"], &local["rounds"]]
    );
}

/// Two entrants, of which `gated` logs each start and, while the file `shut` exists, stalls on the
/// sequence of 7s. It needs `--no-sandbox`.
fn gated_club() -> Desk {
    let desk = Desk::new();
    let [log, gate] = ["starts", "shut"].map(|name| desk.path(name).display().to_string());
    let turn = format!(
        "if (turn == 20) {{ FILE *log = fopen(\"{log}\", \"a\"); fprintf(log, \"%d \", number); fclose(log); \
         while (number == 7 && !access(\"{gate}\", F_OK)) usleep(10000); }} {ECHO}"
    );
    desk.enter_c("gated", "", &turn);
    desk.enter_echoes(&["plain"]);
    desk.write("club/contest.toml", "[limits]\nwall_seconds = 200");
    desk.write("starts", "");
    desk.write("shut", "");
    desk
}

fn starts(desk: &Desk, number: &str) -> usize {
    desk.read("starts")
        .split(' ')
        .filter(|start| *start == number)
        .count()
}

fn open_the_gate_and_finish(desk: &Desk, run: Background) -> Value {
    std::fs::remove_file(desk.path("shut")).unwrap();
    let results = run.json(desk, "run");
    assert_plays(&results, "gated", 999, "ok");
    assert_eq!(
        results["played"].as_u64().unwrap() + results["reused"].as_u64().unwrap(),
        20
    );
    results
}

#[test]
fn two_contests_share_a_server_whose_messages_are_small_and_get_the_local_results() {
    let Some(server) = Server::start("max_payload: 16384") else {
        return;
    };
    let _workers = [server.worker("one", "-j 1"), server.worker("two", "-j 1")];
    let desks = [Desk::new(), Desk::new()];
    for desk in &desks {
        desk.enter_c("crasher", "", &format!("if (turn == 500) abort(); {ECHO}"));
        desk.enter("formula", "oracle.formula", "a(n-1) + 1");
        desk.enter("broken", "oracle.c", "int main() { ? }");
    }
    desks[0].enter(
        "large",
        "oracle.c",
        format!("/* {} */\n{}", "x".repeat(2 << 20), c_program("", ECHO)),
    );
    desks[0].write(
        "club/extra/long.txt",
        (0..30_000)
            .map(|n| format!("{}\n", n % 900 + 100))
            .collect::<String>(),
    );
    let runs = desks
        .each_ref()
        .map(|desk| server.run(desk, "--skip-invalid"));
    for (run, desk) in runs.into_iter().zip(&desks) {
        let remote = run.json(desk, "run");
        assert_contains(&desk.read("run.err"), &["broken", "does not build"]);
        assert_eq!(
            desk.json("contest run club --skip-invalid")["played"],
            0,
            "the same toolchain"
        );
        assert_same(
            &remote,
            &desk.json("contest run club --skip-invalid --fresh"),
        );
    }
    assert_eq!(server.contents(), (vec!["ADIVINA_JOBS".into()], 0));
}

#[test]
fn the_organiser_is_told_which_worker_it_waits_for() {
    let Some(server) = Server::start("").filter(|_| has_tool(&["perl"])) else {
        return;
    };
    let desk = Desk::new();
    desk.enter("formula", "oracle.formula", "a(n-1)");
    desk.enter("camel", "oracle.pl", "$| = 1; print while <STDIN>");
    let run = server.run(&desk, "");
    eventually("it says so", || {
        desk.read("run.err")
            .contains("waiting for a free worker with adivina")
    });
    let _lacking = Background::start(
        &server.desk,
        "lacking",
        server.worker_command("").env("PATH", "/nowhere"),
    );
    eventually("the worker passes", || {
        server
            .desk
            .read("lacking.err")
            .contains("leaving to others the jobs for a worker with `perl`")
    });
    assert_contains(
        &desk.read("run.err"),
        &["waiting for a free worker with `perl`"],
    );
    let _able = server.worker("able", "");
    assert_plays(&run.json(&desk, "run"), "camel", 999, "ok");
}

#[test]
fn a_long_job_stays_with_its_worker_and_a_killed_workers_job_moves_on() {
    let Some(server) = Server::start("") else {
        return;
    };
    let (desk, first) = (gated_club(), server.worker("first", "--no-sandbox"));
    let run = server.run(&desk, "--no-sandbox");
    eventually("the long job starts", || starts(&desk, "7") == 1);
    let _second = server.worker("second", "--no-sandbox");
    // Longer than the server waits for a silent worker.
    std::thread::sleep(std::time::Duration::from_secs(18));
    assert_eq!(starts(&desk, "7"), 1);
    drop(first);
    eventually("the job moves on", || starts(&desk, "7") == 2);
    open_the_gate_and_finish(&desk, run);
}

#[test]
fn a_killed_organiser_resumes_and_no_job_is_played_again() {
    let Some(server) = Server::start("") else {
        return;
    };
    let (desk, _worker) = (gated_club(), server.worker("worker", "--no-sandbox"));
    let run = server.run(&desk, "--no-sandbox");
    eventually("the others are played", || {
        starts(&desk, "7") == 1 && starts(&desk, "10") == 1
    });
    drop(run);
    open_the_gate_and_finish(&desk, server.run(&desk, "--no-sandbox"));
    assert_eq!(desk.read("starts").split_whitespace().count(), 10);
    assert_eq!(server.contents(), (vec!["ADIVINA_JOBS".into()], 0));
}

#[test]
fn a_run_outlives_a_restart_of_the_server_even_one_that_loses_its_store() {
    for loses_its_store in [false, true] {
        let Some(mut server) = Server::start("") else {
            return;
        };
        let (desk, _worker) = (gated_club(), server.worker("worker", "--no-sandbox -j 1"));
        let run = server.run(&desk, "--no-sandbox");
        eventually("the long job starts", || starts(&desk, "7") == 1);
        server.restart(|folder| {
            if loses_its_store {
                std::fs::remove_dir_all(folder.path("store")).unwrap();
            }
        });
        open_the_gate_and_finish(&desk, run);
    }
}

#[test]
fn a_broken_worker_is_never_a_score() {
    let Some(server) = Server::start("") else {
        return;
    };
    let desk = Desk::new();
    desk.enter_echoes(&["ana", "bea"]);
    server.desk.write(
        "bin/cc",
        "#!/bin/sh\n[ \"$1\" = --version ] && echo broken 1.0",
    );
    std::fs::set_permissions(
        server.desk.path("bin/cc"),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    let _worker = Background::start(
        &server.desk,
        "worker",
        server
            .worker_command("")
            .env("PATH", server.desk.path("bin")),
    );
    desk.run(&format!(
        "contest run club --skip-invalid --nats {}",
        server.url()
    ))
    .fails(3, &["the workers keep failing", "correct C program"]);
    assert_eq!(server.contents(), (vec!["ADIVINA_JOBS".into()], 0));
}

#[test]
fn a_run_on_three_servers_outlives_the_one_that_leads_its_queue() {
    let Some(mut servers) = Server::start_three() else {
        return;
    };
    // The queue as the first release made it, on one server.
    let queue = r#"{"name": "ADIVINA_JOBS", "subjects": ["adivina.jobs.>"], "retention": "workqueue", "num_replicas": 1}"#;
    eventually("it is made", || {
        servers[0].request("$JS.API.STREAM.CREATE.ADIVINA_JOBS", queue)["error"].is_null()
    });
    let (desk, urls) = (
        gated_club(),
        servers
            .iter()
            .map(Server::url)
            .collect::<Vec<_>>()
            .join(","),
    );
    let start = |name, command| {
        Background::start(
            &desk,
            name,
            &mut desk.command(&format!("contest {command} --no-sandbox --nats {urls}")),
        )
    };
    let _worker = start("worker", "worker -j 1");
    let run = start("run", "run club --json");
    eventually("the long job starts", || starts(&desk, "7") == 1);

    let is_replicated = |stream: &Value| {
        stream["cluster"]["replicas"]
            .as_array()
            .is_some_and(|others| {
                others.len() == 2 && others.iter().all(|other| other["current"] == true)
            })
    };
    eventually("every stream is on three servers", || {
        servers[0].streams().iter().all(is_replicated)
    });
    let leader = servers[0].streams()[0]["cluster"]["leader"]
        .as_str()
        .unwrap()
        .to_owned();
    servers.retain(|server| {
        !server
            .desk
            .read("server.conf")
            .starts_with(&format!("server_name: {leader}\n"))
    });
    assert_eq!(servers.len(), 2);
    open_the_gate_and_finish(&desk, run);
}

#[test]
fn a_lasting_refusal_ends_the_run_with_its_own_help() {
    let account = |limits: &str| {
        format!(
            "accounts {{ club {{ jetstream {{ {limits} }}, users: [{{ user: ana }}] }} }}\nno_auth_user: ana"
        )
    };
    let forbidding = "authorization { users: [{ user: ana, permissions: { publish: { deny: \"adivina.jobs.>\" } } }] }\nno_auth_user: ana";
    let cases = [
        (account("max_streams: 2"), "max_streams"),
        (account("max_consumers: 1"), "max_consumers"),
        (account("max_file: 20K"), "more storage"),
        (account("max_bytes_required: true"), "max_bytes_required"),
        (forbidding.into(), "let this user publish"),
    ];
    for (config, help) in cases {
        let Some(server) = Server::start(&config) else {
            return;
        };
        let desk = Desk::new();
        desk.enter_echoes(&["ana"]);
        desk.enter("bea", "oracle.formula", "a(n-1)");
        let _worker = server.worker("worker", "");
        desk.run(&format!("contest run club --nats {}", server.url()))
            .fails(3, &["the NATS server refuses", help]);
    }
}

#[test]
fn a_short_duplicate_window_or_small_batches_or_a_mistyped_tool_hold_up_no_run() {
    let Some(server) =
        Server::start("jetstream { limits { duplicate_window: 30s, max_request_batch: 4 } }")
    else {
        return;
    };
    let desk = Desk::new();
    desk.enter_echoes(&["ana"]);
    desk.enter("typo", "entry.toml", "run = 'pyhton3 o.py'");
    desk.enter("waiter", "entry.toml", "run = 'wait && exec cat'");
    let _worker = server.worker("worker", "");
    let results = server.run(&desk, "--skip-invalid").json(&desk, "run");
    assert_eq!(results["skipped"], serde_json::json!(["typo"]));
    assert_contains(&desk.read("run.err"), &["pyhton3: not found"]);
    assert_plays(&results, "waiter", 999, "ok");
}

#[test]
fn workers_mark_a_class_as_this_machine_does() {
    let Some(server) = Server::start("") else {
        return;
    };
    let _worker = server.worker("worker", "");
    let desk = Desk::new();
    desk.write("class/ana.c", crate::grade::student("none"));
    desk.write("class/bea.c", crate::grade::student("only-exact"));
    desk.write("class/eva.c", "?");
    let remote = desk.json(&format!("mind grade class --nats {}", server.url()));
    assert_eq!(remote["submissions"][0]["passed"], 16);
    assert_eq!(remote, desk.json("mind grade class"));
}

#[test]
fn the_site_has_workers_play_its_contest() {
    let Some(server) = Server::start("") else {
        return;
    };
    let _worker = server.worker("worker", "");
    let desk = Desk::new();
    desk.enter_echoes(&["ana", "bea"]);
    let site =
        crate::served::Served::start(desk.command(&format!("serve club --nats {}", server.url())));
    let results = crate::site::play_and_publish(&site);
    crate::club::assert_plays(&results, "ana", 999, "ok");
    assert!(!server.streams().is_empty());
}
