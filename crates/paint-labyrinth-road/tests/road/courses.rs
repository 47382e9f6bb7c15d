//! Sprints, the rush, pads, falls and level files.

use oddmoves_core::pilot::Masked;
use oddmoves_core::procgen::Rng;
use oddmoves_core::{Button, Medal};
use paint_labyrinth_road::road::{Event, Phase};

use super::*;

#[test]
fn drifting_and_boosting_saves_a_tenth_of_the_time() {
    let gains = SPRINTS.map(|name| {
        let plain = finish(name, 1, Masked(Bot::default(), Button::Jump));
        let (with, without) = (seconds(&finish(name, 1, Bot::default())), seconds(&plain));
        println!("{name}: {with:.1} s drifting, {without:.1} s not, with {} falls", plain.falls());
        assert_eq!(plain.falls(), 0, "{name}: the plain driver must be a fair rival");
        1.0 - with / without
    });
    assert!(gains.iter().all(|gain| *gain >= 0.1), "{gains:?}");
}

#[test]
fn gold_is_in_reach_and_needs_drifting_on_every_generated_seed() {
    for seed in 1..=20 {
        let with = finish("generated", seed, Bot::default());
        let without = finish("generated", seed, Masked(Bot::default(), Button::Jump));
        println!("seed {seed}: {:.1} s drifting, {:.1} s not", seconds(&with), seconds(&without));
        let [with, without] = [with, without].map(|game| game.score().unwrap().medal());
        assert!(with == Some(Medal::Gold) && without < with, "seed {seed}");
    }
}

#[test]
fn the_bot_lasts_five_kilometres_of_the_rush_and_then_loses() {
    for seed in 1..=5 {
        let mut run = open("free-rush", seed);
        assert_eq!(run.play(&mut Bot::default(), 36_000), Status::Lost);
        let metres = run.game.score().unwrap().value;
        println!("rush {seed}: {metres:.0} m");
        assert!(metres > 5000.0);
        assert!(run.game.ribbon().at(run.game.along()).half_width < 7.0, "it has narrowed");
    }
}

#[test]
fn the_clock_waits_for_the_start_line_and_then_runs_out() {
    let mut run = level(&format!("length = 900\ntime_limit = 5\n{STRAIGHT}"), 1, usual());
    hold(&mut run, Input::default(), 600);
    assert_eq!((run.game.status(), seconds(&run.game)), (Status::Playing, 0.0));
    hold(&mut run, stick(0.0, 1.0), 600);
    assert_eq!(run.game.status(), Status::Lost);
    assert!((seconds(&run.game) - 5.0).abs() < 0.05);
}

#[test]
fn pads_push_a_kart_whose_bar_is_empty() {
    let fastest = |pads: &str| {
        let mut run =
            level(&format!("[road]\namplitude = 0\nhills = 0\nwidth = 8\n{pads}"), 1, usual());
        most(&watch(&mut run, 900, Road::speed))
    };
    assert!(fastest("pads = 200") > fastest("") + 6.0);
}

#[test]
fn two_hundred_falls_each_end_in_a_near_and_safe_respawn() {
    let (mut rng, mut setbacks) = (Rng::new(9), Vec::new());
    for seed in 0..200 {
        let mut run = open(rng.pick(&["generated", "razor", "corkscrew", "free-rush"]), seed);
        run.play(&mut Bot::default(), rng.below(1500) as u32);
        let swerve = stick(rng.pick(&[-1.0, 1.0]), rng.pick(&[1.0, 1.0, -1.0]))
            .with(Button::Jump, rng.chance(0.5));
        let mut left_at = run.game.pose().position;
        while !run.events.contains(&Event::Fell) {
            if run.game.kart().ground.is_some() {
                left_at = run.game.pose().position;
            }
            run.step(swerve);
            assert!(run.ticks < 4000, "seed {seed} never fell");
        }
        let (boost, fell_at, fell_on) = (run.game.kart().boost, run.game.along(), run.ticks);
        while run.game.phase() != Phase::Driving {
            run.step(swerve.with(Button::Jump, true));
            assert_eq!(run.game.kart().boost, boost, "nothing charges");
            assert!(run.ticks < fell_on + 70);
        }
        setbacks.push(run.game.pose().position.distance(left_at) as f32);
        assert!(run.game.along() < fell_at + 1.0 && run.game.offset().abs() < 0.5, "seed {seed}");
        assert!(run.game.forward().dot(run.game.ribbon().at(run.game.along()).forward()) > 0.99);

        let (falls, mut driven) = (run.game.falls(), run.clone());
        hold(&mut run, Input::default(), 180);
        driven.play(&mut Bot::default(), 180);
        for game in [run.game, driven.game] {
            assert!(
                game.falls() == falls && game.kart().ground.is_some(),
                "seed {seed}: {:?}",
                game.stats()
            );
        }
    }
    println!("furthest respawn: {:.1} m", most(&setbacks));
    assert!(most(&setbacks) < 16.0);
}

