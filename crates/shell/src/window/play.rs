//! A run as the window plays it: at a pace, beside a ghost or a twin, from a chosen camera.

use std::rc::Rc;

use oddmoves_core::replay::{Notes, Replay};
use oddmoves_core::tuning::{Change, Spec, unusual};
use oddmoves_core::{DT, Input, Look, PlayerPose, Result, Status, TICKS_PER_SECOND};

use super::clock::Clock;
use super::free_camera::FreeCamera;
use crate::audio::Audio;
use crate::entry::Entry;
use crate::render::{Frame, Particles, Quality};
use crate::session::{PilotChoice, Session, Setup};
use crate::view::Stage;

/// The player sees the ending for this long before the results cover it.
const TICKS_BEFORE_RESULTS: u32 = 75;
/// In the order that they come round.
const SPEEDS: [f64; 6] = [1.0, 0.5, 0.25, 0.1, 4.0, 2.0];

/// What the lab, or someone watching a replay, can do to time and the camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Transport {
    Pause,
    Step,
    Speed,
    Rewind,
    Camera,
}

/// A second copy of the game, with one trick off, that gets the first one's input.
pub(super) struct Twin {
    pub switch: &'static Spec,
    pub session: Box<dyn Session>,
    stage: Stage,
}

pub(super) struct Play {
    pub session: Box<dyn Session>,
    pub twin: Option<Twin>,
    /// The player's own best.
    pub ghost: Option<Rc<Replay>>,
    pub camera: FreeCamera,
    /// Whether it is only the bot playing behind the menus.
    pub is_demo: bool,
    /// Whether it is only the setting of a skipped finale's ending, and so has no results.
    pub is_played_out: bool,
    /// Whether the clock is held until the player first presses something.
    pub is_waiting: bool,
    /// Whether tuning or time has been meddled with, so that the run sets no record.
    pub is_meddled: bool,
    /// Whether it has had its result filed, before any rewinding.
    pub is_filed: bool,
    /// Whether the assist has slowed any of it, or an x-ray has given the answer.
    pub is_helped: bool,
    pub is_paused: bool,
    speed: usize,
    steps_owed: u32,
    clock: Clock,
    ticks_since_end: u32,
}

impl Play {
    pub fn new(session: Box<dyn Session>) -> Self {
        Self {
            session,
            twin: None,
            ghost: None,
            camera: FreeCamera::default(),
            is_demo: false,
            is_played_out: false,
            is_waiting: false,
            is_meddled: false,
            is_filed: false,
            is_helped: false,
            is_paused: false,
            speed: 0,
            steps_owed: 0,
            clock: Clock::default(),
            ticks_since_end: 0,
        }
    }

    pub fn build(entry: Entry, setup: Setup, compare: Option<&'static Spec>) -> Result<Self> {
        Self::new((entry.start)(setup)?).compared(entry, compare)
    }

    pub fn compared(mut self, entry: Entry, switch: Option<&'static Spec>) -> Result<Self> {
        if let Some(switch) = switch {
            let changes = without(switch, &self.setup().changes);
            let setup = Setup { changes, pilot: PilotChoice::Player, ..self.setup().clone() };
            let stage = Stage { audio: Audio::silent(), particles: Particles::new() };
            self.twin = Some(Twin { switch, session: (entry.start)(setup)?, stage });
        }
        Ok(self)
    }

    pub fn setup(&self) -> &Setup {
        self.session.setup()
    }

    /// The game, or its twin.
    pub fn copy(&self, of_twin: bool) -> &dyn Session {
        self.twin.as_ref().filter(|_| of_twin).map_or(&self.session, |twin| &twin.session).as_ref()
    }

    /// Goes to the first tick, and makes the views.
    pub fn begin(&mut self, entry: Entry, outfit: u32, is_forgiven: bool, stage: &mut Stage) {
        for session in self.sessions().filter(|session| session.ticks() > 0) {
            session.restart();
        }
        let mut notes = Notes::default();
        notes.is_forgiven = is_forgiven && self.is_by_player();
        for session in self.sessions() {
            session.prepare(notes);
            session.dress(outfit);
        }
        self.session.start_recording();
        self.show(stage);
        let is_retuned = !unusual(entry.specs, &self.setup().changes).is_empty();
        self.is_filed = false;
        self.is_meddled = is_retuned || self.twin.is_some();
        if self.speed != 0 {
            self.bend_time();
        }
        (self.is_waiting, self.is_paused, self.is_helped, self.clock) = Default::default();
    }

    /// Such a run sets no record, and says so to whoever it is sent to.
    pub fn bend_time(&mut self) {
        self.is_meddled = true;
        self.session.note_bent_time();
    }

    /// Its replay says so too, so that quitting and continuing does not clear the mark.
    pub fn note_help(&mut self) {
        if self.is_by_player() && !self.has_ended() {
            self.is_helped = true;
            self.session.note_bent_time();
        }
    }

    pub fn is_assisted(&self) -> bool {
        self.is_helped || self.session.notes().is_forgiven
    }

    /// Whether what it earns is saved.
    pub fn makes_progress(&self) -> bool {
        self.is_by_player() && !self.is_meddled && self.setup().level.is_built_in()
    }

    pub fn is_watching(&self) -> bool {
        self.setup().replay().is_some()
    }

    pub fn is_by_player(&self) -> bool {
        self.setup().pilot == PilotChoice::Player
    }

