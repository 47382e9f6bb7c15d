//! What `--summary`, `--trace` and `--record` get of the runs in a window.

use std::path::PathBuf;

use serde_json::Value;

use crate::cli::Options;
use crate::failure::Failure;
use crate::report::{self, Trace};
use crate::session::Session;

#[derive(Default)]
pub(super) struct Reporter {
    trace_path: Option<PathBuf>,
    record_path: Option<PathBuf>,
    /// Whether a run has begun that has more to report.
    is_following: bool,
    has_recorded: bool,
    /// Of the last run that was followed.
    summary: Option<Value>,
    /// A trace that cannot be written stops the program.
    pub failure: Option<Failure>,
    /// A replay that cannot be written does not.
    pub notices: Vec<String>,
}

impl Reporter {
    pub fn new(options: &Options) -> Self {
        Self {
            trace_path: options.trace.clone(),
            record_path: options.record.clone(),
            ..Self::default()
        }
    }

    /// Call at a run's first tick.
    pub fn follow(&mut self, session: &mut dyn Session) {
        self.is_following = true;
        match self.trace_path.as_deref().map(Trace::create).transpose() {
            Ok(trace) => session.log().trace = trace,
            Err(error) => self.failure = Some(error.into()),
        }
    }

    /// Call as a run is left, however far it got.
    pub fn leave(&mut self, session: &mut dyn Session) {
        if !std::mem::take(&mut self.is_following) {
            return;
        }
        self.summary = Some(session.summary());
        self.write_replay(session);
        if let Err(failure) = session.log().finish_trace() {
            self.failure = Some(failure);
        }
    }

    pub fn write_replay(&mut self, session: &mut dyn Session) {
        // A run that was left at once does not replace the one before it.
        let is_empty = session.ticks() <= 1 && self.has_recorded;
        let Some(path) = self.record_path.as_deref().filter(|_| !is_empty) else { return };
        if let Some(Err(error)) = session.recording().map(|it| report::write_replay(it, path)) {
            self.notices.push(error.to_string());
        }
        self.has_recorded = true;
    }

    /// Gives the summary of the last real run, or for want of one of what is playing.
    pub fn finish(mut self, session: &mut dyn Session) -> Result<Value, Failure> {
        self.leave(session);
        self.notices.iter().for_each(|notice| eprintln!("note: {notice}"));
        self.failure.map_or(Ok(()), Err)?;
        Ok(self.summary.unwrap_or_else(|| session.summary()))
    }
}
