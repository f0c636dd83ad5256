//! Splits a folder or a platform's download into each student's work.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use adivina_messages::{Message, msg};
use adivina_runner::Language;
use adivina_text::Problem;
use serde::de::IgnoredAny;

use crate::archive::{Archive, Listed, is_archive, too_large};
use crate::listing::{counting_order, is_clutter, list};
use crate::platform::Decorated;
use crate::restore::sources_in;
use crate::sections::students_in;
use crate::unpack::Unpacker;
use crate::{
    Allowance, Bounds, Contents, Conventions, MANIFEST, Platform, Student, Unpacked, find, paths,
};

/// Nothing about how a student packed their work may cost them the mark.
const ALLOWANCE: Allowance = Allowance {
    archives_mb: 256,
    largest_file: 1 << 20,
    forgives_paths: true,
    is_essential: |_| false,
};
const MOST_STUDENTS: usize = 5000;
/// Of all that is kept of a class.
const MOST_MB: u64 = 1024;
/// More loose files than this are never one program.
const MOST_IN_A_PROGRAM: usize = 30;
const SIGNS_OF_A_PROJECT: [&str; 6] = [
    MANIFEST,
    "src",
    "nbproject",
    "pom.xml",
    "CMakeLists.txt",
    "Cargo.toml",
];
const PROJECT_FILES: &str = "iml,sln,csproj,vcxproj,cbp,dev,lpi";

/// What one student handed in.
#[derive(Debug)]
pub struct Work {
    /// Whose it is.
    pub student: Student,
    /// Their files, or why those cannot be read.
    pub sent: Result<Unpacked, Problem>,
}

/// A file or a folder of a download.
#[derive(Clone)]
struct Item {
    name: String,
    is_folder: bool,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Disk(PathBuf),
    /// The members at or under it, by their paths from there.
    Archive(Vec<Listed>),
}

/// A student's items, each with the name that it has within their work.
type Bundle = (Student, Vec<(String, Item)>);

struct Download {
    archive: Option<Archive>,
}

/// The work in `path`, which is a folder, an archive or one file. The folders `skipped` are
/// nobody's. What is left out is added to `notes`.
pub fn read_class(
    path: &Path,
    skipped: &[&Path],
    notes: &mut Vec<Message>,
) -> Result<Vec<Work>, Problem> {
    let (mut download, top) = Download::open(path)?;
    let (top, mut items) = unwrapped(top)?;
    let skipped: Vec<PathBuf> = skipped
        .iter()
        .filter_map(|path| path.canonicalize().ok())
        .collect();
    items.retain(|item| match &item.place {
        Place::Disk(path) => !path
            .canonicalize()
            .is_ok_and(|real| skipped.contains(&real)),
        Place::Archive(_) => true,
    });
    if items.len() > MOST_STUDENTS * MOST_IN_A_PROGRAM {
        return Err(too_many_students().in_file(path.display()));
    }
    let platform = platform_of(&items);
    let bundles = if platform.is_none() && download.is_one_project(&top, &items) {
        vec![(
            Student::called(bare_name(&top.name)),
            vec![(String::new(), top)],
        )]
    } else {
        download.bundles(items, platform, notes)
    };
    if bundles.is_empty() {
        let problem = Problem::new(msg!(no_submissions_here));
        return Err(problem.in_file(path.display()).help(msg!(put_source_file)));
    }
    download
        .read_all(bundles)
        .map_err(|problem| problem.in_file(path.display()))
}

impl Work {
    /// That of the student called `name`, who sent `paths`.
    pub fn read(name: &str, paths: &[PathBuf]) -> Self {
        Self {
            student: Student::called(name),
            sent: crate::unpack(paths, ALLOWANCE),
        }
    }
}

impl Download {
    fn open(path: &Path) -> Result<(Self, Item), Problem> {
        let real = path
            .canonicalize()
            .map_err(|error| Problem::unreadable(path, &error))?;
        let name = path
            .file_name()
            .or(real.file_name())
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let is_folder = path.is_dir() || is_archive(&name);
        let (archive, place) = if path.is_dir() {
            (None, Place::Disk(path.into()))
        } else if is_archive(&name) {
            let mut archive = Archive::open(path)?;
            let listing = std::mem::take(&mut archive.listing);
            (Some(archive), Place::Archive(listing))
        } else {
            (None, Place::Disk(real))
        };
        let top = Item {
            name,
            is_folder,
            place,
        };
        Ok((Self { archive }, top))
    }

