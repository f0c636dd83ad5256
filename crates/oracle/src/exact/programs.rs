//! Every short formula in n, by enumeration from the cheapest. No term of any known sequence is kept.

use rustc_hash::FxHashSet;

use super::listing::{Listing, Test, value_at};
use crate::arithmetic::{LIMIT, hash};
use crate::catalogue::CATALOGUE;
use crate::expression::{Expr, Function, Operator};

/// The values at n = 0, 1, 2, and so on that tell programs apart.
pub(super) const SAMPLED: usize = 28;
/// A program must have values from 1 to here.
const LEAST_DEFINED: usize = 13;
const MISSING: i64 = i64::MIN;
/// The cost at which there are this many is the last, which about doubles them. More did no better
/// on the OEIS.
const MOST_FORMULAS: usize = 60_000;
/// The cheapest formulas are also tried as properties, of the numbers up to a limit.
const MOST_PROPERTIES: usize = 900;
const LARGEST_MEMBER: i64 = 300;
const FAMOUS_BITS: usize = 13;
/// The catalogue is modulo 1000. An entry whose terms all stay under this was never wrapped.
const SMALL_TERM: u16 = 100;

const CONSTANTS: [(i64, usize); 7] = [(1, 2), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (10, 5)];
/// With what it costs, and whether its sides may change places.
const OPERATORS: [(Operator, usize, bool); 11] = [
    (Operator::Add, 3, true),
    (Operator::Multiply, 3, true),
    (Operator::Subtract, 3, false),
    (Operator::Floor, 4, false),
    (Operator::Remainder, 4, false),
    (Operator::Power, 4, false),
    (Operator::Gcd, 6, true),
    (Operator::Binomial, 5, false),
    (Operator::Xor, 7, true),
    (Operator::And, 8, true),
    (Operator::Min, 8, true),
];

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Values([i64; SAMPLED]);

pub(super) struct Program {
    pub(super) values: Values,
    pub(super) bits: usize,
    recipe: Recipe,
}

/// Other programs are named by their places.
enum Recipe {
    Place,
    Constant(i64),
    Call(Function, usize),
    Join(Operator, usize, usize),
    Members(usize, Test),
    Famous(usize),
}

#[derive(Default)]
pub(super) struct Programs {
    pub(super) all: Vec<Program>,
    seen: FxHashSet<u64>,
    /// The places of the formulas of each cost.
    by_bits: Vec<Vec<usize>>,
}

impl Values {
    pub(super) fn at(&self, n: i64) -> Option<i64> {
        self.0
            .get(usize::try_from(n).ok()?)
            .copied()
            .filter(|&value| value != MISSING)
    }

    fn of(mut value: impl FnMut(i64) -> Option<i64>) -> Option<Self> {
        let mut values = [MISSING; SAMPLED];
        for (n, slot) in values.iter_mut().enumerate() {
            match value(n as i64) {
                Some(value) => *slot = value,
                None if (1..=LEAST_DEFINED).contains(&n) => return None,
                None => {}
            }
        }
        Some(Self(values))
    }
}

impl Programs {
    pub(super) fn enumerate() -> Self {
        let mut programs = Self::default();
        while programs.all.len() < MOST_FORMULAS {
            programs.add_next_cost();
        }
        for formula in 0..MOST_PROPERTIES {
            programs.add_members(formula);
        }
        programs.add_famous();
        programs
    }

    /// The formula of the program at `place`, in which `B` is its listing if it has one.
    pub(super) fn source(&self, place: usize) -> (Expr, Option<Listing>) {
        let listed = |listing| (Expr::Lookup('B', vec![Expr::N]), Some(listing));
        let formula = |part: usize| self.source(part).0;
        match self.all[place].recipe {
            Recipe::Place => (Expr::N, None),
            Recipe::Constant(value) => (Expr::number(value), None),
            Recipe::Call(function, argument) => (formula(argument).call(function), None),
            Recipe::Join(Operator::Multiply, left, right) if left == right => {
                (formula(left).join(Operator::Power, Expr::number(2)), None)
            }
            Recipe::Join(Operator::Multiply, left, right) if self.is_constant(right) => {
                (formula(right).join(Operator::Multiply, formula(left)), None)
            }
            Recipe::Join(Operator::Add, left, right) if self.is_constant(left) => {
                (formula(right).join(Operator::Add, formula(left)), None)
            }
            Recipe::Join(operator, left, right) => {
                (formula(left).join(operator, formula(right)), None)
            }
            Recipe::Members(property, test) => listed(Listing::Members(formula(property), test)),
            Recipe::Famous(entry) => listed(Listing::Famous(entry)),
        }
    }

