//! Finds the students' programs in a folder.

use std::path::{Path, PathBuf};

use adivina_messages::{Message, msg};
use adivina_runner::{Language, Source};
use adivina_submission::{Contents, Conventions, MANIFEST, list, read_folder, read_lone_file};
use adivina_text::Problem;
use serde::de::IgnoredAny;

/// One student's work.
#[derive(Debug)]
pub struct Submission {
    /// The file's stem, or the folder's name; the file's whole name if two would have the same.
    pub name: String,
    /// The program, or why there is none.
    pub source: Result<Source, Problem>,
}

/// Each source file and each folder in `folder`, apart from `tests`. What is left out is added to
/// `notes`.
pub fn submissions(
    folder: &Path,
    tests: Option<&Path>,
    notes: &mut Vec<Message>,
) -> Result<Vec<Submission>, Problem> {
    let tests = tests.and_then(|tests| tests.canonicalize().ok());
    let mut found = Vec::new();
    for (name, path) in list(folder)? {
        if path.is_dir() && path.canonicalize().ok() != tests {
            found.push((name.clone(), name, read_solution(&innermost(&path))));
        } else if let Some((stem, _)) = name
            .rsplit_once('.')
            .filter(|_| Language::of_file(&name).is_some())
        {
            found.push((stem.to_owned(), name, read_lone_file(&path)));
        } else if !path.is_dir() && is_wrapped(&name) {
            let problem = Problem::new(msg!(not_source_file)).in_file(&name);
            let help = msg!(unpack_give_language);
            found.push((
                name.split('.').next().unwrap_or_default().into(),
                name,
                Err(problem.help(help)),
            ));
        } else if !path.is_dir() {
            let path = path.display();
            notes.push(msg!(left_out_because_no, path));
        }
    }
    if found.is_empty() {
        let problem = Problem::new(msg!(no_submissions_here)).in_file(folder.display());
        return Err(problem.help(msg!(put_source_file)));
    }
    let stems: Vec<String> = found.iter().map(|(stem, ..)| stem.clone()).collect();
    let is_shared = |stem: &String| stems.iter().filter(|other| *other == stem).count() > 1;
    Ok(found
        .into_iter()
        .map(|(stem, whole, source)| Submission {
            name: if is_shared(&stem) { whole } else { stem },
            source,
        })
        .collect())
}

/// Goes down through folders that hold no program and only one folder, such as `src`.
fn innermost(folder: &Path) -> PathBuf {
    let contents = list(folder).unwrap_or_default();
    let has_program = contents
        .iter()
        .any(|(name, _)| name == MANIFEST || Language::of_file(name).is_some());
    let folders: Vec<_> = contents
        .iter()
        .filter(|(_, path)| path.is_dir() && !path.is_symlink())
        .collect();
    match folders[..] {
        [(_, only)] if !has_program => innermost(only),
        _ => folder.to_owned(),
    }
}

/// Whether a file is plainly a student's work, though not one that can be built: `ana.zip`, or
/// `ana.c.txt`.
fn is_wrapped(name: &str) -> bool {
    let Some((stem, extension)) = name.rsplit_once('.') else {
        return false;
    };
    let is = |known: &str| extension.eq_ignore_ascii_case(known);
    ["zip", "rar", "7z"].into_iter().any(is) || (is("txt") && Language::of_file(stem).is_some())
}

fn read_solution(folder: &Path) -> Result<Source, Problem> {
    match read_folder::<IgnoredAny>(folder, Conventions::default())? {
        Contents::Source(source) => Ok(source),
        Contents::Builtin(_) | Contents::Special(_) => {
            let problem = Problem::new(msg!(does_not_say)).in_file(folder.join(MANIFEST).display());
            Err(problem.help(msg!(give_run_command)))
        }
    }
}
