//! Tracks: their pieces, their generator, rescues on them, and their level files.

use oddmoves_core::journey::Chapter;
use oddmoves_core::pilot::{Masked, Random};
use oddmoves_core::procgen::Rng;
use oddmoves_core::{Button, Medal};
use paint_labyrinth_road::road::{Event, Phase};

use super::*;

const FORK: &str = "[[way]]
pieces = [{ run = 200 }, { turn = 60, mark = 'out', rise = -6 }, { turn = -120 }, { turn = 60, rise = 9 },
  { run = 100, mark = 'in' }, { run = 150, mark = 'finish' }]
[[way]]
from = 'out'
width = 8
pieces = [{ join = 'in' }]";

#[test]
fn a_fork_and_its_join_are_one_surface() {
    let mut run = level(FORK, 1, usual());
    hold(&mut run, stick(0.0, 1.0), 200);
    let (mut ways, mut before) = (Vec::new(), run.game.centre().y);
    while run.game.status() == Status::Playing {
        run.step(stick(0.0, 1.0));
        let step = run.game.centre().y - std::mem::replace(&mut before, run.game.centre().y);
        assert!(run.game.kart().ground.is_some() && step.abs() < 0.25 && run.game.speed() > 26.0);
        ways.push(stat(&run.game, "way"));
    }
    ways.dedup();
    assert_eq!(ways, [1.0, 2.0, 1.0]);
}

#[test]
fn a_half_pipe_takes_a_bend_that_an_open_road_falls_off() {
    let falls = |kind| {
        let piece = |shape| format!("{{ {shape}, kind = '{kind}', width = 26 }}");
        let pieces = ["run = 200", "turn = 180, radius = 70", "run = 200"].map(piece).join(",");
        let mut run = laid("", &pieces);
        hold(&mut run, stick(0.0, 1.0), 900);
        run.game.falls()
    };
    assert!(falls("pipe") == 0 && falls("open") > 0);
}

#[test]
fn a_ring_boosts_only_a_kart_that_goes_through_it() {
    let through = |across| {
        let mut run = laid("", &format!("{{ run = 400, rings = [{across}] }}"));
        until(&mut run, stick(0.0, 1.0), |run| run.game.along() > 230.0);
        (stat(&run.game, "rings"), run.game.speed() > usual().top_speed + 5.0)
    };
    assert_eq!([through(0.0), through(0.7)], [(1.0, true), (0.0, false)]);
}

#[test]
fn first_light_is_not_won_without_steering() {
    assert_eq!(track("first-light").play(&mut stick(0.0, 1.0), 12_000), Status::Lost);
}

#[test]
fn every_composed_track_is_another_and_is_won() {
    let mut lengths: Vec<u32> = (1..=12)
        .map(|seed| {
            let mut run = level("compose = 7", seed, usual());
            assert_eq!(run.clone().play(&mut Bot::wary(), 9000), Status::Won, "seed {seed}");
            assert_eq!(run.play(&mut Bot::default(), 9000), Status::Won, "seed {seed}");
            assert!(run.game.falls() == 0 && stat(&run.game, "drops") > 0.0, "seed {seed}");
            run.game.distance() as u32
        })
        .collect();
    lengths.sort();
    lengths.dedup();
    assert_eq!(lengths.len(), 12);
    (13..150).for_each(|seed| drop(level("compose = 7", seed, usual())));
}

#[test]
fn after_any_fall_the_kart_stands_safely_and_the_bot_can_go_on() {
    let mut rng = Rng::new(3);
    for name in TRACKS.into_iter().chain(["mount-tangle"]) {
        let (mut run, mut bot) = (track(name), Bot::default());
        run.game.forgive();
        while run.play(&mut bot, 200 + rng.below(300) as u32) == Status::Playing {
            let mut fallen = run.clone();
            let swerve = stick(rng.pick(&[-1.0, 1.0]), 1.0).with(Button::Jump, rng.chance(0.5));
            hold(&mut fallen, swerve, 100);
            fallen.play(&mut Random::new(rng.bits()), 200);
            fallen.step(Input::default());
            fallen.step(Input::default().with(Button::Reset, true));
            until(&mut fallen, Input::default(), |run| run.game.phase() == Phase::Driving);
            let (falls, from) = (fallen.game.falls(), fallen.game.stats());
            let mut left_alone = fallen.clone();
            hold(&mut left_alone, Input::default(), 120);
            fallen.play(&mut Bot::wary(), 300);
            assert_eq!(
                [left_alone.game.falls(), fallen.game.falls()],
                [falls; 2],
                "{name}: {from:?}"
            );
        }
    }
}

