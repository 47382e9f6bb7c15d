//! Steel and glass, and what they keep a body from.

use oddmoves_core::procgen::Rng;

use super::*;

fn made_of(material: &str, at: [f32; 3], size: [f32; 3], rest: &str) -> Run<Noclip> {
    level(
        &format!(
            "start.at = [0, 60, 0]\n{material} = [{{ at = {at:?}, size = {size:?} }}]\n{rest}"
        ),
        usual(),
    )
}

#[test]
fn thin_steel_stops_a_clipping_body_at_any_speed() {
    let (wall, mut rng) =
        (made_of("steel", [0.0, 200.0, -10.0], [900.0, 900.0, 0.2], ""), Rng::new(4));
    for trial in 0..40 {
        let mut run = wall.clone();
        let velocity = (rng.direction() * 0.5 + Vec3::NEG_Z).normalize() * rng.range(15.0, 100.0);
        run.game.restart_at(Vec3::Y * [200.0, -30.0][trial % 2], velocity);
        run.play(&mut clip(), 90);
        assert!(
            run.game.ragdoll_bones().iter().all(|bone| bone.translation.z > -10.0),
            "{velocity}"
        );
    }
}

#[test]
fn under_a_plate_the_probes_find_its_edge_and_under_a_wide_one_the_body_is_brought_back() {
    for (width, respawns) in [(40.0, 0.0), (600.0, 1.0)] {
        let mut run = made_of("steel", [0.0; 3], [width, 2.0, width], "");
        run.game.restart_at(Vec3::new(8.0, -12.0, 0.0), Vec3::ZERO);
        run.play(&mut clip(), 5);
        assert!(hold_until(&mut run, idle(), 480, is_free).is_some(), "{}", run.game.centre());
        assert_eq!(stat(&run, "respawns"), respawns);
    }
}

#[test]
fn a_body_on_steel_can_skate_off_it_and_sink() {
    let mut run = made_of("steel", [0.0; 3], [80.0, 2.0, 80.0], "");
    run.play(&mut idle(), 400);
    assert!(hold_until(&mut run, clip().with_stick(Vec2::Y), 600, Noclip::is_inside).is_some());
}

#[test]
fn nothing_is_reached_through_steel() {
    let ring = "ring = [{ at = [0, -5, 0], radius = 12 }]";
    for (material, passed) in [("steel", 0), ("solid", 1)] {
        let mut run = made_of(material, [0.0; 3], [80.0, 2.0, 80.0], ring);
        run.play(&mut idle(), 400);
        assert_eq!(
            (run.game.course().progress().0, run.game.can_reach(Vec3::NEG_Y * 5.0)),
            (passed, passed == 1)
        );
    }
}

#[test]
fn glass_throws_harder() {
    let [glass, stone] = ["glass", "solid"].map(|material| {
        let mut run = made_of(material, [0.0, 40.0, 0.0], [200.0, 80.0, 200.0], "");
        run.play(&mut clip(), 5);
        hold_until(&mut run, idle(), 300, is_free).unwrap();
        run.game.velocity().y
    });
    println!("from 20 m down: {glass} m/s out of glass, {stone} out of stone");
    assert!(glass > 1.6 * stone, "{glass} {stone}");
}

#[test]
fn backed_against_a_wall_the_whole_body_is_still_in_view() {
    let mut run =
        boxes(&[([0.0, 20.0, 11.2], [40.0, 40.0, 20.0])], [0.0, 0.4, 0.0], [0.0; 3], usual());
    run.play(&mut idle(), 120);
    let (squeezed, framed) = (run.game.camera(), run.game.framed(run.game.camera()));
    assert!(squeezed.boom < 1.5 && framed.boom > 3.0, "{squeezed:?} {framed:?}");
    run.play(&mut idle().with_look(Look::degrees(180.0, 60.0)), 120);
    assert!(run.game.framed(run.game.camera()).eye().y > 0.0);
}

#[test]
fn a_bad_piece_is_refused_by_name() {
    let crowd = "{ kind = 'cloud', at = [0, 0, 0] },".repeat(101);
    for (text, expected) in [
        ("steel = [{ shape = 'ball', at = [0, 0, 0], size = [1, 1, 1] }]", "only in boxes"),
        ("glass = [{ shape = 'arch', at = [0, 0, 0], size = [1, 1, 1] }]", "cannot be an arch"),
        ("mover = [{ kind = 'train', speed = 9, path = [] }]", "different points"),
        ("mover = [{ kind = 'train', speed = 900, path = [[0, 0, 0], [9, 0, 0]] }]", "200 m/s"),
        ("prop = [{ kind = 'tree', at = [0, 0, 0], scale = 5 }]", "`scale`"),
        (&format!("prop = [{crowd}]"), "limit of 100"),
        ("rounds = true", "needs `delivery`"),
        ("city.district = [{ from = [0, 0], to = [9, 0] }]", "no block"),
    ] {
        let source =
            LevelSource::from_text("test", &format!("start.at = [0, 9, 0]\n{text}")).unwrap();
        let error = Noclip::new(&source, 1, usual()).err().unwrap().to_string();
        assert!(error.contains(expected), "{error}");
    }
}
