//! Balls, masks and the brush.

use oddmoves_core::procgen::Rng;

use super::*;

fn is_painted(run: &Run<Paint>, object: usize, point: [f32; 3]) -> bool {
    run.game.canvas().objects[object].pigment_at(point.into()).is_some()
}

#[test]
fn a_ball_arcs_and_lands_on_the_reticle_even_under_a_low_roof() {
    let mut rng = Rng::new(1);
    for roof in [30.0, 2.4] {
        let walls = solid([0.0, 5.0, -24.0], [70.0, 10.0, 1.0])
            + &solid([0.0, roof, -12.0], [40.0, 0.2, 16.0]);
        let mut run = level(&format!("{GROUND}{walls}"), usual());
        for _ in 0..25 {
            let point = [rng.signed() * 6.0, rng.range(-1.0, 2.2), rng.range(-23.5, -6.0)];
            let landed = throw_at(&mut run, point).unwrap();
            assert!(
                landed.distance(run.game.target()) < 0.15,
                "{landed} for {}",
                run.game.target()
            );
        }
    }
    let mut run = level(GROUND, usual());
    run.step(idle().with_look(Look::degrees(0.0, -5.0)));
    let (ball, seconds) = run.game.aimed_ball();
    assert!(ball.after(seconds / 2.0).y > ball.at.midpoint(run.game.target()).y + 1.0);
}

#[test]
fn a_ball_at_top_speed_never_passes_a_thin_wall() {
    let mut rng = Rng::new(2);
    let mut run = level(
        &(GROUND.to_owned() + &solid([0.0, 10.0, -9.0], [60.0, 20.0, 0.002])),
        Tuning { ball_speed: 200.0, splat_radius: 0.5, ..usual() },
    );
    for _ in 0..200 {
        let landed = throw_at(&mut run, [rng.signed() * 20.0, rng.range(0.5, 15.0), -9.0]).unwrap();
        assert!((landed.z + 9.0).abs() < 0.01, "{landed}");
    }
}

#[test]
fn a_splat_runs_round_corners_and_onto_neighbours_only_with_the_world_brush() {
    let painted = |world_brush| {
        let mut run = level(
            &(GROUND.to_owned() + &solid([-4.0, 4.0, -12.0], [9.0, 8.0, 8.0])),
            Tuning { world_brush, ..usual() },
        );
        throw_at(&mut run, [-0.2, 1.0, -8.0]);
        let on_the_face = is_painted(&run, 1, [-1.0, 1.5, -8.0]);
        // Right on the edge is where a gap would open between two islands.
        let along_the_edge = (1..20).all(|step| {
            [-8.001, -8.05, -8.3].iter().all(|z| is_painted(&run, 1, [0.5, step as f32 * 0.1, *z]))
        });
        let along_the_floor =
            (-10..=10).all(|step| is_painted(&run, 0, [step as f32 * 0.2, 0.0, -7.8]));
        (on_the_face, along_the_edge, along_the_floor)
    };
    assert_eq!(painted(true), (true, true, true));
    assert_eq!(painted(false), (true, false, false));
}

#[test]
fn paint_does_not_bleed_through_a_wall() {
    let mut run =
        level(&(GROUND.to_owned() + &solid([0.0, 8.0, -8.0], [40.0, 16.0, 0.5])), usual());
    throw_at(&mut run, [0.0, 0.6, -7.75]);
    for x in (-8..=8).map(|step| step as f32 * 0.2) {
        assert!(
            is_painted(&run, 1, [x, 0.8, -7.75]) && is_painted(&run, 0, [x, 0.0, -7.6]),
            "in front, at {x}"
        );
        assert!(!is_painted(&run, 1, [x, 0.8, -8.25]), "the far face, at {x}");
        assert!(
            [-8.35, -8.6, -9.5].iter().all(|z| !is_painted(&run, 0, [x, 0.0, *z])),
            "the floor behind, at {x}"
        );
    }
}

#[test]
fn paint_takes_on_ramps_curves_and_a_model_with_no_uvs() {
    let folder = tempfile::tempdir().unwrap();
    let model = folder.path().join("gem.obj");
    std::fs::write(&model, "v 1 0 0\nv 0 0 -1\nv -1 0 0\nv 0 0 1\nv 0 1 0\nv 0 -1 0\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\nf 2 1 6\nf 3 2 6\nf 4 3 6\nf 1 4 6").unwrap();
    for form in [
        "shape = 'ramp'",
        "shape = 'ball'",
        "shape = 'cone'",
        "shape = 'cylinder'",
        &format!("model = {model:?}"),
    ] {
        let mut run = level(
            &format!("{GROUND}{}{form}", solid([0.0, 4.0, -14.0], [12.0, 8.0, 12.0])),
            usual(),
        );
        let landed = throw_at(&mut run, [0.3, 4.2, -14.0]).unwrap();
        let mut rng = Rng::new(3);
        let near_misses = (0..200)
            .filter(|_| !is_painted(&run, 1, (landed + rng.direction() * 0.9).into()))
            .count();
        assert_eq!(near_misses, 0, "{form}");
        assert!(!is_painted(&run, 1, [0.0, 3.0, -21.0]), "{form}");
    }
}

