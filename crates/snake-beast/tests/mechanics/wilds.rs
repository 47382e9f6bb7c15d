//! The body as a tool, and what lives in the caves.

use oddmoves_core::glam::Vec2;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Button, Input, Status};
use snake_beast::{Bot, CubState, Event, Tuning};

use crate::{Play, built_in, cave, corridor, hall, head, hold, right, right_with, stat, swim};

#[test]
fn a_vent_turns_its_wind_while_wool_lies_on_it() {
    let blowing = |beast: &str| {
        let zone = |y: i8| format!("[{{ at = [0, 20], size = [9, 9], blow = [0, {y}] }}]");
        let vent =
            format!("vent = [{{ at = [6, 0], open = {}, plugged = {} }}]", zone(-9), zone(5));
        let mut run = hall(&format!("beast = '{beast}'\n{vent}"), Tuning::default());
        [1, 100, 200].map(|ticks| {
            hold(&mut run, right(), ticks);
            run.game.air_at(Vec2::Y * 20.0).y.round()
        })
    };
    assert_eq!(blowing("woolly"), [-9.0, 5.0, -9.0]);
    assert_eq!(blowing("fox-dragon"), [-9.0; 3]);
}

#[test]
fn fireflies_are_caught_by_a_coil_that_closes_and_not_by_a_bite() {
    let (swarm, keys) = (Vec2::X * 10.0, "fireflies = [[10, 0]]");
    let circling = |length: u8| {
        let mut run = hall(&format!("{keys}\nlength = {length}"), Tuning::default());
        for _ in 0..400 {
            let (outward, distance) = (head(&run) - swarm).normalize_and_length();
            run.step(swim((outward.perp() + outward * (3.3 - distance)).normalize()));
        }
        stat(&run, "fireflies")
    };
    assert_eq!([circling(8), circling(18)], [0.0, 1.0]);

    let mut run = hall(&format!("{keys}\nlength = 20"), Tuning::default());
    hold(&mut run, right(), 300);
    assert_eq!(stat(&run, "fireflies"), 0.0);
}

#[test]
fn toddlers_cross_thorns_only_on_wool_that_lies_low_over_them() {
    let is_won = |beast: &str, height: f32| {
        let keys = format!(
            "hollow = [{{ outline = [[-30, -3], [50, -3], [50, 12], [-30, 12]] }}]
            thorns = [[14, -3], [16, -3], [18, -3], [20, -3], [22, -3]]
            toddlers = {{ from = [0, -1], to = 30, count = 2 }}
            cubs = [[2, 0]]\nden = [27, {height}]\nlength = 18\nbeast = '{beast}'"
        );
        let mut run = cave(&keys, Tuning::default());
        while head(&run).x < 25.0 {
            run.step(swim(Vec2::new(2.0, height - head(&run).y).normalize()));
        }
        run.play(&mut Input::default(), 600) == Status::Won
    };
    assert!(is_won("woolly", -0.3));
    assert!(!is_won("fox-dragon", -0.3) && !is_won("woolly", 6.0));
}

#[test]
fn a_latching_gate_wants_both_plates_at_once_and_then_stays_open() {
    let gets_through = |length: u8| {
        let gate = "{ from = [36, -2], to = [36, 2], plates = [[0, 0], [17, 0]], latches = true }";
        let mut run = corridor(&format!("gate = [{gate}]\nlength = {length}"));
        hold(&mut run, right(), 500);
        head(&run).x > 37.0
    };
    assert!(gets_through(18) && !gets_through(12));
}

#[test]
fn each_cub_has_a_temper() {
    let with = |name: &str, keys: &str| {
        hall(&format!("cubs = [[8, 0]]\nlitter = ['{name}']\n{keys}"), Tuning::default())
    };
    let is_aboard = |run: &Play| run.game.course().cubs_safe() == 1;

    let mut burr = with("burr", "");
    hold(&mut burr, Input::default(), 120);
    assert!(is_aboard(&burr));

    let mut minnow = with("minnow", "");
    hold(&mut minnow, right(), 70);
    assert!(!is_aboard(&minnow) && minnow.game.course().cubs[0].at.x > 9.0);

    let mut dozy = with("dozy", "");
    hold(&mut dozy, right(), 90);
    assert!(!is_aboard(&dozy));
    hold(&mut dozy, right_with(Button::Primary), 10);
    assert!(is_aboard(&dozy));

    assert!(hold(&mut with("yowl", ""), right(), 320).contains(&Event::Yowled));

    let [shared, whole] = ["pudding", "burr"].map(|name| {
        let mut run = with(name, "fruit = [[14, 0]]");
        hold(&mut run, right(), 300);
        stat(&run, "length").round()
    });
    assert_eq!([shared, whole], [13.0, 14.0]);
}

const EEL: &str = "eel = { through = [[16, 5]] }\n";

#[test]
fn the_eel_hears_a_dash_and_swimming_close_by_but_not_a_puffed_beast() {
    let is_heard = |input, ticks| {
        let mut run = hall(EEL, Tuning::default());
        hold(&mut run, input, ticks);
        stat(&run, "heard") > 0.0
    };
    assert!(is_heard(right_with(Button::Primary), 5));
    assert!(!is_heard(right(), 30) && is_heard(right(), 180));
    assert!(!is_heard(right_with(Button::Secondary), 500));
}

#[test]
fn the_eel_warns_and_then_bites_where_the_sound_was() {
    let mut run = hall(&format!("{EEL}cubs = [[1, 0]]\nlitter = ['yowl']"), Tuning::default());
    assert!((0..400).any(|_| hold(&mut run, Input::default(), 1).contains(&Event::Yowled)));
    let mut sneak = run.clone();
    assert!(!hold(&mut run, Input::default(), 50).contains(&Event::EelLunged));
    let is_bite = |event: &Event| matches!(event, Event::Bitten(_));
    assert!((0..300).any(|_| hold(&mut run, Input::default(), 1).iter().any(is_bite)));
    assert!(matches!(run.game.course().cubs[0].state, CubState::Tumbling(_)));

    hold(&mut sneak, swim(Vec2::NEG_Y).with(Button::Secondary, true), 280);
    assert_eq!(stat(&sneak, "bites"), 0.0);
}

#[test]
fn the_eel_follows_a_beast_that_goes_on_making_noise() {
    let mut run = hall("eel = { through = [[24, 6]] }", Tuning::default());
    (0..300).for_each(|tick| run.step(right().with(Button::Primary, tick % 80 == 0)));
    assert_eq!(stat(&run, "bites"), 1.0);
}

#[test]
fn the_eel_cannot_reach_into_a_crack() {
    let keys = format!(
        "{EEL}cubs = [[1, 0]]\nlitter = ['yowl']
        chamber = [{{ at = [18, 0], size = [30, 24] }}]
        tunnel = [{{ width = 1.3, through = [[-20, 0], [8, 0]] }}]"
    );
    let mut run = cave(&keys, Tuning::default());
    hold(&mut run, Input::default(), 1200);
    assert!(stat(&run, "heard") > 1.0 && stat(&run, "bites") == 0.0 && head(&run).x < 3.0);
}

#[test]
fn the_finale_ends_only_once_the_beast_has_curled_round_the_eel() {
    let (mut run, mut bot) = (built_in("the-deep-way-home"), Bot::default());
    while !run.events.contains(&Event::EelPleaded) {
        run.step(bot.input(&run.game));
    }
    assert_eq!(run.play(&mut Input::default(), 900), Status::Playing);
    assert_eq!(run.play(&mut bot, run.ticks + 600), Status::Won);
}
