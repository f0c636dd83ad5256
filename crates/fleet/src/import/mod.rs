//! Reads a table of robots as records, and points at the rows that a registry rejects.

mod dates;

use std::time::SystemTime;

use adivina_messages::{Message, msg};
use adivina_names::{FullRecord, Pattern, Reason, Record, Rejection, State};
use adivina_text::{Cell, Line, Problem, Table, heading_key};

pub use self::dates::Order;
use self::dates::Readings;
use crate::export::{COLUMNS, NOTE_PREFIX};
use crate::issue::padded_ids;
use crate::row::parse_state;
use crate::wording;

const ID_HEADINGS: [&str; 6] = [
    "id",
    "robot_id",
    "robot",
    "serial",
    "serial_number",
    "serie",
];
const NAME_HEADINGS: [&str; 3] = ["name", "robot_name", "nombre"];

type Cells<'d> = [Cell<'d>; COLUMNS.len()];

/// What the user says of the file.
#[derive(Default)]
pub struct Layout {
    /// The heading of the IDs, if it is not a usual one.
    pub id_column: Option<String>,
    /// Likewise of the names.
    pub name_column: Option<String>,
    /// Likewise of the times when they were given.
    pub date_column: Option<String>,
    /// For a file whose dates do not show it.
    pub order: Option<Order>,
    /// Whether it is another registry's export.
    pub is_merge: bool,
}

/// A table that has been read.
pub struct Listing<'d> {
    /// One for each row, and then the released names that the rows list.
    pub records: Vec<FullRecord>,
    /// What cannot be read.
    pub problems: Vec<Problem>,
    /// What was skipped or taken as notes.
    pub notes: Vec<Message>,
    /// What may be a mistake.
    pub warnings: Vec<Problem>,
    rows: Vec<Cells<'d>>,
    /// For each record past the rows, the row that it came from.
    sources: Vec<usize>,
}

impl<'d> Listing<'d> {
    /// `text` has LF line ends, and errors call it `file`.
    pub fn read(text: &'d str, file: &'d str, layout: &Layout) -> Result<Self, Problem> {
        let table = layout.table(text, file)?;
        let keys = note_keys(&table)?;
        let Table {
            rows,
            other_cells,
            problems,
            mut notes,
            ..
        } = table;
        if !keys.is_empty() {
            notes.push(msg!(columns_become_notes, file, keys = keys.join(", ")));
        }
        let mut listing = Self {
            records: Vec::new(),
            problems,
            notes,
            warnings: warnings(&rows),
            rows,
            sources: Vec::new(),
        };
        let order = layout.order.unwrap_or_else(|| listing.order_of_dates());
        for (cells, others) in listing.rows.iter().zip(other_cells) {
            let mut full = record(cells, order, &mut listing.problems);
            for (key, value) in keys.iter().zip(others) {
                if !value.is_empty() {
                    full.notes
                        .insert(key.clone(), value.replace(char::is_control, " "));
                }
            }
            listing.records.push(full);
        }
        if layout.is_merge {
            listing.add_released();
            listing.warn_if_partial(file);
        }
        Ok(listing)
    }

    /// How many rows it has.
    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    /// The one that its dates show. If they show none and it matters, that is a problem.
    fn order_of_dates(&mut self) -> Order {
        let cells = self
            .rows
            .iter()
            .flat_map(|[_, _, _, named_at, wiped_at, ..]| [named_at, wiped_at]);
        let mut ambiguous = None;
        for cell in cells.filter(|cell| !cell.text.is_empty()) {
            let readings = Readings::of(&cell.text);
            if let Some(order) = readings.shown_order() {
                return order;
            }
            if ambiguous.is_none() && readings.is_ambiguous() {
                ambiguous = Some(cell);
            }
        }
        if let Some(cell) = ambiguous {
            let problem = cell.problem(msg!(day_or_month_first));
            self.problems.push(problem.help(msg!(say_date_order)));
        }
        Order::DayFirst
    }

    fn add_released(&mut self) {
        for (row, [id, .., released]) in self.rows.iter().enumerate() {
            let Record {
                name: present,
                named_at,
                ..
            } = self.records[row].record.clone();
            for name in released
                .text
                .split_whitespace()
                .filter(|&name| Some(name) != present.as_deref())
            {
                let mut record = Record::new(&id.text, Some(name.into()), State::Released);
                // The export does not say when, but it was no later than this.
                record.wiped_at = named_at;
                self.records.push(record.into());
                self.sources.push(row);
            }
        }
    }

    /// A list of the robots alone does not tell a renamed robot from a new one.
    fn warn_if_partial(&mut self, file: &str) {
        let has_names = self.records.iter().any(|full| full.record.name.is_some());
        let shows_history = |full: &FullRecord| full.named_by.is_some() || !full.record.is_robot();
        if has_names && !self.records.iter().any(shows_history) {
            self.warnings
                .push(Problem::new(msg!(export_may_be_partial)).in_file(file));
        }
    }

