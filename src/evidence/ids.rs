//! Ids as people paste them. A mistyped one must not pass for a document that nobody has seen.

use serde::Deserialize;
use uuid::Uuid;

use super::{Evidence, Log};
use crate::access::{DocId, Principal, Ref};
use crate::audit::{LogFilter, Order};
use crate::store::{finding, names};
use crate::types::error::{Error, Result};
use crate::types::identity::Tenant;

/// As much of a session's id as the console shows.
const SHORTEST_ENDING: usize = 8;

/// Mends the ids of one question, and keeps what is to be said about them.
pub struct Ids {
    log: Log,
    pub warnings: Vec<String>,
}

/// A session's id, or its end.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub enum SessionName {
    Whole(Uuid),
    Ending(String),
}

impl std::str::FromStr for SessionName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().trim_start_matches('…');
        let is_ending = text.len() >= SHORTEST_ENDING
            && text.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
        match text.parse() {
            Ok(id) => Ok(Self::Whole(id)),
            Err(_) if is_ending => Ok(Self::Ending(text.to_ascii_lowercase())),
            Err(_) => {
                Err(format!("must be a session's id, or at least its last {SHORTEST_ENDING} characters"))
            }
        }
    }
}

impl TryFrom<String> for SessionName {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl Evidence {
    /// It comes before the question's entry, which should name what was meant.
    pub async fn ids(&self, tenant: &Tenant) -> Result<Ids> {
        Ok(self.unrecorded(tenant).await?.ids())
    }
}

impl Log {
    pub fn ids(&self) -> Ids {
        Ids { log: self.clone(), warnings: Vec::new() }
    }

    /// What to search for, to find the changes about someone under any of their names. An alias that several share stands for itself.
    pub(super) async fn subjects_for(&self, name: &Ref) -> Result<Vec<Ref>> {
        let others =
            self.query(async |connection, tenant| names::other_names(connection, tenant, name).await).await?;
        let mut subjects = self.spellings(name).await?;
        if others.iter().filter(|(_, is_owner)| *is_owner).count() <= 1 {
            for (other, _) in &others {
                subjects.extend(self.spellings(other).await?);
            }
        }
        Ok(subjects)
    }

    /// The name, and then how the log spells it.
    pub(super) async fn spellings(&self, name: &Ref) -> Result<Vec<Ref>> {
        let found =
            self.query(async |connection, tenant| names::find(connection, tenant, name).await).await?;
        Ok([name.clone()].into_iter().chain(found.map(|found| found.logged)).collect())
    }
}

impl Ids {
    /// `session` is put into the filter.
    pub async fn filter(&mut self, filter: &mut LogFilter, session: Option<&SessionName>) -> Result<()> {
        self.document(filter.doc_id.as_mut()).await?;
        self.name(filter.principal.as_mut()).await?;
        self.warn_if_alias(filter.principal.as_ref()).await?;
        self.name(filter.subject.first_mut()).await?;
        if let Some(subject) = filter.subject.first() {
            filter.subject = self.log.subjects_for(subject).await?;
        }
        if let Some(session) = session {
            filter.session_id = Some(self.session(session).await?);
        }
        Ok(())
    }

    pub async fn document(&mut self, id: Option<&mut DocId>) -> Result<()> {
        let Some(id) = id else { return Ok(()) };
        let trimmed = id.as_str().trim();
        let spellings = [id.as_str(), trimmed, trimmed.strip_prefix("doc:").unwrap_or(trimmed)];
        let refs = spellings.into_iter().filter_map(|id| Some(id.parse::<DocId>().ok()?.to_ref())).collect();
        match self.first_known(refs).await?.as_ref().and_then(Ref::doc_id) {
            Some(known) => *id = DocId::trusted(known),
            None => self.warnings.push(format!("no document has ever had the id `{id}`")),
        }
        Ok(())
    }

    pub async fn principal(&mut self, principal: Option<&mut Principal>) -> Result<()> {
        let Some(principal) = principal else { return Ok(()) };
        let mut name = (**principal).clone();
        self.name(Some(&mut name)).await?;
        self.warn_if_alias(Some(&name)).await?;
        *principal = name.try_into().map_err(|error| Error::invalid("principal", error))?;
        Ok(())
    }

    pub async fn session(&mut self, name: &SessionName) -> Result<Uuid> {
        match name {
            SessionName::Whole(id) => {
                let filter = LogFilter { session_id: Some(*id), ..LogFilter::default() };
                if self.log.find(&filter, Order::Oldest, None).await?.next_stored().await?.is_none() {
                    self.warnings.push(format!("the log has no session with the id {id}"));
                }
                Ok(*id)
            }
            SessionName::Ending(ending) => {
                match *self
                    .log
                    .query(async |connection, tenant| {
                        finding::sessions_ending(connection, tenant, ending).await
                    })
                    .await?
                {
                    [id] => Ok(id),
                    [] => Err(Error::invalid(
                        "session_id",
                        format_args!("the log has no session whose id ends in `{ending}`"),
                    )),
                    _ => Err(Error::invalid(
                        "session_id",
                        format_args!("several sessions end in `{ending}`: give more of the id"),
                    )),
                }
            }
        }
    }

    async fn name(&mut self, name: Option<&mut Ref>) -> Result<()> {
        let Some(name) = name else { return Ok(()) };
        match self
            .first_known([name.clone()].into_iter().chain(name.as_str().trim().parse()).collect())
            .await?
        {
            Some(known) => *name = known,
            None => self.warnings.push(format!("`{name}` is not known here: it is mistyped, or was erased")),
        }
        Ok(())
    }

    async fn warn_if_alias(&mut self, name: Option<&Ref>) -> Result<()> {
        let Some(name) = name else { return Ok(()) };
        let others = self
            .log
            .query(async |connection, tenant| names::other_names(connection, tenant, name).await)
            .await?;
        if let Some((owner, true)) = others.first() {
            self.warnings
                .push(format!("`{name}` is an alias of `{owner}`, whose calls are logged under that id"));
        }
        Ok(())
    }

    async fn first_known(&self, spellings: Vec<Ref>) -> Result<Option<Ref>> {
        let known = self
            .log
            .query(async |connection, tenant| names::known(connection, tenant, &spellings).await)
            .await?;
        Ok(spellings.into_iter().find(|name| known.contains(name)))
    }
}
