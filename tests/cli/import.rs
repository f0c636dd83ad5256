//! `robot import`.

use serde_json::json;

use crate::support::Desk;

#[test]
fn an_export_is_read_back_whole_and_its_retired_names_stay_retired() {
    let desk = Desk::new();
    desk.run("robot init --pattern [A-Z]").success();
    desk.run_with_input("robot name --add -", "=1+1\n'=x\n# 7\n a, \"b\"; ñ \n007\n")
        .success();
    for command in ["mint 3", "reset 007", "remove robot-000003", "add idle"] {
        desk.run(&format!("robot {command}")).success();
    }
    let export = desk.run("robot list --all --csv").success();
    assert!(export.contains("\n'=1+1,"), "{export}");
    desk.write("all.csv", &export);

    desk.run("robot init --pattern [A-Z] --reuse --registry new.db")
        .success();
    assert_eq!(
        desk.json("robot import all.csv --registry new.db"),
        json!({"imported": 10, "known": 0})
    );
    assert_eq!(
        desk.json("robot import all.csv --registry new.db"),
        json!({"imported": 0, "known": 10})
    );
    assert_eq!(
        desk.run("robot list --all --csv --registry new.db")
            .success(),
        export
    );
    assert_eq!(
        desk.json("robot list --registry new.db"),
        desk.json("robot list")
    );
    desk.run("robot mint 19 --registry new.db")
        .fails(1, &["only 18"]);
    assert_eq!(
        desk.json("robot mint 18 --registry new.db")[0]["id"],
        "robot-000004"
    );
}

#[test]
fn a_spanish_spreadsheet_is_understood() {
    let desk = Desk::new();
    desk.write(
        "flota.csv",
        b"Flota\r\nSala;Nombre;ID\r\n2;rx837;Se\xf1al, 1\r\n;;\r\n3;;b\r\n",
    );
    desk.run("robot import flota.csv").success();
    assert_eq!(
        desk.json("robot list"),
        json!([{"id": "Señal, 1", "name": "RX837"}, {"id": "b", "name": null}])
    );
}

#[test]
fn an_encoding_other_than_utf8_is_named_and_a_stray_byte_is_refused() {
    let desk = Desk::new();
    desk.run_with_input(
        "robot import -",
        b"id,name\nJos\xc3\xa9,AA001\nMu\xf1oz,AA002\n",
    )
    .fails(2, &["stdin:3:3", "not in UTF-8"]);
    assert!(!desk.path("robots.db").exists());
    desk.run_with_input(
        "robot import -",
        b"id,name\nJos\xe9,AA001\nMu\xf1oz,AA002\n",
    )
    .fails(0, &["stdin: read as windows-1252"]);
    assert_eq!(
        desk.run("robot list").success(),
        "José\tAA001\nMuñoz\tAA002\n"
    );
}

#[test]
fn rows_between_stray_quotes_are_never_dropped() {
    let desk = Desk::new();
    desk.run_with_input(
        "robot import -",
        "id,name,notes\na,AA001,ok\nb,AA002,\"\nc,AA003,\"\nd,AA004,ok\n",
    )
    .fails(2, &["stdin:3:1", "quote", "nothing was imported"]);
}

#[test]
fn a_long_history_of_one_name_is_imported_once() {
    let desk = Desk::new();
    let rows: String = (0..5000)
        .chain([7])
        .map(|id| format!("{id},AA001,released\n"))
        .collect();
    desk.write("history.csv", format!("id,name,state\n{rows}"));
    assert_eq!(
        desk.json("robot import history.csv"),
        json!({"imported": 5000, "known": 1})
    );
    assert_eq!(
        desk.json("robot import history.csv"),
        json!({"imported": 0, "known": 5001})
    );
}

#[test]
fn an_id_that_a_spreadsheet_may_have_spoilt_gets_a_warning() {
    for id in ["#N/A", "1.23457E+11"] {
        Desk::new()
            .run_with_input("robot import -", format!("name,id\nAB123,{id}"))
            .fails(0, &["spoilt", "stdin:2:7"]);
    }
}

#[test]
fn every_fault_is_reported_with_its_line_and_nothing_is_imported() {
    let desk = Desk::new();
    desk.write(
        "bad.csv",
        "id,name\na,AA111\nb,aa111\n\nc,A1\na,CC333\n,DD444\nold,EE555\ne,ZZ999\nf,YY888\n",
    );
    let in_the_file = [
        "bad.csv:3:3",
        "also on line 2",
        "bad.csv:5:3",
        "bad.csv:6:1",
        "bad.csv:7:1",
    ];
    desk.run("robot import bad.csv").fails(2, &in_the_file);
    assert!(!desk.path("robots.db").exists());

    desk.run_with_input(
        "robot import -",
        "id,name,state\nold,ZZ999,\n,YY888,retired",
    )
    .success();
    let before = desk.json("robot list --all");
    let clashes = [
        "bad.csv:8:1",
        "named ZZ999",
        "bad.csv:9:3",
        "bad.csv:10:3",
        "retired this name",
        "7 faults",
    ];
    desk.run("robot import bad.csv")
        .fails(2, &in_the_file)
        .fails(2, &clashes);
    desk.run_with_input(
        "robot import -",
        "id,name,state,named_at\nx,AB123,lost,31/3/26",
    )
    .fails(2, &["stdin:2:9", "stdin:2:14"]);
    desk.run_with_input("robot import -", "x,AB123")
        .fails(2, &["no header"]);
    assert_eq!(desk.json("robot list --all"), before);
}
