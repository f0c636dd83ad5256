//! From a platform's download to marks and feedback that go back into it.

use std::io::{Cursor, Read};

use serde_json::{Value, json};

use crate::club::has_tool;
use crate::grade::{marks_of, student};
use crate::support::{Desk, assert_contains, zipped};

const WORKSHEET: &str = "\u{feff}Identificador,\"Nombre completo\",\"Dirección de correo\",Estado,Calificación,\"Calificación máxima\",\
\"La calificación puede ser cambiada\",\"Última modificación (entrega)\",\"Última modificación (calificación)\",\"Comentarios de retroalimentación\"\r\n\
\"Participante 11\",\"Alumna Uno\",a@example.org,Enviado,,\"20,00\",Sí,\"lunes, 18:05\",-,\r\n\
\"Participante 12\",\"Alumno Dos\",b@example.org,Enviado,,\"20,00\",Sí,\"lunes, 18:05\",-,\r\n\
\"Participante 14\",\"Alumno Ausente\",d@example.org,\"Sin entrega\",,\"20,00\",Sí,-,-,\r\n";

fn moodle_class() -> Desk {
    let project = zipped([
        ("P3/src/mind.c", student("none")),
        ("P3/bin/Debug/P3.exe", "MZ".into()),
    ]);
    let desk = Desk::new();
    desk.write(
        "class.zip",
        zipped([
            (
                "Alumna Uno_11_assignsubmission_file/entrega.zip",
                zipped([("P3.zip", project)]),
            ),
            (
                "Alumno Dos_12_assignsubmission_file/mind.c",
                student("only-exact").into(),
            ),
            (
                "Alumno Tres_13_assignsubmission_file/memoria.pdf",
                "%PDF".into(),
            ),
        ]),
    );
    desk
}

#[test]
fn a_moodle_zip_comes_back_as_its_own_worksheet_and_a_zip_of_feedback() {
    let desk = moodle_class();
    desk.write("sheet.csv", WORKSHEET);
    let marks = desk.json(
        "mind grade class.zip --worksheet sheet.csv -o out.csv --feedback back.zip --lang es",
    );
    let first = marks_of(&marks, "Alumna Uno");
    assert_eq!(
        json!([first["id"], first["mark"], first["late"]]),
        json!(["11", 20.0, false])
    );
    assert_contains(
        marks_of(&marks, "Alumno Tres")["message"].as_str().unwrap(),
        &["memoria.pdf"],
    );

    let (filled, blank) = (desk.read("out.csv"), WORKSHEET.lines().collect::<Vec<_>>());
    assert!(filled.starts_with(blank[0]) && filled.ends_with(&format!("{}\r\n", blank[3])));
    assert_contains(&filled, &["a@example.org,Enviado,\"20,00\",\"20,00\",Sí"]);

    let mut zip =
        zip::ZipArchive::new(Cursor::new(std::fs::read(desk.path("back.zip")).unwrap())).unwrap();
    let (mut feedback, mut text) = (zip.by_index(1).unwrap(), String::new());
    feedback.read_to_string(&mut text).unwrap();
    assert!(
        feedback
            .enclosed_name()
            .unwrap()
            .starts_with("Alumno Dos_12_assignsubmission_file")
    );
    assert_contains(
        &text,
        &[
            "Alumno Dos",
            "prueba 07 (solo discrepan las aproximaciones)",
            "MIND.DAT",
        ],
    );
}

#[test]
fn a_canvas_download_is_put_together_by_student_and_gives_a_gradebook() {
    let desk = Desk::new();
    desk.write(
        "class.zip",
        zipped([
            ("unoalumna_41_900_mind-1.c", student("none")),
            (
                "dosalumno_LATE_42_901_main.c",
                "#include \"judge.h\"\n".to_owned() + "int main() { return judge(); }",
            ),
            (
                "dosalumno_LATE_42_902_judge.h",
                student("none").replace("main(", "judge("),
            ),
        ]),
    );
    let marks = desk.json("mind grade class.zip --out-of 7 --canvas book.csv");
    assert_eq!(marks_of(&marks, "dosalumno")["late"], true);
    assert_contains(
        &desk.read("book.csv"),
        &[
            "Points Possible,,,,,7",
            "unoalumna,41,,,,7",
            "dosalumno,42,,,,7",
        ],
    );
}

#[test]
fn marking_again_builds_only_the_late_submission() {
    let desk = Desk::new();
    desk.write("class/ana.c", student("none"));
    desk.json("mind grade class");
    desk.write("class/bea.c", student("latest-2"));
    if has_tool(&["strace"]) {
        let ran = desk.run_after(
            "exec strace -f -e trace=execve -s 200 -o calls \"$0\" mind grade class",
            "",
        );
        assert_contains(&ran.success(), &["ana", "bea"]);
        let calls = desk.read("calls");
        assert!(calls.contains("bea.c") && !calls.contains("ana.c"));
        assert_eq!(calls.matches("/program\"]").count(), 16);
    }
}

/// Marks Python programs on a game of one winning guess.
fn marked(programs: &[(&str, &str)], options: &str) -> Value {
    let desk = Desk::new();
    desk.write("tests/1.dat", "1 2 3 4 5\n1 2 3 4 5\n");
    programs
        .iter()
        .for_each(|(name, text)| desk.write(&format!("class/{name}"), text));
    desk.json(&format!("mind grade class --tests tests {options}"))
}

fn summary(marks: &Value, name: &str) -> Value {
    let row = marks_of(marks, name);
    json!([row["passed"], row["passed_leniently"], row["habits"]])
}

