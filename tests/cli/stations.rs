//! Many stations, one registry: `serve --registry`, and `robot --registry URL`.

use std::collections::{HashMap, HashSet};
use std::io::Read;
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Mutex;
use std::thread;

use serde_json::{Value, json};

use crate::club::eventually;
use crate::growth::names;
use crate::served::Served;
use crate::support::{Desk, Ran, assert_contains};

fn token(desk: &Desk, station: &str) -> String {
    desk.json(&format!("robot token {station}"))["token"]
        .as_str()
        .unwrap()
        .into()
}

fn serve(desk: &Desk) -> Served {
    Served::start(desk.command("serve --registry robots.db"))
}

fn by_url(desk: &Desk, url: &str, token: &str, arguments: &str) -> Ran {
    let mut command = desk.command(&format!("robot {arguments} --registry {url}"));
    command.env("ADIVINA_TOKEN", token);
    Ran::of(command, "")
}

#[test]
fn the_routes_name_reset_and_look_up_for_a_present_token_alone() {
    let desk = Desk::new();
    desk.run("robot init --pattern [AB]").success();
    let (site, revoked) = (serve(&desk), token(&desk, "bench"));
    let bench = site.client.bearing(&token(&desk, "bench"));
    let robot = "/api/v1/robots/a%2F%C3%B1";
    for client in [
        &site.client,
        &site.client.bearing(&revoked),
        &site.client.bearing(&site.organiser_token),
    ] {
        client.post(&format!("{robot}/name"), "").json(401);
        client.get(robot).json(401);
        client.post("/api/v1/registry/status", "").json(401);
    }
    bench.get(robot).json(404);
    let named = bench.post(&format!("{robot}/name"), "").json(200);
    assert_eq!(named["id"], "a/ñ");
    assert_eq!(
        [
            bench.post(&format!("{robot}/name"), "").json(200),
            bench.get(robot).json(200)
        ],
        [named.clone(), named]
    );

    let unnamed = json!({"id": "a/ñ", "name": null});
    assert_eq!(
        bench
            .post(&format!("{robot}/reset?reason=sold"), "")
            .json(200),
        unnamed
    );
    assert_eq!(bench.get(robot).json(200), unnamed);
    let wiped = &desk.json("robot show a/ñ")["history"][0];
    assert_eq!(
        [&wiped["named_by"], &wiped["wiped_by"], &wiped["reason"]],
        ["bench", "bench", "sold"]
    );

    bench.post(&format!("{robot}/name"), "").json(200);
    assert_contains(
        &bench
            .post("/api/v1/robots/late/name", "")
            .json(409)
            .to_string(),
        &["exhausted", "grow"],
    );
    bench.post("/api/v1/robots/%09/name", "").json(400);
    desk.run("robot grow --pattern [ABC]").success();
    assert_eq!(
        bench.post("/api/v1/robots/late/name", "").json(200)["name"],
        "C"
    );
    desk.run("robot token bench --revoke").success();
    bench.get(robot).json(401);
}

#[test]
fn commands_by_url_print_and_fail_as_on_the_file() {
    let desk = Desk::new();
    desk.run("robot init --pattern [A-C][0-9]").success();
    let (site, token) = (serve(&desk), token(&desk, "bench"));
    let remote = |arguments: &str| by_url(&desk, &site.client.url, &token, arguments);
    assert_eq!(remote("add r1 --json").json(), json!({"added": 1}));
    for command in [
        "assign r2 a1",
        "note A1 room=2",
        "name r1",
        "reset r1 --reason sold",
        "mint 3 --batch k",
        "remove robot-000001",
        "labels -o l.pdf",
    ] {
        remote(command).success();
    }
    for command in [
        "name --with-id r2",
        "mint 3 --batch k",
        "show r1",
        "show r2 --json",
        "whois a1",
        "status --lang es",
        "pool list",
    ] {
        assert_eq!(
            remote(command).success(),
            desk.run(&format!("robot {command}")).success()
        );
    }
    remote("mint 3 --batch k").fails(0, &["out of date"]);
    remote("mint 99 --lang es").fails(1, &["no se cambió nada"]);
    remote("mint 10001").fails(2, &["at most"]);
    remote("name nobody").fails(2, &["\"nobody\"", "--add"]);
    remote("backup copy.db").fails(2, &["needs the registry's file"]);
    by_url(&desk, &site.client.url, "wrong", "status").fails(2, &["ADIVINA_TOKEN"]);
    by_url(&desk, &format!("{}/x", site.client.url), &token, "status")
        .fails(2, &["no registry is served"]);
    desk.run(&format!("robot status --registry {}", site.client.url))
        .fails(2, &["needs a token"]);
    let bare = site.client.url.trim_start_matches("http://");
    by_url(&desk, bare, &token, "mint 1").fails(2, &["put http://"]);
    by_url(&desk, &format!("https://{bare}"), &token, "status").fails(3, &["speaks https"]);
}

