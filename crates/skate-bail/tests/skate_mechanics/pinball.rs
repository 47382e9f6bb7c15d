//! The pinball table in `tilt`.

use oddmoves_core::Button::{Interact, Jump, Reset};
use oddmoves_core::pilot::{Masked, Pilot, Random};
use oddmoves_core::{Input, Status};
use skate_bail::{Bot, Tuning};

use crate::judge::Judge;
use crate::{Skate, hold, press, stat, stick};

/// Just after the plunger has let go of the ball.
fn in_play() -> Skate {
    let mut run = Skate::open("tilt", 1, Tuning::default()).unwrap();
    run.play(&mut Bot::default(), 310);
    assert!(is_over_the_table(&run));
    run
}

fn is_over_the_table(run: &Skate) -> bool {
    let at = run.game.centre();
    at.x.abs() < 11.0 && (-24.0..11.0).contains(&at.z)
}

#[test]
fn a_ball_left_alone_drains_and_is_sent_back_up_and_no_key_holds_it_there() {
    for input in [Input::default(), stick(0.0, 1.0), stick(0.0, -1.0)] {
        let mut run = in_play();
        hold(&mut run, input, 3600);
        assert!(stat(&run, "drains") >= 1.0, "{input:?}: {}", run.game.centre());
    }
}

#[test]
fn the_bot_lights_the_table_with_its_flippers_and_cannot_finish_without() {
    let mut with = Skate::open("tilt", 1, Tuning::default()).unwrap();
    let mut without = with.clone();
    assert_eq!(with.play(&mut Bot::default(), 7200), Status::Won);
    without.play(&mut Masked(Bot::default(), Jump), with.ticks * 2);
    assert_eq!((stat(&with, "bumpers"), stat(&with, "drains")), (6.0, 0.0));
    assert!(without.game.centre().y < 20.0 && stat(&without, "letters") == 0.0);
}

#[test]
fn nobody_stands_up_under_the_glass() {
    let mut run = in_play();
    for _ in 0..20 {
        run.step(press(Interact));
        run.step(Input::default());
    }
    assert!(run.game.is_bailed() && is_over_the_table(&run));
}

#[test]
fn wild_play_never_buries_the_ball_or_gets_it_out_by_the_top_with_a_bumper_unlit() {
    let fresh = in_play();
    let judge = Judge::new(&fresh.game);
    for seed in 1..=12 {
        let (mut run, mut random) = (fresh.clone(), Random::new(seed));
        while stat(&run, "bumpers") < 6.0 && stat(&run, "drains") == 0.0 && run.ticks < 3000 {
            let input = random.input(&run.game).with(Reset, false);
            run.step(input);
            let at = run.game.centre();
            assert!(at.y < 20.0 && at.x.abs() < 11.0, "seed {seed}: {at}");
            assert!(!run.ticks.is_multiple_of(20) || !judge.is_inside(at), "seed {seed}: {at}");
        }
    }
}

#[test]
fn a_reset_is_a_drain() {
    let mut run = in_play();
    hold(&mut run, press(Reset), 3);
    assert_eq!(stat(&run, "drains"), 1.0);
}
