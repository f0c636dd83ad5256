//! How learning platforms name each student's files in a download.

use adivina_runner::Pattern;
use unicode_normalization::UnicodeNormalization;

/// From Moodle's `mod/assign/classes/downloader.php`. The default group has no number.
static MOODLE: Pattern =
    Pattern::new(r"^(?<prefix>(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+_?)(?<rest>.*)$");
/// From Canvas's `lib/content_zipper.rb`. Typed text and links have no file number.
static CANVAS: Pattern = Pattern::new(
    r"^(?<prefix>(?:(?<name>[^A-Z ]*?)_)??(?<late>LATE_)?(?:anon_(?<anonymous>[[:alnum:]]+)|(?<id>\d+))_(?:(?<file>\d+)_)?)(?<rest>.+)$",
);
/// Blackboard adds a receipt for each attempt, whose name ends with the time.
static BLACKBOARD: Pattern = Pattern::new(
    r"^.+_(?<name>[^_]+)_(?:attempt|intento)_\d{4}(?:-\d\d){5}(?:_(?<rest>.+)|\.txt)$",
);

/// Where a download came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    /// A folder for each student, or one prefix on all their files.
    Moodle,
    /// A prefix on each file, with a number for the student and one for the file.
    Canvas,
    /// A prefix on each file, with the student's user name.
    Blackboard,
}

/// Who handed something in.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Student {
    /// Without the platform's decoration.
    pub name: String,
    /// The platform's number.
    pub id: Option<String>,
    /// Whether the platform marked the work late.
    pub is_late: bool,
    /// Where the work came from, if that is known.
    pub platform: Option<Platform>,
    /// What the platform put before the name of one of their files. It takes a file back by that.
    pub prefix: String,
}

/// A name in a download, taken apart.
pub(crate) struct Decorated {
    pub(crate) student: Student,
    /// The name that the student gave. Empty for a folder, and for the platform's own file.
    pub(crate) rest: String,
    /// Canvas's number for the file.
    pub(crate) file: Option<String>,
}

impl Student {
    /// One who is known only by the name of a file or a folder.
    pub fn called(name: &str) -> Self {
        // Macs keep accents apart from their letters.
        Self {
            name: name.nfc().collect(),
            id: None,
            is_late: false,
            platform: None,
            prefix: String::new(),
        }
    }
}

impl Platform {
    pub(crate) const ALL: [Self; 3] = [Self::Moodle, Self::Blackboard, Self::Canvas];

    /// `None` if this platform would not give `name`.
    pub(crate) fn take_apart(self, name: &str) -> Option<Decorated> {
        let pattern = match self {
            Self::Moodle => &MOODLE,
            Self::Canvas => &CANVAS,
            Self::Blackboard => &BLACKBOARD,
        };
        let groups = pattern.regex().captures(name.as_bytes())?;
        let part = |group: &str| {
            Some(String::from_utf8_lossy(groups.name(group)?.as_bytes()).into_owned())
        };
        let (rest, file) = (part("rest").unwrap_or_default(), part("file"));
        if self == Self::Canvas
            && file.is_none()
            && !["text.html", "link.html"].contains(&rest.as_str())
        {
            return None;
        }
        let student = Student {
            id: part("id").or_else(|| part("anonymous")),
            is_late: part("late").is_some(),
            platform: Some(self),
            prefix: part("prefix").unwrap_or_default(),
            ..Student::called(&part("name").or_else(|| part("anonymous").map(|_| "anon".into()))?)
        };
        Some(Decorated {
            student,
            rest,
            file,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(name: &str) -> Option<String> {
        let Decorated { student, rest, .. } = Platform::ALL
            .iter()
            .find_map(|platform| platform.take_apart(name))?;
        Some(format!(
            "{}|{}|{}|{rest}",
            student.name,
            student.id.unwrap_or_default(),
            student.is_late
        ))
    }

    #[test]
    fn each_platforms_names_are_taken_apart() {
        let cases = [
            (
                "Ana Pe\u{301}rez_12_assignsubmission_file_",
                "Ana Pérez|12|false|",
            ),
            ("Ana_12_assignsubmission_onlinetext", "Ana|12|false|"),
            (
                "Ana_12_assignsubmission_file_p_3_1.c",
                "Ana|12|false|p_3_1.c",
            ),
            ("Grupo_assignsubmission_file", "Grupo||false|"),
            ("pérezana_LATE_44_991_p_3_1.c", "pérezana|44|true|p_3_1.c"),
            ("de_la_rosa_44_text.html", "de_la_rosa|44|false|text.html"),
            ("LATE_anon_aB3x9_991_Mind.java", "anon|aB3x9|true|Mind.java"),
            ("anon_12345_991_Mind.java", "anon|12345|false|Mind.java"),
            (
                "Práctica_3_ana7_attempt_2026-11-06-18-05-00_a_b.c",
                "ana7||false|a_b.c",
            ),
        ];
        for (name, expected) in cases {
            assert_eq!(parts(name).as_deref(), Some(expected));
        }
        assert_eq!(parts("ana_3_mind.c"), None);
    }
}
