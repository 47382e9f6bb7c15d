//! The camera, under abuse.

use oddmoves_core::procgen::Rng;
use oddmoves_core::rapier3d::prelude::QueryFilter;
use paint_labyrinth_road::paint::Camera;

use super::*;

/// A painted, walled yard of corridors, corners, pillars and a low roof.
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
        level(&boxes.iter().map(|(at, size)| painted_box(*at, *size)).collect::<String>(), tuning);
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
    let mut run =
        level(&(GROUND.to_owned() + &painted_box([0.0, 4.0, 1.5], [8.0, 8.0, 1.0])), usual());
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

#[test]
fn the_camera_minds_only_what_is_both_bulky_and_painted() {
    let (behind, wall) = ([0.0, 4.0, 3.0], [8.0, 8.0, 1.0]);
    let tree = "[[prop]]\nkind = 'tree'\nat = [0, 0, 3]\npainted = true\n".to_owned();
    for (obstacle, is_passed) in
        [(solid(behind, wall), true), (tree, true), (painted_box(behind, wall), false)]
    {
        let is_full = |see_through| {
            let run = switched(&format!("{GROUND}{obstacle}"), "see_through", see_through);
            run.game.camera().orbit.boom > 6.3
        };
        assert_eq!([is_full(true), is_full(false)], [is_passed, false], "{obstacle}");
    }
}

#[test]
fn paint_on_a_wall_that_the_camera_is_already_behind_does_not_yank_it_through() {
    let mut run = level(&(GROUND.to_owned() + &solid([0.0, 4.0, 1.0], [8.0, 8.0, 0.4])), usual());
    run.play(&mut idle().with_look(Look::degrees(0.0, -50.0)).with(Button::Primary, true), 90);
    assert!(run.game.canvas().objects[1].pigment_at(Vec3::new(0.0, 1.5, 0.8)).is_some());
    assert!(run.game.camera().orbit.boom > 6.3);
}

#[test]
fn a_first_sidestep_in_the_garden_leaves_the_boom_alone() {
    for side in [-1.0, 1.0] {
        let mut run = Run::<Paint>::open("garden", 1, usual()).unwrap();
        for _ in 0..120 {
            run.step(idle().with_stick(Vec2::X * side));
            assert!(run.game.camera().orbit.boom > 6.3, "at tick {}", run.ticks);
        }
    }
}

/// Degrees from the middle of the picture.
fn off_centre(run: &Run<Paint>, point: Vec3) -> f32 {
    let orbit = run.game.camera().orbit;
    orbit.look.forward().angle_between(point - orbit.eye()).to_degrees()
}

#[test]
fn looking_up_keeps_the_eye_out_of_her_hair_and_her_head_off_the_reticle() {
    let is_clear = |framing, pitch| {
        let mut run = switched(GROUND, "framing", framing);
        run.play(&mut idle().with_look(Look::degrees(0.0, -40.0)), 30);
        run.play(&mut idle().with_look(Look::degrees(0.0, pitch)), 60);
        let (head, eye) = (run.game.painter().head(), run.game.camera().orbit.eye());
        eye.distance(head) > 1.0 && off_centre(&run, head + Vec3::Y * 0.4) > 12.0
    };
    assert_eq!([30.0, 45.0, 60.0].map(|pitch| is_clear(true, pitch)), [true; 3]);
    assert!(!is_clear(false, 60.0));
}

#[test]
fn all_through_a_bounce_both_she_and_her_landing_are_in_the_picture() {
    let furthest_off = |framing| {
        let mut run = switched(&format!("paints = ['bounce']\n{GROUND}"), "framing", framing);
        change_to(&mut run, Pigment::Bounce);
        throw_at(&mut run, [0.0, 0.0, -4.0]);
        let onward = forward().with_look(Look::degrees(0.0, -20.0));
        while !run.events.contains(&Event::Bounced) {
            run.step(onward);
        }
        // From here on she goes straight up and down, which is the hardest to keep in view.
        let mut furthest = 0.0_f32;
        while run.game.painter().ground.is_none() {
            let points = [run.game.landing().unwrap().at, run.game.painter().head()];
            furthest = points.map(|it| off_centre(&run, it)).into_iter().fold(furthest, f32::max);
            run.step(onward.with_stick(Vec2::ZERO));
        }
        furthest
    };
    // The picture is at least 60° high.
    let (framed, unframed) = (furthest_off(true), furthest_off(false));
    assert!(framed < 30.0 && unframed > 36.0, "{framed}, {unframed}");
}

#[test]
fn the_landing_is_foreseen_beside_a_wall_on_a_ledge_and_on_a_phantom() {
    let phantom = "[[floor]]\nat = [0, 0.5, -8]\nsize = [9, 9]\nphantom = true\n".to_owned();
    let (wall, ledge) =
        (solid([0.0, 9.0, -8.0], [9.0, 18.0, 9.0]), solid([0.0, 0.5, -8.0], [9.0, 1.0, 9.0]));
    for (ahead, height, is_solid) in [(wall, 0.0, true), (ledge, 1.0, true), (phantom, 0.5, false)]
    {
        let mut run = level(&format!("{GROUND}{ahead}"), usual());
        run.play(&mut forward(), 15);
        run.play(&mut forward().with(Button::Jump, true), 8);
        let landing = run.game.landing().unwrap();
        assert!(
            (landing.at.y - height).abs() < 0.01 && landing.is_solid == is_solid,
            "{landing:?}"
        );
        while run.game.painter().ground.is_none() {
            run.step(forward().with(Button::Jump, true));
        }
        assert_eq!(run.game.painter().feet.distance(landing.at) < 0.4, is_solid, "{landing:?}");
    }
}

#[test]
fn a_bounce_that_is_steered_on_to_a_ledge_is_foreseen_to_land_there() {
    let lines = "30 move 0 1 look 0 -45\n2 look 0 -45 primary\n25\n110 move 0 1 look 0 -20";
    let mut pilot = oddmoves_core::pilot::Script::parse("bounce", lines).unwrap();
    let mut run = Run::<Paint>::open("tower", 1, usual()).unwrap();
    run.play(&mut pilot, 72);
    while run.game.painter().ground.is_none() {
        let landing = run.game.landing().unwrap().at;
        assert!((landing.y - 4.2).abs() < 0.01, "{landing} at tick {}", run.ticks);
        run.play(&mut pilot, 1);
    }
    assert!(run.ticks > 90 && (run.game.painter().feet.y - 4.2).abs() < 0.01);
}
