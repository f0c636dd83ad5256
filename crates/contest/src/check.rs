//! Tells an entrant, in plain words, what is wrong with an entry.

use adivina_oracle::{Number, compose};
use adivina_runner::{Ending, Limits, MachineFault, Talk, Transcript};
use adivina_text::{Problem, counted, pick, tr};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use crate::local::{Built, Flushing, PROBE_PATIENCE};
use crate::sequence::{LENGTH, Sequence};
use crate::{ContestError, Entry, LocalCrew, Play};

/// A program may print so many lines after its last answer without being thought out of step.
const FAREWELL_LINES: usize = 3;

/// What a check found.
#[derive(Debug, Default)]
pub struct Findings {
    /// What would stop the entry, or cost it points through a fault.
    pub problems: Vec<Problem>,
    /// What else its author may like to know.
    pub remarks: Vec<String>,
    /// The round that went wrong, or else the first, with the name of its sequence.
    pub trace: Option<(String, Vec<Turn>)>,
}

/// One turn of a round.
#[derive(Debug, Serialize)]
pub struct Turn {
    /// The number that the program was sent.
    pub sent: u16,
    /// The line that it printed, if it did.
    pub answer: Option<String>,
    /// The number that came next.
    pub next: u16,
    /// Whether it predicted that.
    pub hit: bool,
}

/// A program on trial.
struct Trial<'a> {
    crew: &'a LocalCrew<'a>,
    built: &'a Built,
    limits: Limits,
}

/// Builds the entry's program and plays it on a sequence of its own, a regular one, and noise.
pub fn check(entry: &Entry, crew: &LocalCrew<'_>, limits: Limits) -> Result<Findings, ContestError> {
    let mut findings = Findings { problems: entry.problems.clone(), ..Findings::default() };
    let Some(source) = &entry.source else { return Ok(findings) };
    let in_entry = |problem: Problem| problem.in_file(entry.folder.display());
    let built = match crew.prepared(source, &source.hash(), limits)? {
        Ok(built) => built,
        Err(refusal) => {
            findings.problems.push(in_entry(Problem::new(refusal.to_string())));
            return Ok(findings);
        }
    };

    let trial = Trial { crew, built: &built, limits };
    let (mut plays, mut is_ahead) = (Vec::new(), false);
    for sequence in trial_sequences(entry) {
        let transcript = crew.play(&built, &sequence.numbers, limits)?;
        let play = Play::new(&transcript);
        let problems = [bad_answers(&play), trial.early_end(&play, &sequence)?];
        let has_gone_wrong = problems.iter().any(Option::is_some);
        if has_gone_wrong || plays.is_empty() {
            findings.trace = Some((sequence.name, turns(&sequence.numbers, &transcript)));
        }
        if has_gone_wrong {
            findings.problems.extend(problems.into_iter().flatten().map(in_entry));
            return Ok(findings);
        }
        is_ahead |= transcript.unread.lines().count() > FAREWELL_LINES;
        plays.push(play);
    }
    let slowest = plays.iter().map(|play| play.cpu).max().unwrap_or_default();
    let (used, allowed) = (slowest.as_secs_f64(), limits.cpu.as_secs_f64());
    findings.remarks.push(tr!(
        "The program played {} without a fault, using up to {used:.2} of its {allowed} processor seconds.",
        "El programa jugó {} sin fallos, y usó hasta {used:.2} de sus {allowed} segundos de procesador.",
        counted(plays.len(), "round", "ronda")
    ));
    if used > allowed / 2.0 {
        findings.remarks.push(
            pick(
                "That is close to the limit: it may run out of time on a slower machine.",
                "Está cerca del límite: en una máquina más lenta podría quedarse sin tiempo.",
            )
            .into(),
        );
    }
    if is_ahead {
        findings.remarks.push(tr!(
            "Careful: it prints more lines than it reads numbers. Each turn takes one line, so its answers fall out of step.",
            "Cuidado: escribe más líneas que números lee. Cada turno toma una línea, así que sus respuestas se desfasan."
        ));
    }
    if built.flushing == Flushing::OnlyToTerminal {
        findings.remarks.push(pick("It does not flush its answers. That works here, but flushing after each one is safer.", "No vacía el búfer de salida (flush). Aquí funciona, pero es más seguro hacerlo tras cada respuesta.").into());
    }
    Ok(findings)
}

