//! Every write to what a tenant's decisions go by: tuples, lists, documents, syncs, the policy, and erasure.

mod concurrent_changes;
mod confinement;
mod documents;
mod erasure;
pub mod lists;
mod permissions;
mod policy;
pub mod rehearsal;
mod staging;
pub mod statements;
mod suspension;
mod sync;
mod upgrade;
mod warnings;

pub use documents::{DocumentText, Documents, NewDocument, PreparedDocument};
pub use erasure::erase;
pub use lists::Updated;
pub use permissions::{Permissions, TupleChanges, Written};
pub use policy::Policies;
pub use sync::{CommitOptions, Committed, NewSync, SourceOptions, SyncPage, SyncPreview, Syncs};
pub use upgrade::finish_upgrade;

pub use crate::store::documents::ListedDocument;
pub use crate::store::mirror::{ItemFilter, ListedItem};
pub use crate::store::permissions::TupleFilter;
pub use crate::store::sources::ListedSource;
pub use crate::store::suspensions::Suspension;
