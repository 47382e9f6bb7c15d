//! Diving in, and being thrown out.

use noclip::Event;
use noclip::skeleton::BONES;
use oddmoves_core::procgen::Rng;

use super::*;

const TOWER: ([f32; 3], [f32; 3]) = ([0.0, 200.0, 0.0], [40.0, 400.0, 40.0]);

/// Lets go, and gives the height that the throw reaches.
fn peak_after_release(run: &mut Run<Noclip>) -> f32 {
    hold_until(run, idle(), 1200, |game| is_free(game) && game.velocity().y < 0.0).unwrap();
    run.game.centre().y
}

#[test]
fn from_a_thousand_points_inside_solids_release_frees_the_body_within_five_seconds() {
    let mut rng = Rng::new(9);
    for seed in 1..=4 {
        let city = Run::<Noclip>::open("free-roam", seed, usual()).unwrap();
        for trial in 0..250 {
            // Mostly in buildings; the rest underground, some far below the depth limit.
            let (low, high) =
                [(0.0, 150.0), (0.0, 40.0), (0.0, 10.0), (-70.0, 0.0), (-600.0, -50.0)][trial % 5];
            let mut points = std::iter::repeat_with(|| {
                Vec3::new(rng.signed() * 330.0, rng.range(low, high), rng.signed() * 330.0)
            });
            let point = points.find(|point| city.game.world().contains(*point)).unwrap();
            let mut run = city.clone();
            run.game.restart_at(point, Vec3::ZERO);
            run.step(clip());
            assert!(
                hold_until(&mut run, idle(), 300, is_free).is_some(),
                "seed {seed}: stuck from {point}"
            );
        }
    }
}

#[test]
fn there_is_a_way_out_from_between_two_exits_a_thin_crack_and_beyond_the_probes_reach() {
    let crack =
        [([-20.1, 30.0, 0.0], [40.0, 60.0, 200.0]), ([20.1, 30.0, 0.0], [40.0, 60.0, 200.0])];
    let mountain = [([0.0, 200.0, 0.0], [400.0; 3])];
    for (solids, at) in [
        (&[TOWER][..], [0.0, 200.0, 0.0]),
        (&crack, [3.0, 20.0, 0.0]),
        (&mountain, [0.0, 200.0, 0.0]),
    ] {
        assert!(
            hold_until(&mut boxes(solids, at, [0.0; 3], usual()), idle(), 300, is_free).is_some(),
            "{solids:?}"
        );
    }
}

#[test]
fn deeper_dives_throw_higher_and_a_missed_dive_throws_nothing() {
    let peak = |ticks_under: u32| {
        let mut run = boxes(&[], [0.0, 15.0, 0.0], [0.0; 3], usual());
        hold_until(&mut run, clip(), 200, Noclip::is_inside);
        run.play(&mut head_down(clip()), ticks_under);
        peak_after_release(&mut run)
    };
    let peaks = [1, 30, 90].map(peak);
    assert!(
        peaks[0] + 10.0 < peaks[1] && peaks[1] + 10.0 < peaks[2] && peaks[2] > 60.0,
        "{peaks:?}"
    );

    let mut crash = boxes(&[], [0.0, 15.0, 0.0], [0.0; 3], usual());
    hold_until(&mut crash, idle(), 200, Noclip::is_touching);
    assert!(hold_until(&mut crash, idle(), 200, |game| game.centre().y > 2.0).is_none());
}

#[test]
fn letting_go_past_the_middle_of_a_tower_gains_speed_and_too_soon_throws_you_back() {
    let speed_out = |release_at: f32| {
        let mut run = boxes(&[TOWER], [-24.0, 200.0, 0.0], [22.0, 0.0, 0.0], usual());
        hold_until(&mut run, clip(), 900, |game| game.centre().x > release_at).unwrap();
        hold_until(&mut run, idle(), 300, is_free).unwrap();
        run.game.velocity().x
    };
    let [too_soon, well, never] = [-19.0, 1.0, 22.0].map(speed_out);
    assert!(too_soon < 0.0 && well > 30.0 && never < 20.0, "{too_soon}, {well}, {never}");
}

#[test]
fn move_keys_bend_the_throw() {
    let mut run = boxes(&[], [0.0, -15.0, 0.0], [0.0; 3], usual());
    hold_until(&mut run, idle().with_stick(Vec2::X), 300, is_free).unwrap();
    let Vec3 { x, y, .. } = run.game.velocity();
    assert!(x > 15.0 && y > x, "{x}, {y}");
}

