//! Why the program stops early, and how it says so.

use std::path::Path;

use oddmoves_core::Error;

use crate::platform;

pub(crate) enum Failure {
    /// A wrong call or an unusable file.
    Usage(Error),
    /// Anything else, such as no display.
    Machine(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Usage(error)
    }
}

/// Reports a failure, and gives the exit code.
pub(crate) fn exit_code(outcome: Result<(), Failure>) -> u8 {
    let (error, code) = match outcome {
        Ok(()) => return 0,
        Err(Failure::Usage(error)) => (error, 2),
        Err(Failure::Machine(error)) => (error, 1),
    };
    eprintln!("error: {error}");
    platform::alert(&error.to_string());
    code
}

pub(crate) fn unwritable(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot be written ({cause})")).at(path.display())
}
