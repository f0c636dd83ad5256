//! A small network that picks one value from some votes.
//!
//! Each vote's features feed some hidden units. Those are pooled over the votes for each value, and
//! a second layer scores the value. The weights are learned offline.
//!
//! A file of weights has a line with the names of the places, between tabs. Then come little-endian
//! 32-bit floats: those that all places share, and then each place's own.

use std::collections::BTreeMap;

pub(crate) const HIDDEN: usize = 24;
/// The sums of the hidden units over a value's votes, and their maxima.
pub(crate) const POOLED: usize = 2 * HIDDEN;
pub(crate) const SECOND: usize = 32;
/// The first inputs also have weights of their own for each place that a vote may come from.
pub(crate) const OWN_INPUTS: usize = 4;
pub(crate) const OWN_WEIGHTS: usize = OWN_INPUTS * HIDDEN;
/// Sums are scaled down to the size of maxima.
pub(crate) const SUM_SCALE: f32 = 0.2;

/// One vote as the network sees it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Input<const INPUTS: usize> {
    pub(crate) place: usize,
    pub(crate) value: u16,
    pub(crate) features: [f32; INPUTS],
}

pub(crate) struct Network<const INPUTS: usize>(pub(crate) Vec<f32>);

/// The network's work on one value's votes.
#[cfg_attr(
    not(feature = "training"),
    expect(dead_code, reason = "only training looks inside")
)]
pub(crate) struct Activations {
    pub(crate) pooled: [f32; POOLED],
    pub(crate) second: [f32; SECOND],
    pub(crate) score: f32,
}

fn accumulate<const N: usize>(sums: &mut [f32; N], inputs: &[f32], weights: &[f32]) {
    for (input, weights) in inputs.iter().zip(weights.as_chunks::<N>().0) {
        for (sum, weight) in sums.iter_mut().zip(weights) {
            *sum += input * weight;
        }
    }
}

impl<const INPUTS: usize> Network<INPUTS> {
    /// Where each layer starts among the weights.
    pub(crate) const SECOND_AT: usize = INPUTS * HIDDEN;
    pub(crate) const SECOND_BIAS_AT: usize = Self::SECOND_AT + POOLED * SECOND;
    pub(crate) const OUTPUT_AT: usize = Self::SECOND_BIAS_AT + SECOND;
    pub(crate) const OWN_AT: usize = Self::OUTPUT_AT + SECOND;

    /// With the weights of `places`, in their order. It panics if one has none.
    pub(crate) fn read(file: &[u8], places: &[String]) -> Self {
        let (network, missing) = Self::read_some(file, places);
        assert!(
            missing.is_empty(),
            "no weights for {missing:?}: train the network again"
        );
        network
    }

    /// Also gives the places that have no weights, which get zeros.
    pub(crate) fn read_some<'p>(file: &[u8], places: &'p [String]) -> (Self, Vec<&'p String>) {
        let mut parts = file.splitn(2, |&byte| byte == b'\n');
        let names = String::from_utf8_lossy(parts.next().unwrap_or_default());
        let floats = parts.next().unwrap_or_default().as_chunks().0.iter();
        let mut weights: Vec<f32> = floats.map(|&weight| f32::from_le_bytes(weight)).collect();
        weights.resize(weights.len().max(Self::OWN_AT), 0.0);
        let own = weights.split_off(Self::OWN_AT);
        let by_name: BTreeMap<&str, &[f32]> = names
            .split('\t')
            .zip(own.chunks_exact(OWN_WEIGHTS))
            .collect();
        let mut missing = Vec::new();
        for place in places {
            match by_name.get(place.as_str()) {
                Some(own) => weights.extend_from_slice(own),
                None => {
                    weights.extend([0.0; OWN_WEIGHTS]);
                    missing.push(place);
                }
            }
        }
        (Self(weights), missing)
    }

    pub(crate) fn hidden(&self, input: &Input<INPUTS>) -> [f32; HIDDEN] {
        let mut hidden = [0.0; HIDDEN];
        accumulate(&mut hidden, &input.features, &self.0);
        accumulate(
            &mut hidden,
            &input.features[..OWN_INPUTS],
            &self.0[Self::OWN_AT + input.place * OWN_WEIGHTS..],
        );
        hidden.map(|unit| unit.max(0.0))
    }

    /// Scores one value from the hidden units of its votes.
    pub(crate) fn score(&self, votes: impl Iterator<Item = [f32; HIDDEN]>) -> Activations {
        let mut pooled = [0.0f32; POOLED];
        for hidden in votes {
            for (unit, value) in hidden.into_iter().enumerate() {
                pooled[unit] += SUM_SCALE * value;
                pooled[HIDDEN + unit] = pooled[HIDDEN + unit].max(value);
            }
        }
        let mut second = [0.0; SECOND];
        accumulate(&mut second, &pooled, &self.0[Self::SECOND_AT..]);
        accumulate(&mut second, &[1.0], &self.0[Self::SECOND_BIAS_AT..]);
        let second = second.map(|unit| unit.max(0.0));
        let score = second
            .iter()
            .zip(&self.0[Self::OUTPUT_AT..])
            .map(|(unit, weight)| unit * weight)
            .sum();
        Activations {
            pooled,
            second,
            score,
        }
    }

    /// Each value with its score, among `inputs` sorted by value.
    fn scores(&self, inputs: &[Input<INPUTS>]) -> impl Iterator<Item = (u16, f32)> {
        let by_value = inputs.chunk_by(|one, other| one.value == other.value);
        by_value.map(|votes| {
            (
                votes[0].value,
                self.score(votes.iter().map(|vote| self.hidden(vote))).score,
            )
        })
    }

    /// The value with the best score.
    pub(crate) fn choose(&self, inputs: &[Input<INPUTS>]) -> Option<u16> {
        self.scores(inputs)
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(value, _)| value)
    }

    /// The chance of each value, if one of them is right.
    pub(crate) fn chances(&self, inputs: &[Input<INPUTS>]) -> BTreeMap<u16, f32> {
        let scores: Vec<(u16, f32)> = self.scores(inputs).collect();
        let top = scores
            .iter()
            .map(|(_, score)| *score)
            .fold(f32::MIN, f32::max);
        let total: f32 = scores.iter().map(|(_, score)| (score - top).exp()).sum();
        scores
            .into_iter()
            .map(|(value, score)| (value, (score - top).exp() / total))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file() -> Vec<u8> {
        let weights = [
            vec![0.0; Network::<4>::OWN_AT],
            vec![1.0; OWN_WEIGHTS],
            vec![2.0; OWN_WEIGHTS],
        ]
        .concat();
        b"one\ttwo\n"
            .iter()
            .copied()
            .chain(weights.into_iter().flat_map(f32::to_le_bytes))
            .collect()
    }

    #[test]
    fn weights_follow_their_names() {
        let network = Network::<4>::read(&file(), &["two".into(), "one".into()]);
        assert_eq!(
            [0, OWN_WEIGHTS].map(|start| network.0[Network::<4>::OWN_AT + start]),
            [2.0, 1.0]
        );
    }

    #[test]
    #[should_panic(expected = "no weights for [\"three\"]")]
    fn a_place_with_no_weights_is_refused() {
        Network::<4>::read(&file(), &["one".into(), "three".into()]);
    }
}
