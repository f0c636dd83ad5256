//! What `adivina.names` calls: the tasks of a station, in the JSON that a site takes.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use adivina_fleet::issue::{Mint, Name, Wipe};
use adivina_fleet::look::{Status, Whois};
use adivina_fleet::{Place, Request, Task};
use adivina_messages::Lang;
use pyo3::prelude::*;

use crate::errors::{bad_input, of_registry};
use crate::interrupt::interruptibly;

/// A task's reply as JSON, and its warnings.
type Performed = (String, Vec<String>);

#[pyfunction]
pub fn perform(
    py: Python<'_>,
    address: PathBuf,
    by: Option<String>,
    task: &str,
    request: &str,
    create: bool,
) -> PyResult<Performed> {
    let perform = match task {
        Name::NAME => perform_as::<Name>,
        Mint::NAME => perform_as::<Mint>,
        Wipe::NAME => perform_as::<Wipe>,
        Whois::NAME => perform_as::<Whois>,
        Status::NAME => perform_as::<Status>,
        _ => unreachable!("the module's Python half asks for no {task}"),
    };
    let lang = Lang::ENGLISH;
    perform(py, Place { address, by, lang }, request, create)
}

fn perform_as<T: Task>(
    py: Python<'_>,
    place: Place,
    request: &str,
    create: bool,
) -> PyResult<Performed> {
    let request: Request<T> = serde_json::from_str(request).map_err(bad_input)?;
    let interrupted = Arc::new(AtomicBool::new(false));
    let heard = interrupted.clone();
    let work = move || {
        let in_place = |trouble| of_registry(trouble, place.address.display());
        if create {
            place.create_if_missing().map_err(in_place)?;
        }
        let (reply, warnings) = place
            .perform(&request, || !heard.load(Ordering::Relaxed))
            .map_err(in_place)?;
        let reply = serde_json::to_string(&reply).expect("a reply is plain data");
        Ok((reply, warnings.iter().map(ToString::to_string).collect()))
    };
    interruptibly(py, work, || interrupted.store(true, Ordering::Relaxed))
}
