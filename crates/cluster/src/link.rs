//! The connection to a NATS server.

use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use adivina_jobs::RunError;
use adivina_messages::msg;
use adivina_runner::MachineFault;
use adivina_text::{Document, Problem};
use async_nats::{Client, ConnectErrorKind, ConnectOptions, Event, ServerAddr, jetstream};
use percent_encoding::percent_decode_str;
use tokio::runtime::Runtime;
use tokio::time::{Instant, sleep};

use crate::{RETRY, ServerError, Tell, queue, refusal, replicas};

const LARGEST_CREDENTIALS: u64 = 1 << 20;
/// How a user's NKey seed begins.
const USER_SEED: &str = "SU";
/// How long a cluster gets to choose its leaders, when it has just started or lost a server.
const ELECTION: Duration = Duration::from_secs(30);

/// Where a server is, and how to get in. It has no `Debug`, which would show the secrets.
#[derive(Default)]
pub struct Access {
    /// One URL, or several between commas. It may hold `user:password@` or `token@`.
    pub url: String,
    /// `user:password` or a token, for a URL that holds neither.
    pub login: Option<String>,
    /// A `.creds` file, or a file with an NKey seed.
    pub credentials: Option<PathBuf>,
    /// The authority that signed the server's certificate, if the system does not know it.
    pub authority: Option<PathBuf>,
    /// Our own certificate and its key.
    pub identity: Option<(PathBuf, PathBuf)>,
}

/// A connection, which mends itself when it breaks.
pub struct Link {
    pub(crate) client: Client,
    pub(crate) jetstream: jetstream::Context,
    pub(crate) tell: Tell,
    /// The server's word that we may not use a subject. It comes apart from the request, which only
    /// times out.
    forbidden: Arc<OnceLock<String>>,
    /// Declared last, so that it outlives the client.
    pub(crate) runtime: Runtime,
}

/// Whether nobody else can read what is sent there.
fn is_private(address: &ServerAddr) -> bool {
    let is_loopback = address
        .host()
        .parse()
        .is_ok_and(|ip: IpAddr| ip.is_loopback());
    address.tls_required() || address.host() == "localhost" || is_loopback
}

/// The servers' hosts and ports, without any password.
fn shown(addresses: &[ServerAddr]) -> String {
    let host_and_port = |address: &ServerAddr| format!("{}:{}", address.host(), address.port());
    let all: Vec<String> = addresses.iter().map(host_and_port).collect();
    all.join(", ")
}

impl Link {
    /// Connects, and sees that the server has our queue.
    pub fn open(access: &Access, tell: Tell) -> Result<Self, RunError> {
        let (addresses, login) = split_url(&access.url)?;
        let shown = shown(&addresses);
        let forbidden = Arc::default();
        let options = noting_violations(access.options(login)?, Arc::clone(&forbidden));
        let unusable = |error: &dyn std::fmt::Display, help| {
            MachineFault::new(
                msg!(cannot_use_nats, shown, error = error.to_string()),
                help,
            )
        };
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build();
        let runtime = runtime.map_err(|error| unusable(&error, msg!(check_machine_limits)))?;

        let client =
            runtime
                .block_on(options.connect(&addresses[..]))
                .map_err(|error| match error.kind() {
                    ConnectErrorKind::Authentication | ConnectErrorKind::AuthorizationViolation => {
                        let problem = Problem::new(msg!(nats_server_at, shown));
                        RunError::from(problem.help(msg!(give_nats_creds)))
                    }
                    _ => unusable(&error, msg!(check_runs_tls)).into(),
                })?;
        let jetstream = runtime.block_on(async { jetstream::new(client.clone()) });
        if !access.needs_tls()
            && !client.server_info().tls_required
            && !addresses.iter().all(is_private)
        {
            tell(msg!(sequences_will_cross));
        }
        let link = Self {
            client,
            jetstream,
            tell,
            forbidden,
            runtime,
        };
        link.runtime.block_on(link.open_queue()).map_err(|error| {
            let help = if link.client.server_info().jetstream {
                msg!(check_most_cluster)
            } else {
                msg!(start_jetstream_nats)
            };
            link.lasting(&error)
                .unwrap_or_else(|| unusable(&error, help))
        })?;
        Ok(link)
    }

    /// The fault to stop with, if trying again cannot mend `error`.
    pub(crate) fn lasting(&self, error: &ServerError) -> Option<MachineFault> {
        refusal::lasting(&error.to_string()).or_else(|| refusal::lasting(self.forbidden.get()?))
    }

