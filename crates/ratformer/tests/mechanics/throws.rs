//! Corners, shelves and poles must never get between the points.

use oddmoves_core::glam::Vec3;
use oddmoves_core::procgen::Rng;
use oddmoves_core::rapier3d::math::Pose;
use oddmoves_core::rapier3d::parry::query::intersection_test;
use oddmoves_core::rapier3d::prelude::SharedShape;
use oddmoves_core::{Button, Input};
use ratformer::Tuning;
use ratformer::body::Body;

use crate::{centre, room};

/// The thinnest that a level file allows.
const THIN: f32 = 0.001;
const TARGET: Vec3 = Vec3::new(0.0, 30.0, 0.0);

#[test]
fn a_thousand_throws_never_skewer_invert_or_pass_through() {
    // Each is a box's centre from the target, and its size.
    let obstacles = [
        ("ledge corner", Vec3::splat(-2.0), Vec3::splat(4.0)),
        ("shelf", Vec3::ZERO, Vec3::new(5.0, THIN, 5.0)),
        ("shelf's edge", Vec3::X * -2.5, Vec3::new(5.0, THIN, 5.0)),
        ("pole", Vec3::ZERO, Vec3::new(THIN, 8.0, THIN)),
        ("pole's tip", Vec3::Y * -4.0, Vec3::new(THIN, 8.0, THIN)),
        ("wire", Vec3::ZERO, Vec3::new(8.0, THIN, THIN)),
    ];
    let (mut rng, mut hits) = (Rng::new(1), 0);
    for (name, offset, size) in obstacles {
        let (at, half) = (TARGET + offset, size / 2.0);
        let fresh = room(&format!("solid = [{{ at = {at}, size = {size} }}]"), Tuning::default());
        let (pose, shape) =
            (Pose::from_translation(at), SharedShape::cuboid(half.x, half.y, half.z));
        for throw in 0..200 {
            let from = std::iter::repeat_with(|| TARGET + rng.direction() * 1.8)
                .find(|from| shape.distance_to_point(&pose, *from, true) > 0.8)
                .unwrap();
            let velocity =
                (TARGET + rng.direction() * 0.3 - from).normalize() * rng.range(6.0, 25.0);
            let (mut run, puff_at, mut touched) = (fresh.clone(), rng.below(40), false);
            run.game.place(Body::new(from, velocity));
            for tick in 0..45 {
                let was = centre(&run);
                run.step(Input::default().with(Button::Jump, puff_at < 20 && tick >= puff_at));
                let rat = run.game.rat();
                touched |= !rat.contacts.is_empty();
                let local = rat.body.points.map(|point| point - at);
                let hull = SharedShape::convex_hull(&local).unwrap();
                let skewered = intersection_test(&pose, &*hull, &pose, &*shape).unwrap();
                assert!(!skewered.intersecting, "{name}, throw {throw}: skewered at tick {tick}");
                let crossed = run.game.house().physics.ray(was, centre(&run), Default::default());
                assert!(crossed.is_none(), "{name}, throw {throw}: through at tick {tick}");
                let volume = rat.body.stretch().determinant();
                assert!(volume > 0.0, "{name}, throw {throw}: inside out at tick {tick}");
            }
            hits += u32::from(touched);
        }
    }
    println!("{hits} of 1200 throws struck");
    assert!(hits >= 1000);
}
