//! The rules of the three modes.

use noclip::Event;
use noclip::course::{Combat, Mode};
use oddmoves_core::Status;

use super::*;

fn fight(run: &Run<Noclip>) -> &Combat {
    let Mode::Combat(combat) = &run.game.course().mode else { panic!("not a fight") };
    combat
}

#[test]
fn rings_count_only_in_order_and_reset_returns_to_the_last() {
    let mut run =
        level("start.at = [0, 90, 0]\nring = [{ at = [0, 40, 0] }, { at = [0, 70, 0] }]", usual());
    run.play(&mut idle(), 400);
    assert_eq!((run.game.course().progress(), run.game.status()), ((1, 2), Status::Playing));
    run.step(idle().with(Button::Reset, true));
    assert!(run.game.centre().distance(Vec3::Y * 40.0) < 0.1);
}

#[test]
fn a_crash_spills_the_parcel_where_a_dive_does_not() {
    let spilled = |height: u32, input| {
        let mut run = level(
            &format!("start.at = [0, {height}, 0]\ndelivery = [{{ at = [500, 9, 0] }}]"),
            usual(),
        );
        run.play(&mut { input }, 900);
        let Mode::Courier(courier) = &run.game.course().mode else { panic!("not a delivery") };
        assert_eq!(run.game.score().unwrap().value, run.game.seconds() + courier.penalty());
        courier.jostle
    };
    assert!(spilled(40, clip()) == 0.0 && spilled(40, idle()) > 0.3);
    assert!(spilled(40, idle()) > spilled(10, idle()) * 1.5);
}

#[test]
fn attacks_are_telegraphed_and_hurt_only_a_solid_body() {
    for attack in ["beam", "pulse"] {
        let text = format!(
            "start.at = [0, 1, 0]\ndrone = [{{ path = [[0, 35, -20]], attack = '{attack}' }}]"
        );
        let mut run = level(&text, Tuning { plunge: 0.0, ..usual() });
        let warned = hold_until(
            &mut run,
            idle(),
            300,
            |game| matches!(&game.course().mode, Mode::Combat(combat) if combat.threat(game).is_some()),
        );
        assert!(warned.is_some());
        run.play(&mut idle(), 60);
        assert_eq!(fight(&run).hearts, Combat::HEARTS, "{attack} came with no warning");

        let mut dodging = run.clone();
        while fight(&dodging).dodges == 0 && dodging.ticks < 400 {
            let is_near =
                fight(&dodging).threat(&dodging.game).is_some_and(|seconds| seconds < 0.1);
            dodging.step(if is_near { clip() } else { idle() });
        }
        assert_eq!(
            (fight(&dodging).dodges, fight(&dodging).hearts),
            (1, Combat::HEARTS),
            "{attack}"
        );
        assert_eq!(run.play(&mut idle(), 3000), Status::Lost, "{attack}");
    }
}

#[test]
fn a_release_near_a_drone_strikes_it_and_holding_on_passes_through() {
    let fall_past = |aside: u32, held_for: u32| {
        let mut run = level(
            &format!("start.at = [0, 90, 0]\ndrone = [{{ path = [[{aside}, 75, 0]] }}]"),
            usual(),
        );
        run.play(&mut clip(), held_for);
        let struck = (0..120).any(|_| {
            run.step(idle());
            matches!(run.events[..], [.., Event::Scored(_), Event::Ended(Status::Won)])
        });
        assert_eq!(struck, run.game.status() == Status::Won);
        struck
    };
    assert!(fall_past(10, 60));
    assert!(!fall_past(10, 0) && !fall_past(0, 200));
}
