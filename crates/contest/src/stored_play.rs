//! A play as a row of the cache: its predictions as bytes, and the rest as JSON.

use adivina_jobs::{Found, Input, Key, Record, Row};
use adivina_oracle::Number;
use adivina_runner::{Ending, Transcript};
use serde::{Deserialize, Serialize};

use crate::Play;

#[derive(Serialize, Deserialize)]
struct StoredPlay {
    #[serde(flatten)]
    play: Play,
    /// The first release wrote none, and ignores it.
    seal: Option<String>,
}

impl Record for Play {
    fn of(transcript: Transcript) -> Self {
        Self::new(&transcript)
    }

    fn ending(&self) -> &Ending {
        &self.ending
    }

    fn to_row(&self, key: Key) -> Row {
        let (bytes, text) = to_row(key, self);
        Row { bytes, text }
    }

    fn from_row(key: Key, row: &Row, input: &Input) -> Found<Self> {
        let Input::Talk(talk) = input else {
            return Found::Unproven;
        };
        from_row(key, &row.bytes, &row.text, talk.questions.lines().count())
    }
}

/// The predictions, and the rest.
fn to_row(key: Key, play: &Play) -> (Vec<u8>, String) {
    let predictions: Vec<u8> = play
        .predictions
        .iter()
        .flat_map(|prediction| prediction.to_le_bytes())
        .collect();
    let outcome = StoredPlay {
        seal: Some(seal(key, &predictions, play)),
        play: play.clone(),
    };
    (predictions, to_json(&outcome))
}

/// Reads the row of a play in a round of so many `turns`.
fn from_row(key: Key, predictions: &[u8], outcome: &str, turns: usize) -> Found<Play> {
    let Ok(StoredPlay {
        mut play,
        seal: stored_seal,
    }) = serde_json::from_str(outcome)
    else {
        return Found::Damaged;
    };
    play.predictions = predictions
        .as_chunks()
        .0
        .iter()
        .map(|&pair| u16::from_le_bytes(pair))
        .collect();
    match stored_seal {
        Some(stored) if stored == seal(key, predictions, &play) => Found::Sealed(play),
        Some(_) => Found::Damaged,
        None => judge_unsealed(play, turns),
    }
}

fn judge_unsealed(play: Play, turns: usize) -> Found<Play> {
    let may_be_unearned = matches!(play.ending, Ending::WallLimit { .. } | Ending::KILLED)
        || play.ending.is_bad_address();
    // A bad answer is stored as 0, and so cannot be told from a zeroed sector.
    if may_be_unearned || play.first_bad_answer.is_some() {
        return Found::Unproven;
    }
    let is_number = |&prediction: &u16| Number::wrapping(prediction.into()).get() == prediction;
    let answered = play.predictions.len();
    let has_its_length = if play.ending == Ending::Answered {
        answered == turns
    } else {
        answered < turns
    };
    if has_its_length && play.predictions.iter().all(is_number) {
        Found::Unsealed(play)
    } else {
        Found::Damaged
    }
}

fn seal(key: Key, predictions: &[u8], play: &Play) -> String {
    key.seal([predictions, to_json(play).as_bytes()])
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data can be serialised")
}

#[cfg(test)]
mod tests {
    use super::*;

    const THOUSAND_AND_SEVEN: [u8; 4] = [0xe8, 3, 7, 0];

    fn key() -> Key {
        Key::of(&0)
    }

    fn as_first_released(ending: &str) -> String {
        format!(
            r#"{{"ending":{ending},"first_bad_answer":null,"stderr":"e","cpu":{{"secs":1,"nanos":0}}}}"#
        )
    }

    #[test]
    fn plays_of_the_first_release_still_open() {
        let endings = [
            (r#""Answered""#, 2, Ending::Answered),
            (r#"{"Exited":1}"#, 3, Ending::Exited(1)),
            (r#"{"Signalled":6}"#, 3, Ending::Signalled(6)),
            (r#""CpuLimit""#, 3, Ending::CpuLimit),
            (r#""WaitedForInput""#, 3, Ending::WaitedForInput),
            (r#""MemoryLimit""#, 3, Ending::MemoryLimit),
            (r#""ResourceLimit""#, 3, Ending::ResourceLimit),
            (r#""OutputLimit""#, 3, Ending::OutputLimit),
        ];
        for (stored, turns, ending) in endings {
            let Found::Unsealed(play) = from_row(
                key(),
                &THOUSAND_AND_SEVEN,
                &as_first_released(stored),
                turns,
            ) else {
                panic!("{stored} does not open");
            };
            assert_eq!(
                (play.predictions, play.ending, play.stderr),
                (vec![1000, 7], ending, "e".into())
            );
        }
    }

    #[test]
    fn those_that_it_may_have_judged_wrongly_or_that_are_damaged_do_not_count() {
        for ending in [
            r#"{"WallLimit":{"starved":true}}"#,
            r#"{"Signalled":11}"#,
            r#"{"Signalled":9}"#,
        ] {
            assert!(matches!(
                from_row(key(), &THOUSAND_AND_SEVEN, &as_first_released(ending), 3),
                Found::Unproven
            ));
        }
        for predictions in [&[7, 0, 0, 0][..], &[7, 0, 7, 9], &[7, 0]] {
            assert!(matches!(
                from_row(key(), predictions, &as_first_released(r#""Answered""#), 2),
                Found::Damaged
            ));
        }
    }

    #[test]
    fn any_change_to_a_sealed_play_shows() {
        let play: Play = serde_json::from_str(&as_first_released(r#"{"Exited":1}"#)).unwrap();
        let (predictions, outcome) = to_row(
            key(),
            &Play {
                predictions: vec![1000, 7],
                ..play
            },
        );
        assert!(matches!(
            from_row(key(), &predictions, &outcome, 3),
            Found::Sealed(_)
        ));
        assert!(matches!(
            from_row(key(), &[0xe8, 3, 8, 0], &outcome, 3),
            Found::Damaged
        ));
        assert!(matches!(
            from_row(key(), &predictions, &outcome.replace(":1}", ":0}"), 3),
            Found::Damaged
        ));
        assert!(matches!(
            from_row(Key::of(&1), &predictions, &outcome, 3),
            Found::Damaged
        ));
    }
}
