//! The ragdoll and its three skeletons.

use noclip::skeleton::{BONES, joints_of};
use oddmoves_core::procgen::Rng;

use super::*;

/// The widest gap at any joint, in metres.
fn widest_gap(game: &Noclip) -> f32 {
    let poses = game.ragdoll_bones();
    let joint_from =
        |owner: usize, joint: Vec3| poses[owner].transform_point(joint - BONES[owner].centre);
    let gaps = BONES.iter().enumerate().map(|(index, bone)| {
        joint_from(index, bone.joint).distance(joint_from(bone.parent, bone.joint))
    });
    gaps.fold(0.0, f32::max)
}

#[test]
fn the_body_weighs_62_kilograms() {
    assert_eq!(BONES.iter().map(|bone| bone.mass).sum::<f32>(), noclip::skeleton::MASS);
    assert_eq!(noclip::skeleton::MASS, 62.0);
}

#[test]
fn motors_hold_the_drivers_pose_against_the_wind() {
    let worst_joint = |motors| {
        let mut run = boxes(&[], [0.0, 2000.0, 0.0], [0.0; 3], Tuning { motors, ..usual() });
        run.play(&mut idle(), 600);
        let (wanted, held) =
            (joints_of(&run.game.driver_bones()), joints_of(&run.game.ragdoll_bones()));
        wanted
            .iter()
            .zip(held)
            .map(|(wanted, held)| wanted.angle_between(held).to_degrees())
            .fold(0.0, f32::max)
    };
    assert!(
        worst_joint(true) < 10.0 && worst_joint(false) > 45.0,
        "{} and {}",
        worst_joint(true),
        worst_joint(false)
    );
}

#[test]
fn displayed_limbs_change_24_times_a_second_while_the_body_moves_every_tick() {
    let changes = |stepped_pose| {
        let mut run = boxes(&[], [0.0, 20.0, 0.0], [0.0; 3], Tuning { stepped_pose, ..usual() });
        let changed = |_: &u32| {
            let (limbs, centre) = (run.game.displayed_bones(), run.game.centre());
            run.step(idle());
            assert_ne!(run.game.centre(), centre);
            run.game.displayed_bones() != limbs
        };
        (0..60).filter(changed).count()
    };
    assert_eq!((changes(true), changes(false)), (24, 60));
}

#[test]
fn it_lies_still_after_any_landing_and_can_get_going_again() {
    let mut rng = Rng::new(1);
    for roof in [0.0, 10.0].repeat(10) {
        let solids = [([0.0, roof - 10.0, 0.0], [900.0, 20.0, 900.0])];
        let mut run = boxes(
            &solids[..usize::from(roof > 0.0)],
            [0.0, 30.0, 0.0],
            (rng.direction() * 25.0).into(),
            usual(),
        );
        run.play(&mut idle(), 900);
        let lying = run.game.ragdoll_bones();
        run.play(&mut idle(), 300);
        let drift = lying
            .iter()
            .zip(run.game.ragdoll_bones())
            .map(|(was, is)| was.translation.distance(is.translation));
        let drift = drift.fold(0.0, f32::max);
        assert!(drift < 0.01 && run.game.velocity().length() < 0.02, "a bone drifted {drift} m");

        run.play(&mut clip(), 30);
        assert!(hold_until(&mut run, idle(), 300, |game| game.centre().y > roof + 8.0).is_some());
    }
}

#[test]
fn at_120_metres_a_second_no_thin_wall_is_passed_and_no_joint_comes_apart() {
    let (mut rng, mut widest) = (Rng::new(2), 0.0_f32);
    for throw in 0..120 {
        let velocity =
            (Vec3::X + rng.direction() * 0.7 * f32::from(throw % 4 > 0)).normalize() * 120.0;
        let wall = ([0.0, 500.0, 0.0], [0.02, 400.0, 400.0]);
        let mut run = boxes(
            &[wall],
            [rng.range(-40.0, -3.0), 500.0, 0.0],
            velocity.into(),
            Tuning { drag: false, ..usual() },
        );
        // Half of them arrive head first, which loads the whole chain.
        let input = if throw % 2 == 0 {
            idle().with_stick(Vec2::Y).with_look(Look::towards(velocity))
        } else {
            idle()
        };
        for _ in 0..70 {
            run.step(input);
            widest = widest.max(widest_gap(&run.game));
            assert!(
                run.game.ragdoll_bones().iter().all(|bone| bone.translation.x < 0.0),
                "throw {throw} passed the wall"
            );
        }
    }
    assert!(widest < 0.05, "a joint opened {widest} m");
}
