//! Reads `locales`, which has a folder of Fluent files for each language.
//!
//! It fails the build unless every language has the same messages as English, with the same
//! variables. Then it writes the list of languages, and a struct for each message, through which
//! `msg!` has the compiler check its uses.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const ENGLISH: &str = "en";
/// The variable that holds a library's own wording, which is in English. A translation may leave it
/// out.
const UNTRANSLATED: &str = "english";

/// Each message's key, and its variables.
type Signatures = BTreeMap<String, BTreeSet<String>>;

fn main() {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let mut folders = contents(Path::new("locales"));
    // English is the default, so it comes first.
    folders.sort_by_key(|folder| !folder.ends_with(ENGLISH));

    let (mut languages, mut english) = (String::new(), None);
    for folder in folders {
        let code = folder
            .file_name()
            .expect("a folder has a name")
            .display()
            .to_string();
        let source: String = contents(&folder)
            .iter()
            .map(|file| fs::read_to_string(file).expect("it is UTF-8"))
            .collect();
        let found = signatures(&source, &code);
        compare(english.get_or_insert_with(|| found.clone()), &found, &code);
        languages += &format!("({code:?}, {source:?}),");
    }
    let structs: String = english
        .iter()
        .flatten()
        .map(|(key, variables)| struct_for(key, variables))
        .collect();
    fs::write(out.join("languages.rs"), format!("&[{languages}]")).expect("OUT_DIR is writable");
    let all: Vec<_> = english
        .iter()
        .flatten()
        .map(|(key, names)| format!("({key:?}, &{:?})", Vec::from_iter(names)))
        .collect();
    let list = format!(
        "pub(crate) const ALL: &[(&str, &[&str])] = &[{}];",
        all.join(",")
    );
    fs::write(out.join("keys.rs"), structs + &list).expect("OUT_DIR is writable");
}

fn contents(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .expect("it is a folder")
        .flatten()
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    paths
}

fn signatures(source: &str, language: &str) -> Signatures {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(resource, errors)| {
        for (entry, error) in resource
            .body
            .iter()
            .filter(|entry| matches!(entry, Entry::Junk { .. }))
            .zip(errors)
        {
            println!("cargo::error=locales/{language}: {error}: {entry:?}");
        }
        resource
    });
    let mut signatures = Signatures::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let mut variables = BTreeSet::new();
        message
            .value
            .iter()
            .for_each(|pattern| collect_variables(pattern, &mut variables));
        if signatures
            .insert(message.id.name.into(), variables)
            .is_some()
        {
            println!(
                "cargo::error=locales/{language} has `{}` twice",
                message.id.name
            );
        }
    }
    signatures
}

fn collect_variables(pattern: &Pattern<&str>, variables: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (Expression::Inline(value)
        | Expression::Select {
            selector: value, ..
        }) = expression;
        if let InlineExpression::VariableReference { id } = value {
            variables.insert(id.name.into());
        }
        if let Expression::Select { variants, .. } = expression {
            variants
                .iter()
                .for_each(|variant| collect_variables(&variant.value, variables));
        }
    }
}

fn compare(english: &Signatures, other: &Signatures, language: &str) {
    for key in english.keys().chain(other.keys()).collect::<BTreeSet<_>>() {
        match (english.get(key), other.get(key)) {
            (Some(_), None) => println!("cargo::error=locales/{language} lacks `{key}`"),
            (None, _) => {
                println!("cargo::error=locales/{language} has `{key}`, which English lacks")
            }
            (Some(wanted), Some(found))
                if wanted
                    .symmetric_difference(found)
                    .any(|name| name != UNTRANSLATED) =>
            {
                println!(
                    "cargo::error=in locales/{language}, `{key}` must use the variables {wanted:?}"
                );
            }
            _ => {}
        }
    }
}

fn struct_for(key: &str, variables: &BTreeSet<String>) -> String {
    let fields: String = variables
        .iter()
        .map(|name| format!("pub {name}: (),"))
        .collect();
    format!("pub struct {key} {{ {fields} }}\n")
}
