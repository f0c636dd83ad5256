//! Turns programs and sequences into plays: it decides what is played, and a crew plays it.

use std::sync::OnceLock;

use adivina_messages::msg;
use adivina_runner::{Ending, Limits, MachineFault};

use crate::play::{Job, limits_of};
use crate::store::Key;
use crate::{ContestError, Crew, Outcome, Play, Player, Refusal, Round, Store, Task};

/// How the work is going.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// This many programs are about to be built.
    Building(usize),
    /// This many plays are about to be made.
    Playing(usize),
    /// This many plays ran out of time by the clock or were killed, and may be tried again alone.
    Retrying(usize),
    /// One of those is done.
    Step,
}

/// Has programs built and played.
pub struct Referee<'a> {
    crew: &'a dyn Crew,
    limits: Limits,
    store: Option<&'a Store>,
    on_event: &'a (dyn Fn(Event) + Sync),
}

/// A player that builds, and can play.
#[derive(Debug)]
pub struct Ready {
    /// The player.
    pub player: Player,
    source_hash: String,
    toolchain: String,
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

struct Pairing<'a> {
    round: usize,
    player: usize,
    job: Job<'a>,
}

impl<'a> Referee<'a> {
    /// A referee that gives programs `limits` for each 1000 numbers, and remembers nothing.
    pub fn new(crew: &'a dyn Crew, limits: Limits, on_event: &'a (dyn Fn(Event) + Sync)) -> Self {
        Self { crew, limits, store: None, on_event }
    }

    pub(crate) fn remembering(self, store: &'a Store) -> Self {
        Self { store: Some(store), ..self }
    }

    /// Builds the players. For each that cannot play, it gives the reason.
    pub fn prepare(&self, players: &[Player]) -> Result<Vec<Result<Ready, Refusal>>, ContestError> {
        (self.on_event)(Event::Building(players.len()));
        let hashes: Vec<String> = players.iter().map(|player| player.source.hash()).collect();
        let task = |(player, source_hash)| self.build_task(player, source_hash);
        let tasks: Vec<Task<'_>> = players.iter().zip(hashes.iter().map(String::as_str)).map(task).collect();
        let toolchains = self.gather(&tasks, |_, outcome| match outcome {
            Outcome::Done { toolchain, .. } => Ok(Ok(toolchain)),
            Outcome::Refused(refusal) => Ok(Err(refusal)),
        })?;
        let ready = |((player, source_hash), toolchain): ((&Player, String), Result<String, Refusal>)| {
            Ok(Ready { player: player.clone(), source_hash, toolchain: toolchain? })
        };
        Ok(players.iter().zip(hashes).zip(toolchains).map(ready).collect())
    }

    /// Plays every player in every round but its own.
    pub fn play(&self, players: &[Ready], rounds: &[Round]) -> Result<Plays, ContestError> {
        let mut by_round = vec![vec![None; players.len()]; rounds.len()];
        let hashes: Vec<String> = rounds.iter().map(|round| round.sequence.hash()).collect();
        let (mut due, mut reused) = (Vec::new(), 0);
        for pairing in self.pairings(players, rounds, &hashes) {
            let key = self.key(&pairing, &players[pairing.player].toolchain);
            let turns = rounds[pairing.round].sequence.numbers.len() - 1;
            match self.store.map_or(Ok(None), |store| store.play(key, turns))? {
                Some(play) => {
                    by_round[pairing.round][pairing.player] = Some(play);
                    reused += 1;
                }
                None => due.push(pairing),
            }
        }

        let attempt = |pairings: &[Pairing<'_>], is_alone: bool| {
            let task = |pairing: &Pairing<'_>| {
                let Ready { player, source_hash, .. } = &players[pairing.player];
                let id = Key::of(&(&pairing.job, is_alone)).to_string();
                let numbers = Some(rounds[pairing.round].sequence.numbers.as_slice());
                Task { id, numbers, is_alone, ..self.build_task(player, source_hash) }
            };
            self.gather(&pairings.iter().map(task).collect::<Vec<_>>(), |index, outcome| {
                let Outcome::Done { toolchain, play: Some(play) } = outcome else {
                    let message = msg!(builds_one_worker, player = pairings[index].job.player);
                    return Err(MachineFault::new(message, msg!(give_every_worker)).into());
                };
                let key = self.key(&pairings[index], &toolchain);
                if !is_doubtful(&play) {
                    self.keep(key, &play)?;
                }
                Ok((key, play))
            })
        };
        (self.on_event)(Event::Playing(due.len()));
        let mut plays = attempt(&due, false)?;

