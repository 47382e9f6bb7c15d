//! The sure hop, the bounce and the raspberry.

use oddmoves_core::glam::Vec3;
use oddmoves_core::tuning::Change;
use oddmoves_core::{Button, Game, Input, Run, Status};
use ratformer::body::Body;
use ratformer::{Bot, Event, Ratformer, Tuning};

use crate::{Play, centre, forward, furnished, hold, jump, peak, stat};

fn set(mut run: Play, assignment: &str) -> Play {
    run.game.retune(Change::parse(Ratformer::specs(), assignment).unwrap());
    run
}

fn fall_to_the_floor(run: &mut Play) {
    while !run.events.iter().any(|event| matches!(event, Event::Landed(_))) {
        run.step(Input::default());
    }
}

/// How high it gets by a puff so many ticks after landing from a height. It may be before.
fn height_after(mut run: Play, fall: f32, lateness: i32) -> f32 {
    run.game.place(Body::new(Vec3::Y * fall, Vec3::ZERO));
    let mut rehearsal = run.clone();
    fall_to_the_floor(&mut rehearsal);
    let ticks = (rehearsal.ticks - run.ticks).saturating_add_signed(lateness);
    hold(&mut run, Input::default(), ticks);
    peak(&hold(&mut run, jump(), 100)[6..])
}

#[test]
fn a_hop_at_any_moment_of_the_wobble_is_a_whole_one_and_only_with_the_switch_on() {
    let worst = |switch: &str| {
        let bare = set(furnished(""), switch);
        (0..70).map(|lateness| height_after(bare.clone(), 3.0, lateness)).fold(f32::MAX, f32::min)
    };
    let (with, without) = (worst("sure_hop=on"), worst("sure_hop=off"));
    println!("the worst hop after a landing: {with} m, or {without} m with the switch off");
    // Enough to put its middle over a ledge of 2 m.
    assert!(with > 2.45 && without < 1.5);
}

#[test]
fn a_puff_in_a_splat_goes_higher_the_further_it_fell_and_only_with_the_switch_on() {
    let bare = furnished("");
    let hop = peak(&hold(&mut bare.clone(), jump(), 100));
    let heights = [3.0, 7.0, 15.0].map(|fall| height_after(bare.clone(), fall, 2));
    let without = height_after(set(bare, "bounce=off"), 7.0, 2);
    println!("a hop: {hop} m; bounces from 3, 7 and 15 m: {heights:?}; switched off: {without}");
    assert!(heights[0] > hop + 0.8 && heights.is_sorted() && heights[2] < 8.0);
    assert!(without < hop + 0.5);
}

#[test]
fn a_little_early_or_late_still_bounces_and_half_a_second_late_is_a_hop() {
    let bare = furnished("");
    let hop = peak(&hold(&mut bare.clone(), jump(), 100));
    for (lateness, bounces) in [(-3, true), (0, true), (4, true), (8, true), (30, false)] {
        let height = height_after(bare.clone(), 4.0, lateness);
        println!("{lateness} ticks late: {height} m");
        assert_eq!(height > hop + 0.6, bounces);
    }
}

#[test]
fn every_bounce_in_a_row_is_counted_whatever_its_timing() {
    for lateness in 0..8 {
        let mut run = furnished("");
        run.game.place(Body::new(Vec3::Y * 3.0, Vec3::ZERO));
        for _ in 0..6 {
            fall_to_the_floor(&mut run);
            hold(&mut run, Input::default(), lateness);
            hold(&mut run, jump(), 25);
        }
        assert_eq!(stat(&run, "best_chain"), 6.0, "{lateness} ticks late");
    }
}

fn raspberry(run: &mut Play) {
    hold(run, Input::default().with(Button::Jump, true).with_stick(forward().stick()), 22);
    run.step(forward().with(Button::Primary, true));
}

#[test]
fn a_raspberry_doubles_its_speed_and_spends_its_breath() {
    for (switch, is_on) in [("raspberry=on", true), ("raspberry=off", false)] {
        let mut run = set(furnished(""), switch);
        raspberry(&mut run);
        hold(&mut run, forward(), 12);
        let (speed, air) = (run.game.rat().pace().length(), run.game.rat().breath.air);
        println!("{switch}: {speed} m/s, with {air} of a breath");
        assert_eq!([speed > 11.5, air == 0.0], [is_on; 2]);
    }
}

#[test]
fn a_second_raspberry_needs_a_second_breath() {
    let mut run = furnished("");
    raspberry(&mut run);
    hold(&mut run, forward(), 5);
    run.step(forward().with(Button::Primary, true));
    assert!(!run.events.contains(&Event::Raspberry));
}

#[test]
fn a_wall_throws_it_back_and_up() {
    let mut run = furnished("prop = [{ kind = 'tiles', at = [0, 0, -6], size = [20, 30, 1] }]");
    raspberry(&mut run);
    while centre(&run).z > -4.9 {
        run.step(forward());
    }
    let hit = centre(&run);
    let path = hold(&mut run, jump(), 60);
    println!("off a wall: {} m up, and {} m back", peak(&path) - hit.y, centre(&run).z - hit.z);
    assert_eq!(stat(&run, "bounces"), 1.0);
    assert!(peak(&path) > hit.y + 1.5 && centre(&run).z > hit.z + 2.0);
}

#[test]
fn only_the_bonus_level_needs_either() {
    let levels = oddmoves_core::level::LevelSource::built_in(Ratformer::ASSETS).unwrap();
    for level in levels.iter().filter(|level| level.name != "free-play") {
        let run = Run::open(&level.name, 1, Tuning::default()).unwrap();
        let mut run = set(set(run, "bounce=off"), "raspberry=off");
        let is_won = run.play(&mut Bot::strolling(), 9000) == Status::Won;
        assert_eq!(is_won, level.name != "high-tea", "{}", level.name);
    }
}

#[test]
fn drumming_on_the_button_never_bounces() {
    for period in [4, 7, 8, 11] {
        let mut run = furnished("");
        run.game.place(Body::new(Vec3::Y * 5.0, Vec3::ZERO));
        for tick in 0..600 {
            run.step(Input::default().with(Button::Jump, tick % period < period / 2));
            assert!(!run.events.iter().any(|it| matches!(it, Event::Bounced(_))), "{period}");
        }
    }
}
