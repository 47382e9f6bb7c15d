//! What the beast meets: wind, rock, gates, fruit, thorns and cubs.

use oddmoves_core::glam::Vec2;
use oddmoves_core::{Button, Input, Status};
use snake_beast::{CubState, Event, Species, Tuning};

use crate::{Play, corridor, hall, head, hold, right, right_with, swim};

const HEADWIND: &str = "wind = [{ at = [20, 0], size = [80, 40], blow = [-9, 0] }]\n";

#[test]
fn wind_carries_the_head_only_while_its_switch_is_on() {
    let drift = |wind| {
        let mut run = hall(HEADWIND, Tuning { wind, ..Tuning::default() });
        hold(&mut run, Input::default(), 60);
        run.game.beast().head.velocity.x
    };
    assert!((drift(true) + 9.0).abs() < 0.2);
    assert_eq!(drift(false), 0.0);
}

#[test]
fn a_gale_beats_a_swimmer_but_not_a_dash_or_a_puff() {
    let speed = |input, ticks| {
        let mut run = hall(HEADWIND, Tuning::default());
        hold(&mut run, right(), 60);
        hold(&mut run, input, ticks);
        run.game.beast().head.velocity.x
    };
    assert!(speed(right(), 60) < -2.0);
    assert!(speed(right_with(Button::Primary), 12) > 12.0);
    assert!(speed(right_with(Button::Secondary), 60) > 2.5);
}

/// Whether the beast gets past a stone, pressing this button as it arrives.
fn gets_past(stone: &str, button: Button) -> bool {
    let room = "chamber = [{ at = [19, -3], size = [16, 18] }]";
    let mut run = corridor(&format!("{room}\n{stone} = [{{ at = [8, 0], radius = 1.45 }}]"));
    hold(&mut run, right(), 90);
    hold(&mut run, right_with(button), 360);
    head(&run).x > 14.0
}

#[test]
fn going_back_leaves_a_boulder_only_on_a_plate() {
    let after_reset = |plate: &str| {
        let gate = format!(
            "gate = [{{ from = [27, -2], to = [27, 2], plates = [{plate}], latches = true }}]"
        );
        let funnel = "hollow = [{ outline = [[10, 3], [10, -2], [14, -10], [16, -10], [22, -2], [22, 3]], rough = 0 }]";
        let mut run =
            corridor(&format!("{gate}\n{funnel}\nboulder = [{{ at = [8, 0], radius = 1.45 }}]"));
        hold(&mut run, right(), 90);
        hold(&mut run, right_with(Button::Secondary), 150);
        hold(&mut run, Input::default(), 400);
        assert!(run.game.obstacles().stones[0].at.y < -7.0, "{:?}", run.game.obstacles().stones);
        hold(&mut run, Input::default().with(Button::Reset, true), 1);
        run.game.obstacles().stones[0].at
    };
    assert!(after_reset("[15, -8.5]").y < -7.0);
    assert_eq!(after_reset("[24, 0]"), Vec2::new(8.0, 0.0));
}

#[test]
fn only_a_dash_breaks_brittle_rock_and_only_a_puff_shoves_a_boulder() {
    assert!(gets_past("brittle", Button::Primary) && !gets_past("brittle", Button::Secondary));
    assert!(gets_past("boulder", Button::Secondary) && !gets_past("boulder", Button::Primary));
}

#[test]
fn a_gate_opens_only_for_a_body_that_reaches_back_to_its_plate() {
    let gets_through = |fruit: &str| {
        let gate = "gate = [{ from = [24, -2], to = [24, 2], plates = [[7, 0]] }]";
        let mut run = corridor(&format!("{gate}\nfruit = {fruit}"));
        hold(&mut run, right(), 420);
        head(&run).x > 26.0
    };
    assert!(!gets_through("[]") && gets_through("[[3, 0], [5, 0]]"));
}

