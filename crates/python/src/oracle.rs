//! What `adivina.oracle` calls.

use std::sync::{Mutex, PoisonError};

use adivina_oracle::{Integer, Number, next_terms};
use pyo3::prelude::*;

use crate::errors::bad_input;
use crate::interrupt::interruptibly;

/// Numbers cross as decimal text, so that one of any size gets the library's own refusal.
#[pyclass(frozen, module = "adivina._native")]
pub struct Oracle(Mutex<adivina_oracle::Oracle>);

#[pymethods]
impl Oracle {
    #[new]
    fn new(model: &str) -> PyResult<Self> {
        let model = model.parse().map_err(bad_input)?;
        Ok(Self(adivina_oracle::Oracle::new(model).into()))
    }

    fn predict_after(&self, py: Python<'_>, latest: &str) -> PyResult<u16> {
        let latest: Number = latest.parse().map_err(bad_input)?;
        Ok(py.detach(|| {
            let mut oracle = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            oracle.predict_after(latest).get()
        }))
    }
}

/// The next terms, the rule and the formula.
type Continuation = (Vec<String>, Option<String>, Option<String>);

#[pyfunction]
pub fn continuation(py: Python<'_>, terms: Vec<String>, count: usize) -> PyResult<Continuation> {
    let work = move || {
        let parse = |(index, term): (usize, &String)| {
            term.parse()
                .map_err(|error| bad_input(format!("terms[{index}]: {error}")))
        };
        let terms: Vec<Integer> = terms
            .iter()
            .enumerate()
            .map(parse)
            .collect::<PyResult<_>>()?;
        let found = next_terms(&terms, count);
        let next = found.next.iter().map(Integer::to_string).collect();
        Ok((next, found.rule, found.formula))
    };
    interruptibly(py, work, || {})
}
