//! Walls press the body in, and room lets it out.

use oddmoves_core::glam::Vec2;
use oddmoves_core::pilot::{Masked, Pilot, Random};
use oddmoves_core::{Button, DT, Game, Input};
use snake_beast::{PART_RADIUS, Tuning};

use crate::{Play, cave, hall, head, hold, right, right_with, spine, swim};

const TWO_ROOMS: &str =
    "chamber = [{ at = [-6, 0], size = [30, 20] }, { at = [52, 0], size = [44, 24] }]\n";

/// What became of a beast that swam through a long, straight crack.
struct Passage {
    /// The crack's measured width, as a share of the resting body's mean width.
    gap: f32,
    /// The body's least mean width, as a share of the same.
    thinnest: f32,
    /// The furthest that a flank stood inside rock.
    deepest: f32,
    /// From the tail's leaving the crack until 95% of the width was back.
    seconds_to_bloom: f32,
    /// The longest that any one bone took over that, from its own leaving.
    slowest_bone: f32,
    rescues: u32,
}

fn pass_a_crack(species: &str, tuning: Tuning) -> Passage {
    let crack = "tunnel = [{ width = 1.0, through = [[0, 0], [40, 0]] }]";
    let mut run = cave(&format!("beast = '{species}'\nlength = 16\n{TWO_ROOMS}{crack}"), tuning);
    hold(&mut run, Input::default(), 120);
    let resting = run.game.beast().width();
    let gap_at = |run: &Play, x: f32| {
        let room = |way: Vec2| run.game.cave().room(Vec2::X * x, way, 9.0, 0.0);
        room(Vec2::Y) + room(Vec2::NEG_Y)
    };
    let (mut thinnest, mut deepest, mut ticks_clear) = (resting, 0.0_f32, 0);
    let mut ticks_thin = vec![0; run.game.beast().bones.len()];
    loop {
        run.step(right());
        assert!(run.ticks < 1500, "stuck at {}", head(&run));
        let beast = run.game.beast();
        thinnest = thinnest.min(beast.width());
        for bone in beast.bones.iter().filter(|bone| (14.0..26.0).contains(&bone.record.at.x)) {
            let flank = bone.record.at + bone.record.forward().perp() * bone.flanks[0];
            deepest = deepest.max(-run.game.cave().clearance(flank));
        }
        let is_out = |at: Vec2| at.x > 20.0 && gap_at(&run, at.x) > 1.2;
        for (bone, ticks) in beast.bones.iter().zip(&mut ticks_thin) {
            *ticks += u32::from(is_out(bone.record.at) && bone.squeeze() > 0.05);
        }
        if is_out(*spine(&run).last().unwrap()) {
            ticks_clear += 1;
            // A bulge in one place must not make up for a dent in another.
            if beast.width() >= resting * 0.95 && beast.bones.iter().all(|it| it.squeeze() < 0.05) {
                break;
            }
        }
    }
    Passage {
        gap: gap_at(&run, 20.0) / resting,
        thinnest: thinnest / resting,
        deepest,
        seconds_to_bloom: ticks_clear as f32 * DT,
        slowest_bone: ticks_thin.into_iter().max().unwrap() as f32 * DT,
        rescues: run.game.beast().rescues(),
    }
}

#[test]
fn both_beasts_pass_a_gap_two_fifths_their_width_and_bloom_within_a_second() {
    for species in ["woolly", "fox-dragon"] {
        let Passage { gap, thinnest, deepest, seconds_to_bloom, slowest_bone, rescues } =
            pass_a_crack(species, Tuning::default());
        println!(
            "{species}: gap {gap:.2} and body {thinnest:.2} of its width, {deepest:.2} m in rock, \
             bloomed in {seconds_to_bloom:.2} s, each bone in {slowest_bone:.2} s, {rescues} rescues"
        );
        assert!(gap <= 0.4 && thinnest < 0.45 && deepest < 0.15 && seconds_to_bloom < 1.0);
        assert!(slowest_bone > 0.0 && slowest_bone < 1.0);
        assert_eq!(rescues, 0, "the sliders alone should do it");
    }
}

#[test]
fn with_no_compression_both_beasts_plough_through_rock() {
    for species in ["woolly", "fox-dragon"] {
        let passage = pass_a_crack(species, Tuning { compression: false, ..Tuning::default() });
        println!("{species}, uncompressed: {:.2} m in rock", passage.deepest);
        assert!(passage.thinnest > 0.9 && passage.deepest > 0.8);
    }
}

#[test]
fn antennae_shrink_a_segment_before_it_reaches_the_crack() {
    let scale_in_the_open = |antenna_reach| {
        let keys = format!(
            "beast = 'fox-dragon'\n{TWO_ROOMS}tunnel = [{{ width = 1.2, through = [[0, 0], [40, 0]] }}]"
        );
        let mut run = cave(&keys, Tuning { antenna_reach, ..Tuning::default() });
        while run.game.cave().clearance(run.game.beast().segments()[2].at) > 1.7 {
            run.step(right());
        }
        run.game.beast().segments()[2].scale
    };
    let (feeling, numb) = (scale_in_the_open(3.0), scale_in_the_open(1.0));
    assert!(feeling < 0.9 && numb > 0.99, "{feeling} and {numb}");
}

