//! What a crack presses out of the body has to go somewhere, so the bones beside it swell.

use crate::beast::Bone;

/// How many bones away a squeeze is felt.
const REACH: usize = 7;

/// Gives each bone its `swell`, from how hard its neighbours were pressed in the last tick.
pub(crate) fn swell(bones: &mut [Bone], before: &[Bone], bulge: f32) {
    for (index, (bone, own)) in bones.iter_mut().zip(before).enumerate() {
        let near = before.iter().enumerate().skip(index.saturating_sub(REACH)).take(2 * REACH + 1);
        let felt = |(other, bone): (usize, &Bone)| {
            bone.squeeze() * (1.0 - other.abs_diff(index) as f32 / REACH as f32).max(0.0)
        };
        let pressure = near.map(felt).fold(0.0, f32::max);
        bone.swell = 1.0 + bulge * (pressure - own.squeeze());
    }
}
