//! Why a server does not start.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

/// Why a server does not start. Each message says what to do about it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// Something else listens on the port.
    #[error("port {0} is in use, perhaps by another delvekit; stop that, or choose another port")]
    PortInUse(u16),
    /// The address is not this computer's, or is not allowed.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    /// A file or folder cannot be made, read or written.
    #[error("cannot use {}: {}", .0.display(), .1)]
    Unusable(PathBuf, String),
    /// A later version of delvekit wrote the database.
    #[error("{} was written by a newer delvekit, and is left as it is; \
             upgrade, or choose another data folder", .0.display())]
    DatabaseTooNew(PathBuf),
    /// The database is damaged, or is another program's.
    #[error("{} is damaged or is not delvekit's, and is left as it is; \
             restore it from a backup, move it away, or choose another data folder", .0.display())]
    DatabaseDamaged(PathBuf),
    /// The system gave no threads or signal handlers.
    #[error("cannot start the server: {0}")]
    System(io::Error),
}

impl StartError {
    pub(crate) fn unusable(path: impl Into<PathBuf>, cause: impl ToString) -> Self {
        Self::Unusable(path.into(), cause.to_string())
    }
}
