//! An entry's sequences, in each of the layouts that people send.

use crate::club::{ECHO, c_program};
use crate::support::{Desk, assert_contains, zipped};

fn term(sequence: usize, place: usize) -> usize {
    (sequence * 131 + place * (sequence + 7)) % 1000 + 1
}

fn each(text: impl Fn(usize) -> String, between: &str) -> String {
    (1..=10).map(text).collect::<Vec<_>>().join(between)
}

fn numbers(sequence: usize, between: &str) -> String {
    let terms = (0..1000).map(|place| term(sequence, place).to_string());
    terms.collect::<Vec<_>>().join(between)
}

/// A heading, and then a thousand rows, each cell and each row as the closures write it.
fn table(
    heading: impl Fn(usize) -> String,
    cell: impl Fn(usize) -> String,
    row: impl Fn(String) -> String,
) -> String {
    let body = (0..1000).map(|place| row(each(|sequence| cell(term(sequence, place)), "")));
    row(each(heading, "")) + body.collect::<String>().as_str()
}

fn csv(mark: &str) -> String {
    table(
        |n| format!("Secuencia {n}{mark}"),
        |number| format!("{number}{mark}"),
        |cells| cells.trim_end_matches(mark).to_owned() + "\r\n",
    )
}

fn xlsx() -> Vec<u8> {
    let rows = table(
        |n| format!(r#"<c t="inlineStr"><is><t>S{n}</t></is></c>"#),
        |number| format!("<c><v>{number}</v></c>"),
        |cells| format!("<row>{cells}</row>"),
    );
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zipped([
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="Hoja1" sheetId="1" r:id="r1"/></sheets></workbook>"#
                .into(),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            link("worksheet", "worksheets/sheet1.xml"),
        ),
        (
            "xl/worksheets/sheet1.xml",
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ])
}

fn ods(more_rows: &str) -> Vec<u8> {
    let rows = table(
        |n| {
            format!(
                r#"<table:table-cell office:value-type="string"><text:p>S{n}</text:p></table:table-cell>"#
            )
        },
        |number| {
            format!(
                r#"<table:table-cell office:value-type="float" office:value="{number}"></table:table-cell>"#
            )
        },
        |cells| format!("<table:table-row>{cells}</table:table-row>"),
    );
    zipped([
        (
            "mimetype",
            "application/vnd.oasis.opendocument.spreadsheet".into(),
        ),
        ("META-INF/manifest.xml", "<manifest:manifest/>".into()),
        (
            "content.xml",
            format!(
                r#"<office:spreadsheet><table:table table:name="Hoja1">{rows}{more_rows}</table:table></office:spreadsheet>"#
            ),
        ),
    ])
}

#[test]
fn every_layout_gives_the_same_receipt_from_check_and_from_add() {
    let desk = Desk::new();
    desk.enter_echoes(&["bea"]);
    desk.write("o.c", c_program("", ECHO));
    let list = |n| format!("[{}]", numbers(n, ", "));
    let layouts = [
        (
            "secuencias.txt",
            each(|n| numbers(n, " "), "\n").into_bytes(),
        ),
        ("datos.csv", csv(";").into()),
        ("Libro1.xlsx", xlsx()),
        ("mis números.ods", ods("")),
        ("s.json", format!("[{}]", each(list, ",")).into()),
        (
            "listas.py",
            each(|n| format!("s{n} = {}", list(n)), "\n").into(),
        ),
        (
            "labelled.txt",
            each(|n| format!("Secuencia {n}: {}", numbers(n, ",")), "\r\n").into(),
        ),
        (
            "numpy.txt",
            each(
                |n| format!("[np.int64({})]", numbers(n, "), np.int64(")),
                "\n",
            )
            .into(),
        ),
        (
            "savetxt.txt",
            each(|n| numbers(n, ".000000000000000000e+00 ") + ".0e0", "\n").into(),
        ),
        ("blocks.txt", each(|n| numbers(n, "\n"), "\n\n").into()),
    ];
    let mut receipts = Vec::new();
    for (name, bytes) in layouts {
        desk.write(name, bytes);
        for command in ["contest check", "contest add club ana"] {
            let ran = desk.run_after("true", &format!("{command} o.c '{name}' --json"));
            receipts.push(ran.json()["receipt"].clone());
        }
    }
    receipts.push(desk.json("contest run club")["receipts"]["ana"].clone());
    receipts.dedup();
    assert!(
        receipts.len() == 1 && receipts[0].is_string(),
        "{receipts:?}"
    );
}

#[test]
fn an_error_names_the_file_that_was_sent_and_its_cell() {
    let desk = Desk::new();
    desk.write("o.c", c_program("", ECHO));
    desk.write("datos.csv", csv(",").replacen("\n140,", "\n1400,", 1));
    assert_contains(
        &desk.run("contest check o.c datos.csv").fails(1, &[]).stdout,
        &["datos.csv:3:1", "1400"],
    );
}

#[test]
fn a_small_spreadsheet_that_stands_for_a_vast_one_is_refused() {
    let desk = Desk::new();
    desk.write("o.c", c_program("", ECHO));
    let cells = r#"<table:table-cell table:number-columns-repeated="16000" office:value-type="float" office:value="1"/>"#;
    desk.write(
        "s.ods",
        ods(&format!(
            r#"<table:table-row table:number-rows-repeated="1000000">{cells}</table:table-row>"#
        )),
    );
    assert_contains(
        &desk.run("contest check o.c s.ods").fails(1, &[]).stdout,
        &["s.ods", "far larger"],
    );
}
