//! Pressure, gravity and air.

use oddmoves_core::Input;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::procgen::Rng;
use ratformer::body::{Body, SKIN};
use ratformer::{Event, Tuning};

use crate::{centre, height, hold, jump, peak, room, volume};

#[test]
fn pressure_jumps_two_body_heights_and_trebles_the_volume() {
    let mut run = room("", Tuning::default());
    let (floor, standing, slack) = (centre(&run).y, height(&run), volume(&run));
    let mut tapped = run.clone();
    tapped.step(jump());
    let tap = peak(&hold(&mut tapped, Input::default(), 60)) - floor;
    let mut clearance = 0.0_f32;
    for _ in 0..100 {
        run.step(jump());
        clearance = clearance.max(run.game.rat().body.bounds().0.y - SKIN);
    }
    let swell = volume(&run) / slack;
    println!("a tap lifts it {tap} m; held, it clears {clearance} m at {swell} times the volume");
    assert!(clearance > 2.0 * (standing + 2.0 * SKIN));
    assert!(swell >= 3.0);
    assert!(tap > standing && tap < clearance);
}

#[test]
fn without_pressure_there_is_no_jump() {
    let mut run = room("", Tuning { pressure: false, ..Tuning::default() });
    let floor = centre(&run).y;
    assert!(peak(&hold(&mut run, jump(), 60)) < floor + 0.001);
}

#[test]
fn it_pushes_off_walls_and_slopes() {
    let mut run =
        room("solid = [{ shape = 'ramp', at = [20, 2, 0], size = [8, 4, 8] }]", Tuning::default());
    run.game.place(Body::new(Vec3::new(-39.35, 20.0, 0.0), Vec3::ZERO));
    // Any later, and the air has begun to brake it.
    hold(&mut run, jump(), 4);
    let velocity = run.game.rat().body.velocity();
    assert!(velocity.x > 3.0, "{velocity}");

    run.game.place(Body::new(Vec3::new(20.0, 2.8, 0.0), Vec3::ZERO));
    hold(&mut run, Input::default(), 90);
    hold(&mut run, jump(), 10);
    let velocity = run.game.rat().body.velocity();
    assert!(velocity.z > 1.0 && velocity.y > 3.0, "{velocity}");
}

#[test]
fn inflating_in_mid_air_adds_no_speed_even_when_dented() {
    let mut rng = Rng::new(7);
    let (weightless, mut worst) = (room("", Tuning { gravity: 0.0, ..Tuning::default() }), 0.0_f32);
    for _ in 0..50 {
        let (mut body, dent) = (Body::new(Vec3::Y * 30.0, Vec3::ZERO), rng.direction());
        for point in &mut body.points {
            *point -= dent * (*point - Vec3::Y * 30.0).dot(dent).max(0.0) * rng.range(0.5, 1.0);
        }
        let mut run = weightless.clone();
        run.game.place(body);
        for _ in 0..30 {
            run.step(jump());
            worst = worst.max(run.game.rat().body.velocity().length());
        }
    }
    println!("the most speed from a dented puff: {worst} m/s");
    assert!(worst < 0.01);
}

#[test]
fn a_running_jump_floats_eight_metres_or_mounts_two() {
    let leap = |keys: &str| {
        let mut run = room(keys, Tuning::default());
        hold(&mut run, Input::default().with_stick(Vec2::Y), 60);
        let from = centre(&run);
        hold(&mut run, jump().with_stick(Vec2::Y), 20);
        while !run.game.rat().is_grounded() {
            run.step(jump().with_stick(Vec2::Y));
        }
        centre(&run) - from
    };
    let (level, ledge) = (leap(""), leap("solid = [{ at = [0, 1, -18.5], size = [9, 2, 20] }]"));
    println!("a running jump covers {} m", -level.z);
    assert!(-level.z > 8.0 && ledge.y > 1.9, "{level} {ledge}");
}

fn ticks_to_fall(input: Input, tuning: Tuning) -> usize {
    let mut run = room("", tuning);
    run.game.place(Body::new(Vec3::Y * 8.0, Vec3::ZERO));
    hold(&mut run, input, 200).iter().position(|at| at.y < 5.0).unwrap()
}

#[test]
fn falls_are_quicker_and_balloons_slower_only_with_their_switches_on() {
    let usual = Tuning::default();
    let (slack, balloon) = (ticks_to_fall(Input::default(), usual), ticks_to_fall(jump(), usual));
    let even = ticks_to_fall(Input::default(), Tuning { fall_gravity: false, ..usual });
    let brick = ticks_to_fall(jump(), Tuning { balloon_gravity: false, ..usual });
    println!(
        "ticks to fall 3 m: {slack}, or {even} with even gravity; as a balloon {balloon}, or {brick}"
    );
    assert!(even as f32 > slack as f32 * 1.15);
    assert!(balloon > slack * 3);
    assert_eq!(brick, slack);
}

#[test]
fn air_runs_out_aloft_and_returns_on_the_ground() {
    let mut run = room("", Tuning::default());
    run.game.place(Body::new(Vec3::Y * 30.0, Vec3::ZERO));
    let lasted = (0..300).position(|_| {
        run.step(jump());
        run.events.contains(&Event::RanOutOfAir)
    });
    assert!((100..140).contains(&lasted.unwrap()));
    run.step(Input::default());
    run.step(jump());
    assert!(!run.game.rat().breath.is_held());
    hold(&mut run, Input::default(), 240);
    assert_eq!(run.game.rat().breath.air, 1.0);
}