    fn is_constant(&self, place: usize) -> bool {
        matches!(self.all[place].recipe, Recipe::Constant(_))
    }

    /// Unless it has no values, or nothing new in them.
    fn add(&mut self, values: Option<Values>, bits: usize, recipe: Recipe) {
        let Some(values) = values else {
            return;
        };
        let is_flat = values.0[1..]
            .iter()
            .all(|&value| value == values.0[1] || value == MISSING);
        let is_wanted = (!is_flat || matches!(recipe, Recipe::Constant(_)))
            && self.seen.insert(hash(&values.0[1..]));
        if is_wanted {
            self.all.push(Program {
                values,
                bits,
                recipe,
            });
        }
    }

    fn add_next_cost(&mut self) {
        let (bits, first) = (self.by_bits.len(), self.all.len());
        if bits == 1 {
            self.add(Values::of(Some), bits, Recipe::Place);
        }
        for (value, _) in CONSTANTS.into_iter().filter(|&(_, cost)| cost == bits) {
            self.add(Values::of(|_| Some(value)), bits, Recipe::Constant(value));
        }
        for &function in Function::ALL {
            for argument in self.costing(bits.checked_sub(function.bits())) {
                let values = Values::of(|n| quick_call(function, self.all[argument].values.at(n)?));
                self.add(values, bits, Recipe::Call(function, argument));
            }
        }
        for (operator, cost, is_symmetric) in OPERATORS {
            for left_bits in 1..bits.saturating_sub(cost) {
                self.add_joins(
                    operator,
                    [left_bits, bits - cost - left_bits],
                    is_symmetric,
                    bits,
                );
            }
        }
        self.by_bits.push((first..self.all.len()).collect());
    }

    fn add_joins(
        &mut self,
        operator: Operator,
        sides_bits: [usize; 2],
        is_symmetric: bool,
        bits: usize,
    ) {
        let [lefts, rights] = sides_bits.map(|bits| self.costing(Some(bits)));
        for &left in &lefts {
            for &right in rights
                .iter()
                .filter(|&&right| !is_symmetric || left >= right)
            {
                let values = Values::of(|n| {
                    operator.of_small(self.all[left].values.at(n)?, self.all[right].values.at(n)?)
                });
                self.add(values, bits, Recipe::Join(operator, left, right));
            }
        }
    }

    fn costing(&self, bits: Option<usize>) -> Vec<usize> {
        bits.and_then(|bits| self.by_bits.get(bits))
            .cloned()
            .unwrap_or_default()
    }

    fn add_members(&mut self, formula: usize) {
        /// A larger value takes too long to test for being prime.
        const LARGEST_TESTED: i64 = 1 << 22;
        let (expression, _) = self.source(formula);
        let values: Vec<i64> = (1..=LARGEST_MEMBER)
            .map_while(|n| value_at(&expression, n).filter(|&value| value < LARGEST_TESTED))
            .collect();
        for (test, cost) in Test::ALL {
            let mut members = values
                .iter()
                .zip(1..)
                .filter(|(value, _)| test.passes(**value) == Some(true))
                .map(|(_, n)| n);
            let listed = Values::of(|n| if n == 0 { None } else { members.next() });
            self.add(
                listed,
                self.all[formula].bits + cost,
                Recipe::Members(formula, test),
            );
        }
    }

    fn add_famous(&mut self) {
        for (entry, known) in CATALOGUE.iter().enumerate() {
            if known.terms.iter().any(|&term| term >= SMALL_TERM) {
                continue;
            }
            let values = Values::of(|n| {
                known
                    .terms
                    .get(usize::try_from(n - 1).ok()?)
                    .map(|&term| term.into())
            });
            self.add(values, FAMOUS_BITS, Recipe::Famous(entry));
        }
    }
}

/// Without the calls that would make the enumeration slow.
fn quick_call(function: Function, argument: i64) -> Option<i64> {
    let is_slow = match function {
        Function::NextPrime | Function::IsPrime => argument >= LIMIT as i64,
        Function::Say => true,
        _ => false,
    };
    if is_slow {
        None
    } else {
        function.of_small(argument)
    }
}
