//! The ways in which solutions name the exercise's two files, and their change to the plain names.
//!
//! The change is made in the source, so it works in every language and on every worker.

use adivina_runner::Pattern;
use regex::bytes::Captures;

/// A string that ends in one of the names, and any sign before it that joins strings.
static FILE: Pattern = Pattern::new(
    r#"(?i)(?<before>[+.&^][ \t]*[r@]?)?(?<open>["'`])(?<folder>[^"'`\n]*[\\/])?(?<name>mind\.(?:dat|out))(?<close>["'`])"#,
);
/// A string that names a folder of somebody's machine.
static OWN_FOLDER: Pattern = Pattern::new(
    r#"(?<open>["'`])(?:[A-Za-z]:[\\/]|~/|/(?:home|Users|content|mnt|media|storage|sdcard)\b)[^"'`\n]*(?<close>["'`])"#,
);
static ABSOLUTE: Pattern = Pattern::new(r"^(?:[A-Za-z]:|~|[\\/]+[^\\/])");
static SEPARATORS: Pattern = Pattern::new(r"[\\/]+$");

/// How a string strays from a plain name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Straying {
    /// As in `mind.dat`.
    LetterCase,
    /// As in `../MIND.DAT`, where an IDE starts the program in another folder.
    ProjectPath,
    /// As in `C:\Users\ana\MIND.DAT`.
    OwnPath,
}

/// Mends in `code` the kinds of straying that are `wanted`, and returns those that it had.
pub(crate) fn mend(code: &mut Vec<u8>, wanted: &[Straying]) -> Vec<Straying> {
    let mut found = Vec::new();
    let mut mended = FILE
        .regex()
        .replace_all(code, |string: &Captures<'_>| {
            plain(string, wanted, &mut found)
        })
        .into_owned();
    if wanted.contains(&Straying::OwnPath) && OWN_FOLDER.is_in(&mended) {
        found.push(Straying::OwnPath);
        mended = OWN_FOLDER
            .regex()
            .replace_all(&mended, b"${open}./${close}")
            .into_owned();
    }
    *code = mended;
    found
}

fn plain(string: &Captures<'_>, wanted: &[Straying], found: &mut Vec<Straying>) -> Vec<u8> {
    let part = |name| string.name(name).map_or(&b""[..], |part| part.as_bytes());
    let (mut folder, mut name) = (part("folder").to_vec(), part("name").to_vec());
    let (straying, plain_folder) = without_folder(&folder, !part("before").is_empty());
    if wanted.contains(&straying) && plain_folder != folder {
        found.push(straying);
        folder = plain_folder;
    }
    if wanted.contains(&Straying::LetterCase) && name.iter().any(u8::is_ascii_lowercase) {
        found.push(Straying::LetterCase);
        name.make_ascii_uppercase();
    }
    [part("before"), part("open"), &folder, &name, part("close")].concat()
}

/// What may stay of the text before a file's name, and what the rest is.
fn without_folder(folder: &[u8], follows_another: bool) -> (Straying, Vec<u8>) {
    let bare = SEPARATORS.regex().replace(folder, b"");
    let has_placeholder = bare.iter().any(|byte| b"{$%".contains(byte));
    let starts_with_separator = folder.starts_with(b"/") || folder.starts_with(b"\\");
    if has_placeholder || (bare.is_empty() && starts_with_separator) {
        (Straying::ProjectPath, [&bare, &b"/"[..]].concat())
    } else if follows_another && starts_with_separator {
        (Straying::ProjectPath, b"/".into())
    } else if ABSOLUTE.is_in(folder) {
        (Straying::OwnPath, Vec::new())
    } else if bare == &b"."[..] && folder.ends_with(b"/") {
        (Straying::ProjectPath, folder.into())
    } else {
        (Straying::ProjectPath, Vec::new())
    }
}

#[cfg(test)]
mod tests {
    use super::Straying::*;
    use super::*;

    fn mended(code: &str, wanted: &[Straying]) -> (String, Vec<Straying>) {
        let mut code = code.as_bytes().to_vec();
        let found = mend(&mut code, wanted);
        (String::from_utf8(code).unwrap(), found)
    }

    #[test]
    fn each_way_of_naming_a_file_becomes_the_plain_one() {
        let cases: [(&str, &str, &[Straying]); 10] = [
            ("f('Mind.dat')", "f('MIND.DAT')", &[LetterCase]),
            ("f(\"./MIND.OUT\")", "f(\"./MIND.OUT\")", &[]),
            (
                "Mind.out.print(\"no mind.dat\")",
                "Mind.out.print(\"no mind.dat\")",
                &[],
            ),
            (r#""..\\datos\\MIND.DAT""#, r#""MIND.DAT""#, &[ProjectPath]),
            (
                r#"here + "\\mind.dat""#,
                r#"here + "/MIND.DAT""#,
                &[ProjectPath, LetterCase],
            ),
            (
                r#"here + "/datos/MIND.DAT""#,
                r#"here + "/MIND.DAT""#,
                &[ProjectPath],
            ),
            (r#"f"{here}/MIND.DAT""#, r#"f"{here}/MIND.DAT""#, &[]),
            (
                r#"r"C:\Users\Ana P\MIND.DAT""#,
                r#"r"MIND.DAT""#,
                &[OwnPath],
            ),
            ("'/workspace/p3/MIND.OUT'", "'MIND.OUT'", &[OwnPath]),
            (r#"chdir("D:\\p3\\")"#, r#"chdir("./")"#, &[OwnPath]),
        ];
        for (sent, plain, found) in cases {
            assert_eq!(
                mended(sent, &[LetterCase, ProjectPath, OwnPath]),
                (plain.into(), found.into())
            );
            assert_eq!(mended(sent, &[]), (sent.into(), Vec::new()));
        }
    }
}
