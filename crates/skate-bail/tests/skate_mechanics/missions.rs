//! What the missions ask, and how they guide the player.

use oddmoves_core::Button::{Interact, Jump};
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Game, Input, Run};
use skate_bail::{Bot, Event, Footing, Goal, SkateBail, Spot, Tuning};

use crate::{Skate, hold, park, press, stick};

fn open(level: &str) -> Skate {
    Run::open(level, 1, Tuning::default()).unwrap()
}

#[test]
fn every_mission_starts_with_a_goal_to_point_at() {
    for level in LevelSource::built_in(SkateBail::ASSETS).unwrap() {
        let has_goal = open(&level.name).game.goal().is_some();
        assert_eq!(has_goal, level.name != "free-skate", "{}", level.name);
    }
    let rail = "nest = [9, 0, 9]\ngrind = 5\nrail = [{ kind = 'pencil', points = [[4, 1, -3], [4, 1, -12]] }]";
    let goal = park(rail, Tuning::default()).game.goal();
    assert_eq!(goal, Some(Goal::Rail(Vec3::new(4.0, 1.0, -3.0))));
}

#[test]
fn just_pushing_never_crashes_in_the_first_level() {
    let mut run = open("first-push");
    let events = hold(&mut run, stick(0.0, 1.0), 3600);
    assert!(!events.iter().any(|event| matches!(event, Event::Bailed { .. } | Event::Bumped(_))));
    assert!(run.game.combo.score > 0, "the quilt gives air");
    assert_eq!(run.game.mission.letters, [true, false, false], "the second needs an ollie");
}

#[test]
fn the_first_levels_second_letter_needs_an_ollie_and_its_third_a_flap() {
    let game = open("first-push").game;
    for (letter, needs) in [(1, 1), (2, 2)] {
        for presses in 0..=2 {
            let mut run = open("first-push");
            let under = game.level.letters[letter].with_y(game.board.centre.y);
            run.game.stand_at(Spot { centre: under, ..game.reset_point });
            for _ in 0..presses {
                run.step(press(Jump));
                hold(&mut run, Input::default(), 23);
            }
            hold(&mut run, Input::default(), 60);
            assert_eq!(run.game.mission.letters[letter], presses >= needs, "{letter}, {presses}");
        }
    }
}

#[test]
fn the_second_level_needs_the_needle() {
    let (mut run, mut bot) = (open("pencil-pusher"), Bot::default());
    // At pushing speed, as the arrows have it.
    crate::switch_off(&mut run, &["pop"]);
    for _ in 0..1500 {
        let (input, is_grinding) =
            (bot.input(&run.game), run.game.board.footing == Footing::Grinding);
        run.step(if is_grinding && !run.game.is_bailed() {
            input.with_stick(Vec2::ZERO)
        } else {
            input
        });
    }
    assert!(
        (10.0..32.0).contains(&run.game.mission.longest_grind),
        "{}",
        run.game.mission.longest_grind
    );
}

#[test]
fn bailing_into_the_nest_too_soon_is_answered_once() {
    let mut run = park("nest = [0, 0, 0]\nscore = 100", Tuning::default());
    assert!(!hold(&mut run, Input::default(), 30).contains(&Event::TooSoon));
    let events = hold(&mut run, press(Interact), 60);
    assert_eq!(events.iter().filter(|event| **event == Event::TooSoon).count(), 1);
}

#[test]
fn nothing_is_picked_up_through_a_solid() {
    let pickups =
        "nest = [9, 0, 9]\nword = 'A'\nletters = [[0, 1, -0.8]]\ncrumbs = [[0, 0.4, -0.8]]";
    for (wall, is_got) in
        [("", true), ("solid = [{ at = [0, 2, -0.6], size = [9, 4, 0.1] }]", false)]
    {
        let mut run = park(&format!("{pickups}\n{wall}"), Tuning::default());
        hold(&mut run, Input::default(), 10);
        hold(&mut run, press(Interact), 60);
        assert_eq!([run.game.mission.letters[0], run.game.mission.crumbs[0]], [is_got; 2]);
    }
}