#[test]
fn reversing_off_the_dropped_end_of_the_road_is_rescued() {
    let mut run = level(STRAIGHT, 1, usual());
    hold(&mut run, stick(0.0, 1.0), 2000);
    assert!(run.game.ribbon().span().start > 0.0);
    while !run.events.contains(&Event::Respawned) {
        run.step(stick(0.0, -1.0));
        assert!(run.ticks < 8000);
    }
    hold(&mut run, stick(0.0, 1.0), 300);
    assert!(run.game.falls() == 1 && run.game.speed() > 25.0);
}

#[test]
fn a_bad_level_file_is_told_what_is_wrong() {
    for (text, complaint) in [
        ("[road]\nwidth = 2", "`road.width` must be from 8 to 30, not 2"),
        ("[road]\nwidht = 20", "width"),
        ("[road]\npads = 0", "`road.pads`"),
        ("[road]\nhills = nan", "line 2"),
        ("length = -5", "`length`"),
        ("length = 900\nrush = true", "no `length`"),
        ("time_limit = 60", "need a `length`"),
        ("palette = 6", "from 0 to 5"),
        ("[squeeze]\nover = 0", "`squeeze.over`"),
    ] {
        let built =
            LevelSource::from_text("test", text).and_then(|source| Road::new(&source, 1, usual()));
        let error = built.err().unwrap().to_string();
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn nothing_is_stored_up_before_the_clock_only_with_a_fair_start() {
    let stored = |mut run: Run<Road>| {
        let mut most = 0.0_f32;
        for tick in 0..650 {
            run.step(match tick % 130 {
                ..40 => stick(0.0, 1.0),
                40..95 => stick(1.0, 1.0).with(Button::Jump, true),
                95 => Input::default().with(Button::Reset, true),
                _ => Input::default(),
            });
            most = most.max(run.game.kart().boost * f32::from(seconds(&run.game) == 0.0));
        }
        most
    };
    assert_eq!([stored(open("first-light", 1)), stored(track("first-light"))], [0.0; 2]);
    assert!(stored(with("fair_start=false", open("first-light", 1))) > 0.2);

    let mut backing_up = open("generated", 1);
    hold(&mut backing_up, stick(0.0, -1.0), 180);
    assert!(seconds(&backing_up.game) > 0.0, "a longer run-up costs time");
}

#[test]
fn a_kart_that_is_put_back_on_a_bank_stays_there_only_with_standing_grip() {
    for fresh in [open("corkscrew", 1), track("corkscrew")] {
        let slide = |setting| {
            let mut run = with(setting, fresh.clone());
            let is_banked =
                |run: &Run<Road>| run.game.ribbon().at(run.game.along() - 10.0).bank.abs() > 0.17;
            until(&mut run, Bot::wary(), is_banked);
            run.step(Input::default().with(Button::Reset, true));
            hold(&mut run, Input::default(), 600);
            run.game.offset().abs()
        };
        assert!(slide("standing_grip=true") < 0.2 && slide("standing_grip=false") > 3.0);
    }
}
