//! The choices that a runner is opened with.

use std::num::NonZeroUsize;
use std::path::PathBuf;

/// How a [`Runner`](crate::Runner) runs programs.
pub struct Setup {
    /// An executable that calls [`crate::serve_if_keeper`].
    pub launcher: PathBuf,
    /// Whether programs are confined.
    pub sandboxed: bool,
    /// Paths that stay closed even if they lie under a folder that programs need, such as `/usr`.
    pub secrets: Vec<PathBuf>,
    /// How many programs are busy at once.
    pub jobs: NonZeroUsize,
    /// Told once of each inherited limit, as a `ulimit` command, that is too low for a program and
    /// cannot be raised.
    pub on_low_limit: Box<dyn Fn(&str) + Send + Sync>,
}
