//! The drop: steering and braking in the air, landing, and what counts as a fall.

use std::collections::VecDeque;

use oddmoves_core::glam::Vec3Swizzles;
use oddmoves_core::math::wrap_angle;
use oddmoves_core::{Button, Look};
use paint_labyrinth_road::road::{Event, Phase};

use super::keyboard::{LATE_TICKS, TAP_TICKS};
use super::*;

/// Just off the end of a road, with another so many metres below.
fn over(depth: f32) -> Run<Road> {
    let pieces = format!("{{ run = 200 }}, {{ run = 8, rise = -{depth}, kind = 'gap' }}");
    let mut run = laid("", &format!("{pieces}, {{ run = 300, width = 40 }}"));
    until(&mut run, stick(0.0, 1.0), |run| run.game.kart().ground.is_none());
    run
}

fn is_down(run: &Run<Road>) -> bool {
    run.events.iter().any(|event| matches!(event, Event::Landed { .. } | Event::Fell))
}

#[test]
fn the_path_follows_the_nose_only_with_air_steering() {
    let turned = |setting| {
        let mut run = with(setting, over(40.0));
        hold(&mut run, stick(1.0, 1.0), 40);
        Look::towards(run.game.velocity()).yaw.to_degrees()
    };
    assert!(turned("air_steering=true") > 40.0 && turned("air_steering=false").abs() < 0.1);
}

#[test]
fn braking_in_the_air_drops_short() {
    let reach = |throttle| {
        let mut run = over(30.0);
        let from = run.game.centre();
        until(&mut run, stick(0.0, throttle), is_down);
        assert_eq!(run.game.falls(), 0);
        run.game.centre().xz().distance(from.xz())
    };
    assert!(reach(1.0) > 60.0 && reach(-1.0) < 26.0);
}

#[test]
fn only_a_landing_that_is_deep_and_straight_earns_a_boost() {
    let is_boosted = |depth, stick_right| {
        let mut run = over(depth);
        hold(&mut run, stick(0.0, 1.0), if depth > 20.0 { 85 } else { 0 });
        until(&mut run, stick(stick_right, 1.0), is_down);
        assert_eq!((run.game.falls(), stat(&run.game, "drops")), (0, f32::from(depth > 20.0)));
        run.game.kart().is_thrusting()
    };
    assert_eq!(
        [is_boosted(30.0, 0.0), is_boosted(30.0, 1.0), is_boosted(5.0, 0.0)],
        [true, false, false]
    );
}

#[test]
fn too_long_in_the_air_is_a_fall_and_so_is_asking_to_be_put_back() {
    let mut deep = over(70.0);
    until(&mut deep, stick(0.0, 1.0), is_down);
    let mut asking = over(30.0);
    asking.step(Input::default().with(Button::Reset, true));
    for mut run in [deep, asking] {
        until(&mut run, Input::default(), |run| run.game.phase() == Phase::Driving);
        assert_eq!(run.game.falls(), 1);
        assert!(run.game.along() < 140.0 && run.game.kart().ground.is_some(), "with a run-up");
    }
}

#[test]
fn stone_and_a_tunnels_roof_cannot_be_flown_through() {
    let falls = |keys, kind| {
        let below = format!("{{ run = 300, kind = '{kind}' }}");
        let mut run = laid(
            keys,
            &format!("{{ run = 200 }}, {{ run = 8, rise = -30, kind = 'gap' }}, {below}"),
        );
        until(&mut run, stick(0.0, 1.0), is_down);
        run.game.falls()
    };
    let rock = "rock = [{ at = [0, -18, -230], height = 18, radius = [12, 12] }]";
    assert_eq!([falls("", "open"), falls("", "tunnel"), falls(rock, "open")], [0, 1, 1]);
}

#[test]
fn dropping_saves_time_wherever_a_drop_is_marked_and_is_never_needed() {
    for name in TRACKS {
        let [bold, wary] = [Bot::default(), Bot::wary()].map(|mut bot| {
            let mut run = track(name);
            assert_eq!(run.play(&mut bot, 12_000), Status::Won, "{name}");
            assert_eq!(run.game.falls(), 0, "{name}");
            seconds(&run.game)
        });
        println!("{name}: {bold:.1} s dropping, {wary:.1} s not");
        let least_saved = match name {
            "first-light" | "open-edge" | "sidewinder" => 0.0,
            "corkscrew" => 25.0,
            _ => 3.0,
        };
        assert!(wary - bold >= least_saved, "{name}");
    }
}

/// Keys that are a fifth of a second late leave corkscrew's first coil, anywhere near its arrows.
#[test]
fn late_fingers_can_make_the_first_drop() {
    let lands = |leaves_at: &f64| {
        let mut run = track("corkscrew");
        until(&mut run, Bot::wary(), |run| run.game.along() > *leaves_at);
        let mut on_the_way: VecDeque<Input> = [stick(0.0, 1.0); LATE_TICKS].into();
        let mut keys = stick(0.0, 1.0);
        while !is_down(&run) {
            let game = &run.game;
            if run.ticks.is_multiple_of(TAP_TICKS) && game.kart().ground.is_none() {
                // It points at the part of the lower coil that is as far off as it will fly.
                let to_deck = |step| {
                    game.local(game.ribbon().at(540.0 + f64::from(step) * 4.0).centre)
                        - game.centre()
                };
                let is_in_range = |to: &oddmoves_core::glam::Vec3| {
                    to.xz().dot(game.velocity().xz()) > 0.0 && to.xz().length() > 14.0 - to.y * 1.7
                };
                let aim = (0..60).map(to_deck).find(is_in_range).unwrap_or(game.velocity());
                let heading_soon = game.kart().heading + game.kart().steering * 0.35;
                let error = wrap_angle(Look::towards(aim).yaw - heading_soon);
                keys = stick(if error.abs() > 0.1 { error.signum() } else { 0.0 }, 1.0);
            }
            on_the_way.push_back(keys);
            run.step(on_the_way.pop_front().unwrap());
        }
        run.game.falls() == 0 && stat(&run.game, "drops") == 1.0
    };
    let landed = (0..10).map(|step| 165.0 + 5.0 * f64::from(step)).filter(lands).count();
    println!("late fingers land {landed} drops of 10");
    assert!(landed >= 8);
}
