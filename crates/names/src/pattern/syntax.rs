//! Reads the subset of regular-expression syntax that patterns are written in.

use regex_syntax::ast::{self, Ast, ClassSet, ClassSetItem, RepetitionKind, RepetitionRange};

use super::{PatternError, PatternErrorKind as Kind};

const MOST_CHARACTERS: usize = 256;
const MOST_PARTS: usize = 100_000;
const WIDEST_CLASS: usize = 4096;

impl PatternError {
    fn at(span: &ast::Span, kind: Kind) -> Self {
        Self {
            kind,
            span: span.start.offset..span.end.offset,
        }
    }
}

#[derive(Clone)]
pub(super) enum Part {
    /// One of these characters, which are sorted.
    Class(Vec<char>),
    Either(Vec<Vec<Part>>),
}

pub(super) fn parse(source: &str) -> Result<Vec<Part>, PatternError> {
    let parsed = ast::parse::Parser::new().parse(source);
    let tree = parsed
        .map_err(|error| PatternError::at(error.span(), Kind::Syntax(error.kind().to_string())))?;
    let parts = parts(&tree)?;
    if Size::of(&parts).shortest == 0 {
        return Err(PatternError::at(tree.span(), Kind::Empty));
    }
    Ok(parts)
}

#[derive(Default, Clone, Copy)]
struct Size {
    shortest: usize,
    longest: usize,
    /// How many parts there are at every depth.
    parts: usize,
}

impl Size {
    fn of(parts: &[Part]) -> Self {
        let own = |part: &Part| match part {
            Part::Class(_) => Self {
                shortest: 1,
                longest: 1,
                parts: 1,
            },
            Part::Either(alternatives) => {
                let sizes: Vec<Self> = alternatives.iter().map(|parts| Self::of(parts)).collect();
                Self {
                    shortest: sizes.iter().map(|size| size.shortest).min().unwrap_or(0),
                    longest: sizes.iter().map(|size| size.longest).max().unwrap_or(0),
                    parts: sizes.iter().map(|size| size.parts + 1).sum(),
                }
            }
        };
        parts.iter().map(own).fold(Self::default(), Self::then)
    }

    fn then(self, other: Self) -> Self {
        Self {
            shortest: self.shortest + other.shortest,
            longest: self.longest + other.longest,
            parts: self.parts + other.parts,
        }
    }

    /// Whether so many `times` as much is still within the limits.
    fn check(self, times: usize, tree: &Ast) -> Result<(), PatternError> {
        if self.longest.saturating_mul(times) > MOST_CHARACTERS {
            Err(PatternError::at(tree.span(), Kind::TooLong))
        } else if self.parts.saturating_mul(times) > MOST_PARTS {
            Err(PatternError::at(tree.span(), Kind::Alternatives))
        } else {
            Ok(())
        }
    }
}

fn parts(tree: &Ast) -> Result<Vec<Part>, PatternError> {
    let refuse = |kind| Err(PatternError::at(tree.span(), kind));
    let one_class = |item: ClassSetItem| {
        let mut characters = class(&item)?;
        characters.sort_unstable();
        characters.dedup();
        Ok(vec![Part::Class(characters)])
    };
    match tree {
        Ast::Empty(_) => Ok(Vec::new()),
        Ast::Literal(literal) => one_class(ClassSetItem::Literal((**literal).clone())),
        Ast::ClassPerl(perl) => one_class(ClassSetItem::Perl((**perl).clone())),
        Ast::ClassBracketed(bracketed) => one_class(ClassSetItem::Bracketed(bracketed.clone())),
        Ast::Group(group) if group.flags().is_none_or(|flags| flags.items.is_empty()) => {
            parts(&group.ast)
        }
        Ast::Concat(concat) => {
            let mut all = Vec::new();
            let mut size = Size::default();
            for piece in &concat.asts {
                let more = parts(piece)?;
                size = size.then(Size::of(&more));
                size.check(1, tree)?;
                all.extend(more);
            }
            Ok(all)
        }
        Ast::Repetition(repetition) => {
            let RepetitionKind::Range(RepetitionRange::Exactly(times)) = repetition.op.kind else {
                return Err(PatternError::at(&repetition.op.span, Kind::VaryingCount));
            };
            let once = parts(&repetition.ast)?;
            Size::of(&once).check(times as usize, tree)?;
            Ok(once
                .iter()
                .cycle()
                .take(once.len() * times as usize)
                .cloned()
                .collect())
        }
        Ast::Alternation(alternation) => {
            let alternatives = alternation.asts.iter().map(parts);
            let either = vec![Part::Either(alternatives.collect::<Result<_, _>>()?)];
            Size::of(&either).check(1, tree)?;
            Ok(either)
        }
        Ast::Dot(_) => refuse(Kind::AnyCharacter),
        Ast::Assertion(_) => refuse(Kind::Anchor),
        Ast::ClassUnicode(_) => refuse(Kind::OpenClass),
        Ast::Flags(_) | Ast::Group(_) => refuse(Kind::Flags),
    }
}

fn class(item: &ClassSetItem) -> Result<Vec<char>, PatternError> {
    let characters: Vec<char> = match item {
        ClassSetItem::Literal(literal) => vec![literal.c],
        ClassSetItem::Range(range) => (range.start.c..=range.end.c)
            .take(WIDEST_CLASS + 1)
            .collect(),
        ClassSetItem::Perl(perl) if perl.kind == ast::ClassPerlKind::Digit && !perl.negated => {
            ('0'..='9').collect()
        }
        ClassSetItem::Union(union) => union
            .items
            .iter()
            .map(class)
            .collect::<Result<Vec<_>, _>>()?
            .concat(),
        ClassSetItem::Bracketed(bracketed) => match &bracketed.kind {
            ClassSet::Item(inner) if !bracketed.negated => class(inner)?,
            _ => Vec::new(),
        },
        _ => Vec::new(),
    };
    let kind = if characters.is_empty() {
        Kind::OpenClass
    } else if characters.len() > WIDEST_CLASS {
        Kind::WideClass
    } else if characters
        .iter()
        .any(|character| character.is_control() || character.is_whitespace())
    {
        Kind::Blank
    } else {
        return Ok(characters);
    };
    Err(PatternError::at(item.span(), kind))
}

#[cfg(test)]
mod tests {
    use crate::Pattern;

    #[test]
    fn overlapping_classes_count_each_character_once() {
        assert_eq!(
            r"(?:[A-CB\d]\.){2}".parse::<Pattern>().unwrap().capacity(),
            169
        );
    }

    #[test]
    fn anything_else_is_refused_with_its_position() {
        let cases = [
            ("A+", 1..2),
            ("AB{2,3}", 2..7),
            ("A.", 1..2),
            ("A|", 0..2),
            ("((|){999}){999}", 0..15),
            ("X[^A]", 1..5),
            ("^A", 0..1),
            (r"A\w", 1..3),
            ("A[Z-A]", 2..5),
            ("A B", 1..2),
            ("", 0..0),
            ("[01]{63}", 0..8),
            ("(A{200}){4000000000}", 0..20),
        ];
        for (source, span) in cases {
            assert_eq!(
                source.parse::<Pattern>().unwrap_err().span(),
                span,
                "{source}"
            );
        }
    }
}