        // Once a player has also failed so alone, such failures are its own doing, and replaying them would cost hours.
        let doubtful: Vec<usize> = (0..due.len()).filter(|&index| is_doubtful(&plays[index].1)).collect();
        let mut fails_alone = vec![false; players.len()];
        (self.on_event)(Event::Retrying(doubtful.len()));
        for index in doubtful {
            let (player, kept) = (due[index].player, &mut plays[index]);
            if fails_alone[player] {
                (self.on_event)(Event::Step);
            } else {
                *kept = attempt(&due[index..=index], true)?.remove(0);
                fails_alone[player] = is_doubtful(&kept.1);
            }
            self.keep(kept.0, &kept.1)?;
        }

        for (pairing, (_, play)) in due.iter().zip(plays) {
            by_round[pairing.round][pairing.player] = Some(play);
        }
        Ok(Plays { by_round, played: due.len(), reused })
    }

    fn build_task<'t>(&self, Player { name, source }: &'t Player, source_hash: &'t str) -> Task<'t> {
        let id = Key::of(&(name, source_hash, self.limits)).to_string();
        Task { id, player: name, source, source_hash, limits: self.limits, numbers: None, is_alone: false }
    }

    /// What `take` makes of each task's outcome, in the order of the tasks.
    fn gather<T: Send + Sync>(
        &self,
        tasks: &[Task<'_>],
        take: impl Fn(usize, Outcome) -> Result<T, ContestError> + Sync,
    ) -> Result<Vec<T>, ContestError> {
        let taken: Vec<OnceLock<T>> = tasks.iter().map(|_| OnceLock::new()).collect();
        self.crew.carry_out(tasks, &|index, outcome| {
            let value = take(index, outcome)?;
            taken[index].get_or_init(|| value);
            (self.on_event)(Event::Step);
            Ok(())
        })?;
        Ok(taken.into_iter().map(|value| value.into_inner().expect("a crew reports every task")).collect())
    }

    fn pairings<'p>(
        &self,
        players: &'p [Ready],
        rounds: &'p [Round],
        hashes: &'p [String],
    ) -> Vec<Pairing<'p>> {
        let mut pairings = Vec::new();
        for (round_index, (round, sequence_hash)) in rounds.iter().zip(hashes).enumerate() {
            let god = round.god.as_deref();
            for (player_index, Ready { player, source_hash, .. }) in
                players.iter().enumerate().filter(|(_, ready)| Some(ready.player.name.as_str()) != god)
            {
                let job = Job {
                    player: &player.name,
                    source_hash,
                    god,
                    sequence: &round.sequence.name,
                    sequence_hash,
                    limits: limits_of(round.sequence.numbers.len(), self.limits),
                };
                pairings.push(Pairing { round: round_index, player: player_index, job });
            }
        }
        pairings
    }

    fn key(&self, pairing: &Pairing<'_>, toolchain: &str) -> Key {
        Key::of(&(&pairing.job, toolchain, self.crew.is_sandboxed()))
    }

    fn keep(&self, key: Key, play: &Play) -> Result<(), ContestError> {
        self.store.map_or(Ok(()), |store| store.put_play(key, play))
    }
}

/// Whether the machine may have ended it: by being slow, or by killing it for want of memory.
fn is_doubtful(play: &Play) -> bool {
    matches!(play.ending, Ending::WallLimit { .. } | Ending::KILLED)
}
