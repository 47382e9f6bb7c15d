//! What the missions ask, and how they guide the player.

use oddmoves_core::Button::{Interact, Jump};
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::LevelSource;
use oddmoves_core::{Game, Input, Run};
use skate_bail::{Event, Footing, Goal, SkateBail, Tuning};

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
    assert_eq!(open("pencil-pusher").game.goal(), Some(Goal::Rail(Vec3::new(-9.0, 0.7, 13.0))));
}

#[test]
fn just_pushing_never_crashes_in_the_first_level() {
    let mut run = open("first-push");
    let events = hold(&mut run, stick(0.0, 1.0), 3600);
    assert!(!events.iter().any(|event| matches!(event, Event::Bailed { .. } | Event::Bumped(_))));
    assert!(run.game.combo.score > 0, "the pipes give air");
}

#[test]
fn the_second_level_needs_the_needle() {
    let mut run = open("pencil-pusher");
    hold(&mut run, stick(0.0, 1.0), 100);
    run.step(press(Jump));
    hold(&mut run, Input::default(), 60);
    assert_eq!(run.game.board.footing, Footing::Grinding);
    hold(&mut run, Input::default(), 240);
    assert!(run.game.is_bailed() && !run.game.mission.is_nest_open);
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
