//! How a sound that has a place reaches the camera.

use kira::Panning;
use kira::sound::static_sound::StaticSoundData;
use oddmoves_core::camera::Viewpoint;
use oddmoves_core::glam::Vec3;

use super::at_volume;

/// Within this many metres a sound is at its full volume. A camera is about this far from its player.
const CLOSE: f32 = 8.0;
/// By this many it has faded out.
const OUT_OF_EARSHOT: f32 = 80.0;
/// Wholly in one ear would sound like a fault in the headphones.
const WIDEST_PAN: f32 = 0.8;

#[derive(Clone, Copy, Default)]
pub(super) struct Ears {
    at: Vec3,
    right: Vec3,
}

impl Ears {
    pub fn of(camera: Viewpoint) -> Self {
        Self { at: camera.eye, right: camera.forward.cross(camera.up).normalize_or_zero() }
    }

    /// The share of its volume that is left, and its side.
    pub fn hear(&self, place: Vec3) -> (f32, Panning) {
        let (way, distance) = (place - self.at).normalize_and_length();
        let fading = ((OUT_OF_EARSHOT - distance) / (OUT_OF_EARSHOT - CLOSE)).clamp(0.0, 1.0);
        let side = if distance > 0.0 { way.dot(self.right) } else { 0.0 };
        (CLOSE / distance.max(CLOSE) * fading, Panning(side * WIDEST_PAN))
    }

    pub fn placed(
        &self,
        data: &StaticSoundData,
        place: Vec3,
        volume: f32,
        pitch: f32,
    ) -> StaticSoundData {
        let (share, side) = self.hear(place);
        at_volume(data, volume * share, pitch).panning(side)
    }
}
