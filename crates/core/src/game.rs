//! What a game is.

use std::fmt::Debug;

use glam::{DVec3, Mat4, Quat, Vec3};
use serde::Serialize;

use crate::level::LevelSource;
use crate::pilot::Pilot;
use crate::tuning::{Change, Spec, Tunable};
use crate::{Assets, Checksum, Input, Look, Result, Score, math};

/// Every game steps at this rate, whatever the screen does.
pub const TICKS_PER_SECOND: u32 = 60;
/// The length of a tick, in seconds.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// A deterministic simulation. A clone is a snapshot that carries on exactly as the original does.
pub trait Game: Clone + 'static {
    /// Its name on the command line and in summaries.
    const NAME: &'static str;
    /// Its embedded files. Those in `levels/` are its levels.
    const ASSETS: Assets;
    /// Its feel values and trick switches, from [`tuning!`](crate::tuning!).
    type Tuning: Tunable;
    /// Something that happened in a tick, for a view to answer with sound and sparks.
    type Event: Clone + Debug + PartialEq;
    /// A pilot that can win every level.
    type Bot: Pilot<Self> + Clone + Default;

    /// Builds a level, or says what is wrong with it.
    fn new(level: &LevelSource, seed: u64, tuning: Self::Tuning) -> Result<Self>;
    /// Advances one tick, adding what happened to `events`.
    fn step(&mut self, input: Input, events: &mut Vec<Self::Event>);
    /// The tuning in use, which the lab changes between ticks.
    fn tuning_mut(&mut self) -> &mut Self::Tuning;
    /// Whether the run goes on.
    fn status(&self) -> Status;
    /// The time or score so far, if the level has one.
    fn score(&self) -> Option<Score>;
    /// The game's own figures, for summaries and traces.
    fn stats(&self) -> Stats {
        Stats::new()
    }
    /// Where the player is, compactly enough to keep for a ghost.
    fn pose(&self) -> PlayerPose;
    /// A fingerprint of the state.
    fn checksum(&self) -> Checksum;

    /// Every value that `--set` and the lab offer. A game whose parts have
    /// [`tuning!`](crate::tuning!) blocks of their own lists them all, with [`joined`](crate::tuning::joined).
    fn specs() -> &'static [Spec] {
        Self::Tuning::SPECS
    }
    /// Changes one of the [`specs`](Self::specs), between ticks.
    fn retune(&mut self, change: Change) {
        self.tuning_mut().apply(change);
    }
    /// Builds a level, with changes to any of the [`specs`](Self::specs).
    fn tuned(level: &LevelSource, seed: u64, changes: &[Change]) -> Result<Self> {
        let mut game = Self::new(level, seed, Tunable::with(changes))?;
        changes.iter().for_each(|change| game.retune(*change));
        Ok(game)
    }

    /// What the player has on, in the game's own numbering. The next run is dressed in it.
    fn outfit(&self) -> u32 {
        0
    }
    /// Puts an outfit on before the first tick. It must change looks alone: no replay holds it.
    fn dress(&mut self, _outfit: u32) {}

    /// A pilot that earns every award but those for a time or score. `finds` are their places.
    fn collector(_finds: Vec<Vec3>) -> Self::Bot {
        Self::Bot::default()
    }
    /// Whether nothing stands between the player and a find that is near enough.
    fn can_reach(&self, _find: Vec3) -> bool {
        true
    }
    /// Whether the journey's talker who stands at a place is able to talk yet.
    fn can_speak(&self, _talker: Vec3) -> bool {
        true
    }
    /// How many checkpoints the run has passed. The gap to a ghost is shown at each.
    fn checkpoints(&self) -> usize {
        0
    }
    /// Before the first tick, takes away every way to lose. Gives whether there was any.
    fn forgive(&mut self) -> bool {
        false
    }

    /// Where a run that is too long to play over again could be taken up instead. `None` if
    /// that would lose what the player has done, or gain them time.
    fn bookmark(&self) -> Option<Vec3> {
        None
    }
    /// Before the first tick, puts the player at a [`bookmark`](Self::bookmark). It is called
    /// only on a level that has them, but a stranger's file may name any place.
    fn open_at(&mut self, _bookmark: Vec3) {}

    /// About how many bytes a clone made now would take of its own, besides the lists that it
    /// read from its level. The lab keeps clones to rewind to, and keeps fewer of a large game.
    fn clone_bytes(&self) -> usize {
        0
    }
}

/// Whether a run goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Not over yet.
    Playing,
    /// The goal was reached.
    Won,
    /// The player failed.
    Lost,
}

impl Status {
    /// Won if so, or else lost if so, or else playing.
    pub fn of(is_won: bool, is_lost: bool) -> Self {
        match (is_won, is_lost) {
            (true, _) => Self::Won,
            (false, true) => Self::Lost,
            (false, false) => Self::Playing,
        }
    }
}

/// The player as a whole.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlayerPose {
    /// World metres, in double precision for games that move their origin.
    pub position: DVec3,
    /// Metres a second.
    pub velocity: Vec3,
    /// How the body is turned.
    pub rotation: Quat,
    /// Where the camera points.
    pub look: Look,
}

impl PlayerPose {
    /// Its place and rotation, to draw a mesh with.
    pub fn transform(self) -> Mat4 {
        Mat4::from_rotation_translation(self.rotation, self.position.as_vec3())
    }

    /// The same for a point so many metres under it, where a character has its feet.
    pub fn transform_under(self, metres: f32) -> Mat4 {
        self.transform() * Mat4::from_translation(Vec3::NEG_Y * metres)
    }

    /// From this pose at 0 to `other` at 1.
    pub fn lerp(self, other: Self, t: f32) -> Self {
        let turn = math::wrap_angle(other.look.yaw - self.look.yaw);
        Self {
            position: self.position.lerp(other.position, t.into()),
            velocity: self.velocity.lerp(other.velocity, t),
            rotation: self.rotation.lerp(other.rotation, t),
            look: Look::new(
                self.look.yaw + turn * t,
                math::lerp(self.look.pitch, other.look.pitch, t),
            ),
        }
    }
}

/// Named figures, in the order that the game lists them.
pub type Stats = Vec<(&'static str, Stat)>;

/// One of a game's figures. Make it with `.into()`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Stat {
    /// True or false.
    Flag(bool),
    /// How many.
    Count(u64),
    /// How much.
    Number(f64),
}

impl Stat {
    /// As a number. True is 1.
    pub fn value(self) -> f64 {
        match self {
            Self::Flag(flag) => flag.into(),
            Self::Count(count) => count as f64,
            Self::Number(number) => number,
        }
    }
}

impl From<bool> for Stat {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<u32> for Stat {
    fn from(count: u32) -> Self {
        Self::Count(count.into())
    }
}

impl From<usize> for Stat {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<f64> for Stat {
    /// Rounds to four places, past which the digits are noise.
    fn from(number: f64) -> Self {
        Self::Number((number * 1e4).round() / 1e4 + 0.0)
    }
}

impl From<f32> for Stat {
    fn from(number: f32) -> Self {
        f64::from(number).into()
    }
}
