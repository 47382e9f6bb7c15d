//! The tuck and the pop, each with its switch on and off, and tubes.

use oddmoves_core::Button::{Interact, Jump, Primary};
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::Random;
use oddmoves_core::{Game, Input, Medal, Status};
use skate_bail::{Bot, SkateBail, Tuning};

use crate::judge::Judge;
use crate::{HALL, Skate, hold, park, press, stat, stick, switch_off};

/// At pushing speed down a long hall, one tick into an ollie.
fn ollie(keys: &str, off: &[&str]) -> Skate {
    let mut run = park(&format!("{HALL}\n{keys}"), Tuning::default());
    switch_off(&mut run, off);
    hold(&mut run, stick(0.0, 1.0), 60);
    run.step(press(Jump));
    run
}

/// Tucks at the top of an ollie, and presses again so many ticks later. The ball lands at 24.
fn speed_after_a_pop(ticks: u32, off: &[&str]) -> f32 {
    let mut run = ollie("", off);
    hold(&mut run, Input::default(), 26);
    run.step(press(Interact));
    hold(&mut run, Input::default(), ticks);
    run.step(press(Interact));
    hold(&mut run, Input::default(), 50 - ticks);
    assert!(!run.game.is_bailed());
    run.game.board.speed()
}

#[test]
fn a_pop_on_the_bounce_is_faster_than_pushing_and_one_early_or_late_is_not() {
    for on_time in [18, 25, 34] {
        assert!(speed_after_a_pop(on_time, &[]) > 12.0, "{on_time}");
        assert!(speed_after_a_pop(on_time, &["pop"]) < 10.5, "{on_time}");
    }
    assert!(speed_after_a_pop(5, &[]) < 10.5 && speed_after_a_pop(46, &[]) < 10.5);
}

/// Tucks a little before the top of an ollie, and holds the key for so many ticks.
fn after_a_hold(ticks: u32, off: &[&str]) -> Skate {
    let mut run = ollie("", off);
    hold(&mut run, Input::default(), 14);
    hold(&mut run, press(Interact), ticks);
    hold(&mut run, Input::default(), 70 - ticks);
    run
}

#[test]
fn a_plunge_let_go_at_the_bounce_pops_harder_than_two_taps() {
    for on_time in [20, 26, 34] {
        let run = after_a_hold(on_time, &[]);
        assert!(!run.game.is_bailed() && run.game.board.speed() > 14.0, "{on_time}");
        assert!(after_a_hold(on_time, &["plunge"]).game.is_bailed());
    }
    assert!(speed_after_a_pop(25, &[]) < 13.0);
}

#[test]
fn a_slow_tap_stays_a_ball_and_a_late_release_gets_back_on_with_no_pop() {
    assert!(after_a_hold(8, &[]).game.is_bailed());
    let late = after_a_hold(60, &[]);
    assert!(!late.game.is_bailed() && stat(&late, "pops") == 0.0);
}

#[test]
fn a_bird_that_plunges_into_the_nest_stays_there_when_the_key_is_let_go() {
    let mut run = park("word = 'A'\nletters = [[0, 1, -3]]\nnest = [0, 0, -16]", Tuning::default());
    hold(&mut run, stick(0.0, 1.0), 70);
    hold(&mut run, stick(0.0, 1.0).with(Interact, true), 60);
    assert_eq!(run.game.status(), Status::Won);
    hold(&mut run, Input::default(), 120);
    assert!(run.game.is_bailed() && run.game.centre().distance(Vec3::new(0.0, 0.4, -16.0)) < 0.5);
}

#[test]
fn a_launcher_throws_a_held_ball_as_far_as_a_tapped_one() {
    let fan = "launcher = [{ kind = 'fan', at = [0, 0, 66], to = [0, 0, 30], rise = 6 }]";
    let [held, tapped] = [true, false].map(|is_held| {
        let mut run = park(&format!("{HALL}\n{fan}"), Tuning::default());
        hold(&mut run, stick(0.0, 1.0), 70);
        run.step(press(Interact));
        hold(&mut run, Input::default().with(Interact, is_held), 130);
        run.game.centre()
    });
    assert!(tapped.z < 45.0 && held.distance(tapped) < 0.5, "{held} {tapped}");
}

