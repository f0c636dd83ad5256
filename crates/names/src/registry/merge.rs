//! Takes in what another registry exported, any number of times and in any order.
//!
//! An ID of the user's is one robot everywhere. But every registry mints `robot-000001`, so a minted
//! robot is known by its names: it is ours if one of them was given here to the same ID at the same
//! time. Otherwise it is new, and gets a mark if its ID is in use. Since a name only ever goes from
//! being held to being wiped, the records themselves show which registry is ahead.

use rustc_hash::{FxHashMap, FxHashSet};

use super::arrival::{Arrival, Verdict};
use super::change::{Change, RobotRow};
use super::error::Fault;
use super::marks::{unmarked, with_marks};
use super::mint::serial_of;
use super::record::State;
use crate::Policy;

/// The robots among the arrivals, by their ID here.
pub(super) type Robots<'a> = FxHashMap<&'a str, &'a Arrival<'a>>;

impl Change<'_> {
    /// Gives each minted robot its ID here. Returns those that are new and had to change, as they were
    /// and as they are.
    pub(super) fn identify(
        &self,
        arrivals: &mut [Arrival<'_>],
    ) -> Result<Vec<(String, String)>, Fault> {
        let mut minted: Vec<&mut Arrival<'_>> = arrivals
            .iter_mut()
            .filter(|arrival| serial_of(&arrival.id).is_some())
            .collect();
        // By its ID there, each robot's ID here.
        let mut ours = FxHashMap::default();
        // One that has never had a name cannot be told from ours, and keeps its ID.
        let mut named = FxHashSet::default();
        for arrival in minted.iter().filter(|arrival| arrival.name.is_some()) {
            named.insert(arrival.id.clone());
            if let Some(id) = self.same_robot(arrival)? {
                ours.entry(arrival.id.clone()).or_insert(id);
            }
        }
        let mut given = FxHashSet::default();
        let mut renamed = Vec::new();
        for arrival in minted
            .iter_mut()
            .filter(|arrival| named.contains(&arrival.id))
        {
            if !ours.contains_key(&arrival.id) {
                let id = self.unused_id(&arrival.id, &given)?;
                if id != arrival.id {
                    renamed.push((arrival.id.clone(), id.clone()));
                }
                given.insert(id.clone());
                ours.insert(arrival.id.clone(), id);
            }
            arrival.id = ours[&arrival.id].clone();
        }
        Ok(renamed)
    }

    /// The ID here of the robot that was given this name, if it is the same one.
    fn same_robot(&self, arrival: &Arrival<'_>) -> Result<Option<String>, Fault> {
        let select = "SELECT id, named_at FROM robots WHERE name = ?1 UNION ALL SELECT id, named_at FROM history WHERE name = ?1";
        let their_time = arrival.named().at;
        let is_same = |(id, our_time): &(String, Option<u64>)| {
            unmarked(id) == unmarked(&arrival.id)
                && our_time
                    .zip(their_time)
                    .is_none_or(|(ours, theirs)| ours == theirs)
        };
        Ok(self
            .view
            .rows(select, [&arrival.name])?
            .into_iter()
            .find(is_same)
            .map(|(id, _)| id))
    }

    fn unused_id(&self, id: &str, given: &FxHashSet<String>) -> Result<String, Fault> {
        let select =
            "SELECT 1 FROM robots WHERE id = ?1 UNION ALL SELECT 1 FROM history WHERE id = ?1";
        for id in with_marks(id) {
            if !given.contains(&id) && !self.view.exists(select, [&id])? {
                return Ok(id);
            }
        }
        unreachable!("the marks never end")
    }

    /// What becomes of `arrival` where a merge differs from an import. `None` if it does not.
    pub(super) fn reconcile(
        &mut self,
        arrival: &Arrival<'_>,
        robots: &Robots<'_>,
    ) -> Result<Option<Verdict>, Fault> {
        let is_known = match arrival.state() {
            State::Retired | State::Released
                if self.follow_wipe(arrival, robots)?
                    || self.follow_removal(arrival, robots)? =>
            {
                return Ok(Some(Verdict::New));
            }
            State::Released => self.has_lost(arrival)?,
            State::InUse => self.is_out_of_date(arrival)?,
            State::Unnamed => self.was_ever_removed(&arrival.id)?,
            _ => false,
        };
        Ok(is_known.then_some(Verdict::Known))
    }

    /// Wipes the name here too, if the same robot still has it.
    fn follow_wipe(&mut self, arrival: &Arrival<'_>, robots: &Robots<'_>) -> Result<bool, Fault> {
        let ours = self.robot_if_any(&arrival.id)?.and_then(|robot| robot.name);
        let Some(name) = ours.filter(|name| Some(name) == arrival.name.as_ref()) else {
            return Ok(false);
        };
        let robot = robots.get(arrival.id.as_str());
        let is_retired = arrival.state() == State::Retired;
        // A released name may have come back to its robot, there or here.
        if !is_retired
            && let Some(robot) = robot
            && (robot.name == arrival.name || self.is_out_of_date(robot)?)
        {
            return Ok(false);
        }
        let policy = if is_retired {
            Policy::Retire
        } else {
            Policy::Reuse
        };
        self.take_name_from(
            &arrival.id,
            &name,
            policy,
            arrival.wiped(),
            arrival.full.reason.as_deref(),
        )?;
        self.follow_removal(arrival, robots)?;
        Ok(true)
    }

    /// Removes the robot whose last name came without it, since it was removed there.
    fn follow_removal(
        &mut self,
        arrival: &Arrival<'_>,
        robots: &Robots<'_>,
    ) -> Result<bool, Fault> {
        let lost_it_last = |robot: RobotRow| robot.name.is_none() && robot.wiped == arrival.name;
        let is_removed = !robots.contains_key(arrival.id.as_str())
            && self.robot_if_any(&arrival.id)?.is_some_and(lost_it_last);
        if is_removed {
            self.remove(&arrival.id)?;
        }
        Ok(is_removed)
    }

    /// Whether the robot has lost here the name that it still has there.
    fn is_out_of_date(&self, robot: &Arrival<'_>) -> Result<bool, Fault> {
        let select = "SELECT 1 FROM history WHERE id = ?1 AND name = ?2
            AND (retired OR named_at = ?3 OR (named_at IS NULL AND ?3 <= wiped_at))";
        self.view
            .exists(select, (&robot.id, &robot.name, robot.named().at))
    }

    fn has_lost(&self, arrival: &Arrival<'_>) -> Result<bool, Fault> {
        self.view.exists(
            "SELECT 1 FROM history WHERE id = ? AND name = ?",
            (&arrival.id, &arrival.name),
        )
    }
}