    /// Whether `items`, which are all that `top` holds, are one student's project and not a class.
    fn is_one_project(&mut self, top: &Item, items: &[Item]) -> bool {
        let is_sign = |item: &Item| {
            SIGNS_OF_A_PROJECT.contains(&item.name.as_str())
                || paths::has_extension(&item.name, PROJECT_FILES)
        };
        if items.iter().any(is_sign) {
            return true;
        }
        let sources: Vec<_> = items
            .iter()
            .filter(|item| Language::of_file(&item.name).is_some())
            .collect();
        let holds_more = |item: &Item| item.is_folder || is_archive(&item.name);
        if !(2..=MOST_IN_A_PROGRAM).contains(&sources.len()) || items.iter().any(holds_more) {
            return false;
        }
        let found = self
            .read(vec![(String::new(), top.clone())])
            .and_then(|sent| find::<IgnoredAny>(&sent.members, Conventions::default()));
        let Ok(Contents::Programs(candidates)) = found else {
            return false;
        };
        let likeliest = &candidates.programs[0];
        let is_script = likeliest
            .source
            .language()
            .is_some_and(|language| language.syntax.entry.is_none());
        (is_script || candidates.programs.len() == 1)
            && sources
                .iter()
                .all(|item| likeliest.used.contains(&item.name))
    }

    fn bundles(
        &mut self,
        items: Vec<Item>,
        platform: Option<Platform>,
        notes: &mut Vec<Message>,
    ) -> Vec<Bundle> {
        let (mut bundles, mut loose) = (Bundles::default(), Vec::new());
        for item in items {
            match platform.and_then(|platform| platform.take_apart(&item.name)) {
                Some(Decorated { student, rest, .. }) => {
                    let key = format!("{:?}/{}", student.id, student.name);
                    // Blackboard's receipt has no name of the student's.
                    let own = (item.is_folder || !rest.is_empty()).then_some((rest, item));
                    bundles.add(key, student, own);
                }
                None if item.is_folder || self.is_work(&item) => loose.push(item),
                None => notes.push(msg!(left_out_because_no, path = item.name)),
            }
        }
        add_loose(&mut bundles, loose);
        bundles.all
    }

    /// Whether a loose file is a student's, and not a list or a statement.
    fn is_work(&mut self, item: &Item) -> bool {
        if Language::of_file(&item.name).is_some()
            || is_archive(&item.name)
            || paths::extension(&item.name) == "ipynb"
        {
            return true;
        }
        let sent = self
            .read(vec![(item.name.clone(), item.clone())])
            .unwrap_or_default();
        sent.members
            .iter()
            .any(|(name, bytes)| !sources_in(name, bytes, true).is_empty())
    }

    fn read_all(&mut self, bundles: Vec<Bundle>) -> Result<Vec<Work>, Problem> {
        if bundles.len() > MOST_STUDENTS {
            return Err(too_many_students());
        }
        let (mut works, mut bytes) = (Vec::new(), 0);
        for (student, items) in bundles {
            let sent = self.read(items);
            let members = sent.iter().flat_map(|sent| sent.members.values());
            bytes += members.map(|member| member.len() as u64).sum::<u64>();
            if bytes > MOST_MB << 20 {
                return Err(too_large(MOST_MB));
            }
            works.extend(students_in(Work { student, sent }));
        }
        Ok(works)
    }

    fn read(&mut self, items: Vec<(String, Item)>) -> Result<Unpacked, Problem> {
        let mut unpacker = Unpacker::new(ALLOWANCE);
        let mut names = HashSet::new();
        for (name, item) in items {
            let is_folder = item.is_folder;
            let prefix = if !is_folder {
                unique(name, &mut names)
            } else if name.is_empty() {
                name
            } else {
                format!("{name}/")
            };
            match (item.place, &mut self.archive) {
                (Place::Disk(path), _) if is_folder => {
                    unpacker.take_all(Archive::of_folder(&path)?, &prefix)?
                }
                (Place::Disk(path), _) => {
                    let folder = std::path::absolute(&path)
                        .unwrap_or_default()
                        .with_file_name("");
                    Bounds::new(&folder)?.check_link(&path)?;
                    unpacker.take_file(&prefix, &path)?;
                }
                (Place::Archive(mut listing), Some(archive)) if !is_folder => {
                    for listed in &mut listing {
                        listed.path.clone_from(&prefix);
                    }
                    unpacker.take_listed(archive, listing, "")?;
                }
                (Place::Archive(listing), Some(archive)) => {
                    unpacker.take_listed(archive, listing, &prefix)?
                }
                (Place::Archive(_), None) => unreachable!("only an archive has members"),
            }
        }
        Ok(unpacker.unpacked)
    }
}

#[derive(Default)]
struct Bundles {
    all: Vec<Bundle>,
    by_key: HashMap<String, usize>,
}

impl Bundles {
    fn add(&mut self, key: String, student: Student, item: Option<(String, Item)>) {
        let index = *self.by_key.entry(key).or_insert(self.all.len());
        if index == self.all.len() {
            self.all.push((student, Vec::new()));
        }
        self.all[index].1.extend(item);
    }
}