    /// Adds a problem for each of the registry's `rejections`.
    pub fn reject(&mut self, rejections: &[Rejection], patterns: &[Pattern], is_merge: bool) {
        for Rejection { record, reason, .. } in rejections {
            let row = match record.checked_sub(self.rows.len()) {
                Some(extra) => self.sources[extra],
                None => *record,
            };
            let [id, name, state, ..] = &self.rows[row];
            let also_on =
                |first: &usize| msg!(also_line_keep, number = self.rows[*first][0].line.number);
            let (cell, help) = match reason {
                Reason::Name(error) => (name, wording::mend(*error, patterns)),
                Reason::WrongState => (state, msg!(only_unnamed_robot)),
                Reason::InvalidId => (id, msg!(id_bytes_text)),
                Reason::InvalidText => (id, msg!(text_limits)),
                Reason::SameName(first) => (name, also_on(first)),
                Reason::SameId(first) => (id, also_on(first)),
                Reason::NamedOtherwise(_) => (id, msg!(remove_row_reset)),
                _ if is_merge => (name, msg!(reset_one_of_them)),
                _ => (name, msg!(remove_row_leave)),
            };
            self.problems
                .push(cell.problem(wording::of_rejection(reason)).help(help));
        }
    }
}

impl Layout {
    fn table<'d>(
        &self,
        text: &'d str,
        file: &'d str,
    ) -> Result<Table<'d, { COLUMNS.len() }>, Problem> {
        let [id, name, date] = [&self.id_column, &self.name_column, &self.date_column]
            .map(|given| given.as_deref().map(heading_key));
        let mut headings = COLUMNS.map(|heading| vec![heading]);
        let [id_headings, name_headings, _, date_headings, ..] = &mut headings;
        *id_headings = ID_HEADINGS.into();
        *name_headings = NAME_HEADINGS.into();
        for (headings, given) in [
            (id_headings, &id),
            (name_headings, &name),
            (date_headings, &date),
        ] {
            if let Some(given) = given {
                *headings = vec![given];
            }
        }
        let advised = |problem: Problem| problem.help(msg!(put_those_two));
        let table =
            Table::read(text, file, headings.each_ref().map(Vec::as_slice)).map_err(|problem| {
                if problem.message == msg!(no_header_name) {
                    advised(problem)
                } else {
                    problem
                }
            })?;
        // For the first columns: the ID, the name, the state and the time of naming.
        let is_needed = [true, true, false, date.is_some()];
        match (0..is_needed.len()).find(|&column| is_needed[column] && !table.has_column[column]) {
            Some(missing) => {
                let message = msg!(no_column_headed, heading = headings[missing][0]);
                Err(advised(table.header.problem(table.header.span(), message)))
            }
            None => Ok(table),
        }
    }
}

/// The key that each other column gives its notes.
fn note_keys<const N: usize>(table: &Table<'_, N>) -> Result<Vec<String>, Problem> {
    let mut keys: Vec<String> = Vec::new();
    for heading in &table.other_headings {
        let key = heading
            .strip_prefix(NOTE_PREFIX)
            .unwrap_or(heading)
            .to_owned();
        if keys.contains(&key) {
            let message = msg!(two_columns_headed, heading = format!("{heading:?}"));
            return Err(table
                .header
                .problem(table.header.span(), message)
                .help(msg!(rename_one_them)));
        }
        keys.push(key);
    }
    Ok(keys)
}

/// The record in a row. Cells that cannot be read are added to `problems`.
fn record(cells: &Cells<'_>, order: Order, problems: &mut Vec<Problem>) -> FullRecord {
    let [
        id,
        name,
        state,
        named_at,
        wiped_at,
        batch,
        named_by,
        wiped_by,
        reason,
        _,
    ] = cells;
    let filled = |cell: &Cell<'_>| Some(cell.text.clone()).filter(|text| !text.trim().is_empty());
    let given_state = parse_state(&state.text);
    if given_state.is_none() && !state.text.is_empty() {
        problems.push(state.problem(msg!(not_state)).help(msg!(write_use_unnamed)));
    }
    let name = filled(name).map(|name| name.trim().to_owned());
    let usual_state = if name.is_some() {
        State::InUse
    } else {
        State::Unnamed
    };
    let mut full = FullRecord::from(Record::new(
        &id.text,
        name,
        given_state.unwrap_or(usual_state),
    ));
    full.record.named_at = time(named_at, order, problems);
    full.record.wiped_at = time(wiped_at, order, problems);
    full.named_by = filled(named_by);
    full.wiped_by = filled(wiped_by);
    full.reason = filled(reason);
    // Only names belong to batches.
    if full.record.name.is_some() {
        full.batch = filled(batch);
    } else if let Some(key) = filled(batch) {
        full.notes.insert("batch".to_owned(), key);
    }
    full
}

fn time(cell: &Cell<'_>, order: Order, problems: &mut Vec<Problem>) -> Option<SystemTime> {
    if cell.text.is_empty() {
        return None;
    }
    let time = Readings::of(&cell.text).in_order(order);
    if time.is_none() {
        problems.push(cell.problem(msg!(not_time)).help(msg!(write_a_time)));
    }
    time
}

/// Of the first ID of each doubtful kind.
fn warnings(rows: &[Cells<'_>]) -> Vec<Problem> {
    let mut ids = rows.iter().map(|[id, ..]| id);
    let mangled = ids.clone().find(|id| looks_mangled(&id.text));
    let mangled = mangled.map(|id| {
        id.problem(msg!(spreadsheet_may_spoilt))
            .help(msg!(format_column_text))
    });
    let padded = ids.find_map(|id| Some(id.problem(padded_ids([&id.text]).pop()?)));
    mangled.into_iter().chain(padded).collect()
}

/// A failed cell such as `#N/A`, or a long serial number rounded to `1.23457E+11`.
fn looks_mangled(id: &str) -> bool {
    let line = Line {
        file: "",
        number: 1,
        text: id,
    };
    line.content().starts_with('#')
        || (id.contains("E+") && id.replace(',', ".").parse::<f64>().is_ok())
}
