//! Starts the site, and holds all that its routes share.

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use adivina_jobs::RunError;
use adivina_messages::{Lang, Message, msg};
use adivina_names::Registry;
use adivina_runner::MachineFault;
use axum::{Router, middleware};
use tower_http::csrf::CsrfLayer;

use crate::club::{Club, ClubOptions};
use crate::engine::Engine;
use crate::refusal::{Answer, Refusal};
use crate::registrar::Registrar;
use crate::token::{hash_of, new_token};
use crate::{api, assets, gate, pages};

/// Takes what the person at the terminal should know.
pub(crate) type Log = Arc<dyn Fn(Message) + Send + Sync>;

/// What to serve.
pub struct Options {
    /// The contest, if there is one.
    pub club: Option<ClubOptions>,
    /// The registry of names, if there is one.
    pub registry: Option<Registry>,
    /// For a browser that asks for none of ours.
    pub lang: Lang,
    /// Takes warnings. None holds a token.
    pub log: Arc<dyn Fn(Message) + Send + Sync>,
}

/// A site that is ready to answer.
pub struct Server {
    /// It lasts until the site stops.
    pub organiser_token: String,
    site: Arc<Site>,
}

pub(crate) struct Site {
    pub(crate) club: Option<Arc<Club>>,
    pub(crate) registrar: Option<Registrar>,
    pub(crate) engine: Engine,
    pub(crate) organiser: blake3::Hash,
    pub(crate) demo_tokens: Option<DemoTokens>,
    pub(crate) lang: Lang,
    pub(crate) log: Log,
}

/// A demo shows these to all.
pub(crate) struct DemoTokens {
    pub(crate) organiser: String,
    pub(crate) entrant: String,
}

impl Site {
    pub(crate) fn registrar(&self) -> Answer<&Registrar> {
        self.registrar.as_ref().ok_or_else(Refusal::not_found)
    }

    pub(crate) fn club(&self) -> Answer<Arc<Club>> {
        self.club.clone().ok_or_else(Refusal::not_found)
    }
}

impl Server {
    /// Opens the contest, if there is one, and takes up its unfinished checks.
    pub fn open(options: Options) -> Result<Self, RunError> {
        let Options {
            club,
            registry,
            lang,
            log,
        } = options;
        let organiser_token = new_token();
        let is_demo = club.as_ref().is_some_and(|club| club.is_demo);
        let club = club
            .map(|options| Club::start(options, log.clone()))
            .transpose()?;
        let demo_tokens = match &club {
            Some(club) if is_demo => Some(DemoTokens {
                organiser: organiser_token.clone(),
                entrant: club.start_demo(lang)?,
            }),
            _ => None,
        };
        let site = Site {
            club,
            registrar: registry.map(Registrar::start),
            engine: Engine::new(),
            organiser: hash_of(&organiser_token),
            demo_tokens,
            lang,
            log,
        };
        Ok(Self {
            organiser_token,
            site: Arc::new(site),
        })
    }

    /// Answers until it is told to stop. Whatever is being checked then is checked again at the next start.
    pub fn run(self, listener: TcpListener) -> Result<(), MachineFault> {
        let address = listener.local_addr().ok();
        let failed = |error| cannot_serve(address, error);
        let runtime = tokio::runtime::Runtime::new().map_err(failed)?;
        let served = runtime.block_on(async {
            listener.set_nonblocking(true)?;
            let listener = tokio::net::TcpListener::from_std(listener)?;
            tokio::spawn(axum::serve(listener, router(self.site)).into_future());
            until_stopped().await
        });
        runtime.shutdown_background();
        served.map_err(failed)
    }
}

/// By Ctrl-C, or by a service manager.
async fn until_stopped() -> std::io::Result<()> {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        let mut terminate = signal(SignalKind::terminate())?;
        futures_util::future::select(
            Box::pin(terminate.recv()),
            Box::pin(tokio::signal::ctrl_c()),
        )
        .await;
        Ok(())
    }
    #[cfg(not(unix))]
    tokio::signal::ctrl_c().await
}

fn cannot_serve(address: Option<SocketAddr>, error: std::io::Error) -> MachineFault {
    let address = address.map(|address| address.to_string());
    MachineFault::new(
        msg!(cannot_listen, address, error),
        msg!(choose_another_port),
    )
}

fn router(site: Arc<Site>) -> Router {
    Router::new()
        .nest("/api/v1", api::routes())
        .merge(pages::routes())
        .fallback(async || Refusal::not_found())
        .layer(CsrfLayer::new())
        .layer(middleware::from_fn_with_state(site.clone(), gate::admit))
        .merge(assets::routes())
        .layer(middleware::map_response(gate::guard))
        .with_state(site)
}