/// Each is a student, named by its stem; or by its whole name if two would have the same. But
/// `ana (1).c` goes with `ana.c`.
fn add_loose(bundles: &mut Bundles, items: Vec<Item>) {
    let names: HashSet<String> = items.iter().map(|item| item.name.clone()).collect();
    let owner = |item: &Item| {
        let original = paths::original(&item.name);
        let is_copy = !item.is_folder && item.name.contains('(') && names.contains(&original);
        if is_copy { original } else { item.name.clone() }
    };
    let stem = |item: &Item| {
        if item.is_folder {
            item.name.clone()
        } else {
            bare_name(&owner(item)).to_owned()
        }
    };
    let mut owners_of_stem: HashMap<String, HashSet<String>> = HashMap::new();
    for item in &items {
        owners_of_stem
            .entry(stem(item))
            .or_default()
            .insert(owner(item));
    }
    for item in items {
        let name = if owners_of_stem[&stem(&item)].len() > 1 {
            owner(&item)
        } else {
            stem(&item)
        };
        let inner = if item.is_folder {
            String::new()
        } else {
            item.name.clone()
        };
        bundles.add(owner(&item), Student::called(&name), Some((inner, item)));
    }
}

/// Without its extension, or the two of `ana.c.txt` and `ana.tar.gz`.
fn bare_name(name: &str) -> &str {
    let stem = paths::stem(name);
    let has_another = Language::of_file(stem).is_some() || paths::extension(stem) == "tar";
    if has_another && paths::has_extension(name, "txt,gz") {
        paths::stem(stem)
    } else {
        stem
    }
}

/// A file that was sent again under one name is named as a browser would.
fn unique(name: String, taken: &mut HashSet<String>) -> String {
    let (stem, rest) = name.split_at(paths::stem(&name).len());
    let copies = (1..).map(|number| format!("{stem} ({number}){rest}"));
    let mut names = std::iter::once(name.clone()).chain(copies);
    names
        .find(|name| taken.insert(name.clone()))
        .unwrap_or_default()
}

/// Goes down through folders that only wrap another, and gives the last with what it holds. On the
/// disk, a lone folder is a student's unless it holds a platform's download.
fn unwrapped(mut top: Item) -> Result<(Item, Vec<Item>), Problem> {
    let mut items = children(&top)?;
    while let [only] = &items[..]
        && only.is_folder
        && platform_of(&items).is_none()
        && !SIGNS_OF_A_PROJECT.contains(&only.name.as_str())
    {
        let inner = children(only)?;
        if matches!(only.place, Place::Disk(_)) && platform_of(&inner).is_none() {
            break;
        }
        top = only.clone();
        items = inner;
    }
    Ok((top, items))
}

fn children(item: &Item) -> Result<Vec<Item>, Problem> {
    match &item.place {
        _ if !item.is_folder => Ok(vec![item.clone()]),
        Place::Disk(folder) => {
            let on_disk = |(name, path): (String, PathBuf)| Item {
                name,
                is_folder: path.is_dir(),
                place: Place::Disk(path),
            };
            Ok(list(folder)?.into_iter().map(on_disk).collect())
        }
        Place::Archive(listing) => Ok(top_members(listing)),
    }
}

fn top_members(listing: &[Listed]) -> Vec<Item> {
    let mut groups: BTreeMap<(&str, bool), Vec<Listed>> = BTreeMap::new();
    for listed in listing {
        let split = listed.path.trim_start_matches('/').split_once('/');
        let (name, inner) = split.unwrap_or((&listed.path, ""));
        if !name.is_empty() && !is_clutter(name) {
            let group = groups.entry((name, split.is_some())).or_default();
            let is_itself = split.is_some() && inner.is_empty();
            if !is_itself {
                group.push(Listed {
                    path: inner.into(),
                    ..listed.clone()
                });
            }
        }
    }
    let item = |((name, is_folder), members): ((&str, bool), _)| Item {
        name: name.into(),
        is_folder,
        place: Place::Archive(members),
    };
    let mut items: Vec<Item> = groups.into_iter().map(item).collect();
    items.sort_by_cached_key(|item| counting_order(&item.name));
    items
}

/// Anyone may call a file `practica_3_1_ana.c`, so Canvas must have named most of the files, and
/// given each a number of its own.
fn platform_of(items: &[Item]) -> Option<Platform> {
    Platform::ALL.into_iter().find(|&platform| {
        let named: Vec<Decorated> = items
            .iter()
            .filter_map(|item| platform.take_apart(&item.name))
            .collect();
        let mut numbers = HashSet::new();
        let are_distinct = named
            .iter()
            .flat_map(|one| &one.file)
            .all(|number| numbers.insert(number));
        match platform {
            Platform::Canvas => 2 * named.len() > items.len() && are_distinct,
            _ => !named.is_empty(),
        }
    })
}

fn too_many_students() -> Problem {
    Problem::new(msg!(too_many_students, most = MOST_STUDENTS)).help(msg!(check_right_file))
}
