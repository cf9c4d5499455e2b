//! Who may read what. The rule is stated in `docs/permissions.md`; [`Reader::check`] applies it.

mod change;
mod check;
mod decision;
mod graph;
mod labels;
mod names;
mod prefetch;
mod refs;
mod vertex;
mod walls;

pub use change::{Barrier, Change, InvalidChange, Relation, Terms, Tuple};
pub use check::Reader;
pub use decision::{Decision, Link, Outcome, Reason};
pub use graph::{DocumentState, Graph, GraphBuilder};
pub use names::Node;
pub use refs::{DocId, Kind, Principal, Ref};
