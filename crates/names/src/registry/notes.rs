//! Notes on robots. Each change to one is logged, so the log has every value that it has had.

use super::Registry;
use super::change::Change;
use super::error::{Fault, RegistryError};
use super::log::Action;
use super::text::{check_label, check_remark};

impl Registry {
    /// Sets notes on a robot, each a key and a value. An empty value removes its note.
    pub fn note(
        &self,
        id: &str,
        notes: &[(impl AsRef<str>, impl AsRef<str>)],
    ) -> Result<(), RegistryError> {
        self.change(|change| {
            change.robot(id)?;
            for (key, value) in notes {
                change.note(id, key.as_ref(), value.as_ref())?;
            }
            Ok(())
        })
    }
}

fn note_as_detail(key: &str, value: &str) -> String {
    format!("{key}={value}")
}

impl Change<'_> {
    /// False if the note was so already.
    pub(super) fn note(&self, id: &str, key: &str, value: &str) -> Result<bool, Fault> {
        check_label(key)?;
        check_remark(value)?;
        let changed = if value.is_empty() {
            self.view
                .execute("DELETE FROM notes WHERE id = ? AND key = ?", [id, key])?
        } else {
            let upsert = "INSERT INTO notes VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET value = ?3 WHERE value != ?3";
            self.view.execute(upsert, [id, key, value])?
        };
        if changed > 0 {
            self.log(Action::Note, Some(id), &note_as_detail(key, value))?;
        }
        Ok(changed > 0)
    }

    pub(super) fn has_other_note(&self, id: &str, key: &str, value: &str) -> Result<bool, Fault> {
        let select = "SELECT 1 FROM notes WHERE id = ? AND key = ? AND value != ?";
        self.view.exists(select, [id, key, value])
    }

    pub(super) fn has_had_note(&self, id: &str, key: &str, value: &str) -> Result<bool, Fault> {
        let select = "SELECT 1 FROM events WHERE id = ? AND action = ? AND detail = ?";
        self.view.exists(
            select,
            [id, Action::Note.word(), &note_as_detail(key, value)],
        )
    }
}
