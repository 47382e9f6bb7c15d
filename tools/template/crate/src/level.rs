//! The level file. README.md lists its keys.

use oddmoves_core::prelude::*;

#[derive(Clone, Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Level {
    pub start: Option<Start>,
    pub medals: Option<Medals>,
    pub stars: Vec<Vec3>,
    pub solid: Vec<Solid>,
    scene: Option<String>,
    random_moons: Option<Count<1, 500>>,
}

impl Level {
    pub(crate) fn read(source: &LevelSource, seed: u64) -> Result<Self> {
        let (mut level, mut rng, mut at) = (source.parse::<Self>()?, Rng::new(seed), Vec3::ZERO);
        for _ in 0..level.random_moons.map_or(0, |count| count.0) {
            at += Look::new(rng.signed(), rng.range(-0.1, 0.15)).forward() * rng.range(8.0, 10.5);
            let colour = Some(Colour::hex(rng.pick(&[0xf7a8c8, 0x8fe3d0, 0xb9a8f7, 0xffcf99])));
            let size = [4.5, 1.0, 4.5].map(Positive);
            level.solid.push(Solid { colour, ..Solid::new(Shape::Cylinder, at, size) });
            level.stars.push(at + Vec3::Y * 1.3);
        }
        let scene = Scene::load(source, level.scene.as_deref())?;
        level.start = Some(scene.start_unless(level.start)?);
        level.solid.extend(scene.solid);
        level.stars.extend([scene.pickups, scene.goals].concat());
        Ok(level)
    }
}
