//! Lists of the primes of some kind, which lie too far apart for the sieve.

use rustc_hash::FxHashMap;

use super::{Ballot, Expert, Vote};
use crate::arithmetic::{LIMIT, gcd, is_prime, reversed};
use crate::history::{History, residue};
use crate::modulus::RESIDUES;
use crate::statement::Statement;

/// How far ahead the next prime of the list is looked for.
const HORIZON: i64 = 4000;
const LARGEST: i64 = 2_000_000;

#[derive(Clone, Copy)]
enum Property {
    Remainder(i64),
    /// Whether ap + b is prime.
    Partner(i64, i64),
    Reversal,
    /// The distance to the next prime.
    Gap,
}

/// A property that has decided, without exception, which primes were listed.
struct Kind {
    property: Property,
    is_listed: FxHashMap<i64, bool>,
}

pub(super) struct Primes {
    kinds: Vec<Kind>,
    /// The latest prime, as if the values had never wrapped. `None` once it is no list of primes.
    latest: Option<i64>,
    /// The greatest common divisor of the steps.
    stride: i64,
    listed: usize,
}

impl Default for Primes {
    fn default() -> Self {
        let remainders = (3..=64)
            .chain([72, 84, 120, 168, 840])
            .map(Property::Remainder);
        let partners = (1..=6)
            .flat_map(|a| (-15..=15).map(move |b| (a, if a % 2 == 1 { 2 * b } else { 2 * b + 1 })));
        let partners = partners
            .filter(|&(a, b)| gcd(a, b) == 1)
            .map(|(a, b)| Property::Partner(a, b));
        let properties = remainders
            .chain(partners)
            .chain([Property::Reversal, Property::Gap]);
        let kinds = properties
            .map(|property| Kind {
                property,
                is_listed: FxHashMap::default(),
            })
            .collect();
        Self {
            kinds,
            latest: Some(0),
            stride: 0,
            listed: 0,
        }
    }
}

impl Expert for Primes {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        self.latest = self
            .latest
            .and_then(|latest| self.learn(latest, past.latest()));
        let Some(latest) = self.latest else {
            return ballot.extend([None, None]);
        };
        let confidence = self.listed as f32 / (self.listed as f32 + 4.0);
        let by_kind = self
            .kinds
            .first()
            .and_then(|kind| primes_after(latest, 1).find(|&p| kind.verdict(p) == Some(true)));
        let by_stride = primes_after(latest, self.stride.max(1)).next();
        ballot.extend(
            [by_kind, by_stride]
                .map(|prime| prime.map(|prime| Vote::new(residue(prime), confidence))),
        );
    }

    fn describe(&self, index: usize) -> Vec<Statement> {
        let kind = match (index, self.kinds.first().map(|kind| kind.property)) {
            (0, Some(Property::Remainder(modulus))) => {
                format!("with certain remainders modulo {modulus}")
            }
            (0, Some(Property::Partner(a, b))) => format!("p by whether {a}p{b:+} is prime"),
            (0, Some(Property::Reversal)) => "by whether their reversals are prime".into(),
            (0, _) => "by their distance to the next".into(),
            _ => format!("that are multiples of {} apart", self.stride),
        };
        vec![Statement::words(format!("it lists the primes {kind}"))]
    }
}

impl Primes {
    /// The prime that `value` stands for.
    fn learn(&mut self, latest: i64, value: u16) -> Option<i64> {
        let nearest = latest + 1 + i64::from(residue(i64::from(value) - latest - 1));
        let readings = (nearest..latest + HORIZON)
            .step_by(RESIDUES)
            .filter(|&number| is_any_prime(number));
        let is_unlikely = |&p: &i64| {
            self.kinds
                .first()
                .is_some_and(|kind| kind.verdict(p) == Some(false))
        };
        let prime = readings
            .min_by_key(is_unlikely)
            .filter(|&prime| prime < LARGEST)?;
        if self.kinds.is_empty() && prime != nearest {
            return None;
        }
        // The smallest primes are often exceptions.
        if latest > 5 {
            self.stride = gcd(self.stride, prime - latest);
            for p in primes_after(latest, 1).take_while(|&p| p <= prime) {
                let is_listed = p == prime;
                self.kinds.retain_mut(|kind| {
                    *kind
                        .is_listed
                        .entry(kind.property.class(p))
                        .or_insert(is_listed)
                        == is_listed
                });
            }
            self.kinds.sort_by_key(|kind| {
                kind.is_listed.len() + 3 * kind.is_listed.values().filter(|&&is| is).count()
            });
        }
        self.listed += 1;
        Some(prime)
    }
}

impl Kind {
    fn verdict(&self, prime: i64) -> Option<bool> {
        self.is_listed.get(&self.property.class(prime)).copied()
    }
}

impl Property {
    fn class(self, prime: i64) -> i64 {
        match self {
            Self::Remainder(modulus) => prime % modulus,
            Self::Partner(a, b) => is_any_prime(a * prime + b).into(),
            Self::Reversal => is_any_prime(reversed(prime, 10)).into(),
            Self::Gap => primes_after(prime, 1).next().map_or(0, |next| next - prime),
        }
    }
}

fn primes_after(start: i64, stride: i64) -> impl Iterator<Item = i64> {
    (start + stride..start + HORIZON)
        .step_by(stride as usize)
        .filter(|&number| is_any_prime(number))
}

/// Like [`is_prime`], beyond its table too.
fn is_any_prime(number: i64) -> bool {
    if number < LIMIT as i64 {
        return is_prime(number);
    }
    let number = number as u32;
    let divides = |divisor: u32| number.is_multiple_of(divisor);
    !divides(2)
        && !divides(3)
        && !(5..=number.isqrt())
            .step_by(6)
            .any(|below| divides(below) || divides(below + 2))
}
