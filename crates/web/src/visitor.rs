//! Who is asking, and in which language.

use std::sync::Arc;

use adivina_contest::Settings;
use adivina_messages::{Lang, ToValue};
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, Uri, header};

use crate::refusal::{Answer, Refusal};
use crate::server::Site;
use crate::store::Offer;
use crate::token::hash_of;

const COOKIE_SECONDS: u32 = 180 * 24 * 3600;

/// The one who made a request, and the site as it was then.
#[derive(Clone)]
pub(crate) struct Visitor {
    pub(crate) site: Arc<Site>,
    pub(crate) lang: Lang,
    /// The name that they were invited under.
    pub(crate) name: Option<String>,
    pub(crate) is_organiser: bool,
    /// Not yet checked, since only the registry's thread can.
    pub(crate) station_token: Option<String>,
    pub(crate) path: String,
    /// The defaults, if there is no contest.
    pub(crate) settings: Settings,
    pub(crate) offer: Offer,
}

/// An organiser may be an entrant too, so each has its own.
#[derive(Clone, Copy)]
pub(crate) enum Cookie {
    Entrant,
    Organiser,
    Station,
    Lang,
}

impl Visitor {
    /// The routes for programs take no cookie, and the pages no other token.
    pub(crate) fn of(
        site: Arc<Site>,
        headers: &HeaderMap,
        uri: &Uri,
        is_api: bool,
    ) -> Answer<Self> {
        let token = |cookie: Cookie| {
            if is_api {
                bearer(headers)
            } else {
                cookie.in_headers(headers)
            }
        };
        let club = site.club.as_ref();
        let name = match (club, token(Cookie::Entrant)) {
            (Some(club), Some(token)) => club.store.holder_of(token)?,
            _ => None,
        };
        let (settings, offer) = match club {
            Some(club) => (club.settings(), club.store.offer()?),
            None => (Settings::default(), Offer::NOTHING),
        };
        let remembered = || Cookie::Lang.in_headers(headers)?.parse().ok();
        Ok(Self {
            lang: chosen_lang(uri)
                .or_else(remembered)
                .or_else(|| preferred_lang(headers))
                .unwrap_or(site.lang),
            name,
            is_organiser: token(Cookie::Organiser)
                .is_some_and(|token| hash_of(token) == site.organiser),
            station_token: token(Cookie::Station).map(String::from),
            path: uri.path().to_owned(),
            settings,
            offer,
            site,
        })
    }

    pub(crate) fn say(&self, what: impl ToValue) -> String {
        self.lang.say(what)
    }

    /// Their name, which they must have.
    pub(crate) fn invited(&self) -> Answer<String> {
        self.name.clone().ok_or_else(Refusal::unauthorised)
    }
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Self> {
        parts
            .extensions
            .get()
            .cloned()
            .ok_or_else(Refusal::unauthorised)
    }
}

impl Cookie {
    fn name(self) -> &'static str {
        match self {
            Self::Entrant => "adivina-entrant",
            Self::Organiser => "adivina-organiser",
            Self::Station => "adivina-station",
            Self::Lang => "adivina-lang",
        }
    }

    fn in_headers(self, headers: &HeaderMap) -> Option<&str> {
        let lines = headers
            .get_all(header::COOKIE)
            .into_iter()
            .filter_map(|line| line.to_str().ok());
        let mut pairs = lines
            .flat_map(|line| line.split(';'))
            .filter_map(|pair| pair.trim().split_once('='));
        pairs
            .find(|(name, _)| *name == self.name())
            .map(|(_, value)| value)
    }

    /// The `Set-Cookie` header for the answer to a request with `headers`. `value` is a token or a
    /// language's code, or is empty to forget it.
    pub(crate) fn set(self, value: &str, headers: &HeaderMap) -> HeaderValue {
        let is_secure = origin(headers).starts_with("https:");
        let name = self.name();
        let secure = if is_secure { "; Secure" } else { "" };
        let seconds = if value.is_empty() { 0 } else { COOKIE_SECONDS };
        let cookie =
            format!("{name}={value}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
        cookie.try_into().expect("tokens and codes are plain")
    }
}

/// The site's address as the browser that sent a form sees it, which may be a proxy's.
pub(crate) fn origin(headers: &HeaderMap) -> String {
    match text_of(headers, header::ORIGIN) {
        Some(origin) => origin.to_owned(),
        None => format!(
            "http://{}",
            text_of(headers, header::HOST).unwrap_or_default()
        ),
    }
}

pub(crate) fn text_of(headers: &HeaderMap, name: header::HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = text_of(headers, header::AUTHORIZATION)?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token)
}

/// The one that `?lang=` names.
pub(crate) fn chosen_lang(uri: &Uri) -> Option<Lang> {
    uri.query()?
        .split('&')
        .find_map(|pair| pair.strip_prefix("lang=")?.parse().ok())
}

/// The best of ours in `Accept-Language`.
fn preferred_lang(headers: &HeaderMap) -> Option<Lang> {
    let weighed = |range: &str| -> Option<(Lang, f32)> {
        let (tag, weight) = range.split_once(';').unwrap_or((range, "q=1"));
        let weight = weight
            .trim()
            .strip_prefix("q=")?
            .parse()
            .ok()
            .filter(|&weight| weight > 0.0)?;
        Some((tag.trim().split('-').next()?.parse().ok()?, weight))
    };
    let ours = text_of(headers, header::ACCEPT_LANGUAGE)?
        .split(',')
        .filter_map(weighed);
    ours.min_by(|one, other| other.1.total_cmp(&one.1))
        .map(|(lang, _)| lang)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browsers_best_language_among_ours_is_taken() {
        let cases = [
            ("es-AR,es;q=0.9,en;q=0.8", Some("es")),
            ("ca, en;q=0.3, ES;q=0.7", Some("es")),
            ("en, es", Some("en")),
            ("fr, es;q=0", None),
        ];
        for (accepted, code) in cases {
            let headers = HeaderMap::from_iter([(
                header::ACCEPT_LANGUAGE,
                HeaderValue::from_static(accepted),
            )]);
            assert_eq!(preferred_lang(&headers).map(Lang::code), code);
        }
    }
}
