//! `adivina serve`: the site.

use std::io::Write;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use adivina_contest::{Settings, private_folder};
use adivina_messages::{Lang, Message, msg};
use adivina_runner::MachineFault;
use adivina_web::{ClubOptions, Cluster, Options, Server, personal_link};
use serde_json::json;

use crate::cluster::NatsArgs;
use crate::failure::CommandResult;
use crate::terminal::{self, Console};
use crate::{contest, output, robot, runner};

#[derive(clap::Args)]
pub struct Args {
    dir: Option<PathBuf>,
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = parse_address)]
    listen: SocketAddr,
    #[arg(long, value_name = "FILE")]
    registry: Option<PathBuf>,
    #[arg(long)]
    demo: bool,
    #[command(flatten)]
    jobs: runner::Jobs,
    #[command(flatten)]
    server: NatsArgs,
}

/// A bare port is on loopback.
fn parse_address(text: &str) -> Result<SocketAddr, Message> {
    let port = text.trim_start_matches(':').parse().ok();
    let on_loopback = port.map(|port| SocketAddr::from(([127, 0, 0, 1], port)));
    on_loopback
        .or_else(|| text.to_socket_addrs().ok()?.next())
        .ok_or_else(|| msg!(write_address))
}

impl Args {
    /// The language that its contest asks for.
    pub fn language(&self) -> Option<Lang> {
        Some(Settings::read(self.dir.as_ref()?).ok()?.language)
    }

    pub fn run(self, console: Console) -> CommandResult {
        let cannot_listen = |error| {
            MachineFault::new(
                msg!(cannot_listen, address = self.listen.to_string(), error),
                msg!(choose_another_port),
            )
        };
        let listener = TcpListener::bind(self.listen).map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        let needs_folder = self.demo && self.dir.is_none();
        let scratch = needs_folder.then(output::temporary_folder).transpose()?;
        let folder = self
            .dir
            .as_deref()
            .or(scratch.as_ref().map(|scratch| scratch.path()));
        let club = folder
            .map(|folder| self.club(console, folder))
            .transpose()?;
        let registry = self
            .registry
            .clone()
            .map(|path| robot::open_or_create(path, console))
            .transpose()?;
        let has_organiser = club.is_some() || registry.is_some();
        let log = Arc::new(move |message| console.warn(message));
        let server = Server::open(Options {
            club,
            registry,
            lang: console.lang,
            log,
        })?;
        if !address.ip().is_loopback() {
            console.warn(msg!(not_encrypted));
        }
        announce(console, address, has_organiser, &server.organiser_token)?;
        Ok(server.run(listener)?)
    }

    fn club(&self, console: Console, folder: &Path) -> CommandResult<ClubOptions> {
        if self.demo {
            contest::write_demo(folder, self.jobs, console)?;
        }
        let server = self.server.clone();
        let private = private_folder(folder);
        let (sandboxed, fresh) = (true, false);
        let cluster: Cluster =
            Box::new(move || server.clone().executor(console, &private, sandboxed, fresh));
        // Strangers' programs are run as they arrive, so there is no way to do without the sandbox.
        let runner = runner::Options {
            jobs: self.jobs,
            no_sandbox: false,
        };
        let with_site_advice =
            |fault: MachineFault| MachineFault(fault.0.help(msg!(site_needs_sandbox)));
        Ok(ClubOptions {
            folder: folder.into(),
            open_runner: Box::new(move |secrets| {
                runner.open(console, secrets).map_err(with_site_advice)
            }),
            cluster: self.server.is_given().then_some(cluster),
            is_demo: self.demo,
        })
    }
}

fn announce(
    console: Console,
    address: SocketAddr,
    has_organiser: bool,
    token: &str,
) -> std::io::Result<()> {
    let url = format!("http://{address}");
    if console.is_json() {
        let mut out = terminal::stdout();
        writeln!(out, "{}", json!({"url": url, "organiser_token": token}))?;
        return out.flush();
    }
    console.print(msg!(site_is_at, url))?;
    if has_organiser {
        console.print(msg!(organisers_link, link = personal_link(&url, token)))?;
    }
    Ok(())
}