fn trial_sequences(entry: &Entry) -> Vec<Sequence> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let own = entry.sequences.first().map(|own| Sequence {
        name: tr!("its own sequence {}", "su propia secuencia {}", own.name),
        ..own.clone()
    });
    let regular = Sequence {
        name: pick("a regular sequence", "una secuencia regular").into(),
        numbers: compose(LENGTH, &mut rng).numbers,
    };
    // The two extremes come first, because they are what overruns an array.
    let values = [1000, 1].into_iter().chain((2..LENGTH).map(|_| rng.random_range(1..=1000)));
    let noise = Sequence {
        name: pick("a random sequence", "una secuencia al azar").into(),
        numbers: values.map(Number::wrapping).collect(),
    };
    own.into_iter().chain([regular, noise]).collect()
}

/// Every turn that was answered, and the first that was not.
fn turns(numbers: &[Number], transcript: &Transcript) -> Vec<Turn> {
    let answers = transcript.answers.split_terminator('\n').map(Some).chain([None]);
    let turn = |(pair, answer): (&[Number], Option<&str>)| Turn {
        sent: pair[0].get(),
        answer: answer.map(String::from),
        next: pair[1].get(),
        hit: answer.is_some_and(|answer| answer.parse().ok() == Some(pair[1])),
    };
    numbers.windows(2).zip(answers).map(turn).collect()
}

fn bad_answers(play: &Play) -> Option<Problem> {
    let text = play.first_bad_answer.as_deref()?;
    let turn = play.predictions.iter().position(|&prediction| prediction == 0)? + 1;
    let help = if text.parse::<i128>().is_ok() {
        pick("keep every prediction between 1 and 1000", "mantén cada predicción entre 1 y 1000")
    } else if text.parse::<f64>().is_ok_and(f64::is_finite) {
        pick(
            "round the prediction, and print it without a decimal point",
            "redondea la predicción, y escríbela sin decimales",
        )
    } else if text.is_empty() {
        pick(
            "print exactly one line for each number, and no blank lines",
            "escribe exactamente una línea por número, y ninguna en blanco",
        )
    } else {
        pick(
            "print only the prediction on stdout; send any prompt or debugging text to stderr",
            "escribe solo la predicción en stdout; manda los mensajes y la depuración a stderr",
        )
    };
    let total = counted(play.bad_answers(), "answer", "respuesta");
    Some(Problem::new(tr!("answer {turn} was {text:?}, which is not a whole number from 1 to 1000; {total} in the round missed that way", "la respuesta {turn} fue {text:?}, que no es un número entero entre 1 y 1000; la ronda tuvo {total} así")).help(help))
}