/// Passes two connections on to `site`, and loses the answer on the first.
fn relay(listener: &TcpListener, site: &str) {
    for is_lost in [true, false] {
        let (station, site) = (
            listener.accept().unwrap().0,
            TcpStream::connect(site).unwrap(),
        );
        thread::scope(|scope| {
            scope.spawn(|| {
                (
                    std::io::copy(&mut &station, &mut &site),
                    site.shutdown(Shutdown::Both),
                )
            });
            if is_lost {
                (&site).read_exact(&mut [0]).unwrap();
                station.shutdown(Shutdown::Both).unwrap();
            } else {
                let _ = std::io::copy(&mut &site, &mut &station);
            }
        });
    }
}

#[test]
fn a_mint_whose_answer_is_lost_is_made_once() {
    let desk = Desk::new();
    let (token, site) = (token(&desk, "bench"), serve(&desk));
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let address = site.client.url.trim_start_matches("http://").to_owned();
    let relay = thread::spawn(move || relay(&listener, &address));
    let minted = by_url(&desk, &url, &token, "mint 5 --json").json();
    relay.join().unwrap();
    assert_eq!(minted, desk.json("robot list"));
}

#[test]
fn when_the_site_is_killed_no_name_is_doubled_and_none_that_was_given_is_lost() {
    let desk = Desk::new();
    desk.run("robot init --pattern [A-Z]{2}[0-9]{3}").success();
    let (token, given) = (token(&desk, "bench"), Mutex::new(HashMap::new()));
    for round in 1..=5 {
        let site = serve(&desk);
        let (client, before) = (&site.client.bearing(&token), given.lock().unwrap().len());
        let station = |own: usize| {
            for id in (0..).map(|number| format!("{round}-{own}-{number}")) {
                let Some(reply) =
                    client.send("POST", &format!("/api/v1/robots/{id}/name"), Vec::new())
                else {
                    return;
                };
                given
                    .lock()
                    .unwrap()
                    .insert(id, reply.json(200)["name"].clone());
            }
        };
        thread::scope(|scope| {
            (0..6).for_each(|own| drop(scope.spawn(move || station(own))));
            eventually("some are named", || {
                given.lock().unwrap().len() > before + 30
            });
            drop(site);
        });
    }
    let all = desk.json("robot list");
    let stored: HashMap<&str, &Value> = all
        .as_array()
        .unwrap()
        .iter()
        .map(|robot| (robot["id"].as_str().unwrap(), &robot["name"]))
        .collect();
    assert!(
        given
            .into_inner()
            .unwrap()
            .iter()
            .all(|(id, name)| stored[id.as_str()] == name)
    );
    assert_eq!(
        names(&all).into_iter().collect::<HashSet<_>>().len(),
        stored.len()
    );
}

#[test]
fn the_page_looks_names_up_only_for_one_who_has_signed_in() {
    let desk = Desk::new();
    desk.run("robot assign <b>r1 RX837").success();
    let site = serve(&desk);
    let public = site.client.get("/robots?name=rx837").text;
    assert!(public.contains("675999") && !public.contains("r1<"));
    let cookie = &site
        .client
        .post("/in", &format!("link={}", token(&desk, "bench")))
        .headers["set-cookie"];
    let station = site.client.with(
        "cookie",
        cookie.to_str().unwrap().split(';').next().unwrap(),
    );
    assert_contains(
        &station.get("/robots?name=rx837").text,
        &["&#60;b&#62;r1<", "RX837"],
    );
}
