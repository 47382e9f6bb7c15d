//! The camera, under abuse.

use oddmoves_core::procgen::Rng;
use oddmoves_core::rapier3d::prelude::QueryFilter;
use paint_labyrinth_road::paint::Camera;

use super::*;

/// A walled yard of corridors, corners, pillars and a low roof.
fn warren() -> Vec<([f32; 3], [f32; 3])> {
    let mut boxes = vec![([0.0, -1.0, 0.0], [40.0, 2.0, 40.0]), ([6.0, 2.7, 6.0], [9.0, 0.4, 9.0])];
    for side in [-1.0, 1.0] {
        boxes.extend([
            ([side * 12.0, 4.0, 0.0], [1.0, 8.0, 25.0]),
            ([0.0, 4.0, side * 12.0], [25.0, 8.0, 1.0]),
        ]);
        boxes.extend([
            ([side * 1.6, 3.0, -4.0], [0.4, 6.0, 10.0]),
            ([side * 6.0, 3.0, side * 2.0], [7.0, 6.0, 0.3]),
        ]);
        boxes.extend([
            ([side * 6.0, 3.0, 7.0], [0.5, 6.0, 0.5]),
            ([side * 7.0, 2.5, -7.0], [4.0, 5.0, 4.0]),
        ]);
    }
    boxes
}

/// Ticks with the near plane in a wall, ticks with the painter hidden, and snaps.
fn abuse(ticks: u32, tuning: Tuning) -> (u32, u32, u32) {
    let boxes = warren();
    let mut run =
        level(&boxes.iter().map(|(at, size)| solid(*at, *size)).collect::<String>(), tuning);
    let is_inside = |point: Vec3| {
        boxes
            .iter()
            .any(|(at, size)| (point - Vec3::from(*at)).abs().cmplt(Vec3::from(*size) / 2.0).all())
    };
    let (mut rng, mut look, mut swing, mut held) =
        (Rng::new(6), Look::default(), Vec2::ZERO, idle());
    let (mut clipped, mut hidden) = (0, 0);
    for _ in 0..ticks {
        if rng.chance(0.05) {
            // Up to two turns a second, begun and ended in one tick.
            swing = Vec2::new(rng.signed() * 12.0, rng.signed() * 5.0) * f32::from(rng.chance(0.7));
            held = idle().with_stick(Vec2::new(rng.signed(), rng.signed()) * 2.0);
            held =
                held.with(Button::Jump, rng.chance(0.3)).with(Button::Secondary, rng.chance(0.3));
        }
        look = Look::new(look.yaw + swing.x.to_radians(), look.pitch + swing.y.to_radians());
        run.step(held.with_look(look));

        // The widest view: 68° high, and 2.4 times as wide.
        let (orbit, half_height) = (run.game.camera().orbit, Camera::NEAR * 0.675);
        let (middle, right) =
            (orbit.eye() + orbit.look.forward() * Camera::NEAR, orbit.look.right());
        let up = right.cross(orbit.look.forward());
        let corners = [(-1.0, -1.0), (-1.0, 1.0), (0.0, 0.0), (1.0, -1.0), (1.0, 1.0)];
        clipped += u32::from(
            corners
                .iter()
                .any(|(x, y)| is_inside(middle + (right * 2.4 * *x + up * *y) * half_height)),
        );
        hidden += u32::from(
            run.game
                .canvas()
                .physics
                .ray(orbit.eye(), run.game.painter().head(), QueryFilter::default())
                .is_some(),
        );
    }
    (clipped, hidden, run.game.camera().snaps)
}

#[test]
fn the_near_plane_stays_out_of_walls_the_painter_in_sight_and_the_ball_spares_most_snaps() {
    let (clipped, hidden, snaps) = abuse(100_000, usual());
    assert_eq!((clipped, hidden), (0, 0));
    let (clipped, hidden, snaps_without_ball) =
        abuse(100_000, Tuning { camera_sphere: false, ..usual() });
    assert_eq!((clipped, hidden), (0, 0));
    assert!(
        snaps_without_ball >= 5 * snaps,
        "{snaps} snaps with the ball, {snaps_without_ball} without"
    );
    println!("{snaps} snaps with the ball, {snaps_without_ball} without");
}

#[test]
fn without_the_failsafe_a_fast_swing_loses_the_painter() {
    let (clipped, hidden, _) = abuse(100_000, Tuning { camera_failsafe: false, ..usual() });
    assert!(clipped > 10 && hidden > 10, "{clipped}, {hidden}");
}

#[test]
fn in_the_open_the_boom_returns_to_its_full_length() {
    let mut run = level(&(GROUND.to_owned() + &solid([0.0, 4.0, 1.5], [8.0, 8.0, 1.0])), usual());
    assert!(run.game.camera().orbit.boom < 1.0);
    run.play(&mut forward(), 300);
    assert!((run.game.camera().orbit.boom - usual().relaxed_distance).abs() < 0.02);
}

#[test]
fn aiming_glides_in_over_the_shoulder_and_keeps_the_look() {
    let mut run = level(GROUND, usual());
    let look = idle().with_look(Look::degrees(0.0, -10.0));
    run.play(&mut { look }, 30);
    for _ in 0..60 {
        let before = run.game.camera().orbit.eye();
        run.step(look.with(Button::Secondary, true));
        assert!(run.game.camera().orbit.eye().distance(before) < 0.6);
    }
    let orbit = run.game.camera().orbit;
    assert!(
        (orbit.boom - usual().aiming_distance).abs() < 0.02
            && orbit.pivot.x > 0.5
            && Some(orbit.look) == look.look()
    );
}
