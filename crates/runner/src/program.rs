//! A built program, and the order by which a keeper runs it.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::disk::remove_folder;
use crate::keeper::{Order, Work};
use crate::toolbox::Tools;
use crate::{Files, Language, Limits, MachineFault, Recipe, Source, build_cache};

const LARGEST_BUILD_MB: u64 = 256;
const SYSTEM_PATH: &str = "/usr/local/bin:/usr/bin:/bin";

/// A built program in a folder of the runner, ready to run. Dropping it removes the folder.
#[derive(Debug)]
pub struct Program {
    pub(crate) folder: PathBuf,
    command: Vec<String>,
    forks: bool,
    /// Whether the command is its author's, whose paths we cannot tell from its other words.
    has_own_command: bool,
    language: Option<&'static Language>,
    tools: Tools,
    /// Whether it has looked starved on a quiet machine, so that its looks tell nothing of the
    /// load.
    pub(crate) seems_starved: AtomicBool,
}

impl Program {
    pub(crate) fn new(
        folder: PathBuf,
        command: Vec<String>,
        forks: bool,
        source: &Source,
        tools: Tools,
    ) -> Self {
        let has_own_command = matches!(source.recipe, Recipe::Commands { .. });
        Self {
            folder,
            command,
            forks,
            has_own_command,
            language: source.language(),
            tools,
            seems_starved: AtomicBool::new(false),
        }
    }

    /// What is in its folder, unless that is too much to keep.
    pub(crate) fn files(&self) -> Result<Option<Files>, MachineFault> {
        Files::collect(&self.folder, LARGEST_BUILD_MB << 20).map_err(MachineFault::running)
    }

    pub(crate) fn order(&self, work: Work, limits: Limits, sandboxed: bool) -> Order {
        let tools = &self.tools.by_name;
        // A runtime needs the other third for itself.
        let heap = (limits.memory_mb * 2 / 3).to_string();
        let mut command: Vec<String> = self
            .command
            .iter()
            .map(|word| word.replace("{heap}", &heap))
            .collect();
        let shows_files = match work {
            Work::Build => false,
            Work::Talk(_) => true,
            Work::Batch(_) => self.has_own_command,
        };
        if let Work::Batch(batch) = &work {
            if !shows_files && batch.own_folder.is_none() {
                self.make_absolute(&mut command);
            }
            command.extend(batch.arguments.iter().cloned());
        }
        if let Some(first) = command.first_mut()
            && let Some(tool) = tools.get(first)
        {
            *first = tool.program.to_string_lossy().into_owned();
        }
        Order {
            command,
            search_path: self.search_path(),
            environment: self.environment(&work, &heap),
            folder: self.folder.clone(),
            shows_files,
            work,
            limits,
            reserve_mb: self.tools.reserve_mb(),
            forks: self.forks,
            reads_maps: self.tools.descriptions().any(|tool| tool.reads_maps),
            // A program that forks can hide its children's processor time, which then only the
            // clock bounds.
            stretches_clock: !self.forks && !self.seems_starved.load(Ordering::Relaxed),
            sandbox: sandboxed.then(|| self.tools.readable.clone()),
            core: None,
        }
    }

    /// The folders of its tools, and then the system's.
    fn search_path(&self) -> String {
        let tools = self.tools.by_name.values();
        let mut folders: Vec<&str> = tools
            .filter_map(|tool| tool.program.parent()?.to_str())
            .collect();
        folders.retain(|folder| !SYSTEM_PATH.split(':').any(|system| system == *folder));
        folders.push(SYSTEM_PATH);
        folders.join(":")
    }

    /// For a program that runs in a folder which does not show its files.
    fn make_absolute(&self, command: &mut [String]) {
        let own_paths = command
            .iter_mut()
            .filter(|word| *word == "." || word.starts_with("./"));
        for word in own_paths {
            *word = self.folder.join(&word).to_string_lossy().into_owned();
        }
    }

    fn environment(&self, work: &Work, heap: &str) -> Vec<(String, String)> {
        let folder = self.folder.to_string_lossy();
        let of_language = self
            .language
            .iter()
            .flat_map(|language| &language.environment);
        let mut variables: Vec<(String, String)> = of_language
            .map(|(name, value)| (name.clone(), value.replace("{folder}", &folder)))
            .collect();
        for tool in self.tools.descriptions() {
            if self.has_own_command {
                variables.extend(
                    tool.environment
                        .iter()
                        .map(|(name, value)| (name.clone(), value.replace("{heap}", heap))),
                );
            }
            if let (Work::Build, Some(name)) = (work, &tool.cache) {
                variables.push((
                    name.clone(),
                    self.folder.join(build_cache::FOLDER).display().to_string(),
                ));
            }
        }
        variables
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Whatever stays goes with the runner's own folder.
        let _ = remove_folder(&self.folder);
    }
}
