//! `adivina._native`. The Python files beside this crate give it its signatures and docstrings.
#![cfg(feature = "module")]

mod errors;
mod interrupt;
mod mind;
mod names;
mod oracle;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::mind::{hint, judge, solve};
    #[pymodule_export]
    use crate::names::perform;
    #[pymodule_export]
    use crate::oracle::{Oracle, continuation};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
