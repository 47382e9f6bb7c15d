//! The write-up's tricks, each with its switch on and off.

use oddmoves_core::Button::{Interact, Reset, Secondary};
use oddmoves_core::glam::Vec3;
use oddmoves_core::pilot::Script;
use oddmoves_core::{Game, Input};
use skate_bail::bail_point::Verdict;
use skate_bail::{BALLS, SkateBail, Spot, Tuning};

use crate::judge::Judge;
use crate::{Skate, hold, park, press, stick};

/// Its near face is at z = -2.
const WALL: &str = "solid = [{ at = [0, 2, -4], size = [40, 4, 4] }]";

fn nose_to_the_wall(tuning: Tuning) -> Skate {
    let mut run = park(WALL, tuning);
    hold(&mut run, stick(0.0, 1.0), 90);
    run
}

fn bails_into_the_wall(tuning: Tuning) -> (bool, bool) {
    let mut run = nose_to_the_wall(tuning);
    run.step(press(Interact));
    let (judge, at) = (Judge::new(&run.game), run.game.centre());
    (judge.overlaps(at, 0.43), judge.is_inside(at))
}

#[test]
fn without_a_safe_point_a_bail_starts_in_the_wall() {
    assert_eq!(bails_into_the_wall(Tuning::default()), (false, false));
    assert!(bails_into_the_wall(Tuning { safe_bail_point: false, ..Tuning::default() }).0);
}

#[test]
fn without_truck_rays_a_sphere_inside_the_wall_passes() {
    let tried = nose_to_the_wall(Tuning::default()).game.bail_point.tried;
    let verdicts: Vec<_> = tried.iter().map(|(_, verdict)| *verdict).collect();
    assert_eq!(verdicts[2..], [Verdict::Touching, Verdict::CutOff, Verdict::Clear]);
    assert_eq!(
        bails_into_the_wall(Tuning { truck_rays: false, ..Tuning::default() }),
        (false, true)
    );
}

/// How far the bail point lags after the board is carried along the wall, facing one way.
fn lag_along_the_wall(tuning: Tuning, forward: Vec3) -> f32 {
    let mut run = nose_to_the_wall(tuning);
    run.game.board.forward = forward;
    for _ in 0..60 {
        run.game.board.centre.x += 0.1;
        run.step(Input::default());
    }
    run.game.bail_point.at.distance(run.game.centre())
}

#[test]
fn without_the_nudge_a_scraping_belly_leaves_the_point_behind() {
    assert!(lag_along_the_wall(Tuning::default(), Vec3::NEG_Z) < 1.0);
    assert!(lag_along_the_wall(Tuning { nudge: false, ..Tuning::default() }, Vec3::NEG_Z) > 5.0);
}

#[test]
fn without_the_lean_a_scraping_side_leaves_the_point_behind() {
    assert_eq!(lag_along_the_wall(Tuning::default(), Vec3::X), 0.0);
    assert!(lag_along_the_wall(Tuning { lean: false, ..Tuning::default() }, Vec3::X) > 5.0);
}

#[test]
fn without_a_safe_remount_the_bird_stands_up_through_a_shelf() {
    for safe_remount in [true, false] {
        let shelf =
            r#"furniture = [{ at = [0, 0, -7], size = [12, 4, 10], legs = 1, slots = ["shelf"] }]"#;
        let mut run = park(shelf, Tuning { safe_remount, ..Tuning::default() });
        run.step(press(Interact));
        hold(&mut run, stick(0.0, 1.0), 80);
        assert!(run.game.centre().z < -4.0, "the bailed bird fits underneath");
        run.step(press(Interact));
        assert!(!run.game.is_bailed());
        assert_eq!(Judge::new(&run.game).overlaps(run.game.centre(), 0.43), !safe_remount);
    }
}

#[test]
fn a_bail_keeps_momentum_and_a_remount_is_where_the_bird_lies() {
    let mut run = park("start = { at = [0, 0, 18] }", Tuning::default());
    hold(&mut run, stick(0.0, 1.0), 60);
    run.step(press(Interact));
    assert!(run.game.velocity().z < -10.0);
    assert!(BALLS.iter().all(|(height, radius)| height.abs() + radius < 0.45));
    hold(&mut run, Input::default(), 240);
    let lay = run.game.centre();
    assert!(run.game.loose_board().unwrap().translation.distance(lay) > 1.0);
    run.step(press(Interact));
    assert!(!run.game.is_bailed() && run.game.board.centre.distance(lay) < 0.1);
}

