//! An HTTP client with a key or a session token.

use reqwest::Method;
use reqwest::header::HeaderMap;
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    pub url: String,
    pub secret: String,
    /// Set if the secret is a session token.
    pub session_id: String,
    headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Value,
}

impl Reply {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        self.body
    }

    /// `status code field`, of what must be a problem document.
    #[track_caller]
    pub fn problem(&self) -> String {
        assert_eq!(self.headers["content-type"], "application/problem+json", "{self:?}");
        assert_eq!(self.body["status"], self.status);
        let text = |name: &str| self.body[name].as_str().unwrap_or_default();
        format!("{} {} {}", self.status, text("code"), text("field")).trim_end().to_owned()
    }
}

impl Client {
    pub fn new(url: &str, secret: &str) -> Self {
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        Self {
            http,
            url: url.to_owned(),
            secret: secret.to_owned(),
            session_id: String::new(),
            headers: Vec::new(),
        }
    }

    pub fn with_secret(&self, secret: &str) -> Self {
        Self { secret: secret.to_owned(), ..self.clone() }
    }

    pub fn with_header(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((name, value.to_owned()));
        client
    }

    /// The same credentials, at another server.
    pub fn at(&self, other: &Self) -> Self {
        Self { url: other.url.clone(), ..self.clone() }
    }

    pub async fn send(&self, method: Method, path: &str, body: impl Into<reqwest::Body>) -> Reply {
        let mut request = self.http.request(method, format!("{}{path}", self.url)).body(body);
        if !self.secret.is_empty() {
            request = request.bearer_auth(&self.secret);
        }
        for (name, value) in &self.headers {
            request = request.header(*name, value.as_bytes());
        }
        let response = request.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await.unwrap();
        Reply { status, headers, body: serde_json::from_str(&text).unwrap_or(Value::String(text)) }
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send(Method::GET, path, "").await
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        self.send(Method::POST, path, body.to_string()).await
    }

    /// A POST that must succeed.
    pub async fn call(&self, path: &str, body: Value) -> Value {
        self.post(path, body).await.ok()
    }

    /// Writes tuples, each as [`tuple`] reads it.
    pub async fn write(&self, tuples: &[impl AsRef<str>]) -> Value {
        self.call("/tuples", json!({"writes": tuples.iter().map(tuple).collect::<Vec<_>>()})).await
    }

    pub async fn delete(&self, tuples: &[&str]) -> Value {
        self.call("/tuples", json!({"deletes": tuples.iter().map(tuple).collect::<Vec<_>>()})).await
    }

    /// Stores `(id, text)` documents.
    pub async fn store(&self, documents: &[(impl AsRef<str>, impl AsRef<str>)]) -> Value {
        let documents = documents.iter().map(|(id, text)| json!({"id": id.as_ref(), "text": text.as_ref()}));
        self.call("/documents", json!({"documents": documents.collect::<Vec<_>>()})).await
    }

    /// Opens a session for a user, and returns a client with its token.
    pub async fn session(&self, user: &str) -> Self {
        self.session_with(json!({"principal_id": user})).await
    }

    pub async fn session_with(&self, request: Value) -> Self {
        let session = self.call("/session/create", request).await;
        let session_id = session["session_id"].as_str().unwrap().to_owned();
        Self { session_id, ..self.with_secret(session["token"].as_str().unwrap()) }
    }

    pub async fn candidates(&self, ids: &[impl serde::Serialize]) -> Value {
        self.call("/retrieve", json!({"candidate_doc_ids": ids})).await
    }

    /// Those of `ids` that the session may read.
    pub async fn readable(&self, ids: &[impl serde::Serialize]) -> Vec<String> {
        strings(&self.candidates(ids).await["docs"], "doc_id")
    }

    /// The ids of the best `k` documents.
    pub async fn search(&self, query: &str, k: usize) -> Vec<String> {
        strings(&self.call("/retrieve", json!({"query": query, "k": k})).await["docs"], "doc_id")
    }

    pub async fn revalidate(&self) -> Value {
        self.call("/session/revalidate", json!({})).await
    }

    pub async fn explain(&self, principal: &str, doc_id: &str) -> String {
        let explained = self.call("/explain", json!({"principal": principal, "doc_id": doc_id})).await;
        explained["reason"].as_str().unwrap().to_owned()
    }
}

/// Reads `subject relation object`, then perhaps `inherit=false` or `expires_at=TIME`.
pub fn tuple(text: impl AsRef<str>) -> Value {
    let words: Vec<&str> = text.as_ref().split(' ').collect();
    let mut tuple = json!({"subject": words[0], "relation": words[1], "object": words[2]});
    for (name, value) in words[3..].iter().map(|option| option.split_once('=').unwrap()) {
        tuple[name] = value.parse::<bool>().map_or_else(|_| json!(value), Value::Bool);
    }
    tuple
}

/// One text field of each item of a list.
pub fn strings(items: &Value, field: &str) -> Vec<String> {
    items.as_array().unwrap().iter().map(|item| item[field].as_str().unwrap().to_owned()).collect()
}

/// Whether the two are the same, but for fields that only the later has. `"…"` stands for any text.
pub fn extends(later: &Value, earlier: &Value) -> bool {
    match (later, earlier) {
        (Value::Object(later), Value::Object(earlier)) => {
            earlier.iter().all(|(name, was)| later.get(name).is_some_and(|is| extends(is, was)))
        }
        (Value::Array(later), Value::Array(earlier)) => {
            later.len() == earlier.len() && later.iter().zip(earlier).all(|(is, was)| extends(is, was))
        }
        (Value::String(_), Value::String(earlier)) if earlier == "…" => true,
        _ => later == earlier,
    }
}