#[test]
fn what_works_on_windows_is_tolerated_unless_strict() {
    if !has_tool(&["python3"]) {
        return;
    }
    let programs = [
        (
            "letter_case.py",
            "open('mind.dat').read()\nopen('Mind.out', 'w').write('5 0 C\\n')",
        ),
        (
            "beside_script.py",
            "import os\nat = os.path.dirname(os.path.abspath(__file__))\nopen(at + '/MIND.DAT')\nopen(at + '/MIND.OUT', 'w').write('5 0 C\\n')",
        ),
        (
            "pause.py",
            "with open('MIND.OUT', 'w') as out: out.write('5 0 C\\n')\ninput('Pulse una tecla')",
        ),
        (
            "conio.c",
            "#include <stdio.h>\n#include <conio.h>\nint main() { fputs(\"5 0 C\\n\", fopen(\"MIND.OUT\", \"w\")); clrscr(); }",
        ),
        (
            "windows_header.c",
            "#include <stdio.h>\n#include <windows.h>\nint main() { fputs(\"5 0 C\\n\", fopen(\"MIND.OUT\", \"w\")); Sleep(9000); }",
        ),
    ];
    let (tolerant, strict) = (marked(&programs, ""), marked(&programs, "--strict"));
    for habit in programs.map(|(name, _)| name.split('.').next().unwrap()) {
        assert_eq!(summary(&tolerant, habit), json!([1, 1, [habit]]));
        assert_eq!(marks_of(&strict, habit)["passed"], 0, "{habit}");
    }
}

#[test]
fn a_breach_counts_only_when_lenient() {
    if !has_tool(&["python3"]) {
        return;
    }
    let programs = [
        (
            "reads_stdin.py",
            "assert input() == input() == '1 2 3 4 5'\nopen('MIND.OUT', 'w').write('5 0 C\\n')",
        ),
        ("prints_answer.py", "open('MIND.DAT')\nprint('5 0 C')"),
        (
            "own_path.py",
            "open(r'C:\\Users\\me\\MIND.DAT')\nopen('C:/Users/me/MIND.OUT', 'w').write('5 0 C\\n')",
        ),
        (
            "asks_file_name.py",
            "open(input('File? '))\nopen('MIND.OUT', 'w').write('5 0 C\\n')",
        ),
    ];
    let (plain, lenient) = (marked(&programs, ""), marked(&programs, "--lenient"));
    for habit in programs.map(|(name, _)| name.trim_end_matches(".py")) {
        assert_eq!(summary(&plain, habit), json!([0, 1, [habit]]));
        assert_eq!(summary(&lenient, habit), json!([1, 1, [habit]]));
    }
}

#[test]
fn the_statement_has_the_limits_in_either_language() {
    let desk = Desk::new();
    assert_contains(
        &desk.run("mind statement --time 3").success(),
        &["3 s of processor time", "3 1 N"],
    );
    desk.run("mind statement --lang es -o s.md").success();
    assert_contains(&desk.read("s.md"), &["coherente", "512 MB"]);
}

#[test]
fn downloads_that_are_put_together_still_give_each_student_a_row() {
    let desk = moodle_class();
    let other = zipped([(
        "Otra Alumna_21_assignsubmission_onlinetext/onlinetext.html",
        format!(
            "<h1>P3</h1><p>Hola:</p><pre>{}</pre>",
            student("none").replace('&', "&amp;").replace('<', "&lt;")
        ),
    )]);
    desk.write(
        "all.zip",
        zipped([
            ("A.zip", std::fs::read(desk.path("class.zip")).unwrap()),
            ("B/B.zip", other),
        ]),
    );
    let marks = desk.json("mind grade all.zip");
    let rows = marks["submissions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| json!([row["id"], row["passed"]]));
    assert_eq!(
        Value::from_iter(rows),
        json!([["11", 16], ["12", 14], ["13", 0], ["21", 16]])
    );
}

#[test]
fn a_gradebook_keeps_its_excused_and_says_whose_mark_it_lost() {
    let desk = Desk::new();
    desk.write(
        "class.zip",
        zipped([
            ("a_41_900_m.c", student("none")),
            ("b_42_901_m.c", student("none")),
        ]),
    );
    desk.write(
        "book.csv",
        "Student,ID,Section,TP 10 (102),TP 1 (101)\nPoints Possible,,,5,5\nA,41,,1,EX\nB,42,,1,2\n",
    );
    let ran = desk.run_after(
        "true",
        "mind grade class.zip --worksheet book.csv --column 'TP 1' -o out.csv",
    );
    assert_contains(&ran.stderr, &["replaced, for: b\n"]);
    assert_contains(&desk.read("out.csv"), &["A,41,,1,EX\nB,42,,1,5.00\n"]);
}

#[test]
fn a_student_in_two_downloads_gets_the_feedback_of_both() {
    let desk = Desk::new();
    for (section, file) in [("a", "first.pdf"), ("b", "second.pdf")] {
        let work = |student| (format!("{student}_assignsubmission_file/{file}"), "%PDF");
        let download = zipped([work("Alumna Uno_11"), work("Alumno Dos_12")]);
        desk.write(&format!("class/{section}.zip"), download);
    }
    desk.run("mind grade class --feedback back.zip").success();
    desk.run("mind grade class --feedback back").success();
    assert_contains(
        &desk.read("back/Alumna Uno_11_assignsubmission_file/feedback.txt"),
        &["first.pdf", "second.pdf"],
    );
}
