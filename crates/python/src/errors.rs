//! The libraries' errors as Python's.

use std::fmt::Display;

use adivina_fleet::{Blame, Trouble};
use adivina_mind::SolveError;
use pyo3::{PyErr, import_exception};

import_exception!(adivina._errors, InputError);
import_exception!(adivina._errors, MachineError);
import_exception!(adivina._errors, NoAnswerError);
import_exception!(adivina._errors, UnknownRobotError);

pub fn bad_input(error: impl Display) -> PyErr {
    InputError::new_err(error.to_string())
}

pub fn no_answer(error: impl Display) -> PyErr {
    NoAnswerError::new_err(error.to_string())
}

pub fn machine_fault(error: impl Display) -> PyErr {
    MachineError::new_err(error.to_string())
}

pub fn of_solver(error: SolveError) -> PyErr {
    match error {
        SolveError::NoSecret | SolveError::TooFewGuesses { .. } | SolveError::OutOfTime => {
            no_answer(error)
        }
        SolveError::Threads(_) => machine_fault(error),
        _ => bad_input(error),
    }
}

pub fn of_registry(Trouble { blame, problem }: Trouble, place: impl Display) -> PyErr {
    let problem = problem.in_file(place);
    match blame {
        Blame::Exhausted | Blame::No => no_answer(problem),
        Blame::Unknown => UnknownRobotError::new_err(problem.to_string()),
        Blame::Input => bad_input(problem),
        Blame::Machine => machine_fault(problem),
    }
}
