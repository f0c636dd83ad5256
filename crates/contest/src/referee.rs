//! Turns programs and sequences into plays. Every command that runs an oracle comes through here.

use std::time::Duration;

use adivina_oracle::Number;
use adivina_runner::{Ending, Limits, MachineFault, Program, Recipe, Source, Talk, Transcript, Workshop};

use crate::play::Job;
use crate::sequence::Sequence;
use crate::store::{Key, Store};
use crate::{ContestError, Play, Player, Round};

const PROBE_NUMBERS: [i64; 13] = [1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233];
/// A wait on stdin is seen, not inferred from silence, so a short one is proof enough.
pub(crate) const PROBE_PATIENCE: Duration = Duration::from_millis(60);
const QUICK_PROBE: Duration = Duration::from_secs(2);

/// How the work is going.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// Another run has the contest's folder, and must finish first.
    Waiting,
    /// This many programs are about to be built.
    Building(usize),
    /// This many plays are about to be made.
    Playing(usize),
    /// This many plays ran out of time by the clock, and may be tried again alone.
    Retrying(usize),
    /// One of those is done.
    Step,
}

/// Builds programs and plays them.
pub struct Referee<'a> {
    pub(crate) workshop: &'a Workshop,
    pub(crate) limits: Limits,
    store: Option<&'a Store>,
    on_event: &'a (dyn Fn(Event) + Sync),
}

/// A player that is built, and can play.
#[derive(Debug)]
pub struct Ready {
    /// The player's name.
    pub name: String,
    /// Whether it answers only when its stdout is a terminal.
    pub needs_terminal: bool,
    pub(crate) program: Program,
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

struct Pairing {
    round: usize,
    player: usize,
    key: Key,
}

impl<'a> Referee<'a> {
    /// A referee that gives programs `limits` for each 1000 numbers, and remembers nothing.
    pub fn new(workshop: &'a Workshop, limits: Limits, on_event: &'a (dyn Fn(Event) + Sync)) -> Self {
        Self { workshop, limits, store: None, on_event }
    }

    pub(crate) fn remembering(self, store: &'a Store) -> Self {
        Self { store: Some(store), ..self }
    }

    /// Builds the players. For each that cannot play, it gives the reason, for its author.
    pub fn prepare(&self, players: &[Player]) -> Result<Vec<Result<Ready, String>>, ContestError> {
        (self.on_event)(Event::Building(players.len()));
        self.workshop.map(players, |player| {
            let prepared = self.prepare_one(player).map_err(|error| match error {
                ContestError::Machine(MachineFault(mut problem)) if problem.file.is_none() => {
                    problem.message = format!("for {}: {}", player.name, problem.message);
                    MachineFault(problem).into()
                }
                other => other,
            });
            (self.on_event)(Event::Step);
            prepared
        })
    }

    /// Plays every player in every round but its own.
    pub fn play(&self, players: &[Ready], rounds: &[Round]) -> Result<Plays, ContestError> {
        let mut by_round = vec![vec![None; players.len()]; rounds.len()];
        let (mut due, mut reused) = (Vec::new(), 0);
        for pairing in self.pairings(players, rounds) {
            match self.store.map_or(Ok(None), |store| store.play(pairing.key))? {
                Some(play) => {
                    by_round[pairing.round][pairing.player] = Some(play);
                    reused += 1;
                }
                None => due.push(pairing),
            }
        }

        let attempt = |pairing: &Pairing| self.play_one(&players[pairing.player], &rounds[pairing.round]);
        let keep = |pairing: &Pairing, play: &Play| {
            self.store.map_or(Ok(()), |store| store.put_play(pairing.key, play))
        };
        (self.on_event)(Event::Playing(due.len()));
        let mut plays = self.workshop.map(&due, |pairing| {
            let play = attempt(pairing)?;
            if !matches!(play.ending, Ending::WallLimit { .. }) {
                keep(pairing, &play)?;
            }
            (self.on_event)(Event::Step);
            Ok::<_, ContestError>(play)
        })?;

        // Load may have caused a time-out by the clock. Once a player has also had one alone, those in which
        // it was not kept from the processor are its own doing, and replaying them would only cost hours.
        let mut late: Vec<_> = due
            .iter()
            .zip(&mut plays)
            .filter(|(_, play)| matches!(play.ending, Ending::WallLimit { .. }))
            .collect();
        let mut is_slow_alone = vec![false; players.len()];
        (self.on_event)(Event::Retrying(late.len()));
        for (pairing, play) in &mut late {
            if !is_slow_alone[pairing.player] || play.ending == (Ending::WallLimit { starved: true }) {
                **play = attempt(pairing)?;
                is_slow_alone[pairing.player] |= matches!(play.ending, Ending::WallLimit { .. });
            }
            keep(pairing, play)?;
            (self.on_event)(Event::Step);
        }

        for (pairing, play) in due.iter().zip(plays) {
            by_round[pairing.round][pairing.player] = Some(play);
        }
        Ok(Plays { by_round, played: due.len(), reused })
    }

