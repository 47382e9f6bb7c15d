//! Running, jumping, and what each paint does underfoot.

use super::*;

fn jump(input: Input) -> Input {
    input.with(Button::Jump, true)
}

/// A pot of this paint at the start, and that paint in hand.
fn holding(paint: &str, rest: &str) -> Run<Paint> {
    level(&format!("route = [{{ at = [0, 0, 0], pot = '{paint}' }}]\n{rest}"), usual())
}

#[test]
fn a_held_jump_reaches_its_height_and_a_tap_far_less() {
    let (mut held, mut tapped) = (level(GROUND, usual()), level(GROUND, usual()));
    tapped.play(&mut jump(idle()), 2);
    assert!((peak(&mut held, jump(idle()), 60) - 1.7).abs() < 0.05);
    assert!((0.5..0.9).contains(&peak(&mut tapped, idle(), 60)));
}

#[test]
fn a_jump_works_just_after_a_ledge_and_just_before_landing() {
    let jumps_after_leaving = |ticks| {
        let mut run = level("[[floor]]\nat = [0, 0, 0]\nsize = [4, 4]", usual());
        while run.game.painter().ground.is_some() {
            run.step(forward());
        }
        run.play(&mut forward(), ticks);
        run.step(jump(forward()));
        run.events.contains(&Event::Jumped)
    };
    assert!(jumps_after_leaving(5) && !jumps_after_leaving(10));

    let jumps_if_pressed_at = |height: f32| {
        let mut run = level(GROUND, usual());
        run.play(&mut jump(idle()), 25);
        while run.game.painter().feet.y > height {
            run.step(idle());
        }
        run.play(&mut jump(idle()), 25);
        run.game.painter().feet.y > 0.5
    };
    assert!(jumps_if_pressed_at(0.7) && !jumps_if_pressed_at(1.65));
}

#[test]
fn slopes_and_steps_are_walked_and_walls_are_not() {
    for (form, rise, climbs) in [("ramp", 4.0, true), ("stairs", 4.0, true), ("ramp", 14.0, false)]
    {
        let slope = format!(
            "[[floor]]\nat = [0, 0, -5]\nsize = [6, 6]\nform = '{form}'\nheight = {rise}\n"
        );
        let mut run = level(&format!("{GROUND}{slope}"), usual());
        let top = peak(&mut run, forward(), 100);
        assert!(
            if climbs { (top - rise).abs() < 0.15 } else { top < 1.0 },
            "{form} of {rise}: {top}"
        );
    }
}

#[test]
fn a_moving_floor_carries_the_painter() {
    let mut run =
        level("[[floor]]\nat = [0, 0, 0]\nsize = [3, 3]\ntravel = [10, 4, 0]\nperiod = 6", usual());
    run.play(&mut idle(), 160);
    assert!(
        run.game.painter().feet.distance(Vec3::new(10.0, 4.0, 0.0)) < 0.05,
        "{}",
        run.game.painter().feet
    );
}

#[test]
fn a_phantom_bears_the_painter_only_as_far_as_it_is_painted() {
    let bridge = "[[floor]]\nat = [0, 0, 0]\nsize = [3, 3]\n[[floor]]\nat = [0, 0, -16.5]\nsize = [1, 30]\nphantom = true";
    let falls_at = |mut run: Run<Paint>| {
        while run.game.painter().ground.is_some() {
            run.step(forward());
        }
        -run.game.painter().feet.z
    };
    let mut painted = level(bridge, usual());
    assert!(falls_at(painted.clone()) < 2.0);
    throw_at(&mut painted, [0.0, 0.0, -3.5]);
    assert!((6.0..9.0).contains(&falls_at(painted)));
}

#[test]
fn bounce_paint_throws_speed_paint_hurries_and_plain_paint_washes_both_away() {
    let mut run = holding("bounce", GROUND);
    throw_at(&mut run, [0.0, 0.0, -5.0]);
    let mut washed = run.clone();
    assert!((peak(&mut run, forward(), 100) - 6.2).abs() < 0.1);
    washed.step(idle().with(Button::Interact, true));
    assert_eq!(washed.game.progress().pigment, Pigment::Plain);
    throw_at(&mut washed, [0.0, 0.0, -5.0]);
    assert!(peak(&mut washed, forward(), 100) < 0.01);

    let mut run = holding("speed", GROUND);
    throw_at(&mut run, [0.0, 0.0, -3.0]);
    run.play(&mut forward(), 30);
    assert!(run.game.painter().velocity.length() > 13.0);
}

#[test]
fn paint_runs_out_and_a_pot_or_a_reset_refills_it() {
    let text =
        format!("goal = [30, 0, 30]\nroute = [{{ at = [0, 0, -6], pot = 'plain' }}]\n{GROUND}");
    let mut run = level(&text, Tuning { capacity: 3, ..usual() });
    run.play(&mut idle().with(Button::Primary, true), 120);
    assert_eq!((run.game.progress().shots, run.game.progress().paint), (3, 0));
    let mut reset = run.clone();
    reset.step(idle().with(Button::Reset, true));
    run.play(&mut forward(), 60);
    assert_eq!([run, reset].map(|run| run.game.progress().paint), [3, 3]);
}

#[test]
fn paint_uncovers_a_token_and_one_left_behind_costs_time() {
    let text =
        format!("goal = [0, 0, -6]\nroute = [{{ at = [12, 0, 0], token = true }}]\n{GROUND}");
    let mut run = level(&text, usual());
    assert!(!run.game.progress().tokens[0].is_uncovered);
    throw_at(&mut run, [10.0, 0.0, 0.0]);
    assert!(run.game.progress().tokens[0].is_uncovered);
    run.play(&mut forward(), 200);
    assert!((run.game.score().unwrap().value - run.ticks as f32 / 60.0 - 15.0).abs() < 0.01);
}