#[test]
fn mashing_the_key_in_the_air_earns_no_pop() {
    for pause in 1..8 {
        let mut run = ollie("", &[]);
        for _ in 0..70 / pause {
            run.step(press(Interact));
            hold(&mut run, Input::default(), pause);
        }
        assert_eq!(stat(&run, "pops"), 0.0, "{pause}");
    }
}

#[test]
fn only_a_tuck_carries_a_combo_under_a_dresser() {
    let dresser = "fitting = [{ kind = 'dresser', at = [0, 0, 54], size = [20, 5, 3] }]";
    for off in [&[][..], &["tuck"]] {
        let mut run = ollie(dresser, off);
        hold(&mut run, press(Primary), 60);
        run.step(press(Interact));
        while run.game.centre().z > 51.0 {
            run.step(stick(0.0, 1.0));
        }
        run.step(press(Interact));
        assert!(!run.game.is_bailed());
        assert_eq!(run.game.combo.multiplier(), if off.is_empty() { 2 } else { 0 });
    }
}

#[test]
fn a_ball_that_dawdles_drops_its_combo() {
    let mut run = ollie("", &[]);
    hold(&mut run, press(Primary), 55);
    run.step(press(Interact));
    hold(&mut run, stick(0.0, 1.0), 60);
    assert_eq!(run.game.combo.multiplier(), 1);
    hold(&mut run, stick(0.0, 1.0), 240);
    assert_eq!((run.game.combo.multiplier(), run.game.combo.score), (0, 0));
}

#[test]
fn a_tube_takes_a_ball_and_stops_a_board_and_cannot_be_left_halfway() {
    let tube = "run = [{ kind = 'tube', points = [[0, 0.6, 60], [0, 0.6, 50], [0, 12, 40], [20, 12, 30]] }]";
    let start = || park(&format!("{HALL}\n{tube}"), Tuning::default());
    let mut on_board = start();
    hold(&mut on_board, stick(0.0, 0.3), 200);
    assert!(on_board.game.centre().z > 57.0 && !on_board.game.is_bailed());

    let mut run = start();
    hold(&mut run, stick(0.0, 1.0), 100);
    run.step(press(Interact));
    hold(&mut run, stick(0.0, 1.0), 100);
    run.step(press(Interact));
    while run.game.is_bailed() {
        run.step(Input::default());
    }
    assert!(run.game.centre().distance(Vec3::new(20.0, 12.0, 30.0)) < 1.5, "{}", run.game.centre());
}

#[test]
fn no_mashing_gets_a_bird_into_the_furniture_of_any_park() {
    for (seed, level) in (1..).zip(["desk-jam", "high-tea", "living-room", "dust-up", "copycat"]) {
        let mut run = Skate::open(level, 1, Tuning::default()).unwrap();
        let (judge, mut bot, mut random) =
            (Judge::new(&run.game), Bot::default(), Random::new(seed));
        for _ in 0..12 {
            // The bot takes it somewhere fast and high, and then anything may happen.
            run.play(&mut bot, 110);
            let mut astray = run.clone();
            for _ in 0..100 {
                astray.play(&mut random, 3);
                assert!(
                    !judge.is_inside(astray.game.centre()),
                    "{level}: {}",
                    astray.game.centre()
                );
                assert!(astray.game.centre().y > 0.0);
            }
        }
    }
}

#[test]
fn gold_needs_the_pop_but_for_crashes_and_pinball() {
    let spared = ["domino-effect", "last-straw", "tilt", "generated"];
    for level in LevelSource::built_in(SkateBail::ASSETS).unwrap() {
        let mut run = Skate::open(&level.name, 1, Tuning::default()).unwrap();
        if !spared.contains(&level.name.as_str()) && run.game.level.medals.is_some() {
            switch_off(&mut run, &["pop"]);
            run.play(&mut Bot::default(), 7200);
            assert_ne!(run.game.score().unwrap().medal(), Some(Medal::Gold), "{}", level.name);
        }
    }
}
