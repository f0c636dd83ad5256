//! The site's routes, its limits and its guards. `browser.rs` tests its pages.

use serde_json::{Value, json};

use crate::club::{ECHO, c_program, eventually, ten_lines};
use crate::served::{Client, Reply, Served};
use crate::support::{Desk, assert_contains};

const ENTRIES: &str = "/api/v1/entries";

fn club() -> Desk {
    let desk = Desk::new();
    desk.enter_echoes(&["old"]);
    desk.write("club/practice/fives.txt", "5 5 5 5 6");
    desk
}

fn token(desk: &Desk, name: &str) -> String {
    desk.json(&format!("contest invite club {name}"))[0]["token"]
        .as_str()
        .unwrap()
        .into()
}

fn serve(desk: &Desk) -> Served {
    Served::start(desk.command("serve club"))
}

fn send(client: &Client, program: &str, number: usize) -> Reply {
    client
        .upload(ENTRIES, &[("o.c", program), ("s.txt", &ten_lines(number))])
        .unwrap()
}

fn verdict(client: &Client, sent: &Reply) -> Value {
    let path = format!("{ENTRIES}/{}", sent.json(202)["id"].as_str().unwrap());
    let state = || client.get(&path).json(200);
    eventually("it is checked", || {
        !["queued", "checking"].contains(&state()["state"].as_str().unwrap())
    });
    state()
}

fn signed_in(site: &Served, token: &str) -> Client {
    let cookie = &site.client.post("/in", &format!("link={token}")).headers["set-cookie"];
    assert_contains(cookie.to_str().unwrap(), &["HttpOnly", "SameSite"]);
    site.client.with(
        "cookie",
        cookie.to_str().unwrap().split(';').next().unwrap(),
    )
}

#[test]
fn the_last_accepted_upload_is_an_ordinary_entry_and_climbs_the_ladder() {
    let desk = club();
    let site = serve(&desk);
    let ana = site.client.bearing(&token(&desk, "ana"));
    let slow = c_program("usleep(200000)", "puts(\"6\")");
    let sent = [
        send(&ana, &slow, 1),
        send(&ana, &c_program("", ECHO), 2),
        send(&ana, "int main() { ? }", 3),
    ];
    let [_, second, third] = sent.each_ref().map(|sent| verdict(&ana, sent));
    assert_eq!(
        second["receipt"],
        desk.json("contest check club/entries/ana")["receipt"]
    );
    assert_eq!(
        [&second["state"], &third["state"]],
        ["accepted", "rejected"]
    );
    assert_contains(third["problems"][0].as_str().unwrap(), &["does not build"]);

    // A command's entry gets there too.
    desk.run("contest add club bea club/entries/old").success();
    let row =
        |name| json!({"rank": 1, "name": name, "oracle_points": 3, "god_points": 0, "total": 3});
    eventually("all are ranked", || {
        site.client.get("/api/v1/ladder").json(200)["standings"]
            == json!(["ana", "bea", "old"].map(row))
    });
    assert_eq!(desk.json("contest run club")["played"], 60);
    desk.run("serve club --listen 0")
        .fails(2, &["another site"]);
}

#[test]
fn only_a_present_token_is_taken_and_none_is_stored() {
    let desk = club();
    let (site, echo) = (serve(&desk), c_program("", ECHO));
    let [revoked, ana, bea] = ["ana", "ana", "bea"].map(|name| token(&desk, name));
    for client in [
        site.client.clone(),
        site.client.bearing(&revoked),
        signed_in(&site, &ana),
    ] {
        assert_eq!(send(&client, &echo, 1).json(401)["error"], "unauthorised");
    }
    let id = send(&site.client.bearing(&ana), &echo, 1).json(202)["id"]
        .as_str()
        .unwrap()
        .to_owned();
    site.client
        .bearing(&bea)
        .get(&format!("{ENTRIES}/{id}"))
        .json(404);
    assert_eq!(
        signed_in(&site, &bea).get(&format!("/uploads/{id}")).status,
        404
    );
    for path in [
        "/organiser",
        "/organiser/marks.csv",
        "/organiser/report.html",
    ] {
        assert_eq!(signed_in(&site, &ana).get(path).status, 401);
    }
    let search = desk.run_after(
        &format!("grep -r -e {ana} -e {} club; exit $?", site.organiser_token),
        "",
    );
    assert_eq!(search.code, 1);
    desk.run("contest invite club carl ANA")
        .fails(2, &["letter case"]);
    desk.run("contest invite club ../x")
        .fails(2, &["cannot be a name"]);
}

#[test]
fn what_is_late_large_frequent_or_malformed_is_refused_and_leaves_nothing() {
    let desk = club();
    let site = serve(&desk);
    let [ana, bea] = ["ana", "bea"].map(|name| site.client.bearing(&token(&desk, name)));
    for megabytes in [32, 40] {
        let large = "x".repeat((megabytes << 20) + 1);
        assert_eq!(
            ana.upload(ENTRIES, &[("a.c", &large)]).unwrap().json(413)["error"],
            "too_large"
        );
    }
    for files in [&[][..], &[("..", "")], &[("a/o.c", ""), ("b/o.c", "")]] {
        ana.upload(ENTRIES, files).unwrap().json(400);
    }
    ana.post(ENTRIES, "file=x").json(400);
    assert_eq!(
        desk.path("club/.adivina/uploads")
            .read_dir()
            .unwrap()
            .count(),
        0
    );

    let sleeper = c_program("sleep(20)", ECHO);
    let statuses: Vec<u16> = (0..9).map(|_| send(&ana, &sleeper, 1).status).collect();
    assert_eq!(statuses, [202, 202, 202, 202, 202, 202, 202, 202, 429]);
    let sent = bea
        .upload(ENTRIES, &[("../../secuencias.txt", "1 2 x")])
        .unwrap();
    let problems = verdict(&bea, &sent)["problems"].to_string();
    assert!(
        problems.contains("\"secuencias.txt:1:5") && !problems.contains(".adivina"),
        "{problems}"
    );

    desk.write("club/contest.toml", "deadline = '2001-01-01T00:00:00Z'");
    assert_eq!(send(&bea, "", 1).json(403)["error"], "late");
    // A slip in the settings does not lift the deadline.
    desk.write("club/contest.toml", "deadline =");
    send(&bea, "", 1).json(403);
}

