//! Compilers' caches. Each build gets its own copy of one that only our sample has filled, so none
//! can taint another.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::mutex::locked;
use crate::toolbox::Tools;
use crate::{Files, Language, MachineFault};

/// Where the cache is, in a build's folder. No entry has a hidden file of its own.
pub(crate) const FOLDER: &str = ".adivina-cache";

#[derive(Default)]
pub(crate) struct BuildCaches(Mutex<HashMap<&'static str, Arc<Files>>>);

impl BuildCaches {
    /// The cache to start from, if one of `tools` has any. `build_sample` gives all that building a
    /// sample leaves.
    pub(crate) fn of(
        &self,
        tools: &Tools,
        build_sample: impl FnOnce(&Language) -> Result<Files, MachineFault>,
    ) -> Result<Arc<Files>, MachineFault> {
        let mut caching = tools
            .by_name
            .iter()
            .filter(|(_, tool)| tool.description.is_some_and(|tool| tool.cache.is_some()));
        let Some(language) = caching.find_map(|(name, _)| Language::that_needs(name)) else {
            return Ok(Arc::default());
        };
        let mut caches = locked(&self.0);
        if let Some(cache) = caches.get(language.name.as_str()) {
            return Ok(cache.clone());
        }
        let mut files = build_sample(language)?;
        files.0.retain(|path, _| path.starts_with(FOLDER));
        let cache = Arc::new(files);
        caches.insert(&language.name, cache.clone());
        Ok(cache)
    }
}
