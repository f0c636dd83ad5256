//! One step of a walk down a whole strategy.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use adivina_messages::msg;
use adivina_mind::{Board, Feedback, Notation, Position, Solution, Solver, Strategy};
use axum::body::Bytes;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{MOST_CODES_IN_A_TREE, Reply, notation_of, read_json, unsolved};
use crate::lock::locked;
use crate::refusal::{Answer, Refusal};
use crate::server::Site;

const LONGEST_SOLVE: Duration = Duration::from_secs(2);
const MOST_KEPT: usize = 12;
/// On larger boards a proof would not end in time, and a search uses the time better.
const MOST_CODES_TO_PROVE: u64 = 1296;

type Choice = (Board, Strategy);

/// The trees that were solved lately, the latest last.
#[derive(Default)]
pub(super) struct Trees(Mutex<Vec<(Choice, Arc<Solution>)>>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Walk {
    board: String,
    strategy: String,
    /// The exact and near matches of each guess so far.
    #[serde(default)]
    path: Vec<[u8; 2]>,
}

pub(super) async fn walk(State(site): State<Arc<Site>>, body: Bytes) -> Reply {
    let walk: Walk = read_json(&body)?;
    let notation = notation_of(&walk.board, MOST_CODES_IN_A_TREE)?;
    let asked = walk
        .strategy
        .parse()
        .map_err(|_| Refusal::bad_request(msg!(site_not_understood)))?;
    let strategy = match asked {
        Strategy::Optimal if notation.board().size() > MOST_CODES_TO_PROVE => Strategy::Search,
        strategy => strategy,
    };
    let shared = site.clone();
    let work = move || {
        let solution = shared.engine.trees.get((notation.board(), strategy))?;
        step(&solution, &walk.path, &notation)
    };
    site.engine.think(work).await
}

impl Trees {
    fn get(&self, choice: Choice) -> Answer<Arc<Solution>> {
        let mut kept = locked(&self.0);
        if let Some((_, solution)) = kept.iter().find(|(other, _)| *other == choice) {
            return Ok(solution.clone());
        }
        let (board, strategy) = choice;
        let solution = Arc::new(
            Solver::new(strategy)
                .time(LONGEST_SOLVE)
                .solve(&Position::new(board))
                .map_err(unsolved)?,
        );
        if kept.len() == MOST_KEPT {
            kept.remove(0);
        }
        kept.push((choice, solution.clone()));
        Ok(solution)
    }
}

fn step(solution: &Solution, path: &[[u8; 2]], notation: &Notation) -> Answer<Value> {
    let mut tree = &solution.tree;
    let mut position = Position::new(notation.board());
    for &[exact, near] in path {
        let feedback = Feedback { exact, near };
        position = position
            .after(tree.guess(), feedback)
            .expect("a tree's guesses are on its board");
        tree = tree.next(feedback).ok_or_else(Refusal::not_found)?;
    }
    let branch = |(feedback, secrets): (Feedback, usize)| {
        json!({
            "exact": feedback.exact,
            "near": feedback.near,
            "secrets": secrets,
            "guess": tree.next(feedback).map(|next| notation.write(next.guess())),
        })
    };
    let split = position
        .split(tree.guess())
        .expect("a tree's guesses are on its board");
    let summary = tree
        .verify(&position)
        .expect("the solver's trees are whole");
    Ok(json!({
        "rows": Value::from_iter(position.clues().iter().map(|&clue| notation.write_clue(clue))),
        "guess": notation.write(tree.guess()),
        "optimal": solution.optimal,
        "secrets": summary.secrets(),
        "total": summary.total(),
        "worst": summary.worst(),
        "branches": Value::from_iter(split.into_iter().map(branch)),
    }))
}
