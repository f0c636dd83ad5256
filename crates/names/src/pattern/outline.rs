//! Which characters may follow which, in a pattern with alternatives.
//!
//! Shorter names are padded with [`END`], so that all have the same places. The pattern is then
//! unrolled into a deterministic automaton with a layer for each place. Each name is one path through
//! it, even where alternatives spell the same name in two ways.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::syntax::Part;

/// It sorts before every character of a name.
pub(super) const END: char = '\0';
/// A bound on the work of unrolling, which every process that opens a registry does.
const MOST_STEPS: usize = 1 << 24;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Outline {
    /// By place, state and choice: the next state, if that choice is allowed.
    moves: Vec<Vec<Vec<Option<u32>>>>,
}

/// One class of the pattern, with the nodes that may come after it.
struct Node<'p> {
    allowed: &'p [char],
    next: Vec<usize>,
}

/// The nodes that may give the next character.
type State = BTreeSet<usize>;

struct Graph<'p> {
    /// The first is the end, which follows itself.
    nodes: Vec<Node<'p>>,
    links: usize,
}

impl<'p> Graph<'p> {
    /// Adds `parts` before the nodes `next`, and gives the nodes that they may start with.
    fn prepend(&mut self, parts: &'p [Part], mut next: Vec<usize>) -> Option<Vec<usize>> {
        for part in parts.iter().rev() {
            next = match part {
                Part::Class(allowed) => {
                    self.links += next.len();
                    self.nodes.push(Node { allowed, next });
                    vec![self.nodes.len() - 1]
                }
                Part::Either(alternatives) => {
                    let mut starts = State::new();
                    for alternative in alternatives {
                        starts.extend(self.prepend(alternative, next.clone())?);
                    }
                    Vec::from_iter(starts)
                }
            };
            if self.links > MOST_STEPS {
                return None;
            }
        }
        Some(next)
    }

    fn allowed_in(&self, states: &[State]) -> Vec<char> {
        let nodes = states.iter().flatten().map(|&node| &self.nodes[node]);
        let characters: BTreeSet<char> = nodes.flat_map(|node| node.allowed).copied().collect();
        Vec::from_iter(characters)
    }

    fn after(&self, state: &State, character: char) -> State {
        let nodes = state.iter().map(|&node| &self.nodes[node]);
        let fitting = nodes.filter(|node| node.allowed.binary_search(&character).is_ok());
        fitting.flat_map(|node| &node.next).copied().collect()
    }
}

impl Outline {
    /// Also gives all the characters that some name has at each place. `None` if it is too large.
    pub(super) fn new(parts: &[Part]) -> Option<(Self, Vec<Vec<char>>)> {
        let mut graph = Graph {
            nodes: vec![Node {
                allowed: &[END],
                next: vec![0],
            }],
            links: 0,
        };
        let mut states = vec![State::from_iter(graph.prepend(parts, vec![0])?)];
        let mut moves = Vec::new();
        let mut places = Vec::new();
        let mut steps = 0;
        loop {
            let allowed = graph.allowed_in(&states);
            if allowed == [END] {
                return Some((Self { moves }, places));
            }
            let (mut reached, mut indices) = (Vec::new(), FxHashMap::default());
            let mut layer = Vec::new();
            for state in &states {
                let mut row = Vec::new();
                for &character in &allowed {
                    let next = graph.after(state, character);
                    steps += state.len() + next.len();
                    if next.is_empty() {
                        row.push(None);
                        continue;
                    }
                    let index = indices.entry(next).or_insert_with_key(|next| {
                        reached.push(next.clone());
                        reached.len() as u32 - 1
                    });
                    row.push(Some(*index));
                }
                if steps > MOST_STEPS {
                    return None;
                }
                layer.push(row);
            }
            moves.push(layer);
            places.push(allowed);
            states = reached;
        }
    }

    /// Every name starts in state 0.
    pub(super) fn next(&self, place: usize, state: u32, choice: usize) -> Option<u32> {
        self.moves[place][state as usize][choice]
    }
}
