//! The runs of numbers in a text: each line without its label, or each list in brackets.

use std::ops::Range;

use adivina_messages::{Message, msg};
use adivina_oracle::Number;
use adivina_runner::Pattern;
use adivina_text::{Line, Problem};

use super::{MOST_IN_AN_ENTRY, PER_ENTRANT, number};

/// In bytes. A colon further on is a slip among the numbers.
const LONGEST_LABEL: usize = 200;
/// A line with more numbers before its last word is no title.
const MOST_IN_A_TITLE: usize = 30;
const MOST_NOTES: usize = 100;
static INNERMOST_LIST: Pattern = Pattern::new(r#"[\[({]([\s"']*-?\d[^\[\](){}:]*)[\])}]"#);
static NUMBERED: Pattern = Pattern::new(r"\A\s*\d{1,2}(?:\.-|[.)])(?:\s|\z)");

/// Some numbers that stand together.
pub(super) struct Run<'t> {
    /// The line that it starts on.
    pub(super) line: Line<'t>,
    /// As they were written, since 0 may start an index.
    pub(super) values: Vec<u16>,
    /// What is wrong with it, if it starts with a 0 that turns out to be no index.
    pub(super) zero: Option<Problem>,
    /// Whether a blank line, a title or a label comes before it.
    pub(super) starts_block: bool,
}

struct Reader<'t> {
    runs: Vec<Run<'t>>,
    count: usize,
}

/// Titles that are skipped are added to `notes`.
pub(super) fn read<'t>(
    text: &'t str,
    file: &'t str,
    notes: &mut Vec<Message>,
) -> Result<Vec<Run<'t>>, Problem> {
    let lines: Vec<Line<'t>> = text
        .split('\n')
        .zip(1..)
        .map(|(text, number)| Line { file, number, text })
        .collect();
    let mut reader = Reader {
        runs: Vec::new(),
        count: 0,
    };
    let contents = lines
        .iter()
        .map(Line::content)
        .collect::<Vec<_>>()
        .join("\n");
    match lists(&contents) {
        Some(spans) => reader.read_lists(&lines, &spans)?,
        None => reader.read_lines(&lines, notes)?,
    }
    Ok(reader.runs)
}

/// Where the lists are, if most of the digits are in lists.
fn lists(text: &str) -> Option<Vec<Range<usize>>> {
    let digits = |part: &str| part.bytes().filter(u8::is_ascii_digit).count();
    let found = INNERMOST_LIST
        .regex()
        .captures_iter(text.as_bytes())
        .filter_map(|list| list.get(1));
    // Shorter ones are indices, as in `s[1]`.
    let spans: Vec<_> = found
        .map(|list| list.range())
        .filter(|span| digits(&text[span.clone()]) >= PER_ENTRANT)
        .collect();
    let within: usize = spans.iter().map(|span| digits(&text[span.clone()])).sum();
    (2 * within > digits(text)).then_some(spans)
}

/// The byte at which a line's numbers start. `None` for a title.
fn after_label(line: &Line<'_>) -> Option<usize> {
    let text = line.content();
    let head = &text[..text.floor_char_boundary(LONGEST_LABEL)];
    let marked = head.rfind([':', '=']).map(|mark| mark + 1);
    let is_blank = |start: usize| {
        Line {
            text: &text[start..],
            ..*line
        }
        .is_blank()
    };
    if let Some(start) = marked.or(NUMBERED
        .regex()
        .find(text.as_bytes())
        .map(|label| label.end()))
    {
        return Some(start).filter(|&start| !is_blank(start));
    }
    let words = line.words();
    let is_word = |index: &usize| {
        !words[*index]
            .text
            .starts_with(|first: char| first.is_numeric() || first == '#')
    };
    if !is_word(&0)
        || words[0]
            .text
            .trim_start_matches(['-', '+'])
            .starts_with(char::is_numeric)
    {
        return Some(0);
    }
    let last_word = (0..words.len()).rfind(is_word)?;
    let numbers_before = (0..last_word).filter(|index| !is_word(index)).count();
    if numbers_before > MOST_IN_A_TITLE.max(last_word / 2) {
        return Some(words[0].span().end);
    }
    // The number in `Secuencia 1;5;6` is a part of the label.
    let next = words.get(last_word + 1)?;
    let is_in_its_cell = text[words[last_word].span().end..next.start]
        .trim_matches(' ')
        .is_empty()
        && text[next.span().end..]
            .trim_start_matches('"')
            .starts_with([';', ',', '\t']);
    let end = if is_in_its_cell {
        next.span().end
    } else {
        words[last_word].span().end
    };
    (words.len() > last_word + 2).then_some(end)
}