    async fn open_queue(&self) -> Result<(), ServerError> {
        let deadline = Instant::now() + ELECTION;
        let queue = loop {
            match queue::open(&self.jetstream).await {
                Err(error) if self.may_be_electing(&error) && Instant::now() < deadline => {
                    sleep(RETRY).await
                }
                opened => break opened?,
            }
        };
        if replicas::lacks_some(&self.jetstream, &queue)
            && !replicas::raise(&self.jetstream, &queue).await
        {
            (self.tell)(msg!(jobs_cannot_kept));
        }
        Ok(())
    }

    fn may_be_electing(&self, error: &ServerError) -> bool {
        let server = self.client.server_info();
        server.jetstream && server.cluster.is_some() && self.lasting(error).is_none()
    }
}

fn noting_violations(options: ConnectOptions, forbidden: Arc<OnceLock<String>>) -> ConnectOptions {
    options.event_callback(move |event| {
        if let Event::ServerError(async_nats::ServerError::Other(word)) = event
            && word.contains(refusal::FORBIDDEN)
        {
            forbidden.get_or_init(|| word);
        }
        std::future::ready(())
    })
}

impl Access {
    /// The files that it names, which no program may read.
    pub fn files(&self) -> Vec<PathBuf> {
        let identity = self
            .identity
            .iter()
            .flat_map(|(certificate, key)| [certificate, key]);
        self.credentials
            .iter()
            .chain(&self.authority)
            .chain(identity)
            .cloned()
            .collect()
    }

    fn needs_tls(&self) -> bool {
        self.authority.is_some() || self.identity.is_some()
    }

    fn options(&self, login_in_url: Option<Login>) -> Result<ConnectOptions, Problem> {
        for path in self.files() {
            std::fs::File::open(&path).map_err(|error| Problem::unreadable(&path, &error))?;
        }
        let mut options = ConnectOptions::new()
            .name("adivina")
            .require_tls(self.needs_tls());
        let login_apart = self
            .login
            .as_deref()
            .map(|text| Login::of(text, str::to_owned));
        options = match login_in_url.or(login_apart) {
            Some(Login::Password(user, password)) => options.user_and_password(user, password),
            Some(Login::Token(token)) => options.token(token),
            None => options,
        };
        if let Some(path) = &self.authority {
            options = options.add_root_certificates(path.clone());
        }
        if let Some((certificate, key)) = self.identity.clone() {
            options = options.add_client_certificate(certificate, key);
        }
        match &self.credentials {
            Some(path) => with_credentials(options, path),
            None => Ok(options),
        }
    }
}

enum Login {
    Password(String, String),
    Token(String),
}

impl Login {
    fn of(text: &str, decode: impl Fn(&str) -> String) -> Self {
        match text.split_once(':') {
            Some((user, password)) => Self::Password(decode(user), decode(password)),
            None => Self::Token(decode(text)),
        }
    }
}

/// Takes the login out first, so that no later error can show it.
fn split_url(url: &str) -> Result<(Vec<ServerAddr>, Option<Login>), Problem> {
    let unescaped = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let mut addresses = Vec::new();
    let mut login = None;
    for url in url.split(',').map(str::trim) {
        let (scheme, rest) = url.split_once("://").unwrap_or(("nats", url));
        let host = match rest.rsplit_once('@') {
            Some((given, host)) => {
                login.get_or_insert_with(|| Login::of(given, unescaped));
                host
            }
            None => rest,
        };
        let is_plain = ["nats", "tls"].contains(&scheme) && !host.is_empty();
        match format!("{scheme}://{host}").parse() {
            Ok(address) if is_plain => addresses.push(address),
            _ => return Err(Problem::new(msg!(nats_not_url)).help(msg!(write_nats_host))),
        }
    }
    Ok((addresses, login))
}

fn with_credentials(options: ConnectOptions, path: &Path) -> Result<ConnectOptions, Problem> {
    let text = Document::open(path, LARGEST_CREDENTIALS)?.text;
    // A seed is random letters, so only the line that opens a .creds file's token tells the two
    // apart.
    let has_token = text.contains("BEGIN NATS USER JWT");
    let mut lines = text.lines().map(str::trim);
    if !has_token && let Some(seed) = lines.find(|line| line.starts_with(USER_SEED)) {
        return Ok(options.nkey(seed.into()));
    }
    let refusal = |_| Problem::new(msg!(neither_creds_file)).in_file(path.display());
    options.credentials(&text).map_err(refusal)
}
