//! Embeds every file of `languages`, so that a new language needs only its folder.

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=languages");
    let languages = variable("CARGO_MANIFEST_DIR").join("languages");
    let folders = contents(&languages)
        .into_iter()
        .filter(|path| path.is_dir());
    let list: String = folders.map(|folder| files_of(&folder)).collect();
    fs::write(
        variable("OUT_DIR").join("languages.rs"),
        format!("&[{list}]"),
    )
    .expect("OUT_DIR is writable");
}

/// A slice of each file's name and text, as Rust.
fn files_of(folder: &Path) -> String {
    let pair = |path: &PathBuf| {
        let name = path.file_name().expect("a file has a name");
        format!("({name:?}, include_str!({path:?})),")
    };
    let files = contents(folder).into_iter().filter(|path| path.is_file());
    format!("&[{}],", files.map(|path| pair(&path)).collect::<String>())
}

fn contents(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("the folder is a part of this crate");
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn variable(name: &str) -> PathBuf {
    env::var_os(name).expect("Cargo sets it").into()
}
