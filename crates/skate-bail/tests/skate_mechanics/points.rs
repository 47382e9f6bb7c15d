//! Points need speed and variety.

use oddmoves_core::Button::{Jump, Primary, Secondary};
use oddmoves_core::{Button, Input};
use skate_bail::Tuning;

use crate::{HALL, Skate, hold, park, press, stick, switch_off};

fn hop(run: &mut Skate, way: Input, button: Button) {
    run.step(press(Jump));
    hold(run, Input::default(), 3);
    hold(run, way.with(button, true), 12);
    hold(run, Input::default(), 40);
}

#[test]
fn hopping_on_the_spot_scores_only_with_fresh_tricks_off() {
    let [on, off] = [&[][..], &["fresh_tricks"]].map(|off| {
        let mut run = Skate::open("desk-jam", 1, Tuning::default()).unwrap();
        switch_off(&mut run, off);
        for button in [Primary, Secondary].repeat(3) {
            for (x, y) in [(0.0, 0.0), (-1.0, 0.0), (1.0, 0.0), (0.0, -1.0)] {
                hop(&mut run, stick(x, y), button);
            }
        }
        hold(&mut run, Input::default(), 60);
        run.game.combo.score
    });
    assert!(on == 0 && off > 9000, "{on}, {off}");
}

/// What each of some flips banks, when each is a combo of its own.
fn flips(pedal: f32, ways: &[f32]) -> Vec<u32> {
    let mut run = park(HALL, Tuning { push_speed: pedal, ..Tuning::default() });
    let flip = |way: &f32| {
        hold(&mut run, stick(0.0, 1.0), 60);
        let before = run.game.combo.score;
        hop(&mut run, stick(*way, 0.0), Primary);
        hold(&mut run, stick(0.0, 1.0), 45);
        run.game.combo.score - before
    };
    ways.iter().map(flip).collect()
}

#[test]
fn a_repeat_pays_about_half_and_a_new_trick_in_full() {
    let paid = flips(10.5, &[-1.0, -1.0, -1.0, 1.0]);
    assert!(
        paid[0] == 100 && (50..54).contains(&paid[1]) && (25..29).contains(&paid[2]),
        "{paid:?}"
    );
    assert_eq!(paid[3], 100);
}

#[test]
fn a_trick_halfway_up_to_speed_pays_half() {
    assert!((48..=50).contains(&flips(6.0, &[1.0])[0]));
}

#[test]
fn on_the_flat_a_combo_multiplies_by_three_at_most_and_a_grind_lifts_that() {
    let pencil = "rail = [{ kind = 'pencil', points = [[0, 0.7, 40], [0, 0.7, 30]] }]";
    for (rail, multiplier) in [("", 3), (pencil, 5)] {
        let mut run = park(&format!("{HALL}\n{rail}"), Tuning::default());
        hold(&mut run, stick(0.0, 1.0), 60);
        for (x, y) in [(0.0, 0.0), (-1.0, 0.0), (1.0, 0.0), (0.0, -1.0)] {
            hop(&mut run, stick(x, y), Primary);
        }
        assert_eq!(run.game.combo.multiplier(), multiplier, "{:?}", run.game.combo.tricks);
    }
}

#[test]
fn the_same_tricks_on_the_flat_run_dry() {
    let mut run = park(HALL, Tuning::default());
    let laps = [(); 16].map(|()| {
        let before = run.game.combo.score;
        run.step(press(Button::Reset));
        hold(&mut run, stick(0.0, 1.0), 60);
        for way in [0.0, -1.0, 1.0] {
            hop(&mut run, stick(way, 0.0), Primary);
        }
        hold(&mut run, stick(0.0, 1.0), 45);
        run.game.combo.score - before
    });
    assert!(laps[0] > 600 && laps.iter().sum::<u32>() < 2 * laps[0], "{laps:?}");
}
