//! The vacuum and the rival.

use oddmoves_core::Button::{Interact, Jump, Reset};
use oddmoves_core::glam::Vec3;
use oddmoves_core::pilot::{Masked, Pilot};
use oddmoves_core::tuning::Change;
use oddmoves_core::{Button, Game, Input, Status};
use skate_bail::{Bot, Goal, SkateBail, Tuning};

use crate::judge::Judge;
use crate::{HALL, Skate, hold, park, press, stat, stick};

/// The bird has rolled to a stop near z = 72, in sight of a vacuum that is coming its way.
fn noticed() -> Skate {
    let vacuum = "vacuum = [[0, 0, 50], [0, 0, 70]]\nnest = [20, 0, 0]\ndust = [[0, 0, 20]]";
    let mut run = park(&format!("{HALL}\n{vacuum}"), Tuning::default());
    hold(&mut run, stick(0.0, 1.0), 55);
    hold(&mut run, stick(0.0, -1.0), 40);
    run
}

#[test]
fn the_vacuum_gives_a_second_of_warning_and_catches_only_a_bird_that_stays() {
    let mut run = noticed();
    hold(&mut run, Input::default(), 60);
    let mut dodger = run.clone();
    assert_eq!(stat(&run, "caught"), 0.0);
    hold(&mut run, Input::default(), 110);
    assert!(stat(&run, "caught") == 1.0 && run.game.is_bailed());

    hold(&mut dodger, stick(1.0, 1.0), 45);
    hold(&mut dodger, stick(0.0, 1.0), 65);
    assert_eq!(stat(&dodger, "caught"), 0.0);
}

#[test]
fn the_vacuum_leaves_a_bird_at_its_reset_point_alone() {
    let mut run = noticed();
    run.step(press(Reset));
    hold(&mut run, Input::default(), 1200);
    assert_eq!(stat(&run, "caught"), 0.0);
}

#[test]
fn the_vacuum_pushes_no_bird_into_a_wall() {
    for is_ball in [false, true] {
        let mut run = noticed();
        let judge = Judge::new(&run.game);
        run.game.board.centre.x = 29.6;
        run.game.board.centre.z = 62.0;
        run.game.retune(Change::parse(SkateBail::specs(), "vacuum_sight=40").unwrap());
        hold(&mut run, Input::default(), 2);
        run.step(Input::default().with(Interact, is_ball));
        for _ in 0..2400 {
            run.step(Input::default());
            assert!(
                !judge.is_inside(run.game.centre()) && !judge.overlaps(run.game.centre(), 0.15)
            );
        }
        assert!(stat(&run, "caught") >= 2.0);
    }
}

#[test]
fn only_a_rider_clears_dust_and_the_lid_throws_higher_than_an_ollie() {
    let mut run = Skate::open("dust-up", 1, Tuning::default()).unwrap();
    let mut on_foot = run.clone();
    on_foot.game.board.centre = Vec3::new(-20.0, 0.3, 16.0);
    hold(&mut on_foot, stick(0.0, 1.0), 50);
    assert_eq!(stat(&on_foot, "dust"), 0.0);

    let mut bot = Bot::default();
    while stat(&run, "dust") == 0.0 {
        run.play(&mut bot, 1);
    }
    let mut on_the_carpet = run.clone();
    on_the_carpet.play(&mut bot, 520);
    on_the_carpet.step(press(Jump));
    hold(&mut on_the_carpet, Input::default(), 36);
    assert!(on_the_carpet.game.centre().y > 5.5, "{}", on_the_carpet.game.centre());
}

#[test]
fn a_gate_counts_only_with_the_rivals_own_move() {
    let lines_without = |button: Button| {
        let mut run = Skate::open("copycat", 1, Tuning::default()).unwrap();
        assert_ne!(run.play(&mut Masked(Bot::default(), button), 2400), Status::Won);
        stat(&run, "lines")
    };
    assert_eq!(lines_without(Button::Primary), 0.0, "the first line has a flip");
    assert_eq!(lines_without(Button::Secondary), 1.0, "the second has a manual");
}

#[test]
fn a_reset_in_the_middle_of_a_line_breaks_it() {
    let mut run = Skate::open("copycat", 1, Tuning::default()).unwrap();
    let mut bot = Bot::default();
    while run.game.centre().x < 5.0 {
        run.step(bot.input(&run.game));
    }
    let next_gate = |run: &Skate| match run.game.goal() {
        Some(Goal::Place(gate)) => gate.x,
        other => panic!("{other:?}"),
    };
    assert_eq!(next_gate(&run), 19.0);
    run.step(press(Reset));
    assert_eq!(next_gate(&run), -2.0);
}