#[test]
fn on_the_mountain_asking_twice_goes_back_to_the_summit() {
    let mut run = track("mount-tangle");
    let summit = run.game.centre();
    run.play(&mut Bot::default(), 1200);
    for is_back in [false, true] {
        run.step(Input::default().with(Button::Reset, true));
        assert!(run.events.contains(&Event::Respawned));
        assert_eq!(run.game.centre().distance(summit) < 1.0, is_back);
        hold(&mut run, Input::default(), 5);
    }
}

#[test]
fn silver_needs_no_drop() {
    for name in TRACKS {
        let mut run = track(name);
        run.play(&mut Bot::wary(), 12_000);
        assert!(run.game.score().unwrap().medal() >= Some(Medal::Silver), "{name}");
    }
}

#[test]
fn a_bad_track_is_told_what_is_wrong() {
    let way =
        |pieces: &str| format!("[[way]]\npieces = [{pieces}, {{ run = 99, mark = 'finish' }}]");
    for (text, complaint) in [
        ("[[way]]\npieces = [{ run = 200 }]".into(), "`mark = \"finish\"`"),
        ("[[way]]".into(), "way 1: it has no `pieces`"),
        ("rivals = ['moss']".into(), "need a `way`"),
        ("compose = 3\nrivals = ['moss', 'moss']".into(), "named twice"),
        ("compose = 3\nlength = 500".into(), "a track has no"),
        ("compose = 3\nworld = 'reaf'".into(), "did you mean `reef`?"),
        ("rivals = ['moss']\n[[heat]]".into(), "heat 1: no piece"),
        (way("{ run = 9 }"), "past the start line"),
        (way("{ run = 90, turn = 9 }"), "piece 1: give it one of"),
        (way("{ turn = 90, radius = 5 }"), "`radius` must be from 20"),
        (way("{ run = 90, rise = 80 }"), "rises or falls by over"),
        (way("{ run = 90, landmark = 'wale' }"), "did you mean `whale`?"),
        (way("{ run = 90, drop = 'left' }"), "no road to drop on to"),
        (way("{ join = 'nowhere' }"), "earlier mark"),
        (way("{ run = 90, mark = 'finish' }"), "another piece has the mark"),
        (way(&["{ turn = 1800, radius = 200 }"; 4].join(",")), "limit of 20 km"),
        (way(&["{ run = 2000 }"; 3].join(",")), "distance from the origin"),
        (way(&["{ run = 9, rings = [0] }"; 101].join(",")), "limit of 100 rings"),
    ] {
        let source = LevelSource::from_text("test", &text).unwrap();
        let error = Road::new(&source, 1, usual()).err().unwrap().to_string();
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn a_track_with_wild_numbers_is_refused_or_played() {
    let text = Road::ASSETS.text("levels/05-sidewinder.toml");
    let (mut rng, mut opened) = (Rng::new(5), 0);
    let numbers: Vec<usize> = text.match_indices("= ").map(|(at, _)| at + 2).collect();
    for _ in 0..200 {
        let start = rng.pick(&numbers);
        let length = text[start..].find(|letter: char| !"-.0123456789".contains(letter)).unwrap();
        let wild = rng.pick(&["0", "-1", "0.001", "4", "21", "-360", "999", "999999"]);
        let damaged = [&text[..start], wild, &text[start + length..]].concat();
        let built =
            LevelSource::from_text("test", &damaged).and_then(|it| Road::new(&it, 1, usual()));
        let Ok(mut run) = built.map(Run::new) else { continue };
        run.play(&mut Bot::default(), 400);
        assert!(run.game.centre().is_finite(), "{damaged}");
        opened += 1;
    }
    assert!((20..200).contains(&opened), "{opened}");
}

/// The run-up that a rescue gives must be enough, in any kart and with an empty bar.
#[test]
fn every_jump_and_drop_can_be_made_again_after_a_fall() {
    let mut out_of_reach = Vec::new();
    for (name, kart) in TRACKS.into_iter().chain(["mount-tangle"]).flat_map(|it| [(it, 1), (it, 2)])
    {
        let finds = Chapter::of(Road::ASSETS, name).unwrap().finds();
        let (mut run, mut bot) = (track(name), Road::collector(finds));
        run.step(Input::default().with_choice(kart));
        while run.game.status() == Status::Playing && run.ticks < 14_000 {
            let was_grounded = run.game.kart().ground.is_some();
            run.play(&mut bot, 1);
            if was_grounded && run.game.kart().ground.is_none() {
                let (mut retry, unboosted) = (run.clone(), Masked(bot.clone(), Button::Primary));
                retry.step(Input::default().with(Button::Reset, true));
                until(&mut retry, Input::default(), |run| run.game.phase() == Phase::Driving);
                let falls = retry.game.falls();
                retry.play(&mut { unboosted }, 400);
                let place = (name, kart, stat(&run.game, "way"), run.game.along());
                out_of_reach.extend((retry.game.falls() > falls).then_some(place));
            }
        }
    }
    assert_eq!(out_of_reach, []);
}
