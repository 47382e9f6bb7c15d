//! A scene is a list of shots.

use glam::{Quat, Vec3};
use serde::Deserialize;

use crate::PlayerPose;
use crate::camera::Viewpoint;
use crate::level::{Count, Positive};
use crate::math::smoothstep;

/// A few seconds of one camera, with actors and perhaps a line.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Shot {
    /// How long it lasts.
    pub seconds: Positive,
    /// The places that the camera glides through. With none, the game's own camera is used.
    #[serde(default)]
    eye: Vec<Vec3>,
    /// Those that it looks at. With none, the player.
    #[serde(default)]
    target: Vec<Vec3>,
    #[serde(default = "usual_degrees")]
    degrees: Count<10, 120>,
    /// Whether places are measured from the player, with -Z the way that the game's camera faces.
    #[serde(default)]
    from_player: bool,
    /// Who speaks. With nobody, the words are a caption.
    pub who: Option<String>,
    /// The words.
    pub say: Option<String>,
    /// Who is on stage.
    #[serde(default)]
    pub actor: Vec<Actor>,
}

fn usual_degrees() -> Count<10, 120> {
    Count(50)
}

/// One of the cast, in a shot.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Actor {
    /// Their name in the cast.
    pub who: String,
    /// The places that their feet go through.
    path: Vec<Vec3>,
    /// The clip to loop, if not their usual one.
    pub clip: Option<String>,
}

impl Shot {
    /// The shot that is on so many seconds into a scene, and the share of it that has passed.
    pub fn playing(scene: &[Self], mut seconds: f32) -> Option<(usize, f32)> {
        scene.iter().enumerate().find_map(|(index, shot)| {
            seconds -= shot.seconds.0;
            (seconds < 0.0).then(|| (index, 1.0 + seconds / shot.seconds.0))
        })
    }

    /// The camera when that share has passed, unless it is left to the game.
    pub fn viewpoint(&self, share: f32, player: PlayerPose) -> Option<Viewpoint> {
        let eased = smoothstep(0.0, 1.0, share);
        let eye = self.in_world(along(&self.eye, eased)?, player);
        let target = along(&self.target, eased).map(|target| self.in_world(target, player));
        let target = target.unwrap_or(player.position.as_vec3());
        Some(Viewpoint::looking_at(eye, target, self.degrees.0 as f32))
    }

    /// Where an actor is, and what they face: the way that they are going, or else the player.
    pub fn place_of(&self, actor: &Actor, share: f32, player: PlayerPose) -> Option<[Vec3; 2]> {
        let at = |share| Some(self.in_world(along(&actor.path, share)?, player));
        let (here, stride) = (at(share)?, at(share + 0.01)? - at(share - 0.01)?);
        Some([here, if stride == Vec3::ZERO { player.position.as_vec3() } else { here + stride }])
    }

    fn in_world(&self, place: Vec3, player: PlayerPose) -> Vec3 {
        match self.from_player {
            true => player.position.as_vec3() + Quat::from_rotation_y(-player.look.yaw) * place,
            false => place,
        }
    }
}

/// The point at a share of a path, each of whose legs takes as long.
fn along(path: &[Vec3], share: f32) -> Option<Vec3> {
    let legs = share.clamp(0.0, 1.0) * path.len().checked_sub(1)? as f32;
    let from = path[legs as usize];
    Some(path.get(legs as usize + 1).map_or(from, |to| from + (*to - from) * legs.fract()))
}
