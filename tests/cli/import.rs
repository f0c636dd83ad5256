//! `robot import`.

use serde_json::json;

use crate::support::{Desk, Ran, assert_contains};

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
    assert_eq!(desk.json("robot show b")["notes"], json!({"Sala": "3"}));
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
        "id,name,state,named_at\nx,AB123,lost,31/13/26",
    )
    .fails(2, &["stdin:2:9", "stdin:2:14"]);
    desk.run_with_input("robot import -", "x,AB123")
        .fails(2, &["no header"]);
    assert_eq!(desk.json("robot list --all"), before);
}

#[test]
fn any_headings_and_a_spreadsheets_dates_are_taken_and_the_rest_become_notes() {
    let desk = Desk::new();
    let import = |dates: [&str; 2], options: &str| {
        let table = format!(
            "N.º de serie;Etiqueta;Name;Alta\ns1;AB123;\"Big\none\";{}\ns2;AB124;;{}\n",
            dates[0], dates[1]
        );
        let mut command = desk.command(&format!(
            "robot import - --name-column etiqueta --date-column Alta {options}"
        ));
        command.args(["--id-column", "N.º de serie"]);
        Ran::of(command, table)
    };
    import(["3/4/2026", "5/6/2026"], "").fails(2, &["stdin:2", "--dates"]);
    import(["31/3/2026", "3/31/2026"], "").fails(2, &["stdin:4", "one order"]);
    for (registry, second, option, day) in [
        ("a", "31/3/2026", "", "04-03"),
        ("b", "3/31/26 2:30 PM", "", "03-04"),
        ("c", "", "--dates mdy", "03-04"),
    ] {
        import(
            ["3/4/2026", second],
            &format!("{option} --registry {registry}"),
        )
        .success();
        let shown = desk.json(&format!("robot show s1 --registry {registry}"));
        assert_eq!(
            shown["history"][0]["named_at"],
            format!("2026-{day}T00:00:00Z")
        );
        assert_eq!(shown["notes"], json!({"Name": "Big one"}));
    }
    desk.run_with_input("robot import - --id-column Tag", "id,name\n")
        .fails(2, &["no column is headed tag"]);
}

#[test]
fn an_export_for_excel_carries_batches_notes_and_reasons_and_is_read_back_whole() {
    let desk = Desk::new();
    for command in [
        "mint 3 --batch 07",
        "name --add 007",
        "note 007 name==1+1 Año=2026 serial=x",
        "reset robot-000002 --reason sold",
        "reserve ZZ999",
    ] {
        desk.run(&format!("robot {command}")).success();
    }
    let export = desk
        .run("robot list --all --csv")
        .fails(0, &["007", ".xlsx"])
        .stdout;
    assert!(export.starts_with("\u{feff}id,name,state,named_at,wiped_at,batch,"));
    assert_contains(
        &export,
        &[
            ",Año,note:name,serial\n",
            ",2026,'=1+1,x\n",
            ",sold,",
            ",ZZ999,reserved,",
        ],
    );
    for file in ["all.csv", "all.xlsx"] {
        desk.run(&format!("robot list --all -o {file}")).success();
        let copy = |command: &str| {
            desk.run(&format!("robot {command} --registry {file}.db"))
                .success()
        };
        copy(&format!("import {file}"));
        assert_eq!(copy("list --all --csv"), export);
        assert_eq!(
            copy("mint 3 --batch 07"),
            desk.run("robot mint 3 --batch 07").success()
        );
    }
}
