//! Tricks, landed through inputs alone.

use std::collections::VecDeque;

use oddmoves_core::Button::{Jump, Primary, Secondary};
use oddmoves_core::glam::Vec3;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Input, Run};
use skate_bail::combo::Trick::{self, *};
use skate_bail::{Bot, Cause, Event, Footing, SkateBail, Tuning};

use crate::{Skate, hold, park, press, stick};

/// At full speed near z = 9, one tick into an ollie.
fn ollie(keys: &str) -> Skate {
    let mut run = park(&format!("start = {{ at = [0, 0, 15] }}\n{keys}"), Tuning::default());
    hold(&mut run, stick(0.0, 1.0), 60);
    run.step(press(Jump));
    run
}

fn landed(mut run: Skate, tricks: &[Trick]) {
    while run.game.board.footing == Footing::Air && !run.game.is_bailed() {
        run.step(Input::default());
    }
    hold(&mut run, Input::default(), 2);
    assert_eq!(run.game.combo.tricks, tricks);
    let worth = run.game.combo.points as u32 * tricks.len() as u32;
    hold(&mut run, stick(0.0, -1.0), 60);
    assert!(worth > 0 && run.game.combo.score == worth && !run.game.is_bailed());
}

fn cause(events: &[Event]) -> Option<Cause> {
    events.iter().find_map(|event| match event {
        Event::Bailed { cause, .. } => Some(*cause),
        _ => None,
    })
}

#[test]
fn every_flip_grab_and_spin_lands() {
    let ways = [stick(-1.0, 0.0), stick(1.0, 0.0), stick(0.0, -1.0), stick(0.0, 0.0)];
    let flips = (Primary, [Kickflip, Heelflip, ShoveIt, Impossible]);
    for (button, tricks) in [flips, (Secondary, [WingGrab, Melon, TailGrab, BeakGrab])] {
        for (way, trick) in ways.into_iter().zip(tricks) {
            let mut run = ollie("");
            hold(&mut run, way.with(button, true), 15);
            landed(run, &[trick]);
        }
    }
    for halves in [1, 2] {
        let mut run = ollie("");
        run.step(Input::default());
        hold(&mut run, stick(1.0, 0.0), 19 * halves);
        landed(run, &[Spin(halves)]);
    }
}

#[test]
fn a_flap_is_one_more_hop() {
    let mut run = ollie("");
    let mut flaps = 0;
    for _ in 0..3 {
        hold(&mut run, Input::default(), 15);
        flaps += hold(&mut run, press(Jump), 1).iter().filter(|e| **e == Event::Flapped).count();
    }
    assert!(flaps == 1 && run.game.board.centre.y > 2.5);
}

const PENCIL: &str = r#"rail = [{ kind = "pencil", points = [[0.8, 0.7, 5], [0.8, 0.7, -4]] }]"#;
const BOOKS: &str = r#"thing = [{ kind = "books", at = [2, 0, 0], size = [4, 0.8, 9] }]"#;

#[test]
fn a_flip_a_grind_and_a_manual_chain() {
    for (keys, grind) in [(PENCIL, RailGrind), (BOOKS, EdgeGrind)] {
        let mut run = ollie(keys);
        hold(&mut run, stick(-1.0, 0.0).with(Primary, true), 5);
        hold(&mut run, Input::default(), 45);
        assert_eq!(run.game.board.footing, Footing::Grinding);
        for _ in 0..200 {
            if run.game.board.footing == Footing::Rolling {
                break;
            }
            run.step(Input::default());
        }
        hold(&mut run, press(Secondary), 30);
        landed(run, &[Kickflip, grind, Manual]);
    }
}

#[test]
fn walls_bad_landings_and_lost_balance_are_falls_that_lose_the_combo() {
    let mut run = ollie("solid = [{ at = [0, 3, 0], size = [9, 6, 1] }]");
    assert_eq!(cause(&hold(&mut run, press(Primary), 80)), Some(Cause::Wall));
    assert_eq!((run.game.combo.score, run.game.combo.tricks.len()), (0, 0));

    let mut run = ollie("");
    hold(&mut run, Input::default(), 40);
    assert_eq!(cause(&hold(&mut run, press(Primary), 20)), Some(Cause::Landing));

    // Spins held to the ground, through half a turn: only the sideways few are falls.
    let falls = (28..48).filter(|wait| {
        let mut run = ollie("");
        hold(&mut run, Input::default(), *wait);
        cause(&hold(&mut run, stick(1.0, 0.0), 30)) == Some(Cause::Landing)
    });
    assert!((1..=4).contains(&falls.count()));

    let mut run = ollie("");
    hold(&mut run, Input::default(), 50);
    assert_eq!(cause(&hold(&mut run, press(Secondary), 160)), Some(Cause::Balance));
}

#[test]
fn the_long_cable_needs_balancing_but_forgives_late_on_off_keys() {
    for is_balancing in [true, false] {
        let mut run = Run::<SkateBail>::open("long-haul", 1, Tuning::default()).unwrap();
        let (mut bot, mut seen) = (Bot::default(), VecDeque::from([0.0_f32; 15]));
        for _ in 0..460 {
            let input = bot.input(&run.game);
            seen.push_back(run.game.board.tilt().unwrap_or(0.0));
            let late = seen.pop_front().unwrap();
            let key = if is_balancing && late.abs() > 0.2 { -late.signum() } else { 0.0 };
            run.step(if run.game.board.footing == Footing::Grinding {
                stick(key, 0.0)
            } else {
                input
            });
        }
        assert_eq!(run.game.mission.longest_grind > 42.0, is_balancing);
    }
}

#[test]
fn a_quarter_pipe_returns_the_board_at_any_speed() {
    let pipe = r#"thing = [{ kind = "pipe", at = [0, 0, -4], size = [60, 3.2, 6] }]"#;
    for (speed, slant) in (4..=24).flat_map(|speed| [0.0, 0.2, -0.4].map(|x| (speed as f32, x))) {
        let mut run = park(pipe, Tuning::default());
        run.game.board.velocity = Vec3::new(slant, 0.0, -1.0).normalize() * speed;
        let mut events = Vec::new();
        while run.game.board.centre.z <= 0.0 && run.ticks < 400 {
            events.extend(hold(&mut run, Input::default(), 1));
        }
        let (what, back) = (format!("{speed} m/s, slant {slant}: {events:?}"), run.game.velocity());
        assert!(
            !events.iter().any(|e| matches!(e, Event::Bumped(_) | Event::Bailed { .. })),
            "{what}"
        );
        // Rolling friction takes the rest.
        assert!(back.z > 0.0 && back.length() > speed * 0.9 - 1.6, "{what} {back}");
        assert!(speed < 12.0 || events.contains(&Event::Tricked(PipeAir)), "{what}");
    }
}