#[test]
fn the_player_picks_a_reset_point_and_a_hat() {
    let mut run = park("hat_stand = [9, 0, 0]", Tuning::default());
    hold(&mut run, stick(0.0, 1.0), 40);
    hold(&mut run, stick(0.0, -1.0), 60);
    let marked = run.game.centre();
    run.step(press(Secondary));
    hold(&mut run, stick(1.0, 1.0), 50);
    run.step(press(Reset));
    assert!(marked.z < -3.0 && run.game.centre().distance(marked) < 0.01);

    run.game.stand_at(Spot { centre: Vec3::new(8.0, 0.3, 0.0), ..run.game.reset_point });
    run.step(press(Secondary));
    assert_eq!(run.game.hat, 1);
    run.step(Input::default().with_choice(4));
    run.step(Input::default().with_choice(200));
    assert_eq!(run.game.hat, 4);
}

#[test]
fn a_remount_after_a_crash_faces_away_from_the_wall() {
    let mut run = nose_to_the_wall(Tuning::default());
    for input in [press(Interact), Input::default(), press(Interact)] {
        hold(&mut run, input, 20);
    }
    hold(&mut run, stick(0.0, 1.0), 60);
    assert!(!run.game.is_bailed() && run.game.board.speed() > 9.0);
    assert!(run.game.centre().z > 0.0, "away from it, not along it");
}

#[test]
fn gravity_changed_during_a_run_reaches_the_bailed_bird() {
    let mut run = park("start = { at = [0, 20, 0] }", Tuning::default());
    run.step(press(Interact));
    run.game.tuning.gravity = 5.0;
    let before = run.game.velocity().y;
    hold(&mut run, Input::default(), 60);
    assert!((before - run.game.velocity().y - 5.0).abs() < 0.1);
}

#[test]
fn the_bail_in_the_readme_overlaps_only_without_a_safe_point() {
    let pilot = SkateBail::ASSETS.text("pilots/into-the-wall.txt");
    for safe_bail_point in [true, false] {
        let tuning = Tuning { safe_bail_point, lean: false, ..Tuning::default() };
        let mut run = Skate::open("free-skate", 1, tuning).unwrap();
        run.play(&mut Script::parse("readme", pilot).unwrap(), 290);
        assert!(run.game.is_bailed());
        assert_eq!(run.game.bail_start.overlap > 0.0, !safe_bail_point);
    }
}

#[test]
fn reset_frees_a_bird_shut_inside_a_solid() {
    let mut run = nose_to_the_wall(Tuning { truck_rays: false, ..Tuning::default() });
    let judge = Judge::new(&run.game);
    hold(&mut run, press(Interact), 60);
    assert!(judge.is_inside(run.game.centre()));
    run.step(press(Reset));
    assert!(!run.game.is_bailed() && !judge.is_inside(run.game.centre()));
}

#[test]
fn bailing_and_getting_back_on_is_no_way_to_fly() {
    for pause in [1, 2, 5, 12] {
        let mut run = park("start.at = [0, 0, 0]", Tuning::default());
        for _ in 0..100 {
            for button in [oddmoves_core::Button::Jump, Interact, Interact] {
                run.step(press(button));
                hold(&mut run, Input::default(), pause);
                assert!(run.game.centre().y < 5.0, "{pause}: {}", run.game.centre());
            }
        }
    }
}

#[test]
fn a_hat_carries_into_the_next_run_and_changes_nothing_that_a_replay_checks() {
    let (mut first, mut next) = (park("", Tuning::default()), park("", Tuning::default()));
    let before_choosing = first.clone();
    first.step(Input::default().with_choice(3));
    assert_eq!((first.game.outfit(), before_choosing.game.outfit()), (3, 0));

    next.game.dress(first.game.outfit());
    assert_eq!(next.game.outfit(), 3);
    next.step(Input::default().with_choice(3));
    assert_eq!((next.game.outfit(), next.game.checksum()), (1, first.game.checksum()));
}
