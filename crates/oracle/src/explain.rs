//! The rule of a sequence of the game's numbers, in words.
//!
//! A formula is run over the sequence before it is told, and the forecast comes from the rule that
//! is told.

use crate::Number;
use crate::champion::{Account, Champion};
use crate::exact::gives_term;
use crate::exact::ranker::{HORIZON, rank};
use crate::expression::{Earlier, Expr, Scope};
use crate::integer::{Int, wrapped};
use crate::mixer::Record;
use crate::model::Predictor;
use crate::statement::equation;

/// Up to this many numbers may be exact terms, whose rule is plainer than any modulo 1000.
const LONGEST_EXACT: usize = 40;
/// A rule must have been right this many times running, or on this share of all turns, to be worth
/// telling.
const TELLING_STREAK: usize = 5;
const TELLING_SHARE: f64 = 0.25;
/// A rule takes about this many more turns to learn than a tendency, which is not held against it.
const LEARNING_TURNS: usize = 6;
const NEARLY_BEST: f64 = 0.97;
/// A rule that has a formula is told in place of one that is up to this many letters shorter.
const WORTH_OF_A_FORMULA: usize = 40;

/// The rule that the champion found in a sequence.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The rule in words, with n counted from 1 unless it says otherwise. `None` if it found nothing.
    pub rule: Option<String>,
    /// The rule as text for `adivina`'s `--formula`, if it can be said so.
    pub formula: Option<String>,
    /// On how many of the last numbers, without a miss, the rule was right.
    pub streak: usize,
    /// On how many numbers in all it was right.
    pub rule_hits: usize,
    /// How many numbers the champion itself predicted.
    pub hits: usize,
    /// The next numbers by the rule. With no rule, those that the champion expects, each supposing
    /// that those before it come true.
    pub next: Vec<Number>,
}

/// What the champion makes of `sequence`, with its next `ahead` predictions. An empty one has none.
///
/// ```
/// use adivina_oracle::{Number, explain};
///
/// let sequence = std::iter::successors(Some(1), |last| Some((3 * last + 7) % 997)).take(100);
/// let explanation = explain(&sequence.map(Number::wrapping).collect::<Vec<_>>(), 3);
/// assert_eq!(explanation.rule.as_deref(), Some("a(n) = 3a(n-1) + 7 mod 997"));
/// ```
pub fn explain(sequence: &[Number], ahead: usize) -> Explanation {
    let (mut champion, mut hits) = (Champion::default(), 0);
    for &number in sequence {
        hits += usize::from(champion.answer() == Some(number));
        champion.predict_after(number);
    }
    let checked_ahead = ahead.max(HORIZON);
    let found = by_exact_rule(sequence, checked_ahead)
        .unwrap_or_else(|| by_experts(champion, sequence, checked_ahead));
    Explanation {
        hits,
        next: found.next.into_iter().take(ahead).collect(),
        ..found
    }
}

fn by_exact_rule(sequence: &[Number], ahead: usize) -> Option<Explanation> {
    if !(1..=LONGEST_EXACT).contains(&sequence.len()) {
        return None;
    }
    let given: Vec<Int> = sequence.iter().map(|number| number.get().into()).collect();
    let ranked = rank(&given);
    let best = ranked.first().filter(|best| best.is_believed())?;
    let mut same_rules = ranked.iter().filter(|other| other.next == best.next);
    let with_formula =
        same_rules.find_map(|other| Some((other, other.rule.formula_text(&given, ahead)?)));
    let (told, formula) = match with_formula {
        Some((told, formula)) => (told, Some(formula)),
        None => (best, None),
    };
    let terms = told.rule.extend(&given, given.len() + ahead)?;
    let expression = told.rule.expression().filter(|_| formula.is_some());
    let rule = match (&expression, told.rule.plain_words(&given)) {
        (Some(expression), Some(words)) => format!("{words}: {}", equation(expression)),
        (Some(expression), None) => equation(expression),
        (None, _) => told.rule.wrapped_words(&given, &terms).words,
    };
    // Written as one formula, a rule may need more terms to start from.
    let streak = match expression {
        Some(expression) => streak_of(&expression, &given).min(told.checks),
        None => told.checks,
    };
    let next = terms[given.len()..].iter().map(wrapped).collect();
    Some(Explanation {
        rule: Some(rule),
        formula,
        streak,
        rule_hits: streak,
        hits: 0,
        next,
    })
}

