//! The body takes the head's path.

use oddmoves_core::glam::Vec2;
use oddmoves_core::math::nearest_on_segment;
use oddmoves_core::{DT, Input};
use snake_beast::{BONE_SPACING, Tuning};

use crate::{Play, cave, hall, head, hold, right, spine, swim};

fn distance_to_path(log: &[Vec2], place: Vec2) -> f32 {
    let place = place.extend(0.0);
    let to_leg = |leg: &[Vec2]| {
        nearest_on_segment(leg[0].extend(0.0), leg[1].extend(0.0), place).distance(place)
    };
    log.windows(2).map(to_leg).fold(f32::MAX, f32::min)
}

/// Swims out, doubles back and stops mid-turn. Gives the furthest that any bone strays from a log
/// of the head, as a share of the body's width.
fn straying_round_a_hairpin(tuning: Tuning) -> f32 {
    let mut run = hall("", tuning);
    let mut log = vec![head(&run)];
    while head(&run).x < 14.0 {
        run.step(right());
        log.push(head(&run));
    }
    let ticks_for = |metres: f32| (metres / tuning.swim_speed / DT) as u32 + 20;
    let back = swim(Vec2::new(-1.0, 0.05));
    let mut worst = 0.0_f32;
    for (input, ticks) in [(back, ticks_for(6.0)), (Input::default(), 120), (back, ticks_for(9.0))]
    {
        for _ in 0..ticks {
            run.step(input);
            log.push(head(&run));
            worst = spine(&run).iter().map(|at| distance_to_path(&log, *at)).fold(worst, f32::max);
        }
    }
    assert!(head(&run).x < 8.0, "it never came back: {}", head(&run));
    worst / tuning.body_width
}

#[test]
fn round_a_hairpin_every_bone_keeps_to_the_heads_path_at_any_speed() {
    for swim_speed in [1.0, 3.0, 6.5, 13.5, 20.0] {
        let strayed = straying_round_a_hairpin(Tuning { swim_speed, ..Tuning::default() });
        println!("hairpin at {swim_speed} m/s: {:.2}% of a body width", strayed * 100.0);
        assert!(strayed < 0.02);
    }
}

#[test]
fn with_no_path_history_the_body_cuts_the_corner() {
    let strayed = straying_round_a_hairpin(Tuning { path_history: false, ..Tuning::default() });
    println!("hairpin as a rope: {:.0}% of a body width", strayed * 100.0);
    assert!(strayed > 0.2);
}

/// The largest difference, at a steady crawl, between a bone's step and the head's.
fn judder(interpolation: bool) -> f32 {
    let mut run =
        hall("", Tuning { interpolation, swim_speed: 3.0, weave: 0.0, ..Tuning::default() });
    hold(&mut run, right(), 360);
    let step = |_| {
        let (head_was, spine_was) = (head(&run), spine(&run));
        run.step(right());
        let pace = head(&run).distance(head_was);
        let steps = spine(&run).into_iter().zip(spine_was).map(|(now, was)| now.distance(was));
        steps.map(|step| (step - pace).abs()).fold(0.0, f32::max)
    };
    (0..60).map(step).fold(0.0, f32::max)
}

#[test]
fn bones_glide_with_interpolation_and_hop_without() {
    let (with, without) = (judder(true), judder(false));
    println!("judder: {:.2} mm a tick; {:.0} mm uninterpolated", with * 1e3, without * 1e3);
    assert!(with < 0.001 && without > 0.05);
}

#[test]
fn each_bone_keeps_its_distance_at_any_speed_and_at_rest() {
    let assert_spaced = |run: &Play| {
        for (index, at) in spine(run).into_iter().enumerate() {
            assert!((head(run).distance(at) - (index + 1) as f32 * BONE_SPACING).abs() < 0.01);
        }
    };
    for (swim_speed, ticks) in [(2.0, 480), (20.0, 60)] {
        let mut run = hall("", Tuning { swim_speed, weave: 0.0, ..Tuning::default() });
        hold(&mut run, right(), ticks);
        assert_spaced(&run);
        hold(&mut run, Input::default(), 300);
        assert_spaced(&run);
    }
}

#[test]
fn the_queue_stays_bounded_on_a_long_swim() {
    let mut run = hall("beast = 'fox-dragon'", Tuning::default());
    let at_first = run.game.beast().trail.records().len();
    for tick in 0..6000_u16 {
        run.step(swim(Vec2::from_angle(f32::from(tick) * 0.02)));
        assert!(run.game.beast().trail.records().len() <= at_first + 4);
    }
    assert!(run.game.beast().trail.records().all(|record| record.time > 90.0));
}

#[test]
fn a_rope_grows_with_the_beast() {
    let mut run = hall("fruit = [[5, 0]]", Tuning { path_history: false, ..Tuning::default() });
    hold(&mut run, right(), 240);
    let tail = *spine(&run).last().unwrap();
    assert!((head(&run).distance(tail) - 14.0).abs() < 1.0, "{tail}");
}

#[test]
fn a_blocked_head_does_not_reel_the_body_in() {
    for slant in [0.0, 0.3, -1.0] {
        let keys = "tunnel = [{ width = 2.6, through = [[-30, 0], [30, 0]] }]
            brittle = [{ at = [8, 0], radius = 1.9 }]";
        let (mut run, push) = (cave(keys, Tuning::default()), swim(Vec2::new(1.0, slant)));
        hold(&mut run, push, 300);
        let tail = *spine(&run).last().unwrap();
        hold(&mut run, push, 300);
        assert!(head(&run).x > 5.0 && spine(&run).last().unwrap().distance(tail) < 0.05, "{slant}");
    }
}
