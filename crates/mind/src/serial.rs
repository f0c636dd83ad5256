//! `Serialize` and `Deserialize` for the types that must be checked as they are read.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Basis, Board, Code};

/// As the text that it displays.
impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct BoardFields {
    pegs: usize,
    colours: usize,
    repeats: bool,
}

/// As `pegs`, `colours` and `repeats`.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        BoardFields {
            pegs: self.pegs(),
            colours: self.colours(),
            repeats: self.repeats(),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let BoardFields {
            pegs,
            colours,
            repeats,
        } = BoardFields::deserialize(deserializer)?;
        Self::checked(pegs, colours, repeats).map_err(Error::custom)
    }
}

/// As its name.
impl Serialize for Basis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json, to_value};

    use super::*;
    use crate::Feedback;

    #[test]
    fn values_read_back_as_they_are_written() {
        let values = (
            Code::new(&[0, 11]).unwrap(),
            Feedback { exact: 1, near: 0 },
            Board::default(),
        );
        let written =
            json!(["0B", {"exact": 1, "near": 0}, {"pegs": 5, "colours": 10, "repeats": true}]);
        assert_eq!(to_value(values).unwrap(), written);
        assert_eq!(
            from_value::<(Code, Feedback, Board)>(written).unwrap(),
            values
        );
    }

    #[test]
    fn what_could_not_be_made_cannot_be_read() {
        assert!(from_value::<Code>(json!("")).is_err());
        assert!(from_value::<Board>(json!({"pegs": 5, "colours": 4, "repeats": false})).is_err());
    }
}
