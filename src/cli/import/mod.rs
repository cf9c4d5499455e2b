//! `trigate import`.

mod folder;
mod tuples;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;

use super::database::Database;
use super::{FINDING, WhichTenant};
use crate::access::DocId;
use crate::gates::{Caller, Gateway, NewDocument, TupleChanges};
use crate::settings::Settings;
use folder::{Folder, SourceFile};

/// Documents go in by calls of about this size, so that memory stays bounded and other calls get their turn.
const CALL_BYTES: u64 = 4 << 20;
const CALL_DOCUMENTS: usize = 500;

const LAYOUT: &str = "\
DIR/legal/nda.md becomes doc:legal/nda.md, inside folder:legal, inside folder:. (the folder DIR itself).
Grant on those. Hidden files and symbolic links are passed over.

The CSV file has the columns subject, relation and object, and may have expires_at and inherit:
  subject,relation,object
  user:ann@example.com,member,group:legal
  group:legal,viewer,folder:legal

Importing again replaces documents and tuples, and removes neither.";

#[derive(Args)]
#[command(after_help = LAYOUT)]
pub struct Import {
    /// A folder of .txt, .text, .md, .markdown and .rst files
    #[arg(required_unless_present = "tuples")]
    dir: Option<PathBuf>,
    /// A CSV file of tuples. If any row is bad, nothing is imported
    #[arg(long, value_name = "FILE")]
    tuples: Option<PathBuf>,
    /// Put before every id, to keep several folders apart: DIR itself becomes folder:PREFIX
    #[arg(long, requires = "dir")]
    prefix: Option<DocId>,
    #[command(flatten)]
    which: WhichTenant,
}

impl Import {
    pub async fn run(self, settings: Settings) -> Result<ExitCode> {
        let read = |path: &PathBuf| tuples::read(path).with_context(|| path.display().to_string());
        let writes = self.tuples.as_ref().map(read).transpose()?.unwrap_or_default();
        let folder = self
            .dir
            .as_ref()
            .map(|dir| Folder::scan(dir, self.prefix.as_ref()))
            .transpose()?
            .unwrap_or_default();
        let Folder { files, links, mut faults, passed_over } = folder;

        let database = Database::open(&settings).await?;
        let (gateway, tenant) = (Gateway::new(database.store.clone(), settings)?, self.which.tenant);
        database.require(&tenant).await?;

        // Permissions go first, so that no document is there before its vetoes are. A link that exists
        // keeps its options: resetting `inherit` would widen access.
        let tuple_count = writes.len();
        if !writes.is_empty() || !links.is_empty() {
            let changes = TupleChanges { ensures: links, writes, ..TupleChanges::default() };
            _ = gateway.change_tuples(&Caller::cli(tenant.clone()), changes).await?;
        }

        let mut document_count = 0;
        let mut files = files.into_iter().peekable();
        while files.peek().is_some() {
            let documents = next_call(&mut files, gateway.settings(), &mut faults);
            document_count += documents.len();
            if !documents.is_empty() {
                _ = gateway.write_documents(&Caller::cli(tenant.clone()), documents).await?;
            }
        }

        for fault in &faults {
            eprintln!("not imported: {fault:#}");
        }
        if passed_over > 0 {
            eprintln!("Files passed over, being links or neither text nor Markdown: {passed_over}.");
        }
        println!("Imported documents: {document_count}. Tuples: {tuple_count}.");
        Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::from(FINDING) })
    }
}

fn next_call(
    files: &mut impl Iterator<Item = SourceFile>,
    settings: &Settings,
    faults: &mut Vec<anyhow::Error>,
) -> Vec<NewDocument> {
    let (mut documents, mut bytes) = (Vec::new(), 0);
    for file in files.take(CALL_DOCUMENTS.min(settings.limits.documents).max(1)) {
        bytes += file.bytes;
        match file.read(&settings.limits) {
            Ok(document) => documents.push(document),
            Err(fault) => faults.push(fault),
        }
        if bytes >= CALL_BYTES {
            break;
        }
    }
    documents
}
