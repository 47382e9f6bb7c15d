//! Drag, steering and the fear of impact.

use oddmoves_core::Stat;

use super::*;

/// In km/h, after this many seconds of a fall from 3 km.
fn speed_after(seconds: u32, mut input: Input, tuning: Tuning) -> (f32, Noclip) {
    let mut run = Run::<Noclip>::open("free-fall", 1, tuning).unwrap();
    run.play(&mut input, seconds * 60);
    (run.game.velocity().length() * 3.6, run.game)
}

#[test]
fn an_idle_fall_settles_belly_down_at_a_skydivers_speed() {
    let ((earlier, _), (speed, game)) =
        (speed_after(25, idle(), usual()), speed_after(35, idle(), usual()));
    assert!(
        (160.0..200.0).contains(&speed) && (speed - earlier).abs() < 2.0,
        "{earlier}, then {speed}"
    );
    assert!((game.pose().rotation * Vec3::NEG_Z).y < -0.95);
    assert!((0.5..0.7).contains(&game.drag_image().total_area()));
}

#[test]
fn terminal_speed_comes_from_the_air_and_not_from_a_clamp() {
    let (thick, _) = speed_after(25, idle(), Tuning { air_density: 4.0 * 1.204, ..usual() });
    assert!((thick * 2.0 / speed_after(25, idle(), usual()).0 - 1.0).abs() < 0.05);
    let (no_drag, _) = speed_after(20, idle(), Tuning { drag: false, ..usual() });
    assert!((no_drag - 9.81 * 20.0 * 3.6).abs() < 3.0, "{no_drag}");
}

#[test]
fn a_head_first_dive_is_faster_because_limbs_shade_each_other() {
    // With no nudge, only the pose differs.
    let gain = |limb_shading| {
        let tuning = Tuning { nudge: 0.0, limb_shading, ..usual() };
        speed_after(22, head_down(idle()), tuning).0 - speed_after(22, idle(), tuning).0
    };
    assert!(
        gain(true) > 120.0 && gain(false) < gain(true) / 2.0,
        "{} against {}",
        gain(true),
        gain(false)
    );
}

#[test]
fn move_keys_nudge_relative_to_the_look() {
    let right_while_facing_right = idle().with_stick(Vec2::X).with_look(Look::degrees(90.0, 0.0));
    let (_, game) = speed_after(2, right_while_facing_right, usual());
    assert!(game.velocity().z > 12.0 && game.velocity().x.abs() < 0.5, "{}", game.velocity());
}

#[test]
fn the_forecast_gives_the_time_of_impact() {
    let mut run = boxes(
        &[([50.0, 20.0, 0.0], [60.0, 40.0, 60.0])],
        [0.0, 100.0, 0.0],
        [15.0, 0.0, 0.0],
        usual(),
    );
    run.play(&mut idle(), 10);
    let (foretold, _) = run.game.forecast().impact.unwrap();
    let ticks = hold_until(&mut run, idle(), 600, Noclip::is_touching).unwrap();
    assert!((ticks as f32 / 60.0 - foretold).abs() < 0.15 && run.game.centre().y > 39.0);
}

#[test]
fn flailing_is_full_two_seconds_out_and_absent_at_four() {
    // The amount of flailing, and how far a hand's pose wanders in half a second.
    let with_seconds_left = |seconds: f32, flail| {
        let mut run = boxes(&[], [0.0, 500.0, 0.0], [0.0; 3], Tuning { flail, ..usual() });
        hold_until(&mut run, idle(), 2000, |game| {
            game.forecast().impact.is_some_and(|(left, _)| left < seconds)
        });
        let hand = |game: &Noclip| game.displayed_bones()[noclip::skeleton::ARMS[0][1]].translation;
        let (start, mut wander) = (hand(&run.game), 0.0_f32);
        for _ in 0..30 {
            run.step(idle());
            wander = wander.max(hand(&run.game).distance(start));
        }
        let Some((_, Stat::Number(amount))) =
            run.game.stats().into_iter().find(|stat| stat.0 == "flail")
        else {
            panic!()
        };
        (amount, wander)
    };
    let (calm, panicked, unaware) =
        (with_seconds_left(4.6, true), with_seconds_left(2.0, true), with_seconds_left(2.0, false));
    assert!(calm.0 == 0.0 && calm.1 < 0.05, "{calm:?}");
    assert!(panicked.0 > 0.95 && panicked.1 > 0.3, "{panicked:?}");
    assert!(unaware.0 == 0.0 && unaware.1 < 0.05, "{unaware:?}");
}
