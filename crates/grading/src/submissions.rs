//! Finds each student's program.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use adivina_messages::{Message, msg};
use adivina_runner::Pattern;
use adivina_submission::{
    Candidates, Contents, Conventions, MANIFEST, Student, Unpacked, Work, find, no_program, paths,
    read_class,
};
use adivina_text::Problem;
use serde::de::IgnoredAny;

use crate::game::{INPUT, OUTPUT};

static NAMES_INPUT: Pattern = Pattern::new(r"(?i)mind\.dat");
static NAMES_OUTPUT: Pattern = Pattern::new(r"(?i)mind\.out");
const CONVENTIONS: Conventions = Conventions {
    clues: &[
        |_, code| NAMES_INPUT.is_in(code),
        |_, code| NAMES_OUTPUT.is_in(code),
    ],
    usual_stems: &["mind", "mastermind"],
    is_special: |_| false,
};
/// Of the files that came in place of a program.
const MOST_NAMED: usize = 10;

/// One student's work.
#[derive(Debug)]
pub struct Submission {
    /// Whose it is.
    pub student: Student,
    /// Their name, with their number if another has the same.
    pub label: String,
    /// The programs that may be their solution, or why there is none.
    pub candidates: Result<Candidates, Absence>,
}

/// Why there is no program to mark.
#[derive(Debug)]
pub enum Absence {
    /// None was handed in.
    NoProgram(Problem),
    /// There may be one in what could not be read.
    Unread(Problem),
}

impl Submission {
    /// That of the student called `name`, who sent `paths`.
    pub fn of(name: &str, paths: &[PathBuf]) -> Self {
        Self::labelled(Work::read(name, paths), name.into())
    }

    fn labelled(Work { student, sent }: Work, label: String) -> Self {
        Self {
            student,
            label,
            candidates: sent.map_err(Absence::Unread).and_then(candidates_in),
        }
    }
}

/// Each student's work in `path`, which is a folder, an archive or one file. The folders `skipped`
/// are nobody's. What is left out is added to `notes`.
pub fn submissions(
    path: &Path,
    skipped: &[&Path],
    notes: &mut Vec<Message>,
) -> Result<Vec<Submission>, Problem> {
    let works = read_class(path, skipped, notes)?;
    let mut namesakes: HashMap<String, usize> = HashMap::new();
    for work in &works {
        *namesakes.entry(work.student.name.clone()).or_default() += 1;
    }
    let submission = |work: Work| {
        let Student { name, id, .. } = &work.student;
        let label = match id {
            Some(id) if namesakes[name] > 1 => format!("{name} {id}"),
            _ => name.clone(),
        };
        Submission::labelled(work, label)
    };
    Ok(works.into_iter().map(submission).collect())
}

fn candidates_in(
    Unpacked {
        mut members,
        left_out,
        unopened,
    }: Unpacked,
) -> Result<Candidates, Absence> {
    let sent: Vec<String> = members
        .keys()
        .chain(&left_out)
        .take(MOST_NAMED)
        .cloned()
        .collect();
    // The student's own trials must not be taken for ours.
    members.retain(|path, _| ![INPUT, OUTPUT].contains(&paths::name(path).to_uppercase().as_str()));
    let problem = match find::<IgnoredAny>(&members, CONVENTIONS) {
        Ok(Contents::Programs(candidates)) => return Ok(candidates),
        Ok(Contents::Nothing) if sent.is_empty() => no_program(),
        Ok(Contents::Nothing) => Problem {
            message: msg!(no_program_among, files = sent.join(", ")),
            ..no_program()
        },
        Ok(Contents::Builtin(_) | Contents::Special(_)) => Problem::new(msg!(does_not_say))
            .in_file(MANIFEST)
            .help(msg!(give_run_command)),
        Err(problem) => problem,
    };
    let first_unopened = unopened.into_iter().next();
    Err(first_unopened.map_or(Absence::NoProgram(problem), Absence::Unread))
}
