//! Fans, water, pins, movers, the goal, and level files that are wrong.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::level::LevelSource;
use oddmoves_core::{Game, Input, Status};
use ratformer::body::Body;
use ratformer::course::CHEESE_PENALTY;
use ratformer::{Mishap, Ratformer, Tuning};

use crate::{BARE_ROOM, Play, centre, hold, jump, peak, room};

fn furnished(keys: &str) -> Play {
    room(keys, Tuning::default())
}

fn forward() -> Input {
    Input::default().with_stick(Vec2::Y)
}

#[test]
fn a_draught_lifts_a_balloon_and_not_a_slack_rat() {
    let mut run =
        furnished("fan = [{ at = [0, 0, 0], reach = [0, 12, 0], radius = 2, speed = 8 }]");
    assert!(centre(&run).y < 0.6);
    hold(&mut run, jump(), 400);
    assert!(centre(&run).y > 9.0);
}

#[test]
fn a_slack_rat_sinks_and_a_balloon_leaps_out_and_bobs() {
    let mut run = furnished("water = [{ at = [0, 0, 0], size = [20, 4, 20] }]");
    assert!(centre(&run).y < 0.6);
    assert!(peak(&hold(&mut run, jump(), 600)) > 6.0);
    run.step(Input::default());
    run.game.place(Body::new(Vec3::Y * 4.0, Vec3::ZERO));
    hold(&mut run, jump(), 600);
    assert!((3.8..4.8).contains(&centre(&run).y), "{}", centre(&run));
}

#[test]
fn pins_pop_only_a_balloon() {
    let mut run = furnished("pins = [{ at = [10, 4, 0], size = [4, 3, 4] }]");
    for (input, expected) in [(Input::default(), None), (jump(), Some(Mishap::Popped))] {
        run.game.place(Body::new(Vec3::new(10.0, 8.5, 0.0), Vec3::ZERO));
        hold(&mut run, input, 50);
        assert_eq!(run.game.mishap(), expected);
    }
    hold(&mut run, Input::default(), 60);
    assert!(centre(&run).x.abs() < 0.1, "it is back at the start");
}

#[test]
fn a_puff_shoves_what_a_run_cannot() {
    let mut run = furnished(
        "[[mover]]\nmotion = 'shove'\ntravel = [0, 0, -5]\nseconds = 1
        props = [{ kind = 'block', at = [0, 0, -8], size = [3, 3, 3] }]",
    );
    hold(&mut run, forward(), 200);
    assert_eq!(run.game.movers()[0].offset(), Vec3::ZERO);
    hold(&mut run, jump(), 90);
    assert_eq!(run.game.movers()[0].offset().z, -5.0);
}

#[test]
fn a_wedged_balloon_hangs_in_a_shaft_for_free() {
    let wall = |x: f32| format!("{{ kind = 'tiles', at = [{x}, 0, 0], size = [1, 20, 4] }}");
    let mut run = furnished(&format!("prop = [{}, {}]", wall(-1.2), wall(1.2)));
    run.game.place(Body::new(Vec3::Y * 15.0, Vec3::ZERO));
    hold(&mut run, jump(), 600);
    assert!(centre(&run).y > 14.5 && run.game.rat().breath.air > 0.8, "{}", centre(&run));
    hold(&mut run, Input::default(), 120);
    assert!(centre(&run).y < 1.0);
}

#[test]
fn a_moving_board_carries_a_rat_that_stands_still() {
    let mut run = furnished(
        "[[mover]]\ntravel = [10, 3, 0]\nseconds = 8
        props = [{ kind = 'board', at = [0, 5, 0], size = [3, 0.4, 3] }]",
    );
    run.game.place(Body::new(Vec3::Y * 6.0, Vec3::ZERO));
    hold(&mut run, Input::default(), 260);
    assert!(centre(&run).distance(Vec3::new(10.0, 8.9, 0.0)) < 0.4, "{}", centre(&run));
}

#[test]
fn a_mishap_returns_to_the_checkpoint() {
    let mut run =
        furnished("checkpoint = [[0, 0, -6]]\nhob = [{ at = [0, 0, -12], size = [4, 0.25, 4] }]");
    hold(&mut run, forward(), 125);
    assert_eq!(run.game.mishap(), Some(Mishap::Singed));
    hold(&mut run, Input::default(), 90);
    assert!(centre(&run).distance(Vec3::new(0.0, 0.5, -6.0)) < 0.3);
}

#[test]
fn missed_cheese_costs_time_and_the_clock_can_run_out() {
    let keys = "hole = { at = [0, 0, -9] }\ncheese = [[0, 0.6, -4], [20, 0.6, 0]]\ntime_limit = 20";
    let (mut winner, mut idler) = (furnished(keys), furnished(keys));
    assert_eq!(winner.play(&mut forward(), 300), Status::Won);
    let (score, seconds) = (winner.game.score().unwrap(), winner.game.course().seconds());
    assert_eq!(score.value, seconds + CHEESE_PENALTY);
    assert_eq!(idler.play(&mut Input::default(), 2000), Status::Lost);
}

#[test]
fn an_arch_has_a_way_through_and_solid_sides() {
    let mut run = furnished("solid = [{ shape = 'arch', at = [0, 2, -5], size = [6, 4, 1] }]");
    for (x, passes) in [(0.0, true), (2.4, false)] {
        run.game.place(Body::new(Vec3::new(x, 0.6, 0.0), Vec3::ZERO));
        hold(&mut run, forward(), 80);
        assert_eq!(centre(&run).z < -5.5, passes, "{}", centre(&run));
    }
}

#[test]
fn a_wrong_level_is_refused_with_the_cause() {
    let with = |keys: &str| format!("{BARE_ROOM}{keys}");
    for (text, cause) in [
        (String::new(), "needs a `room`"),
        (BARE_ROOM.replace("[40, 60", "[-40, 60"), "at least 4"),
        (BARE_ROOM.replace("[40, 60", "[9000, 60"), "within 500 m"),
        (with("cheese = [[0, -9, 0]]"), "outside the room"),
        (with("prop = [{ kind = 'mugg', at = [0, 0, 0], size = [1, 1, 1] }]"), "mug"),
        (with("water = [{ at = [0, 0, 0], size = [1, 0, 1] }]"), "at least 0.001"),
        (with("route = [{ to = [0, 0, 0], wait = { mover = 2, until = 0 } }]"), "mover 2"),
        (with("random_stretches = 3"), "no other keys"),
    ] {
        let level = LevelSource::from_text("mine.toml", &text).unwrap();
        let error = Ratformer::new(&level, 1, Tuning::default()).err().unwrap().to_string();
        assert!(error.contains("mine.toml") && error.contains(cause), "{error}");
    }
}
