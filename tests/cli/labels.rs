//! `robot labels`, as a printer draws them and a scanner reads them.

use std::process::Command;

use serde_json::json;

use crate::club::has_tool;
use crate::support::{Desk, Ran, assert_contains};

fn output_of(desk: &Desk, script: &str) -> String {
    let mut command = Command::new("sh");
    command.args(["-c", script]).current_dir(desk.path(""));
    Ran::of(command, "").success()
}

/// The codes within a rectangle of the first page, in millimetres from its upper left corner.
fn scan(desk: &Desk, area: [f32; 4]) -> Vec<String> {
    let [left, top, width, height] = area.map(|length| (length * 10.0).round());
    let render = format!(
        "pdftoppm -gray -r 254 -singlefile -x {left} -y {top} -W {width} -H {height} l.pdf page"
    );
    let read = output_of(
        desk,
        &format!("{render} && zbarimg -q --raw --nodbus -Sdisable -Sqrcode.enable page.pgm"),
    );
    read.lines().map(String::from).collect()
}

#[test]
fn each_code_holds_its_name_and_lies_on_its_label() {
    if !has_tool(&["pdftoppm"]) || !has_tool(&["zbarimg"]) {
        return;
    }
    let desk = Desk::new();
    let minted: Vec<String> = (100..181).map(|number| format!("RX{number}")).collect();
    let rows: String = minted
        .iter()
        .map(|name| format!("serial-{name},{name},k\n"))
        .collect();
    desk.run_with_input("robot import -", format!("id,name,batch\n{rows}"))
        .success();
    // The last label of each sheet, from its maker's margins.
    let sheets = [
        ("a4-21", 21, [139.3, 243.8, 63.5, 38.1]),
        ("L7163", 14, [106.3, 243.8, 99.1, 38.1]),
        ("a4-65", 65, [167.2, 265.1, 38.1, 21.2]),
        ("letter", 30, [144.5, 241.3, 66.7, 25.4]),
        ("letter-10", 10, [110.3, 215.9, 101.6, 50.8]),
        ("5167", 80, [163.8, 254.0, 44.5, 12.7]),
    ];
    for (sheet, places, last) in sheets {
        let written = desk.json(&format!("robot labels --batch k --sheet {sheet} -o l.pdf"));
        assert_eq!(
            written,
            json!({"labels": 81, "pages": 81usize.div_ceil(places)})
        );
        assert_eq!(scan(&desk, last), [minted[places - 1].as_str()], "{sheet}");
    }
    desk.run("robot labels -o l.pdf").success();
    for (place, name) in minted[..21].iter().enumerate() {
        let (row, column) = ((place / 3) as f32, (place % 3) as f32);
        assert_eq!(
            scan(&desk, [7.2 + 66.0 * column, 15.2 + 38.1 * row, 63.5, 38.1]),
            [name.as_str()]
        );
    }

    desk.run(r"robot pool add p --pattern Ñu\(\\1").success();
    let name = desk.run("robot name --add --pool p año)").success();
    desk.run("robot labels año) --skip 20 -o l.pdf").success();
    assert_contains(
        &output_of(&desk, "pdftotext l.pdf -"),
        &[name.trim(), "año)"],
    );
    assert_eq!(scan(&desk, sheets[0].2).len(), 1);
}

#[test]
fn what_cannot_be_labelled_is_refused_and_no_name_is_drawn() {
    let desk = Desk::new();
    desk.run("robot init --pattern Ж[0-9]").success();
    desk.run("robot add idle").success();
    desk.run("robot labels -o l.pdf").fails(1, &["no name"]);
    desk.run("robot labels idle -o l.pdf")
        .fails(2, &["has no name"]);
    desk.run("robot labels --batch k -o l.pdf")
        .fails(2, &["no batch"]);
    desk.run("robot labels --sheet a5 -o l.pdf")
        .fails(2, &["L7160"]);
    desk.run("robot mint 1").success();
    desk.run("robot labels -o l.pdf").fails(2, &["font"]);
    desk.run("robot grow --pattern A{200}[0-9]").success();
    desk.run("robot name idle").success();
    desk.run("robot labels idle --sheet a4-65 -o l.pdf")
        .fails(2, &["too long"]);
    assert!(!desk.path("l.pdf").exists());
}
