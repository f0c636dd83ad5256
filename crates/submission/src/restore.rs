//! Source files that came in another form: a notebook, `mind.c.txt`, text typed into a web page,
//! or `juez-1.h` where the program asks for `juez.h`.

use std::collections::BTreeMap;

use adivina_runner::{Language, Pattern};
use serde::Deserialize;

use crate::source_text::{decoded, is_header};
use crate::{Members, paths};

/// A longer text is data.
const LARGEST_TYPED: usize = 256 << 10;
static LINE_BREAK: Pattern = Pattern::new(r"(?i)<br\s*/?>\n?|</(?:p|div|li|h\d|tr)>");
static MARKUP: Pattern = Pattern::new(r"(?i)<[!/a-z][^>]*>");
/// What a platform puts around the text.
static FRAME: Pattern = Pattern::new(r"(?is)<head\b.*?</head>|<h1\b.*?</h1>|<script\b.*?</script>");
static CODE_BLOCK: Pattern = Pattern::new(r"(?is)<pre\b[^>]*>(.*?)</pre>");
/// A notebook takes these with no mark before them; and a name with `?` asks for its help.
static BARE_COMMAND: Pattern =
    Pattern::new(r"\A(?:(?:pip|conda|cd|cat|ls)[ \t]+[\w./~-]|(?:ls|pwd)\s*\z|[\w.]+\?+\s*\z)");

/// A source file as it was meant.
pub(crate) struct Restored {
    pub(crate) bytes: Vec<u8>,
    /// The member that it came as.
    pub(crate) sent_as: String,
    /// Whether only its name is new. It then stands in where that name is asked for, and is no
    /// second program.
    pub(crate) is_alias: bool,
}

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Lines,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Lines {
    Joined(String),
    Apart(Vec<String>),
}

/// By the paths that they should have had, none of which a member has.
pub(crate) fn restored(members: &Members) -> BTreeMap<String, Restored> {
    let has_source = members.keys().any(|path| Language::of_file(path).is_some());
    let mut found = BTreeMap::new();
    for (sent_as, bytes) in members {
        let is_alias = is_code(sent_as);
        let sources = if is_alias {
            vec![(paths::original(sent_as), bytes.clone())]
        } else {
            sources_in(sent_as, bytes, !has_source)
        };
        for (path, bytes) in sources
            .into_iter()
            .filter(|(path, _)| !members.contains_key(path))
        {
            let sent_as = sent_as.clone();
            found.insert(
                path,
                Restored {
                    bytes,
                    sent_as,
                    is_alias,
                },
            );
        }
    }
    found
}

fn is_code(path: &str) -> bool {
    Language::of_file(path).is_some() || is_header(path)
}

/// With `may_guess`, a text's own look may give its language.
pub(crate) fn sources_in(path: &str, bytes: &[u8], may_guess: bool) -> Vec<(String, Vec<u8>)> {
    let bare = format!("{}{}", paths::folder(path), paths::stem(path));
    let may_guess = may_guess && bytes.len() <= LARGEST_TYPED;
    let text = match paths::extension(path).as_str() {
        "ipynb" => return of_notebook(&bare, &decoded(bytes.into())).unwrap_or_default(),
        "txt" if is_code(&bare) => return vec![(bare, decoded(bytes.into()))],
        "txt" | "" if may_guess => decoded(bytes.into()),
        "html" | "htm" if may_guess => of_page(&decoded(bytes.into())),
        _ => return Vec::new(),
    };
    let is_text = text.iter().any(u8::is_ascii_alphabetic) && !text.contains(&0);
    if is_text && let Some(language) = Language::of_text(&text) {
        return vec![(format!("{bare}.{}", language.extensions[0]), text)];
    }
    Vec::new()
}

/// Editors in a page turn spaces into ones that do not break.
fn of_page(html: &[u8]) -> Vec<u8> {
    let blocks: Vec<_> = CODE_BLOCK.groups_in(html).collect();
    // Around a block of code there are greetings.
    let code = if blocks.is_empty() {
        FRAME.regex().replace_all(html, b"").into_owned()
    } else {
        blocks.join("\n").into()
    };
    let with_lines = LINE_BREAK.regex().replace_all(&code, b"\n");
    let bare = MARKUP.regex().replace_all(&with_lines, b"");
    let text = String::from_utf8_lossy(&bare);
    let plain = html_escape::decode_html_entities(&text).replace('\u{a0}', " ");
    plain.trim_start().into()
}

/// Its code cells as one file, as "Run all" takes them; and each source file that a cell writes.
fn of_notebook(bare: &str, json: &[u8]) -> Option<Vec<(String, Vec<u8>)>> {
    let Notebook { cells, metadata } = serde_json::from_slice(json).ok()?;
    let (mut program, mut sources) = (String::new(), Vec::new());
    for cell in cells.into_iter().filter(|cell| cell.cell_type == "code") {
        let text = match cell.source {
            Lines::Joined(text) => text,
            Lines::Apart(lines) => lines.concat(),
        };
        let (first, rest) = text.trim_start().split_once('\n').unwrap_or((&text, ""));
        match first.split_whitespace().collect::<Vec<_>>()[..] {
            ["%%writefile" | "%%file", .., name] if is_code(name) => {
                sources.push((
                    format!("{}{}", paths::folder(bare), paths::name(name)),
                    rest.into(),
                ));
            }
            [magic, ..] if magic.starts_with("%%") && !["%%time", "%%capture"].contains(&magic) => {
            }
            _ => program.extend(text.lines().map(without_magic)),
        }
    }
    let declared = metadata["language_info"]["file_extension"].as_str();
    let extension = declared.filter(|end| end.starts_with('.') && !end.contains('/'));
    if program
        .lines()
        .any(|line| !["", "pass"].contains(&line.trim()))
    {
        sources.push((
            format!("{bare}{}", extension.unwrap_or(".py")),
            program.into(),
        ));
    }
    Some(sources)
}

/// A line for the notebook or its shell becomes one that does nothing, since it may be all of a block.
fn without_magic(line: &str) -> String {
    let code = line.trim_start();
    let command = code
        .strip_prefix(['!', '%'])
        .map(|rest| rest.trim_start_matches('%'));
    let is_marked = command
        .is_some_and(|rest| rest.starts_with(|first: char| first.is_alphabetic() || first == '.'));
    let indent = &line[..line.len() - code.len()];
    if is_marked || (indent.is_empty() && !code.contains('=') && BARE_COMMAND.is_in(code)) {
        return format!("{indent}pass\n");
    }
    match code.strip_prefix("display(") {
        Some(shown) => format!("{indent}print({shown}\n"),
        None => format!("{line}\n"),
    }
}
