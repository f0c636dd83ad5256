//! CSV as spreadsheets save it: cells that may hold anything, in columns that a header names.

mod header;
mod record;

use adivina_messages::{Message, msg};

use self::header::Header;
pub use self::header::heading_key;
use self::record::{Kind, Record, Records};
use crate::{Line, Problem};

/// With their cells and faults, so many take a few gigabytes.
const MOST_ROWS: usize = 10_000_000;

/// The wanted columns of a table.
#[derive(Debug)]
pub struct Table<'d, const N: usize> {
    /// The header's line.
    pub header: Line<'d>,
    /// Whether each wanted column is there.
    pub has_column: [bool; N],
    /// The rows that are not blank. A column that is missing gives empty cells.
    pub rows: Vec<[Cell<'d>; N]>,
    /// The headings of the other columns, as they are written.
    pub other_headings: Vec<String>,
    /// For each row, its cells in those columns.
    pub other_cells: Vec<Vec<String>>,
    /// The rows that could be read in two ways, and were left out.
    pub problems: Vec<Problem>,
    /// What was skipped, to tell the user.
    pub notes: Vec<Message>,
}

/// One cell.
#[derive(Debug, Clone)]
pub struct Cell<'d> {
    /// Its text, without quotes, spaces outside them, or the apostrophe that guards a formula.
    pub text: String,
    /// The first line of its row.
    pub line: Line<'d>,
    /// Its place in the row, unless its column is missing.
    column: Option<usize>,
    delimiter: u8,
}

impl Cell<'_> {
    /// A problem with this cell.
    pub fn problem(&self, message: Message) -> Problem {
        let span = self
            .column
            .and_then(|column| record::cell_span(self.line.text, self.delimiter, column));
        self.line.problem(span.unwrap_or(self.line.span()), message)
    }
}

impl<'d, const N: usize> Table<'d, N> {
    /// Reads `document`, whose lines end in LF. Each column has several possible headings, in lower
    /// case, of which the earliest wins. The header is the first line that names two columns, or
    /// else the first that names one.
    pub fn read(document: &'d str, file: &'d str, columns: [&[&str]; N]) -> Result<Self, Problem> {
        let header = Header::find(document, file, &columns)?;
        let places = header.places(columns)?;
        let mut others = Vec::new();
        let mut other_headings = Vec::new();
        let mut untitled = Vec::new();
        for (place, heading) in header.others(&places) {
            if heading.is_empty() {
                untitled.push(place);
            } else {
                others.push(place);
                other_headings.push(heading);
            }
        }
        let mut table = Self {
            header: header.line,
            has_column: places.map(|place| place.is_some()),
            rows: Vec::new(),
            other_headings,
            other_cells: Vec::new(),
            problems: Vec::new(),
            notes: Vec::new(),
        };
        table.skip_titles(&document[..header.start], &header);

        for (index, record) in Records::below(&header, document).enumerate() {
            if index == MOST_ROWS {
                let problem = Problem::new(msg!(more_rows, most_rows = MOST_ROWS));
                return Err(problem.in_file(file).help(msg!(split_into_several)));
            }
            table.take(&record, &header, places, &others);
            // A column without a heading is noted once, at its first filled cell.
            let filled = untitled.extract_if(.., |&mut place| !record.text(Some(place)).is_empty());
            table
                .notes
                .extend(filled.map(|place| msg!(skipped_column, file, number = place + 1)));
        }
        Ok(table)
    }

    fn skip_titles(&mut self, above: &'d str, header: &Header<'d>) {
        let lines = above.lines().zip(1..).map(|(text, number)| Line {
            number,
            text,
            ..header.line
        });
        for line in lines.filter(|line| !line.is_blank()) {
            if header.filled_cells(line.text) > 1 && !line.looks_like_title() {
                let problem = line.problem(line.span(), msg!(looks_like_row));
                self.problems.push(problem.help(msg!(move_header_up)));
            } else {
                self.notes.push(line.title_note());
            }
        }
    }