/// What to do about a play that ended early.
fn mend(play: &Play, limits: Limits) -> String {
    const SIGNS_OF_REFUSAL: [&str; 4] = ["ermission", "permitted", "EACCES", "EPERM"];
    let (cpu, wall, memory) = (limits.cpu.as_secs_f64(), limits.wall.as_secs_f64(), limits.memory_mb);
    let was_refused =
        play.stderr.is_empty() || SIGNS_OF_REFUSAL.iter().any(|sign| play.stderr.contains(sign));
    match (&play.ending, play.ending.likely_cause()) {
        (ending, Some(cause)) if ending.is_bad_address() => {
            tr!(
                "{cause}: numbers go up to and include 1000",
                "{cause}: los números llegan hasta 1000 inclusive"
            )
        }
        (_, Some(cause)) => cause.into(),
        (Ending::Signalled(signal), _) => tr!("signal {signal} ended it", "lo terminó la señal {signal}"),
        (Ending::Exited(0), _) => tr!(
            "keep reading and answering until the number read is 0",
            "sigue leyendo y respondiendo hasta que el número leído sea 0"
        ),
        (Ending::CpuLimit, _) => tr!(
            "it is too slow: a round allows {cpu} processor seconds",
            "es demasiado lento: una ronda permite {cpu} segundos de procesador"
        ),
        (Ending::WallLimit { .. }, _) => tr!(
            "it is too slow: a round allows {wall} seconds, sleeping included",
            "es demasiado lento: una ronda permite {wall} segundos, esperas incluidas"
        ),
        (Ending::MemoryLimit, _) => tr!(
            "a round allows {memory} MB, stack included; a recursion without end takes it all",
            "una ronda permite {memory} MB, pila incluida; una recursión sin fin los agota"
        ),
        (Ending::ResourceLimit, _) => tr!(
            "a round allows 256 threads or processes, and 20,000 files of {memory} MB in all, with paths of up to 1024 bytes",
            "una ronda permite 256 hilos o procesos, y 20 000 archivos de {memory} MB en total, con rutas de hasta 1024 bytes"
        ),
        (Ending::OutputLimit, _) => {
            tr!("end each answer with a newline", "termina cada respuesta con un salto de línea")
        }
        _ if was_refused => tr!(
            "it can read only its own files, has no network, and needs entry.toml to start other programs",
            "solo puede leer sus propios archivos, no tiene red, y necesita entry.toml para lanzar otros programas"
        ),
        _ => tr!("mend the error, and check again", "corrige el error, y vuelve a comprobarlo"),
    }
}

impl Trial<'_> {
    fn early_end(&self, play: &Play, sequence: &Sequence) -> Result<Option<Problem>, MachineFault> {
        let Some(fault) = play.fault() else { return Ok(None) };
        let help = match play.ending {
            Ending::WaitedForInput => self.why_it_waits()?.into(),
            _ => mend(play, self.limits),
        };
        let stderr = if play.stderr.trim().is_empty() {
            String::new()
        } else {
            tr!("\nits stderr ended with:\n{}", "\nsu stderr acabó con:\n{}", play.stderr)
        };
        let message = tr!(
            "at turn {} of {}, the program {fault}{stderr}",
            "en el turno {} de {}, el programa {fault}{stderr}",
            play.predictions.len() + 1,
            sequence.name
        );
        Ok(Some(Problem::new(message).help(help)))
    }

    /// Tells apart the ways in which a program comes to wait, by what makes it give up its answer.
    fn why_it_waits(&self) -> Result<&'static str, MachineFault> {
        let ask = |question: &str, terminal| {
            let talk = Talk {
                questions: question.into(),
                farewell: "0\n".into(),
                patience: PROBE_PATIENCE,
                terminal,
            };
            self.crew.workshop.talk(&self.built.program, talk, self.limits)
        };
        let alone = ask("5\n", self.built.flushing.needs_terminal())?;
        Ok(if alone.ending == Ending::Answered {
            pick(
                "it answers some numbers but not all: print and flush one line for every number",
                "responde a unos números pero no a todos: escribe una línea por cada número, y vacía el búfer (flush)",
            )
        } else if ask("5 6\n", true)?.ending == Ending::Answered {
            pick(
                "it answers only once it has seen the next number: in C, write scanf(\"%d\") and not scanf(\"%d\\n\")",
                "solo responde cuando ha visto el número siguiente: en C, escribe scanf(\"%d\") y no scanf(\"%d\\n\")",
            )
        } else if alone.unread.is_empty() {
            pick(
                "it prints nothing: print one line on stdout for each number that it reads",
                "no escribe nada: escribe una línea en stdout por cada número que lea",
            )
        } else {
            pick(
                "its answer came only when the input ended: end each answer with a newline and flush it, and read one line at a time",
                "su respuesta solo llegó al acabarse la entrada: termina cada una con un salto de línea, vacía el búfer (flush), y lee línea a línea",
            )
        })
    }
}
