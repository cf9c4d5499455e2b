//! Postgres, and pgvector in it.

use std::io;

use super::{Ailment, Finding, Report, fail, is_writable, warn};
use crate::cli::database::{Location, bin_dir};
use crate::local_db::binaries;
use crate::platform::settings::Settings;
use crate::sequencer::Clock;
use crate::store::checkup::{self, Pgvector, Schema};
use crate::store::vectors::NoVectors;
use crate::store::{self, Store, losses};

/// A database with this build's schema.
pub struct Patient {
    pub store: Store,
    _location: Location,
}

pub async fn check(settings: &Settings, report: &mut Report) -> io::Result<Option<Patient>> {
    if !Location::exists(settings) {
        return check_programs(settings, report).map(|()| None);
    }
    let (location, store, schema) = match connect(settings).await {
        Ok(connected) => connected,
        Err(ailment) => return report.add("database", Err(ailment)).map(|()| None),
    };
    report.add("database", check_server(&store, &schema).await)?;
    report.add("pgvector", check_pgvector(settings, &store).await)?;
    report.add("connections", check_visibility(&store).await)?;
    report.add("other roles", check_other_roles(&store).await)?;
    if schema == Schema::Current {
        report.add("logs", check_logs(settings, &store).await)?;
        report.add("upgrade", check_upgrade(&store).await)?;
    }
    if !settings.database.read_url.expose().is_empty() {
        report.add("read replica", check_read_replica(settings).await)?;
    }
    Ok((schema == Schema::Current).then_some(Patient { store, _location: location }))
}

pub fn unusable(error: store::Error) -> Ailment {
    let remedy = checkup::remedy(&error);
    fail(error, remedy)
}

/// For a private Postgres that has yet to be made.
fn check_programs(settings: &Settings, report: &mut Report) -> io::Result<()> {
    let data_dir = settings.server.data_dir.display();
    let folder = match binaries::find(bin_dir().as_deref(), None) {
        Ok(folder) => folder,
        Err(error) => {
            return report.add("database", Err(fail(error, "install Postgres, or set DATABASE_URL")));
        }
    };
    let database = if is_writable(&settings.server.data_dir) {
        Ok(format!("the first start makes one under {data_dir}, with the Postgres in {}", folder.display()))
    } else {
        Err(fail(format!("this user cannot write to {data_dir}"), "give another --data-dir"))
    };
    report.add("database", database)?;
    let pgvector = binaries::has_pgvector(&folder).then(|| "installed".to_owned());
    report.add("pgvector", pgvector.ok_or_else(|| no_vectors(settings, NoVectors::Missing)))
}

async fn connect(settings: &Settings) -> Result<(Location, Store, Schema), Ailment> {
    let location = Location::find(settings).map_err(|error| {
        fail(error, "run as the user who owns the data folder, and see postgres.log in it")
    })?;
    let store = Store::connect(location.url(), &settings.database).await.map_err(unusable)?;
    let schema = async { checkup::schema(&mut *store.connection().await?).await }.await.map_err(unusable)?;
    Ok((location, store, schema))
}

/// What makes a server refuse a tenant's calls, though the database is well.
async fn check_logs(settings: &Settings, store: &Store) -> Finding {
    let read = async {
        let connection = &mut *store.connection().await?;
        Ok((
            losses::unacknowledged(connection, None).await?,
            losses::heads(connection).await?,
            store::clock(connection).await?,
        ))
    };
    let (lost, heads, now) = read.await.map_err(unusable)?;
    if let Some((tenant, _)) = lost.first() {
        let ailment = if settings.audit.serve_after_loss { warn } else { fail };
        return Err(ailment(
            format!("tenant `{tenant}`: the log has lost entries"),
            "redo its lost revocations, and run `trigate audit acknowledge-loss`",
        ));
    }
    for (tenant, last) in &heads {
        if let Some(doubt) = Clock::of(settings).batch_time(now, last.at).doubt {
            return Err(fail(
                format!("tenant `{tenant}`: {doubt}"),
                "correct the clock, or raise that setting",
            ));
        }
    }
    Ok("none has lost entries, and the clocks agree".to_owned())
}