#[test]
fn solids_have_no_gravity_and_the_ground_has_a_floor() {
    let mut hanging = boxes(&[TOWER], [0.0, 200.0, 0.0], [0.0; 3], usual());
    hanging.play(&mut clip(), 120);
    assert!((hanging.game.centre().y - 200.0).abs() < 0.1);
    let mut diving = boxes(&[], [0.0, 5.0, 0.0], [0.0, -150.0, 0.0], usual());
    assert!(
        hold_until(&mut diving, head_down(clip()), 900, |game| game.centre().y < -70.5).is_none()
    );
}

#[test]
fn collisions_return_only_once_every_bone_is_clear() {
    let mut run = boxes(&[], [0.0, -2.0, 0.0], [0.0; 3], usual());
    let mut centre_was_out_first = false;
    while !run.events.contains(&Event::Ejected) {
        centre_was_out_first |= run.game.phase() == Phase::Ejecting && run.game.centre().y > 0.0;
        run.step(idle());
    }
    assert!(centre_was_out_first);
    assert!(
        run.game
            .ragdoll_bones()
            .iter()
            .zip(&BONES)
            .all(|(pose, bone)| pose.translation.y > bone.radius)
    );
}

#[test]
fn without_back_face_rays_the_middle_of_a_building_is_a_trap() {
    let gets_out = |backface_rays| {
        let mut run =
            boxes(&[TOWER], [5.0, 30.0, 0.0], [0.0; 3], Tuning { backface_rays, ..usual() });
        run.step(clip());
        hold_until(&mut run, idle(), 600, is_free).is_some()
    };
    assert!(gets_out(true) && !gets_out(false));
}

#[test]
fn clustered_probes_find_the_near_wall_and_push_harder_close_to_it() {
    let push = |depth: f32, clustered_probes| {
        // The least push is turned down, to see what the probes alone say.
        let mut run = boxes(
            &[TOWER],
            [20.0 - depth, 200.0, 0.0],
            [0.0; 3],
            Tuning { clustered_probes, least_push: 5.0, ..usual() },
        );
        run.play(&mut clip(), 5);
        run.game.exit_push().x
    };
    assert!(
        push(0.5, true) > 30.0 && push(0.5, true) > 3.0 * push(12.0, true),
        "{} {}",
        push(0.5, true),
        push(12.0, true)
    );
    assert!(push(0.5, false) < push(0.5, true) / 3.0, "{}", push(0.5, false));
}

#[test]
fn chained_dives_reach_the_tallest_roof() {
    let mut run = Run::<Noclip>::open("the-spire", 1, usual()).unwrap();
    let tallest = run.game.world().facades.bounds().1.y;
    let (mut bot, mut throws) = (noclip::Bot::default(), 0);
    while run.game.status() == oddmoves_core::Status::Playing {
        run.play(&mut bot, 1);
        throws += u32::from(run.events.contains(&Event::Ejected));
    }
    let on_the_roof = |game: &Noclip| game.is_touching() && game.centre().y > tallest;
    let summit = run.game.course().progress();
    // Out of the roof, then down onto it, leaning toward its middle.
    let landed = (0..900).any(|_| {
        let drift =
            (Vec3::new(32.0, 0.0, -32.0) - run.game.centre() - run.game.velocity() * 1.5) / 3.0;
        run.step(idle().with_look(Look::default()).with_stick(Vec2::new(drift.x, -drift.z)));
        on_the_roof(&run.game)
    });
    assert!(summit.0 == summit.1 && landed && throws > 2, "ended at {}", run.game.centre());
}

#[test]
fn the_throw_gauge_foretells_the_peak() {
    for (depth, sinking, stick) in
        [(5.0, 10.0, 0.0), (20.0, 30.0, 0.0), (45.0, 15.0, 0.0), (20.0, 20.0, 1.0)]
    {
        let mut run = boxes(&[], [0.0, -depth, 0.0], [0.0, -sinking, 0.0], usual());
        let steer = idle().with_stick(Vec2::Y * stick);
        run.play(&mut steer.with(Button::Primary, true), 20);
        let foretold = run.game.throw_height(run.game.steering()).unwrap();
        hold_until(&mut run, steer, 300, is_free).unwrap();
        let peak = peak_after_release(&mut run);
        assert!((foretold / peak - 1.0).abs() < 0.15, "{foretold} foretold, {peak} reached");
    }
}
