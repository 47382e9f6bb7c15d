//! Sleepers and clouds.

use oddmoves_core::Status;

use super::*;

#[test]
fn paint_wakes_a_neighbour_who_can_then_speak_but_not_through_a_wall() {
    let neighbour = Vec3::new(0.0, 0.0, -9.0);
    let folk = "sleeper = [{ kind = 'folk', at = [0, 0, -9] }]";
    for (wall, wakes) in
        [(String::new(), true), (solid([0.0, 5.0, -7.4], [20.0, 10.0, 0.3]), false)]
    {
        let mut run = level(&format!("{folk}\n{GROUND}{wall}"), usual());
        assert!(!run.game.can_speak(neighbour));
        throw_at(&mut run, [0.0, 0.0, -7.0]);
        assert_eq!((run.game.can_speak(neighbour), stat(&run, "folk") == 1.0), (wakes, wakes));
    }
}

#[test]
fn the_easel_of_an_untimed_level_waits_for_its_audience() {
    let keys = "goal = [0, 0, -3]\nuntimed = true\naudience = 1";
    let folk = "sleeper = [{ kind = 'folk', at = [20, 0, -3] }]";
    let mut run = level(&format!("{keys}\n{folk}\n{GROUND}"), usual());
    run.play(&mut forward(), 30);
    assert_eq!(run.play(&mut idle(), 30), Status::Playing);
    run.step(looking_at(&run, [20.0, 1.0, -3.0]).with(Button::Primary, true));
    assert_eq!((run.play(&mut idle(), 90), run.game.score()), (Status::Won, None));
}

#[test]
fn a_cat_waits_for_the_painter_and_counts_only_once_she_has_followed_it() {
    let cat = "sleeper = [{ kind = 'cat', at = [0, 0, -5], trail = [[0, 0, -35]] }]";
    let mut run = level(&format!("{cat}\n{GROUND}"), usual());
    throw_at(&mut run, [0.0, 0.0, -5.0]);
    run.play(&mut idle(), 600);
    assert_eq!(stat(&run, "cats"), 0.0);
    while stat(&run, "cats") == 0.0 {
        run.step(forward());
        assert!(run.game.painter().feet.z > -35.0);
    }
    assert!(run.events.contains(&Event::CaughtUp(Vec3::new(0.0, 0.0, -35.0))));
}

#[test]
fn birds_drip_along_their_trail() {
    let birds =
        "sleeper = [{ kind = 'birds', at = [0, 0, -5], trail = [[0, 2, -9], [30, 2, -9]] }]";
    let mut run = level(&format!("{birds}\n{GROUND}"), usual());
    let painted_metres = |run: &Run<Paint>| {
        let floor = &run.game.canvas().objects[0];
        (15..30).filter(|x| floor.pigment_at(Vec3::new(*x as f32, 0.0, -9.0)).is_some()).count()
    };
    run.play(&mut idle(), 300);
    assert_eq!(painted_metres(&run), 0);
    throw_at(&mut run, [0.0, 0.0, -5.0]);
    run.play(&mut idle(), 300);
    assert!(painted_metres(&run) >= 6);
}

#[test]
fn a_woken_fountain_holds_the_painter_at_the_top_of_its_jet() {
    let fountain = "sleeper = [{ kind = 'fountain', at = [0, 0, -4], lift = 7 }]";
    let mut run = level(&format!("{fountain}\n{GROUND}"), usual());
    run.play(&mut forward(), 38);
    run.play(&mut idle(), 240);
    assert!((run.game.painter().feet.y - 7.0).abs() < 0.3, "{}", run.game.painter().feet);
}

/// A painted phantom to stand on, a floor 3 m under it, and a cloud.
fn under_a_cloud(rest: &str) -> Run<Paint> {
    let cloud = "cloud = [{ at = [0, 7, -6], chases = true }]";
    let lid = "[[floor]]\nat = [0, 0, 0]\nsize = [20, 20]\nphantom = true\npainted = true";
    level(&format!("{cloud}\n{lid}\n[[floor]]\nat = [0, -3, 0]\nsize = [30, 30]\n{rest}"), usual())
}

#[test]
fn a_cloud_gives_warning_and_then_washes_a_phantom_away_except_under_a_roof() {
    let mut run = under_a_cloud("");
    run.play(&mut idle(), 65);
    assert_eq!(run.game.painter().feet.y, 0.0, "while it brews");
    assert_eq!(peak(&mut run, idle(), 120), 0.0);
    assert_eq!(run.game.painter().feet.y, -3.0);

    let mut sheltered = under_a_cloud(&solid([0.0, 3.5, -2.0], [10.0, 0.2, 14.0]));
    sheltered.play(&mut idle(), 600);
    assert_eq!(sheltered.game.painter().feet.y, 0.0);
}

#[test]
fn rain_takes_coverage_back_and_a_painted_cloud_adds_to_it() {
    let mut rained_on = level(&format!("cloud = [{{ at = [0, 7, -9] }}]\n{GROUND}"), usual());
    let mut blushing = rained_on.clone();
    throw_at(&mut rained_on, [0.0, 0.0, -9.0]);
    let painted = rained_on.game.canvas().coverage();
    rained_on.play(&mut idle(), 240);
    assert!(rained_on.game.canvas().coverage() < painted * 0.3);

    blushing.play(&mut looking_at(&blushing, [0.0, 7.0, -9.0]), 30);
    assert_eq!(throw_at(&mut blushing, [0.0, 7.0, -9.0]), None, "the cloud takes the ball");
    blushing.play(&mut idle(), 240);
    assert!(blushing.game.canvas().coverage() > painted * 0.7 && stat(&blushing, "clouds") == 1.0);
}

#[test]
fn a_cloud_with_haunts_keeps_the_easel_until_it_is_hit_at_the_last() {
    let cloud = "cloud = [{ at = [0, 7, -9], haunts = [[12, 7, -9]] }]";
    let mut run = level(&format!("goal = [0, 0, -0.5]\n{cloud}\n{GROUND}"), usual());
    for haunt in [[0.0, 7.0, -9.0], [12.0, 7.0, -9.0]] {
        assert_eq!(run.game.status(), oddmoves_core::Status::Playing);
        run.play(&mut looking_at(&run, haunt), 30);
        run.step(looking_at(&run, haunt).with(Button::Primary, true));
        run.play(&mut looking_at(&run, haunt), 120);
    }
    assert_eq!(run.game.status(), oddmoves_core::Status::Won);
}