impl<'t> Reader<'t> {
    fn read_lines(&mut self, lines: &[Line<'t>], notes: &mut Vec<Message>) -> Result<(), Problem> {
        let mut starts_block = true;
        for line in lines {
            let start = if line.is_blank() {
                None
            } else {
                after_label(line)
            };
            let Some(start) = start else {
                if !line.is_blank() && self.runs.is_empty() && notes.len() < MOST_NOTES {
                    notes.push(line.title_note());
                }
                starts_block = true;
                continue;
            };
            self.start_run(*line, starts_block || start > 0);
            starts_block = false;
            self.take(line, start..line.text.len())?;
        }
        Ok(())
    }

    /// `spans` are in the lines' contents, joined.
    fn read_lists(&mut self, lines: &[Line<'t>], spans: &[Range<usize>]) -> Result<(), Problem> {
        let (mut spans, mut line_start) = (spans.iter().peekable(), 0);
        for line in lines {
            let line_end = line_start + line.content().len();
            while let Some(span) = spans.peek().filter(|span| span.start <= line_end) {
                if span.start >= line_start {
                    self.start_run(*line, true);
                }
                self.take(
                    line,
                    span.start.max(line_start) - line_start..span.end.min(line_end) - line_start,
                )?;
                if span.end > line_end {
                    break;
                }
                spans.next();
            }
            line_start = line_end + 1;
        }
        Ok(())
    }

    fn start_run(&mut self, line: Line<'t>, starts_block: bool) {
        self.runs.push(Run {
            line,
            values: Vec::new(),
            zero: None,
            starts_block,
        });
    }

    /// Adds the numbers in a part of `line` to the latest run.
    fn take(&mut self, line: &Line<'t>, part: Range<usize>) -> Result<(), Problem> {
        // One line may hold every list, and looking at all of it for each would take long.
        let alone = Line {
            text: &line.text[part.clone()],
            ..*line
        };
        let up_to_its_end = Line {
            text: &line.text[..part.end],
            ..*line
        };
        let in_place = |problem| {
            up_to_its_end
                .fields_from(part.start)
                .err()
                .unwrap_or(problem)
        };
        let run = self.runs.last_mut().expect("a run was started");
        for mut field in alone.fields_from(0).map_err(in_place)? {
            field.start += part.start;
            self.count += 1;
            if self.count > MOST_IN_AN_ENTRY {
                let problem =
                    Problem::new(msg!(file_more_numbers, most_numbers = MOST_IN_AN_ENTRY));
                return Err(problem.in_file(line.file).help(msg!(check_right_file)));
            }
            match number(line, &field) {
                Ok(number) => run.values.push(number.get()),
                Err(problem) if run.values.is_empty() && field.without_zero_fraction() == "0" => {
                    run.zero = Some(problem);
                    run.values.push(0);
                }
                Err(problem) => return Err(problem),
            }
        }
        Ok(())
    }
}

impl Run<'_> {
    pub(super) fn into_numbers(self) -> Result<Vec<Number>, Problem> {
        let numbers = self
            .values
            .into_iter()
            .map(|value| Number::wrapping(value.into()));
        self.zero.map_or_else(|| Ok(numbers.collect()), Err)
    }
}
