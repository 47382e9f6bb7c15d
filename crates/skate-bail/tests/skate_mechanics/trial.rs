//! Bails and remounts by the thousand, from a pilot that steers for whatever is solid.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::math::wrap_angle;
use oddmoves_core::procgen::Rng;
use oddmoves_core::{Button, Input, Look, Run};
use skate_bail::{BALLS, BIRD_LENGTH, Event, SkateBail, Tuning};

use crate::judge::Judge;

#[derive(Debug, Default)]
struct Tally {
    overlapping: u32,
    inside: u32,
    crossed: u32,
    fell_out: u32,
    /// Bails and remounts within a bird's length of a wall or ceiling.
    cramped: u32,
    refused: u32,
}

/// Half the time a corner or side of some solid; otherwise the furniture or a corner of the room.
fn target(game: &SkateBail, rng: &mut Rng) -> Vec3 {
    let (solids, furniture) = (&game.room.solids, &game.level.furniture);
    let corner = solids[0].0.bounds().1 - 4.0;
    let (low, high) = solids[rng.below(solids.len())].0.bounds();
    match rng.below(4) {
        0 if !furniture.is_empty() => furniture[rng.below(furniture.len())].at,
        1 => corner * Vec3::new(rng.pick(&[-1.0, 1.0]), 0.0, rng.pick(&[-1.0, 1.0])),
        _ => low + (high - low) * Vec3::new(rng.pick(&[0.0, 0.5, 1.0]), 0.0, rng.unit()),
    }
}

fn steer(game: &SkateBail, target: Vec3, rng: &mut Rng) -> Input {
    let heading =
        if game.is_bailed() { game.camera.look } else { Look::towards(game.board.forward) };
    let error = wrap_angle(Look::towards(target - game.centre()).yaw - heading.yaw);
    let is_blocked = game.velocity().length() < 2.0;
    let odds = if game.is_bailed() || is_blocked { 0.04 } else { 0.003 };
    Input::default()
        .with_stick(Vec2::new(error * 2.0, 1.0))
        .with(Button::Jump, rng.chance(0.01))
        .with(Button::Interact, rng.chance(odds))
}

/// Gives the faults, and the sorted jumps of the bails and of the remounts.
fn trial(count: usize, first_seed: u64, tuning: &Tuning) -> (Tally, [Vec<f32>; 2]) {
    let (mut tally, mut jumps) = (Tally::default(), [Vec::new(), Vec::new()]);
    for seed in first_seed.. {
        let level =
            ["desk-jam", "crumb-hunt", "living-room", "free-skate", "generated"][seed as usize % 5];
        let mut run = Run::<SkateBail>::open(level, seed, *tuning).unwrap();
        let (judge, mut rng, mut goal) = (Judge::new(&run.game), Rng::new(seed), Vec3::ZERO);
        for tick in 0..6000 {
            if tick % 400 == 0 {
                goal = target(&run.game, &mut rng);
            }
            run.step(steer(&run.game, goal, &mut rng));

            for event in &run.events {
                let (kind, from, balls) = match *event {
                    Event::Bailed { from, to, .. } => {
                        let up = run.game.rotation() * Vec3::Y;
                        (0, from, (to, BALLS.map(|(y, radius)| (to + up * y, radius))))
                    }
                    Event::Remounted { from, to } => {
                        (1, from, (to.centre, [(to.centre, 0.28), (to.bird(), 0.43)]))
                    }
                    other => {
                        // The pilot never presses reset, so that is a rescue.
                        tally.fell_out += u32::from(other == Event::Reset);
                        tally.refused += u32::from(other == Event::NoRoom);
                        continue;
                    }
                };
                let (to, balls) = balls;
                tally.overlapping +=
                    u32::from(balls.iter().any(|ball| judge.overlaps(ball.0, ball.1)));
                tally.inside += u32::from(balls.iter().any(|ball| judge.is_inside(ball.0)));
                tally.crossed += u32::from(judge.crosses(from, to));
                tally.cramped += u32::from(judge.overlaps(from + Vec3::Y * 0.75, BIRD_LENGTH));
                jumps[kind].push(from.distance(to) / BIRD_LENGTH);
                if jumps[0].len() + jumps[1].len() == count {
                    jumps.iter_mut().for_each(|jumps| jumps.sort_by(f32::total_cmp));
                    return (tally, jumps);
                }
            }
        }
    }
    unreachable!()
}

#[test]
fn every_bail_and_remount_is_safe_only_with_the_switches_on() {
    let count = std::env::var("BAILS").map_or(4000, |count| count.parse().unwrap());
    let first_seed = std::env::var("FIRST_SEED").map_or(0, |seed| seed.parse().unwrap());
    let (on, jumps) = trial(count, first_seed, &Tuning::default());
    let spread =
        jumps.map(|jumps| (jumps.len(), jumps[jumps.len() / 2], jumps[jumps.len() * 99 / 100]));
    println!("on: {on:?}; count, median and p99 of bails, then remounts: {spread:?}");
    let (safe_bail_point, nudge, truck_rays, lean, safe_remount) = Default::default();
    let off =
        Tuning { safe_bail_point, nudge, truck_rays, lean, safe_remount, ..Tuning::default() };
    let (off, _) = trial(count, first_seed, &off);
    println!("off: {off:?}");

    assert_eq!([on.overlapping, on.inside, on.crossed, on.fell_out], [0; 4]);
    assert!(on.cramped as usize > count / 2, "the pilot must seek out tight places");
    assert!(spread.iter().all(|(_, median, p99)| *median < 0.1 && *p99 < 2.0));
    assert!(off.overlapping as usize > count / 10);
}
