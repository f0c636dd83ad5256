//! A file's numbers, line by line, before it is known how they make sequences.

use adivina_messages::{Message, msg};
use adivina_oracle::Number;
use adivina_text::{Line, Lines, Problem};

use super::shape::{Layout, Shape};
use super::{MOST_TITLES, Sequence, file_stem, number};

/// A file of nothing but comments must not fill the memory with notes.
const MOST_NOTES: usize = 1000;
/// Of one file. The whole OEIS has under half as many.
const MOST_SEQUENCES: usize = 1_000_000;

#[derive(Default)]
pub(super) struct Rows {
    file: String,
    numbers: Vec<Number>,
    rows: Vec<Row>,
    /// One for each row, or none.
    labels: Vec<String>,
    shape: Shape,
    /// The first index that is no number of a sequence, such as 0. It is a fault unless the column
    /// is an index.
    odd_index: Option<Problem>,
}

/// The numbers on one line. It is small, since a file may have millions.
struct Row {
    line: u32,
    length: u32,
}

impl Rows {
    /// With `may_have_labels`, lines may be written `name: n n n`. What was skipped is added to
    /// `notes`.
    pub(super) fn read(
        mut lines: Lines<'_>,
        may_have_labels: bool,
        most_numbers: usize,
        notes: &mut Vec<Message>,
    ) -> Result<Self, Problem> {
        let mut rows = Self {
            file: lines.file().to_owned(),
            ..Self::default()
        };
        let mut titles = 0;
        while let Some(line) = lines.next_line()? {
            if line.is_blank() {
                rows.pass_over(&line, notes);
                continue;
            }
            if rows.rows.is_empty() && titles < MOST_TITLES && line.looks_like_title() {
                titles += 1;
                notes.push(line.title_note());
                rows.shape.add_title(&line);
                continue;
            }
            let start = if may_have_labels {
                rows.take_label(&line)?
            } else {
                0
            };
            rows.take_numbers(&line, start, most_numbers)?;
        }
        notes.extend(lines.encoding_note());
        Ok(rows)
    }

    /// A line without values may yet stand for a cell, in a column of numbers.
    fn pass_over(&mut self, line: &Line<'_>, notes: &mut Vec<Message>) {
        if self.rows.last().is_none_or(|row| row.length != 1) {
            return;
        }
        let text = line.text.trim();
        let is_one_word = text.len() > 1 && !text.contains(' ');
        if text == "\"\"" {
            self.shape.add_empty_row(line);
        } else if text.starts_with('#') && is_one_word && notes.len() < MOST_NOTES {
            notes.push(msg!(
                skipped_comment,
                file = line.file,
                number = line.number
            ));
        }
    }

    /// Keeps the line's label, if it has one, and gives the byte at which its numbers start.
    fn take_label(&mut self, line: &Line<'_>) -> Result<usize, Problem> {
        let colon = line.content().rfind(':');
        if !self.rows.is_empty() && colon.is_some() != self.have_labels() {
            let message = msg!(some_lines_name);
            return Err(line
                .problem(line.span(), message)
                .help(msg!(put_each_sequence)));
        }
        if self.labels.len() == MOST_SEQUENCES {
            return Err(self.too_many_sequences());
        }
        self.labels
            .extend(colon.map(|colon| line.text[..colon].trim().to_owned()));
        Ok(colon.map_or(0, |colon| colon + 1))
    }

    fn take_numbers(
        &mut self,
        line: &Line<'_>,
        start: usize,
        most_numbers: usize,
    ) -> Result<(), Problem> {
        let before = self.numbers.len();
        let mut index = None;
        for (column, field) in line.fields_from(start)?.enumerate() {
            if self.numbers.len() == most_numbers {
                return Err(self.too_much(msg!(file_more_numbers, most_numbers)));
            }
            if column == 0 {
                index = field.without_zero_fraction().parse().ok();
            }
            match number(line, &field) {
                Ok(number) => self.numbers.push(number),
                Err(problem) if column == 0 && self.shape.may_count_on(index) => {
                    self.odd_index.get_or_insert(problem);
                    self.numbers.push(Number::wrapping(0));
                }
                Err(problem) if column == 0 => {
                    return Err(self.odd_index.take().unwrap_or(problem));
                }
                Err(problem) => return Err(problem),
            }
        }
        let length = self.numbers.len() - before;
        self.shape.add_row(line, index, length);
        self.rows.push(Row {
            line: line.number as u32,
            length: length as u32,
        });
        Ok(())
    }

    pub(super) fn have_labels(&self) -> bool {
        !self.labels.is_empty()
    }

    /// How many numbers the shortest row has, if there is any row.
    pub(super) fn shortest(&self) -> Option<usize> {
        self.rows.iter().map(|row| row.length as usize).min()
    }

    /// A sequence for each row, named by its label or else by its line.
    pub(super) fn each_line(self) -> Result<Vec<Sequence>, Problem> {
        if self.rows.len() > MOST_SEQUENCES {
            return Err(self.too_many_sequences());
        }
        if let Some(problem) = self.odd_index {
            return Err(problem);
        }
        let (mut labels, mut numbers) = (self.labels.into_iter(), self.numbers.into_iter());
        let sequence = |row: &Row| Sequence {
            name: labels.next().unwrap_or_else(|| row.line.to_string()),
            numbers: numbers.by_ref().take(row.length as usize).collect(),
        };
        Ok(self.rows.iter().map(sequence).collect())
    }

    /// All the rows as one sequence, named after the file.
    pub(super) fn joined(self, notes: &mut Vec<Message>) -> Result<Sequence, Problem> {
        let file = &self.file;
        let numbers = match self
            .shape
            .layout(&self.numbers)
            .map_err(|problem| problem.in_file(file))?
        {
            Layout::Running => self.odd_index.map_or(Ok(self.numbers), Err)?,
            Layout::RunningLikeATable => {
                notes.push(msg!(table_read_by_rows, file));
                self.odd_index.map_or(Ok(self.numbers), Err)?
            }
            Layout::Indexed => {
                notes.push(msg!(first_column_counts, file));
                self.numbers.into_iter().skip(1).step_by(2).collect()
            }
        };
        let name = file_stem(file);
        Ok(Sequence { name, numbers })
    }

    fn too_many_sequences(&self) -> Problem {
        self.too_much(msg!(file_more_sequences, most_sequences = MOST_SEQUENCES))
    }

    fn too_much(&self, message: Message) -> Problem {
        Problem::new(message)
            .in_file(&self.file)
            .help(msg!(check_right_file))
    }
}
