//! Pedals, steering, drifting, boosting and leaning.

use oddmoves_core::math::wrap_angle;
use oddmoves_core::pilot::Masked;
use oddmoves_core::{Button, DT};
use paint_labyrinth_road::road::RADIUS;

use super::*;

fn drift(right: f32) -> Input {
    stick(right, 1.0).with(Button::Jump, true)
}

/// How fast the kart turns in the next tick, in locks.
fn turning(run: &mut Run<Road>, input: Input) -> f32 {
    let before = run.game.kart().heading;
    run.step(input);
    wrap_angle(run.game.kart().heading - before) / DT / usual().turn_rate.to_radians()
}

/// Well into a drift to one `side`, with the stick now at `right`.
fn drifting(side: f32, right: f32, tuning: Tuning) -> Run<Road> {
    let mut run = cruising(tuning);
    run.step(drift(side));
    hold(&mut run, drift(right), 30);
    run
}

#[test]
fn it_accelerates_brakes_reverses_and_parks_on_the_slope() {
    let mut run = cruising(usual());
    assert!((run.game.speed() - usual().top_speed).abs() < 0.5);
    hold(&mut run, stick(0.0, -1.0), 60);
    assert!(run.game.speed().abs() < 2.0);
    hold(&mut run, stick(0.0, -1.0), 400);
    assert!((run.game.speed() + usual().reverse_speed).abs() < 0.5);

    let mut parked = open("corkscrew", 1);
    let before = parked.game.centre();
    hold(&mut parked, Input::default(), 1200);
    assert!(parked.game.centre().distance(before) < 0.2);
}

#[test]
fn a_tap_is_gentle_only_with_the_steering_curve() {
    let ticks = |steer_curve| {
        let mut run = cruising(Tuning { steer_curve, ..usual() });
        (0..12).map(|_| turning(&mut run, stick(1.0, 1.0))).collect::<Vec<_>>()
    };
    let eased = ticks(true);
    assert!(eased[0] < 0.1 && eased[11] > 0.99, "{eased:?}");
    assert!(eased[8] - eased[7] > 1.5 * (eased[1] - eased[0]), "a curve, not a line");
    assert!(ticks(false)[0] > 0.99);
}

#[test]
fn a_drift_steers_from_a_fifth_to_double_only_with_the_remap() {
    for side in [-1.0, 1.0] {
        for (push, remapped) in [(-1.0, 0.2), (0.0, 1.1), (1.0, 2.0)] {
            for (drift_remap, expected) in [(true, remapped), (false, push)] {
                let mut run = drifting(side, push * side, Tuning { drift_remap, ..usual() });
                let locks = turning(&mut run, drift(push * side)) * side;
                assert!((locks - expected).abs() < 0.01, "{side} {push}: {locks}");
                assert!(run.game.kart().slant * side > 0.1);
            }
        }
    }
}

#[test]
fn a_drift_waits_for_a_side_and_ends_with_the_button() {
    let mut run = cruising(usual());
    hold(&mut run, drift(0.0), 30);
    assert!(run.game.kart().drift.is_none());
    run.step(drift(-1.0));
    assert_eq!(run.game.kart().drift.unwrap().side, -1.0);
    run.step(stick(-1.0, 1.0));
    assert!(run.game.kart().drift.is_none());
}

#[test]
fn the_bar_fills_faster_for_harder_steering_and_drains_into_speed() {
    let [wide, middling, tight] =
        [-1.0, 0.0, 1.0].map(|right| drifting(1.0, right, usual()).game.kart().boost);
    assert!(0.0 < wide && wide * 2.0 < middling && middling * 1.5 < tight);

    let boost = stick(0.0, 1.0).with(Button::Primary, true);
    let mut empty = cruising(usual());
    hold(&mut empty, boost, 30);
    assert!(empty.game.speed() < usual().top_speed + 0.5);

    let mut run = cruising(Tuning { charge_rate: 2.0, turn_rate: 10.0, ..usual() });
    hold(&mut run, drift(1.0), 35);
    assert_eq!(run.game.kart().boost, 1.0);
    let mut both = run.clone();
    hold(&mut both, drift(1.0).with(Button::Primary, true), 20);
    assert!(both.game.kart().boost < 0.98, "even the hardest drift cannot keep it full");
    hold(&mut run, boost, 60);
    assert!((run.game.kart().boost - (1.0 - usual().drain_rate)).abs() < 0.01);
    assert!(run.game.speed() > usual().top_speed + 8.0);
}

