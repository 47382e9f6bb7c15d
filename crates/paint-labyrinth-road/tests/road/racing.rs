//! Rivals, slipstream, bumps, the cup and the three karts.

use oddmoves_core::pilot::Masked;
use oddmoves_core::{Button, DT};
use paint_labyrinth_road::road::{Chassis, Event};

use super::*;

const DRAG_STRIP: &str = "{ run = 1500, kind = 'rails' }";

/// Full throttle, along a line so many metres right of the middle of a straight.
struct Holding(f32);

impl Pilot<Road> for Holding {
    fn input(&mut self, game: &Road) -> Input {
        stick((self.0 - game.offset()) * 0.2 - game.kart().heading * 5.0, 1.0)
    }
}

fn cup(rivals: &str) -> Run<Road> {
    let heat = "[[heat]]\nway = [{ pieces = [{ run = 400 }, { run = 150, mark = 'finish' }] }]\n";
    level(&format!("rivals = [{rivals}]\n{}", heat.repeat(3)), 1, usual())
}

#[test]
fn rivals_and_the_clock_wait_for_the_player() {
    let mut run = track("dawn-cup");
    hold(&mut run, Input::default(), 600);
    assert_eq!((seconds(&run.game), stat(&run.game, "place")), (0.0, 6.0));
    run.play(&mut Bot::default(), 600);
    assert!((seconds(&run.game) - 10.0).abs() < 0.05 && stat(&run.game, "place") < 6.0);
}

#[test]
fn places_hold_over_a_jump() {
    let jump = "{ run = 200 }, { run = 16, kind = 'ramp' }, { run = 30, rise = -12, kind = 'gap' }";
    let mut run = laid("rivals = ['plume']", &format!("{jump}, {{ run = 200 }}"));
    let (mut distance, mut place, mut ticks_aloft) = (0.0, 0.0, 0);
    while run.play(&mut Holding(-4.0), 1) == Status::Playing && ticks_aloft < 40 {
        if run.game.kart().ground.is_none() && run.game.distance() > 100.0 {
            assert!(run.game.distance() > distance && stat(&run.game, "place") == place);
            ticks_aloft += 1;
        }
        (distance, place) = (run.game.distance(), stat(&run.game, "place"));
    }
    assert_eq!(ticks_aloft, 40);
}

#[test]
fn a_slipstream_pulls_a_kart_past_its_top_speed_and_fills_its_bar() {
    let behind_plume = |line| {
        let mut run = laid("rivals = ['plume']", DRAG_STRIP);
        hold(&mut run, stick(0.0, 0.1), 45);
        let speeds: Vec<f32> =
            (0..900).map(|_| (run.play(&mut Holding(line), 1), run.game.speed()).1).collect();
        (most(&speeds) - usual().top_speed, run.game.kart().boost)
    };
    let (towed, aside) = (behind_plume(0.0), behind_plume(-7.5));
    assert!(towed.0 > 3.0 && towed.1 > 0.2, "{towed:?}");
    assert!(aside.0 < 0.5 && aside.1 < 0.05, "{aside:?}");
}

#[test]
fn brack_warns_before_he_barges_and_braking_dodges_him() {
    let is_barged = |throttle| {
        let mut run = laid("rivals = ['brack']", DRAG_STRIP);
        until(&mut run, Holding(-3.5), |run| run.events.contains(&Event::Warned { rival: 0 }));
        let mut bumped_after = None;
        for tick in 0..130 {
            run.step(stick(0.0, throttle));
            let is_bumped = run.events.iter().any(|event| matches!(event, Event::Bumped { .. }));
            bumped_after = bumped_after.or(is_bumped.then_some(tick as f32 * DT));
        }
        assert!(bumped_after.is_none_or(|seconds| seconds > 0.9));
        bumped_after.is_some()
    };
    assert_eq!([is_barged(0.85), is_barged(-1.0)], [true, false]);
}

#[test]
fn a_cup_adds_up_its_heats_and_is_won_only_from_the_podium() {
    let mut first = cup("'moss'");
    assert_eq!(first.play(&mut Bot::default(), 6000), Status::Won);
    assert_eq!(["heat", "points", "place"].map(|name| stat(&first.game, name)), [3.0, 40.0, 1.0]);
    assert!(seconds(&first.game) < first.ticks as f32 * DT - 9.9, "the standings stop the clock");

    for (is_forgiven, ending) in [(false, Status::Lost), (true, Status::Won)] {
        let mut last = cup("'moss', 'tagg', 'brack', 'skitter', 'plume'");
        assert!(!is_forgiven || last.game.forgive());
        assert_eq!(last.play(&mut stick(0.0, 0.5), 9000), ending);
        assert_eq!(["points", "place"].map(|name| stat(&last.game, name)), [4.0, 6.0]);
    }
}

#[test]
fn a_kart_is_chosen_by_an_input_before_the_start_and_never_by_the_wardrobe() {
    let mut run = level(STRAIGHT, 1, usual());
    run.game.dress(2);
    hold(&mut run, Input::default(), 5);
    assert_eq!(run.game.chassis(), Chassis::Spark);
    run.step(stick(0.0, 1.0).with_choice(1));
    run.step(stick(0.0, 1.0).with_choice(2));
    assert_eq!((run.game.chassis(), stat(&run.game, "kart")), (Chassis::Thistle, 1.0));
}

#[test]
fn each_kart_is_best_at_something_and_can_finish_every_track() {
    let in_kart =
        |number, mut run: Run<Road>| (run.step(Input::default().with_choice(number)), run).1;
    let [spark, thistle, anvil] = [0, 1, 2].map(|number| {
        let mut run = in_kart(number, level(STRAIGHT, 1, usual()));
        hold(&mut run, stick(0.0, 1.0), 700);
        let top_speed = run.game.speed();
        hold(&mut run, stick(1.0, 1.0), 30);
        (top_speed, run.game.kart().heading)
    });
    assert!(anvil.0 > spark.0 + 1.5 && spark.0 > thistle.0 + 1.5);
    assert!(thistle.1 > spark.1 * 1.1 && spark.1 > anvil.1 * 1.1);

    for name in TRACKS {
        let times = [1, 2].map(|number| {
            let mut run = in_kart(number, track(name));
            assert_eq!(run.play(&mut Bot::default(), 12_000), Status::Won, "{name} in {number}");
            seconds(&run.game)
        });
        println!("{name}: {:.1} s in the Thistle, {:.1} s in the Anvil", times[0], times[1]);
    }
}

#[test]
fn every_track_can_be_finished_without_a_drift_or_a_drop() {
    for name in TRACKS {
        let mut run = track(name);
        assert_eq!(run.play(&mut Masked(Bot::wary(), Button::Jump), 24_000), Status::Won, "{name}");
        println!("{name}: {:.1} s with neither, {} falls", seconds(&run.game), run.game.falls());
    }
}
