//! Unique, unpredictable names such as `RX837`.
//!
//! A [`Factory`] names robots in memory. With the default feature `registry`, a `Registry` does the
//! same durably, for many processes, in one SQLite file.
//!
//! ```
//! let factory = adivina_names::Factory::default();
//! let mut robot = factory.robot();
//!
//! let first = robot.name()?.to_owned();
//! assert_eq!(robot.name()?, first);
//! robot.reset();
//! assert_ne!(robot.name()?, first);
//! # Ok::<(), adivina_names::Exhausted>(())
//! ```

mod factory;
mod pairs;
mod pattern;
mod pool;
#[cfg(feature = "registry")]
mod registry;
mod settings;

/// The version of `rand` whose generators this crate takes.
pub use rand;

pub use factory::{Factory, Robot};
pub use pattern::{NameError, Pattern, PatternError, PatternErrorKind};
#[cfg(feature = "registry")]
pub use registry::{
    Context, Event, FullRecord, Imported, PoolStatus, Reason, Record, Registry, RegistryError,
    Rejection, Selection, State,
};
pub use settings::{Exhausted, Policy, Settings, Status};