async fn check_upgrade(store: &Store) -> Finding {
    let open = async { store::tenants::not_upgraded(&mut *store.connection().await?).await };
    match open.await.map_err(unusable)?.first() {
        None => Ok("no earlier release can serve any tenant".to_owned()),
        Some(tenant) => Err(warn(
            format!(
                "tenant `{tenant}` is still open to earlier releases, so its entries and waits are longer"
            ),
            "once none of those runs, run `trigate db finish-upgrade`",
        )),
    }
}

async fn check_read_replica(settings: &Settings) -> Finding {
    let read = async {
        let standby = Store::connect(settings.database.read_url.expose(), &settings.database).await?;
        losses::heads(&mut *standby.connection().await?).await
    };
    let logs = read.await.map_err(|error| fail(error, "correct database.read_url, or unset it"))?;
    Ok(format!("it has the logs of {} tenants", logs.len()))
}

async fn check_server(store: &Store, schema: &Schema) -> Finding {
    let server = async { checkup::server(&mut *store.connection().await?).await }.await.map_err(unusable)?;
    if server.is_read_only {
        return Err(fail(
            "it refuses writes",
            "point DATABASE_URL at the primary, and check default_transaction_read_only",
        ));
    }
    let state = match schema {
        Schema::Unknown => {
            return Err(fail(
                "its schema is not one that this build knows",
                "run the latest trigate that has used it",
            ));
        }
        Schema::Absent | Schema::Older if !server.may_migrate => {
            return Err(fail(
                "migrations are due, and this role may not make tables",
                "run `trigate db migrate` as the database's owner",
            ));
        }
        Schema::Absent => "the first start makes the tables",
        Schema::Older => "the next start migrates the tables",
        Schema::Current => {
            store.check_ready().await.map(|()| "the tables are up to date").map_err(unusable)?
        }
    };
    if !server.is_durable {
        return Err(fail(
            "fsync is off, so a power cut can lose a revocation",
            "set fsync = on in postgresql.conf",
        ));
    }
    Ok(format!("Postgres {}, and {state}", server.version))
}

async fn check_pgvector(settings: &Settings, store: &Store) -> Finding {
    let found = async { checkup::pgvector(&mut *store.connection().await?).await }.await.map_err(unusable)?;
    let Pgvector { version, schema } = found.map_err(|reason| no_vectors(settings, reason))?;
    Ok(match schema {
        Some(schema) => format!("version {version}, in the schema `{schema}`"),
        None => format!("version {version}, and trigate turns it on when it is needed"),
    })
}

async fn check_visibility(store: &Store) -> Finding {
    if store.connection().await.map_err(unusable)?.is_visible().await {
        return Ok("one that goes silent can be told from one that is busy".to_owned());
    }
    Err(warn(
        "trigate cannot find its own in pg_stat_activity, so a call on one that goes silent may wait for ever",
        "let this role read pg_stat_activity, and leave track_activities on",
    ))
}

async fn check_other_roles(store: &Store) -> Finding {
    let roles =
        async { checkup::other_writers(&mut *store.connection().await?).await }.await.map_err(unusable)?;
    if roles.is_empty() {
        return Ok("none is granted the right to alter the log".to_owned());
    }
    Err(warn(
        format!("{} may change trigate's tables, and so get past its permissions", roles.join(", ")),
        "before the first start, give trigate a schema of its own. After it, revoke those roles' rights to its tables",
    ))
}

fn no_vectors(settings: &Settings, reason: NoVectors) -> Ailment {
    Ailment { is_fatal: !settings.embeddings.base_url.is_empty(), ..warn(reason.cause(), reason.remedy()) }
}
