//! Several downloads that a teacher has put together, a folder or an archive for each section.

use std::collections::BTreeMap;

use crate::platform::Decorated;
use crate::{Platform, Student, Unpacked, Work};

/// The work of each student in `work`, if that is really a platform's download. Otherwise just `work`.
pub(crate) fn students_in(work: Work) -> Vec<Work> {
    let (Some(platform), Ok(sent)) = (platform_within(&work), &work.sent) else {
        return vec![work];
    };
    let mut works: BTreeMap<(String, Option<String>), (Student, Unpacked)> = BTreeMap::new();
    for path in sent.members.keys().chain(&sent.left_out) {
        let Some((student, own_path)) = owner(platform, path) else {
            continue;
        };
        let key = (student.name.clone(), student.id.clone());
        let (_, own) = works.entry(key).or_insert((student, Unpacked::default()));
        own.unopened.extend(
            sent.unopened
                .iter()
                .filter(|problem| problem.file.as_ref() == Some(path))
                .cloned(),
        );
        match sent.members.get(path) {
            Some(bytes) => {
                own.members.insert(own_path, bytes.clone());
            }
            None => own.left_out.push(own_path),
        }
    }
    works
        .into_values()
        .map(|(student, sent)| Work {
            student,
            sent: Ok(sent),
        })
        .collect()
}

/// The one that named most of the files. Canvas's names are also those of anyone who numbers their
/// files, so they must be of two students at least.
fn platform_within(work: &Work) -> Option<Platform> {
    if work.student.platform.is_some() {
        return None;
    }
    let sent = work.sent.as_ref().ok()?;
    let paths: Vec<&String> = sent.members.keys().chain(&sent.left_out).collect();
    Platform::ALL.into_iter().find(|&platform| {
        let owners: Vec<Student> = paths
            .iter()
            .filter_map(|path| Some(owner(platform, path)?.0))
            .collect();
        let names_most = 2 * owners.len() > paths.len();
        let are_several = owners.iter().any(|other| other.name != owners[0].name);
        names_most && (platform != Platform::Canvas || are_several)
    })
}

/// Whose `path` is, and its path within their work.
fn owner(platform: Platform, path: &str) -> Option<(Student, String)> {
    let mut parts = path.split('/');
    let Decorated { student, rest, .. } = parts.find_map(|part| platform.take_apart(part))?;
    let mut own: Vec<&str> = parts.collect();
    if !rest.is_empty() {
        own.insert(0, &rest);
    }
    (!own.is_empty()).then(|| (student, own.join("/")))
}
