//! The notary's files.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{Result, SigningError};
use crate::audit::{Keyring, PublicKey};
use crate::platform::durable_file::{self, Existing};
use crate::platform::settings::Settings;

const PRIVATE: u32 = 0o600;
const PUBLIC: u32 = 0o644;

pub struct KeyFile(PathBuf);

impl KeyFile {
    pub fn of(settings: &Settings) -> Self {
        let named = settings.audit.key_file.get().map(Path::to_owned);
        Self(named.unwrap_or_else(|| settings.server.data_dir.join("signing.key")))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn read(&self) -> Result<Option<Keyring>> {
        let parse =
            |text: String| text.parse().map_err(|error| SigningError::InvalidKey(self.0.clone(), error));
        read(&self.0)?.map(parse).transpose()
    }

    /// If there is a key already, or another process is quicker, that key stays.
    pub fn create(&self) -> Result<Keyring> {
        write(&self.0, &Keyring::new(rand::random(), Vec::new()).expose(), PRIVATE, Existing::Keep)?;
        self.read()?.ok_or_else(|| SigningError::NoKey(self.0.clone()))
    }

    /// Puts a new key in the file, which goes on to accept what `retired` signed.
    pub fn rotate(&self, retired: Vec<PublicKey>) -> Result<Keyring> {
        let keys = Keyring::new(rand::random(), retired);
        write(&self.0, &keys.expose(), PRIVATE, Existing::Replace).map(|()| keys)
    }
}

pub(super) fn read(path: &Path) -> Result<Option<String>> {
    match tokio::task::block_in_place(|| fs::read_to_string(path)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(|error| SigningError::File(path.to_owned(), error)),
    }
}

/// The last by its path. Sizes have leading zeros, and the folders of later epochs sort after them.
pub(super) fn last_checkpoint_under(folder: &Path) -> Result<Option<PathBuf>> {
    let find = || {
        let mut last = None;
        for file in WalkDir::new(folder).max_depth(2) {
            let path = file?.into_path();
            last =
                last.max(path.extension().is_some_and(|extension| extension == "checkpoint").then_some(path));
        }
        Ok::<_, io::Error>(last)
    };
    match tokio::task::block_in_place(find) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        found => found.map_err(|error| SigningError::File(folder.to_owned(), error)),
    }
}

pub(super) fn replace(path: &Path, text: &str) -> Result<()> {
    if read(path)?.as_deref() == Some(text) { Ok(()) } else { write(path, text, PUBLIC, Existing::Replace) }
}

/// Returns false if the file is there already, with another text.
pub(super) fn add(path: &Path, text: &str) -> Result<bool> {
    write(path, text, PUBLIC, Existing::Keep)?;
    Ok(read(path)?.as_deref() == Some(text))
}

fn write(path: &Path, text: &str, mode: u32, existing: Existing) -> Result<()> {
    let written = tokio::task::block_in_place(|| durable_file::write(path, text.as_bytes(), mode, existing));
    written.map_err(|error| SigningError::File(path.to_owned(), error))
}
