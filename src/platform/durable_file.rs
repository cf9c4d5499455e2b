//! Files that appear whole or not at all, and are on disk before anything rests on them.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use tempfile::NamedTempFile;

/// What becomes of a file of that name.
#[derive(Clone, Copy)]
pub enum Existing {
    Keep,
    Replace,
}

pub fn write(path: &Path, bytes: &[u8], mode: u32, existing: Existing) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = NamedTempFile::new_in(folder)?;
    draft.write_all(bytes)?;
    draft.as_file().set_permissions(Permissions::from_mode(mode))?;
    draft.as_file().sync_all()?;
    let placed = match existing {
        Existing::Keep => draft.persist_noclobber(path),
        Existing::Replace => draft.persist(path),
    };
    match placed {
        Err(refusal) if refusal.error.kind() != ErrorKind::AlreadyExists => Err(refusal.error),
        _ => File::open(folder)?.sync_all(),
    }
}