    /// A replay lasts as long as it was, even if the game now ends sooner.
    pub fn has_ended(&self) -> bool {
        match self.setup().replay() {
            Some(replay) => self.session.ticks() >= replay.ticks(),
            None => self.session.status() != Status::Playing,
        }
    }

    pub fn is_ready_for_results(&self) -> bool {
        self.ticks_since_end >= TICKS_BEFORE_RESULTS
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    /// How many ticks to run for a frame that took this long. `percent` is the assist's speed.
    pub fn ticks_due(&mut self, seconds: f64, percent: u32) -> u32 {
        if self.is_paused || self.is_waiting {
            return std::mem::take(&mut self.steps_owed);
        }
        let percent = if self.is_by_player() && !self.has_ended() { percent } else { 100 };
        if percent < 100 {
            self.note_help();
        }
        self.clock.advance(seconds, self.speed() * f64::from(percent) / 100.0)
    }

    pub fn tick(&mut self, player: Input, stage: &mut Stage) {
        let input = self.session.tick(player, Some(stage));
        if let Some(twin) = &mut self.twin {
            twin.session.tick(input, Some(&mut twin.stage));
        }
        self.ticks_since_end += u32::from(self.has_ended());
    }

    pub fn keep_snapshots(&mut self) {
        self.sessions().for_each(|session| session.keep_snapshots());
    }

    pub fn retune(&mut self, changes: &[Change]) {
        self.is_meddled = true;
        self.session.retune(changes);
        if let Some(twin) = &mut self.twin {
            twin.session.retune(&without(twin.switch, changes));
        }
    }

    pub fn obey(&mut self, transport: Transport, stage: &mut Stage) {
        self.is_waiting = false;
        match transport {
            Transport::Pause => self.is_paused ^= true,
            Transport::Step => (self.is_paused, self.steps_owed) = (true, self.steps_owed + 1),
            Transport::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Transport::Camera => self.camera.is_on ^= true,
            Transport::Rewind => {
                let ticks = self.session.ticks().saturating_sub(TICKS_PER_SECOND);
                self.sessions().for_each(|session| session.rewind(ticks));
                self.show(stage);
            }
        }
        self.bend_time();
    }

    /// Goes to a share of a replay's length.
    pub fn seek(&mut self, share: f32, stage: &mut Stage) {
        let Some(replay) = self.setup().replay() else { return };
        let wanted = (replay.ticks() as f32 * share) as u32;
        if wanted < self.session.ticks() {
            self.sessions().for_each(|session| session.restart());
        }
        while self.session.ticks() < wanted {
            let input = self.session.tick(Input::default(), None);
            self.twin.iter_mut().for_each(|twin| _ = twin.session.tick(input, None));
        }
        self.show(stage);
    }

    /// Keeps the lab's pace for the next run, or with `None` drops it.
    pub fn take_pace_from(&mut self, earlier: Option<&Self>) {
        self.speed = earlier.map_or(0, |earlier| earlier.speed);
        (self.is_paused, self.camera.is_on) = (false, false);
    }

    /// What to draw of the game, or of its twin. `look` is the player's newest.
    pub fn frame(
        &mut self,
        of_twin: bool,
        quality: Quality,
        look: Option<Look>,
        calm: bool,
        rival: Option<&Replay>,
    ) -> Frame {
        let blend = if self.is_paused { 1.0 } else { self.clock.blend() };
        let ticks = (self.session.ticks() as f32 + blend - 1.0).max(0.0);
        let mut frame = Frame::new(blend, ticks * DT, look, quality, calm);
        let recorded = self.recorded_pose(ticks);
        let ghost = recorded.or_else(|| self.ghost_pose(rival.or(self.ghost.as_deref())?, ticks));
        let (session, own_stage) = match self.twin.as_mut().filter(|_| of_twin) {
            Some(twin) => (&mut twin.session, Some(&twin.stage)),
            None => (&mut self.session, None),
        };
        session.draw(&mut frame, ghost);
        own_stage.inspect(|stage| stage.particles.draw(&mut frame));
        self.camera.direct(&mut frame, session.place(blend), recorded);
        frame
    }

    /// Where a replay says that the player is, once the game no longer agrees.
    fn recorded_pose(&self, ticks: f32) -> Option<PlayerPose> {
        Some(self.session.diverged_at().and(self.setup().replay())?.pose(ticks))
    }

    /// Each run is counted from when its clock started, however long an opening scene lasted.
    fn ghost_pose(&self, ghost: &Replay, ticks: f32) -> Option<PlayerPose> {
        let raced = ticks - self.session.timed_from() as f32;
        let pose = ghost.pose(raced + ghost.timed_from() as f32);
        // On top of the player, it would only muddy the picture.
        let is_apart = pose.position.distance(self.session.pose().position) > 0.05;
        (raced > 0.0 && is_apart && !self.is_ready_for_results()).then_some(pose)
    }

    /// Makes the views afresh.
    pub fn show(&mut self, stage: &mut Stage) {
        self.ticks_since_end = 0;
        self.session.show(stage);
        if let Some(twin) = &mut self.twin {
            twin.session.show(&mut twin.stage);
        }
    }

    fn sessions(&mut self) -> impl Iterator<Item = &mut Box<dyn Session>> {
        [&mut self.session].into_iter().chain(self.twin.as_mut().map(|twin| &mut twin.session))
    }
}

fn without(switch: &Spec, changes: &[Change]) -> Vec<Change> {
    [changes, &[switch.change_to(0.0)]].concat()
}
