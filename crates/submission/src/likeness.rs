//! Finds programs that are copies of one another, whatever their names, comments and layout.
//!
//! A program becomes a stream of tokens, and then the set of its *phrases*: every run of
//! [`PHRASE`] tokens. In a phrase, a name of the author's choosing is replaced by the distance back
//! to its last use there, as in Baker's parameterised matching. So renaming changes nothing, but
//! using another variable does.
//!
//! Honest solutions to a short exercise share much. Phrases that a good part of the class has are
//! therefore set aside, which also discounts any skeleton that the teacher gave. A pair's score is
//! the share of their other phrases that both have.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use adivina_runner::{Language, Source};

/// In tokens.
const PHRASE: usize = 14;
/// A pair with a lower score is not listed.
const LEAST_SCORE: f64 = 0.5;
/// With fewer phrases of its own, a program is too short to judge.
const LEAST_PHRASES: usize = 30;
/// A phrase is common if more programs have it than this, and than a third of those in its language.
const MOST_SHARERS: usize = 6;
/// Of each program, so that one that many have copied gives a list that can be read.
const MOST_PAIRS: usize = 5;
/// Of a program. What follows is data.
const MOST_TOKENS: usize = 20_000;
/// Formatting adds and removes these.
const LAYOUT: [&[u8]; 5] = [b"{", b"}", b";", b"begin", b"end"];

/// The words of the languages and their libraries, which nobody can rename. Where a language lacks
/// one, an author may have chosen it, and renaming that costs a few phrases.
static KEYWORDS: LazyLock<HashSet<&[u8]>> = LazyLock::new(|| {
    include_str!("../keywords.txt")
        .split_whitespace()
        .map(str::as_bytes)
        .collect()
});

/// What is left of a program when its names, comments and layout are taken away.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Likeness {
    language: &'static str,
    /// In order, each once.
    phrases: Vec<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Token {
    /// A keyword, a number or a sign, by its hash.
    Fixed(u64),
    /// How many tokens back the same name was. In a phrase, 0 if that is before its start.
    Name(usize),
    Text,
}

impl Likeness {
    /// That of the files `code` of `source`.
    pub fn of(source: &Source, code: &[String]) -> Self {
        let (mut phrases, mut name) = (Vec::new(), "");
        for path in code {
            let text = source.files.bytes(path).unwrap_or_default();
            let Some(language) = source
                .language()
                .or_else(|| Language::of_source(path, text))
            else {
                continue;
            };
            name = &language.name;
            phrases.extend(tokens(language, text).windows(PHRASE).map(phrase));
        }
        phrases.sort_unstable();
        phrases.dedup();
        phrases.truncate(MOST_TOKENS);
        Self {
            language: name,
            phrases,
        }
    }

    /// Whether there is enough of it for a match to mean anything.
    pub fn is_telling(&self) -> bool {
        self.phrases.len() >= LEAST_PHRASES
    }
}

fn tokens(language: &Language, text: &[u8]) -> Vec<Token> {
    let code = language.syntax.without_comments(text).to_ascii_lowercase();
    let is_of_a_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii();
    let (mut tokens, mut last_uses, mut start) = (Vec::new(), HashMap::new(), 0);
    let strings = language
        .syntax
        .strings(&code)
        .chain(std::iter::once(code.len()..code.len()));
    for string in strings {
        let words = code[start..string.start]
            .chunk_by(|&one, &next| is_of_a_word(one) && is_of_a_word(next));
        for word in words.filter(|word| !word[0].is_ascii_whitespace() && !LAYOUT.contains(word)) {
            let is_name =
                is_of_a_word(word[0]) && !word[0].is_ascii_digit() && !KEYWORDS.contains(word);
            let place = tokens.len();
            tokens.push(if is_name {
                Token::Name(last_uses.insert(word, place).map_or(0, |last| place - last))
            } else {
                Token::Fixed(hash(word))
            });
        }
        tokens.push(Token::Text);
        start = string.end;
    }
    tokens.truncate(MOST_TOKENS);
    tokens
}

fn phrase(tokens: &[Token]) -> u64 {
    let within: [Token; PHRASE] = std::array::from_fn(|place| match tokens[place] {
        Token::Name(distance) if distance > place => Token::Name(0),
        token => token,
    });
    hash(within)
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Pairs of places in `programs`, each with its score from 0 to 1, the closest first.
pub fn likely_copies(programs: &[Likeness]) -> Vec<([usize; 2], f64)> {
    // Those that are the same count as one, or a ring of copiers would make their phrases common.
    let mut twins: HashMap<&Likeness, Vec<usize>> = HashMap::new();
    for (place, program) in programs
        .iter()
        .enumerate()
        .filter(|(_, program)| program.is_telling())
    {
        twins.entry(program).or_default().push(place);
    }
    let mut kinds: Vec<(&Likeness, Vec<usize>)> = twins.into_iter().collect();
    kinds.sort_by_key(|(_, places)| places[0]);

    let distinct: Vec<&Likeness> = kinds.iter().map(|(likeness, _)| *likeness).collect();
    let same = (0..kinds.len()).map(|kind| ([kind, kind], 1.0));
    let mut pairs = Vec::new();
    for ([one, other], score) in same
        .chain(scores(&distinct))
        .filter(|(_, score)| *score >= LEAST_SCORE)
    {
        for &a in kinds[one].1.iter().take(MOST_PAIRS) {
            let partners = kinds[other].1.iter().filter(|&&b| one != other || a < b);
            pairs.extend(partners.map(|&b| ([a.min(b), a.max(b)], score)));
        }
    }
    pairs.sort_by(|one, other| other.1.total_cmp(&one.1).then(one.0.cmp(&other.0)));
    let mut listed = vec![0; programs.len()];
    pairs.retain(|(places, _)| {
        let is_wanted = places.iter().any(|&place| listed[place] < MOST_PAIRS);
        if is_wanted {
            for &place in places {
                listed[place] += 1;
            }
        }
        is_wanted
    });
    pairs
}

/// The score of each pair that has any.
fn scores(programs: &[&Likeness]) -> Vec<([usize; 2], f64)> {
    let mut in_language: HashMap<&str, usize> = HashMap::new();
    let mut sharers: HashMap<u64, Vec<usize>> = HashMap::new();
    for (place, program) in programs.iter().enumerate() {
        *in_language.entry(program.language).or_default() += 1;
        for &phrase in &program.phrases {
            sharers.entry(phrase).or_default().push(place);
        }
    }
    sharers.retain(|_, places| {
        places.len() <= MOST_SHARERS.max(in_language[programs[places[0]].language] / 3)
    });
    let mut own = vec![0usize; programs.len()];
    let mut shared: BTreeMap<[usize; 2], usize> = BTreeMap::new();
    for places in sharers.values() {
        for (index, &one) in places.iter().enumerate() {
            own[one] += 1;
            for &other in &places[index + 1..] {
                *shared.entry([one, other]).or_default() += 1;
            }
        }
    }
    let telling = shared
        .into_iter()
        .filter(|&(_, both)| both >= LEAST_PHRASES);
    let score = |[one, other]: [usize; 2], both: usize| {
        both as f64 / ((own[one] * own[other]) as f64).sqrt()
    };
    telling
        .map(|(pair, both)| (pair, score(pair, both)))
        .collect()
}
