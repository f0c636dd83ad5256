//! Sheets of labels that shops sell. Sizes are in millimetres.

/// A grid of labels in the middle of a page, with no gap between its rows.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sheet {
    /// Its paper, and how many labels it has.
    pub name: &'static str,
    /// Avery's number for it.
    pub code: &'static str,
    pub(super) page: (f32, f32),
    pub(super) label: (f32, f32),
    columns: usize,
    rows: usize,
    /// From one column's left edge to the next one's.
    pitch: f32,
}

const A4: (f32, f32) = (210.0, 297.0);
const LETTER: (f32, f32) = (215.9, 279.4);

impl Sheet {
    /// The first is the default.
    #[rustfmt::skip]
    pub const ALL: [Self; 6] = [
        Self { name: "a4-21", code: "L7160", page: A4, label: (63.5, 38.1), columns: 3, rows: 7, pitch: 66.04 },
        Self { name: "a4-14", code: "L7163", page: A4, label: (99.1, 38.1), columns: 2, rows: 7, pitch: 101.6 },
        Self { name: "a4-65", code: "L7651", page: A4, label: (38.1, 21.2), columns: 5, rows: 13, pitch: 40.64 },
        Self { name: "letter-30", code: "5160", page: LETTER, label: (66.675, 25.4), columns: 3, rows: 10, pitch: 69.85 },
        Self { name: "letter-10", code: "5163", page: LETTER, label: (101.6, 50.8), columns: 2, rows: 5, pitch: 106.36 },
        Self { name: "letter-80", code: "5167", page: LETTER, label: (44.45, 12.7), columns: 4, rows: 20, pitch: 52.07 },
    ];

    /// By its name, its code, or its paper alone, in any letter case.
    pub fn called(text: &str) -> Option<Self> {
        let is_called = |sheet: &Self| {
            let paper = sheet.name.split('-').next().unwrap_or_default();
            [paper, sheet.name, sheet.code]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(text))
        };
        Self::ALL.into_iter().find(is_called)
    }

    /// How many labels it has.
    pub fn places(&self) -> usize {
        self.columns * self.rows
    }

    /// The lower left corner of a label, from that of the page. Places go by rows, from the top.
    pub(super) fn corner(&self, place: usize) -> (f32, f32) {
        let (width, height) = self.label;
        let left = (self.page.0 - width - self.pitch * (self.columns - 1) as f32) / 2.0;
        let top = (self.page.1 + height * self.rows as f32) / 2.0;
        let (row, column) = (place / self.columns, place % self.columns);
        (
            left + self.pitch * column as f32,
            top - height * (row + 1) as f32,
        )
    }
}
