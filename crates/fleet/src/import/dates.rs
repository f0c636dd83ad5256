//! Dates as spreadsheets write them. One with no zone is in UTC.

use std::time::{SystemTime, UNIX_EPOCH};

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

/// A spreadsheet counts days from 1899-12-30. These are 1970 and about 2100.
const SERIAL_DAYS: std::ops::Range<f64> = 25_569.0..73_000.0;
const SECONDS_A_DAY: f64 = 86_400.0;
/// A year of two digits under this is in the present century.
const FIRST_YEAR_OF_LAST_CENTURY: i16 = 70;
/// How each month's name starts, in English and in Spanish.
const MONTHS: [[&str; 2]; 12] = [
    ["jan", "ene"],
    ["feb", "feb"],
    ["mar", "mar"],
    ["apr", "abr"],
    ["may", "may"],
    ["jun", "jun"],
    ["jul", "jul"],
    ["aug", "ago"],
    ["sep", "set"],
    ["oct", "oct"],
    ["nov", "nov"],
    ["dec", "dic"],
];

/// Which comes first in a date such as 3/4/2026.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// The third of April.
    DayFirst,
    /// The fourth of March.
    MonthFirst,
}

/// What a text may mean, in each [`Order`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Readings {
    day_first: Option<SystemTime>,
    month_first: Option<SystemTime>,
}

impl Readings {
    pub(super) fn of(text: &str) -> Self {
        let text = text.trim();
        let standard: Option<Timestamp> = text.parse().ok().or_else(|| serial(text));
        let in_order = |order| {
            let time = standard.or_else(|| TimeZone::UTC.to_timestamp(local(text, order)?).ok())?;
            UNIX_EPOCH.checked_add(time.as_duration().try_into().ok()?)
        };
        Self {
            day_first: in_order(Order::DayFirst),
            month_first: in_order(Order::MonthFirst),
        }
    }

    /// The only order in which it is a date, if there is just one.
    pub(super) fn shown_order(self) -> Option<Order> {
        match (self.day_first, self.month_first) {
            (Some(_), None) => Some(Order::DayFirst),
            (None, Some(_)) => Some(Order::MonthFirst),
            _ => None,
        }
    }

    pub(super) fn is_ambiguous(self) -> bool {
        self.day_first != self.month_first && self.shown_order().is_none()
    }

    pub(super) fn in_order(self, order: Order) -> Option<SystemTime> {
        match order {
            Order::DayFirst => self.day_first,
            Order::MonthFirst => self.month_first,
        }
    }
}

fn serial(text: &str) -> Option<Timestamp> {
    let days: f64 = text
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|days| SERIAL_DAYS.contains(days))?;
    let seconds = ((days - SERIAL_DAYS.start) * SECONDS_A_DAY).round();
    Timestamp::from_duration(SignedDuration::from_secs(seconds as i64)).ok()
}

fn local(text: &str, order: Order) -> Option<DateTime> {
    if let Ok(standard) = text.parse() {
        return Some(standard);
    }
    // The time starts at the word with a colon.
    let time_start = match text.find(':') {
        Some(colon) => text[..colon].rfind(' ')?,
        None => text.len(),
    };
    let (day, time) = text.split_at(time_start);
    Some(date(day, order)?.to_datetime(time_of_day(time)?))
}

fn date(text: &str, order: Order) -> Option<Date> {
    let words = text
        .split(['/', '-', '.', ',', ' '])
        .filter(|word| !["", "de"].contains(word));
    let [first, second, third] = words.collect::<Vec<_>>().try_into().ok()?;
    let (year, month, day) = match (month_called(first), month_called(second)) {
        (Some(month), _) => (third, month, second),
        (_, Some(month)) if first.len() > 2 => (first, month, third),
        (_, Some(month)) => (third, month, first),
        _ if first.len() > 2 => (first, second.parse().ok()?, third),
        // No country writes the month first with dots.
        _ if order == Order::DayFirst || text.contains('.') => (third, second.parse().ok()?, first),
        _ => (third, first.parse().ok()?, second),
    };
    let year = match year.parse().ok()? {
        short @ 0..FIRST_YEAR_OF_LAST_CENTURY => 2000 + short,
        short @ FIRST_YEAR_OF_LAST_CENTURY..100 => 1900 + short,
        full => full,
    };
    Date::new(year, month, day.parse().ok()?).ok()
}

fn month_called(word: &str) -> Option<i8> {
    let word = word.to_lowercase();
    let is_it = |starts: &[&str; 2]| starts.iter().any(|start| word.starts_with(start));
    Some(MONTHS.iter().position(is_it)? as i8 + 1)
}

/// Such as `14:30`, `2:30:15 PM` or `2:30 p. m.`.
fn time_of_day(text: &str) -> Option<Time> {
    let text: String = text
        .to_uppercase()
        .chars()
        .filter(|&mark| mark != '.' && !mark.is_whitespace())
        .collect();
    let formats = ["%H:%M", "%H:%M:%S", "%I:%M%p", "%I:%M:%S%p"];
    let parsed = formats
        .iter()
        .find_map(|format| Time::strptime(format, &text).ok());
    parsed.or(text.is_empty().then_some(Time::midnight()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spreadsheets_way_gives_the_same_moment() {
        let expected = Some(UNIX_EPOCH + std::time::Duration::from_secs(1_774_967_400));
        let texts = [
            "2026-03-31T11:30:00-03:00",
            "2026-03-31 14:30",
            "2026/3/31 14:30:00",
            "31/03/2026 14:30",
            "31.03.26 14:30",
            "3/31/2026 2:30 PM",
            "31/3/2026, 2:30:00 p.\u{a0}m.",
            "31-Mar-26 14:30",
            "March 31, 2026 2:30 pm",
            "31 de marzo de 2026 14:30",
            "46112,6041666667",
        ];
        for text in texts {
            let readings = Readings::of(text);
            assert_eq!(
                readings.in_order(readings.shown_order().unwrap_or(Order::DayFirst)),
                expected,
                "{text}"
            );
        }
    }

    #[test]
    fn only_what_has_two_meanings_is_ambiguous_and_the_rest_is_no_date() {
        assert_eq!(
            ["3/4/26", "4/4/26", "3.4.26"].map(|text| Readings::of(text).is_ambiguous()),
            [true, false, false]
        );
        for text in [
            "31/31/26",
            "2026",
            "soon",
            "1/1/1960",
            "31/3/26 25:00",
            "12:30",
        ] {
            assert_eq!(
                Readings::of(text),
                Readings {
                    day_first: None,
                    month_first: None
                },
                "{text}"
            );
        }
    }
}
