//! What `adivina.mind` calls.

use std::iter::once;
use std::sync::Arc;
use std::time::Duration;

use adivina_messages::msg;
use adivina_mind::{
    Adviser, Judge, Monitor, Notation, Position, Solver, Strategy, Symbols, TreeFile, json, wording,
};
use pyo3::prelude::*;
use rayon::ThreadPoolBuilder;
use serde_json::json;

use crate::errors::{bad_input, machine_fault, no_answer, of_solver};
use crate::interrupt::interruptibly;

/// The arguments that hints and solutions share.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Question {
    board: String,
    rows: Vec<String>,
    repeats: bool,
    symbols: Option<String>,
    strategy: Option<String>,
    possible_only: bool,
    time: Option<Duration>,
}

impl Question {
    fn notation(&self) -> PyResult<Notation> {
        let (pegs, colours) = wording::parse_size(&self.board).map_err(bad_input)?;
        let symbols = match parse_symbols(self.symbols.as_deref())? {
            Some(symbols) => symbols,
            None => Notation::of_names(&self.rows, Some(colours))
                .map_err(bad_input)?
                .map_or_else(|| Symbols::standard(colours), |(_, names)| names),
        };
        Notation::of_parts(pegs, colours, self.repeats, symbols).map_err(bad_input)
    }

    /// One that some secret fits.
    fn position(&self, notation: &Notation) -> PyResult<Position> {
        let position = notation.position(&self.rows).map_err(bad_input)?;
        if position.candidates().len() == 0 {
            let why = wording::contradiction(notation, &position, &position.suspects());
            return Err(no_answer(why));
        }
        Ok(position)
    }

    fn strategy(&self) -> PyResult<Option<Strategy>> {
        let parsed = self
            .strategy
            .as_deref()
            .map(str::parse::<Strategy>)
            .transpose();
        parsed.map_err(|error| {
            let names: Vec<&str> = Strategy::ALL.iter().map(|known| known.name()).collect();
            bad_input(msg!(
                strategies_are,
                english = error.to_string(),
                names = names.join(", ")
            ))
        })
    }
}

fn parse_symbols(text: Option<&str>) -> PyResult<Option<Symbols>> {
    text.map(str::parse).transpose().map_err(bad_input)
}

/// Rayon's shared threads would be missing from a child of `multiprocessing`, so each call has its own.
fn on_engine<T: Send + 'static>(
    py: Python<'_>,
    threads: usize,
    work: impl FnOnce(&Monitor) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    let monitor = Arc::new(Monitor::default());
    let watched = monitor.clone();
    let in_pool = move || {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build();
        pool.map_err(machine_fault)?.install(|| work(&watched))
    };
    interruptibly(py, in_pool, || monitor.stop())
}

/// Exact, near and coherent, for each guess.
#[pyfunction]
pub fn judge(
    py: Python<'_>,
    secret: String,
    guesses: Vec<String>,
    symbols: Option<&str>,
) -> PyResult<Vec<(u8, u8, bool)>> {
    let symbols = parse_symbols(symbols)?;
    let work = move || {
        let name = |(index, guess)| (format!("guesses[{index}]"), guess);
        let named =
            once(("secret".into(), secret)).chain(guesses.into_iter().enumerate().map(name));
        let codes = Notation::read_game(named, symbols).map_err(bad_input)?;
        let mut judge = Judge::new(codes[0]);
        let rulings = codes[1..].iter().map(|&guess| judge.judge(guess));
        Ok(rulings
            .map(|ruling| (ruling.feedback.exact, ruling.feedback.near, ruling.coherent))
            .collect())
    };
    interruptibly(py, work, || {})
}

/// The JSON of `mind hint`.
#[pyfunction]
pub fn hint(py: Python<'_>, question: Question, all_secrets: bool) -> PyResult<String> {
    /// Rayon's word for it.
    const ONE_FOR_EACH_CORE: usize = 0;
    on_engine(py, ONE_FOR_EACH_CORE, move |monitor| {
        let mut adviser = Adviser::default().possible_only(question.possible_only);
        if let Some(strategy) = question.strategy()? {
            adviser = adviser.strategy(strategy);
        }
        if let Some(time) = question.time {
            adviser = adviser.time(time);
        }
        let notation = question.notation()?;
        let position = question.position(&notation)?;
        let hint = adviser.hint_with(&position, monitor).map_err(of_solver)?;
        Ok(json::hint(&hint, &notation, &position, all_secrets).to_string())
    })
}

/// The solution's figures as JSON, and its tree's file.
#[pyfunction]
pub fn solve(
    py: Python<'_>,
    question: Question,
    first_guess: Option<String>,
    max_guesses: Option<usize>,
    threads: usize,
) -> PyResult<(String, Vec<u8>)> {
    on_engine(py, threads, move |monitor| {
        let notation = question.notation()?;
        let mut solver = Solver::new(question.strategy()?.unwrap_or_default())
            .possible_only(question.possible_only);
        if let Some(guess) = first_guess {
            solver = solver.first_guess(notation.parse(&guess).map_err(bad_input)?);
        }
        if let Some(most) = max_guesses {
            solver = solver.max_guesses(most);
        }
        if let Some(time) = question.time {
            solver = solver.time(time);
        }
        let start = question.position(&notation)?;
        let solution = solver.solve_with(&start, monitor).map_err(of_solver)?;
        let figures = json!({
            "total": solution.summary.total(),
            "worst": solution.summary.worst(),
            "secrets": solution.summary.secrets(),
            "first_guess": notation.write(solution.tree.guess()),
            "optimal": solution.optimal,
            "lower_bound": solution.lower_bound,
        });
        let mut file = Vec::new();
        TreeFile::new(notation, start, solution.tree).write(&mut file)?;
        Ok((figures.to_string(), file))
    })
}
