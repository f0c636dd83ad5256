//! Every command speaks Spanish too.

use crate::club::c_program;
use crate::grade::student;
use crate::support::{Desk, assert_contains};

#[test]
fn a_spanish_contest_speaks_spanish_but_its_json_stays_the_same() {
    let desk = Desk::new();
    desk.run("contest init nuevo --lang es").success();
    assert_contains(
        &desk.read("nuevo/REGLAS.md"),
        &["las reglas", "| 10 s | 30 s | 512 MB |"],
    );
    assert_contains(&desk.run("contest rules nuevo").success(), &["las reglas"]);

    desk.enter_echoes(&["ana"]);
    desk.enter_c("bea", "abort()", "");
    let in_english = [
        desk.run("contest check club/entries/bea --json").stdout,
        desk.json("contest run club --fresh").to_string(),
    ];
    desk.write("club/contest.toml", "language = 'es'");
    let in_spanish = [
        desk.run("contest check club/entries/bea --json --lang es")
            .stdout,
        desk.json("contest run club --fresh").to_string(),
    ];
    assert_eq!(in_english, in_spanish);
    assert_contains(
        &desk.read("club/results/report.html"),
        &[
            "lang=\"es\"",
            "Clasificación",
            "se cerró de golpe en 10 rondas",
        ],
    );
    assert_contains(
        &desk.run("contest check club/entries/bea").stdout,
        &["en el turno 1 de su propia secuencia 1", "ayuda"],
    );
    assert_contains(
        &desk.run("contest check club/entries/bea --lang en").stdout,
        &["at turn 1"],
    );
    desk.write("roto.c", c_program("?", ""));
    assert_contains(
        &desk.run("contest add club eva roto.c").stdout,
        &["Hola, eva", "no hay secuencias", "no compila"],
    );
}

#[test]
fn marks_and_games_come_in_spanish() {
    let desk = Desk::new();
    desk.write("clase/ana.c", student("only-exact"));
    assert_contains(
        &desk.run("mind grade clase --lang es").success(),
        &["estudiante", "esta propuesta contradice la propuesta 2"],
    );
    assert_eq!(
        desk.json("mind grade clase --lang es"),
        desk.json("mind grade clase")
    );
    let game = desk
        .run_with_input(
            "mind play --board 4x6 --secret 1234 --lang es",
            "12\n1122\npista\ndeshacer\n1234\n",
        )
        .success();
    assert_contains(
        &game,
        &[
            "tiene 2 fichas",
            "Quedan 208 secretos",
            "retirado la fila 1",
            "adivinado en 1 intento!",
        ],
    );
}

#[test]
fn help_and_wrong_arguments_come_in_spanish() {
    let desk = Desk::new();
    let help = desk.run("mind solve --help --lang es").success();
    assert_contains(
        &help,
        &[
            "Construye una",
            "Uso: adivina mind solve [OPCIONES]",
            "--time <SEGUNDOS>",
            "Ejemplos:",
        ],
    );
    for english in [
        "Usage",
        "Options",
        "default",
        "possible values",
        "Print",
        "[env",
    ] {
        assert!(!help.contains(english), "{english} in {help}");
    }
    let cases = [
        ("mind judge --explian", "--explain"),
        ("mind juzga", "no se reconoce la orden `juzga`"),
        ("mind verify", "falta esto: <ÁRBOL>"),
        ("mind hint --strategy zzz", "elige uno de estos: "),
        ("mind hint --symbols RR", "dos veces"),
        ("mind hint --time", "necesita un valor"),
        ("mind play --solver --secret 1", "no se puede usar con"),
        ("mind play --board 9x99", "colores"),
    ];
    for (arguments, phrase) in cases {
        desk.run(&format!("--lang=es {arguments}"))
            .fails(2, &["ayuda", phrase]);
    }
}

#[test]
fn an_explained_rule_comes_in_spanish_but_not_in_json() {
    let desk = Desk::new();
    desk.write(
        "pi.txt",
        "3 1 4 1 5 9 2 6 5 3 5 8 9 7 9 3 2 3 8 4 6 2 6 4 3 3 8 3 2 7 9 5",
    );
    assert_contains(
        &desk.run("oracle explain pi.txt --lang es").success(),
        &["los dígitos de pi"],
    );
    assert_contains(
        &desk.json("oracle explain pi.txt --lang es").to_string(),
        &["the digits of pi"],
    );
}

#[test]
fn man_pages_come_in_spanish_and_there_is_none_for_help() {
    let desk = Desk::new();
    desk.run("man pages --lang es").success();
    assert_contains(&desk.read("pages/adivina-robot-mint.1"), &["muchos robots"]);
    for page in ["adivina-help.1", "adivina-mind-help.1"] {
        assert!(!desk.path("pages").join(page).exists(), "{page}");
    }
}
