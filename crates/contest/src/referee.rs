//! Turns programs and sequences into plays.

use adivina_jobs::{
    Cache, Event, Executor, Input, Ready, Records, Refusal, Request, Run, RunError, Scheduler,
};
use adivina_runner::Limits;

use crate::play::{Pairing, limits_of, probe, talk_of};
use crate::{Play, Player, Round};

/// Has players built, and says who plays which round.
pub struct Referee<'a> {
    scheduler: Scheduler<'a>,
    limits: Limits,
}

/// The plays of some players in some rounds.
#[derive(Debug)]
pub struct Plays {
    /// For each round, each player's play. A god has none in its own rounds.
    pub by_round: Vec<Vec<Option<Play>>>,
    /// How many were made now.
    pub played: usize,
    /// How many were taken from earlier runs.
    pub reused: usize,
}

impl<'a> Referee<'a> {
    /// A referee that gives programs `limits` for each 1000 numbers, and remembers nothing.
    pub fn new(
        executor: &'a dyn Executor,
        limits: Limits,
        on_event: &'a (dyn Fn(Event) + Sync),
    ) -> Self {
        let scheduler = Scheduler {
            executor,
            cache: None,
            probe: Some(probe()),
            probe_limits: limits,
            on_event,
        };
        Self { scheduler, limits }
    }

    pub(crate) fn remembering(mut self, cache: &'a Cache) -> Self {
        self.scheduler.cache = Some(cache);
        self
    }

    /// Builds the players. For each that cannot play, it gives the reason.
    pub fn prepare(&self, players: &[Player]) -> Result<Vec<Result<Ready, Refusal>>, RunError> {
        let programs: Vec<_> = players
            .iter()
            .map(|player| (player.name.as_str(), &player.source))
            .collect();
        self.scheduler.prepare(&programs)
    }

    /// Builds one player, or gives the reason why it cannot play.
    pub(crate) fn prepare_one(&self, player: Player) -> Result<Result<Ready, Refusal>, RunError> {
        Ok(self.prepare(&[player])?.remove(0))
    }

    /// The play of `player` in each of `rounds`, none of which may be its own.
    pub(crate) fn play_one(&self, player: Ready, rounds: &[Round]) -> Result<Vec<Play>, RunError> {
        let plays = self.play(&[player], rounds)?;
        Ok(plays.by_round.into_iter().flatten().flatten().collect())
    }

    /// Plays every player in every round but its own.
    pub fn play(&self, players: &[Ready], rounds: &[Round]) -> Result<Plays, RunError> {
        let input_of = |round: &Round| {
            (
                Input::Talk(talk_of(&round.sequence.numbers)),
                round.sequence.hash(),
            )
        };
        let inputs: Vec<(Input, String)> = rounds.iter().map(input_of).collect();
        let mut requests = Vec::new();
        for (round, (input, sequence_hash)) in rounds.iter().zip(&inputs) {
            let limits = limits_of(round.sequence.numbers.len(), self.limits);
            for program in players.iter().filter(|player| takes_part(player, round)) {
                let causes = Pairing {
                    player: &program.owner,
                    source_hash: &program.source_hash,
                    god: round.god.as_deref(),
                    sequence: &round.sequence.name,
                    sequence_hash,
                    limits,
                };
                requests.push(Request {
                    program,
                    run: Run { input, limits },
                    causes,
                });
            }
        }

        let Records { records, reused } = self.scheduler.run(&requests)?;
        let mut plays = records.into_iter();
        let row = |round| {
            players
                .iter()
                .map(|player| {
                    if takes_part(player, round) {
                        plays.next()
                    } else {
                        None
                    }
                })
                .collect()
        };
        Ok(Plays {
            by_round: rounds.iter().map(row).collect(),
            played: requests.len() - reused,
            reused,
        })
    }
}

fn takes_part(player: &Ready, round: &Round) -> bool {
    round.god.as_ref() != Some(&player.owner)
}
