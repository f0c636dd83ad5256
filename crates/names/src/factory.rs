//! Robots and their names, in memory.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use compact_str::CompactString;
use rand::Rng;

use crate::pairs::Pairs;
use crate::pool::Pool;
use crate::{Exhausted, NameError, Policy, Settings, Status};

/// Makes robots, and keeps their names apart.
///
/// - No two living robots of one factory have the same name.
/// - Every free name is equally likely, and a draw takes constant time however few are left.
/// - Memory follows the number of names taken, not the size of the pattern.
/// - Clones share one pool of names, and may be used from any thread. Robots may outlive the
///   factory.
#[derive(Debug, Clone)]
pub struct Factory(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    settings: Settings,
    stock: Mutex<Stock>,
}

#[derive(Debug)]
struct Stock {
    pool: Pool<Pairs>,
    retired: u64,
}

impl Stock {
    fn claim(&mut self, number: u64) -> Result<(), NameError> {
        let Ok(was_free) = self.pool.claim(number);
        if was_free {
            Ok(())
        } else {
            Err(NameError::Taken)
        }
    }
}

impl Factory {
    /// A factory with all its names free.
    pub fn new(settings: Settings) -> Self {
        let capacity = settings.pattern.capacity();
        let pool = Pool {
            capacity,
            taken: 0,
            partners: Pairs::new(capacity),
        };
        Self(Arc::new(Shared {
            settings,
            stock: Mutex::new(Stock { pool, retired: 0 }),
        }))
    }

    /// A new robot, which has no name until it is asked for one.
    pub fn robot(&self) -> Robot {
        Robot {
            factory: self.clone(),
            name: OnceLock::new(),
            wiped: None,
        }
    }

    /// A robot that comes with `name` from elsewhere. The name is read as by
    /// [`Pattern::read`](crate::Pattern::read).
    pub fn adopt(&self, name: &str) -> Result<Robot, NameError> {
        let pattern = &self.0.settings.pattern;
        let number = pattern.number(name)?;
        self.stock().claim(number)?;
        Ok(Robot {
            factory: self.clone(),
            name: (number, pattern.spell(number)).into(),
            wiped: None,
        })
    }

    /// Makes sure that a free name is never given, whatever the policy.
    pub fn retire(&self, name: &str) -> Result<(), NameError> {
        let number = self.0.settings.pattern.number(name)?;
        let mut stock = self.stock();
        stock.claim(number)?;
        stock.retired += 1;
        Ok(())
    }

    /// How the names are spent.
    pub fn status(&self) -> Status {
        let stock = self.stock();
        Status::new(stock.pool.capacity, stock.pool.taken, stock.retired)
    }

    fn stock(&self) -> MutexGuard<'_, Stock> {
        // Only a caller's generator can panic under the lock, and it runs before anything changes.
        self.0.stock.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Default for Factory {
    fn default() -> Self {
        Self::new(Settings::default())
    }
}

/// A robot. Dropping it wipes its name, as [`Robot::reset`] does.
#[derive(Debug)]
pub struct Robot {
    factory: Factory,
    name: OnceLock<(u64, CompactString)>,
    wiped: Option<u64>,
}

impl Robot {
    /// The robot's name. The first query draws it, with a cryptographic generator seeded by the
    /// system.
    pub fn name(&self) -> Result<&str, Exhausted> {
        self.name_with(&mut rand::rng())
    }

    /// Like [`Robot::name`], but the draw depends only on `rng` and on what the factory has done so
    /// far.
    pub fn name_with<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<&str, Exhausted> {
        if let Some((_, name)) = self.name.get() {
            return Ok(name);
        }
        let mut stock = self.factory.stock();
        // Another thread may have named this robot while we waited for the lock.
        if let Some((_, name)) = self.name.get() {
            return Ok(name);
        }
        let Ok(drawn) = stock.pool.draw(self.wiped, rng);
        let number = drawn.ok_or(Exhausted {
            wanted: 1,
            free: stock.pool.free(),
        })?;
        let pattern = &self.factory.0.settings.pattern;
        let (_, name) = self.name.get_or_init(|| (number, pattern.spell(number)));
        Ok(name)
    }

    /// Wipes the name. The next query draws another, never the one just wiped.
    pub fn reset(&mut self) {
        let Some((number, _)) = self.name.take() else {
            return;
        };
        self.wiped = Some(number);
        let mut stock = self.factory.stock();
        match self.factory.0.settings.policy {
            Policy::Retire => stock.retired += 1,
            Policy::Reuse => {
                let Ok(()) = stock.pool.release(number);
            }
        }
    }
}

impl Drop for Robot {
    fn drop(&mut self) {
        self.reset();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;

    fn factory(pattern: &str, policy: Policy) -> Factory {
        Factory::new(Settings::new(pattern.parse().unwrap(), policy))
    }

    #[test]
    fn a_robot_takes_no_name_until_it_is_asked() {
        let factory = Factory::default();
        let robot = factory.robot();
        assert_eq!(factory.status().in_use, 0);
        robot.name().unwrap();
        assert_eq!(factory.status().in_use, 1);
    }

    #[test]
    fn retired_names_run_out() {
        let factory = factory("[AB]", Policy::Retire);
        let mut robot = factory.robot();
        for _ in 0..2 {
            robot.name().unwrap();
            robot.reset();
        }
        assert_eq!(robot.name(), Err(Exhausted { wanted: 1, free: 0 }));
        assert_eq!(
            factory.status(),
            Status {
                capacity: 2,
                in_use: 0,
                retired: 2,
                free: 0,
                reserved: 0
            }
        );
    }

    #[test]
    fn a_reused_name_goes_to_others_but_not_straight_back() {
        let factory = factory("A", Policy::Reuse);
        let mut robot = factory.robot();
        robot.name().unwrap();
        robot.reset();
        assert_eq!(
            robot.name().unwrap_err().to_string(),
            "the only free name is the one just wiped"
        );
        assert_eq!(factory.robot().name(), Ok("A"));
    }

    #[test]
    fn a_released_name_comes_back_from_the_same_generator_state() {
        let factory = Factory::new(Settings {
            policy: Policy::Reuse,
            ..Settings::default()
        });
        let name = |robot: &Robot, seed| {
            robot
                .name_with(&mut ChaCha8Rng::seed_from_u64(seed))
                .unwrap()
                .to_owned()
        };
        let (mut first, second) = (factory.robot(), factory.robot());
        let released = name(&first, 1);
        assert_ne!(name(&second, 1), released);
        first.reset();
        assert_eq!(name(&factory.robot(), 1), released);
    }

    #[test]
    fn threads_that_share_robots_agree_and_use_every_name_once() {
        let factory = factory("[0-9]{4}", Policy::Retire);
        let robots: Vec<Robot> = (0..10_000).map(|_| factory.robot()).collect();
        drop(factory);
        let names = || {
            robots
                .iter()
                .map(|robot| robot.name().unwrap())
                .collect::<Vec<_>>()
        };
        let (theirs, ours) = std::thread::scope(|scope| {
            let theirs = scope.spawn(names);
            let ours = names();
            (theirs.join().unwrap(), ours)
        });
        assert_eq!(ours, theirs);
        assert_eq!(ours.iter().collect::<HashSet<_>>().len(), 10_000);
    }
}
