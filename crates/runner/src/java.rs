//! Finds the class names in Java source, whose file may have any name but must be compiled under
//! one.

/// What building and running need to know of a Java file.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Classes {
    /// The public top-level class, after which the file must be named.
    pub(crate) public: Option<String>,
    /// The top-level class that holds `main`, with its package.
    pub(crate) main: Option<String>,
}

pub(crate) fn classes(source: &str) -> Classes {
    let tokens = tokens(source);
    let mut found = Classes::default();
    let mut package = String::new();
    let mut class = "";
    let mut depth = 0;
    let mut is_public = false;
    for (token, next) in tokens.clone().zip(tokens.skip(1)) {
        match (depth, token, next) {
            (_, "{", _) => depth += 1,
            (_, "}", _) => depth -= 1,
            (0, "package", name) => package = format!("{name}."),
            (0, "public", _) => is_public = true,
            (0, "class" | "interface" | "enum" | "record", name)
                if name.starts_with(is_name_character) =>
            {
                class = name;
                if std::mem::take(&mut is_public) {
                    found.public = Some(name.to_owned());
                }
            }
            (1, "void", "main")
                if found.main.is_none() || found.public.as_deref() == Some(class) =>
            {
                found.main = Some(format!("{package}{class}"));
            }
            _ => {}
        }
    }
    found
}

fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$' | '.')
}

/// Names and braces, without comments and literals.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> + Clone {
    const SKIPPED: [(&str, &str); 5] = [
        ("//", "\n"),
        ("/*", "*/"),
        ("\"\"\"", "\"\"\""),
        ("\"", "\""),
        ("'", "'"),
    ];
    std::iter::from_fn(move || {
        loop {
            let first = rest.chars().next()?;
            if let Some((open, close)) =
                SKIPPED.into_iter().find(|(open, _)| rest.starts_with(open))
            {
                rest = after_closing(&rest[open.len()..], close, !open.starts_with('/'));
                continue;
            }
            let name_length = rest
                .find(|character| !is_name_character(character))
                .unwrap_or(rest.len());
            let (token, after) = rest.split_at(name_length.max(first.len_utf8()));
            rest = after;
            if name_length > 0 || matches!(first, '{' | '}') {
                return Some(token);
            }
        }
    })
}

fn after_closing<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut characters = text.chars();
    loop {
        if let Some(after) = characters.as_str().strip_prefix(close) {
            return after;
        }
        match characters.next() {
            Some('\\') if has_escapes => {
                characters.next();
            }
            Some(_) => {}
            None => return "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_literals_and_helper_classes_do_not_mislead() {
        let source = r#"package club.ana; // public class Wrong {
            class Helper { char c = '{'; String s = "\"} void main"; public class Inner {} }
            /* class Other */ public final class Seer { public static void main(String[] a) {} }"#;
        assert_eq!(
            classes(source),
            Classes {
                public: Some("Seer".into()),
                main: Some("club.ana.Seer".into())
            }
        );
    }
}
