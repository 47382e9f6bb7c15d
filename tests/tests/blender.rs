//! A level as Blender exports it, from tools/art/yard.py: its markers, roles and moving meshes.

#![allow(clippy::unwrap_used, reason = "a failed set-up should fail the test")]

use oddmoves_core::model::Role;
use oddmoves_core::physics::{Footing, Runner};
use oddmoves_core::prelude::*;

const ASSETS: Assets = Assets(&[
    ("levels/01-yard.toml", b""),
    ("models/yard.glb", include_bytes!("../fixtures/art/yard.glb")),
]);
const RADIUS: f32 = 0.5;

fn yard() -> (LevelSource, Scene) {
    let level = LevelSource::find(ASSETS, "yard").unwrap();
    let scene = Scene::load(&level, Some("../models/yard.glb")).unwrap();
    (level, scene)
}

#[test]
fn any_object_can_be_read_with_its_place_role_and_properties() {
    let (_, scene) = yard();
    let enemy = &scene.markers("Enemy")[0];
    assert_eq!((enemy.at(), enemy.look().yaw), (Vec3::new(8.0, 0.6, -6.0), 0.0));
    assert_eq!([enemy.property("speed"), enemy.property("size")], [Ok(Some(4.0)), Ok(None)]);
    let error = enemy.property::<String>("speed").unwrap_err().to_string();
    assert!(error.starts_with("`speed` of `Enemy`: "), "{error}");

    let lava = scene.markers("lava");
    assert!(lava.len() == 2 && lava.iter().any(|it| it.role == Role::Decor));
    let trigger = lava.iter().find(|it| it.role == Role::Trigger).unwrap();
    let touches = |x, z| trigger.touches(Vec3::new(x, 1.0, z), RADIUS);
    assert_eq!([touches(10.0, 8.0), touches(8.6, 10.9), touches(8.4, 8.0)], [true, true, false]);
}

#[test]
fn each_kind_that_nothing_reads_is_named_with_the_nearest_that_is() {
    let (level, scene) = yard();
    scene.markers("enemies");
    scene.markers("lava");
    let expected = [
        "../models/yard.glb: nothing reads `Enemy`: there is no kind of marker called `enemy`; did you mean `enemies`?",
        "../models/yard.glb: this game has no moving meshes, so `Ferry-moving` is left out",
    ];
    assert_eq!(level.take_warnings(), expected);
}

/// The yard, with a player who stands where they are put.
struct Ride {
    physics: Physics,
    platforms: Platforms,
    player: Runner,
}

impl Ride {
    fn new(mover: &str, at: [f32; 3]) -> Self {
        let ((level, scene), mut physics) = (yard(), Physics::default());
        let movers = Vec::from_iter((!mover.is_empty()).then(|| toml::from_str(mover).unwrap()));
        Solid::place_all(scene.solid.as_slice(), &level, &mut physics).unwrap();
        let platforms = Platforms::new(&movers, &scene, &level, &mut physics).unwrap();
        let player = Runner::new(&mut physics, at.into(), RADIUS);
        Self { physics, platforms, player }
    }

    /// Gives where the player was at each tick.
    fn wait(&mut self, ticks: u32) -> Vec<Vec3> {
        let tick = |_| {
            self.player.velocity = Vec3::Y * (self.player.velocity.y - 12.0 * DT);
            self.platforms.step(&mut self.physics);
            self.player.step(&mut self.physics);
            self.player.at
        };
        (0..ticks).map(tick).collect()
    }
}

#[test]
fn an_animated_mesh_carries_a_player_and_a_hop_comes_down_on_the_same_spot() {
    let mut ride = Ride::new("", [-8.0, 1.0, -4.0]);
    let there = ride.wait(120)[119];
    assert!(there.distance(Vec3::new(-8.0, 1.0, -10.0)) < 0.1, "{there}");
    ride.wait(45);
    (ride.player.velocity.y, ride.player.footing) = (3.0, Footing::Hopping);
    let back = ride.wait(75)[74];
    assert!(back.distance(Vec3::new(-8.0, 1.0, -4.0)) < 0.35, "{back}");
    let (_, drawn) = ride.platforms.placed(1.0).next().unwrap();
    assert!(drawn.w_axis.truncate().distance(Vec3::new(-8.0, 0.25, -4.0)) < 0.01);
}

#[test]
fn a_fast_lift_keeps_its_rider_standing_both_ways() {
    let lift = "solid = { at = [0, 0.5, 0], size = [3, 1, 3] }\ntravel = [0, 12, 0]\nseconds = 3";
    let mut ride = Ride::new(lift, [0.0, 1.5, 0.0]);
    for tick in 0..360 {
        let height = ride.wait(1)[0].y;
        let top = ride.platforms.placed(1.0).next().unwrap().1.w_axis.y + 1.0;
        assert!(
            ride.player.footing == Footing::Standing && (height - RADIUS - top).abs() < 0.05,
            "{tick}"
        );
    }
}

#[test]
fn a_press_never_pushes_the_player_through_the_floor() {
    for seconds in [0.5, 2.0, 8.0] {
        let press = format!(
            "solid = {{ at = [0, 4, 0], size = [6, 2, 6] }}\ntravel = [0, -4.5, 0]\nseconds = {seconds}"
        );
        let path = Ride::new(&press, [0.0, 0.5, 0.0]).wait(600);
        let lowest = path.iter().map(|at| at.y).fold(f32::MAX, f32::min);
        assert!(lowest > 0.3, "{seconds}: {lowest}");
    }
}
