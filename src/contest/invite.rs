//! `contest invite`: personal links to the site.

use std::path::PathBuf;

use adivina_messages::msg;
use adivina_web::{Invitation, invite, personal_link};

use crate::failure::CommandResult;
use crate::terminal::Column::Left;
use crate::terminal::{self, Console};

#[derive(clap::Args)]
pub struct Args {
    pub(super) dir: PathBuf,
    #[arg(value_name = "NAME", required = true)]
    names: Vec<String>,
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080")]
    url: String,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let invitations = invite(&self.dir, &self.names)?;
        if console.is_json() {
            return Ok(terminal::print_json(&invitations)?);
        }
        let row = |Invitation { name, token }| vec![name, personal_link(&self.url, &token)];
        let columns = [Left(msg!(heading_entrant)), Left(msg!(heading_link))];
        Ok(console.print(console.table(&columns, invitations.into_iter().map(row)))?)
    }
}
