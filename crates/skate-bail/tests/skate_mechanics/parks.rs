//! Wet floors, switches, named gaps, errands and crash mode.

use oddmoves_core::Button::{Interact, Jump, Reset};
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::Masked;
use oddmoves_core::{Game, Input, Status};
use skate_bail::{Bot, Event, Goal, SkateBail, Spot, Tuning};

use crate::{HALL, Skate, hold, park, press, stat, stick};

fn open(level: &str) -> Skate {
    Skate::open(level, 1, Tuning::default()).unwrap()
}

fn put(run: &mut Skate, wheels: [f32; 3]) {
    run.game.stand_at(Spot { centre: Vec3::from(wheels) + Vec3::Y * 0.3, ..run.game.reset_point });
    hold(run, stick(0.0, -0.1), 3);
}

#[test]
fn a_wet_floor_sends_the_bird_back_to_the_last_switch_and_switches_go_in_order() {
    let mut run = open("marble-run");
    put(&mut run, [20.0, 20.0, 35.0]);
    assert_eq!(run.game.tasks()[0].done, 0, "the third is no use before the first");
    put(&mut run, [-8.0, 12.0, -35.0]);
    put(&mut run, [30.0, 0.0, 20.0]);
    assert_eq!((run.game.tasks()[0].done, stat(&run, "splashes")), (1, 1.0));
    assert!(run.game.centre().distance(Vec3::new(-8.0, 12.75, -35.0)) < 0.1);
}

#[test]
fn no_reset_point_of_any_level_slides_into_harm() {
    for level in LevelSource::built_in(SkateBail::ASSETS).unwrap() {
        let (mut run, mut bot, mut tried) = (open(&level.name), Bot::default(), Vec::new());
        while run.ticks < 4000 && run.game.status() == Status::Playing {
            run.play(&mut bot, 10);
            if tried.contains(&run.game.reset_point) {
                continue;
            }
            tried.push(run.game.reset_point);
            let mut resting = run.clone();
            resting.step(press(Reset));
            let events = hold(&mut resting, Input::default(), 600);
            let is_harm = |event: &Event| matches!(event, Event::Reset | Event::Bailed { .. });
            assert!(!events.iter().any(is_harm), "{}: {:?}", level.name, run.game.reset_point);
        }
    }
}

#[test]
fn a_named_gap_counts_only_if_it_is_landed_on_the_far_side() {
    let gap = "walls = { size = [60, 30, 120], floor = '#ccc', paper = '#eee' }
        start = { at = [0, 5, 20] }
        named_gaps = [{ name = 'Over', from = [0, 5, 10], to = [0, 5, 4] }]";
    let near = "{ at = [0, 2.5, 20], size = [9, 5, 20] }";
    for (far, cleared) in [(", { at = [0, 2.5, -16], size = [9, 5, 40] }", 1.0), ("", 0.0)] {
        let mut run = park(&format!("{gap}\nsolid = [{near}{far}]"), Tuning::default());
        hold(&mut run, stick(0.0, 1.0), 77);
        run.step(press(Jump));
        hold(&mut run, Input::default(), 90);
        assert!(run.game.centre().z < 2.0);
        assert_eq!(stat(&run, "named_gaps"), cleared);
    }
}

#[test]
fn in_the_living_room_the_pointer_leads_to_a_bird_and_then_to_its_errand() {
    let mut run = open("living-room");
    assert_eq!(run.game.goal(), Some(Goal::Place(Vec3::new(-25.0, 2.0, 30.0))));
    put(&mut run, [44.0, 0.0, 46.0]);
    assert_eq!(run.game.goal(), Some(Goal::Letter(run.game.level.letters[0])));
}

#[test]
fn a_crash_is_one_launch_which_cannot_be_reset_paddled_or_skated_on() {
    let stacks = "crash = 5000\nstack = [{ kind = 'bottles', at = [0, 0, 60], rows = 2 }, \
        { kind = 'trophies', at = [0, 0, -20], rows = 3 }]";
    let mut run = park(&format!("{HALL}\n{stacks}"), Tuning::default());
    hold(&mut run, stick(0.0, 1.0), 110);
    run.step(press(Interact));
    while stat(&run, "pieces") == 0.0 {
        run.step(stick(0.0, 1.0));
    }
    for button in [Reset, Interact].repeat(150) {
        assert!(run.game.is_bailed());
        run.step(stick(0.0, 1.0).with(button, true));
    }
    assert_eq!(run.game.status(), Status::Lost);
    assert!((100.0..=300.0).contains(&run.game.score().unwrap().value));
}

#[test]
fn stacks_stand_until_they_are_hit() {
    for level in ["domino-effect", "last-straw", "living-room", "uptime"] {
        let mut run = open(level);
        run.play(&mut Masked(press(Jump), Interact), 900);
        assert_eq!(stat(&run, "pieces"), 0.0, "{level}");
    }
}

