//! Paints that combine.

use super::*;

fn with_all_paints(rest: &str, switch: &str, is_on: bool) -> Run<Paint> {
    switched(&format!("paints = ['bounce', 'speed']\n{GROUND}{rest}"), switch, is_on)
}

#[test]
fn a_dash_into_a_bounce_goes_higher() {
    let height = |combos| {
        let mut run = with_all_paints("", "combos", combos);
        change_to(&mut run, Pigment::Speed);
        [-3.0, -7.0].into_iter().for_each(|z| _ = throw_at(&mut run, [0.0, 0.0, z]));
        change_to(&mut run, Pigment::Bounce);
        throw_at(&mut run, [0.0, 0.0, -10.0]);
        (peak(&mut run, forward(), 120), stat(&run, "vaults"))
    };
    let ((vaulted, vaults), (plain, none)) = (height(true), height(false));
    assert!((vaulted - 9.0).abs() < 0.1 && (plain - 6.2).abs() < 0.1, "{vaulted}, {plain}");
    assert_eq!([vaults, none], [1.0, 0.0]);
}

#[test]
fn each_landing_painted_from_the_air_adds_height_up_to_three_and_one_that_is_not_ends_the_chain() {
    let heights = |combos| {
        let mut run = with_all_paints("", "combos", combos);
        let down = idle().with_look(Look::degrees(0.0, -88.0));
        change_to(&mut run, Pigment::Bounce);
        run.step(down.with(Button::Primary, true));
        [true, true, true, true, false, false].map(|paints| {
            while !run.events.contains(&Event::Bounced) {
                run.step(down);
            }
            run.play(&mut { down }, 25);
            run.step(down.with(Button::Primary, paints));
            (peak(&mut run, down, 35) * 10.0).round() / 10.0
        })
    };
    assert_eq!(heights(true), [6.2, 7.7, 9.2, 10.7, 10.7, 6.2]);
    assert_eq!(heights(false), [6.2; 6]);
}

#[test]
fn two_blue_walls_pass_the_painter_up_an_alley_even_if_she_pushes_against_them() {
    let height = |wall_bounce| {
        let walls = [-2.7, 2.7].map(|x| solid([x, 10.0, 0.0], [1.0, 20.0, 12.0])).concat();
        let mut run = with_all_paints(&walls, "wall_bounce", wall_bounce);
        change_to(&mut run, Pigment::Bounce);
        for (x, y) in [(2.2, 3.4), (-2.2, 6.0), (2.2, 9.5)] {
            run.play(&mut looking_at(&run, [x, y, 0.0]), 40);
            throw_at(&mut run, [x, y, 0.0]);
        }
        let toward_wall = idle().with_look(Look::default()).with_stick(Vec2::X);
        (peak(&mut run, toward_wall.with(Button::Jump, true), 150), stat(&run, "wall_bounces"))
    };
    let ((climbed, bounces), (jumped, none)) = (height(true), height(false));
    assert!(climbed > 11.0 && jumped < 2.0, "{climbed}, {jumped}");
    assert!(bounces >= 3.0 && none == 0.0);
}

#[test]
fn a_splat_at_the_foot_of_a_cliff_takes_the_painter_up_it_and_not_away() {
    for jumps_at in [None, Some(18), Some(28)] {
        let cliff = solid([0.0, 2.1, -26.0], [20.0, 4.2, 40.0]);
        let mut run = with_all_paints(&cliff, "wall_bounce", true);
        change_to(&mut run, Pigment::Bounce);
        throw_at(&mut run, [0.0, 0.6, -6.0]);
        for tick in 0..170 {
            run.step(forward().with(Button::Jump, jumps_at.is_some_and(|at| tick >= at)));
        }
        assert!((run.game.painter().feet.y - 4.2).abs() < 0.01, "jumping at {jumps_at:?}");
    }
}

#[test]
fn blue_paint_makes_a_phantom_solid_well_beyond_the_spot_that_bounces() {
    for (blue_halo, beside) in [(true, Some(Pigment::Plain)), (false, None)] {
        let phantom = "[[floor]]\nat = [0, 0.3, -10]\nsize = [9, 9]\nphantom = true";
        let mut run = with_all_paints(phantom, "blue_halo", blue_halo);
        change_to(&mut run, Pigment::Bounce);
        throw_at(&mut run, [0.0, 0.3, -10.0]);
        let paint = |x| run.game.canvas().objects[1].pigment_at(Vec3::new(x, 0.3, -10.0));
        assert_eq!([paint(1.0), paint(2.5)], [Some(Pigment::Bounce), beside]);
    }
}
