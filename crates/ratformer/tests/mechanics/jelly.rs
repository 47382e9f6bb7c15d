//! The body at rest, wobbling, squeezed and flattened; and its hull, head and tail.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::{DT, Input, Look, Run};
use ratformer::body::{Body, POINTS, REST};
use ratformer::{Hull, Tuning};

use crate::{Play, centre, height, hold, room};

#[test]
fn at_rest_it_neither_creeps_nor_jitters() {
    let ramp = "solid = [{ shape = 'ramp', at = [20, 1, 0], size = [8, 2, 8] }]";
    for place in [Vec3::new(0.0, 0.6, 0.0), Vec3::new(20.0, 1.8, 0.0)] {
        let mut run = room(ramp, Tuning::default());
        run.game.place(Body::new(place, Vec3::ZERO));
        hold(&mut run, Input::default(), 480);
        let before = run.game.rat().body.points;
        let mut moved = 0.0_f32;
        for _ in 0..600 {
            run.step(Input::default());
            let now = run.game.rat().body.points;
            moved = (0..POINTS).fold(moved, |most, i| most.max(now[i].distance(before[i])));
        }
        println!("at {place}, standing {} m high, no point strayed over {moved} m", height(&run));
        assert!(moved < 0.001);
    }
}

#[test]
fn a_squashed_body_rings_at_three_to_six_hertz() {
    let mut run = room("", Tuning { gravity: 0.0, ..Tuning::default() });
    let (round, mut body) = (height(&run), Body::new(Vec3::Y * 20.0, Vec3::ZERO));
    body.points = REST.map(|rest| Vec3::Y * 20.0 + rest * Vec3::new(1.15, 0.7, 1.15));
    run.game.place(body);
    let mut swells = Vec::new();
    for tick in 0..70 {
        let was = height(&run);
        run.step(Input::default());
        swells.extend((was < round && height(&run) >= round).then_some(tick));
    }
    let hertz = 3.0 / ((swells[3] - swells[0]) as f32 * DT);
    println!("wobble: {hertz} Hz");
    assert!((3.0..=6.0).contains(&hertz));
}

#[test]
fn running_makes_it_wobble() {
    let mut run = room("", Tuning::default());
    let forward = Input::default().with_stick(Vec2::Y);
    hold(&mut run, forward, 120);
    let (mut low, mut high) = (f32::MAX, 0.0_f32);
    for _ in 0..60 {
        run.step(forward);
        (low, high) = (low.min(height(&run)), high.max(height(&run)));
        assert!(run.game.rat().is_grounded());
    }
    println!("running height: {low} to {high} m");
    assert!(high - low > 0.08);
}

/// The rat's height standing, and a second after the level's press lets it go.
fn recovery_from_the_press(tuning: Tuning) -> (f32, f32) {
    let mut run: Play = Run::open("pressing-matters", 1, tuning).unwrap();
    hold(&mut run, Input::default(), 180);
    let standing = height(&run);
    let wait_until = |run: &mut Play, from: f32| {
        while !(from..from + 0.02).contains(&run.game.movers()[0].cycle()) {
            run.step(Input::default());
        }
    };
    wait_until(&mut run, 0.05);
    let press = &run.game.movers()[0];
    run.game.place(Body::new(press.props[0].at + press.travel + Vec3::Y * 0.5, Vec3::ZERO));
    wait_until(&mut run, 0.66);
    assert!(height(&run) < 0.001, "the press left it {} m high", height(&run));
    hold(&mut run, Input::default(), 60);
    (standing, height(&run))
}

#[test]
fn after_the_press_only_the_shape_spring_stands_it_up() {
    let (standing, after) = recovery_from_the_press(Tuning::default());
    let (_, soup) = recovery_from_the_press(Tuning { shape_spring: false, ..Tuning::default() });
    println!("a second after the press: {after} m of {standing} m, or {soup} m as soup");
    assert!(after > standing * 0.9);
    assert!(soup < standing * 0.05);
}

#[test]
fn it_squeezes_under_a_gap_of_three_fifths_its_height() {
    let gap = height(&room("", Tuning::default())) * 0.6;
    let pin =
        format!("prop = [{{ kind = 'rolling-pin', at = [0, {gap}, -4], size = [60, 2, 2] }}]");
    for yaw in [0.0, 20.0, 45.0] {
        let mut run = room(&pin, Tuning::default());
        let forward = Input::default().with_stick(Vec2::Y).with_look(Look::degrees(yaw, 0.0));
        let path = hold(&mut run, forward, 180);
        println!(
            "gap {gap} m at {yaw}°: through by tick {:?}",
            path.iter().position(|at| at.z < -5.0)
        );
        assert!(centre(&run).z < -6.0 && crate::peak(&path) < 1.0);
    }
}

#[test]
fn the_hull_has_faces_when_squashed_to_a_plane_a_line_or_a_point() {
    for keep in [Vec3::ONE, Vec3::new(1.0, 0.0, 1.0), Vec3::X, Vec3::ZERO] {
        let hull = Hull::of(&REST.map(|rest| rest * keep + 7.0));
        assert!(hull.faces.len() >= 4, "{keep}");
    }
    assert_eq!(Hull::of(&REST).faces.len(), 2 * POINTS - 4);
}

#[test]
fn the_head_rides_to_the_far_side_while_the_body_stays_put() {
    let head_from_camera = |head_rail| {
        let mut run = room("", Tuning { head_rail, ..Tuning::default() });
        let before = run.game.rat().body.points;
        hold(&mut run, Input::default().with_look(Look::degrees(150.0, -20.0)), 30);
        let (rat, eye) = (run.game.rat(), run.game.camera().eye());
        assert!((0..POINTS).all(|i| rat.body.points[i].distance(before[i]) < 0.001));
        assert_eq!(rat.tail()[0], rat.rail.tail());
        let from_eye = |at: Vec3| (at - eye).with_y(0.0).length();
        (from_eye(rat.rail.head()) - from_eye(rat.rail.centre)) / rat.rail.radius
    };
    assert!(head_from_camera(true) > 0.999);
    assert!(head_from_camera(false) < 0.0);
}

#[test]
fn the_tail_lies_on_the_ground_and_streams_out_at_speed() {
    let mut run = room("", Tuning::default());
    let tip = |run: &Play| *run.game.rat().tail().last().unwrap();
    assert!((0.0..0.08).contains(&tip(&run).y), "{}", tip(&run));
    hold(&mut run, Input::default().with_stick(Vec2::X), 90);
    assert!(centre(&run).x - tip(&run).x > 1.0);
}
