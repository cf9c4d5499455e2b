//! Two other gateways in front of the same upstream, at their defaults. Neither checks a permission or keeps a log.

use std::process::Stdio;
use std::time::Duration;

use reqwest::header::{HeaderMap, HeaderValue};
use serde_json::json;
use tokio::process::{Child, Command};

/// Dropping it kills it.
pub struct Peer {
    pub name: &'static str,
    pub url: String,
    pub headers: HeaderMap,
    _process: Child,
}

impl Peer {
    pub async fn portkey(upstream: &str) -> Self {
        let script = concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/benches/agent/node_modules/@portkey-ai/gateway/build/start-server.js"
        );
        let (mut command, port) =
            (Command::new(concat!(env!("CARGO_TARGET_TMPDIR"), "/frameworks/node/bin/node")), free_port());
        command.args([script, "--headless", &format!("--port={port}")]).env("NODE_ENV", "production");
        let mut peer = Self::start("Portkey's gateway", &mut command, port).await;
        peer.headers.insert("x-portkey-provider", HeaderValue::from_static("openai"));
        peer.headers.insert("x-portkey-custom-host", upstream.parse().unwrap());
        peer
    }

    pub async fn litellm(upstream: &str) -> Self {
        let (file, port) = (tempfile::Builder::new().suffix(".yaml").tempfile().unwrap(), free_port());
        let model = json!({"model_name": "gpt-4o", "litellm_params": {"model": "openai/gpt-4o", "api_base": upstream, "api_key": "none"}});
        std::fs::write(&file, json!({"model_list": [model]}).to_string()).unwrap();
        let mut command =
            Command::new(concat!(env!("CARGO_TARGET_TMPDIR"), "/frameworks/litellm/bin/litellm"));
        command.args(["--host=127.0.0.1", &format!("--port={port}"), "--config"]).arg(file.path());
        // Or it would download the table of prices.
        command.env("LITELLM_LOCAL_MODEL_COST_MAP", "True").env("LITELLM_MASTER_KEY", KEY);
        Self::start("LiteLLM's proxy", &mut command, port).await
    }

    async fn start(name: &'static str, command: &mut Command, port: u16) -> Self {
        let process = command.stdout(Stdio::null()).stderr(Stdio::null()).kill_on_drop(true).spawn();
        let mut process = process.unwrap_or_else(|error| panic!("`make bench` installs {name}: {error}"));
        while tokio::net::TcpStream::connect(("127.0.0.1", port)).await.is_err() {
            assert!(process.try_wait().unwrap().is_none(), "{name} has ended");
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        Self {
            name,
            url: format!("http://127.0.0.1:{port}/v1"),
            headers: HeaderMap::new(),
            _process: process,
        }
    }
}

/// What the peers' clients send.
pub const KEY: &str = "sk-a-key-that-is-only-for-the-benchmark";

fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}