#[test]
fn a_puff_widens_the_body_until_it_is_let_go() {
    let mut run = hall("", Tuning::default());
    let mut width_after = |input| {
        hold(&mut run, input, 90);
        run.game.beast().width()
    };
    let [before, puffed, after] =
        [right(), right_with(Button::Secondary), right()].map(&mut width_after);
    assert!(puffed > before * 1.45 && (after - before).abs() < 0.05);
}

/// Judged against the wall's outline, which the simulation's own guard does not use.
fn assert_no_part_is_in_or_behind_rock(run: &Play) {
    let (beast, walls) = (run.game.beast(), run.game.cave().walls());
    let near: Vec<_> = walls.iter().filter(|[end, _]| end.distance(head(run)) < 22.0).collect();
    let splits = |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| {
        (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0
    };
    for (bone, parts) in beast.bones.iter().zip(beast.parts()) {
        for part in parts {
            let (slider, clearance) =
                ([bone.record.at, part.at], run.game.cave().clearance(part.at));
            assert!(clearance > PART_RADIUS / 2.0, "tick {}: {} is in rock", run.ticks, part.at);
            let is_behind =
                near.iter().any(|wall| splits(slider, **wall) && splits(**wall, slider));
            assert!(!is_behind, "tick {}: {} is behind rock", run.ticks, part.at);
        }
    }
}

/// A dead end that runs beside the chamber, with only a thin wall between them.
const DEAD_END: &str = "length = 16
chamber = [{ at = [-4, 0], size = [16, 9] }]
tunnel = [{ width = 1.2, through = [[0, 0], [14, 0], [14, 2.6], [5, 2.6]] }, { width = 1.2, through = [[-8, 0], [-26, 0]] }]\n";

#[test]
fn doubling_back_in_a_dead_end_leaves_no_part_in_rock() {
    for button in [Button::Jump, Button::Primary, Button::Secondary] {
        let mut run = cave(DEAD_END, Tuning::default());
        for (way, reached) in [(-1.0, -25.0), (1.0, -4.0)] {
            while (head(&run).x - reached) * way < 0.0 {
                let is_down = button == Button::Secondary || run.ticks.is_multiple_of(2);
                run.step(swim(Vec2::X * way).with(button, is_down));
                assert_no_part_is_in_or_behind_rock(&run);
                assert!(run.ticks < 2000, "stuck at {}", head(&run));
            }
        }
    }
}

#[test]
fn random_play_leaves_no_part_in_or_behind_rock() {
    let (mut pressed, mut rescues, mut part_ticks) = (0, 0, 0);
    for seed in 1..=10 {
        let mut run = cave(DEAD_END, Tuning::default());
        hold(&mut run, swim(Vec2::X * [1.0, -1.0][seed as usize % 2]), 200);
        // Changing beast or going back would swap the parts for fresh ones.
        let mut pilot = Masked(Masked(Random::new(seed), Button::Interact), Button::Reset);
        for _ in 0..900 {
            run.step(pilot.input(&run.game));
            assert_no_part_is_in_or_behind_rock(&run);
            pressed += u32::from(run.game.beast().squeeze() > 0.3);
            part_ticks += run.game.beast().bones.len() * 2;
        }
        rescues += run.game.beast().rescues();
    }
    println!(
        "random play: squeezed for {pressed} of 9000 ticks; {rescues} rescues in {part_ticks}"
    );
    assert!(pressed > 3000, "it must meet the walls to prove anything");
}

#[test]
fn switches_flipped_in_a_crack_take_effect_at_once_and_leave_no_harm() {
    let mut run = cave(DEAD_END, Tuning::default());
    hold(&mut run, right(), 150);
    let (pressed, tuning) = (run.game.beast().squeeze(), run.game.tuning_mut());
    (tuning.compression, tuning.path_history) = (false, false);
    hold(&mut run, Input::default(), 90);
    assert!(pressed > 0.3 && run.game.beast().squeeze() < 0.05);
    *run.game.tuning_mut() = Tuning::default();
    for _ in 0..30 {
        run.step(Input::default());
        assert_no_part_is_in_or_behind_rock(&run);
    }
    assert!(run.game.beast().squeeze() > 0.3);
}

#[test]
fn the_ruff_lifts_a_head_off_the_wall_that_it_swims_along() {
    let clearance = |cushion| {
        let tunnel = "tunnel = [{ width = 3.4, through = [[-30, 1.2], [60, 1.2]] }]";
        let mut run = cave(tunnel, Tuning { cushion, weave: 0.0, ..Tuning::default() });
        hold(&mut run, right(), 120);
        run.game.cave().clearance(head(&run))
    };
    assert!(clearance(0.0) < 0.6 && clearance(Tuning::default().cushion) > 1.4);
}