#[test]
fn paint_travels_with_a_moving_floor() {
    let ferry = "[[floor]]\nat = [0, 0.5, -12]\nsize = [16, 4]\ntravel = [30, 0, 0]\nperiod = 40\n";
    let mut run = level(&format!("{GROUND}{ferry}"), usual());
    throw_at(&mut run, [0.0, 0.5, -12.0]);
    run.play(&mut idle(), 1100);
    assert!(is_painted(&run, 1, [30.0, 0.5, -12.0]) && !is_painted(&run, 1, [23.0, 0.5, -12.0]));
}

#[test]
fn only_the_changed_part_of_a_mask_is_reported() {
    let mut run = level(GROUND, usual());
    let before = run.game.canvas().objects[0].mask.clone();
    run.step(idle().with_look(Look::degrees(20.0, -20.0)).with(Button::Primary, true));
    let mut reported = vec![false; before.rgba.len() / 4];
    for _ in 0..120 {
        run.step(idle());
        for event in &run.events {
            if let Event::MaskChanged(0, low, high) = *event {
                (low.y..high.y).for_each(|y| {
                    reported[(y * before.width) as usize..][low.x as usize..high.x as usize]
                        .fill(true)
                });
            }
        }
    }
    let changed = before
        .rgba
        .chunks(4)
        .zip(run.game.canvas().objects[0].mask.rgba.chunks(4))
        .map(|(old, new)| old != new);
    assert!(changed.clone().zip(&reported).all(|(changed, reported)| *reported || !changed));
    let (changed, reported) = (
        changed.filter(|changed| *changed).count(),
        reported.iter().filter(|reported| **reported).count(),
    );
    assert!(changed > 500 && reported < changed * 2, "{changed} changed, {reported} reported");
}

#[test]
fn ten_thousand_splats_leave_no_more_state_than_ten() {
    let size = |run: &Run<Paint>| {
        (
            run.game.canvas().objects.iter().map(|object| object.mask.rgba.len()).sum::<usize>(),
            run.game.balls().len(),
        )
    };
    let mut run = level(GROUND, Tuning { reload: 0.05, splat_radius: 0.6, ..usual() });
    let (mut rng, mut splats, mut after_ten) = (Rng::new(4), 0, None);
    while splats < 10_000 {
        run.step(
            idle()
                .with_look(Look::degrees(rng.signed() * 180.0, rng.range(-60.0, -6.0)))
                .with(Button::Primary, true),
        );
        splats += run.events.iter().filter(|event| matches!(event, Event::Splatted(..))).count();
        if splats >= 10 && after_ten.is_none() {
            let mut settled = run.clone();
            settled.play(&mut idle(), 400);
            after_ten = Some(size(&settled));
        }
    }
    run.play(&mut idle(), 400);
    assert_eq!(Some(size(&run)), after_ten);
    assert!((0.02..1.0).contains(&run.game.canvas().coverage()));
}

#[test]
fn a_blob_wobbles_along_each_axis_in_proportion_to_its_motion() {
    let mut run = level(GROUND, usual());
    run.step(idle().with_look(Look::degrees(30.0, 0.0)));
    let (ball, _) = run.game.aimed_ball();
    let per_speed = ball.wobble(&usual()) / ball.velocity.abs();
    assert!(per_speed.x > 0.0 && per_speed.abs_diff_eq(Vec3::splat(per_speed.x), 1e-5));
    assert_eq!(ball.wobble(&Tuning { blob_wobble: false, ..usual() }), Vec3::ZERO);
}

#[test]
fn the_light_brush_paints_the_same_picture_with_less_in_any_one_tick() {
    let street = "floor = [{ at = [0, 0, 0], size = [18, 18], form = 'island', decor = 'town' }]";
    let [(light, most_light), (heavy, most_heavy)] = [true, false].map(|light_brush| {
        let (mut run, mut most) = (switched(street, "light_brush", light_brush), 0.0_f32);
        for tick in 0..600 {
            let (before, look) = (run.game.canvas().coverage(), Look::degrees(tick as f32, -22.0));
            run.step(idle().with_look(look).with(Button::Primary, tick % 40 == 0 && tick < 400));
            most = most.max(run.game.canvas().coverage() - before);
        }
        (run.game.canvas().coverage(), most)
    });
    assert!((light / heavy - 1.0).abs() < 0.03, "{light}, {heavy}");
    assert!(most_light < most_heavy, "{most_light}, {most_heavy}");
}

#[test]
fn treads_do_not_wait_for_risers_however_much_is_thrown() {
    let stairs = "[[floor]]\nat = [0, 0, -9.5]\nsize = [10, 7]\nform = 'stairs'\nheight = 3\n";
    let mut run = level(&format!("{GROUND}{stairs}"), usual());
    run.play(&mut looking_at(&run, [0.0, 1.5, -9.5]).with(Button::Primary, true), 60);
    for z in [-7.46, -8.04, -9.21, -10.37] {
        let (tread, stairs) =
            run.game.canvas().ray(Vec3::new(0.5, 9.0, z), Vec3::new(0.5, 0.0, z)).unwrap();
        assert!(is_painted(&run, stairs, tread.point.into()), "{z}");
    }
}