#[test]
fn the_kart_slides_wider_without_banking() {
    let slide = |banking| {
        let mut run = Run::<Road>::open("open-edge", 1, Tuning { banking, ..usual() }).unwrap();
        let mut bot = Masked(Bot::default(), Button::Jump);
        let tick = |_| {
            run.play(&mut bot, 1);
            run.game.velocity().dot(run.game.forward().cross(run.game.kart().up)).abs()
        };
        mean(&(0..3000).map(tick).collect::<Vec<_>>())
    };
    let (banked, flat) = (slide(true), slide(false));
    println!("mean slide: {banked:.2} m/s banked, {flat:.2} flat");
    assert!(flat > banked * 1.25);
}

#[test]
fn the_model_matches_the_road_only_when_it_settles() {
    let tilt = |settle_on_normal| {
        let mut run = with(&format!("settle_on_normal={settle_on_normal}"), open("corkscrew", 1));
        mean(&watch(&mut run, 2000, |game| {
            let up = game.rotation() * oddmoves_core::glam::Vec3::Y;
            up.angle_between(game.ribbon().at(game.along()).up()).to_degrees()
        }))
    };
    let (settled, level) = (tilt(true), tilt(false));
    println!("mean tilt from the road: {settled:.1}° settled, {level:.1}° not");
    assert!(settled < 2.0 && level > 8.0);
}

fn height_over_road(game: &Road) -> f32 {
    let node = game.ribbon().at(game.along());
    (game.centre() - game.local(node.centre)).dot(node.up()) - RADIUS
}

#[test]
fn seams_cause_no_hop_or_veer_on_a_straight_beyond_boost_speed() {
    let mut run = level(
        &format!("start = {{ at = [0, 0, 0], yaw = 33 }}\n{STRAIGHT}"),
        1,
        Tuning { top_speed: 60.0, ..usual() },
    );
    hold(&mut run, stick(0.0, 1.0), 900);
    let (mut hop, mut veer) = (0.0_f32, 0.0_f32);
    for _ in 0..3000 {
        run.step(stick(0.0, 1.0));
        hop = hop.max(height_over_road(&run.game).abs());
        veer = veer.max(run.game.offset().abs());
        assert!(run.game.speed() > 59.0);
    }
    println!("3 km straight at 60 m/s: hop {hop:.4} m, veer {veer:.4} m");
    assert!(hop < 0.01 && veer < 0.05);
}

#[test]
fn the_kart_stays_planted_through_banks_and_hills() {
    for name in SPRINTS {
        let mut run = open(name, 1);
        let hop = most(&watch(&mut run, 2400, |game| height_over_road(game).abs()));
        let mut before = 0.0;
        let jolt = most(&watch(&mut open(name, 1), 2400, |game| {
            std::mem::replace(&mut before, game.speed()) - game.speed()
        }));
        println!("{name}: hop {hop:.3} m, most speed lost in a tick {jolt:.2} m/s");
        assert!(hop < 0.1 && jolt < 1.3, "{name}");
    }
}

#[test]
fn letting_go_of_a_long_drift_kicks_only_with_its_switch() {
    let gain = |setting, ticks| {
        let mut run = with(setting, cruising(Tuning { turn_rate: 10.0, ..usual() }));
        hold(&mut run, drift(1.0), 1);
        hold(&mut run, drift(-1.0), ticks);
        hold(&mut run, stick(0.0, 1.0), 20);
        run.game.speed() - usual().top_speed
    };
    assert!(gain("drift_kick=true", 80) > 3.0);
    assert!(gain("drift_kick=true", 30) < 0.5 && gain("drift_kick=false", 80) < 0.5);
}
