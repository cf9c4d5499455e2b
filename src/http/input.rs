//! Parsing request bodies and query strings, with errors that name the field at fault.

use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::intake::{INLINE_BYTES, Shape, read};
use super::problem::{Code, Problem};
use crate::platform::blocking::off_thread;
use crate::services::Services;

const OPEN_BYTES: usize = 16 << 10;

/// A JSON object, whatever the `Content-Type`. No body at all is an empty object.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned + Send + 'static> FromRequest<Arc<Services>> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, services: &Arc<Services>) -> Result<Self, Problem> {
        read_and(parse, Shape::Fixed, request, services).await.map(Self)
    }
}

/// A [`Body`] with free JSON or text, in which half a surrogate pair becomes U+FFFD. JavaScript leaves one when it cuts an
/// emoji.
///
/// Not for bodies whose ids choose what is served or changed, since it would make different ids one.
pub struct LossyBody<T>(pub T);

impl<T: DeserializeOwned + Send + 'static> FromRequest<Arc<Services>> for LossyBody<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, services: &Arc<Services>) -> Result<Self, Problem> {
        let lossily = |json: &[u8]| parse(json).or_else(|_| parse(&without_lone_surrogates(json)));
        read_and(lossily, Shape::Free, request, services).await.map(Self)
    }
}

/// The body of a route that anyone may call. No budget pays for it, so it must be small and come soon.
pub struct OpenBody<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<Services>> for OpenBody<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, services: &Arc<Services>) -> Result<Self, Problem> {
        let read = axum::body::to_bytes(request.into_body(), OPEN_BYTES);
        match tokio::time::timeout(services.settings.server.client_timeout(), read).await {
            Ok(Ok(bytes)) => parse(&bytes).map(Self),
            _ => Err(Problem::invalid(
                "body",
                format_args!("must come promptly, and have at most {OPEN_BYTES} bytes"),
            )),
        }
    }
}

async fn read_and<T: Send + 'static>(
    parse: fn(&[u8]) -> Result<T, Problem>,
    shape: Shape,
    request: Request,
    services: &Arc<Services>,
) -> Result<T, Problem> {
    let (_, bytes) = read(request, shape, &services.settings).await?;
    if bytes.len() <= INLINE_BYTES { parse(&bytes) } else { off_thread(move || parse(&bytes)).await? }
}

fn without_lone_surrogates(json: &[u8]) -> Vec<u8> {
    let unit = |at: usize| {
        u16::from_str_radix(str::from_utf8(json.get(at..at + 6)?.strip_prefix(b"\\u")?).ok()?, 16).ok()
    };
    let (mut mended, mut at) = (json.to_vec(), 0);
    while let Some(found) = json.get(at..).and_then(|rest| memchr::memchr(b'\\', rest)) {
        at += found;
        match (unit(at), unit(at + 6)) {
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => at += 10,
            (Some(0xd800..0xe000), _) => mended[at + 2..at + 6].copy_from_slice(b"fffd"),
            _ => {}
        }
        at += 2;
    }
    mended
}

/// A query string.
pub struct Params<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<Arc<Services>> for Params<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<Services>) -> Result<Self, Problem> {
        let pairs = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        let parsed = serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs));
        parsed.map(Self).map_err(|error| at_fault(&error.path().to_string(), &error.inner().to_string()))
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii();
    let json = if json.is_empty() { b"{}" } else { json };
    // serde would fill a struct from an array, by position.
    if let (Some(b'{'), Ok(value)) = (json.first(), serde_json::from_slice(json)) {
        return Ok(value);
    }

    // Tracking the path is slow, so only a body that has failed pays for it.
    let malformed = |error| Problem::new(Code::MalformedJson, format_args!("the body is not JSON: {error}"));
    serde_json::from_slice::<IgnoredAny>(json).map_err(malformed)?;
    match serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_slice(json)) {
        Err(error) if json.starts_with(b"{") => {
            let (path, cause) = (error.path().to_string(), error.into_inner());
            let position = format!(" at line {} column {}", cause.line(), cause.column());
            let message = cause.to_string();
            let message = message.trim_end_matches(&position);
            // serde_json counts a number where an enum belongs as bad syntax, though the JSON is sound.
            if cause.is_data() || message == "expected value" {
                Err(at_fault(&path, message))
            } else {
                Err(malformed(cause))
            }
        }
        _ => Err(Problem::invalid("body", "must be a JSON object")),
    }
}

/// serde blames a missing or repeated field on the object around it.
fn at_fault(path: &str, message: &str) -> Problem {
    let named =
        ["missing field `", "duplicate field `"].into_iter().find_map(|start| message.strip_prefix(start));
    match (path, named.and_then(|rest| rest.strip_suffix('`'))) {
        (".", Some(field)) => Problem::invalid(field, message),
        (".", None) => Problem::invalid("body", message),
        (_, Some(field)) => Problem::invalid(format_args!("{path}.{field}"), message),
        (_, None) => Problem::invalid(path, message),
    }
}
