//! What the solver certifies, the checker accepts; and it accepts nothing less.

use adivina_checker::{Certificate, Refusal};
use adivina_mind::{Board, Notation, Position, SolveError, Solver, Strategy};
use serde_json::{Value, json};

fn certified(position: &Position) -> (u64, Value) {
    let solution = Solver::new(Strategy::Optimal)
        .certify(true)
        .solve(position)
        .unwrap();
    let certificate = serde_json::from_str(&solution.certificate.unwrap()).unwrap();
    (solution.summary.total(), certificate)
}

fn check(certificate: &Value) -> Result<u64, Refusal> {
    serde_json::from_value::<Certificate>(certificate.clone())
        .unwrap()
        .check()
}

fn start(pegs: usize, colours: usize) -> Position {
    Position::new(Board::new(pegs, colours).unwrap())
}

fn claims(certificate: &mut Value) -> &mut Vec<Value> {
    certificate["claims"].as_array_mut().unwrap()
}

#[test]
fn a_certificate_proves_the_optimum() {
    let bulls_and_cows = Position::new(Board::without_repeats(3, 7).unwrap());
    let later = Notation::new(Board::new(4, 7).unwrap())
        .position(["1123=0,1"])
        .unwrap();
    let starts = [(1, 1), (1, 5), (2, 9), (3, 6), (4, 6), (5, 3), (7, 2)];
    let starts = starts.map(|(pegs, colours)| start(pegs, colours));
    for position in starts.into_iter().chain([bulls_and_cows, later]) {
        let (total, certificate) = certified(&position);
        assert_eq!(check(&certificate), Ok(total), "{}", position.board());
    }
}

#[test]
fn a_false_claim_is_refused() {
    let (total, mut certificate) = certified(&start(3, 6));
    claims(&mut certificate)[0]["at_least"] = (total + 1).into();
    assert!(matches!(
        check(&certificate),
        Err(Refusal::Unsupported(1, _))
    ));
    // Other false claims would support that one, but each is checked too.
    for claim in &mut claims(&mut certificate)[1..] {
        claim["at_least"] = u64::MAX.into();
    }
    assert!(matches!(
        check(&certificate),
        Err(Refusal::Unsupported(2.., _))
    ));
}

#[test]
fn a_certificate_with_any_claim_left_out_is_refused() {
    for position in [start(3, 6), start(4, 4), start(2, 9)] {
        let (_, mut whole) = certified(&position);
        let count = claims(&mut whole).len();
        assert!(count > 3);
        for left_out in 0..count {
            let mut certificate = whole.clone();
            claims(&mut certificate).remove(left_out);
            assert!(
                check(&certificate).is_err(),
                "claim {left_out} of {}",
                position.board()
            );
        }
    }
}

#[test]
fn a_symmetry_is_refused_if_it_is_false_and_missed_if_it_is_left_out() {
    let (_, whole) = certified(&start(3, 6));
    let with = |claim: usize, symmetries: Value| {
        let mut certificate = whole.clone();
        claims(&mut certificate)[claim]["symmetries"] = symmetries;
        check(&certificate)
    };
    assert!(matches!(
        with(0, json!([])),
        Err(Refusal::Unsupported(1, _))
    ));
    let moving_played_colours = json!([{"pegs": [0, 1, 2], "colours": [5, 1, 2, 3, 4, 0]}]);
    assert_eq!(
        with(1, moving_played_colours),
        Err(Refusal::FalseSymmetry(2))
    );
    for (pegs, colours) in [
        (vec![0, 0, 2], vec![0, 1, 2, 3, 4, 5]),
        (vec![0, 1, 2], vec![0; 6]),
    ] {
        let no_permutation = json!([{"pegs": pegs, "colours": colours}]);
        assert_eq!(with(0, no_permutation), Err(Refusal::FalseSymmetry(1)));
    }
}

#[test]
fn what_cannot_be_checked_is_refused_at_once() {
    let solver = Solver::new(Strategy::Optimal).certify(true);
    for (solver, position) in [
        (solver.clone(), start(5, 8)),
        (solver.possible_only(true), start(3, 3)),
    ] {
        assert_eq!(
            solver.solve(&position).unwrap_err(),
            SolveError::Uncertifiable
        );
    }
    let (_, whole) = certified(&start(2, 3));
    for (field, value) in [
        ("pegs", json!(99)),
        ("colours", json!(0)),
        ("from", json!([["0", 9, 9]])),
    ] {
        let mut certificate = whole.clone();
        certificate["problem"][field] = value;
        assert_eq!(check(&certificate), Err(Refusal::Unusable));
    }
}

/// It must be accepted by every release.
#[test]
fn a_certificate_of_format_1_still_checks() {
    let certificate = serde_json::from_str(include_str!("certificate-format-1.json")).unwrap();
    assert_eq!(check(&certificate), Ok(206));
}
