//! Fans, water, pins, movers, the goal, and level files that are wrong.

use oddmoves_core::glam::Vec3;
use oddmoves_core::level::LevelSource;
use oddmoves_core::{Button, Game, Input, Status};
use ratformer::body::Body;
use ratformer::course::CHEESE_PENALTY;
use ratformer::{Mishap, Ratformer, Tuning};

use crate::{BARE_ROOM, centre, forward, furnished, hold, jump, peak, stat};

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
fn nothing_is_reached_through_a_wall() {
    let goals = "cheese = [[0, 0.5, -4.3]]\ncheckpoint = [[0, 0, -5]]\nhole.at = [0, 0, -4.7]\n";
    let wall = "prop = [{ kind = 'board', at = [0, 0, -4], size = [30, 30, 0.1] }]";
    for (wall, is_reached) in [(wall, false), ("", true)] {
        let mut run = furnished(&format!("{goals}{wall}"));
        hold(&mut run, forward(), 90);
        hold(&mut run, jump(), 30);
        let (game, is_won) = (&run.game, run.game.status() == Status::Won);
        let find = game.can_reach(Vec3::new(0.0, 0.5, -4.5));
        let reached = [stat(&run, "cheese") == 1.0, game.checkpoints() == 1, is_won, find];
        assert_eq!(reached, [is_reached; 4]);
    }
}

#[test]
fn reset_does_not_cut_a_mishap_short() {
    let ticks_away = |input: Input| {
        let mut run = furnished("hob = [{ at = [9, 0, 0], size = [4, 0.25, 4] }]");
        run.game.place(Body::new(Vec3::new(9.0, 0.5, 0.0), Vec3::ZERO));
        hold(&mut run, Input::default(), 10);
        hold(&mut run, input, 60).iter().position(|at| at.x < 1.0).unwrap()
    };
    let usual = ticks_away(Input::default());
    assert!(usual > 20 && ticks_away(Input::default().with(Button::Reset, true)) == usual);
}

#[test]
fn a_crack_stops_it_and_lets_it_go_and_a_gap_lets_it_through() {
    for (kind, gap, passes) in [
        ("rolling-pin", 0.05, false),
        ("rolling-pin", 0.2, false),
        ("board", 0.27, false),
        ("rolling-pin", 0.5, true),
    ] {
        let prop =
            format!("prop = [{{ kind = '{kind}', at = [0, {gap}, -6], size = [60, 2, 2] }}]");
        let mut run = furnished(&prop);
        hold(&mut run, forward(), 200);
        assert_eq!(centre(&run).z < -6.0, passes, "{kind} at {gap}: {}", centre(&run));
        hold(&mut run, Input::default().with_stick(-forward().stick()), 40);
        assert!(passes || centre(&run).z > -3.5, "{kind} at {gap} holds it");
    }
}

#[test]
fn only_a_starched_press_leaves_it_flat_enough_for_a_crack() {
    for (starch, passes) in [("", false), ("starch = 4", true)] {
        let mut run = furnished(&format!(
            "prop = [{{ kind = 'board', at = [20, 0.27, -6], size = [30, 9, 0.5] }}]
            [[mover]]\nmotion = 'press'\ntravel = [0, -3, 0]\nseconds = 4\n{starch}
            props = [{{ kind = 'iron', at = [20, 3.12, 0], size = [7, 2, 4] }}]"
        ));
        run.game.place(Body::new(Vec3::new(20.0, 0.6, 0.0), Vec3::ZERO));
        hold(&mut run, Input::default(), 190);
        hold(&mut run, forward(), 300);
        assert_eq!(centre(&run).z < -7.0, passes, "{}", centre(&run));
        assert!(!passes || crate::height(&run) > 0.6, "the starch wears off");
    }
}

#[test]
fn a_tray_that_waits_leaves_when_it_is_stood_on() {
    let mut run = furnished(
        "[[mover]]\ntravel = [10, 0, 0]\nseconds = 4\nwaits = true
        props = [{ kind = 'board', at = [0, 5, 9], size = [3, 0.4, 3] }]",
    );
    hold(&mut run, Input::default(), 120);
    assert_eq!(run.game.movers()[0].offset(), Vec3::ZERO);
    run.game.place(Body::new(Vec3::new(0.0, 6.0, 9.0), Vec3::ZERO));
    hold(&mut run, Input::default(), 150);
    assert_eq!(run.game.movers()[0].offset().x, 10.0);
}

#[test]
fn home_counts_only_with_supper_and_a_pup_eats_only_what_was_brought() {
    let mut run = furnished(
        "hole.at = [0, 0, -4]\nsupper = [0, 0.6, -20]\ncheese = [[0, 0.6, -9], [0, 0.6, -14]]
        kin = [{ at = [2, 0, -3], colour = '#ffffff', size = 0.5, hungry = true }]",
    );
    hold(&mut run, forward(), 215);
    assert_eq!([stat(&run, "supper"), stat(&run, "fed")], [1.0, 0.0]);
    assert_eq!(run.game.status(), Status::Playing);
    assert_eq!(run.play(&mut Input::default().with_stick(-forward().stick()), 300), Status::Won);
    hold(&mut run, Input::default(), 200);
    assert_eq!(stat(&run, "fed"), 2.0);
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
        (with("cat.beat = []"), "at least one place"),
        (with("cat.beat = [[0, 0, 99]]"), "outside the room"),
        (with("cat = { beat = [[0, 0, 9]], habit = 'purrs' }"), "naps"),
        (with(&format!("cat.beat = [{}]", "[0, 0, 9],".repeat(61))), "limit of 60"),
        (with("loose = [{ kind = 'table', at = [9, 0, 0], size = [3, 3, 3] }]"), "`loose`"),
        (with("supper = [0, -3, 0]"), "outside the room"),
    ] {
        let level = LevelSource::from_text("mine.toml", &text).unwrap();
        let error = Ratformer::new(&level, 1, Tuning::default()).err().unwrap().to_string();
        assert!(error.contains("mine.toml") && error.contains(cause), "{error}");
    }
}

#[test]
fn the_camera_stays_below_a_floor_that_the_rat_floats_up_to() {
    let mut run = furnished(
        "fan = [{ at = [0, 0, 0], reach = [0, 12, 0], radius = 2, speed = 8 }]
        prop = [{ kind = 'block', guise = 'lino', at = [0, 6, 0], size = [30, 1, 30] }]",
    );
    hold(&mut run, jump(), 240);
    assert!(centre(&run).y > 4.9, "{}", centre(&run));
    assert!(
        run.game.camera().eye().y < 6.0 && run.game.camera().boom > 0.5,
        "{:?}",
        run.game.camera()
    );
}
