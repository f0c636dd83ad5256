//! The terms on one line, as people type and paste them.

use std::collections::BTreeSet;

use adivina_messages::msg;
use adivina_oracle::{Integer, IntegerError};
use adivina_text::{Field, Line, Problem};

use crate::sequence::LONGEST_SHOWN;

/// What stands for the terms that are asked for.
const ASKING: [char; 5] = ['?', '¿', '.', '…', '_'];
const BRACKETS: [char; 6] = ['[', ']', '(', ')', '{', '}'];
const OPENING: [char; 3] = ['[', '(', '{'];
/// Word processors and web pages put these for a minus.
const DASHES: [char; 4] = ['−', '–', '‑', '‐'];
const GROUP_OF_DIGITS: usize = 3;
/// After the `A` of a number in the OEIS, at least.
const OEIS_DIGITS: usize = 6;

pub(super) struct Row {
    pub(super) line: usize,
    pub(super) label: Option<String>,
    pub(super) terms: Vec<Integer>,
    /// Whether it ends in `?` or `...`, so that no line can continue it.
    pub(super) is_closed: bool,
    /// Whether it ends in a comma, as a line of a long list does.
    pub(super) runs_on: bool,
}

impl Row {
    pub(super) fn read(line: &Line<'_>) -> Result<Self, Problem> {
        let (label, start) = label_of(line.content());
        let fields: Vec<Field<'_>> = line.fields_from(start)?.collect();
        let given = fields
            .iter()
            .rposition(|field| !is_asking(field))
            .map_or(0, |last| last + 1);
        refuse_thousands(line, &fields[..given])?;
        refuse_asides(line, &fields[..given])?;
        let terms = fields[..given]
            .iter()
            .enumerate()
            .filter(|(_, field)| !bare(field).is_empty());
        let end = line.content().trim_end().trim_end_matches(BRACKETS);
        Ok(Self {
            line: line.number,
            label: label.map(String::from),
            terms: terms
                .map(|(place, field)| term(line, field, place + 1 == given))
                .collect::<Result<_, _>>()?,
            is_closed: end.ends_with(ASKING),
            runs_on: end.ends_with(','),
        })
    }
}

/// The name before a colon or an equals sign, a question's number or an OEIS number; and the byte
/// after it.
fn label_of(text: &str) -> (Option<&str>, usize) {
    if let Some(mark) = text.rfind([':', '=']) {
        return (Some(text[..mark].trim()), mark + 1);
    }
    if let Some((number, rest)) = question_number(text) {
        return (Some(number), text.len() - rest.len());
    }
    let is_oeis_number = |word: &&str| {
        word.strip_prefix('A').is_some_and(|digits| {
            digits.len() >= OEIS_DIGITS && digits.bytes().all(|byte| byte.is_ascii_digit())
        })
    };
    let label = text
        .split([' ', ',', ';', '\t'])
        .next()
        .filter(is_oeis_number);
    (label, label.map_or(0, str::len))
}

/// The `3` of `3)` or `(3)`, or the `b` of `b)`, and what follows it.
fn question_number(text: &str) -> Option<(&str, &str)> {
    let (before, rest) = text.split_once(')')?;
    let number = before.trim_start().trim_start_matches('(');
    let is_word = !number.is_empty() && number.chars().all(char::is_alphanumeric);
    // In `(1) (2) (3)` it is a term, and so it is at the end of a list.
    let is_followed = rest.contains(|next: char| next.is_ascii_digit());
    let is_like_the_rest = rest.matches(')').count() > 1;
    (is_word && is_followed && !is_like_the_rest).then_some((number, rest))
}

/// Among plain terms, `[5]` may be a footnote, and `(5)` an accountant's minus.
fn refuse_asides(line: &Line<'_>, fields: &[Field<'_>]) -> Result<(), Problem> {
    match fields
        .iter()
        .position(|field| field.text.starts_with(OPENING))
    {
        None | Some(0) => Ok(()),
        Some(place) => Err(line
            .problem(fields[place].span(), msg!(term_in_brackets))
            .help(msg!(write_terms_plainly))),
    }
}

fn bare<'t>(field: &Field<'t>) -> &'t str {
    field.text.trim_matches(BRACKETS)
}

fn is_asking(field: &Field<'_>) -> bool {
    matches!(bare(field).trim_matches(ASKING), "" | "etc")
}

fn term(line: &Line<'_>, field: &Field<'_>, is_last: bool) -> Result<Integer, Problem> {
    let text = if is_last {
        bare(field).trim_end_matches(ASKING)
    } else {
        bare(field)
    };
    let whole = Field { text, ..*field }
        .without_zero_fraction()
        .replace(DASHES, "-");
    whole.parse().map_err(|error| {
        let shown: String = field.text.chars().take(LONGEST_SHOWN).collect();
        let (message, help) = match error {
            IntegerError::TooLong => (
                msg!(term_too_long, most = Integer::MOST_DIGITS),
                msg!(leave_out_long_terms),
            ),
            _ if is_asking(field) => (msg!(term_missing), msg!(give_terms_before_gap)),
            _ => (msg!(term_not_whole, shown), msg!(write_terms_plainly)),
        };
        line.problem(field.span(), message).help(help)
    })
}

/// `1,000` among terms that are further apart is one term or two, and so is `1 000` anywhere.
fn refuse_thousands(line: &Line<'_>, fields: &[Field<'_>]) -> Result<(), Problem> {
    let gap = |pair: &[Field<'_>]| &line.text[pair[0].span().end..pair[1].start];
    let kinds: BTreeSet<&str> = fields
        .windows(2)
        .map(gap)
        .filter(|gap| gap.contains([',', ';', '\t']))
        .collect();
    let is_padded = fields
        .first()
        .is_some_and(|first| bare(first).len() == GROUP_OF_DIGITS);
    let is_doubtful = |pair: &&[Field<'_>]| {
        let after = bare(&pair[1]).trim_end_matches(ASKING);
        let is_group =
            after.len() == GROUP_OF_DIGITS && after.bytes().all(|byte| byte.is_ascii_digit());
        let is_narrow = gap(pair).chars().count() == 1 && !gap(pair).contains([';', '\t']);
        let is_special = !gap(pair).contains([',', ' ']) && gap(pair) != gap(fields);
        let is_unlike_others = kinds.iter().any(|&kind| kind != gap(pair));
        is_group
            && is_narrow
            && (is_special || (after.starts_with('0') && !is_padded) || is_unlike_others)
    };
    match fields.windows(2).find(is_doubtful) {
        Some(pair) => Err(line
            .problem(pair[0].start..pair[1].span().end, msg!(may_be_thousands))
            .help(msg!(write_terms_plainly))),
        None => Ok(()),
    }
}
