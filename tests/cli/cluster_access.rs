//! Credentials and TLS, against a real NATS server.

use std::process::Command;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use nkeys::{KeyPair, KeyPairType};
use serde_json::{Value, json};

use crate::club::{assert_plays, has_tool};
use crate::nats::Server;
use crate::support::{Background, Desk, Ran};

const SECRET: &str = "s3cr3t";

fn enter_two(desk: &Desk) {
    for name in ["ana", "bea"] {
        desk.enter(name, "oracle.formula", "a(n-1)");
    }
}

/// Plays a contest in which the worker and the organiser both get in by `access`.
fn assert_plays_with(server: &Server, access: &str, login: &str) {
    let desk = &server.desk;
    enter_two(desk);
    let start = |name: &str, command: &str| {
        Background::start(
            desk,
            name,
            desk.command(&format!("contest {command} {access}"))
                .env("ADIVINA_NATS_LOGIN", login),
        )
    };
    let _worker = start("worker", "worker");
    assert_plays(
        &start("run", "run club --json --fresh").json(desk, "run"),
        "ana",
        999,
        "ok",
    );
    for log in ["worker.err", "worker.out", "run.err", "run.out"].map(|file| desk.read(file)) {
        assert!(!log.contains(SECRET) && !log.contains("7 7 7"), "{log}");
    }
}

fn refused(server: &Server, access: &str, code: i32, phrase: &str) {
    let Ran { stderr, .. } = server
        .desk
        .run(&format!("contest worker {access}"))
        .fails(code, &[phrase]);
    assert!(!stderr.contains(SECRET), "{stderr}");
}

#[test]
fn a_password_or_a_token_gets_in_and_is_never_shown() {
    let Some(server) = Server::start(&format!(
        "authorization {{ user: ana, password: \"{SECRET}@\" }}"
    )) else {
        return;
    };
    let port = server.port;
    assert_plays_with(
        &server,
        &format!("--nats nats://ana:{SECRET}%40@127.0.0.1:{port}"),
        "",
    );
    assert_plays_with(
        &server,
        &format!("--nats 127.0.0.1:{port}"),
        &format!("ana:{SECRET}@"),
    );
    refused(
        &server,
        &format!("--nats nats://ana:{SECRET}@127.0.0.1:{port}"),
        2,
        "refused the credentials",
    );
    refused(
        &server,
        &format!("--nats http://ana:{SECRET}@127.0.0.1:{port}"),
        2,
        "not the URL",
    );

    let Some(server) = Server::start(&format!("authorization {{ token: {SECRET} }}")) else {
        return;
    };
    assert_plays_with(
        &server,
        &format!("--nats nats://{SECRET}@127.0.0.1:{}", server.port),
        "",
    );
}

fn jwt(subject: &KeyPair, issuer: &KeyPair, nats: Value) -> String {
    let claims = json!({"sub": subject.public_key(), "iss": issuer.public_key(), "name": "test", "iat": 1, "nats": nats});
    let signed = [json!({"typ": "JWT", "alg": "ed25519-nkey"}), claims]
        .map(|part| BASE64_URL_SAFE_NO_PAD.encode(part.to_string()))
        .join(".");
    format!(
        "{signed}.{}",
        BASE64_URL_SAFE_NO_PAD.encode(issuer.sign(signed.as_bytes()).unwrap())
    )
}

#[test]
fn an_nkey_or_a_creds_file_gets_in() {
    // These bytes put the letters JWT in the seed, as chance does in one of 600.
    let mut raw = [7; 32];
    raw[3..5].copy_from_slice(&[0x4d, 0xa6]);
    let user = KeyPair::new_from_raw(KeyPairType::User, raw).unwrap();
    assert!(user.seed().unwrap().contains("JWT"));
    let Some(server) = Server::start(&format!(
        "authorization {{ users: [{{ nkey: {} }}] }}",
        user.public_key()
    )) else {
        return;
    };
    server.desk.write("user.nk", user.seed().unwrap());
    assert_plays_with(
        &server,
        &format!("--nats {} --nats-creds user.nk", server.url()),
        "",
    );
    refused(
        &server,
        &format!("--nats {} --nats-creds server.conf", server.url()),
        2,
        "neither a .creds file",
    );

    let (operator, accounts) = (
        KeyPair::new_operator(),
        [KeyPair::new_account(), KeyPair::new_account()],
    );
    let preloaded = accounts.iter().zip([0, -1]).map(|(account, storage)| {
        let limits = json!({"subs": -1, "conn": -1, "data": -1, "payload": -1, "disk_storage": storage, "streams": storage, "consumer": storage});
        format!("{}: \"{}\"\n", account.public_key(), jwt(account, &operator, json!({"type": "account", "version": 2, "limits": limits})))
    });
    let config = format!(
        "operator: \"{}\"\nsystem_account: {}\nresolver: MEMORY\nresolver_preload: {{\n{}}}",
        jwt(
            &operator,
            &operator,
            json!({"type": "operator", "version": 2})
        ),
        accounts[0].public_key(),
        preloaded.collect::<String>()
    );
    let Some(server) = Server::start(&config) else {
        return;
    };
    let token = jwt(
        &user,
        &accounts[1],
        json!({"type": "user", "version": 2, "subs": -1, "data": -1, "payload": -1}),
    );
    let block = |kind: &str, text: &str| {
        format!("-----BEGIN {kind}-----\n{text}\n------END {kind}------\n\n")
    };
    server.desk.write(
        "user.creds",
        [
            block("NATS USER JWT", &token),
            block("USER NKEY SEED", &user.seed().unwrap()),
        ]
        .concat(),
    );
    assert_plays_with(
        &server,
        &format!("--nats {} --nats-creds user.creds", server.url()),
        "",
    );
}

#[test]
fn tls_checks_both_ends_and_is_never_dropped_silently() {
    if !has_tool(&["openssl"]) {
        return;
    }
    let desk = Desk::new();
    let signed = "-CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    for (name, options) in [
        ("ca", ""),
        ("stranger", ""),
        ("server", signed),
        ("client", signed),
    ] {
        let arguments = format!(
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name} -keyout {name}.key -out {name}.pem {options}"
        );
        let mut openssl = Command::new("openssl");
        openssl
            .args(arguments.split_whitespace())
            .current_dir(desk.path(""));
        Ran::of(openssl, "").success();
    }
    let config =
        "tls { cert_file: server.pem, key_file: server.key, ca_file: ca.pem, verify: true }";
    let Some(server) = Server::start_in(desk, config) else {
        return;
    };
    let (url, identity) = (
        format!("--nats tls://127.0.0.1:{}", server.port),
        "--nats-cert client.pem --nats-key client.key",
    );
    assert_plays_with(&server, &format!("{url} --nats-ca ca.pem {identity}"), "");
    refused(
        &server,
        &format!("{url} --nats-ca stranger.pem {identity}"),
        3,
        "certificate",
    );
    refused(
        &server,
        &format!("{url} --nats-ca ca.pem"),
        3,
        "cannot use the NATS server",
    );

    let Some(plain) = Server::start("") else {
        return;
    };
    refused(
        &server,
        &format!("--nats {} --nats-ca ca.pem", plain.url()),
        3,
        "cannot use the NATS server",
    );
}
