//! What tools leave in a project, none of which is its source.

use crate::paths::{self, has_extension};

/// A folder that holds one of these belongs to a tool: an environment, or a build's output.
const SIGNS_OF_A_TOOL: [&str; 4] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG", "CMakeCache.txt"];
const FOLDERS_OF_TOOLS: [&str; 5] = [
    "site-packages",
    "CMakeFiles",
    "nbproject",
    "dist-newstyle",
    "_build",
];
/// Libraries are not among these, since an author's own commands may use them.
const COMPILED: &str = "exe,o,obj,out,class,pyc,ppu,hi,cmi,cmo,cmx,pdb,ilk,idb,ipch,gch";
const DOCUMENTS: &str = "pdf,doc,docx,odt,rtf,ppt,pptx,odp,md,eml,mp4,mov,avi,mkv,mp3";
/// A picture is never meant for a program or its data.
pub(crate) const PICTURES: &str = "png,jpg,jpeg,gif,bmp,heic,ico";

/// Whether a file or folder of this name gives the folder that holds it to a tool.
pub(crate) fn is_sign_of_a_tool(name: &str) -> bool {
    SIGNS_OF_A_TOOL.contains(&name)
}

/// Whether a folder of this name is always a tool's.
pub(crate) fn is_folder_of_a_tool(name: &str) -> bool {
    FOLDERS_OF_TOOLS.contains(&name) || name.starts_with("cmake-build-")
}

/// The folder that `path` shows to be a tool's, with its last slash.
pub(crate) fn folder_of_a_tool(path: &str) -> Option<&str> {
    let mut end = 0;
    for part in path.split_inclusive('/') {
        let name = part.trim_end_matches('/');
        if is_sign_of_a_tool(name) {
            return Some(&path[..end]);
        }
        end += part.len();
        if part.ends_with('/') && is_folder_of_a_tool(name) {
            return Some(&path[..end]);
        }
    }
    None
}

/// Whether `inner`, a path within a tool's folder, may yet be the author's: after
/// `python -m venv .` or `cmake .`, the program lies among the tool's files.
pub(crate) fn may_be_the_authors(tools_folder: &str, inner: &str) -> bool {
    const OF_TOOLS: &str =
        "bin,scripts,lib,lib64,include,library,share,conda-meta,debug,release,doc";
    let is_named = is_folder_of_a_tool(paths::name(tools_folder.trim_end_matches('/')));
    let top = inner.split('/').next().unwrap_or_default().to_lowercase();
    !is_named && !is_sign_of_a_tool(inner) && !OF_TOOLS.split(',').any(|known| known == top)
}

/// Whether a file is compiled, or is a document or a picture.
pub(crate) fn is_never_source(path: &str) -> bool {
    [COMPILED, DOCUMENTS, PICTURES]
        .iter()
        .any(|extensions| has_extension(path, extensions))
}

/// Whether a file is a test, an old version or a build's copy, and so is the program only if
/// nothing else is.
pub(crate) fn is_aside(path: &str) -> bool {
    const FOLDERS: &str = "test,tests,testing,spec,pruebas,old,backup,backups,bak,viejo,antiguo,\
        __history,build,out,obj,dist,target,debug,release,node_modules,examples,ejemplos,docs";
    let lower = path.to_lowercase();
    let stem = paths::stem(&lower);
    let mut folders = paths::folder(&lower).split('/');
    folders.any(|folder| FOLDERS.split(',').any(|known| known == folder))
        || ["test", "tests", "setup", "conftest"].contains(&stem)
        || stem.starts_with("test_")
        || ["_test", ".test", ".spec", "_old", "_backup"]
            .iter()
            .any(|end| stem.ends_with(end))
        || ["Test", "Tests"]
            .iter()
            .any(|end| paths::stem(path).ends_with(end))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tools_folder_is_known_by_its_name_or_by_what_it_holds() {
        let paths = [
            "p/entorno/pyvenv.cfg",
            "p/cmake-build-debug/a/b.c",
            "pyvenv.cfg",
            "p/_build",
        ];
        assert_eq!(
            paths.map(folder_of_a_tool),
            [
                Some("p/entorno/"),
                Some("p/cmake-build-debug/"),
                Some(""),
                None
            ]
        );
    }
}
