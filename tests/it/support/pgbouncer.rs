//! PgBouncer in transaction mode, with the settings that the manual asks for.

use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use tokio::process::{Child, Command};

use super::{Proxy, eventually};

/// Dropping it kills it.
pub struct PgBouncer {
    pub port: u16,
    /// The database's URL by way of this.
    pub url: String,
    _process: Child,
}

impl PgBouncer {
    /// `settings` are further lines of its file.
    pub async fn start(postgres: &Proxy, settings: &str) -> Self {
        let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let file = tempfile::NamedTempFile::new().unwrap();
        let url = url::Url::parse(&postgres.url).unwrap();
        let settings = format!(
            "[databases]\npooled = host=127.0.0.1 port={} user={} dbname={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
             listen_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\n\
             max_prepared_statements = 200\nserver_login_retry = 1\n{settings}\n",
            postgres.port,
            url.username(),
            &url.path()[1..],
        );
        std::fs::write(&file, settings).unwrap();
        std::fs::set_permissions(&file, PermissionsExt::from_mode(0o644)).unwrap();
        let mut command = Command::new(concat!(env!("CARGO_TARGET_TMPDIR"), "/pgbouncer"));
        command.args(nix::unistd::geteuid().is_root().then_some("--user=nobody")).arg(file.path());
        let process = command.stderr(Stdio::null()).kill_on_drop(true).spawn();
        let process = process.unwrap_or_else(|error| panic!("`make test` installs PgBouncer: {error}"));
        eventually("PgBouncer listens", async || {
            tokio::net::TcpStream::connect(("127.0.0.1", port)).await.is_ok()
        })
        .await;
        Self {
            port,
            url: format!("postgresql://trigate@127.0.0.1:{port}/pooled?sslmode=disable"),
            _process: process,
        }
    }
}