/// How many of the last `terms` it gives.
fn streak_of(expression: &Expr, terms: &[Int]) -> usize {
    (0..terms.len())
        .rev()
        .take_while(|&place| gives_term(expression, terms, place))
        .count()
}

fn by_experts(mut champion: Champion, sequence: &[Number], ahead: usize) -> Explanation {
    let account = best_account(&champion, sequence);
    let formula = account
        .as_ref()
        .and_then(|account| account.statement.formula.as_ref());
    let place = account.as_ref().map(|account| account.place);
    let mut numbers = sequence.to_vec();
    for _ in 0..ahead {
        if let Some(formula) = formula {
            numbers.push(number_after(formula, &numbers));
        } else if let Some(next) = place
            .and_then(|place| champion.vote_at(place))
            .or(champion.answer())
        {
            champion.predict_after(next);
            numbers.push(next);
        }
    }
    let Record { streak, hits, .. } = account
        .as_ref()
        .map(|account| account.record)
        .unwrap_or_default();
    Explanation {
        formula: formula
            .and_then(|formula| formula.for_formula(Earlier::Wrapped, &numbers, sequence.len())),
        rule: account.map(|account| account.statement.words),
        streak,
        rule_hits: hits,
        hits: 0,
        next: numbers.split_off(sequence.len()),
    }
}

/// The plainest rule among those that have done nearly as well as the best.
fn best_account(champion: &Champion, sequence: &[Number]) -> Option<Account> {
    let least_hits = (TELLING_SHARE * sequence.len() as f64).max(TELLING_STREAK as f64);
    let is_worth_telling =
        |record: &Record| record.streak >= TELLING_STREAK || record.hits as f64 >= least_hits;
    let mut accounts = champion.accounts(is_worth_telling);
    for account in &mut accounts {
        account.check(sequence);
    }
    accounts.retain(|account| is_worth_telling(&account.record));
    let best = accounts.iter().map(Account::merit).fold(0.0, f64::max);
    let nearly_best = accounts
        .into_iter()
        .filter(|account| account.merit() >= NEARLY_BEST * best - LEARNING_TURNS as f64);
    nearly_best.min_by_key(|Account { statement, .. }| match statement.formula {
        Some(_) => statement.words.len(),
        None => statement.words.len() + WORTH_OF_A_FORMULA,
    })
}

impl Account {
    /// Cuts the expert's record down to what this rule has earned.
    fn check(&mut self, sequence: &[Number]) {
        let record = &mut self.record;
        record.streak = record.streak.min(self.statement.unbroken);
        if let Some(formula) = &self.statement.formula {
            let is_hit =
                |place: usize| number_after(formula, &sequence[..place]) == sequence[place];
            let hits: Vec<bool> = (1..sequence.len()).rev().map(is_hit).collect();
            record.streak = record
                .streak
                .min(hits.iter().take_while(|&&is_hit| is_hit).count());
            record.hits = record
                .hits
                .min(hits.iter().filter(|&&is_hit| is_hit).count());
        }
    }

    fn merit(&self) -> f64 {
        let allowance = if self.is_vague { 0 } else { 2 * LEARNING_TURNS };
        (self.record.hits + self.record.streak + allowance) as f64
    }
}

/// As in `--formula`, a term before the first is the first.
fn number_after(formula: &Expr, known: &[Number]) -> Number {
    let lookup = |_, [place, _]: [i64; 2]| {
        known
            .get(place.max(1) as usize - 1)
            .map_or(0, |number| number.get().into())
    };
    Number::wrapping(formula.wrapped_value(&Scope {
        variables: &[('n', known.len() as i64 + 1)],
        lookup: &lookup,
    }))
}
