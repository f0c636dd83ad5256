//! Sends tasks to a site that serves a registry.

use std::sync::Arc;
use std::time::Duration;

use adivina_messages::{Lang, Message, msg};
use adivina_text::Problem;
use ureq::Agent;
use ureq::http::StatusCode;
use ureq::tls::{RootCerts, TlsConfig};

use crate::{Blame, Effect, Outcome, Request, Task, Trouble};

/// Before each try after the first. Together they outlast a restart of the site.
const PAUSES_MS: [u64; 5] = [100, 300, 600, 1000, 2000];
const TO_CONNECT: Duration = Duration::from_secs(10);
const TO_ANSWER: Duration = Duration::from_secs(60);
const LARGEST_ANSWER: u64 = 256 << 20;

/// A station's way to a site.
pub(crate) struct Client {
    agent: Agent,
    url: String,
    token: String,
    lang: Lang,
}

impl Client {
    /// `url` is the site's own. The token goes nowhere else: through no proxy, and after no redirection.
    pub(crate) fn new(url: &str, token: &str, lang: Lang) -> Self {
        #[expect(
            deprecated,
            reason = "the cluster uses ring too, and the other provider is a long C build"
        )]
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .timeout_connect(Some(TO_CONNECT))
            .timeout_global(Some(TO_ANSWER));
        Self {
            agent: config.build().new_agent(),
            url: url.trim_end_matches('/').into(),
            token: token.trim().into(),
            lang,
        }
    }

    /// The task's reply and its warnings. If the answer is lost, a task that is safe to repeat is sent again.
    pub(crate) fn perform<T: Task>(
        &self,
        request: &Request<T>,
    ) -> Result<(T::Reply, Vec<Message>), Trouble> {
        let body = serde_json::to_vec(request).expect("a task is plain data");
        let effect = request.task.effect();
        let mut answer = self.post(T::NAME, &body);
        for pause in PAUSES_MS {
            if effect == Effect::Once || !is_lost(&answer) {
                break;
            }
            std::thread::sleep(Duration::from_millis(pause));
            answer = self.post(T::NAME, &body);
        }
        let (status, text) = answer.map_err(|error| unanswered(error, effect))?;
        match serde_json::from_str(&text).map_err(|_| refusal(status, &text))? {
            Outcome::Done { reply, warnings } => {
                Ok((reply, warnings.into_iter().map(Message::verbatim).collect()))
            }
            Outcome::Refused {
                blame,
                message,
                help,
            } => {
                let problem = Problem {
                    help: help.map(Message::verbatim),
                    ..Problem::new(Message::verbatim(message))
                };
                Err(Trouble { blame, problem })
            }
        }
    }

    fn post(&self, task: &str, body: &[u8]) -> Result<(StatusCode, String), ureq::Error> {
        let mut response = self
            .agent
            .post(format!("{}/api/v1/registry/{task}", self.url))
            .header("authorization", format!("Bearer {}", self.token))
            .header("accept-language", self.lang.code())
            .content_type("application/json")
            .send(body)?;
        let body = response.body_mut().with_config().limit(LARGEST_ANSWER);
        let text = body.read_to_string()?;
        Ok((response.status(), text))
    }
}

/// A proxy answers with an error of its own while the site is down.
fn is_lost(answer: &Result<(StatusCode, String), ureq::Error>) -> bool {
    match answer {
        Ok((status, _)) => status.is_server_error(),
        Err(error) => !is_malformed(error) && !is_tls(error),
    }
}

fn is_malformed(error: &ureq::Error) -> bool {
    matches!(error, ureq::Error::BadUri(_) | ureq::Error::Http(_))
}

fn is_tls(error: &ureq::Error) -> bool {
    match error {
        ureq::Error::Io(error) => error
            .get_ref()
            .is_some_and(|cause| cause.is::<rustls::Error>()),
        other => matches!(other, ureq::Error::Tls(_) | ureq::Error::Rustls(_)),
    }
}

fn unanswered(error: ureq::Error, effect: Effect) -> Trouble {
    if is_malformed(&error) {
        return Trouble::new(
            Blame::Input,
            msg!(bad_url_or_token),
            msg!(check_url_and_token),
        );
    }
    if is_tls(&error) {
        return Trouble::new(
            Blame::Machine,
            msg!(no_safe_connection, english = error.to_string()),
            msg!(check_scheme_and_certificate),
        );
    }
    let help = if effect == Effect::Once {
        msg!(may_have_been_done)
    } else {
        msg!(safe_to_repeat)
    };
    Trouble::new(
        Blame::Machine,
        msg!(site_gave_no_answer, english = error.to_string()),
        help,
    )
}

fn refusal(status: StatusCode, text: &str) -> Trouble {
    let json: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
    match status {
        StatusCode::UNAUTHORIZED => {
            Trouble::new(Blame::Input, msg!(token_refused), msg!(get_a_token))
        }
        StatusCode::PAYLOAD_TOO_LARGE => Trouble::new(
            Blame::Input,
            msg!(site_request_too_large),
            msg!(give_them_several),
        ),
        _ if status.is_server_error() => {
            let english = json["message"]
                .as_str()
                .map_or_else(|| status.to_string(), String::from);
            Trouble::new(
                Blame::Machine,
                msg!(site_gave_no_answer, english),
                msg!(may_have_been_done),
            )
        }
        _ => Trouble::new(
            Blame::Input,
            msg!(site_has_no_registry, status = status.as_u16()),
            msg!(check_url_and_token),
        ),
    }
}
