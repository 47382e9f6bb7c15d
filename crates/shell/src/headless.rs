//! Playing with no window or sound, as fast as possible.

use oddmoves_core::Input;

use crate::cli::Options;
use crate::failure::Failure;
use crate::interrupt;
use crate::report::{Trace, print, write_replay};
use crate::session::Session;

/// Ten minutes of play.
const USUAL_TICKS: u32 = 36_000;

pub(crate) fn run(mut session: Box<dyn Session>, options: &Options) -> Result<(), Failure> {
    session.log().trace = options.trace.as_deref().map(Trace::create).transpose()?;
    if options.record.is_some() {
        session.start_recording();
    }
    let length = session.setup().replay().map_or(USUAL_TICKS, |replay| replay.ticks());
    interrupt::put_off();
    while !session.is_over(Some(options.ticks.unwrap_or(length))) && !interrupt::has_come() {
        session.tick(Input::default(), None);
    }
    session.log().finish_trace()?;
    if let Some((path, replay)) = options.record.as_deref().zip(session.recording()) {
        write_replay(replay, path).map_err(Failure::Machine)?;
    }
    interrupt::obey();
    if let Some(tick) = session.diverged_at() {
        eprintln!(
            "warning: the replay has diverged by tick {tick}: this build or tuning plays it differently"
        );
    }
    print(session.summary());
    Ok(())
}
