//! Chains, and borrowed speed.

use super::*;

/// Skims along -Z, holding each dive for so many ticks. Gives the run and its best level speed.
fn skim(assignment: &str, held: u32, dives: u32) -> (Run<Noclip>, f32) {
    let (mut run, mut best) =
        (with(boxes(&[], [0.0, 6.0, 0.0], [0.0, -5.0, -30.0], usual()), assignment), 0.0);
    let forward = |input: Input| input.with_stick(Vec2::Y);
    for _ in 0..dives {
        hold_until(&mut run, forward(clip()), 900, Noclip::is_inside).unwrap();
        run.play(&mut forward(clip()), held);
        hold_until(&mut run, forward(idle()), 600, is_free).unwrap();
        best = run.game.velocity().with_y(0.0).length().max(best);
    }
    (run, best)
}

#[test]
fn quick_throws_build_speed_and_slow_ones_do_not() {
    let [(chained, fast), (_, plain), (lingering, slow)] =
        [skim("chain=true", 6, 7), skim("chain=false", 6, 7), skim("chain=true", 60, 7)];
    println!(
        "after seven dives: {fast} m/s; {plain} with no chain; {slow} holding each for a second"
    );
    assert_eq!([stat(&chained, "chain"), stat(&lingering, "best_chain")], [7.0, 0.0]);
    assert!(fast > 1.25 * plain && fast > 1.25 * slow, "{fast} {plain} {slow}");
}

#[test]
fn a_landing_or_a_reset_breaks_a_chain() {
    for (input, ticks) in [(idle(), 600), (idle().with(Button::Reset, true), 1)] {
        let (mut run, _) = skim("chain=true", 6, 3);
        run.play(&mut { input }, ticks);
        assert_eq!([stat(&run, "chain"), stat(&run, "best_chain")], [0.0, 3.0]);
    }
}

fn subway(height: f32) -> Run<Noclip> {
    let path = format!(
        "[[0, {height}, 100], [0, {height}, -900], [300, {height}, -900], [300, {height}, 100]]"
    );
    level(
        &format!(
            "start.at = [2, {height}, 0]\nmover = [{{ kind = 'train', speed = 60, path = {path} }}]"
        ),
        Tuning { plunge: 0.0, ..usual() },
    )
}

#[test]
fn a_train_lends_its_speed_to_a_throw() {
    let thrown = |assignment| {
        let mut run = with(subway(-18.0), assignment);
        run.play(&mut clip(), 200);
        hold_until(&mut run, idle(), 600, is_free).unwrap();
        -run.game.velocity().z
    };
    let [lent, left_behind] = ["lent_speed=true", "lent_speed=false"].map(thrown);
    println!("out of the street at {lent} m/s along the line; {left_behind} with the trick off");
    assert!(lent > 30.0 && left_behind.abs() < 5.0, "{lent} {left_behind}");
}

#[test]
fn a_rider_stays_aboard_round_square_corners() {
    let mut run = subway(-18.0);
    run.play(&mut clip(), 2700);
    assert!(stat(&run, "ridden") > 2500.0 && stat(&run, "aboard") == 1.0, "{:?}", run.game.stats());
}

#[test]
fn a_train_that_runs_over_a_lying_body_leaves_it_above_the_ground() {
    let mut run = subway(3.0);
    run.play(&mut idle(), 900);
    assert!(stat(&run, "ejections") >= 1.0 && is_free(&run.game), "{}", run.game.centre());
}