    fn take(
        &mut self,
        record: &Record<'d>,
        header: &Header<'d>,
        places: [Option<usize>; N],
        others: &[usize],
    ) {
        let (line, delimiter) = (record.line, header.delimiter);
        match record.kind(header) {
            Kind::Blank => {}
            Kind::CommentWithCells => self.notes.push(msg!(
                skipped_comment,
                file = line.file,
                number = line.number
            )),
            Kind::Unclear { message, help } => self
                .problems
                .push(line.problem(line.span(), message).help(help)),
            Kind::Row => {
                self.rows.push(places.map(|column| Cell {
                    text: record.text(column),
                    line,
                    column,
                    delimiter,
                }));
                self.other_cells.push(
                    others
                        .iter()
                        .map(|&column| record.text(Some(column)))
                        .collect(),
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::csv_line;

    fn table(document: &str) -> Result<Table<'_, 2>, Problem> {
        Table::read(document, "f", [&["id"], &["name", "nombre"]])
    }

    fn rows(document: &str) -> Vec<(usize, [String; 2])> {
        let rows = table(document).unwrap().rows.into_iter();
        rows.map(|cells| (cells[0].line.number, cells.map(|cell| cell.text)))
            .collect()
    }

    #[test]
    fn columns_are_found_by_their_headings_below_a_title() {
        let document = "sep=;\nFleet\nNotes;Nombre; ID \n\"two\nlines\";x;a,b\n\n;;\n# so, then\n; \"y\" ; c \n";
        assert_eq!(
            rows(document),
            [
                (4, ["a,b".into(), "x".into()]),
                (9, ["c".into(), "y".into()])
            ]
        );
    }

    #[test]
    fn what_could_be_read_two_ways_is_refused() {
        let problems = table("id,name\n#7,x\na,b,c\nTotal: 2\n\"open,x\nd,y\n")
            .unwrap()
            .problems;
        assert_eq!(
            problems
                .iter()
                .map(|problem| problem.position().unwrap())
                .collect::<Vec<_>>(),
            ["f:2:1", "f:3:1", "f:4:1", "f:5:1"]
        );
        assert_eq!(table("a,AB123\nid,name\n").unwrap().problems.len(), 1);
        assert_eq!(
            table("id,name,,\n# 12,AB123\na,AB124,x,\n")
                .unwrap()
                .notes
                .iter()
                .map(Message::to_string)
                .collect::<Vec<_>>(),
            [
                "f:2: skipped as a comment",
                "f: skipped column 3, which has no heading"
            ]
        );
        assert!(table("id,name,name\n").is_err() && table("a,x\n").is_err() && table("").is_err());
    }

    #[test]
    fn stray_quotes_never_swallow_rows() {
        let documents = [
            "id,name,notes\na,x,\"\nb,y,\"\nc,z,ok\n",
            "id,name,notes\na,x,\"big screen\nb,y,ok\nc,z,\"small\n",
            "notes,id,name\n\",a,x\n\",b,y\n",
            "id,notes,name,more\na,\"5,x\nb,6\",y\n",
            "id,name,notes\n# a note,\"\nb,y,\nc,z,\"\n",
        ];
        for document in documents {
            let problems = table(document).unwrap().problems;
            assert!(
                problems[0].to_string().contains("quote")
                    && problems[0].to_string().starts_with("f:2:"),
                "{document}"
            );
        }
        let with_real_notes =
            "id,name,notes\na,x,\"Screen, keyboard, mouse\nreplaced, twice\"\nb,y,15\" screen\n";
        assert_eq!(
            rows(with_real_notes),
            [(2, ["a".into(), "x".into()]), (4, ["b".into(), "y".into()])]
        );
    }

    #[test]
    fn a_problem_points_at_its_own_cell() {
        let table = table("note,id,name\n\"x,x\",, x\n").unwrap();
        assert_eq!(
            table.rows[0]
                .each_ref()
                .map(|cell| cell.problem(Message::verbatim("")).position().unwrap()),
            ["f:2:7", "f:2:9"]
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..Default::default() })]

        #[test]
        fn what_we_write_is_read_back_whole(id in "[a =+'\",;#|-]{0,5}a[ \"]?", name in "[a =\"]{0,4}") {
            let document = csv_line(["id", "name"]) + &csv_line([&id, &name]);
            prop_assert_eq!(rows(&document), [(2, [id, name])]);
        }
    }
}
