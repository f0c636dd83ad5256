//! Whether `--formula` can run a formula, where terms are wrapped into 1..1000 and values have 18 digits.

use super::{Expr, Function, Operator, Scope};
use crate::integer::{magnitude, wrapped};
use crate::modulus::MODULUS;
use crate::number::Number;

/// A value of this many bits might not fit.
const TOO_MANY_BITS: f32 = 62.0;
/// A formula must last for a round.
const LARGEST_PLACE: f32 = 1000.0;
const LONGEST_TEXT: usize = 2000;
/// `--formula` refuses one that is nested much more deeply.
const DEEPEST: usize = 20;
/// The functions of a number's factors and of the primes go no further.
const MOST_BITS_FACTORED: f32 = 15.0;
const MOST_BITS_OF_A_PRIMES_PLACE: f32 = 11.7;

/// What the terms that a rule looks back at are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Earlier {
    /// Of any size, so that only their sums and products survive being wrapped.
    Exact,
    /// From 1 to 1000 already.
    Wrapped,
}

impl Expr {
    /// Text with which `--formula` gives `numbers` after the first `seeds`, if there is any.
    pub(crate) fn for_formula(
        &self,
        earlier: Earlier,
        numbers: &[Number],
        seeds: usize,
    ) -> Option<String> {
        let portable = self.portable(earlier, true)?;
        portable.most_bits()?;
        let gives_them = (seeds..numbers.len())
            .all(|place| portable.as_formula_runs(&numbers[..place]) == Some(numbers[place]));
        Some(portable.to_string())
            .filter(|text| gives_them && text.len() <= LONGEST_TEXT && portable.depth() <= DEEPEST)
    }

    /// The number after `known`. There, a term before the first is the first.
    fn as_formula_runs(&self, known: &[Number]) -> Option<Number> {
        let lookup =
            |_, [place, _]: [i64; 2]| Some(known.get(place.max(1) as usize - 1)?.get().into());
        let value = self.value(&Scope {
            variables: &[('n', known.len() as i64 + 1)],
            lookup: &lookup,
        });
        value.as_ref().map(wrapped)
    }

    /// With `may_wrap`, any value with the same residue will do.
    fn portable(&self, earlier: Earlier, may_wrap: bool) -> Option<Self> {
        let exact = |part: &Self| part.portable(earlier, false);
        Some(match self {
            Self::Number(_) | Self::Variable('n') => self.clone(),
            Self::Lookup('a', places) if may_wrap || earlier == Earlier::Wrapped => {
                Self::Lookup('a', vec![exact(&places[0])?])
            }
            Self::Variable(_) | Self::Lookup(..) => return None,
            Self::Call(function, argument) => exact(argument)?.call(*function),
            Self::If(parts) => Self::If(Box::new([
                parts[0].condition(earlier)?,
                parts[1].portable(earlier, may_wrap)?,
                parts[2].portable(earlier, may_wrap)?,
            ])),
            Self::Binary(operator, sides) => {
                let [left, right] = &**sides;
                match operator {
                    Operator::Add | Operator::Subtract | Operator::Multiply => left
                        .portable(earlier, may_wrap)?
                        .join(*operator, right.portable(earlier, may_wrap)?),
                    Operator::Power if may_wrap => {
                        let base = left.portable(earlier, true)?;
                        let exponent = exact(right)?;
                        let power = base.clone().join(Operator::Power, exponent.clone());
                        if power.most_bits().is_some() {
                            power
                        } else {
                            base.join(Operator::WrappedPower, exponent)
                        }
                    }
                    // A comparison is no number there.
                    Operator::Equal | Operator::Greater => return None,
                    _ => exact(left)?.join(*operator, exact(right)?),
                }
            }
        })
    }

    fn condition(&self, earlier: Earlier) -> Option<Self> {
        let Self::Binary(operator @ (Operator::Equal | Operator::Greater), sides) = self else {
            return None;
        };
        // The last digits of a term survive.
        let side = |side: &Self| match side {
            Self::Binary(Operator::Remainder, parts)
                if parts[1]
                    .as_small()
                    .is_some_and(|divisor| divisor > 0 && MODULUS % divisor == 0) =>
            {
                Some(
                    parts[0]
                        .portable(earlier, true)?
                        .join(Operator::Remainder, parts[1].clone()),
                )
            }
            _ => side.portable(earlier, false),
        };
        Some(side(&sides[0])?.join(*operator, side(&sides[1])?))
    }

    /// A bound on log2 of its size during a round. `None` if it, or a part of it, may be too large.
    fn most_bits(&self) -> Option<f32> {
        let bits = match self {
            Self::Number(value) => (magnitude(value).exp2() - 1.0).max(1.0).log2(),
            Self::Variable(_) => LARGEST_PLACE.log2(),
            Self::Lookup(_, places) => places[0].most_bits().map(|_| (MODULUS as f32).log2())?,
            Self::Call(function, argument) => bits_of_call(*function, argument.most_bits()?)?,
            Self::If(parts) => parts
                .iter()
                .try_fold(0.0, |most: f32, part| Some(most.max(part.most_bits()?)))?,
            Self::Binary(operator, sides) => {
                let (left, right) = (sides[0].most_bits()?, sides[1].most_bits()?);
                match operator {
                    Operator::Add | Operator::Subtract | Operator::Xor => {
                        (left.exp2() + right.exp2()).log2()
                    }
                    Operator::Multiply => left + right,
                    Operator::Power => left * right.exp2(),
                    // By m^k / k!, for a constant k.
                    Operator::Binomial => (1..=sides[1].as_small()?)
                        .map(|factor| left - (factor as f32).log2())
                        .sum(),
                    Operator::WrappedPower => (MODULUS as f32).log2(),
                    Operator::Over | Operator::Floor => left,
                    Operator::Remainder => right,
                    _ => left.max(right),
                }
            }
        };
        (bits < TOO_MANY_BITS).then_some(bits)
    }

    fn depth(&self) -> usize {
        let deepest = |parts: &[Self]| parts.iter().map(Self::depth).max().unwrap_or(0);
        1 + match self {
            Self::Number(_) | Self::Variable(_) => 0,
            Self::Lookup(_, places) => deepest(places),
            Self::Call(_, argument) => argument.depth(),
            Self::Binary(_, sides) => (sides[0].depth() - 1).max(sides[1].depth()),
            Self::If(parts) => 2 + deepest(&parts[..]),
        }
    }
}

fn bits_of_call(function: Function, argument: f32) -> Option<f32> {
    use Function::*;
    match function {
        _ if function.grows_quickly() => None,
        Say => None,
        Prime => (argument < MOST_BITS_OF_A_PRIMES_PLACE).then_some(argument + 3.3),
        Binary => (argument < MOST_BITS_FACTORED).then_some(3.4 * (argument + 1.0)),
        SquareSigma => (argument < MOST_BITS_FACTORED).then_some(2.0 * argument + 1.0),
        Abs | Root | OddPart | Twos | Ones | Bits | DigitSum | DigitProduct => Some(argument),
        _ => (argument < MOST_BITS_FACTORED - 1.0).then_some(argument + 3.4),
    }
}