#[test]
fn running_into_something_blank_leaves_a_smudge_on_it() {
    let mut run = level(&(GROUND.to_owned() + &solid([0.0, 2.0, -4.0], [9.0, 4.0, 1.0])), usual());
    run.play(&mut forward(), 90);
    let is_painted =
        |x: f32| run.game.canvas().objects[1].pigment_at(Vec3::new(x, 1.0, -3.5)).is_some();
    assert!(is_painted(0.0) && !is_painted(2.0));
}

#[test]
fn a_painter_wedged_between_steep_slopes_can_jump_but_one_slope_cannot_be_climbed() {
    let ramp = |z: f32, turn: f32| {
        let shape = "shape = 'ramp'\nsize = [12, 8.58, 4]";
        format!("[[solid]]\n{shape}\nat = [0, 1.29, {z}]\nturn = [0, {turn}, 0]\n")
    };
    let mut wedged = level(&(ramp(-2.2, 0.0) + &ramp(1.8, 180.0)), usual());
    wedged.play(&mut idle(), 100);
    let rest = wedged.game.painter().feet.y;
    assert!(wedged.game.painter().ground.is_none());
    wedged.play(&mut idle().with(Button::Jump, true), 20);
    assert!(wedged.game.painter().feet.y > rest + 1.0);

    let mut climbing = level(&(ramp(-2.2, 0.0) + GROUND), usual());
    for tick in 0..300 {
        climbing.step(forward().with(Button::Jump, tick % 30 < 25));
        assert!(climbing.game.painter().feet.y < 2.5);
    }
}

#[test]
fn painted_ground_is_quicker_than_blank() {
    let top_speed = |paint: &str, wet_ground| {
        let mut run = switched(&format!("{GROUND}{paint}"), "wet_ground", wet_ground);
        run.play(&mut forward(), 40);
        run.game.painter().velocity.length().round()
    };
    let speeds = [("", true), ("painted = true", true), ("painted = true", false)];
    assert_eq!(speeds.map(|(paint, is_on)| top_speed(paint, is_on)), [6.0, 7.0, 6.0]);
}

#[test]
fn a_jump_straight_up_on_a_ferry_comes_down_on_it() {
    let ferry = "floor = [{ at = [0, 0, 0], size = [4, 4], travel = [9, 0, 0], period = 6 }]";
    let misses = |ferry_carry| {
        let is_missed = |moment: &u32| {
            let mut run = switched(ferry, "ferry_carry", ferry_carry);
            run.play(&mut idle(), moment * 30);
            run.play(&mut jump(idle()), 50);
            let deck = run.game.canvas().objects[0].offset;
            run.game.painter().feet.distance(deck) > 0.1
        };
        (0..12).filter(is_missed).count()
    };
    assert_eq!(misses(true), 0);
    assert!(misses(false) >= 8);
}

#[test]
fn a_boat_waits_for_its_passenger_at_each_end_and_comes_back_to_fetch_her() {
    let quay = |z: f32| format!("{{ at = [0, 0, {z}], size = [8, 8] }}");
    let boat = "{ at = [0, 0, -6], size = [4, 4], travel = [0, 0, -10], period = 4, waits = true }";
    let mut run = level(&format!("floor = [{boat}, {}, {}]", quay(0.0), quay(-22.0)), usual());
    let mut sailed_after = |mut input: Input, ticks| {
        run.play(&mut input, ticks);
        run.play(&mut idle(), 330);
        -run.game.canvas().objects[0].offset.z
    };
    assert_eq!(sailed_after(idle(), 1), 0.0, "with nobody aboard");
    assert_eq!(sailed_after(forward(), 55), 10.0, "with her still aboard");
    assert_eq!(sailed_after(forward(), 55), 10.0, "with her on the far quay");
    assert_eq!(
        sailed_after(idle().with(Button::Reset, true), 1),
        0.0,
        "with her back at the start"
    );
}

#[test]
fn an_endless_level_runs_out_of_neither_paint_nor_lives_and_its_brush_grows() {
    let floors = "floor = [{ at = [0, 0, 0], size = [9, 9] }, { at = [30, 0, 0], size = [4, 4] }]";
    for endless in [true, false] {
        let mut run = level(&format!("goal = [30, 0, 0]\nendless = {endless}\n{floors}"), usual());
        let at_first = run.game.boldness();
        run.play(&mut looking_at(&run, [0.0, 0.0, -1.0]).with(Button::Primary, true), 600);
        assert_eq!(run.game.progress().paint > 0, endless);
        assert_eq!(run.game.boldness() > at_first + 0.2, endless);
        run.play(&mut forward(), 1200);
        assert_eq!(run.game.progress().falls > 6, endless);
        assert_eq!(run.game.status() == oddmoves_core::Status::Lost, !endless);
    }
}

#[test]
fn a_painter_on_the_seam_of_a_round_floor_does_not_sink_into_it() {
    for [x, z] in [[0, 7], [0, -7], [7, 0], [-7, 0]] {
        let run = level(
            &format!("floor = [{{ at = [{x}, 0, {z}], size = [25, 25], form = 'round' }}]"),
            usual(),
        );
        assert!(run.game.painter().feet.y.abs() < 0.01, "{}", run.game.painter().feet);
    }
}
