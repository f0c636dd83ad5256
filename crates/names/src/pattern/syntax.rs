//! Reads the subset of regular-expression syntax that patterns are written in.

use regex_syntax::ast::{self, Ast, ClassSet, ClassSetItem, RepetitionKind, RepetitionRange};

use super::{PatternError, PatternErrorKind as Kind};

const MOST_CHARACTERS: usize = 256;
const WIDEST_CLASS: usize = 4096;

impl PatternError {
    fn at(span: &ast::Span, kind: Kind) -> Self {
        Self {
            kind,
            span: span.start.offset..span.end.offset,
        }
    }
}

/// The characters allowed at each place, sorted.
pub(super) fn parse(source: &str) -> Result<Vec<Vec<char>>, PatternError> {
    let parsed = ast::parse::Parser::new().parse(source);
    let tree = parsed
        .map_err(|error| PatternError::at(error.span(), Kind::Syntax(error.kind().to_string())))?;
    let places = places(&tree)?;
    if places.is_empty() {
        return Err(PatternError::at(tree.span(), Kind::Empty));
    }
    Ok(places)
}

fn places(tree: &Ast) -> Result<Vec<Vec<char>>, PatternError> {
    let refuse = |kind| Err(PatternError::at(tree.span(), kind));
    let too_long = || refuse(Kind::TooLong);
    let one_place = |item: ClassSetItem| {
        let mut characters = class(&item)?;
        characters.sort_unstable();
        characters.dedup();
        Ok(vec![characters])
    };
    match tree {
        Ast::Empty(_) => Ok(Vec::new()),
        Ast::Literal(literal) => one_place(ClassSetItem::Literal((**literal).clone())),
        Ast::ClassPerl(perl) => one_place(ClassSetItem::Perl((**perl).clone())),
        Ast::ClassBracketed(bracketed) => one_place(ClassSetItem::Bracketed(bracketed.clone())),
        Ast::Group(group) if group.flags().is_none_or(|flags| flags.items.is_empty()) => {
            places(&group.ast)
        }
        Ast::Concat(concat) => {
            let mut all = Vec::new();
            for part in &concat.asts {
                all.extend(places(part)?);
                if all.len() > MOST_CHARACTERS {
                    return too_long();
                }
            }
            Ok(all)
        }
        Ast::Repetition(repetition) => {
            let RepetitionKind::Range(RepetitionRange::Exactly(times)) = repetition.op.kind else {
                return Err(PatternError::at(&repetition.op.span, Kind::VaryingCount));
            };
            let once = places(&repetition.ast)?;
            match once.len().saturating_mul(times as usize) {
                length @ 0..=MOST_CHARACTERS => Ok(once.into_iter().cycle().take(length).collect()),
                _ => too_long(),
            }
        }
        Ast::Dot(_) => refuse(Kind::AnyCharacter),
        Ast::Alternation(_) => refuse(Kind::Alternatives),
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
            ("A|B", 0..3),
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
