//! `oracle next`, and the truth of the rules that it and `oracle explain` tell.

use adivina_formula::Formula;
use adivina_oracle::{Integer, Number, compose, explain, next_terms};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::served::Served;
use crate::support::{Desk, assert_contains};

#[test]
fn terms_are_taken_as_people_type_them() {
    let desk = Desk::new();
    for terms in [
        "-1 2 -3 4 -5",
        "-1, 2, -3, 4, -5, ?",
        "-1,2,-3,4,-5,...",
        "−1 2 −3 4 −5 …",
        "-1; 2; -3; 4; -5",
    ] {
        let found = &desk.json(&format!("oracle next {terms} --count 2"))["sequences"][0];
        assert_eq!(found["next"], json!(["6", "-7"]), "{terms}");
    }
    desk.run("oracle next 1.5 2.5")
        .fails(2, &["not a whole number"]);
    desk.run("oracle next 1,000 2,000 3,000")
        .fails(2, &["decimal comma"]);
    desk.run("oracle next terms.txt").fails(2, &["terms.txt"]);
}

#[test]
fn huge_terms_are_exact_up_to_the_limit() {
    let desk = Desk::new();
    let terms = |zeros| {
        (1..=5)
            .map(|n| format!("{n}{}1 ", "0".repeat(zeros)))
            .collect::<String>()
    };
    let found = desk.json(&format!("oracle next --count 1 {}", terms(60)));
    assert_eq!(
        found["sequences"][0]["next"],
        json!([format!("6{}1", "0".repeat(60))])
    );
    desk.run(&format!("oracle next {}", terms(5000)))
        .fails(2, &["digits"]);
}

#[test]
fn a_file_is_a_b_file_or_has_a_sequence_on_each_line() {
    let desk = Desk::new();
    desk.write(
        "b.txt",
        "# A000290\r\n0 0\r\n1 1\r\n2 4\r\n3 9\r\n4 16\r\n5 25\r\n",
    );
    desk.write("named.txt", "even: 2 4 6 8 10\nodd: 1 3 5 7 9\n");
    desk.write(
        "stripped",
        "# OEIS\nA000079 ,1,2,4,8,16,32,\nA000027 ,1,2,3,4,5,\n",
    );
    let next = |file: &str| {
        let found = desk.json(&format!("oracle next {file} --count 1"));
        let rows = found["sequences"].as_array().unwrap().iter();
        json!(
            rows.map(|row| [&row["sequence"], &row["next"][0]])
                .collect::<Vec<_>>()
        )
    };
    assert_eq!(next("b.txt")[0][1], "36");
    assert_eq!(next("named.txt"), json!([["even", "12"], ["odd", "11"]]));
    assert_eq!(
        next("stripped"),
        json!([["A000079", "64"], ["A000027", "6"]])
    );
}

#[test]
fn the_page_plots_the_terms_and_keeps_text_as_text() {
    let desk = Desk::new();
    let site = Served::start(desk.command("serve"));
    let page = site.client.get("/next?terms=1,2,6,24,120&lang=es").text;
    assert_contains(&page, &["<b>720</b>", "factoriales"]);
    assert_eq!(page.matches("<circle").count(), 10);
    let refused = site.client.get("/next?terms=%22%3E%3Cscript%3E1").text;
    assert!(refused.contains("aria-invalid") && !refused.contains("<script>1"));
}

/// The numbers after `given`, by running `formula` as `--formula` does.
fn run(formula: &str, given: &[Number], count: usize) -> Vec<Number> {
    let mut formula = Formula::new(formula, "printed").unwrap();
    given.iter().for_each(|&term| formula.push(term));
    let step = |_| {
        let term = formula.next_term().unwrap();
        formula.push(term);
        term
    };
    (0..count).map(step).collect()
}

/// Whether there is a formula. If so, it gives the forecast and the streak that are claimed.
fn assert_explanation_is_true(sequence: &[Number]) -> bool {
    let told = explain(sequence, 10);
    let Some(formula) = &told.formula else {
        return false;
    };
    let (before, streak) = sequence.split_at((sequence.len() - told.streak).max(1));
    assert_eq!(
        run(formula, before, streak.len() + 10),
        [streak, &told.next].concat(),
        "{told:?}"
    );
    true
}

#[test]
fn what_explain_prints_runs_and_gives_its_forecast() {
    let mut rng = ChaCha8Rng::seed_from_u64(17);
    let mut with_formula = 0;
    for length in [12, 30, 120].repeat(20) {
        with_formula += usize::from(assert_explanation_is_true(
            &compose(1000, &mut rng).numbers[..length],
        ));
    }
    assert!(with_formula >= 15, "{with_formula}");
}

#[test]
fn the_primes_with_a_swing_and_eight_squares_are_told_truly() {
    let primes = (11..).filter(|n: &i64| (2..*n).all(|divisor| n % divisor != 0));
    let swung = [2, 3, 5, 7]
        .into_iter()
        .chain(primes)
        .zip([-10, 10].repeat(50));
    let swung: Vec<Number> = swung
        .map(|(prime, swing)| Number::wrapping(prime + swing))
        .collect();
    assert!(assert_explanation_is_true(&swung));
    assert_eq!(
        explain(&swung, 2).next,
        [547 - 10, 557 + 10].map(Number::wrapping)
    );

    let squares: Vec<Number> = (1..=8).map(|n| Number::wrapping(n * n)).collect();
    let told = explain(&squares, 3);
    assert_eq!(
        told.rule.as_deref(),
        Some("the squares: a(n) = n^2 mod 1000")
    );
    assert_eq!(told.next, [81, 100, 121].map(Number::wrapping));
}

#[test]
fn the_formula_of_a_continuation_gives_its_terms_wrapped() {
    let wrapped = |terms: &[Integer]| -> Vec<Number> {
        let last_digits = |term: &Integer| {
            term.to_string()
                .parse::<i128>()
                .map(|term| (term % 1000) as i64)
        };
        terms
            .iter()
            .map(|term| Number::wrapping(last_digits(term).unwrap()))
            .collect()
    };
    let mut rng = ChaCha8Rng::seed_from_u64(17);
    let mut with_formula = 0;
    for _ in 0..60 {
        let [first, second, slope, bend, swing] =
            [2, 1, 5, 2, 1].map(|most| rng.random_range(-most..=most));
        let mut terms: Vec<i64> = vec![rng.random_range(-9..9), rng.random_range(-9..9)];
        for n in 2..14 {
            let of_n = slope * n + bend * n * n + swing * (-1i64).pow(n as u32);
            terms.push(first * terms[n as usize - 1] + second * terms[n as usize - 2] + of_n);
        }
        let given: Vec<Integer> = terms.into_iter().map(Integer::from).collect();
        let found = next_terms(&given, 10);
        if let Some(formula) = &found.formula {
            assert_eq!(
                run(formula, &wrapped(&given), 10),
                wrapped(&found.next),
                "{found:?}"
            );
            with_formula += 1;
        }
    }
    assert!(with_formula >= 40, "{with_formula}");
}