#[test]
fn an_upload_that_was_on_time_survives_a_kill_and_the_deadline() {
    let desk = club();
    let (site, ana) = (serve(&desk), token(&desk, "ana"));
    let program = c_program("usleep(500000)", ECHO);
    let sent = [1, 2].map(|number| send(&site.client.bearing(&ana), &program, number));
    drop(site);
    desk.write("club/contest.toml", "deadline = '2001-01-01T00:00:00Z'");
    desk.run("contest run club")
        .fails(2, &["has not finished checking"]);
    let site = serve(&desk);
    for sent in &sent {
        assert_eq!(
            verdict(&site.client.bearing(&ana), sent)["state"],
            "accepted"
        );
    }
    assert!(
        desk.read("club/entries/ana/sequences.txt")
            .starts_with("2 2")
    );
}

/// Plays, publishes, and gives the results.
pub fn play_and_publish(site: &Served) -> Value {
    let organiser = signed_in(site, &site.organiser_token);
    assert_eq!(organiser.post("/organiser/run", "").status, 409);
    for action in ["close-entries", "run"] {
        assert_eq!(
            organiser.post(&format!("/organiser/{action}"), "").status,
            303
        );
    }
    eventually("it is played", || {
        organiser.get("/organiser").text.contains(">Played<")
    });
    site.client.get("/api/v1/results").json(404);
    assert_eq!(organiser.post("/organiser/publish", "").status, 303);
    site.client.get("/api/v1/results").json(200)
}

#[test]
fn results_are_seen_only_as_they_were_published_and_faults_only_by_their_owner() {
    let desk = club();
    desk.write(
        "club/contest.toml",
        "title = '<b>*x*' # kept\n[limits]\ncpu_seconds = 5",
    );
    desk.enter_c("ana", "fputs(\"whisper\", stderr); abort()", ECHO);
    let site = serve(&desk);
    let [ana, old] = ["ana", "old"].map(|name| signed_in(&site, &token(&desk, name)));
    assert!(!ana.get("/results").text.contains("whisper"));
    let published = play_and_publish(&site);
    assert_contains(&desk.read("club/contest.toml"), &["# kept\ndeadline = "]);
    assert_contains(
        &ana.get("/results").text,
        &["old/1: at turn 1, the program crashed (aborted)", "whisper"],
    );
    assert!(!old.get("/results").text.contains("whisper"));
    assert_contains(&old.get("/rules").text, &["<h1>&lt;b&gt;*x*: the rules"]);

    desk.run("contest run club --reveal --anonymous").success();
    assert_eq!(site.client.get("/api/v1/results").json(200), published);
    assert!(
        !site
            .client
            .get("/results/report.html")
            .text
            .contains("whisper")
    );
}

#[test]
fn a_form_from_another_site_is_refused_and_pages_have_a_strict_policy() {
    let desk = club();
    let site = serve(&desk);
    let organiser = signed_in(&site, &site.organiser_token);
    for (header, value) in [
        ("origin", "https://example.org"),
        ("sec-fetch-site", "same-site"),
    ] {
        assert_eq!(
            organiser
                .with(header, value)
                .post("/organiser/close-entries", "")
                .status,
            403
        );
    }
    assert!(!desk.path("club/contest.toml").exists());
    for path in ["/", "/organiser", "/nowhere"] {
        let headers = organiser.get(path).headers;
        let policy = headers["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
    }
}

#[test]
fn with_no_contest_it_gives_the_hints_of_the_command_within_limits() {
    let desk = Desk::new();
    let site = Served::start(desk.command("serve"));
    let hint = |board: &str, rows: &[&str]| {
        site.client.post(
            "/api/v1/mind/hint",
            &json!({"board": board, "rows": rows}).to_string(),
        )
    };
    assert_eq!(
        hint("4x6", &["1122=1,0", "1344=1,2"]).json(200),
        desk.json("mind hint --board 4x6 1122=1,0 1344=1,2")
    );
    assert_eq!(
        hint("4x6", &["1111=0,0", "1111=1,0"]).json(200)["candidates"],
        0
    );
    for (board, rows, phrase) in [
        ("8x8", &[][..], "up to"),
        ("4x6", &["1129=0,0"], "9"),
        ("4x6", &["1111=0,0"; 31], "30 rows"),
        ("x", &[], "4x6"),
        ("4x99", &[], ""),
    ] {
        assert_contains(
            hint(board, rows).json(400)["message"].as_str().unwrap(),
            &[phrase],
        );
    }
    site.client.get("/api/v1/ladder").json(404);
    site.client.get("/api/v1/mind/hint").json(405);
    assert_contains(
        &site
            .client
            .with("accept-language", "es-AR,en;q=0.5")
            .get("/")
            .text,
        &["Descifra un código"],
    );
}
