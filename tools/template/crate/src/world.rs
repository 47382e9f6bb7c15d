//! The level file, whose keys README.md lists, and the rules of stars and falls.

use oddmoves_core::{course::*, physics::Runner, prelude::*, procgen::stepping_stones};

use crate::{BOOM, Event, Hop, LIVES, RADIUS, tuning::Tuning};

/// Metres from the player's centre. It is generous, since depth is hard to judge.
const STAR_REACH: f32 = 1.3;
/// Metres between random moons' centres. A hop at the default tuning clears the longest.
const STRIDE: std::ops::Range<f32> = 8.0..10.5;

#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Level {
    start: Option<Start>,
    medals: Option<Medals>,
    stars: Vec<Vec3>,
    solid: Vec<Solid>,
    mover: Vec<Mover>,
    scene: Option<String>,
    random_moons: Option<Count<1, 500>>,
}

pub fn build(source: &LevelSource, seed: u64, tuning: Tuning) -> Result<Hop> {
    let mut level: Level = source.parse()?;
    let count = level.random_moons.map_or(0, |count| count.0);
    for (at, index) in stepping_stones(seed, STRIDE).zip(0..count as usize) {
        let colour = Colour::hex([0xf7a8c8, 0x8fe3d0, 0xb9a8f7, 0xffcf99][index % 4]);
        let moon = Solid::new(Shape::Cylinder, at, [4.5, 1.0, 4.5].map(Positive));
        level.solid.push(Solid { colour: Some(colour), ..moon });
        level.stars.push(at + Vec3::Y * 1.3);
    }
    let scene = Scene::load(source, level.scene.as_deref())?;
    let start = scene.start_unless(level.start)?;
    level.solid.extend(scene.solid.clone());
    let mut game = Hop { tuning, checkpoint: Checkpoint::new(start.at), ..Hop::default() };
    game.scenery = Solid::place_all(&level.solid, source, &mut game.physics)?.into();
    game.platforms = Platforms::new(&level.mover, &scene, source, &mut game.physics)?;
    game.player = Runner::new(&mut game.physics, start.at, RADIUS);
    game.camera = Orbit::behind(start.at, start.look(), BOOM);
    game.stars = Pickups::new([level.stars, scene.pickups, scene.goals].concat());
    game.referee = Referee::new(Clock::waiting(), level.medals);
    Ok(game)
}

pub fn keep_score(game: &mut Hop, events: &mut Vec<Event>) {
    let at = game.player.at;
    let is_in_reach = |star| at.distance(star) < STAR_REACH && game.physics.can_see(at, star);
    for star in game.stars.gather(is_in_reach) {
        game.checkpoint.claim_if_safe(star, RADIUS, &game.physics);
        events.push(Event::Gathered);
    }
    if game.checkpoint.is_far_above(at) {
        game.player.put_at(game.checkpoint.respawn());
        events.push(Event::Fell);
    }
    game.referee.judge(game.stars.are_all_taken(), game.checkpoint.respawns() == LIVES);
}