    fn pairings(&self, players: &[Ready], rounds: &[Round]) -> Vec<Pairing> {
        let mut pairings = Vec::new();
        for (round_index, round) in rounds.iter().enumerate() {
            let (god, sequence_hash) = (round.god.as_deref(), round.hash());
            for (player_index, player) in
                players.iter().enumerate().filter(|(_, player)| Some(player.name.as_str()) != god)
            {
                let job = Job {
                    player: &player.name,
                    source_hash: &player.source_hash,
                    god,
                    sequence: &round.sequence.name,
                    sequence_hash: &sequence_hash,
                    limits: round.limits(self.limits),
                };
                let key = Key::of(&(job, &player.toolchain, self.workshop.is_sandboxed()));
                pairings.push(Pairing { round: round_index, player: player_index, key });
            }
        }
        pairings
    }

    pub(crate) fn play_one(&self, player: &Ready, round: &Round) -> Result<Play, MachineFault> {
        let transcript = self.workshop.talk(
            &player.program,
            round.talk(player.needs_terminal),
            round.limits(self.limits),
        )?;
        Ok(Play::new(&transcript))
    }

    fn prepare_one(&self, Player { name, source }: &Player) -> Result<Result<Ready, String>, ContestError> {
        let (source_hash, toolchain) = (source.hash(), self.workshop.toolchain(source)?);
        let causes = (&source_hash, &toolchain, self.workshop.is_sandboxed());
        let (build_key, probe_key) = (Key::of(&causes), Key::of(&(causes, self.limits)));

        let built = match self.store.map_or(Ok(None), |store| store.build(build_key))? {
            Some(built) => built,
            None => match self.workshop.build(source)? {
                Ok(built) => {
                    self.store.map_or(Ok(()), |store| store.put_build(build_key, &built))?;
                    built
                }
                Err(log) => {
                    self.check_language(source)?;
                    return Ok(Err(format!("the program does not build\n{log}")));
                }
            },
        };
        let program = self.workshop.install(source, &built)?;
        let needs_terminal = match self.store.map_or(Ok(None), |store| store.needs_terminal(probe_key))? {
            Some(known) => known,
            None => match self.probe(source, &program)? {
                Ok(found) => {
                    self.store.map_or(Ok(()), |store| store.put_needs_terminal(probe_key, found))?;
                    found
                }
                Err(reason) => return Ok(Err(reason)),
            },
        };
        Ok(Ok(Ready { name: name.clone(), needs_terminal, program, source_hash, toolchain }))
    }

    /// Plays a few turns, to learn whether the program can start, and whether it needs a terminal to flush.
    fn probe(&self, source: &Source, program: &Program) -> Result<Result<bool, String>, MachineFault> {
        // A terminal suits every language of the table, so there a slow program need not be waited for.
        // But Node's `readline` echoes its input to one, which would pass for an answer.
        let is_node = source.language().is_some_and(|language| language.name == "JavaScript");
        let may_assume_terminal = source.language().is_some() && !is_node;
        let mut limits = self.limits;
        if may_assume_terminal {
            limits.wall = limits.wall.min(QUICK_PROBE);
        }
        let sequence =
            Sequence { name: String::new(), numbers: PROBE_NUMBERS.map(Number::wrapping).to_vec() };
        let round = Round { god: None, sequence };
        let try_with = |terminal| {
            self.workshop.talk(program, Talk { patience: PROBE_PATIENCE, ..round.talk(terminal) }, limits)
        };
        let answers = |transcript: &Transcript| transcript.answers.matches('\n').count();

        let piped = try_with(false)?;
        match (&piped.ending, &source.recipe) {
            (Ending::WaitedForInput, _) if !is_node => {
                return Ok(Ok(may_assume_terminal || answers(&try_with(true)?) > answers(&piped)));
            }
            (Ending::WallLimit { .. }, _) => return Ok(Ok(may_assume_terminal)),
            _ if answers(&piped) > 0 => {}
            (Ending::Exited(126 | 127), Recipe::Commands { .. }) => {
                return Ok(Err(format!("its run command cannot be started\n{}", piped.log)));
            }
            (_, Recipe::Launcher { .. }) => {
                let message = format!("a built-in oracle cannot run\n{}", piped.log);
                return Err(MachineFault::new(message, "check that the limits leave it room to start"));
            }
            _ => self.check_language(source)?,
        }
        Ok(Ok(false))
    }

    fn check_language(&self, source: &Source) -> Result<(), MachineFault> {
        source.language().map_or(Ok(()), |language| self.workshop.check_language(language, self.limits))
    }
}