#[test]
fn bad_parks_are_refused_with_the_cause() {
    let point = "[0, 5, 0], ";
    for (keys, cause) in [
        ("park = 'studdy'".to_owned(), "did you mean `study`"),
        ("walls = { size = [900, 9, 9], floor = '#ccc', paper = '#eee' }".into(), "8 to 200 m"),
        ("wet_floor = true".into(), "above the wet floor"),
        ("switches = [{ at = [99, 0, 0] }]".into(), "[99, 0, 0] is outside the room"),
        (
            "clear = ['The Hop']\npark = 'kitchen'\nnest = [0, 0, 9]".into(),
            "did you mean `The Hob`",
        ),
        ("dust = [[0, 0, 0]]".into(), "needs a `vacuum`"),
        ("mural = [{ figure = 'wale', at = [0, 0, 0] }]".into(), "did you mean `whale`"),
        ("pinball = { at = [0, 9, 0], bumpers = [[30, 0]] }".into(), "off the playfield"),
        ("crash = 5".into(), "needs a `stack`"),
        ("stack = [{ kind = 'cans', at = [0, 0, 0], rows = 40 }]".into(), "150 pieces"),
        ("run = [{ kind = 'tube', points = [[0, 1, 0]] }]".into(), "2 points or more"),
        (format!("run = [{{ kind = 'tube', points = [{}] }}]", point.repeat(601)), "600 points"),
        ("fitting = [{ kind = 'sofa', at = [0, 0, 0], size = [1, 9, 9] }]".into(), "2 to 100 m"),
        (
            "launcher = [{ kind = 'fan', at = [0, 0, 0], to = [0, 40, 0], rise = 1 }]".into(),
            "42 m/s",
        ),
        ("rival = [{ start = { at = [0, 0, 9] }, route = [] }]".into(), "a `gate`"),
    ] {
        let source = LevelSource::from_text("bad", &keys).unwrap();
        let error = SkateBail::new(&source, 1, Tuning::default()).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_launch_that_misses_everything_is_soon_over() {
    let mut run = open("domino-effect");
    assert_eq!(run.play(&mut stick(0.0, 1.0), 720), Status::Lost);
}

#[test]
fn following_the_arrows_with_no_pop_wins_every_level() {
    for level in LevelSource::built_in(SkateBail::ASSETS).unwrap() {
        let mut run = open(&level.name);
        crate::switch_off(&mut run, &["pop"]);
        let is_won = run.play(&mut Bot::default(), 7200) == Status::Won;
        assert!(is_won || level.name == "free-skate", "{}", level.name);
    }
}

#[test]
fn a_ring_does_not_move_the_reset_point_past_a_missed_letter() {
    const RING: [f32; 3] = [42.0, 16.0, -17.0];
    let mut run = open("pencil-pusher");
    let start = run.game.reset_point;
    put(&mut run, RING);
    assert_eq!(run.game.reset_point, start);
    for letter in [[-8.0, 11.2, -18.0], [27.0, 17.3, -18.0]] {
        put(&mut run, letter);
    }
    put(&mut run, RING);
    assert!(run.game.reset_point.centre.distance(RING.into()) < 1.0);
}

#[test]
fn a_plain_ollie_from_anywhere_near_the_top_of_its_ramp_clears_the_hob() {
    for lead in [0.0, 0.7, 1.4] {
        let mut run = open("mind-the-gap");
        while run.game.centre().x < -22.5 - lead {
            run.step(stick(0.0, 1.0));
        }
        run.step(press(Jump));
        hold(&mut run, Input::default(), 90);
        assert_eq!(stat(&run, "gaps"), 1.0, "{lead}");
    }
}

#[test]
fn a_mark_on_the_floor_cannot_replace_a_ring() {
    let mut run = open("pencil-pusher");
    let start = run.game.reset_point;
    put(&mut run, [0.0, 0.0, 0.0]);
    hold(&mut run, Input::default(), 30);
    assert!(run.game.is_still());
    run.step(press(oddmoves_core::Button::Secondary));
    assert_eq!(run.game.reset_point, start);
}

#[test]
fn every_winner_comes_to_rest_in_the_nest() {
    for level in LevelSource::built_in(SkateBail::ASSETS).unwrap() {
        let mut run = open(&level.name);
        let Some(nest) = run.game.level.nest.filter(|_| level.name != "free-skate") else {
            continue;
        };
        run.play(&mut Bot::default(), 7200);
        hold(&mut run, Input::default(), 180);
        assert!(run.game.centre().distance(nest) < 1.0, "{}: {}", level.name, run.game.centre());
    }
}

#[test]
fn a_crash_waits_for_a_throw_but_two_launchers_cannot_keep_it_going() {
    let keys = "crash = 100
        stack = [{ kind = 'cans', at = [0, 0, 66], rows = 1 }, { kind = 'cans', at = [20, 0, 0], rows = 1 }]
        launcher = [
          { kind = 'toaster', at = [0, 0, 58], to = [0, 0, 20], rise = 14 },
          { kind = 'toaster', at = [0, 0, 20], to = [0, 0, 58], rise = 14 },
        ]";
    let mut run = park(&format!("{HALL}\n{keys}"), Tuning::default());
    hold(&mut run, stick(0.0, 1.0), 70);
    run.step(press(Interact));
    assert_eq!(run.play(&mut Input::default(), 400), Status::Playing);
    assert_eq!(run.play(&mut Input::default(), 900), Status::Won);
}