#[test]
fn wind_takes_a_cub_that_the_body_is_too_short_to_shelter() {
    let cubs_kept = |length: u32| {
        let wind = "wind = [{ at = [32, 0], size = [20, 40], blow = [0, 5] }]";
        let keys = format!("length = {length}\ncubs = [[4, 0], [5, 0], [6, 0]]\n{wind}");
        let mut run = hall(&keys, Tuning::default());
        hold(&mut run, swim(Vec2::new(1.0, -0.1)), 540);
        run.game.course().cubs_safe()
    };
    assert_eq!([cubs_kept(6), cubs_kept(10), cubs_kept(14)], [1, 2, 3]);
}

#[test]
fn fruit_feeds_the_glow_and_lengthens_the_body() {
    let mut run = hall("den = [60, 0]\ncubs = [[50, 9]]\nfruit = [[5, 0]]", Tuning::default());
    hold(&mut run, Input::default(), 1800);
    let (glow, bones) = (run.game.course().glow, run.game.beast().bones.len());
    assert!(hold(&mut run, right(), 90).contains(&Event::Ate(Vec2::X * 5.0)));
    assert!(run.game.course().glow > glow + 0.25 && run.game.beast().bones.len() >= bones + 3);
}

#[test]
fn the_run_is_lost_when_the_glow_fades_and_thorns_hasten_it() {
    let ticks_to_lose = |thorns: &str| {
        let keys =
            format!("den = [-20, 0]\ncubs = [[-25, 0]]\nglow_seconds = 15\nthorns = {thorns}");
        let mut run = corridor(&keys);
        assert_eq!(run.play(&mut right(), 2000), Status::Lost);
        run.ticks
    };
    assert!(ticks_to_lose("[]").abs_diff(900) <= 1);
    assert!(ticks_to_lose("[[9, 1]]") < 750);
}

#[test]
fn the_den_ends_the_run_only_once_every_cub_is_in_it() {
    let mut run = corridor("den = [16, 0]\ncubs = [[8, 0], [26, 0]]");
    assert_eq!(run.play(&mut right(), 300), Status::Playing);
    assert_eq!(run.game.course().cubs[0].state, CubState::Home);
    assert_eq!(run.play(&mut swim(Vec2::NEG_X), 400), Status::Won);
}

#[test]
fn reset_returns_to_the_last_cub_and_keeps_it() {
    let mut run = hall("cubs = [[12, 0]]", Tuning::default());
    hold(&mut run, right(), 300);
    run.step(Input::default().with(Button::Reset, true));
    assert!(head(&run).distance(Vec2::X * 12.0) < 3.0 && run.game.course().cubs_safe() == 1);
}

#[test]
fn interact_swaps_many_small_parts_for_a_few_large_ones() {
    let mut run = hall("", Tuning::default());
    let flesh = |run: &Play| {
        let beast = run.game.beast();
        (beast.species(), beast.parts().count() * 2, beast.segments().len())
    };
    assert_eq!(flesh(&run), (Species::Woolly, 40, 0));
    hold(&mut run, right_with(Button::Interact), 10);
    assert_eq!(flesh(&run), (Species::FoxDragon, 0, 7));
}

#[test]
fn a_pointer_does_what_the_stick_and_buttons_do() {
    let finger = |x| Input::default().with_pointer(Vec2::new(x, -0.5));
    let (mut touched, mut keyed) = (hall("", Tuning::default()), hall("", Tuning::default()));
    let idle = Input::default();
    for (touch, keys, ticks) in [
        (finger(0.0), idle, 3),
        (idle, idle.with(Button::Primary, true), 40),
        (finger(-1.0), idle, 1),
        (finger(-0.5), right(), 60),
    ] {
        assert_eq!(hold(&mut touched, touch, ticks), hold(&mut keyed, keys, ticks));
    }
    assert!(head(&touched).x > 10.0 && head(&touched).distance(head(&keyed)) < 0.01);
}
