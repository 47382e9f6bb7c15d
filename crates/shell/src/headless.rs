//! Playing with no window or sound, as fast as possible.

use std::rc::Rc;

use oddmoves_core::{Error, Input};

use crate::cli::Options;
use crate::entry::Entry;
use crate::failure::Failure;
use crate::interrupt;
use crate::report::{Trace, print, write_replay};
use crate::rival::{Rival, Sent};
use crate::saves::Saves;
use crate::session::Session;
use crate::share::{self, Parcel};

/// Ten minutes of play.
const USUAL_TICKS: u32 = 36_000;

/// Plays a run, and prints its summary.
pub(crate) fn run(
    entry: Entry,
    mut session: Box<dyn Session>,
    ghost: Option<Rc<Sent>>,
    options: &Options,
) -> Result<(), Failure> {
    let rival = ghost.map(|sent| Rival::new(entry, sent, &session.setup().level));
    rival.iter().flat_map(Rival::warnings).for_each(|warning| eprintln!("warning: {warning}"));
    play(session.as_mut(), options)?;
    let mut summary = session.summary();
    if let Some(mut rival) = rival.filter(|_| session.setup().replay().is_none()) {
        rival.play_to_the_end();
        summary["rival"] = rival.summary(session.as_ref());
    }
    print(summary);
    Ok(())
}

/// Prints a link, or else saves a file and prints where.
pub(crate) fn share(
    entry: Entry,
    mut session: Box<dyn Session>,
    options: &Options,
) -> Result<(), Failure> {
    let has_run = options.pilot.is_some() || session.setup().replay().is_some();
    if has_run {
        play(session.as_mut(), options)?;
    }
    let invitation = session.invitation(&session.setup().changes);
    let run = session.recording().cloned().unwrap_or(invitation);
    let level = &session.setup().level;
    let (parcel, enclosed) = share::pack(entry, level, run)?;
    match parcel {
        Parcel::Link(address) => print(address),
        Parcel::File(run, why) => {
            let mut saves = Saves::open()?;
            saves.choose_game(entry.name);
            let unsaved = |error| Error::new(format!("the file could not be saved ({error})"));
            let place =
                saves.keep_replay(level, &run).map_err(unsaved).map_err(Failure::Machine)?;
            eprintln!("note: {why}");
            print(place);
        }
    }
    enclosed.inspect(|sentence| eprintln!("note: {sentence}"));
    Ok(())
}

fn play(session: &mut dyn Session, options: &Options) -> Result<(), Failure> {
    session.log().trace = options.trace.as_deref().map(Trace::create).transpose()?;
    if options.record.is_some() || options.share {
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
    Ok(())
}
